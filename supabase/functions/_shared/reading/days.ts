// The delivery day that a message asks for.

export type DayWish =
  | { inDays: number }
  | { weekday: number; isNextWeek: boolean }
  | { day: number; month?: number; year?: number };

/** Stands in for a day's words once they are read. */
export const DAY_MARK = '\u0001';

const WEEKDAYS = [
  'monday|mon|isnin',
  'tuesday|tues?|selasa',
  'wednesday|wed(?! like)|rabu',
  'thursday|thurs?|thu|khamis',
  'friday|fri|jumaat|jumat',
  'saturday|sat|sabtu',
  'sunday|(?<=on |for |this |next )sun|ahad',
];
const MONTHS = [
  'jan(?:uar[yi])?',
  'feb(?:ruar[yi])?',
  'mar(?:ch)?|mac',
  'apr(?:il)?',
  'may|mei',
  'june?',
  'jul(?:y|ai)?',
  'aug(?:ust)?|ogos',
  'sep(?:t|tember)?',
  'o[ck]t(?:ober)?',
  'nov(?:ember)?',
  'd(?:ec|is)(?:ember)?',
];
const MONTH = `(${MONTHS.join('|')})`;
const NO_UNIT = String.raw`(?![\d/]| ?(?:kg|kilo|ctn|carton|pkt|pack|box|tray|doz|pcs))`;

const placeIn = (names: string[], word = ''): number =>
  names.findIndex((name) => new RegExp(`^(?:${name})$`).test(word)) + 1;
const dated = (day?: string, month?: string | number, year?: string): DayWish => ({
  day: Number(day),
  month: Number(month) || undefined,
  year: year ? 2000 + (Number(year) % 100) : undefined,
});

const PATTERNS: [RegExp, (...groups: (string | undefined)[]) => DayWish][] = [
  [/\b(?:(?:the )?day after (?:tomorrow|tmrw?)|lusa)\b|后天/g, () => ({ inDays: 2 })],
  [
    /\b(?:tomm?orr?ow(?:'?s)?|tmrw?|tmrow|tmw|tomo|2moro|tomoro|b?esok|esk|sok)\b|明天|明日|明早|听日/g,
    () => ({ inDays: 1 }),
  ],
  [/\b(?:today(?:'?s)?|hari ?i?ni|hr ?ni|arini)\b|今天|今日/g, () => ({ inDays: 0 })],
  [
    new RegExp(
      String.raw`\b(next (?:week )?)?(${WEEKDAYS.join('|')})(?:'s)?( (?:minggu )?depan| next week)?\b`,
      'g',
    ),
    (before, name, after) => ({
      weekday: placeIn(WEEKDAYS, name) || 7,
      isNextWeek: Boolean(before ?? after),
    }),
  ],
  [
    /(下个?|这个?|本)?(?:星期|礼拜|周|拜)([一二三四五六日天])/g,
    (which, name = '') => ({
      weekday: '一二三四五六'.indexOf(name) + 1 || 7,
      isNextWeek: which?.[0] === '下',
    }),
  ],
  [/\b(20\d\d)-(\d\d)-(\d\d)\b/g, (year, month, day) => dated(day, month, year)],
  [
    /(?<![\w/.-])(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)\b/g,
    (day, _, month, year) => dated(day, month, year),
  ],
  // With no year, 1/2 may be a half and 8/10 a size of prawn.
  [
    new RegExp(
      String.raw`(?<=(?:\b(?:on|for|by|deliver|delivery|date|hantar|untuk|utk|pada|tarikh)|${DAY_MARK})[:, (]{1,12})(\d\d?)/(\d\d?)${NO_UNIT}`,
      'g',
    ),
    (day, month) => dated(day, month),
  ],
  [
    new RegExp(
      String.raw`\b(\d\d?)(?:st|nd|rd|th|hb)?[ -]?${MONTH}\b(?! (?:i|we|&|n|and)\b)(?:[ -](20\d\d))?`,
      'g',
    ),
    (day, month, year) => dated(day, placeIn(MONTHS, month), year),
  ],
  [
    new RegExp(String.raw`\b${MONTH} (\d\d?)(?:st|nd|rd|th)?\b${NO_UNIT}(?:,? (20\d\d))?`, 'g'),
    (month, day, year) => dated(day, placeIn(MONTHS, month), year),
  ],
  [/(\d\d?)月(\d\d?)[日号]?/g, (month, day) => dated(day, month)],
  [/\b(\d\d?) ?hb\b|\bon (?:the )?(\d\d?)(?:st|nd|rd|th)\b/g, (one, other) => dated(one ?? other)],
];

/** The days that a folded line names, and the line with a mark and spaces in place of each. */
export function takeDays(line: string): { days: DayWish[]; rest: string } {
  const days: DayWish[] = [];
  let rest = line;
  for (const [pattern, wishOf] of PATTERNS) {
    rest = rest.replace(pattern, (whole, ...groups: unknown[]) => {
      days.push(wishOf(...(groups.slice(0, -2) as (string | undefined)[])));
      return DAY_MARK.padEnd(whole.length);
    });
  }
  return { days, rest };
}

const DAY_MS = 86_400_000;
const FURTHEST_DAYS = 90;

function dateOf(wish: DayWish, today: string): string | undefined {
  const coming = Array.from(
    { length: FURTHEST_DAYS },
    (_, count) => new Date(Date.parse(today) + count * DAY_MS),
  );
  const weekday = coming[0]!.getUTCDay() || 7;
  const date = coming.find((day, count) => {
    if ('inDays' in wish) return count === wish.inDays;
    if ('weekday' in wish) {
      const ahead = wish.weekday - weekday;
      return count === (wish.isNextWeek || ahead <= 0 ? ahead + 7 : ahead);
    }
    const { month = day.getUTCMonth() + 1, year = day.getUTCFullYear() } = wish;
    return day.getTime() === Date.UTC(year, month - 1, wish.day) && day.getUTCDate() === wish.day;
  });
  return date?.toISOString().slice(0, 10);
}

/** Null unless every day that is named is the same one, and still to come. */
export function deliveryDate(wishes: DayWish[], today: string): string | null {
  const [date, other] = new Set(wishes.slice(0, 50).map((wish) => dateOf(wish, today) ?? null));
  return other === undefined ? (date ?? null) : null;
}
