import { refuse } from '../../refusal.ts';
import { aside, type Game, type Plan, type Play, requireRunning } from '../game.ts';
import { characterOf } from '../roster.ts';
import type { State, Voice } from '../state.ts';
import type { Caller } from '../terms.ts';
import { awaited, namesUp, nextSlot } from '../turns.ts';
import { listOf } from '../words.ts';

export function voiceName(state: State, voice: Voice): string {
  return voice === 'gm' ? 'the GM' : (characterOf(state, voice)?.name ?? 'a player');
}

function voicesDue({ state }: Game, { person, gm }: Caller): Voice[] {
  return awaited(state).filter((voice) => (voice === 'gm' ? gm : voice === person));
}

export function endTurn(game: Game, caller: Caller): Plan {
  requireRunning(game);
  const { state } = game;
  if (voicesDue(game, caller).length === 0) {
    const waiting = listOf(awaited(state).map((voice) => voiceName(state, voice)));
    const already = state.turn?.done.includes(caller.person ?? 'gm') || (caller.gm && state.turn?.done.includes('gm'));
    const skip = caller.gm ? ' /gm next moves on without them.' : '';
    refuse(
      `${already ? 'You have ended your turn' : 'It is not your turn'}, and the table is waiting for ${waiting}.${skip}`,
    );
  }
  return { apply: (play) => markDone(play, caller) };
}

/** Does nothing for a caller whom the slot no longer awaits, as after a move that wrecked them. */
export function markDone(play: Play, caller: Caller): void {
  const { state } = play;
  const voices = voicesDue(play, caller);
  const [first] = voices;
  if (first === undefined) return;
  const who = first === 'gm' ? 'The GM' : voiceName(state, first);
  state.turn?.done.push(...voices);
  const waiting = awaited(state).map((voice) => voiceName(state, voice));
  aside(
    play,
    waiting.length > 0
      ? `${who} is done. Still to act: ${listOf(waiting)}.`
      : `End of turn: ${listOf(namesUp(state)) || who}.`,
  );
}

export function skipSlot(game: Game): Plan {
  requireRunning(game);
  return {
    apply(play: Play): void {
      const up = listOf(namesUp(play.state));
      aside(play, up ? `The GM ends the turn of ${up}.` : 'The GM ends the round.');
      nextSlot(play, play.state.round);
    },
  };
}
