import { parseDice } from '../../dice/notation.ts';
import { refuse } from '../../refusal.ts';
import type { Weapon } from '../block.ts';
import { within } from '../limits.ts';
import { cleanName } from '../names.ts';

const USAGE = 'Give an attack as a name, a bonus, damage and any range: Crossbow +4 1d8+2 80/320.';
const BONUS = /(?:^|[\s,:(])([-+−]\d+)(?:\s*to hit)?(?=[\s,;]|$)/i;
const RANGE = /[\s,;(]+(?:(?:range|reach)\s*)?(?<![-+]\s*)(\d+)(?:\s*\/\s*(\d+))?\s*(?:ft\.?|feet)?\)?\s*$/i;

/** Reads an attack as a stat block or a GM would jot it: "Crossbow +4, 1d8+2 piercing, 80/320 ft". */
export function readAttack(text: string): Weapon {
  const bonus = BONUS.exec(text) ?? refuse(USAGE);
  const rest = text.slice(bonus.index + bonus[0].length).replace(/^[\s,;]+/, '');
  const reach = RANGE.exec(rest);
  const [, damage = '', damageType] =
    /^(.*?)(?:\s+([a-z]+))?(?:\s+damage)?[\s,;)]*$/i.exec(rest.slice(0, reach?.index)) ?? [];
  if (damage === '') refuse(USAGE);
  parseDice(damage);
  const range = within(Number(reach?.[1] ?? 5), 1, 100_000, 'A range');
  return {
    name: cleanName(
      text
        .slice(0, bonus.index)
        .replace(/[,:]\s*$/, '')
        .trim() || 'its weapon',
    ),
    kind: range <= 10 ? 'melee' : 'ranged',
    bonus: within(Number(bonus[1]?.replace('−', '-')), -20, 50, 'An attack bonus'),
    damage,
    damageType: damageType?.toLowerCase(),
    range,
    longRange: reach?.[2] ? within(Number(reach[2]), range, 100_000, 'A long range') : undefined,
  };
}
