import type { Visit } from '../src/app/app.ts';
import { statusOf, statusOfAll } from '../src/app/status.ts';
import { anything } from '../src/app/suggest/play.ts';
import { command } from '../src/discord/command.ts';
import { bodyField, vehicleField } from '../src/discord/messages/bodies.ts';
import { tableCard } from '../src/discord/messages/tracker.ts';
import { text } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';

export default command({
  name: 'status',
  description: 'See how things stand, privately',
  options: { name: text('One vehicle, creature or obstacle, in full', { suggest: anything }) },
  run(visit: Visit, { name }): Reply {
    if (name === undefined) return { private: true, cards: [tableCard(statusOfAll(visit))] };
    const { body, vehicle, sighting } = statusOf(visit, name);
    const fields = [
      ...(body ? [bodyField(body)] : []),
      ...(vehicle ? [vehicleField(vehicle, body ? 'usual' : 'whole')] : []),
    ];
    return { private: true, cards: [{ fields, footer: sighting && `From you: ${sighting}` }] };
  },
});
