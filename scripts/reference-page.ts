import { PLAY } from '../commands/shared-options.ts';
import { type Access, type Command, type Declaration, flatten, usageOf } from '../src/discord/command.ts';
import type { Option } from '../src/discord/options.ts';

const WHO: Record<Access, string> = { anyone: '', gm: ' GM only.', manager: ' Needs Manage Server.' };

function takes({ type, choices, least, most }: Option): string {
  if (choices) return choices.map((choice: string): string => `\`${choice}\``).join(', ');
  if (type === 'integer' || type === 'number') return `${least?.toLocaleString('en')} to ${most?.toLocaleString('en')}`;
  return { string: 'text', boolean: 'true or false', user: 'a member', role: 'a role', attachment: 'a file' }[type];
}

function tableOf(options: [string, Option][]): string {
  const rows = options.map(
    ([name, option]: [string, Option]): string => `| \`${name}\` | ${takes(option)} | ${option.description} |`,
  );
  return ['| Option | Takes | Meaning |', '|---|---|---|', ...rows].join('\n');
}

function sectionOf(command: Command): string {
  const shared: Option[] = Object.values(PLAY);
  const own = Object.entries(command.options).filter(
    ([, option]: [string, Option]): boolean => !option.hidden && !shared.includes(option),
  );
  const summary = `${command.description}.${WHO[command.access ?? 'anyone']}`;
  return [`## /${command.name}`, `\`${usageOf(command)}\``, summary, ...(own.length > 0 ? [tableOf(own)] : [])].join(
    '\n\n',
  );
}

export function referencePage(declarations: readonly Declaration[]): string {
  const intro =
    '`npm run docs` writes this page from the commands’ declarations. `[x]` is optional. A name can be typed in any case, ' +
    'or shortened while it stays unique. The play commands share these options:';
  const sections = flatten(declarations)
    .filter(({ hidden }: Command): boolean => !hidden)
    .map(sectionOf);
  return `${['# Commands', intro, tableOf(Object.entries(PLAY)), ...sections].join('\n\n')}\n`;
}
