import type { PanelView } from '../../app/panels.ts';
import { joined, md } from '../markup.ts';
import type { Button, Reply, Row } from '../reply.ts';

export const ROW = 5;
const MENU = 25;

export function inRows<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, row) => items.slice(row * size, (row + 1) * size));
}

/** A few offers are buttons, a tap each. More than that go in menus. */
export function panelMessage({ title, stamp, offers }: PanelView): Reply {
  const buttons = offers.map((offer): Button => ({ ...offer, stamp }));
  const few = buttons.length <= ROW;
  const menus = inRows(buttons, MENU).slice(0, ROW);
  const rows: Row[] = few
    ? [buttons]
    : menus.map((menu, index) => ({ placeholder: index === 0 ? 'Choose one' : 'Or one of these', menu }));
  const lines = few ? offers.flatMap(({ label, detail }) => (detail ? joined([md`**${label}**`, detail]) : [])) : [];
  const beyond =
    buttons.length > MENU * ROW
      ? [`There are more than a message can hold. /${offers.at(-1)?.command} reaches them all.`]
      : [];
  return { private: true, cards: [{ title, lines: [...lines, ...beyond] }], rows };
}
