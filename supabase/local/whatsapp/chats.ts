import type { Sql } from '../backend/database.ts';

export interface ChatMessage {
  id: string;
  phone: string;
  is_from_shop: boolean;
  text: string;
  /** What WhatsApp or the webhook made of it, when that was not success. */
  problem: string | null;
}

export interface Attachment {
  type: string;
  base64: string;
}

export interface Chats {
  add(message: ChatMessage, attachment?: Attachment): Promise<void>;
  noteProblem(id: string, problem: string): Promise<void>;
  /** The latest, oldest first. */
  of(phone: string): Promise<ChatMessage[]>;
  attachment(id: string): Promise<Attachment | undefined>;
  /** Whether the phone has written within 24 hours. */
  isWindowOpen(phone: string): Promise<boolean>;
}

/** The sandbox's own records, kept apart from the shop's tables so that they survive a restart. */
export async function openChats(sql: Sql): Promise<Chats> {
  await sql.script(`
    create table if not exists bekal_local.whatsapp (
      position serial primary key, id text unique, phone text, is_from_shop boolean, text text, problem text,
      attachment jsonb, sent_at timestamptz default now())`);
  return {
    async add(message, attachment) {
      await sql.query(
        `insert into bekal_local.whatsapp (id, phone, is_from_shop, text, problem, attachment)
         select id, phone, is_from_shop, text, problem, attachment
         from jsonb_populate_record(null::bekal_local.whatsapp, $1::jsonb)`,
        [JSON.stringify({ ...message, attachment })],
      );
    },
    async noteProblem(id, problem) {
      await sql.query('update bekal_local.whatsapp set problem = $2 where id = $1', [id, problem]);
    },
    async of(phone) {
      const latest = await sql.query<ChatMessage>(
        `select id, phone, is_from_shop, text, problem from bekal_local.whatsapp
         where phone = $1 order by position desc limit 50`,
        [phone],
      );
      return latest.toReversed();
    },
    async attachment(id) {
      const [row] = await sql.query<{ attachment: Attachment | null }>(
        'select attachment from bekal_local.whatsapp where id = $1',
        [id],
      );
      return row?.attachment ?? undefined;
    },
    async isWindowOpen(phone) {
      const rows = await sql.query(
        "select from bekal_local.whatsapp where phone = $1 and not is_from_shop and sent_at > now() - interval '1 day'",
        [phone],
      );
      return rows.length > 0;
    },
  };
}
