import { disembark, handsOf, headcount, retire } from './crew.ts';
import { addEffect } from './effects.ts';
import { type Game, type Play, roll, tell, tellOf } from './game.ts';
import { carrierOf, everyVehicle, isImmovable, isWreck, targetName, touch } from './roster.ts';
import { rulesOf } from './ruleset.ts';
import { setDown } from './shunt.ts';
import type { Body, Combatant, Vehicle } from './state.ts';
import type { Defences, Target, Wound } from './terms.ts';
import { halt } from './travel.ts';
import { counted, feet } from './words.ts';

export interface Damage {
  amounts: { type: string | undefined; amount: number }[];
  magical?: boolean;
  /** It skips every defence. */
  raw?: boolean;
}

export const PHYSICAL = ['bludgeoning', 'piercing', 'slashing'] as const;
export const OBJECT_IMMUNITIES = ['poison', 'psychic'] as const;

/** Stat blocks write "3d6 fire", where dice notation would read the word as a comment. */
const SPOKEN_TYPE =
  /\s+(acid|bludgeoning|cold|energy|fire|force|ion|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder)\b(?![^[]*\])(?:\s+damage)?/gi;

/** Called once however many are hit. `type` labels whatever the notation does not. */
export function rollDamage(play: Play, typed: string, type?: string, critical: boolean = false): Damage {
  const notation = typed.replace(SPOKEN_TYPE, '[$1]');
  const rolled = roll(play, notation, critical);
  tell(play, `Damage: ${rolled.text}${type && !notation.includes('[') ? ` ${type}` : ''}.`);
  return { amounts: rolled.byType.map((share) => ({ type: share.type ?? type, amount: share.amount })) };
}

export function flatDamage(amount: number, type?: string): Damage {
  return { amounts: [{ type, amount }] };
}

export function totalOf(damage: Damage): number {
  return Math.max(0, Math.floor(damage.amounts.reduce((sum, share) => sum + share.amount, 0)));
}

/** Halved or doubled by a save. */
export function scaled(damage: Damage, factor: number): Damage {
  const amounts = damage.amounts.map(({ type, amount }) => ({ type, amount: Math.floor(amount * factor) }));
  // The whole is rounded once, so the odd halves of a mixed hit are not each lost.
  if (amounts[0]) amounts[0].amount += Math.floor(totalOf(damage) * factor) - totalOf({ amounts });
  return { ...damage, amounts };
}

export function defencesOf(game: Game, { body, part }: Target): Defences {
  if (body.is === 'creature') return {};
  if (body.is === 'obstacle') return { immune: OBJECT_IMMUNITIES };
  const defences = rulesOf(game, body).defences(body, part);
  return part ? defences : Object.assign({}, defences, { threshold: body.block.threshold });
}

function responseTo(
  type: string,
  magical: boolean | undefined,
  defences: Defences,
): { factor: number; reason?: string } {
  const { immune, resists, resistsMundane, vulnerable } = defences;
  if (immune?.includes(type)) return { factor: 0, reason: 'immune to' };
  if (resists?.includes(type) || (!magical && resistsMundane?.includes(type)))
    return { factor: 0.5, reason: 'resists' };
  return vulnerable?.includes(type) ? { factor: 2, reason: 'vulnerable to' } : { factor: 1 };
}

/** What gets past immunity, resistance, threshold and reduction, in that order, and the reasons for any loss. */
export function pastDefences(damage: Damage, defences: Defences): { amount: number; reasons: string[] } {
  const reasons: string[] = [];
  // Shares of one type are rounded together, however they were rolled.
  const byType = new Map<string, number>();
  for (const { type = '', amount } of damage.amounts)
    byType.set(type.toLowerCase(), (byType.get(type.toLowerCase()) ?? 0) + amount);
  const amounts = [...byType].map(([type, amount]) => {
    const { factor, reason } = responseTo(type, damage.magical, defences);
    if (reason) reasons.push(`${reason} ${type}`);
    return { type, amount: Math.floor(amount * factor) };
  });
  const total = totalOf({ amounts });
  const { threshold = 0, reduction } = defences;
  if (total > 0 && total < threshold)
    return { amount: 0, reasons: [...reasons, `under its threshold of ${threshold}`] };
  const reducible = totalOf({ amounts: amounts.filter(({ type }) => !reduction?.except.includes(type)) });
  const absorbed = Math.min(reduction?.amount ?? 0, reducible, total);
  if (absorbed > 0) reasons.push(`${absorbed} absorbed`);
  return { amount: total - absorbed, reasons };
}

/** Deals damage, with all that follows from it. Returns the HP lost, temporary HP included. */
export function hurt(play: Play, victim: Target | Body, damage: Damage): number {
  const target = 'body' in victim ? victim : { body: victim };
  const { body, part } = target;
  const pool = part ?? body;
  if (isImmovable(body) || isWreck(body) || pool.hp === 0) return 0;
  const { amount, reasons } = pastDefences(damage, damage.raw ? {} : defencesOf(play, target));
  const cushioned = part ? 0 : Math.min(body.tempHp, amount);
  if (cushioned > 0) reasons.push(`${cushioned} from temporary HP`);
  const before = pool.hp;
  body.tempHp -= cushioned;
  pool.hp = Math.max(0, before - (amount - cushioned));
  const why = reasons.length > 0 ? ` (${reasons.join(', ')})` : '';
  tellHp(play, target, `${targetName(target)} takes ${amount || 'no'} damage${why}`);
  const lost = before - pool.hp + cushioned;
  if (lost > 0) afterWound(play, body, { part, before });
  return lost;
}

function afterWound(play: Play, body: Body, wound: Wound): void {
  if (wound.part?.hp === 0) {
    tell(play, `${targetName({ body, part: wound.part })} is ${wound.part.role === 'animal' ? 'dead' : 'destroyed'}.`);
  }
  const carrier = body.is === 'creature' ? carrierOf(play.state, body) : undefined;
  if (body.hp === 0) succumb(play, body);
  if (body.is === 'vehicle' && body.hp > 0) rulesOf(play, body).onDamage?.(play, body, wound);
  if (body.is === 'creature' && carrier?.aboard.includes(body)) {
    rulesOf(play, carrier).onOccupantDamage?.(play, carrier, body);
  }
}

/** Where HP is secret it tells the amount offered, since the amount taken would give away the maximum. */
export function heal(
  play: Play,
  target: Target,
  amount: number,
  most: number = (target.part ?? target.body).maxHp,
): void {
  const { body, part } = target;
  const pool = part ?? body;
  const gained = Math.max(0, Math.min(most - pool.hp, amount));
  pool.hp += gained;
  tellHp(play, target, `${targetName(target)} regains ${body.secret ? amount : gained || 'no'} HP`);
  if (body.is === 'vehicle') rulesOf(play, body).onHeal?.(play, body);
}

/** Ends a sentence with the target's HP: figures for the GM, and a band for players where it is secret. */
export function tellHp(play: Play, { body, part }: Target, opening: string, gmOpening: string = opening): void {
  const { hp, maxHp } = part ?? body;
  const figures = `${gmOpening}: ${hp}/${maxHp}.`;
  tellOf(play, body, body.secret ? `${opening}: ${healthBand(hp, maxHp).word}.` : figures, figures);
  touch(play, body);
}

/** All that players learn of secret HP: a word, and a share of the bar to draw. */
export function healthBand(hp: number, maxHp: number): { word: string; share: number } {
  if (hp === maxHp) return { word: 'unharmed', share: 1 };
  if (hp * 2 > maxHp) return { word: 'damaged', share: 0.75 };
  if (hp * 4 > maxHp) return { word: 'badly damaged', share: 0.4 };
  return hp > 0 ? { word: 'barely holding', share: 0.15 } : { word: 'destroyed', share: 0 };
}

/** What follows from reaching 0 HP. */
export function succumb(play: Play, body: Body): void {
  if (body.is === 'vehicle') wreck(play, body);
  else if (body.is === 'creature') {
    tell(play, `${body.name} is down.`);
    if (body.hands) retire(play.state, body);
  } else {
    tell(play, `${body.name} is destroyed.`);
    play.state.obstacles = play.state.obstacles.filter((obstacle) => obstacle !== body);
    play.moved = true;
  }
}

function wreck(play: Play, vehicle: Vehicle): void {
  const verb = vehicle.block.shape === 'mount' ? 'is dead' : vehicle.block.terrain === 'water' ? 'sinks' : 'is wrecked';
  tell(play, `${vehicle.name} ${verb}.`);
  const hands = handsOf(vehicle);
  const count = headcount(hands);
  for (const hand of hands) disembark(play.state, hand);
  if (count > 0) tell(play, `${counted(count, 'hand is', 'hands are')} lost with it.`);
  rulesOf(play, vehicle).onWreck?.(play, vehicle);
  halt(play, vehicle);
  castOff(play, vehicle);
  const height = vehicle.z;
  Object.assign(vehicle, { z: 0, pitch: 0, tempHp: 0, effects: [] });
  const survivors = [...vehicle.aboard];
  for (const survivor of survivors) setDown(play, survivor, vehicle);
  play.moved = true;
  if (survivors.length > 0) fall(play, survivors, height);
}

/** Undoes every grapple and coupling that holds it. */
export function castOff({ state }: Play, vehicle: Vehicle): void {
  vehicle.grapples = undefined;
  vehicle.coupledTo = undefined;
  for (const other of everyVehicle(state)) {
    other.grapples &&= other.grapples.filter((id) => id !== vehicle.id);
    if (other.coupledTo === vehicle.id) other.coupledTo = undefined;
  }
}

/** One roll for all who fall together: a d6 for each whole 10 ft. Whoever it hurts lands prone. */
export function fall(play: Play, fallers: readonly Combatant[], height: number, leastDice: number = 0): void {
  const dice = Math.min(20, Math.max(leastDice, Math.floor(height / 10 + 1e-9)));
  if (dice === 0) return;
  tell(play, `Falling damage, for ${feet(height)}.`);
  const damage = rollDamage(play, `${dice}d6`, 'bludgeoning');
  for (const faller of fallers) {
    if (hurt(play, faller, damage) > 0 && faller.is === 'creature') addEffect(faller, 'prone');
  }
}
