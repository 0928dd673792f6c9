// What a viewer may know of a garage vehicle.

import { yardFor } from '../../engine/yard.ts';
import type { Logbook } from '../../store/garage-rows.ts';
import type { Visit } from '../app.ts';
import { callerOf } from '../encounter.ts';
import type { Kept } from '../garage/kept.ts';
import { owns } from '../makers.ts';
import { isSecretFrom, type VehicleView, type Viewer, vehicleView } from './bodies.ts';

export interface KeptView {
  id: number;
  ruleset: string;
  shared: boolean;
  rules: string[];
  /** While it is lent, as it left. */
  vehicle: VehicleView;
  lentTo?: { name: string; channelId: string };
  hours: number;
  /** Empty where its HP is a secret, which the history would give away. */
  history: Logbook['history'];
}

export function keptView({ row, ruleset, logbook, away }: Kept, viewer: Viewer): KeptView {
  const parked = away ? { ...logbook.vehicle, secret: away.copy.secret } : logbook.vehicle;
  const yard = yardFor(ruleset, row.name, parked, logbook.rules);
  return {
    id: row.id,
    ruleset: ruleset.id,
    shared: row.shared,
    rules: logbook.rules,
    vehicle: vehicleView(yard, yard.vehicle, viewer),
    lentTo: away && { name: away.encounter.row.name, channelId: away.encounter.row.channelId },
    hours: logbook.hours,
    history: isSecretFrom(yard.vehicle, viewer) ? [] : logbook.history,
  };
}

/** A secret HP is for the borrower's GM while the vehicle is lent, and for its owners once it is home. */
export function privateView(visit: Visit, kept: Kept): KeptView {
  return keptView(kept, { gm: kept.away ? callerOf(kept.away.encounter, visit).gm : owns(visit, kept.row) });
}
