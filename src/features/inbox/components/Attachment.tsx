import { Button, Skeleton, Text } from '@mantine/core';
import { useCallback, type ReactElement } from 'react';
import { explain } from '@/lib/errors';
import { saveFile } from '@/lib/save-file';
import type { Message } from '../draft';
import { useAttachment } from '../queries';

const NAMES: Record<string, string | undefined> = {
  image: 'Photo',
  audio: 'Voice note',
  video: 'Video',
  document: 'File',
};

/** Types that can hold no script. Anything else is only saved. */
const SHOWN_TYPE = /^(image\/(jpeg|png|webp)|audio\/(ogg|mpeg|mp4|aac|wav)|video\/mp4)\b/;

function Player({ file, type, name }: { file: Blob; type: string; name: string }): ReactElement {
  const show = useCallback(
    (element: HTMLElement | null) => {
      const url = URL.createObjectURL(new Blob([file], { type }));
      element?.setAttribute('src', url);
      return () => URL.revokeObjectURL(url);
    },
    [file, type],
  );
  if (type.startsWith('image')) return <img ref={show} alt="What they sent" />;
  const Media = type.startsWith('audio') ? 'audio' : 'video';
  return <Media ref={show} controls aria-label={name} />;
}

export function Attachment({ message }: { message: Message }): ReactElement {
  const name = NAMES[message.kind];
  const type = SHOWN_TYPE.exec(message.media_type ?? '')?.[0];
  const { data, error, isFetching, refetch } = useAttachment(message.id, Boolean(type));
  if (!name || !message.has_file) {
    return (
      <Text size="sm" fs="italic">
        A place, a contact or something else that is not shown here.
      </Text>
    );
  }

  async function save(): Promise<void> {
    const file = data ?? (await refetch()).data;
    const ending = /\/(\w+)/.exec(message.media_type ?? '')?.[1] ?? 'bin';
    if (file) saveFile(message.file_name ?? `${name}.${ending}`, file);
  }

  return (
    <div>
      {type && data && <Player file={data} type={type} name={name} />}
      {type && !data && isFetching && <Skeleton height={54} mb={4} />}
      {error && (
        <Text size="sm" c="red">
          {explain(error).message}
        </Text>
      )}
      <Button
        variant="default"
        size="compact-xs"
        maw="100%"
        loading={isFetching}
        onClick={() => void save()}
      >
        Save {message.file_name ?? name.toLowerCase()}
      </Button>
    </div>
  );
}
