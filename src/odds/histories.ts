/**
 * One state may be reached with different statuses behind it: mostly one or two sets, but now and then many thousands.
 * A search tree costs the few nothing, where a map for each state would.
 */
import type { Meter } from './budget.ts';

export interface History<T> {
  /** The statuses that have held, as bits. */
  readonly held: number;
  lower: T | undefined;
  higher: T | undefined;
}

/** Scrambled, since sets tend to arrive in order, which would make the tree a list. */
function isLower(held: number, than: number): boolean {
  return Math.imul(held, 0x9e3779b1) < Math.imul(than, 0x9e3779b1);
}

/** The entry with these statuses or, if there is none, the one to `attach` it to. */
export function seek<T extends History<T>>(root: T, held: number, meter: Meter): T {
  let entry = root;
  while (entry.held !== held) {
    const next = isLower(held, entry.held) ? entry.lower : entry.higher;
    if (!next) break;
    meter.passOver();
    entry = next;
  }
  return entry;
}

export function attach<T extends History<T>>(parent: T, entry: T): void {
  if (isLower(entry.held, parent.held)) parent.lower = entry;
  else parent.higher = entry;
}
