import { findAnywhere } from '../engine/gm/overrides.ts';
import { carrierOf, characterOf, findBody } from '../engine/roster.ts';
import { refuse } from '../refusal.ts';
import type { Visit } from './app.ts';
import { callerOf, latestEncounterOf } from './encounter.ts';
import { sighting } from './views/bearing.ts';
import { type BodyView, bodyView, creatureView, type VehicleView, vehicleView } from './views/bodies.ts';
import type { Chart } from './views/chart.ts';
import { chartOf } from './views/chart-of.ts';
import { type TableView, tableView } from './views/table.ts';

export function statusOfAll(visit: Visit): TableView {
  const encounter = latestEncounterOf(visit);
  return tableView(encounter, callerOf(encounter, visit));
}

export interface StatusView {
  /** A creature or an obstacle. */
  body?: BodyView;
  /** The vehicle named, or the one that the creature is on. */
  vehicle?: VehicleView;
  /** From the caller's character. */
  sighting?: string;
}

export function statusOf(visit: Visit, name: string): StatusView {
  const encounter = latestEncounterOf(visit);
  const caller = callerOf(encounter, visit);
  const body = (caller.gm ? findAnywhere : findBody)(encounter, name);
  const own = characterOf(encounter.state, caller.person);
  const carrier = body.is === 'creature' ? carrierOf(encounter.state, body) : undefined;
  const vehicle = body.is === 'vehicle' ? body : carrier;
  const alone =
    body.is === 'creature' ? creatureView(encounter, body, caller, carrier) : bodyView(encounter, body, caller);
  return {
    body: body.is === 'vehicle' ? undefined : alone,
    vehicle: vehicle && vehicleView(encounter, vehicle, caller),
    sighting: own && own !== body ? sighting(encounter, own, body) : undefined,
  };
}

export function mapOf(visit: Visit): Chart {
  return chartOf(latestEncounterOf(visit)) ?? refuse('The map is empty. The GM adds to it with /add vehicle.');
}
