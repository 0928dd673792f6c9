import type { Game } from '../engine/game.ts';
import type { Address } from '../engine/order.ts';
import { carrierOf, referenceTo } from '../engine/roster.ts';
import type { Order } from '../engine/terms.ts';
import { membersUp, voicesOf } from '../engine/turns.ts';
import type { Stamp, Visit } from './app.ts';
import { callerOf, type Encounter, encounterOf } from './encounter.ts';
import {
  boardOffers,
  fireOffers,
  footOffers,
  type Offer,
  otherOffers,
  ramOffers,
  repairOffers,
  stuntOffers,
} from './offers.ts';
import { orderOf } from './steps.ts';
import { turnStamp } from './views/turn.ts';

export const PANELS = ['drive', 'ram', 'fire', 'repair', 'more', 'stunt', 'walk', 'board'] as const;
export type Panel = (typeof PANELS)[number];

export interface PanelView {
  title: string;
  stamp: Stamp;
  offers: Offer[];
}

const OFFERS = {
  ram: { title: 'Ram what?', offers: ramOffers },
  fire: { title: 'Fire at what?', offers: fireOffers },
  repair: { title: 'Repair what?', offers: repairOffers },
  stunt: { title: 'Which stunt?', offers: stuntOffers },
  walk: { title: 'Walk where?', offers: footOffers },
  more: { title: 'What else?', offers: otherOffers },
} satisfies Partial<Record<Panel, { title: string; offers(game: Game, order: Order): Offer[] }>>;

function panelView(encounter: Encounter, title: string, offers: Offer[], address: Address = {}): PanelView {
  const { spell, row } = encounter;
  return {
    title,
    stamp: { ...turnStamp(encounter), seen: row.revision },
    offers: offers.map(({ label, detail, command, options }) => ({
      label: spell(label),
      detail: detail && spell(detail),
      command,
      options: { ...address, ...options, ...(options.target && { target: spell(options.target) }) },
    })),
  };
}

/** A GM with several pieces up says first which is to act. */
export function actorPanel(visit: Visit, panel: Panel, address: Address): PanelView | undefined {
  const encounter = encounterOf(visit);
  const { state } = encounter;
  if (!callerOf(encounter, visit).gm || address.vehicle || address.as) return undefined;
  const pieces = membersUp(state).filter((member) => {
    const aboardOwn = member.is === 'creature' && carrierOf(state, member)?.side === member.side;
    if (member.is === 'vehicle')
      return voicesOf(state, member).includes('gm') || (member.coupledTo !== undefined && panel === 'more');
    return voicesOf(state, member).includes('gm') && (!aboardOwn || panel === 'more');
  });
  const offers = pieces.map((piece) => ({
    label: piece.name,
    command: 'panel',
    options: { panel, [piece.is === 'vehicle' ? 'vehicle' : 'as']: referenceTo(piece) },
  }));
  if (offers.length < 2) return undefined;
  return { ...panelView(encounter, 'Who acts?', offers), stamp: turnStamp(encounter) };
}

/** For them, Drive means walking. */
export function isOnFoot(visit: Visit, address: Address): boolean {
  return orderOf(visit, address).order.vehicle === undefined;
}

export function actionPanel(visit: Visit, panel: keyof typeof OFFERS, address: Address): PanelView {
  const { encounter, order } = orderOf(visit, address);
  const { title, offers } = OFFERS[panel];
  return panelView(encounter, title, offers(encounter, order), address);
}

/** It outlives the turn, since a latecomer can board at any time. */
export function boardPanel(visit: Visit): PanelView {
  const encounter = encounterOf(visit);
  const view = panelView(encounter, 'Take which station?', boardOffers(encounter, callerOf(encounter, visit)));
  return { ...view, stamp: { ...view.stamp, turn: undefined } };
}
