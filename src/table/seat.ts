import type { Button, Select, SelectOption } from './bodies/components.ts';
import type { Channel } from './channel.ts';
import { autocompleteData, commandData, type Extras } from './command-data.ts';
import { checkRange } from './command-line.ts';
import { COMPONENT } from './component-types.ts';
import { ClientError } from './errors.ts';
import { type Act, INTERACTION, Interaction, type Outcome } from './interaction.ts';
import type { Member } from './member.ts';
import type { Message } from './message.ts';
import { type Entries, type Modal, selected } from './modal.ts';
import type { Choice } from './option-types.ts';
import { Resolved } from './resolved.ts';

export type Answer = Message | Modal;

/** A member in a channel, who can do what Discord's app lets a person do and nothing else. */
export class Seat {
  /** Milliseconds from the gateway event to the arrival of the answer, for the last act that was answered. */
  latency = Number.NaN;

  constructor(
    readonly member: Member,
    readonly channel: Channel,
  ) {}

  get id(): string {
    return this.member.id;
  }

  get name(): string {
    return this.member.name;
  }

  /** The public messages and this person's private ones. */
  get messages(): Message[] {
    return this.channel.allMessages.filter((each: Message): boolean => each.isVisibleTo(this.id));
  }

  /** Runs a slash command, such as `/drive toward:Raider done:true`. */
  async type(line: string, extras: Extras = {}): Promise<Answer> {
    return this.#answer({ type: INTERACTION.command, line, data: commandData(line, extras, this.channel) });
  }

  /** The autocomplete choices for the last option in the line. */
  async suggest(line: string): Promise<Choice[]> {
    const outcome = await this.#send({ type: INTERACTION.autocomplete, ...autocompleteData(line, this.channel) });
    if (!Array.isArray(outcome)) throw new TypeError('Autocomplete was answered with a message.');
    return outcome;
  }

  /** Presses the button with this label or custom id. */
  async press(message: Message, name: string): Promise<Answer> {
    const button = message.controls.find(
      (each: Button | Select): boolean =>
        each.type === COMPONENT.button && [each.custom_id, each.label ?? each.emoji?.name].includes(name),
    );
    if (!button?.custom_id || button.disabled) {
      throw new ClientError(
        `There is no “${name}” to press. The buttons are: ${message.buttons.join('; ') || 'none'}.`,
      );
    }
    return this.use(message, button);
  }

  /** Picks options by value or label, from the first menu that offers them. */
  async choose(message: Message, ...names: string[]): Promise<Answer> {
    const offers = (select: Select): boolean =>
      select.options.some((each: SelectOption): boolean => each.value === names[0] || each.label === names[0]);
    const select = message.selects.find(offers) ?? message.selects[0];
    if (!select) throw new ClientError('That message has no menu.');
    return this.use(message, select, names);
  }

  /** Uses a control as it was when this person last saw it: the way to make a stale press. */
  async use(message: Message, control: Button | Select, names: string[] = []): Promise<Answer> {
    if (message.deleted || message.channel !== this.channel || !message.isVisibleTo(this.id)) {
      throw new ClientError(`${this.name} cannot see that message.`);
    }
    if (control.disabled) throw new ClientError('That control is disabled.');
    const isMenu = control.type === COMPONENT.select;
    if (isMenu) checkRange('The picks', names.length, control.min_values ?? 1, control.max_values ?? 1, ' in number');
    const values = isMenu ? selected(control, names) : undefined;
    const data = { component_type: control.type, custom_id: control.custom_id, values };
    return this.#answer({ type: INTERACTION.component, source: message, data });
  }

  async submit(modal: Modal, entries: Entries = {}): Promise<Answer> {
    const resolved = new Resolved(this.channel);
    const components = modal.fill(entries, resolved);
    const data = { custom_id: modal.body.custom_id, components, resolved: resolved.data };
    return this.#answer({ type: INTERACTION.modalSubmit, source: modal.source, data });
  }

  async #answer(act: Act): Promise<Answer> {
    const outcome = await this.#send(act);
    if (Array.isArray(outcome)) throw new TypeError('A command was answered with choices.');
    return outcome;
  }

  async #send(act: Act): Promise<Outcome> {
    const { server } = this.channel;
    if (server.members.get(this.id) !== this.member) throw new ClientError(`${this.name} is not in this server.`);
    if (!server.world.channels.has(this.channel.id)) throw new ClientError('That channel has been deleted.');
    const interaction = new Interaction(this.member, this.channel, act).dispatch();
    const outcome = await interaction.outcome;
    this.latency = interaction.latency;
    return outcome;
  }
}
