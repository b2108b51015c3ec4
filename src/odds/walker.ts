import { LIMITS } from '../engine/limits.ts';
import type { Game, Scene } from '../engine/system.ts';
import { TOO_MANY_EVENTS } from '../engine/table.ts';
import { Atlas } from './atlas.ts';
import { Budget, BYTES, TooLarge } from './budget.ts';
import { Chain } from './chain.ts';
import { type Branch, isLoose, type Leg, looseNode, type Node } from './leg.ts';
import { beginMove, type Prospect, refusal, waitOf } from './prospect.ts';
import type { Trial } from './trial.ts';
import type { Watch } from './watch.ts';
import { FLOATS } from './weights.ts';

const always = (): boolean => true;

/**
 * Takes a trial from event to event. It walks the chain, where common paths are already worked out, and runs
 * the rules on a state of its own once it leaves the part that is worth keeping.
 */
export class Walker {
  readonly chain: Chain<number>;
  readonly #prospect: Prospect;
  readonly #watch: Watch;
  readonly #trial: Trial;
  readonly #room: number;
  readonly #scene: Scene<Game>;
  /** By leg. */
  readonly #atlases: (Atlas | undefined)[];

  /** The chain may grow to `room` bytes. */
  constructor(prospect: Prospect, watch: Watch, trial: Trial, room: number) {
    const { sheet, options } = prospect;
    this.chain = new Chain(prospect, watch, FLOATS, new Budget(Infinity));
    this.#prospect = prospect;
    this.#watch = watch;
    this.#trial = trial;
    this.#room = room;
    this.#scene = {
      sheet,
      options,
      roll: (draw) => trial.pick(FLOATS.outcomes(draw)).result,
      tell: undefined,
    };
    this.#atlases = this.chain.legs.map(() => undefined);
  }

  get hasRoom(): boolean {
    return this.chain.route.meter.bytes <= this.#room;
  }

  /** Begins a leg's move at `time`. */
  enter(node: Node<number>, leg: Leg<number>, time: number): Node<number> {
    const trial = this.#trial;
    const idle = node.timeless ? 0 : time - trial.since;
    trial.since = time;
    const branches = (idle === 0 ? node.onward : node.afterIdling?.get(idle)) ?? this.#grow(node, leg, idle);
    if (branches) {
      const { to, held } = trial.pick(branches);
      trial.hold(held, time);
      return to;
    }
    const state = this.#own(node);
    state.now += idle;
    if (beginMove(this.#prospect, state, leg.move, this.#scene)) trial.hold(this.#watch.held(state), time);
    return looseNode(state, waitOf(this.#prospect, state, leg.move));
  }

  /** Runs each event up to and including the second `end`. */
  wait(node: Node<number>, leg: Leg<number>, end: number): Node<number> {
    const trial = this.#trial;
    trial.events = 0;
    if (trial.since + node.wait > end) return node;
    if (!isLoose(node)) node = (this.#atlases[leg.index] ??= this.#atlasOf(leg)).walk(trial, node, end);
    return trial.since + node.wait > end ? node : this.play(node, leg, end, always);
  }

  /** Runs events by the rules, up to and including the second `end`, for as long as the state `goesOn`. */
  play(
    node: Node<number>,
    { move }: Leg<number>,
    end: number,
    goesOn: (state: Game['state']) => boolean,
  ): Node<number> {
    const [prospect, trial] = [this.#prospect, this.#trial];
    const state = this.#own(node);
    // A node's own clock may be that of any path that reached it.
    const offset = trial.since - state.now;
    let { wait } = node;
    let { events } = trial;
    while (state.now + offset + wait <= end && goesOn(state)) {
      if (++events > LIMITS.events) throw refusal(move, TOO_MANY_EVENTS);
      state.now += wait;
      prospect.system.rules.happen(state, this.#scene);
      trial.hold(this.#watch.held(state), state.now + offset);
      wait = waitOf(prospect, state, move);
    }
    trial.since = state.now + offset;
    trial.events = events;
    return looseNode(state, wait);
  }

  /** A node's state, for rules to change. */
  #own(node: Node<number>): Game['state'] {
    return isLoose(node) ? node.state : this.#prospect.system.rules.copy(node.state);
  }

  #atlasOf(leg: Leg<number>): Atlas {
    return new Atlas((node) => this.#grow(node, leg, undefined));
  }

  /** A node's branches into a leg after `idle` seconds, or else for its event, if there is room. Only the chain can check given rolls, so they always have room. */
  #grow(node: Node<number>, leg: Leg<number>, idle: number | undefined): Branch<number>[] | undefined {
    const { chain } = this;
    if (isLoose(node) || (leg.outlook && !this.hasRoom)) return undefined;
    chain.route.meter.mostBytes = leg.outlook ? this.#room : BYTES.most;
    try {
      return idle === undefined ? chain.happen(node, leg) : chain.enter(node, idle, leg);
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
      if (leg.outlook) return undefined;
      throw refusal(
        leg.move,
        'There are too many ways to reach the "rolls" that follow. Give the earlier rolls too, or drop them.',
      );
    }
  }
}
