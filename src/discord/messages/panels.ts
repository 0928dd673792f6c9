import type { HelmView } from '../../app/helm.ts';
import type { PanelView } from '../../app/panels.ts';
import { joined, md } from '../markup.ts';
import type { Button, Reply, Row, Values } from '../reply.ts';

const ROW = 5;
const MENU = 25;

function inRows<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, row) => items.slice(row * size, (row + 1) * size));
}

/** A few offers are buttons, a tap each. More than that go in menus. */
export function panelMessage({ title, stamp, offers }: PanelView): Reply {
  const buttons = offers.map((offer): Button => ({ ...offer, stamp }));
  const few = buttons.length <= ROW;
  const menus = inRows(buttons, MENU).slice(0, ROW);
  const rows: Row[] = few
    ? [buttons]
    : menus.map((menu, index) => ({ placeholder: index === 0 ? title : 'Or one of these', menu }));
  const lines = few ? offers.map(({ label, detail }) => joined([md`**${label}**`, detail])) : [];
  const beyond =
    buttons.length > MENU * ROW
      ? [`There are more than a message can hold. /${offers.at(-1)?.command} reaches them all.`]
      : [];
  return { private: true, cards: [{ title, lines: [...lines, ...beyond] }], rows };
}

/** `carried` is what the caller typed that the press must keep, such as who acts and what they say. */
export function helmMessage({ vehicle, stamp, moves, chart }: HelmView, carried: Values): Reply {
  const buttons = moves.map(
    ({ letter, hits, options }): Button => ({
      label: letter,
      style: hits ? 'danger' : undefined,
      command: 'drive',
      options: { ...carried, ...options },
      stamp,
    }),
  );
  const lines = moves.map(({ letter, summary, outcome }) => md`**${letter}** ${summary}. ${outcome}.`);
  return { private: true, cards: [{ title: `Where does ${vehicle} go?`, lines }], chart, rows: inRows(buttons, ROW) };
}

/** One move, with a button that plays it. */
export function previewMessage(
  { vehicle, stamp, moves, chart }: HelmView,
  press: Pick<Button, 'command' | 'options'>,
): Reply {
  const hits = moves[0]?.hits;
  const lines = [...moves.map(({ summary, outcome }) => `${summary}. ${outcome}.`), 'Nothing has been spent yet.'];
  return {
    private: true,
    cards: [{ title: hits ? `${vehicle} would hit ${hits}` : `Preview for ${vehicle}`, lines }],
    chart,
    rows: [[{ ...press, label: hits ? 'Do it anyway' : 'Do it', style: hits ? 'danger' : 'primary', stamp }]],
  };
}
