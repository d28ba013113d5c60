import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const cwd = mkdtempSync(join(tmpdir(), 'bekal-check-'));
const checkFile = (...args) =>
  spawnSync('npm', ['--prefix', process.cwd(), 'run', '-s', 'check-file', '--', ...args], {
    cwd,
    encoding: 'utf8',
  });

afterAll(() => rmSync(cwd, { recursive: true }));

test("it prints the rows and problems of a file in the caller's folder", () => {
  writeFileSync(join(cwd, 'my order.csv'), 'Code,Size,Quantity\n00120,CTN,3\n,PKT,2\n');

  expect(JSON.parse(checkFile('order', 'my order.csv').stdout)).toEqual({
    rows: [{ code: '00120', uom: 'CTN', quantity: 3 }],
    problems: [{ line: 3, message: 'Code is empty.' }],
  });
});

test('it fails on an unknown kind of file', () => {
  expect(checkFile('recipes', 'a.csv')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Usage'),
  });
});
