// Makes the README's picture by playing the opening of a game at the practice table.

import { PracticePage } from './practice-page.ts';

const GAME: [seat: string, ...lines: string[]][] = [
  ['GM', '/encounter open scenario:sky-raid seed:readme'],
  ['Mira', '/board vehicle:Kestrel station:helm'],
  ['Bram', '/board vehicle:Kestrel station:Ballista 1'],
  ['GM', '/gm initiative target:Raider value:17', '/gm initiative target:Kestrel value:12', '/encounter start'],
  ['GM', '/drive toward:Kestrel', '/fire target:Kestrel', '/end-turn'],
  ['Mira', '/drive toward:Raider'],
  ['Bram', '/fire target:Raider say:Hold her steady!'],
];

await PracticePage.visit({ viewport: { width: 1440, height: 1040 } }, async (table) => {
  const { page, messages } = table;
  for (const [seat, ...lines] of GAME) {
    await table.sit(seat);
    for (const line of lines) await table.type(line);
  }
  await page.getByRole('button', { name: 'Close the guide' }).click();
  // The tracker follows a moment behind the game.
  const raiderHp = (await messages.last().innerText()).match(/\d+\/70 HP/)?.[0] ?? 'Round 1';
  await page.locator('#pinned').getByText(raiderHp).waitFor();
  await table.screenshot('docs/fight.png');
});
