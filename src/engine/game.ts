import { parseDice } from '../dice/notation.ts';
import { type Roll, rollDice } from '../dice/roll.ts';
import type { DiceSource } from '../dice/source.ts';
import { refuse } from '../refusal.ts';
import type { Ruleset } from './ruleset.ts';
import type { Body, Mark, State, Vehicle } from './state.ts';

/** All that a check may see. It has no dice, so nothing can peek at the next one. */
export interface Game {
  state: State;
  ruleset: Ruleset;
  /** Fills in players' display names, for which the state holds only stand-ins. */
  spell(text: string): string;
}

/** Faces that the GM has entered, by number of sides. They come up before any random die. */
export type EnteredDice = Record<number, number[]>;

/** A game in the middle of a step. */
export interface Play extends Game {
  revision: number;
  dice: DiceSource;
  entered: EnteredDice;
  log: LogLine[];
  /** The vehicles that the reply should show. */
  touched: Set<Vehicle>;
  rolled: boolean;
  /** Something changed place, so the reply needs a map. */
  moved: boolean;
}

/** What a check returns: a change that will not be refused. */
export interface Plan {
  apply(play: Play): void;
}

export interface LogLine {
  /** Absent when only the GM may read it. */
  text?: string;
  /** The GM's form, where it differs. */
  gm?: string;
  /** The round that this line opens. */
  round?: number;
  /** How the story of the fight treats it: set apart, or left out. */
  tone?: 'words' | 'aside';
}

export function tell(play: Play, text: string, gm: string = text): void {
  play.log.push(gm === text ? { text } : { text, gm });
}

/** The table's own words: a line of roleplay, or narration. */
export function recite(play: Play, text: string): void {
  play.log.push({ text, tone: 'words' });
}

/** Bookkeeping, which matters in play and not afterwards. */
export function aside(play: Play, text: string): void {
  play.log.push({ text, tone: 'aside' });
}

/** A vehicle in reserve, or someone aboard one. */
export function isHidden(body: Body): boolean {
  return body.id < 0;
}

/** Says something about a body to whoever may know that it exists. */
export function tellOf(play: Play, body: Body, text: string, gm: string = text): void {
  if (isHidden(body)) play.log.push({ gm });
  else tell(play, text, gm);
}

const MOST_MARKS = 40;

export function mark(play: Play, made: Mark): void {
  const { state } = play;
  const turn = state.turn?.token ?? 0;
  const list = state.marks.turn === turn ? state.marks.list.slice(1 - MOST_MARKS) : [];
  state.marks = { turn, list: [...list, made] };
}

/** Rolls some notation. Its text ends with the total. */
export function roll(play: Play, notation: string, critical: boolean = false): Roll {
  let entered = false;
  const draw = (sides: number): number => {
    const face = play.entered[sides]?.shift();
    entered ||= face !== undefined;
    play.rolled = true;
    return face ?? play.dice(sides);
  };
  const rolled = rollDice(parseDice(notation), draw, { critical });
  const sum = rolled.text === String(rolled.total) ? rolled.text : `${rolled.text} = ${rolled.total}`;
  return { ...rolled, text: entered ? `${sum} (entered)` : sum };
}

/** Rolls in the open, as "Repair: 1d8 (5) = 5.", and returns the total. */
export function rollAloud(play: Play, label: string, notation: string): number {
  const { total, text } = roll(play, notation);
  tell(play, `${label}: ${text}.`);
  return total;
}

export function withBonus(dice: string, bonus: number): string {
  return bonus === 0 ? dice : `${dice}${bonus < 0 ? '' : '+'}${bonus}`;
}

export function requireRunning({ state }: Game): void {
  if (state.phase === 'setup') refuse('The encounter has not started. The GM starts it with /encounter start.');
  if (state.phase === 'paused') refuse('The encounter is paused. The GM carries on with /encounter resume.');
}

export function requireDowntime({ state }: Game, what: string = 'That'): void {
  if (state.phase === 'running') refuse(`${what} is for downtime. The GM can /encounter pause first.`);
}

export function usesRule({ state }: Game, optionalRule: string): boolean {
  return state.settings.rules.includes(optionalRule);
}
