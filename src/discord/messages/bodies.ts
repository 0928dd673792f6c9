// How a vehicle or a creature reads in an embed, at a phone's width.

import type { BodyView, CreatureView, Health, PartView, VehicleView } from '../../app/views/bodies.ts';
import { facingWord, parseFacing, positionText } from '../../engine/geometry/compass.ts';
import { counted, feet } from '../../engine/words.ts';
import { joined, md, type Text } from '../markup.ts';
import type { Field } from '../reply.ts';

/** Under a step, a card is `brief`: the log has said where it is, and only what is amiss needs listing. */
export type Detail = 'brief' | 'usual' | 'whole';

const BAR = 10;

function bold(word: string): Text {
  return md`**${word}**`;
}

/** A scratch always shows, and so does a last hit point. */
function bar(share: number): string {
  const filled = share <= 0 || share >= 1 ? share * BAR : Math.min(BAR - 1, Math.max(1, Math.round(share * BAR)));
  return '█'.repeat(filled) + '░'.repeat(BAR - filled);
}

export function hpText({ hp, maxHp, band }: Health): string {
  return hp === null ? band : `${hp}/${maxHp} HP`;
}

export function healthLine(body: BodyView): Text {
  return joined([`${bar(body.share)} ${hpText(body)}${body.tempHp ? ` +${body.tempHp}` : ''}`, `AC ${body.ac}`]);
}

function occupantText({ name, hand, conditions, ...health }: CreatureView): string {
  const state = [health.hp === 0 ? 'down' : health.share < 1 && hpText(health), ...conditions].filter(Boolean);
  return `${hand ? 'a hand' : name}${state.length > 0 ? ` (${state.join(', ')})` : ''}`;
}

function partState(part: PartView): string[] {
  if (part.share === 0) return [part.role === 'animal' ? 'dead' : 'destroyed'];
  return [
    ...(part.loaded === undefined ? [] : [part.loaded ? 'loaded' : 'unloaded']),
    ...(part.share < 1 ? [hpText(part)] : []),
  ];
}

/** Hands whose stations read alike share a line: "Ballista 1, Ballista 2 (loaded): hands". */
function stationLines({ stations, parts }: VehicleView): Text[] {
  const posts = new Map<string, { names: string[]; state: string; holder: string }>();
  for (const { name, occupant } of stations) {
    const words = parts.filter(({ station }) => station === name).flatMap(partState);
    const state = words.length > 0 ? ` (${words.join(', ')})` : '';
    const holder = occupant ? occupantText(occupant) : 'nobody';
    const key = `${occupant?.hand === false ? name : ''}${state}: ${holder}`;
    posts.set(key, { names: [...(posts.get(key)?.names ?? []), name], state, holder });
  }
  return [...posts.values()].map(
    ({ names, state, holder }) =>
      `${names.join(', ')}${state}: ${names.length > 1 ? holder.replace('a hand', 'hands') : holder}`,
  );
}

function aboardLine({ passengers, spareHands }: VehicleView, detail: Detail): Text | false {
  const spares = detail !== 'brief' && spareHands > 0 ? [counted(spareHands, 'spare hand')] : [];
  const aboard = [...passengers.map(occupantText), ...spares];
  return aboard.length > 0 && `Aboard: ${aboard.join(', ')}`;
}

/** Twins are counted: "Undamaged: Engine, Tire ×4". */
function soundLine(parts: readonly PartView[]): Text | false {
  const counts = new Map<string, number>();
  for (const { name } of parts) {
    const sort = name.replace(/ \d+$/, '');
    counts.set(sort, (counts.get(sort) ?? 0) + 1);
  }
  const sorts = [...counts].map(([sort, count]) => (count > 1 ? `${sort} ×${count}` : sort));
  return sorts.length > 0 && `Undamaged: ${sorts.join(', ')}`;
}

function partLines({ parts }: VehicleView, detail: Detail): (Text | false)[] {
  const listed = parts.filter(({ station, maxHp }) => (detail === 'whole' ? maxHp !== 0 : station === undefined));
  const detailed = listed.filter((part) => detail === 'whole' || partState(part).length > 0);
  return [
    detailed.length > 0 &&
      joined(detailed.map((part) => `${part.name} ${part.share === 0 ? partState(part) : hpText(part)}`)),
    detail === 'usual' && soundLine(listed.filter((part) => !detailed.includes(part))),
  ];
}

export function numberedName({ number, name }: BodyView): string {
  return number === undefined ? name : `${number} · ${name}`;
}

export function vehicleField(vehicle: VehicleView, detail: Detail = 'usual'): Field {
  const { type, name, side, breakdowns, pitch } = vehicle;
  const title = `${numberedName(vehicle)} (${name === type ? '' : `${type}, `}${side}${vehicle.inReserve ? ', in reserve' : ''})`;
  if (vehicle.destroyed) return { name: title, lines: [`${bar(0)} destroyed, at ${positionText(vehicle)}`] };
  const nose = pitch !== 0 && `nose ${pitch > 0 ? 'up' : 'down'} ${Math.abs(pitch)}°`;
  const states = vehicle.conditions.filter((condition) => !breakdowns.includes(condition));
  const troubles = [...breakdowns.map(bold), ...vehicle.patched.map((patched) => `${patched} (patched)`)];
  const details = detail === 'whole' ? vehicle.details : [];
  const lines = [
    healthLine(vehicle),
    joined([`Speed ${feet(vehicle.speed)}`, nose, ...states.map(bold), ...vehicle.notes, ...details]),
    troubles.length > 0 && md`Trouble: ${joined(troubles, ', ')}`,
    detail !== 'brief' && `At ${positionText(vehicle)}, facing ${facingWord(parseFacing(vehicle.facing))}`,
    ...stationLines(vehicle),
    aboardLine(vehicle, detail),
    ...partLines(vehicle, detail),
  ];
  return { name: title, lines: lines.filter((line) => line !== false) };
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

export function bodyField(body: BodyView): Field {
  return {
    name: numberedName(body),
    lines: [...(body.maxHp === 0 ? [] : [healthLine(body)]), joined([`At ${positionText(body)}`, ...body.conditions])],
  };
}
