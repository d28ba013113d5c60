// Reading a message, through the function as the app calls it.
import assert from 'node:assert/strict';
import type { ReadOrder } from '../../supabase/functions/_shared/reading/types.ts';
import type { Call, Turn } from './calls.ts';
import { dataOf } from './callers.ts';

const read = ({ buyer, timed }: Turn, text: string) =>
  timed(() => buyer.api.functions.invoke<ReadOrder>('read-order', { body: { text } }));

/** Other products each round, from among those that every size of shop has. */
async function productsFor({
  buyer,
  round,
}: Turn): Promise<{ code: string; description: string }[]> {
  const from = `B${String(1 + ((round * 20) % 4000)).padStart(6, '0')}`;
  return dataOf(
    await buyer.api
      .from('products')
      .select('code, description')
      .gte('code', from)
      .order('code')
      .limit(20),
  );
}

export const READING_CALLS: Call[] = [
  {
    name: 'Read a message of 20 lines',
    floors: 6,
    async make(turn) {
      const products = await productsFor(turn);
      const lines = products.map(
        ({ description }, at) => `${at + 1}. ${description} x ${2 + at} pkt`,
      );
      const { data } = await read(turn, ['Salam boss, esok nak', ...lines, 'tq'].join('\n'));
      assert.deepEqual(
        data?.lines.map(({ match, quantity }) => [match?.code, quantity]),
        products.map(({ code }, at) => [code, 2 + at]),
      );
    },
  },
  {
    name: 'Read 20 lines that each fit many products',
    async make(turn) {
      const lines = (await productsFor(turn)).map(
        ({ description }) => `${description.split(' ', 2).join(' ')} 2 pkt`,
      );
      const { data } = await read(turn, lines.join('\n'));
      assert.equal(data?.lines.filter(({ options }) => options.length > 3).length, 20);
    },
  },
  {
    name: 'Read and refuse a text past the limit',
    floors: 2,
    async make(turn) {
      const { response } = await read(turn, 'roti canai 2 ctn\n'.repeat(6000));
      assert.equal(response?.status, 400);
    },
  },
];
