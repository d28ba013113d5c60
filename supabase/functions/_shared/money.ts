/** Whole sen as `1234.50`. */
export function plainAmount(sen: number): string {
  const digits = String(sen).padStart(3, '0');
  return `${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** Whole sen as `RM1,234.50`. */
export function ringgit(sen: number): string {
  return `RM${plainAmount(sen).replace(/\B(?=(\d{3})+\.)/g, ',')}`;
}
