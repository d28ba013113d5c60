// Patterns for the `imatch` filter on a view's search_text, which holds its words with and without accents.

/** The letters that Unicode does not take apart. */
const PLAIN_LETTERS: Record<string, string> = {
  ...{ ø: 'o', Ø: 'O', đ: 'd', Đ: 'D', ł: 'l', Ł: 'L', ı: 'i', ß: 'ss' },
  ...{ æ: 'ae', Æ: 'ae', œ: 'oe', Œ: 'oe', '‘': "'", '’': "'", '“': '"', '”': '"' },
};

/** As the database's `private.unaccented`. */
export function unaccented(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/./g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

function wordPattern(typed: string): string {
  const word = unaccented(typed);
  const literal = word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  // Amounts are shown with commas, and numbers with or without their sign.
  if (/^-?RM\d[\d.]{3,20}$/i.test(word)) return literal.replace(/(?<=\d)(?=\d)/g, ',?');
  if (/^#\w/.test(word)) return literal.slice(1);
  const letters = word.match(/[a-z\d]/gi) ?? [];
  if (!/^[a-z][a-z\d'-]{3,40}$/i.test(word)) return literal;
  // From the start of a word, spacing does not count: "fishball" finds Fish Balls, and "cut-off" Cut off.
  return `(${literal}|\\m${letters.join('\\W?')})`;
}

/** Finds all the words in any order. The local backend keeps only the last `imatch` on a column. */
export function everyWordPattern(words: string[]): string {
  return `^${words.map((word) => `(?=.*${wordPattern(word)})`).join('')}`;
}

/** For what was typed into a search box. None of it is a wildcard. */
export function searchPattern(search: string): string {
  return everyWordPattern(search.match(/\S+/g) ?? []);
}
