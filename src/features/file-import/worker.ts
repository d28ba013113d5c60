import { MAX_BYTES, tooLarge } from './reader/limits.ts';
import { readTable, refusal } from './reader/read.ts';
import type { FileAnswers, FileSchema, Mapping, Reading } from './schema/types.ts';

export interface ReadRequest {
  kind: string;
  file: Blob;
  mapping?: Mapping;
  answers?: FileAnswers;
}

// A worker cannot be sent functions, so it is built with every feature's schema and told which to use.
const SCHEMAS = Object.values(
  import.meta.glob<Record<string, FileSchema<unknown>>>('../**/*.schema.ts', { eager: true }),
).flatMap((module) => Object.values(module));

async function read({ kind, file, mapping, answers }: ReadRequest): Promise<Reading<unknown>> {
  const schema = SCHEMAS.find((each) => each.kind === kind);
  if (!schema) throw new Error(`No *.schema.ts exports the kind ${kind}.`);
  if (file.size > MAX_BYTES) return refusal(tooLarge());
  const bytes = new Uint8Array(await file.arrayBuffer());
  return readTable(bytes, schema, { mapping, answers, onProgress: (done) => postMessage(done) });
}

// Answers with numbers while it works, then with the reading.
onmessage = ({ data }: MessageEvent<ReadRequest>) =>
  void read(data).then((reading) => postMessage(reading), reportError);
