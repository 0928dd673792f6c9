import { coverOf } from './cover.ts';
import { rollSave, type Verdict } from './d20.ts';
import { type Damage, hurt, scaled } from './damage.ts';
import type { Game, Play } from './game.ts';
import type { Area } from './geometry/area.ts';
import { individualsOn, isImmovable } from './roster.ts';
import { rulesOf } from './ruleset.ts';
import type { Ability } from './sheet.ts';
import type { Body, Creature, Vehicle } from './state.ts';

/**
 * Everything that an area catches: those on foot, obstacles, and each vehicle with whoever aboard lacks total cover.
 * Centred on someone in a compartment, it catches those in there with them and nobody else aboard.
 */
export function caughtIn(game: Game, area: Area, exempt?: Vehicle, centre?: Body): Body[] {
  const { vehicles, creatures, obstacles } = game.state;
  const covered = [...vehicles, ...creatures, ...obstacles]
    .filter((body) => body !== exempt && body.hp > 0 && !isImmovable(body) && area.covers(body))
    .sort((a, b) => a.id - b.id);
  return covered.flatMap((body): Body[] => [
    ...(coverOf(game, body).total ? [] : [body]),
    ...(body.is === 'vehicle' ? exposedOn(game, body, centre) : []),
  ]);
}

function exposedOn(game: Game, vehicle: Vehicle, centre: Body | undefined): Creature[] {
  const { compartment } = rulesOf(game, vehicle);
  const inside = centre?.is === 'creature' && vehicle.aboard.includes(centre) && compartment?.(vehicle, centre);
  const exposed = (one: Creature): boolean =>
    inside ? compartment?.(vehicle, one) === inside : !coverOf(game, one).total;
  return individualsOn(vehicle).filter((one) => one.hp > 0 && exposed(one));
}

/** Everyone saves for half before anyone is hurt, so that a driver who is about to fall still steers clear. */
export function saveOrSuffer(
  play: Play,
  victims: readonly Body[],
  damage: Damage,
  ability: Ability,
  dc: number,
): Map<Body, Verdict> {
  const verdicts = new Map(victims.map((victim) => [victim, rollSave(play, victim, ability, dc)]));
  // Occupants first, so that none is tipped out of a wreck and then burned where it no longer is.
  const order = [...verdicts].sort(([a], [b]) => Number(a.is === 'vehicle') - Number(b.is === 'vehicle'));
  for (const [victim, { passed, immune }] of order)
    if (!immune) hurt(play, victim, passed ? scaled(damage, 0.5) : damage);
  return verdicts;
}
