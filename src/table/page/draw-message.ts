import type { Row } from '../bodies/components.ts';
import type { Embed, EmbedField } from '../bodies/messages.ts';
import type { FileView, MessageView } from '../protocol.ts';
import { drawRow } from './controls.ts';
import { button, type Child, element, link, openDialog } from './dom.ts';
import { markdown } from './markdown.ts';
import type { Stage } from './stage.ts';

export function avatar(name: string): HTMLElement {
  return element('span', { class: 'avatar', 'data-seat': name, 'aria-hidden': 'true' }, name.charAt(0));
}

function shortTime(time: string): string {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(undefined, { timeStyle: 'short', dateStyle: isToday ? undefined : 'short' });
}

/** Only the path is used: the port may have changed since the message was saved, and nothing is loaded from afar. */
function uploadPath(url: string): string | undefined {
  const { hostname, pathname } = new URL(url);
  return hostname === '127.0.0.1' && pathname.startsWith('/attachments/') ? pathname : undefined;
}

function picture(url: string | undefined, files: FileView[], style: string): Child {
  const src = url && uploadPath(url);
  if (!src) return url && link(url, {}, 'A picture on another site');
  const alt = files.find((each: FileView): boolean => each.url === url)?.description ?? 'Picture';
  const enlarge = (): void => {
    const close = button({ 'aria-label': 'Close picture' }, (): void => dialog.close(), element('img', { src, alt }));
    const dialog = openDialog({ class: 'lightbox', 'aria-label': 'Picture', closedby: 'any' }, close);
  };
  return button({ class: style, 'aria-label': 'Enlarge picture' }, enlarge, element('img', { src, alt }));
}

function drawEmbed(embed: Embed, files: FileView[], stage: Stage): HTMLElement {
  const drawField = ({ name, value, inline }: EmbedField): HTMLElement =>
    element(
      'div',
      { class: inline ? 'field inline' : 'field' },
      element('dt', {}, markdown(name, stage)),
      element('dd', {}, markdown(value, stage)),
    );
  const footer = [embed.footer?.text, embed.timestamp && shortTime(embed.timestamp)].filter(Boolean).join(' • ');
  const drawn = element(
    'div',
    { class: 'embed' },
    picture(embed.thumbnail?.url, files, 'thumbnail'),
    embed.author && link(embed.author.url, { class: 'embed-author' }, embed.author.name),
    embed.title && link(embed.url, { class: 'embed-title' }, markdown(embed.title, stage)),
    embed.description && markdown(embed.description, stage),
    embed.fields?.[0] && element('dl', {}, ...embed.fields.map(drawField)),
    picture(embed.image?.url, files, 'picture'),
    footer && element('div', { class: 'embed-footer' }, footer),
  );
  if (embed.color) drawn.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, '0')}`;
  return drawn;
}

function drawFile(file: FileView): Child {
  if (file.inEmbed) return undefined;
  if (file.isPicture) return picture(file.url, [file], 'picture');
  const download = element('a', { href: uploadPath(file.url), download: file.name }, file.name);
  const size = file.size < 1024 ? `${file.size} bytes` : `${(file.size / 1024).toFixed(1)} KB`;
  return element('div', { class: 'file' }, download, element('small', {}, size));
}

function drawCommand({ userId, line }: NonNullable<MessageView['command']>, stage: Stage): HTMLElement {
  const name = stage.nameOf(userId);
  const again = button(
    { class: 'mention', title: line, 'aria-label': `Type again: ${line}` },
    (): void => stage.fill(line),
    line,
  );
  return element('div', { class: 'used' }, avatar(name), element('b', {}, name), ' used ', again);
}

export function drawMessage(message: MessageView, stage: Stage): HTMLElement {
  const { id: messageId, files } = message;
  const use = (customId: string, values: string[]): Promise<unknown> =>
    stage.act({ kind: 'use', messageId, customId, values });
  const dismiss = (): Promise<unknown> => stage.act({ kind: 'dismiss', messageId });
  const drawn = element(
    'article',
    { class: 'message', tabindex: -1, 'aria-label': message.private ? 'Private message' : 'Message' },
    message.command && drawCommand(message.command, stage),
    element(
      'div',
      { class: 'byline' },
      element('img', { src: '/icon.svg', alt: '' }),
      element('b', {}, stage.botName()),
      element('span', { class: 'app' }, 'APP'),
      element('time', { datetime: message.time }, shortTime(message.time)),
      message.edited && element('span', {}, '(edited)'),
    ),
    message.thinking && element('div', { class: 'thinking' }, `${stage.botName()} is thinking…`),
    message.content && markdown(message.content, stage),
    ...files.map(drawFile),
    ...message.embeds.map((embed: Embed): HTMLElement => drawEmbed(embed, files, stage)),
    ...message.rows.map((row: Row): HTMLElement => drawRow(row, use)),
    message.private &&
      element('div', { class: 'only-you' }, 'Only you can see this · ', button({}, dismiss, 'Dismiss message')),
  );
  drawn.classList.toggle('private', message.private);
  drawn.classList.toggle('mentioned', message.mentions.includes(stage.seatName()));
  return drawn;
}
