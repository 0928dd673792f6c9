import type { WorkView } from '../../app/garage/downtime.ts';
import type { KeptView } from '../../app/views/garage.ts';
import { counted, feet, listOf } from '../../engine/words.ts';
import { joined, md, mention, type Text } from '../markup.ts';
import type { Card, Reply } from '../reply.ts';
import { healthLine, hpText } from './bodies.ts';

function titleOf({ vehicle: { name, type }, ruleset }: KeptView): string {
  return `${name} (${name === type ? '' : `${type}, `}${ruleset})`;
}

function loanLine({ lentTo }: KeptView): Text | undefined {
  return lentTo && md`lent to ${lentTo.name} in ${mention('#', lentTo.channelId)}`;
}

function conditionLines({ vehicle }: KeptView): Text[] {
  if (vehicle.destroyed) return ['A wreck.'];
  const damaged = vehicle.parts.filter(({ share }) => share < 1).map((part) => `${part.name} ${hpText(part)}`);
  const states = vehicle.conditions.filter((condition) => !vehicle.breakdowns.includes(condition));
  return [
    healthLine(vehicle),
    joined([`Speed ${feet(vehicle.speed)}`, ...states, ...vehicle.notes, ...vehicle.details]),
    ...(vehicle.breakdowns.length > 0 ? [md`Trouble: **${vehicle.breakdowns.join(', ')}**`] : []),
    ...(damaged.length > 0 ? [`Damaged: ${damaged.join(', ')}`] : []),
  ];
}

function keptCard(view: KeptView): Card {
  const loan = loanLine(view);
  const footer = [
    view.shared ? 'Shared: anyone here may work on it' : 'Not shared',
    view.rules.length > 0 && `optional rules: ${listOf(view.rules)}`,
    view.hours > 0 && `${counted(view.hours, 'hour')} of downtime in all`,
  ];
  return {
    title: titleOf(view),
    lines: [...(loan ? [md`It is ${loan}. As it left:`] : []), ...conditionLines(view)],
    footer: footer.filter(Boolean).join(' · '),
  };
}

export function addedMessage(view: KeptView): Reply {
  const { name } = view.vehicle;
  return {
    content: md`**${name}** is in the garage. A GM brings it into an encounter with /add vehicle type:${name}.`,
    cards: [keptCard(view)],
  };
}

/** Discord shows each date in its reader's own time zone. */
export function keptMessage(view: KeptView): Reply {
  const lines = view.history.toReversed().map(({ at, text }) => md`<t:${Math.floor(at / 1000)}:d> ${text}`);
  return { private: true, cards: [keptCard(view), ...(lines.length > 0 ? [{ title: 'History', lines }] : [])] };
}

export function garageMessage(views: KeptView[]): Reply {
  const lines = views.map((view) => {
    const { destroyed, breakdowns } = view.vehicle;
    const condition = destroyed ? ['a wreck'] : [hpText(view.vehicle), ...breakdowns];
    const loan = loanLine(view);
    return joined([md`**${titleOf(view)}**`, ...(loan ? [loan] : condition)]);
  });
  const empty = 'Nothing yet. /garage add keeps a vehicle from one encounter to the next.';
  return { private: true, cards: [{ title: 'The garage', lines: lines.length > 0 ? lines : [empty] }] };
}

export function workMessage({ lines, hours, kept }: WorkView): Reply {
  const fields = [{ name: titleOf(kept), lines: conditionLines(kept) }];
  return { cards: [{ lines, fields, footer: hours > 0 ? `${counted(hours, 'hour')} logged` : undefined }] };
}

export function removalQuestion(view: KeptView): Reply {
  const { name } = view.vehicle;
  const copy = view.lentTo ? ` ${view.lentTo.name} keeps its copy.` : '';
  return {
    private: true,
    content: md`Remove **${name}** and its history for good?${copy}`,
    rows: [[{ label: 'Remove', style: 'danger', command: 'garage remove', options: { name, sure: view.id } }]],
  };
}

export function removedMessage({ vehicle }: KeptView): Reply {
  return { content: md`**${vehicle.name}** has left the garage.` };
}
