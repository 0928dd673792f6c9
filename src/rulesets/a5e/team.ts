import type { Play } from '../../engine/game.ts';
import { within } from '../../engine/limits.ts';
import { pickNamed } from '../../engine/names.ts';
import type { Field } from '../../engine/ruleset.ts';
import { harness, several } from '../shared/parts.ts';
import type { Block, Craft } from './block.ts';
import { DRAFT_ANIMALS } from './catalogue.ts';

function livingTeam({ block, parts }: Craft): Block['team'] {
  const harnessed = parts.filter((part) => part.role === 'animal');
  return block.team.filter((_, index) => harnessed[index]?.hp);
}

export function hasLostTeam(craft: Craft): boolean {
  return craft.block.team.length > 0 && livingTeam(craft).length === 0;
}

/** A team goes at the pace of its slowest living animal. */
export function speedOf(craft: Craft): number {
  if (craft.block.team.length === 0) return craft.block.speed;
  return hasLostTeam(craft) ? craft.own.lastSpeed : Math.min(...livingTeam(craft).map(({ speed }) => speed));
}

export const teamField: Field<Craft> = {
  hint: 'such as 2 warhorses, or 1 camel, 1 mule',
  check(craft: Craft, text: string): (play: Play) => void {
    const team = text.split(/[,;+]|\band\b/).flatMap((entry) => {
      const [, count = '1', name = ''] = /^\s*(?:(\d+)\s*[x×]?\s)?(.*)$/is.exec(entry) ?? [];
      const animal = pickNamed(DRAFT_ANIMALS, name.trim().replace(/ies$/i, 'y').replace(/s$/i, ''), 'draft animal');
      return several(within(Number(count), 1, 20, 'The number of animals'), animal);
    });
    within(team.length, 1, 20, 'The number of animals');
    return (): void => {
      craft.block.team = team;
      craft.parts = [...craft.parts.filter((part) => part.role !== 'animal'), ...harness(team)];
      craft.own.lastSpeed = speedOf(craft);
    };
  },
};
