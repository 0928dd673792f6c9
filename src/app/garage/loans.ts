// Lending a garage vehicle to an encounter, and writing it back.

import { randomUUID } from 'node:crypto';
import type { Plan, Play } from '../../engine/game.ts';
import { addVehicle, type VehicleArrival } from '../../engine/gm/add.ts';
import { fold, matching, pick } from '../../engine/names.ts';
import { unpark } from '../../engine/parking.ts';
import { characterOf } from '../../engine/roster.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { refuse } from '../../refusal.ts';
import type { App, Visit } from '../app.ts';
import { typesFor, typeToAdd } from '../catalogue.ts';
import { type Encounter, personOf } from '../encounter.ts';
import { owns } from '../makers.ts';
import { gmRoleOf } from '../server.ts';
import { conditionOf, copyAmong, findKept, homecoming, type Kept, keep, requireFit } from './kept.ts';

type Arrival = Omit<VehicleArrival, 'block'>;

/** The garage vehicle that the text names, unless a type fits it better. Between namesakes, the garage wins. */
function keptNamed(visit: Visit, ruleset: Ruleset, text: string): Kept | undefined {
  const kept = visit.app.store.garage.labelsOn(visit.serverId);
  const types = typesFor(visit).filter((type) => type.ruleset === ruleset);
  const found = matching<{ name: string }>([...kept, ...types], text, ({ name }) => name);
  const ours = kept.filter((label) => found.includes(label));
  const rivals = found.filter(({ name }) => !ours.some((label) => fold(label.name) === fold(name)));
  const playable = ours.filter((label) => label.ruleset === ruleset.id);
  if (ours.length === 0 || (playable.length === 0 && found.length > ours.length)) return undefined;
  const meant = [...(playable.length > 0 ? playable : ours), ...rivals];
  return findKept(visit, pick(meant, text, 'vehicle', ({ name }) => name).name);
}

/** A fight can wreck it for good, and anyone can open one. So the server must trust this GM, or its keeper agree. */
function requireConsent(visit: Visit, encounter: Encounter, { row }: Kept): void {
  const keeper = row.makerId === null ? undefined : personOf(encounter, row.makerId);
  const gmRole = gmRoleOf(visit);
  if (gmRole && visit.hasRole(gmRole)) return;
  if (row.shared || owns(visit, row) || characterOf(encounter.state, keeper?.number)) return;
  refuse(
    `${row.name} is someone else’s. Whoever added it can lend it with /garage settings shared:true, or by joining this encounter.`,
  );
}

function lend(visit: Visit, encounter: Encounter, kept: Kept, arrival: Arrival): Plan {
  const { app } = visit;
  const { row, logbook, ruleset } = kept;
  if (ruleset !== encounter.ruleset)
    refuse(`${row.name} is kept under the ${ruleset.id} rules, and this encounter plays ${encounter.ruleset.id}.`);
  requireFit(kept);
  requireConsent(visit, encounter, kept);
  if ((arrival.count ?? 1) > 1) refuse(`There is only one ${row.name}. Leave out count.`);
  const id = randomUUID();
  const plan = addVehicle(encounter, {
    ...arrival,
    name: arrival.name ?? row.name,
    block: logbook.vehicle.block,
    worn: { ...unpark(ruleset, logbook.vehicle, encounter.state.clock), loan: id },
  });
  return {
    apply(play: Play): void {
      plan.apply(play);
      const side = [...play.state.vehicles, ...play.state.reserve].find(({ loan }) => loan === id)?.side;
      keep(app, kept, logbook, { lentTo: encounter.row.id, loan: { id, side } });
    },
  };
}

/** A new vehicle of the type named, or the garage's vehicle of that name. */
export function addOrBorrow(visit: Visit, encounter: Encounter, type: string, arrival: Arrival): Plan {
  const kept = keptNamed(visit, encounter.ruleset, type);
  return kept
    ? lend(visit, encounter, kept, arrival)
    : addVehicle(encounter, { ...arrival, block: typeToAdd(visit, encounter.ruleset, type, arrival.cars) });
}

/** One that never left the reserve goes home with no trace. Call it inside the write that closes the encounter. */
export function returnLoans(app: App, encounter: Encounter): void {
  const { vehicles, withdrawn = [] } = encounter.state;
  for (const row of app.store.garage.lentTo(encounter.row.id)) {
    const copy = copyAmong([...vehicles, ...withdrawn], row);
    app.store.garage.update(row, { returned: copy ? homecoming(app, encounter, row, copy) : null });
  }
}

/** What a close or a reopening has meant for each borrowed vehicle in plain sight. */
export function loanNotes(app: App, { row, state }: Encounter): string[] {
  const lent = app.store.garage.lentTo(row.id);
  return state.vehicles
    .filter(({ loan }) => loan !== undefined)
    .map((copy) => {
      const kept = lent.find(({ loan }) => loan?.id === copy.loan);
      if (!kept)
        return `${copy.name} has since been changed, lent or removed in the garage. This one is only a copy, and is not written back.`;
      return row.closedAt === null
        ? `${kept.name} is lent from the garage again.`
        : `${kept.name} is back in the garage, ${conditionOf(kept, copy)}.`;
    });
}
