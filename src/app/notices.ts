// The messages that the bot owes a channel unasked, and the record that each has been sent.

import type { App, Stamp } from './app.ts';
import { deadlinesOf, isCardDue, keepTime, restartClock } from './clock.ts';
import { type Encounter, encounterById } from './encounter.ts';
import type { Chart } from './views/chart.ts';
import { chartOf } from './views/chart-of.ts';
import { linesFor } from './views/step.ts';
import { PUBLIC } from './views/table.ts';
import { type TurnView, turnView, usersOf } from './views/turn.ts';

/** A step that the bot took by itself. */
export interface AutomaticView {
  stamp: Stamp;
  revision: number;
  lines: string[];
  turn?: TurnView;
  chart?: Chart;
  /** It brought play to a stop, which the GMs are told in place of the next turn's card. */
  ending?: { how: 'decided' | 'paused'; gms: string[] };
}

type Content =
  | { kind: 'step'; step: AutomaticView }
  | { kind: 'card'; turn: TurnView; chart?: Chart }
  | { kind: 'reminder'; turn: TurnView };

export type Notice = Content & {
  channelId: string;
  /** The same for every attempt at this notice, in this run or the next, and for no other. */
  key: string;
  /** Records that Discord has posted it, or has refused it for good. */
  settle(posted: boolean): void;
};

/** Changes what the row says has been told, and with it what is due. */
function amend(app: App, id: number, change: (encounter: Encounter) => void): void {
  const encounter = encounterById(app, id);
  if (!encounter) return;
  change(encounter);
  keepTime(encounter, app.now());
  try {
    app.store.lightly(() => app.store.encounters.advance(encounter.row));
  } catch (error) {
    app.live.delete(encounter.row.channelId);
    throw error;
  }
}

/** A card that arrives after its turn has ended says nothing of the turn that is open. */
export function noteAnnounced(app: App, { encounter, turn }: Stamp): void {
  amend(app, encounter, ({ row, state }) => {
    if (turn !== undefined && turn === state.turn?.token) row.announced = turn;
  });
}

/** A card that comes too late for its deadline, after an outage, starts the clock afresh. */
function cardDue(app: App, encounter: Encounter): TurnView | undefined {
  if (!isCardDue(encounter)) return undefined;
  const { remindAt, skipAt } = deadlinesOf(encounter);
  const now = app.now();
  if (now >= (remindAt ?? skipAt ?? Number.POSITIVE_INFINITY))
    amend(app, encounter.row.id, (late) => restartClock(late, now));
  return turnView(encounter);
}

function stepNotice(app: App, encounter: Encounter, revision: number): Notice | undefined {
  const { row, state } = encounter;
  const forget = (): void =>
    amend(app, row.id, (latest) => {
      latest.row.pace.unposted = undefined;
    });
  const saved = app.store.steps.get(row.id, revision);
  if (!saved || saved.undone) return void forget();
  const newest = row.head === revision;
  const turn = newest ? cardDue(app, encounter) : undefined;
  const how = state.outcome ? 'decided' : state.phase === 'paused' ? 'paused' : undefined;
  const ending: AutomaticView['ending'] = newest && how ? { how, gms: usersOf(encounter, ['gm']) } : undefined;
  const step = {
    stamp: { encounter: row.id },
    revision,
    lines: linesFor(encounter, saved.log, PUBLIC),
    turn: ending ? undefined : turn,
    chart: (turn || ending) && chartOf(encounter),
    ending,
  };
  const settle = (posted: boolean): void => {
    if (posted && turn) noteAnnounced(app, turn.stamp);
    forget();
  };
  return { kind: 'step', step, channelId: row.channelId, key: `step${revision}`, settle };
}

/** A card that Discord refuses stays due, and goes out when the channel opens again. */
function cardNotice(app: App, encounter: Encounter): Notice | undefined {
  const turn = cardDue(app, encounter);
  if (!turn) return undefined;
  const { channelId, pace } = encounter.row;
  const settle = (posted: boolean): void => {
    if (posted) noteAnnounced(app, turn.stamp);
  };
  return { kind: 'card', turn, chart: chartOf(encounter), channelId, key: `turn${pace.card?.revision}`, settle };
}

function reminderNotice(app: App, encounter: Encounter): Notice | undefined {
  const { id, channelId, pace } = encounter.row;
  const { remindAt = Number.POSITIVE_INFINITY } = deadlinesOf(encounter);
  const turn = app.now() >= remindAt ? turnView(encounter) : undefined;
  if (!turn) return undefined;
  const { slot, since = 0 } = pace.wait ?? {};
  const settle = (): void =>
    amend(app, id, ({ row }) => {
      if (row.pace.wait && row.pace.wait.slot === slot) row.pace.wait.reminded = true;
    });
  return { kind: 'reminder', turn, channelId, key: `r${since.toString(36)}`, settle };
}

export function nextNotice(app: App, id: number): Notice | undefined {
  const encounter = encounterById(app, id);
  if (!encounter || encounter.row.dueAt === null) return undefined;
  const { unposted } = encounter.row.pace;
  const step = unposted === undefined ? undefined : stepNotice(app, encounter, unposted);
  return step ?? cardNotice(app, encounter) ?? reminderNotice(app, encounter);
}
