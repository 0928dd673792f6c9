// Each file was written by the release that it is named for, and is never regenerated. Every later one must open it whole.

import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { table } from '../support/bot.ts';

async function thaw(release, frozen) {
  const folder = mkdtempSync(join(tmpdir(), 'ahead-full-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'frozen.sqlite');
  copyFileSync(new URL(`${release}.sqlite`, import.meta.url), path);
  const it = await table({ path });
  const server = it.discord.addServer('Frozen', frozen.server);
  const members = ['Gale', 'Mira'].map((name) => server.addMember(name, { id: frozen.people[name] }));
  const seatsIn = (id) => {
    const channel = server.addChannel('game', id);
    return members.map((member) => member.in(channel));
  };
  return { ...it, seatsIn };
}

describe.each(['0.1.0', '0.2.0'])('a file from %s', (release) => {
  /** The ids in the file, and what that release exported of each game as it stood, and one undo before. */
  const frozen = JSON.parse(readFileSync(new URL(`${release}.json`, import.meta.url), 'utf8'));

  test.each(frozen.games)('a $now.ruleset game opens, shows, undoes and plays on', async ({ channel, now, before }) => {
    const { seatsIn, play, view } = await thaw(release, frozen);
    const [gm, mira] = seatsIn(channel);
    expect(await view(gm)).toMatchObject(now);
    expect((await mira.type('/status')).text).toContain(now.vehicles[0].name);
    expect((await mira.type('/map')).files).toHaveLength(1);

    await play(gm, '/undo');
    expect(await view(gm)).toMatchObject(before);
    await play(mira, '/drive away:Theirs done:true');
    await play(gm, '/gm next');
    const later = await view(gm);
    expect(later.round).toBe(now.round + 1);
    expect(later.get('Ours')).not.toMatchObject({ x: before.vehicles[0].x, y: before.vehicles[0].y });
  });

  test('its homebrew, garage, scenario and character are all there, and all play', async () => {
    const { seatsIn, play, view } = await thaw(release, frozen);
    const [gm, mira] = seatsIn('210000000000000099');
    expect((await mira.type('/character show')).text).toMatch(/Dex 16[\s\S]*Longbow/);
    expect((await gm.type('/lookup vehicle name:Sea Hawk')).text).toMatch(/HP:\*\* 95[\s\S]*45 ft/);
    expect((await gm.type('/garage show name:Old Faithful')).text).toMatch('75/95');
    await play(gm, '/encounter open scenario:Ambush', '/add vehicle type:Old Faithful', '/add vehicle type:Sea Hawk');
    const { vehicles } = await view(gm);
    expect(vehicles.map(({ name, hp }) => `${name} ${hp}`)).toEqual(['Galley 500', 'Old Faithful 75', 'Sea Hawk 95']);
  });
});
