/** Each of these shortcuts is checked against the same game without it, which reaches larger questions than plain enumeration can. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findSystem, odds, readScenario, simulate } from '../src/index.ts';
import { chancesIn, expectNear, isQuick, samplingMargin } from './chances.ts';
import { GAMES } from './generate/index.ts';

function without(part, scenario) {
  const { system } = scenario;
  return { ...scenario, system: { ...system, merging: { ...system.merging, [part]: undefined } } };
}

const gamesWith = (part) => GAMES.filter(({ id }) => findSystem(id).merging[part]);

/** The chance that each status has held by each time at which `like` rises. */
function curvesIn({ characters: [{ overTime }] }: any, like: any = { characters: [{ overTime }] }) {
  return Object.fromEntries(
    Object.entries(like.characters[0].overTime).flatMap(([status, points]: any) =>
      points.map(([time]) => [
        `${status} by ${time}`,
        overTime[status]?.findLast(([at]) => at <= time)?.[1] ?? 0,
      ]),
    ),
  );
}

describe.each(gamesWith('anatomy'))('the anatomy of $id', ({ documents, pileUps }) => {
  test('changes no answer, whatever is asked', () => {
    fc.assert(
      fc.property(fc.oneof(documents, pileUps), fc.nat(), (document, choice) => {
        const scenario = readScenario(document);
        const whole = without('anatomy', scenario);
        fc.pre(isQuick(whole, 20));
        const all = odds(whole, { overTime: true });
        const cut = odds(scenario, { overTime: true });
        expectNear({ ...chancesIn(cut), ...curvesIn(cut, all) }, { ...chancesIn(all), ...curvesIn(all) });
        const names = Object.keys({ ...all.characters[0].gauges, ...all.characters[0].ever });
        const only = [names[choice % names.length]];
        expectNear(chancesIn(odds(scenario, { only })), chancesIn(odds(whole, { only })));
      }),
      { numRuns: 3 * (fc.readConfigureGlobal().numRuns ?? 0) },
    );
  });
});

const dose = (to, more = {}) => ({ expose: 'A', to, ...more });

test.each([
  [
    'a late dose meets the hits already rolled',
    [
      dose('Narcoject', { power: 4 }),
      { wait: '2 turns' },
      dose('Narcoject', { power: 4 }),
      { wait: '2 turns' },
    ],
  ],
  [
    'nausea keeps the victim in the cloud',
    [
      dose('Nausea Gas', { continuous: true }),
      dose('Mist', { continuous: true }),
      { wait: '4 turns' },
      { leave: 'A' },
      { wait: '3 turns' },
    ],
  ],
  [
    'only some victims are held by another toxin',
    [
      dose('Lock'),
      dose('Mist', { continuous: true }),
      { wait: '3 turns' },
      { leave: 'A' },
      { wait: '2 turns' },
    ],
  ],
])('a Shadowrun test is not taken for a plain one when %s', (_, script) => {
  const scenario = readScenario({
    system: 'shadowrun5',
    options: { doses: 'combined' },
    poisons: [
      { name: 'Mist', vectors: 'inhalation', speed: '1 turn', power: 3, effects: ['physical'] },
      { name: 'Lock', vectors: 'injection', speed: 'immediate', power: 3, effects: ['unconsciousness'] },
    ],
    characters: [{ name: 'A', body: 4, willpower: 5 }],
    script,
  });
  expectNear(chancesIn(odds(scenario)), chancesIn(odds(without('anatomy', scenario))));
});

describe.each(gamesWith('strands'))('the strands of $id', ({ pileUps }) => {
  test('are sampled to the chances that are calculated without them', () => {
    const trials = 20_000;
    fc.assert(
      fc.property(pileUps, fc.nat(), (document, seed) => {
        const scenario = readScenario(document);
        fc.pre(document.script.at(-1).wait !== 'until done' && isQuick(scenario, 10));
        const exact = odds(scenario, { overTime: true });
        const sampled = simulate(scenario, { trials, seed, overTime: true });
        expectNear(
          { ...chancesIn(sampled), ...curvesIn(sampled, exact) },
          { ...chancesIn(exact), ...curvesIn(exact) },
          samplingMargin(trials),
        );
      }),
    );
  });
});

describe('a poison that rolls in the second of death', () => {
  // From 1 Health Point, a d6 kills on 4 or more. The breath takes at least a point whenever it rolls.
  const untouched = (...poisons) => {
    const scenario = readScenario({
      system: 'dragon-warriors',
      characters: [{ name: 'A', hp: 1, intelligence: 14 }],
      script: [...poisons.map((to) => dose(to)), { wait: '1 round' }],
    });
    return simulate(scenario, { trials: 20_000, seed: 1 }).characters[0].gauges.intelligence[14] ?? 0;
  };

  test('is sampled if its dose came first', () => {
    expect(untouched('Oni Breath', 'Giant Viper')).toBe(0);
  });

  test('is not sampled if its dose came second', () => {
    expect(untouched('Giant Viper', 'Oni Breath')).toBeCloseTo(1 / 2, 1);
  });

  test('gives no point back, even beside an older dose that is still at work', () => {
    const scenario = readScenario({
      system: 'dragon-warriors',
      poisons: [
        { name: 'Whim', toxicity: 'very weak', rapidity: 'fast', types: 'madness', recovery: '1 round' },
      ],
      characters: [{ name: 'A', hp: 3, intelligence: 14 }],
      script: [
        dose("Sorcerer's Poison", { rapidity: 'slow', type: 'madness' }),
        dose('Whim'),
        dose('Giant Viper'),
        { wait: '3 rounds' },
      ],
    });
    expectNear(
      chancesIn(simulate(scenario, { trials: 20_000, seed: 1 })),
      chancesIn(odds(scenario)),
      samplingMargin(20_000),
    );
  });

  test('comes after one killer and before another', () => {
    expect(untouched('Giant Viper', 'Oni Breath', 'Giant Scorpion')).toBeCloseTo(1 / 2, 1);
  });
});
