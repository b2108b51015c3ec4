import { LIMITS } from '../../engine/limits.ts';
import type { Anatomy, Outlook, PlainTest } from '../../engine/system.ts';
import { NEVER, postponed } from '../../engine/time.ts';
import { barsUntilHealed, makesHelpless } from './conditions.ts';
import type { Effect } from './model.ts';
import { defenceFor, powerOf, resistancePool, resistanceTest } from './resistance.ts';
import type { Exposure, Shadowrun, State } from './state.ts';
import { d6s, takeDamage } from './tracks.ts';

const UNFILLABLE = 1e6;
/** More boxes than a track, and than a track with its overflow, can hold. */
const [MOST_STUN, MOST_PHYSICAL] = [LIMITS.score + 1, 2 * LIMITS.score + 2];
const [PHYSICAL, FATAL, BOX] = [1, 2, 4];

/** The next event is a test, and it deals damage at most once. */
function onlyStrikes({ exposures, conditions, bleedsAt, restsUntil }: State): boolean {
  let first = exposures[0];
  let other = Math.min(bleedsAt, restsUntil);
  for (const exposure of exposures) {
    if (!first || exposure.due < first.due) first = exposure;
    other = Math.min(other, exposure.endsAt);
  }
  if (
    !first ||
    first.due > other ||
    conditions.some(({ until, beginsAt }) => Math.min(until, beginsAt) <= first.due)
  )
    return false;
  return first.dose.toxin.stages[first.stage]?.effects.parts[1]?.kind !== 'damage';
}

/** A test is plain if its dice are rolled now, and nothing that it leaves is read later. */
function plainTest(state: State, { sheet, options, later }: Outlook<Shadowrun>): PlainTest | undefined {
  const exposure = state.exposures.find(({ due }) => due <= state.now) as Exposure;
  const defence = defenceFor(exposure);
  const effects = exposure.dose.toxin.stages[exposure.stage]?.effects;
  if (!defence || !effects) return undefined;
  const power = powerOf(exposure, defence, options);
  const rolls = state.way === 'rolling' && exposure.next !== 'late dose' && power > 0;
  const keepsHits = exposure.joinsUntil >= state.now;
  const keepsStatus = (effect: Effect): boolean =>
    (effect.kind === 'status' && effect.after > 0) || (later.has('helplessness') && makesHelpless(effect));
  // Kept hits of treatment, or statuses from before, would set this test apart from others of its kind.
  const isTypical = exposure.credit === 0 && state.conditions.length === 0;
  if (!rolls || !isTypical || keepsHits || effects.parts.some(keepsStatus)) return undefined;
  const dice = d6s(resistancePool(state, sheet, exposure, defence));
  return { kind: effects, draw: () => resistanceTest(state, exposure, dice, power) };
}

/** The body is the two tracks and the dying. No test reads them, so long as nothing later asks whose boxes are whose. */
export function anatomy(outlook: Outlook<Shadowrun>): Anatomy<Shadowrun> | undefined {
  const { sheet, later } = outlook;
  if (later.has('boxes') || later.has('overflow')) return undefined;
  const helplessness = later.has('helplessness');
  return {
    dummy: { ...sheet, stun: 0, physical: 0, stunTrack: UNFILLABLE, physicalTrack: UNFILLABLE },
    // A dummy spills no Stun, so it would miscount the boxes that keep a victim from leaving.
    onlyStrikes: (state) =>
      onlyStrikes(state) &&
      !(helplessness && state.exposures.some(({ dose }) => barsUntilHealed(dose.toxin))),
    independent: true,
    plainTest: (state) => plainTest(state, outlook),
    graft(state, from) {
      state.dead = from.dead;
      state.stun = from.stun;
      state.physical = from.physical;
      state.dying = from.dying;
      state.bleedsAt = postponed(from.bleedsAt, state.now - from.now);
    },
    bodyNumber({ now, dead, stun, physical, dying, bleedsAt }) {
      const bleeding = bleedsAt === NEVER ? 0 : bleedsAt - now + 1;
      return (((bleeding * 2 + +dying) * 2 + +dead) * MOST_PHYSICAL + physical) * MOST_STUN + stun;
    },
    blowOn: ({ stun, physical, dead }) =>
      (stun + physical) * BOX + (physical > 0 ? PHYSICAL : 0) + (dead ? FATAL : 0),
    strike(state, blow, scene) {
      if (blow >= BOX)
        takeDamage(state, blow & PHYSICAL ? 'physical' : 'stun', Math.floor(blow / BOX), null, scene);
      if (blow & FATAL) state.dead = true;
    },
  };
}
