import { MAX_BYTES, tooLarge } from './limits.ts';
import { readTable, refusal } from './read.ts';
import { SCHEMAS, type FileKind, type ValuesOf } from './schemas/index.ts';
import type { Mapping, Reading } from './types.ts';

export interface ReadRequest<Kind extends FileKind = FileKind> {
  kind: Kind;
  file: Blob;
  mapping?: Mapping;
}

async function read<Kind extends FileKind>(
  request: ReadRequest<Kind>,
): Promise<Reading<ValuesOf[Kind]>> {
  const { kind, file, mapping } = request;
  if (file.size > MAX_BYTES) return refusal(tooLarge());
  const bytes = new Uint8Array(await file.arrayBuffer());
  return readTable(bytes, SCHEMAS[kind], { mapping, onProgress: (done) => postMessage(done) });
}

// Answers with numbers while it works, then with the reading.
onmessage = ({ data }: MessageEvent<ReadRequest>) =>
  void read(data).then((reading) => postMessage(reading), reportError);
