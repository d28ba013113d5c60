import { expect, test } from 'vitest';
import { guessDueRule } from './term-guess';

test.each([
  ['30 Days', { due_rule: 'days', due_after: 30 }],
  ['NET14', { due_rule: 'days', due_after: 14 }],
  ['C.O.D.', { due_rule: 'cash', due_after: 0 }],
  ['2 Months', {}],
  ['30 EOM', {}],
  ['Special', {}],
])('%s suggests %j', (code, rule) => expect(guessDueRule(code)).toEqual(rule));
