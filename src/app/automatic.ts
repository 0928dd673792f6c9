// Taking the steps that nobody typed.

import { type Play, tell } from '../engine/game.ts';
import { settleTurns } from '../engine/turns.ts';
import { playAutomatically, skipLatecomers } from '../tactics/automatic-turn.ts';
import { type App, write } from './app.ts';
import { deadlinesOf, isAutomatic, isCardDue, renewCard, silentRounds } from './clock.ts';
import { type Encounter, encounterById } from './encounter.ts';
import { commit, touch } from './steps.ts';

const ROUNDS_UNANSWERED = 3;

function skip(encounter: Encounter, play: Play): void {
  skipLatecomers(play);
  settleTurns(play);
  if (silentRounds(encounter) < ROUNDS_UNANSWERED) return;
  play.state.phase = 'paused';
  tell(
    play,
    `Nobody has answered for ${ROUNDS_UNANSWERED} rounds, so the encounter is paused. The GM carries on with /encounter resume.`,
  );
}

function stepDue(encounter: Encounter, now: number): ((play: Play) => void) | undefined {
  if (encounter.row.pace.unposted !== undefined) return undefined;
  if (isAutomatic(encounter)) return playAutomatically;
  const { skipAt = Number.POSITIVE_INFINITY } = deadlinesOf(encounter);
  // Nobody loses a turn that they were never told of.
  return now >= skipAt && !isCardDue(encounter) ? (play) => skip(encounter, play) : undefined;
}

/** Takes one step, if one is due. It is saved as unposted in the same transaction. */
export function takeAutomaticStep(app: App, id: number): void {
  const encounter = encounterById(app, id);
  const apply = encounter && stepDue(encounter, app.now());
  if (!apply) return;
  const { row } = encounter;
  write({ app, channelId: row.channelId }, () => {
    row.pace.unposted = row.revision + 1;
    commit(app, encounter, undefined, { apply });
  });
}

/** After a rule has thrown: the slot goes back to its people, with a new card that says so. */
export function handBack(app: App, id: number): void {
  const encounter = encounterById(app, id);
  if (!encounter) return;
  const { row } = encounter;
  write({ app, channelId: row.channelId }, () => {
    row.pace.resting = 'fault';
    renewCard(encounter);
    touch(app, encounter);
  });
}
