import type { Channel } from './channel.ts';
import { newId, timeOf } from './ids.ts';
import { bitsOf, EVERYONE } from './permissions.ts';
import type { Role } from './role.ts';
import { Seat } from './seat.ts';
import type { Server } from './server.ts';

export interface MemberOptions {
  id?: string;
  manageServer?: boolean;
  roles?: Role[];
}

/** A person in a server. */
export class Member {
  readonly id: string;
  manageServer: boolean;
  roles: Role[];

  constructor(
    readonly server: Server,
    public name: string,
    options: MemberOptions,
  ) {
    this.id = options.id ?? newId();
    this.manageServer = options.manageServer ?? false;
    this.roles = options.roles ?? [];
  }

  /** This person, looking at a channel and able to act there. */
  in(channel: Channel): Seat {
    return new Seat(this, channel);
  }

  /** The bot is not told: that takes a privileged intent. */
  leave(): void {
    this.server.members.delete(this.id);
  }

  get user(): object {
    return {
      id: this.id,
      username: `user${this.id.slice(-6)}`,
      global_name: this.name,
      discriminator: '0',
      avatar: null,
    };
  }

  toJSON(): object {
    return {
      user: this.user,
      nick: null,
      roles: this.roles.map((each: Role): string => each.id),
      joined_at: timeOf(this.id),
      flags: 0,
      permissions: String(this.manageServer ? EVERYONE | bitsOf('ManageGuild') : EVERYONE),
    };
  }
}
