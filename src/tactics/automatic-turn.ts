// The steps that the bot takes by itself: autopilot's part of a slot, and the skip when time runs out.

import { voiceName } from '../engine/actions/end-turn.ts';
import { isAble } from '../engine/effects.ts';
import { type Play, tell } from '../engine/game.ts';
import { isWreck } from '../engine/roster.ts';
import { awaited } from '../engine/turns.ts';
import { listOf } from '../engine/words.ts';
import { playFor } from './autopilot.ts';
import { type Pilot, pilotsOf, relieved } from './pilots.ts';
import { ordersText } from './standing-orders.ts';

function playEach(play: Play, pilots: readonly Pilot[]): void {
  const { turn } = play.state;
  if (turn) turn.played = [...(turn.played ?? []), ...pilots.map(({ body }) => body.id)];
  for (const { body, orders } of pilots) {
    // An earlier pilot's move may have been the end of this one.
    if (body.is === 'vehicle' ? isWreck(body) : !isAble(body)) continue;
    const how = body.is === 'creature' && body.player !== undefined ? 'follows standing orders' : 'is on autopilot';
    tell(play, `${body.name} ${how}: ${ordersText(play.state, orders)}.`);
    playFor(play, body, orders);
  }
}

export function playAutomatically(play: Play): void {
  const { state } = play;
  const before = relieved(state);
  playEach(play, pilotsOf(state, 'my-turn'));
  state.turn?.done.push(...before);
  if (play.log.length === 0) tell(play, 'Autopilot ends the turn.');
}

/** Standing orders run. Whoever has none passes, and spends nothing. */
export function skipLatecomers(play: Play): void {
  const { state } = play;
  const pilots = pilotsOf(state, 'timeout');
  const late = listOf(awaited(state).map((voice) => voiceName(state, voice)));
  tell(play, `Time is up for ${late}${pilots.length > 0 ? '' : ', and the turn passes'}.`);
  playEach(play, pilots);
  state.turn?.done.push(...awaited(state));
}
