// Each value is JSON text, since JavaScript cannot hold some of them.
import { expect } from 'vitest';
import { IS_FULL } from '../support/scope.ts';
import { isRefused, report, type Answer } from './requests.ts';

export interface Trial {
  label: string;
  body: string;
  /** Otherwise the request may be accepted, and only must not cause a fault. */
  mustBeRefused: boolean;
}

export const nested = (depth: number): string => '['.repeat(depth) + ']'.repeat(depth);

/** What no field of any type can hold. */
export const NEVER_VALID = ['"a\\u0000b"', '"a\\ud800b"', nested(5000)];

export const NOT_JSON = ['{"a":', '<a/>', '\u0000'];
export const NOT_AN_OBJECT = ['null', '7', '"a"', '[7]'];

interface Values {
  invalid: string[];
  /** Of the right type, but at its edges. */
  odd: string[];
}

const wholeNumber = (largest: string): Values => ({
  invalid: ['"a"', '1e400'],
  odd: ['null', '-1', largest],
});
const TEXT: Values = { invalid: [], odd: ['null', '""', '{"a": 1}', '"%(\\\\"'] };
const LIST: Values = { invalid: ['7', '{"a": 1}'], odd: ['null', '[]', '[null]', '[[1], [2]]'] };

/** For a JSON argument, and for anything inside one. */
export const ANY_JSON: Values = {
  invalid: [],
  odd: ['null', '"a"', '{}', '[null]', '-1', '9223372036854775807', '1e400', nested(20)],
};

const BY_TYPE: Record<string, Values> = {
  text: TEXT,
  'character varying': TEXT,
  jsonb: ANY_JSON,
  boolean: { invalid: ['"maybe"'], odd: ['null', '7'] },
  uuid: { invalid: ['"a"', '{}'], odd: ['null', '"00000000-0000-0000-0000-000000000000"'] },
  integer: wholeNumber('2147483647'),
  bigint: wholeNumber('"9223372036854775807"'),
  numeric: { invalid: ['"a"', '{}'], odd: ['null', '-1', '0.5', '1e400', '"NaN"'] },
  date: { invalid: ['"2031-02-30"', '{}'], odd: ['null', '"infinity"', '"5874897-12-31"'] },
  'timestamp with time zone': { invalid: ['"2031-02-30"'], odd: ['null', '"infinity"'] },
};

export function valuesFor(type: string): Values {
  const values = type.endsWith('[]') ? LIST : BY_TYPE[type];
  if (!values) throw new Error(`List some bad values for the type ${type}.`);
  return values;
}

/** A trial of each value in one place. `bodyWith` puts it there. */
export function trialsOf(
  place: string,
  { invalid, odd }: Values,
  bodyWith: (json: string) => string,
): Trial[] {
  return [...invalid, ...odd].map((json) => ({
    label: `${place} = ${json}`,
    body: bodyWith(json),
    mustBeRefused: invalid.includes(json),
  }));
}

export const wholeBodies = (invalid: string[], odd: string[] = []): Trial[] =>
  trialsOf('the body', { invalid, odd }, (json) => json);

/** A short run makes every third trial, which reaches each place. Subjects differ in which third. */
export const sampleFor = (subject: string, trials: Trial[]): Trial[] =>
  IS_FULL ? trials : trials.filter((_, index) => (index + subject.length) % 3 === 0);

/** Makes each trial in turn, and reports all that were answered wrongly. */
export async function expectNoFault(
  trials: Trial[],
  attempt: (body: string) => Promise<Answer>,
): Promise<void> {
  const failures: string[] = [];
  for (const { label, body, mustBeRefused } of trials) {
    const answer = await attempt(body);
    const isRight = mustBeRefused ? isRefused(answer) : answer.status < 500;
    if (!isRight) failures.push(report(label, answer));
  }
  expect(failures.length, failures.join('\n')).toBe(0);
}
