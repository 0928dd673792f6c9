// Where newcomers go when the GM gives no position.

import type { Game } from '../game.ts';
import { ahead, type Pose, turned } from '../geometry/compass.ts';
import { radiusOf } from '../geometry/footprint.ts';
import { kindOf } from '../ruleset.ts';
import { firstFree } from '../shunt.ts';
import type { Combatant } from '../state.ts';

/** The facing of each side in a battle, in order of joining. All look toward the middle. */
const APPROACHES = [0, 180, 270, 90, 225, 45, 135, 315];

export function placeFor(game: Game, newcomer: Combatant): Pose {
  const { state } = game;
  const present: Combatant[] = [...state.vehicles, ...state.creatures];
  const sides = [...new Set([...present, newcomer].map(({ side }) => side))];
  const friend = present.find(({ side }) => side === newcomer.side);
  const anchor = friend ?? openingFor(game, newcomer, sides.indexOf(newcomer.side), present[0]);
  const z = newcomer.is === 'vehicle' ? (kindOf(game.ruleset, newcomer.block).altitude?.(newcomer.block) ?? 0) : 0;
  const { facing } = anchor;
  // Placed as if broader than it is, so that neighbours have room to turn.
  const berth = { ...newcomer, facing, width: newcomer.width + Math.max(10, radiusOf(newcomer) * 2) };
  const spot = firstFree(state, berth, (further) =>
    [90, -90].map((turn) => ahead({ ...anchor, z }, facing + turn, further)),
  );
  return { x: Math.round(spot.x) + 0, y: Math.round(spot.y) + 0, z, facing };
}

/** Where the first of a side starts: about two rounds from the first side's leader. */
function openingFor(game: Game, newcomer: Combatant, index: number, first: Pose | undefined): Pose {
  const { state } = game;
  if (!first) return { x: 0, y: 0, z: 0, facing: 0 };
  const speeds = [newcomer, ...state.vehicles].map((one) => (one.is === 'vehicle' ? one.block.speed : 30));
  const speed = Math.max(30, ...speeds);
  const apart = Math.round((speed < 300 ? speed * 3 : speed * 1.5) / 10) * 10;
  const { layout } = state.settings;
  if (layout === 'race') return first;
  if (layout === 'chase') return { ...ahead(first, first.facing, (apart / 2) * index), facing: first.facing };
  const facing = turned(first.facing, APPROACHES[index % APPROACHES.length] ?? 0);
  return { ...ahead(ahead(first, first.facing, apart / 2), facing, -apart / 2), facing };
}
