// The app's theme, on paper.
import type { Canvas, Strip, Style } from './typesetter.ts';

export const COLOURS = {
  ink: '#22271f',
  grey: '#5c5d52',
  line: '#d9d3c1',
  amber: '#7d5200',
  red: '#b3261e',
};

export const STYLES = {
  title: { size: 21, colour: COLOURS.ink, isBold: true },
  number: { size: 14, colour: COLOURS.ink, isBold: true },
  section: { size: 12, colour: COLOURS.ink, isBold: true },
  total: { size: 11.5, colour: COLOURS.ink, isBold: true },
  strong: { size: 9.5, colour: COLOURS.ink, isBold: true },
  body: { size: 9.5, colour: COLOURS.ink },
  label: { size: 9.5, colour: COLOURS.grey },
  heading: { size: 8, colour: COLOURS.grey, isBold: true },
  small: { size: 8, colour: COLOURS.grey },
} satisfies Record<string, Style>;

export const space = (height: number): Strip => ({ height });

export const rule = (pdf: Canvas, width: number): Strip => ({
  height: 0,
  draw: (x, y) =>
    pdf
      .moveTo(x, y)
      .lineTo(x + width, y)
      .lineWidth(0.6)
      .stroke(COLOURS.line),
});
