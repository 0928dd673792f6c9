import {
  type APIApplicationCommandOptionChoice,
  type AutocompleteInteraction,
  type Interaction,
  InteractionResponseType,
} from 'discord.js';
import type { Logger } from 'pino';
import { type App, Redelivery, type Visit } from '../app/app.ts';
import { encounterOf, openIn, requireGm, STAND_IN } from '../app/encounter.ts';
import { labelOf } from '../app/suggest/suggestion.ts';
import { fold } from '../engine/names.ts';
import { attempt, Refusal, refuse } from '../refusal.ts';
import { type Command, type Declaration, flatten } from './command.ts';
import { describeError } from './delivery.ts';
import type { Herald } from './herald.ts';
import { clip } from './markup.ts';
import { type Answer, privately, type Reply } from './reply.ts';
import { requestOf, visitOf } from './request.ts';
import { Responder } from './responder.ts';

const MOST_CHOICES = 25;
const APOLOGY =
  'Sorry, something went wrong in the bot, and that did nothing. Your game is safe. Try again, or ask the GM to /undo.';

export class Router {
  readonly #commands: Map<string, Command>;

  constructor(
    declarations: readonly Declaration[],
    private readonly app: App,
    private readonly herald: Herald,
    private readonly log: Logger,
  ) {
    this.#commands = new Map(flatten(declarations).map((command) => [command.name, command]));
  }

  /** Commits first, then answers. A failed answer never runs the command again. */
  async handle(interaction: Interaction): Promise<void> {
    const responder = new Responder(interaction, (thrown) => this.#explain(interaction, thrown));
    try {
      if (interaction.isAutocomplete()) {
        await responder.callback(InteractionResponseType.ApplicationCommandAutocompleteResult, {
          choices: this.#suggest(interaction),
        });
        return;
      }
      const answer = this.#run(interaction);
      if (!answer) return;
      const sent = responder.answer(answer);
      if ('announces' in answer && answer.announces) this.herald.announcing(answer.announces, sent);
      await sent;
    } catch (error) {
      this.log.warn({ error: describeError(error) }, 'An answer did not reach Discord');
    }
  }

  #run(interaction: Interaction): Answer | undefined {
    try {
      const { command, visit, options } = this.#admit(interaction);
      return command.run(visit, options);
    } catch (thrown) {
      return thrown instanceof Redelivery ? undefined : this.#explain(interaction, thrown);
    }
  }

  /** Rights are checked here for buttons, forms and autocomplete as much as for commands. */
  #admit(interaction: Interaction): { command: Command; visit: Visit; options: Record<string, unknown> } {
    const request = requestOf(interaction);
    const command = this.#commands.get(request.command) ?? refuse('This bot no longer has that command. See /help.');
    const visit = visitOf(this.app, interaction, request.stamp);
    if (command.access === 'manager' && !visit.manages)
      refuse('Only someone with the Manage Server permission can do that.');
    if (command.access === 'gm') requireGm(encounterOf(visit), visit);
    return { command, visit, options: request.options };
  }

  #suggest(interaction: AutocompleteInteraction): APIApplicationCommandOptionChoice[] {
    const { name, value } = interaction.options.getFocused(true);
    const choices = attempt(() => {
      const { command, visit, options } = this.#admit(interaction);
      const typed = Object.fromEntries(
        Object.entries(options).flatMap(([key, given]) => (given === '' ? [] : [[key, String(given)]])),
      );
      // What is being typed is not yet a name, and must not narrow whose order this is.
      if (name === 'vehicle' || name === 'as') delete typed[name];
      const wanted = fold(value);
      const all = command.options[name]?.suggest?.(visit, typed) ?? [];
      const found = all.filter((one) => one.value.length <= 100 && (wanted === '' || fold(one.value).includes(wanted)));
      return found.slice(0, MOST_CHOICES).map((one) => ({ name: clip(labelOf(one), 100), value: one.value }));
    });
    return choices instanceof Refusal ? [] : choices;
  }

  #explain({ channelId }: Interaction, thrown: unknown): Reply {
    if (thrown instanceof Refusal) {
      const { message } = thrown;
      return privately(
        (channelId && message.includes(STAND_IN) && openIn(this.app, channelId)?.spell(message)) || message,
      );
    }
    this.log.error({ error: describeError(thrown) }, 'A command failed, and was rolled back');
    return privately(APOLOGY);
  }
}
