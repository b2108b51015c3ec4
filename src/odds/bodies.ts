import type { Game, Scene } from '../engine/system.ts';
import { attach, type History, seek } from './histories.ts';
import type { Leg, Node } from './leg.ts';
import type { Cut } from './rests.ts';
import type { Blow } from './volley.ts';
import type { Sum } from './weights.ts';

/** A body in an otherwise fresh state. */
export interface Body<W> extends Pick<Node<W>, 'state' | 'id' | 'timeless'> {
  readonly dead: boolean;
  /** Seconds until its own next event. */
  readonly wait: number;
  readonly guard: number;
  /** The root of those who have it. */
  sufferer: Sufferer<W> | undefined;
}

/** A body, with the statuses that have held on the way to it. */
export interface Sufferer<W> extends History<Sufferer<W>> {
  readonly body: Body<W>;
  /** The chance of reaching it, as that is added up. */
  readonly sum: Sum<W>;
  /** By the id of the blow. */
  readonly after: (Sufferer<W> | undefined)[];
}

/** A body just after a blow, with the statuses that it gives. */
interface Struck<W> {
  readonly body: Body<W>;
  readonly held: number;
}

/** Counting each would cost a tenth of dealing it. */
const STRIKES_A_CHARGE = 64;

/** The halves that take blows. */
export class Bodies<W> {
  #strikes = 0;
  readonly #cut: Cut<W>;
  /** Halves are states too, so a leg of their own tells them apart. */
  readonly #leg: Leg<W>;
  readonly #scene: Scene<Game>;
  readonly #bodies: Body<W>[] = [];
  readonly #byNumber = new Map<number, Struck<W>>();
  /** Most blows leave a body whose number is known already, so they are all dealt on this one state. */
  readonly #scratch: Game['state'];

  constructor(cut: Cut<W>) {
    const { system, sheet, options } = cut.route.prospect;
    this.#cut = cut;
    this.#leg = cut.leg.twin();
    this.#scene = { sheet, options, roll: noDice, tell: undefined };
    this.#scratch = system.rules.copy(cut.fresh);
  }

  of(half: Game['state']): Body<W> {
    const { route, anatomy } = this.#cut;
    const { id, state, timeless } = this.#leg.nodeFor(half, 0);
    return (this.#bodies[id] ??= {
      state,
      id,
      timeless,
      dead: state.dead,
      wait: route.prospect.system.rules.nextDue(state) - state.now,
      guard: anatomy.guard?.(state) ?? 0,
      sufferer: undefined,
    });
  }

  sufferer(body: Body<W>, held: number): Sufferer<W> {
    const { route, weights } = this.#cut;
    const nearest = body.sufferer && seek(body.sufferer, held, route.meter);
    if (nearest?.held === held) return nearest;
    route.meter.keep(0);
    const sufferer = { body, held, sum: weights.sum(), after: [], lower: undefined, higher: undefined };
    if (nearest) attach<Sufferer<W>>(nearest, sufferer);
    else body.sufferer = sufferer;
    return sufferer;
  }

  strike({ body, held }: Sufferer<W>, blow: Blow): Sufferer<W> {
    if (++this.#strikes % STRIKES_A_CHARGE === 0) this.#cut.route.charge(0, STRIKES_A_CHARGE);
    const struck = this.#struck(body.state, blow);
    return this.sufferer(struck.body, held | blow.held | struck.held);
  }

  #struck(before: Game['state'], blow: Blow): Struck<W> {
    const { route, anatomy } = this.#cut;
    const { rules } = route.prospect.system;
    if (!anatomy.bodyNumber) return this.#struckOf(this.#deal(rules.copy(before), blow));
    const state = this.#scratch;
    state.now = before.now;
    anatomy.graft(state, before);
    const number = anatomy.bodyNumber(this.#deal(state, blow));
    let struck = this.#byNumber.get(number);
    if (!struck) this.#byNumber.set(number, (struck = this.#struckOf(rules.copy(state))));
    return struck;
  }

  #deal(state: Game['state'], { wait, number }: Blow): Game['state'] {
    state.now += wait;
    this.#cut.anatomy.strike(state, number, this.#scene);
    return state;
  }

  #struckOf(state: Game['state']): Struck<W> {
    const { route } = this.#cut;
    route.charge(1, 0);
    return { held: route.watch.held(state), body: this.of(state) };
  }
}

function noDice(): never {
  throw new Error('An anatomy’s "strike" may roll no dice.');
}
