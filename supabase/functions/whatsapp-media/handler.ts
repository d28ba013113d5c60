import { z } from 'zod';
import { callerClient, dataOf } from '../_shared/database.ts';
import type { Environment } from '../_shared/environment.ts';
import { download, HttpError, postEndpoint, readJson, type Handler } from '../_shared/http.ts';
import { graphFrom, NOT_SET_UP, type Graph } from '../_shared/whatsapp/graph.ts';

const MAX_FILE_BYTES = 20 * 1024 * 1024;

const requestSchema = z.object(
  { message_id: z.int('message_id must be a whole number.') },
  'The request must be a JSON object.',
);
const fileSchema = z.object({ url: z.url(), file_size: z.coerce.number().catch(0) });

async function ask(graph: Graph, url: string): Promise<Response> {
  const init = { headers: graph.headers, signal: AbortSignal.timeout(20_000) };
  const reply = await fetch(url, init).catch(() => undefined);
  if (reply?.ok) return reply;
  await reply?.body?.cancel();
  if (reply?.status === 400 || reply?.status === 404)
    throw new HttpError(410, 'file_gone', 'WhatsApp no longer has this file. Ask for it again.');
  throw new HttpError(502, 'no_reply', 'WhatsApp did not give the file. Please try again.');
}

/** The photo, voice note or file of a message that the caller may read. */
export function whatsappMediaHandler(env: Environment): Handler {
  return postEndpoint(async (request) => {
    const caller = callerClient(env, request);
    const { message_id } = await readJson(request, requestSchema);
    const message = dataOf(
      await caller.from('inbox_messages').select('media_id').eq('id', message_id).maybeSingle(),
    );
    if (!message?.media_id) throw new HttpError(404, 'not_found', 'There is no such file.');
    const graph = graphFrom(env);
    if (!graph) throw new HttpError(409, 'not_set_up', NOT_SET_UP);

    const found = await ask(graph, `${graph.url}/${encodeURIComponent(message.media_id)}`);
    const { url, file_size } = fileSchema.parse(await found.json());
    if (file_size > MAX_FILE_BYTES)
      throw new HttpError(413, 'too_large', 'This file is over 20 MB. Ask for a smaller one.');
    const content = new Uint8Array(await (await ask(graph, url)).arrayBuffer());
    // The sender chose its type, so it is never served as that.
    return download(content, 'attachment', 'application/octet-stream');
  });
}
