// What a command answers with. None of it is yet escaped or fitted to Discord's limits.

import type { Stamp } from '../app/app.ts';
import type { TextFile } from '../app/text-file.ts';
import type { Chart } from '../app/views/chart.ts';
import type { Picture } from '../map/pen.ts';
import type { Text } from './markup.ts';

export type Values = Readonly<Record<string, string | number | boolean | undefined>>;

/** A command with its options filled in. */
export interface Press {
  command: string;
  options?: Values;
  stamp?: Stamp;
}

export interface Button extends Press {
  label: string;
  /** Shown in a menu. */
  detail?: string;
  style?: 'primary' | 'danger' | 'success';
}

export type Row = readonly Button[] | { placeholder: string; menu: readonly Button[] };

export interface Field {
  name: string;
  lines: readonly Text[];
}

export interface Card {
  title?: string;
  lines?: readonly Text[];
  fields?: readonly Field[];
  footer?: string;
  colour?: number;
}

export interface Reply {
  private?: boolean;
  /** Plain words above the cards. It is for a sentence or two, and for pings. */
  content?: Text;
  /** The only users who will be notified. They must be mentioned in `content`. */
  pings?: readonly string[];
  /** What does not fit goes on further pages. */
  cards?: readonly Card[];
  /** A short card that ends the first page, however long the rest is. */
  closing?: Card;
  /** Where further pages are to be had, for a message that outlives them. */
  overflow?: Button;
  /** In place of cards: one page of an earlier message. */
  page?: { book: string; number: number };
  rows?: readonly Row[];
  chart?: Chart;
  picture?: Picture;
  file?: TextFile;
  /** The turn whose card this is. */
  announces?: Stamp;
  /** A private word to the caller, sent after it. */
  aside?: Text;
  /** On a press in a private message, it takes that message's place. */
  replaces?: boolean;
}

/** For work that may take longer than Discord waits. Its answers are private. */
export interface Later {
  later(progress: (reply: Reply) => void): Promise<Reply>;
}

/** Submitting it runs the press, with each field as one more option. */
export interface Form extends Press {
  title: string;
  fields: readonly {
    option: string;
    label: string;
    hint?: string;
    value?: string;
    long?: boolean;
    required?: boolean;
  }[];
}

export type Answer = Reply | Later | Form;

export function privately(content: Text): Reply {
  return { private: true, content };
}
