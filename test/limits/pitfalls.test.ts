import { describe, expect, test } from 'vitest';
import { skirmish } from '../faults/skirmish.ts';
import { table } from '../support/bot.ts';

/** The text of a long message, page after page. */
async function everyPage(who, first) {
  const next = first.buttons.find((label) => label.startsWith('Page '));
  const { text } = first;
  return next ? `${text}\n${await everyPage(who, await who.press(first, next))}` : text;
}

describe('length', () => {
  test('each of thirty warships with the longest names can be reached, from the tracker and from autocomplete', async () => {
    const t = await table();
    const names = Array.from({ length: 30 }, (_, index) => `${'*_'.repeat(30)}No${index + 10}`);
    await t.play(t.gm, '/encounter open', ...names.map((name) => `/add vehicle type:Warship name:${name}`));
    await t.play(t.gm, '/gm set target:No39 field:hp value:7', '/encounter start');
    const tracker = await t.channel.until((message) => message.pinnedAt && message.buttons.includes('See the rest'));
    const all = (await everyPage(t.mira, await t.mira.press(tracker, 'See the rest'))).replaceAll('\\', '');
    for (const name of names) expect(all).toContain(`${name} (Warship`);
    expect((await t.mira.suggest('/status name:No39')).map(({ value }) => value)).toContain(names[29]);
    expect((await everyPage(t.gm, await t.gm.type('/encounter close'))).match(/No\d\d/g)).toHaveLength(30);
  });

  test('999d100 shows every die', async () => {
    const t = await table();
    const { content, embeds } = await t.mira.type('/roll dice:999d100');
    const faces = embeds
      .map(({ description }) => description)
      .join()
      .replace('999d100', '')
      .match(/\d+/g);
    expect(faces).toHaveLength(999);
    expect(content).toBe(`**${faces.reduce((sum, face) => sum + Number(face), 0)}**`);
  });

  test('with forty vehicles, autocomplete on a blank offers 25 that Discord will take', async () => {
    const t = await table();
    await t.play(t.gm, '/encounter open', `/add vehicle type:Wagon count:40 name:${'🚂'.repeat(49)}`);
    await t.play(t.gm, `/add vehicle type:Wagon count:40 name:${'W'.repeat(64)}`);
    const choices = await t.gm.suggest('/gm damage target:');
    expect(choices).toHaveLength(25);
    for (const { name, value } of choices)
      expect([name, value].every((text) => /^.{1,100}$/.test(text) && text.isWellFormed())).toBe(true);
  });
});

describe('rights', () => {
  test('a player cannot close, set HP or drive another’s vehicle, by command or by button', async () => {
    const t = await skirmish();
    const card = await t.play(t.gm, '/gm next');
    const helm = await t.gm.type('/drive');
    const won = await t.play(t.gm, '/gm damage target:Raider amount:1 raw:true');
    const before = (await t.view()).revision;
    const asButton = (custom_id) => t.mira.use(card, { type: 2, custom_id });
    const answers = [
      await t.mira.type('/encounter close'),
      await asButton('encounter close|'),
      await t.mira.type('/gm set target:Kestrel field:hp value:1'),
      await asButton('gm set||target=Kestrel|field=hp|value=1'),
      await t.mira.type('/drive vehicle:Raider distance:5'),
      await asButton(helm.controls[0].custom_id),
      await t.mira.press(card, 'Drive'),
      await t.mira.press(card, 'End turn'),
      await t.mira.press(won, 'Undo'),
    ];
    for (const answer of answers) expect(answer, answer.text).toMatchObject({ private: true, embeds: [] });
    expect(answers[1].text).toContain('Only this encounter’s GM');
    expect((await t.view()).revision).toBe(before);
  });
});

describe('buttons', () => {
  test('last turn’s End turn is refused, and this turn’s advances once however often it is pressed', async () => {
    const t = await skirmish();
    const card = await t.play(t.gm, '/gm next');
    expect(await t.gm.press(t.card, 'End turn')).toMatchObject({
      private: true,
      text: expect.stringContaining('has ended'),
    });
    const presses = await Promise.all([t.gm.press(card, 'End turn'), t.gm.press(card, 'End turn')]);
    expect(presses.map((answer) => answer.private)).toEqual([false, true]);
    expect(await t.view()).toMatchObject({ round: 2, turn: ['Kestrel'] });
  });
});

describe('secrets', () => {
  test('a player finds no trace of a vehicle in reserve', async () => {
    const t = await skirmish();
    const look = async () => {
      const lines = [
        '/status',
        '/map',
        '/recap',
        '/encounter export',
        '/fire target:Wraith',
        '/status name:Wraith',
        '/board vehicle:Wraith',
        '/ram target:Wraith',
      ];
      const answers = await Promise.all(lines.map((line) => t.mira.type(line)));
      const offers = await Promise.all(
        ['/status name:', '/fire target:', '/board vehicle:', '/gm reveal target:'].map((line) => t.mira.suggest(line)),
      );
      const { revision: _, ...view } = JSON.parse(JSON.stringify(await t.view(t.mira)));
      return [
        answers.map(({ text, files }) => [text, files.map(({ data, description }) => [data, description])]),
        offers,
        view,
      ];
    };
    const before = await look();
    const posted = t.channel.messages.filter(({ cause }) => cause).length;
    await t.play(
      t.gm,
      '/add vehicle type:Warship name:Wraith secret:all side:ghosts',
      '/gm set target:Wraith field:hp value:5',
    );
    expect(await look()).toEqual(before);
    expect(t.channel.messages.filter(({ cause }) => cause)).toHaveLength(posted);
    expect((await t.view()).get('Wraith').inReserve).toBe(true);
  });

  test('hidden HP is in no label, since a label can be sent as an option that everyone sees', async () => {
    const t = await skirmish();
    await t.play(t.gm, '/add vehicle type:Warship name:Veiled secret:hp');
    const [{ name }] = await t.gm.suggest('/gm damage target:Veiled');
    expect(name).toMatch(/unharmed$/);
  });
});

describe('names that look like something else', () => {
  test.each([
    ['@everyone', () => '@everyone'],
    ['a role’s mention', (t) => `<@&${t.server.addRole('Crowd').id}>`],
    ['a member’s mention', (t) => `<@${t.bram.id}>`],
    ['a code fence', () => '```Gull'],
  ])('a vehicle named %s is shown as typed, and pings nobody', async (_, nameFor) => {
    const t = await table();
    const name = nameFor(t);
    await t.play(t.gm, `/encounter open name:${name}`, `/add vehicle type:Wagon name:${name}`, '/encounter start');
    await t.play(
      t.gm,
      '/encounter close',
      '/encounter reopen',
      `/roll dice:1d6 for ${name}`,
      `/gm narrate text:${name}`,
    );
    const tracker = await t.channel.until(({ pinnedAt }) => pinnedAt);
    expect(tracker.text).toContain(`${name.replace(/[<`]/g, '\\$&')} (Wagon`);
    expect(new Set(t.channel.messages.flatMap(({ mentions }) => mentions))).toEqual(new Set(['Gale']));
    expect(t.channel.messages.map(({ text }) => text).join()).not.toContain('```');
  });

  test('the text “constructor” stays text beside an option that names a member', async () => {
    const t = await skirmish();
    const { text } = await t.gm.type('/encounter settings gm:Mira player-sides:constructor');
    expect(text).toContain('constructor');
  });
});
