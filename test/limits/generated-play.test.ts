// Every command, with options made from its declaration. For a longer run: PLAY_SEEDS=20 npx vitest run generated-play

import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { openIn } from '../../src/app/encounter.ts';
import { flatten } from '../../src/discord/command.ts';
import { RULESETS } from '../../src/rulesets/index.ts';
import { table } from '../support/bot.ts';
import { HOSTILE_NAMES, Monkey } from './monkey.ts';

const ALL = flatten(COMMANDS);
const PLAY = ALL.filter(({ name, options }) => 'done' in options || name === 'end-turn');
const SEED = 'Qseed';
const RESERVE = 'Qwraith';
const HIDDEN_HP = 7919;
/** After this many commands a game is mostly wreckage, and a new one is opened. */
const GAME_LENGTH = 30;

const seeds = Array.from({ length: Number(process.env.PLAY_SEEDS ?? 1) }, (_, index) => index + 1);

function wordsOf(answer) {
  if (Array.isArray(answer) || answer.fill) return JSON.stringify(answer.body ?? answer);
  const files = answer.files.map(({ name, data, description }) => (name.endsWith('.png') ? description : `${data}`));
  const controls = answer.controls.map((control) => JSON.stringify(control).replace(/[\da-f-]{36}/g, ''));
  return [answer.text, ...controls, ...files].join('\n');
}

async function openGame(t, monkey, ruleset) {
  const channel = t.server.addChannel();
  const [gm, player, stranger] = monkey.people.map(({ member }) => member.in(channel));
  monkey.people = [gm, player, stranger];
  const must = async (who, line, extras) => expect((await who.type(line, extras)).embeds, line).not.toEqual([]);
  const [ours, theirs] = monkey.shuffle(HOSTILE_NAMES);
  const type = () => monkey.pick(ruleset.catalogue).name;
  await gm.type('/server settings', { ruleset: ruleset.id });
  await must(gm, '/encounter open', { seed: SEED, name: monkey.pick(HOSTILE_NAMES) });
  await must(gm, '/add vehicle', { type: type(), name: ours });
  await must(gm, '/add vehicle', { type: type(), name: theirs, secret: 'hp', at: monkey.pick(['0,200', '100,0']) });
  await must(gm, '/gm set', { target: theirs, field: 'max-hp', value: HIDDEN_HP });
  await must(gm, '/add vehicle', { type: type(), name: RESERVE, secret: 'all' });
  await gm.type('/garage add', { type: type(), name: monkey.pick(HOSTILE_NAMES) });
  await player.type('/board', { vehicle: ours });
  if (monkey.chance(0.8)) await must(gm, '/encounter start');
  return channel;
}

/** Whoever was last pinged takes a move, so that the fight gets somewhere. */
async function playOn(monkey, channel) {
  const card = channel.messages.findLast(({ pings, buttons }) => pings.length > 0 && buttons.includes('End turn'));
  const who = monkey.people.find(({ name }) => card?.pings.includes(name));
  if (who) await (monkey.chance(0.5) ? monkey.playCard(who, card) : monkey.run(who, monkey.pick(PLAY)));
}

test.each(RULESETS.flatMap((ruleset) => seeds.map((seed) => [ruleset.id, seed, ruleset])))(
  '%s, seed %i: nothing that a GM, a player or a stranger does crashes, leaks or pings',
  async (id, seed, ruleset) => {
    const t = await table();
    const bystander = t.seat('Bystander');
    const role = t.server.addRole('Crowd');
    const mentions = [`<@${bystander.id}>`, `<@&${role.id}>`];
    const gm = t.seat('@here', { manageServer: true });
    const problems = new Set();
    let accepted = 0;
    let channel = null;
    let secrets = [];

    const judge = (context, answer, outsider) => {
      const words = wordsOf(answer);
      const { pings = [], embeds = [], content = '' } = answer;
      const drawn = [
        content,
        ...embeds.flatMap(({ description, fields = [] }) => [description, ...fields.map(({ value }) => value)]),
      ];
      const found = [
        outsider && secrets.find((secret) => secret.test(words)),
        /undefined|NaN|Infinity|\[object |\uE000/.exec(words)?.[0],
        pings.find((name) => ['Bystander', '@Crowd', '@everyone'].includes(name)),
        mentions.find((mention) => drawn.join().replaceAll(`\\${mention}`, '').includes(mention)),
      ];
      for (const problem of found.filter(Boolean)) problems.add(`${problem} after ${context}:\n${words.slice(0, 600)}`);
    };

    const see = (who, line, answer) => {
      if (answer.private === false) accepted++;
      const { vehicles = [] } = openIn(t.app, channel.id)?.state ?? {};
      if (who.member === gm.member && /^\/gm (reveal|set.*secret)/.test(line) && answer.embeds?.length)
        secrets = secrets.filter(
          (secret) => secret.test(SEED) || (secret.test(RESERVE) && !vehicles.some(({ name }) => secret.test(name))),
        );
      // Discord shows everyone the options behind a public answer.
      if (answer.private === false && !line.includes(' > ') && secrets.some((secret) => secret.test(line)))
        problems.add(`public: ${line}`);
      judge(line, answer, answer.private === false || who.member !== gm.member);
      for (const logged of [...t.errors.splice(0), ...t.discord.mistakes.splice(0)]) problems.add(`${line}: ${logged}`);
    };

    const people = [gm, t.seat('**Mira** ```'), t.seat(mentions[0])];
    const monkey = new Monkey(`${id} ${seed}`, {
      people,
      mentions,
      see,
      member: t.bram.id,
      role: t.server.addRole('Referees').id,
    });
    const acts = monkey.shuffle(ALL.flatMap((command) => [0, 1, 2].map((person) => ({ command, person }))));
    let age = GAME_LENGTH;
    for (const { command, person } of acts) {
      if (age++ >= GAME_LENGTH || !openIn(t.app, channel.id)?.row.seed.includes(SEED)) {
        if (channel) await monkey.people[0].type('/encounter close');
        channel = await openGame(t, monkey, ruleset);
        secrets = [new RegExp(SEED), new RegExp(RESERVE, 'i'), /(?<![\d.])7,?919(?!\d)/];
        age = 0;
      }
      const before = new Set(channel.messages);
      if (/^encounter (re)?open/.test(command.name)) await monkey.people[0].type('/encounter close');
      await monkey.run(monkey.people[person], command);
      if (person === 0) await monkey.run(monkey.people[0], command);
      await playOn(monkey, channel);
      for (const message of channel.messages) {
        if (!message.cause && (message.pinnedAt || !before.has(message))) judge('the bot’s own message', message, true);
      }
    }
    expect([...problems].join('\n\n')).toBe('');
    expect(accepted).toBeGreaterThan(50);
  },
  180_000,
);
