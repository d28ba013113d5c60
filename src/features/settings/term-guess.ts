/** What a credit term's own name suggests, for someone to confirm: `30 Days`, `C.O.D.` */
export function guessDueRule(code: string): { due_rule?: string; due_after?: number } {
  if (/cash|tunai|c\W?o\W?d\b|c\W?b\W?d\b/i.test(code)) return { due_rule: 'cash', due_after: 0 };
  const days = /(?<!\d)\d{1,3}(?!\d)/.exec(code)?.[0];
  return days && !/eom|month|mth|bulan/i.test(code)
    ? { due_rule: 'days', due_after: Number(days) }
    : {};
}
