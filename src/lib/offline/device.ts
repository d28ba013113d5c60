// What a device holds for working with no signal, each under its user's id.
import { clear, createStore, del, get, set, values } from 'idb-keyval';

/** Copies and drafts, which go when the user logs out. */
const copies = createStore('bekal-copies', 'copies');

/** Writes that are not sent yet, which stay until they are. */
export const unsent = createStore('bekal-unsent', 'unsent');

export const readCopy = <Value>(userId: string, name: string): Promise<Value | undefined> =>
  get<Value>([userId, name], copies);

export const keepCopy = (userId: string, name: string, value: unknown): Promise<void> =>
  set([userId, name], value, copies);

export const dropCopy = (userId: string, name: string): Promise<void> =>
  del([userId, name], copies);

export const clearCopies = (): Promise<void> => clear(copies);

export async function unsentOf<Letter extends { userId: string }>(
  userId: string,
): Promise<Letter[]> {
  return (await values<Letter>(unsent)).filter((letter) => letter.userId === userId);
}
