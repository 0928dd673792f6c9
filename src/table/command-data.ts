// Turns a typed line into the `data` of an interaction.
import type { NewFile } from './cdn.ts';
import type { Channel } from './channel.ts';
import { type Form, type Line, noSuchOption, plainValue, readLine, textsByOption } from './command-line.ts';
import { ClientError } from './errors.ts';
import { OPTION, type Option } from './option-types.ts';
import { Resolved } from './resolved.ts';

/** Options given beside the line: files, and text that a line could not carry. */
export type Extras = Record<string, string | number | boolean | NewFile>;

function read(line: string, channel: Channel): Line {
  const { forms } = channel.server;
  const found = readLine(line, forms);
  if (found) return found;
  const [first = ''] = line.trim().toLowerCase().split(/\s/, 1);
  const endings = forms
    .filter((each: Form): boolean => `/${each.command.name}` === first)
    .map((each: Form): string => each.name.slice(first.length));
  if (endings.length > 0) throw new ClientError(`${first} needs another word: ${endings.join(', ')}.`);
  throw new ClientError(`There is no command “${first.slice(0, 40)}”. Type / to see them all.`);
}

function nest({ command, name }: Form, values: object[], resolved?: Resolved): object {
  const options = name
    .split(' ')
    .slice(1)
    .reduceRight(
      (inner: object[], branch: string): object[] => [
        { type: inner === values ? OPTION.subcommand : OPTION.group, name: branch, options: inner },
      ],
      values,
    );
  const { id, guild_id } = command;
  return { id, guild_id, name: command.name, type: 1, options: options[0] && options, resolved: resolved?.data };
}

function sentValue(option: Option, given: string | NewFile, resolved: Resolved): unknown {
  if (option.type === OPTION.attachment) return resolved.attach(option.name, given);
  if (typeof given !== 'string') throw new ClientError(`${option.name} does not take a file.`);
  const isPicked = option.type >= OPTION.user && option.type <= OPTION.mentionable;
  return isPicked ? resolved.pick(option, given) : plainValue(option, given);
}

export function commandData(text: string, extras: Extras, channel: Channel): object {
  const line = read(text, channel);
  const { form } = line;
  const given: Map<Option, string | NewFile> = textsByOption(line);
  for (const [name, extra] of Object.entries(extras)) {
    const option = form.options.find((each: Option): boolean => each.name === name);
    if (!option) throw noSuchOption(form, name);
    given.set(option, typeof extra === 'object' ? extra : String(extra));
  }
  const missing = form.options.find((each: Option): boolean => each.required === true && !given.get(each));
  if (missing) throw new ClientError(`/${form.name} needs ${missing.name}. ${missing.description}.`);
  const resolved = new Resolved(channel);
  const values: object[] = [];
  for (const [option, value] of given) {
    if (value) values.push({ type: option.type, name: option.name, value: sentValue(option, value, resolved) });
  }
  return nest(form, values, resolved);
}

/** The last option in the line is the one being typed. It is sent as raw text, and others only once they are valid. */
export function autocompleteData(text: string, channel: Channel): { data: object; focused: Option } {
  const line = read(text, channel);
  const given = textsByOption(line);
  const focused = [...given.keys()].at(-1);
  if (!focused?.autocomplete) throw new ClientError(`The last option of “${text}” has no autocomplete.`);
  const values = [...given].flatMap(([option, value]: [Option, string]): object | [] => {
    const { type, name } = option;
    if (option === focused) return { type, name, value, focused: true };
    try {
      return value ? { type, name, value: sentValue(option, value, new Resolved(channel)) } : [];
    } catch (error) {
      if (error instanceof ClientError) return [];
      throw error;
    }
  });
  return { data: nest(line.form, values), focused };
}
