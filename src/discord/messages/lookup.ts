import type { Page } from '../../app/lookup.ts';
import { md } from '../markup.ts';
import type { Card, Reply } from '../reply.ts';

export function pageCard({ title, text, facts, source }: Page): Card {
  const lines = facts.map(({ label, value, house }) =>
    house ? md`**${label}:** ${value} *(house)*` : md`**${label}:** ${value}`,
  );
  const key = facts.some(({ house }) => house) ? '\n(house): this bot’s own figure, not the rule book’s' : '';
  return { title, lines: [...(text ? [text] : []), ...lines], footer: source + key };
}

export function lookupMessage(pages: readonly Page[]): Reply {
  return { cards: pages.map(pageCard) };
}
