import { expect, test } from 'vitest';
import { securityHeaders } from './headers';

function policyFor(peers) {
  const policy = securityHeaders(peers)['Content-Security-Policy'];
  return Object.fromEntries(policy.split('; ').map((directive) => directive.split(/ (.*)/, 2)));
}

test('only the origins of the project and the gateway get into the policy', () => {
  expect(
    policyFor({
      supabaseUrl: 'https://shop.supabase.co/',
      gatewayUrl: 'https://pay.example/IPG/Payment.aspx?a=b; script-src *',
    }),
  ).toMatchObject({
    'connect-src': "'self' https://shop.supabase.co",
    'form-action': "'self' https://shop.supabase.co https://*.e-ghl.com https://pay.example",
  });
});

test('a backend on the same origin adds nothing', () => {
  expect(policyFor({ supabaseUrl: '/' })['connect-src']).toBe("'self'");
});
