import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { sqlFilesIn } from '../../local/tools/schema-source.ts';
import releases from '../../released.json' with { type: 'json' };

test('the released migrations are unchanged, and any other comes after them', () => {
  const released = Object.values(releases).flatMap(({ migrations }) => Object.entries(migrations));
  const present = sqlFilesIn('migrations').map(({ name, sql }) => [
    name,
    createHash('sha256').update(sql).digest('hex'),
  ]);
  expect(present.slice(0, released.length)).toEqual(released);
});
