// A vehicle actor of Foundry VTT's dnd5e system, as version 5 writes it or as earlier ones did.

import { Parser } from 'htmlparser2';
import { fold } from '../engine/names.ts';
import { ABILITIES } from '../engine/sheet.ts';
import { type Draft, guarded, newDraft, put } from './draft.ts';
import { readField } from './field.ts';
import { IMPORT_LIMITS } from './limits.ts';
import { readFigures } from './prose.ts';
import { plainText } from './quantities.ts';
import { termFor } from './terms.ts';
import { defined, dig, isRecord, listed } from './values.ts';
import { readAttack, several } from './weapons.ts';
import { commaList, quoted, shown } from './wording.ts';

const SIZE_CODES = new Map(Object.entries({ sm: 'Small', med: 'Medium', lg: 'Large', grg: 'Gargantuan' }));
const DEFENCES = { di: 'immune', dr: 'resists', dv: 'vulnerable', ci: 'condition immunities' };
const MODES = ['walk', 'fly', 'swim', 'climb', 'burrow', 'land', 'water', 'air'];

export function isActor(record: unknown): boolean {
  return isRecord(dig(record, 'system.attributes') ?? dig(record, 'data.attributes'));
}

function textOf(html: unknown): string {
  let text = '';
  const parser = new Parser({
    ontext(words: string): void {
      text += words.replaceAll('\n', ' ');
    },
    onclosetag(tag: string): void {
      if (/^(?:p|br|div|li|tr|h\d)$/.test(tag)) text += '\n';
    },
  });
  parser.end(typeof html === 'string' ? html.slice(0, IMPORT_LIMITS.text) : '');
  return plainText(text);
}

/** Foundry writes 0 for what nobody filled in. */
function measured(value: unknown, unit: unknown): string | undefined {
  return value && Number(value) !== 0 ? `${shown(value)} ${shown(unit ?? '')}` : undefined;
}

function speeds(table: unknown, unit: unknown): string {
  return MODES.flatMap((mode: string): string | [] => {
    const speed = measured(dig(table, mode), unit);
    return speed ? `${mode} ${speed}` : [];
  }).join(', ');
}

function diceOf(part: unknown): string | undefined {
  if (Array.isArray(part)) return part.map(shown).join(' ');
  const [number, sides, bonus] = ['number', 'denomination', 'bonus'].map((key: string): unknown => dig(part, key));
  const rolled = sides ? `${shown(number ?? 1)}d${shown(sides)}${bonus ? `+${shown(bonus)}` : ''}` : undefined;
  const dice = dig(part, 'custom.enabled') ? shown(dig(part, 'custom.formula')) : rolled;
  return dice && `${dice.replace('+-', '-')} ${shown(listed(dig(part, 'types'))[0] ?? '')}`;
}

function readItem(draft: Draft, item: unknown): void {
  const name = shown(dig(item, 'name') ?? 'Unnamed');
  const system = dig(item, 'system') ?? dig(item, 'data');
  const activities = dig(system, 'activities');
  const attack = Object.values(isRecord(activities) ? activities : {}).find(
    (one: unknown): boolean => dig(one, 'type') === 'attack',
  );
  const parts = [dig(system, 'damage.base'), ...listed(dig(attack, 'damage.parts') ?? dig(system, 'damage.parts'))];
  const dice = readAttack(parts.flatMap((part: unknown): string | [] => diceOf(part) ?? []).join(' plus '));
  const number = (value: unknown): number | undefined => Number(shown(value ?? '')) || undefined;
  const toughness = defined({
    ac: number(dig(system, 'armor.value')),
    hp: number(dig(system, 'hp.max')),
    threshold: number(dig(system, 'hp.dt')),
  });
  const speed = number(dig(system, 'speed.value'));
  if (dice.damage !== undefined) {
    const reach = defined({
      kind: dig(attack, 'attack.type.value') === 'melee' ? 'melee' : undefined,
      range: number(dig(system, 'range.value')) ?? number(dig(attack, 'range.value')),
      longRange: number(dig(system, 'range.long')),
      bonus: dig(attack, 'attack.flat') ? number(dig(attack, 'attack.bonus')) : undefined,
    });
    const weapon = { name, ...readAttack(textOf(dig(system, 'description.value'))), ...dice, ...reach, ...toughness };
    guarded(draft, (): void => put(draft, 'weapons', several(dig(system, 'quantity') || 1, weapon)));
  } else if (speed) put(draft, 'movement', [{ name, ...toughness, speed }]);
  else draft.ignored.push(`the item ${name}`);
}

/** The rule books' ships keep their speed and crew only in the biography, a labelled figure to a line. */
function readBiography(draft: Draft, html: unknown): void {
  const lines = textOf(html)
    .split('\n')
    .map((line: string): string => line.trim())
    .filter(Boolean);
  const isFigure = (line: string): boolean =>
    line.includes(':') && termFor(line.split(':', 1)[0] ?? '')?.pattern !== undefined;
  readFigures(draft, lines.filter(isFigure).join('\n'));
  const story = lines.find((line: string): boolean => !isFigure(line));
  if (story) draft.ignored.push(`the biography’s prose (${quoted(story, 40)})`);
}

export function readActor(actor: unknown): Draft {
  const draft = newDraft();
  const at = (path: string): unknown => dig(actor, `system.${path}`) ?? dig(actor, `data.${path}`);
  const fill = (label: string, value: unknown): void => readField(draft, label, value ? shown(value) : undefined);
  const type = dig(actor, 'type');
  if (fold(shown(type)) !== 'vehicle')
    draft.faults.push(`It is a Foundry ${shown(type ?? 'actor')}, and only vehicles can be imported.`);
  fill('name', dig(actor, 'name'));
  fill('type', at('details.type') ?? at('vehicleType'));
  fill('size', SIZE_CODES.get(shown(at('traits.size'))) ?? at('traits.size'));
  fill('AC', at('attributes.ac.flat') ?? at('attributes.ac.value'));
  fill('HP', at('attributes.hp.max'));
  fill('threshold', at('attributes.hp.dt'));
  fill('speed', speeds(at('attributes.movement'), at('attributes.movement.units') ?? 'ft'));
  fill('speed', speeds(at('attributes.travel.speeds'), at('attributes.travel.units') ?? 'mph'));
  fill('dimensions', at('traits.dimensions'));
  for (const key of ['keel', 'beam', 'weight'])
    fill(key, measured(at(`traits.${key}.value`), at(`traits.${key}.units`)));
  fill('crew', at('crew.max'));
  fill('passengers', at('passengers.max'));
  fill('cost', measured(at('attributes.price.value'), at('attributes.price.denomination')));
  for (const ability of ABILITIES) readField(draft, ability, shown(at(`abilities.${ability}.value`) ?? ''));
  for (const [key, label] of Object.entries(DEFENCES)) readField(draft, label, commaList(at(`traits.${key}.value`)));
  readBiography(draft, at('details.biography.value'));
  // These two come after the biography, which tells crew from passengers and does not round the cargo.
  fill('creature capacity', at('attributes.capacity.creature'));
  const cargo = at('attributes.capacity.cargo');
  fill('cargo', isRecord(cargo) ? measured(cargo.value, cargo.units) : measured(cargo, 'tons'));
  if (at('attributes.hp.mt')) draft.ignored.push(`mishap threshold ${shown(at('attributes.hp.mt'))}`);
  for (const item of listed(dig(actor, 'items')).slice(0, IMPORT_LIMITS.vehicles)) readItem(draft, item);
  return draft;
}
