// What a server's managers have chosen.

import type { Ruleset } from '../engine/ruleset.ts';
import { findRuleset, RULESETS } from '../rulesets/index.ts';
import { type Visit, write } from './app.ts';

export interface ServerSettings {
  gmRole?: string;
  ruleset?: string;
}

export function serverRuleset({ app, serverId }: Visit): Ruleset {
  return findRuleset(app.store.servers.get(serverId)?.ruleset ?? RULESETS[0]?.id ?? '');
}

export function gmRoleOf({ app, serverId }: Visit): string | undefined {
  return app.store.servers.get(serverId)?.gmRole ?? undefined;
}

/** A server's id is also that of its everyone role, so choosing that role lifts the restriction. */
export function changeServer(visit: Visit, changes: ServerSettings): ServerSettings & { ruleset: string } {
  const { app, serverId } = visit;
  return write(visit, () => {
    const gmRole = changes.gmRole === serverId ? null : changes.gmRole;
    app.store.servers.save(serverId, { gmRole, ruleset: changes.ruleset && findRuleset(changes.ruleset).id });
    return { gmRole: gmRoleOf(visit), ruleset: serverRuleset(visit).id };
  });
}
