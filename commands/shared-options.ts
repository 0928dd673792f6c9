import { actors, vehicles } from '../src/app/suggest/play.ts';
import { plainly } from '../src/app/suggest/suggestion.ts';
import { choice, flag, integer, type Option, text } from '../src/discord/options.ts';
import { SWAYS } from '../src/engine/d20.ts';
import { FACINGS } from '../src/engine/geometry/compass.ts';
import { LIMITS } from '../src/engine/limits.ts';
import { SIZES } from '../src/engine/sizes.ts';

/** What every play command takes. */
export const PLAY = {
  say: text('A line of roleplay, shown with the result', { most: LIMITS.speech }),
  done: flag('End my turn after this'),
  vehicle: text('The vehicle, if not the obvious one', { suggest: vehicles }),
  as: text('GM: the creature to act for', { suggest: actors }),
};

export const DICE_LENGTH = 500;
export const AT = text('Feet east, north and up: 0,150 or 0,150,40');
export const FACING = text('N, NE, E, SE, S, SW, W or NW', { suggest: () => plainly(FACINGS) });
export const SIZE = choice('Medium by default', SIZES);
export const ROLL = choice('Roll two dice for the attack', SWAYS);
export const DC = integer('The DC to meet', 1, 100);
export const BONUS = integer('The attack bonus', -20, 50);

export function score(ability: string): Option<number, false> {
  return integer(`${ability} score, such as 14`, 1, 30);
}

export function optional<T>(text: string | undefined, read: (text: string) => T): T | undefined {
  return text === undefined ? undefined : read(text);
}
