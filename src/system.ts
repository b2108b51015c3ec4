/** What a game of your own is built from: `import … from 'banewort/system'`. docs/adding-a-game.md shows how. */
export { type Dice, pool, sum } from './dice/dice.ts';
export { type Formula, makeFormula, nameDice, parseFormula } from './dice/notation.ts';
export type {
  ActivePoison,
  Card,
  Due,
  Gauge,
  PoisonCard,
  Protection,
  Remedy,
  Status,
} from './engine/card.ts';
export {
  choice,
  duration,
  flag,
  labelled,
  listOf,
  lookup,
  name,
  note,
  parsed,
  record,
  refined,
  whole,
  type Written,
} from './engine/fields.ts';
export type { Key } from './engine/key.ts';
export { refuse } from './engine/problems.ts';
export {
  endOfStay,
  type GaugeChange,
  gaugeVerb,
  type Leave,
  leaveVerb,
  poisonKey,
  type StatusChange,
  statusVerbs,
  stayKeys,
  stayOf,
} from './engine/steps.ts';
export type { Sentence } from './engine/story.ts';
export {
  type Anatomy,
  type Draw,
  type Game,
  type Kit,
  type Merging,
  type Outlook,
  type PlainTest,
  type Reading,
  type Rules,
  type Scene,
  type Strand,
  type System,
  verb,
  type VerbOf,
  type Victim,
  type Wording,
} from './engine/system.ts';
export { DAY, HOUR, LONG_AGO, makeDuration, MINUTE, NEVER, type Round } from './engine/time.ts';
