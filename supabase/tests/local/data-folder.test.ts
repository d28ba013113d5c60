import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkWritable } from '../../local/data-folder.ts';
import { scratchDir } from '../support/scratch.ts';

// A full or read-only disk takes a mount, so a folder that is a file stands for them.
test('a folder that cannot be written is named, with the cause', () => {
  const file = join(scratchDir(), 'file');
  writeFileSync(file, '');

  expect(() => checkWritable(`${file}/data`, 1)).toThrow(
    `Cannot use ${file}/data as the data folder: ENOTDIR`,
  );
});

test('the check leaves nothing behind', () => {
  const dir = scratchDir();
  checkWritable(dir, 1024);

  expect(readdirSync(dir)).toEqual([]);
});
