import type { Article } from '../../engine/ruleset.ts';
import { capital, counted, feet, listOf } from '../../engine/words.ts';
import { moveFacts, ruling } from '../shared/facts.ts';
import { damageText, rangeText } from '../shared/parts.ts';
import { MATERIALS, SIZE_TABLE } from './block.ts';
import { DRAFT_ANIMALS, SIEGE_WEAPONS } from './catalogue.ts';
import { MOVES } from './driving.ts';
import { CONDITION_IMMUNITIES } from './vehicle.ts';

const SIZE_ROWS = Object.entries(SIZE_TABLE);

export const ARMOURY: readonly Article[] = SIEGE_WEAPONS.map((weapon) => ({
  name: weapon.name,
  text: `${weapon.size} siege weapon. One action fires it, and one reloads it.`,
  facts: [
    { label: 'Damage', value: damageText(weapon) },
    { label: 'Range', value: rangeText(weapon) },
    ruling('Attack', 'the gunner’s Dex, plus proficiency with siege weapons'),
    { label: 'Defence', value: `AC ${weapon.ac}, ${weapon.hp} HP` },
    { label: 'Cost', value: `${counted(weapon.price ?? 0, 'gold piece')}` },
  ],
}));

export const TOPICS: readonly Article[] = [
  {
    name: 'Driving',
    aliases: ['drive', 'maneuver', 'ahead full', 'brake', 'stop', 'moves'],
    text: 'Once a round, whoever is at the helm spends a bonus action on one of five moves. A turn is 45° or 90°.',
    facts: moveFacts(MOVES),
  },
  {
    name: 'Momentum',
    aliases: ['drift'],
    text: 'Drive and Ahead Full give a vehicle momentum. On initiative count 20 it then drifts half its speed, straight ahead, crewed or not. It cannot maneuver or stop until it brakes, hits something its own size or larger, or goes ten rounds without a move.',
    facts: [ruling('Timing', 'the drift comes on top of the driver’s move, after anyone who rolled 20')],
  },
  {
    name: 'Collisions',
    aliases: ['ram', 'crash'],
    text: 'A vehicle with momentum that runs into something rolls damage for its own size, and both take it. Something smaller is shoved aside. Anything else stops the vehicle dead.',
    facts: [
      ...SIZE_ROWS.map(([label, { collision }]) => ({ label, value: `${collision} bludgeoning` })),
      ruling('Without momentum', 'it stops on contact, and nobody is hurt'),
      ruling('Those aboard', 'are unhurt'),
    ],
  },
  {
    name: 'Malfunctions',
    aliases: ['steering', 'brakes', 'integrity'],
    text: 'Falling to half HP or lower calls for a d6, or two different results after Ahead Full. Lasting ones end at full HP, or with a full repair.',
    facts: [
      { label: '1 Movement', value: 'no drive, maneuver or ahead full' },
      { label: '2 Integrity', value: 'lose a further quarter of maximum HP' },
      { label: '3 Brakes', value: 'no brake or stop' },
      { label: '4 Steering', value: 'no drive or maneuver' },
      { label: '5 Cargo', value: 'lose half the Supply' },
      { label: '6 Superficial', value: 'nothing' },
      ruling('Further hits', 'roll nothing until it has been back above half'),
    ],
  },
  {
    name: 'Siege weapons',
    aliases: ['fire', 'reload'],
    text: 'Firing is one creature’s action, and so is reloading. Each weapon has its own AC and HP, and can be targeted with /fire part.',
    facts: [
      ruling('Attack', 'd20 + the gunner’s Dex, plus proficiency with siege weapons'),
      ruling('Readiness', 'they start loaded, fire in any direction and never run out'),
    ],
  },
  {
    name: 'Crew',
    aliases: ['minimum crew'],
    text: 'A vehicle with fewer than its listed crew can make none of the five moves.',
    facts: [ruling('Who counts', 'everyone fit on its side, hands included. Weapons and drift need no minimum')],
  },
  {
    name: 'Capacity',
    aliases: ['passengers', 'supply', 'personal', 'transport', 'haven'],
    text: 'Size sets what a vehicle carries. A personal vehicle holds one person and a quarter of the weight. A transport holds twice the passengers and weight. One with bunks and shelter is a haven, if the GM agrees.',
    facts: SIZE_ROWS.map(([label, { passengers, supply, bulky, pounds }]) => ({
      label,
      value: `${passengers ? `${passengers} passengers` : 'as many passengers as crew'}, ${supply} Supply, ${bulky} bulky items, ${counted(pounds, 'pound')}`,
    })),
  },
  {
    name: 'Saves',
    aliases: ['immunities'],
    text: `Size gives Str and Con: 14, 18 or 22. Dex is the driver’s, or 0 with none. Poison and psychic damage do nothing, nor does anything that calls for an Int, Wis or Cha save. A vehicle cannot be ${listOf(CONDITION_IMMUNITIES, 'or', 20)}.`,
  },
  {
    name: 'Draft teams',
    aliases: ['drawn', 'animals'],
    text: 'The animals set a drawn vehicle’s speed, and each can be targeted with /fire part. The GM changes them with /gm set field:team.',
    facts: [
      ruling('Speed', 'that of the slowest one alive. With none, it has lost its movement'),
      ...DRAFT_ANIMALS.map(({ name, ac, hp, speed }) => ({ label: name, value: `AC ${ac}, ${hp} HP, ${feet(speed)}` })),
    ],
  },
  {
    name: 'Flight',
    aliases: ['three-dimensional'],
    text: 'A three-dimensional vehicle may make any of its turns up or down.',
    facts: [
      ruling('Pitch', 'steps of 45°, as far as the vertical. It holds until turned back, and drift follows it'),
      ruling('Hovering', 'without momentum it hangs where it is. The ground is a wall'),
    ],
  },
  {
    name: 'Full repair',
    aliases: ['repair', 'hire', 'materials'],
    text: 'Each long rest allows one tool check against the main material’s DC. Success ends every malfunction and restores HP equal to the total. Hired work always succeeds, for a fifth of the vehicle’s cost.',
    facts: Object.entries(MATERIALS).map(([name, material]) => ({
      label: capital(name),
      value: `DC ${material.dc}, ${material.tools}`,
      house: 'house' in material,
    })),
  },
];
