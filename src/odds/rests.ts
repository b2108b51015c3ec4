import type { Anatomy, Draw, Game, PlainTest, Scene } from '../engine/system.ts';
import { Forks } from './forks.ts';
import type { Leg, Node, Route } from './leg.ts';
import { type Blow, type Throw, Volley } from './volley.ts';
import type { Weights } from './weights.ts';

/** A state with a fresh body. */
export interface Rest<W> extends Pick<Node<W>, 'state' | 'id' | 'timeless'> {
  /** Seconds until its own next event. */
  readonly wait: number;
  /** The length of its key. */
  readonly words: number;
  readonly onlyStrikes: boolean;
  volleys: readonly Volley<W, Rest<W>>[] | undefined;
  /** By the id of the body that completes it. */
  readonly wholes: (Node<W> | undefined)[];
}

/** What both kinds of half are made with. */
export interface Cut<W> {
  readonly route: Route;
  readonly leg: Leg<W>;
  readonly weights: Weights<W>;
  readonly anatomy: Anatomy<Game>;
  /** The dummy, with nothing done to it. */
  readonly fresh: Game['state'];
}

/** The halves that deal blows. Their tests are run on the dummy. */
export class Rests<W> {
  readonly #cut: Cut<W>;
  /** Halves are states too, so a leg of their own tells them apart. */
  readonly #leg: Leg<W>;
  readonly #rests: Rest<W>[] = [];
  /** By number. */
  readonly #blows = new Map<number, Blow[]>();
  #blowCount = 0;
  /** For each kind of plain test, the blow by how far the result falls short. */
  readonly #shortfalls = new Map<PlainTest['kind'], (Blow | undefined)[]>();

  constructor(cut: Cut<W>) {
    this.#cut = cut;
    this.#leg = cut.leg.twin();
  }

  of(half: Game['state']): Rest<W> {
    const { route, anatomy } = this.#cut;
    const { id, state, timeless } = this.#leg.nodeFor(half, 0);
    // The key is still the one that found the node.
    const words = route.key.length;
    return (this.#rests[id] ??= {
      state,
      id,
      timeless,
      wait: route.prospect.system.rules.nextDue(state) - state.now,
      words,
      onlyStrikes: anatomy.onlyStrikes(state),
      volleys: undefined,
      wholes: [],
    });
  }

  /** Each path of the test that is due. */
  volleys(rest: Rest<W>): readonly Volley<W, Rest<W>>[] {
    if (rest.volleys) return rest.volleys;
    const plain = this.#cut.anatomy.plainTest?.(this.#whenDue(rest));
    return (rest.volleys = plain ? [this.#plain(rest, plain)] : this.#everyPath(rest));
  }

  #everyPath(rest: Rest<W>): Volley<W, Rest<W>>[] {
    const forks = new Forks(this.#cut.weights);
    const roll = (draw: Draw): number => forks.roll(draw);
    const byRest = new Map<Rest<W>, Throw<W>[]>();
    do {
      const state = this.#happen(rest, roll);
      const blow = this.#takeBlow(state, rest.wait);
      const to = this.of(state);
      let throws = byRest.get(to);
      if (!throws) byRest.set(to, (throws = []));
      throws.push({ blow, chance: forks.chance() });
    } while (forks.turn());
    return Array.from(byRest, ([to, throws]) => new Volley(to, () => throws));
  }

  /** Any result shows what becomes of the rest, and earlier tests of the kind show most of the blows. */
  #plain(rest: Rest<W>, test: PlainTest): Volley<W, Rest<W>> {
    const { anatomy, fresh, weights, route } = this.#cut;
    const passed = this.#happen(rest, fallingShort(0));
    anatomy.graft(passed, fresh);
    const blows = this.#shortfalls.get(test.kind) ?? [];
    this.#shortfalls.set(test.kind, blows);
    return new Volley(this.of(passed), (guard) => {
      const draw = test.draw(guard);
      const outcomes = weights.outcomes(draw);
      route.charge(0, outcomes.length);
      return outcomes.map(({ result, chance }) => {
        const short = draw.most - Math.max(draw.least, Math.min(result, draw.most));
        const blow = (blows[short] ??= this.#takeBlow(this.#happen(rest, fallingShort(short)), rest.wait));
        return {
          blow: blow.wait === rest.wait ? blow : this.#blowOf(rest.wait, blow.number, blow.held),
          chance,
        };
      });
    });
  }

  #happen(rest: Rest<W>, roll: Scene<Game>['roll']): Game['state'] {
    const { route, anatomy } = this.#cut;
    const { system, options } = route.prospect;
    const state = this.#whenDue(rest);
    system.rules.happen(state, { sheet: anatomy.dummy, options, roll, tell: undefined });
    route.charge(1, 1);
    return state;
  }

  /** Reads the blow off the dummy, and leaves it unhurt. */
  #takeBlow(state: Game['state'], wait: number): Blow {
    const { route, anatomy, fresh } = this.#cut;
    const number = anatomy.blowOn(state);
    anatomy.graft(state, fresh);
    return this.#blowOf(wait, number, route.watch.held(state));
  }

  #blowOf(wait: number, number: number, held: number): Blow {
    let alike = this.#blows.get(number);
    if (!alike) this.#blows.set(number, (alike = []));
    let blow = alike.find((one) => one.wait === wait && one.held === held);
    if (!blow) alike.push((blow = { id: this.#blowCount++, wait, number, held }));
    return blow;
  }

  #whenDue(rest: Rest<W>): Game['state'] {
    const state = this.#cut.route.prospect.system.rules.copy(rest.state);
    state.now += rest.wait;
    return state;
  }
}

function fallingShort(short: number): (draw: Draw) => number {
  return ({ most }) => most - short;
}
