import { ApiError, dataOf } from '@/lib/errors';
import { publishableKey, supabase, supabaseUrl } from '@/lib/supabase';
import { BUCKET } from './queries';
import { ACCEPTED_TYPES } from './rules';

type OnProgress = (percent: number) => void;

// supabase-js uploads with fetch, which reports no progress.
async function store(path: string, file: File, onProgress: OnProgress): Promise<void> {
  const { data } = await supabase.auth.getSession();
  const request = new XMLHttpRequest();
  request.open('POST', new URL(`storage/v1/object/${BUCKET}/${path}`, supabaseUrl));
  request.setRequestHeader('apikey', publishableKey);
  request.setRequestHeader('authorization', `Bearer ${data.session?.access_token}`);
  request.setRequestHeader('content-type', file.type);
  request.responseType = 'json';
  request.upload.onprogress = ({ loaded, total }) => onProgress((loaded / total) * 100);
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(file);
  });
  if (request.status === 200) return;

  const { message = '' } = (request.response ?? {}) as { message?: string };
  const reason = /row-level security/.test(message)
    ? 'Your account cannot take more files right now'
    : message;
  throw new ApiError(request.status, 'storage', reason, request.status < 500 && reason !== '');
}

/** Stores the file under a plain key, whatever its name, and then lists it. */
export async function uploadDocument(
  userId: string,
  file: File,
  onProgress: OnProgress,
): Promise<void> {
  const path = `${userId}/${crypto.randomUUID()}${ACCEPTED_TYPES[file.type]?.[0] ?? ''}`;
  await store(path, file, onProgress);
  const listing = await supabase.rpc('add_document', { path, file_name: file.name });
  if (listing.error) await supabase.storage.from(BUCKET).remove([path]);
  dataOf(listing);
}
