import { undo } from '../src/app/undo.ts';
import { command } from '../src/discord/command.ts';
import { stepMessage } from '../src/discord/messages/step.ts';
import { hidden, integer } from '../src/discord/options.ts';

export default command({
  name: 'undo',
  description: 'Take back your last step if it rolled no dice. The GM can take back any',
  lifeline: true,
  options: { revision: hidden(integer('The revision that the button was made at', 0, Number.MAX_SAFE_INTEGER)) },
  run: (visit, { revision }) => stepMessage(undo(visit, revision)),
});
