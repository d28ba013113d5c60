import { test } from 'vitest';
import {
  ANY_JSON,
  expectNoFault,
  NEVER_VALID,
  NOT_AN_OBJECT,
  NOT_JSON,
  sampleFor,
  trialsOf,
  valuesFor,
  wholeBodies,
} from './bad-values.ts';
import { FUNCTIONS_IN_DATABASE } from './catalogue.ts';
import { pathsIn, withValue, type Path } from './requests.ts';
import { validCall } from './valid-call.ts';

test.each(FUNCTIONS_IN_DATABASE)(
  '$name answers no malformed call with a fault',
  async (subject) => {
    const { args, attempt } = await validCall(subject);
    const at = (path: Path) => (json: string) => withValue(args, path, json);
    const trials = [
      ...wholeBodies(NOT_JSON, NOT_AN_OBJECT),
      ...subject.fields
        .slice(0, 1)
        .flatMap(({ name }) => trialsOf(name, { invalid: NEVER_VALID, odd: [] }, at([name]))),
      ...subject.fields.flatMap(({ name, type }) => trialsOf(name, valuesFor(type), at([name]))),
      ...subject.fields
        .filter(({ type }) => type === 'jsonb')
        .flatMap(({ name }) => pathsIn(args[name], [name]))
        .flatMap((path) => trialsOf(path.join('.'), ANY_JSON, at(path))),
    ];

    await expectNoFault(sampleFor(subject.name, trials), attempt);
  },
);
