import type { Visit } from '../src/app/app.ts';
import { giveOrder } from '../src/app/steps.ts';
import { repairs } from '../src/app/suggest/play.ts';
import { command } from '../src/discord/command.ts';
import { stepMessage } from '../src/discord/messages/step.ts';
import { choice, text } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';
import { REPAIR_METHODS, repair } from '../src/engine/actions/repair.ts';
import { PLAY } from './shared-options.ts';

export default command({
  name: 'repair',
  description: 'Patch a vehicle on your turn, or mend it properly in downtime',
  options: {
    part: text('What to work on. By default, the worst trouble', { suggest: repairs }),
    method: choice('field on your turn; full or hire in downtime', REPAIR_METHODS),
    ...PLAY,
  },
  run: (visit: Visit, options): Reply =>
    stepMessage(giveOrder(visit, options, (game, order) => repair(game, order, options))),
});
