import { declarations } from './bodies/declarations.ts';
import { parseBody } from './bodies/fields.ts';
import { callback, channelMessage, type MessageBody, messageEdit, reply, threadEdit } from './bodies/messages.ts';
import type { Channel } from './channel.ts';
import { apiError, mistake } from './errors.ts';
import { BOT } from './ids.ts';
import type { Interaction } from './interaction.ts';
import { CHANNEL_DEFAULT } from './mentions.ts';
import type { Draft, Message } from './message.ts';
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

/** The part of Discord's REST API that the bot uses. Any other request is a mistake. */
export const ROUTES = {
  callback: ['POST /interactions/:id/:token/callback', respond],
  followUp: ['POST /webhooks/:app/:token', followUp],
  getReply: ['GET /webhooks/:app/:token/messages/:message', replyOf],
  editReply: ['PATCH /webhooks/:app/:token/messages/:message', editReply],
  deleteReply: ['DELETE /webhooks/:app/:token/messages/:message', (call: Call): void => replyOf(call).delete()],
  send: ['POST /channels/:channel/messages', send],
  edit: ['PATCH /channels/:channel/messages/:message', edit],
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
  register: ['PUT /applications/:app/commands', register],
  registerInServer: ['PUT /applications/:app/guilds/:guild/commands', register],
  getCommands: ['GET /applications/:app/commands', (call: Call): object => registryOf(call).commands],
  getServerCommands: [
    'GET /applications/:app/guilds/:guild/commands',
    (call: Call): object => registryOf(call).commands,
  ],
  gateway: ['GET /gateway/bot', gateway],
  getApplication: ['GET /applications/@me', (): object => application],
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

function registryOf({ world, params }: Call): Registry {
  if (params.app !== BOT.id) throw mistake(10002);
  if (!params.guild) return world.registry;
  const server = world.servers.get(params.guild);
  // Discord does not let on whether a server exists that the bot is not in.
  if (!server) throw apiError(50001);
  return reachable(server).registry;
}

function register(call: Call): object {
  const commands = registryOf(call).overwrite(parseBody(declarations, call.body));
  call.world.emit('change');
  return commands;
}

function gateway({ world }: Call): object {
  const remaining = 1000 - world.gateway.identifies;
  const session_start_limit = { total: 1000, remaining, reset_after: 86_400_000, max_concurrency: 1 };
  return { url: world.gateway.url, shards: 1, session_start_limit };
}
