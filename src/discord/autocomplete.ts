import type { APIApplicationCommandOptionChoice } from 'discord.js';
import type { Visit } from '../app/app.ts';
import { labelOf } from '../app/suggest/suggestion.ts';
import { fold } from '../engine/names.ts';
import type { Command } from './command.ts';
import { clip } from './markup.ts';

const MOST_CHOICES = 25;
const CHOICE_LENGTH = 100;

/** The focused option's suggestions that hold what has been typed into it. */
export function choicesFor(
  command: Command,
  visit: Visit,
  given: Readonly<Record<string, unknown>>,
  focused: string,
): APIApplicationCommandOptionChoice[] {
  const typed = Object.fromEntries(
    Object.entries(given).flatMap(([name, value]) => (value === '' ? [] : [[name, String(value)]])),
  );
  const wanted = fold(typed[focused] ?? '');
  // What is being typed is not yet a name, and must not narrow whose order this is.
  if (focused === 'vehicle' || focused === 'as') delete typed[focused];
  return (command.options[focused]?.suggest?.(visit, typed) ?? [])
    .filter(({ value }) => value.length <= CHOICE_LENGTH && (wanted === '' || fold(value).includes(wanted)))
    .slice(0, MOST_CHOICES)
    .map((one) => ({ name: clip(labelOf(one), CHOICE_LENGTH), value: one.value }));
}
