import { describe, expect, test, vi } from 'vitest';
import { BAD_TOKEN } from '../../src/discord/connection.ts';
import { Interaction } from '../../src/table/interaction.ts';
import { skirmish } from './skirmish.ts';

const until = (check) => vi.waitFor(check, { timeout: 20_000 });

describe('an event that arrives twice', () => {
  test('a command is applied once and answered once', async () => {
    const t = await skirmish();
    const before = t.sent('callback').length;
    t.discord.deliverTwice(2);
    await t.scratch();
    await t.mira.type('/roll dice:1d20');
    expect(await t.scratches()).toBe(1);
    expect(t.sent('callback').length - before).toBe(3);
  });

  test('a command is not applied again by the next run of the bot', async () => {
    const t = await skirmish();
    const { cause } = await t.scratch();
    await t.restart();
    const interaction = t.discord.world.interactions.get(cause.id);
    expect(interaction).toBeInstanceOf(Interaction);
    interaction.dispatch();
    expect(await t.scratches()).toBe(1);
  });
});

describe('a gateway that drops', () => {
  test('what was typed meanwhile is replayed, and counts once', async () => {
    const t = await skirmish();
    t.discord.dropGateway();
    const answer = t.scratch();
    await until(() => expect(t.bot.isConnected()).toBe(false));
    expect((await answer).text).toContain('Raider');
    await until(() => expect(t.bot.isConnected()).toBe(true));
    expect(await t.scratches()).toBe(1);
    expect(t.discord.world.gateway.identifies).toBe(1);
  });

  test('a replay that Discord has already shown as failed is not applied', async () => {
    const t = await skirmish();
    const { settings } = t.discord.world;
    const { deadlineMs } = settings;
    const restore = t.discord.outage();
    settings.deadlineMs = 3000;
    await expect(t.scratch()).rejects.toThrow('did not respond');
    settings.deadlineMs = deadlineMs;
    restore();
    await until(() => expect(t.bot.isConnected()).toBe(true));
    expect(await t.scratches()).toBe(0);
  });

  test('a revoked token ends the bot, which does not log in again', async () => {
    const t = await skirmish();
    t.discord.revokeToken();
    expect(await t.bot.ended).toBe(BAD_TOKEN);
    expect(t.bot.isConnected()).toBe(false);
    // discord.js reconnects after half a second, where it does.
    await new Promise((resolve) => setTimeout(resolve, 1000));
    expect(t.discord.world.gateway.identifies).toBe(1);
    expect(t.discord.world.gateway.connected).toBe(false);
  });

  test('so does one that only the REST API has noticed', async () => {
    const t = await skirmish();
    t.discord.world.tokenRevoked = true;
    await t.scratch();
    expect(await t.bot.ended).toBe(BAD_TOKEN);
    expect(t.discord.requests.filter(({ status }) => status === 401)).toHaveLength(1);
  });
});

describe('two people in the same instant', () => {
  test('crewmates who end their turns together open one slot, with one ping', async () => {
    const t = await skirmish();
    const answers = await Promise.all([t.mira.press(t.card, 'End turn'), t.bram.press(t.card, 'End turn')]);
    expect(answers.flatMap(({ pings }) => pings)).toEqual(['Gale']);
    expect(await t.view()).toMatchObject({ round: 1, turn: ['Raider'] });
  });

  test('of two who reach for one station, one gets it and the other is told why not', async () => {
    const t = await skirmish();
    await t.play(t.gm, '/encounter pause', '/add vehicle type:Wind raider name:Gull side:party');
    const reach = (name) => t.seat(name).type('/board vehicle:Gull station:Helm');
    const [first, second] = await Promise.all([reach('Ada'), reach('Ben')]);
    expect([first.private, second.private]).toEqual([false, true]);
    expect(second.text).toContain('Ada');
    expect((await t.view()).get('Gull').stations).toContainEqual({ name: 'Helm', occupant: 'Ada' });
  });

  test('two Undo presses on one message take back one step', async () => {
    const t = await skirmish();
    await t.scratch();
    const second = await t.scratch();
    await Promise.all([t.gm.press(second, 'Undo'), t.gm.press(second, 'Undo')]);
    expect(await t.scratches()).toBe(1);
  });
});

describe('someone who has left the server', () => {
  test('the GM moves on without a player, and can free their station', async () => {
    const t = await skirmish();
    t.mira.member.leave();
    await t.play(t.bram, '/end-turn');
    await t.play(t.gm, '/gm next');
    expect((await t.play(t.gm, '/end-turn')).pings).toEqual(['Bram']);
    await t.play(t.gm, '/gm remove target:Mira');
    await t.play(t.bram, '/board vehicle:Kestrel station:Helm', '/end-turn');
    expect(await t.view()).toMatchObject({ round: 2, turn: ['Raider'] });
  });

  test('a manager takes over from the GM, and is pinged in their place', async () => {
    const t = await skirmish();
    t.gm.member.leave();
    const manager = t.seat('Odo', { manageServer: true });
    expect((await manager.type('/gm next')).text).toContain('/encounter take-over');
    await t.play(manager, '/encounter take-over');
    expect((await t.play(manager, '/gm next')).pings).toEqual(['Odo']);
  });
});
