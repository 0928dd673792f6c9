import type { Label, ModalBody, Select, SelectOption, TextDisplay } from './bodies/components.ts';
import type { NewFile } from './cdn.ts';
import { checkRange } from './command-line.ts';
import { COMPONENT } from './component-types.ts';
import { ClientError } from './errors.ts';
import type { Message } from './message.ts';
import type { Resolved } from './resolved.ts';

/** What a person enters in a modal, by each field's label or custom id. A field left out keeps what it showed. */
export type Entries = Record<string, string | NewFile | (string | NewFile)[]>;

/** The values of a select's options, each named by its value or its label. */
export function selected(select: Select, names: readonly unknown[]): string[] {
  return names.map((name: unknown): string => {
    const option =
      select.options.find((each: SelectOption): boolean => each.value === name) ??
      select.options.find((each: SelectOption): boolean => each.label === name);
    if (option) return option.value;
    const labels = select.options.map((each: SelectOption): string => each.label);
    throw new ClientError(`The menu has no “${name}”. It offers: ${labels.join('; ')}.`);
  });
}

/** A form that the bot has opened for one person. */
export class Modal {
  readonly private = true;

  constructor(
    readonly body: ModalBody,
    /** The message whose component opened it. */
    readonly source: Message | undefined,
  ) {}

  get title(): string {
    return this.body.title;
  }

  get fields(): Label[] {
    return this.body.components.filter((each: Label | TextDisplay): each is Label => each.type === COMPONENT.label);
  }

  get text(): string {
    const lines = this.body.components.map((each: Label | TextDisplay): string =>
      'label' in each ? each.label : each.content,
    );
    return [this.title, ...lines].join('\n');
  }

  /** The `components` of a submission. */
  fill(entries: Entries, resolved: Resolved): object[] {
    const byField = new Map<Label, (string | NewFile)[]>();
    for (const [key, entry] of Object.entries(entries)) {
      const field = this.fields.find((each: Label): boolean => each.component.custom_id === key || each.label === key);
      if (!field) throw new ClientError(`The form has no field “${key}”. It reads:\n${this.text}`);
      byField.set(field, [entry].flat());
    }
    return this.body.components.map((each: Label | TextDisplay, at: number): object => {
      const common = { type: each.type, id: each.id ?? at + 1 };
      if (each.type !== COMPONENT.label) return common;
      const { type, custom_id } = each.component;
      return { ...common, component: { type, custom_id, ...fieldValue(each, byField.get(each), resolved) } };
    });
  }
}

function fieldValue({ label, component }: Label, given: (string | NewFile)[] | undefined, resolved: Resolved): object {
  const check = (amount: number, min: number | null | undefined, max: number, unit: string): void => {
    if (amount > 0) checkRange(label, amount, min, max, unit);
    else if (component.required !== false) throw new ClientError(`${label} is required.`);
  };
  if (component.type === COMPONENT.textInput) {
    const value = given?.join('') ?? component.value ?? '';
    check(value.length, component.min_length, component.max_length ?? 4000, ' characters long');
    return { value };
  }
  const values =
    component.type === COMPONENT.select
      ? selected(
          component,
          given ?? component.options.flatMap((each: SelectOption): string | [] => (each.default ? each.value : [])),
        )
      : (given ?? []).map((file: string | NewFile): string => resolved.attach(label, file));
  check(values.length, component.min_values, component.max_values ?? 1, ' in number');
  return { values };
}
