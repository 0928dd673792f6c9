// The pages of recent long messages, kept so that their buttons can turn them.

import { randomUUID } from 'node:crypto';
import type { APIEmbed } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { refuse } from '../refusal.ts';
import type { Button } from './reply.ts';

const MOST_PAGES = 1000;

const books = new LRUCache<string, APIEmbed[][]>({ maxSize: MOST_PAGES, sizeCalculation: ({ length }) => length });

export function shelve(pages: APIEmbed[][]): string {
  const book = randomUUID();
  books.set(book, pages);
  return book;
}

export function pagesIn(book: string): APIEmbed[][] {
  return (
    books.get(book) ??
    refuse('Those pages have expired. /status shows how things stand, and /encounter export has the whole log.')
  );
}

export function pager(book: string, page: number, count: number): Button[] {
  const to = (label: string, other: number): Button => ({ label, command: 'page', options: { book, page: other } });
  return [
    ...(page > 0 ? [to('Back', page - 1)] : []),
    ...(page + 1 < count ? [to(`Page ${page + 2} of ${count}`, page + 1)] : []),
  ];
}
