import { FileError } from '../schema/errors.ts';
import { quoted } from '../schema/text.ts';
import type { Problem } from '../schema/types.ts';

function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    // Streaming avoids a short cut in Node 20 that reads Windows-1252 as Latin-1.
    const decoder = new TextDecoder(encoding, { fatal: true });
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

/** Known by its byte-order mark, or by the zero that goes with every Latin letter. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 400);
  const isZeroAt = (parity: number): boolean =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length > start.length / 4;
  if (isZeroAt(1)) return 'utf-16le';
  return isZeroAt(0) ? 'utf-16be' : undefined;
}

/** Chinese comes in runs of high bytes, while an accent stands alone among Latin letters. */
function looksChinese(bytes: Uint8Array): boolean {
  let high = 0;
  let paired = 0;
  bytes.forEach((byte, index) => {
    if (byte < 0x80) return;
    high++;
    if ((bytes[index - 1] ?? 0) >= 0x80 || (bytes[index + 1] ?? 0) >= 0x80) paired++;
  });
  return paired > high * 0.7;
}

const withUnixLines = (text: string): string => text.replace(/\r{1,2}\n|\r/g, '\n');

/** An old code page does not name itself, so the guess is shown for a person to check. */
function decodeLegacy(bytes: Uint8Array): { text: string; problems: Problem[] } {
  const chinese = looksChinese(bytes) ? decodeAs('gb18030', bytes) : undefined;
  const text = withUnixLines(chinese ?? decodeAs('windows-1252', bytes) ?? '');
  const at = text.search(/[\u0080-\u009f\u00a1-\uffff]/);
  if (at < 0) return { text, problems: [] };
  const sample = text.slice(at, at + 20).split(/[\n,;\t]/)[0] ?? '';
  const name = chinese ? 'Simplified Chinese (GBK)' : 'Western European (Windows-1252)';
  const message = `The file's encoding is not UTF-8, so it was read as ${name}. If ${quoted(sample)} looks wrong, save it as CSV UTF-8.`;
  return {
    text,
    problems: [{ line: text.slice(0, at).split('\n').length, message, isWarning: true }],
  };
}

/** The text of a file, with every kind of line end as `\n`. */
export function decodeText(bytes: Uint8Array): { text: string; problems: Problem[] } {
  const utf16 = utf16Order(bytes);
  const text = decodeAs(utf16 ?? 'utf-8', bytes);
  if (text !== undefined && !(utf16 && text.slice(0, 4).includes('\0'))) {
    return { text: withUnixLines(text), problems: [] };
  }
  if (utf16 || bytes.subarray(0, 400).includes(0)) {
    throw new FileError(
      'The file is not text in an encoding that can be read. Save it as CSV UTF-8 or XLSX.',
    );
  }
  const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return decodeLegacy(bytes.subarray(hasUtf8Mark ? 3 : 0));
}
