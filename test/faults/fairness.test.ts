import { describe, expect, test, vi } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { command } from '../../src/discord/command.ts';
import { FairQueue } from '../../src/discord/fair-queue.ts';
import { table } from '../support/bot.ts';

async function orderServed(arrivals) {
  const queue = new FairQueue();
  const served = [];
  for (const who of arrivals) queue.add(who[0], who, async () => void served.push(who));
  await queue.idle();
  return served;
}

describe('the queue', () => {
  test('with no crowd, work starts at once', () => {
    const job = vi.fn(async () => {});
    new FairQueue().add('a', 'a1', job);
    expect(job).toHaveBeenCalledOnce();
  });

  test('someone behind a flood from one person waits for one command of it', async () => {
    expect((await orderServed([...Array(90).fill('a1'), 'a2'])).slice(0, 3)).toEqual(['a1', 'a1', 'a2']);
  });

  test('a server behind a flood from many people in another waits for one command of it', async () => {
    const crowd = Array.from({ length: 500 }, (_, index) => `a${index}`);
    const served = await orderServed([...crowd, 'b1']);
    expect(served.indexOf('b1')).toBe(2);
    expect(served).toHaveLength(501);
  });
});

describe('the bot', () => {
  test('one person’s slow work is bounded, and holds up nobody else', async () => {
    let started = 0;
    let finish = null;
    const result = new Promise((resolve) => (finish = resolve));
    const later = () => {
      started++;
      return result;
    };
    const slow = command({ name: 'slow', description: 'A test', run: () => ({ later }) });
    const t = await table({ commands: [...COMMANDS, slow] });
    const flood = Array.from({ length: 120 }, () => t.bram.type('/slow').catch(() => {}));
    expect(await flood.at(-1)).toMatchObject({ private: true, text: expect.stringContaining('too many commands') });
    expect((await t.mira.type('/roll dice:1d1')).text).toContain('**1**');
    await vi.waitFor(() => expect(started).toBe(8));
    finish({ content: 'Done.' });
  });

  test('a command behind another server’s flood is answered ahead of most of it', async () => {
    const t = await table();
    const noisy = t.discord.addServer();
    const channel = noisy.addChannel();
    const crowd = Array.from({ length: 10 }, (_, index) => noisy.addMember(`Rowdy ${index}`).in(channel));
    for (let count = 0; count < 40; count++) for (const who of crowd) who.type('/roll dice:1d6').catch(() => {});
    expect((await t.mira.type('/roll dice:1d1')).text).toContain('**1**');
    expect(channel.allMessages.length).toBeLessThan(100);
  });

  test('a table that waits for each answer is never refused, however fast it goes', async () => {
    const t = await table();
    for (let count = 0; count < 500; count++) expect((await t.mira.type('/roll dice:1d6')).private).toBe(false);
  });
});
