import { keepDraft, readDraft } from './drafts';
import { paths } from './paths';

const KEY = 'last market';

export function keepMarketPath(path: string): void {
  keepDraft(KEY, { path });
}

/** The list of products that this tab showed last, with its search, filters and page. */
export function lastMarketPath(): string {
  return readDraft(KEY)?.path ?? paths.market;
}
