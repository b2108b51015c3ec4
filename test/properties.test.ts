import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { add, makeFraction, parseFraction, toNumber } from '../src/dice/fraction.ts';
import { playScript } from '../src/engine/play.ts';
import { makeDuration } from '../src/engine/time.ts';
import { odds, play, readScenario, run, simulate, SYSTEMS } from '../src/index.ts';
import { FRACTIONS } from '../src/odds/weights.ts';
import { chancesIn, expectNear, isQuick, samplingMargin } from './chances.ts';
import { GAMES } from './generate/index.ts';

const seeds = fc.nat();

/** The same game with no forgetting, no facets and no packed key: states merge only if they are alike in every way. */
function withoutShortcuts(scenario) {
  const key = (state, writer) => {
    writer.time(0);
    writer.thing(JSON.stringify(state));
  };
  return { ...scenario, system: { ...scenario.system, merging: { key } } };
}

test('every game has a generator', () => {
  expect(GAMES.map(({ id }) => id)).toEqual(SYSTEMS.map(({ id }) => id));
});

describe.each(GAMES)('$id', ({ documents }) => {
  const quick = documents.filter((document) => isQuick(readScenario(document), 10));
  const brief = documents.filter(
    ({ script }) => !/hours|days|65 minutes|until done/.test(JSON.stringify(script)),
  );

  test('the chances of each gauge sum to 1, in fractions exactly, and floats agree with them', () => {
    fc.assert(
      fc.property(quick, (document) => {
        const scenario = readScenario(document);
        fc.pre(isQuick(scenario, 100, FRACTIONS));
        const exact = odds(scenario, { fractions: true });
        const sums = exact.characters.flatMap(({ gauges }) =>
          Object.values(gauges).map((values) =>
            makeFraction(Object.values(values).map(parseFraction).reduce(add)),
          ),
        );
        expect(new Set(sums)).toEqual(new Set(['1']));
        const asFloats = Object.entries(chancesIn(exact)).map(([key, chance]) => [
          key,
          toNumber(parseFraction(chance)),
        ]);
        expectNear(chancesIn(odds(scenario)), Object.fromEntries(asFloats));
      }),
    );
  });

  test('merging and forgetting change no answer', () => {
    fc.assert(
      fc.property(quick, (document) => {
        const scenario = readScenario(document);
        fc.pre(isQuick(withoutShortcuts(scenario), 2));
        expectNear(chancesIn(odds(scenario)), chancesIn(odds(withoutShortcuts(scenario))));
      }),
    );
  });

  test('asking about one status gives the same chance as asking about all, and its curve ends there', () => {
    fc.assert(
      fc.property(quick, (document) => {
        const scenario = readScenario(document);
        for (const [status, chance] of Object.entries(odds(scenario).characters[0].ever)) {
          const [{ ever, overTime }] = odds(scenario, { only: [status], overTime: true }).characters;
          expectNear({ ...ever, curve: overTime[status].at(-1)[1] }, { [status]: chance, curve: chance });
        }
      }),
    );
  });

  test('sampling agrees with calculation', () => {
    fc.assert(
      fc.property(quick, seeds, (document, seed) => {
        const scenario = readScenario(document);
        fc.pre(playScript(scenario, seed, false).table.events < 200);
        expectNear(
          chancesIn(simulate(scenario, { trials: 1000, seed })),
          chancesIn(odds(scenario)),
          samplingMargin(1000),
        );
      }),
    );
  });

  test('whatever happens at the table had a chance', () => {
    fc.assert(
      fc.property(quick, seeds, (document, seed) => {
        // At the table, `until done` keeps one clock for everyone.
        fc.pre(document.script.at(-1).wait !== 'until done');
        const scenario = readScenario(document);
        const chances = chancesIn(odds(scenario));
        const happened = run(scenario, { seed }).characters.flatMap(({ name, gauges, statuses }) => [
          ...Object.entries(gauges).map(([gauge, value]) => `${name} ${gauge} ${value}`),
          ...statuses.map((status) => `${name} ever ${status}`),
        ]);
        expect(happened.filter((key) => !(chances[key] > 0))).toEqual([]);
      }),
    );
  });

  test('waiting a and then b equals waiting a + b, rolls included', () => {
    fc.assert(
      fc.property(
        brief,
        seeds,
        fc.nat(40),
        fc.nat(40),
        fc.constantFrom('wait', 'rest'),
        (document, seed, a, b, verb) => {
          const { round } = readScenario(document).system;
          const waiting = (...lengths) => {
            const waits = lengths.map((rounds) => ({ [verb]: makeDuration(rounds * round.seconds, round) }));
            return play(readScenario({ ...document, script: [...document.script, ...waits] }), { seed });
          };
          expect(waiting(a, b)).toEqual(waiting(a + b));
        },
      ),
    );
  });

  test('the same seed gives the same story, told in whole sentences, and the state that run gives', () => {
    fc.assert(
      fc.property(brief, seeds, (document, seed) => {
        const told = play(readScenario(document), { seed });
        expect(play(readScenario(document), { seed })).toEqual(told);
        expect(run(readScenario(document), { seed })).toEqual(told.state);
        expect(JSON.stringify(told)).not.toMatch(/undefined|NaN|Infinity|\[object|9,?007,?199/);
      }),
    );
  });

  test('adding a bystander changes nobody’s dice', () => {
    fc.assert(
      fc.property(brief, seeds, fc.nat(2), (document, seed, place) => {
        const characters = document.characters.toSpliced(place, 0, {
          ...document.characters[0],
          name: 'Bystander',
        });
        const crowded = play(readScenario({ ...document, characters }), { seed });
        expect(crowded.story.filter(({ who }) => who !== 'Bystander')).toEqual(
          play(readScenario(document), { seed }).story,
        );
      }),
    );
  });

  test('a story’s own rolls, given back in the script, tell it again and leave the odds certain', () => {
    fc.assert(
      fc.property(brief, seeds, (document, seed) => {
        const scenario = readScenario(document);
        const rollsBy = (steps) =>
          play({ ...scenario, script: scenario.script.slice(0, steps) }, { seed }).story.flatMap(
            ({ lines }) => lines.flatMap(({ rolls }) => rolls),
          );
        const script = document.script.map((step, index) => ({
          ...step,
          rolls: rollsBy(index + 1)
            .slice(rollsBy(index).length)
            .map(({ result }) => result),
        }));
        const fixed = readScenario({ ...document, script });
        const state = run(scenario, { seed });
        expect(run(fixed)).toEqual(state);
        const certain = state.characters.map(({ gauges }) =>
          Object.fromEntries(Object.entries(gauges).map(([gauge, value]) => [gauge, { [value]: 1 }])),
        );
        expect(odds(fixed).characters.map(({ gauges }) => gauges)).toEqual(certain);
      }),
    );
  });

  test('a state survives JSON, as saves need', () => {
    fc.assert(
      fc.property(brief, seeds, (document, seed) => {
        const { seats } = playScript(readScenario(document), seed, false).table;
        expect(JSON.parse(JSON.stringify(seats))).toEqual(seats);
      }),
    );
  });
});
