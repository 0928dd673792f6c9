import { CHANNEL, Channel } from './channel.ts';
import type { Form } from './command-line.ts';
import { BOT, newId, timeOf } from './ids.ts';
import { Member, type MemberOptions } from './member.ts';
import { EVERYONE } from './permissions.ts';
import { Registry } from './registry.ts';
import { type Role, roleJson } from './role.ts';
import type { World } from './world.ts';

/** A Discord server (a guild) with the bot in it. */
export class Server {
  readonly members = new Map<string, Member>();
  readonly roles = new Map<string, Role>();
  readonly registry: Registry;
  hasBot = true;
  available = true;
  #forum: Channel | undefined;

  constructor(
    readonly world: World,
    readonly name: string,
    readonly id: string,
  ) {
    this.registry = new Registry(id);
  }

  get channels(): Channel[] {
    return [...this.world.channels.values()].filter((each: Channel): boolean => each.server === this);
  }

  /** Every command and subcommand that can be typed here. */
  get forms(): Form[] {
    return [...this.registry.forms, ...this.world.registry.forms];
  }

  addChannel(name: string = 'table', id: string = newId()): Channel {
    return new Channel(this, CHANNEL.text, name, id).open();
  }

  addForumPost(name: string = 'A post'): Channel {
    this.#forum ??= new Channel(this, CHANNEL.forum, 'forum', newId()).open();
    return this.#forum.addThread(name);
  }

  /** Pass another server's member's `id` to have one person in both. */
  addMember(name: string, options: MemberOptions = {}): Member {
    const member = new Member(this, name, options);
    this.members.set(member.id, member);
    return member;
  }

  addRole(name: string, id: string = newId()): Role {
    const role = { id, name };
    this.roles.set(role.id, role);
    this.announce('GUILD_ROLE_CREATE', { guild_id: this.id, role: roleJson(role) });
    return role;
  }

  announce(event: string, data: object): void {
    if (this.hasBot && this.available) this.world.gateway.dispatch(event, data);
  }

  removeBot(): void {
    this.announce('GUILD_DELETE', { id: this.id });
    this.hasBot = false;
  }

  inviteBot(): void {
    this.hasBot = true;
    // Only a server that comes back from an outage says whether it is available.
    this.announce('GUILD_CREATE', { ...this.toJSON(), unavailable: undefined });
  }

  /** This server alone becomes unavailable, until the returned function is called. */
  outage(): () => void {
    this.announce('GUILD_DELETE', { id: this.id, unavailable: true });
    this.available = false;
    return (): void => {
      this.available = true;
      this.announce('GUILD_CREATE', this);
    };
  }

  toJSON(): object {
    const { channels, id } = this;
    const roles = [...this.roles.values()].map((each: Role): object => roleJson(each));
    return {
      id,
      name: this.name,
      unavailable: false,
      joined_at: timeOf(id),
      member_count: this.members.size + 1,
      preferred_locale: 'en-US',
      features: [],
      emojis: [],
      stickers: [],
      roles: [roleJson({ id, name: '@everyone' }, EVERYONE), ...roles],
      members: [{ user: BOT, roles: [], joined_at: timeOf(id), flags: 0 }],
      channels: channels.filter((each: Channel): boolean => !each.parent),
      threads: channels.filter((each: Channel): boolean => each.parent !== undefined && !each.archived),
    };
  }
}
