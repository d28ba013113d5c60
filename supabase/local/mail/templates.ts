import { join } from 'node:path';
import { PROJECT_ROOT } from '../project.ts';

const file = (name: string): string => join(PROJECT_ROOT, 'supabase', 'templates', name);

/** The sign-up and recovery mail that supabase/config.toml gives a hosted project. */
export const MAIL_TEMPLATES = {
  confirmation: { subject: 'Confirm your email address', content_path: file('confirmation.html') },
  recovery: { subject: 'Reset your password', content_path: file('recovery.html') },
};
