// Fits cards to Discord's limits. What is too long goes on to another page, and nothing is dropped.

import type { APIEmbed } from 'discord.js';
import { clip, markdown } from './markup.ts';
import type { Card } from './reply.ts';

const LIMIT = { message: 6000, embeds: 10, description: 4096, fields: 25, field: 1024, title: 256, footer: 500 };

/** Joins lines into as few pieces as fit. A line that is too long alone is broken at a space. */
function pieces(lines: readonly string[], most: number): string[] {
  const made: string[] = [];
  for (let line of lines) {
    while (line.length > most) {
      const head = clip(line, most).slice(0, -1);
      const cut = head.lastIndexOf(' ') > most / 2 ? head.lastIndexOf(' ') : head.length;
      made.push(line.slice(0, cut));
      line = line.slice(cut);
    }
    const last = made.at(-1);
    if (last !== undefined && last.length + line.length < most) made[made.length - 1] = `${last}\n${line}`;
    else made.push(line);
  }
  return made.filter((piece) => piece.trim() !== '');
}

function sizeOf({ title = '', description = '', footer, fields = [] }: APIEmbed): number {
  return fields.reduce(
    (sum, { name, value }) => sum + name.length + value.length,
    title.length + description.length + (footer?.text.length ?? 0),
  );
}

/** A card as one embed or more, none of them over `most` characters. */
function embedsOf(card: Card, most: number): APIEmbed[] {
  const frame = (): APIEmbed => ({
    title: card.title && clip(markdown(card.title), LIMIT.title),
    footer: card.footer ? { text: clip(card.footer, LIMIT.footer) } : undefined,
    color: card.colour,
  });
  const descriptions = pieces((card.lines ?? []).map(markdown), Math.min(LIMIT.description, most - sizeOf(frame())));
  const embeds = descriptions.map((description): APIEmbed => ({ ...frame(), description }));
  let last = embeds.at(-1) ?? frame();
  if (embeds.length === 0) embeds.push(last);
  for (const { name, lines } of card.fields ?? []) {
    for (const value of pieces(lines.map(markdown), LIMIT.field)) {
      const field = { name: clip(markdown(name), LIMIT.title), value };
      if (last.fields?.length === LIMIT.fields || sizeOf(last) + field.name.length + value.length > most) {
        last = frame();
        embeds.push(last);
      }
      last.fields ??= [];
      last.fields.push(field);
    }
  }
  return embeds.filter((embed) => sizeOf(embed) > 0);
}

const CLOSING_SHARE = 3000;

export function pagesOf(cards: readonly Card[], closing?: Card): APIEmbed[][] {
  const [tail, ...spill] = closing ? embedsOf(closing, CLOSING_SHARE) : [];
  const most = LIMIT.message - (tail ? sizeOf(tail) : 0);
  let page: APIEmbed[] = [];
  const pages = [page];
  for (const embed of [...cards.flatMap((card) => embedsOf(card, most)), ...spill]) {
    if (page.length === LIMIT.embeds - 1 || page.reduce((sum, other) => sum + sizeOf(other), sizeOf(embed)) > most) {
      page = [];
      pages.push(page);
    }
    page.push(embed);
  }
  if (tail) pages[0]?.push(tail);
  return pages;
}
