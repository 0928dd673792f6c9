import { existsSync } from 'node:fs';
import { pino } from 'pino';
import { COMMANDS } from '../commands/index.ts';
import { createApp } from './app/app.ts';
import { type BotSettings, startBot } from './discord/bot.ts';
import { FIRST_STEPS } from './first-steps.ts';
import { Refusal } from './refusal.ts';
import { openStore } from './store/store.ts';

async function run(settings: BotSettings, databasePath: string): Promise<string> {
  const log = pino({ level: process.env.LOG_LEVEL || 'info' });
  const store = openStore(databasePath);
  const bot = await startBot(createApp(store), COMMANDS, settings, log);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, async () => {
      await bot.stop();
      store.close();
      process.exit(0);
    });
  }
  return bot.inviteLink;
}

async function main(): Promise<void> {
  if (existsSync('.env')) process.loadEnvFile();
  const {
    DISCORD_TOKEN: token,
    DISCORD_API_URL: apiUrl,
    DISCORD_GUILD_ID: guildId,
    DATABASE_PATH,
    TABLE_PORT,
  } = process.env;
  if (token) {
    const invite = await run({ token, apiUrl, guildId }, DATABASE_PATH || 'data/ahead-full.sqlite');
    console.log(`Ahead Full is running. Invite it to a server: ${invite}`);
    return;
  }
  const { openTable } = await import('./table/practice.ts');
  const table = await openTable({
    port: Number(TABLE_PORT || 4747),
    directory: 'data/practice',
    firstSteps: FIRST_STEPS,
  });
  await run(table, 'data/practice/ahead-full.sqlite');
  console.log(`DISCORD_TOKEN is not set, so this is the practice table. Open ${table.url}`);
}

await main().catch((thrown: unknown) => {
  console.error(thrown instanceof Refusal ? thrown.message : thrown);
  process.exit(1);
});
