import type { Api, Buyer } from './callers.ts';
import { callFloor, type Call, type Turn } from './calls.ts';
import type { Size } from './seed.ts';

export interface Subject {
  size: Size;
  buyers: Buyer[];
  staff: Api;
}

/** In milliseconds. */
export interface Timing {
  p50: number;
  p95: number;
  floorP50: number;
  floorP95: number;
}

/** By the nearest rank. */
export function percentile(samples: number[], percent: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1]!;
}

/**
 * Times a call in each shop, after a quarter as many rounds again to warm up. The shops, and the call
 * and the floor, take turns, so that whatever else the machine does slows them all alike.
 */
export async function timeCall(call: Call, subjects: Subject[], rounds: number): Promise<Timing[]> {
  const runs = subjects.map((subject) => ({ subject, own: [] as number[], floor: [] as number[] }));
  const into =
    (samples: number[]): Turn['timed'] =>
    async (request) => {
      const startedAt = performance.now();
      const reply = await request();
      samples.push(performance.now() - startedAt);
      return reply;
    };

  for (let round = 0; round < rounds * 1.25; round++) {
    for (const { subject, own, floor } of runs) {
      const turn = { ...subject, buyer: subject.buyers[round % subject.buyers.length]!, round };
      await callFloor({ ...turn, timed: into(floor) });
      await call.make({ ...turn, timed: into(own) });
    }
  }
  return runs.map(({ own, floor }) => ({
    p50: percentile(own.slice(-rounds), 50),
    p95: percentile(own.slice(-rounds), 95),
    floorP50: percentile(floor.slice(-rounds), 50),
    floorP95: percentile(floor.slice(-rounds), 95),
  }));
}
