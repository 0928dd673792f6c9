import type { Named } from '../protocol.ts';
import { byId, element } from './dom.ts';
import { avatar } from './draw-message.ts';

/** The switch between the GM and the players. A seat that is pinged while another is in use gets a mark. */
export class SeatSwitch {
  readonly #radios = new Map<string, HTMLInputElement>();

  constructor(private readonly sit: (seatId: string) => unknown) {}

  offer(seats: Named[]): void {
    if (this.#radios.size > 0) return;
    const labels = seats.map(({ id, name }: Named): HTMLElement => {
      const radio = element('input', { type: 'radio', name: 'seat', 'aria-label': name });
      radio.addEventListener('change', (): unknown => this.sit(id));
      this.#radios.set(name, radio);
      return element('label', {}, radio, avatar(name), name);
    });
    byId('seats', HTMLElement).replaceChildren(element('span', { 'aria-hidden': 'true' }, 'Play as'), ...labels);
  }

  select(name: string): void {
    const radio = this.#radios.get(name);
    if (!radio) return;
    radio.checked = true;
    radio.removeAttribute('aria-description');
  }

  ping(name: string): void {
    const radio = this.#radios.get(name);
    if (radio && !radio.checked) radio.setAttribute('aria-description', 'Pinged');
  }
}
