/** What a test does to a body, as the dummy shows it. */
export interface Blow {
  readonly id: number;
  /** Seconds before it lands. */
  readonly wait: number;
  /** As the game numbers it. */
  readonly number: number;
  readonly held: number;
}

/** One path of a test. */
export interface Throw<W> {
  readonly blow: Blow;
  readonly chance: W;
}

interface Known<W> {
  readonly guard: number;
  readonly throws: readonly Throw<W>[];
  readonly earlier: Known<W> | undefined;
}

/** Those paths of a test that lead to one place. A body's guard may change their chances. */
export class Volley<W, To> {
  readonly to: To;
  readonly #throwsAt: (guard: number) => readonly Throw<W>[];
  /** A test meets few guards, so a list is quicker than a map. */
  #latest: Known<W> | undefined;

  constructor(to: To, throwsAt: (guard: number) => readonly Throw<W>[]) {
    this.to = to;
    this.#throwsAt = throwsAt;
  }

  against(guard: number): readonly Throw<W>[] {
    let known = this.#latest;
    while (known && known.guard !== guard) known = known.earlier;
    known ??= this.#latest = { guard, throws: this.#throwsAt(guard), earlier: this.#latest };
    return known.throws;
  }
}
