// Makes the README's picture by playing the opening of an encounter at the practice table.

import { PracticePage } from './practice-page.ts';

const OPENING: [seat: string, ...lines: string[]][] = [
  ['GM', '/encounter open scenario:sky-raid seed:readme'],
  ['Mira', '/board vehicle:Kestrel station:helm'],
  ['Bram', '/board vehicle:Kestrel station:Ballista 1'],
  ['GM', '/gm initiative target:Raider value:17', '/gm initiative target:Kestrel value:12', '/encounter start'],
  ['GM', '/drive toward:Kestrel', '/fire target:Kestrel', '/end-turn'],
  ['Bram', '/fire target:Raider'],
  ['Mira', '/drive toward:Raider say:Hold on to something!'],
];

await PracticePage.visit({ viewport: { width: 1440, height: 1070 } }, async (table: PracticePage): Promise<void> => {
  const { page, messages } = table;
  for (const [seat, ...lines] of OPENING) {
    await table.sit(seat);
    for (const line of lines) await table.type(line);
  }
  // The tracker follows a moment behind the play.
  const [position] = /\(.*\), facing \w+/.exec(await messages.last().innerText()) ?? [];
  await page.locator('#pinned').getByText(`At ${position}`).waitFor();
  await table.screenshot('docs/fight.png');
});
