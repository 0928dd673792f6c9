// A player's sheets. They are kept for each server, and copied into an encounter on joining.

import { changeSheet, type Recruit } from '../engine/actions/join.ts';
import type { Weapon } from '../engine/block.ts';
import { cleanName, fold, pick, pickNamed } from '../engine/names.ts';
import { characterOf } from '../engine/roster.ts';
import { type Character, PLAIN_CHARACTER } from '../engine/sheet.ts';
import { refuse } from '../refusal.ts';
import type { Person } from '../store/schema.ts';
import { type Visit, write } from './app.ts';
import { openIn, personOf, standInFor } from './encounter.ts';
import { commit } from './steps.ts';

const MOST_SHEETS = 25;
const MOST_WEAPONS = 20;

export interface SheetView {
  character: Character & { name: string };
  others: string[];
  /** The change was also made, and logged, in this channel's encounter. */
  inPlay?: boolean;
}

export function sheetsOf({ app, serverId, userId }: Visit): Character[] {
  return app.store.servers.charactersOf(serverId, userId);
}

export function characterNames(visit: Visit): string[] {
  return sheetsOf(visit).map(({ name }) => name ?? visit.displayName);
}

function findSheet(visit: Visit, sheets: Character[], text: string): Character {
  return pick(sheets, text, 'character of yours', ({ name }) => name ?? visit.displayName);
}

export function recruitFrom(person: Person, character: Readonly<Character> = PLAIN_CHARACTER): Recruit {
  const ownName = character.name === undefined || fold(character.name) === fold(person.name);
  return { name: ownName ? standInFor(person) : (character.name ?? ''), character, player: person.number };
}

export function showCharacter(visit: Visit, sheets: Character[] = sheetsOf(visit)): SheetView {
  const [character = PLAIN_CHARACTER, ...others] = sheets;
  const named = (one: Character): string => one.name ?? visit.displayName;
  return { character: { ...character, name: named(character) }, others: others.map(named) };
}

/** Saves the sheets, the first of which is in use, and brings the caller's character in this channel into line. */
function revise(visit: Visit, change: (sheets: Character[]) => Character[], reachesPlay = true): SheetView {
  const { app } = visit;
  return write(visit, () => {
    const sheets = change(sheetsOf(visit));
    if (sheets.length > MOST_SHEETS)
      refuse(`You can keep ${MOST_SHEETS} characters on a server. Use /character delete.`);
    app.store.servers.saveCharacters(visit.serverId, visit.userId, sheets);
    const encounter = reachesPlay ? openIn(app, visit.channelId) : undefined;
    const person = encounter && personOf(encounter, visit.userId);
    const creature = encounter && characterOf(encounter.state, person?.number);
    if (!encounter || !person || !creature) return showCharacter(visit, sheets);
    commit(app, encounter, person.number, changeSheet(encounter, creature, recruitFrom(person, sheets[0])));
    return { ...showCharacter(visit, sheets), inPlay: true };
  });
}

/** A new name starts a new sheet, unless the one in use has no name yet. */
export function setCharacter(visit: Visit, changes: Partial<Character>): SheetView {
  const name = changes.name === undefined ? undefined : cleanName(changes.name);
  const given = Object.fromEntries(Object.entries({ ...changes, name }).filter(([, value]) => value !== undefined));
  return revise(visit, (sheets) => {
    const namesake = sheets.find((sheet) => name !== undefined && fold(sheet.name ?? '') === fold(name));
    const base = namesake ?? (name === undefined || sheets[0]?.name === undefined ? sheets[0] : undefined);
    return [{ ...PLAIN_CHARACTER, ...base, ...given }, ...sheets.filter((sheet) => sheet !== base)];
  });
}

function reviseWeapons(visit: Visit, change: (weapons: Weapon[]) => Weapon[]): SheetView {
  return revise(visit, ([character = PLAIN_CHARACTER, ...others]) => [
    { ...character, weapons: change(character.weapons) },
    ...others,
  ]);
}

export function addWeapon(visit: Visit, weapon: Weapon): SheetView {
  return reviseWeapons(visit, (weapons) => {
    const others = weapons.filter(({ name }) => fold(name) !== fold(weapon.name));
    if (others.length >= MOST_WEAPONS)
      refuse(`A character carries ${MOST_WEAPONS} weapons at most. Use /character delete weapon.`);
    return [...others, weapon];
  });
}

export function useCharacter(visit: Visit, name: string): SheetView {
  return revise(visit, (sheets) => {
    const chosen = findSheet(visit, sheets, name);
    return [chosen, ...sheets.filter((sheet) => sheet !== chosen)];
  });
}

/** A deleted character stays in any encounter that it has joined. */
export function deleteCharacter(visit: Visit, { name, weapon }: { name?: string; weapon?: string }): SheetView {
  if ((name === undefined) === (weapon === undefined))
    refuse('Say what to delete: a character by name, or one weapon.');
  if (weapon !== undefined)
    return reviseWeapons(visit, (weapons) =>
      weapons.toSpliced(weapons.indexOf(pickNamed(weapons, weapon, 'weapon')), 1),
    );
  return revise(visit, (sheets) => sheets.toSpliced(sheets.indexOf(findSheet(visit, sheets, name ?? '')), 1), false);
}
