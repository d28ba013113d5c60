/** Whole sen as `RM1,234.50`, or `-` when there is no amount. No float is involved. */
export function formatMoney(sen: number | null | undefined): string {
  if (sen == null) return '-';
  const digits = String(Math.abs(sen)).padStart(3, '0');
  const ringgit = digits.slice(0, -2).replace(/\B(?=(\d{3})+$)/g, ',');
  return `${sen < 0 ? '-' : ''}RM${ringgit}.${digits.slice(-2)}`;
}
