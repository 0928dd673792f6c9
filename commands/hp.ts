import type { Visit } from '../src/app/app.ts';
import { giveOrder } from '../src/app/steps.ts';
import { command } from '../src/discord/command.ts';
import { stepMessage } from '../src/discord/messages/step.ts';
import { required, text } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';
import { changeHp } from '../src/engine/actions/hp.ts';
import { DICE_LENGTH, PLAY } from './shared-options.ts';

export default command({
  name: 'hp',
  description: 'Change your own HP, for what happened outside the bot',
  options: { change: required(text('Damage such as -7, or healing such as +2d4+2', { most: DICE_LENGTH })), ...PLAY },
  run: (visit: Visit, options): Reply =>
    stepMessage(giveOrder(visit, options, (_game, order) => changeHp(order, options.change))),
});
