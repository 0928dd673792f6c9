import {
  type SharedSlashCommandOptions,
  SlashCommandBuilder,
  SlashCommandSubcommandBuilder,
} from '@discordjs/builders';
import {
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPutAPIApplicationCommandsJSONBody,
} from 'discord.js';
import type { Declaration } from './command.ts';
import type { Option, Options } from './options.ts';
import { NEEDS } from './permissions.ts';

export function inviteLink(applicationId: string): string {
  const permissions = Object.values(NEEDS).reduce((all, { bit }) => all | bit, PermissionFlagsBits.ReadMessageHistory);
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}

type Builder = SharedSlashCommandOptions<SlashCommandSubcommandBuilder> | SlashCommandBuilder;

function addOption(builder: Builder, name: string, option: Option): void {
  const { least = 0, most = 0, choices, suggest } = option;
  const named = <
    B extends { setName(name: string): B; setDescription(text: string): B; setRequired(required: boolean): B },
  >(
    made: B,
  ): B => made.setName(name).setDescription(option.description).setRequired(option.required);
  const adders: Record<Option['type'], () => unknown> = {
    string: () =>
      builder.addStringOption((made) =>
        choices
          ? named(made).addChoices(choices.map((value) => ({ name: value, value })))
          : named(made).setMaxLength(most).setAutocomplete(Boolean(suggest)),
      ),
    integer: () => builder.addIntegerOption((made) => named(made).setMinValue(least).setMaxValue(most)),
    number: () => builder.addNumberOption((made) => named(made).setMinValue(least).setMaxValue(most)),
    boolean: () => builder.addBooleanOption(named),
    user: () => builder.addUserOption(named),
    role: () => builder.addRoleOption(named),
    attachment: () => builder.addAttachmentOption(named),
  };
  adders[option.type]();
}

function addOptions(builder: Builder, options: Options): void {
  for (const [name, option] of Object.entries(options)) if (!option.hidden) addOption(builder, name, option);
}

export function registrationOf(declarations: readonly Declaration[]): RESTPutAPIApplicationCommandsJSONBody {
  return declarations
    .filter((declared) => !declared.hidden)
    .map((declared) => {
      const builder = new SlashCommandBuilder()
        .setName(declared.name)
        .setDescription(declared.description)
        .setContexts(InteractionContextType.Guild)
        .setIntegrationTypes(ApplicationIntegrationType.GuildInstall);
      // Only a default, which a server can override. The router checks again.
      if (declared.access === 'manager') builder.setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild);
      if ('options' in declared) addOptions(builder, declared.options);
      for (const sub of 'subcommands' in declared ? declared.subcommands.filter((one) => !one.hidden) : []) {
        const made = new SlashCommandSubcommandBuilder().setName(sub.name).setDescription(sub.description);
        addOptions(made, sub.options);
        builder.addSubcommand(made);
      }
      return builder.toJSON();
    });
}
