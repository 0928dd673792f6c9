export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined>;

/** Makes an element. A string child is always a text node: nothing on this page is ever parsed as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) made.setAttribute(name, '');
    else if (value || value === 0 || value === '') made.setAttribute(name, String(value));
  }
  made.append(...children.flatMap((child: Child): Node | string | [] => child || []));
  return made;
}

export function button(attributes: Attributes, onClick: () => unknown, ...children: Child[]): HTMLButtonElement {
  const made = element('button', { type: 'button', ...attributes }, ...children);
  made.addEventListener('click', onClick);
  return made;
}

export function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new TypeError(`The page has no #${id}.`);
  return found;
}

/** A link that leaves the table. Anything but a web address stays plain text. */
export function link(url: string | null | undefined, attributes: Attributes, ...children: Child[]): HTMLElement {
  if (!url || !/^https?:\/\//i.test(url)) return element('span', attributes, ...children);
  return element('a', { ...attributes, href: url, target: '_blank', rel: 'noreferrer' }, ...children);
}

/** Opens a modal dialog that removes itself when it closes. */
export function openDialog(attributes: Attributes, ...children: Child[]): HTMLDialogElement {
  const dialog = element('dialog', attributes, ...children);
  dialog.addEventListener('close', (): void => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Where an arrow key leads in a list that wraps around, from `at` or from outside it (-1). */
export function stepThrough(key: string, at: number, length: number): number | undefined {
  if (key === 'ArrowDown') return (at + 1) % length;
  if (key === 'ArrowUp') return (at <= 0 ? length : at) - 1;
  return undefined;
}
