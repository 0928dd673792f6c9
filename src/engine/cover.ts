import { hasEffect } from './effects.ts';
import type { Game } from './game.ts';
import { carrierOf } from './roster.ts';
import { rulesOf } from './ruleset.ts';
import type { Body, Vehicle } from './state.ts';
import type { Cover } from './terms.ts';

export const COVER = {
  none: { ac: 0, dex: 0 },
  half: { ac: 2, dex: 2 },
  'three-quarters': { ac: 5, dex: 5 },
  total: { ac: 0, dex: 0, total: true },
} as const satisfies Record<string, Cover>;

export const COVER_GRADES = ['total', 'three-quarters', 'half'] as const;

/** The GM grants cover as a condition: "half cover" on a body, or "half cover aboard" on a vehicle. */
function granted(body: Body, suffix: string): Cover | undefined {
  if (body.effects.length === 0) return undefined;
  const grade = COVER_GRADES.find((name) => hasEffect(body, `${name} ${suffix}`));
  return grade && COVER[grade];
}

/** A vehicle is no cover against someone on board it, which is what `from` is for. */
export function coverOf(game: Game, body: Body, from?: Vehicle): Cover {
  const own = granted(body, 'cover');
  const carrier = body.is === 'creature' ? carrierOf(game.state, body) : undefined;
  if (body.is !== 'creature' || !carrier || carrier === from) return own ?? COVER.none;
  // What shelters a vehicle shelters those on it.
  const terrain: Cover = own ?? granted(carrier, 'cover') ?? COVER.none;
  const hull: Cover =
    granted(carrier, 'cover aboard') ?? rulesOf(game, carrier).cover?.(game, carrier, body) ?? COVER.none;
  const combine = game.ruleset.coverStacks ? (a: number, b: number): number => a + b : Math.max;
  return { ac: combine(terrain.ac, hull.ac), dex: combine(terrain.dex, hull.dex), total: terrain.total || hull.total };
}
