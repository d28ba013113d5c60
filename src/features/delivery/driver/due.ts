// What to ask for at a door with no signal. The database works it out again, and its figure is the one posted.
import type { Line, Refusal, Stop } from './stop.ts';

const halfUp = (numerator: bigint, denominator: bigint): number =>
  Number((2n * numerator + denominator) / (2n * denominator));

export const roundedForCash = (sen: number): number => sen + 2 - ((sen + 2) % 5);

function refusedSen(line: Line, refusal: Refusal, isInvoiced: boolean): number {
  const { price_sen = 0, price_per_kg_sen, line_total_sen = 0, grams } = line;
  const pieces = refusal.quantity ?? 0;
  if (grams === null || price_per_kg_sen == null) return price_sen * pieces;
  const worth = (weight: number): number =>
    halfUp(BigInt(price_per_kg_sen) * BigInt(weight), 1000n);
  const refusedGrams = refusal.grams ?? halfUp(BigInt(grams * pieces), BigInt(line.quantity));
  // A credit note rounds what goes back, and a new invoice what stays.
  return isInvoiced ? worth(refusedGrams) : line_total_sen - worth(grams - refusedGrams);
}

export function dueSen(stop: Stop, refused: Refusal[]): number {
  const lessSen = refused.reduce((sum, refusal) => {
    const line = stop.lines.find(({ line_number }) => line_number === refusal.line_number);
    return sum + (line ? refusedSen(line, refusal, stop.is_invoiced) : 0);
  }, 0);
  return Math.max(stop.to_collect_sen - lessSen, 0);
}
