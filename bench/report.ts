import { median } from './rig.ts';

export interface Row {
  group: string;
  what: string;
  ratio: number;
  /** The target: one or the other, or neither. */
  most?: number;
  least?: number;
  detail: string;
}

/** Above 1 is a miss. */
function gapOf({ ratio, most, least }: Row): number {
  if (most !== undefined) return ratio / most;
  return least === undefined ? 0 : least / ratio;
}

function line(row: Row): string {
  const { ratio, most, least, what, detail } = row;
  const target = most !== undefined ? `≤ ${most}` : least !== undefined ? `≥ ${least.toFixed(2)}` : '';
  return `${gapOf(row) > 1 ? 'MISS' : '    '} ${ratio.toFixed(2).padStart(7)} ${target.padEnd(7)} ${what}: ${detail}`;
}

/** The worst gap first: each group's median and worst, then its `shown` worst rows. */
export function report(rows: readonly Row[], shown: number): string {
  const worstFirst = rows.toSorted((a, b) => gapOf(b) - gapOf(a) || b.ratio - a.ratio);
  return [...new Set(worstFirst.map(({ group }) => group))]
    .map((group) => {
      const members = worstFirst.filter((row) => row.group === group);
      const misses = members.filter((row) => gapOf(row) > 1).length;
      const summary =
        members.length > 1
          ? `: median ${median(members.map(({ ratio }) => ratio)).toFixed(2)}, ${misses} of ${members.length} miss`
          : '';
      return [`${group}${summary}`, ...members.slice(0, shown).map(line)].join('\n');
    })
    .join('\n\n');
}
