import { table } from '../support/bot.ts';

/** A table whose GM keeps one vehicle in the garage. */
export async function garageWith(type, name, more = '') {
  const t = await table();
  await t.play(t.gm, `/garage add type:${type} name:${name} ${more}`.trim());
  const [{ ruleset }] = t.app.store.garage.on(t.server.id);
  return Object.assign(t, {
    shown: async (who = t.gm) => (await who.type(`/garage show name:${name}`)).text,
    lend: (options = '') =>
      t.play(t.gm, `/encounter open name:Ambush ruleset:${ruleset}`, `/add vehicle type:${name} ${options}`.trim()),
    /** The same person, in a channel of their own. */
    elsewhere: (who) => who.member.in(t.server.addChannel()),
  });
}
