import type { HelmView, MoveView } from '../../app/views/helm.ts';
import { capital, feet } from '../../engine/words.ts';
import { joined, md, type Text } from '../markup.ts';
import type { Button, Field, Press, Reply, Values } from '../reply.ts';
import { inRows, ROW } from './panels.ts';

function gainText({ gain }: MoveView): string | undefined {
  return gain ? `${gain < 0 ? 'loses' : 'gains'} ${feet(Math.abs(gain))}` : undefined;
}

/** One line of a phone's width, unless it needs a warning. */
function moveLine(move: MoveView, ownRisk: boolean): Text {
  const { letter, way, range, hits, crash, risk } = move;
  const outcome = hits || way === '' ? [] : [gainText(move), range !== undefined && `range ${feet(range)}`];
  return joined([md`**${letter}** ${way || 'stay put'}`, ...outcome, crash && md`**${crash}**`, ownRisk && risk]);
}

/** A risk that all of a kind share is said once. Any kind but the first that has none says what it is for. */
function kindField(kind: string, moves: readonly MoveView[], first: boolean): Field {
  const risks = new Set(moves.map(({ risk }) => risk));
  const [shared] = risks.size === 1 ? risks : [];
  const note = shared ?? (first ? undefined : moves[0]?.meaning);
  return {
    name: kind,
    lines: [...(note ? [md`*${capital(note)}*`] : []), ...moves.map((move) => moveLine(move, !shared))],
  };
}

/** `carried` is what the caller typed that the press must keep, such as who acts and what they say. */
export function helmMessage({ vehicle, stamp, foe, moves, chart }: HelmView, carried: Values): Reply {
  const buttons = moves.map(
    ({ letter, hits, options }): Button => ({
      label: letter,
      style: hits ? 'danger' : undefined,
      command: 'drive',
      options: { ...carried, ...options },
      stamp,
    }),
  );
  const fields = [...new Set(moves.map(({ kind }) => kind))].map((kind, index) =>
    kindField(
      kind,
      moves.filter((move) => move.kind === kind),
      index === 0,
    ),
  );
  const aim = (label: string, way: string): Button => ({
    label,
    style: 'primary',
    command: 'drive',
    options: { ...carried, [way]: foe?.reference },
    stamp,
  });
  const aims = foe ? [aim(`Toward ${foe.name}`, 'toward'), aim('Alongside', 'alongside'), aim('Away', 'away')] : [];
  const lines = foe ? [`Range to ${foe.name} is now ${feet(foe.range)}.`] : [];
  return {
    private: true,
    cards: [{ title: `Where does ${vehicle} go?`, lines, fields }],
    chart,
    rows: [...inRows(buttons, ROW), aims],
  };
}

function previewLines(move: MoveView): string[] {
  const { kind, way, end, hits, crash, risk } = move;
  const fate = [!hits && `ends at ${end}`, !hits && gainText(move), crash].filter(Boolean).join(', ');
  return [`${kind}: ${way || 'stay put'}`, fate, risk ?? []].flat().map((words) => `${capital(words)}.`);
}

/** One move, with a button that plays it. */
export function previewMessage({ vehicle, stamp, moves, chart }: HelmView, press: Press): Reply {
  const hits = moves[0]?.hits;
  const lines = [...moves.flatMap(previewLines), 'Nothing has been spent yet.'];
  return {
    private: true,
    cards: [{ title: hits ? `${vehicle} would hit ${hits}` : `Preview for ${vehicle}`, lines }],
    chart,
    rows: [[{ ...press, label: hits ? 'Do it anyway' : 'Do it', style: hits ? 'danger' : 'primary', stamp }]],
  };
}
