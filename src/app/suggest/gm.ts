import { PASSENGER } from '../../engine/actions/board.ts';
import type { Game } from '../../engine/game.ts';
import { usesRule } from '../../engine/game.ts';
import { conditionsFor, findAnywhere } from '../../engine/gm/overrides.ts';
import { settingsOf } from '../../engine/gm/set.ts';
import { pickNamed } from '../../engine/names.ts';
import { sidesOf } from '../../engine/outcome.ts';
import { isGang, reserveOf, targetsOf } from '../../engine/roster.ts';
import type { Body } from '../../engine/state.ts';
import type { Target } from '../../engine/terms.ts';
import { refuse } from '../../refusal.ts';
import type { Visit } from '../app.ts';
import { encounterOf } from '../encounter.ts';
import { bodySuggestion, partsOf, type Typed } from './play.ts';
import { plainly, type Suggestion, suggestion } from './suggestion.ts';

/** For `/gm set`, any part will do, even one with no HP. */
export function settingTarget(game: Game, { target = '', part }: Typed): Target {
  const body = findAnywhere(game, target);
  if (part === undefined || /^hull\b/i.test(part)) return { body };
  return body.is === 'vehicle'
    ? { body, part: pickNamed(body.parts, part, `part of ${body.name}`) }
    : refuse(`${body.name} has no parts.`);
}

function among(visit: Visit, wanted: (body: Body) => boolean): Suggestion[] {
  const encounter = encounterOf(visit);
  const all = [...targetsOf(encounter.state), ...reserveOf(encounter.state)].filter(
    (body) => !isGang(body) && wanted(body),
  );
  const isHand = (body: Body): number => Number(body.is === 'creature' && Boolean(body.hands));
  return all.sort((a, b) => isHand(a) - isHand(b)).map((body) => bodySuggestion(encounter, body));
}

export function everything(visit: Visit): Suggestion[] {
  return among(visit, () => true);
}

export function allVehicles(visit: Visit): Suggestion[] {
  return among(visit, (body) => body.is === 'vehicle' && body.hp > 0);
}

export function secrets(visit: Visit): Suggestion[] {
  return among(visit, (body) => Boolean(body.secret) || (body.id < 0 && body.is === 'vehicle'));
}

export function sides(visit: Visit): Suggestion[] {
  return plainly([...new Set(['party', 'enemy', ...sidesOf(encounterOf(visit).state)])]);
}

export function groups(visit: Visit): Suggestion[] {
  const whole = sidesOf(encounterOf(visit).state).map((side) => suggestion(side, 'the whole side'));
  return [suggestion('all', 'everyone'), ...whole, ...among(visit, (body) => body.id > 0 && body.is !== 'obstacle')];
}

export function parts(visit: Visit, typed: Typed): Suggestion[] {
  return partsOf(findAnywhere(encounterOf(visit), typed.target ?? ''));
}

export function fields(visit: Visit, typed: Typed): Suggestion[] {
  const encounter = encounterOf(visit);
  return Object.entries(settingsOf(encounter, settingTarget(encounter, typed))).map(([name, { hint }]) =>
    suggestion(name, hint),
  );
}

export function conditions(visit: Visit, typed: Typed): Suggestion[] {
  const encounter = encounterOf(visit);
  const body = findAnywhere(encounter, typed.target ?? '');
  const held = body.effects.map(({ name }) => name);
  return [
    ...held.map((name) => suggestion(name, 'has it now')),
    ...plainly(conditionsFor(encounter, body).filter((name) => !held.includes(name))),
  ];
}

export function berths(visit: Visit, typed: Typed): Suggestion[] {
  const vehicle = findAnywhere(encounterOf(visit), typed.aboard ?? '');
  return plainly(vehicle.is === 'vehicle' ? [...vehicle.stations.map(({ name }) => name), PASSENGER] : []);
}

export function optionalRules(visit: Visit): Suggestion[] {
  const encounter = encounterOf(visit);
  return Object.entries(encounter.ruleset.optionalRules ?? {}).map(([rule, summary]) =>
    suggestion(`${rule} ${usesRule(encounter, rule) ? 'off' : 'on'}`, summary),
  );
}
