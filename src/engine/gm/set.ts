import { refuse } from '../../refusal.ts';
import { briefHands, setHands } from '../crew.ts';
import { succumb } from '../damage.ts';
import { blockField, field, number, oneOf, plainField, type Reader, readList, whole, yesOrNo } from '../fields.ts';
import { type Game, isHidden, type Plan, type Play, tellOf } from '../game.ts';
import { LIMITS } from '../limits.ts';
import { cleanName, fold, pickEntry } from '../names.ts';
import { rename } from '../renaming.ts';
import { namesInPlay, reserveOf, targetName } from '../roster.ts';
import { type Field, rulesOf } from '../ruleset.ts';
import { ABILITIES } from '../sheet.ts';
import { resize, SIZES } from '../sizes.ts';
import type { Body, Combatant, Creature, Part, Sheet, Vehicle } from '../state.ts';
import type { Target } from '../terms.ts';
import { capital } from '../words.ts';
import { sideName } from './add.ts';

const hitPoints = whole(0, LIMITS.hp);
const span = number(0.5, LIMITS.feet);
const names: Reader<string[]> = { hint: 'a list, with commas', read: readList };

const POOL_FIELDS: Record<string, Field<Part | Body>> = {
  hp: field(hitPoints, (pool, hp) => Object.assign(pool, { hp, maxHp: Math.max(hp, pool.maxHp) })),
  'max-hp': field(whole(1, LIMITS.hp), (pool, maxHp) =>
    Object.assign(pool, { hp: pool.hp === pool.maxHp ? maxHp : Math.min(pool.hp, maxHp), maxHp }),
  ),
  ac: plainField('ac', whole(0, 50)),
};

const WEAPON_FIELDS: Record<string, Field<Part>> = {
  loaded: field(yesOrNo, (part, loaded) =>
    Object.assign(part, part.loaded === undefined ? { firedIn: undefined } : { loaded }),
  ),
  bonus: field(whole(-20, 50), (part, bonus) => Object.assign(part.weapon ?? {}, { bonus })),
};

const BODY_FIELDS: Record<string, Field<Body>> = {
  ...POOL_FIELDS,
  name: field({ hint: 'any name', read: cleanName }, (body, name, play) => rename(play, body, name)),
  'temp-hp': plainField('tempHp', hitPoints),
  size: field(oneOf(SIZES), resize),
  length: plainField('length', span),
  width: plainField('width', span),
  secret: plainField('secret', yesOrNo),
};

const side: Field<Combatant> = field({ hint: 'party, enemy or any name', read: sideName }, (combatant, name) => {
  const crew = combatant.is === 'vehicle' ? combatant.aboard.filter((one) => one.side === combatant.side) : [];
  for (const member of [combatant, ...crew]) member.side = name;
});

const VEHICLE_FIELDS: Record<string, Field<Vehicle>> = {
  ...BODY_FIELDS,
  side,
  speed: blockField('speed', number(0, 100_000)),
  threshold: blockField('threshold', hitPoints),
  'min-crew': blockField('crew', whole(0, 10_000)),
  hands: field(whole(0, 20_000), (vehicle, count, play) => setHands(play.state, vehicle, count)),
  'hand-bonus': plainField('handBonus', whole(-10, 30)),
  quarry: plainField('quarry', yesOrNo),
  moving: field(yesOrNo, (vehicle, moving, play) => {
    const rules = rulesOf(play, vehicle);
    vehicle.moving = moving;
    (moving ? rules.onLaunch : rules.onHalt)?.(play, vehicle);
  }),
};

function onSheet<K extends keyof Sheet>(key: K, reader: Reader<Sheet[K]>): [string, Field<Creature>] {
  return [key, field(reader, ({ sheet }, value) => Object.assign(sheet ?? {}, { [key]: value }))];
}

const CREATURE_FIELDS: Record<string, Field<Creature>> = {
  ...BODY_FIELDS,
  side,
  ...Object.fromEntries([
    ...ABILITIES.map((ability) => onSheet(ability, whole(0, 30))),
    onSheet('prof', whole(0, 20)),
    onSheet('speed', number(0, 10_000)),
    onSheet('proficiencies', names),
    onSheet('feats', names),
  ]),
};

interface Setting {
  hint: string;
  check(text: string, what: string): (play: Play) => void;
}

function bound<S>(subject: S, fields: Readonly<Record<string, Field<S>>>): Record<string, Setting> {
  const entries = Object.entries(fields).map(([name, { hint, check }]): [string, Setting] => [
    name,
    { hint, check: (text, what) => check(subject, text, what) },
  ]);
  return Object.fromEntries(entries);
}

/** Everything that can be set on this target. */
export function settingsOf(game: Game, { body, part }: Target): Record<string, Setting> {
  if (part) return bound(part, { ...(part.maxHp > 0 && POOL_FIELDS), ...(part.weapon && WEAPON_FIELDS) });
  if (body.is === 'vehicle') return bound(body, { ...VEHICLE_FIELDS, ...rulesOf(game, body).fields });
  return body.is === 'creature' ? bound(body, body.hands ? POOL_FIELDS : CREATURE_FIELDS) : bound(body, BODY_FIELDS);
}

/** A field's name as a sentence would have it: "max HP", "lock DC", "Dex". */
function inWords(name: string): string {
  if (ABILITIES.some((ability) => ability === name)) return capital(name);
  return name
    .replaceAll('-', ' ')
    .replace(/\b(hp|ac|dc)\b/, (letters) => letters.toUpperCase())
    .replace(/^prof$/, 'proficiency bonus');
}

/** Setting HP rolls no malfunction, but 0 is still the end. */
export function set(game: Game, target: Target, fieldName: string, value: string): Plan {
  const { body } = target;
  const [name, setting] = pickEntry(settingsOf(game, target), fieldName, `field of ${targetName(target)}`);
  const change = setting.check(value, capital(inWords(name)));
  if (name === 'name' && fold(value) !== fold(game.spell(body.name))) {
    const taken =
      namesInPlay(game).has(fold(value)) || reserveOf(game.state).some((other) => fold(other.name) === fold(value));
    if (taken) refuse(`Something is already called “${value}”. Choose another name.`);
  }
  if (name === 'hp' && isHidden(body) && hitPoints.read(value, 'HP') === 0)
    refuse('Nothing is destroyed in reserve. Use /gm remove.');
  return {
    apply(play: Play): void {
      const before = body.hp;
      const opening = `The GM sets ${targetName(target)}’s ${inWords(name)}`;
      change(play);
      const told = `${opening} to ${value.trim()}.`;
      tellOf(play, body, body.secret && name.endsWith('hp') ? `${opening}.` : told, told);
      if (before > 0 && body.hp === 0) succumb(play, body);
      if (body.is !== 'vehicle') return;
      briefHands(body);
      play.touched.add(body);
      if (name === 'max-hp' && body.hp === body.maxHp) body.startHp = body.hp;
      if (body.hp > before) rulesOf(play, body).onHeal?.(play, body);
    },
  };
}
