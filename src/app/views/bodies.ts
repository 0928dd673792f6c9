// What a viewer may know of a vehicle or a creature. Each field is listed here, so nothing gets out by default.

import { holderOf, sparesOf } from '../../engine/crew.ts';
import { healthBand } from '../../engine/damage.ts';
import type { Game } from '../../engine/game.ts';
import { facingName } from '../../engine/geometry/compass.ts';
import { footprintOf, grappledWith, isGang, numberOnMap } from '../../engine/roster.ts';
import { rulesOf } from '../../engine/ruleset.ts';
import type { Body, Creature, Part, Vehicle } from '../../engine/state.ts';
import { counted } from '../../engine/words.ts';

export interface Viewer {
  gm: boolean;
}

export interface Health {
  /** Null where it is a secret from this viewer. */
  hp: number | null;
  maxHp: number | null;
  /** A word for it, and the share of a bar to fill, which give no secret away. */
  band: string;
  share: number;
}

export interface BodyView extends Health {
  name: string;
  /** As on the map. Absent for what is not drawn there. */
  number?: number;
  x: number;
  y: number;
  z: number;
  ac: number;
  tempHp: number | null;
  conditions: string[];
}

export interface CreatureView extends BodyView {
  side: string;
  aboard: string | null;
  hand: boolean;
}

export interface PartView extends Health {
  name: string;
  role: string;
  loaded?: boolean;
  /** The station that works it. */
  station?: string;
}

export interface VehicleView extends BodyView {
  type: string;
  side: string;
  facing: string;
  pitch: number;
  speed: number;
  destroyed: boolean;
  /** Only the GM is ever shown one of these. */
  inReserve: boolean;
  /** The conditions that hinder it, and those that a field repair is holding off. */
  breakdowns: string[];
  patched: string[];
  notes: string[];
  details: string[];
  resources: Record<string, number>;
  parts: PartView[];
  stations: { name: string; occupant: CreatureView | null }[];
  passengers: CreatureView[];
  spareHands: number;
}

export function healthOf({ hp, maxHp }: Body | Part, secret: boolean): Health {
  const { word, share } = healthBand(hp, maxHp);
  if (secret && maxHp > 0) return { hp: null, maxHp: null, band: word, share };
  return { hp, maxHp, band: word, share: maxHp > 0 ? hp / maxHp : 1 };
}

export function isSecretFrom(body: Body, viewer: Viewer): boolean {
  return Boolean(body.secret) && !viewer.gm;
}

export function bodyView(game: Game, body: Body, viewer: Viewer, carrier?: Vehicle): BodyView {
  const secret = isSecretFrom(body, viewer);
  const { x, y, z } = carrier ?? footprintOf(game.state, body);
  const { hp, maxHp, band, share } = healthOf(body, secret);
  return {
    name: game.spell(body.name),
    number: carrier ? undefined : numberOnMap(game.state, body),
    x,
    y,
    z,
    ac: body.ac,
    hp,
    maxHp,
    band,
    share,
    tempHp: secret ? null : body.tempHp,
    conditions: body.effects.filter(({ suspended }) => suspended === undefined).map(({ name }) => name),
  };
}

export function creatureView(game: Game, creature: Creature, viewer: Viewer, carrier?: Vehicle): CreatureView {
  const own = { side: creature.side, aboard: carrier?.name ?? null, hand: creature.hands !== undefined };
  return Object.assign(bodyView(game, creature, viewer, carrier), own);
}

export function breakdownsOf(game: Game, vehicle: Vehicle): string[] {
  const { conditions = {} } = rulesOf(game, vehicle);
  const hinders = (name: string): boolean => conditions[name] === 'breakdown' || conditions[name] === 'malfunction';
  return vehicle.effects
    .filter(({ name, suspended }) => hinders(name) && suspended === undefined)
    .map(({ name }) => name);
}

export function vehicleView(game: Game, vehicle: Vehicle, viewer: Viewer): VehicleView {
  const rules = rulesOf(game, vehicle);
  const {
    notes,
    details = [],
    resources,
    conditions = [],
    speed = rules.speed(game, vehicle),
  } = rules.report(game, vehicle);
  const body = bodyView(game, vehicle, viewer);
  const aboard = (creature: Creature): CreatureView => creatureView(game, creature, viewer, vehicle);
  const grapples = grappledWith(game.state, vehicle).map(({ name }) => `grappled with ${name}`);
  return Object.assign(body, {
    conditions: [...new Set([...body.conditions, ...conditions])],
    type: vehicle.block.name,
    side: vehicle.side,
    facing: facingName(vehicle.facing),
    pitch: vehicle.pitch,
    speed,
    destroyed: vehicle.hp === 0,
    inReserve: vehicle.id < 0,
    breakdowns: [...new Set([...breakdownsOf(game, vehicle), ...conditions])],
    patched: vehicle.effects.filter(({ suspended }) => suspended !== undefined).map(({ name }) => name),
    notes: [
      ...grapples,
      ...notes.map(game.spell),
      ...(vehicle.hours > 0 ? [`${counted(vehicle.hours, 'hour')} of downtime`] : []),
    ],
    details,
    resources,
    parts: vehicle.parts.map((part) => {
      const { name, role, loaded, station } = part;
      return Object.assign(healthOf(part, isSecretFrom(vehicle, viewer)), { name, role, loaded, station });
    }),
    stations: vehicle.stations.map(({ name }) => {
      const holder = holderOf(vehicle, name);
      return { name, occupant: holder ? aboard(holder) : null };
    }),
    passengers: vehicle.aboard.filter((creature) => creature.station === undefined && !isGang(creature)).map(aboard),
    spareHands: sparesOf(vehicle),
  });
}
