// A command is declared once. Its registration, options, rights, autocomplete, help and reference all come from that.

import type { Visit } from '../app/app.ts';
import { type Options, readOptions, type ValuesOf } from './options.ts';
import type { Answer } from './reply.ts';

/** `gm` is the GM of this channel's encounter, and `manager` is someone with Manage Server. */
export type Access = 'anyone' | 'gm' | 'manager';

interface Declared {
  name: string;
  description: string;
  access?: Access;
  /** Only buttons and forms run it. */
  hidden?: boolean;
  /** A way out of a broken game. If a rule throws, it runs again with the rules set aside. */
  lifeline?: boolean;
}

export interface Command extends Declared {
  options: Options;
  run(visit: Visit, given: Readonly<Record<string, unknown>>): Answer;
}

export interface Group extends Declared {
  subcommands: readonly Command[];
}

export type Declaration = Command | Group;

export function command<const O extends Options>(
  declared: Declared & { options?: O; run(visit: Visit, options: ValuesOf<O>): Answer },
): Command {
  const options = declared.options ?? {};
  return {
    ...declared,
    options,
    run: (visit, given) => declared.run(visit, readOptions(options, given) as ValuesOf<O>),
  };
}

export function group(declared: Declared, subcommands: readonly Command[]): Group {
  return { ...declared, subcommands };
}

/** Every command under its full name, such as `gm set`, and with its group's rights unless it has its own. */
export function flatten(declarations: readonly Declaration[]): Command[] {
  return declarations.flatMap((declared) =>
    'subcommands' in declared
      ? declared.subcommands.map((sub) => ({
          ...sub,
          name: `${declared.name} ${sub.name}`,
          access: sub.access ?? declared.access,
        }))
      : declared,
  );
}

/** As the reference writes it: `/ram target [dice]`. */
export function usageOf({ name, options }: Command): string {
  const shown = Object.entries(options).filter(([, option]) => !option.hidden);
  return [`/${name}`, ...shown.map(([option, { required }]) => (required ? option : `[${option}]`))].join(' ');
}
