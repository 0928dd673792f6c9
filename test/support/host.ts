// The `ahead-full` command as a host runs it: a process of its own, in an empty folder.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';
import { LocalDiscord } from '../../src/table/local-discord.ts';

const BUILT = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

export function emptyFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'ahead-full-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A port that is in use until `release` is called. */
export async function takenPort(wanted = 0) {
  const server = createServer().listen(wanted, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { port: String(server.address().port), release: () => once(server.close(), 'close') };
}

export async function freePort() {
  const { port, release } = await takenPort();
  await release();
  return port;
}

/** It gets only the settings given, so that a developer's own token can never reach it. */
export function launch(folder, args, settings = {}, main = BUILT) {
  const child = spawn(process.execPath, [main, ...args], { cwd: folder, env: settings });
  const run = {
    out: '',
    err: '',
    ended: once(child, 'close').then(([status]) => ({ status, out: run.out, err: run.err })),
    /** Waits for it to print something, and returns the match. */
    says: (pattern) =>
      vi.waitFor(() => run.out.match(pattern) ?? expect.fail(`It said only: ${run.out}${run.err}`), 30_000),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return run.ended;
    },
  };
  child.stdout.on('data', (chunk) => (run.out += chunk));
  child.stderr.on('data', (chunk) => (run.err += chunk));
  onTestFinished(() => run.stop('SIGKILL'));
  return run;
}

/** A folder, and a local Discord at which every run points. */
export async function host(main = BUILT) {
  const folder = emptyFolder();
  const discord = await LocalDiscord.start();
  onTestFinished(() => discord.close());
  const server = discord.addServer();
  const channel = server.addChannel();
  const begin = (args, more = {}) =>
    launch(folder, args, { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...more }, main);
  return {
    folder,
    discord,
    server,
    database: join(folder, 'data', 'ahead-full.sqlite'),
    gm: server.addMember('Gale').in(channel),
    mira: server.addMember('Mira').in(channel),
    begin,
    /** Runs a command to its end. */
    run: (line, more) => begin(line.split(' '), more).ended,
    async start(more) {
      const bot = begin(['start'], more);
      await bot.says(/is running/);
      return bot;
    },
  };
}
