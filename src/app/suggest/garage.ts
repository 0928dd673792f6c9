import { orderTo } from '../../engine/order.ts';
import { yardFor } from '../../engine/yard.ts';
import type { Visit } from '../app.ts';
import { rulesetHere } from '../catalogue.ts';
import { type Heading, jobsFor } from '../garage/downtime.ts';
import { findKept, type Kept } from '../garage/kept.ts';
import { privateView } from '../views/garage.ts';
import type { Typed } from './play.ts';
import { plainly, type Suggestion, suggestion } from './suggestion.ts';

function named(visit: Visit, { name = '' }: Typed): Kept {
  return findKept(visit, name);
}

export function keptNames({ app, serverId }: Visit): Suggestion[] {
  return app.store.garage.labelsOn(serverId).map(({ name, ruleset }) => suggestion(name, ruleset));
}

export function borrowable(visit: Visit): Suggestion[] {
  const here = rulesetHere(visit)?.id;
  const labels = visit.app.store.garage.labelsOn(visit.serverId);
  return labels.filter(({ ruleset }) => ruleset === here).map(({ name }) => suggestion(name, 'from the garage'));
}

export function jobs(heading: Heading): (visit: Visit, typed: Typed) => Suggestion[] {
  return (visit, typed) =>
    Object.entries(jobsFor(named(visit, typed), heading)).map(([job, { summary }]) => suggestion(job, summary));
}

export function modifications(visit: Visit, typed: Typed): Suggestion[] {
  const kept = named(visit, typed);
  const yard = yardFor(kept.ruleset, kept.row.name, kept.logbook.vehicle, kept.logbook.rules);
  const order = orderTo({ gm: false }, yard.vehicle);
  const targets = Object.values(jobsFor(kept, 'modify')).flatMap((job) => job.targets?.(yard, order) ?? []);
  return plainly([...new Set(targets)]);
}

export function damagedParts(visit: Visit, typed: Typed): Suggestion[] {
  const { parts } = privateView(visit, named(visit, typed)).vehicle;
  return [
    suggestion('hull'),
    ...parts.filter(({ share }) => share < 1).map(({ name, band }) => suggestion(name, band)),
  ];
}

export function garageRules(visit: Visit, typed: Typed): Suggestion[] {
  const { ruleset, logbook } = named(visit, typed);
  return (ruleset.garage?.rules ?? []).map((rule) =>
    suggestion(rule, logbook.rules.includes(rule) ? 'on' : 'off', ruleset.optionalRules?.[rule]),
  );
}
