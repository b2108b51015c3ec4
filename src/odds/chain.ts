/**
 * A character's future as a Markov chain, built as far as it is needed by running the game's own rules down every
 * path of their dice. Equal states are one node, and a node's branches are worked out once, however often it recurs.
 */
import { isPossible } from '../dice/dice.ts';
import { Key } from '../engine/key.ts';
import type { Draw, Game, Scene } from '../engine/system.ts';
import { type Budget, Meter } from './budget.ts';
import { Forks } from './forks.ts';
import { addBranch, type Branch, type Leg, legsOf, makeNode, type Node, type Route } from './leg.ts';
import { beginMove, type Move, type Prospect, refusal } from './prospect.ts';
import type { Watch } from './watch.ts';
import type { Weights } from './weights.ts';

const UNCERTAIN_ROLLS =
  'Odds cannot tell whose these "rolls" are: that depends on earlier dice. Give the earlier rolls too, or drop these.';

/** One rule may fork without limit, as when each of many doses rolls its own delay. */
const RUNS_BETWEEN_CHECKS = 256;

/** Keys are written one at a time, so one buffer serves every chain. */
const WORDS = new Int32Array(256);

export class Chain<W> {
  readonly legs: readonly Leg<W>[];
  readonly start: Node<W>;
  readonly route: Route;
  readonly #weights: Weights<W>;
  readonly #forks: Forks<W>;
  readonly #scene: Scene<Game>;
  #move: Move | undefined;
  #now = 0;
  #rollsUsed = 0;

  constructor(prospect: Prospect, watch: Watch, weights: Weights<W>, budget: Budget) {
    const { sheet, options, moves, state } = prospect;
    const key = new Key(WORDS);
    const meter = new Meter(budget);
    const charge = (runs: number, branches: number): void => meter.charge(runs, key.length, branches);
    const deathIsFinal = !moves.some(({ overrules }) => overrules);
    this.route = { prospect, watch, key, meter, charge, deathIsFinal };
    this.#weights = weights;
    this.#forks = new Forks(weights);
    this.#scene = { sheet, options, roll: (draw) => this.#roll(draw), tell: undefined };
    this.legs = legsOf(this.route);
    this.start = makeNode(state, Infinity, false, 0, 0);
  }

  /** Where a node of the leg before leads, after standing idle so long, as this leg's move begins. */
  enter(node: Node<W>, idle: number, leg: Leg<W>): Branch<W>[] {
    if (idle === 0) return (node.onward ??= this.#branch(node, 0, leg, true));
    node.afterIdling ??= new Map();
    let branches = node.afterIdling.get(idle);
    if (!branches) node.afterIdling.set(idle, (branches = this.#branch(node, idle, leg, true)));
    return branches;
  }

  /** Where a node's next event leads. */
  happen(node: Node<W>, leg: Leg<W>): Branch<W>[] {
    return (node.afterEvent ??= this.#branch(node, node.wait, leg, false));
  }

  /** Checks a node that stands at the end of its leg. */
  finish(node: Node<W>, { move }: Leg<W>): void {
    if (move.given && node.rollsUsed < move.given.rolls.length) throw refusal(move, UNCERTAIN_ROLLS);
  }

  #branch(from: Node<W>, elapsed: number, leg: Leg<W>, entering: boolean): Branch<W>[] {
    const { prospect, watch } = this.route;
    const { rules } = prospect.system;
    const branches: Branch<W>[] = [];
    let runs = 0;
    this.#forks.reset();
    this.#move = leg.move;
    this.#now = from.state.now + elapsed;
    do {
      const state = rules.copy(from.state);
      state.now = this.#now;
      this.#rollsUsed = entering ? 0 : from.rollsUsed;
      let ran = true;
      if (entering) ran = beginMove(prospect, state, leg.move, this.#scene);
      else rules.happen(state, this.#scene);
      // The dead are told apart by their gauges alone, so one corpse's statuses say nothing of another's.
      const held = ran ? watch.held(state) : 0;
      addBranch(branches, this.#weights, leg.nodeFor(state, this.#rollsUsed), held, this.#forks.chance());
      if (++runs % RUNS_BETWEEN_CHECKS === 0) this.route.charge(RUNS_BETWEEN_CHECKS, RUNS_BETWEEN_CHECKS);
    } while (this.#forks.turn());
    this.route.charge(runs % RUNS_BETWEEN_CHECKS, branches.length % RUNS_BETWEEN_CHECKS);
    return branches;
  }

  #roll(draw: Draw): number {
    const move = this.#move;
    if (!move?.given) return this.#forks.roll(draw);
    const { rolls, alone, quietUntil } = move.given;
    const given = rolls[this.#rollsUsed];
    if (!given && this.#now > quietUntil) return this.#forks.roll(draw);
    const fits =
      given?.purpose === draw.purpose && given.poison === draw.poison && (alone || given.time === this.#now);
    if (!fits || !isPossible(draw.dice, given.result)) throw refusal(move, UNCERTAIN_ROLLS);
    this.#rollsUsed++;
    return given.result;
  }
}
