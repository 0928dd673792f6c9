// Plays lines at a table. A line is `/a command`, `[A button]` or `{A name for a form}`, after whoever does it.
// With nobody named, the GM types a command, and whoever got the last answer presses or submits.

import { Message } from '../src/table/message.ts';
import { Modal } from '../src/table/modal.ts';
import type { Answer, Seat } from '../src/table/seat.ts';
import type { Table, Who } from './table.ts';

let serial = 0;

export class Script {
  readonly #words: Readonly<Record<string, string>>;
  #last: { seat: Seat; answer?: Answer };

  constructor(private readonly table: Table) {
    this.#words = { $type: table.type, $ruleset: table.ruleset, $n: String(++serial) };
    this.#last = { seat: table.gm };
  }

  get latency(): number {
    return this.#last.seat.latency;
  }

  async play(line: string): Promise<Answer> {
    const { seat, act } = this.#read(line);
    const answer = await this.#do(seat, act);
    this.#last = { seat, answer };
    this.table.linesPlayed++;
    return answer;
  }

  /** How many choices autocomplete offers for the line's last option. */
  async suggest(line: string): Promise<number> {
    const { seat, act } = this.#read(line);
    this.#last = { seat };
    return (await seat.suggest(act)).length;
  }

  #read(line: string): { seat: Seat; act: string } {
    const [, who, act = ''] = /^(?:(\w+) )?(.*)/s.exec(line.replace(/\$\w+/g, (key) => this.#words[key] ?? key)) ?? [];
    const usual = act.startsWith('/') ? this.table.gm : this.#last.seat;
    return { seat: who ? this.table[who as Who] : usual, act };
  }

  #do(seat: Seat, act: string): Promise<Answer> {
    const { answer } = this.#last;
    const inner = act.slice(1, -1);
    if (act.startsWith('/')) return seat.type(act);
    if (answer instanceof Modal) return seat.submit(answer, { name: inner });
    if (!(answer instanceof Message)) throw new Error(`Nothing comes before ${act}.`);
    const [menu] = answer.selects;
    if (menu) return seat.choose(answer, inner === 'first' ? (menu.options[0]?.label ?? '') : inner);
    return seat.press(answer, inner === 'first' ? (answer.buttons[0] ?? '') : inner);
  }
}
