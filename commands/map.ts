import type { Visit } from '../src/app/app.ts';
import { mapOf } from '../src/app/status.ts';
import { command } from '../src/discord/command.ts';
import type { Reply } from '../src/discord/reply.ts';

export default command({
  name: 'map',
  description: 'See the map, privately',
  run(visit: Visit): Reply {
    const chart = mapOf(visit);
    return {
      private: true,
      cards: [{ lines: [chart.tokens.map(({ number, name }) => `${number} ${name}`).join(' · ')] }],
      chart,
    };
  },
});
