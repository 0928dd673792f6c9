import { attachmentJson, type NewFile } from './cdn.ts';
import type { Channel } from './channel.ts';
import { ClientError } from './errors.ts';
import { checkFileSize } from './file-limit.ts';
import { OPTION, type Option } from './option-types.ts';
import { roleJson } from './role.ts';

type Kind = 'users' | 'members' | 'roles' | 'channels' | 'attachments';

/** The people, roles, channels and files that an interaction names by id, which Discord sends along with it. */
export class Resolved {
  data: Partial<Record<Kind, Record<string, object>>> | undefined;

  constructor(private readonly channel: Channel) {}

  #add(kind: Kind, id: string, value: object): string {
    this.data = { ...this.data, [kind]: { ...this.data?.[kind], [id]: value } };
    return id;
  }

  attach(name: string, file: string | NewFile): string {
    if (typeof file === 'string') throw new ClientError(`${name} takes a file. Press “Choose a file…” to attach one.`);
    checkFileSize(file.name, Buffer.byteLength(file.data));
    const attachment = this.channel.server.world.cdn.add(this.channel.id, file);
    return this.#add('attachments', attachment.id, { ...attachmentJson(attachment), ephemeral: true });
  }

  /** Finds a member, role or channel by its name, its id or a mention of it. */
  pick({ type, name }: Option, text: string): string {
    const { members, roles, channels } = this.channel.server;
    const wanted = text.replace(/^<[@#][!&]?(\d+)>$|^[@#]/, '$1').toLowerCase();
    const named = (each: { id: string; name: string }): boolean =>
      each.id === wanted || each.name.toLowerCase() === wanted;
    const member = (type === OPTION.user || type === OPTION.mentionable) && [...members.values()].find(named);
    if (member) {
      this.#add('members', member.id, { ...member.toJSON(), user: undefined });
      return this.#add('users', member.id, member.user);
    }
    const role = (type === OPTION.role || type === OPTION.mentionable) && [...roles.values()].find(named);
    if (role) return this.#add('roles', role.id, roleJson(role));
    const channel = type === OPTION.channel && channels.find(named);
    if (channel) return this.#add('channels', channel.id, channel);
    throw new ClientError(`This server has no “${text}”. Pick ${name} from the list.`);
  }
}
