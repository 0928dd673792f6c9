// The floor: a bare discord.js bot that commits one row durably and replies with one line.

import Sqlite from 'better-sqlite3';
import { Client, Events, GatewayIntentBits, type Interaction } from 'discord.js';

const { DISCORD_TOKEN, DISCORD_API_URL, DATABASE_PATH } = process.env;
const db = new Sqlite(DATABASE_PATH);
db.pragma('journal_mode = WAL');
db.pragma('synchronous = FULL');
db.exec('create table if not exists rows (id text)');
const insert = db.prepare('insert into rows values (?)');

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: DISCORD_API_URL } });
client.on(Events.InteractionCreate, async (interaction: Interaction): Promise<void> => {
  if (!interaction.isChatInputCommand()) return;
  insert.run(interaction.id);
  await interaction.reply('Saved.');
});
client.once(Events.ClientReady, async (ready: Client<true>): Promise<void> => {
  await ready.application.commands.set([{ name: 'save', description: 'Save a row' }]);
});
await client.login(DISCORD_TOKEN);
