// Kills the built bot at random moments while several tables play, and checks every game after each restart.
// Usage: tsx scripts/soak.ts [--kills 200] [--bot dist/main.js]

import assert from 'node:assert/strict';
import { type ChildProcess, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import Sqlite from 'better-sqlite3';
import { commandData } from '../src/table/command-data.ts';
import { INTERACTION, Interaction } from '../src/table/interaction.ts';
import { LocalDiscord } from '../src/table/local-discord.ts';
import { Message } from '../src/table/message.ts';
import type { Seat } from '../src/table/seat.ts';

const TABLES = 6;
const LONGEST_RUN_MS = 400;
const PATIENCE_MS = 60_000;
const SKIP = '/gm next';

interface Export {
  round: number;
  turn: string[];
  log: { text: string }[];
}

/** A GM who never stops typing. Each narration is different, so the log shows what became of it. */
class Table {
  /** The commands that have been answered, or were sent again after a kill. */
  readonly settled: string[] = [];
  /** The one that the kill cut off. */
  #open: Interaction | undefined;
  #typed = 0;

  constructor(private readonly gm: Seat) {}

  async setUp(): Promise<void> {
    const lines = ['/encounter open', '/add vehicle type:Wagon count:2', '/encounter start'];
    for (const line of lines) assert.equal((await this.gm.type(line)).private, false, line);
  }

  async playUntil(killed: Promise<unknown>): Promise<void> {
    for (;;) {
      const { member, channel } = this.gm;
      const line = randomInt(4) === 0 ? SKIP : `/gm narrate text:Line ${++this.#typed}`;
      const data = commandData(line, {}, channel);
      this.#open = new Interaction(member, channel, { type: INTERACTION.command, line, data }).dispatch();
      const answer = await Promise.race([this.#open.outcome, killed]);
      if (!(answer instanceof Message)) return;
      assert.equal(answer.private, false, answer.text);
      this.settled.push(line);
    }
  }

  /** Whether the command that was cut off had been saved. */
  async check(): Promise<boolean> {
    const open = this.#open;
    assert(open?.act.line);
    const before = await this.#export();
    const saved = commandsIn(before).length > this.settled.length;
    const all = [...this.settled, open.act.line];
    assert.deepEqual(commandsIn(before), saved ? all : this.settled, 'An answered command was lost or doubled');

    const title = `Round ${before.round}: ${before.turn.join()}`;
    const isCard = ({ embeds, pings }: Message): boolean => pings.length > 0 && embeds.at(-1)?.title === title;
    await this.gm.channel.until(isCard, PATIENCE_MS);

    // Discord may deliver it again, and then it must count once whether or not it had been saved.
    open.dispatch();
    this.settled.push(open.act.line);
    assert.deepEqual(commandsIn(await this.#export()), all, 'A command that came twice did not count once');
    return saved;
  }

  /** The turn cards that were posted more than once. */
  get repeatedCards(): number {
    const titles = this.gm.channel.messages.flatMap(({ embeds, pings }: Message): (string | null | undefined)[] =>
      pings[0] ? [embeds.at(-1)?.title] : [],
    );
    return titles.length - new Set(titles).size;
  }

  async #export(): Promise<Export> {
    const answer = await this.gm.type('/encounter export format:json');
    assert(answer instanceof Message && answer.files[0], answer.text);
    const view = JSON.parse(answer.files[0].data.toString());
    answer.delete();
    return view;
  }
}

function commandsIn({ log }: Export): string[] {
  return log.flatMap(({ text }: { text: string }): string | [] =>
    text.startsWith('The GM ends the turn') ? SKIP : text.startsWith('Line ') ? `/gm narrate text:${text}` : [],
  );
}

const { values } = parseArgs({
  options: { kills: { type: 'string', default: '200' }, bot: { type: 'string', default: 'dist/main.js' } },
});
const folder = mkdtempSync(join(tmpdir(), 'ahead-full-soak-'));
const database = join(folder, 'game.sqlite');
// A command that was cut off must still be open to an answer when it is delivered again.
const discord = await LocalDiscord.start({ deadlineMs: 24 * 3_600_000 });
const tables = Array.from({ length: TABLES }, (): Table => {
  const server = discord.addServer();
  return new Table(server.addMember('Gale').in(server.addChannel()));
});
let bot: ChildProcess | undefined;

process.on('exit', (): void => {
  bot?.kill('SIGKILL');
  rmSync(folder, { recursive: true, force: true });
});

async function start(): Promise<ChildProcess> {
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_PATH: database,
    LOG_LEVEL: 'warn',
  };
  const child = spawn(process.execPath, [resolve(values.bot), 'start'], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  child.on('exit', (status: number | null, signal: NodeJS.Signals | null): void =>
    assert.equal(signal, 'SIGKILL', `The bot stopped by itself, with status ${status}`),
  );
  bot = child;
  await once(child.stdout, 'data');
  return child;
}

let running = await start();
await Promise.all(tables.map((table: Table): Promise<void> => table.setUp()));
let savedUnanswered = 0;
for (let kills = 0; kills < Number(values.kills); kills++) {
  const killed = once(running, 'exit');
  const playing = Promise.all(tables.map((table: Table): Promise<void> => table.playUntil(killed)));
  await sleep(randomInt(LONGEST_RUN_MS));
  running.kill('SIGKILL');
  await playing;
  running = await start();
  savedUnanswered += (await Promise.all(tables.map((table: Table): Promise<boolean> => table.check()))).filter(
    Boolean,
  ).length;
}

assert.deepEqual(discord.mistakes, []);
assert.equal(new Sqlite(database, { readonly: true }).pragma('integrity_check', { simple: true }), 'ok');
const sum = (count: (table: Table) => number): number =>
  tables.reduce((all: number, table: Table): number => all + count(table), 0);
console.log(
  `${values.kills} kills, ${sum(({ settled }: Table): number => settled.length)} commands: none lost, none applied twice, no turn left unannounced.`,
);
console.log(
  `Saved but not yet answered at a kill: ${savedUnanswered}. Turn cards posted twice: ${sum((table: Table): number => table.repeatedCards)}.`,
);
process.exit(0);
