// Generated encounters to measure on.

import { seededDice } from '../src/dice/source.ts';
import type { LocalDiscord } from '../src/table/local-discord.ts';
import type { Seat } from '../src/table/seat.ts';
import { repeat, say } from './rig.ts';
import { Script } from './script.ts';
import type { Table } from './table.ts';

/** Hero and Foe are of the first type. The rest are drawn from all of them. */
export const FLEETS: Readonly<Record<string, readonly [string, ...string[]]>> = {
  a5e: ['Sailing ship', 'Warship', 'Galley', 'Rowboat'],
  modern: ['Economy coupe', 'Sports coupe', 'Motorcycle'],
  chariot: ['Heavy chariot', 'Light chariot'],
  crewed: ['Tank'],
  swurpg: ['Light walker', 'Landspeeder', 'Speeder bike'],
};

export const STEP = '/gm heal target:Foe amount:1d6';

/** Six players, or two where there is only one vehicle for them. Foe is just ahead of Hero, and goes next. */
export async function seatTable(discord: LocalDiscord, ruleset: string, vehicles: number): Promise<Table> {
  const server = discord.addServer();
  const channel = server.addChannel();
  const seat = (name: string): Seat =>
    server.addMember(name, { manageServer: name === 'GM' || name === 'Kit' }).in(channel);
  const [gm, driver, mate] = [seat('GM'), seat('Mira'), seat('Bram')];
  const fleet = FLEETS[ruleset] ?? [''];
  const [type] = fleet;
  const die = seededDice(`${ruleset} ${vehicles}`);
  await say(
    gm,
    `/encounter open ruleset:${ruleset}`,
    `/add vehicle type:${type} name:Hero at:0,0`,
    `/add vehicle type:${type} name:Foe at:0,40 facing:N`,
  );
  for (let index = 2; index < vehicles; index++) {
    const ally = index % 2 === 0;
    const at = `${(ally ? -1 : 1) * (120 + Math.floor(index / 10) * 50)},${(index % 10) * 50 - 200 + die(10)}`;
    await say(
      gm,
      `/add vehicle type:${ally && index < 6 ? type : fleet[die(fleet.length) - 1]} name:Extra ${index} side:${ally ? 'party' : 'enemy'} at:${at}`,
    );
  }
  const others = vehicles > 4 ? ['Extra 2', 'Extra 2', 'Extra 4', 'Extra 4'] : [];
  const crew: [Seat, string][] = [
    [driver, 'Hero'],
    [mate, 'Hero'],
    ...others.map((vehicle, index): [Seat, string] => [seat(`Player ${index}`), vehicle]),
  ];
  for (const [player, vehicle] of crew) {
    await say(
      player,
      '/character set dex:14 proficiencies:land vehicles',
      '/character weapon name:Bow bonus:5 damage:1d8+3 range:150/600',
      `/board vehicle:${vehicle}`,
    );
  }
  await say(gm, '/gm initiative target:Hero value:50', '/gm initiative target:Foe value:49');
  await say(gm, '/encounter start');
  const annex = gm.member.in(server.addChannel());
  const elsewhere = discord.addServer();
  const outsider = elsewhere.addMember('Ash', { manageServer: true }).in(elsewhere.addChannel());
  return { ruleset, type, gm, annex, outsider, driver, mate, newcomer: seat('Kit'), linesPlayed: 0 };
}

export async function revisionOf({ gm }: Table): Promise<number> {
  const { files } = await say(gm, '/encounter export format:json');
  return JSON.parse(String(files[0]?.data)).revision;
}

/** Gives the server one each of what it can keep, and plays on to a step. */
export async function settleIn(table: Table, step: number): Promise<Table> {
  const script = new Script(table);
  const kept = [
    '/garage add type:$type ($ruleset) name:Spare',
    '/character set proficiencies:smith’s tools',
    '/encounter save name:Kept',
    '/homebrew create from:$type ($ruleset)',
    '{Custom}',
  ];
  for (const line of kept) await script.play(line);
  await repeat(step - (await revisionOf(table)), () => say(table.gm, STEP));
  return table;
}

export async function storeEncounters(discord: LocalDiscord, count: number): Promise<void> {
  await repeat(Math.ceil(count / 100), async () => {
    const server = discord.addServer();
    const gm = server.addMember('GM');
    await repeat(Math.min(count, 100), () => say(gm.in(server.addChannel()), '/encounter open', '/encounter close'));
  });
}
