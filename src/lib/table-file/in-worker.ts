import type { FileKind, ValuesOf } from './schemas/index.ts';
import type { Reading } from './types.ts';
import type { ReadRequest } from './worker.ts';

/** Reads a file off the page's thread. For browsers only; Node calls readTable itself. */
export function readInWorker<Kind extends FileKind>(
  request: ReadRequest<Kind>,
  onProgress: (done: number) => void,
  signal: AbortSignal,
): Promise<Reading<ValuesOf[Kind]>> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Reading<ValuesOf[Kind]>>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<number | Reading<ValuesOf[Kind]>>) =>
      typeof data === 'number' ? onProgress(data) : resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    signal.addEventListener('abort', () => reject(new Error('The reading was cancelled.')));
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}
