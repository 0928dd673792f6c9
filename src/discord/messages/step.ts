import type { UndoView } from '../../app/undo.ts';
import type { StepView } from '../../app/views/step.ts';
import { listOf } from '../../engine/words.ts';
import type { Button, Reply } from '../reply.ts';
import { vehicleField } from './bodies.ts';
import { boardButton } from './tracker.ts';
import { playRows, turnMessage } from './turn.ts';

/** What happened and the vehicles that it touched, then the next turn's card if it opened one. */
export function stepMessage(view: StepView | UndoView): Reply {
  const { stamp, revision, missing, phase } = view;
  const anyTurn = { encounter: stamp.encounter };
  const history: Button =
    'undone' in view
      ? { label: 'Redo', command: 'redo', options: { step: view.undone, revision }, stamp: anyTurn }
      : { label: 'Undo', command: 'undo', options: { revision }, stamp: anyTurn };
  const extras: Button[] = [
    history,
    ...(view.decided
      ? [{ label: 'Close encounter', style: 'success' as const, command: 'encounter close', stamp: anyTurn }]
      : []),
  ];
  const waiting: Button = {
    label: phase === 'setup' ? 'Start' : 'Resume',
    style: 'success',
    command: `encounter ${phase === 'setup' ? 'start' : 'resume'}`,
    stamp: anyTurn,
  };
  const warning =
    missing.length > 0
      ? [
          {
            lines: [
              `The bot cannot keep its tracker here. A server manager can give it ${listOf(missing)} in this channel.`,
            ],
          },
        ]
      : [];
  return {
    ...(view.turn && turnMessage(view.turn)),
    private: view.private,
    cards: [{ lines: view.lines, fields: view.vehicles.map((vehicle) => vehicleField(vehicle)) }, ...warning],
    chart: view.chart,
    rows:
      phase === 'running' && !view.private
        ? playRows(stamp, ...extras)
        : [[...(phase === 'running' ? [] : [boardButton(anyTurn), waiting]), ...(revision > 1 ? extras : [])]],
  };
}
