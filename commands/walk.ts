import type { Visit } from '../src/app/app.ts';
import { giveOrder } from '../src/app/steps.ts';
import { landmarks } from '../src/app/suggest/play.ts';
import { command } from '../src/discord/command.ts';
import { stepMessage } from '../src/discord/messages/step.ts';
import { text } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';
import { type WalkOrder, walk } from '../src/engine/actions/walk.ts';
import type { Game } from '../src/engine/game.ts';
import { parsePosition } from '../src/engine/geometry/compass.ts';
import { findBody } from '../src/engine/roster.ts';
import { refuse } from '../src/refusal.ts';
import { AT, PLAY } from './shared-options.ts';

function wayOf(game: Game, { to, toward, away }: { to?: string; toward?: string; away?: string }): WalkOrder {
  if ([to, toward, away].filter(Boolean).length !== 1) refuse('Say where, with just one of toward, away and to.');
  if (to) return { to: parsePosition(to) };
  return toward ? { toward: findBody(game, toward) } : { away: findBody(game, away ?? '') };
}

export default command({
  name: 'walk',
  description: 'Move on foot',
  options: {
    toward: text('Go as near to this as you can', { suggest: landmarks }),
    away: text('Go as far from this as you can', { suggest: landmarks }),
    to: AT,
    ...PLAY,
  },
  run: (visit: Visit, options): Reply =>
    stepMessage(giveOrder(visit, options, (game, order) => walk(game, order, wayOf(game, options)))),
});
