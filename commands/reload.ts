import type { Visit } from '../src/app/app.ts';
import { giveOrder } from '../src/app/steps.ts';
import { emptyWeapons } from '../src/app/suggest/play.ts';
import { command } from '../src/discord/command.ts';
import { stepMessage } from '../src/discord/messages/step.ts';
import { text } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';
import { reload } from '../src/engine/actions/fire.ts';
import { PLAY } from './shared-options.ts';

export default command({
  name: 'reload',
  description: 'Load a mounted weapon',
  options: { weapon: text('Which weapon. By default, the first that is unloaded', { suggest: emptyWeapons }), ...PLAY },
  run: (visit: Visit, options): Reply =>
    stepMessage(giveOrder(visit, options, (game, order) => reload(game, order, options.weapon))),
});
