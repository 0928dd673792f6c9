import type { Visit } from '../src/app/app.ts';
import { driveVehicle, helmPanel, waysAhead } from '../src/app/helm.ts';
import { landmarks, moves, turns } from '../src/app/suggest/play.ts';
import { command } from '../src/discord/command.ts';
import { helmMessage, previewMessage } from '../src/discord/messages/helm.ts';
import { stepMessage } from '../src/discord/messages/step.ts';
import { flag, hidden, number, text } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';
import { LIMITS } from '../src/engine/limits.ts';
import { PLAY } from './shared-options.ts';

export default command({
  name: 'drive',
  description: 'Move your vehicle. With no options, pick a move from the map',
  options: {
    toward: text('Take the best safe move toward this, or along the course', {
      suggest: (visit, typed) => [...waysAhead(visit), ...landmarks(visit, typed)],
    }),
    away: text('Take the best safe move away from this', { suggest: landmarks }),
    alongside: text('Draw up beside this, within 10 ft', { suggest: landmarks }),
    move: text('The kind of move', { suggest: moves }),
    turn: text('A turn, taken at the first legal point', { suggest: turns }),
    distance: number('Feet in all. By default, as far as it can', -LIMITS.feet, LIMITS.feet),
    path: text('Feet and turns in order, such as 25 R90 25', { most: 1000 }),
    preview: flag('Show me the outcome privately, and spend nothing'),
    ...PLAY,
    confirmed: hidden(flag('The collision has been seen and accepted')),
  },
  run(visit: Visit, options): Reply {
    const { say, done, vehicle, as, preview: _preview, ...way } = options;
    const carried = { say, done, vehicle, as };
    if (Object.keys(way).length === 0) return helmMessage(helmPanel(visit, options), carried);
    const result = driveVehicle(visit, options);
    if ('step' in result) return stepMessage(result.step);
    const [move] = result.preview.moves;
    return previewMessage(result.preview, {
      command: 'drive',
      options: { ...carried, ...move?.options },
    });
  },
});
