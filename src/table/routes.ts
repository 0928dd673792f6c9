import { declarations } from './bodies/declarations.ts';
import { parseBody } from './bodies/fields.ts';
import {
  callback,
  channelMessage,
  type MessageBody,
  messageEdit,
  newThread,
  reply,
  threadEdit,
} from './bodies/messages.ts';
import { CHANNEL, type Channel } from './channel.ts';
import { apiError, mistake } from './errors.ts';
import { BOT } from './ids.ts';
import type { Interaction } from './interaction.ts';
import { CHANNEL_DEFAULT } from './mentions.ts';
import { type Draft, Message } from './message.ts';
import type { Registry } from './registry.ts';
import type { Server } from './server.ts';
import type { World } from './world.ts';

export interface Call {
  world: World;
  /** The parts of the path that the route names with a colon. */
  params: Record<string, string | undefined>;
  query: string;
  body: unknown;
  uploads: Draft['uploads'];
  arrivedAt: number;
}

/** A method and path, and what answers it. Nothing returned means 204. */
type Route = readonly [string, (call: Call) => unknown];

const application = {
  id: BOT.id,
  name: BOT.username,
  description: '',
  icon: null,
  bot: BOT,
  bot_public: false,
  flags: 0,
};

/** The part of Discord's REST API that is spoken here. The first match wins. */
export const ROUTES = {
  callback: ['POST /interactions/:id/:token/callback', respond],
  followUp: ['POST /webhooks/:app/:token', followUp],
  getReply: ['GET /webhooks/:app/:token/messages/:message', replyOf],
  editReply: ['PATCH /webhooks/:app/:token/messages/:message', editReply],
  deleteReply: ['DELETE /webhooks/:app/:token/messages/:message', (call: Call): void => replyOf(call).delete()],
  send: ['POST /channels/:channel/messages', send],
  edit: ['PATCH /channels/:channel/messages/:message', edit],
  getPins: ['GET /channels/:channel/messages/pins', pins],
  getMessages: ['GET /channels/:channel/messages', history],
  getMessage: ['GET /channels/:channel/messages/:message', fetchMessage],
  delete: ['DELETE /channels/:channel/messages/:message', (call: Call): void => messageOf(call).delete()],
  pin: [
    'PUT /channels/:channel/messages/pins/:message',
    (call: Call): void => channelOf(call).pin(messageOf(call), true),
  ],
  unpin: [
    'DELETE /channels/:channel/messages/pins/:message',
    (call: Call): void => channelOf(call).pin(messageOf(call), false),
  ],
  getChannel: ['GET /channels/:channel', channelOf],
  editThread: ['PATCH /channels/:channel', editThread],
  startThread: ['POST /channels/:channel/threads', startThread],
  getMember: ['GET /guilds/:guild/members/:user', fetchMember],
  register: ['PUT /applications/:app/commands', register],
  registerInServer: ['PUT /applications/:app/guilds/:guild/commands', register],
  getCommands: ['GET /applications/:app/commands', (call: Call): object => registryOf(call).commands],
  getServerCommands: [
    'GET /applications/:app/guilds/:guild/commands',
    (call: Call): object => registryOf(call).commands,
  ],
  gateway: ['GET /gateway/bot', gateway],
  getUser: ['GET /users/@me', (): object => BOT],
  getServers: ['GET /users/@me/guilds', servers],
  getApplication: ['GET /applications/@me', (): object => application],
  getOauthApplication: ['GET /oauth2/applications/@me', (): object => application],
} as const satisfies Record<string, Route>;

export type RouteName = keyof typeof ROUTES;

export function interactionOf(world: World, token: string = ''): Interaction | undefined {
  const interaction = world.interactions.get(token.slice(0, token.indexOf('.')));
  return interaction?.token === token ? interaction : undefined;
}

function webhookOf({ world, params }: Call): Interaction {
  if (params.app !== BOT.id) throw mistake(10015);
  const interaction = interactionOf(world, params.token);
  if (!interaction) throw apiError(50027);
  return interaction;
}

function respond({ world, params, query, body, uploads, arrivedAt }: Call): object | undefined {
  const interaction = interactionOf(world, params.token);
  if (!interaction || interaction.id !== params.id) throw apiError(10062);
  const response = parseBody(callback, body);
  const message = interaction.respond(response, uploads, arrivedAt);
  if (!query.includes('with_response=true')) return undefined;
  return {
    interaction: {
      id: interaction.id,
      type: interaction.act.type,
      response_message_id: message?.id,
      response_message_loading: message?.thinking,
      response_message_ephemeral: message?.private,
    },
    resource: { type: response.type, message },
  };
}

function followUp(call: Call): Message {
  return webhookOf(call).followUp(parseBody(reply, call.body), call.uploads, call.arrivedAt);
}

function replyOf(call: Call): Message {
  return webhookOf(call).message(call.params.message ?? '');
}

function editReply(call: Call): Message {
  return webhookOf(call).edit(
    call.params.message ?? '',
    parseBody(messageEdit, call.body),
    call.uploads,
    call.arrivedAt,
  );
}

function reachable(server: Server): Server {
  if (!server.hasBot) throw apiError(50001);
  if (!server.available) throw apiError(130000);
  return server;
}

function serverOf({ world, params }: Call): Server {
  const server = world.servers.get(params.guild ?? '');
  if (!server) throw apiError(10004);
  return reachable(server);
}

function channelOf({ world, params }: Call): Channel {
  const channel = world.channels.get(params.channel ?? '');
  if (!channel) throw apiError(10003);
  reachable(channel.server);
  if (!channel.permits('ViewChannel')) throw apiError(50001);
  return channel;
}

function messageOf(call: Call): Message {
  const message = channelOf(call).find(call.params.message ?? '');
  if (!message) throw apiError(10008);
  if (message.private) throw mistake(10008, 'a private message is reached only through its interaction');
  return message;
}

function draftOf(body: MessageBody, { uploads }: Call): Draft {
  return { body, uploads, mentionsByDefault: CHANNEL_DEFAULT };
}

function send(call: Call): Message {
  return channelOf(call).send(draftOf(parseBody(channelMessage, call.body), call));
}

function edit(call: Call): Message {
  const message = messageOf(call);
  const draft = draftOf(parseBody(messageEdit, call.body), call);
  message.channel.requireFor(draft);
  return message.channel.edit(message, draft);
}

function fetchMessage(call: Call): Message {
  channelOf(call).require('ReadMessageHistory');
  return messageOf(call);
}

function history(call: Call): Message[] {
  const channel = channelOf(call);
  if (!channel.permits('ReadMessageHistory')) return [];
  const query = new URLSearchParams(call.query);
  const limit = Number(query.get('limit') ?? 50);
  if (!(limit >= 1 && limit <= 100)) throw mistake(50035, 'limit: must be 1 to 100');
  const [before, after] = [query.get('before'), query.get('after')];
  const between = channel.messages.filter(
    ({ id }: Message): boolean => (!before || BigInt(id) < BigInt(before)) && (!after || BigInt(id) > BigInt(after)),
  );
  return (after ? between.slice(0, limit) : between.slice(-limit)).reverse();
}

function pins(call: Call): object {
  const channel = channelOf(call);
  const before = new URLSearchParams(call.query).get('before');
  const all = (channel.permits('ReadMessageHistory') ? channel.pinned : [])
    .map((message: Message): { message: Message; pinned_at: string } => ({
      message,
      pinned_at: message.pinnedAt ?? '',
    }))
    .filter((pin): boolean => !before || Date.parse(pin.pinned_at) < Date.parse(before))
    .sort((a, b): number => b.pinned_at.localeCompare(a.pinned_at));
  return { items: all.slice(0, 50), has_more: all.length > 50 };
}

function editThread(call: Call): Channel {
  const thread = channelOf(call);
  if (!thread.parent) throw mistake(50013, 'the bot may not manage channels');
  const { name, archived } = parseBody(threadEdit, call.body);
  if (thread.locked) throw apiError(160005);
  if (thread.archived && archived !== false) throw apiError(50083);
  thread.require('SendMessages');
  thread.name = name ?? thread.name;
  thread.archive(archived ?? false);
  return thread;
}

function startThread(call: Call): object {
  const parent = channelOf(call);
  if (parent.parent) throw mistake(50024);
  const { name, message } = parseBody(newThread, call.body);
  const isPost = parent.type === CHANNEL.forum;
  if (isPost !== Boolean(message)) throw mistake(50035, 'message: a forum post needs one, and a thread takes none');
  parent.require(isPost ? 'SendMessages' : 'CreatePublicThreads');
  const thread = parent.addThread(name);
  if (!message) return thread;
  try {
    const draft = draftOf(message, call);
    parent.requireFor(draft);
    return {
      ...thread.toJSON(),
      message: thread.post(new Message(thread, message.flags ?? 0, undefined, thread.id), draft),
    };
  } catch (error) {
    thread.delete();
    throw error;
  }
}

function fetchMember(call: Call): object {
  const server = serverOf(call);
  const member = call.params.user === BOT.id ? server.botMember : server.members.get(call.params.user ?? '');
  if (!member) throw apiError(10007);
  return member;
}

function registryOf(call: Call): Registry {
  if (call.params.app !== BOT.id) throw mistake(10002);
  if (!call.params.guild) return call.world.registry;
  // Discord does not let on whether a server exists that the bot is not in.
  if (!call.world.servers.has(call.params.guild)) throw apiError(50001);
  return serverOf(call).registry;
}

function register(call: Call): object {
  const commands = registryOf(call).overwrite(parseBody(declarations, call.body));
  call.world.emit('change');
  return commands;
}

function servers({ world }: Call): object[] {
  return [...world.servers.values()].flatMap(({ id, name, hasBot }: Server): object | [] =>
    hasBot ? { id, name, icon: null, features: [] } : [],
  );
}

function gateway({ world }: Call): object {
  const remaining = 1000 - world.gateway.identifies;
  const session_start_limit = { total: 1000, remaining, reset_after: 86_400_000, max_concurrency: 1 };
  return { url: world.gateway.url, shards: 1, session_start_limit };
}
