import type { Ruleset, Step } from '../engine/scenario.ts';
import type { Seat } from '../engine/table.ts';
import { characterOdds, floatScale, type Method } from './answer.ts';
import { estimate } from './estimate.ts';
import { prospectOf } from './prospect.ts';

/** How badly things may go for one character, from now until their poisons are done. */
export type Risk = Method & {
  /** The chance of being out of the action at some point, now included, by any of the game's `down` statuses. */
  readonly down: number;
  readonly dead: number;
  /** The chance of each of those statuses. */
  readonly ever: Readonly<Record<string, number>>;
  /** The chance that a poison with no end was still at work when the clock gave up. */
  readonly unfinished: number;
};

const UNTIL_DONE: Step = { kind: 'wait', seconds: 'until done', resting: false, rolls: [] };
/** Live odds are wanted at once, so a large question turns to sampling early. */
const SECONDS = 0.3;

/** The risk to a character at `time` if these steps are taken, and then nobody acts. */
export function riskOf(
  ruleset: Ruleset,
  { sheet, state }: Pick<Seat, 'sheet' | 'state'>,
  time: number,
  steps: readonly Step[] = [],
): Risk {
  const { down } = ruleset.system;
  const prospect = prospectOf(
    ruleset,
    sheet,
    { ...state, now: time },
    [...steps, UNTIL_DONE].map((step) => ({ step })),
  );
  const { how, tallies, whole } = estimate(
    { prospects: [prospect], asks: (name) => down.includes(name), jointly: true, overTime: false },
    SECONDS,
  );
  const scale = floatScale(whole);
  const { ever, unfinished = 0 } = characterOdds(sheet.name, [], tallies.flat(), scale);
  const any = tallies[0]?.[0]?.any();
  return {
    ...how,
    down: any ? scale.chance(any.weight, any.certain) : 0,
    dead: ever.dead ?? 0,
    ever,
    unfinished,
  };
}
