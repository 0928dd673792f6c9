import {
  ActionRowBuilder,
  AttachmentBuilder,
  ButtonBuilder,
  EmbedBuilder,
  LabelBuilder,
  ModalBuilder,
  SlashCommandBuilder,
  StringSelectMenuBuilder,
  TextInputBuilder,
} from 'discord.js';
import { expect, test } from 'vitest';
import { bareBot } from './bare-bot.ts';

test("what discord.js's builders make is accepted, extra keys and all", async () => {
  const { discord, client, mira, next } = await bareBot();
  const named = (builder, name) => builder.setName(name).setDescription(name);
  const command = named(new SlashCommandBuilder(), 'add')
    .setContexts(0)
    .setIntegrationTypes(0)
    .setDefaultMemberPermissions(32)
    .addSubcommand((sub) =>
      named(sub, 'vehicle')
        .addStringOption((option) => named(option, 'type').setRequired(true).setAutocomplete(true).setMaxLength(64))
        .addNumberOption((option) => named(option, 'speed').setMinValue(0))
        .addAttachmentOption((option) => named(option, 'file')),
    );
  await client.rest.put(`/applications/${discord.applicationId}/commands`, { body: [command] });

  const buttons = ['⚓', '⚔️', '↩', '1️⃣'].map((emoji) =>
    new ButtonBuilder().setCustomId(emoji).setEmoji(emoji).setStyle(2),
  );
  const menu = new StringSelectMenuBuilder().setCustomId('side').addOptions({ label: 'Party', value: 'party' });
  next((it) =>
    it.reply({
      embeds: [
        new EmbedBuilder().setTitle('Gull').setFooter({ text: 'A5E' }).setTimestamp().setImage('attachment://map.png'),
      ],
      files: [new AttachmentBuilder(Buffer.from('png'), { name: 'map.png', description: 'The sea' })],
      components: [new ActionRowBuilder().addComponents(buttons), new ActionRowBuilder().addComponents(menu)],
    }),
  );
  const card = await mira.type('/add vehicle type:Galley speed:2.5');

  const name = new LabelBuilder()
    .setLabel('Name')
    .setTextInputComponent(new TextInputBuilder().setCustomId('name').setStyle(1));
  next((it) => it.showModal(new ModalBuilder().setCustomId('rename').setTitle('Rename').addLabelComponents(name)));
  const form = await mira.press(card, '⚓');
  next((it) => it.update({ content: it.fields.getTextInputValue('name') }));
  expect((await mira.submit(form, { Name: 'Tern' })).text).toBe('Tern\nGull\nA5E');
  expect(discord.mistakes).toEqual([]);
});
