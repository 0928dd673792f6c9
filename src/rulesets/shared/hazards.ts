// SWURPG's hazard table, which every other ruleset borrows.

import { BURN_DICE } from '../../engine/burning.ts';
import { driverOf } from '../../engine/crew.ts';
import { bareSave, rollAgainst } from '../../engine/d20.ts';
import { hurt, rollDamage } from '../../engine/damage.ts';
import { addEffect, BURNING, HALTED, untilNextTurn } from '../../engine/effects.ts';
import { type Game, mark, type Plan, type Play, requireRunning, rollAloud, tell } from '../../engine/game.ts';
import { ahead, pointOf, positionText } from '../../engine/geometry/compass.ts';
import { findGroup } from '../../engine/gm/checks.ts';
import { within } from '../../engine/limits.ts';
import { pickEntry } from '../../engine/names.ts';
import { grappledWith, trainOf, vehicleAt } from '../../engine/roster.ts';
import { type Article, type Helm, rulesOf } from '../../engine/ruleset.ts';
import { moveTo } from '../../engine/shunt.ts';
import type { Vehicle } from '../../engine/state.ts';
import type { Test } from '../../engine/terms.ts';
import { GROUND, halt, inTheWay, trace } from '../../engine/travel.ts';
import { feet } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import { ruling } from './facts.ts';

interface Hazard {
  title: string;
  summary: string;
  /** How it is escaped. Whoever is tested takes the damage: the vehicle for a check, and its driver for a save. */
  test?: 'check' | 'save';
  damage?: string;
  /** Whatever floats or flies passes over it. */
  gap?: boolean;
  befall?(play: Play, helm: Helm): void;
}

const USUAL_DC = 14;
const ONE_RANGE = 100;

/** In the order of the d8. */
export const HAZARDS: Readonly<Record<string, Hazard>> = {
  'sharp-turn': {
    title: 'Sharp Turn',
    summary: `A driving check, or 1d6 to the vehicle and ${ONE_RANGE} ft lost`,
    test: 'check',
    damage: '1d6',
    befall: loseGround,
  },
  'heavy-traffic': {
    title: 'Heavy Traffic',
    summary: 'A driving check, or 2d6 to the vehicle',
    test: 'check',
    damage: '2d6',
  },
  'collapsed-stall': {
    title: 'Collapsed Stall',
    summary: 'A Dex save, or 1d8 to the driver and a round halted',
    test: 'save',
    damage: '1d8',
    befall: holdUp,
  },
  'narrow-passage': {
    title: 'Narrow Passage',
    summary: 'A driving check, or 3d6 to the vehicle',
    test: 'check',
    damage: '3d6',
  },
  'jump-gap': {
    title: 'Jump / Gap',
    summary: 'A driving check, or 4d6 to the vehicle. What floats or flies is safe',
    test: 'check',
    damage: '4d6',
    gap: true,
  },
  'enemy-interference': {
    title: 'Enemy Interference',
    summary: 'Disadvantage on the next driving check',
    befall: interfere,
  },
  fire: {
    title: 'Fire',
    summary: `A Dex save, or the driver burns for ${BURN_DICE} a turn until put out`,
    test: 'save',
    befall: ignite,
  },
  'crowd-panic': {
    title: 'Crowd Panic',
    summary: `A driving check, or ${ONE_RANGE} ft lost`,
    test: 'check',
    befall: loseGround,
  },
};

export const HAZARD_TOPIC: Article = {
  name: 'Hazards',
  aliases: ['burning', 'extinguish', 'halted', 'interference'],
  text: 'The GM calls one with /gm hazard, by name or on a d8, at a DC of about 10 to 18. One or two are enough for a chase.',
  facts: [
    ...Object.values(HAZARDS).map(({ title, summary }, index) => ({ label: `${index + 1} ${title}`, value: summary })),
    ruling('Rulings', `DC ${USUAL_DC} unless the GM says, and ground lost is ${ONE_RANGE} ft`),
  ],
};

/** Straight back, as far as the way is clear. A train goes back as one. */
function loseGround(play: Play, { vehicle }: Helm): void {
  if (vehicle.hp === 0 || grappledWith(play.state, vehicle).length > 0) return;
  const train = trainOf(play.state, vehicle);
  const rear = train.at(-1) ?? vehicle;
  const { distance } = trace(rear, [{ go: -ONE_RANGE }], inTheWay(play, rear), { ...rear, pitch: 0 });
  const start = pointOf(vehicle);
  for (const car of train) moveTo(car, ahead(car, rear.facing, -distance));
  mark(play, { kind: 'path', points: [start, pointOf(vehicle)], side: vehicle.side });
  play.moved = true;
  tell(play, `${vehicle.name} drops back ${feet(distance)}, to ${positionText(vehicle)}.`);
}

function holdUp(play: Play, { vehicle }: Helm): void {
  // Stopping a winged craft in the air would turn a small mishap into a crash.
  if (vehicle.block.shape === 'aircraft' && vehicle.z > 0) {
    tell(play, `${vehicle.name} cannot stop in the air, and flies on.`);
    return;
  }
  halt(play, vehicle);
  addEffect(vehicle, { name: HALTED, until: untilNextTurn(play.state, vehicle, 'end') });
  tell(play, `${vehicle.name} is halted until its next turn ends.`);
}

/** A test's last tag is its most particular, so it picks out this vehicle's driving checks in any ruleset. */
function interfere(play: Play, { vehicle, driver }: Helm): void {
  const { tags } = rulesOf(play, vehicle).handling(play, vehicle, driver);
  addEffect(driver, { name: 'interference', disadvantage: tags.slice(-1), once: true });
  tell(play, `${driver.name} has disadvantage on the next driving check.`);
}

function ignite(play: Play, { driver }: Helm): void {
  addEffect(driver, BURNING);
  tell(play, `${driver.name} catches fire. Anyone within 5 ft can /act action:extinguish.`);
}

function passesOverGaps(game: Game, vehicle: Vehicle): boolean {
  return vehicle.z > 0 || Boolean(rulesOf(game, vehicle).clears?.(game, vehicle, { ...GROUND, kind: 'gap' }));
}

function testOf(game: Game, { vehicle, driver }: Helm, kind: 'check' | 'save'): Test {
  const test = kind === 'check' ? rulesOf(game, vehicle).handling(game, vehicle, driver) : bareSave(driver, 'dex');
  return { ...test, tags: ['hazard', ...test.tags] };
}

function face(play: Play, helm: Helm, hazard: Hazard, dc: number): void {
  const { vehicle, driver } = helm;
  play.touched.add(vehicle);
  if (hazard.gap && passesOverGaps(play, vehicle)) {
    tell(play, `${vehicle.name} sails over it.`);
    return;
  }
  if (hazard.test && rollAgainst(play, testOf(play, helm, hazard.test), dc).passed) return;
  const victim = hazard.test === 'save' ? driver : vehicle;
  if (hazard.damage) hurt(play, victim, rollDamage(play, hazard.damage, 'bludgeoning'));
  hazard.befall?.(play, helm);
  if (hazard.test === 'check' && vehicle.hp > 0) rulesOf(play, vehicle).onHazardFailed?.(play, vehicle);
}

/** A group meets one hazard, and each driver faces it alone. Naming someone aboard names their vehicle. */
export function callHazard(game: Game, target: string, details: { kind?: string; dc?: number }): Plan {
  requireRunning(game);
  const named = details.kind === undefined ? undefined : pickEntry(HAZARDS, details.kind.replace('/', ''), 'hazard')[1];
  const dc = within(details.dc ?? USUAL_DC, 1, 100, 'A DC');
  const vehicles = findGroup(game, target)
    .flatMap((body) => vehicleAt(game.state, body) ?? [])
    .filter(driverOf);
  if (vehicles.length === 0)
    refuse('A hazard tests a driver, and nobody there is driving. Use /gm check or /gm damage.');
  return {
    apply(play: Play): void {
      const hazard = named ?? Object.values(HAZARDS)[rollAloud(play, 'Hazard table', '1d8') - 1];
      if (!hazard) throw new Error('The hazard table has a row for each face of its die');
      tell(play, `Hazard${play.ruleset.topics.includes(HAZARD_TOPIC) ? '' : ' (house)'}: ${hazard.title}.`);
      for (const vehicle of vehicles) {
        // One vehicle's mishap may have cost the next its driver.
        const driver = driverOf(vehicle);
        if (driver) face(play, { vehicle, driver }, hazard, dc);
      }
    },
  };
}
