import type { Article } from '../../engine/ruleset.ts';
import { signed } from '../../engine/words.ts';
import { moveFacts, ruling } from '../shared/facts.ts';
import { damageText } from '../shared/parts.ts';
import { DRAFT_ANIMALS } from './catalogue.ts';
import { MOVES } from './driving.ts';
import { HOOVES } from './trampling.ts';

export const ARMOURY: readonly Article[] = [
  {
    name: 'Hooves',
    text: 'Each living animal in the team makes this attack in a trample, whatever sort of beast it is.',
    facts: [
      { label: 'Attack', value: signed(HOOVES.bonus) },
      { label: 'Damage', value: damageText(HOOVES) },
    ],
  },
];

export const TOPICS: readonly Article[] = [
  {
    name: 'Driving',
    aliases: ['drive', 'dash', 'reins', 'moves'],
    text:
      'A chariot moves on its driver’s turn, for no action, in as many /drive commands as you like. On a turn when it ' +
      'moves, the driver’s hands are full: no attacks, no spells, and no letting go. /drive distance:0 brings it to rest.',
    facts: moveFacts(MOVES),
  },
  {
    name: 'Hard turns',
    aliases: ['turning', 'overturn', 'overturned', 'right', 'righting'],
    text: 'Swinging more than 90° from the facing that it began the turn with takes a check, once a turn.',
    facts: [
      { label: 'Check', value: 'DC 15 Str, with proficiency in land vehicles' },
      { label: 'Failure', value: 'it overturns. Riders land prone nearby and take 2d6, or half on a DC 15 Dex save' },
      { label: 'Righting', value: '/act action:right, for an action and a DC 15 Str check' },
    ],
  },
  {
    name: 'Crashes',
    aliases: ['crash', 'collision', 'ram'],
    text: 'Running into something solid ends the move.',
    facts: [
      { label: 'The chariot', value: '8d6 bludgeoning' },
      { label: 'Each rider', value: '4d6 bludgeoning, or half on a DC 15 Dex save' },
      ruling('Solid', 'an obstacle, a vehicle, or a creature of Large size or more. It takes the 8d6 too'),
      ruling('Wrecked while moving', 'riders are thrown out as if it had overturned'),
    ],
  },
  {
    name: 'Trampling',
    aliases: ['trample', 'hooves'],
    text: '/ram someone on foot who is Medium or smaller. It takes the driver’s action.',
    facts: [
      { label: 'Each horse', value: `${signed(HOOVES.bonus)} to hit, ${damageText(HOOVES)}` },
      {
        label: 'Then',
        value: 'a DC 16 Str save, or prone. On 26 or more the target stands firm, and the chariot crashes',
      },
    ],
  },
  {
    name: 'Horses',
    aliases: ['team', 'dead horses', 'barding', 'draft animals', 'other mounts'],
    text:
      'Aim at a horse with /fire part. One dead horse halves the speed and rules out a dash; two stop the chariot. ' +
      'Any Large animal with Str 16 and a speed of 50 ft can pull, and changes none of the chariot’s figures. ' +
      'The GM uses /gm set with field:team or field:barding.',
    facts: DRAFT_ANIMALS.map(({ name, ac, hp }) => ({ label: name, value: `AC ${ac}, ${hp} HP` })),
  },
  {
    name: 'Runaways',
    aliases: ['runaway', 'no driver'],
    text: 'A moving chariot with no driver goes straight on at half speed. Anyone aboard can take the Reins station with /board.',
    facts: [ruling('Lasts', 'until it is driven or stopped, or for 10 rounds')],
  },
  {
    name: 'Boarding',
    aliases: ['board', 'leave'],
    text:
      'Getting on or off takes 15 ft of movement. If the chariot is moving, getting on also takes an Athletics check: ' +
      'DC 13, and 1 more for each 5 ft that it covered on its latest turn.',
    facts: [ruling('Reach', 'within 5 ft of the car. A failure costs only the movement')],
  },
  {
    name: 'Fighting from a chariot',
    aliases: ['attacks', 'range', 'melee', 'shooting', 'reach'],
    text: 'Reach and range are measured from the edges of the car. While the chariot is moving:',
    facts: [
      { label: 'Melee', value: 'advantage against anyone on foot' },
      { label: 'Ranged', value: 'normal range is halved, except for thrown weapons. Long range stays' },
      ruling('Spell attacks', 'disadvantage past half their range'),
    ],
  },
  {
    name: 'Drive-By Sniper',
    aliases: ['feats', 'sniper'],
    text: 'A feat for any class. List it in /character set feats.',
    facts: [
      { label: 'Dex', value: '+1, to 20 at most. Include it in the score that you enter' },
      { label: 'Range', value: 'your ranged weapons keep their full range in a moving chariot' },
      { label: 'After your Dash', value: '+2 to hit with ranged weapons, this turn and next' },
      {
        label: 'At the table',
        value: 'one Attack action can draw a bow or thrown weapon, use it, and swap it for a melee weapon',
      },
    ],
  },
  {
    name: 'Wheels of Fire',
    text: 'A feat for any class. List it in /character set feats.',
    facts: [
      { label: 'Cover', value: 'half, in a moving chariot' },
      { label: 'Range', value: 'your spell attacks keep their full range in a moving chariot' },
      {
        label: 'At the table',
        value: 'your spells that allow no save, such as fly or haste, can treat a chariot as a creature',
      },
      {
        label: 'As a passenger',
        value: 'your reaction can cast a Touch spell on a target that the chariot passes within 5 ft of',
      },
    ],
  },
];
