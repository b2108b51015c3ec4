import { nearestResult } from '../dice/dice.ts';
import { add, type Fraction, FractionSum, multiply, toNumber } from '../dice/fraction.ts';
import { type Outcome, outcomesOf } from '../dice/outcomes.ts';
import type { Draw } from '../engine/system.ts';

/** A total that grows in place, since most of a calculation is adding products to totals. */
export interface Sum<W> {
  readonly isEmpty: boolean;
  addProduct(a: W, b: W): void;
  /** Gives the total, and starts again. */
  take(): W;
}

/** The arithmetic of chances, so that one calculator serves both floats and fractions. */
export interface Weights<W> {
  readonly one: W;
  times(a: W, b: W): W;
  plus(a: W, b: W): W;
  sum(): Sum<W>;
  toNumber(weight: W): number;
  /** Roughly how much larger this weight is than a float. */
  bytes(weight: W): number;
  outcomes(draw: Draw): readonly Outcome<W>[];
}

const AGAIN = { none: 0, highest: 1, misses: 2 };

/** Keeps each distribution once it is worked out. It depends on the dice alone, never on a question. */
function remembering<W>(convert: (chance: Fraction) => W): (draw: Draw) => readonly Outcome<W>[] {
  const known = new Map<number, Map<number, readonly Outcome<W>[]>>();
  return ({ dice, least, most }) => {
    const kind = ((dice.count * 128 + dice.sides) * 128 + dice.hitsFrom) * 4 + AGAIN[dice.again];
    const [first, last] = [nearestResult(dice, least), nearestResult(dice, most)];
    let ranges = known.get(kind);
    if (!ranges) known.set(kind, (ranges = new Map<number, readonly Outcome<W>[]>()));
    let outcomes = ranges.get(last * 4096 + first);
    if (!outcomes) {
      outcomes = outcomesOf(dice, first, last).map(({ result, chance }) => ({
        result,
        chance: convert(chance),
      }));
      ranges.set(last * 4096 + first, outcomes);
    }
    return outcomes;
  };
}

class FloatSum implements Sum<number> {
  isEmpty = true;
  #total = 0;
  addProduct(a: number, b: number): void {
    this.isEmpty = false;
    this.#total += a * b;
  }
  take(): number {
    const total = this.#total;
    this.isEmpty = true;
    this.#total = 0;
    return total;
  }
}

// Classes, since V8 can inline a method of either, but not one of two closures.
class Floats implements Weights<number> {
  readonly one = 1;
  readonly outcomes = remembering(toNumber);
  times(a: number, b: number): number {
    return a * b;
  }
  plus(a: number, b: number): number {
    return a + b;
  }
  sum(): Sum<number> {
    return new FloatSum();
  }
  toNumber(weight: number): number {
    return weight;
  }
  bytes(): number {
    return 0;
  }
}

class Fractions implements Weights<Fraction> {
  readonly one = { top: 1n, bottom: 1n };
  readonly outcomes = remembering((chance) => chance);
  times(a: Fraction, b: Fraction): Fraction {
    return multiply(a, b);
  }
  plus(a: Fraction, b: Fraction): Fraction {
    return add(a, b);
  }
  sum(): Sum<Fraction> {
    return new FractionSum();
  }
  toNumber(weight: Fraction): number {
    return toNumber(weight);
  }
  bytes({ bottom }: Fraction): number {
    return 34 + bottom.toString(16).length;
  }
}

export const FLOATS: Weights<number> = new Floats();
export const FRACTIONS: Weights<Fraction> = new Fractions();
