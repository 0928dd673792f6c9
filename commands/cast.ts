import type { Visit } from '../src/app/app.ts';
import { giveOrder } from '../src/app/steps.ts';
import { anything, targetParts } from '../src/app/suggest/play.ts';
import { command } from '../src/discord/command.ts';
import { stepMessage } from '../src/discord/messages/step.ts';
import { choice, number, required, text } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';
import { cast } from '../src/engine/actions/cast.ts';
import { LIMITS } from '../src/engine/limits.ts';
import { ABILITIES } from '../src/engine/sheet.ts';
import { BONUS, DC, DICE_LENGTH, PLAY, ROLL } from './shared-options.ts';

export default command({
  name: 'cast',
  description: 'Cast a damaging spell: an attack roll, or a save for half',
  options: {
    target: required(text('Who or what to hit. With radius, it can be a position', { suggest: anything })),
    damage: required(text('Such as 8d6[fire]', { most: DICE_LENGTH })),
    save: choice('The save that halves it', ABILITIES),
    dc: DC,
    radius: number('Feet, for a spell that fills a sphere', 1, 10_000),
    bonus: BONUS,
    name: text('What it is called', { most: LIMITS.name }),
    range: number('Its range in feet, for an attack roll', 1, LIMITS.feet),
    part: text('A part of the target, for an attack roll', { suggest: targetParts }),
    roll: ROLL,
    ...PLAY,
  },
  run: (visit: Visit, options): Reply =>
    stepMessage(giveOrder(visit, options, (game, order) => cast(game, order, options))),
});
