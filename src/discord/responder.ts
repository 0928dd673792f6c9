// Answers one interaction. It posts straight to the routes, since the messages are already in Discord's own form.

import { LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import {
  type Interaction,
  InteractionResponseType,
  MessageFlags,
  type RawFile,
  Routes,
  TextInputStyle,
} from 'discord.js';
import { deliver } from './delivery.ts';
import { clip } from './markup.ts';
import { encodePress } from './presses.ts';
import { type Rendered, render } from './render.ts';
import { type Answer, type Form, type Later, privately, type Reply } from './reply.ts';

export class Responder {
  constructor(
    private readonly interaction: Interaction,
    /** Logs a failure, and turns it into what the caller is told. */
    private readonly explain: (thrown: unknown) => Reply,
  ) {}

  async answer(answer: Answer): Promise<void> {
    if ('later' in answer) await this.#answerLater(answer);
    else if ('fields' in answer) await this.callback(InteractionResponseType.Modal, modalOf(answer));
    else await this.#reply(answer);
  }

  callback(type: InteractionResponseType, data: object, files?: RawFile[]): Promise<unknown> {
    const { client, id, token } = this.interaction;
    return client.rest.post(Routes.interactionCallback(id, token), { body: { type, data }, files, auth: false });
  }

  #render(reply: Reply): Promise<Rendered> {
    return render(reply, this.explain).catch((thrown) => render(this.explain(thrown), this.explain));
  }

  async #reply(reply: Reply): Promise<void> {
    const { interaction } = this;
    const inPlace =
      reply.replaces && interaction.isMessageComponent() && interaction.message.flags.has(MessageFlags.Ephemeral);
    const type = inPlace ? InteractionResponseType.UpdateMessage : InteractionResponseType.ChannelMessageWithSource;
    await deliver(await this.#render({ ...reply, private: reply.private && !inPlace }), ({ body, files }) =>
      this.callback(type, body, files),
    );
    if (reply.aside === undefined) return;
    const { body } = await this.#render(privately(reply.aside));
    await interaction.client.rest.post(Routes.webhook(interaction.applicationId, interaction.token), {
      body,
      auth: false,
    });
  }

  async #answerLater({ later }: Later): Promise<void> {
    const { client, applicationId, token } = this.interaction;
    await this.callback(InteractionResponseType.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
    const edit = async (reply: Reply): Promise<unknown> =>
      deliver(await this.#render({ ...reply, private: false }), (message) =>
        client.rest.patch(Routes.webhookMessage(applicationId, token), { ...message, auth: false }),
      );
    // One edit in flight at a time. Progress that comes while there is one is skipped.
    let inFlight: Promise<unknown> | undefined;
    const progress = (reply: Reply): void => {
      inFlight ??= edit(reply)
        .catch(this.explain)
        .finally(() => {
          inFlight = undefined;
        });
    };
    const result = await later(progress).catch(this.explain);
    await inFlight;
    await edit(result);
  }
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
