// Reads a post. One odd entry must not cost the others, so each field that cannot be read has a fallback.
import { z } from 'zod';
import { sha256 } from '../_shared/digest.ts';
import { errorSchema, inWords } from '../_shared/whatsapp/errors.ts';

/** Cut to its limit, and without what PostgreSQL cannot store: a NUL, or half of a surrogate pair. */
const storable = (text: string, limit: number): string =>
  text.slice(0, limit).replace(/[\0\p{Surrogate}]/gu, '\uFFFD');

const maybe = <Value>(schema: z.ZodType<Value>) => schema.optional().catch(undefined);
const text = (limit: number) => maybe(z.string().transform((given) => storable(given, limit)));
const listOf = <Value>(schema: z.ZodType<Value>) =>
  z
    .array(maybe(schema))
    .catch([])
    .transform((items) => items.filter((item) => item !== undefined));

const body = text(65_536);
const media = maybe(
  z.object({ id: text(200), mime_type: text(100), filename: text(255), caption: body }),
);
const choice = maybe(z.object({ title: body }));

const messageSchema = z.object({
  id: text(500),
  from: maybe(z.coerce.string().regex(/^\+?\d{7,15}$/)),
  from_user_id: text(200),
  timestamp: maybe(z.coerce.number().positive().max(1e10)),
  type: text(40),
  text: maybe(z.object({ body })),
  button: maybe(z.object({ text: body })),
  interactive: maybe(z.object({ button_reply: choice, list_reply: choice })),
  reaction: maybe(z.object({ emoji: text(40) })),
  location: maybe(z.object({ latitude: z.number(), longitude: z.number(), name: text(200) })),
  image: media,
  sticker: media,
  audio: media,
  video: media,
  document: media,
});

const valueSchema = z.object({
  contacts: listOf(
    z.object({
      wa_id: text(200),
      user_id: text(200),
      profile: maybe(z.object({ name: text(100) })),
    }),
  ),
  messages: listOf(messageSchema),
  statuses: listOf(
    z.object({
      status: z.enum(['sent', 'failed', 'delivered', 'read']),
      // A report without one of ours is on a message that something else sent.
      biz_opaque_callback_data: z.guid(),
      errors: listOf(errorSchema),
    }),
  ),
});

const postSchema = z.object({
  object: z.literal('whatsapp_business_account'),
  entry: listOf(
    z.object({ changes: listOf(z.object({ field: z.literal('messages'), value: valueSchema })) }),
  ),
});

type Row = Record<string, string | undefined>;

async function rowOf(
  message: z.infer<typeof messageSchema>,
  contacts: z.infer<typeof valueSchema>['contacts'],
): Promise<Row> {
  const { from, from_user_id, timestamp, interactive, reaction, location } = message;
  const id = message.id || (await sha256(JSON.stringify(message)));
  const words =
    message.text?.body ??
    message.button?.text ??
    (interactive?.button_reply ?? interactive?.list_reply)?.title;
  const attached = (['image', 'sticker', 'audio', 'video', 'document'] as const).find(
    (kind) => message[kind],
  );
  const file = attached && message[attached];
  const place = location && [location.name, location.latitude, location.longitude].join(' ').trim();
  const contact = contacts.find(({ wa_id, user_id }) =>
    from ? wa_id === from : user_id === from_user_id,
  );
  const otherwise = words !== undefined ? 'text' : reaction ? 'reaction' : 'other';
  return {
    whatsapp_id: id,
    sender: from ? from.replace(/^\+?/, '+') : from_user_id || id,
    sender_name: contact?.profile?.name,
    kind: attached === 'sticker' ? 'image' : (attached ?? otherwise),
    text: words ?? file?.caption ?? reaction?.emoji ?? place ?? '',
    media_id: file?.id,
    media_type: file?.mime_type,
    file_name: file?.filename,
    sent_at: timestamp ? new Date(timestamp * 1000).toISOString() : undefined,
  };
}

/** The rows for `receive_messages` and `receive_notice_reports`. */
export async function updatesIn(post: unknown): Promise<{ messages: Row[]; reports: Row[] }> {
  const entries = postSchema.safeParse(post).data?.entry ?? [];
  const values = entries.flatMap(({ changes }) => changes.map(({ value }) => value));
  return {
    messages: await Promise.all(
      values.flatMap(({ messages, contacts }) => messages.map((one) => rowOf(one, contacts))),
    ),
    reports: values
      .flatMap(({ statuses }) => statuses)
      .map(({ status, biz_opaque_callback_data, errors: [error] }) => ({
        reference: biz_opaque_callback_data,
        status,
        error: error ? storable(inWords(error), 500) : 'WhatsApp could not deliver it.',
      })),
  };
}
