// The Markdown export.

import { namedIn, type TableView } from '../views/table.ts';
import type { Entry } from './log.ts';

/** Users' words must not become links, HTML or headings in whatever opens the file. */
function plain(text: string): string {
  return text.replace(/[\\`*_[\]<>~|#&]/g, '\\$&').replace(/^(\s*\d*)([-+.)=])/, '$1\\$2');
}

/** A paragraph for each step, under a heading for each round. The table's own words are quoted. */
export function story(view: TableView, entries: Entry[]): string {
  const log = entries.filter(({ tone }) => tone !== 'aside');
  const parts = [`# ${plain(view.name)}`];
  log.forEach(({ revision, round, text, tone }, index) => {
    const last = log[index - 1];
    if (round !== last?.round) parts.push(round === 0 ? '\n\n## The scene' : `\n\n## Round ${round}`);
    const runsOn = round === last?.round && revision === last.revision && tone === last.tone;
    parts.push(runsOn ? ' ' : tone === 'words' ? '\n\n> ' : '\n\n', plain(text));
  });
  parts.push(view.phase === 'closed' ? '\n\n## How it ended\n' : '\n\n## How things stand\n');
  for (const line of [view.outcome ?? [], view.standings].flat()) parts.push(`\n${plain(line)}\n`);
  for (const body of [...view.vehicles, ...namedIn(view)]) {
    const { name, side, hp, maxHp, share } = body;
    const band = share === 0 && !('destroyed' in body) ? 'down' : body.band;
    parts.push(`\n- ${plain(name)} (${plain(side)}): ${hp === null || hp === 0 ? band : `${hp} of ${maxHp} HP`}`);
  }
  return `${parts.join('')}\n`;
}
