// The one place where a reply becomes a message that is safe to send.

import { MessageFlags, type RawFile, type RESTPostAPIChannelMessageJSONBody } from 'discord.js';
import type { Chart } from '../app/views/chart.ts';
import type { Picture } from '../map/pen.ts';
import { pager, pagesIn, shelve } from './books.ts';
import { controlsOf } from './controls.ts';
import { clip, markdown } from './markup.ts';
import { pagesOf } from './pages.ts';
import type { Reply } from './reply.ts';

export interface Rendered {
  body: RESTPostAPIChannelMessageJSONBody;
  files: RawFile[];
}

const MOST_ROWS = 5;
/** Discord waits three seconds for a first response. A map that is slower than this is left out. */
const MAP_WAIT_MS = 1500;

/** The canvas is loaded with the first map, so that an idle bot does not carry it. */
let mapmaker: Promise<typeof import('../map/picture.ts')> | undefined;

async function pictureOf(chart: Chart, onError: (error: unknown) => void): Promise<Picture | undefined> {
  mapmaker ??= import('../map/picture.ts');
  const drawn = mapmaker.then(({ drawMap }) => drawMap(chart)).catch((error) => void onError(error));
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, MAP_WAIT_MS, undefined);
    void drawn.then(resolve).then(() => clearTimeout(timer));
  });
}

export async function render(reply: Reply, onError: (error: unknown) => void): Promise<Rendered> {
  const pages = reply.page ? pagesIn(reply.page.book) : pagesOf(reply.cards ?? [], reply.closing);
  const number = reply.page?.number ?? 0;
  const embeds = [...(pages[number] ?? [])];
  const rows = (reply.rows ?? []).filter((row) => ('menu' in row ? row.menu : row).length > 0);
  if (pages.length > 1)
    rows.splice(
      MOST_ROWS - 1,
      Infinity,
      reply.overflow ? [reply.overflow] : pager(reply.page?.book ?? shelve(pages), number, pages.length),
    );

  const picture = reply.picture ?? (reply.chart && (await pictureOf(reply.chart, onError)));
  const files: RawFile[] = picture ? [{ name: picture.name, data: picture.data, contentType: 'image/png' }] : [];
  if (picture) embeds.push({ ...embeds.pop(), image: { url: `attachment://${picture.name}` } });
  if (reply.file)
    files.push({ name: reply.file.name, data: Buffer.from(reply.file.text), contentType: 'text/plain; charset=utf-8' });
  return {
    files,
    body: {
      content: reply.content === undefined ? '' : clip(markdown(reply.content), 2000),
      embeds,
      components: controlsOf(rows),
      attachments: files.map(({ name }, id) => ({
        id,
        filename: name,
        description: name === picture?.name ? picture.alt : undefined,
      })),
      allowed_mentions: { parse: [], users: reply.pings?.slice(0, 100) ?? [] },
      flags: reply.private ? MessageFlags.Ephemeral : undefined,
    },
  };
}

/** The same message with no uploads, for a server that refuses them. */
export function withoutFiles({ body }: Rendered): Rendered {
  const embeds = body.embeds
    ?.map(({ image: _image, ...embed }) => embed)
    .filter((embed) => embed.title || embed.description || embed.fields);
  const content = embeds?.length
    ? body.content
    : 'Discord would not take the file. It may be too large, or uploads may be off in this server.';
  return { files: [], body: { ...body, content, embeds, attachments: [] } };
}

/** For a message that a server's filter has blocked: the buttons and pings, and none of the words. */
export function withoutWords({ body }: Rendered): Rendered {
  const pings = (body.allowed_mentions?.users ?? []).map((id) => `<@${id}> `).join('');
  const content = `${pings}This server’s filter blocked the bot’s message. Play has gone on: see /status.`;
  return { files: [], body: { ...body, content, embeds: [], attachments: [] } };
}
