import { createTransport, type Transporter } from 'nodemailer';
import { required, type Environment } from '../_shared/environment.ts';

// Far shorter than the outbox's lease, so that a slow server cannot get one mail from two workers.
const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 };

/** A login is pasted into SMTP_URL as it is, so what a URL would misread is escaped here. */
function withEscapedLogin(url: string): string {
  return url.replace(/(?<=^smtps?:\/\/).*(?=@)/is, (login) =>
    login.replace(/[^\w:%]+|%(?![\da-f]{2})/gi, encodeURIComponent),
  );
}

export function mailServer(env: Environment): Transporter {
  const url = withEscapedLogin(required(env, 'SMTP_URL'));
  // The parser's own complaint would quote the password, and staff read these errors.
  if (!URL.canParse(url)) {
    throw new Error('SMTP_URL must look like smtps://user:password@host:465, in quotes.');
  }
  return createTransport({ url, ...TIMEOUTS });
}

/** The server has refused this recipient or message for good. A wrong login may yet be put right. */
export function isPermanent(error: unknown): boolean {
  const { responseCode = 0, command = '' } = error as { responseCode?: number; command?: string };
  return responseCode >= 500 && responseCode !== 530 && ['RCPT TO', 'DATA'].includes(command);
}
