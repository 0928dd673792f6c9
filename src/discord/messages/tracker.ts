import type { LoanedView } from '../../app/lifecycle.ts';
import type { TableView } from '../../app/views/table.ts';
import { counted, listOf } from '../../engine/words.ts';
import { joined, md, type Text } from '../markup.ts';
import type { Card, Reply } from '../reply.ts';
import { bodyLine, hpText, vehicleField } from './bodies.ts';
import { boardButton, goButton } from './buttons.ts';

function standing({ phase, round, up, vehicles }: TableView): string {
  if (phase === 'running') return `Round ${round}. Up now: ${listOf(up) || 'the GM'}.`;
  if (phase === 'paused') return `Paused in round ${round}.`;
  if (phase === 'closed') return round > 0 ? `Closed after ${counted(round, 'round')}.` : 'Closed before it began.';
  return vehicles.length === 0
    ? 'Setting up. The GM adds vehicles with /add vehicle.'
    : 'Setting up. Players, press Board. Then the GM presses Start.';
}

function orderLines({ order, phase }: TableView): Text[] {
  return order.map(({ name, initiative, open, automatic }) =>
    open && phase !== 'closed'
      ? md`**${initiative} ${name} ◄**`
      : `${initiative} ${name}${automatic ? ' (automatic)' : ''}`,
  );
}

function aimLines({ outcome, goal, phase }: TableView): Text[] {
  if (outcome) return [md`**${outcome}**`];
  return goal && phase !== 'closed' ? [md`**Goal:** ${goal}`] : [];
}

export function tableCard(view: TableView): Card {
  return {
    title: view.name,
    lines: [standing(view), ...aimLines(view), ...view.standings, ...view.automation],
    fields: [
      { name: 'Initiative', lines: view.order.length > 8 ? [joined(orderLines(view))] : orderLines(view) },
      ...view.vehicles.map((vehicle) => vehicleField(vehicle)),
      { name: 'On foot', lines: view.creatures.map(bodyLine) },
      { name: 'Obstacles', lines: view.obstacles.map(bodyLine) },
    ],
    footer: `${view.ruleset} rules · GM: ${listOf(view.gms) || 'nobody'}`,
  };
}

export function trackerMessage(view: TableView): Reply {
  const { stamp } = view;
  const closed = view.phase === 'closed';
  const start = view.phase === 'setup' ? [goButton(stamp, 'Start')] : [];
  const joining = view.vehicles.length > 0 ? [boardButton(stamp), ...start] : [];
  return {
    cards: [tableCard(view)],
    chart: view.chart,
    rows: closed ? [] : [[...joining, { label: 'Help', command: 'help' }]],
    overflow: { label: 'See the rest', command: 'status' },
  };
}

export function closingMessage(view: LoanedView): Reply {
  const fates = [...view.vehicles, ...view.creatures].map((body) =>
    joined([
      md`**${body.name}**`,
      body.side,
      body.share === 0 ? ('destroyed' in body ? 'destroyed' : 'down') : hpText(body),
    ]),
  );
  const footer = '/encounter export saves the story. /encounter reopen brings it back.';
  return {
    cards: [
      {
        title: view.name,
        lines: [standing(view), ...aimLines(view), ...view.standings, ...fates, ...view.loans],
        footer,
      },
    ],
  };
}
