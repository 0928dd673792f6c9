import type { Visit } from '../src/app/app.ts';
import { reckonOdds, USUAL_RUNS } from '../src/app/odds/odds.ts';
import { command } from '../src/discord/command.ts';
import { integer } from '../src/discord/options.ts';
import { type Later, privately, type Reply } from '../src/discord/reply.ts';
import { figure } from '../src/engine/words.ts';
import { MOST_RUNS } from '../src/tactics/simulation.ts';

/** A subcommand of `/encounter`. */
export const simulate = command({
  name: 'simulate',
  description: 'Play it out many times on autopilot, and see the odds privately',
  access: 'gm',
  options: { runs: integer(`How many fights. By default, ${figure(USUAL_RUNS)}`, 1, MOST_RUNS) },
  run(visit: Visit, { runs = USUAL_RUNS }): Later {
    const reckon = reckonOdds(visit, runs);
    return {
      async later(progress: (reply: Reply) => void): Promise<Reply> {
        const view = await reckon((done) => progress(privately(`Played ${figure(done)} of ${figure(runs)} fights…`)));
        // It draws, and the canvas is too heavy to load before it is needed.
        const { oddsMessage } = await import('../src/discord/messages/odds.ts');
        return oddsMessage(view);
      },
    };
  },
});
