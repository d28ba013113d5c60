import sharp from 'sharp';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';

const PNG = { contentType: 'image/png', upsert: true };
const picture = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: 'green' } })
    .png()
    .toBuffer();
let bucket;

beforeAll(async () => {
  bucket = (await backend.newStaff()).api.storage.from('product-images');
});

async function store(content, path = `${unique('picture-')}.png`) {
  await ok(bucket.upload(path, content, PNG));
  return path;
}
const render = (path, transform) => fetch(bucket.getPublicUrl(path, { transform }).data.publicUrl);

async function renderedSize(path, transform) {
  const { width, height } = await sharp(
    await (await render(path, transform)).arrayBuffer(),
  ).metadata();
  return [width, height];
}

test('a file can be read back, overwritten and removed', async () => {
  const read = async (path) => (await bucket.download(path)).data?.text();
  const path = await store(Buffer.from('first'));
  expect(await read(path)).toBe('first');
  await store(Buffer.from('second'), path);
  expect(await read(path)).toBe('second');
  await ok(bucket.remove([path]));
  expect(await read(path)).toBeUndefined();
});

test('an upload refused as a duplicate leaves the first file as it was', async () => {
  const path = await store(Buffer.from('first'));
  const { error } = await bucket.upload(path, Buffer.from('second'), { ...PNG, upsert: false });

  expect(error).not.toBeNull();
  expect(await (await ok(bucket.download(path))).text()).toBe('first');
});

test('signed URLs, single or several, fetch the file without a login', async () => {
  const path = await store(Buffer.from('signed'));
  const signed = [
    await ok(bucket.createSignedUrl(path, 60)),
    ...(await ok(bucket.createSignedUrls([path], 60))),
  ];

  const texts = await Promise.all(
    signed.map(async ({ signedUrl }) => (await fetch(signedUrl)).text()),
  );
  expect(texts).toEqual(['signed', 'signed']);
});

test('a file that the caller may not read is not signed', async () => {
  const path = await store(Buffer.from('signed'));
  const outsider = (await backend.newApplicant()).api.storage.from('product-images');

  expect((await outsider.createSignedUrl(path, 60)).data).toBeNull();
  expect(await ok(outsider.createSignedUrls([path], 60))).toMatchObject([
    { path, signedUrl: null },
  ]);
});

test('a picture is resized but never enlarged', async () => {
  const path = await store(await picture(400, 200));

  expect(await renderedSize(path, { width: 100, height: 100 })).toEqual([100, 100]);
  expect(await renderedSize(path, { width: 100, height: 100, resize: 'contain' })).toEqual([
    100, 50,
  ]);
  expect(await renderedSize(path, { width: 2500 })).toEqual([400, 200]);
});

test('a replaced picture is not served from the cache', async () => {
  const path = await store(await picture(400, 200));
  expect(await renderedSize(path, { width: 100 })).toEqual([100, 50]);
  await store(await picture(400, 400), path);
  expect(await renderedSize(path, { width: 100 })).toEqual([100, 100]);
});

test('sizes out of bounds, and files that are no picture, are refused', async () => {
  const path = await store(await picture(40, 20));

  expect((await render(path, { width: 2501 })).status).toBe(400);
  expect((await render(path, { height: -1 })).status).toBe(400);
  expect((await render(await store(Buffer.from('text')), { width: 10 })).status).toBe(400);
  expect((await render('missing.png', { width: 10 })).ok).toBe(false);
});

test('a cached picture is no longer served once its bucket is private', async () => {
  const path = await store(await picture(40, 20));
  const setPublic = async (value) => {
    await backend.sql("update storage.buckets set public = $1 where id = 'product-images'", [
      value,
    ]);
  };
  expect((await render(path, { width: 10 })).ok).toBe(true);
  onTestFinished(() => setPublic(true));
  await setPublic(false);

  expect((await render(path, { width: 10 })).ok).toBe(false);
});
