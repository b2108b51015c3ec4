import { isLoose, type Node } from './leg.ts';
import type { Tally } from './tally.ts';

/** Counts the trials that end at each node, so that its gauges are read once. */
export class Endings {
  readonly #tally: Tally<number>;
  readonly #gauges: readonly string[];
  readonly #nodes: Node<number>[] = [];
  /** By node. */
  readonly #counts: number[] = [];

  constructor(tally: Tally<number>, gauges: readonly string[]) {
    this.#tally = tally;
    this.#gauges = gauges;
  }

  add(node: Node<number>): void {
    if (isLoose(node)) return this.#tally.addEnding(node.state, 1, this.#gauges);
    const counts = this.#counts;
    while (counts.length <= node.id) counts.push(0);
    if ((counts[node.id] as number)++ === 0) this.#nodes.push(node);
  }

  finish(): void {
    for (const { state, id } of this.#nodes)
      this.#tally.addEnding(state, this.#counts[id] as number, this.#gauges);
  }
}
