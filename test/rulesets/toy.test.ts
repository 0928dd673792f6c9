// A whole ruleset, to show how little the engine asks of one: dodgems that bump for 2d6.

import { expect, test } from 'vitest';
import { legsOf, requireUnmoved } from '../../src/engine/actions/drive.ts';
import { blockSchema } from '../../src/engine/block.ts';
import { headcount } from '../../src/engine/crew.ts';
import { abilityCheck } from '../../src/engine/d20.ts';
import { hurt, rollDamage } from '../../src/engine/damage.ts';
import { cutShort } from '../../src/engine/geometry/path.ts';
import { freeRoutes } from '../../src/engine/routes.ts';
import type { Ruleset, VehicleRules } from '../../src/engine/ruleset.ts';
import { travel } from '../../src/engine/travel.ts';
import { callHazard } from '../../src/rulesets/shared/hazards.ts';
import { encounter } from '../support/encounter.ts';

const dodgem: VehicleRules = {
  schema: blockSchema,
  outfit: () => ({ own: null, parts: [], stations: [{ name: 'Wheel', role: 'helm' }] }),
  facts: () => [],
  report: () => ({ notes: [], resources: {} }),
  speed: (_game, car) => car.block.speed,
  holds: (_car, riders) => headcount(riders) <= 2,
  moves: { scoot: 'Up to its speed' },
  candidates: (_game, car, goal) => freeRoutes(car, car.block.speed, goal).map((path) => ({ move: 'scoot', path })),
  drive(_game, { vehicle: car }, order) {
    requireUnmoved(car);
    const legs = cutShort(legsOf(order, car.block.speed), car.block.speed);
    const bump = (play, body) => {
      hurt(play, body, rollDamage(play, '2d6'));
      return 'halt';
    };
    const apply = (play) => travel(play, car, legs, { meet: (body) => bump(play, body) });
    return { move: 'scoot', legs, strikes: true, apply };
  },
  defences: () => ({ resists: ['bludgeoning'] }),
  save: () => ({ bonus: 0 }),
  handling: (_game, _car, driver) => abilityCheck(driver, 'cha'),
  tools: () => [],
};

const car = { kind: 'dodgem', name: 'Dodgem', shape: 'car', terrain: 'land', size: 'Medium', ac: 8, hp: 12, speed: 30 };

const fairground: Ruleset = {
  id: 'fairground',
  title: 'Dodgems',
  source: 'House rules',
  credit: 'House rules',
  kinds: { dodgem },
  catalogue: [blockSchema.parse(car)],
  armoury: [],
  topics: [],
  proficiencies: [],
};

test('a toy ruleset plays a fight to its end, with steering, ramming, repairs and hazards from the engine', () => {
  const game = encounter(fairground).add('Dodgem', { name: 'Red' }).add('Dodgem', { name: 'Blue', at: '0,50' });
  game.player('Mira', 'Red').start().as('Mira').drive(undefined, { toward: 'Blue' }).endTurn();
  expect(game.where('Red')).toBe('0,30 N');
  expect(game.as('Blue').dice(3, 4).ram('Red').endTurn().get('Red').hp).toBe(5);
  expect(game.as('Mira').dice(15, 4).repair().get('Red').hp).toBe(9);
  game.dice(1, 4, 4).play(callHazard(game, 'enemy', { kind: 'traffic' }));
  expect(game.get('Blue').hp).toBe(8);
  expect(game.dice(4, 4).ram('Blue').state.outcome.winner).toBe('party');
});
