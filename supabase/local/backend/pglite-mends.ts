// Two ways in which bad requests could otherwise put PGlite out of service until its next start.
import type { PGlite } from '@electric-sql/pglite';

/**
 * PGlite leaves an error by a jump that does not unwind its stack. A few thousand refusals would use
 * the stack up, and from then on every query would fail.
 */
export function unwindStackAfterErrors(pglite: PGlite): void {
  const { ___stack_pointer: pointer } = pglite.Module as unknown as {
    ___stack_pointer: { value: number };
  };
  const execute = pglite.execProtocolRawSync.bind(pglite);
  pglite.execProtocolRawSync = (message) => {
    const top = pointer.value;
    try {
      return execute(message);
    } finally {
      pointer.value = top;
    }
  };
}

/**
 * A value of the wrong type makes PGlite throw, or for an array write a broken message that its
 * session never recovers from. Sent as text, it is for PostgreSQL to judge, as when hosted.
 */
export function sendMisfitsAsText({ serializers }: PGlite): void {
  for (const [type, serialize] of Object.entries(serializers)) {
    serializers[type] = (value: unknown) => {
      try {
        const text: unknown = serialize(value);
        if (typeof text === 'string') return text;
      } catch {
        // Falls through to the text.
      }
      return typeof value === 'string' ? value : JSON.stringify(value);
    };
  }
}
