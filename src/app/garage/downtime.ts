// Work on a garage vehicle, done by the caller's own character.

import { randomUUID } from 'node:crypto';
import { seededDice } from '../../dice/source.ts';
import { creatureFrom } from '../../engine/actions/join.ts';
import { repair } from '../../engine/actions/repair.ts';
import type { Game, Plan } from '../../engine/game.ts';
import type { Jobs, Trip } from '../../engine/garage.ts';
import { fold, pickEntry } from '../../engine/names.ts';
import { orderFor } from '../../engine/order.ts';
import { park } from '../../engine/parking.ts';
import { type Act, type ActDetails, kindOf } from '../../engine/ruleset.ts';
import { PLAIN_CHARACTER } from '../../engine/sheet.ts';
import type { Order } from '../../engine/terms.ts';
import { doJob, yardFor } from '../../engine/yard.ts';
import { attempt, Refusal, refuse } from '../../refusal.ts';
import { journey } from '../../rulesets/shared/journey.ts';
import { type Visit, write } from '../app.ts';
import { STAND_IN } from '../encounter.ts';
import { owns } from '../makers.ts';
import { type KeptView, keptView } from '../views/garage.ts';
import { PUBLIC } from '../views/table.ts';
import { findKept, type Kept, keep, noted, requireFit } from './kept.ts';

/** For each, the option that names a job, what a refusal calls one, and what it says when there is none. */
const HEADINGS = {
  repair: { name: 'repair', option: 'method', noun: 'way to repair', none: 'have no repair for' },
  modify: { name: 'modify', option: 'action', noun: 'way to modify', none: 'have no modifications for' },
  load: { name: 'load', option: 'what', noun: 'load for', none: 'keep no count of what is loaded on' },
} as const;

export type Heading = keyof typeof HEADINGS;

export interface WorkView {
  lines: string[];
  hours: number;
  kept: KeptView;
}

function repairBy(method: 'full' | 'hire', summary: string): Act {
  return { summary, check: (game, order, { target }) => repair(game, order, { method, part: target }) };
}

export function jobsFor({ ruleset, logbook }: Kept, heading: Heading): Jobs {
  const listed = ruleset.garage?.[heading] ?? {};
  if (heading !== 'repair') return listed;
  const { overhaul, hire } = kindOf(ruleset, logbook.vehicle.block);
  return {
    ...(overhaul && { full: repairBy('full', 'Do the work yourself, with your character’s check') }),
    ...(hire && { hire: repairBy('hire', 'Pay to have everything mended') }),
    ...listed,
  };
}

/** The rules' advice names an encounter's commands. Here the same act goes by another name. */
function inGarageTerms(kept: Kept, advice: string): string {
  return advice.replace(/\/repair\b/g, '/garage repair').replace(/\/act action:([\w-]+)/g, (command, action) => {
    for (const { name: heading, option } of Object.values(HEADINGS)) {
      const job = Object.entries(jobsFor(kept, heading)).find(([, act]) => act === kept.ruleset.acts?.[action]);
      if (job) return `/garage ${heading} ${option}:${job[0]}`;
    }
    return command;
  });
}

/** The history keeps a character's name, but never a display name. */
function work(visit: Visit, name: string, check: (kept: Kept, game: Game, order: Order) => Plan): WorkView {
  const { app, serverId, userId, displayName } = visit;
  return write(visit, () => {
    const kept = findKept(visit, name);
    const { row, ruleset, logbook } = kept;
    if (!row.shared && !owns(visit, row)) {
      refuse(
        `Only whoever added ${row.name}, or a server manager, can work on it. They can let everyone, with /garage settings shared:true.`,
      );
    }
    requireFit(kept);
    const [character = PLAIN_CHARACTER] = app.store.servers.charactersOf(serverId, userId);
    const yard = yardFor(ruleset, row.name, logbook.vehicle, logbook.rules);
    const worker = creatureFrom({ name: character.name ?? displayName, character }, yard.vehicle.side);
    const order = orderFor(yard, { gm: owns(visit, row) }, worker, yard.vehicle);
    const planned = (): Plan => {
      const plan = attempt(() => check(kept, yard, order));
      if (plan instanceof Refusal) refuse(inGarageTerms(kept, plan.message));
      // A refusal names them. Only the log needs the stand-in.
      if (fold(worker.name) === fold(displayName)) worker.name = STAND_IN;
      return plan;
    };
    const { log, hours } = doJob(yard, planned, seededDice(randomUUID()));
    const lines = log.flatMap(({ text }) => text ?? []);
    const after = { ...logbook, vehicle: park(yard, yard.vehicle), hours: logbook.hours + hours };
    keep(app, kept, noted(app, after, lines.join(' ').replaceAll(STAND_IN, 'One of the crew')));
    return {
      lines: lines.map((line) => line.replaceAll(STAND_IN, () => displayName)),
      hours,
      kept: keptView(kept, PUBLIC),
    };
  });
}

/** With no job named, it is the heading's first. */
export function workOn(visit: Visit, name: string, heading: Heading, job?: string, details: ActDetails = {}): WorkView {
  return work(visit, name, (kept, game, order) => {
    const { noun, none } = HEADINGS[heading];
    const jobs = jobsFor(kept, heading);
    const [first = refuse(`The ${kept.ruleset.id} rules ${none} ${kept.row.name}.`)] = Object.keys(jobs);
    const [, chosen] = pickEntry(jobs, job ?? first, `${noun} ${kept.row.name}`);
    return chosen.check(game, order, details);
  });
}

export function travel(visit: Visit, name: string, trip: Trip): WorkView {
  if ((trip.miles === undefined) === (trip.amount === undefined))
    refuse('Say how far or how long, with either miles or hours.');
  return work(visit, name, ({ ruleset }, game, order) => (ruleset.garage?.travel ?? journey).check(game, order, trip));
}
