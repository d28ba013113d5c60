import { describe, expect, test } from 'vitest';
import { edgeFunctions } from '../../local/backend/edge-functions.ts';
import { upload } from '../support/applications.ts';
import { backend } from '../support/backend.ts';
import { PASSWORD, unique } from '../support/harness.ts';
import { cartWorth } from '../support/scenes.ts';
import {
  expectNoFault,
  NEVER_VALID,
  NOT_AN_OBJECT,
  NOT_JSON,
  trialsOf,
  wholeBodies,
  type Trial,
} from './bad-values.ts';
import { isRefused, pathsIn, report, send, withValue } from './requests.ts';

const MEGABYTE = 1024 * 1024;
const text = (length: number): string => JSON.stringify('a'.repeat(length));
const ODD = ['null', '7', '-1', '1e400', '1e30', 'true', '{}', '[null]', '"a"', text(5000)];

function trialsOn(body: object, tooLargeBytes: number): Trial[] {
  return [
    ...wholeBodies([...NOT_JSON, ...NOT_AN_OBJECT, `{"a": ${text(tooLargeBytes)}}`], ['{}', '']),
    ...pathsIn(body, []).flatMap((path) =>
      trialsOf(path.join('.'), { invalid: NEVER_VALID, odd: ODD }, (json) =>
        withValue(body, path, json),
      ),
    ),
  ];
}

describe('edge functions', () => {
  async function checkout() {
    const customer = await backend.newCustomer();
    const orders = [await customer.orderWorth(100)];
    const order = {
      cart_id: await cartWorth(customer, 100),
      shipping_address_id: customer.addressId,
      user_id: customer.id,
      // Not the total, so that the cart stays open for the next trial.
      expected_total_sen: 1,
      po_reference: 'PO-1',
      note: 'Ring first',
      delivery_date: null,
    };
    return { token: customer.token, order, orders };
  }
  type Checkout = Awaited<ReturnType<typeof checkout>>;

  test.each<[string, (scene: Checkout) => object]>([
    ['order', ({ order }) => order],
    ['payment', ({ order }) => ({ type: 'pay-now', ...order })],
    ['payment', ({ orders }) => ({ type: 'credit', orders, expected_total_sen: 1 })],
  ])('%s answers no malformed request with a fault (%#)', async (name, bodyFor) => {
    const scene = await checkout();
    const post = (body: string) => send('POST', `/functions/v1/${name}`, scene.token, body);
    const body = bodyFor(scene);

    expect((await post(JSON.stringify(body))).text).toContain('total_changed');
    await expectNoFault(trialsOn(body, 16 * 1024), post);
  });

  test('document answers no malformed request with a fault', async () => {
    const { token, orders } = await checkout();
    const post = (body: string) => send('POST', '/functions/v1/document', token, body);

    for (const body of [
      { kind: 'invoice', order_number: orders[0] + 1_000_000 },
      { kind: 'statement', year: 2001, month: 1, customer_id: crypto.randomUUID() },
    ]) {
      await expectNoFault(trialsOn(body, 16 * 1024), post);
    }
  });

  test.each([...edgeFunctions(backend.functionEnv).keys()])(
    '%s refuses rubbish from a stranger',
    async (name) => {
      const rubbish = [...NOT_JSON, ...NEVER_VALID, 'PaymentID=%00%ff&HashValue2=%', text(17_000)];
      const post = (body: string) => send('POST', `/functions/v1/${name}`, undefined, body);

      await expectNoFault(wholeBodies(rubbish), post);
    },
  );
});

describe('auth', () => {
  const login = () => ({ email: `${unique('new-')}@test.example`, password: PASSWORD });

  test.each<[string, string, object]>([
    ['POST', 'signup', { ...login(), data: { a: 1 } }],
    ['POST', 'token?grant_type=password', login()],
    ['POST', 'token?grant_type=refresh_token', { refresh_token: 'a' }],
    ['POST', 'recover', { email: login().email }],
    ['POST', 'otp', { email: login().email }],
    ['POST', 'resend', { type: 'signup', email: login().email }],
    ['POST', 'verify', { type: 'signup', email: login().email, token: '123456' }],
    ['POST', 'verify', { type: 'recovery', token_hash: 'a' }],
    ['PUT', 'user', { email: login().email, password: 'another-password', data: { a: 1 } }],
  ])('%s %s answers no malformed request with a fault', async (method, route, body) => {
    const { token } = await backend.newApplicant();
    const attempt = (sent: string) => send(method, `/auth/v1/${route}`, token, sent);

    await expectNoFault(trialsOn(body, MEGABYTE), attempt);
  });

  test.each([{ email: `${'a'.repeat(243)}@test.example` }, { password: 'a'.repeat(73) }])(
    'a sign-up with too long a field is refused (%#)',
    async (field) => {
      const answer = await send(
        'POST',
        '/auth/v1/signup',
        undefined,
        JSON.stringify({ ...login(), ...field }),
      );

      expect(isRefused(answer), report('The sign-up', answer)).toBe(true);
    },
  );
});

describe('storage', () => {
  const BUCKET = 'user-documents';

  test.each<[string, string, (path: string) => object]>([
    [
      'POST',
      `list/${BUCKET}`,
      () => ({
        prefix: '',
        limit: 9,
        offset: 0,
        search: 'a',
        sortBy: { column: 'name', order: 'asc' },
      }),
    ],
    ['POST', `sign/${BUCKET}/PATH`, () => ({ expiresIn: 60 })],
    ['POST', `sign/${BUCKET}`, (path) => ({ expiresIn: 60, paths: [path] })],
    ['POST', 'copy', (path) => ({ bucketId: BUCKET, sourceKey: path, destinationKey: `${path}2` })],
    ['POST', 'move', (path) => ({ bucketId: BUCKET, sourceKey: path, destinationKey: `${path}2` })],
    ['DELETE', BUCKET, (path) => ({ prefixes: [`${path}2`] })],
  ])('%s %s answers no malformed request with a fault', async (method, route, bodyFor) => {
    const user = await backend.newApplicant();
    const path = await upload(user);
    const attempt = (body: string) =>
      send(method, `/storage/v1/object/${route.replace('PATH', path)}`, user.token, body);

    await expectNoFault(trialsOn(bodyFor(path), MEGABYTE), attempt);
  });

  test.each<[string, string, BodyInit, string]>([
    ['over 20 MB', 'a.png', new Uint8Array(20 * MEGABYTE + 1), 'image/png'],
    ['with a NUL in its name', 'a%00.png', 'a', 'image/png'],
    ['with a name over 1,024 characters', `${'a'.repeat(1025)}.png`, 'a', 'image/png'],
    ['that is no form, but says so', 'a.png', 'a', 'multipart/form-data; boundary=b'],
    ['in a form that has no file', 'a.png', '--b--\r\n', 'multipart/form-data; boundary=b'],
  ])('an upload %s is refused', async (what, name, content, type) => {
    const { id, token } = await backend.newApplicant();
    const path = `/storage/v1/object/${BUCKET}/${id}/${name}`;
    const answer = await send('POST', path, token, content, type);

    expect(isRefused(answer), report(what, answer)).toBe(true);
  });
});
