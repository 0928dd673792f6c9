import { setTimeout as sleep } from 'node:timers/promises';
import { vi } from 'vitest';
import { table } from '../support/bot.ts';

export const HOUR = 3_600_000;

/**
 * Mira and Bram crew Kestrel, which goes first, against the GM's Raider. Neither can be sunk in the time.
 * The clock stands still until `pass` moves it. `where` picks another channel to play in.
 * These tests mostly wait for the worker, so they run side by side, and each passes its own `onTestFinished`.
 */
export async function slowGame(finished, { pace = 'post', before = [], where, start = true } = {}) {
  let time = Date.UTC(2030, 0, 1);
  const t = await table({ finished, now: () => time });
  if (where) {
    t.channel = where(t);
    for (const who of ['gm', 'mira', 'bram']) t[who] = t[who].member.in(t.channel);
  }
  const game = Object.assign(t, {
    now: () => time,
    pass: (hours) => {
      time += hours * HOUR;
    },
    /** What the bot has posted unasked, the tracker aside. */
    unasked: (text = '') =>
      t.channel.messages.filter((one) => !one.cause && !isTracker(one) && one.text.includes(text)),
    trackers: () => t.channel.messages.filter(isTracker),
    /** Waits for the nth such message. */
    async told(text, nth = 1) {
      await t.channel.until(() => game.unasked(text).length >= nth);
      return game.unasked(text)[nth - 1];
    },
    /** Long enough for the worker to do anything that it was going to. */
    lull: () => sleep(900),
    async crewEnds() {
      await t.play(t.mira, '/end-turn');
      return t.play(t.bram, '/end-turn');
    },
  });
  await t.play(
    t.gm,
    `/encounter open ruleset:a5e seed:slow pace:${pace}`,
    '/add vehicle type:wind raider name:Kestrel',
    '/add vehicle type:wind raider name:Raider',
    '/gm initiative target:Kestrel value:19',
    '/gm initiative target:Raider value:3',
    ...['Kestrel', 'Raider'].flatMap((name) =>
      ['max-hp', 'hp'].map((field) => `/gm set target:${name} field:${field} value:9000`),
    ),
  );
  await t.play(t.mira, '/board vehicle:Kestrel station:helm');
  await t.play(t.bram, '/board vehicle:Kestrel station:ballista 1');
  await t.play(t.gm, ...before);
  if (start) game.card = await t.play(t.gm, '/encounter start');
  return game;
}

export function isTracker(message) {
  return !message.cause && message.text.includes('rules · GM:');
}

export function stamp(time) {
  return `<t:${time / 1000}:R>`;
}

export function eventually(check) {
  return vi.waitFor(check, { timeout: 10_000, interval: 100 });
}
