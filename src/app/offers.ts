// What someone may do now, as data. Panels and autocomplete both come from here, and both ask only the checks.

import { legalActs } from '../engine/actions/act.ts';
import { berthFor, board, leave, PASSENGER } from '../engine/actions/board.ts';
import { takeHelm } from '../engine/actions/drive.ts';
import { armsFor, fireArm, reload, unarmed } from '../engine/actions/fire.ts';
import { creatureFrom } from '../engine/actions/join.ts';
import { jobsOn, REPAIR_METHODS, repair } from '../engine/actions/repair.ts';
import { STUNT_GRADES, stunt } from '../engine/actions/stunt.ts';
import { walk } from '../engine/actions/walk.ts';
import { acAgainst, chanceToHit } from '../engine/attack.ts';
import { type Game, requireRunning } from '../engine/game.ts';
import { firstThatCan, orderFor, vehicleOf } from '../engine/order.ts';
import { characterOf, gap, isWreck, referenceTo, targetsOf } from '../engine/roster.ts';
import { type MovePlan, rulesOf } from '../engine/ruleset.ts';
import { PLAIN_CHARACTER } from '../engine/sheet.ts';
import type { Body, Combatant, Creature, Vehicle } from '../engine/state.ts';
import type { Caller, Order } from '../engine/terms.ts';
import { capital, feet } from '../engine/words.ts';
import { attempt, Refusal, refuse } from '../refusal.ts';
import { ram, strikesOn } from '../tactics/steer.ts';
import { sighting } from './views/bearing.ts';

export interface Offer {
  label: string;
  detail?: string;
  /** The command that does it, with its options. */
  command: string;
  options: Record<string, string | undefined>;
}

/** A menu holds no more. */
const MOST_TARGETS = 25;
const MOST_RAMS = 5;
/** No move covers more than this many times a vehicle's speed, so nothing further off is worth planning a ram on. */
const MOST_SPEEDS = 3;

/** What `make` offers for each item that it does not refuse. If it refuses all, the first refusal says why. */
function offered<T>(items: readonly T[], make: (item: T) => Offer, none: string): Offer[] {
  const results = items.map((item) => attempt(() => make(item)));
  const offers = results.filter((result): result is Offer => !(result instanceof Refusal));
  if (offers.length === 0) throw results[0] ?? new Refusal(none);
  return offers;
}

function orNone(offers: () => Offer[]): Offer[] {
  const result = attempt(offers);
  return result instanceof Refusal ? [] : result;
}

/** Not aboard anything. */
export function isOnMap({ state }: Game, body: Body): boolean {
  return body.is !== 'creature' || state.creatures.includes(body);
}

export function eyesOf({ self, vehicle }: Order): Combatant | undefined {
  return self ?? vehicle;
}

/** Standing foes, nearest first: vehicles and named creatures before hands. */
export function foesOf({ state }: Game, order: Order): Body[] {
  const eyes = eyesOf(order);
  if (!eyes) return [];
  const foes = targetsOf(state).filter((body) => body.is !== 'obstacle' && body.side !== eyes.side && body.hp > 0);
  const ranked = foes.map((foe) => ({
    foe,
    hand: Number(foe.is === 'creature' && Boolean(foe.hands)),
    range: gap(state, eyes, foe),
  }));
  return ranked.sort((a, b) => a.hand - b.hand || a.range - b.range).map(({ foe }) => foe);
}

export function ramOffers(game: Game, order: Order): Offer[] {
  const helm = takeHelm(game, order);
  const foes = foesOf(game, order).filter((foe) => isOnMap(game, foe) && foe !== helm.vehicle);
  const offer = (target: Body, plan: MovePlan): Offer => {
    const detail = [sighting(game, helm.vehicle, target), plan.risk].filter(Boolean).join('; ');
    return { label: target.name, detail, command: 'ram', options: { target: referenceTo(target) } };
  };
  const reach = rulesOf(game, helm.vehicle).speed(game, helm.vehicle) * MOST_SPEEDS;
  const near = foes.slice(0, MOST_RAMS).filter((foe) => gap(game.state, helm.vehicle, foe) <= reach);
  const offers = near.flatMap((target) => {
    const [strike] = strikesOn(game, helm, { target });
    return strike ? offer(target, strike.plan) : [];
  });
  if (offers.length > 0) return offers;
  // The nearest is tried in full, so that the refusal says how far short it falls.
  const target = foes[0] ?? refuse('No foe is left. To hit something else, use /ram.');
  return [offer(target, ram(game, helm, { target }).plan)];
}

/** Each foe, with the first weapon of each sort that can reach it. */
export function fireOffers(game: Game, order: Order): Offer[] {
  requireRunning(game);
  const arms = armsFor(game, order);
  const { vehicle } = order;
  if (arms.length === 0) refuse(unarmed(order));
  const sorts = [...new Set(arms.map(({ weapon }) => weapon.name))].flatMap((name) => {
    const alike = arms.filter(({ weapon }) => weapon.name === name);
    const shots = vehicle && alike[0] && 'part' in alike[0] && rulesOf(game, vehicle).shots?.(alike[0].part);
    return (shots ? Object.keys(shots) : [undefined]).map((shot) => ({ alike, shot }));
  });
  const tries = foesOf(game, order)
    .slice(0, Math.ceil(MOST_TARGETS / sorts.length))
    .flatMap((foe) => sorts.map((sort) => ({ foe, ...sort })));
  const offer = ({ foe, alike, shot }: (typeof tries)[number]): Offer => {
    const target = referenceTo(foe);
    const { attack, arm } = firstThatCan(alike, (one) => fireArm(game, order, one, { target, shot }), '');
    const odds = attack
      ? `AC ${acAgainst(attack)}, ${Math.round(chanceToHit(attack) * 100)}% to hit`
      : 'a save for half';
    return {
      label: `${capital(shot ?? arm.name)} at ${foe.name}`,
      detail: `${sighting(game, eyesOf(order) ?? foe, foe)}; ${odds}`,
      command: 'fire',
      options: { target, weapon: arm.name, shot },
    };
  };
  const reloads = orNone(() => reloadOffers(game, order));
  const shots = (): Offer[] => offered(tries, offer, 'No foe is left. To attack something else, use /fire.');
  return [...(reloads.length > 0 ? orNone(shots) : shots()), ...reloads];
}

function reloadOffers(game: Game, order: Order): Offer[] {
  const offer = ({ name }: { name: string }): Offer => {
    reload(game, order, name);
    return {
      label: `Load ${name}`,
      detail: 'It cannot fire until it is loaded',
      command: 'reload',
      options: { weapon: name },
    };
  };
  return offered(
    vehicleOf(order).parts.filter(({ loaded }) => loaded === false),
    offer,
    'Nothing needs loading.',
  );
}

export function repairOffers(game: Game, order: Order): Offer[] {
  const vehicle = vehicleOf(order);
  if (game.state.phase === 'running') {
    repair(game, order, {});
    return jobsOn(game, vehicle).map(({ name, result }) => ({
      label: capital(name),
      detail: `An action, DC 15; ${result}`,
      command: 'repair',
      options: { part: name },
    }));
  }
  const offer = (method: (typeof REPAIR_METHODS)[number]): Offer => {
    repair(game, order, { method });
    return { label: method === 'full' ? 'Full repair' : 'Hire a repair', command: 'repair', options: { method } };
  };
  return offered(REPAIR_METHODS.slice(1), offer, '');
}

function berthLabel(vehicle: Vehicle, station: string, own: Creature | undefined): string {
  if (!own || !vehicle.aboard.includes(own)) return `${own ? 'Board ' : ''}${vehicle.name}: ${station.toLowerCase()}`;
  return station === PASSENGER ? 'Leave your station' : `Change station: ${station.toLowerCase()}`;
}

function dutyAt({ stations, parts }: Vehicle, station: string): string | undefined {
  if (station === PASSENGER) return 'You ride along';
  if (stations.some(({ name, role }) => name === station && role === 'helm')) return 'You drive';
  return parts.some((part) => part.weapon && part.station === station) ? 'You shoot' : undefined;
}

/** Every place that the caller could take: on joining, on changing station, or on a vehicle in reach. */
export function boardOffers(game: Game, caller: Caller, order?: Order): Offer[] {
  const { state } = game;
  const own = order?.self ?? characterOf(state, caller.person);
  const open = state.vehicles.filter(
    (vehicle) => !isWreck(vehicle) && (own || caller.gm || state.settings.playerSides.includes(vehicle.side)),
  );
  const places = open.flatMap((vehicle) =>
    [...vehicle.stations.map(({ name }) => name), PASSENGER]
      .filter((station) => !(own && vehicle.aboard.includes(own) && station === (own.station ?? PASSENGER)))
      .map((station) => ({ vehicle, station })),
  );
  const offer = ({ vehicle, station }: { vehicle: Vehicle; station: string }): Offer => {
    if (own) board(game, orderFor(game, caller, own), vehicle, station);
    else berthFor(game, vehicle, creatureFrom({ name: 'you', character: PLAIN_CHARACTER }, vehicle.side), station);
    return {
      label: berthLabel(vehicle, station, own),
      detail: dutyAt(vehicle, station),
      command: 'board',
      options: { vehicle: referenceTo(vehicle), station },
    };
  };
  const none = 'There is no vehicle for players to board yet. The GM adds one with /add vehicle.';
  const offers = orNone(() => offered(places, offer, none));
  // A station that is taken says nothing of why there is no place at all.
  const decks = places.filter(({ station }) => station === PASSENGER);
  return offers.length > 0 ? offers : offered(decks.length > 0 ? decks : places, offer, none);
}

/** Each with its DC, the easiest first. */
export function stuntsFor(game: Game, order: Order): [kind: string, dc: number][] {
  return Object.entries(rulesOf(game, vehicleOf(order)).stunts ?? STUNT_GRADES).sort(([, a], [, b]) => a - b);
}

export function stuntOffers(game: Game, order: Order): Offer[] {
  const offer = ([kind, dc]: [string, number]): Offer => {
    stunt(game, order, { kind });
    return {
      label: capital(kind.replaceAll('-', ' ')),
      detail: `DC ${dc}`,
      command: 'stunt',
      options: { kind },
    };
  };
  return offered(stuntsFor(game, order), offer, '');
}

export function footOffers(game: Game, order: Order): Offer[] {
  const near = [...new Set([...foesOf(game, order), ...game.state.vehicles])].filter((body) => isOnMap(game, body));
  const offer = ([way, body]: ['toward' | 'away', Body]): Offer => {
    walk(game, order, way === 'toward' ? { toward: body } : { away: body });
    return {
      label: `Walk ${way === 'toward' ? way : 'away from'} ${body.name}`,
      command: 'walk',
      options: { [way]: referenceTo(body) },
    };
  };
  return offered(
    near.slice(0, 5).flatMap((body): ['toward' | 'away', Body][] => [
      ['toward', body],
      ['away', body],
    ]),
    offer,
    '',
  );
}

/** Everything that has no button of its own. */
export function otherOffers(game: Game, order: Order): Offer[] {
  const acts = legalActs(game, order).map(({ action, summary, target }): Offer => {
    const label = `${capital(action.replaceAll('-', ' '))}${target ? `: ${target}` : ''}`;
    return { label, detail: summary, command: 'act', options: { action, target } };
  });
  const daring = (): Offer[] => {
    stunt(game, order, {});
    return [
      {
        label: 'Try a stunt',
        detail: 'A driving check, before the move',
        command: 'panel',
        options: { panel: 'stunt' },
      },
    ];
  };
  const leaving = (): Offer[] => {
    leave(game, order);
    const drop = order.vehicle?.z ?? 0;
    return [{ label: drop > 0 ? `Jump off, and fall ${feet(drop)}` : 'Get off', command: 'leave', options: {} }];
  };
  const offers = [
    ...acts,
    ...orNone(() => reloadOffers(game, order)),
    ...(order.self ? orNone(() => boardOffers(game, order.caller, order)) : []),
    ...orNone(() => footOffers(game, order)),
    ...orNone(daring),
    ...orNone(leaving),
  ];
  return offers.length > 0 ? offers : refuse('There is nothing else that you can do now.');
}
