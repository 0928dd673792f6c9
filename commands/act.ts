import type { Visit } from '../src/app/app.ts';
import { giveOrder } from '../src/app/steps.ts';
import { acts, actTargets } from '../src/app/suggest/play.ts';
import { command } from '../src/discord/command.ts';
import { stepMessage } from '../src/discord/messages/step.ts';
import { integer, required, text } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';
import { act } from '../src/engine/actions/act.ts';
import { PLAY } from './shared-options.ts';

export default command({
  name: 'act',
  description: 'Take any other action: grapple, cut free, work a hatch or a brake',
  options: {
    action: required(text('What to do', { suggest: acts })),
    target: text('Who or what to do it to', { suggest: actTargets }),
    amount: integer('Hours, dice, pounds or a DC, where the action takes one', 0, 100_000),
    ...PLAY,
  },
  run: (visit: Visit, options): Reply =>
    stepMessage(giveOrder(visit, options, (game, order) => act(game, order, options.action, options))),
});
