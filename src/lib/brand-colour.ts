// Ten shades of whatever colour a shop chooses, each dark or light enough for its job. The functions use it too.

type Channels = number[];

export const GREEN = [
  '#eef6f0',
  '#dcebe1',
  '#b6d6c1',
  '#8cbf9f',
  '#66a981',
  '#47926a',
  '#327a55',
  '#286546',
  '#1f5138',
  '#153a28',
] as const;

/** The luminance of shades 0 to 7. The first two lie behind text. */
const LIGHTER = [0.91, 0.83, 0.62, 0.46, 0.34, 0.25, 0.18, 0.15];
/** The most for shade 8, which is text and buttons, and for 9, which lies behind pale text. */
const [MAIN, DARKEST] = [0.125, 0.05];

/** As WCAG defines it. */
function luminance(channels: Channels): number {
  const linear = (part: number): number =>
    part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
  return [0.2126, 0.7152, 0.0722].reduce(
    (sum, weight, at) => sum + weight * linear(channels[at]! / 255),
    0,
  );
}

/** Mixes in white or black until the colour reaches that luminance. */
function shade(colour: Channels, wanted: number): string {
  const towards = luminance(colour) < wanted ? 255 : 0;
  const isThere = (mixed: Channels): boolean =>
    towards ? luminance(mixed) >= wanted : luminance(mixed) <= wanted;
  let mixed = colour;
  for (let percent = 1; !isThere(mixed); percent += 1) {
    mixed = colour.map((part) => Math.round(part + ((towards - part) * percent) / 100));
  }
  return `#${mixed.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

/** From `#rrggbb`. Shade 8 is the colour itself, unless that is too pale to read. */
export function shadesOf(hex: string): readonly string[] {
  if (!/^#[\da-f]{6}$/i.test(hex) || hex === GREEN[8]) return GREEN;
  const colour = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  const main = Math.min(luminance(colour), MAIN);
  return [...LIGHTER, main, Math.min(main * 0.6, DARKEST)].map((wanted) => shade(colour, wanted));
}

export const mainShadeOf = (hex: string): string => shadesOf(hex)[8]!;
