import type { Visit } from '../src/app/app.ts';
import { ordersOf, setOrders, wakeAutopilot } from '../src/app/orders.ts';
import { targets } from '../src/app/suggest/play.ts';
import { command } from '../src/discord/command.ts';
import { stepMessage } from '../src/discord/messages/step.ts';
import { choice, text } from '../src/discord/options.ts';
import type { Reply } from '../src/discord/reply.ts';
import { privately } from '../src/discord/reply.ts';
import { TACTICS } from '../src/engine/state.ts';

const NO_TIMER =
  'This encounter has no skip timer, so these orders will wait. Use /orders when:my-turn, or ask the GM for /encounter settings skip-after.';

/** The button under a resting autopilot's turn card. */
export const WAKE = command({
  name: 'wake',
  description: 'Let a resting autopilot play this turn',
  hidden: true,
  run: (visit: Visit): Reply => stepMessage(wakeAutopilot(visit)),
});

export default command({
  name: 'orders',
  description: 'Leave standing orders for your station, for when you are away',
  options: {
    tactic: choice('What to do. pass does nothing, and clear takes the orders back', [...TACTICS, 'pass', 'clear']),
    target: text('Who to go for, or get away from. By default autopilot chooses', { suggest: targets }),
    when: choice('As each of your turns opens, or only if time runs out (the default)', ['my-turn', 'timeout']),
  },
  run(visit: Visit, options): Reply {
    if (options.tactic ?? options.target ?? options.when) {
      const view = setOrders(visit, options);
      return { ...stepMessage(view), aside: view.untimed ? NO_TIMER : undefined };
    }
    const orders = ordersOf(visit);
    return privately(
      orders
        ? `Your standing orders: ${orders}. /orders tactic:clear takes them back.`
        : 'You have no standing orders, so a skipped turn does nothing. Leave some with /orders tactic:attack.',
    );
  },
});
