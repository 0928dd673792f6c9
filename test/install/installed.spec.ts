// The package as someone else gets it: installed outside the checkout, with none of the development dependencies.

import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { emptyFolder, host } from '../support/host.ts';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

async function npm(cwd, ...args) {
  // Where SQLite has to be compiled, unoptimised takes a fraction of the time.
  const env = { ...process.env, CFLAGS: '-O0', CXXFLAGS: '-O0' };
  return (await promisify(execFile)('npm', args, { cwd, env })).stdout.trim();
}

const SOURCES = {
  'the tarball of npm pack': async (folder) =>
    join(folder, await npm(CHECKOUT, 'pack', '--silent', `--pack-destination=${folder}`)),
  'a git URL': () => `git+${pathToFileURL(CHECKOUT)}`,
};

test.each(Object.keys(SOURCES))('installed from %s, it runs a fight', async (source) => {
  const folder = emptyFolder();
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ private: true, allowScripts: { 'better-sqlite3': true } }),
  );
  await npm(folder, 'install', await SOURCES[source](folder));
  expect(await npm(folder, 'exec', '--no', '--', 'ahead-full', '--version')).toBe(manifest.version);

  const { start, begin, run, gm, mira, discord } = await host(join(folder, 'node_modules/.bin/ahead-full'));
  const bot = await start();
  await gm.type('/encounter open scenario:sky-raid seed:installed');
  await mira.type('/board vehicle:Kestrel');
  const card = await gm.type('/encounter start');
  expect(card.files[0].data.length).toBeGreaterThan(1000);
  const odds = await gm.type('/encounter simulate');
  await expect.poll(() => odds.text, { timeout: 120_000 }).toContain('%');
  let outcome = null;
  for (let turn = 0; turn < 200 && !outcome; turn++) {
    for (const [seat, foe] of [
      [mira, 'Raider'],
      [gm, 'Kestrel'],
    ]) {
      await seat.type(`/drive toward:${foe}`);
      await seat.type(`/fire target:${foe}`);
      await seat.type('/end-turn');
    }
    ({ outcome } = JSON.parse((await gm.type('/encounter export format:json')).files[0].data));
  }
  expect(outcome).toBeTruthy();
  expect(await run('backup')).toMatchObject({ status: 0 });
  expect(await bot.stop()).toMatchObject({ status: 0, err: expect.not.stringContaining('"error"') });
  expect(discord.mistakes).toEqual([]);

  const [, url] = await begin(['table'], { TABLE_PORT: '0' }).says(/Open (\S+)/);
  for (const file of ['/', '/page.js', '/page.css']) expect((await fetch(new URL(file, url))).status).toBe(200);
});
