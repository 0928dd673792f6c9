// The bot's own messages in one channel, as opposed to its answers: they need permissions, and can be refused.

import {
  type APIMessage,
  type APIThreadChannel,
  type Channel,
  type Client,
  RESTJSONErrorCodes as Code,
  Routes,
} from 'discord.js';
import { PERMISSIONS, type Permission } from '../app/permissions.ts';
import { codeOf, deliver } from './delivery.ts';
import { NEEDS } from './permissions.ts';
import { type Rendered, render } from './render.ts';
import type { Reply } from './reply.ts';

/** Left to itself, discord.js waits out one 429 after another for ever. */
const PATIENCE_MS = 60_000;
const NONCE_LENGTH = 25;

function patiently(): { signal: AbortSignal } {
  return { signal: AbortSignal.timeout(PATIENCE_MS) };
}

/** The client holds every channel but an archived thread, which has its parent's permissions. */
async function parentOf(client: Client, threadId: string): Promise<Channel | undefined> {
  const thread = (await client.rest.get(Routes.channel(threadId), patiently())) as APIThreadChannel;
  return client.channels.cache.get(thread.parent_id ?? '');
}

/** Discord's refusal does not say which permission it wants. The gateway keeps the client's copy of them current. */
export async function lackingIn(client: Client, channelId: string): Promise<Permission[]> {
  const known = client.channels.cache.get(channelId);
  const channel = known ?? (await parentOf(client, channelId));
  if (!channel || channel.isDMBased()) return [];
  const { me } = channel.guild.members;
  const held = me && channel.permissionsFor(me);
  const needless: Permission = !known || known.isThread() ? 'Send Messages' : 'Send Messages in Threads';
  return PERMISSIONS.filter((name) => held && name !== needless && !held.has(NEEDS[name].bit));
}

export class Postbox {
  constructor(
    private readonly client: Client,
    private readonly channelId: string,
    readonly lacking: readonly Permission[],
    private readonly onMapError: (error: unknown) => void,
  ) {}

  /** Discord ignores a repeat of a nonce for a few minutes, whether from a retry or from the next run after a crash. */
  async post(reply: Reply, nonce: string): Promise<APIMessage> {
    const send = ({ body, files }: Rendered): Promise<unknown> =>
      this.client.rest.post(Routes.channelMessages(this.channelId), {
        body: { ...body, nonce: nonce.slice(-NONCE_LENGTH), enforce_nonce: true },
        files,
        ...patiently(),
      });
    return (await deliver(await this.#render(reply), send)) as APIMessage;
  }

  /** Nothing, if the message has been deleted. Posting wakes an archived thread, but an edit has to ask. */
  async edit(messageId: string, reply: Reply): Promise<APIMessage | undefined> {
    const { rest } = this.client;
    const message = await this.#render(reply);
    const edit = (): Promise<unknown> =>
      deliver(message, (sent) =>
        rest.patch(Routes.channelMessage(this.channelId, messageId), { ...sent, ...patiently() }),
      );
    try {
      return (await edit().catch(async (error) => {
        if (codeOf(error) !== Code.InvalidActionOnArchivedThread) throw error;
        await rest.patch(Routes.channel(this.channelId), { body: { archived: false }, ...patiently() });
        return edit();
      })) as APIMessage;
    } catch (error) {
      if (codeOf(error) === Code.UnknownMessage) return undefined;
      throw error;
    }
  }

  /** A pin is a convenience: whatever Discord has against it, such as 250 others, the message stays as it is. */
  async pin(messageId: string, pinned: boolean): Promise<void> {
    const route = Routes.channelMessagesPin(this.channelId, messageId);
    await this.client.rest[pinned ? 'put' : 'delete'](route, patiently()).catch((error) => {
      if (codeOf(error) === undefined) throw error;
    });
  }

  /** Without Attach Files the map is left out. Without Embed Links a ping still goes, with its buttons. */
  #render(reply: Reply): Promise<Rendered> {
    const plain = this.lacking.includes('Embed Links') && reply.content !== undefined;
    const chart = plain || this.lacking.includes('Attach Files') ? undefined : reply.chart;
    return render({ ...reply, chart, ...(plain && { cards: [], closing: undefined }) }, this.onMapError);
  }
}
