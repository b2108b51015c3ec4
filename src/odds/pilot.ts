import { Key } from '../engine/key.ts';
import { InputError } from '../engine/problems.ts';
import { isLoose, type Node } from './leg.ts';
import type { Prospect } from './prospect.ts';
import { Sampler } from './sampler.ts';
import { Watch } from './watch.ts';

const EVENTS_A_SECOND = 1.5e6;
/** Rules look through all of a state, so one with a longer key than this counts as more than one event. */
const WORDS_AN_EVENT = 100;
/** A step along the chain costs about this much of running a rule. */
const STEP = 1 / 8;
const PILOT_TRIALS = 10;
const FEWEST_TRIALS = 1000;
const TRIAL_COUNTS = [100_000, 50_000, 20_000, 10_000, 5000, 2000];

/** How many trials fit in about so many seconds. A few show what one costs. */
export function affordableTrials(
  prospects: readonly Prospect[],
  asks: (name: string) => boolean,
  seconds: number,
): number {
  const affordable = seconds * EVENTS_A_SECOND;
  // The fewest trials are worth some overrun, since the alternative is no answer.
  const most = (4 * affordable) / FEWEST_TRIALS;
  const key = new Key(new Int32Array(WORDS_AN_EVENT));
  let effort = 0;
  for (const prospect of prospects) {
    let size = 0;
    const onMove = (node: Node<number>, events: number): void => {
      const { state } = node;
      key.start(state.now);
      prospect.system.merging.key(state, key);
      // A state may grow or shrink in a move, so its events count at the larger of its two sizes.
      const before = size;
      size = isLoose(node) ? Math.max(1, key.length / WORDS_AN_EVENT) : STEP;
      effort += ((events + 1) * Math.max(before, size)) / PILOT_TRIALS;
      if (effort > most)
        throw new InputError(
          'This question is too large even to sample in a few seconds. Shorten the script, or ask for a set number of trials.',
        );
    };
    const plan = { seed: 0, trials: 0, overTime: false, onMove };
    new Sampler(prospect, new Watch(prospect, asks), plan).run(PILOT_TRIALS);
  }
  return TRIAL_COUNTS.find((trials) => trials * effort <= affordable) ?? FEWEST_TRIALS;
}
