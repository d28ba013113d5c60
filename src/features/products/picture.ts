import { ApiError } from '@/lib/errors';
import { supabase } from '@/lib/supabase';
import { useAction, type Action } from '@/lib/use-action';
import { PRODUCTS_KEY } from './queries';
import { shrinkPicture } from './shrink-picture';

export const MAX_PICTURE_MB = 20;

const bucket = supabase.storage.from('product-images');

const failure = (cause: string): ApiError =>
  new ApiError(400, 'upload_failed', `Sorry, there was a problem with the upload. ${cause}`, true);

/** Every upload takes a fresh key, so that no cache goes on showing the old picture. */
async function store(file: File): Promise<string> {
  if (file.size > MAX_PICTURE_MB * 1024 * 1024)
    throw failure(`The file is larger than ${MAX_PICTURE_MB} MB.`);
  const picture = await shrinkPicture(file).catch(() => undefined);
  if (!picture) throw failure('The file is not a JPEG, PNG or WebP picture.');

  const path = `${crypto.randomUUID()}.jpg`;
  const { error } = await bucket.upload(path, picture, { cacheControl: '31536000' });
  if (error) throw failure('Check your connection and try again.');
  return path;
}

/** Without a file, removes the picture. */
export function useSetPicture(code: string): Action<File | null> {
  return useAction(async (file, act) => {
    const path = file ? await store(file) : undefined;
    const replaced = await act('set_product_picture', { code, path });
    if (replaced) await bucket.remove([replaced]);
  }, PRODUCTS_KEY);
}
