import { expect, test } from 'vitest';
import { PracticePage } from '../../scripts/practice-page.ts';

const SCREENS = {
  desktop: { viewport: { width: 1440, height: 900 } },
  phone: { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true },
};
const MOST_TURNS = 80;

async function hasOffers(panel) {
  return (await panel.locator('.row').count()) > 0;
}

test.each(Object.keys(SCREENS))('a newcomer fights the sky raid to its end by clicks alone, on a %s', (screen) =>
  PracticePage.visit(SCREENS[screen], async (table) => {
    const { page, messages } = table;
    async function look(name) {
      await table.screenshot(`test-results/${screen}-${name}.png`);
      const spill = await page
        .locator('html, main')
        .evaluateAll((all) => all.map((one) => one.scrollWidth - one.clientWidth));
      expect(spill, `${name} scrolls sideways`).toEqual([0, 0]);
    }
    const close = messages.getByRole('button', { name: 'Close encounter' });
    const isDecided = async () => (await close.count()) > 0;

    await look('1-welcome');
    await page
      .getByRole('region', { name: 'Next step' })
      .getByRole('button', { name: /scenario:sky-raid/ })
      .click();
    // The only typing: a seed, so that every run plays the same fight.
    const box = page.getByRole('combobox', { name: 'Command' });
    await table.type(`${(await box.inputValue()).trim()} seed:browser`);
    await look('2-opened');
    await table.sit('Mira');
    await table.choose(await table.press('Board'), /Kestrel.*helm/);
    await table.sit('GM');
    await table.press('Start');
    await look('3-turn');

    for (let turn = 0; turn < MOST_TURNS && !(await isDecided()); turn++) {
      const ping = await messages.getByText('you’re up').last().innerText();
      await table.sit(ping.includes('Mira') ? 'Mira' : 'GM');
      const helm = await table.press('Drive');
      if (turn === 0) await look('4-helm');
      if (await hasOffers(helm)) await table.choose(helm, /^Toward/);
      for (let shot = 0; !(await isDecided()); shot++) {
        const targets = await table.press('Fire');
        if (turn + shot === 0) await look('5-targets');
        if (!(await hasOffers(targets))) break;
        await table.choose(targets, /./);
      }
      if (!(await isDecided())) await table.press('End turn');
    }

    await look('6-decided');
    expect(await isDecided()).toBe(true);
    await table.sit('GM');
    expect(await (await table.press('Close encounter')).innerText()).toMatch(/closed/i);
    await look('7-closed');
    await expect.poll(() => page.locator('#pinned article').count(), { timeout: 20_000 }).toBe(0);
    expect(table.complaints).toEqual([]);
  }),
);
