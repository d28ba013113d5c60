import { ApiError } from './errors';
import { supabase } from './supabase';

export const MAX_PICTURE_MB = 20;
export const PICTURE_TYPES = 'image/jpeg,image/png,image/webp';

/** Twice the widest that the shop shows a picture. */
const LONGEST_SIDE = 1200;

/** A JPEG, which every browser can write, turned upright and without the camera's metadata. */
export async function shrinkPicture(file: Blob, longestSide: number): Promise<Blob> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, longestSide / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(picture.width * scale),
    Math.ceil(picture.height * scale),
  );
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');

  // What was transparent would otherwise turn black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
}

/** Every upload takes a fresh key, so that no cache goes on showing the old picture. */
export async function storePicture(
  bucket: 'product-images' | 'shop-pictures',
  file: File,
  longestSide = LONGEST_SIDE,
): Promise<string> {
  const failure = (cause: string): ApiError =>
    new ApiError(
      400,
      'upload_failed',
      `Sorry, there was a problem with the upload. ${file.name} ${cause}`,
      true,
    );
  if (file.size > MAX_PICTURE_MB * 1024 * 1024)
    throw failure(`is larger than ${MAX_PICTURE_MB} MB.`);
  const picture = await shrinkPicture(file, longestSide).catch(() => undefined);
  if (!picture) throw failure('is not a JPEG, PNG or WebP picture.');
  const path = `${crypto.randomUUID()}.jpg`;
  const { error } = await supabase.storage
    .from(bucket)
    .upload(path, picture, { cacheControl: '31536000' });
  if (error) throw failure('was not stored. Check your connection and try again.');
  return path;
}
