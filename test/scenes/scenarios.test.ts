import { describe, expect, test } from 'vitest';
import { record } from '../../src/engine/scenario/record.ts';
import { scenarioSchema } from '../../src/engine/scenario/schema.ts';
import { stage, stateFor } from '../../src/engine/scenario/stage.ts';
import { findRuleset } from '../../src/rulesets/index.ts';
import { SCENARIOS } from '../../src/scenarios/index.ts';
import { table } from '../support/bot.ts';
import { encounter } from '../support/encounter.ts';

function staged(scenario) {
  const game = encounter(findRuleset(scenario.ruleset));
  game.state = stateFor(scenario);
  return game.play(stage(game, scenario));
}

describe.each(Object.entries(SCENARIOS))('%s', (id, scenario) => {
  test('opens with two lines of scene, a goal, a map and a Board button, and seats five', async () => {
    const t = await table();
    const opened = await t.gm.type(`/encounter open scenario:${id}`);
    expect(scenario.scene.split('\n')).toHaveLength(2);
    expect(opened.text).toContain(`${scenario.scene}\nGoal: `);
    expect(opened.files).toHaveLength(1);
    for (const name of ['Ada', 'Bo', 'Cy', 'Di', 'Ed']) {
      const player = t.seat(name);
      const panel = await player.press(opened, 'Board');
      const [place] = panel.selects[0]?.options ?? [];
      const boarded = await (place ? player.choose(panel, place.label) : player.press(panel, panel.buttons[0]));
      expect(boarded.text).toContain(`${name} boards`);
    }
  });

  test('saved and opened again, it is the same scenario', () => {
    const saved = record(staged(scenario), scenario.name, {});
    const again = scenarioSchema.parse(JSON.parse(JSON.stringify(saved)));
    expect(record(staged(again), scenario.name, {})).toEqual(saved);
    expect(saved.vehicles.map(({ name, at }) => [name, at])).toEqual(
      scenario.vehicles.map(({ name, at }) => [name, at]),
    );
  });
});

describe('a server’s own', () => {
  const ambush = async () => {
    const t = await table();
    await t.play(
      t.gm,
      '/encounter open ruleset:crewed name:Ambush',
      '/add vehicle type:Tank name:Ours',
      '/add vehicle type:Battle Train name:Mail cars:2 moving:true',
      '/add vehicle type:Tank name:Lurker secret:all',
      '/add creature name:Guard hp:30 aboard:Mail car 2 attack:Rifle +4 2d6 80/240',
      '/add creature name:Sentry at:40,40',
      '/add obstacle name:Hut at:50,0 hp:20',
      '/add course shape:winding',
      '/gm set target:Ours field:speed value:45',
      '/gm set target:Ours field:ac value:17',
      '/gm damage target:Mail amount:30 raw:true',
      '/gm damage target:Guard amount:5',
      '/gm condition target:Sentry name:prone',
    );
    return t;
  };
  const setUp = async (t) => {
    const { vehicles, creatures, obstacles } = await t.view();
    return { vehicles, creatures, obstacles };
  };

  test('keeps damage, GM changes, trains, the reserve and the course, and leaves out the players', async () => {
    const t = await ambush();
    const before = await setUp(t);
    await t.play(t.mira, '/board vehicle:Ours');
    await t.play(t.gm, '/encounter save name:The Mail scene:Dusk. goal:Stop it.', '/encounter close');
    await t.restart();
    expect((await t.gm.suggest('/encounter open scenario:the')).map(({ value }) => value)).toContain('The Mail');
    const opened = await t.gm.type('/encounter open scenario:the mail');
    expect(opened.text).toContain('Dusk.\nGoal: Stop it.\nA winding railway');
    expect(opened.text).not.toContain('Lurker');
    expect(await setUp(t)).toEqual(before);
  });

  test('only its maker may replace it, discard it or, since it holds secrets, open it', async () => {
    const t = await ambush();
    await t.play(t.gm, '/encounter save name:Mail', '/encounter close');
    expect((await t.mira.type('/encounter open scenario:Mail')).text).toContain('holds secrets');
    expect((await t.mira.type('/encounter discard scenario:Mail')).text).toContain('Only whoever saved Mail');
    await t.play(t.mira, '/encounter open scenario:pirates');
    expect((await t.mira.type('/encounter save name:MAIL')).text).toContain('Someone else saved Mail');
    expect((await t.mira.type('/encounter save name:Sky raid')).text).toContain('is a ready scenario');
    expect((await t.gm.type('/encounter discard scenario:Mail')).text).toContain('is deleted');
    expect((await t.mira.type('/encounter save name:Mail')).text).toContain('is saved');
  });

  test('another server cannot see it', async () => {
    const t = await ambush();
    await t.play(t.gm, '/encounter save name:Mail');
    const elsewhere = t.discord.addServer();
    const stranger = elsewhere.addMember('Sam').in(elsewhere.addChannel());
    expect((await stranger.type('/encounter open scenario:Mail')).text).toContain('There is no scenario called');
  });

  test('the 1,001st is refused, and one that cannot be read says so', async () => {
    const t = await ambush();
    const rows = t.app.store.scenariosOn(t.server.id);
    t.app.store.transaction(() => {
      for (let n = 0; n < 1000; n++)
        rows.save({ key: `s${n}`, name: `S${n}`, ruleset: 'a5e', makerId: null, scenario: {} });
    });
    expect((await t.gm.type('/encounter save name:Mail')).text).toContain('can keep 1,000 scenarios');
    await t.play(t.gm, '/encounter close');
    expect((await t.gm.type('/encounter open scenario:S7')).text).toContain('S7 can no longer be read');
  });
});

test('a scenario refuses another ruleset', async () => {
  const t = await table();
  expect((await t.gm.type('/encounter open scenario:pirates ruleset:modern')).text).toContain('plays by the a5e rules');
});

test('a player with a sheet keeps its scores, and borrows only a weapon', () => {
  const { sheet } = staged(SCENARIOS['train-heist']).player('Mira', 'Bay', { str: 8 }).get('Mira');
  expect(sheet).toMatchObject({ str: 8, proficiencies: [], weapons: [{ name: 'Revolver' }] });
});
