import type { Visit } from '../src/app/app.ts';
import { plainly } from '../src/app/suggest/suggestion.ts';
import { type Command, command, type Declaration, flatten, usageOf } from '../src/discord/command.ts';
import { md, type Text } from '../src/discord/markup.ts';
import { text } from '../src/discord/options.ts';
import type { Card, Reply } from '../src/discord/reply.ts';
import { pickWord } from '../src/engine/names.ts';
import { RULESETS } from '../src/rulesets/index.ts';

const GUIDES: Readonly<Record<string, Card>> = {
  start: {
    title: 'Your first encounter',
    lines: [
      md`**GM:** /encounter open scenario:sky-raid`,
      md`**Players:** press Board, and pick a station.`,
      md`**GM:** press Start.`,
      md`**On your turn:** press Drive, Fire or Ram, then End turn.`,
      'More: /help with players, gm, dice, commands or credits, or with any command’s name.',
    ],
  },
  players: {
    title: 'Playing',
    lines: [
      'Each round you have one action, and your vehicle has one move. Unnamed hands work the stations that nobody holds, and take your orders.',
      md`**Move:** /drive toward:Raider, or /drive alone to pick from the map.`,
      md`**Attack:** /fire, /ram or /cast.`,
      md`**Anything else:** /repair, /board, /act.`,
      md`**Finish:** /end-turn, or add done:true to your last command.`,
      'Add say: to speak in character. /undo takes back a slip. /character set gives you your own scores.',
    ],
  },
  gm: {
    title: 'Running an encounter',
    lines: [
      md`**Set up:** /encounter open, then /add vehicle for each side, or open a scenario.`,
      md`**Enemies:** on their turn use the players’ own commands, or hand them to /gm autopilot.`,
      md`**Rulings:** /gm damage, set, place and condition change anything. /undo takes back any step.`,
      md`**Someone is away:** /gm next.`,
      md`**Finish:** /encounter close. Nothing is lost, and /encounter reopen brings it back.`,
    ],
  },
  dice: {
    title: 'Dice',
    lines: [
      md`**Sums:** ${'2d6+3, (1d8+2)*2'}`,
      md`**Two d20s:** 1d20+5 adv, 1d20+5 dis`,
      md`**Keep or drop:** 4d6kh3, 2d20kl1, 4d6pl1`,
      md`**Reroll 1s:** 2d6ro1 once, 2d6rr1 every time`,
      md`**Roll again on a 6, and add:** 2d6ra6 once, 2d6e6 every time`,
      md`**At least 2, at most 5:** 8d6mi2, 8d6ma5`,
      md`**Damage types:** ${'3d6[fire]+2[cold]'}`,
      'Words at the end are a comment. d% is the tens die; d100 runs from 1 to 100.',
    ],
  },
  credits: {
    title: 'Credits',
    fields: RULESETS.map(({ id, credit }) => ({ name: id, lines: [credit] })),
    footer: 'A value marked (house) is this bot’s own, and not the rule book’s.',
  },
};

function summary({ name, description }: Declaration): Text {
  return md`**/${name}** ${description}`;
}

function commandCard(declared: Command): Card {
  const options = Object.entries(declared.options).filter(([, option]) => !option.hidden);
  const lines = options.map(
    ([name, { description, choices }]) => md`**${name}:** ${description}${choices ? ` (${choices.join(', ')})` : ''}`,
  );
  return { title: usageOf(declared), lines: [`${declared.description}.`, ...lines] };
}

/** It describes the other commands, so it is made from them. */
export function helpFor(declarations: readonly Declaration[]): Command {
  const commands = flatten(declarations).filter(({ hidden }) => !hidden);
  const groups = declarations.filter((declared) => 'subcommands' in declared).map(({ name }) => name);
  const topics = [...new Set([...Object.keys(GUIDES), 'commands', ...groups, ...commands.map(({ name }) => name)])];
  const cardsFor = (topic: string): Card[] => {
    const exact = commands.filter(({ name }) => name === topic).map(commandCard);
    const members = topic === 'commands' ? declarations : commands.filter(({ name }) => name.startsWith(`${topic} `));
    return [
      GUIDES[topic] ?? [],
      exact,
      members.length > 0
        ? { title: 'Commands', lines: members.map(summary), footer: 'Give /help any of these names for more.' }
        : [],
    ].flat();
  };
  return command({
    name: 'help',
    description: 'Learn how to play',
    options: { topic: text('A guide or a command', { suggest: () => plainly(topics) }) },
    run: (_visit: Visit, { topic = 'start' }): Reply => ({
      private: true,
      cards: cardsFor(pickWord(topics, topic.replace(/^\//, ''), 'topic')),
    }),
  });
}
