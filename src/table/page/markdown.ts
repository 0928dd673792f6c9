import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';
import { button, element, link } from './dom.ts';
import type { Stage } from './stage.ts';

interface Piece {
  type: string;
  content?: Piece[] | string;
  id?: string;
  name?: string;
  target?: string;
  fullName?: string;
  marker?: string;
  indented?: boolean;
  seconds?: string;
  style?: string;
}

// The library has no lists, loses a heading that follows another, and misses some styles of timestamp.
const { heading: _heading, subtext: _subtext, ...libraryRules } = rulesExtended;
const parse: (text: string, state: { inline: true }) => Piece[] = SimpleMarkdown.parserFor({
  ...libraryRules,
  markedLine: {
    order: -1,
    match: (source: string, _state: unknown, before: string): RegExpExecArray | null =>
      /^$|\n$/.test(before) ? /^( *)(#{1,3}|-#|[-*]|\d{1,9}\.) +(\S[^\n]*)\n?/.exec(source) : null,
    parse: (
      [, indent, marker, rest = '']: string[],
      nested: (text: string, state: object) => Piece[],
      state: object,
    ): object => ({
      marker,
      indented: Boolean(indent),
      content: nested(rest, { ...state, prevCapture: [' '] }),
    }),
  },
  timestamp: {
    order: -1,
    match: (source: string): RegExpExecArray | null => /^<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/.exec(source),
    parse: ([, seconds, style]: string[]): object => ({ seconds, style }),
  },
});

const TAGS: Record<string, keyof HTMLElementTagNameMap> = {
  strong: 'strong',
  em: 'em',
  underline: 'u',
  strikethrough: 's',
  inlineCode: 'code',
  codeBlock: 'pre',
  blockQuote: 'blockquote',
};

const TIME_STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function timeText(seconds: number, style: string): string {
  if (style !== 'R') return new Date(seconds * 1000).toLocaleString(undefined, TIME_STYLES[style]);
  const ahead = seconds - Date.now() / 1000;
  const [unit, length] =
    UNITS.find((each: readonly [string, number]): boolean => Math.abs(ahead) >= each[1]) ?? (['second', 1] as const);
  return new Intl.RelativeTimeFormat().format(Math.round(ahead / length), unit);
}

function markedLine({ marker = '', indented }: Piece, inner: (Node | string)[]): HTMLElement {
  if (marker === '-#') return element('small', {}, ...inner);
  if (marker.startsWith('#')) return element('div', { class: `heading level-${marker.length}` }, ...inner);
  const bullet = element('span', { class: 'bullet' }, marker.length === 1 ? '•' : marker);
  return element('div', { class: indented ? 'item indented' : 'item' }, bullet, element('span', {}, ...inner));
}

function spoiler(inner: (Node | string)[]): HTMLElement {
  const cover = button(
    { class: 'spoiler', 'aria-label': 'Reveal spoiler' },
    (): void => cover.replaceWith(...inner),
    ...inner,
  );
  return cover;
}

function drawPiece(piece: Piece, stage: Stage): Node | string {
  const { type, content = '', id = '' } = piece;
  const inner = typeof content === 'string' ? [content] : drawAll(content, stage);
  const mention = (text: string): HTMLElement => element('span', { class: 'mention' }, text);
  const tag = TAGS[type];
  if (tag) return element(tag, {}, ...inner);
  switch (type) {
    case 'br':
    case 'newline':
      return '\n';
    case 'markedLine':
      return markedLine(piece, inner);
    case 'spoiler':
      return spoiler(inner);
    case 'link':
    case 'url':
    case 'autolink':
      return link(piece.target, {}, ...inner);
    case 'user':
    case 'role':
      return mention(`@${stage.nameOf(id)}`);
    case 'channel':
      return mention(`#${stage.nameOf(id)}`);
    case 'everyone':
    case 'here':
      return mention(`@${type}`);
    case 'slashCommand':
      return button({ class: 'mention' }, (): void => stage.fill(`/${piece.fullName} `), `/${piece.fullName}`);
    case 'timestamp':
      return element('time', {}, timeText(Number(piece.seconds), piece.style ?? 'f'));
    case 'twemoji':
      return piece.name ?? '';
    case 'emoji':
      return `:${piece.name}:`;
    default:
      return element('span', {}, ...inner);
  }
}

function drawAll(pieces: Piece[], stage: Stage): (Node | string)[] {
  // Nested emphasis comes back as a list inside the list, and a code block ends its own line.
  return pieces
    .flat()
    .filter(
      (piece: Piece, at: number, all: Piece[]): boolean => piece.type !== 'br' || all[at - 1]?.type !== 'codeBlock',
    )
    .map((piece: Piece): Node | string =>
      piece.type === 'text' && typeof piece.content === 'string' ? piece.content : drawPiece(piece, stage),
    );
}

/** Discord's markdown, as elements and text nodes. */
export function markdown(text: string, stage: Stage): HTMLElement {
  const drawn = element('div', { class: 'markdown' }, ...drawAll(parse(text, { inline: true }), stage));
  drawn.normalize();
  return drawn;
}
