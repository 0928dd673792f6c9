import type { LogLine } from '../engine/game.ts';
import type { Visit } from './app.ts';
import { callerOf, latestEncounterOf } from './encounter.ts';
import type { CreatureView, VehicleView } from './views/bodies.ts';
import { linesFor } from './views/step.ts';
import { type TableView, tableView } from './views/table.ts';

export const EXPORT_FORMATS = ['markdown', 'json'] as const;

interface Entry {
  revision: number;
  round: number;
  text: string;
  tone?: LogLine['tone'];
}

/** The caller's own view, so a player's copy holds no secrets. */
export function exportEncounter(visit: Visit, format: (typeof EXPORT_FORMATS)[number]): { name: string; text: string } {
  const encounter = latestEncounterOf(visit);
  const viewer = callerOf(encounter, visit);
  const view = tableView(encounter, viewer);
  const log = visit.app.store.steps.since(encounter.row.id, 0).flatMap(({ revision, round, log: lines }) => {
    let current = round;
    return lines.flatMap((line) => {
      current = line.round ?? current;
      return linesFor(encounter, [line], viewer).map((text) => ({
        revision,
        round: current,
        text,
        tone: line.round === undefined ? line.tone : 'aside',
      }));
    });
  });
  const stem =
    view.name
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, '-')
      .replace(/^-|-$/g, '') || 'encounter';
  if (format === 'markdown')
    return {
      name: `${stem}.md`,
      text: story(
        view,
        log.filter(({ tone }) => tone !== 'aside'),
      ),
    };
  return {
    name: `${stem}.json`,
    text: JSON.stringify(
      record(
        view,
        log.map(({ tone: _tone, ...entry }) => entry),
      ),
      null,
      2,
    ),
  };
}

function rounded({ x, y, z }: { x: number; y: number; z: number }): object {
  return { x: Number(x.toFixed(3)), y: Number(y.toFixed(3)), z: Number(z.toFixed(3)) };
}

function crewOf({ stations, passengers }: VehicleView): CreatureView[] {
  return [...stations.flatMap(({ occupant }) => occupant ?? []), ...passengers];
}

function namedIn({ vehicles, creatures }: TableView): CreatureView[] {
  return [...vehicles.flatMap(crewOf), ...creatures].filter(({ hand }) => !hand);
}

function record(view: TableView, log: Entry[]): object {
  const { name, ruleset, phase, round, revision } = view;
  return {
    format: 'ahead-full/encounter',
    version: 1,
    name,
    ruleset,
    phase,
    round,
    revision,
    turn: view.up,
    order: view.order.map((slot) => ({ name: slot.name, initiative: slot.initiative })),
    outcome: view.outcome ?? null,
    standings: view.standings,
    vehicles: view.vehicles.map((vehicle) => ({
      name: vehicle.name,
      type: vehicle.type,
      side: vehicle.side,
      ...rounded(vehicle),
      facing: vehicle.facing,
      pitch: vehicle.pitch,
      ac: vehicle.ac,
      hp: vehicle.hp,
      maxHp: vehicle.maxHp,
      tempHp: vehicle.tempHp,
      speed: vehicle.speed,
      destroyed: vehicle.destroyed,
      inReserve: vehicle.inReserve,
      conditions: vehicle.conditions,
      resources: vehicle.resources,
      notes: [...vehicle.notes, ...vehicle.details],
      parts: vehicle.parts.map(({ name, hp, maxHp, loaded }) => ({ name, ...(maxHp !== 0 && { hp, maxHp }), loaded })),
      stations: vehicle.stations.map((station) => ({ name: station.name, occupant: station.occupant?.name ?? null })),
      hands: vehicle.spareHands + crewOf(vehicle).filter(({ hand }) => hand).length,
    })),
    creatures: namedIn(view).map((creature) => ({
      name: creature.name,
      side: creature.side,
      ac: creature.ac,
      hp: creature.hp,
      maxHp: creature.maxHp,
      ...rounded(creature),
      aboard: creature.aboard,
      conditions: creature.conditions,
    })),
    obstacles: view.obstacles.map((obstacle) => ({
      name: obstacle.name,
      ...rounded(obstacle),
      hp: obstacle.hp,
      maxHp: obstacle.maxHp,
    })),
    log,
  };
}

/** Users' words must not become links, HTML or headings in whatever opens the file. */
function plain(text: string): string {
  return text.replace(/[\\`*_[\]<>~|#&]/g, '\\$&').replace(/^(\s*\d*)([-+.)=])/, '$1\\$2');
}

/** A paragraph for each step, under a heading for each round. The table's own words are quoted. */
function story(view: TableView, log: Entry[]): string {
  const parts = [`# ${plain(view.name)}`];
  log.forEach(({ revision, round, text, tone }, index) => {
    const last = log[index - 1];
    if (round !== last?.round) parts.push(round === 0 ? '\n\n## The scene' : `\n\n## Round ${round}`);
    const runsOn = round === last?.round && revision === last.revision && tone === last.tone;
    parts.push(runsOn ? ' ' : tone === 'words' ? '\n\n> ' : '\n\n', plain(text));
  });
  parts.push(view.phase === 'closed' ? '\n\n## How it ended\n' : '\n\n## How things stand\n');
  for (const line of [view.outcome ?? [], view.standings].flat()) parts.push(`\n${plain(line)}\n`);
  for (const body of [...view.vehicles, ...namedIn(view)]) {
    const { name, side, hp, maxHp, share } = body;
    const band = share === 0 && !('destroyed' in body) ? 'down' : body.band;
    parts.push(`\n- ${plain(name)} (${plain(side)}): ${hp === null || hp === 0 ? band : `${hp} of ${maxHp} HP`}`);
  }
  return `${parts.join('')}\n`;
}
