/** A figure as typed, with at most three decimals. A comma only groups thousands. */
export function readFigure(text: string, mayBeNegative: boolean): number | undefined {
  const isFigure = /^[-+]?(\d{1,7}|[1-9]\d{0,2},\d{3}|(?=\.))(\.\d{1,3})?$/.test(text.trim());
  const figure = Number(text.replace(',', ''));
  return isFigure && (mayBeNegative || figure >= 0) ? figure : undefined;
}

export const shownFigure = (figure: number | null): string => figure?.toLocaleString('en') ?? '-';
