// What has been typed but not saved. It lives only as long as the tab, since it can hold bank and
// identity-card numbers.

export type Draft = Record<string, string>;

const PREFIX = 'draft ';

export function readDraft(key: string | undefined): Draft | undefined {
  const stored = key && sessionStorage.getItem(PREFIX + key);
  return stored ? (JSON.parse(stored) as Draft) : undefined;
}

export function keepDraft(key: string, draft: Draft): void {
  sessionStorage.setItem(PREFIX + key, JSON.stringify(draft));
}

/** Drops every draft whose key starts like this. */
export function dropDrafts(keyStart: string): void {
  for (const key of Object.keys(sessionStorage)) {
    if (key.startsWith(PREFIX + keyStart)) sessionStorage.removeItem(key);
  }
}
