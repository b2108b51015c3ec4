/** One of several equally likely tickets. It wins its `own` choice with the chance `keeps`, and otherwise the `other`. */
export interface Ticket<T> {
  readonly own: T;
  keeps: number;
  other: T;
}

/** The alias method: with a ticket for each choice, picking one takes the same short time however many there are. */
export function ticketsFor<T extends { readonly chance: number }>(choices: readonly T[]): Ticket<T>[] {
  const tickets = choices.map((own) => ({ own, keeps: own.chance * choices.length, other: own }));
  const short = tickets.filter(({ keeps }) => keeps < 1);
  for (const rich of tickets.filter(({ keeps }) => keeps >= 1)) {
    // A likely choice tops up the tickets of unlikely ones, until its own falls short.
    while (rich.keeps >= 1 && short.length > 0) {
      const poor = short.pop() as Ticket<T>;
      poor.other = rich.own;
      rich.keeps -= 1 - poor.keeps;
    }
    if (rich.keeps < 1) short.push(rich);
  }
  return tickets;
}
