import { driverOf, headcount } from '../../engine/crew.ts';
import { skillCheck } from '../../engine/d20.ts';
import { blockField, field, number, oneOf, whole } from '../../engine/fields.ts';
import type { Game } from '../../engine/game.ts';
import type { Fact, Outfit, Report, Shot, ShotPlan, VehicleRules } from '../../engine/ruleset.ts';
import { type Ability, bonusOf } from '../../engine/sheet.ts';
import { resize, SIZES } from '../../engine/sizes.ts';
import type { Creature } from '../../engine/state.ts';
import type { D20, Test } from '../../engine/terms.ts';
import { counted, feet, signed } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import { blockFact, weaponFacts } from '../shared/facts.ts';
import { refuseToMend } from '../shared/mount.ts';
import { mountWeapons } from '../shared/parts.ts';
import { remarks } from './archetypes.ts';
import {
  type ChassisBlock,
  chassisSchema,
  flies,
  mountSchema,
  PROPULSIONS,
  type Ride,
  type RideBlock,
  sizeRow,
} from './block.ts';
import { impact, ramDamage } from './ramming.ts';
import { watchForEscape } from './range-bands.ts';
import { candidates, drive, feetLeft, hasAttacked, MOVES } from './riding.ts';
import { mayFire, mayRepair, overhaul, stationsFor } from './roles.ts';
import { boarding, onOccupantDamage, onWreck } from './staying-aboard.ts';
import { clears } from './terrain.ts';

export const GUNNERY = 'heavy weapons';

/** The gunners share the weapons out. With one station, the rider has them all. */
function outfit(block: RideBlock): Outfit<Ride['own']> {
  const living = block.kind === 'mount';
  const stations = living ? [{ name: 'Saddle', role: 'helm' }] : stationsFor(block.stations);
  const posts = stations.length > 1 ? stations.filter(({ role }) => role === 'gun') : stations;
  const parts = mountWeapons(block.weapons).parts.map((part, index) => ({
    ...part,
    station: posts[index % posts.length]?.name,
    ...(living && { willing: true }),
  }));
  return { stations, parts, own: { spent: { toll: 0, rammed: false }, unpursued: 0 } };
}

function rideFacts(block: RideBlock): Fact[] {
  return [
    blockFact(
      block,
      'stations',
      'Crew',
      `${counted(block.stations, 'station')}, ${counted(block.passengers, 'passenger')}`,
    ),
    ...weaponFacts(block.weapons),
    { label: 'Ram', value: ramDamage(block, block.size), house: sizeRow(block).house },
    blockFact(block, 'seat', 'Seat height', feet(block.seat)),
  ];
}

function chassisFacts(block: ChassisBlock): Fact[] {
  return [
    blockFact(block, 'speed', 'Speed', `${feet(block.speed)}, ${block.propulsion}${flies(block) ? ', flies' : ''}`),
    blockFact(block, 'handling', 'Handling', signed(block.handling)),
    blockFact(block, 'armor', 'Armor', signed(block.armor)),
    blockFact(block, 'resistance', 'Damage Resistance', `${block.resistance}, except against ion`),
    blockFact(block, 'cover', 'Rider Cover', signed(block.cover)),
    ...rideFacts(block),
  ];
}

function report(_game: Game, ride: Ride): Report {
  const { handling, resistance, cover } = ride.block;
  const notes = [
    ...(handling === 0 ? [] : [`Handling ${signed(handling)}`]),
    ...(resistance === 0 ? [] : [`Damage Resistance ${resistance}`]),
    ...(cover === 0 ? [] : [`Rider Cover ${signed(cover)}`]),
    ...(ride.move.count === 0 ? [] : [`${feet(feetLeft(ride))} of movement left`]),
  ];
  return { notes, resources: {} };
}

/** Handling is for checks alone, so it dodges only as well as whoever rides it. */
function save(_game: Game, ride: Ride, ability: Ability): D20 {
  const driver = driverOf(ride);
  return { bonus: ability === 'dex' && driver ? bonusOf(driver, 'dex') : 0 };
}

function pilotCheck(_game: Game, { block }: Ride, pilot: Creature): Test {
  const check = skillCheck(pilot, 'pilot');
  return { ...check, bonus: check.bonus + block.handling };
}

const RIDING = {
  outfit,
  speed: (_game, { block }) => block.speed,
  holds: ({ block }, occupants) => headcount(occupants) <= block.stations + block.passengers,
  report,
  fields: {
    handling: blockField('handling', whole(-5, 10)),
    resistance: blockField('resistance', whole(0, 1000)),
    passengers: blockField('passengers', whole(0, 10_000)),
    'seat-height': blockField('seat', number(0, 1000)),
    'ram-dice': blockField('ramDice', whole(1, 100)),
  },
  moves: MOVES,
  candidates,
  drive,
  clears,
  impact,
  defences: ({ block }) => ({ reduction: { amount: block.resistance, except: ['ion'] } }),
  save,
  handling: pilotCheck,
  cover: (_game, { block }) => ({ ac: block.cover, dex: 0 }),
  boarding,
  tools: () => ['mechanics'],
  onTurn: (play, ride, at) => at === 'end' && watchForEscape(play, ride),
  onOccupantDamage,
  onWreck,
} satisfies Partial<VehicleRules<Ride>>;

/** Handling and Armor are terms of the AC, which moves with them. */
function refit(chassis: Ride<ChassisBlock>, term: 'handling' | 'armor', value: number): void {
  chassis.ac += value - chassis.block[term];
  chassis.block[term] = value;
}

export const vehicle: VehicleRules<Ride<ChassisBlock>> = {
  ...RIDING,
  schema: chassisSchema,
  facts: chassisFacts,
  remarks,
  fields: {
    ...RIDING.fields,
    handling: field(whole(-5, 10), (chassis, value) => refit(chassis, 'handling', value)),
    armor: field(whole(0, 25), (chassis, value) => refit(chassis, 'armor', value)),
    size: field(oneOf(SIZES), (chassis, size) => {
      chassis.ac += sizeRow({ size }).ac - sizeRow(chassis).ac;
      resize(chassis, size);
    }),
    'rider-cover': field(oneOf(['+0', '+2', '+5']), ({ block }, cover) =>
      Object.assign(block, { cover: Number(cover) }),
    ),
    propulsion: blockField('propulsion', oneOf(PROPULSIONS)),
  },
  gunnery: [GUNNERY],
  mayFire,
  mayRepair,
  overhaul,
};

function attackInstead(game: Game, { vehicle: beast }: Shot<Ride>, plain: () => ShotPlan): ShotPlan {
  if (beast.move.distance > 0) refuse(`${beast.name} has moved this round, and a mount moves or attacks but not both.`);
  if (hasAttacked(game, beast)) refuse(`${beast.name} has attacked this round.`);
  return plain();
}

export const mount: VehicleRules<Ride> = {
  ...RIDING,
  schema: mountSchema,
  facts: (block) => [blockFact(block, 'speed', 'Speed', feet(block.speed)), ...rideFacts(block)],
  fire: attackInstead,
  mayRepair: refuseToMend,
};
