import { dataOf } from '../_shared/database.ts';
import { required, siteUrl, type Environment } from '../_shared/environment.ts';
import type { Handler } from '../_shared/http.ts';
import { jobEndpoint } from '../_shared/job.ts';
import { render } from './letter.ts';
import { letterFor, type Common } from './letters.ts';
import { isPermanent, mailServer } from './smtp.ts';

interface QueuedMail {
  kind: string;
  recipient: string;
  details: unknown;
}

async function send(env: Environment, { kind, recipient, details }: QueuedMail): Promise<void> {
  const common = details as Common;
  const letter = letterFor(kind, common);
  await mailServer(env).sendMail({
    from: required(env, 'MAIL_FROM'),
    // As an object, so that the address is never read as a list.
    to: { name: '', address: recipient },
    ...render(letter, common.shop_name, siteUrl(env, letter.action.path)),
  });
}

/** Sends the mail that is due, leasing one at a time. */
export function notifyHandler(env: Environment): Handler {
  return jobEndpoint(env, async ({ database, hasTime }) => {
    const tally = { sent: 0, failed: 0 };
    while (hasTime()) {
      const [mail] = dataOf(await database.rpc('claim_mail'));
      if (!mail) break;
      const failure = await send(env, mail).catch((error: unknown) => ({
        error: String(error),
        is_permanent: isPermanent(error),
      }));
      dataOf(await database.rpc('finish_mail', { id: mail.id, ...failure }));
      tally[failure ? 'failed' : 'sent'] += 1;
    }
    return tally;
  });
}
