import { readFile } from 'node:fs/promises';
import type { Sql } from '../backend/database.ts';
import { openChats } from '../whatsapp/chats.ts';
import { newMessageId } from '../whatsapp/webhook.ts';
import type { DemoIds } from './customers.ts';

interface DemoMessage {
  from: 'chain' | 'grill' | 'stranger';
  minutesAgo: number;
  text: string;
  picture?: string;
}

const STRANGER = { phone: '+60129990000', name: 'Kak Yati' };

const MESSAGES: DemoMessage[] = [
  { from: 'grill', minutesAgo: 410, text: 'Morning boss, 3kg beef striploin and 2 lamb leg' },
  { from: 'grill', minutesAgo: 408, text: 'tambah 4 ekor siakap, thanks' },
  {
    from: 'chain',
    minutesAgo: 300,
    text: 'Salam, nak order\n10 whole chicken\n2 kg sotong\nbasmati rice 3 pkt',
  },
  { from: 'stranger', minutesAgo: 180, text: '5 kg ikan kembung' },
  { from: 'grill', minutesAgo: 45, text: 'Do you have this size?', picture: 'WT-09.webp' },
];

/** Last night's messages: a clean order, one to mend, an unknown number and a photo. */
export async function seedMessages(sql: Sql, ids: DemoIds): Promise<void> {
  const chats = await openChats(sql);
  for (const { from, minutesAgo, text, picture } of MESSAGES) {
    const [known] = await sql.query<typeof STRANGER>(
      'select personal_phone as phone, first_name as name from public.profiles where id = $1',
      [from === 'stranger' ? null : ids[from]],
    );
    const { phone, name } = known ?? STRANGER;
    const id = newMessageId();
    const file = picture && (await readFile(new URL(`pictures/${picture}`, import.meta.url)));
    const attachment = file ? { type: 'image/webp', base64: file.toString('base64') } : undefined;
    await chats.add({ id, phone, is_from_shop: false, text, problem: null }, attachment);
    const message = {
      whatsapp_id: id,
      sender: phone,
      sender_name: name,
      kind: attachment ? 'image' : 'text',
      text,
      media_id: attachment && id,
      media_type: attachment?.type,
      sent_at: new Date(Date.now() - minutesAgo * 60_000),
    };
    await sql.query('select public.receive_messages($1::jsonb)', [JSON.stringify([message])]);
  }
}
