// Text is escaped unless it was written here as markup, so forgetting is safe.

export class Markup {
  constructor(readonly source: string) {}
}

export type Text = string | Markup;

/** Discord reads these anywhere, and headings, quotes and lists at the start of a line. */
const SPECIAL = /[\\*_~`|<[]|^(?=[#>+-])/gm;

export function markdown(text: Text): string {
  return typeof text === 'string' ? text.replace(SPECIAL, '\\$&').replace(/^(\d+)\. /gm, '$1\\. ') : text.source;
}

export function md(template: TemplateStringsArray, ...values: (Text | number)[]): Markup {
  let source = template[0] ?? '';
  values.forEach((value, index) => {
    source += (typeof value === 'number' ? value : markdown(value)) + (template[index + 1] ?? '');
  });
  return new Markup(source);
}

export function joined(parts: readonly (Text | false | undefined)[], separator = ' · '): Markup {
  return new Markup(parts.flatMap((part) => (part ? markdown(part) : [])).join(separator));
}

/** For ids that Discord gave us. Only a reply's `pings` decides who is notified. */
export function mention(sigil: '@' | '@&' | '#', id: string): Markup {
  return new Markup(`<${sigil}${id}>`);
}

/** Shortens to a limit without splitting a surrogate pair or leaving half an escape. */
export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$|\\+$/, '')}…`;
}
