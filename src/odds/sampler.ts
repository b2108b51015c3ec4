import { generatorOf, openStream } from '../dice/stream.ts';
import { fold } from '../engine/names.ts';
import type { Game, Strand } from '../engine/system.ts';
import { Endings } from './endings.ts';
import { isLoose, type Leg, type Node } from './leg.ts';
import type { Prospect } from './prospect.ts';
import { Tally } from './tally.ts';
import { Trial } from './trial.ts';
import { Walker } from './walker.ts';
import type { Watch } from './watch.ts';
import { FLOATS } from './weights.ts';

/** The chain may grow by this much for each trial that it will serve, up to a fixed size. */
const CHAIN_BYTES = { perTrial: 150, most: 30e6 };

interface Plan {
  readonly seed: number;
  readonly trials: number;
  readonly overTime: boolean;
  /** Told where each move of a trial ended, and how many events it had. */
  readonly onMove?: (node: Node<number>, events: number) => void;
}

/** Where a strand starts in the chain. */
interface Start extends Pick<Strand<Game>, 'leads'> {
  readonly node: Node<number>;
  readonly endings: Endings;
}

/** Plays one character's prospect over and over. */
export class Sampler {
  readonly #prospect: Prospect;
  readonly #tally: Tally<number>;
  readonly #trial: Trial;
  readonly #walker: Walker;
  readonly #heldAtStart: number;
  readonly #onMove: Plan['onMove'];
  /** By the gauges that they count. */
  readonly #endings = new Map<string, Endings>();
  readonly #wholeEndings: Endings;
  /** The last leg, if only time passes in it, to a set end. */
  readonly #lastWait: Leg<number> | undefined;
  /** By the node of that leg that they make up. */
  readonly #starts: (readonly Start[] | undefined)[] = [];

  constructor(prospect: Prospect, watch: Watch, plan: Plan) {
    const generator = generatorOf(openStream(plan.seed, fold(prospect.sheet.name)));
    const room = Math.min(CHAIN_BYTES.most, plan.trials * CHAIN_BYTES.perTrial);
    this.#prospect = prospect;
    this.#tally = new Tally(prospect, watch, FLOATS, plan.overTime);
    this.#trial = new Trial(this.#tally, generator);
    this.#walker = new Walker(prospect, watch, this.#trial, room);
    this.#heldAtStart = watch.held(prospect.state);
    this.#onMove = plan.onMove;
    this.#wholeEndings = this.#endingsOf(watch.gauges);
    const last = this.#walker.chain.legs.at(-1);
    this.#lastWait = last?.outlook && !last.move.action && !last.move.untilDone ? last : undefined;
  }

  run(trials: number): void {
    const trial = this.#trial;
    for (let done = 0; done < trials; done++) {
      trial.since = this.#prospect.state.now;
      trial.held = 0;
      trial.hold(this.#heldAtStart, trial.since);
      this.#play();
      this.#tally.addHistory(trial.held, 1);
    }
  }

  /** Counts of trials. */
  finish(): Tally<number> {
    for (const endings of this.#endings.values()) endings.finish();
    return this.#tally;
  }

  #play(): void {
    const walker = this.#walker;
    const { chain } = walker;
    let node = chain.start;
    let clock = this.#trial.since;
    for (const leg of chain.legs) {
      node = walker.enter(node, leg, clock);
      clock += leg.move.seconds;
      if (leg === this.#lastWait && !isLoose(node)) {
        const strands = (this.#starts[node.id] ??= this.#unravel(node, leg));
        if (strands.length > 1) return this.#waitApart(strands, leg, clock);
      }
      node = walker.wait(node, leg, clock);
      chain.finish(node, leg);
      this.#onMove?.(node, this.#trial.events);
    }
    this.#wholeEndings.add(node);
  }

  /** Strands have far fewer states each than together, so the chain has room for them all. The first sets the end for the others. */
  #waitApart(strands: readonly Start[], leg: Leg<number>, end: number): void {
    const walker = this.#walker;
    const trial = this.#trial;
    const start = trial.since;
    let death: number | undefined;
    for (const strand of strands) {
      trial.since = start;
      let node = walker.wait(strand.node, leg, death === undefined ? end : death - 1);
      if (trial.since + node.wait === death && strand.leads(node.state))
        node = walker.play(node, leg, death, strand.leads);
      if (node.state.dead) death = trial.since;
      strand.endings.add(node);
    }
  }

  #unravel({ state }: Node<number>, leg: Leg<number>): Start[] {
    const { system, sheet } = this.#prospect;
    const strands = state.dead || !this.#walker.hasRoom ? [] : (system.merging.strands?.(state, sheet) ?? []);
    if (strands.length < 2) return [];
    return strands.map((strand) => ({
      node: leg.nodeFor(strand.state, 0),
      leads: strand.leads,
      endings: this.#endingsOf(this.#tally.watch.gauges.filter((gauge) => strand.gauges.includes(gauge))),
    }));
  }

  #endingsOf(gauges: readonly string[]): Endings {
    const name = gauges.join();
    let endings = this.#endings.get(name);
    if (!endings) this.#endings.set(name, (endings = new Endings(this.#tally, gauges)));
    return endings;
  }
}
