import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { perform } from '../../src/app/steps.ts';
import { command } from '../../src/discord/command.ts';
import { a5e } from '../../src/rulesets/a5e/index.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { table } from '../support/bot.ts';
import { skirmish } from './skirmish.ts';

const fail = () => {
  throw new Error('A bug that quotes Kestrel');
};

function breakRules(...hooks) {
  const sound = { ...a5e.kinds };
  const broken = Object.fromEntries(hooks.map((hook) => [hook, fail]));
  for (const kind in sound) a5e.kinds[kind] = { ...sound[kind], ...broken };
  const mend = () => Object.assign(a5e.kinds, sound);
  onTestFinished(mend);
  return mend;
}

async function expectApology(t, answer, words) {
  expect(await answer).toMatchObject({ private: true, text: expect.stringMatching(words) });
  const logged = t.errors.splice(0).join();
  expect(logged).toContain('A command failed');
  expect(logged).not.toContain('Kestrel');
}

/** A command that scratches the Raider and then goes wrong. */
function spoiled(spoil, answer = () => ({ content: 'Done.' })) {
  const apply = ({ state }) => {
    state.vehicles[1].hp--;
    spoil(state.vehicles[1]);
  };
  const run = (visit) => answer(perform(visit, () => ({ apply })));
  return { commands: [...COMMANDS, command({ name: 'try', description: 'A test', run })] };
}

describe('storage that fails', () => {
  test('on a full disk a command is rolled back, the game can be read, and it goes on once there is room', async () => {
    const t = await skirmish();
    const sqlite = t.app.store.db.$client;
    sqlite.pragma(`max_page_count = ${sqlite.pragma('page_count', { simple: true })}`);
    let saved = 0;
    let answer = await t.scratch();
    for (; !answer.private; answer = await t.scratch()) saved++;
    await expectApology(t, answer, /disk is full.*did nothing/);
    expect(await t.scratches()).toBe(saved);
    sqlite.pragma('max_page_count = 1000000');
    await t.scratch();
    await t.restart();
    expect(await t.scratches()).toBe(saved + 1);
  });

  test('while another program holds the database a command is refused, and the game can be read', async () => {
    const t = await skirmish();
    await t.channel.until((message) => message.pinnedAt && message.text.includes('Up now'));
    const other = new Sqlite(t.path);
    other.exec('begin immediate');
    await expectApology(t, t.scratch(), /locked.*did nothing/);
    expect(await t.scratches()).toBe(0);
    other.close();
    await t.scratch();
    expect(await t.scratches()).toBe(1);
  });
});

describe('a bug in the bot', () => {
  test.each([
    ['throws halfway', fail],
    ['makes a number that is not finite', (vehicle) => (vehicle.x = Number.NaN)],
  ])('a rule that %s is rolled back', async (_, spoil) => {
    const t = await skirmish(spoiled(spoil));
    const before = await t.view();
    await expectApology(t, t.mira.type('/try'), /did nothing/);
    expect(JSON.stringify(await t.view())).toBe(JSON.stringify(before));
  });

  test('a step whose view throws is rolled back', async () => {
    const t = await skirmish();
    const mend = breakRules('report');
    await expectApology(t, t.scratch(), /did nothing/);
    mend();
    expect(await t.scratches()).toBe(0);
  });

  test.each([
    ['worded', fail],
    ['rendered', () => ({ cards: [{ lines: [undefined] }] })],
  ])('a saved step that cannot be %s is not said to have done nothing', async (_, answer) => {
    const t = await skirmish(spoiled(() => {}, answer));
    await expectApology(t, t.mira.type('/try'), /That was done/);
    expect(await t.scratches()).toBe(1);
  });

  test('autocomplete that throws offers nothing', async () => {
    const options = { name: { type: 'string', description: 'A name', required: false, most: 9, suggest: fail } };
    const t = await skirmish({ commands: [...COMMANDS, command({ name: 'try', description: 'A test', options })] });
    expect(await t.mira.suggest('/try name:')).toEqual([]);
    expect(t.errors.splice(0)).toHaveLength(1);
  });

  test.each([
    ['at every turn', ['onTurn']],
    ['in every report', ['report']],
  ])('with a rule that throws %s, the GM can still undo, remove and close', async (_, hooks) => {
    const t = await skirmish();
    await t.play(t.gm, '/add vehicle type:Wind raider name:Gull side:party');
    await t.scratch();
    const mend = breakRules(...hooks);
    await expectApology(t, t.gm.type('/gm next'), /\/undo, \/gm remove/);
    await t.play(t.gm, '/undo', '/gm remove target:Mira', '/gm remove target:Bram');
    await t.play(t.gm, '/gm remove target:Kestrel', '/encounter close');
    await vi.waitFor(() => expect(t.gm.messages.map(({ text }) => text).join()).toContain('A rule failed'));
    mend();
    expect(t.errors.splice(0).join()).toContain('set aside');
    const view = await t.view();
    expect([view.phase, ...view.vehicles.map(({ name }) => name)]).toEqual(['closed', 'Raider', 'Gull']);
    expect(await t.scratches()).toBe(0);
  });
});

test.each(RULESETS)(
  'with every one of $id’s rules throwing, the GM can still undo, remove and close',
  async (ruleset) => {
    const t = await table();
    const add = `/add vehicle type:${ruleset.catalogue[0].name}`;
    await t.play(
      t.gm,
      `/encounter open ruleset:${ruleset.id} seed:a`,
      `${add} name:Up`,
      `${add} name:Next`,
      `${add} name:Last`,
    );
    await t.play(t.gm, '/gm initiative target:Up value:50', '/gm initiative target:Next value:-5');
    await t.play(t.gm, '/encounter start', '/gm next');
    const spies = [ruleset, ...Object.values(ruleset.kinds), ...(ruleset.counts ?? [])].flatMap((rules) =>
      Object.keys(rules).flatMap((hook) =>
        typeof rules[hook] === 'function' ? vi.spyOn(rules, hook).mockImplementation(fail) : [],
      ),
    );
    const mend = () => spies.map((spy) => spy.mockRestore());
    onTestFinished(mend);
    await t.play(t.gm, '/undo', '/gm remove target:Up', '/encounter close');
    mend();
    expect(t.errors.splice(0).join()).toContain('set aside');
    const view = await t.view();
    expect([view.phase, ...view.vehicles.map(({ name }) => name)]).toEqual(['closed', 'Next', 'Last']);
  },
);
