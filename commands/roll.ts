import { randomInt } from 'node:crypto';
import type { Visit } from '../src/app/app.ts';
import { parseDice } from '../src/dice/notation.ts';
import { rollDice } from '../src/dice/roll.ts';
import { command } from '../src/discord/command.ts';
import { md } from '../src/discord/markup.ts';
import { flag, required, text } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';
import { DICE_LENGTH } from './shared-options.ts';

/** Past this the dice go in a card, which can run to several pages. */
const ONE_LINE = 500;

export default command({
  name: 'roll',
  description: 'Roll dice',
  options: {
    dice: required(text('Such as 1d20+5 adv, 4d6kh3 or 8d6[fire]', { most: DICE_LENGTH })),
    private: flag('Show it to me alone'),
  },
  run(_visit: Visit, options): Reply {
    const { total, text: faces, comment } = rollDice(parseDice(options.dice), (sides) => randomInt(sides) + 1);
    const lead = comment ? `${comment}: ` : '';
    if (lead.length + faces.length <= ONE_LINE)
      return { private: options.private, content: md`${lead}${faces} = **${total}**` };
    return { private: options.private, content: md`${lead}**${total}**`, cards: [{ lines: [faces] }] };
  },
});
