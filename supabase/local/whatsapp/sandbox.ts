// Stands in for WhatsApp: a customer's phone, the signed posts that it causes, and the API that the shop calls.
import { Hono } from 'hono';
import { csrf } from 'hono/csrf';
import type { Environment } from '../../functions/_shared/environment.ts';
import type { Sql } from '../backend/database.ts';
import { openChats, type Chats } from './chats.ts';
import { graphApi } from './graph-api.ts';
import { chatPage, chatPath, phonesPage, type Owner } from './pages.ts';
import { newMessageId, tellShop, unixTime } from './webhook.ts';

export const GRAPH_PATH = '/graph/v25.0';

interface Writing {
  text: string;
  file?: File;
  posts: number;
}

async function write(env: Environment, chats: Chats, owner: Owner, writing: Writing) {
  const { text, file, posts } = writing;
  const id = newMessageId();
  const type = file ? (/^(image|audio|video)\//.exec(file.type)?.[1] ?? 'document') : 'text';
  const content = file
    ? { id, mime_type: file.type, filename: file.name, caption: text || undefined }
    : { body: text };
  const shown = file ? `[${file.name}] ${text}` : text;
  await chats.add(
    { id, phone: owner.phone, is_from_shop: false, text: shown, problem: null },
    file && { type: file.type, base64: Buffer.from(await file.arrayBuffer()).toString('base64') },
  );

  const from = owner.phone.slice(1);
  const updates = {
    contacts: [{ wa_id: from, profile: { name: owner.name } }],
    messages: [{ id, from, timestamp: unixTime(), type, [type]: content }],
  };
  for (let post = 0; post < posts; post += 1) {
    const status = await tellShop(env, updates);
    if (status !== 200) await chats.noteProblem(id, `The webhook answered ${status}.`);
  }
}

export async function whatsappSandbox(env: Environment, sql: Sql): Promise<Hono> {
  const chats = await openChats(sql);
  const owners = (): Promise<Owner[]> =>
    sql.query<Owner>(`
      select personal_phone as phone, concat(first_name, ', ', business_name) as name
      from public.profiles join public.customers c on c.id = customer_id
      where personal_phone is not null and status = 'approved' order by business_name limit 30`);

  async function ownerOf(typed = ''): Promise<Owner | undefined> {
    const phone = `+${typed.replace(/\D/g, '').replace(/^0/, '60')}`;
    if (!/^\+\d{7,15}$/.test(phone)) return undefined;
    return (await owners()).find((one) => one.phone === phone) ?? { phone, name: 'Sandbox phone' };
  }

  const BAD_NUMBER = 'Give the whole number, such as +60129990000.';
  return new Hono()
    .route(GRAPH_PATH, graphApi(env, chats))
    .get('/chat.json', async (c) => c.json(await chats.of(c.req.query('phone') ?? '')))
    .get('/', async (c) => {
      const typed = c.req.query('phone');
      const owner = await ownerOf(typed);
      if (!owner) return c.html(phonesPage(await owners(), typed && BAD_NUMBER));
      const sending = await sql.query(
        'select from public.shop_settings where sends_whatsapp_notices',
      );
      return c.html(chatPage(owner, await chats.of(owner.phone), sending.length > 0));
    })
    .post('/', csrf(), async (c) => {
      const owner = await ownerOf(c.req.query('phone'));
      if (!owner) return c.html(phonesPage(await owners(), BAD_NUMBER), 400);
      const form = await c.req.parseBody();
      const text = typeof form.text === 'string' ? form.text.replace(/[\r\0]/g, '').trim() : '';
      const file = typeof form.file === 'object' && form.file.size > 0 ? form.file : undefined;
      if (text || file) await write(env, chats, owner, { text, file, posts: form.twice ? 2 : 1 });
      return c.redirect(chatPath(owner.phone), 303);
    });
}
