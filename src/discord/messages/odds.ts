import type { OddsView } from '../../app/views/odds.ts';
import { counted, figure } from '../../engine/words.ts';
import { drawOdds, percent } from '../../map/odds.ts';
import { MOST_ROUNDS } from '../../tactics/simulation.ts';
import { md, type Text } from '../markup.ts';
import type { Reply } from '../reply.ts';

function lengthLine({ length, underWay }: OddsView): string {
  if (!length) return `No fight ended within ${MOST_ROUNDS} rounds. Check that each side can reach and hurt the other.`;
  const span = length.short < length.long ? `, and most take ${length.short} to ${length.long}` : '';
  return `A typical fight lasts ${counted(length.typical, 'round')}${underWay ? ' from this one' : ''}${span}.`;
}

function harmLine({ name, isVehicle, hp, lost, falls }: OddsView['harm'][number]): Text {
  const fate = falls > 0 ? `, ${isVehicle ? 'wrecked' : 'down'} in ${percent(falls)}` : '';
  return md`**${name}** loses ${figure(Math.round(lost))} of ${figure(hp)} HP${fate}`;
}

export async function oddsMessage(view: OddsView): Promise<Reply> {
  const { runs, asked, sides, draws } = view;
  const lines = [
    ...sides
      .toSorted((a, b) => b.chance - a.chance)
      .map(({ name, chance, margin }) => md`**${name}** wins ${percent(chance)} ± ${percent(margin)}`),
    ...(draws > 0 ? [`Nobody wins ${percent(draws)}`] : []),
    lengthLine(view),
    ...(runs < asked ? [`Time ran out before all ${figure(asked)} fights were played.`] : []),
    ...(view.hasReserve ? ['Vehicles in reserve were left out.'] : []),
  ];
  return {
    private: true,
    cards: [
      {
        title: `The odds, from ${counted(runs, 'fight')}`,
        lines,
        fields: [{ name: 'Damage to expect', lines: view.harm.map(harmLine) }],
        footer: 'Everyone played on autopilot. Nobody cast a spell. ± is the margin of error.',
      },
    ],
    picture: await drawOdds(view),
  };
}
