import { readList } from '../engine/fields.ts';
import { type Play, tell, usesRule } from '../engine/game.ts';
import { sideName } from '../engine/gm/add.ts';
import { pickEntry } from '../engine/names.ts';
import type { Settings } from '../engine/state.ts';
import { feet, listOf } from '../engine/words.ts';
import { refuse } from '../refusal.ts';
import { type Visit, write } from './app.ts';
import { renewCard, restartClock } from './clock.ts';
import { type Encounter, encounterOf, gmsOf, personOf } from './encounter.ts';
import { setGm } from './lifecycle.ts';
import { commit, touch } from './steps.ts';
import { changedTimers, describeTimers, type TimerChanges } from './timers.ts';

export interface Member {
  id: string;
  name: string;
  bot: boolean;
}

export interface SettingChanges extends TimerChanges {
  turns?: Settings['turns'];
  fieldRepairs?: boolean;
  /** Feet. 0 lifts it. */
  escapeAt?: number;
  playerSides?: string;
  /** An optional rule, with "on" or "off" after it, or bare to flip it. */
  rule?: string;
  gm?: Member;
  removeGm?: Member;
}

export interface SettingsView {
  changed: boolean;
  settings: [label: string, value: string][];
}

function switchedRules(encounter: Encounter, text: string): string[] {
  const [, name = '', wanted] = /^(.*?)(?:[\s:=]+(on|off|true|false))?\s*(?:·.*)?$/is.exec(text) ?? [];
  const [rule] = pickEntry(encounter.ruleset.optionalRules ?? {}, name, 'optional rule');
  const on = wanted === undefined ? !usesRule(encounter, rule) : /on|true/i.test(wanted);
  return [...encounter.state.settings.rules.filter((other) => other !== rule), ...(on ? [rule] : [])];
}

function describe({ turns, fieldRepairs, escapeAt, playerSides, rules }: Settings): SettingsView['settings'] {
  return [
    ['Turns', `by ${turns}`],
    ['Field repairs', fieldRepairs ? 'on' : 'off'],
    ['Escape at', escapeAt ? feet(escapeAt) : 'no set distance'],
    ['Player sides', listOf(playerSides) || 'none'],
    ['Optional rules', listOf(rules) || 'none'],
  ];
}

function changeGms(visit: Visit, encounter: Encounter, { gm, removeGm }: SettingChanges): void {
  if (gm?.bot) refuse('A bot cannot be GM. Name a person.');
  if (gm) setGm(visit.app, encounter, gm.id, gm.name, true);
  if (removeGm && !personOf(encounter, removeGm.id)?.gm) refuse(`${removeGm.name} is not a GM here.`);
  if (removeGm) setGm(visit.app, encounter, removeGm.id, removeGm.name, false);
  if (gmsOf(encounter).length === 0) refuse('An encounter needs a GM. Name another with gm first.');
  if (gm || removeGm) touch(visit.app, encounter);
}

/** The open turn gets the whole of the new time, so that shortening a timer skips nobody on the spot. */
function changeTimers({ app }: Visit, encounter: Encounter, changes: TimerChanges): void {
  const { pace } = encounter.row;
  const { remindAfter, skipAfter } = changedTimers(pace, changes);
  if (remindAfter === pace.remindAfter && skipAfter === pace.skipAfter) return;
  Object.assign(pace, { remindAfter, skipAfter });
  restartClock(encounter, app.now());
  // The card that is out shows the old deadline.
  if (encounter.state.phase === 'running') renewCard(encounter);
  touch(app, encounter);
}

export function changeSettings(visit: Visit, changes: SettingChanges): SettingsView {
  return write(visit, () => {
    const encounter = encounterOf(visit);
    const { revision } = encounter.row;
    const old = encounter.state.settings;
    const settings: Settings = {
      ...old,
      turns: changes.turns ?? old.turns,
      fieldRepairs: changes.fieldRepairs ?? old.fieldRepairs,
      escapeAt: (changes.escapeAt ?? old.escapeAt) || undefined,
      playerSides: changes.playerSides === undefined ? old.playerSides : readList(changes.playerSides).map(sideName),
      rules: changes.rule === undefined ? old.rules : switchedRules(encounter, changes.rule),
    };
    changeGms(visit, encounter, changes);
    changeTimers(visit, encounter, changes);
    const altered = describe(settings).filter(([, value], index) => value !== describe(old)[index]?.[1]);
    const apply = (play: Play): void => {
      play.state.settings = settings;
      for (const [label, value] of altered) tell(play, `The GM sets ${label.toLowerCase()}: ${value}.`);
    };
    if (altered.length > 0) commit(visit.app, encounter, personOf(encounter, visit.userId)?.number, { apply });
    const gms = listOf(gmsOf(encounter).map(({ name }) => name));
    return {
      changed: encounter.row.revision !== revision,
      settings: [...describe(settings), ...describeTimers(encounter.row.pace), ['GM', gms]],
    };
  });
}
