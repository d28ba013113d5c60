import type { Picture, Sheet } from '../sheets/sheet.ts';
import { fetchLogo } from './logo.ts';
import { STYLES } from './look.ts';
import type { Strip, Typesetter } from './typesetter.ts';

export type Files = Map<string | undefined, ArrayBuffer | undefined>;

const HEIGHT = { Signature: 110, other: 300 };

export async function fetchPictures({ blocks }: Sheet): Promise<Files> {
  const urls = blocks.flatMap((block) =>
    block.type === 'pictures' ? block.pictures.flatMap(({ url }) => url ?? []) : [],
  );
  return new Map(await Promise.all(urls.map(async (url) => [url, await fetchLogo(url)] as const)));
}

export function pictureStrips(
  type: Typesetter,
  { label, url }: Picture,
  files: Files,
  width: number,
): Strip[] {
  const file = files.get(url);
  const heading = type.paragraph(label.toUpperCase(), STYLES.heading, width);
  const missing = type.paragraph(
    'It could not be attached. Please ask us for it.',
    STYLES.body,
    width,
  );
  if (!file) return [...heading, ...missing];
  const height = label === 'Signature' ? HEIGHT.Signature : HEIGHT.other;
  function draw(x: number, y: number): void {
    try {
      type.pdf.image(file as unknown as string, x, y + 4, { fit: [width, height] });
    } catch {
      missing[0]?.draw?.(x, y);
    }
  }
  return [...heading, { height: height + 4, draw }];
}
