import type { Game } from '../../engine/game.ts';
import { bearingTo, facingWord, nearestFacing, turned } from '../../engine/geometry/compass.ts';
import { type Footprint, gapBetween } from '../../engine/geometry/footprint.ts';
import { carrierOf, footprintOf } from '../../engine/roster.ts';
import type { Body } from '../../engine/state.ts';
import { feet } from '../../engine/words.ts';

/** Clockwise from dead ahead. */
const AFLOAT = [
  'off the bow',
  'off the starboard bow',
  'to starboard',
  'off the starboard quarter',
  'astern',
  'off the port quarter',
  'to port',
  'off the port bow',
];
const ASHORE = [
  'ahead',
  'ahead to the right',
  'to the right',
  'behind to the right',
  'behind',
  'behind to the left',
  'to the left',
  'ahead to the left',
];
const HULLS = ['ship', 'boat', 'airship', 'balloon'];

/** Range and bearing in words, so that the game plays without a picture: "140 ft off the bow, 20 ft above". */
export function sighting(
  game: Game,
  viewer: Body,
  body: Body,
  from: Footprint = footprintOf(game.state, viewer),
): string {
  const { state, ruleset } = game;
  const deck = viewer.is === 'creature' ? carrierOf(state, viewer) : viewer;
  if (deck?.is === 'vehicle' && (deck === body || (body.is === 'creature' && deck.aboard.includes(body))))
    return 'on board';
  const there = footprintOf(state, body);
  const distance = gapBetween(from, there);
  const bearing = bearingTo(from, there);
  const words = deck?.is === 'vehicle' && HULLS.includes(deck.block.shape) ? AFLOAT : ASHORE;
  const way = deck ? words[nearestFacing(turned(bearing, -from.facing)) / 45] : `to the ${facingWord(bearing)}`;
  const rise = Math.round(there.z - from.z);
  const height = rise === 0 ? '' : `, ${feet(Math.abs(rise))} ${rise > 0 ? 'above' : 'below'}`;
  const band = ruleset.band ? ` (${ruleset.band(distance)})` : '';
  return `${distance < 0.5 ? 'touching,' : feet(distance)} ${way}${height}${band}`;
}
