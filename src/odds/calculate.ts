import { LIMITS } from '../engine/limits.ts';
import { TOO_MANY_EVENTS } from '../engine/table.ts';
import { Agenda, makeShare, type Moment, type Share } from './agenda.ts';
import { Barrage, type Cohort } from './barrage.ts';
import type { Budget, Meter } from './budget.ts';
import { Chain } from './chain.ts';
import { Halves } from './halves.ts';
import type { Branch, Leg } from './leg.ts';
import { type Prospect, refusal } from './prospect.ts';
import { Tally } from './tally.ts';
import type { Watch } from './watch.ts';
import type { Weights } from './weights.ts';

export interface Calculation<W> {
  readonly weights: Weights<W>;
  readonly budget: Budget;
  /** The most chance that may be dropped on negligible paths. */
  readonly tolerance: number;
  readonly overTime: boolean;
}

/** A question that is neither this long nor this costly drops nothing, and stays exact. */
const LONG = { moments: 100, budget: 0.1 };
/** A path is dropped if it is this small a part of the tolerance that is left, so the total can never pass it. */
const NEGLIGIBLE = 1e-5;
/** A path in halves is added up in place, and costs about this much of a branch. */
const IN_HALVES = 0.5;

/** Pushes the whole of a character's chance through their chain, in order of time. */
export function calculate<W>(prospect: Prospect, watch: Watch, calculation: Calculation<W>): Tally<W> {
  return new Flow(prospect, watch, calculation).run();
}

class Flow<W> {
  readonly #calculation: Calculation<W>;
  readonly #chain: Chain<W>;
  readonly #meter: Meter;
  readonly #tally: Tally<W>;
  #moments = 0;
  #drops = false;

  constructor(prospect: Prospect, watch: Watch, calculation: Calculation<W>) {
    const { weights, budget, overTime } = calculation;
    this.#calculation = calculation;
    this.#chain = new Chain(prospect, watch, weights, budget);
    this.#tally = new Tally(prospect, watch, weights, overTime);
    this.#meter = this.#chain.route.meter;
  }

  run(): Tally<W> {
    const [chain, tally] = [this.#chain, this.#tally];
    const { weights } = this.#calculation;
    const { start, legs } = chain;
    let clock = start.state.now;
    const held = tally.watch.held(start.state);
    let shares = [makeShare(start, clock, held, weights.one)];
    tally.addFirst(held, clock, weights.one);
    for (const leg of legs) {
      const agenda = new Agenda(weights, this.#meter, clock + leg.move.seconds, leg === legs.at(-1));
      for (const share of shares)
        this.#spread(share, chain.enter(share.node, clock - share.since, leg), clock, agenda);
      if (leg.index > 0) this.#meter.wait(-shares.length);
      this.#passTime(leg, agenda);
      shares = agenda.parked;
      for (const { node } of shares) chain.finish(node, leg);
      clock = agenda.end;
    }
    for (const share of shares) {
      tally.addEnding(share.node.state, share.weight);
      tally.addHistory(share.held, share.weight);
    }
    return tally;
  }

  #passTime(leg: Leg<W>, agenda: Agenda<W>): void {
    const { weights, budget, tolerance } = this.#calculation;
    const lastMoment = this.#moments + LIMITS.events;
    let moment = agenda.take();
    const barrage = moment && this.#barrageFor(leg, agenda);
    for (; moment; moment = agenda.take()) {
      if (++this.#moments > lastMoment) throw refusal(leg.move, TOO_MANY_EVENTS);
      // Weights of one moment have much the same rolls behind them, so one gives the size of all.
      const sample = moment.shares[0] ?? moment.cohorts[0]?.members[0];
      this.#meter.weightBytes = weights.bytes(sample?.weight ?? weights.one);
      this.#drops = tolerance > 0 && (this.#moments > LONG.moments || budget.used > LONG.budget);
      this.#runMoment(moment, leg, agenda, barrage);
    }
  }

  #barrageFor(leg: Leg<W>, agenda: Agenda<W>): Barrage<W> | undefined {
    const { route } = this.#chain;
    const { weights } = this.#calculation;
    const anatomy = leg.outlook ? route.prospect.system.merging.anatomy?.(leg.outlook) : undefined;
    return anatomy && new Barrage(new Halves(route, leg, anatomy, weights), weights, this.#tally, agenda);
  }

  #runMoment(
    { time, shares, cohorts }: Moment<W>,
    leg: Leg<W>,
    agenda: Agenda<W>,
    barrage: Barrage<W> | undefined,
  ): void {
    const due = this.#drops ? cohorts.map((cohort) => this.#thinned(cohort)) : cohorts;
    for (const share of shares) {
      if (this.#drops && this.#drop(share.held, share.weight)) continue;
      const cohort = barrage?.cohortOf(share);
      if (cohort) due.push(cohort);
      else this.#spread(share, this.#chain.happen(share.node, leg), time, agenda);
    }
    barrage?.run(due, time, (paths) => this.#meter.move(paths * IN_HALVES));
  }

  #spread(share: Share<W>, branches: readonly Branch<W>[], time: number, agenda: Agenda<W>): void {
    const { weights } = this.#calculation;
    this.#meter.move(branches.length);
    for (const { to, held, chance } of branches) {
      const weight = chance === weights.one ? share.weight : weights.times(share.weight, chance);
      this.#tally.addFirst(held & ~share.held, time, weight);
      agenda.add(to, time, share.held | held, weight);
    }
  }

  #thinned({ rest, members }: Cohort<W>): Cohort<W> {
    return { rest, members: members.filter(({ sufferer, weight }) => !this.#drop(sufferer.held, weight)) };
  }

  /** Gives up a path's future if it is negligible. What it has been through still counts. */
  #drop(held: number, weight: W): boolean {
    const { weights, tolerance } = this.#calculation;
    const tally = this.#tally;
    const chance = weights.toNumber(weight);
    if (chance >= (tolerance - tally.unresolved) * NEGLIGIBLE) return false;
    tally.unresolved += chance;
    tally.addHistory(held, weight);
    return true;
  }
}
