// An encounter as plain JSON. Whatever can be worked out from these facts is not stored.

import type { Block, Weapon } from './block.ts';
import type { Course } from './course/schema.ts';
import type { Point, Pose } from './geometry/compass.ts';
import type { Size } from './sizes.ts';

export const TURN_MODES = ['vehicle', 'character', 'side'] as const;
export const LAYOUTS = ['battle', 'chase', 'race'] as const;
/** `low` and `gap` stop only what runs on the ground. `difficult` stops nothing. */
export const OBSTACLE_KINDS = ['solid', 'low', 'gap', 'difficult'] as const;

export interface State {
  version: 1;
  ruleset: string;
  name: string;
  phase: 'setup' | 'running' | 'paused';
  settings: Settings;
  /** 0 until the start. */
  round: number;
  /** Game time in rounds, rests included. */
  clock: number;
  turn?: Turn;
  /** The fixed counts that have resolved this round. */
  counted: string[];
  lastId: number;
  vehicles: Vehicle[];
  /** Those on foot. The rest are in their vehicle's `aboard`. */
  creatures: Creature[];
  obstacles: Obstacle[];
  /** Hidden vehicles, outside the rules. Their ids are negative, so that the ids in play betray nothing. */
  reserve: Vehicle[];
  /** Borrowed vehicles that have been taken out of play, as they were when they left. */
  withdrawn?: Vehicle[];
  course?: Course;
  briefing?: Briefing;
  /** The gap as this round began and as the last did, and what it decided. */
  chase?: { gap?: number; before?: number; ending?: Outcome };
  /** What the map shows of the latest turn in which anything happened. */
  marks: { turn: number; list: Mark[] };
  /** Two sides have faced each other, so one left alone has won. */
  contested?: boolean;
  /** How the fight came out, once it has. Play may go on. */
  outcome?: Outcome;
}

export interface Settings {
  turns: (typeof TURN_MODES)[number];
  layout: (typeof LAYOUTS)[number];
  fieldRepairs: boolean;
  playerSides: string[];
  /** The optional rules that are switched on. */
  rules: string[];
  /** The quarry is away if a round ends with the gap this wide. */
  escapeAt?: number;
}

/** What a scenario says, and what it lends so that a player with no sheet has a part to play. */
interface Briefing {
  scene?: string;
  goal?: string;
  weapon?: Weapon;
  talents?: Partial<Pick<Sheet, 'str' | 'dex' | 'proficiencies'>>;
}

export interface Outcome {
  /** Absent when nobody is left. */
  winner?: string;
  text: string;
}

/** A player, by their number in this encounter, or whoever is GM. */
export type Voice = number | 'gm';

interface Turn {
  slot: string;
  initiative: number;
  /** Fixed as the slot opens, so that changing vehicle neither ends a turn nor buys another. */
  members: number[];
  done: Voice[];
  /** Those that autopilot has played for. */
  played?: number[];
  /** The revision that opened the slot. It is never reused, so it tells a stale button from a live one. */
  token: number;
}

interface Solid extends Pose {
  /** Rises in order of joining. */
  id: number;
  name: string;
  size: Size;
  length: number;
  width: number;
  ac: number;
  hp: number;
  maxHp: number;
  tempHp: number;
  effects: Effect[];
  /** Players see a band in place of its HP. */
  secret?: boolean;
}

interface InOrder extends Solid {
  side: string;
  initiative?: number;
  /** The Dex modifier behind the initiative roll. */
  tiebreak?: number;
  /** The round of its latest turn. Absent until it joins the order. */
  lastTurn?: number;
  /** A creature: the vehicle that it came from. A vehicle: the last character to hold its helm. */
  actsWith?: number;
}

export interface Vehicle<B extends Block = Block, Own = unknown> extends InOrder {
  is: 'vehicle';
  /** Copied in on joining, so that a later change to the type leaves this game alone. */
  block: B;
  /** What only its ruleset understands. */
  own: Own;
  /** Degrees above level. */
  pitch: number;
  /** A second rectangle, directly ahead of the first. */
  team?: { length: number; width: number };
  parts: Part[];
  /** The first is the helm, where `role` says so. */
  stations: Station[];
  aboard: Creature[];
  handBonus: number;
  /** This round's movement. */
  move: { count: number; distance: number; startFacing: number };
  /** The feet covered on its latest finished turn. */
  lastDistance: number;
  moving: boolean;
  /** The vehicle ahead of it in a train. */
  coupledTo?: number;
  /** The vehicles that it has thrown grapples on. */
  grapples?: number[];
  /** Field repairs cannot raise it above this. */
  startHp: number;
  /** The rounds of its latest field repair and its latest stunt. */
  repairedIn?: number;
  stuntIn?: number;
  /** Downtime left to spend. */
  hours: number;
  /** While this is set, it plays the GM's part of its turn by itself. */
  autopilot?: Orders;
  /** The loan from the garage that brought it here. */
  loan?: string;
  /** Feet along the course, laps included. */
  progress?: number;
  /** In a race: the latest lap that it has begun, and the place that it finished in. */
  lap?: number;
  placed?: number;
  /** In a chase, it is what the other side is after. */
  quarry?: boolean;
}

export const TACTICS = ['attack', 'ram', 'flee', 'hold'] as const;

export interface Orders {
  tactic: (typeof TACTICS)[number] | 'pass';
  /** The id of the body to go for, or to get away from. */
  target?: number;
}

export interface Part {
  name: string;
  /** `weapon`, `animal`, or a word of the ruleset's own such as `tire`. */
  role: string;
  ac: number;
  hp: number;
  /** 0 for a part that cannot be targeted. */
  maxHp: number;
  weapon?: Weapon;
  /** The station that works it. */
  station?: string;
  /** Absent on a weapon that needs no loading. That kind fires once a round. */
  loaded?: boolean;
  firedIn?: number;
  /** It attacks when told to, and costs whoever tells it no action. */
  willing?: boolean;
}

export interface Station {
  name: string;
  /** `helm`, `gun`, or a word of the ruleset's own such as `loader`. */
  role: string;
}

export interface Creature extends InOrder {
  is: 'creature';
  player?: number;
  /** Absent on hands. */
  sheet?: Sheet;
  /** Unnamed crew: one at a station, or all of a vehicle's spares as one body. */
  hands?: { count: number; bonus: number };
  station?: string;
  /** A player's standing orders or, on one of the GM's creatures, its autopilot. */
  orders?: Orders & { when: 'my-turn' | 'timeout' };
  /** This round's spending. */
  spent: { action?: number; bonus?: number; feet?: number; attacked?: boolean };
}

export interface Sheet {
  str: number;
  dex: number;
  con: number;
  int: number;
  wis: number;
  cha: number;
  prof: number;
  speed: number;
  /** Such as "water vehicles", "athletics", "dex saves" or "pilot expertise". */
  proficiencies: string[];
  feats: string[];
  weapons: Weapon[];
}

/** With a `maxHp` of 0 it is immovable, and larger than everything. */
export interface Obstacle extends Solid {
  is: 'obstacle';
  kind: (typeof OBSTACLE_KINDS)[number];
}

export type Combatant = Vehicle | Creature;
export type Body = Combatant | Obstacle;

/** A condition, or anything else that wears off. */
export interface Effect {
  name: string;
  until?: Expiry;
  /** It is held off by a field repair through this round. */
  suspended?: number;
  /** The rolls that it sways, by their tags. */
  advantage?: string[];
  disadvantage?: string[];
  /** The first roll that it sways uses it up. */
  once?: boolean;
}

export type Expiry = { at: 'start' | 'end'; of: number; round: number } | { at: 'clock'; clock: number };

export type Mark =
  | { kind: 'path'; points: Point[]; side: string }
  | { kind: 'shot'; from: Point; to: Point; hit: boolean }
  | { kind: 'impact'; at: Point }
  | { kind: 'blast'; outline: Point[] };

export function newState(ruleset: string, name: string, settings: Partial<Settings> = {}): State {
  return {
    version: 1,
    ruleset,
    name,
    phase: 'setup',
    settings: {
      turns: settings.turns ?? 'vehicle',
      layout: settings.layout ?? 'battle',
      fieldRepairs: settings.fieldRepairs ?? true,
      playerSides: settings.playerSides ?? ['party'],
      rules: settings.rules ?? [],
      escapeAt: settings.escapeAt,
    },
    round: 0,
    clock: 0,
    counted: [],
    lastId: 0,
    vehicles: [],
    creatures: [],
    obstacles: [],
    reserve: [],
    marks: { turn: 0, list: [] },
  };
}
