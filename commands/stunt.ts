import type { Visit } from '../src/app/app.ts';
import { giveOrder } from '../src/app/steps.ts';
import { landmarks, stunts } from '../src/app/suggest/play.ts';
import { command } from '../src/discord/command.ts';
import { stepMessage } from '../src/discord/messages/step.ts';
import { integer, text } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';
import { stunt } from '../src/engine/actions/stunt.ts';
import { PLAY } from './shared-options.ts';

export default command({
  name: 'stunt',
  description: 'Try something daring, before you move',
  options: {
    kind: text('What you try, which sets the DC', { suggest: stunts }),
    dc: integer('GM: another DC', 1, 100),
    obstacle: text('GM: what a failure would hit', { suggest: landmarks }),
    ...PLAY,
  },
  run: (visit: Visit, options): Reply =>
    stepMessage(giveOrder(visit, options, (game, order) => stunt(game, order, options))),
});
