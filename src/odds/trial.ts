import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Tally } from './tally.ts';

/** The trial under way: its clock, what it has been through, and its dice. */
export class Trial {
  /** The time of the last event or step. */
  since = 0;
  /** The statuses that have held so far. */
  held = 0;
  /** Events so far in the present wait. */
  events = 0;
  readonly #tally: Tally<number>;
  readonly #generator: RandomGenerator;

  constructor(tally: Tally<number>, generator: RandomGenerator) {
    this.#tally = tally;
    this.#generator = generator;
  }

  hold(held: number, time: number): void {
    if ((held & ~this.held) === 0) return;
    this.#tally.addFirst(held & ~this.held, time, 1);
    this.held |= held;
  }

  /** From 0 up to, but not including, 1. */
  random(): number {
    return (this.#generator.next() >>> 0) / 2 ** 32;
  }

  pick<T extends { readonly chance: number }>(choices: readonly T[]): T {
    const last = choices.length - 1;
    let left = last === 0 ? 0 : this.random();
    let index = 0;
    while (index < last && (left -= (choices[index] as T).chance) >= 0) index++;
    return choices[index] as T;
  }
}
