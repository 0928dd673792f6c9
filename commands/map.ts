import { mapOf } from '../src/app/status.ts';
import { command } from '../src/discord/command.ts';

export default command({
  name: 'map',
  description: 'See the map, privately',
  run(visit) {
    const chart = mapOf(visit);
    return {
      private: true,
      cards: [{ lines: [chart.tokens.map(({ number, name }) => `${number} ${name}`).join(' · ')] }],
      chart,
    };
  },
});
