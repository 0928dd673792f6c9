import { refuse } from '../../refusal.ts';
import { driverOf } from '../crew.ts';
import { abilityCheck, rollAgainst, savingThrow, skillCheck } from '../d20.ts';
import type { Game, Plan, Play } from '../game.ts';
import { fold, pickWord, withoutLabel } from '../names.ts';
import { carrierOf, findBody, isWreck } from '../roster.ts';
import { rulesOf } from '../ruleset.ts';
import { ABILITIES, SKILLS } from '../sheet.ts';
import type { Body } from '../state.ts';
import type { Test } from '../terms.ts';

export const CHECK_KINDS: readonly string[] = [
  'driving',
  ...ABILITIES.map((ability) => `${ability}-save`),
  ...ABILITIES.map((ability) => `${ability}-check`),
  ...Object.keys(SKILLS),
];

/** One body by name or, for a side or `all`, its vehicles and those of it on foot. */
export function findGroup(game: Game, text: string): Body[] {
  const { vehicles, creatures } = game.state;
  const standing = [...vehicles, ...creatures].filter((body) => body.hp > 0);
  const typed = fold(withoutLabel(text));
  if (standing.some((body) => fold(game.spell(body.name)) === typed)) return [findBody(game, text)];
  const group = standing.filter((body) => typed === 'all' || fold(body.side) === typed);
  return group.length > 0 ? group : [findBody(game, text)];
}

/** A vehicle saves for itself, and its driver makes any check. Nobody there, no check. */
function testFor(game: Game, body: Body, kind: string): Test | undefined {
  const ability = ABILITIES.find((name) => kind.startsWith(`${name}-`));
  if (ability && kind.endsWith('save')) return savingThrow(game, body, ability);
  const roller = body.is === 'vehicle' ? driverOf(body) : body;
  if (roller?.is !== 'creature') return undefined;
  const vehicle = carrierOf(game.state, roller);
  const driving = vehicle && driverOf(vehicle) === roller && rulesOf(game, vehicle).handling(game, vehicle, roller);
  // The skill that a vehicle is driven with, called for by name, is the same check.
  if (driving && (kind === 'driving' || driving.tags.includes(kind))) return driving;
  if (kind === 'driving') return undefined;
  return ability ? abilityCheck(roller, ability) : skillCheck(roller, kind);
}

export function callCheck(game: Game, target: string, typed: string, dc: number): Plan {
  const kindText = typed
    .replace(/\b(str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)\b/i, '$1')
    .replace(/saving throw/i, 'save');
  // A bare ability is its save, which is what a GM mostly calls for.
  const bare = ABILITIES.find((ability) => ability === fold(kindText));
  const kind = bare ? `${bare}-save` : pickWord(CHECK_KINDS, kindText, 'check');
  const tests = findGroup(game, target).flatMap((body) => (isWreck(body) ? [] : (testFor(game, body, kind) ?? [])));
  if (tests.length === 0) refuse('Nobody there can make that roll. A vehicle needs a driver for a check.');
  return {
    apply(play: Play): void {
      for (const test of tests) rollAgainst(play, test, dc);
    },
  };
}
