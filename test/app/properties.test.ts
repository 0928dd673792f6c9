// Random play, legal and illegal, through the real commands and a real database, in every ruleset.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { createApp } from '../../src/app/app.ts';
import { openIn } from '../../src/app/encounter.ts';
import { labelOf } from '../../src/app/suggest/suggestion.ts';
import { flatten } from '../../src/discord/command.ts';
import { attempt, Refusal } from '../../src/refusal.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { openStore } from '../../src/store/store.ts';

const commands = new Map(flatten(COMMANDS).map((command) => [command.name, command]));

function table(ruleset, [ours, theirs], turns) {
  const app = createApp(openStore(':memory:'), () => 0);
  let interactions = 0;
  const visit = (user) => ({
    app,
    interactionId: String(++interactions),
    serverId: '1',
    channelId: '2',
    userId: user,
    displayName: user,
    manages: false,
    hasRole: () => false,
  });
  const run = (user, name, options = {}) => attempt(() => commands.get(name).run(visit(user), options));
  const must = (...order) => expect(run(...order)).not.toBeInstanceOf(Refusal);
  const type = (index) => ruleset.catalogue[index % ruleset.catalogue.length].name;
  must('Gale', 'encounter open', { ruleset: ruleset.id, seed: 'property', turns });
  must('Gale', 'add vehicle', { type: type(ours), name: 'Ours', at: '0,0' });
  must('Gale', 'add vehicle', { type: type(theirs), name: 'Theirs', at: '0,50', facing: 'S', secret: 'hp' });
  must('Gale', 'add creature', { name: 'Guard', at: '25,25', attack: 'Bow +4 1d8 80/320' });
  must('Mira', 'character weapon', { name: 'Sling', bonus: 5, damage: '2d6' });
  // A giant’s chariot takes no players, and that game is played by the GM alone.
  run('Mira', 'board', { vehicle: 'Ours' });
  run('Bram', 'board', { vehicle: 'Ours' });
  must('Gale', 'encounter start');
  return {
    app,
    run,
    must,
    suggest: (user, name, option) =>
      attempt(() => commands.get(name).options[option].suggest(visit(user), { target: 'Theirs' }).map(labelOf)),
    state: () => JSON.parse(JSON.stringify(openIn(app, '2').state)),
    revision: () => openIn(app, '2').row.revision,
    head: () => openIn(app, '2').row.head,
  };
}

const one = (...values) => fc.constantFrom(...values);
const name = one('Ours', 'Theirs', 'Guard', 'Mira', 'the', 'Nobody');
const anyone = one('Gale', 'Gale', 'Mira', 'Mira', 'Bram');
const order = (user, command, options = {}) => fc.tuple(user, fc.constant(command), fc.record(options));

function playOrders(ruleset) {
  const moves = Object.values(ruleset.kinds).flatMap((kind) => Object.keys(kind.moves));
  return [
    order(anyone, 'drive', { move: one(...moves), confirmed: one(true) }),
    order(anyone, 'drive', {
      path: one('20 R90 20', 'L45 15', '10 R135 10', 'U45 10', '9999', 'x'),
      confirmed: one(true),
    }),
    order(anyone, 'drive', { toward: name }),
    order(anyone, 'drive', { alongside: name }),
    order(anyone, 'ram', { target: name }),
    order(anyone, 'fire', { target: name, done: fc.boolean() }),
    order(anyone, 'cast', { target: name, damage: one('3d6[fire]'), radius: one(undefined, 20) }),
    order(anyone, 'reload'),
    order(anyone, 'repair'),
    order(anyone, 'stunt'),
    order(anyone, 'leave'),
    order(anyone, 'walk', { toward: name }),
    order(one('Mira', 'Bram', 'Kit'), 'board', { vehicle: name, station: one(undefined, 'helm', 'passenger') }),
    order(anyone, 'act', { action: one('grapple', 'cut-free', 'stand', ...Object.keys(ruleset.acts ?? {})) }),
    order(anyone, 'end-turn'),
    order(one('Gale'), 'gm next'),
  ];
}

const gm = one('Gale');
const RULINGS = [
  order(gm, 'gm next'),
  order(gm, 'gm damage', { target: name, amount: one('3', '4d10', '60[fire]', '1d6-6', 'd') }),
  order(gm, 'gm heal', { target: name, amount: one('2d8') }),
  order(gm, 'gm hazard', { target: one('all', 'party', 'Theirs') }),
  order(gm, 'gm remove', { target: one('Guard', 'Bram', 'Theirs') }),
  order(gm, 'gm initiative', { target: name, value: fc.integer({ min: 0, max: 25 }) }),
  order(gm, 'gm place', { target: name, at: one('0,30', '-20,0,50', 'there') }),
  order(gm, 'encounter settings', { turns: one('vehicle', 'character', 'side') }),
];

function forAllGames(ruleset, orders, check) {
  const game = fc.tuple(
    fc.tuple(fc.nat(20), fc.nat(20)),
    one('vehicle', 'character', 'side'),
    fc.array(fc.oneof(...orders), { minLength: 60, maxLength: 60 }),
  );
  let accepted = 0;
  fc.assert(
    fc.property(game, ([types, turns, script]) => {
      const tables = [];
      check(() => tables[tables.push(table(ruleset, types, turns)) - 1], script);
      accepted += tables[0].revision();
      for (const { app } of tables) app.store.close();
    }),
    { seed: 7, numRuns: 8, endOnFailure: true },
  );
  expect(accepted, 'enough of the orders were legal to mean something').toBeGreaterThan(8 * 15);
}

describe.each(RULESETS)('$id', (ruleset) => {
  const everything = [...playOrders(ruleset), ...RULINGS];

  test('a refusal changes nothing', () => {
    forAllGames(ruleset, everything, (open, script) => {
      const game = open();
      for (const step of script) {
        // The state object itself is watched, since a failed write would reload it and hide the change.
        const { state } = openIn(game.app, '2');
        const before = [JSON.stringify(state), game.revision()];
        if (game.run(...step) instanceof Refusal) expect([JSON.stringify(state), game.revision()]).toEqual(before);
      }
    });
  });

  test('undo restores each earlier state exactly', () => {
    forAllGames(ruleset, everything, (open, script) => {
      const game = open();
      const history = [];
      for (const step of script) {
        const [head, state] = [game.head(), game.state()];
        game.run(...step);
        if (game.head() !== head) history.push(state);
      }
      for (const state of history.reverse()) {
        game.must('Gale', 'undo');
        expect(game.state()).toEqual(state);
      }
    });
  });

  test('a game reloaded at every step equals one that never was', () => {
    forAllGames(ruleset, everything, (open, script) => {
      const [kept, reloaded] = [open(), open()];
      for (const step of script) {
        const live = openIn(kept.app, '2');
        reloaded.app.live.clear();
        expect(JSON.stringify(reloaded.run(...step))).toBe(JSON.stringify(kept.run(...step)));
        kept.app.live.set('2', live);
        expect(reloaded.state()).toEqual(kept.state());
      }
    });
  });

  test('two games that differ only in secrets look the same to a player', () => {
    forAllGames(ruleset, playOrders(ruleset), (open, script) => {
      const twins = [open(), open()];
      twins.forEach((game, index) => {
        // So much HP that no blow carries either over the edge of a band, which players may see.
        game.must('Gale', 'gm set', { target: 'Theirs', field: 'max-hp', value: String(90_000 + index * 777) });
        game.must('Gale', 'gm set', { target: 'Theirs', field: 'hp', value: String(80_000 + index * 55) });
        const lurker = [
          { name: 'The lurker', at: '0,20' },
          { name: 'Kit', side: 'monsters', count: 3 },
        ][index];
        game.must('Gale', 'add vehicle', { type: ruleset.catalogue[index].name, secret: 'all', ...lurker });
      });
      const looks = [
        ['status'],
        ['status', { name: 'lurk' }],
        ['map'],
        ['recap'],
        ['encounter export', { format: 'json' }],
        ['panel', { panel: 'fire' }],
        ['panel', { panel: 'board' }],
      ];
      for (const [index, step] of script.entries()) {
        const seen = twins.map((game) => {
          const reply = game.run(...step);
          const told = step[0] !== 'Gale' || !(reply instanceof Refusal || reply.private) ? reply : undefined;
          const typing = ['target', 'part', 'vehicle'].map((option) => game.suggest('Mira', 'fire', option));
          return JSON.stringify([told, typing, game.run('Mira', ...looks[index % looks.length])]);
        });
        expect(seen[1]).toBe(seen[0]);
      }
    });
  });
});
