import { fold, matching } from '../engine/names.ts';
import { type Article, type Fact, kindOf, type Ruleset } from '../engine/ruleset.ts';
import { feet, figure } from '../engine/words.ts';
import { findRuleset, RULESETS } from '../rulesets/index.ts';
import { TABLE_TOPICS } from '../rulesets/shared/topics.ts';
import type { Visit } from './app.ts';
import { type Entry, findEntries, rulesetHere, typesFor, type VehicleType } from './catalogue.ts';

export interface Page {
  title: string;
  text?: string;
  facts: readonly Fact[];
  source: string;
}

export type Shelved = Entry & Article;

function shelf(articles: (ruleset: Ruleset) => readonly Article[]): Shelved[] {
  return RULESETS.flatMap((ruleset) => articles(ruleset).map((article) => ({ ...article, ruleset })));
}

export const WEAPONS: readonly Shelved[] = shelf(({ armoury }) => armoury);
export const TOPICS: readonly Shelved[] = shelf(({ topics }) => topics);

export function statBlock({ block, ruleset, homebrew }: VehicleType): Page {
  const house = (...keys: string[]): boolean => keys.some((key) => block.house?.includes(key));
  const facts: Fact[] = [
    { label: 'AC', value: String(block.ac), house: house('ac') },
    { label: 'HP', value: figure(block.hp), house: house('hp') },
    ...(block.threshold > 0
      ? [{ label: 'Damage threshold', value: String(block.threshold), house: house('threshold') }]
      : []),
    ...(block.length && block.width
      ? [{ label: 'Footprint', value: `${block.length} by ${block.width} ft`, house: house('length', 'width') }]
      : []),
    ...kindOf(ruleset, block).facts(block),
  ];
  const text = `${block.size}${house('size') ? ' (house)' : ''} ${block.shape === 'mount' ? 'mount' : `${block.terrain} vehicle`}, ${ruleset.id} rules`;
  return { title: block.name, text, facts, source: homebrew ? 'This server’s homebrew' : ruleset.source };
}

function articlePage({ name, text, facts = [], ruleset }: Shelved): Page {
  return { title: `${name} (${ruleset.id})`, text, facts, source: ruleset.source };
}

export function lookUpVehicle(visit: Visit, name: string): Page[] {
  const found = findEntries(visit, typesFor(visit), name, 'vehicle');
  // The horse is the same in every ruleset, and is shown once.
  return found.filter(({ block }, index) => found.findIndex((other) => other.block === block) === index).map(statBlock);
}

export function lookUpWeapon(visit: Visit, name: string): Page[] {
  return findEntries(visit, WEAPONS, name, 'weapon').map(articlePage);
}

/** By its name, or by any other word that it goes by. */
export function lookUpRule(visit: Visit, topic: string): Page[] {
  const answersTo = ({ name, aliases = [] }: Article): boolean =>
    [name, ...aliases].some((word) => fold(word) === fold(topic));
  const here = rulesetHere(visit);
  const exact = TOPICS.filter((article) => answersTo(article) && (!here || article.ruleset === here));
  const named = exact.length > 0 || matching(TOPICS, topic, ({ name }) => name).length > 0;
  const shared = TABLE_TOPICS.filter(
    (article) => answersTo(article) && !exact.some(({ name }) => name === article.name),
  );
  const common = shared.length > 0 || named ? shared : matching(TABLE_TOPICS, topic, ({ name }) => name);
  const pages = common.map(({ name, text, facts = [] }) => ({
    title: name,
    text,
    facts,
    source: 'House rules, for every ruleset',
  }));
  if (exact.length + pages.length > 0) return [...exact.map(articlePage), ...pages];
  const elsewhere = TOPICS.filter(answersTo);
  return (elsewhere.length > 0 ? elsewhere : findEntries(visit, TOPICS, topic, 'rule')).map(articlePage);
}

/** One line for each fact, with both values. */
export function compare(visit: Visit, first: string, second: string): Page {
  const pages = [first, second].flatMap((name) => lookUpVehicle(visit, name).slice(0, 1));
  const labels = [...new Set(pages.flatMap(({ facts }) => facts.map(({ label }) => label)))];
  const facts = labels.map((label): Fact => {
    const found = pages.map((page) => page.facts.find((fact) => fact.label === label));
    const values = found.map((fact) => fact?.value ?? 'none');
    return {
      label,
      value: values[0] === values[1] ? `${values[0]} (the same)` : values.join(' vs '),
      house: found.some((fact) => fact?.house),
    };
  });
  const both = (part: (page: Page) => string | undefined, joint: string): string =>
    [...new Set(pages.map(part))].join(joint);
  return {
    title: both(({ title }) => title, ' vs '),
    text: both(({ text }) => text, ' vs '),
    facts,
    source: both(({ source }) => source, '; '),
  };
}

export function typeSummary({ block, homebrew }: VehicleType): string {
  return `${block.size}, AC ${block.ac}, ${figure(block.hp)} HP, ${feet(block.speed)}${homebrew ? ', homebrew' : ''}`;
}

export function listTypes(visit: Visit, { ruleset, terrain }: { ruleset?: string; terrain?: string }): Page[] {
  const chosen = ruleset === undefined ? rulesetHere(visit) : findRuleset(ruleset);
  const types = typesFor(visit).filter(({ block }) => terrain === undefined || block.terrain === terrain);
  const pages = (chosen ? [chosen] : RULESETS).map((one) => ({
    title: `${one.id}: ${one.title}`,
    facts: types
      .filter((type) => type.ruleset === one)
      .map((type) => ({
        label: type.name,
        value: typeSummary(type),
        house: type.block.house?.some((key) => key === 'hp' || key === 'speed'),
      })),
    source: one.source,
  }));
  const filled = pages.filter(({ facts }) => facts.length > 0);
  return filled.length > 0
    ? filled
    : pages.map((page) => ({ ...page, text: `These rules have no ${terrain} vehicle.` }));
}
