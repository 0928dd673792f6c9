// Answers one interaction. It posts straight to the routes, since the messages are already in Discord's own form.

import { LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import {
  RESTJSONErrorCodes as Code,
  type Interaction,
  InteractionResponseType,
  MessageFlags,
  type RawFile,
  RequestMethod,
  Routes,
  TextInputStyle,
} from 'discord.js';
import { type Courier, type Parcel, Unreachable } from './courier.ts';
import { codeOf, deliver } from './delivery.ts';
import { clip, type Text } from './markup.ts';
import { encodePress } from './presses.ts';
import { type Rendered, render } from './render.ts';
import { type Answer, type Form, type Later, privately, type Reply } from './reply.ts';

/** How long Discord waits for a first response, and how long it then takes more. */
export const FIRST_RESPONSE_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;

/** The channel takes no public message. A private one may still get through. */
const SHUT_OUT: readonly unknown[] = [
  Code.MissingAccess,
  Code.MissingPermissions,
  Code.InvalidActionOnArchivedThread,
  Code.ThreadLocked,
];
/** The bot made a message that Discord will not take. */
const MALFORMED: readonly unknown[] = [Code.InvalidFormBodyOrContentType, Code.CannotSendAnEmptyMessage];

export class Responder {
  readonly #arrived = performance.now();

  constructor(
    private readonly interaction: Interaction,
    private readonly courier: Courier,
    /** Logs a failure, and turns it into what the caller is told. */
    private readonly explain: (thrown: unknown) => Reply,
  ) {}

  /** Milliseconds since the interaction reached the bot. */
  get waited(): number {
    return performance.now() - this.#arrived;
  }

  /** Rejects unless the answer was shown as it was meant to be. */
  async answer(answer: Answer): Promise<void> {
    if ('later' in answer) return this.#answerLater(answer);
    try {
      if ('fields' in answer) await this.callback(InteractionResponseType.Modal, modalOf(answer));
      else await this.#reply(answer);
    } catch (thrown) {
      // A first response that was refused leaves room for another.
      if (SHUT_OUT.includes(codeOf(thrown)) && !('fields' in answer)) await this.#reply({ ...answer, private: true });
      else if (isOurs(thrown)) await this.#reply(this.explain(thrown));
      throw thrown;
    }
  }

  async aside(words: Text): Promise<void> {
    const { applicationId, token } = this.interaction;
    const { body } = await render(privately(words), this.explain);
    await this.#webhook({
      method: RequestMethod.Post,
      fullRoute: Routes.webhook(applicationId, token),
      body,
      once: true,
    });
  }

  callback(type: InteractionResponseType, data: object, files?: RawFile[]): Promise<void> {
    const { id, token } = this.interaction;
    return this.courier.send({
      method: RequestMethod.Post,
      fullRoute: Routes.interactionCallback(id, token),
      body: { type, data },
      files,
      expires: this.#arrived + FIRST_RESPONSE_MS,
    });
  }

  #webhook(parcel: Omit<Parcel, 'expires'>): Promise<void> {
    return this.courier.send({ ...parcel, expires: this.#arrived + TOKEN_LIFE_MS });
  }

  async #reply(reply: Reply): Promise<void> {
    const { interaction } = this;
    const inPlace =
      reply.replaces && interaction.isMessageComponent() && interaction.message.flags.has(MessageFlags.Ephemeral);
    const type = inPlace ? InteractionResponseType.UpdateMessage : InteractionResponseType.ChannelMessageWithSource;
    const message = await render({ ...reply, private: reply.private && !inPlace }, this.explain);
    await deliver(message, ({ body, files }) => this.callback(type, body, files));
  }

  async #answerLater({ later }: Later): Promise<void> {
    const { applicationId, token } = this.interaction;
    await this.callback(InteractionResponseType.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
    const fullRoute = Routes.webhookMessage(applicationId, token);
    const edit = async (reply: Reply): Promise<void> =>
      deliver(await render({ ...reply, private: false }, this.explain), (message: Rendered) =>
        this.#webhook({ method: RequestMethod.Patch, fullRoute, ...message }),
      );
    // One edit in flight at a time. Progress that comes while there is one, or that fails, is skipped.
    let inFlight: Promise<void> | undefined;
    const done = (): void => {
      inFlight = undefined;
    };
    const result = await later((reply) => {
      inFlight ??= edit(reply).then(done, done);
    }).catch(this.explain);
    await inFlight;
    await edit(result).catch((thrown) => (isOurs(thrown) ? edit(this.explain(thrown)) : Promise.reject(thrown)));
  }
}

/** The message could not be made, or was made wrongly, as opposed to being lost on the way. */
function isOurs(thrown: unknown): boolean {
  const code = codeOf(thrown);
  return code === undefined ? !(thrown instanceof Unreachable) : MALFORMED.includes(code);
}

function modalOf(form: Form): object {
  const labels = form.fields.map(({ option, label, hint, value, long, required = false }) => {
    const input = new TextInputBuilder()
      .setCustomId(option)
      .setRequired(required)
      .setStyle(long ? TextInputStyle.Paragraph : TextInputStyle.Short);
    const made = new LabelBuilder().setLabel(label).setTextInputComponent(value ? input.setValue(value) : input);
    return hint ? made.setDescription(clip(hint, 100)) : made;
  });
  return new ModalBuilder()
    .setCustomId(encodePress(form))
    .setTitle(clip(form.title, 45))
    .addLabelComponents(labels)
    .toJSON();
}
