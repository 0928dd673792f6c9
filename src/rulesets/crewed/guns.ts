// One action loads, and another fires.

import type { Game, Plan } from '../../engine/game.ts';
import { pickWord } from '../../engine/names.ts';
import { isGang } from '../../engine/roster.ts';
import type { Shot, ShotPlan } from '../../engine/ruleset.ts';
import { bonusOf } from '../../engine/sheet.ts';
import { rankOf } from '../../engine/sizes.ts';
import type { Creature, Part } from '../../engine/state.ts';
import { refuse } from '../../refusal.ts';
import type { Machine } from './block.ts';
import { requireHitDice, spendHitDice } from './hit-dice.ts';
import { isCrowded } from './room.ts';
import { GUNNER, LAND_VEHICLES, requireQualified, rolesOpenTo } from './seats.ts';
import { AREA_SHOTS, fireArea } from './shots.ts';

export const GUNNERY = [LAND_VEHICLES, 'firearms'];

const SHOTS: Readonly<Record<string, string>> = {
  ball: 'An attack roll, against a Large or bigger target',
  ...Object.fromEntries(
    Object.entries(AREA_SHOTS).map(([key, { damage, summary }]) => [key, `${damage} in ${summary}`]),
  ),
};

export function isMain(part: Part): boolean {
  return part.station === GUNNER.name;
}

export function shots(part: Part): typeof SHOTS | undefined {
  return isMain(part) ? SHOTS : undefined;
}

function requireSeat(machine: Machine, part: Part, creature: Creature): void {
  if (creature.station === part.station) return;
  refuse(
    `${part.name} is worked from its own station. Take it with /board vehicle:${machine.name} station:${part.station}.`,
  );
}

function requireGunner(machine: Machine, part: Part, creature: Creature): void {
  if (!isMain(part) && isCrowded(machine))
    refuse(
      `${machine.name} is too crowded for side guns. They work with two Medium passengers at most, or four Small.`,
    );
  requireQualified(machine, creature, isMain(part) ? 'gunner' : 'side gunner');
}

export function load(_game: Game, machine: Machine, part: Part, loader: Creature): Plan | undefined {
  if (isMain(part)) requireHitDice(machine, 1, 'A shell');
  if (isMain(part) && rolesOpenTo(machine, loader).includes('loader')) requireQualified(machine, loader, 'loader');
  else {
    if (!isGang(loader)) requireSeat(machine, part, loader);
    requireGunner(machine, part, loader);
  }
  return isMain(part) ? { apply: (play) => spendHitDice(play, machine, 1) } : undefined;
}

/** No hand spends a Hit Die unasked. A side gun falls to a spare, or else to the hand who sits at it. */
export function reloaders(machine: Machine, part: Part): Creature[] {
  if (isMain(part) || isCrowded(machine)) return [];
  const { aboard } = machine;
  return [...aboard.filter(isGang), ...aboard.filter((one) => one.hands && one.station === part.station)];
}

export function fire(game: Game, order: Shot<Machine>, plain: () => ShotPlan): ShotPlan {
  const { vehicle: machine, part, gunner, sway } = order;
  requireSeat(machine, part, gunner);
  requireGunner(machine, part, gunner);
  if (!isMain(part)) return plain();
  const shot =
    AREA_SHOTS[pickWord(Object.keys(SHOTS), order.shot?.replace(/^\s*cannon|\s+shot\s*$/gi, '') ?? 'ball', 'shot')];
  if (shot) {
    const bonus = sway.bonus ?? part.weapon?.bonus ?? bonusOf(gunner, 'dex', ...GUNNERY);
    return fireArea(game, order, shot, { roller: gunner, label: 'gunnery roll', tags: ['gunnery'], ...sway, bonus });
  }
  const ball = plain();
  const body = ball.attack?.target.body;
  if (body && rankOf(body.size) < rankOf('Large'))
    refuse(
      `A cannon ball only hits something Large or bigger, and ${body.name} is ${body.size}. Try shot:explosive, chain or grapeshot.`,
    );
  return ball;
}
