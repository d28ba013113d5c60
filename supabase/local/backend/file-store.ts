import { createHash, randomUUID } from 'node:crypto';
import { cp, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { App } from '@supabase/lite';

export type FileStore = NonNullable<App['_storageAdapter']>;
type Metadata = Awaited<ReturnType<FileStore['headObject']>>;

const sha256 = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex');

/** Stored files by bucket and name. Lite's versions differ between write and read, so none is kept. */
export function createFileStore(dir: string): FileStore {
  // Hashed, so that no object name can reach outside the folder.
  const folderOf = (bucket: string, key: string): string => join(dir, sha256(`${bucket}/${key}`));

  async function headObject(bucket: string, key: string): Promise<Metadata> {
    const text = await readFile(join(folderOf(bucket, key), 'metadata.json'), 'utf8');
    const stored = JSON.parse(text) as Metadata & { lastModified: string };
    return { ...stored, lastModified: new Date(stored.lastModified) };
  }

  async function deleteObject(bucket: string, key: string): Promise<void> {
    await rm(folderOf(bucket, key), { recursive: true, force: true });
  }

  return {
    driver: dir,
    headObject,
    deleteObject,
    async deleteObjects(bucket, keys) {
      await Promise.all(keys.map((key) => deleteObject(bucket, key)));
    },
    async getObject(bucket, key) {
      const body = await readFile(join(folderOf(bucket, key), 'content'));
      return { body, metadata: await headObject(bucket, key), httpStatusCode: 200 };
    },
    async uploadObject(bucket, key, _version, body, mimetype, cacheControl) {
      const content = new Uint8Array(await new Response(body as BodyInit).arrayBuffer());
      const metadata: Metadata = {
        mimetype,
        cacheControl,
        size: content.length,
        contentLength: content.length,
        eTag: `"${sha256(content).slice(0, 32)}"`,
        lastModified: new Date(),
      };
      const draft = join(dir, `draft-${randomUUID()}`);
      await mkdir(draft, { recursive: true });
      await writeFile(join(draft, 'content'), content);
      await writeFile(join(draft, 'metadata.json'), JSON.stringify(metadata));
      await deleteObject(bucket, key);
      await rename(draft, folderOf(bucket, key));
      return metadata;
    },
    async copyObject(fromBucket, fromKey, _version, toBucket, toKey) {
      await cp(folderOf(fromBucket, fromKey), folderOf(toBucket, toKey), { recursive: true });
      return { ...(await headObject(toBucket, toKey)), httpStatusCode: 200 };
    },
    privateAssetUrl: () => Promise.reject(new Error('Local files have no address of their own.')),
  };
}
