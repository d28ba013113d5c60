import { extractText } from 'unpdf';
import { backend } from './backend.ts';

/** The text of each page, with single spaces. */
export async function pagesOf(content) {
  const { text } = await extractText(new Uint8Array(content));
  return text.map((page) => page.replace(/\s+/g, ' '));
}

/** Asks the `document` function. Gives a PDF's name and text, or the refusal. */
export async function downloadPdf({ token }, wanted) {
  const reply = await fetch(`${backend.url}/functions/v1/document`, {
    method: 'POST',
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: JSON.stringify(wanted),
  });
  if (!reply.ok) return { status: reply.status, body: await reply.json() };
  const [, name] = /filename="(.*)"/.exec(reply.headers.get('content-disposition'));
  return { status: reply.status, name, text: (await pagesOf(await reply.arrayBuffer())).join(' ') };
}
