// The buttons and menus under a message.
import type { Button, Row, Select, SelectOption } from '../bodies/components.ts';
import { COMPONENT } from '../component-types.ts';
import { button, type Child, element, link, stepThrough } from './dom.ts';

type Use = (customId: string, values: string[]) => Promise<unknown>;

const STYLES = ['', 'primary', 'secondary', 'success', 'danger', 'secondary'];

function face({ emoji, label }: Button | SelectOption): Child[] {
  return [
    emoji && element('span', { 'aria-hidden': label && 'true' }, emoji.name),
    label && element('span', {}, label),
  ];
}

/** A control rests until its answer has come, as it does in Discord. */
async function whileBusy(control: HTMLElement, use: () => Promise<unknown>): Promise<void> {
  if (control.ariaBusy === 'true') return;
  control.ariaBusy = 'true';
  await use();
  control.ariaBusy = null;
}

function drawButton(given: Button, use: Use): HTMLElement {
  const { custom_id, disabled } = given;
  const style = `control ${STYLES[given.style]}`;
  if (!custom_id) return link(given.url, { class: style }, ...face(given), '↗');
  const press = (): Promise<void> => whileBusy(drawn, (): Promise<unknown> => use(custom_id, []));
  const drawn = button({ class: style, disabled }, press, ...face(given));
  return drawn;
}

function drawMenu(select: Select, use: Use): HTMLElement {
  const name = select.placeholder || 'Make a selection';
  const takesMany = (select.max_values ?? 1) > 1;
  const preset = select.options.filter((each: SelectOption): boolean => each.default === true);
  const picked = new Set(preset.map((each: SelectOption): string => each.value));

  const setOpen = (open: boolean): void => {
    popup.hidden = !open;
    opener.ariaExpanded = String(open);
    (open ? options[0] : opener)?.focus({ preventScroll: true });
    if (open) popup.scrollIntoView({ block: 'nearest' });
  };
  const send = (values: string[]): Promise<void> => {
    setOpen(false);
    return whileBusy(opener, (): Promise<unknown> => use(select.custom_id, values));
  };
  const drawOption = (option: SelectOption): HTMLButtonElement => {
    const toggle = (): void => {
      if (!picked.delete(option.value)) picked.add(option.value);
      drawn.ariaSelected = String(picked.has(option.value));
    };
    const drawn = button(
      { role: 'option', 'aria-selected': String(picked.has(option.value)) },
      takesMany ? toggle : (): Promise<void> => send([option.value]),
      element('span', { class: 'name' }, ...face(option)),
      option.description && element('span', { class: 'detail' }, option.description),
    );
    return drawn;
  };

  const options = select.options.map(drawOption);
  const popup = element(
    'div',
    { class: 'menu-popup', hidden: true },
    element('div', { role: 'listbox', 'aria-label': name, 'aria-multiselectable': String(takesMany) }, ...options),
    takesMany && button({ class: 'control primary' }, (): Promise<void> => send([...picked]), 'Select'),
  );
  const opener = button(
    { role: 'combobox', 'aria-label': name, 'aria-expanded': 'false', disabled: select.disabled },
    (): void => setOpen(opener.ariaExpanded !== 'true'),
    preset.map((each: SelectOption): string => each.label).join(', ') || name,
  );
  const menu = element('div', { class: 'menu' }, opener, popup);
  menu.addEventListener('keydown', (event: KeyboardEvent): void => {
    const at = options.findIndex((each: HTMLElement): boolean => each.matches(':focus'));
    const next = stepThrough(event.key, at, options.length);
    if (event.key === 'Escape') setOpen(false);
    if (next === undefined) return;
    event.preventDefault();
    if (popup.hidden) setOpen(true);
    else options[next]?.focus();
  });
  return menu;
}

export function drawRow(row: Row, use: Use): HTMLElement {
  const draw = (each: Button | Select): HTMLElement =>
    each.type === COMPONENT.button ? drawButton(each, use) : drawMenu(each, use);
  return element('div', { class: 'row' }, ...row.components.map(draw));
}
