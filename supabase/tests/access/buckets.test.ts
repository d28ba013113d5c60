import { beforeAll, expect, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { setScene, whoCan } from './scene.ts';
import { BUCKETS } from './table.ts';

const file = (text) => new Blob([text], { type: 'image/png' });
let scene;

beforeAll(async () => {
  scene = await setScene();
});

test.each(Object.entries(BUCKETS))('bucket %s', async (name, { folder: folderOf, ...allowed }) => {
  const folder = await folderOf(scene);
  const service = backend.serviceRole().storage.from(name);
  const stored = async (path) => (await service.download(path)).data?.text();

  // Each caller meets a file of its own. Writes are judged by what is stored afterwards.
  const who = (attempt) =>
    whoCan(scene, async (api) => {
      const path = `${folder}/${unique('file-')}.png`;
      await ok(service.upload(path, file('old')));
      return attempt(api.storage.from(name), path);
    });

  expect({
    read: await who(async (bucket, path) => {
      const { publicUrl } = bucket.getPublicUrl(path).data;
      return (await fetch(publicUrl)).ok || !(await bucket.download(path)).error;
    }),
    list: await who(async (bucket) => (await bucket.list(folder)).data?.length > 0),
    insert: await who(async (bucket, path) => {
      await bucket.upload(`${path}.png`, file('new'));
      return (await stored(`${path}.png`)) === 'new';
    }),
    update: await who(async (bucket, path) => {
      await bucket.update(path, file('new'));
      await bucket.upload(path, file('new'), { upsert: true });
      return (await stored(path)) !== 'old';
    }),
    delete: await who(async (bucket, path) => {
      await bucket.remove([path]);
      return (await stored(path)) !== 'old';
    }),
  }).toEqual({ read: [], list: [], insert: [], update: [], delete: [], ...allowed });
});

test('nobody can make a bucket or change one', async () => {
  const buckets = () =>
    backend.sql('select id, public, file_size_limit from storage.buckets order by id');
  const before = await buckets();
  for (const { storage } of Object.values(scene.callers)) {
    await storage.createBucket(unique('bucket-'));
    for (const { id, public: isPublic } of before)
      await storage.updateBucket(id, { public: !isPublic });
  }

  expect(await buckets()).toEqual(before);
});
