// The built practice table in the system's Chromium, for the browser test and the README's picture.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  type BrowserContextOptions,
  type ConsoleMessage,
  chromium,
  type Locator,
  type Page,
  type Request,
} from 'playwright-core';
import { HOME } from '../src/home.ts';

/** What is used of the page's elements, since this file is compiled without the DOM's types. */
interface Drawn {
  matches(selector: string): boolean;
  decode(): Promise<void>;
}

function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found =
    process.env.CHROMIUM ?? folders.map((folder: string): string => join(folder, 'chromium')).find(existsSync);
  if (!found) throw new Error('Install chromium, or set CHROMIUM to the path of Chromium or Chrome.');
  return found;
}

export class PracticePage {
  /** Errors in the page or the bot, and requests to anywhere but the table. */
  readonly complaints: string[] = [];
  readonly messages: Locator;

  /** Starts a table of its own in an empty folder, lends it to `use`, and clears up. */
  static async visit(screen: BrowserContextOptions, use: (table: PracticePage) => Promise<void>): Promise<void> {
    const browser = await chromium.launch({
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic'],
    });
    const folder = mkdtempSync(join(tmpdir(), 'ahead-full-'));
    const main = fileURLToPath(new URL('dist/main.js', HOME));
    const bot = spawn(process.execPath, [main, 'table'], { cwd: folder, env: { TABLE_PORT: '0' } });
    const ended = once(bot, 'close');
    try {
      const table = new PracticePage(await browser.newPage(screen));
      const { page, complaints } = table;
      bot.stderr.on('data', (line: Buffer): unknown => complaints.push(String(line)));
      const [url] = String(await Promise.race([once(bot.stdout, 'data'), ended])).match(/http\S+/) ?? [];
      if (!url) throw new Error(`The practice table did not start. ${complaints.join('')}`);
      page.on('pageerror', ({ message }: Error): unknown => complaints.push(message));
      page.on('console', (entry: ConsoleMessage): unknown => entry.type() === 'error' && complaints.push(entry.text()));
      page.on(
        'request',
        (request: Request): unknown => request.url().startsWith(url) || complaints.push(request.url()),
      );
      await page.goto(url);
      await table.sit('GM');
      await use(table);
    } finally {
      bot.kill();
      await Promise.all([browser.close(), ended]);
      rmSync(folder, { recursive: true });
    }
  }

  private constructor(readonly page: Page) {
    this.messages = page.getByRole('log').getByRole('article');
  }

  async sit(name: string): Promise<void> {
    await this.page.getByRole('radio', { name }).check();
    await this.page.getByPlaceholder(`Type / as ${name}`).waitFor();
  }

  /** Sends what is in the command box, and waits for the answer. */
  async send(): Promise<void> {
    const answered = this.messages.getByRole('button', { name: /^Type again/ });
    const earlier = await answered.count();
    await this.page.getByRole('button', { name: 'Send', exact: true }).click();
    await answered.nth(earlier).waitFor();
  }

  async type(line: string): Promise<void> {
    await this.page.getByRole('combobox', { name: 'Command' }).fill(line);
    await this.send();
  }

  /** Clicks a control under a message, and returns the message that answers it. */
  async click(control: Locator): Promise<Locator> {
    await control.click();
    await this.page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
    const focused = await this.messages.evaluateAll((all: Drawn[]): number =>
      all.findIndex((one: Drawn): boolean => one.matches(':focus')),
    );
    return this.messages.nth(focused);
  }

  /** Presses the newest button with this label. */
  press(label: string): Promise<Locator> {
    return this.click(this.messages.getByRole('button', { name: label, exact: true }).last());
  }

  /** Takes the first offer of a panel that matches, whether the offers are buttons or a menu. */
  async choose(panel: Locator, name: RegExp): Promise<Locator> {
    const menu = panel.getByRole('combobox').first();
    if ((await menu.count()) === 0) return this.click(panel.locator('.row').getByRole('button', { name }).first());
    await menu.click();
    return this.click(panel.getByRole('option', { name }).first());
  }

  /** Once its pictures have loaded. */
  async screenshot(path: string): Promise<void> {
    await this.page
      .locator('img')
      .evaluateAll(
        (pictures: Drawn[]): Promise<unknown> =>
          Promise.allSettled(pictures.map((one: Drawn): unknown => one.decode())),
      );
    await this.page.screenshot({ path });
  }
}
