// A ready scenario, played through Discord by a GM and three players.

import { expect } from 'vitest';
import { table } from '../support/bot.ts';

/** `order` names the slots from first to last. `seats` are the options of each player's /board. */
export async function evening(scenario, order, seats) {
  const t = await table();
  const cass = t.seat('Cass');

  /** Types each line, and fails at any that is refused or only previewed. Returns all that the table was told. */
  const does = async (who, ...lines) => {
    const told = [];
    for (const line of lines) {
      const answer = await who.type(line);
      expect(answer.private ? answer.text : '', line).toBe('');
      told.push(answer.text);
      it.last = answer;
    }
    return told.join('\n');
  };
  const it = {
    ...t,
    cass,
    does,
    last: undefined,
    /** The faces of the next dice. */
    rolls: (faces) => t.play(t.gm, '/gm dice faces:clear', `/gm dice faces:${faces}`),
    next: () => does(t.gm, '/gm next'),
    /** The table is offered the Close button, and the encounter stays open until the GM presses it. */
    async close() {
      expect((await t.view()).phase).toBe('running');
      return (await t.gm.press(it.last, 'Close encounter')).text;
    },
  };
  await t.play(t.gm, `/encounter open scenario:${scenario} seed:evening`);
  for (const [index, player] of [t.mira, t.bram, cass].entries()) await does(player, `/board ${seats[index]}`);
  for (const [index, name] of order.entries()) await does(t.gm, `/gm initiative target:${name} value:${19 - index}`);
  await does(t.gm, '/encounter start');
  return it;
}
