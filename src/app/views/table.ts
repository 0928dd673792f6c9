import { slotsOf } from '../../engine/slots.ts';
import type { State } from '../../engine/state.ts';
import { namesUp } from '../../engine/turns.ts';
import type { Stamp } from '../app.ts';
import { type Encounter, gmsOf } from '../encounter.ts';
import { automationLines } from './automation.ts';
import {
  type BodyView,
  bodyView,
  type CreatureView,
  creatureView,
  type VehicleView,
  type Viewer,
  vehicleView,
} from './bodies.ts';
import type { Chart } from './chart.ts';
import { chartOf } from './chart-of.ts';
import { standingsOf } from './standings.ts';

export const PUBLIC: Viewer = { gm: false };

/** The whole encounter. */
export interface TableView {
  stamp: Stamp;
  name: string;
  ruleset: string;
  phase: State['phase'] | 'closed';
  round: number;
  revision: number;
  gms: string[];
  up: string[];
  order: { name: string; initiative: number; open: boolean; automatic: boolean }[];
  goal?: string;
  /** The places in a race, or the gap in a chase. */
  standings: string[];
  /** Timers, autopilots and standing orders. */
  automation: string[];
  outcome?: string;
  vehicles: VehicleView[];
  /** Those on foot. */
  creatures: CreatureView[];
  obstacles: BodyView[];
  chart?: Chart;
}

export function tableView(encounter: Encounter, viewer: Viewer): TableView {
  const { state, row, spell } = encounter;
  const slots = state.round > 0 ? slotsOf(encounter) : [];
  return {
    stamp: { encounter: row.id },
    name: state.name,
    ruleset: state.ruleset,
    phase: row.closedAt === null ? state.phase : 'closed',
    round: state.round,
    revision: row.revision,
    gms: gmsOf(encounter).map(({ name }) => name),
    up: namesUp(state).map(spell),
    order: slots.map(({ key, name, initiative, count }) => ({
      name: spell(name),
      initiative,
      automatic: count !== undefined,
      open: key === state.turn?.slot,
    })),
    goal: state.briefing?.goal,
    standings: standingsOf(encounter),
    automation: automationLines(encounter),
    outcome: state.outcome && spell(state.outcome.text),
    vehicles: [...state.vehicles, ...(viewer.gm ? state.reserve : [])].map((vehicle) =>
      vehicleView(encounter, vehicle, viewer),
    ),
    creatures: state.creatures.map((creature) => creatureView(encounter, creature, viewer)),
    obstacles: state.obstacles.map((obstacle) => bodyView(encounter, obstacle, viewer)),
    chart: chartOf(encounter),
  };
}

export function crewOf({ stations, passengers }: VehicleView): CreatureView[] {
  return [...stations.flatMap(({ occupant }) => occupant ?? []), ...passengers];
}

export function namedIn({ vehicles, creatures }: TableView): CreatureView[] {
  return [...vehicles.flatMap(crewOf), ...creatures].filter(({ hand }) => !hand);
}
