/** 1800 as "1.8 kg". */
export function formatWeight(grams: number): string {
  return `${(grams / 1000).toLocaleString('en-MY', { maximumFractionDigits: 3 })} kg`;
}
