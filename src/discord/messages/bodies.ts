// How a vehicle or a creature reads in an embed, at a phone's width.

import type { BodyView, CreatureView, Health, PartView, VehicleView } from '../../app/views/bodies.ts';
import { positionText } from '../../engine/geometry/compass.ts';
import { counted, feet } from '../../engine/words.ts';
import { joined, md, type Text } from '../markup.ts';
import type { Card } from '../reply.ts';

const BAR = 10;

/** A scratch always shows, and so does a last hit point. */
function bar(share: number): string {
  const filled = share <= 0 || share >= 1 ? share * BAR : Math.min(BAR - 1, Math.max(1, Math.round(share * BAR)));
  return '█'.repeat(filled) + '░'.repeat(BAR - filled);
}

export function hpText({ hp, maxHp, band }: Health): string {
  return hp === null ? band : `${hp}/${maxHp} HP`;
}

function healthLine(body: BodyView): Text {
  return joined([`${bar(body.share)} ${hpText(body)}${body.tempHp ? ` +${body.tempHp}` : ''}`, `AC ${body.ac}`]);
}

function occupantText({ name, hand, conditions, ...health }: CreatureView): string {
  const state = [health.hp === 0 ? 'down' : health.share < 1 && hpText(health), ...conditions].filter(Boolean);
  return `${hand ? 'a hand' : name}${state.length > 0 ? ` (${state.join(', ')})` : ''}`;
}

function partState(part: PartView): string[] {
  if (part.share === 0) return [part.role === 'animal' ? 'dead' : 'destroyed'];
  return [
    ...(part.loaded === undefined ? [] : [part.loaded ? 'loaded' : 'empty']),
    ...(part.share < 1 ? [hpText(part)] : []),
  ];
}

function crewLines({ stations, parts, passengers, spareHands }: VehicleView): Text[] {
  const posts = stations.map(({ name, occupant }) => {
    const state = parts.filter(({ station }) => station === name).flatMap(partState);
    return `${name}: ${[occupant ? occupantText(occupant) : 'nobody', ...state].join(', ')}`;
  });
  const rest = [...passengers.map(occupantText), ...(spareHands > 0 ? [counted(spareHands, 'spare hand')] : [])];
  return [...posts, ...(rest.length > 0 ? [`Aboard: ${rest.join(', ')}`] : [])];
}

/** In brief, the parts that are sound are only named, and twins are counted: "Engine, Tire ×4". */
function partLines({ parts }: VehicleView, whole: boolean): Text[] {
  const loose = parts.filter(({ station, maxHp }) => (whole ? maxHp !== 0 : station === undefined));
  const detailed = loose.filter((part) => whole || partState(part).length > 0);
  const sound = new Map<string, number>();
  for (const part of loose.filter((one) => !detailed.includes(one))) {
    const sort = part.name.replace(/ \d+$/, '');
    sound.set(sort, (sound.get(sort) ?? 0) + 1);
  }
  const counts = [...sound].map(([sort, count]) => (count > 1 ? `${sort} ×${count}` : sort));
  return [
    ...(detailed.length > 0
      ? [joined(detailed.map((part) => `${part.name} ${partState(part).join(', ') || hpText(part)}`))]
      : []),
    ...(counts.length > 0 ? [`Undamaged: ${counts.join(', ')}`] : []),
  ];
}

export function numberedName({ number, name }: BodyView): string {
  return number === undefined ? name : `${number} · ${name}`;
}

export function vehicleField(vehicle: VehicleView, whole = false): NonNullable<Card['fields']>[number] {
  const { type, name, side, breakdowns, pitch } = vehicle;
  const title = `${numberedName(vehicle)} (${name === type ? '' : `${type}, `}${side}${vehicle.inReserve ? ', in reserve' : ''})`;
  if (vehicle.destroyed) return { name: title, lines: [`${bar(0)} destroyed, at ${positionText(vehicle)}`] };
  const nose = pitch !== 0 && `nose ${pitch > 0 ? 'up' : 'down'} ${Math.abs(pitch)}°`;
  const states = vehicle.conditions.filter((condition) => !breakdowns.includes(condition));
  const troubles = [
    ...breakdowns.map((breakdown) => md`**${breakdown}**`),
    ...vehicle.patched.map((patched) => `${patched} (patched)`),
  ];
  return {
    name: title,
    lines: [
      healthLine(vehicle),
      joined([
        `Speed ${feet(vehicle.speed)}`,
        ...states.map((state) => md`**${state}**`),
        ...vehicle.notes,
        ...(whole ? vehicle.details : []),
      ]),
      ...(troubles.length > 0 ? [md`Trouble: ${joined(troubles, ', ')}`] : []),
      joined([`At ${positionText(vehicle)}, facing ${vehicle.facing}`, nose]),
      ...crewLines(vehicle),
      ...partLines(vehicle, whole),
    ],
  };
}

export function bodyLine(body: BodyView & { side?: string }): Text {
  return joined([
    md`**${numberedName(body)}**`,
    body.side,
    body.maxHp !== 0 && hpText(body),
    ...body.conditions,
    positionText(body),
  ]);
}

export function bodyField(body: BodyView): NonNullable<Card['fields']>[number] {
  return {
    name: numberedName(body),
    lines: [...(body.maxHp === 0 ? [] : [healthLine(body)]), joined([`At ${positionText(body)}`, ...body.conditions])],
  };
}
