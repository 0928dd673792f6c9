import type { Visit } from '../src/app/app.ts';
import { DAYS_KEPT, forgetPerson } from '../src/app/privacy.ts';
import { command } from '../src/discord/command.ts';
import { md } from '../src/discord/markup.ts';
import { flag } from '../src/discord/options.ts';
import type { Card, Reply } from '../src/discord/reply.ts';
import { listOf } from '../src/engine/words.ts';

const POLICY: Card = {
  title: 'What this bot keeps',
  lines: [
    md`**About you:** your Discord id and display name in each encounter that you join or run, your characters, and which homebrew you made.`,
    md`**About the server:** its settings, homebrew and garage, and each encounter with its log, which includes what is typed into commands.`,
    md`**Never:** your chat messages, which the bot cannot read. Nothing is sold or shared. It all stays in one file on the host’s computer.`,
    md`**To erase yourself** on every server, use \`/privacy delete:True\`. Your sheets are deleted, and the GM takes over any character in play. It cannot be undone.`,
    md`**To erase the server,** a manager uses \`/server forget\`. That also happens ${DAYS_KEPT} days after the bot is removed.`,
  ],
};

function erasedCard(leaderless: readonly string[]): Card {
  const lines = [
    'The bot no longer holds your Discord id, display name or sheets, on any server. Any character of yours in play has passed to its GM.',
    'Messages already posted in Discord stay there. You can join an encounter again whenever you like.',
  ];
  if (leaderless.length > 0) {
    lines.push(`Now without a GM: ${listOf(leaderless)}. A server manager can use /encounter take-over.`);
  }
  return { title: 'Erased', lines };
}

export default command({
  name: 'privacy',
  description: 'See what the bot keeps about you, or erase it',
  options: { delete: flag('Erase your id, name and characters on every server. It cannot be undone') },
  run: (visit: Visit, options): Reply => ({
    private: true,
    cards: [options.delete ? erasedCard(forgetPerson(visit)) : POLICY],
  }),
});
