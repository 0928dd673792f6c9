// When the bot next acts unasked. All of it is worked out from the row and the state, so a restart loses nothing.

import type { State, Voice } from '../engine/state.ts';
import { awaited } from '../engine/turns.ts';
import type { Pace } from '../store/pace.ts';
import { pilotsOf, relieved } from '../tactics/pilots.ts';
import type { Encounter } from './encounter.ts';

/** The rounds that autopilot plays with no human command. */
export const ROUNDS_ALONE = 10;
/** The `dueAt` of work that waits for no deadline. */
export const AT_ONCE = 0;

export type Rest = NonNullable<Pace['resting']> | 'alone';

/** Unlike a turn's token, this outlasts a pause. */
export function slotKey({ round, turn }: State): string {
  return `${round} ${turn?.slot}`;
}

function isLive({ row, state }: Encounter): boolean {
  return row.closedAt === null && state.phase === 'running';
}

/** Once the fight is decided the table may play on, but nobody is hurried and nothing plays by itself. */
function isTicking(encounter: Encounter): boolean {
  return isLive(encounter) && encounter.state.outcome === undefined;
}

export function hear({ row, state }: Encounter): void {
  row.pace.heard = { round: state.round, initiative: state.turn?.initiative ?? 0 };
}

/** Whole rounds since the last human command. */
export function silentRounds({ row, state }: Encounter): number {
  const { round = 0, initiative = 0 } = row.pace.heard ?? {};
  return state.round - round - Number((state.turn?.initiative ?? 0) > initiative);
}

function hasPilots(encounter: Encounter): boolean {
  const { state } = encounter;
  const instructed = ({ orders }: { orders?: unknown }): boolean => orders !== undefined;
  // Most games have no orders at all, and every command comes through here.
  const any =
    state.vehicles.some((one) => one.autopilot || one.aboard.some(instructed)) || state.creatures.some(instructed);
  return any && isTicking(encounter) && pilotsOf(state, 'my-turn').length + relieved(state).length > 0;
}

/** Why orders that are due in this slot are not being carried out. */
export function restOf(encounter: Encounter): Rest | undefined {
  const rest = encounter.row.pace.resting ?? (silentRounds(encounter) >= ROUNDS_ALONE ? 'alone' : undefined);
  return rest && hasPilots(encounter) ? rest : undefined;
}

export function isAutomatic(encounter: Encounter): boolean {
  return hasPilots(encounter) && !restOf(encounter);
}

/** Those who must answer for themselves. */
export function awaitedInPerson(encounter: Encounter): Voice[] {
  const spared = isAutomatic(encounter) ? relieved(encounter.state) : [];
  return awaited(encounter.state).filter((voice) => !spared.includes(voice));
}

/** A slot that plays itself gets no turn card. */
export function needsCard(encounter: Encounter): boolean {
  return isLive(encounter) && (!isAutomatic(encounter) || awaitedInPerson(encounter).length > 0);
}

export function isCardDue(encounter: Encounter): boolean {
  return encounter.row.announced !== encounter.state.turn?.token && needsCard(encounter);
}

/** The open turn gets another card. */
export function renewCard({ row }: Encounter): void {
  row.announced = 0;
  row.pace.card = undefined;
}

export function deadlinesOf(encounter: Encounter): { remindAt?: number; skipAt?: number } {
  const { wait, remindAfter, skipAfter, resting } = encounter.row.pace;
  if (!wait || !isTicking(encounter) || resting === 'fault') return {};
  return {
    remindAt: remindAfter && !wait.reminded ? wait.since + remindAfter : undefined,
    skipAt: skipAfter && wait.since + skipAfter,
  };
}

export function restartClock({ row, state }: Encounter, now: number): void {
  row.pace.wait = { slot: slotKey(state), since: now };
}

/** Brings the clock into line with the game, and works out `dueAt`. The caller saves the row. */
export function keepTime(encounter: Encounter, now: number): void {
  const { row, state } = encounter;
  const { pace } = row;
  if (pace.wait?.slot !== slotKey(state)) restartClock(encounter, now);
  const { wait } = pace;
  const restarting = wait?.stoppedAt !== undefined && isTicking(encounter);
  if (wait && !isTicking(encounter)) wait.stoppedAt ??= now;
  else if (wait?.stoppedAt !== undefined) {
    wait.since += now - wait.stoppedAt;
    wait.stoppedAt = undefined;
  }
  const turn = state.turn?.token ?? 0;
  if (restarting || pace.card?.turn !== turn) pace.card = { turn, revision: row.revision };
  if (row.closedAt !== null) pace.unposted = undefined;
  const { remindAt, skipAt } = deadlinesOf(encounter);
  const pending = pace.unposted !== undefined || isCardDue(encounter) || isAutomatic(encounter);
  row.dueAt = pending ? AT_ONCE : (remindAt ?? skipAt ?? null);
}
