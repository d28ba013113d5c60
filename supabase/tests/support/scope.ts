// How much a run covers. See docs/developing/testing.md.
const { TEST_SCOPE = '' } = process.env;
if (!['', 'ci', 'full'].includes(TEST_SCOPE)) {
  throw new Error(`TEST_SCOPE is "${TEST_SCOPE}". Set it to ci or full, or leave it out.`);
}

/** The long form of every sweep. */
export const IS_FULL = TEST_SCOPE === 'full';

/** The short form, without the journeys marked `@long`. */
export const IS_CI = TEST_SCOPE === 'ci';

/** What does not depend on the engine runs on PostgreSQL alone, which is the quicker. */
export const PREFERS_SERVER = IS_CI;

/** A sweep's time limit. Its long form has five times the cases. */
export const SWEEP_TIMEOUT_MS = IS_FULL ? 3_000_000 : 600_000;
