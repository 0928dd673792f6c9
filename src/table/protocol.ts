// What the practice table and its page say to each other over their websocket.
import * as z from 'zod';
import type { ModalBody, Row } from './bodies/components.ts';
import type { Embed } from './bodies/messages.ts';
import type { Choice, Command } from './option-types.ts';

export type SeatName = 'GM' | 'Mira' | 'Bram' | 'Kit';

/** Tapping a step switches to its seat, and puts its line in the command box. */
export interface Step {
  who?: SeatName;
  text: string;
  line?: string;
}

export interface Guide {
  title: string;
  steps: Step[];
}

export interface Named {
  id: string;
  name: string;
}

export interface TableView {
  seats: Named[];
  roles: Named[];
  channel: Named;
  bot: Named;
  commands: Command[];
  guides: Guide[];
  botIsReady: boolean;
}

export interface FileView {
  name: string;
  url: string;
  size: number;
  isPicture: boolean;
  /** An embed shows it, so it is not listed below the message. */
  inEmbed: boolean;
  description?: string;
}

export interface MessageView {
  id: string;
  time: string;
  command?: { userId: string; line: string };
  content: string;
  embeds: Embed[];
  rows: Row[];
  files: FileView[];
  mentions: string[];
  pings: string[];
  private: boolean;
  thinking: boolean;
  edited: boolean;
  pinned: boolean;
}

const file = z.object({ name: z.string(), base64: z.string() });
const line = z.string().max(32_000);

const act = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('sit'), seatId: z.string() }),
  z.object({ kind: z.literal('type'), line, files: z.record(z.string(), file) }),
  z.object({ kind: z.literal('suggest'), line }),
  z.object({ kind: z.literal('use'), messageId: z.string(), customId: z.string(), values: z.array(z.string()) }),
  z.object({ kind: z.literal('submit'), entries: z.record(z.string(), z.array(z.union([z.string(), file]))) }),
  z.object({ kind: z.literal('dismiss'), messageId: z.string() }),
]);

export const pageRequest = z.object({ id: z.int(), act });

export type PageAct = z.infer<typeof act>;
export type PageFile = z.infer<typeof file>;

export interface Result {
  error?: string;
  messageId?: string;
  modal?: ModalBody;
  choices?: Choice[];
}

export type Update =
  | { kind: 'table'; table: TableView }
  | { kind: 'channel'; seatId: string; messages: MessageView[] }
  | { kind: 'message'; message: MessageView }
  | { kind: 'gone'; messageId: string };

export type ToPage = Update | { kind: 'result'; id: number; result: Result };
