// The starship bands, with a 100 ft street block for each kilometre. They are labels, and change no roll.

import { type Play, tell } from '../../engine/game.ts';
import { gap } from '../../engine/roster.ts';
import type { Ride } from './block.ts';

/** The furthest that each reaches. */
export const RANGE_BANDS = { Dogfight: 50, Close: 200, Medium: 1000, Long: 5000 } as const;
const ROUNDS_TO_ESCAPE = 3;

export function band(feet: number): string {
  return Object.entries(RANGE_BANDS).find(([, most]) => feet <= most)?.[0] ?? 'Beyond Long';
}

/** Whether it has got away is the GM's call, so this only prompts. */
export function watchForEscape(play: Play, ride: Ride): void {
  const { state } = play;
  const enemies = [...state.vehicles, ...state.creatures].filter(({ side, hp }) => side !== ride.side && hp > 0);
  const clear = enemies.length > 0 && enemies.every((enemy) => gap(state, ride, enemy) > RANGE_BANDS.Medium);
  ride.own.unpursued = clear && ride.moving ? ride.own.unpursued + 1 : 0;
  if (ride.own.unpursued !== ROUNDS_TO_ESCAPE) return;
  tell(play, `${ride.name} has kept to Long range for three rounds. The GM may call it an escape, with /gm remove.`);
}
