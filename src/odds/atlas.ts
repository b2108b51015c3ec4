import { ticketsFor } from '../dice/tickets.ts';
import { LIMITS } from '../engine/limits.ts';
import type { Branch, Node } from './leg.ts';
import type { Trial } from './trial.ts';

/** The events of one leg, laid out as arrays of numbers, since a trial that follows objects mostly waits for memory. */
export class Atlas {
  /** By node: itself, the seconds until its event, its first ticket, and how many it has. */
  readonly #nodes: (Node<number> | undefined)[] = [];
  readonly #waits: number[] = [];
  readonly #firsts: number[] = [];
  readonly #counts: number[] = [];
  /** By ticket. */
  readonly #keeps: number[] = [];
  /** For each ticket's two branches: the node that it leads to, and the statuses that then hold. */
  readonly #ends: number[] = [];
  readonly #held: number[] = [];
  readonly #branchesOf: (node: Node<number>) => readonly Branch<number>[] | undefined;

  /** `branchesOf` gives nothing once the chain has no room for more. */
  constructor(branchesOf: (node: Node<number>) => readonly Branch<number>[] | undefined) {
    this.#branchesOf = branchesOf;
  }

  /** Takes a trial through each event up to and including the second `end`, or as far as the chain goes. */
  walk(trial: Trial, from: Node<number>, end: number): Node<number> {
    const [waits, firsts, counts] = [this.#waits, this.#firsts, this.#counts];
    let { id } = from;
    let { since, events } = trial;
    this.#add(from);
    while (since + (waits[id] as number) <= end && events < LIMITS.events) {
      const count = (counts[id] as number) || this.#lay(id);
      if (count === 0) break;
      let branch = 2 * (firsts[id] as number);
      if (count > 1) {
        const place = trial.random() * count;
        const ticket = place | 0;
        branch += 2 * ticket + Number(place - ticket >= (this.#keeps[(branch >> 1) + ticket] as number));
      }
      since += waits[id] as number;
      events++;
      id = this.#ends[branch] as number;
      trial.hold(this.#held[branch] as number, since);
    }
    trial.since = since;
    trial.events = events;
    return this.#nodes[id] as Node<number>;
  }

  #add(node: Node<number>): void {
    while (this.#nodes.length <= node.id) {
      this.#nodes.push(undefined);
      this.#waits.push(Infinity);
      this.#firsts.push(0);
      this.#counts.push(0);
    }
    this.#nodes[node.id] = node;
    this.#waits[node.id] = node.wait;
  }

  /** Lays out a node's tickets, and says how many there are. */
  #lay(id: number): number {
    const tickets = ticketsFor(this.#branchesOf(this.#nodes[id] as Node<number>) ?? []);
    this.#firsts[id] = this.#keeps.length;
    for (const { own, keeps, other } of tickets) {
      this.#add(own.to);
      this.#keeps.push(keeps);
      this.#ends.push(own.to.id, other.to.id);
      this.#held.push(own.held, other.held);
    }
    return (this.#counts[id] = tickets.length);
  }
}
