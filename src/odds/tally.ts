import type { Game } from '../engine/system.ts';
import type { Prospect } from './prospect.ts';
import type { Watch } from './watch.ts';
import type { Weights } from './weights.ts';

/** The weight of some outcome, and whether every path had it. */
export interface Found<W> {
  readonly weight: W;
  readonly certain: boolean;
}

/** The results of one calculation, or of one run of trials, as they come in. Its size does not grow with the paths. */
export class Tally<W> {
  readonly watch: Watch;
  readonly gauges = new Map<string, Map<number, W>>();
  /** For each status of the watch, the weight that first gained it at each time. Kept only on request. */
  readonly firsts: (Map<number, W> | undefined)[] | undefined;
  /** Chance dropped as negligible. */
  unresolved = 0;
  /** Weight on which `until done` gave up with the poison still at work. */
  unfinished = 0;
  readonly #prospect: Prospect;
  readonly #weights: Weights<W>;
  /** For each status of the watch, the weight that ever held it. */
  readonly #ever: (W | undefined)[] = [];
  /** The statuses that every path held. */
  #always = ~0;
  #any: W | undefined;
  #alwaysAny = true;

  constructor(prospect: Prospect, watch: Watch, weights: Weights<W>, overTime: boolean) {
    this.#prospect = prospect;
    this.#weights = weights;
    this.watch = watch;
    for (const gauge of watch.gauges) this.gauges.set(gauge, new Map());
    this.firsts = overTime ? [] : undefined;
  }

  /** `gauges` are those that the state speaks for. */
  addEnding(state: Game['state'], weight: W, gauges = this.watch.gauges): void {
    const { system, moves } = this.#prospect;
    for (const gauge of gauges)
      this.#add(this.gauges.get(gauge) as Map<number, W>, system.rules.gauge(state, gauge), weight);
    if (moves.at(-1)?.untilDone && !state.dead && system.rules.atRisk(state))
      this.unfinished += this.#weights.toNumber(weight);
  }

  /** Counts a path by all the statuses that it ever held. */
  addHistory(held: number, weight: W): void {
    this.#always &= held;
    if (held === 0) this.#alwaysAny = false;
    else this.#any = this.#plus(this.#any, weight);
    for (let bits = held; bits !== 0; bits &= bits - 1) {
      const place = lowestBit(bits);
      this.#ever[place] = this.#plus(this.#ever[place], weight);
    }
  }

  addFirst(gained: number, time: number, weight: W): void {
    if (!this.firsts) return;
    for (let bits = gained; bits !== 0; bits &= bits - 1)
      this.#add((this.firsts[lowestBit(bits)] ??= new Map<number, W>()), time, weight);
  }

  /** Of ever holding the status at this place in the watch. */
  ever(place: number): Found<W> | undefined {
    const weight = this.#ever[place];
    return weight === undefined ? undefined : { weight, certain: (this.#always & (1 << place)) !== 0 };
  }

  /** Of ever holding any status of the watch. */
  any(): Found<W> | undefined {
    return this.#any === undefined ? undefined : { weight: this.#any, certain: this.#alwaysAny };
  }

  #add(totals: Map<number, W>, key: number, weight: W): void {
    totals.set(key, this.#plus(totals.get(key), weight));
  }

  #plus(total: W | undefined, weight: W): W {
    return total === undefined ? weight : this.#weights.plus(total, weight);
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
