import type PDFDocument from 'pdfkit';
import type { Typeface, Typefaces } from './fonts.ts';

export type Canvas = InstanceType<typeof PDFDocument>;

export interface Style {
  size: number;
  colour: string;
  isBold?: boolean;
}

/** A slice of a column. A page can break between strips, never through one. */
export interface Strip {
  height: number;
  draw?: (x: number, y: number) => void;
}

const LINE_HEIGHT = 1.4;
const BASELINE = 1.03;
const MISSING = '□';

/** A word with its spaces, or one Chinese character: a line may end after either. */
const UNBROKEN = /[^ \p{sc=Han}]+ *|\p{sc=Han}[，。、）]? *| +/gu;

/** Leaves only what can be drawn, and line breaks. */
export const printable = (text: string): string =>
  text
    .normalize()
    .replace(/[^\S\n]+/g, ' ')
    .replace(/(?!\n)[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, '');

/** Measures, wraps and draws text. PDFKit's own wrapping cannot change typeface within a line. */
export class Typesetter {
  readonly pdf: Canvas;
  readonly #typefaces: Typefaces;

  constructor(pdf: Canvas, typefaces: Typefaces) {
    this.pdf = pdf;
    this.#typefaces = typefaces;
  }

  /** Of its longest line, unwrapped. */
  widthOf(text: string, style: Style): number {
    const lines = printable(text).split('\n');
    return Math.max(...lines.map((line) => this.#measure(line, style)));
  }

  paragraph(text: string, style: Style, width: number, align: 'left' | 'right' = 'left'): Strip[] {
    return printable(text)
      .split('\n')
      .flatMap((line) => this.#wrap(line, style, width))
      .map((line) => ({
        height: style.size * LINE_HEIGHT,
        draw: (x, y) => {
          const indent = align === 'right' ? width - this.#measure(line, style) : 0;
          this.#draw(line, style, x + indent, y + style.size * BASELINE);
        },
      }));
  }

  #choose(character: string, { isBold }: Style): [Typeface, shown: string] {
    const { regular, bold, chinese } = this.#typefaces;
    const latin = isBold ? bold : regular;
    if (!chinese || latin.has(character)) return [latin, character];
    return [chinese, chinese.has(character) ? character : MISSING];
  }

  #measure(text: string, style: Style): number {
    let ems = 0;
    for (const character of text) {
      const [typeface, shown] = this.#choose(character, style);
      ems += typeface.widthOf(shown);
    }
    return ems * style.size;
  }

  #wrap(text: string, style: Style, width: number): string[] {
    // The margin keeps rounding from wrapping a text in a column of just its own width.
    const fits = (part: string): boolean => this.#measure(part.trimEnd(), style) <= width + 0.01;
    if (fits(text)) return [text.trim()];
    const parts = (text.match(UNBROKEN) ?? []).flatMap((word) => (fits(word) ? word : [...word]));
    const lines = [''];
    for (const part of parts) {
      const line = lines.at(-1)!;
      if (line && !fits(line + part)) lines.push(part);
      else lines[lines.length - 1] += part;
    }
    return lines.map((line) => line.trim());
  }

  #draw(line: string, style: Style, left: number, baseline: number): void {
    const runs: { typeface: Typeface; text: string }[] = [];
    for (const character of line) {
      const [typeface, shown] = this.#choose(character, style);
      const last = runs.at(-1);
      if (last?.typeface === typeface) last.text += shown;
      else runs.push({ typeface, text: shown });
    }
    let x = left;
    for (const { typeface, text } of runs) {
      // Chinese has one weight here, so an outline makes it bold.
      const stroke = style.isBold && typeface === this.#typefaces.chinese;
      if (stroke) this.pdf.lineWidth(style.size / 50).strokeColor(style.colour);
      this.pdf
        // PDFKit takes a parsed font, although its types do not say so.
        .font(typeface.font as unknown as Uint8Array, style.size)
        .fillColor(style.colour)
        .text(text, x, baseline, { lineBreak: false, baseline: 'alphabetic', fill: true, stroke });
      x += this.#measure(text, style);
    }
  }
}
