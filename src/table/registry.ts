import type { Declaration } from './bodies/declarations.ts';
import { type Form, formsOf } from './command-line.ts';
import { mistake } from './errors.ts';
import { BOT, newId } from './ids.ts';
import type { Command } from './option-types.ts';

const DAILY_CREATES = 200;

/** The slash commands of one scope: everywhere, or a single server. */
export class Registry {
  commands: Command[] = [];
  forms: Form[] = [];
  #creates = 0;

  constructor(private readonly serverId?: string) {}

  /** A command that keeps its name keeps its id, and is not counted as a new one. */
  overwrite(declarations: Declaration[]): Command[] {
    const ids = new Map(this.commands.map((each: Command): [string, string] => [each.name, each.id]));
    const creates = this.#creates + declarations.filter((each: Declaration): boolean => !ids.has(each.name)).length;
    if (creates > DAILY_CREATES) throw mistake(30034);
    this.#creates = creates;
    const common = { type: 1, application_id: BOT.id, guild_id: this.serverId, version: newId() };
    this.commands = declarations.map(
      (each: Declaration): Command => ({ ...each, ...common, id: ids.get(each.name) ?? newId() }),
    );
    this.forms = this.commands.flatMap(formsOf);
    return this.commands;
  }
}
