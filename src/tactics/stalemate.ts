// Spotting a fight that will never end, such as a chase in the open between equals, so that it need not be played out.

import type { Play } from '../engine/game.ts';
import { distanceBetween } from '../engine/geometry/compass.ts';
import type { State } from '../engine/state.ts';
import { nearestFoe } from './targets.ts';

const QUIET_ROUNDS = 10;
/** In feet. Less is rounding. */
const NOTICEABLE = 0.001;

function rangesOf(play: Play): number[] {
  return [...play.state.vehicles, ...play.state.creatures].map((one) => {
    const foe = nearestFoe(play, one);
    return foe ? distanceBetween(one, foe) : 0;
  });
}

/** Opening the range leads somewhere only if there is a distance to escape at. */
function leadsSomewhere({ settings }: State, before: readonly number[], now: readonly number[]): boolean {
  return now.some((range, index) => {
    const closed = (before[index] ?? Number.POSITIVE_INFINITY) - range;
    return (settings.escapeAt ? Math.abs(closed) : closed) > NOTICEABLE;
  });
}

/** Give it each step. It says when round after round has passed, off any course, with no die rolled and nobody gaining. */
export function watchForStalemate(): (play: Play) => boolean {
  let round = 0;
  let quietSince = 0;
  let ranges: number[] = [];
  return (play: Play): boolean => {
    const { state } = play;
    if (play.rolled || state.course || round === 0) quietSince = state.round;
    if (state.round > round && state.round > quietSince) {
      const before = ranges;
      ranges = rangesOf(play);
      if (leadsSomewhere(state, before, ranges)) quietSince = state.round;
    }
    round = state.round;
    return round - quietSince > QUIET_ROUNDS;
  };
}
