import { expect, test } from 'vitest';
import { drive, takeHelm } from '../../../src/engine/actions/drive.ts';
import { gap } from '../../../src/engine/roster.ts';
import { crewed } from '../../../src/rulesets/crewed/index.ts';
import { speedOf } from '../../../src/rulesets/crewed/train.ts';
import { all, encounter } from '../../support/encounter.ts';
import { hp, train } from './crew.ts';

const OGRE = { at: '0,30', size: 'Large', hp: 200 };
const speed = (game, name = 'Iron') => speedOf(game, game.get(name));
const withBrakeman = (game) => game.player('Bo', 'Iron car 1', { station: 'Brakeman', str: 16 });

test('a train starts on an action, and then runs on with nobody driving', () => {
  const game = encounter(crewed).add('Battle Train', { name: 'Iron', cars: 1 }).start().drive();
  expect([game.where('Iron'), game.where('Iron car 1')]).toEqual(['0,50 N', '0,30 N']);
  expect(game.endTurn().where('Iron')).toBe('0,50 N');
  expect(game.set('Iron', 'hands', 0).endTurn().where('Iron')).toBe('0,100 N');
});

test('on rails it cannot steer or hold back', () => {
  const game = train().start().as('Dara');
  expect(game.refusal(() => game.drive('move', { turn: 'left-45' }))).toMatch('follows its rails');
  expect(game.refusal(() => game.drive('move', { distance: 20 }))).toMatch('whole move, which is 50 ft');
});

test('off the rails it turns 45°, and its cars follow round the bend', () => {
  const game = train(3).set('Iron', 'on-rails', 'no').start().as('Dara').drive('move', { turn: 'right-45' });
  const cars = () => [1, 2, 3].map((number) => game.where(`Iron car ${number}`));
  expect([game.where('Iron'), ...cars()]).toEqual(['17.7,17.7 NE', '3.5,3.5 NE', '0,-15 N', '0,-35 N']);
  game.endTurn().drive();
  expect(cars()).toEqual(['21.2,21.2 NE', '7.1,7.1 NE', '0,-10 N']);
});

test('off the rails it steers into a target off its bow', () => {
  const game = train().set('Iron', 'on-rails', 'no').add('Tank', { at: '20,32' }).start().as('Dara');
  expect(hp(game.dice(17).ram('Tank', { reckless: true }), 'Tank', 'Iron')).toEqual([115, 108]);
});

test('a Large creature that fails is hit by every car, and each costs 10 ft', () => {
  const game = train(2).creature('Ogre', OGRE).start().as('Dara').dice(4, 14, all(13, 10)).drive();
  expect([...hp(game, 'Ogre', 'Iron'), game.where('Ogre'), game.conditions('Ogre')]).toEqual([
    70,
    128,
    '15,30',
    ['prone'],
  ]);
  expect([game.where('Iron'), speed(game)]).toEqual(['0,30 N', 50]);
});

test('one that saves takes half of the engine’s dice alone', () => {
  const game = train(2).creature('Ogre', OGRE).start().as('Dara').dice(4, 15, all(5, 10)).drive();
  expect([...hp(game, 'Ogre'), game.where('Ogre'), game.conditions('Ogre'), game.where('Iron')]).toEqual([
    175,
    '15,30',
    [],
    '0,50 N',
  ]);
});

test('a dash goes twice as far on a path 20 ft wide, with one check for all in it', () => {
  const game = train().creature('Left', { at: '-10,40' }).creature('Right', { at: '10,80' }).start().as('Dara');
  game.dice(14, 18, all(5, 2), 17, all(5, 2)).drive('dash');
  expect([...hp(game, 'Left', 'Right'), game.where('Right'), game.where('Iron')]).toEqual([
    15,
    10,
    '17.5,80',
    '0,100 N',
  ]);
});

test('something Huge forces a ram with the dice that the driver has set, and a wall halts the train', () => {
  const game = train().creature('Giant', { at: '0,30', size: 'Huge', hp: 100 }).obstacle('Wall', { at: '0,85' });
  game.start().as('Dara').act('brace', { amount: 2 }).dice(7, 7, 11, 1, 20).drive();
  expect([...hp(game, 'Giant'), game.get('Iron').own.hitDice, game.where('Iron')]).toEqual([80, 8, '0,50 N']);
  game.set('Iron', 'hit-dice', 0).nextTurnOf('Iron').dice(17, 11, 1).drive();
  expect([...hp(game, 'Iron'), game.where('Iron'), speed(game)]).toEqual([108, '0,70 N', 0]);
});

test('on rails a stop is out of reach, which the driver is told, and the die is still spent', () => {
  const game = train().start().as('Dara');
  expect(drive(game, takeHelm(game, game.order()), { move: 'stop' }).futile).toBe(true);
  game.dice(20, 20).drive('stop');
  expect([game.where('Iron'), game.get('Iron').own.hitDice]).toEqual(['0,50 N', 9]);
});

test('off the rails a total of 25 stops it where it is', () => {
  const game = train().set('Iron', 'on-rails', 'no').start().as('Dara').dice(11, 7).drive('stop').endTurn().endTurn();
  expect([game.where('Iron'), game.get('Iron').own.hitDice]).toEqual(['0,0 N', 9]);
});

test('an uncoupled car coasts 75 ft, acting after the engine, with the car behind it', () => {
  const game = withBrakeman(train(2)).set('Iron', 'on-rails', 'no').start().as('Bo').dice(9).act('uncouple').endTurn();
  expect([game.up, game.endTurn().up]).toEqual([['Iron'], ['Iron car 1', 'Iron car 2']]);
  for (let round = 0; round < 6; round++) game.nextTurnOf('Iron');
  expect([game.where('Iron car 1'), game.where('Iron car 2'), speed(game, 'Iron car 2')]).toEqual([
    '0,55 N',
    '0,35 N',
    0,
  ]);
});

test('the emergency brake fells those standing, and leaves the safe brake on until it is released', () => {
  const game = withBrakeman(train(1)).creature('Pia', { aboard: 'Iron car 1' }).start();
  game.as('Bo').dice(20, 3, 4).act('emergency-brake');
  expect([speed(game), ...hp(game, 'Pia', 'Bo'), game.conditions('Pia')]).toEqual([27, 13, 20, ['prone']]);
  expect([game.endTurn().where('Iron'), speed(game)]).toEqual(['0,27 N', 17]);
  expect([game.act('release').endTurn().where('Iron'), speed(game)]).toEqual(['0,44 N', 50]);
});

test('the GM can waive the fall', () => {
  const game = withBrakeman(train(1, { rules: ['gentle-brakes'] }))
    .creature('Pia', { aboard: 'Iron car 1' })
    .start();
  expect(hp(game.as('Bo').dice(20).act('emergency-brake'), 'Pia')).toEqual([20]);
});

test('the driver has the cars’ hands brake to a stop and lock, and the lock holds until it is shoved', () => {
  const game = train(2).start().as('Dara').act('brake').act('brake').endTurn().endTurn().endTurn();
  expect([game.where('Iron'), game.conditions('Iron')]).toEqual(['0,90 N', []]);
  game.dice(10).act('lock');
  expect(game.refusal(() => game.drive('start'))).toMatch('locked');
  expect(game.dice(11).act('shove').conditions('Iron car 1')).toContain('locked');
  expect(game.endTurn().dice(12).act('shove').conditions('Iron car 1')).toEqual([]);
});

test('the cars of a wrecked engine roll on, and run people over with their own dice', () => {
  const game = train(1).creature('Scout', { at: '0,20' }).start();
  game.damage('Iron', 500, { raw: true }).remove('Iron').dice(14, all(4, 2));
  game.nextTurnOf('Scout');
  expect([...hp(game, 'Scout'), game.where('Iron car 1'), speed(game, 'Iron car 1')]).toEqual([12, '0,30 N', 45]);
});

function dispelled(...dice) {
  const game = encounter(crewed).add('Battle Train', { name: 'Iron', hands: 0, moving: true });
  game.player('Ada', 'Iron', { station: 'Driver', hp: 30 }).player('Bo', 'Iron', { station: 'Gunner', hp: 30 });
  return game
    .creature('Mage', { at: '50,50' })
    .start()
    .endTurn()
    .as('Mage')
    .dice(...dice)
    .act('dispel', { target: 'Iron', amount: 15 });
}

test('dispel magic stops the train, throws those who fail, and takes two rolls to undo', () => {
  const game = dispelled(11, 15, 10, all(5, 3));
  expect([speed(game), ...hp(game, 'Ada', 'Bo'), game.where('Bo'), game.conditions('Bo')]).toEqual([
    0,
    30,
    15,
    '0,100',
    ['prone'],
  ]);
  expect(
    game
      .endTurn()
      .as('Ada')
      .refusal(() => game.drive('start')),
  ).toMatch('dispelled');
  game.dice(14).act('restart').nextTurnOf('Iron').dice(15, 11).act('restart').nextTurnOf('Iron');
  expect(game.conditions('Iron')).toEqual(['dispelled']);
  expect(game.dice(12).act('restart', { target: 'mending' }).conditions('Iron')).toEqual([]);
});

test('an engine that saves against dispel magic runs on, and nobody else rolls', () => {
  expect(speed(dispelled(12))).toBe(50);
});

test('no grapple holds a running train', () => {
  const game = encounter(crewed).add('Tank', { at: '15,0' }).add('Battle Train', { moving: true }).start();
  expect(game.refusal(() => game.act('grapple'))).toMatch('No rope');
});

test.each(['0,200', '150,150', '200,-20', '0,-200', '-180,-60'])(
  'from rest and off the rails, it comes round to %s',
  (at) => {
    const game = encounter(crewed).add('Battle Train', { name: 'Iron' }).set('Iron', 'on-rails', 'no');
    game.add('Tank', { at }).start();
    const apart = () => gap(game.state, game.get('Iron'), game.get('Tank'));
    for (let round = 0; round < 14 && apart() > 30; round++)
      game.drive(undefined, { toward: 'Tank' }).nextTurnOf('Iron');
    expect(apart()).toBeLessThanOrEqual(30);
  },
);
