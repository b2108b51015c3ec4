import type { Key } from '../engine/key.ts';
import type { Game, Outlook } from '../engine/system.ts';
import type { Meter } from './budget.ts';
import { Interner } from './interner.ts';
import { type Move, type Prospect, waitOf } from './prospect.ts';
import type { Watch } from './watch.ts';
import type { Weights } from './weights.ts';

export interface Node<W> {
  /** One of the states that it stands for. The others differ only in their clock. */
  readonly state: Game['state'];
  /** Seconds until its next event. */
  readonly wait: number;
  readonly timeless: boolean;
  readonly rollsUsed: number;
  /** Its number within its leg. */
  readonly id: number;
  afterEvent: Branch<W>[] | undefined;
  /** Into the next leg: at once, and by the seconds that it has stood idle. */
  onward: Branch<W>[] | undefined;
  afterIdling: Map<number, Branch<W>[]> | undefined;
}

export interface Branch<W> {
  readonly to: Node<W>;
  /** The statuses that held straight after the event, as bits. */
  readonly held: number;
  chance: W;
}

/** Neighbouring results often lead to one place, and then share a branch. */
export function addBranch<W>(
  branches: Branch<W>[],
  weights: Weights<W>,
  to: Node<W>,
  held: number,
  chance: W,
): void {
  const last = branches.length > 0 ? branches[branches.length - 1] : undefined;
  if (last?.to === to && last.held === held) last.chance = weights.plus(last.chance, chance);
  else branches.push({ to, held, chance });
}

export function makeNode<W>(
  state: Game['state'],
  wait: number,
  timeless: boolean,
  rollsUsed: number,
  id: number,
): Node<W> {
  return {
    state,
    wait,
    timeless,
    rollsUsed,
    id,
    afterEvent: undefined,
    onward: undefined,
    afterIdling: undefined,
  };
}

/** A node for a state that belongs to one trial, outside any chain. */
export function looseNode<W>(state: Game['state'], wait: number): Node<W> {
  return makeNode(state, wait, false, 0, -1);
}

export function isLoose({ id }: Node<unknown>): boolean {
  return id < 0;
}

/** What the legs of one chain have in common. */
export interface Route {
  readonly prospect: Prospect;
  readonly watch: Watch;
  readonly key: Key;
  /** No later step can raise the dead, so they need be told apart only by their gauges. */
  readonly deathIsFinal: boolean;
  readonly meter: Meter;
  /** Tells the meter of rules run, on states like the last one keyed, and of branches made. */
  charge(runs: number, branches: number): void;
}

/** One move, and the nodes within it. Each leg has its own, since what can be forgotten depends on what is left. */
export class Leg<W> {
  readonly move: Move;
  /** Its place among the moves. */
  readonly index: number;
  /** Null while given rolls are still to come: they go by the clock, and a forgotten poison would not take its share. */
  readonly outlook: Outlook<Game> | null;
  readonly #route: Route;
  readonly #forget: ((state: Game['state']) => void) | undefined;
  readonly #keys = new Interner();
  readonly #byKey: Node<W>[] = [];
  #size = 0;

  constructor(route: Route, index: number, outlook: Outlook<Game> | null) {
    this.move = route.prospect.moves[index] as Move;
    this.index = index;
    this.outlook = outlook;
    this.#route = route;
    this.#forget = outlook ? route.prospect.system.merging.forgetter?.(outlook) : undefined;
  }

  /** A leg that tells states apart in the same way, with nodes of its own. */
  twin(): Leg<W> {
    return new Leg(this.#route, this.index, this.outlook);
  }

  /** The node that a state belongs to. The state is given up: it is forgotten in place, and may be kept. */
  nodeFor(state: Game['state'], rollsUsed: number): Node<W> {
    const route = this.#route;
    const { key, prospect } = route;
    const { rules, merging } = prospect.system;
    key.start(state.now);
    key.number(rollsUsed * 2 + Number(state.dead));
    if (!this.outlook) key.time(0);
    if (state.dead && route.deathIsFinal) {
      for (const gauge of route.watch.gauges) key.number(rules.gauge(state, gauge));
    } else {
      this.#forget?.(state);
      merging.key(state, key);
    }
    return (this.#byKey[this.#keys.intern(key)] ??= this.add(state, key, rollsUsed));
  }

  /** A node for a state that the caller knows to be new. If it is not, that costs time but changes no answer. */
  add(
    state: Game['state'],
    { timeless, length }: Pick<Key, 'timeless' | 'length'>,
    rollsUsed: number,
  ): Node<W> {
    this.#route.meter.keep(length);
    return makeNode(state, waitOf(this.#route.prospect, state, this.move), timeless, rollsUsed, this.#size++);
  }
}

export function legsOf<W>(route: Route): Leg<W>[] {
  const { system, sheet, options, moves } = route.prospect;
  let later: ReadonlySet<string> = new Set();
  const untilDone = moves.some((move) => move.untilDone);
  let seconds = 0;
  let anchored = false;
  const legs = moves.toReversed().map((move, fromEnd) => {
    seconds += move.seconds;
    anchored ||= move.given !== null;
    const leg = new Leg<W>(
      route,
      moves.length - 1 - fromEnd,
      anchored ? null : { sheet, options, seconds, untilDone, asks: route.watch.asks, later },
    );
    const reads = (move.action && system.merging.reads?.(move.action)) ?? [];
    if (reads.some((read) => !later.has(read))) later = new Set([...later, ...reads]);
    return leg;
  });
  return legs.reverse();
}
