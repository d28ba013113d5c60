import { luminance } from '@mantine/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mainShadeOf, shadesOf } from './brand-colour';

function contrast(one, other) {
  const [dark, light] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

const colours = fc
  .integer({ min: 0, max: 0xffffff })
  .map((n) => `#${n.toString(16).padStart(6, '0')}`);
const [WHITE, GROUND, DIMMED, TURMERIC] = ['#ffffff', '#fbf7ef', '#5c5d52', '#f4c765'];

test('whatever the colour, every pair that the screens use can be read', () => {
  const examples = ['#ffffff', '#000000', '#ffff00', '#0000ff', '#1f5138', ''].map((hex) => [hex]);
  fc.assert(
    fc.property(colours, (hex) => {
      const shades = shadesOf(hex);
      const texts = [
        ...[WHITE, GROUND, shades[0], shades[1]].map((behind) => [shades[8], behind]),
        ...[WHITE, shades[1], TURMERIC].map((text) => [text, shades[9]]),
        [DIMMED, shades[1]],
      ];
      for (const [text, behind] of texts)
        expect(contrast(text, behind)).toBeGreaterThanOrEqual(4.5);
      expect(contrast(shades[6], GROUND)).toBeGreaterThanOrEqual(3);
    }),
    { seed: 15, numRuns: 1000, examples },
  );
});

test('a colour that is dark enough is used as it is', () => {
  expect(mainShadeOf('#B3261E')).toBe('#b3261e');
  expect(mainShadeOf('#ffff00')).not.toBe('#ffff00');
});
