// The seam between the engine and a rule book. The engine finds contacts, rolls dice and keeps the turns;
// what any of it means is asked of these types.

import type { ZodType } from 'zod';
import type { Block, Weapon } from './block.ts';
import type { Game, Plan, Play } from './game.ts';
import type { GarageRules } from './garage.ts';
import type { Point } from './geometry/compass.ts';
import type { Leg } from './geometry/path.ts';
import type { Ability } from './sheet.ts';
import type { Body, Creature, Part, Station, Vehicle } from './state.ts';
import type { Attack, Cover, D20, Defences, Order, Test, Wound } from './terms.ts';

export interface Ruleset {
  id: string;
  title: string;
  /** One line, for a lookup's footer. */
  source: string;
  /** The full notice, for `/help credits`. */
  credit: string;
  /** The rules for each value of a block's `kind`. The first is the usual one. */
  kinds: Readonly<Record<string, VehicleRules>>;
  catalogue: readonly Block[];
  /** Stat blocks for homebrew to start from. */
  templates?: readonly Block[];
  /** What `/lookup weapon` shows. */
  armoury: readonly Article[];
  /** What `/lookup rule` shows. */
  topics: readonly Article[];
  /** The ones that its rolls ask for, beyond the usual skills and saves. */
  proficiencies: readonly string[];
  feats?: readonly string[];
  /** By name, each with a line on what it does. All start switched off. */
  optionalRules?: Readonly<Record<string, string>>;
  /** Things that happen by themselves on a fixed initiative count, after anyone who rolled the same. */
  counts?: readonly { name: string; initiative: number; resolve(play: Play): void }[];
  /** What `/act` offers, beside the engine's own. */
  acts?: Readonly<Record<string, Act>>;
  /** What lasts between encounters, and the downtime that the garage offers. */
  garage?: GarageRules;
  /** A creature's initiative bonus, where it is not plain Dex. */
  initiative?(creature: Creature): number;
  /** A vehicle's cover adds to the terrain's, where otherwise only the best applies. */
  coverStacks?: boolean;
  /** Amends or refuses any attack, before range and cover are judged. */
  aim?(game: Game, attack: Attack): void;
  /** Refuses a spell that calls for a save. One with an attack roll goes to `aim`. An area has no `target`. */
  mayCast?(game: Game, caster: Creature, target?: Body): void;
  /** The side of a map square, where play is on a grid. */
  squares?(game: Game): number | undefined;
  /** The name of the range band that a distance falls in. */
  band?(feet: number): string;
  onCreatureTurn?(play: Play, creature: Creature, at: 'start' | 'end'): void;
}

export interface Article {
  name: string;
  /** Other words that people would look it up by. */
  aliases?: readonly string[];
  text?: string;
  facts?: readonly Fact[];
}

export interface Fact {
  label: string;
  value: string;
  /** The value is ours and not the author's. */
  house?: boolean;
}

/** How one kind of vehicle plays. */
export interface VehicleRules<V extends Vehicle = Vehicle> {
  /** Checks a stat block, and fills in whatever is derived. */
  schema: ZodType<V['block']>;
  /** Builds the parts, stations and state of a new vehicle. */
  outfit(block: V['block']): Outfit<V['own']>;
  /** The stat block's lines, after size, AC, HP and threshold. */
  facts(block: V['block']): Fact[];
  /** What is unusual about a valid stat block, for whoever is making it. */
  remarks?(block: V['block']): string[];
  /** The height at which a layout places it. */
  altitude?(block: V['block']): number;
  /** The stat block of the cars that it can pull. */
  car?(block: V['block']): Block | undefined;

  /** Its speed as things stand. */
  speed(game: Game, vehicle: V): number;
  /** Whether all of these fit aboard. A gang of hands counts as `hands.count`. */
  holds(vehicle: V, occupants: readonly Creature[]): boolean;
  /** The conditions that its rules know. A field repair can suspend a `malfunction`; the map marks both sorts. */
  conditions?: Readonly<Record<string, 'state' | 'breakdown' | 'malfunction'>>;
  conditionImmunities?: readonly string[];
  /** What its embed says beyond HP, conditions, parts and stations. */
  report(game: Game, vehicle: V): Report;
  /** What `/gm set` can change beyond the usual. */
  fields?: Readonly<Record<string, Field<V>>>;

  /** The values of `/drive move`, each with a line on what it does. The first is the default. */
  moves: Readonly<Record<string, string>>;
  /** Moves worth trying, simplest first: a menu for the helm panel or, with a goal, any that might approach it. */
  candidates(game: Game, vehicle: V, goal?: Point): MoveOrder[];
  drive(game: Game, helm: Helm<V>, order: MoveOrder): MovePlan;
  /** The feet that it will cover by itself, straight ahead, before it can next be steered. */
  drift?(game: Game, vehicle: V): number;
  /** Whether it passes over or through this body. `rammed` is the target of a declared ram. */
  clears?(game: Game, vehicle: V, body: Body, rammed?: Body): boolean;
  /** Left undriven this turn it would stall, or run on. */
  mustBeDriven?(game: Game, vehicle: V): boolean;
  /** The move that serves it best once its weapons are in range, where that is not the default. */
  fightingMove?: string;
  /** How far its area shots carry. Autopilot closes to this to fire, and keeps outside a foe's while it loads. */
  burstRange?: number;
  /** What a ram would do, for autopilot to weigh. Undefined where it could make none. */
  impact?(vehicle: V, target: Body): Impact | undefined;
  /** It is under way, and no grapple could halt it. */
  unstoppable?(game: Game, vehicle: V): boolean;
  /** With this it rolls for itself, at this bonus, and moves in a slot of its own in every turn mode. */
  initiative?(game: Game, vehicle: V): number;

  defences(vehicle: V, part?: Part): Defences;
  /** What it adds to a save or check of its own. */
  save(game: Game, vehicle: V, ability: Ability): D20;
  /** The check that its driver makes for a stunt or a hazard. */
  handling(game: Game, vehicle: V, driver: Creature): Test;
  cover?(game: Game, vehicle: V, occupant: Creature): Cover;
  /** The walled-off space that someone is in. An area that goes off in one spares the others. */
  compartment?(vehicle: V, occupant: Creature): string | undefined;

  /** The proficiencies that help its gunners hit. */
  gunnery?: readonly string[];
  /** The values of `/fire shot`, each with a line on what it does. */
  shots?(part: Part): Readonly<Record<string, string>> | undefined;
  /** Refuses someone who may not step up to a mounted weapon. */
  mayFire?(game: Game, vehicle: V, gunner: Creature): void;
  /** Stands in for the plain attack with a mounted weapon. `plain` checks and plans that attack. */
  fire?(game: Game, shot: Shot<V>, plain: (weapon?: Weapon) => ShotPlan): ShotPlan;
  /** Refuses a loader who may not, and returns whatever else loading costs. */
  load?(game: Game, vehicle: V, part: Part, loader: Creature): Plan | undefined;
  /** The hands who would reload this unasked as their slot opens, in order. Usually the spares. */
  reloaders?(vehicle: V, part: Part): Creature[];

  /** The terms for getting on in mid-fight, where they are not the usual ones. */
  boarding?(game: Game, vehicle: V, boarder: Creature): Passage;
  leaving?(game: Game, vehicle: V, leaver: Creature): Passage;
  /** The terms for changing station. Usually it is free. */
  seating?(game: Game, vehicle: V, sitter: Creature, station: Station | undefined): Passage;

  /** The values of `/stunt kind`, with their DCs. */
  stunts?: Readonly<Record<string, number>>;
  /** Refuses a stunt, or returns what follows from its check. `obstacle` is what the GM says a failure would hit. */
  stunt?(game: Game, helm: Helm<V>, kind: string | undefined, obstacle?: Body): (play: Play, passed: boolean) => void;

  /** The proficiencies that help with a field repair. */
  tools(vehicle: V): string[];
  /** Refuses someone who may not make a field repair. */
  mayRepair?(game: Game, vehicle: V, worker: Creature): void;
  /** The repairs made in downtime. */
  overhaul?(game: Game, vehicle: V, worker: Creature, part?: Part): Plan;
  hire?(game: Game, vehicle: V, part?: Part): Plan;

  /** It starts the encounter already under way. */
  onLaunch?(play: Play, vehicle: V): void;
  /** Someone has come aboard or changed station, by any means. */
  onSeat?(vehicle: V, occupant: Creature): void;
  /** The new names of whoever has been renamed, aboard or not, by their old ones. */
  onRename?(vehicle: V, newNames: ReadonlyMap<string, string>): void;
  /** Its driver has failed a hazard's driving check, and it is not a wreck. */
  onHazardFailed?(play: Play, vehicle: V): void;
  onHalt?(play: Play, vehicle: V): void;
  onTurn?(play: Play, vehicle: V, at: 'start' | 'end'): void;
  /** Its hull or a part has lost HP, and it is not a wreck. */
  onDamage?(play: Play, vehicle: V, wound: Wound): void;
  onOccupantDamage?(play: Play, vehicle: V, occupant: Creature): void;
  onHeal?(play: Play, vehicle: V): void;
  /** Whoever is still aboard after this is set down beside the wreck. */
  onWreck?(play: Play, vehicle: V): void;
}

/** What `outfit` adds to the figures of a stat block. */
export interface Outfit<Own> extends Pick<Vehicle, 'parts' | 'stations' | 'team'> {
  own: Own;
}

/** A value that `/gm set` can change. */
export interface Field<Subject> {
  hint: string;
  /** Reads the value, or refuses it. What it returns makes the change. */
  check(subject: Subject, text: string, what: string): (play: Play) => void;
}

export interface Report {
  /** Short phrases, such as "stalled" or "hatches shut". Players see them. */
  notes: string[];
  /** The same, for what seldom matters in a fight. Only a vehicle's full card shows these. */
  details?: string[];
  /** Its figures, for the JSON export. */
  resources: Record<string, number>;
  /** Breakdowns that follow from its state, and so are not among its effects. */
  conditions?: string[];
  /** Its present speed, where `speed` is the one that it would start off at. */
  speed?: number;
}

/** A vehicle, and the able driver whose turn it is. */
export interface Helm<V extends Vehicle = Vehicle> {
  vehicle: V;
  driver: Creature;
}

/** A move as someone asked for it. `path` never comes with `turn` or `distance`. */
export interface MoveOrder {
  move?: string;
  turn?: Leg;
  distance?: number;
  path?: Leg[];
  ram?: { target: Body; dice?: number; reckless?: boolean };
}

export interface MovePlan extends Plan {
  move: string;
  /** The way that it will go if nothing stops it. Where a roll sets the allowance, the most that it could. */
  legs: Leg[];
  /** Contact on this move is a collision, and not a harmless stop. */
  strikes: boolean;
  /** The width that it sweeps, where that is more than its own. */
  lane?: number;
  /** The feet that it will then cover by itself, straight ahead. */
  drift?: number;
  /** A few words on what could go wrong or what it uses up, such as "DC 15 check or overturn". */
  risk?: string;
  /** It is sure to waste what it spends, so the driver is shown `risk` and asked first. */
  futile?: boolean;
  /** It takes an action that a plain move would leave, or calls for a check. Steering by aim avoids it. */
  costly?: boolean;
  /** It could overturn, stall or ground the vehicle. Autopilot makes it only to avoid worse. */
  perilous?: boolean;
}

/** A ram's damage to each side, in dice notation. */
export interface Impact {
  deals: string;
  takes?: string;
  /** What to give as the ram's `dice`. */
  dice?: number;
}

export interface Shot<V extends Vehicle = Vehicle> {
  vehicle: V;
  part: Part;
  gunner: Creature;
  /** As typed: a name or a position. */
  target: string;
  shot?: string;
  /** What the command adds to the roll. */
  sway: Partial<D20>;
}

export interface ShotPlan extends Plan {
  /** Absent for an area shot. */
  attack?: Attack;
  /** An area shot's damage, and whom it would catch as things stand. */
  burst?: { damage: string; damageType: string; victims(): Body[] };
}

export interface Passage {
  /** The movement that it costs. */
  feet: number;
  /** How near the vehicle must be. */
  reach?: number;
  /** An Athletics check to make, and whether failing it knocks the creature down. */
  check?: { dc: number; falls: boolean };
  /** What follows once it has happened. */
  after?(play: Play): void;
}

export interface Act {
  /** One line, for autocomplete. */
  summary: string;
  /** When it can be done. The default is in a running encounter. */
  when?: 'running' | 'downtime' | 'always';
  /** The values of `target` worth offering. Each is put to `check`. */
  targets?(game: Game, order: Order): string[];
  check(game: Game, order: Order, details: ActDetails): Plan;
  /** How to do it, if it is worth doing now. Autopilot puts this to `check`, and leaves alone an act without it. */
  advise?(game: Game, order: Order): Advice | undefined;
}

export interface Advice extends ActDetails {
  /** Someone named may have to get off to do it. */
  afoot?: boolean;
}

export interface ActDetails {
  target?: string;
  /** Hours, dice, pounds or a caster's DC, as the act says. */
  amount?: number;
}

export function rulesOf(game: Game, vehicle: Vehicle): VehicleRules {
  return kindOf(game.ruleset, vehicle.block);
}

export function kindOf(ruleset: Ruleset, block: Block): VehicleRules {
  const rules = ruleset.kinds[block.kind];
  if (!rules) throw new Error(`${ruleset.id} has no kind of vehicle called ${block.kind}`);
  return rules;
}

export function isKind<V extends Vehicle>(body: Body | undefined, kind: V['block']['kind']): body is V {
  return body?.is === 'vehicle' && body.block.kind === kind;
}
