// Where a garage vehicle is. That is read from the borrowing encounter's present state, so undo, redo and reopening
// need not know about the garage.

import { isHidden } from '../../engine/game.ts';
import { pickNamed } from '../../engine/names.ts';
import { park } from '../../engine/parking.ts';
import { isWreck } from '../../engine/roster.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { Vehicle } from '../../engine/state.ts';
import { listOf } from '../../engine/words.ts';
import { refuse } from '../../refusal.ts';
import { findRuleset } from '../../rulesets/index.ts';
import { type Logbook, upgraded } from '../../store/garage-rows.ts';
import type { GarageRow } from '../../store/schema.ts';
import type { App, Visit } from '../app.ts';
import { callerOf, type Encounter, openIn } from '../encounter.ts';
import { healthOf } from '../views/bodies.ts';

export const MOST_HISTORY = 30;

export interface Kept {
  row: GarageRow;
  ruleset: Ruleset;
  logbook: Logbook;
  /** The encounter that has it, where the caller may know. One in reserve seems to be at home to all but its GM. */
  away?: { encounter: Encounter; copy: Vehicle };
}

export function noted(app: App, logbook: Logbook, text: string): Logbook {
  return { ...logbook, history: [...logbook.history, { at: app.now(), text }].slice(-MOST_HISTORY) };
}

export function copyAmong(vehicles: readonly Vehicle[] | undefined, { loan }: GarageRow): Vehicle | undefined {
  return loan ? vehicles?.find((vehicle) => vehicle.loan === loan.id) : undefined;
}

export function conditionOf(row: GarageRow, copy: Vehicle): string {
  if (isWreck(copy)) return 'as a wreck';
  const { hp, maxHp, band } = healthOf(copy, Boolean(copy.secret));
  const captured = copy.side === row.loan?.side ? '' : `, in the hands of the ${copy.side} side`;
  return `${hp === null ? band : `at ${hp}/${maxHp} HP`}${captured}`;
}

/** The logbook once a copy is written back. The table's optional rules for downtime come home with it. */
export function homecoming(app: App, encounter: Encounter, row: GarageRow, copy: Vehicle): Logbook {
  const before = upgraded(row.logbook);
  const vehicle = park(encounter, copy);
  const rules = (encounter.ruleset.garage?.rules ?? []).filter(
    (rule) => before.rules.includes(rule) || encounter.state.settings.rules.includes(rule),
  );
  const troubles = vehicle.effects.filter(({ until }) => !until).map(({ name }) => name);
  const trouble = troubles.length > 0 ? ` Trouble: ${listOf(troubles)}.` : '';
  return noted(
    app,
    { ...before, vehicle, rules },
    `Back from ${encounter.row.name}, ${conditionOf(row, copy)}.${trouble}`,
  );
}

export function keptIn(visit: Visit, row: GarageRow): Kept {
  const { app } = visit;
  const home = { row, ruleset: findRuleset(row.ruleset) };
  const borrower = row.lentTo === null ? undefined : app.store.encounters.byId(row.lentTo);
  const encounter = borrower?.closedAt === null ? openIn(app, borrower.channelId) : undefined;
  if (!encounter) return { ...home, logbook: upgraded(row.returned ?? row.logbook) };
  const { vehicles, reserve, withdrawn } = encounter.state;
  const left = copyAmong(withdrawn, row);
  if (left) return { ...home, logbook: homecoming(app, encounter, row, left) };
  const copy = copyAmong([...vehicles, ...reserve], row);
  const known = copy && (!isHidden(copy) || callerOf(encounter, visit).gm);
  return { ...home, logbook: upgraded(row.logbook), away: known ? { encounter, copy } : undefined };
}

export function findKept(visit: Visit, name: string): Kept {
  const { garage } = visit.app.store;
  const labels = garage.labelsOn(visit.serverId);
  if (labels.length === 0) refuse('This server’s garage is empty. Put a vehicle in it with /garage add.');
  const { id } = pickNamed(labels, name, 'vehicle in the garage');
  const row = garage.byId(id);
  if (!row) throw new Error(`Garage vehicle ${id} is listed and has no row`);
  return keptIn(visit, row);
}

export function requireFit({ row, logbook, away }: Kept): void {
  if (away) {
    refuse(`${row.name} is lent to ${away.encounter.row.name}, and is back when that closes or its GM removes it.`);
  }
  if (logbook.vehicle.hp === 0) refuse(`${row.name} is a wreck, and past repair. /garage remove frees its name.`);
}

/** Any change ends the latest loan, so that a copy left in an encounter can never overwrite it. Call it inside a write. */
export function keep(app: App, kept: Kept, logbook: Logbook, next: Partial<GarageRow> = {}): void {
  app.store.garage.update(kept.row, { logbook, returned: null, lentTo: null, loan: null, ...next });
  kept.logbook = logbook;
}
