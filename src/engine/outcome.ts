import { chaseOutcome } from './chase.ts';
import { settleRace } from './course/race.ts';
import { type Play, tell } from './game.ts';
import { creaturesOf } from './roster.ts';
import type { Outcome, State } from './state.ts';

/** In order of joining, which also gives each its colour. */
export function sidesOf(state: State): string[] {
  return [...new Set([...state.vehicles, ...creaturesOf(state)].map((combatant) => combatant.side))];
}

/** A side that brought vehicles fights on while it has someone aboard one. A side on foot, while anyone stands. */
function isStanding(state: State, side: string): boolean {
  const stands = ({ side: own, hp }: { side: string; hp: number }): boolean => own === side && hp > 0;
  if (state.vehicles.some((vehicle) => vehicle.aboard.some(stands))) return true;
  const own = state.vehicles.filter((vehicle) => vehicle.side === side);
  return (own.length === 0 || own.some(stands)) && state.creatures.some(stands);
}

function lastStanding(winner: string | undefined): Outcome {
  return winner ? { winner, text: `The ${winner} side has won.` } : { text: 'No side is left standing.' };
}

/** Announces a result once. Reinforcements or a revival take it back. */
export function settleOutcome(play: Play): void {
  const { state } = play;
  if (state.round === 0) return;
  const standing = sidesOf(state).filter((side) => isStanding(state, side));
  state.contested ||= standing.length > 1;
  const decided = state.contested && standing.length <= 1;
  const outcome = settleRace(play) ?? chaseOutcome(state) ?? (decided ? lastStanding(standing[0]) : undefined);
  if (outcome && outcome.text !== state.outcome?.text) tell(play, outcome.text);
  state.outcome = outcome;
}
