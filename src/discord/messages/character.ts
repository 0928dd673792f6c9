import type { SheetView } from '../../app/characters.ts';
import { ABILITIES, modifier } from '../../engine/sheet.ts';
import { capital, feet, listOf, signed } from '../../engine/words.ts';
import { damageText, rangeText } from '../../rulesets/shared/parts.ts';
import { joined, md } from '../markup.ts';
import type { Reply } from '../reply.ts';

export function sheetMessage({ character, others, inPlay }: SheetView): Reply {
  const { name, ac, hp, speed, prof, size, proficiencies, feats, weapons } = character;
  const scores = ABILITIES.map(
    (ability) => `${capital(ability)} ${character[ability]} (${signed(modifier(character[ability]))})`,
  );
  const notes = [
    inPlay && 'Changed in this encounter too, and logged.',
    others.length > 0 && `Your other characters: ${listOf(others)}.`,
  ];
  return {
    private: true,
    cards: [
      {
        title: name,
        lines: [
          joined([size, `AC ${ac}`, `${hp} HP`, feet(speed), `proficiency ${signed(prof)}`]),
          joined(scores.slice(0, 3)),
          joined(scores.slice(3)),
          ...(proficiencies.length > 0 ? [md`**Proficient in:** ${proficiencies.join(', ')}`] : []),
          ...(feats.length > 0 ? [md`**Feats:** ${feats.join(', ')}`] : []),
          ...weapons.map(
            (weapon) =>
              md`**${weapon.name}:** ${signed(weapon.bonus ?? 0)}, ${damageText(weapon)}, ${rangeText(weapon)}, ${weapon.kind}`,
          ),
        ],
        footer: notes.filter(Boolean).join(' '),
      },
    ],
  };
}
