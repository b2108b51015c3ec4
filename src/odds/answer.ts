import { type Fraction, makeFraction, toNumber } from '../dice/fraction.ts';
import type { Tally } from './tally.ts';

export interface CharacterOdds<Chance = number> {
  readonly name: string;
  /** The distribution of each gauge at the end of the script. */
  readonly gauges: Readonly<Record<string, Readonly<Record<string, Chance>>>>;
  /** The chance that each status held at the start, or after any event or step. */
  readonly ever: Readonly<Record<string, Chance>>;
  /** With `wait: until done`, the chance that a poison was still at work when the clock gave up. Left out if 0. */
  readonly unfinished?: number;
  /** On request: for each status, the chance that it has held by each time at which that chance rises. */
  readonly overTime?: Readonly<Record<string, readonly (readonly [seconds: number, chance: number])[]>>;
}

/** How an answer was reached. */
export type Method =
  | {
      /** `bounded`: paths of negligible chance were dropped. */
      readonly method: 'exact' | 'bounded';
      /** The most chance dropped for any character. Nothing is scaled up to hide it. */
      readonly unresolved: number;
    }
  | {
      readonly method: 'sampled';
      readonly unresolved: number;
      readonly trials: number;
      readonly seed: number;
      /** Each chance is this close to the truth at least 19 times in 20. */
      readonly margin: number;
    };

export type Odds<Chance = number> = Method & { readonly characters: readonly CharacterOdds<Chance>[] };

/** Turns a tally's weights into the chances of an answer. */
export interface Scale<W, Chance> {
  chance(weight: W, certain: boolean): Chance;
  /** A weight, or a float standing for one, as a float chance. */
  share(weight: W | number): number;
}

/** The float just below 1. */
export const ALL_BUT_CERTAIN = 1 - 2 ** -53;

/** Rounding must neither hide a certainty nor make one. */
export function floatScale(whole: number): Scale<number, number> {
  return {
    chance: (weight, certain) => (certain ? 1 : Math.min(weight / whole, ALL_BUT_CERTAIN)),
    share: (weight) => weight / whole,
  };
}

export const FRACTION_SCALE: Scale<Fraction, string> = {
  chance: (weight) => makeFraction(weight),
  share: (weight) => (typeof weight === 'number' ? weight : toNumber(weight)),
};

/** Joins the facets of one character's question. */
export function characterOdds<W, Chance>(
  name: string,
  gaugeOrder: readonly string[],
  tallies: readonly Tally<W>[],
  scale: Scale<W, Chance>,
): CharacterOdds<Chance> {
  const gauges: Record<string, Record<string, Chance>> = {};
  for (const gauge of gaugeOrder) {
    for (const tally of tallies) {
      const values = tally.gauges.get(gauge);
      if (values) gauges[gauge] = distributionOf(values, tally.unresolved === 0, scale);
    }
  }
  const ever: [string, Chance][] = [];
  for (const tally of tallies) {
    tally.watch.statuses.forEach((status, place) => {
      const found = tally.ever(place);
      if (found) ever.push([status, scale.chance(found.weight, found.certain)]);
    });
  }
  const unfinished = scale.share(Math.max(...tallies.map((tally) => tally.unfinished)));
  return {
    name,
    gauges,
    ever: Object.fromEntries(ever.sort((a, b) => (a[0] < b[0] ? -1 : 1))),
    ...(unfinished > 0 && { unfinished: Math.min(1, unfinished) }),
    ...(tallies[0]?.firsts && {
      overTime: Object.fromEntries(tallies.flatMap((tally) => curvesOf(tally, scale))),
    }),
  };
}

function distributionOf<W, Chance>(
  weights: ReadonlyMap<number, W>,
  isComplete: boolean,
  scale: Scale<W, Chance>,
): Record<string, Chance> {
  const chances: Record<string, Chance> = {};
  const certain = isComplete && weights.size === 1;
  const values = [...weights.keys()];
  // An object puts its other keys in order itself.
  if (values.some((value) => value < 0)) values.sort((a, b) => a - b);
  for (const value of values) chances[value] = scale.chance(weights.get(value) as W, certain);
  return chances;
}

function curvesOf<W>(tally: Tally<W>, scale: Scale<W, unknown>): [string, [number, number][]][] {
  return tally.watch.statuses.flatMap((status, place): [string, [number, number][]][] => {
    let total = 0;
    const curve = [...(tally.firsts?.[place] ?? [])]
      .sort(([a], [b]) => a - b)
      .map(([time, weight]): [number, number] => [
        time,
        Math.min(ALL_BUT_CERTAIN, (total += scale.share(weight))),
      ]);
    const last = curve.at(-1);
    if (!last) return [];
    if (tally.ever(place)?.certain) last[1] = 1;
    return [[status, curve]];
  });
}
