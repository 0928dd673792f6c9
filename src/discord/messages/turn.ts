import type { Stamp } from '../../app/app.ts';
import { type Rest, ROUNDS_ALONE } from '../../app/clock.ts';
import type { TurnView } from '../../app/views/turn.ts';
import { counted, listOf } from '../../engine/words.ts';
import { sideColour } from '../../map/palette.ts';
import { joined, type Markup, md, mention } from '../markup.ts';
import type { Button, Reply } from '../reply.ts';
import { hpText, numberedName, vehicleField } from './bodies.ts';

const MOST_PINGS = 50;

const RESTS: Record<Rest, string> = {
  undo: 'Autopilot is resting after the undo. Play this turn yourself, or let it carry on.',
  controls: 'Autopilot is resting while someone plays this turn.',
  alone: `Autopilot has played ${ROUNDS_ALONE} rounds with no word from anyone, and is resting.`,
  fault: 'Something went wrong in the bot, so autopilot could not play this turn. Play it yourself.',
};

/** The ping is in the content, because a mention in an embed notifies nobody. */
export function calling(users: readonly string[], words: string): Pick<Reply, 'content' | 'pings'> {
  const pings = users.slice(0, MOST_PINGS);
  const names = joined(
    pings.map((id) => mention('@', id)),
    ' ',
  );
  return { content: pings.length > 0 ? md`${names}, ${words}` : undefined, pings };
}

/** Discord shows each reader the time in their own zone. */
export function deadlineLine(skipAt: number): Markup {
  const seconds = Math.ceil(skipAt / 1000);
  return md`Time runs out <t:${seconds}:R>, on <t:${seconds}:f>.`;
}

/** Each but the last opens a private panel. `more` goes after End turn. */
export function playRows(stamp: Stamp, ...more: Button[]): Button[][] {
  const panels = ['Drive', 'Ram', 'Fire', 'Repair', 'More'].map((label) => ({
    label,
    command: 'panel',
    options: { panel: label.toLowerCase() },
    stamp,
  }));
  return [panels, [{ label: 'End turn', style: 'primary', command: 'end-turn', stamp }, ...more]];
}

export function turnRows({ stamp, rest }: TurnView, ...more: Button[]): Button[][] {
  const wake: Button[] = rest ? [{ label: 'Let autopilot play', style: 'success', command: 'wake', stamp }] : [];
  return playRows(stamp, ...wake, ...more);
}

function headingOf({ round, up }: TurnView): string {
  return `Round ${round}: ${listOf(up, 'and', 3) || 'nobody is left to act'}`;
}

export function turnMessage(turn: TurnView): Reply {
  const { foes, moreFoes, skipAt } = turn;
  const sightings = foes.map((foe) =>
    joined([md`**${numberedName(foe)}**`, foe.sighting, `AC ${foe.ac}`, hpText(foe)]),
  );
  const rest = moreFoes > 0 ? [`And ${counted(moreFoes, 'more foe')}, further off: /status`] : [];
  return {
    ...calling(turn.awaited, 'you’re up.'),
    closing: {
      title: headingOf(turn),
      lines: [...turn.standings, ...(turn.rest ? [RESTS[turn.rest]] : []), ...(skipAt ? [deadlineLine(skipAt)] : [])],
      colour: Number.parseInt(sideColour(turn.side < 0 ? undefined : turn.side).slice(1), 16),
      fields: [
        ...turn.vehicles.map((vehicle) => vehicleField(vehicle)),
        { name: `Seen from ${turn.lookout}`, lines: [...sightings, ...rest] },
      ],
    },
    rows: turnRows(turn),
    announces: turn.stamp,
  };
}

export function reminderMessage(turn: TurnView): Reply {
  const lines = turn.skipAt ? [deadlineLine(turn.skipAt)] : [];
  return {
    ...calling(turn.awaited, 'a reminder: the table is waiting for you.'),
    cards: [{ title: headingOf(turn), lines }],
    rows: turnRows(turn, { label: 'Recap', command: 'recap', stamp: { encounter: turn.stamp.encounter } }),
  };
}
