import type { Preview } from '../../app/homebrew/importing.ts';
import type { Account } from '../../app/homebrew/shelf.ts';
import type { Bench } from '../../app/homebrew/workbench.ts';
import { counted, listOf } from '../../engine/words.ts';
import { md } from '../markup.ts';
import { pagesOf } from '../pages.ts';
import type { Card, Form, Reply } from '../reply.ts';
import { pageCard } from './lookup.ts';

const AMBER = 0xf0b232;
const RED = 0xda373c;
const MOST_CAUSES = 20;

export function benchForm({ job, sheet }: Bench): Form {
  const boxes = [
    {
      option: 'figures',
      label: 'Figures',
      hint: 'Distances are in feet. To clear a figure, leave nothing after its colon.',
      value: sheet.figures,
    },
    {
      option: 'parts',
      label: 'Weapons and parts',
      hint: 'A known weapon needs only its name: weapons: Ballista x2',
      value: sheet.parts,
    },
  ];
  return {
    command: 'homebrew-submit',
    options: { ...job },
    title: job.ruleset ? `New ${job.ruleset} vehicle` : `Edit ${job.base}`,
    fields: [
      { option: 'name', label: 'Name', value: sheet.name, required: true },
      ...boxes.map((box) => ({ ...box, long: true })),
    ],
  };
}

/** What was typed goes with the button, so that a slip costs nothing. */
export function faultMessage(cause: string, { job, sheet }: Bench): Reply {
  const fix = { label: 'Fix it', command: 'homebrew-fix', options: { ...job, ...sheet }, style: 'primary' } as const;
  return { private: true, content: `Not saved. ${cause}`, rows: [[fix]] };
}

export function pasteForm(ruleset: string | undefined): Form {
  const hint = 'A stat block, a table, JSON or YAML. For a long one, use the file option.';
  return {
    command: 'homebrew import',
    options: { ruleset },
    title: 'Import vehicles',
    fields: [{ option: 'text', label: 'Paste it here', hint, long: true, required: true }],
  };
}

/** What needs a second look gets a line of its own. */
function notesOf({ queries, read, assumed, ignored }: Account): { name: string; lines: string[] }[] {
  const notes = { Check: queries, Read: [read.join(' · ')], Assumed: assumed, Ignored: [ignored.join(' · ')] };
  return Object.entries(notes).flatMap(([name, lines]) => (lines.some(Boolean) ? { name, lines } : []));
}

function accountCard(account: Account, whole: boolean): Card {
  return {
    ...(whole ? pageCard(account.page) : { title: `${account.name} (${account.ruleset})` }),
    fields: notesOf(account),
    colour: account.queries.length > 0 ? AMBER : undefined,
  };
}

export function madeMessage(account: Account): Reply {
  const name = `${account.name} (${account.ruleset})`;
  return {
    private: true,
    content: md`**${account.name}** is saved. Bring it into an encounter with /add vehicle.`,
    cards: [accountCard(account, true)],
    rows: [[{ label: 'Edit', command: 'homebrew edit', options: { name } }]],
  };
}

function reportOf({ vehicles, rejected, ignored }: Preview): string {
  return [
    ...rejected.map(({ name, cause }) => `${name}: not imported. ${cause}`),
    ...vehicles.map((account) =>
      [
        `${account.name} (${account.ruleset})`,
        ...notesOf(account).map(({ name, lines }) => `${name}: ${lines.join(' · ')}`),
      ].join('\n'),
    ),
    ...(ignored.length > 0 ? [`Also ignored: ${ignored.join(' · ')}`] : []),
  ].join('\n\n');
}

/** Save must stay in sight, so what would go on a second page goes in a file. */
export function previewMessage(preview: Preview): Reply {
  const { format, vehicles, rejected, ignored, token } = preview;
  const queried = vehicles.filter(({ queries }) => queries.length > 0);
  const causes = rejected.map(({ name, cause }) => md`**${name}:** ${cause}`);
  const cards: Card[] = [
    ...(causes.length > 0 ? [{ title: 'Not imported', lines: causes.slice(0, MOST_CAUSES), colour: RED }] : []),
    ...[...new Set([...queried, ...vehicles])].map((account) => accountCard(account, vehicles.length === 1)),
    ...(ignored.length > 0 ? [{ title: 'Also ignored', lines: [ignored.join(' · ')] }] : []),
  ];
  const spills = cards.findIndex((_, index) => pagesOf(cards.slice(0, index + 1)).length > 1);
  const cut = spills >= 0 || causes.length > MOST_CAUSES;
  const doubts = queried.length > 0 ? ` (${queried.length} to check)` : '';
  const tally = [
    vehicles.length > 0 ? `${counted(vehicles.length, 'vehicle')} ready${doubts}` : 'nothing to save',
    ...(rejected.length > 0 ? [`${rejected.length} not imported`] : []),
  ];
  const save = { label: 'Save', command: 'homebrew-save', options: { token }, style: 'success' } as const;
  return {
    private: true,
    content: [
      `From that ${format}: ${listOf(tally)}.`,
      ...(vehicles.length > 0 ? ['Nothing is saved until you press Save.'] : []),
      ...(cut ? ['The attached report has the whole account.'] : []),
    ].join(' '),
    cards: spills >= 0 ? cards.slice(0, spills) : cards,
    file: cut ? { name: 'import-report.txt', text: reportOf(preview) } : undefined,
    rows: vehicles.length > 0 ? [[save]] : [],
  };
}

export function savedMessage(saved: readonly { name: string; ruleset: string }[]): Reply {
  const [only] = saved.length === 1 ? saved : [];
  const names = listOf(saved.map(({ name }) => name));
  return {
    private: true,
    content: `Saved ${names}. See ${only ? 'it' : 'them'} with /lookup, and use ${only ? 'it' : 'them'} with /add vehicle or /garage add.`,
    rows: only
      ? [[{ label: 'Edit', command: 'homebrew edit', options: { name: `${only.name} (${only.ruleset})` } }]]
      : [],
  };
}
