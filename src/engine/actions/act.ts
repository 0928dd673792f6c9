import { attempt, Refusal, refuse } from '../../refusal.ts';
import { halfSpeed, requireFeet, spendFeet } from '../allowance.ts';
import { hasEffect, removeEffect } from '../effects.ts';
import { type Game, type Plan, type Play, requireDowntime, requireRunning, tell } from '../game.ts';
import { fold, pickEntry } from '../names.ts';
import { requireReady, selfOf } from '../order.ts';
import type { Act, ActDetails } from '../ruleset.ts';
import type { Order } from '../terms.ts';
import { crowd } from './crowd.ts';
import { extinguish } from './extinguish.ts';
import { cutFree, grapple } from './grapple.ts';

const stand: Act = {
  summary: 'Get up from prone, for half your speed',
  advise: (_game, { self }) => (self && hasEffect(self, 'prone') ? {} : undefined),
  check(game: Game, order: Order): Plan {
    const creature = selfOf(order);
    requireReady(game, order, creature);
    if (!hasEffect(creature, 'prone')) refuse(`${creature.name} is not prone.`);
    requireFeet(creature, halfSpeed(creature), 'Standing up');
    return {
      apply(play: Play): void {
        spendFeet(creature, halfSpeed(creature));
        removeEffect(creature, 'prone');
        tell(play, `${creature.name} stands up.`);
      },
    };
  },
};

export function actsOf({ ruleset }: Game): Readonly<Record<string, Act>> {
  return Object.assign({}, ruleset.acts, { grapple, 'cut-free': cutFree, crowd, stand, extinguish });
}

export function act(game: Game, order: Order, action: string, details: ActDetails): Plan {
  const acts = actsOf(game);
  // People say more than the name: "brakes", "dispel magic". The longest name that fits is the one meant.
  const [opening] = Object.keys(acts)
    .filter((key) => fold(action).startsWith(fold(key)))
    .sort((a, b) => b.length - a.length);
  return checkAct(game, order, pickEntry(acts, opening ?? action, 'action')[1], details);
}

function checkAct(game: Game, order: Order, chosen: Act, details: ActDetails): Plan {
  if (chosen.when === 'downtime') requireDowntime(game);
  else if (chosen.when !== 'always') requireRunning(game);
  return chosen.check(game, order, details);
}

interface LegalAct {
  action: string;
  summary: string;
  target?: string;
}

/** Each act that could be done now: once with no target if it needs none, else once for each target. */
export function legalActs(game: Game, order: Order): LegalAct[] {
  const running = game.state.phase === 'running';
  return Object.entries(actsOf(game)).flatMap(([action, chosen]) => {
    const { summary, targets, when = 'running' } = chosen;
    if (when === (running ? 'downtime' : 'running')) return [];
    const offered = attempt(() => targets?.(game, order) ?? []);
    const isLegal = (target?: string): boolean =>
      !(attempt(() => checkAct(game, order, chosen, { target })) instanceof Refusal);
    const legal = offered instanceof Refusal ? [] : offered.filter(isLegal);
    if (legal.length > 0) return legal.map((target) => ({ action, summary, target }));
    return isLegal() ? [{ action, summary }] : [];
  });
}
