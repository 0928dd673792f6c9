// A probe times one command, button or autocomplete, and leaves its table as it found it.

import { Modal } from '../src/table/modal.ts';
import { success } from './rig.ts';
import { Script } from './script.ts';
import type { Table } from './table.ts';

/** The most that each sort of answer may take, in floors. `panel` is a read with no target of its own. */
export const TARGETS = { change: 2, turn: 4, read: 1, roll: 0.6, map: 15, panel: undefined } as const;

export type Sort = keyof typeof TARGETS;

export interface Probe {
  name: string;
  /** The command that it runs, as the router knows it. */
  command: string;
  sort: Sort;
  /** The rulesets that have it, if not all. */
  only?: string[];
  /** The milliseconds that the timed act took. Nothing, for an autocomplete that had nothing to offer. */
  run(table: Table): Promise<number | undefined>;
}

export interface Around {
  before?: string[];
  /** What puts things back. By default, an undo for each step that was taken. */
  after?: string[];
  /** For an answer that is a bare private line, as a refusal is. */
  expected?: RegExp;
  only?: string[];
}

/** A new name makes the next map one that has never been drawn. */
const FRESH_MAP = '/gm set target:Foe field:name value:Foe $n';
const STEPS: readonly Sort[] = ['change', 'turn', 'map'];

async function around<T>(
  table: Table,
  before: string[],
  after: string[],
  act: (script: Script) => Promise<T>,
): Promise<T> {
  const script = new Script(table);
  for (const line of before) await script.play(line);
  // It wakes a process that has been idle, as is done for the floor.
  await table.gm.type('/roll dice:1 private:true');
  const result = await act(script);
  for (const line of after) await script.play(line);
  return result;
}

function undos(lines: string[]): string[] {
  return lines.filter((line) => !line.includes('[')).map(() => '/undo');
}

function commandIn(line: string): string {
  return /\/([\w-]+(?: [\w-]+(?= |$))?)/.exec(line)?.[1] ?? '';
}

export function typed(sort: Sort, line: string, { before = [], after, expected, only }: Around = {}): Probe {
  const map = sort === 'map' ? [FRESH_MAP] : [];
  const restore = [...(after ?? [...undos(before), ...(STEPS.includes(sort) ? ['/undo'] : [])]), ...undos(map)];
  const time = async (script: Script): Promise<number> => {
    const answer = await script.play(line);
    if (!(answer instanceof Modal && expected?.test(answer.text))) success(answer, line, expected);
    return script.latency;
  };
  const name = line.replace(/^\w+ /, '');
  return {
    name,
    command: commandIn(line),
    sort,
    only,
    run: (table) => around(table, [...map, ...before], restore, time),
  };
}

/** The last of `before` gives the message that has the button, or the form. */
export function pressed(sort: Sort, command: string, line: string, options: Around): Probe {
  const probe = typed(sort, line, options);
  const way = [...(options.before ?? []).filter((earlier) => earlier.includes('[')), line];
  return { ...probe, command, name: `${command} by ${way.map((press) => press.replace(/^\w+ /, '')).join(' ')}` };
}

export function suggested(line: string, { before = [], after = undos(before) }: Around = {}): Probe {
  const time = async (script: Script): Promise<number | undefined> =>
    (await script.suggest(line)) > 0 ? script.latency : undefined;
  const name = `autocomplete ${line.replace(/^\w+ /, '')}`;
  return { name, command: commandIn(line), sort: 'read', run: (table) => around(table, before, after, time) };
}
