import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Vitest's global set-up: one folder for all that a run writes, removed at its end. */
export default function setUp() {
  const dir = mkdtempSync(join(tmpdir(), 'bekal-test-'));
  process.env.TEST_SCRATCH_DIR = dir;
  return () => rmSync(dir, { recursive: true, force: true });
}

export const scratchDir = () =>
  mkdtempSync(join(process.env.TEST_SCRATCH_DIR ?? tmpdir(), 'data-'));
