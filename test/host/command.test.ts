import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { emptyFolder, freePort, host, launch, takenPort } from '../support/host.ts';

function oneLine(status, words) {
  return { status, out: '', err: expect.stringMatching(new RegExp(`^[^\\n]*${words}[^\\n]*\\n$`)) };
}

describe('the command', () => {
  test('--help names every setting of .env.example, and --version gives the version', async () => {
    const { status, out } = await launch(emptyFolder(), ['--help']).ended;
    const settings = readFileSync('.env.example', 'utf8').match(/[A-Z_]+(?==)/g);
    expect(status).toBe(0);
    expect(settings).toHaveLength(7);
    for (const name of settings) expect(out).toContain(name);
    expect((await launch(emptyFolder(), ['--version']).ended).out).toBe(`${manifest.version}\n`);
  });

  test.each([[['strat']], [['start', '--fast']], [['doctor', 'now']]])('%j is refused', async (args) => {
    expect(await launch(emptyFolder(), args).ended).toEqual(oneLine(64, `does not take “${args.at(-1)}”`));
  });
});

describe('a start that fails ends with one line', () => {
  test('with no token', async () => {
    expect(await launch(emptyFolder(), ['start']).ended).toEqual(oneLine(78, 'DISCORD_TOKEN is not set'));
  });

  test('with a .env that cannot be read', async () => {
    const folder = emptyFolder();
    mkdirSync(join(folder, '.env'));
    expect(await launch(folder, ['start']).ended).toEqual(oneLine(78, 'Cannot read .*env'));
  });

  test('with a .env that is not UTF-8, as Windows PowerShell writes it', async () => {
    const { folder, discord } = await host();
    writeFileSync(join(folder, '.env'), `\ufeffDISCORD_TOKEN=${discord.token}\r\n`, 'utf16le');
    const run = launch(folder, ['start'], { DISCORD_API_URL: discord.apiUrl });
    expect(await run.ended).toEqual(oneLine(78, 'saved as UTF-8'));
  });

  test('when the practice table cannot keep its messages', async () => {
    const folder = emptyFolder();
    mkdirSync(join(folder, 'data/practice'), { recursive: true });
    writeFileSync(join(folder, 'data/practice/channel'), '');
    expect(await launch(folder, ['table'], { TABLE_PORT: '0' }).ended).toEqual(oneLine(78, 'Delete .*channel'));
  });

  test('with a token that Discord rejects', async () => {
    const { run } = await host();
    expect(await run('start', { DISCORD_TOKEN: 'stale' })).toEqual(oneLine(78, 'rejected DISCORD_TOKEN'));
  });

  test('when Discord is down, or nothing answers', async () => {
    const { run, discord } = await host();
    discord.outage();
    expect(await run('start')).toEqual(oneLine(75, 'cannot be reached'));
    const nowhere = `http://127.0.0.1:${await freePort()}/api`;
    expect(await run('start', { DISCORD_API_URL: nowhere })).toEqual(oneLine(75, 'Check DISCORD_API_URL'));
  });

  test('when DISCORD_GUILD_ID names a server that the bot is not in', async () => {
    const { run } = await host();
    expect(await run('start', { DISCORD_GUILD_ID: '1'.repeat(18) })).toEqual(oneLine(78, 'Correct DISCORD_GUILD_ID'));
  });

  test('when Discord refuses the commands', async () => {
    const { run, discord } = await host();
    discord.failNext('register', { code: 50035 });
    expect(await run('start')).toEqual(oneLine(78, 'refused the commands'));
  });

  test('when the health port is taken', async () => {
    const { run } = await host();
    expect(await run('start', { HEALTH_PORT: (await takenPort()).port })).toEqual(oneLine(78, 'set HEALTH_PORT'));
  });

  test('when DATABASE_PATH is a folder, or a file of text, which is left as it was', async () => {
    const { run, folder } = await host();
    const notes = 'The party owes the harbourmaster 40 gp.\n'.repeat(40);
    writeFileSync(join(folder, 'notes.txt'), notes);
    expect(await run('start', { DATABASE_PATH: '.' })).toEqual(oneLine(78, 'Cannot write'));
    expect(await run('start', { DATABASE_PATH: 'notes.txt' })).toEqual(oneLine(78, 'is not a database'));
    expect(readFileSync(join(folder, 'notes.txt'), 'utf8')).toBe(notes);
  });

  test('when another bot has the database, which a kill -9 frees', async () => {
    const { run, start, gm } = await host();
    const first = await start();
    expect(await run('start')).toEqual(oneLine(78, 'already running'));
    await gm.type('/encounter open name:Reef');
    await first.stop('SIGKILL');
    await start();
    expect((await gm.type('/encounter list')).text).toContain('Reef');
  });
});

describe('a running bot', () => {
  test('reads .env as Notepad saves it, logs JSON without the token or players’ words, and stops cleanly', async () => {
    const { folder, discord, gm, database } = await host();
    const settings = `\ufeffDISCORD_TOKEN="${discord.token}"\r\nDISCORD_API_URL=${discord.apiUrl}\r\nLOG_LEVEL=trace\r\n`;
    writeFileSync(join(folder, '.env'), settings);
    const bot = launch(folder, [], { DISCORD_API_URL: discord.apiUrl });
    await bot.says(/Invite it to a server: https:\/\/discord.com\/oauth2/);
    discord.failNext('send', { code: 50035 });
    await gm.type('/encounter open name:Marzipan');
    await vi.waitFor(() => expect(bot.err).toContain('50035'), 10_000);

    const { status, out, err } = await bot.stop();
    const logged = err.trim().split('\n');
    expect(status).toBe(0);
    expect(logged.map((line) => JSON.parse(line).msg)).toEqual(expect.arrayContaining(['Ready', 'Stopping']));
    for (const secret of [discord.token, 'Marzipan', 'Gale']) expect(out + err).not.toContain(secret);
    expect(existsSync(`${database}-wal`)).toBe(false);
  });

  test('is unhealthy while its gateway is down, and stops when its token is revoked', async () => {
    const { start, discord } = await host();
    const port = await freePort();
    const bot = await start({ HEALTH_PORT: port });
    const health = async () => (await fetch(`http://127.0.0.1:${port}/health`)).status;
    expect(await health()).toBe(200);
    const recover = discord.outage();
    await expect.poll(health, { timeout: 10_000 }).toBe(503);
    recover();
    await expect.poll(health, { timeout: 30_000 }).toBe(200);
    discord.revokeToken();
    expect(await bot.ended).toMatchObject({ status: 78, err: expect.stringContaining('rejected DISCORD_TOKEN') });
  });
});

describe('the practice table', () => {
  test('opens when there is no token, says so, and leaves the bot’s database alone', async () => {
    const folder = emptyFolder();
    const database = join(folder, 'campaign', 'bot.sqlite');
    mkdirSync(dirname(database));
    writeFileSync(database, 'not to be opened');
    const table = launch(folder, [], { DISCORD_TOKEN: '', DATABASE_PATH: database, DISCORD_GUILD_ID: '1'.repeat(18) });
    const [, url] = await table.says(/^DISCORD_TOKEN is not set, so this is the practice table. Open (\S+)/);
    expect(table.out).toContain(`DISCORD_TOKEN=your-token in ${join(folder, '.env')}`);
    expect(await (await fetch(url)).text()).toContain('Welcome to the practice table');
    expect(await table.stop('SIGINT')).toMatchObject({ status: 0, err: '' });
    expect(readFileSync(database, 'utf8')).toBe('not to be opened');
  });

  test('stops when the npm that started it is stopped', async () => {
    const folder = emptyFolder();
    const start = `"${process.execPath}" "${resolve('dist/main.js')}" table`;
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ scripts: { start } }));
    const npm = spawn('npm', ['start'], {
      cwd: folder,
      env: { PATH: process.env.PATH, npm_config_update_notifier: 'false', TABLE_PORT: '0' },
    });
    npm.stdout.on('data', (line) => String(line).includes('Open http') && npm.kill());
    // The output closes only once the bot too has ended.
    await once(npm, 'close');
    expect(readdirSync(join(folder, 'data/practice')).sort()).toEqual([
      'ahead-full.sqlite',
      'ahead-full.sqlite.lock',
      'channel',
    ]);
  });

  test('finds another port when the usual one is taken, unless TABLE_PORT asks for that one', async () => {
    const [, first] = await launch(emptyFolder(), ['table']).says(/Open (\S+)/);
    const [, second] = await launch(emptyFolder(), ['table']).says(/Open (\S+)/);
    expect(second).not.toBe(first);
    const third = launch(emptyFolder(), ['table'], { TABLE_PORT: new URL(first).port });
    expect(await third.ended).toEqual(oneLine(78, 'set TABLE_PORT'));
  });
});

describe('doctor', () => {
  test('says what is left to do before the first start, and that all is well while the bot runs', async () => {
    const { run, start, database } = await host();
    const before = await run('doctor');
    expect(before.status).toBe(1);
    expect(before.out).toMatch(/^ok +Token.*oauth2.*\nFAIL +Commands.*Start the bot.*\nok +Database.*none yet/);
    expect(existsSync(database)).toBe(false);
    await start();
    expect(await run('doctor')).toMatchObject({ status: 0, out: expect.stringMatching(/^(ok .*\n){3}$/) });
  });

  test('names a rejected token, stale commands and a damaged file', async () => {
    const { run, discord, database } = await host();
    discord.world.registry.overwrite([{ name: 'drive', description: 'From another release' }]);
    mkdirSync(dirname(database));
    writeFileSync(database, 'x'.repeat(4096));
    expect((await run('doctor')).out).toMatch(/FAIL +Commands.*Restart the bot.*\nFAIL +Database.*restore a backup/);
    expect((await run('doctor', { DISCORD_TOKEN: 'stale' })).out).toMatch(/^FAIL +Token: Discord rejected/);
  });
});
