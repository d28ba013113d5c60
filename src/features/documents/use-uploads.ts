import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useProfile } from '@/features/auth';
import { explain } from '@/lib/errors';
import { refreshEverywhere } from '@/lib/other-tabs';
import { DOCUMENTS_KEY } from '@/lib/query-keys';
import { useAct } from '@/lib/use-act';
import { useDocuments } from './queries';
import { problemWith, withOwnName } from './rules';
import { uploadDocument } from './upload';

export interface Upload {
  file: File;
  percent: number;
  problem?: string;
  canRetry?: boolean;
}

interface Uploads {
  /** Those under way, and those that failed. */
  uploads: Upload[];
  add: (files: File[]) => void;
  dismiss: (file: File) => void;
}

export function useUploads(userId: string): Uploads {
  const client = useQueryClient();
  const act = useAct();
  const { data: documents = [] } = useDocuments(userId, useProfile().customer_id);
  const [uploads, setUploads] = useState<Upload[]>([]);

  const update = (file: File, changes: Partial<Upload>): void =>
    setUploads((all) =>
      all.map((upload) => (upload.file === file ? { ...upload, ...changes } : upload)),
    );
  const dismiss = (file: File): void =>
    setUploads((all) => all.filter((upload) => upload.file !== file));

  const { mutate: send } = useMutation({
    // One at a time, which is kinder to a phone's connection.
    scope: { id: 'uploads' },
    mutationFn: (file: File) =>
      uploadDocument(userId, file, (percent) => update(file, { percent }), act),
    onSuccess: (_, file) => refreshEverywhere(client, DOCUMENTS_KEY).then(() => dismiss(file)),
    onError: (error, file) => update(file, { problem: explain(error).message, canRetry: true }),
  });

  function add(files: File[]): void {
    const underWay = uploads.filter(({ problem }) => !problem).map(({ file }) => file.name);
    const own = documents.filter(({ user_id }) => user_id === userId);
    const names = [...own.map(({ file_name }) => file_name), ...underWay];
    for (const file of files.map(withOwnName)) {
      const problem = problemWith(file, names);
      dismiss(file);
      setUploads((all) => [...all, { file, percent: 0, problem }]);
      if (problem) continue;
      names.push(file.name);
      send(file);
    }
  }

  return { uploads, add, dismiss };
}
