// Reads a command, a press, a form or a keystroke into the same shape.

import {
  ApplicationCommandOptionType,
  type CommandInteractionOption,
  type Interaction,
  PermissionFlagsBits,
} from 'discord.js';
import type { App, Stamp, Visit } from '../app/app.ts';
import { STAND_IN } from '../app/encounter.ts';
import { refuse } from '../refusal.ts';
import { decodePress } from './presses.ts';

export interface Request {
  command: string;
  options: Record<string, unknown>;
  stamp?: Stamp;
}

function displayName(member: object | null | undefined, user: { displayName: string }): string {
  const nickname = member && ('nickname' in member ? member.nickname : 'nick' in member && member.nick);
  return (typeof nickname === 'string' ? nickname : user.displayName).replaceAll(STAND_IN, '');
}

/** It goes by the type, since discord.js finds a "user" for the text `constructor`. */
function resolvedValue({ type, value, user, member, attachment }: CommandInteractionOption, api: string): unknown {
  if (type === ApplicationCommandOptionType.User && user)
    return { id: user.id, name: displayName(member, user), bot: user.bot };
  return type === ApplicationCommandOptionType.Attachment && attachment
    ? { name: attachment.name, url: attachment.url, size: attachment.size, api }
    : value;
}

export function requestOf(interaction: Interaction): Request {
  if (interaction.isChatInputCommand() || interaction.isAutocomplete()) {
    const { data } = interaction.options;
    const sub = data[0]?.type === ApplicationCommandOptionType.Subcommand ? data[0] : undefined;
    const options = Object.fromEntries(
      (sub ? (sub.options ?? []) : data).map((option) => [
        option.name,
        resolvedValue(option, interaction.client.rest.options.api),
      ]),
    );
    return { command: sub ? `${interaction.commandName} ${sub.name}` : interaction.commandName, options };
  }
  if (interaction.isStringSelectMenu()) return decodePress(interaction.values[0] ?? '');
  if (interaction.isButton()) return decodePress(interaction.customId);
  if (!interaction.isModalSubmit()) refuse('The bot cannot use that button. See /help.');
  const press = decodePress(interaction.customId);
  for (const [name, field] of interaction.fields.fields) {
    if ('value' in field && typeof field.value === 'string' && field.value.trim()) press.options[name] = field.value;
  }
  return press;
}

export function visitOf(app: App, interaction: Interaction, stamp?: Stamp): Visit {
  if (!interaction.inGuild() || !interaction.channelId) refuse('The bot plays in servers. Use it in a channel there.');
  const { member } = interaction;
  return {
    app,
    stamp,
    interactionId: interaction.id,
    serverId: interaction.guildId,
    channelId: interaction.channelId,
    userId: interaction.user.id,
    displayName: displayName(member, interaction.user),
    manages: interaction.memberPermissions.has(PermissionFlagsBits.ManageGuild),
    hasRole: (id) => (Array.isArray(member.roles) ? member.roles.includes(id) : member.roles.cache.has(id)),
  };
}
