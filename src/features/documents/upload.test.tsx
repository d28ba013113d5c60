import { http, HttpResponse } from 'msw';
import { expect, test, vi } from 'vitest';
import { ApiError } from '@/lib/errors';
import { supabase } from '@/lib/supabase';
import { API, server } from '@/testing/server';
import { uploadDocument } from './upload';

const scan = () => new File(['%PDF'], 'SSM.pdf', { type: 'application/pdf' });
const expired = () =>
  HttpResponse.json(
    { statusCode: '403', error: 'Unauthorized', message: '"exp" claim timestamp check failed' },
    { status: 400 },
  );

/** Storage takes only the token that renewing the session gives. */
function withExpiredToken(reply) {
  let session = { access_token: 'old' };
  vi.spyOn(supabase.auth, 'getSession').mockImplementation(async () => ({ data: { session } }));
  vi.spyOn(supabase.auth, 'refreshSession').mockImplementation(async () => {
    session = { access_token: 'new' };
    return { data: { session }, error: null };
  });
  server.use(
    http.post(`${API}/storage/v1/*`, ({ request }) =>
      request.headers.get('authorization') === 'Bearer new' ? HttpResponse.json(reply) : expired(),
    ),
  );
}

test('an upload that meets an expired token renews it', async () => {
  withExpiredToken({});
  const act = vi.fn();
  await uploadDocument('me', scan(), () => {}, act);
  expect(act).toHaveBeenCalledWith(
    'add_document',
    expect.objectContaining({ file_name: 'SSM.pdf' }),
  );
});

test("so do Storage's other calls", async () => {
  withExpiredToken({ signedURL: '/signed' });
  const { data } = await supabase.storage.from('user-documents').createSignedUrl('me/a.pdf', 60);
  expect(data.signedUrl).toContain('/signed');
});

test('trying an upload again after a lost reply repeats the same request', async () => {
  const stored = new Set();
  server.use(
    http.post(`${API}/storage/v1/*`, ({ request }) =>
      stored.has(request.url)
        ? HttpResponse.json({ statusCode: '409', message: 'Exists' }, { status: 400 })
        : HttpResponse.json({ size: stored.add(request.url).size }),
    ),
  );
  const act = vi.fn().mockRejectedValueOnce(new ApiError(0, '', 'No reply'));
  const file = scan();
  await expect(uploadDocument('me', file, () => {}, act)).rejects.toThrow('No reply');
  await uploadDocument('me', file, () => {}, act);

  expect(act.mock.calls[1]).toEqual(act.mock.calls[0]);
  expect(stored.size).toBe(1);
});
