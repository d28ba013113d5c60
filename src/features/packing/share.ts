import { sumOf } from './worksheet';

/**
 * Shares what there is in proportion to what each wants, in whole units. What is left after rounding down
 * goes to those who lost most by it, and among equals to the earlier.
 */
export function shareOut(available: number, wanted: number[]): number[] {
  const total = BigInt(sumOf(wanted));
  if (available >= total) return wanted;
  const parts = wanted.map((amount) => {
    const exact = BigInt(amount) * BigInt(available);
    return { share: Number(exact / total), lost: Number(exact % total) };
  });
  const left = available - sumOf(parts.map(({ share }) => share));
  const roundedUp = [...parts].sort((a, b) => b.lost - a.lost).slice(0, left);
  return parts.map((part) => part.share + Number(roundedUp.includes(part)));
}
