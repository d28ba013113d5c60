/** Whole sen as `RM1,234.50`, or `-` when there is no amount. No float is involved. */
export function formatMoney(sen: number | null | undefined): string {
  if (sen == null) return '-';
  const digits = String(Math.abs(sen)).padStart(3, '0');
  const ringgit = digits.slice(0, -2).replace(/\B(?=(\d{3})+$)/g, ',');
  return `${sen < 0 ? '-' : ''}RM${ringgit}.${digits.slice(-2)}`;
}

/** Reads `RM 100,000`, `100000.5` or `0.05` as whole sen. Anything doubtful is undefined. */
export function parseMoney(text: string): number | undefined {
  const pattern = /^(?:RM|MYR)?\s*(0|[1-9]\d{0,2}(?:,\d{3}){1,3}|[1-9]\d{0,11})(?:\.(\d{1,2}))?$/i;
  const [, ringgit, sen = ''] = pattern.exec(text.trim()) ?? [];
  return ringgit === undefined
    ? undefined
    : Number(ringgit.replaceAll(',', '') + sen.padEnd(2, '0'));
}

/** Whole sen as `1234.50`, for a field or a spreadsheet. */
export function plainMoney(sen: number): string {
  return formatMoney(sen).replace(/RM|,/g, '');
}
