import { once } from 'node:events';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html: string;
  received_at: string;
}

export interface Mailbox {
  smtpPort: number;
  /** The latest thousand, oldest first. */
  messages(): Mail[];
  close(): Promise<void>;
}

function readKept(file: string): Mail[] {
  if (!existsSync(file)) return [];
  // A line cut short by a kill is skipped.
  const lines = readFileSync(file, 'utf8').split('\n');
  return lines.filter((line) => line.endsWith('Z"}')).map((line) => JSON.parse(line) as Mail);
}

/** A loopback SMTP server that keeps what it is given and passes nothing on. */
export async function openMailbox(file: string): Promise<Mailbox> {
  const kept = readKept(file);

  async function keep(raw: Buffer, recipients: string[]): Promise<void> {
    const { subject = '', text = '', html = '' } = await PostalMime.parse(raw);
    const received_at = new Date().toISOString();
    const mail: Mail = { to: recipients.join(', '), subject, text, html, received_at };
    appendFileSync(file, `\n${JSON.stringify(mail)}`);
    kept.push(mail);
  }

  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 200,
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      buffer(stream)
        .then((raw) => keep(raw, recipients))
        .then(() => done(), done);
    },
  });
  // A sender that hangs up is its own problem.
  smtp.on('error', () => undefined);
  const server = smtp.listen(0, '127.0.0.1');
  await once(server, 'listening');

  return {
    smtpPort: (server.address() as AddressInfo).port,
    messages: () => kept.slice(-1000),
    close: () => new Promise((resolve) => smtp.close(() => resolve())),
  };
}
