import { table } from '../support/bot.ts';

/** Mira and Bram crew the Kestrel, which is up. `card` is its turn card. */
export async function skirmish(options) {
  const t = await table(options);
  await t.play(
    t.gm,
    '/encounter open seed:skirmish',
    '/add vehicle type:Wind raider name:Kestrel',
    '/add vehicle type:Wind raider name:Raider',
    '/gm initiative target:Kestrel value:19',
    '/gm initiative target:Raider value:3',
  );
  await t.play(t.mira, '/board vehicle:Kestrel station:Helm');
  await t.play(t.bram, '/board vehicle:Kestrel');
  const card = await t.play(t.gm, '/encounter start');
  const whole = (await t.view()).get('Raider').hp;
  return Object.assign(t, {
    card,
    scratch: () => t.gm.type('/gm damage target:Raider amount:1 raw:true'),
    scratches: async () => whole - (await t.view()).get('Raider').hp,
    sent: (route) => t.discord.requests.filter((request) => request.route === route),
  });
}
