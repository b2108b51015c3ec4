/**
 * Under a poison that grows stronger or weaker with each test, no state ever comes back, and so no event's branches
 * are ever used twice. But its halves do: the same test meets many bodies, and the same body meets the same blow
 * in many rounds. So where a game can cut a state in two, each test is run once, on a dummy, and each blow is dealt
 * once to each body.
 */
import type { Anatomy, Game } from '../engine/system.ts';
import { Bodies, type Body } from './bodies.ts';
import type { Leg, Node, Route } from './leg.ts';
import { type Cut, type Rest, Rests } from './rests.ts';
import type { Weights } from './weights.ts';

interface Pair<W> {
  readonly rest: Rest<W>;
  readonly body: Body<W>;
}

export class Halves<W> {
  readonly rests: Rests<W>;
  readonly bodies: Bodies<W>;
  readonly #cut: Cut<W>;
  readonly #pairs = new Map<Node<W>, Pair<W>>();
  /** By the id of the body: at death, the rest no longer matters. */
  readonly #corpses: (Node<W> | undefined)[] = [];

  constructor(route: Route, leg: Leg<W>, anatomy: Anatomy<Game>, weights: Weights<W>) {
    const { system, options } = route.prospect;
    this.#cut = { route, leg, anatomy, weights, fresh: system.rules.start(anatomy.dummy, options, 0) };
    this.rests = new Rests(this.#cut);
    this.bodies = new Bodies(this.#cut);
  }

  /** A node's halves, if all that its next event does to the body is deal a blow. */
  of(node: Node<W>): Pair<W> | undefined {
    const { route, anatomy, fresh } = this.#cut;
    const { state } = node;
    if (!anatomy.onlyStrikes(state)) return undefined;
    let pair = this.#pairs.get(node);
    if (!pair) {
      pair = {
        rest: this.rests.of(this.#grafted(state, fresh)),
        body: this.bodies.of(this.#grafted(fresh, state)),
      };
      this.#pairs.set(node, pair);
      route.charge(2, 0);
    }
    return pair.rest.wait === node.wait ? pair : undefined;
  }

  join(rest: Rest<W>, body: Body<W>): Node<W> {
    const known = body.dead && this.#cut.route.deathIsFinal ? this.#corpses : rest.wholes;
    return (known[body.id] ??= this.#join(rest, body));
  }

  /** Whether the next event of these two together is the test of the rest. */
  stayApart(rest: Rest<W>, body: Body<W>): boolean {
    if (!rest.onlyStrikes || body.wait <= rest.wait || body.dead) return false;
    const { anatomy } = this.#cut;
    if (anatomy.independent) return true;
    const { wait, state } = this.join(rest, body);
    return wait === rest.wait && anatomy.onlyStrikes(state);
  }

  #join(rest: Rest<W>, body: Body<W>): Node<W> {
    const { route, leg } = this.#cut;
    const state = this.#grafted(rest.state, body.state);
    route.charge(1, 0);
    return state.dead
      ? leg.nodeFor(state, 0)
      : leg.add(state, { timeless: rest.timeless && body.timeless, length: rest.words }, 0);
  }

  #grafted(rest: Game['state'], body: Game['state']): Game['state'] {
    const state = this.#cut.route.prospect.system.rules.copy(rest);
    this.#cut.anatomy.graft(state, body);
    return state;
  }
}
