// Run by Deno: asks a fresh `document` function for one PDF again and again, and prints what each cost.
import process from 'node:process';
import '../../../functions/_shared/pdf/draw-sheet.ts';
import { documentHandler } from '../../../functions/document/handler.ts';

// Once it has started, a function needs no file.
await Deno.permissions.revoke({ name: 'read' });

const handler = documentHandler(process.env);
const runs = [];
for (let run = 0; run < Number(process.env.RUNS); run += 1) {
  // The first is charged with starting Deno and loading the code too.
  const before = run ? process.cpuUsage() : undefined;
  const reply = await handler(
    new Request('http://127.0.0.1/document', {
      method: 'POST',
      headers: { authorization: `Bearer ${process.env.TOKEN}` },
      body: process.env.WANTED,
    }),
  );
  const { byteLength } = await reply.arrayBuffer();
  const { user, system } = process.cpuUsage(before);
  const { rss, heapTotal, external } = process.memoryUsage();
  runs.push({
    status: reply.status,
    cpuMs: Math.round((user + system) / 1000),
    heapMb: Math.round((heapTotal + external) / 1e6),
    residentMb: Math.round(rss / 1e6),
    pdfKb: Math.round(byteLength / 1e3),
  });
}
console.log(JSON.stringify(runs));
