import type { Visit } from '../src/app/app.ts';
import { boardVehicle } from '../src/app/boarding.ts';
import { stations, vehicles } from '../src/app/suggest/play.ts';
import { command } from '../src/discord/command.ts';
import { stepMessage } from '../src/discord/messages/step.ts';
import { required, text } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';
import { PLAY } from './shared-options.ts';

const HINT = 'You can play now, with a plain sheet. To use your own figures, type /character set.';

export default command({
  name: 'board',
  description: 'Join a vehicle, or change station on your own',
  options: {
    vehicle: required(text('Which vehicle', { suggest: vehicles })),
    station: text('Which station. By default, the first that is free', { suggest: stations }),
    say: PLAY.say,
    done: PLAY.done,
    as: PLAY.as,
  },
  run(visit: Visit, options): Reply {
    const view = boardVehicle(visit, options);
    return { ...stepMessage(view), aside: view.sheetless ? HINT : undefined };
  },
});
