import type { Weapon } from '../../engine/block.ts';
import type { Article } from '../../engine/ruleset.ts';
import { capital } from '../../engine/words.ts';
import { moveFacts, ruling } from '../shared/facts.ts';
import { damageText, rangeText } from '../shared/parts.ts';
import { CANNON, SIDE_GUN, TANK } from './catalogue.ts';
import { FORCING_DC } from './doors.ts';
import { QUALIFYING_DC } from './seats.ts';
import { AREA_SHOTS } from './shots.ts';
import { TANK_MOVES } from './tank.ts';
import { ENGINE_MOVES } from './throttle.ts';

function figures(weapon: Weapon): string {
  return `${damageText(weapon)}, ${rangeText(weapon)}`;
}

export const ARMOURY: readonly Article[] = [
  {
    name: 'Cannon',
    aliases: [
      CANNON.name.toLowerCase(),
      'cannon ball',
      ...Object.values(AREA_SHOTS).map(({ name }) => name.toLowerCase()),
    ],
    text: 'One action and a Hit Die load it, and another action fires it. The gunnery roll is the ball’s attack, or the DC of a Dex save for half.',
    facts: [
      { label: 'Cannon ball', value: `${figures(CANNON)}, against Large or bigger` },
      ...Object.values(AREA_SHOTS).map(({ name, damage, damageType, summary }) => ({
        label: name,
        value: `${damage} ${damageType} in ${summary}`,
      })),
    ],
  },
  {
    name: SIDE_GUN.name,
    text: 'One action loads it and another fires it, while there are at most two Medium passengers or four Small.',
    facts: [ruling('Attack', figures(SIDE_GUN)), ruling('Ammunition', 'no Hit Die')],
  },
];

export const TOPICS: readonly Article[] = [
  {
    name: 'Stations',
    aliases: ['crew', 'seat', 'seats', 'qualify', 'qualification', 'loader', 'passengers'],
    text: 'Taking a station costs 15 ft of movement. Working it takes proficiency in land vehicles, or a check with /act action:qualify: Investigation, or plain Int for a side gun.',
    facts: [
      ...Object.entries(QUALIFYING_DC).map(([role, dc]) => ({ label: capital(role), value: `DC ${dc}` })),
      ruling('First station', 'the one at which you join needs no check'),
    ],
  },
  {
    name: 'Hatches',
    aliases: ['doors', 'compartments', 'cover', 'sealed', 'telepathy'],
    text: 'Shutting or opening your door is an action: /act action:hatch. An area spell inside one compartment spares the others.',
    facts: [
      { label: 'Sealed in', value: 'total cover. You see by the vehicle’s senses, and share thoughts with the crew' },
      { label: 'Breaking in', value: `DC ${FORCING_DC} Athletics, or ${TANK.doorHp} melee damage` },
      ruling('Tank, door open', '+4 AC'),
      { label: 'Engine', value: '+4 AC for driver and loader. The gunner is exposed while the gun is up' },
    ],
  },
  {
    name: 'Driving a tank',
    aliases: ['drive', 'dash', 'dodge', 'crew help'],
    text: 'The driver’s action buys the move and one tank action: Dash, Dodge, Crew Help or Ram. The move can be split over several commands. With no qualified driver a tank neither moves nor fires.',
    facts: moveFacts(TANK_MOVES),
  },
  {
    name: 'Driving a train',
    aliases: ['start', 'stop', 'rails', 'engine'],
    text: 'Once started, a train covers its whole speed each turn, driver or none. Rails double that speed. Stopping is Animal Handling plus one Hit Die, against a DC of its speed.',
    facts: [...moveFacts(ENGINE_MOVES), ruling('Off the rails', 'one 45° turn a round')],
  },
  {
    name: 'Ram',
    aliases: ['ramming', 'reckless', 'collision'],
    text: '/ram cannot miss. Each Hit Die spent deals d20 + Con force damage to both. The driver rolls Wis (land vehicles) to set a DC, and a Con save halves the damage. With reckless, neither gets the save.',
  },
  {
    name: 'Running over',
    aliases: ['run over', 'relentless locomotion', 'forced ram', 'brace'],
    text: 'A train runs over whatever is Large or smaller, and leaves it 5 ft clear. The victim gets a Str save, at DC 15 or the driver’s Animal Handling roll if that is higher. Anything bigger forces a Ram.',
    facts: [
      { label: 'Failure', value: 'prone, 5d20 bludgeoning and 4d20 for each car' },
      ruling('Success', 'half of the engine’s dice alone'),
      { label: 'Large victim', value: 'each car takes 10 ft off the move' },
      ruling('Forced Ram', 'one Hit Die, or as many as /act action:brace has set'),
    ],
  },
  {
    name: 'Brakeman',
    aliases: ['brakes', 'emergency brake', 'uncouple', 'lock', 'coasting', 'cars'],
    text: 'Each of these is an action, with /act. A car’s brakes slow its whole train.',
    facts: [
      { label: 'Uncouple', value: 'in motion, Athletics against half the speed. A loose car loses 5 ft a turn' },
      { label: 'Brake', value: '10 ft of speed a turn' },
      {
        label: 'Emergency brake',
        value: 'as many feet of speed as an Athletics check. Anyone not at a station falls that far',
      },
      { label: 'Lock', value: 'at rest. An Athletics check sets the DC to shove the car free' },
      ruling('Release', 'with every brake off, the train is at full speed on its next turn'),
    ],
  },
  {
    name: 'Dispel Magic',
    aliases: ['restart'],
    text: 'An engine that fails a Con save against the caster’s DC shuts down. Each rider who then fails it is thrown as far as the train last moved, and takes that fall. /act action:restart needs Mending or a tool check, and then the engine’s Con save, both at that DC.',
  },
  {
    name: 'Hit Dice and rests',
    aliases: ['ammunition', 'repair', 'short rest', 'long rest', 'mending', 'temporary hp'],
    text: 'Shells, Rams and stops share one pool of Hit Dice. The GM gives time with /gm rest.',
    facts: [
      { label: 'Repair', value: '8 hours with tools: temporary HP equal to a Survival check' },
      ruling('Short rest', '24 hours: each Hit Die spent heals d20 + Con'),
      ruling('Long rest', '7 days: full HP, half the Hit Dice back, temporary HP gone'),
      { label: 'Mending', value: 'patches damage, and restores no HP' },
    ],
  },
];
