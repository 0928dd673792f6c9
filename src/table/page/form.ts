// A modal, as a dialog.
import type { Label, ModalBody, SelectOption, TextDisplay } from '../bodies/components.ts';
import { COMPONENT } from '../component-types.ts';
import type { PageAct, PageFile, Result } from '../protocol.ts';
import { encodeFile, failure } from './connection.ts';
import { button, element, openDialog } from './dom.ts';
import { markdown } from './markdown.ts';
import type { Stage } from './stage.ts';

const PARAGRAPH_STYLE = 2;

function drawInput({ component }: Label, id: string): HTMLElement {
  const common = { id, name: component.custom_id, required: component.required !== false };
  if (component.type === COMPONENT.textInput) {
    const { placeholder, min_length, max_length, style, value } = component;
    const attributes = { ...common, placeholder, minlength: min_length, maxlength: max_length ?? 4000 };
    if (style === PARAGRAPH_STYLE) return element('textarea', { ...attributes, rows: 5 }, value);
    return element('input', { ...attributes, type: 'text', value });
  }
  const multiple = (component.max_values ?? 1) > 1;
  if (component.type === COMPONENT.upload) return element('input', { ...common, type: 'file', multiple });
  const options = component.options.map(
    (each: SelectOption): HTMLElement => element('option', { value: each.value, selected: each.default }, each.label),
  );
  const none = !multiple && element('option', { value: '' }, component.placeholder || 'Make a selection');
  return element('select', { ...common, multiple }, none, ...options);
}

function drawField(field: Label, id: string): HTMLElement {
  return element(
    'div',
    { class: 'form-field' },
    element('label', { for: id }, field.label),
    field.description && element('small', {}, field.description),
    drawInput(field, id),
  );
}

async function entriesOf(form: HTMLFormElement, fields: Label[]): Promise<PageAct> {
  const data = new FormData(form);
  const entered = async ({ component: { custom_id } }: Label): Promise<[string, (string | PageFile)[]]> => {
    // An empty text, menu or file input gives an entry with nothing in it.
    const given = data
      .getAll(custom_id)
      .filter((each: string | File): unknown => (each instanceof File ? each.name : each));
    const encode = async (each: string | File): Promise<string | PageFile> =>
      each instanceof File ? encodeFile(each) : each;
    return [custom_id, await Promise.all(given.map(encode))];
  };
  return { kind: 'submit', entries: Object.fromEntries(await Promise.all(fields.map(entered))) };
}

/** It stays open, with what was entered, until the bot has answered. */
export function openForm(modal: ModalBody, stage: Stage): void {
  const fields = modal.components.filter((each: Label | TextDisplay): each is Label => each.type === COMPONENT.label);
  const problem = element('p', { role: 'alert' });
  const submit = element('button', { type: 'submit', class: 'control primary' }, 'Submit');
  const form = element(
    'form',
    { autocomplete: 'off' },
    element('h2', {}, modal.title),
    ...modal.components.map(
      (each: Label | TextDisplay, at: number): HTMLElement =>
        each.type === COMPONENT.label ? drawField(each, `field-${at}`) : markdown(each.content, stage),
    ),
    problem,
    element(
      'div',
      { class: 'row' },
      button({ class: 'control secondary' }, (): void => dialog.close(), 'Cancel'),
      submit,
    ),
  );
  const dialog = openDialog({ class: 'form', 'aria-label': modal.title }, form);
  form.addEventListener('submit', async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    submit.disabled = true;
    const { error } = await entriesOf(form, fields).then((act: PageAct): Promise<Result> => stage.act(act), failure);
    submit.disabled = false;
    if (error) problem.textContent = error;
    else dialog.close();
  });
}
