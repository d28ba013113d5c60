import type { Reading } from './schema/types.ts';
import type { ReadRequest } from './worker.ts';

/** Reads a file off the page's thread. For browsers only; Node calls readTable itself. */
export function readInWorker<Values>(
  request: ReadRequest,
  onProgress: (done: number) => void,
  signal: AbortSignal,
): Promise<Reading<Values>> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Reading<Values>>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<number | Reading<Values>>) =>
      typeof data === 'number' ? onProgress(data) : resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    signal.addEventListener('abort', () => reject(new Error('The reading was cancelled.')));
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}
