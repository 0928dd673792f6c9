import { coverOf } from './cover.ts';
import { type Game, type Play, roll, tell, withBonus } from './game.ts';
import { rulesOf } from './ruleset.ts';
import { type Ability, bonusOf, SKILLS } from './sheet.ts';
import type { Body, Creature, Effect } from './state.ts';
import type { D20, Test } from './terms.ts';
import { capital } from './words.ts';

interface Result {
  natural: number;
  total: number;
  /** Every die and modifier, and the total. */
  text: string;
}

export interface Verdict extends Result {
  passed: boolean;
  /** The total less the DC. */
  margin: number;
  immune?: boolean;
}

export const SWAYS = ['advantage', 'disadvantage'] as const;
export type Sway = (typeof SWAYS)[number];

export function swayOf(asked: Sway | undefined): Pick<D20, Sway> {
  return { advantage: asked === 'advantage', disadvantage: asked === 'disadvantage' };
}

export function abilityCheck(creature: Creature, ability: Ability, ...proficiencies: string[]): Test {
  return {
    roller: creature,
    label: `${capital(ability)} check`,
    bonus: bonusOf(creature, ability, ...proficiencies),
    tags: ['check', ability, ...proficiencies],
  };
}

export function skillCheck(creature: Creature, skill: string): Test {
  const test = abilityCheck(creature, SKILLS[skill] ?? 'int', skill);
  test.label = `${skill.split(' ').map(capital).join(' ')} check`;
  return test;
}

function saveBy(roller: Body, ability: Ability): Omit<Test, 'bonus'> {
  return { roller, label: `${capital(ability)} save`, tags: ['save', ability] };
}

/** A save against something that cover is no help with, such as losing one's seat. */
export function bareSave(creature: Creature, ability: Ability): Test {
  return { ...saveBy(creature, ability), bonus: bonusOf(creature, ability, `${ability} saves`) };
}

/** An obstacle fails every save. */
export function savingThrow(game: Game, body: Body, ability: Ability): Test {
  const test = saveBy(body, ability);
  if (body.is === 'obstacle') return { ...test, bonus: 0, fails: true };
  if (body.is === 'vehicle') return { ...test, ...rulesOf(game, body).save(game, body, ability) };
  const cover = ability === 'dex' ? coverOf(game, body).dex : 0;
  return { ...test, bonus: bareSave(body, ability).bonus + cover };
}

function swaying({ roller, tags }: Test, way: Sway): Effect[] {
  return roller.effects.filter((effect) => effect[way]?.some((tag) => tags.includes(tag)));
}

/** 1 for advantage, −1 for disadvantage, 0 for neither or both. */
export function edgeOf(test: Test): number {
  const up = test.advantage || swaying(test, 'advantage').length > 0;
  const down = test.disadvantage || swaying(test, 'disadvantage').length > 0;
  return Number(up) - Number(down);
}

/** Rolls, and leaves the telling to the caller. */
export function rollD20(play: Play, test: Test): Result {
  const edge = edgeOf(test);
  const used = [...swaying(test, 'advantage'), ...swaying(test, 'disadvantage')].filter((effect) => effect.once);
  if (used.length > 0) test.roller.effects = test.roller.effects.filter((effect) => !used.includes(effect));
  const die = edge === 0 ? '1d20' : edge > 0 ? '2d20kh1' : '2d20kl1';
  const { total, text } = roll(play, withBonus(die, test.bonus));
  const named = edge === 0 ? die : `1d20 with ${edge > 0 ? 'advantage' : 'disadvantage'}`;
  return { natural: total - test.bonus, total, text: text.replace(die, named) };
}

/** A roll whose total is the point, with nothing to beat. */
export function rollTotal(play: Play, test: Test): Result {
  const result = rollD20(play, test);
  tell(play, `${test.roller.name}, ${test.label}: ${result.text}.`);
  return result;
}

export function rollAgainst(play: Play, test: Test, dc: number): Verdict {
  const opening = `${test.roller.name}, DC ${dc} ${test.label}:`;
  if (test.immune) {
    tell(play, `${opening} immune.`);
    return { natural: 0, total: dc, text: '', passed: true, margin: 0, immune: true };
  }
  if (test.fails) {
    tell(play, `${opening} fails without a roll.`);
    return { natural: 0, total: 0, text: '', passed: false, margin: -dc };
  }
  const result = rollD20(play, test);
  const passed = result.total >= dc;
  tell(play, `${opening} ${result.text}. ${passed ? 'Success' : 'Failure'}.`);
  return { passed, margin: result.total - dc, ...result };
}

export function rollSave(play: Play, body: Body, ability: Ability, dc: number): Verdict {
  return rollAgainst(play, savingThrow(play, body, ability), dc);
}

/** The chance, from 0 to 1, that a test's die shows `face` or more. */
export function chanceOfFace(test: Test, face: number): number {
  const single = Math.min(1, Math.max(0, (21 - face) / 20));
  const edge = edgeOf(test);
  return edge === 0 ? single : edge > 0 ? 1 - (1 - single) ** 2 : single ** 2;
}
