import type { RecapView } from '../../app/recap.ts';
import { listOf } from '../../engine/words.ts';
import { joined, md, type Text } from '../markup.ts';
import type { Reply } from '../reply.ts';
import { hpText } from './bodies.ts';
import { deadlineLine } from './turn.ts';

function nowLine({ round, up, yours, skipAt }: NonNullable<RecapView['now']>): Text {
  const who = yours ? md`**It is your turn.**` : `Up now: ${listOf(up, 'and', 3) || 'the GM'}.`;
  return joined([`Round ${round}.`, who, skipAt !== undefined && deadlineLine(skipAt)], ' ');
}

export function recapMessage({ since, lines, cut, changes, now, chart }: RecapView): Reply {
  const health = changes.map(
    ({ before, after }) => md`**${after.name}** ${before.hp ?? before.band} → ${hpText(after)}`,
  );
  return {
    private: true,
    cards: [
      {
        title: since === undefined ? 'The story so far' : `Since your turn in round ${since}`,
        lines:
          lines.length > 0 ? [...(cut ? ['Earlier events are left out.'] : []), ...lines] : ['Nothing has happened.'],
        fields: [
          { name: 'In all', lines: health },
          { name: 'Now', lines: now ? [nowLine(now)] : [] },
        ],
        footer: cut ? '/encounter export has the whole story.' : undefined,
      },
    ],
    chart,
  };
}
