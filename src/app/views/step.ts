import type { LogLine, Play } from '../../engine/game.ts';
import type { State, Vehicle } from '../../engine/state.ts';
import type { App, Stamp } from '../app.ts';
import { isAutomatic, needsCard, restOf } from '../clock.ts';
import type { Encounter } from '../encounter.ts';
import { PERMISSIONS, type Permission } from '../permissions.ts';
import { type VehicleView, type Viewer, vehicleView } from './bodies.ts';
import type { Chart } from './chart.ts';
import { chartOf } from './chart-of.ts';
import { type TurnView, turnStamp, turnView } from './turn.ts';

/** What a step did. */
export interface StepView {
  /** It is for the GM's eyes alone. */
  private: boolean;
  phase: State['phase'];
  stamp: Stamp;
  revision: number;
  lines: string[];
  vehicles: VehicleView[];
  chart?: Chart;
  /** The slot that it opened. */
  turn?: TurnView;
  /** Autopilot plays next, and needs nobody. */
  automatic: boolean;
  /** The fight has been decided. */
  decided: boolean;
  /** Permissions that the bot lacks here, each named once. */
  missing: Permission[];
}

export function linesFor(encounter: Encounter, log: readonly LogLine[], viewer: Viewer): string[] {
  return log.flatMap(({ text, gm }) => (viewer.gm ? (gm ?? text) : text) ?? []).map(encounter.spell);
}

interface Change {
  log: readonly LogLine[];
  touched: Iterable<Vehicle>;
  moved: boolean;
  opened: boolean;
  secret?: boolean;
}

/** Naming a missing permission is itself saved, so this runs inside the step's write. */
function unnamedPermissions(app: App, { row }: Encounter): Permission[] {
  const unnamed = PERMISSIONS.filter((permission) => row.missing[permission] === false);
  if (unnamed.length > 0)
    app.store.encounters.update(row, {
      missing: Object.fromEntries(Object.keys(row.missing).map((name) => [name, true])),
    });
  return unnamed;
}

function viewOf(app: App, encounter: Encounter, { log, touched, moved, opened, secret }: Change): StepView {
  const { state, row } = encounter;
  // A line that only the GM may read means that the command named something hidden.
  const viewer = { gm: Boolean(secret) || log.some(({ text }) => text === undefined) };
  const turn = opened && !viewer.gm ? turnView(encounter) : undefined;
  const present = [...touched].filter(
    (vehicle) => state.vehicles.includes(vehicle) || (viewer.gm && state.reserve.includes(vehicle)),
  );
  const shown = present.filter(({ name }) => !turn?.vehicles.some((up) => up.name === name));
  return {
    private: viewer.gm,
    phase: state.phase,
    stamp: turnStamp(encounter),
    revision: row.revision,
    lines: linesFor(encounter, log, viewer),
    vehicles: shown.map((vehicle) => vehicleView(encounter, vehicle, viewer)),
    chart: moved || turn ? chartOf(encounter) : undefined,
    turn,
    automatic: isAutomatic(encounter) && !needsCard(encounter),
    decided: state.outcome !== undefined,
    missing: unnamedPermissions(app, encounter),
  };
}

export function stepView(app: App, encounter: Encounter, play: Play, secret?: boolean): StepView {
  const { log, touched, moved } = play;
  return viewOf(app, encounter, { log, touched, moved, secret, opened: encounter.state.turn?.token === play.revision });
}

/** Enough of a vehicle to tell whether its card would read differently. */
function outwardly({ name, hp, x, y, z, facing, effects, own, parts, aboard }: Vehicle): string {
  const pieces = [parts.map((part) => [part.hp, part.loaded]), aboard.map((one) => [one.id, one.hp, one.station])];
  return JSON.stringify([name, hp, x, y, z, facing, effects, own, pieces]);
}

/** For undo and redo, which swap one whole state for another. */
export function changeView(app: App, encounter: Encounter, before: State, log: readonly LogLine[]): StepView {
  const { state } = encounter;
  const old = new Map(before.vehicles.map((vehicle) => [vehicle.id, outwardly(vehicle)]));
  const places = ({ vehicles, creatures, obstacles }: State): string =>
    [...vehicles, ...creatures, ...obstacles].map(({ x, y, z, facing }) => [x, y, z, facing]).join();
  const opened = state.turn?.token !== before.turn?.token || restOf(encounter) !== undefined;
  // A change of turn alters every vehicle's bookkeeping, and the turn card says enough.
  const touched = opened ? [] : state.vehicles.filter((vehicle) => old.get(vehicle.id) !== outwardly(vehicle));
  return viewOf(app, encounter, { log, touched, moved: places(state) !== places(before), opened });
}
