// Generated encounters to measure on.

import { seededDice } from '../src/dice/source.ts';
import type { LocalDiscord } from '../src/table/local-discord.ts';
import type { Seat } from '../src/table/seat.ts';
import { say } from './rig.ts';

/** Hero and Foe are of the first type. The rest are drawn from all of them. */
export const FLEETS: Readonly<Record<string, readonly [string, ...string[]]>> = {
  a5e: ['Sailing ship', 'Warship', 'Galley', 'Rowboat'],
  modern: ['Economy coupe', 'Sports coupe', 'Motorcycle'],
  chariot: ['Heavy chariot', 'Light chariot'],
  crewed: ['Tank'],
  swurpg: ['Light walker', 'Landspeeder', 'Speeder bike'],
};

export interface Table {
  ruleset: string;
  type: string;
  gm: Seat;
  /** Both are aboard Hero, whose turn it is. */
  driver: Seat;
  mate: Seat;
  /** Not yet in the game. */
  newcomer: Seat;
}

/** Six players, or two where there is only one vehicle for them. Foe is just ahead of Hero, and goes next. */
export async function seatTable(discord: LocalDiscord, ruleset: string, vehicles: number): Promise<Table> {
  const server = discord.addServer();
  const channel = server.addChannel();
  const seat = (name: string): Seat => server.addMember(name, { manageServer: name === 'GM' }).in(channel);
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
  return { ruleset, type, gm, driver, mate, newcomer: seat('Kit') };
}
