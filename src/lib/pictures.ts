import { supabase } from './supabase';

export interface PictureSize {
  width: number;
  height: number;
}

/** Without a size, the address of the original. */
export function productPictureUrl(path: string, size?: PictureSize): string {
  const options = size && { transform: { ...size, quality: 80 } };
  return supabase.storage.from('product-images').getPublicUrl(path, options).data.publicUrl;
}

/** A path that starts with a slash is one of the app's own files. */
export function shopPictureUrl(path: string): string {
  return path.startsWith('/')
    ? path
    : supabase.storage.from('shop-pictures').getPublicUrl(path).data.publicUrl;
}
