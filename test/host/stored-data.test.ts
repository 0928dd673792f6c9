import {
  copyFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { attempt } from '../../src/refusal.ts';
import { MIGRATIONS, openDatabase } from '../../src/store/database.ts';
import { lockDatabase } from '../../src/store/lock.ts';
import { emptyFolder, host } from '../support/host.ts';

/** A file that holds one server and one character, and the migrations of a release with one more. */
function beforeRelease(...statements) {
  const folder = emptyFolder();
  const path = join(folder, 'game.sqlite');
  openDatabase(path)
    .$client.exec("insert into servers (id) values ('1')")
    .exec("insert into characters (server_id, user_id, sheets) values ('1', '2', '[]')")
    .close();
  const next = join(folder, 'migrations');
  cpSync(MIGRATIONS, next, { recursive: true });
  const journal = JSON.parse(readFileSync(join(next, 'meta/_journal.json'), 'utf8'));
  journal.entries.push({ tag: 'next', when: journal.entries.at(-1).when + 1 });
  writeFileSync(join(next, 'meta/_journal.json'), JSON.stringify(journal));
  writeFileSync(join(next, 'next.sql'), statements.join('--> statement-breakpoint'));
  return { path, next, backups: join(folder, 'backups') };
}

function charactersIn({ $client }) {
  const count = $client.prepare('select count(*) from characters').pluck().get();
  $client.close();
  return count;
}

test('a file is backed up before a migration, once, and the older release opens the backup', () => {
  const { path, next, backups } = beforeRelease('delete from characters');
  expect(existsSync(backups)).toBe(false);
  expect(charactersIn(openDatabase(path, next))).toBe(0);
  expect(charactersIn(openDatabase(path, next))).toBe(0);
  const made = readdirSync(backups);
  expect(made).toEqual([expect.stringMatching(/^game-.*-before-upgrade\.sqlite$/)]);
  expect(charactersIn(openDatabase(join(backups, made[0])))).toBe(1);
});

test('a migration that remakes a table keeps the rows that refer to it', () => {
  const { path, next } = beforeRelease(
    'create table remade (id text primary key)',
    'insert into remade select id from servers',
    'drop table servers',
    'alter table remade rename to servers',
  );
  expect(charactersIn(openDatabase(path, next))).toBe(1);
});

test('a migration that fails leaves the file to the older release', () => {
  const { path, next } = beforeRelease('delete from characters', 'not sql');
  expect(() => openDatabase(path, next)).toThrow('not sql');
  expect(charactersIn(openDatabase(path))).toBe(1);
});

test('a file from a newer release stops start-up, and is not touched', async () => {
  const { path, next } = beforeRelease('create table later (id)');
  openDatabase(path, next).$client.close();
  const bytes = readFileSync(path);
  const { run } = await host();
  expect(await run('start', { DATABASE_PATH: path })).toMatchObject({
    status: 78,
    err: expect.stringMatching(/^.* is from a newer release\. Upgrade .*\n$/),
  });
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test('another program’s database is refused', () => {
  const path = join(emptyFolder(), 'recipes.sqlite');
  new Sqlite(path).exec('create table recipes (name)').close();
  expect(attempt(() => openDatabase(path)).message).toContain('another program’s database');
});

test('a link to a claimed database is claimed too', () => {
  const folder = emptyFolder();
  const lock = lockDatabase(join(folder, 'game.sqlite'));
  symlinkSync(join(folder, 'game.sqlite'), join(folder, 'link.sqlite'));
  expect(attempt(() => lockDatabase(join(folder, 'link.sqlite'))).message).toContain('already running');
  lock.release();
});

test('a backup taken in play is restored as the manual says, even after a crash, and the game plays on', async () => {
  const { run, start, gm, folder, database } = await host();
  expect((await run('backup')).err).toContain('There is no database');
  const bot = await start();
  await gm.type('/encounter open');
  await gm.type('/add vehicle type:Galley name:Gull');
  const [, saved] = (await run('backup')).out.match(/^Backed up to (.*)\n$/);
  await gm.type('/add vehicle type:Galley name:Heron');
  expect((await run('backup data/ahead-full.sqlite')).err).toContain('already exists');
  await bot.stop('SIGKILL');

  for (const name of readdirSync(dirname(database)).filter((file) => file.startsWith('ahead-full.sqlite'))) {
    renameSync(join(dirname(database), name), join(folder, name));
  }
  copyFileSync(saved, database);
  await start();
  await gm.type('/add vehicle type:Galley name:Tern');
  const { files } = await gm.type('/encounter export format:json');
  expect(JSON.parse(files[0].data).vehicles.map(({ name }) => name)).toEqual(['Gull', 'Tern']);
});
