import type { Band } from './pages.ts';
import type { Canvas } from './typesetter.ts';

const FIT: [width: number, height: number] = [180, 42];

/** A document is worth more than its logo, so one that cannot be had is left out. */
export async function fetchLogo(url: string): Promise<ArrayBuffer | undefined> {
  const reply = await fetch(url, { signal: AbortSignal.timeout(5000) }).catch(() => undefined);
  return reply?.ok ? reply.arrayBuffer() : undefined;
}

export function logoBand(pdf: Canvas, logo: ArrayBuffer): Band {
  function draw(x: number, y: number): void {
    try {
      pdf.image(logo as unknown as string, x, y, { fit: FIT });
    } catch (error) {
      console.error(`The logo is left out. ${String(error)}`);
    }
  }
  return [{ left: 0, strips: [{ height: FIT[1] + 8, draw }] }];
}
