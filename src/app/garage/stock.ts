// Putting vehicles in a server's garage, looking at them, and taking them out.

import { buildVehicle } from '../../engine/gm/add.ts';
import { cleanName, fold, pickWord } from '../../engine/names.ts';
import { park } from '../../engine/parking.ts';
import { newState } from '../../engine/state.ts';
import { refuse } from '../../refusal.ts';
import { LOGBOOK_VERSION, type Logbook } from '../../store/garage-rows.ts';
import { type Visit, write } from '../app.ts';
import { findType, typesFor } from '../catalogue.ts';
import { owns } from '../makers.ts';
import { type KeptView, keptView, privateView } from '../views/garage.ts';
import { PUBLIC } from '../views/table.ts';
import { findKept, type Kept, keep, keptIn, noted, requireFit } from './kept.ts';

export const MOST_KEPT = 1000;

export function addToGarage(visit: Visit, given: { type: string; name: string; shared?: boolean }): KeptView {
  const { app, serverId, userId } = visit;
  return write(visit, () => {
    const name = cleanName(given.name);
    const { ruleset, block } = findType(visit, typesFor(visit), given.type, app.store.servers.get(serverId)?.ruleset);
    const labels = app.store.garage.labelsOn(serverId);
    const namesake = labels.find((label) => fold(label.name) === fold(name));
    if (namesake) refuse(`The garage already has ${namesake.name}. Choose another name.`);
    if (labels.length >= MOST_KEPT) refuse('A garage holds 1,000 vehicles at most. Make room with /garage remove.');
    const game = { state: newState(ruleset.id, name), ruleset, spell: String };
    const vehicle = park(game, buildVehicle(ruleset, block, name, 'party'));
    const blank: Logbook = { version: LOGBOOK_VERSION, vehicle, rules: [], hours: 0, history: [] };
    app.store.servers.save(serverId);
    const row = app.store.garage.insert({
      serverId,
      key: fold(name),
      name,
      ruleset: ruleset.id,
      makerId: userId,
      shared: given.shared ?? false,
      logbook: noted(app, blank, `Joined the garage as a new ${block.name}.`),
    });
    return keptView(keptIn(visit, row), PUBLIC);
  });
}

export function showKept(visit: Visit, name: string): KeptView {
  return privateView(visit, findKept(visit, name));
}

export function listKept(visit: Visit): KeptView[] {
  return visit.app.store.garage.on(visit.serverId).map((row) => privateView(visit, keptIn(visit, row)));
}

function findOwn(visit: Visit, name: string, what: string): Kept {
  const kept = findKept(visit, name);
  if (!owns(visit, kept.row)) refuse(`Only whoever added ${kept.row.name}, or a server manager, can ${what}.`);
  return kept;
}

/** `rule` switches an optional rule to its other state. */
export function configureKept(visit: Visit, given: { name: string; shared?: boolean; rule?: string }): KeptView {
  return write(visit, () => {
    const kept = findOwn(visit, given.name, 'change its settings');
    const { row, ruleset, logbook } = kept;
    if (given.rule !== undefined) {
      const offered = ruleset.garage?.rules ?? refuse(`No optional ${ruleset.id} rule bears on the garage.`);
      const rule = pickWord(offered, given.rule, 'optional rule for the garage');
      requireFit(kept);
      const rules = offered.filter((one) => logbook.rules.includes(one) !== (one === rule));
      keep(visit.app, kept, { ...logbook, rules });
    }
    if (given.shared !== undefined) visit.app.store.garage.update(row, { shared: given.shared });
    return privateView(visit, kept);
  });
}

/** It cannot be undone, so it takes two goes: the second carries the id that the first showed. */
export function removeKept(visit: Visit, name: string, sure?: number): KeptView {
  return write(visit, () => {
    const kept = findOwn(visit, name, 'remove it');
    if (sure !== undefined && sure !== kept.row.id) refuse('That button was for a vehicle that has already gone.');
    if (sure !== undefined) visit.app.store.garage.delete(kept.row);
    return privateView(visit, kept);
  });
}
