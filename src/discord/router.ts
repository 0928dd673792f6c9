import {
  type APIApplicationCommandOptionChoice,
  type AutocompleteInteraction,
  type Interaction,
  InteractionResponseType,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { type App, Redelivery, type Visit } from '../app/app.ts';
import { encounterOf, openIn, requireGm, STAND_IN } from '../app/encounter.ts';
import { withRulesAside } from '../app/lifeline.ts';
import { Refusal, refuse } from '../refusal.ts';
import { apologyFor, BUSY, NOT_SHOWN, RULES_ASIDE, STOPPING, storageCodeOf } from './apology.ts';
import { choicesFor } from './autocomplete.ts';
import { type Command, type Declaration, flatten } from './command.ts';
import type { Courier } from './courier.ts';
import { describeError } from './delivery.ts';
import { FairQueue } from './fair-queue.ts';
import type { Herald } from './herald.ts';
import { type Answer, privately, type Reply } from './reply.ts';
import { requestOf, visitOf } from './request.ts';
import { FIRST_RESPONSE_MS, Responder } from './responder.ts';

/** A command that has waited this long is not started: it would be saved, while its caller is told that it failed. */
const LAST_START_MS = FIRST_RESPONSE_MS - 500;

interface Admitted {
  command: Command;
  visit: Visit;
  options: Record<string, unknown>;
}

/** One interaction on its way through. */
interface Call {
  interaction: Interaction;
  responder: Responder;
  visit?: Visit;
}

export class Router {
  readonly #commands: Map<string, Command>;
  readonly #queue = new FairQueue();
  /** Discord may deliver an interaction twice. Receipts cover writes across a restart, and this covers all the rest. */
  readonly #seen = new LRUCache<string, true>({ max: 2000 });
  #stopping = false;

  constructor(
    declarations: readonly Declaration[],
    private readonly app: App,
    private readonly herald: Herald,
    private readonly courier: Courier,
    private readonly log: Logger,
  ) {
    this.#commands = new Map(flatten(declarations).map((command) => [command.name, command]));
  }

  receive(interaction: Interaction): void {
    if (this.#seen.get(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    const responder = new Responder(interaction, this.courier, (thrown) => this.#explain(call, thrown));
    const call: Call = { interaction, responder };
    const excuse = this.#stopping ? STOPPING : undefined;
    const job = (): Promise<void> => this.#handle(call, excuse);
    if (!this.#queue.add(interaction.guildId ?? '', interaction.user.id, job)) void this.#handle(call, BUSY);
  }

  /** Turns new commands away, and resolves when the others have been answered. */
  stop(): Promise<void> {
    this.#stopping = true;
    return this.#queue.idle();
  }

  /** Commits first, then answers. A failed answer never runs the command again. */
  async #handle(call: Call, excuse?: string): Promise<void> {
    const { interaction, responder } = call;
    if (responder.waited > FIRST_RESPONSE_MS) return;
    const turnedAway = responder.waited > LAST_START_MS ? BUSY : excuse;
    try {
      if (interaction.isAutocomplete()) {
        const choices = turnedAway ? [] : this.#suggest(interaction);
        return await responder.callback(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
      }
      const answer = turnedAway ? privately(turnedAway) : this.#run(call);
      if (!answer) return;
      const sent = responder.answer(answer);
      if ('announces' in answer && answer.announces) this.herald.announcing(answer.announces, sent);
      await sent;
      if ('aside' in answer && answer.aside !== undefined) await responder.aside(answer.aside);
    } catch (error) {
      if (!(error instanceof Refusal))
        this.log.warn({ error: describeError(error) }, 'An answer did not reach Discord');
    }
  }

  #run(call: Call): Answer | undefined {
    try {
      const admitted = this.#admit(call.interaction);
      call.visit = admitted.visit;
      return admitted.command.lifeline
        ? this.#runLifeline(admitted)
        : admitted.command.run(admitted.visit, admitted.options);
    } catch (thrown) {
      return thrown instanceof Redelivery ? undefined : this.#explain(call, thrown);
    }
  }

  #runLifeline({ command, visit, options }: Admitted): Answer {
    try {
      return command.run(visit, options);
    } catch (thrown) {
      if (!(thrown instanceof Error) || visit.saved || storageCodeOf(thrown)) throw thrown;
      this.log.error({ error: describeError(thrown) }, 'A rule failed, and was set aside');
      return { ...withRulesAside(visit, () => command.run(visit, options)), aside: RULES_ASIDE };
    }
  }

  /** Rights are checked here for buttons, forms and autocomplete as much as for commands. */
  #admit(interaction: Interaction): Admitted {
    const request = requestOf(interaction);
    const command = this.#commands.get(request.command) ?? refuse('The bot no longer has that command. See /help.');
    const visit = visitOf(this.app, interaction, request.stamp);
    if (command.access === 'manager' && !visit.manages)
      refuse('Only a server manager can do that. It needs the Manage Server permission.');
    if (command.access === 'gm') requireGm(encounterOf(visit), visit);
    return { command, visit, options: request.options };
  }

  #suggest(interaction: AutocompleteInteraction): APIApplicationCommandOptionChoice[] {
    try {
      const { command, visit, options } = this.#admit(interaction);
      return choicesFor(command, visit, options, interaction.options.getFocused(true).name);
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) this.log.error({ error: describeError(thrown) }, 'Autocomplete failed');
      return [];
    }
  }

  #explain({ interaction: { channelId }, visit }: Call, thrown: unknown): Reply {
    if (thrown instanceof Refusal) {
      const { message } = thrown;
      return privately(
        (channelId && message.includes(STAND_IN) && openIn(this.app, channelId)?.spell(message)) || message,
      );
    }
    const saved = visit?.saved ?? false;
    this.log.error({ error: describeError(thrown), saved }, 'A command failed');
    return privately(saved ? NOT_SHOWN : apologyFor(thrown));
  }
}
