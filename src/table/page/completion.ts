// What the command box can offer at the caret. No part of this touches the page.
import { type Form, type Line, readLine, type Typed } from '../command-line.ts';
import { type Choice, OPTION, type Option } from '../option-types.ts';

export interface Offer {
  name: string;
  detail: string;
  /** The line and the caret after taking it. */
  line: string;
  caret: number;
  /** Taking it means choosing a file for this option. */
  upload?: Option;
}

export interface Completion {
  hint: string;
  offers: Offer[];
  /** The line cannot be sent as it stands, so Enter takes the first offer. */
  unfinished: boolean;
  /** The bot has offers of its own: the line to ask it with, and how to turn a choice into an offer. */
  ask?: { line: string; offer(choice: Choice): Offer };
}

export interface Vocabulary {
  forms: Form[];
  people: string[];
  roles: string[];
  channels: string[];
}

/** Those that start with the text, then those that hold it. */
function matching<T>(all: T[], text: string, wordsOf: (each: T) => string): T[] {
  const place = (each: T): number => wordsOf(each).toLowerCase().indexOf(text.toLowerCase());
  return [...all.filter((each: T): boolean => place(each) === 0), ...all.filter((each: T): boolean => place(each) > 0)];
}

function freeOptions({ form, typed }: Line): Option[] {
  return form.options.filter(
    (option: Option): boolean => !typed.some((each: Typed): boolean => each.option === option),
  );
}

function nextRequired(options: Option[]): string {
  const option = options.find((each: Option): boolean => each.required === true);
  return option ? `${option.name}:` : '';
}

function commandOffers(text: string, forms: Form[]): Offer[] {
  const wanted = text
    .trimStart()
    .replace(/^\/\s*/, '')
    .replace(/\s+/g, ' ');
  return matching(forms, wanted, (form: Form): string => form.name).map((form: Form): Offer => {
    const line = `/${form.name} ${nextRequired(form.options)}`;
    return { name: `/${form.name}`, detail: form.description, line, caret: line.length };
  });
}

function optionOffers(text: string, caret: number, line: Line, word: string): Offer[] {
  return freeOptions(line)
    .filter((option: Option): boolean => option.name.startsWith(word.toLowerCase()))
    .map((option: Option): Offer => {
      const before = `${text.slice(0, caret - word.length)}${option.name}:`;
      const after = text.slice(caret).trimStart();
      return {
        name: `${option.name}:`,
        detail: option.required ? `Required · ${option.description}` : option.description,
        line: after ? `${before} ${after}` : before,
        caret: before.length,
      };
    });
}

/** Everything that an option accepts, if that is a closed list. */
function valuesOf(option: Option, { people, roles, channels }: Vocabulary): Choice[] {
  const words: Record<number, string[]> = {
    [OPTION.boolean]: ['true', 'false'],
    [OPTION.user]: people,
    [OPTION.role]: roles,
    [OPTION.mentionable]: [...people, ...roles],
    [OPTION.channel]: channels,
  };
  return option.choices?.length
    ? option.choices
    : (words[option.type] ?? []).map((name: string): Choice => ({ name, value: name }));
}

function completeValue(text: string, line: Line, part: Typed, vocabulary: Vocabulary): Completion {
  const { option } = part;
  const offer = ({ name, value }: Choice): Offer => {
    const after = text.slice(part.end).trimStart();
    const before = `${text.slice(0, part.start)}${value} ${after ? '' : nextRequired(freeOptions(line))}`;
    return { name, detail: '', line: before + after, caret: after ? before.length - 1 : before.length };
  };
  const hint = `${option.name} · ${option.description}`;
  if (option.type === OPTION.attachment) {
    const choose = { name: 'Choose a file…', detail: '', line: text, caret: part.end, upload: option };
    return { hint, offers: [choose], unfinished: !part.text };
  }
  if (option.autocomplete) {
    const inOrder = [...line.typed.filter((each: Typed): boolean => each !== part), part];
    const options = inOrder.map((each: Typed): string => `${each.option.name}:${each.text}`).join(' ');
    return { hint, offers: [], unfinished: !part.text, ask: { line: `/${line.form.name} ${options}`, offer } };
  }
  const values = matching(
    valuesOf(option, vocabulary),
    part.text,
    (each: Choice): string => `${each.value} ${each.name}`,
  );
  const isExact = values.some((each: Choice): boolean => String(each.value).toLowerCase() === part.text.toLowerCase());
  return { hint, offers: isExact ? [] : values.map(offer), unfinished: !isExact && values.length > 0 };
}

export function complete(text: string, caret: number, vocabulary: Vocabulary): Completion {
  const line = readLine(text, vocabulary.forms);
  if (!line || text.length === line.loose.start) {
    const offers = commandOffers(text, vocabulary.forms);
    const unfinished = !line || nextRequired(line.form.options) !== '';
    return { hint: offers[0] ? 'Commands' : 'No command matches', offers, unfinished };
  }
  const formHint = `/${line.form.name} · ${line.form.description}`;
  if (caret <= line.loose.start) return { hint: formHint, offers: [], unfinished: false };

  const part = line.typed.find((each: Typed): boolean => each.start <= caret && caret <= each.end);
  // A word after a space may be the start of another option's name.
  const word = /\s([^\s:]*)$/.exec(text.slice(part?.start ?? 0, caret))?.[1];
  const isPastValue = word !== undefined && (!part || part.text.length > word.length);
  const options = isPastValue ? optionOffers(text, caret, line, word) : [];
  const lacksRequired = !line.loose.text && nextRequired(freeOptions(line)) !== '';
  if (!part || (isPastValue && !word)) return { hint: formHint, offers: options, unfinished: lacksRequired };
  const value = completeValue(text, line, part, vocabulary);
  return { ...value, offers: [...value.offers, ...options] };
}
