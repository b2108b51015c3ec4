import { expect, test } from 'vitest';
import { sum } from '../dice/dice.ts';
import { odds, readScenario } from '../index.ts';

/** Six tests, each of which wounds half the time. `twist` changes what happens from the third wound on. */
function sixTests(twist: { worsens?: boolean; stops?: boolean }): any {
  const isGrave = ({ wounds }) => wounds >= 3;
  const rules = {
    start: (_sheet, _options, now) => ({ now, dead: false, wounds: 0, tests: 0, due: now + 1 }),
    copy: (state) => ({ ...state }),
    nextDue: (state) => (twist.stops && isGrave(state) ? Infinity : state.due),
    happen(state, scene) {
      if (scene.roll({ dice: sum(1, 2), least: 1, most: 2 }) === 1)
        state.wounds += twist.worsens && isGrave(state) ? 2 : 1;
      state.tests++;
      state.due++;
    },
    gauges: () => ['wounds'],
    gauge: ({ wounds }) => wounds,
    statuses: () => [],
  };
  const merging = {
    key(state, key) {
      key.numbers(state.wounds, state.tests);
      key.time(state.due);
    },
    anatomy: ({ sheet }) => ({
      dummy: sheet,
      graft: (state, from) => (state.wounds = from.wounds),
      onlyStrikes: (state) => !(twist.worsens && isGrave(state)),
      blowOn: ({ wounds }) => wounds,
      strike: (state, blow) => (state.wounds += blow),
    }),
  };
  return {
    system: { rules, merging },
    options: {},
    characters: [{ name: 'A' }],
    script: [{ kind: 'wait', seconds: 6, resting: false, rolls: [] }],
  };
}

const wounds = (twist) => odds(sixTests(twist), { fractions: true }).characters[0].gauges.wounds;
const BELOW_THREE = { 0: '1/64', 1: '3/32', 2: '15/64' };

test('unless an anatomy is independent, a body may change what the next test does', () => {
  expect(wounds({ worsens: true })).toEqual({ ...BELOW_THREE, 3: '5/16', 5: '15/64', 7: '3/32', 9: '1/64' });
});

test('unless an anatomy is independent, a body may stop the tests', () => {
  expect(wounds({ stops: true })).toEqual({ ...BELOW_THREE, 3: '21/32' });
});

test('waiting until two long drugs are done keeps their states in halves, and so is calculated', () => {
  const drug = (name, effects) => ({ name, potency: 100, reduction: 1, time: '1 round', effects });
  const answerAfter = (wait) =>
    odds(
      readScenario({
        system: 'yags',
        poisons: [drug('Daze', 'Stun / ...'), drug('Rot', 'Wound / ...')],
        characters: [{ name: 'A', health: 16 }],
        script: [{ expose: 'A', to: 'Daze' }, { expose: 'A', to: 'Rot' }, { wait }],
      }),
    );
  const { method, characters } = answerAfter('until done');
  expect(method).toBe('bounded');
  expect(characters[0].gauges.stuns[12]).toBeCloseTo(
    answerAfter('100 rounds').characters[0].gauges.stuns[12],
    11,
  );
});
