// Plays the rules with no Discord and no database, on scripted dice.

import { expect, onTestFinished } from 'vitest';
import { act } from '../../src/engine/actions/act.ts';
import { board, join, leave } from '../../src/engine/actions/board.ts';
import { cast } from '../../src/engine/actions/cast.ts';
import { drive, takeHelm } from '../../src/engine/actions/drive.ts';
import { skipSlot } from '../../src/engine/actions/end-turn.ts';
import { fire, reload } from '../../src/engine/actions/fire.ts';
import { repair } from '../../src/engine/actions/repair.ts';
import { stunt } from '../../src/engine/actions/stunt.ts';
import { walk } from '../../src/engine/actions/walk.ts';
import { facingName, parseFacing, parsePosition } from '../../src/engine/geometry/compass.ts';
import { parsePath, parseTurn } from '../../src/engine/geometry/path.ts';
import { addCreature, addObstacle, addVehicle } from '../../src/engine/gm/add.ts';
import { callCheck } from '../../src/engine/gm/checks.ts';
import {
  dealDamage,
  findAnywhere,
  giveHealing,
  place,
  remove,
  setCondition,
  setInitiative,
} from '../../src/engine/gm/overrides.ts';
import { pause, rest, resume, start } from '../../src/engine/gm/phases.ts';
import { set } from '../../src/engine/gm/set.ts';
import { pickNamed } from '../../src/engine/names.ts';
import { orderFrom } from '../../src/engine/order.ts';
import { findPart, findVehicle, footprintOf } from '../../src/engine/roster.ts';
import { PLAIN_CHARACTER } from '../../src/engine/sheet.ts';
import { leadersOf } from '../../src/engine/slots.ts';
import { newState } from '../../src/engine/state.ts';
import { takeStep } from '../../src/engine/step.ts';
import { isUp, namesUp } from '../../src/engine/turns.ts';
import { attempt, Refusal } from '../../src/refusal.ts';
import { ram, steer } from '../../src/tactics/steer.ts';

const optional = (read, text) => (text === undefined ? undefined : read(text));

export const all = (count, face) => Array(count).fill(face);

export function encounter(ruleset, settings = {}) {
  return new Scene(ruleset, settings);
}

/** Commands are the GM's, for whoever is up, until `as` or `aboard` says otherwise. */
class Scene {
  spell = (text) => text;
  log = [];
  #faces = [];
  #revision = 0;
  #players = [];
  #speaker = { caller: { gm: true }, address: {} };

  constructor(ruleset, settings) {
    this.ruleset = ruleset;
    this.state = newState(ruleset.id, 'Test', settings);
    onTestFinished(() => expect(this.#faces, 'dice left over').toEqual([]));
  }

  /** The faces of the next dice, in the order that they are rolled. */
  dice(...faces) {
    this.#faces.push(...faces.flat());
    return this;
  }

  play(plan) {
    const dice = (sides) => {
      const face = this.#faces.shift();
      if (!(face <= sides))
        throw new Error(`The rules asked for a d${sides}, and the script has ${face ?? 'no die left'}.`);
      return face;
    };
    this.log = takeStep(this, plan, { revision: ++this.#revision, dice }).log.map((line) => line.gm ?? line.text);
    return this;
  }

  /** The message with which these commands are refused. Fails if they are not, or if the refusal changed anything. */
  refusal(commands) {
    const before = JSON.stringify(this.state);
    const result = attempt(() => commands(this));
    expect(result, 'a refusal').toBeInstanceOf(Refusal);
    expect(JSON.stringify(this.state)).toBe(before);
    return result.message;
  }

  /** A player by their character's name, or else the GM acting for that creature or vehicle. */
  as(name) {
    const person = this.#players.indexOf(name) + 1;
    const address = name === undefined || person ? {} : { [this.get(name).is === 'vehicle' ? 'vehicle' : 'as']: name };
    this.#speaker = { caller: person ? { person, gm: false } : { gm: true }, address };
    return this;
  }

  order(vehicle) {
    return orderFrom(this, this.#speaker.caller, { ...this.#speaker.address, ...(vehicle && { vehicle }) });
  }

  get(name) {
    return findAnywhere(this, name);
  }

  part(name, part) {
    return pickNamed(this.get(name).parts, part, 'part');
  }

  /** Such as "25,25 E" or "0,75,100 N", to a tenth of a foot. A creature has no facing. */
  where(name) {
    const body = this.get(name);
    const { x, y, z, facing } = footprintOf(this.state, body);
    const figures = (Math.abs(z) > 0.05 ? [x, y, z] : [x, y]).map((value) => Math.round(value * 10) / 10 + 0);
    return body.is === 'creature' ? figures.join() : `${figures.join()} ${facingName(facing)}`;
  }

  conditions(name) {
    return this.get(name).effects.flatMap((effect) => (effect.suspended ? [] : effect.name));
  }

  get up() {
    return namesUp(this.state);
  }

  /** At 0,0 facing north, unless told otherwise. */
  add(type, { at = '0,0', facing = 'N', initiative, hands, ...rest } = {}) {
    const block = typeof type === 'string' ? pickNamed(this.ruleset.catalogue, type, 'type') : type;
    const count = this.state.vehicles.length;
    this.play(addVehicle(this, { block, at: parsePosition(at), facing: parseFacing(facing), ...rest }));
    const name = (this.state.vehicles[count] ?? this.state.reserve.at(-1)).name;
    if (hands !== undefined) this.set(name, 'hands', hands);
    return initiative === undefined ? this : this.initiative(name, initiative);
  }

  creature(name, { at, aboard, station, side, initiative, ...sheet } = {}) {
    const character = { ...PLAIN_CHARACTER, ...sheet };
    const where = { at: optional(parsePosition, at), aboard: optional((text) => this.get(text), aboard) };
    this.play(addCreature(this, { name, character, station, side, ...where }));
    return initiative === undefined ? this : this.initiative(name, initiative);
  }

  player(name, vehicle, { station, initiative, ...sheet } = {}) {
    const recruit = { name, character: { ...PLAIN_CHARACTER, ...sheet }, player: this.#players.length + 1 };
    this.play(join(this, recruit, findVehicle(this, vehicle), station, false));
    this.#players.push(name);
    return initiative === undefined ? this : this.initiative(name, initiative);
  }

  obstacle(name, { at, facing, ...rest }) {
    return this.play(
      addObstacle(this, { name, at: parsePosition(at), facing: optional(parseFacing, facing), ...rest }),
    );
  }

  /** With no dice scripted, whoever has no initiative goes in order of joining, after count 20. */
  start() {
    if (this.#faces.length === 0) {
      const leaders = [...new Set(leadersOf(this).values())].sort((a, b) => a.id - b.id);
      for (const [index, leader] of leaders.entries()) leader.initiative ??= 10 - index;
    }
    return this.play(start(this));
  }

  drive(move, { turn, path, toward, away, alongside, distance } = {}) {
    const helm = takeHelm(this, this.order());
    const [aim, target] = Object.entries({ toward, away, alongside }).find(([, name]) => name) ?? [];
    if (aim) return this.play(steer(this, helm, aim, footprintOf(this.state, this.get(target)), move).plan);
    return this.play(
      drive(this, helm, { move, distance, turn: optional(parseTurn, turn), path: optional(parsePath, path) }),
    );
  }

  ram = (target, details) =>
    this.play(ram(this, takeHelm(this, this.order()), { target: this.get(target), ...details }).plan);
  fire = (target, details) => this.play(fire(this, this.order(), { target, ...details }));
  cast = (target, details) => this.play(cast(this, this.order(), { target, ...details }));
  reload = (weapon) => this.play(reload(this, this.order(), weapon));
  repair = (details = {}) => this.play(repair(this, this.order(details.vehicle), details));
  board = (vehicle, station) => this.play(board(this, this.order(), this.get(vehicle), station));
  leave = () => this.play(leave(this, this.order()));
  walk = (to) => this.play(walk(this, this.order(), { to: parsePosition(to) }));
  stunt = (details = {}) => this.play(stunt(this, this.order(), details));
  act = (action, details = {}) => this.play(act(this, this.order(details.vehicle), action, details));
  endTurn = () => this.play(skipSlot(this));
  pause = () => this.play(pause(this));
  resume = () => this.play(resume(this));
  rest = (hours) => this.play(rest(this, hours));
  remove = (name) => this.play(remove(this, this.get(name)));
  check = (target, kind, dc) => this.play(callCheck(this, target, kind, dc));
  initiative = (name, value) => this.play(setInitiative(this, this.get(name), value));
  condition = (name, condition, off = false) => this.play(setCondition(this, this.get(name), condition, off));
  damage = (name, amount, { part, ...how } = {}) =>
    this.play(dealDamage(this.#target(name, part), String(amount), how));
  heal = (name, amount, part) => this.play(giveHealing(this.#target(name, part), String(amount)));
  set = (name, field, value, part) =>
    this.play(set(this, { body: this.get(name), part: part && this.part(name, part) }, field, String(value)));
  place = (name, at, facing) =>
    this.play(place(this, this.get(name), { at: optional(parsePosition, at), facing: optional(parseFacing, facing) }));

  /** Ends turns until this one's next comes round. */
  nextTurnOf(name) {
    do this.endTurn();
    while (!isUp(this.state, this.get(name)));
    return this;
  }

  #target(name, part) {
    return { body: this.get(name), part: findPart(this.get(name), part) };
  }
}
