import type { Strand } from '../../engine/system.ts';
import { NEVER } from '../../engine/time.ts';
import { copy } from './copy.ts';
import {
  type Character,
  CHARACTERISTIC_KEYS,
  type Course,
  type DragonWarriors,
  type Gauge,
  GAUGES,
  type State,
} from './model.ts';
import { nextDue } from './rules.ts';
import { isActive } from './statuses.ts';

/** Sleep and wounds both make a victim unconscious, so they go together. */
const VITAL: readonly Gauge[] = ['hp', 'maxHp', 'psychicTalent'];

const isLethal = ({ venom }: Course): boolean => venom.lethal;

/** The scores that each poison damages. One that rolls between two lethal ones must take its turn among them. */
function scoresOf(courses: readonly Course[]): Gauge[][] {
  const [first, last] = [courses.findIndex(isLethal), courses.findLastIndex(isLethal)];
  return courses.map(({ venom }, index) => [
    ...venom.lowers,
    ...(venom.senseLost === null ? [] : ['looks' as const]),
    ...(first <= index && index <= last ? VITAL : []),
  ]);
}

/** Joins lists that share a score. The vital ones come first, with any score that no poison damages. */
function groupsOf(lists: readonly (readonly Gauge[])[]): (readonly Gauge[])[] {
  const spare = (Object.keys(GAUGES) as Gauge[]).filter((gauge) => !lists.flat().includes(gauge));
  let groups: (readonly Gauge[])[] = [[...VITAL, ...spare]];
  for (const list of lists) {
    const meets = (group: readonly Gauge[]): boolean => group.some((gauge) => list.includes(gauge));
    groups = [...groups.filter((group) => !meets(group)), [...groups.filter(meets).flat(), ...list]];
  }
  return groups.sort((a, b) => Number(b.includes('hp')) - Number(a.includes('hp')));
}

/** While only time passes, poisons that damage different scores meet only in death. */
export function strands(whole: State, sheet: Character): Strand<DragonWarriors>[] {
  const { courses } = whole;
  if (courses.length < 2) return [];
  const scores = scoresOf(courses);
  const firstLethal = courses.findIndex(isLethal);
  const earlier = courses.filter((_, index) => index < firstLethal).map(({ venom }) => venom.name);
  // Only a poison's roll kills, and within a second those come first, oldest dose first.
  const leads = (state: State): boolean =>
    state.courses.some(
      (course) => isActive(course) && course.due === nextDue(state) && earlier.includes(course.venom.name),
    );
  return groupsOf(scores).map((gauges) => {
    const state = copy(whole);
    state.courses = state.courses.filter((_, index) =>
      scores[index]?.some((score) => gauges.includes(score)),
    );
    for (const key of CHARACTERISTIC_KEYS) if (!gauges.includes(key)) state[key] = sheet[key] ?? 0;
    if (!gauges.includes('hp')) {
      state.hp = state.maxHp = 1;
      state.sleepRoll = state.woundRoll = state.healsAt = NEVER;
    }
    return { state, gauges, leads };
  });
}
