import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import { clip } from './markup.ts';
import { encodePress } from './presses.ts';
import type { Press, Row } from './reply.ts';

const STYLES = { primary: ButtonStyle.Primary, danger: ButtonStyle.Danger, success: ButtonStyle.Success } as const;

/** Discord refuses a message in which two controls have one id. No command has an option called `twin`. */
function idMaker(): (press: Press) => string {
  const ids = new Set<string>();
  return (press) => {
    const plain = encodePress(press);
    const id = ids.has(plain) ? encodePress({ ...press, options: { ...press.options, twin: ids.size } }) : plain;
    ids.add(id);
    return id;
  };
}

function rowOf(
  row: Row,
  index: number,
  idOf: (press: Press) => string,
): APIActionRowComponent<APIComponentInMessageActionRow> {
  if ('menu' in row) {
    const options = row.menu.map((item) => ({
      label: clip(item.label, 100),
      description: item.detail && clip(item.detail, 100),
      value: idOf(item),
    }));
    return {
      type: ComponentType.ActionRow,
      components: [
        {
          type: ComponentType.StringSelect,
          custom_id: `menu ${index}`,
          placeholder: clip(row.placeholder, 150),
          options,
        },
      ],
    };
  }
  return {
    type: ComponentType.ActionRow,
    components: row.map((button) => ({
      type: ComponentType.Button,
      style: button.style ? STYLES[button.style] : ButtonStyle.Secondary,
      label: clip(button.label, 80),
      custom_id: idOf(button),
    })),
  };
}

export function controlsOf(rows: readonly Row[]): APIActionRowComponent<APIComponentInMessageActionRow>[] {
  const idOf = idMaker();
  return rows.map((row, index) => rowOf(row, index, idOf));
}
