import type { Visit } from '../src/app/app.ts';
import { undo } from '../src/app/undo.ts';
import { command } from '../src/discord/command.ts';
import { stepMessage } from '../src/discord/messages/step.ts';
import { hidden, integer } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';

export default command({
  name: 'undo',
  description: 'Take back your last step if it rolled no dice. The GM can take back any',
  lifeline: true,
  options: { revision: hidden(integer('The revision that the button was made at', 0, Number.MAX_SAFE_INTEGER)) },
  run: (visit: Visit, { revision }): Reply => stepMessage(undo(visit, revision)),
});
