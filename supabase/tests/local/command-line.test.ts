import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bekal, expectOneLine } from '../support/command.ts';

test('--help names every command', async () => {
  expect(await bekal('--help').ended).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/start.*dev.*reset.*check-file.*--version/s),
  });
});

test("--version prints the package's", async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await bekal('--version').ended).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
});

test('an unknown command gets one line', () =>
  expectOneLine(bekal('strat'), 'There is no command "strat"'));
