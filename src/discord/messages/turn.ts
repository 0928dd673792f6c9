import type { Stamp } from '../../app/app.ts';
import type { TurnView } from '../../app/views/turn.ts';
import { counted, listOf } from '../../engine/words.ts';
import { sideColour } from '../../map/palette.ts';
import { joined, md, mention } from '../markup.ts';
import type { Button, Reply } from '../reply.ts';
import { hpText, numberedName, vehicleField } from './bodies.ts';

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

/** The ping is in the content, because a mention in an embed notifies nobody. */
export function turnMessage(turn: TurnView): Reply {
  const { foes, moreFoes, awaited } = turn;
  const pings = awaited.slice(0, 50);
  const sightings = foes.map((foe) =>
    joined([md`**${numberedName(foe)}**`, foe.sighting, `AC ${foe.ac}`, hpText(foe)]),
  );
  const rest = moreFoes > 0 ? [`And ${counted(moreFoes, 'more foe')}, further off: /status`] : [];
  return {
    content:
      pings.length > 0
        ? md`${joined(
            pings.map((id) => mention('@', id)),
            ' ',
          )}, you’re up.`
        : undefined,
    pings,
    closing: {
      title: `Round ${turn.round}: ${listOf(turn.up, 'and', 3) || 'nobody is left to act'}`,
      colour: Number.parseInt(sideColour(turn.side < 0 ? undefined : turn.side).slice(1), 16),
      fields: [
        ...turn.vehicles.map((vehicle) => vehicleField(vehicle)),
        { name: `Seen from ${turn.lookout}`, lines: [...sightings, ...rest] },
      ],
    },
    rows: playRows(turn.stamp),
    announces: turn.stamp,
  };
}
