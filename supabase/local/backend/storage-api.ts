import { Hono } from 'hono';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Fetch } from './lite.ts';

const side = z.coerce.number().int().min(1).max(2500).optional();
const transformSchema = z.object({
  width: side,
  height: side,
  quality: z.coerce.number().int().min(20).max(100).default(80),
  resize: z.enum(['cover', 'contain', 'fill']).default('cover'),
});
type Transform = z.infer<typeof transformSchema>;

async function resize(
  picture: ArrayBuffer,
  transform: Transform,
): Promise<Uint8Array<ArrayBuffer>> {
  const { default: sharp } = await import('sharp');
  const { width, height, quality } = transform;
  const fit = transform.resize === 'contain' ? 'inside' : transform.resize;
  const resized = sharp(picture).rotate().resize({ width, height, fit, withoutEnlargement: true });
  return new Uint8Array(await resized.webp({ quality, effort: 2 }).toBuffer());
}

async function hostedSignedUrl(reply: Response): Promise<string> {
  const { signedUrl } = (await reply.json()) as { signedUrl: string };
  return signedUrl.replace('/storage/v1', '');
}

/** The Storage API as hosted Supabase answers it. */
export function storageApi(lite: Fetch): Hono {
  const resized = new LRUCache<string, Uint8Array<ArrayBuffer>>({
    maxSize: 32 * 1024 * 1024,
    sizeCalculation: (bytes) => bytes.length,
  });

  return new Hono()
    .get('/render/image/:access{public|authenticated}/*', async (c) => {
      const transform = transformSchema.safeParse(c.req.query());
      if (!transform.success) {
        const message = z.prettifyError(transform.error);
        return c.json({ statusCode: '400', error: 'InvalidParameter', message }, 400);
      }
      // Lite decides who may see the original, cached or not.
      const url = new URL(c.req.url);
      const objectUrl = url.origin + url.pathname.replace('/render/image/', '/object/');
      const headers = new Headers(c.req.raw.headers);
      for (const name of ['range', 'if-none-match', 'if-modified-since']) headers.delete(name);
      const original = await lite(new Request(objectUrl, { headers }));
      if (!original.ok) return original;

      const key = JSON.stringify([url.pathname, original.headers.get('etag'), transform.data]);
      const picture =
        resized.get(key) ??
        (await resize(await original.arrayBuffer(), transform.data).catch(() => undefined));
      if (!picture) {
        return c.json(
          { statusCode: '400', error: 'InvalidRequest', message: 'Not a picture' },
          400,
        );
      }
      resized.set(key, picture);
      return c.body(picture, 200, {
        'content-type': 'image/webp',
        'cache-control': `${c.req.param('access') === 'public' ? 'public' : 'private'}, max-age=3600`,
      });
    })
    .post('/object/sign/:bucket', async (c) => {
      // Lite's route for one file shadows its route for several, so they are signed one by one.
      const { expiresIn, paths } = await c.req.json<{ expiresIn: number; paths: string[] }>();
      const init = {
        method: 'POST',
        headers: c.req.raw.headers,
        body: JSON.stringify({ expiresIn }),
      };
      const signed = paths.map(async (path) => {
        const key = path.split('/').map(encodeURIComponent).join('/');
        const reply = await lite(new Request(`${c.req.url}/${key}`, init));
        return reply.ok
          ? { path, error: null, signedURL: await hostedSignedUrl(reply) }
          : { path, error: 'The object does not exist, or is not yours to read.', signedURL: null };
      });
      return c.json(await Promise.all(signed));
    })
    .post('/object/sign/*', async (c) => {
      const reply = await lite(c.req.raw);
      if (!reply.ok) return reply;
      return c.json({ signedURL: await hostedSignedUrl(reply) });
    })
    .all('*', (c) => lite(c.req.raw));
}
