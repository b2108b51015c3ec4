import type { Agenda, Share } from './agenda.ts';
import type { Sufferer } from './bodies.ts';
import type { Halves } from './halves.ts';
import type { Rest } from './rests.ts';
import type { Tally } from './tally.ts';
import type { Volley } from './volley.ts';
import type { Weights } from './weights.ts';

export interface Member<W> {
  readonly sufferer: Sufferer<W>;
  readonly weight: W;
}

/** Those who wait for one test. */
export interface Cohort<W> {
  readonly rest: Rest<W>;
  readonly members: readonly Member<W>[];
}

/** A cohort, and those paths of its test that lead to one rest. */
interface Stream<W> {
  readonly members: readonly Member<W>[];
  readonly volley: Volley<W, Rest<W>>;
  /** Another that leads to the same rest. */
  readonly earlier: Stream<W> | undefined;
}

/** Carries chance from test to test in halves, and makes whole states only where some other event needs them. */
export class Barrage<W> {
  readonly #halves: Halves<W>;
  readonly #weights: Weights<W>;
  readonly #tally: Tally<W>;
  readonly #agenda: Agenda<W>;
  /** By the id of the rest that they lead to. */
  readonly #streams: (Stream<W> | undefined)[] = [];
  readonly #reached: Sufferer<W>[] = [];
  #count = 0;

  constructor(halves: Halves<W>, weights: Weights<W>, tally: Tally<W>, agenda: Agenda<W>) {
    this.#halves = halves;
    this.#weights = weights;
    this.#tally = tally;
    this.#agenda = agenda;
  }

  /** A share as a cohort of one, if its next event is a test that can be made in halves. */
  cohortOf({ node, held, weight }: Share<W>): Cohort<W> | undefined {
    const pair = this.#halves.of(node);
    return (
      pair && {
        rest: pair.rest,
        members: [{ sufferer: this.#halves.bodies.sufferer(pair.body, held), weight }],
      }
    );
  }

  /** Makes the tests that are due at one time. `spend` is told how many paths each took. */
  run(cohorts: readonly Cohort<W>[], time: number, spend: (paths: number) => void): void {
    const streams = this.#streams;
    const ends: Rest<W>[] = [];
    for (const { rest, members } of cohorts) {
      for (const volley of this.#halves.rests.volleys(rest)) {
        const earlier = streams[volley.to.id];
        if (!earlier) ends.push(volley.to);
        streams[volley.to.id] = { members, volley, earlier };
      }
    }
    for (const rest of ends) {
      for (let stream = streams[rest.id]; stream; stream = stream.earlier) spend(this.#pour(stream, time));
      streams[rest.id] = undefined;
      this.#settle(rest, time);
    }
  }

  #pour({ members, volley }: Stream<W>, time: number): number {
    const { bodies } = this.#halves;
    const overTime = this.#tally.firsts !== undefined;
    let paths = 0;
    for (const { sufferer: from, weight } of members) {
      const { after } = from;
      const throws = volley.against(from.body.guard);
      for (const { blow, chance } of throws) {
        const to = (after[blow.id] ??= bodies.strike(from, blow));
        if (to.sum.isEmpty) this.#reached[this.#count++] = to;
        to.sum.addProduct(weight, chance);
        if (overTime) this.#tally.addFirst(to.held & ~from.held, time, this.#weights.times(weight, chance));
      }
      paths += throws.length;
    }
    return paths;
  }

  /** Those who face another test wait for it together, and the others are made whole. */
  #settle(rest: Rest<W>, time: number): void {
    const halves = this.#halves;
    const isDue = time + rest.wait <= this.#agenda.end;
    const members: Member<W>[] = [];
    for (let index = 0; index < this.#count; index++) {
      const sufferer = this.#reached[index] as Sufferer<W>;
      const weight = sufferer.sum.take();
      if (isDue && halves.stayApart(rest, sufferer.body)) members.push({ sufferer, weight });
      else this.#agenda.add(halves.join(rest, sufferer.body), time, sufferer.held, weight);
    }
    this.#count = 0;
    if (members.length > 0) this.#agenda.addCohort({ rest, members }, time + rest.wait);
  }
}
