import { describe, expect, test } from 'vitest';
import { readAttack } from '../../src/engine/gm/attack-line.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { table } from '../support/bot.ts';

describe('lookups', () => {
  test('every vehicle, weapon and rule of every ruleset has a page, with its source', async () => {
    const { mira } = await table();
    for (const { id, catalogue, armoury, topics, source } of RULESETS) {
      const asks = [
        ['vehicle name', catalogue],
        ['weapon name', armoury],
        ['rule topic', topics],
      ];
      for (const [form, entries] of asks) {
        for (const { name } of entries) {
          const { text } = await mira.type(`/lookup ${form}:${name} (${id})`);
          expect(text).toContain(name);
          expect(text).toContain(source);
        }
      }
    }
  });

  test('house values are marked, and the author’s are not', async () => {
    const { mira } = await table();
    const { text } = await mira.type('/lookup vehicle name:wagon');
    expect(text).toMatch(/Draft horse ×2 \*\(house\)\*/);
    expect(text).toMatch(/\*\*HP:\*\* 80\n/);
  });

  test('a shared name means the open encounter’s, or else both', async () => {
    const { gm, play } = await table();
    expect((await gm.type('/lookup weapon name:cannon')).text).toMatch(/8d10[\s\S]*10d10/);
    await play(gm, '/encounter open ruleset:a5e');
    expect((await gm.type('/lookup weapon name:cannon')).text).not.toMatch('10d10');
    expect((await gm.type('/add vehicle type:Moped')).text).toMatch(/for the modern rules.*\/homebrew create/);
  });

  test('compare and list set figures side by side', async () => {
    const { mira } = await table();
    expect((await mira.type('/lookup compare first:galley second:warship')).text).toMatch(/HP:\*\* 500 vs 600/);
    const { text } = await mira.type('/lookup list ruleset:a5e terrain:air');
    expect([text.includes('Sky skiff'), text.includes('Galley')]).toEqual([true, false]);
  });
});

describe('characters', () => {
  test('a player with no sheet gets a plain one, and a private hint', async () => {
    const { gm, mira, play, view, channel } = await table();
    await play(gm, '/encounter open', '/add vehicle type:Wagon');
    await play(mira, '/board vehicle:Wagon');
    await channel.until(() =>
      mira.messages.some((message) => message.private && message.text.includes('/character set')),
    );
    expect((await view()).get('Mira')).toMatchObject({ hp: 20, ac: 12, aboard: 'Wagon' });
  });

  test('a change of sheet in mid-fight is logged, and never heals', async () => {
    const { gm, mira, play, view } = await table();
    await play(gm, '/encounter open', '/add vehicle type:Wagon');
    await play(mira, '/board vehicle:Wagon');
    await play(gm, '/encounter start');
    await play(mira, '/hp change:-7', '/character set name:Ysolde hp:40');
    const { get, log } = await view();
    expect(get('Ysolde')).toMatchObject({ hp: 13, maxHp: 40 });
    expect(log.at(-1).text).toBe('Mira has a new sheet, and is now Ysolde.');
  });

  test('a player keeps several, switches between them and deletes them', async () => {
    const { mira, play } = await table();
    await play(mira, '/character set name:Ash dex:18', '/character weapon name:Knife bonus:6 damage:1d4+4 range:5 ft');
    expect((await play(mira, '/character set name:Birch')).text).toMatch(/Dex 10[\s\S]*other characters: Ash/);
    expect((await play(mira, '/character use name:ash')).text).toMatch(/Dex 18 \(\+4\)[\s\S]*Knife.*melee/);
    expect((await play(mira, '/character delete weapon:knife')).text).not.toMatch('Knife');
    expect((await play(mira, '/character delete name:Ash')).text).toMatch('Birch');
  });

  test('a newcomer who does not fit is refused by name', async () => {
    const { gm, mira, bram, play } = await table();
    await play(gm, '/encounter open', '/add vehicle type:Canoe');
    await play(mira, '/board vehicle:Canoe');
    expect((await bram.type('/board vehicle:Canoe')).text).toMatch('Canoe has no room for Bram');
  });

  test('two players with one display name are told apart', async () => {
    const { gm, mira, seat, play, view } = await table();
    await play(gm, '/encounter open', '/add vehicle type:Wagon');
    for (const player of [mira, seat('Mira')]) await play(player, '/board vehicle:Wagon');
    expect((await view()).creatures.map(({ name }) => name)).toEqual(['Mira', 'Mira 2']);
  });
});

describe('the GM', () => {
  test('a server can keep opening to one role', async () => {
    const { gm, seat, server, play } = await table();
    const role = server.addRole('Referees');
    await play(seat('Owner', { manageServer: true }), '/server settings gm-role:@Referees ruleset:modern');
    expect((await gm.type('/encounter open')).text).toMatch('GM role');
    expect((await play(seat('Ref', { roles: [role] }), '/encounter open')).text).toMatch('modern rules');
  });

  test('a manager sees what players see until they take over, in public', async () => {
    const { gm, seat, play, view } = await table();
    const owner = seat('Owner', { manageServer: true });
    await play(gm, '/encounter open', '/add vehicle type:Galley secret:hp');
    expect((await view(owner)).get('Galley').hp).toBeNull();
    expect((await owner.type('/encounter take-over')).private).toBe(false);
    expect([(await view(owner)).get('Galley').hp, (await view(gm)).get('Galley').hp]).toEqual([500, null]);
  });

  test('an autocomplete label is as good as its value', async () => {
    const { gm, play, view } = await table();
    await play(gm, '/encounter open', '/add vehicle type:Wagon count:10');
    const [{ name: label }] = await gm.suggest('/gm damage target:wagon 1');
    await play(gm, `/gm damage target:${label} amount:5`, '/gm damage target:Wagon 2 amount:1d6-6');
    const { get } = await view();
    expect([get('Wagon 1').hp, get('Wagon 10').hp, get('Wagon 2').hp]).toEqual([75, 80, 80]);
  });

  test.each([
    [
      'Crossbow +4 1d8+2 80/320',
      { name: 'Crossbow', bonus: 4, damage: '1d8+2', range: 80, longRange: 320, kind: 'ranged' },
    ],
    [
      'Heavy crossbow: +4 to hit, 1d10 + 2 piercing, range 100/400 ft.',
      { name: 'Heavy crossbow', damage: '1d10 + 2', damageType: 'piercing', range: 100 },
    ],
    ['+5 2d6 + 3', { bonus: 5, damage: '2d6 + 3', range: 5, kind: 'melee' }],
    ['Bite, -1, 1d4[acid]', { name: 'Bite', bonus: -1, damage: '1d4[acid]' }],
  ])('a creature’s attack can be jotted as %s', (line, weapon) => {
    expect(readAttack(line)).toMatchObject(weapon);
  });
});
