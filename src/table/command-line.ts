// Reads a typed line against the registered commands, as Discord's app does. The page's command box shares it.
import { ClientError } from './errors.ts';
import { type Choice, type Command, isBranch, OPTION, type Option } from './option-types.ts';

/** A command or subcommand that can be run, such as `encounter open`. */
export interface Form {
  command: Command;
  name: string;
  description: string;
  options: Option[];
}

export interface Typed {
  option: Option;
  text: string;
  /** Where in the line its value lies. */
  start: number;
  end: number;
}

export interface Line {
  form: Form;
  typed: Typed[];
  /** What stands between the command and the first option's name. */
  loose: Omit<Typed, 'option'>;
}

export function formsOf(command: Command): Form[] {
  const below = (node: Command | Option, name: string): Form[] => {
    const options = node.options ?? [];
    if (!options.some(isBranch)) return [{ command, name, description: node.description, options }];
    return options.flatMap((branch: Option): Form[] => below(branch, `${name} ${branch.name}`));
  };
  return below(command, command.name);
}

/** A value runs on until the name of another option that the command has and the line has not used. */
export function readLine(line: string, forms: readonly Form[]): Line | undefined {
  const head = findForm(line, forms);
  if (!head) return undefined;
  const { form, end } = head;
  const loose = { text: '', start: end, end: line.length };
  const typed: Typed[] = [];
  for (const match of line.matchAll(/(?<=\s)([^\s:]+):/g)) {
    const option = form.options.find((each: Option): boolean => each.name === match[1]?.toLowerCase());
    if (!option || typed.some((each: Typed): boolean => each.option === option)) continue;
    (typed.at(-1) ?? loose).end = match.index - 1;
    typed.push({ option, text: '', start: match.index + match[0].length, end: line.length });
  }
  for (const part of [loose, ...typed]) part.text = line.slice(part.start, part.end).trim();
  return { form, typed, loose };
}

function findForm(line: string, forms: readonly Form[]): { form: Form; end: number } | undefined {
  const start = /^\s*\/(\S+)(\s+\S+)?(\s+\S+)?/.exec(line);
  if (!start) return undefined;
  let end = line.indexOf('/') + 1;
  let name = '';
  for (const word of start.slice(1)) {
    if (word === undefined) break;
    end += word.length;
    name = `${name} ${word.trim().toLowerCase()}`.trim();
    const form = forms.find((each: Form): boolean => each.name === name);
    if (form) return { form, end };
  }
  return undefined;
}

/** Each option's text. Words with no name before them fill the first free option, as in `/roll 1d20`. */
export function textsByOption({ form, typed, loose }: Line): Map<Option, string> {
  const texts = new Map(typed.map((each: Typed): [Option, string] => [each.option, each.text]));
  if (!loose.text) return texts;
  const free = form.options.find((each: Option): boolean => !texts.has(each));
  if (!free || /^[\w-]+:/.test(loose.text)) throw noSuchOption(form, loose.text.replace(/:.*/s, ''));
  return new Map([[free, loose.text], ...texts]);
}

export function noSuchOption(form: Form, name: string): ClientError {
  const names = form.options.map((each: Option): string => each.name).join(', ');
  return new ClientError(`/${form.name} has no option “${name}”. It takes ${names || 'none'}.`);
}

/** The value that Discord's app would send for a text, number or true-or-false option. */
export function plainValue(option: Option, text: string): string | number | boolean {
  if (option.choices?.length) return chosenValue(option, option.choices, text);
  if (option.type === OPTION.boolean) {
    if (!/^(true|false)$/i.test(text)) throw new ClientError(`${option.name} must be true or false.`);
    return text.toLowerCase() === 'true';
  }
  if (option.type === OPTION.string) {
    checkRange(option.name, text.length, option.min_length, option.max_length ?? 6000, ' characters long');
    return text;
  }
  const whole = option.type === OPTION.integer;
  const number = Number(text);
  if (!(whole ? Number.isSafeInteger(number) : Number.isFinite(number))) {
    throw new ClientError(`${option.name} must be a ${whole ? 'whole ' : ''}number.`);
  }
  checkRange(option.name, number, option.min_value, option.max_value);
  return number;
}

function chosenValue(option: Option, choices: Choice[], text: string): string | number {
  const wanted = text.toLowerCase();
  const chosen =
    choices.find((each: Choice): boolean => String(each.value).toLowerCase() === wanted) ??
    choices.find((each: Choice): boolean => each.name.toLowerCase() === wanted);
  if (chosen) return chosen.value;
  throw new ClientError(
    `${option.name} must be one of: ${choices.map((each: Choice): unknown => each.value).join(', ')}.`,
  );
}

export function checkRange(
  name: string,
  amount: number,
  min?: number | null,
  max?: number | null,
  unit: string = '',
): void {
  if (amount < (min ?? -Infinity)) throw new ClientError(`${name} must be at least ${min}${unit}.`);
  if (amount > (max ?? Infinity)) throw new ClientError(`${name} must be at most ${max}${unit}.`);
}
