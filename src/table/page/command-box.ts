import { readLine, type Typed } from '../command-line.ts';
import type { Option } from '../option-types.ts';
import type { PageFile, Result } from '../protocol.ts';
import { type Completion, complete, type Offer, type Vocabulary } from './completion.ts';
import { encodeFile, failure } from './connection.ts';
import { byId, element, stepThrough } from './dom.ts';

export interface Commands {
  vocabulary(): Vocabulary;
  suggest(line: string): Promise<Result>;
  run(line: string, files: Record<string, PageFile>): Promise<Result>;
  complain(error: string): void;
}

/** The slash-command box: one line of plain text, so that a whole command can be pasted, with offers above it. */
export class CommandBox {
  readonly #input = byId('line', HTMLInputElement);
  readonly #upload = byId('upload', HTMLInputElement);
  readonly #popup = byId('popup', HTMLElement);
  readonly #list = byId('suggestions', HTMLElement);
  readonly #files = new Map<string, File>();
  readonly #history: string[] = [];
  #completion: Completion | undefined;
  #active = -1;

  constructor(private readonly commands: Commands) {
    const input = this.#input;
    input.addEventListener('input', (): void => this.#refresh());
    input.addEventListener('click', (): void => this.#refresh());
    input.addEventListener('blur', (): void => this.#show(undefined));
    input.addEventListener('keydown', (event: KeyboardEvent): void => this.#key(event));
    input.addEventListener('keyup', ({ key }: KeyboardEvent): void => {
      if (['ArrowLeft', 'ArrowRight', 'Home', 'End'].includes(key)) this.#refresh();
    });
    // The caret stays in the box while an offer is tapped.
    this.#popup.addEventListener('mousedown', (event: MouseEvent): void => event.preventDefault());
    byId('browse', HTMLElement).addEventListener('click', (): void => this.browse());
    byId('composer', HTMLElement).addEventListener('submit', (event: SubmitEvent): void => {
      event.preventDefault();
      void this.#send();
    });
  }

  set placeholder(text: string) {
    this.#input.placeholder = text;
  }

  /** On a touch screen the box is left unfocused, so that no keyboard covers the channel. */
  fill(line: string): void {
    this.#input.value = line;
    if (/[ :]$/.test(line)) this.#edit(line, line.length);
    else if (matchMedia('(pointer: fine)').matches) this.#input.focus();
  }

  browse(): void {
    const line = this.#input.value || '/';
    this.#edit(line, line.length);
  }

  #edit(line: string, caret: number): void {
    this.#input.value = line;
    this.#input.focus();
    this.#input.setSelectionRange(caret, caret);
    if (caret === line.length) this.#input.scrollLeft = this.#input.scrollWidth;
    this.#refresh();
  }

  #refresh(): void {
    const { value, selectionStart } = this.#input;
    const completion = value.trim() ? complete(value, selectionStart ?? 0, this.commands.vocabulary()) : undefined;
    this.commands.complain('');
    this.#show(completion);
    const ask = completion?.ask;
    if (!ask) return;
    void this.commands.suggest(ask.line).then(({ choices, error }: Result): void => {
      if (this.#completion !== completion) return;
      const offers = [...(choices ?? []).map(ask.offer), ...completion.offers];
      this.#show({ ...completion, hint: error ?? completion.hint, offers });
    });
  }

  #show(completion: Completion | undefined): void {
    const offers = completion?.offers ?? [];
    this.#completion = completion;
    this.#popup.hidden = !completion;
    this.#input.ariaExpanded = String(offers.length > 0);
    byId('hint', HTMLElement).textContent = completion?.hint ?? '';
    this.#list.replaceChildren(...offers.map((offer: Offer, at: number): HTMLElement => this.#drawOffer(offer, at)));
    this.#list.scrollTop = 0;
    this.#activate(completion?.unfinished && offers[0] ? 0 : -1);
  }

  #drawOffer(offer: Offer, at: number): HTMLElement {
    const drawn = element(
      'div',
      { role: 'option', id: `offer-${at}`, 'aria-label': offer.name, 'aria-description': offer.detail },
      element('span', { class: 'name' }, offer.name),
      element('span', { class: 'detail' }, offer.detail),
    );
    drawn.addEventListener('click', (): void => this.#take(offer));
    return drawn;
  }

  #activate(at: number): void {
    this.#active = at;
    const active = this.#list.children[at];
    for (const each of this.#list.children) each.ariaSelected = String(each === active);
    this.#input.setAttribute('aria-activedescendant', active?.id ?? '');
    active?.scrollIntoView({ block: 'nearest' });
  }

  #take({ line, caret, upload }: Offer): void {
    if (!upload) {
      this.#edit(line, caret);
      return;
    }
    this.#upload.value = '';
    this.#upload.onchange = (): void => this.#attach(upload);
    this.#upload.click();
  }

  #typed(line: string): Typed[] {
    return readLine(line, this.commands.vocabulary().forms)?.typed ?? [];
  }

  #attach(option: Option): void {
    const { value } = this.#input;
    const file = this.#upload.files?.[0];
    const part = this.#typed(value).find((each: Typed): boolean => each.option.name === option.name);
    if (!file || !part) return;
    this.#files.set(option.name, file);
    const before = `${value.slice(0, part.start)}${file.name} `;
    this.#edit(before + value.slice(part.end).trimStart(), before.length);
  }

  #key(event: KeyboardEvent): void {
    const { key } = event;
    if (event.isComposing) return;
    const offers = this.#completion?.offers ?? [];
    const next = offers[0] && stepThrough(key, this.#active, offers.length);
    const taken =
      key === 'Tab' && !event.shiftKey ? offers[Math.max(this.#active, 0)] : key === 'Enter' && offers[this.#active];
    if (next !== undefined) this.#activate(next);
    else if (taken) this.#take(taken);
    else if (key === 'Escape') this.#show(undefined);
    else if (!this.#recall(key)) return;
    event.preventDefault();
  }

  /** Up and down walk through the lines already sent, unless a new one is being written. */
  #recall(key: string): boolean {
    const lines = ['', ...this.#history];
    const at = lines.indexOf(this.#input.value);
    const next = stepThrough(key, at, lines.length);
    if (at < 0 || next === undefined) return false;
    this.#input.value = lines[next] ?? '';
    return true;
  }

  async #filesFor(line: string): Promise<Record<string, PageFile>> {
    const files: Record<string, PageFile> = {};
    for (const { option, text } of this.#typed(line)) {
      const file = this.#files.get(option.name);
      if (file?.name === text) files[option.name] = await encodeFile(file);
    }
    return files;
  }

  /** A line that could not be sent comes back, to be mended. */
  async #send(): Promise<void> {
    const line = this.#input.value.trim();
    if (!line) return;
    this.#input.value = '';
    this.#show(undefined);
    if (this.#history.includes(line)) this.#history.splice(this.#history.indexOf(line), 1);
    this.#history.push(line);
    const run = (files: Record<string, PageFile>): Promise<Result> => this.commands.run(line, files);
    const { error } = await this.#filesFor(line).then(run, failure);
    if (!error) return;
    this.#input.value ||= line;
    this.commands.complain(error);
  }
}
