import type { Visit } from '../src/app/app.ts';
import { giveOrder } from '../src/app/steps.ts';
import { command } from '../src/discord/command.ts';
import { stepMessage } from '../src/discord/messages/step.ts';
import type { Reply } from '../src/discord/reply.ts';
import { leave } from '../src/engine/actions/board.ts';
import { PLAY } from './shared-options.ts';

export default command({
  name: 'leave',
  description: 'Get off your vehicle',
  options: PLAY,
  run: (visit: Visit, options): Reply => stepMessage(giveOrder(visit, options, leave)),
});
