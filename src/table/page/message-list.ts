import type { MessageView } from '../protocol.ts';
import { drawMessage } from './draw-message.ts';
import type { Stage } from './stage.ts';

/** Messages drawn in a container. A change redraws only its own message, so open menus elsewhere stay open. */
export class MessageList {
  readonly #drawn = new Map<string, HTMLElement>();

  constructor(
    private readonly container: HTMLElement,
    private readonly stage: Stage,
  ) {}

  reset(messages: MessageView[]): void {
    this.#drawn.clear();
    this.container.replaceChildren();
    for (const message of messages) this.show(message);
  }

  show(message: MessageView): void {
    const old = this.#drawn.get(message.id);
    const hadFocus = old?.contains(document.activeElement);
    const drawn = drawMessage(message, this.stage);
    this.#drawn.set(message.id, drawn);
    if (old) old.replaceWith(drawn);
    else this.container.append(drawn);
    if (hadFocus) drawn.focus({ preventScroll: true });
  }

  remove(id: string): void {
    this.#drawn.get(id)?.remove();
    this.#drawn.delete(id);
  }

  /** The ids of the messages that are drawn. */
  get ids(): string[] {
    return [...this.#drawn.keys()];
  }

  focus(id: string): void {
    this.#drawn.get(id)?.focus({ preventScroll: true });
  }
}
