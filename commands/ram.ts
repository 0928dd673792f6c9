import type { Visit } from '../src/app/app.ts';
import { ramTarget } from '../src/app/helm.ts';
import { ramTargets } from '../src/app/suggest/play.ts';
import { command } from '../src/discord/command.ts';
import { previewMessage } from '../src/discord/messages/helm.ts';
import { stepMessage } from '../src/discord/messages/step.ts';
import { flag, integer, required, text } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';
import { PLAY } from './shared-options.ts';

export default command({
  name: 'ram',
  description: 'Play the simplest move that strikes a target',
  options: {
    target: required(text('What to hit', { suggest: ramTargets })),
    dice: integer('Tank or train: the Hit Dice to spend', 1, 100),
    reckless: flag('Tank or train: both sides fail the save'),
    preview: flag('Show me the outcome privately, and spend nothing'),
    ...PLAY,
  },
  run(visit: Visit, options): Reply {
    const result = ramTarget(visit, options);
    if ('step' in result) return stepMessage(result.step);
    return previewMessage(result.preview, { command: 'ram', options: { ...options, preview: undefined } });
  },
});
