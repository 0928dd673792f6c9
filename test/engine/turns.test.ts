import { expect, test } from 'vitest';
import { endTurn } from '../../src/engine/actions/end-turn.ts';
import { a5e } from '../../src/rulesets/a5e/index.ts';
import { encounter } from '../support/encounter.ts';

/** Two players on the Gull, against the Shark and a swimmer. */
function table(turns) {
  const game = encounter(a5e, { turns }).add('Sailing ship', { name: 'Gull' });
  game.player('Mira', 'Gull', { dex: 16 }).player('Tom', 'Gull');
  return game.add('Sailing ship', { name: 'Shark', at: '200,0' }).creature('Merrow', { at: '100,0' });
}

function round(game) {
  const slots = [];
  for (const { round } = game.state; game.state.round === round; game.endTurn()) slots.push(game.up.join('+'));
  return slots;
}

const done = (game) => game.play(endTurn(game, game.order().caller));

function wagons() {
  const game = encounter(a5e);
  for (const [index, name] of ['A', 'B', 'C'].entries())
    game.add('Wagon', { name, at: `${index * 50},0`, initiative: 15 - index * 5 });
  return game.start();
}

test('by vehicle, a crew shares its driver’s roll and anyone else has their own', () => {
  const game = table('vehicle').dice(10, 15, 5).start();
  expect([game.get('Gull').initiative, round(game)]).toEqual([13, ['Shark', 'Gull', 'Merrow']]);
});

test('by character, everyone rolls and a vehicle moves with its driver', () => {
  expect(round(table('character').dice(2, 18, 10, 11).start())).toEqual(['Tom', 'Shark', 'Merrow', 'Gull']);
});

test('by side, each side goes once, on its best roll', () => {
  expect(round(table('side').dice(10, 1, 14).start())).toEqual(['Shark+Merrow', 'Gull']);
});

test('a tie goes to the higher Dex, then to whoever joined first', () => {
  const game = encounter(a5e).creature('First').creature('Second').creature('Nimble', { dex: 14 });
  expect(round(game.dice(10, 10, 8).start())).toEqual(['Nimble', 'First', 'Second']);
});

test('a slot ends when all its players are done', () => {
  const game = done(table('vehicle').start().as('Mira'));
  expect([game.up, game.log]).toEqual([['Gull'], ['Mira is done. Still to act: Tom.']]);
  expect(game.refusal(done)).toMatch('You have ended your turn');
  expect(done(game.as('Tom')).up).toEqual(['Shark']);
});

test('a slot that holds one of the GM’s creatures waits for the GM too', () => {
  const game = table('vehicle').creature('Bosun', { aboard: 'Gull' }).start();
  expect(done(done(game.as('Mira')).as('Tom')).up).toEqual(['Gull']);
  expect(done(game.as()).up).toEqual(['Shark']);
});

test('nobody acts out of turn, before the start or in a pause', () => {
  const game = table('vehicle').as('Mira');
  expect(game.refusal(() => game.drive())).toMatch('/encounter start');
  expect(
    game
      .start()
      .pause()
      .refusal(() => game.drive()),
  ).toMatch('/encounter resume');
  expect(
    game
      .resume()
      .endTurn()
      .refusal(() => game.drive()),
  ).toMatch('waiting for Shark');
});

test('a slot with nobody able in it is passed over', () => {
  expect(round(table('vehicle').start().condition('Merrow', 'stunned'))).toEqual(['Gull', 'Shark']);
});

test('destroying or removing someone on their own turn skips nobody and repeats nobody', () => {
  const game = wagons().endTurn().damage('B', 999);
  expect([game.up, game.state.round]).toEqual([['C'], 1]);
  expect([game.remove('C').up, game.state.round]).toEqual([['A'], 2]);
});

test('a change of initiative never buys a second turn in the round', () => {
  expect(round(wagons().endTurn().initiative('A', 1))).toEqual(['B', 'C']);
});

test('a latecomer rolls, and waits for next round only if its place has gone by', () => {
  const game = wagons().endTurn().dice(17).creature('Early').dice(7).creature('Late');
  expect([round(game), round(game)]).toEqual([
    ['B', 'Late', 'C'],
    ['Early', 'A', 'B', 'Late', 'C'],
  ]);
});

test.each(['vehicle', 'character', 'side'])('by %s, a ship drifts once a round however the order changes', (turns) => {
  const game = encounter(a5e, { turns }).add('Sailing ship', { name: 'Gull', moving: true, initiative: 22 });
  game.add('Galley', { at: '200,0', initiative: 15 }).start();
  expect(game.where('Gull')).toBe('0,0 N');
  expect(game.endTurn().where('Gull')).toBe('0,25 N');
  game.initiative('Galley', 25).initiative('Gull', 21).endTurn();
  expect([game.state.round, game.where('Gull')]).toEqual([2, '0,25 N']);
  round(game);
  expect(game.where('Gull')).toBe('0,50 N');
});

test('changing vehicle buys no second turn', () => {
  const game = encounter(a5e).add('Wagon', { name: 'A' }).add('Wagon', { name: 'B', at: '15,0', side: 'party' });
  game.player('Mira', 'A').start().as('Mira').board('B').endTurn();
  expect(game.up).toEqual(['B']);
  expect(game.refusal(() => game.fire('A', { bonus: 0, damage: '1' }))).toMatch('not Mira’s turn');
});

test('by character, a vehicle with no hands and a fallen driver keeps no passenger waiting', () => {
  const game = encounter(a5e, { turns: 'character' }).add('Wagon').player('Mira', 'Wagon').player('Tom', 'Wagon');
  game.set('Wagon', 'hands', 0).start().damage('Mira', 20).endTurn();
  expect([game.state.round, game.up]).toEqual([2, ['Tom']]);
});
