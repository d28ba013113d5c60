import { expect, test } from 'vitest';
import { applicantWhoIs, documentsOf, staff } from '../support/accounts.ts';
import { addDocument, bucketOf, PNG, upload } from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { ok, unique } from '../support/harness.ts';
import { outcome } from '../support/scenes.ts';

const MB = 1024 * 1024;
const list = (user, path, file_name) => user.api.rpc('add_document', { path, file_name });
const storedKeys = async (user) =>
  (await backend.sql('select name from storage.objects where name like $1', [`${user.id}/%`]))
    .map(({ name }) => name)
    .sort();

test.each([
  ['application/pdf', 20 * MB, true],
  ['application/pdf', 20 * MB + 1, false],
  ['image/jpeg', 10, true],
  ['image/svg+xml', 10, false],
  ['text/html', 10, false],
  ['application/octet-stream', 10, false],
])('the bucket takes %s of %i bytes: %s', async (type, size, isTaken) => {
  const user = await backend.newApplicant();
  const { error } = await bucketOf(user).upload(
    `${user.id}/file`,
    new Blob([new Uint8Array(size)], { type }),
  );

  expect(error === null).toBe(isTaken);
  expect(await storedKeys(user)).toHaveLength(isTaken ? 1 : 0);
});

test("nobody stores outside their own folder, or opens or lists another's file", async () => {
  const [owner, other] = [await backend.newApplicant(), await backend.newApplicant()];
  const path = await upload(owner);

  for (const key of [`${owner.id}/planted.png`, `${unique('loose')}.png`, `${other.id}x/a.png`]) {
    expect(
      (await bucketOf(other).upload(key, PNG, { contentType: 'image/png' })).error,
      key,
    ).not.toBeNull();
  }
  expect((await bucketOf(other).createSignedUrl(path, 60)).data).toBeNull();
  await bucketOf(other).copy(path, `${other.id}/copy.png`);
  expect(await storedKeys(other)).toEqual([]);
  expect(outcome(await list(other, path, 'Mine.png'))).toBe('404 file_not_found');

  const { signedUrl } = await ok(bucketOf(staff).createSignedUrl(path, 60));
  expect(Buffer.from(await (await fetch(signedUrl)).arrayBuffer())).toEqual(PNG);
});

test('a user keeps at most 30 files, and removing one makes room', async () => {
  const user = await backend.newApplicant();
  const { form_id, path } = await addDocument(user);
  for (let count = 1; count < 30; count++) await addDocument(user);
  await expect(upload(user)).rejects.toThrow();

  // Uploads made at the same moment can pass the bucket's count, so the list counts too.
  const extra = await upload({ id: user.id, api: backend.serviceRole() });
  expect(outcome(await list(user, extra, 'Extra.png'))).toBe('409 too_many_files');

  await ok(user.api.rpc('remove_document', { form_id }));
  await ok(bucketOf(user).remove([path, extra]));
  await addDocument(user);
  expect(await documentsOf(user)).toHaveLength(30);
});

test.each(['SSM cert (final) [2].png', '营业执照.png', "Ali's 100% & co #1?.png"])(
  'the name %s is kept as given',
  async (file_name) => {
    const user = await backend.newApplicant();
    const { path } = await addDocument(user, file_name);

    expect(await documentsOf(user)).toMatchObject([
      { file_name, form_url: path, mime_type: 'image/png', size_bytes: PNG.length },
    ]);
  },
);

test('a file is listed once, under a name of its own, and only after its upload', async () => {
  const user = await backend.newApplicant();
  const { path } = await addDocument(user, 'SSM.png');

  expect((await list(user, await upload(user), ' ssm.PNG')).error).toMatchObject({
    hint: 'duplicate_file',
    message: 'This file already exists',
  });
  expect(outcome(await list(user, path, 'Again.png'))).toBe('409 duplicate_file');
  expect(outcome(await list(user, `${user.id}/absent.png`, 'Absent.png'))).toBe(
    '404 file_not_found',
  );
  expect(await documentsOf(user)).toHaveLength(1);
});

test('an approved customer adds and removes new files, but cannot touch submitted ones', async () => {
  const user = await applicantWhoIs('approved', 'horeca');
  const { form_id, path } = user.document;
  const bucket = bucketOf(user);
  const forged = new Blob(['forged'], { type: 'image/png' });
  const added = await addDocument(user);

  expect(outcome(await user.api.rpc('remove_document', { form_id }))).toBe('409 file_locked');
  await bucket.upload(path, forged);
  await bucket.upload(path, forged, { upsert: true });
  await bucket.update(path, forged);
  await bucket.move(path, `${user.id}/moved.png`);
  await bucket.remove([path]);
  expect(Buffer.from(await (await ok(bucket.download(path))).arrayBuffer())).toEqual(PNG);

  await ok(user.api.rpc('remove_document', { form_id: added.form_id }));
  expect(await documentsOf(user)).toMatchObject([{ form_id }]);
});

test('the job removes an unlisted file after an hour, and never a listed one', async () => {
  const user = await backend.newApplicant();
  const { path: listed } = await addDocument(user);
  await upload(user);
  await backend.sql(
    "update storage.objects set created_at = now() - interval '61 minutes' where name like $1",
    [`${user.id}/%`],
  );
  const fresh = await upload(user);
  await backend.runJob('remove-files');

  expect(await storedKeys(user)).toEqual([listed, fresh].sort());
});

test('the job leaves many unlisted files, and any in a strange folder, and tells staff', async () => {
  const [user, { api }] = [await backend.newApplicant(), await backend.newStaff()];
  const misplaced = `user-documents/${user.id}/scan.png`;
  const age = () =>
    backend.sql(
      "update storage.objects set created_at = now() - interval '2 days' where name like $1",
      [`%${user.id}/%`],
    );
  const unlisted = async () => (await ok(api.rpc('get_dashboard'))).unlisted_files;
  const bucket = backend.serviceRole().storage.from('user-documents');
  await ok(bucket.upload(misplaced, PNG, { contentType: 'image/png' }));
  await age();
  await backend.runJob('remove-files');
  expect(await unlisted()).toBe(1);

  for (let count = 0; count < 11; count += 1) await upload(user);
  const { path, form_id } = await addDocument(user);
  await ok(user.api.rpc('remove_document', { form_id }));
  await age();
  await backend.runJob('remove-files');
  const kept = await storedKeys(user);
  expect([kept.length, kept.includes(path), await unlisted()]).toEqual([11, false, 12]);

  await backend.sql('insert into private.file_removals select path from private.unlisted_files');
  await backend.runJob('remove-files');
  expect([await storedKeys(user), await unlisted()]).toEqual([[], 0]);
});
