import { expect, test } from 'vitest';
import { toCsv } from './csv';

test("users' text stays text in a spreadsheet, and amounts stay numbers", () => {
  expect(toCsv([['=1+1', '-2+3', '@x', '-12.50', 'a,"b"']])).toBe(
    `\uFEFF"'=1+1","'-2+3","'@x",-12.50,"a,""b"""\r\n`,
  );
});
