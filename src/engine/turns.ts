// Whose turn it is, and how one slot gives way to the next.

import { refuse } from '../refusal.ts';
import { burn } from './burning.ts';
import { measureChase } from './chase.ts';
import { handsOf, muster } from './crew.ts';
import { expireWithTime, expireWithTurn, isAble } from './effects.ts';
import { type Game, type Play, requireRunning, tell } from './game.ts';
import { namesOf } from './names.ts';
import { carrierOf, creaturesOf, headOf, isWreck, trainOf } from './roster.ts';
import { rulesOf } from './ruleset.ts';
import { leadersOf, rollInitiative, type Slot, slotsOf } from './slots.ts';
import type { Combatant, State, Voice } from './state.ts';
import { listOf } from './words.ts';

/** The vehicles and named creatures whose slot is open. */
export function membersUp(state: State): Combatant[] {
  const members = state.turn?.members ?? [];
  return [...state.vehicles, ...creaturesOf(state)].filter((body) => members.includes(body.id) && !isWreck(body));
}

export function isUp(state: State, combatant: Combatant): boolean {
  const owner = combatant.is === 'creature' && combatant.hands ? carrierOf(state, combatant) : combatant;
  return owner !== undefined && (state.turn?.members.includes(owner.id) ?? false);
}

/** As a table would name them: the vehicles, and anyone not aboard one of those. */
export function withoutCrews(members: readonly Combatant[]): Combatant[] {
  const aboard = new Set<Combatant>(members.flatMap((member) => (member.is === 'vehicle' ? member.aboard : [])));
  return members.filter((member) => !aboard.has(member));
}

export function namesUp(state: State): string[] {
  return namesOf(withoutCrews(membersUp(state)));
}

export function requireUp(game: Game, combatant: Combatant): void {
  requireRunning(game);
  if (isUp(game.state, combatant)) return;
  const up = listOf(namesUp(game.state)) || 'the GM';
  refuse(`It is not ${combatant.name}’s turn. The table is waiting for ${up}.`);
}

/** Who speaks for a combatant. A vehicle's hands answer to its players, and to the GM when it has none. */
export function voicesOf(state: State, combatant: Combatant): Voice[] {
  if (combatant.is === 'creature') return isAble(combatant) ? [combatant.player ?? 'gm'] : [];
  const linked = combatant.coupledTo === undefined ? trainOf(state, combatant) : [];
  const crew = linked
    .flatMap((car) => car.aboard)
    .filter((creature) => isAble(creature) && creature.side === combatant.side);
  const players = crew.flatMap((creature) => creature.player ?? []);
  return players.length > 0 ? players : crew.length > 0 ? ['gm'] : [];
}

/** Those who have yet to end this turn. */
export function awaited(state: State): Voice[] {
  const { turn } = state;
  if (!turn) return [];
  const members = membersUp(state);
  const speaking = members.filter((member) => {
    // A vehicle that moves on its driver's turn waits for the driver alone, and not for every passenger.
    const followsDriver = member.is === 'vehicle' && turn.slot === String(headOf(state, member).actsWith);
    if (!followsDriver) return true;
    // With that driver down, its hands still have a turn.
    return handsOf(member).length > 0 && !members.some((other) => other.is === 'creature' && isAble(other));
  });
  const voices = turn.slot === IDLE ? ['gm' as const] : speaking.flatMap((member) => voicesOf(state, member));
  return [...new Set(voices)].filter((voice) => !turn.done.includes(voice));
}

/** The slot that holds the round open for the GM when nobody is left to act. */
const IDLE = 'idle';

/** Brings the order up to date after a step, and moves on until someone has something to do. */
export function settleTurns(play: Play): void {
  if (play.state.phase !== 'running') return;
  enrol(play);
  const { round } = play.state;
  while (awaited(play.state).length === 0) nextSlot(play, round);
}

/** Newcomers roll. They wait for the next round if their place in this one has gone by. */
function enrol(play: Play): void {
  const { state } = play;
  const leaders = leadersOf(play);
  rollInitiative(play, leaders.values());
  if ([...leaders.keys()].every((member) => member.lastTurn !== undefined)) return;
  for (const slot of slotsOf(play)) {
    const open = slot.key === state.turn?.slot;
    const gone =
      slot.initiative > (state.turn?.initiative ?? Number.POSITIVE_INFINITY) ||
      slot.members.some((member) => member.lastTurn === state.round);
    for (const member of slot.members.filter(({ lastTurn }) => lastTurn === undefined)) {
      member.lastTurn = open || gone ? state.round : state.round - 1;
      if (open) state.turn?.members.push(member.id);
    }
  }
}

/** `since` is the round in which the table last had a say. */
export function nextSlot(play: Play, since: number): void {
  const { state } = play;
  endTurns(play);
  enrol(play);
  const isDue = (member: Combatant): boolean => (member.lastTurn ?? 0) < state.round;
  const slot = slotsOf(play).find(({ count, members }) =>
    count ? !state.counted.includes(count.name) : members.some(isDue),
  );
  const open = (key: string, initiative: number, members: number[]): void => {
    state.turn = { slot: key, initiative, members, done: [], token: play.revision };
  };
  if (slot) {
    const members = slot.members.filter(isDue).map((member) => member.id);
    open(slot.key, slot.initiative, members);
    beginSlot(play, slot);
  } else if (state.round > since) {
    open(IDLE, -1000, []);
  } else {
    state.turn = undefined;
    beginRound(play);
  }
}

function beginSlot(play: Play, { count }: Slot): void {
  if (count) {
    play.state.counted.push(count.name);
    count.resolve(play);
  } else startTurns(play);
}

export function beginRound(play: Play): void {
  const { state } = play;
  measureChase(play);
  state.round++;
  state.clock++;
  state.counted = [];
  play.log.push({ text: `Round ${state.round} begins.`, round: state.round });
  for (const creature of creaturesOf(state)) creature.spent = {};
  for (const vehicle of state.vehicles) {
    vehicle.move = { count: 0, distance: 0, startFacing: vehicle.facing };
    for (const effect of vehicle.effects) {
      if (effect.suspended === undefined || effect.suspended >= state.round) continue;
      effect.suspended = undefined;
      tell(play, `The patch on ${vehicle.name}’s ${effect.name} gives way.`);
    }
  }
  expireWithTime(state);
}

/** Those whose turn it is, with their hands. */
function takingTurns(members: readonly Combatant[]): Combatant[] {
  const vehicles = members.filter((member) => member.is === 'vehicle');
  return [...vehicles, ...members.filter((member) => member.is === 'creature'), ...vehicles.flatMap(handsOf)];
}

function runHooks(play: Play, everyone: readonly Combatant[], at: 'start' | 'end'): void {
  for (const one of everyone) {
    if (one.is === 'creature') play.ruleset.onCreatureTurn?.(play, one, at);
    else if (!isWreck(one)) rulesOf(play, one).onTurn?.(play, one, at);
  }
}

function startTurns(play: Play): void {
  const { state } = play;
  const members = membersUp(state);
  for (const member of members) if (member.is === 'vehicle') muster(play, member);
  const everyone = takingTurns(members);
  for (const one of everyone) one.lastTurn = state.round;
  expireWithTurn(state, everyone, 'start');
  burn(play, everyone);
  runHooks(play, everyone, 'start');
}

function endTurns(play: Play): void {
  const everyone = takingTurns(membersUp(play.state));
  runHooks(play, everyone, 'end');
  for (const vehicle of everyone.filter((one) => one.is === 'vehicle')) {
    vehicle.lastDistance = vehicle.move.distance;
    vehicle.moving &&= vehicle.move.distance > 0 || Boolean(rulesOf(play, vehicle).drift?.(play, vehicle));
  }
  expireWithTurn(play.state, everyone, 'end');
}
