import type { AllowedMentions } from './bodies/messages.ts';
import type { Channel } from './channel.ts';

/** What Discord parses when a message does not say. */
export const CHANNEL_DEFAULT: AllowedMentions = { parse: ['users', 'roles', 'everyone'] };
export const INTERACTION_DEFAULT: AllowedMentions = { parse: ['users'] };

/** The names of those whom a text really mentions: members, `@role`, `@everyone` and `@here`. */
export function mentionsIn(content: string, allowed: AllowedMentions, channel: Channel): string[] {
  if (!content.includes('@')) return [];
  const { members, roles } = channel.server;
  const may = (kind: 'users' | 'roles', id: string): boolean =>
    Boolean(allowed.parse?.includes(kind) || allowed[kind]?.includes(id));
  const names = new Set<string>();
  for (const [whole, userId, roleId] of content.matchAll(/<@!?(\d+)>|<@&(\d+)>|@everyone|@here/g)) {
    if (userId) {
      const member = members.get(userId);
      if (member && may('users', userId)) names.add(member.name);
    } else if (roleId) {
      const role = roles.get(roleId);
      if (role && may('roles', roleId)) names.add(`@${role.name}`);
    } else if (allowed.parse?.includes('everyone') && channel.permits('MentionEveryone')) names.add(whole);
  }
  return [...names];
}
