import { inWords } from '@/lib/words';

const STORAGES = ['frozen', 'chilled', 'dry', null];

export interface StorageGroup<Item> {
  /** None when nothing has a storage. */
  heading: string | undefined;
  items: Item[];
}

/** Coldest first, keeping the order within each. */
export function byStorage<Item extends { storage: string | null }>(
  items: Item[],
): StorageGroup<Item>[] {
  const isSorted = items.some(({ storage }) => storage);
  return STORAGES.map((storage) => ({
    heading: isSorted ? inWords(storage ?? 'other') : undefined,
    items: items.filter((item) => item.storage === storage),
  })).filter((group) => group.items.length > 0);
}
