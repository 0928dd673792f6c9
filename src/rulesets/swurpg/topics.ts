import type { Article } from '../../engine/ruleset.ts';
import { feet, signed } from '../../engine/words.ts';
import { ruling } from '../shared/facts.ts';
import { HAZARD_TOPIC } from '../shared/hazards.ts';
import { rangeText } from '../shared/parts.ts';
import { bandsText } from './archetypes.ts';
import { ARCHETYPE_NAMES, SIZE_TABLE } from './block.ts';
import { CANNONS } from './catalogue.ts';
import { RANGE_BANDS } from './range-bands.ts';
import { FALL_FROM_ENCLOSED, STAY_ABOARD_DC } from './staying-aboard.ts';
import { GUNNERY } from './vehicle.ts';

const SIZE_ROWS = Object.entries(SIZE_TABLE);

export const ARMOURY: readonly Article[] = CANNONS.map((weapon) => ({
  name: weapon.name,
  text: 'A heavy ranged weapon, fitted to a vehicle.',
  facts: [
    { label: 'Damage', value: weapon.damage },
    ruling('Type', 'energy'),
    ruling('Range', rangeText(weapon)),
    ruling('Attack', `an action, once a round: the gunner’s Dex, plus proficiency with ${GUNNERY}`),
  ],
}));

export const TOPICS: readonly Article[] = [
  {
    name: 'Riding',
    aliases: ['drive', 'moves', 'pilot', 'handling'],
    text: 'Anyone can ride. You move at the vehicle’s Speed, and still have your action and bonus action. Stunts and hazards call for a Pilot check, which adds Handling.',
    facts: [
      ruling('Moving', 'any turns, reverse too, in as many commands as you like. Nothing drifts'),
      ruling('Getting on or off', 'half your own Speed. Taking the controls leaves half the vehicle’s'),
      { label: 'Initiative', value: 'the pilot’s Dex plus proficiency bonus' },
    ],
  },
  {
    name: 'Full Throttle',
    aliases: ['dash'],
    text: 'Your action doubles the vehicle’s Speed. Your attacks that turn have disadvantage, as do your Pilot and hazard checks until your next turn.',
    facts: [ruling('Distance', 'twice Speed in all, counting what it has already moved')],
  },
  {
    name: 'Vehicle AC',
    aliases: ['armor', 'size'],
    text: 'Add Handling, Armor and the size modifier to 10.',
    facts: SIZE_ROWS.map(([label, { ac, house }]) => ({ label, value: signed(ac), house })),
  },
  {
    name: 'Damage Resistance',
    aliases: ['dr', 'ion'],
    text: 'Each hit on a vehicle is cut by its Damage Resistance, down to 0. Ion damage is never cut: write it as 2d6[ion].',
    facts: [ruling('Mixed hits', 'it comes once off all that is not ion. It never protects a rider')],
  },
  {
    name: 'Rider Cover',
    aliases: ['cover'],
    text: 'Those aboard add +0 to AC in an open chassis, +2 in a half-enclosed one and +5 in an enclosed one. Cover from terrain is added to that.',
    facts: [ruling('Limits', 'it helps no save, and never stops someone being targeted')],
  },
  {
    name: 'Staying aboard',
    aliases: ['falling', 'wreck'],
    text: `A rider who is hurt makes a DC ${STAY_ABOARD_DC} Dex save, or falls off and lands prone.`,
    facts: [
      ruling('The fall', '1d6 for each 10 ft of seat height and altitude, at least 1d6'),
      ruling('No save', 'at 0 HP, or when the vehicle is wrecked'),
      ruling('Enclosed chassis', `nobody falls out, unless the GM switches on ${FALL_FROM_ENCLOSED}`),
    ],
  },
  {
    name: 'Ramming',
    aliases: ['ram', 'crash', 'collisions'],
    text: 'The rammer’s size sets the damage, and both take it. The GM may knock a creature prone or throw it clear.',
    facts: [
      ...SIZE_ROWS.map(([label, { ramDice, house }]) => ({ label, value: `${ramDice}d6`, house })),
      ruling('Cost', 'an action, or part of Full Throttle. Other contact only stops the vehicle'),
      ruling('Two sizes smaller', 'the target is swept aside, and the rammer goes on unhurt'),
    ],
  },
  {
    name: 'Terrain',
    aliases: ['repulsorlift', 'walker', 'difficult terrain', 'flight'],
    text: 'A repulsorlift passes over difficult terrain, gaps and low obstacles. A walker or a mount does not.',
    facts: [
      ruling('Difficult terrain', 'costs double while the vehicle’s centre is on it'),
      ruling('Flight', 'an airspeeder climbs and dives with U and D in a path, and levels out after each move'),
    ],
  },
  {
    name: 'Crew roles',
    aliases: ['gunner', 'engineer', 'commander', 'command', 'repair'],
    text: 'One station means one rider, with an ordinary turn. Two or more means roles. Anyone at a station but the Pilot’s can take any of the other three.',
    facts: [
      ruling('Pilot', 'moves, rams and makes the Pilot checks. Left alone, does everything'),
      ruling('Gunner', '/fire one mounted weapon'),
      ruling('Engineer', '/repair: DC 15 Mechanics for 1d8 + Int HP, once a round, or once an hour in downtime'),
      ruling('Commander', '/act action:command gives a crewmate advantage on their next roll'),
    ],
  },
  {
    name: 'Range bands',
    aliases: ['blocks', 'escape'],
    text: 'Distances go by the starship bands, counted in street blocks.',
    facts: [
      ...Object.entries(RANGE_BANDS).map(([name, most]) => ruling(name, `up to ${feet(most)}`)),
      ruling('Escape', 'after three rounds at Long, the GM is asked'),
    ],
  },
  {
    name: 'Living mounts',
    aliases: ['mounts', 'dewback', 'bantha', 'ronto', 'loth-wolf'],
    text: 'A mount goes on its rider’s turn, and either moves or attacks. It gives no Rider Cover, but has its own AC and HP, and an attacker picks it or the rider. The GM can grant cover to someone on foot behind it.',
    facts: [ruling('Its attack', '/fire, and it costs the rider nothing')],
  },
  HAZARD_TOPIC,
  {
    name: 'Archetypes',
    aliases: ['bands', 'building'],
    text: 'Build a chassis by picking a value in each band, so that it is good at something. /homebrew warns of a value outside its band, and accepts it.',
    facts: ARCHETYPE_NAMES.map((label) => ({ label, value: bandsText(label) })),
  },
];
