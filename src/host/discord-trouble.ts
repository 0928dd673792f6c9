import { RESTJSONErrorCodes as Code, DiscordAPIError } from 'discord.js';
import { BAD_TOKEN } from '../discord/connection.ts';
import { Refusal } from '../refusal.ts';
import { Outage } from './exit.ts';
import type { Settings } from './settings.ts';

const NOT_IN_SERVER: readonly unknown[] = [Code.MissingAccess, Code.UnknownGuild];

function causeOf(error: unknown): string {
  // What is not Discord, such as a wrong DISCORD_API_URL, answers with no code and no words.
  if (error instanceof DiscordAPIError && error.code === undefined) return `status ${error.status}`;
  return error instanceof Error ? error.message.replace(/\s+/g, ' ').slice(0, 200) : 'no reason given';
}

/** Words a failure to log in, or to read or register the commands, as one line that says what to do. */
export function discordTrouble(error: unknown, { apiUrl, guildId }: Settings): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof DiscordAPIError && error.status === 401) return new Refusal(BAD_TOKEN);
  const cause = causeOf(error);
  if (!(error instanceof DiscordAPIError && error.url.includes('/commands'))) {
    const remedy = apiUrl ? 'DISCORD_API_URL' : 'this computer’s connection and discordstatus.com';
    return new Outage(`Discord cannot be reached (${cause}). Check ${remedy}, then try again.`);
  }
  if (guildId && NOT_IN_SERVER.includes(error.code)) {
    return new Refusal(
      `The bot is not in server ${guildId}. Correct DISCORD_GUILD_ID, or unset it and start again for an invite link.`,
    );
  }
  if (error.code === Code.MaximumDailyApplicationCommandCreatesReached) {
    return new Outage('Discord will register no more commands for this app today. Start again tomorrow.');
  }
  return new Refusal(`Discord refused the commands (${cause}). Upgrade Ahead Full, and start it again.`);
}
