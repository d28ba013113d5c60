/** For the `imatch` filter: finds this text anywhere, taking none of it as a wildcard. */
export function literalPattern(text: string): string {
  return text.trim().replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** Finds all the words in any order. The local backend keeps only the last `imatch` on a column. */
export function everyWordPattern(words: string[]): string {
  return `^${words.map((word) => `(?=.*${literalPattern(word)})`).join('')}`;
}
