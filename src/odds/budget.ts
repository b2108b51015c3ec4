/** A question is too large to calculate. */
export class TooLarge extends Error {}

/**
 * What a question may cost, in rough nanoseconds and bytes. Work is counted and not timed, so that a question
 * gets the same method, and the same answer, on every machine.
 */
export class Budget {
  #nanoseconds: number;
  readonly #total: number;

  constructor(seconds: number) {
    this.#total = this.#nanoseconds = seconds * 1e9;
  }

  spend(nanoseconds: number): void {
    this.#nanoseconds -= nanoseconds;
    if (this.#nanoseconds < 0) throw new TooLarge();
  }

  /** The share that has been spent. */
  get used(): number {
    return 1 - this.#nanoseconds / this.#total;
  }
}

const COST = {
  /** Running a rule, and then each word of the key that it leaves. */
  rule: 300,
  keyWord: 15,
  /** Making a branch or moving a float along it, and then each byte of a fraction. */
  branch: 30,
  weightByte: 5,
  /** Looking at one more history of the same state. */
  history: 20,
} as const;

export const BYTES = { node: 400, keyWord: 40, branch: 32, share: 100, most: 200e6 } as const;

/** What one chain takes: time from the question's budget, and memory of its own. It throws once either runs out. */
export class Meter {
  /** What the chain has kept. */
  bytes = 0;
  /** The size of a weight, as large as weights now are. */
  weightBytes = 0;
  #shares = 0;
  mostBytes: number = BYTES.most;
  readonly #budget: Budget;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  /** A state that is kept, by the length of its key. It never throws, so that the state is not left half entered. */
  keep(words: number): void {
    this.bytes += BYTES.node + BYTES.keyWord * words;
  }

  /** Rules run, on states with keys of about this length, and branches made. */
  charge(runs: number, words: number, branches: number): void {
    this.#budget.spend(runs * (COST.rule + COST.keyWord * words) + branches * COST.branch);
    this.bytes += (runs + branches) * BYTES.branch;
    this.#checkMemory();
  }

  /** Weights moved along so many branches. */
  move(branches: number): void {
    this.#budget.spend(branches * (COST.branch + COST.weightByte * this.weightBytes));
  }

  /** Each of many statuses can double the histories of one state, which must then be searched. */
  passOver(): void {
    this.#budget.spend(COST.history);
  }

  /** Chances that begin to wait for an event or, if negative, that are done with. */
  wait(shares: number): void {
    this.#shares += shares;
    this.#checkMemory();
  }

  #checkMemory(): void {
    if (this.bytes + this.#shares * (BYTES.share + this.weightBytes) > this.mostBytes) throw new TooLarge();
  }
}
