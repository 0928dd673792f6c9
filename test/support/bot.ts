// The whole bot, through real discord.js, against a local Discord.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { createApp } from '../../src/app/app.ts';
import { startBot } from '../../src/discord/bot.ts';
import { openStore } from '../../src/store/store.ts';
import { LocalDiscord } from '../../src/table/local-discord.ts';
import { inspect } from './openapi.ts';

const WARN = 40;

/** When the test ends, Discord must have refused nothing and the bot must have logged no error that is still in `errors`. */
export async function table({ now, path, commands = COMMANDS, deadlineMs = 20_000, finished = onTestFinished } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'ahead-full-'));
  // Discord's own three seconds would make a busy machine fail tests.
  const discord = await LocalDiscord.start({ inspect, deadlineMs });
  const server = discord.addServer();
  const channel = server.addChannel();
  const errors = [];
  const warnings = [];
  const write = (line) => (JSON.parse(line).level > WARN ? errors : warnings).push(line);
  const log = pino({ level: 'warn' }, { write });
  const seat = (name, options) => server.addMember(name, options).in(channel);
  const it = {
    discord,
    server,
    channel,
    errors,
    warnings,
    seat,
    path: path ?? join(folder, 'game.sqlite'),
    gm: seat('Gale'),
    mira: seat('Mira'),
    bram: seat('Bram'),
    async start() {
      it.app = createApp(openStore(it.path), now);
      it.bot = await startBot(it.app, commands, discord, log);
    },
    async stop() {
      await it.bot.stop();
      it.app.store.close();
    },
    restart: () => it.stop().then(it.start),
    /** Types each line, and fails at the first that is refused. Returns the last answer. */
    async play(who, ...lines) {
      let answer = null;
      for (const line of lines) {
        answer = await who.type(line);
        expect(
          answer.private && answer.embeds.length === 0 && !line.startsWith('/gm dice') ? answer.text : '',
          line,
        ).toBe('');
      }
      return answer;
    },
    /** The encounter as this person's JSON export has it. */
    async view(who = it.gm) {
      const { files } = await who.type('/encounter export format:json');
      const view = JSON.parse(files[0].data.toString());
      return { ...view, get: (name) => [...view.vehicles, ...view.creatures].find((body) => body.name === name) };
    },
  };
  finished(async () => {
    await it.stop();
    await discord.close();
    rmSync(folder, { recursive: true });
    expect([...discord.mistakes, ...errors]).toEqual([]);
  });
  await it.start();
  return it;
}
