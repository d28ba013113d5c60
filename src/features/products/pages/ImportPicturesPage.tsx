import { Alert, Button, Checkbox, Group, Stack, Text } from '@mantine/core';
import { IconPhoto } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { useDropzone } from 'react-dropzone';
import { DataTable, type Column } from '@/components/DataTable';
import classes from '@/components/DropZone.module.css';
import { Page } from '@/components/Page';
import { Panel } from '@/components/Panel';
import { Working } from '@/features/file-import';
import { explain } from '@/lib/errors';
import { paths } from '@/lib/paths';
import { MAX_PICTURE_MB } from '@/lib/store-picture';
import { useAction } from '@/lib/use-action';
import { useLeaveGuard } from '@/lib/use-leave-guard';
import { countOf } from '@/lib/words';
import { matchPictures, setPicture } from '../picture';
import { MOST_PICTURES, type Match } from '../picture-matches';
import { PRODUCTS_KEY } from '../queries';

function Matches({ matches }: { matches: Match[] }): ReactElement {
  const [replaces, setReplaces] = useState(false);
  /** True for a picture that is saved, or why it is not. */
  const [results, setResults] = useState<Record<number, true | string>>({});
  const wanted = matches.filter(({ product }) => product && (replaces || !product.picture_url));
  const left = wanted.filter(({ place }) => results[place] !== true);
  const saved = Object.values(results).filter((result) => result === true).length;
  const upload = useAction(async (_, act) => {
    for (const { file, place, product } of left) {
      const result = await setPicture(act, product!.code, file).then(
        () => true as const,
        (error: unknown) => explain(error).message,
      );
      setResults((before) => ({ ...before, [place]: result }));
    }
  }, PRODUCTS_KEY);
  useLeaveGuard(() => upload.isPending);

  function outcomeOf({ place, product, problem }: Match): ReactElement | string {
    const result = problem ?? results[place];
    if (result)
      return result === true ? (
        'Saved'
      ) : (
        <Text span inherit c="red">
          {result}
        </Text>
      );
    if (!product?.picture_url) return 'Ready';
    return replaces ? 'Ready, in place of its picture' : 'Left out: it has a picture';
  }
  const columns: Column<Match>[] = [
    { heading: 'File', kind: 'title', cell: ({ file }) => file.name },
    {
      heading: 'Product',
      kind: 'text',
      cell: ({ product }) => (product ? `${product.description} (${product.code})` : '-'),
    },
    { heading: 'Outcome', kind: 'prose', cell: outcomeOf },
  ];
  return (
    <Panel title="Preview">
      <Stack>
        {upload.isSuccess && (
          <Alert
            role="status"
            color={left.length ? 'turmeric' : 'pandan'}
            title={`${countOf(saved, 'picture')} saved.`}
          >
            {left.length > 0 && `${left.length} not saved. See why below.`}
          </Alert>
        )}
        <Group justify="space-between">
          <Checkbox
            radius="sm"
            label="Replace the pictures that products already have"
            checked={replaces}
            disabled={upload.isPending}
            onChange={() => setReplaces(!replaces)}
          />
          <Button
            disabled={left.length === 0}
            loading={upload.isPending}
            onClick={() => upload.mutate()}
          >
            Upload {countOf(left.length, 'picture')}
          </Button>
        </Group>
        {upload.isPending && <Working label="Uploading" done={1 - left.length / wanted.length} />}
        <DataTable
          label="Pictures"
          columns={columns}
          rows={matches.toSorted((a, b) => Number(!a.problem) - Number(!b.problem))}
          rowKey={({ place }) => place}
        />
      </Stack>
    </Panel>
  );
}

export default function ImportPicturesPage(): ReactElement {
  const match = useAction(matchPictures);
  const { getRootProps, getInputProps, isDragActive, open } = useDropzone({
    noClick: true,
    noKeyboard: true,
    onDropAccepted: (files) => match.mutate(files),
  });
  return (
    <Page
      title="Import pictures"
      intro="Name each file by its product’s code or description, such as SR-01.jpg or Spring Roll.png."
      crumbs={[
        { label: 'Manage Products', to: paths.manageProducts },
        { label: 'Import pictures' },
      ]}
    >
      <Stack>
        <div {...getRootProps({ className: classes.zone })} data-active={isDragActive || undefined}>
          <input {...getInputProps({ 'aria-label': 'Picture files' })} />
          <IconPhoto size={36} stroke={1.4} />
          <Text fw={600}>Drop pictures, or a folder of them, here</Text>
          <Button variant="default" loading={match.isPending} onClick={open}>
            Choose pictures
          </Button>
          <Text size="sm" c="dimmed">
            JPEG, PNG or WebP, up to {MAX_PICTURE_MB} MB each and{' '}
            {MOST_PICTURES.toLocaleString('en')} at a time.
          </Text>
        </div>
        {match.data && <Matches matches={match.data} />}
      </Stack>
    </Page>
  );
}
