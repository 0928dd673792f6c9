import { formsOf } from '../command-line.ts';
import type { MessageView, Named, PageAct, PageFile, Result, Step, TableView, Update } from '../protocol.ts';
import { CommandBox, type Commands } from './command-box.ts';
import type { Vocabulary } from './completion.ts';
import { Connection, type Listener } from './connection.ts';
import { byId } from './dom.ts';
import { openForm } from './form.ts';
import { Guides } from './guides.ts';
import { MessageList } from './message-list.ts';
import { showPanel, wirePanels } from './panels.ts';
import { SeatSwitch } from './seat-switch.ts';
import type { Stage } from './stage.ts';

function namesOf(all: Named[] = []): string[] {
  return all.map((each: Named): string => each.name);
}

/** Joins the parts of the page to each other and to the table. */
class Page implements Stage, Commands, Listener {
  readonly #connection = new Connection(this);
  readonly #channel = new MessageList(byId('messages', HTMLElement), this);
  readonly #pins = new MessageList(byId('pinned', HTMLElement), this);
  readonly #box = new CommandBox(this);
  readonly #seats = new SeatSwitch((seatId: string): void => this.#sit(seatId));
  readonly #guides = new Guides((step: Step): void => this.#follow(step));
  #table: TableView | undefined;
  #seatId = sessionStorage.getItem('seat') ?? '';

  constructor() {
    wirePanels();
    document.addEventListener('keydown', (event: KeyboardEvent): void => {
      if (event.key === 'Escape') showPanel(undefined);
      if (event.key !== '/' || document.querySelector('dialog, #line:focus')) return;
      event.preventDefault();
      this.#box.browse();
    });
  }

  nameOf(id: string): string {
    const table = this.#table;
    const known = table ? [...table.seats, ...table.roles, table.channel, table.bot] : [];
    return known.find((each: Named): boolean => each.id === id)?.name ?? 'unknown';
  }

  botName(): string {
    return this.#table?.bot.name ?? '';
  }

  seatName(): string {
    return this.nameOf(this.#seatId);
  }

  fill(line: string): void {
    showPanel(undefined);
    this.complain('');
    this.#box.fill(line);
  }

  async act(act: PageAct): Promise<Result> {
    this.complain('');
    const before = this.#channel.ids;
    const result = await this.#connection.ask(act);
    const { error, modal, messageId } = result;
    if (error && act.kind !== 'submit') this.complain(error);
    if (modal) openForm(modal, this);
    if (messageId && !before.includes(messageId)) {
      showPanel(undefined);
      // The scroller runs bottom to top, so that it stays at the newest message while pictures load.
      byId('scroller', HTMLElement).scrollTop = 0;
      if (act.kind === 'use') this.#channel.focus(messageId);
    }
    return result;
  }

  vocabulary(): Vocabulary {
    const table = this.#table;
    return {
      forms: table?.commands.flatMap(formsOf) ?? [],
      people: namesOf(table?.seats),
      roles: namesOf(table?.roles),
      channels: namesOf(table && [table.channel]),
    };
  }

  suggest(line: string): Promise<Result> {
    return this.#connection.ask({ kind: 'suggest', line });
  }

  run(line: string, files: Record<string, PageFile>): Promise<Result> {
    return this.act({ kind: 'type', line, files });
  }

  complain(error: string): void {
    byId('error', HTMLElement).textContent = error;
  }

  opened(): void {
    this.#sit(this.#seatId);
  }

  lost(): void {
    byId('status', HTMLElement).textContent = 'The table is not running. Waiting for it to come back…';
  }

  updated(update: Update): void {
    if (update.kind === 'table') this.#setTable(update.table);
    else if (update.kind === 'channel') this.#setChannel(update.seatId, update.messages);
    else if (update.kind === 'message') this.#show(update.message);
    else for (const list of [this.#channel, this.#pins]) list.remove(update.messageId);
  }

  #setTable(table: TableView): void {
    this.#table = table;
    this.#seats.offer(table.seats);
    this.#guides.offer(table.guides);
    byId('channel-name', HTMLElement).textContent = table.channel.name;
    byId('status', HTMLElement).textContent = table.botIsReady ? '' : 'Waiting for the bot…';
  }

  #setChannel(seatId: string, messages: MessageView[]): void {
    this.#seatId = seatId;
    sessionStorage.setItem('seat', seatId);
    this.#seats.select(this.seatName());
    this.#box.placeholder = `Type / as ${this.seatName()}`;
    this.#channel.reset(messages);
    this.#pins.reset(messages.filter((each: MessageView): boolean => each.pinned));
    if (messages.length === 0) this.#guides.begin();
  }

  #show(message: MessageView): void {
    if (!this.#channel.ids.includes(message.id)) {
      for (const name of message.pings) this.#seats.ping(name);
      if (message.pings.length > 0) this.#guides.pinged();
      else if (message.command) this.#guides.sent(message.command.line);
    }
    this.#channel.show(message);
    if (message.pinned) this.#pins.show(message);
    else this.#pins.remove(message.id);
  }

  #sit(seatId: string): void {
    void this.act({ kind: 'sit', seatId });
  }

  #follow({ who, line }: Step): void {
    const seat = this.#table?.seats.find((each: Named): boolean => each.name === who);
    if (seat && seat.id !== this.#seatId) this.#sit(seat.id);
    if (line) this.fill(line);
    else showPanel(undefined);
  }
}

new Page();
