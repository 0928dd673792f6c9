import type { Article } from '../../engine/ruleset.ts';
import { HAZARD_TOPIC } from './hazards.ts';

/** The house rules that make any ruleset playable by chat. */
export const TABLE_TOPICS: readonly Article[] = [
  {
    name: 'Turns',
    aliases: ['initiative', 'slots', 'end turn'],
    text: 'A vehicle and its crew share a turn, and act in any order. The turn ends once each of its players has used /end-turn. Everyone has one action, one bonus action and their movement each round. The GM can give each character a turn instead, or each side.',
  },
  {
    name: 'Hands',
    aliases: ['unnamed crew'],
    text: 'A vehicle comes with unnamed hands: AC 12, 11 HP, +2 on every roll. They work any station that no character holds. The GM gives them orders, and so can a player of their side aboard. As its turn opens, spare hands fill empty stations and reload.',
  },
  {
    name: 'Field repair',
    aliases: ['repair', 'patch'],
    text: 'Once a round for each vehicle, someone aboard or within 5 ft can spend an action on a DC 15 Int check. Success mends one thing.',
    facts: [
      { label: 'A malfunction', value: 'is held off for three rounds' },
      { label: 'A destroyed part', value: 'works at 1 HP' },
      { label: 'The hull', value: 'regains 1d8 + Int HP, up to what it began the encounter with' },
    ],
  },
  {
    name: 'Downtime',
    aliases: ['rest'],
    text: 'While the encounter is not running, /gm rest gives each vehicle hours to spend on full repairs, modifications and rests. Hours left over lapse when play resumes.',
  },
  {
    name: 'Grappling',
    aliases: ['grapple', 'alongside', 'boarding', 'capture'],
    text: 'From within 10 ft, an action and a DC 13 Str or Dex check lash two vehicles together. Both halt until someone cuts free, by the same check.',
    facts: [
      { label: 'Crossing', value: 'half your speed' },
      { label: 'Jumping onto a moving vehicle', value: 'DC 15 Athletics' },
      { label: 'Capture', value: 'hold an enemy’s helm while none of its named crew can fight' },
    ],
  },
  {
    name: 'Attacks',
    aliases: ['range', 'critical', 'advantage'],
    text: 'Range is the shortest gap from edge to edge. Past normal range an attack has disadvantage, and past long range it cannot be made. A natural 20 hits and doubles the dice; a natural 1 misses. Advantage and disadvantage cancel.',
  },
  {
    name: 'Cover',
    text: 'Half cover gives +2 to AC and Dex saves, and three-quarters gives +5. Someone in total cover cannot be targeted from outside. The GM grants cover with /gm condition.',
  },
  {
    name: 'Falling',
    aliases: ['wrecks'],
    text: 'A fall deals 1d6 for each whole 10 ft, up to 20d6, and leaves you prone. A wreck stays as an obstacle, and those aboard are set down beside it. If it was in the air, they fall.',
  },
  HAZARD_TOPIC,
  {
    name: 'Positions',
    aliases: ['paths', 'coordinates', 'facing'],
    text: 'A position is feet east, north and up: 0,150 or 0,150,40. A path is distances and turns in order: 25 R90 25. Turns are L or R, and in flight U or D, in steps of 45°.',
  },
];
