// A bot in its own process, with a local Discord to itself.

import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { LocalDiscord } from '../src/table/local-discord.ts';
import { Message } from '../src/table/message.ts';
import type { Answer, Seat } from '../src/table/seat.ts';

export const BOT = 'dist/main.js';
export const FLOOR = 'dist/floor.js';

export interface Rig {
  discord: LocalDiscord;
  databasePath: string;
  /** From spawning the process to its commands being registered. */
  startMs: number;
  memoryMiB(): number;
  stop(): Promise<void>;
}

export function buildFloor(): void {
  buildSync({ entryPoints: ['bench/floor.ts'], outfile: FLOOR, format: 'esm', platform: 'node' });
}

export async function startRig(script: string): Promise<Rig> {
  // Beside the project and not in the system's temporary folder, which may be memory and would flatter every commit.
  mkdirSync('data', { recursive: true });
  const folder = resolve(mkdtempSync(join('data', 'bench-')));
  const databasePath = join(folder, 'bench.sqlite');
  const discord = await LocalDiscord.start({ history: 5 });
  const env = {
    PATH: process.env.PATH,
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_PATH: databasePath,
    LOG_LEVEL: 'warn',
  };
  const began = performance.now();
  const child: ChildProcess = spawn(process.execPath, [resolve(script)], {
    env,
    cwd: folder,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  // A run that fails must not leave its bots behind.
  const kill = (): boolean => child.kill();
  process.once('exit', kill);
  await discord.ready();
  return {
    discord,
    databasePath,
    startMs: performance.now() - began,
    memoryMiB: (): number => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024,
    async stop(): Promise<void> {
      process.off('exit', kill);
      kill();
      await once(child, 'exit');
      await discord.close();
      rmSync(folder, { recursive: true });
      if (discord.mistakes.length > 0) throw new Error(discord.mistakes.join('\n'));
    },
  };
}

/** A refusal is a private message with no card or file. Timing one would flatter the bot, so it stops the run. */
export function success(answer: Answer, what: string, expected?: RegExp): Message {
  if (!(answer instanceof Message)) throw new Error(`${what} opened a form.`);
  const refused = answer.private && answer.embeds.length + answer.files.length === 0;
  if (expected ? !expected.test(answer.text) : refused) throw new Error(`${what} was answered: ${answer.text}`);
  return answer;
}

export async function say(seat: Seat, ...lines: [string, ...string[]]): Promise<Message> {
  const [line, next, ...rest] = lines;
  const answer = success(await seat.type(line), line);
  return next === undefined ? answer : say(seat, next, ...rest);
}

export function percentile(samples: readonly number[], share: number): number {
  return (
    samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(samples.length * share))] ?? Number.NaN
  );
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5);
}

export async function repeat(times: number, act: (index: number) => Promise<unknown>): Promise<void> {
  for (let index = 0; index < times; index++) await act(index);
}
