import TinyQueue from 'tinyqueue';
import type { Cohort } from './barrage.ts';
import type { Meter } from './budget.ts';
import { attach, type History, seek } from './histories.ts';
import type { Node } from './leg.ts';
import type { Weights } from './weights.ts';

/** The chance of having reached a node at some time, with some set of statuses behind it. */
export interface Share<W> extends History<Share<W>> {
  readonly node: Node<W>;
  readonly since: number;
  weight: W;
}

export function makeShare<W>(node: Node<W>, since: number, held: number, weight: W): Share<W> {
  return { node, since, held, weight, lower: undefined, higher: undefined };
}

/** All that is due at one time. */
export interface Moment<W> {
  readonly time: number;
  readonly shares: Share<W>[];
  readonly cohorts: Cohort<W>[];
}

/** The shares within one leg, each waiting for its node's next event. Equal shares are added together as they arrive. */
export class Agenda<W> {
  /** Shares with no more events before the leg ends. */
  readonly parked: Share<W>[] = [];
  readonly end: number;
  readonly #weights: Weights<W>;
  readonly #meter: Meter;
  readonly #isLast: boolean;
  readonly #times = new TinyQueue<number>();
  readonly #due = new Map<number, Moment<W>>();
  /** By node. Time only moves on, so only a node's latest shares can be added to. */
  readonly #latest: (Share<W> | undefined)[] = [];

  constructor(weights: Weights<W>, meter: Meter, end: number, isLast: boolean) {
    this.#meter = meter;
    this.#weights = weights;
    this.end = end;
    this.#isLast = isLast;
  }

  add(node: Node<W>, time: number, held: number, weight: W): void {
    const due = time + node.wait;
    const parks = due > this.end;
    const since = parks && (node.timeless || this.#isLast) ? this.end : time;
    const latest = this.#latest;
    while (latest.length <= node.id) latest.push(undefined);
    const root = latest[node.id];
    const nearest = root?.since === since ? seek(root, held, this.#meter) : undefined;
    if (nearest?.held === held) {
      nearest.weight = this.#weights.plus(nearest.weight, weight);
      return;
    }
    this.#meter.wait(1);
    const share = makeShare(node, since, held, weight);
    if (nearest) attach(nearest, share);
    else latest[node.id] = share;
    (parks ? this.parked : this.#momentAt(due).shares).push(share);
  }

  addCohort(cohort: Cohort<W>, due: number): void {
    this.#meter.wait(cohort.members.length);
    this.#momentAt(due).cohorts.push(cohort);
  }

  /** Takes out what is due soonest. Events that it leads to in the same second come out next. */
  take(): Moment<W> | undefined {
    const time = this.#times.pop();
    if (time === undefined) return undefined;
    const moment = this.#momentAt(time);
    this.#due.delete(time);
    for (const { node, since } of moment.shares)
      if (this.#latest[node.id]?.since === since) this.#latest[node.id] = undefined;
    let size = moment.shares.length;
    for (const { members } of moment.cohorts) size += members.length;
    this.#meter.wait(-size);
    return moment;
  }

  #momentAt(time: number): Moment<W> {
    let moment = this.#due.get(time);
    if (!moment) {
      this.#due.set(time, (moment = { time, shares: [], cohorts: [] }));
      this.#times.push(time);
    }
    return moment;
  }
}
