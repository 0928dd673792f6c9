import { parseDice } from '../../dice/notation.ts';
import { refuse } from '../../refusal.ts';
import { spend } from '../allowance.ts';
import { type Aim, aim, strike } from '../attack.ts';
import type { Weapon } from '../block.ts';
import { holderOf } from '../crew.ts';
import { type Sway, swayOf } from '../d20.ts';
import { isAble } from '../effects.ts';
import { type Game, type Plan, type Play, requireRunning, tell } from '../game.ts';
import { namesOf, pickWord, withoutLabel } from '../names.ts';
import { firstThatCan, operatorAt, orderTo, requireReady, vehicleUnder, volunteer } from '../order.ts';
import { findBody, findPart, isBroken, trainOf } from '../roster.ts';
import { rulesOf, type ShotPlan } from '../ruleset.ts';
import { bonusOf, sheetOf } from '../sheet.ts';
import type { Creature, Part, Vehicle } from '../state.ts';
import type { Attack, Order } from '../terms.ts';

interface FireOrder {
  target: string;
  weapon?: string;
  part?: string;
  shot?: string;
  roll?: Sway;
  bonus?: number;
  attacks?: number;
  damage?: string;
}

/** A weapon that an order could use: one of the vehicle's, or one that a creature carries. */
export type Arm = { name: string; weapon: Weapon } & ({ part: Part } | { bearer: Creature });

export interface FirePlan extends ShotPlan {
  arm: Arm;
}

/** The caller's own station comes first, then their own weapons, then whatever the hands can fire. */
export function armsOf({ self, vehicle, crew }: Order): Arm[] {
  const mounted = (vehicle?.parts ?? []).flatMap((part) =>
    part.weapon ? { name: part.name, weapon: part.weapon, part } : [],
  );
  const carried = crew.flatMap((bearer) =>
    sheetOf(bearer).weapons.map((weapon) => ({ name: weapon.name, weapon, bearer })),
  );
  const manned = mounted.filter(({ part }) => self?.station !== undefined && part.station === self.station);
  const others = mounted.filter((arm) => !manned.includes(arm));
  return self ? [...manned, ...carried, ...others] : [...mounted, ...carried];
}

/** The GM's order to an engine also reaches the guards in its cars. */
function armsDownTheTrain({ state }: Game, { caller, self, vehicle }: Order): Arm[] {
  const cars = vehicle && !self && vehicle.coupledTo === undefined ? trainOf(state, vehicle).slice(1) : [];
  return cars.flatMap((car) => armsOf(orderTo(caller, car))).filter((arm) => 'bearer' in arm);
}

/**
 * Every weapon that the order could use, in the order that they are tried. The first refusal is the one that is told,
 * so an unloaded weapon comes last, where it hides nothing that is wrong with the shot, unless it is the caller's own.
 */
export function armsFor(game: Game, order: Order): Arm[] {
  const own = order.self?.station;
  const last = (arm: Arm): number => Number('part' in arm && arm.part.loaded === false && arm.part.station !== own);
  return [...armsOf(order), ...armsDownTheTrain(game, order)].sort((a, b) => last(a) - last(b));
}

export function unarmed({ self, vehicle, caller }: Order): string {
  const remedy = caller.gm ? 'Type /fire with bonus and damage.' : 'Add your own with /character weapon, or use /cast.';
  return `${(self ?? vehicle)?.name} has no weapon to fire. ${remedy}`;
}

export function fire(game: Game, order: Order, details: FireOrder): FirePlan {
  requireRunning(game);
  if (details.damage !== undefined) parseDice(details.damage);
  const arms = armsFor(game, order);
  const { damage, bonus, weapon: named } = details;
  if (named === undefined && damage !== undefined && bonus !== undefined) {
    const weapon: Weapon = { name: 'a weapon', kind: 'ranged', damage, range: Number.MAX_SAFE_INTEGER };
    const bearer = order.self ?? volunteer(game, order);
    return fireArm(game, order, { name: weapon.name, weapon, bearer }, { ...details, damage: undefined });
  }
  const choice = named === undefined || arms.length === 0 ? arms : armsCalled(arms, named);
  return firstThatCan(choice, (arm) => fireArm(game, order, arm, details), unarmed(order));
}

export function fireArm(game: Game, order: Order, arm: Arm, details: FireOrder): FirePlan {
  if ('part' in arm) return fireMounted(game, order, arm, details);
  requireReady(game, order, arm.bearer, 'action');
  if (details.shot !== undefined) refuse(`${arm.name} has no choice of shot. Leave out shot.`);
  const attack = aimAt(game, arm.bearer, arm.weapon, details, { bonus: bonusOf(arm.bearer, 'dex') });
  return { arm, attack, apply: (play) => volley(play, attack, details.attacks ?? 1) };
}

/** A bonus in the command comes before the weapon's own, and that before the attacker's. */
function aimAt(game: Game, attacker: Creature, weapon: Weapon, details: FireOrder, usual: Aim): Attack {
  const body = findBody(game, details.target);
  const bonus = details.bonus ?? weapon.bonus ?? usual.bonus;
  const how = { bonus, extraDamage: details.damage, mounted: usual.mounted, ...swayOf(details.roll) };
  return aim(game, attacker, weapon, { body, part: findPart(body, details.part) }, how);
}

function fireMounted(game: Game, order: Order, arm: Arm & { part: Part }, details: FireOrder): FirePlan {
  const { part } = arm;
  const vehicle = vehicleUnder(order);
  const rules = rulesOf(game, vehicle);
  if (order.self) requireReady(game, order, order.self);
  requireWorking(vehicle, part);
  if (part.loaded === false) refuse(`${part.name} is unloaded. Load it with /reload.`);
  if (part.firedIn === game.state.round && part.loaded === undefined) refuse(`${part.name} has fired this round.`);
  if ((details.attacks ?? 1) > 1) refuse(`${part.name} takes a whole action for each shot. Leave out attacks.`);
  if (details.shot !== undefined && !rules.shots?.(part)) refuse(`${part.name} has no choice of shot. Leave out shot.`);
  const gunner = gunnerFor(game, order, vehicle, part);
  const plain = (weapon: Weapon = arm.weapon): ShotPlan => {
    const named = weapon.name === arm.weapon.name ? { ...weapon, name: part.name } : weapon;
    const bonus = bonusOf(gunner, 'dex', ...(rules.gunnery ?? []));
    const attack = aimAt(game, gunner, named, details, { bonus, mounted: true });
    return { attack, apply: (play) => strike(play, attack) };
  };
  const sway = { bonus: details.bonus, ...swayOf(details.roll) };
  const shot = { vehicle, part, gunner, target: details.target, shot: details.shot, sway };
  const plan = rules.fire?.(game, shot, plain) ?? plain();
  return {
    arm,
    attack: plan.attack,
    burst: plan.burst,
    apply(play: Play): void {
      if (!part.willing) spend(gunner, 'action');
      part.firedIn = play.state.round;
      part.loaded &&= false;
      play.touched.add(vehicle);
      plan.apply(play);
    },
  };
}

/** Extra dice go on the first hit alone, as Sneak Attack's do. */
function volley(play: Play, attack: Attack, attacks: number): void {
  const { body, part } = attack.target;
  spend(attack.roller, 'action');
  attack.roller.spent.attacked = true;
  let next = attack;
  for (let made = 0; made < attacks && (part ?? body).hp > 0; made++) {
    if (strike(play, next)) next = { ...attack, extraDamage: undefined };
  }
}

/** Whoever holds the weapon's station. If nobody able does, any of the crew can step up. */
function gunnerFor(game: Game, order: Order, vehicle: Vehicle, part: Part): Creature {
  const holder = holderOf(vehicle, part.station);
  if (!holder?.station || !isAble(holder))
    return volunteer(game, order, (one) => rulesOf(game, vehicle).mayFire?.(game, vehicle, one));
  const gunner = operatorAt(order, vehicle, holder.station);
  requireReady(game, order, gunner, part.willing ? undefined : 'action');
  return gunner;
}

/** "Ballista" means whichever of Ballista 1 and Ballista 2 is ready. */
function armsCalled<A extends { name: string; weapon?: Weapon }>(arms: A[], text: string): A[] {
  const names = [...new Set(arms.map((arm) => arm.weapon?.name ?? arm.name))];
  const numbered = /\d/.test(withoutLabel(text)) || arms.some((arm) => arm.name === text);
  const name = pickWord(numbered ? [...new Set(namesOf(arms))] : names, text, 'weapon');
  return arms.filter((arm) => (numbered ? arm.name : arm.weapon?.name) === name);
}

function requireWorking(vehicle: Vehicle, part: Part): void {
  if (isBroken(part)) refuse(`${vehicle.name}’s ${part.name} is destroyed. /repair can get it working.`);
}

export function reload(game: Game, order: Order, named?: string): Plan {
  requireRunning(game);
  const vehicle = vehicleUnder(order);
  const loadable = vehicle.parts.filter((part) => part.loaded !== undefined);
  const own = (part: Part): number => Number(part.station === order.self?.station);
  const parts = (named === undefined ? loadable : armsCalled(loadable, named)).sort((a, b) => own(b) - own(a));
  const empty = parts.filter((part) => !part.loaded);
  const plan = (part: Part): Plan => {
    requireWorking(vehicle, part);
    if (part.loaded)
      refuse(parts.length > 1 ? `${vehicle.name}’s weapons are all loaded.` : `${part.name} is already loaded.`);
    const { load } = rulesOf(game, vehicle);
    const terms = (loader: Creature): Plan | undefined => load?.(game, vehicle, part, loader);
    // Where loading is a post of its own, the gunner is asked last, and so keeps an action for the shot.
    const fires = (one: Creature): number => Number(load !== undefined && one.station === part.station);
    const loader = volunteer(game, { ...order, crew: order.crew.toSorted((a, b) => fires(a) - fires(b)) }, terms);
    const cost = terms(loader);
    return {
      apply(play: Play): void {
        spend(loader, 'action');
        part.loaded = true;
        play.touched.add(vehicle);
        tell(play, `${loader.name} loads ${part.name}.`);
        cost?.apply(play);
      },
    };
  };
  return firstThatCan(empty.length > 0 ? empty : parts, plan, `${vehicle.name} has no weapon that needs loading.`);
}
