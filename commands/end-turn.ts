import type { Visit } from '../src/app/app.ts';
import { perform } from '../src/app/steps.ts';
import { command } from '../src/discord/command.ts';
import { stepMessage } from '../src/discord/messages/step.ts';
import type { Reply } from '../src/discord/reply.ts';
import { endTurn } from '../src/engine/actions/end-turn.ts';

export default command({
  name: 'end-turn',
  description: 'Say that you are done for this turn',
  run: (visit: Visit): Reply => stepMessage(perform(visit, endTurn)),
});
