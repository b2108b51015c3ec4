import type { Method } from './answer.ts';
import { Budget, TooLarge } from './budget.ts';
import { calculate } from './calculate.ts';
import { affordableTrials } from './pilot.ts';
import type { Prospect } from './prospect.ts';
import { Sampler } from './sampler.ts';
import type { Tally } from './tally.ts';
import { facetsOf, Watch } from './watch.ts';
import { FLOATS } from './weights.ts';

export interface Question {
  readonly prospects: readonly Prospect[];
  /** Which gauges and statuses to follow. The fewer, the faster. */
  readonly asks: (name: string) => boolean;
  /** Follow them all together, so that the chance of any of several statuses can be read. */
  readonly jointly: boolean;
  readonly overTime: boolean;
}

/** For each prospect, a tally of each facet, in weights of which `whole` is certainty. */
export interface Estimate {
  readonly how: Method;
  readonly tallies: readonly (readonly Tally<number>[])[];
  readonly whole: number;
}

const TOLERANCE = 1e-12;

/** Calculates a question if that takes no more than about so many seconds, and otherwise samples it for about as long. */
export function estimate(question: Question, seconds: number): Estimate {
  const { prospects, asks } = question;
  return (
    calculated(question, seconds) ??
    sample(question, { trials: affordableTrials(prospects, asks, seconds), seed: 0 })
  );
}

/** The error stays in here: its stack would keep the whole of an abandoned chain in memory. */
function calculated({ prospects, asks, jointly, overTime }: Question, seconds: number): Estimate | undefined {
  const calculation = { weights: FLOATS, budget: new Budget(seconds), tolerance: TOLERANCE, overTime };
  try {
    const tallies = prospects.map((prospect) =>
      (jointly ? [new Watch(prospect, asks)] : facetsOf(prospect, asks)).map((watch) =>
        calculate(prospect, watch, calculation),
      ),
    );
    const unresolved = tallies.flat().reduce((most, tally) => Math.max(most, tally.unresolved), 0);
    return { how: { method: unresolved > 0 ? 'bounded' : 'exact', unresolved }, tallies, whole: 1 };
  } catch (error) {
    if (error instanceof TooLarge) return undefined;
    throw error;
  }
}

export interface Sampling {
  readonly trials: number;
  readonly seed: number;
  /** Called now and then with the share of the work that is done. */
  readonly onProgress?: ((done: number) => void) | undefined;
}

const BATCH = 2000;

export function sample(
  { prospects, asks, overTime }: Question,
  { trials, seed, onProgress }: Sampling,
): Estimate {
  const tallies = prospects.map((prospect, index) => {
    const sampler = new Sampler(prospect, new Watch(prospect, asks), { seed, trials, overTime });
    for (let done = 0; done < trials;) {
      const batch = Math.min(BATCH, trials - done);
      sampler.run(batch);
      done += batch;
      onProgress?.((index + done / trials) / prospects.length);
    }
    return [sampler.finish()];
  });
  // 1.96 standard errors at a chance of one half, where the error is largest.
  const margin = 0.98 / Math.sqrt(trials);
  return { how: { method: 'sampled', unresolved: 0, trials, seed, margin }, tallies, whole: trials };
}
