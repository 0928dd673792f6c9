import { refuse } from '../../refusal.ts';
import { expireWithTime, ROUNDS_PER_HOUR } from '../effects.ts';
import { type Game, type Plan, type Play, requireDowntime, requireRunning, tell } from '../game.ts';
import { LIMITS, within } from '../limits.ts';
import { isWreck } from '../roster.ts';
import { leadersOf, rollInitiative } from '../slots.ts';
import { beginRound } from '../turns.ts';
import { counted } from '../words.ts';

function goLive({ state }: Play): void {
  state.phase = 'running';
  for (const vehicle of state.vehicles) {
    vehicle.hours = 0;
    vehicle.startHp = state.round === 0 ? vehicle.hp : Math.max(vehicle.startHp, vehicle.hp);
  }
}

export function start({ state }: Game): Plan {
  if (state.phase === 'running') refuse('The encounter has already started.');
  if (state.phase === 'paused') refuse('The encounter is paused. Carry on with /encounter resume.');
  if (state.vehicles.length + state.creatures.length === 0)
    refuse('The encounter has nobody in it yet. Use /add vehicle first.');
  return {
    apply(play: Play): void {
      goLive(play);
      rollInitiative(play, leadersOf(play).values());
      beginRound(play);
    },
  };
}

export function pause(game: Game): Plan {
  requireRunning(game);
  return {
    apply(play: Play): void {
      play.state.phase = 'paused';
      tell(play, 'The encounter is paused.');
    },
  };
}

export function resume({ state }: Game): Plan {
  if (state.phase === 'setup') refuse('The encounter has not started. Use /encounter start.');
  if (state.phase === 'running') refuse('The encounter is not paused.');
  return {
    apply(play: Play): void {
      goLive(play);
      tell(play, 'Play resumes.');
      // A new token, so that the table gets a fresh card for the turn that it left.
      if (state.turn) state.turn.token = play.revision;
    },
  };
}

export function rest(game: Game, hours: number): Plan {
  requireDowntime(game, 'A rest');
  within(hours, 1, LIMITS.hours, 'Hours');
  return {
    apply(play: Play): void {
      const { state } = play;
      state.clock += hours * ROUNDS_PER_HOUR;
      tell(play, `${counted(hours, 'hour passes', 'hours pass')}. Each vehicle can spend the time on repairs.`);
      expireWithTime(state);
      for (const vehicle of state.vehicles) if (!isWreck(vehicle)) vehicle.hours += hours;
    },
  };
}
