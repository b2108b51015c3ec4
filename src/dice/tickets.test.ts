import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ticketsFor } from './tickets.ts';

test('the tickets give each choice its chance', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 1, maxLength: 40 }), (sizes) => {
      const total = sizes.reduce((a, b) => a + b);
      const choices = sizes.map((size) => ({ chance: size / total, won: 0 }));
      for (const { own, keeps, other } of ticketsFor(choices)) {
        own.won += Math.min(keeps, 1) / choices.length;
        other.won += (1 - Math.min(keeps, 1)) / choices.length;
      }
      for (const { chance, won } of choices) expect(won).toBeCloseTo(chance, 12);
    }),
  );
});
