import type { Visit } from '../src/app/app.ts';
import { giveOrder } from '../src/app/steps.ts';
import { shots, targetParts, targets, weapons } from '../src/app/suggest/play.ts';
import { command } from '../src/discord/command.ts';
import { stepMessage } from '../src/discord/messages/step.ts';
import { integer, required, text } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';
import { fire } from '../src/engine/actions/fire.ts';
import { BONUS, DICE_LENGTH, PLAY, ROLL } from './shared-options.ts';

export default command({
  name: 'fire',
  description: 'Attack with a mounted weapon, or with one of your own',
  options: {
    target: required(text('Who or what to hit. An area shot can take a position', { suggest: targets })),
    weapon: text('Which weapon. By default, the first that is ready', { suggest: weapons }),
    part: text('A part of the target, in place of its hull', { suggest: targetParts }),
    shot: text('The kind of shot, for a gun that has several', { suggest: shots }),
    roll: ROLL,
    bonus: BONUS,
    attacks: integer('How many attacks, with Extra Attack', 1, 10),
    damage: text('Extra dice, such as Sneak Attack. With bonus: an attack that is on no sheet', { most: DICE_LENGTH }),
    ...PLAY,
  },
  run: (visit: Visit, options): Reply =>
    stepMessage(giveOrder(visit, options, (game, order) => fire(game, order, options))),
});
