import type { AutomaticView } from '../../app/notices.ts';
import type { Permission } from '../../app/permissions.ts';
import type { UndoView } from '../../app/undo.ts';
import type { StepView } from '../../app/views/step.ts';
import { NEEDS } from '../permissions.ts';
import type { Button, Card, Reply } from '../reply.ts';
import { vehicleField } from './bodies.ts';
import { boardButton, closeButton, goButton, undoButton } from './buttons.ts';
import { calling, playRows, turnMessage, turnRows } from './turn.ts';

function warning(missing: readonly Permission[]): Card {
  const lines = missing.map((name) => `The bot lacks the ${name} permission here, so it cannot ${NEEDS[name].toDo}.`);
  return { lines: lines.length > 0 ? [...lines, 'A server manager can grant that in the channel’s settings.'] : [] };
}

function rowsOf(view: StepView | UndoView): Button[][] {
  const { stamp, revision, phase, turn } = view;
  const anyTurn = { encounter: stamp.encounter };
  const history: Button =
    'undone' in view
      ? { label: 'Redo', command: 'redo', options: { step: view.undone, revision }, stamp: anyTurn }
      : undoButton(anyTurn, revision);
  const extras = view.decided ? [history, closeButton(anyTurn)] : [history];
  if (phase !== 'running')
    return [
      [
        boardButton(anyTurn),
        goButton(anyTurn, phase === 'setup' ? 'Start' : 'Resume'),
        ...(revision > 1 ? extras : []),
      ],
    ];
  if (view.private || view.automatic) return [extras];
  return turn ? turnRows(turn, ...extras) : playRows(stamp, ...extras);
}

/** What happened and the vehicles that it touched, then the next turn's card if it opened one. */
export function stepMessage(view: StepView | UndoView): Reply {
  return {
    // With no turn to announce, this only keeps autopilot's message from overtaking the reply.
    announces: view.automatic ? { encounter: view.stamp.encounter } : undefined,
    ...(view.turn && turnMessage(view.turn)),
    private: view.private,
    cards: [
      { lines: view.lines, fields: view.vehicles.map((vehicle) => vehicleField(vehicle, 'brief')) },
      warning(view.missing),
    ],
    chart: view.chart,
    rows: rowsOf(view),
  };
}

/** Only what happened. The last of a run of them carries the map and the next turn's card. */
export function automaticMessage({ stamp, revision, lines, turn, chart, ending }: AutomaticView): Reply {
  const undo = undoButton(stamp, revision);
  const told = { cards: [{ lines }], chart };
  if (turn) return { ...turnMessage(turn), ...told, rows: turnRows(turn, undo) };
  if (!ending) return { ...told, rows: [[undo]] };
  const paused = ending.how === 'paused';
  return {
    ...calling(ending.gms, paused ? 'the encounter has paused itself.' : 'the encounter is decided.'),
    ...told,
    rows: [[paused ? goButton(stamp, 'Resume') : closeButton(stamp), undo]],
  };
}
