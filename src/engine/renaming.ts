// A ruleset may know creatures by name, so every change of name comes through here.

import { briefHands } from './crew.ts';
import { type Game, isHidden } from './game.ts';
import { rulesOf } from './ruleset.ts';
import type { Body, Vehicle } from './state.ts';

/** All at once, since one may be taking the name that another gives up. `vehicles` are those that know them. */
export function renameAll(game: Game, names: ReadonlyMap<Body, string>, vehicles: readonly Vehicle[]): void {
  const newNames = new Map([...names].map(([body, name]) => [body.name, name]));
  for (const [body, name] of names) body.name = name;
  for (const vehicle of vehicles) {
    briefHands(vehicle);
    rulesOf(game, vehicle).onRename?.(vehicle, newNames);
  }
}

/** Someone in reserve may share a name with someone in play, so the two are kept apart. */
export function rename(game: Game, body: Body, name: string): void {
  renameAll(game, new Map([[body, name]]), isHidden(body) ? game.state.reserve : game.state.vehicles);
}
