import type { Article } from '../../engine/ruleset.ts';
import { capital, feet, figure, listOf } from '../../engine/words.ts';
import { moveFacts, ruling } from '../shared/facts.ts';
import { MODIFICATIONS } from './block.ts';
import { bandText, CATEGORIES } from './categories.ts';
import { CRASH_DAMAGE } from './crashes.ts';
import { MOVES } from './driving.ts';
import { CRUISING_HEIGHT, STALL_DROP } from './flight.ts';
import { STUNTS } from './stunts.ts';
import { CONDITION_IMMUNITIES } from './vehicle.ts';
import { REMOVAL_EASE } from './workshop.ts';

function fitting({ name, price, dc }: { name: string; price: number; dc: number }, text: string): Article {
  return {
    name: capital(name),
    text,
    facts: [
      { label: 'Cost', value: `$${figure(price)}` },
      { label: 'Install', value: `DC ${dc}, mechanical tools` },
      { label: 'Remove', value: `DC ${dc - REMOVAL_EASE}` },
    ],
  };
}

export const ARMOURY: readonly Article[] = [
  fitting(
    MODIFICATIONS['ejector-seat'],
    'Works once, and each seat can have one. /act action:eject throws its occupant 100 ft up, under a parachute if they are strapped in. It is free, and they sink 60 ft a round (house).',
  ),
  fitting(
    MODIFICATIONS['turbo-booster'],
    '/drive move:turbo doubles speed for a turn, once in 30 minutes. The driver pays a bonus action for the boost and an action for the move (house).',
  ),
];

export const TOPICS: readonly Article[] = [
  {
    name: 'Driving',
    aliases: ['move', 'turning', 'steering', 'turbo', 'dash'],
    text: 'Once a round, on the vehicle’s turn, its driver moves it with /drive. Its control component allows two to four turns of 45°. They can be stacked, and an action can pay in place of the bonus action (house).',
    facts: moveFacts(MOVES),
  },
  {
    name: 'Initiative',
    aliases: ['crew quality', 'proficiency'],
    text: 'A vehicle rolls with its own Dex, plus its driver’s proficiency bonus if they are proficient. With a crew above 5 it adds crew quality instead, normally +4 (house). Anyone may drive (house).',
  },
  {
    name: 'Components',
    aliases: ['hull', 'engine', 'threshold', 'immunities', 'parts'],
    text: 'Each has its own AC and HP: aim with /fire part. Damage under a threshold does nothing. With no control the vehicle cannot turn, with no engine it cannot drive, and with no hull it is a wreck. A score of 0 fails every roll.',
    facts: [{ label: 'Immune', value: `poison and psychic damage; ${listOf(CONDITION_IMMUNITIES)}` }],
  },
  {
    name: 'Crashes',
    aliases: ['ram', 'collision', 'crashing'],
    text: 'The mover halts, and each takes damage by the size of the other.',
    facts: [
      { label: 'The mover', value: 'takes none on a DC 10 Con save' },
      { label: 'What it hits', value: 'takes half on a Dex save, at DC 10 + the mover’s Str modifier' },
      { label: 'Two sizes smaller', value: 'it is struck and pushed aside, at no risk to the mover' },
      ruling('Those aboard', 'are unhurt'),
      ruling('A wall', 'counts as Gargantuan'),
      ...Object.entries(CRASH_DAMAGE)
        .filter(([size]) => size !== 'Colossal')
        .map(([label, value]) => ({ label, value, house: label === 'Tiny' || label === 'Huge' })),
    ],
  },
  {
    name: 'Stunts',
    aliases: ['sharp turn', 'jump'],
    text: 'Before the move, /stunt is a Dex check with vehicle proficiency. Failure brings a control save, or a crash if the GM named an obstacle. A sharp turn earns one more turn of up to 90°, and a jump clears a gap (house).',
    facts: [...new Set(Object.values(STUNTS))]
      .sort((a, b) => a - b)
      .map((dc) => ({
        label: `DC ${dc}`,
        value: Object.keys(STUNTS)
          .filter((kind) => STUNTS[kind] === dc)
          .join(', '),
      })),
  },
  {
    name: 'Losing control',
    aliases: ['spin', 'rollover', 'overturned', 'right', 'hazard'],
    text: 'The vehicle makes a Dex save. Failing is a spin, which costs it this move and the next. Failing by 5 or more rolls it over.',
    facts: [
      ruling('DC', '10, unless the GM sets another'),
      ruling('Righting', '/act action:right from outside: Athletics, DC 10 + its Str modifier'),
    ],
  },
  {
    name: 'Tires',
    aliases: ['tyres', 'blowout'],
    text: 'A tire has the hull’s AC + 5, 10 HP and threshold 5. Losing one on the move brings a control save at DC 10, plus 5 for each lost before. With half gone, driving checks have disadvantage. With all gone, ground speed is halved too.',
  },
  {
    name: 'Cover',
    aliases: ['lean', 'windows'],
    text: 'A coupe gives three-quarters cover, or half to someone who uses /act action:lean. A turboprop gives total cover, which blocks attacks both ways (house).',
  },
  {
    name: 'Flying',
    aliases: ['stall', 'climb', 'dive', 'take off', 'landing', 'aircraft'],
    text: 'To stay up, an aircraft must fly its stall distance every turn.',
    facts: [
      ruling('Height', 'up to half the distance moved: path:U300 1000 climbs 300 ft, and D dives'),
      ruling('Stall', `${feet(STALL_DROP)} a turn; falling damage to hull and occupants`),
      ruling('Take-off', 'a turn at stall distance, which also ends a stall'),
      ruling('Starts at', `${feet(CRUISING_HEIGHT)}, unless the GM places it`),
    ],
  },
  {
    name: 'Speed categories',
    aliases: ['acceleration', 'shift', 'coasting'],
    text: 'Optional. A vehicle shifts one category a turn at most, and must cover a distance in its band. The distance picks the category, or /act action:shift does. Left undriven, it drops a category and coasts the least that allows (house).',
    facts: [{ label: 'At 1,000 ft', value: CATEGORIES.map((_, rank) => bandText(rank, 1000)).join(', ') }],
  },
  {
    name: 'Chase scale',
    aliases: ['squares'],
    text: 'Optional. A square is 50 ft, and holds about 5 vehicles, which count as 20 ft apart for attacks. Vehicles hit each other only by /ram (house).',
  },
  {
    name: 'Capacity',
    aliases: ['cargo', 'passengers', 'load'],
    text: 'Every 250 pounds of unused cargo room takes one more passenger. Every empty passenger place takes 100 pounds more cargo. Set the cargo with /act action:load.',
  },
  {
    name: 'Travel and fuel',
    aliases: ['pace', 'refuel', 'mph'],
    text: 'Routine travel needs no roll: use /act action:travel. Feet a round are ten times the mph. Under the optional fuel rule a tank holds 50, an hour uses 1, and /act action:refuel takes a minute. An empty tank means speed 0 (house).',
  },
  {
    name: 'Repair',
    aliases: ['mechanical tools'],
    text: 'In downtime, /repair is an hour and an Int check with mechanical tools. HP change by the total less 5, so a botch does harm. It works on the hull or one named part (house).',
  },
  {
    name: 'Modifications',
    aliases: ['install', 'remove', 'tinker', 'professional'],
    text: '/act action:install takes 8 hours, in any number of sittings, then an Int check with mechanical tools.',
    facts: [
      { label: 'Each further hour', value: '+1, up to +10' },
      ruling('A natural 1', 'ruins the part'),
      { label: 'Removing', value: `/act action:remove, at a DC ${REMOVAL_EASE} lower` },
      ruling('Hiring', '/act action:hire-install cannot fail, and costs $100 an hour'),
    ],
  },
];
