import { sidesOf } from '../../engine/outcome.ts';
import { carrierOf, gap, isWreck } from '../../engine/roster.ts';
import type { Combatant, Voice } from '../../engine/state.ts';
import { membersUp, namesUp } from '../../engine/turns.ts';
import type { Stamp } from '../app.ts';
import { awaitedInPerson, deadlinesOf, needsCard, type Rest, restOf } from '../clock.ts';
import { type Encounter, gmsOf } from '../encounter.ts';
import { sighting } from './bearing.ts';
import { type BodyView, bodyView, type VehicleView, vehicleView } from './bodies.ts';
import { standingsOf } from './standings.ts';

/** A card shows the nearest few. /status has the rest. */
const MOST_SHOWN = 4;

export interface TurnView {
  stamp: Stamp;
  round: number;
  up: string[];
  /** The index of the side that is up. */
  side: number;
  /** The Discord ids of those who have yet to end this turn. */
  awaited: string[];
  /** When the turn passes without them. */
  skipAt?: number;
  /** Why autopilot is leaving this slot to them. */
  rest?: Rest;
  /** In a race or a chase. */
  standings: string[];
  vehicles: VehicleView[];
  /** Whose eyes the foes are seen through. */
  lookout?: string;
  foes: (BodyView & { sighting: string })[];
  moreFoes: number;
}

export function turnStamp({ row, state }: Encounter): Stamp {
  return { encounter: row.id, turn: state.turn?.token ?? 0 };
}

export function usersOf(encounter: Encounter, voices: readonly Voice[]): string[] {
  const people = voices.flatMap((voice) => (voice === 'gm' ? gmsOf(encounter) : (encounter.people[voice - 1] ?? [])));
  return [...new Set(people.flatMap(({ userId }) => userId ?? []))];
}

/** The turn card is public, whoever opened the slot. */
export function turnView(encounter: Encounter): TurnView | undefined {
  const { state } = encounter;
  if (!needsCard(encounter)) return undefined;
  const viewer = { gm: false };
  const members = membersUp(state);
  const places = members.map((member) => (member.is === 'creature' && carrierOf(state, member)) || member);
  // A horse whose rider has jumped aboard something is no place to look from.
  const manned = places.filter((place) => place.is === 'creature' || place.aboard.length > 0);
  const decks = manned.length > 0 ? manned : places;
  const [lookout] = decks;
  const isFoe = (body: Combatant): boolean =>
    body.side !== members[0]?.side && body.hp > 0 && !isWreck(body) && body !== lookout;
  const boarders = lookout?.is === 'vehicle' ? lookout.aboard.filter((one) => !one.hands) : [];
  const ranged = lookout
    ? [...boarders, ...state.vehicles, ...state.creatures]
        .filter(isFoe)
        .map((foe) => ({ foe, range: gap(state, lookout, foe) }))
    : [];
  const nearest = ranged.sort((a, b) => a.range - b.range).slice(0, MOST_SHOWN);
  return {
    stamp: turnStamp(encounter),
    round: state.round,
    up: namesUp(state).map(encounter.spell),
    side: sidesOf(state).indexOf(members[0]?.side ?? ''),
    awaited: usersOf(encounter, awaitedInPerson(encounter)),
    skipAt: deadlinesOf(encounter).skipAt,
    rest: restOf(encounter),
    standings: standingsOf(encounter),
    vehicles: [...new Set(decks)]
      .filter((deck) => deck.is === 'vehicle')
      .slice(0, 2)
      .map((deck) => vehicleView(encounter, deck, viewer)),
    lookout: lookout && encounter.spell(lookout.name),
    foes: nearest.map(({ foe }) => ({
      ...bodyView(encounter, foe, viewer),
      sighting: sighting(encounter, lookout ?? foe, foe),
    })),
    moreFoes: ranged.length - nearest.length,
  };
}
