import type { Guide, Step } from '../protocol.ts';
import { button, byId, element } from './dom.ts';
import { avatar } from './draw-message.ts';

/** The words of a line before its first option. */
function commandOf(line: string): string {
  return line
    .replace(/\s\S+:.*/, '')
    .trim()
    .toLowerCase();
}

/** The list of guides, and the strip above the command box that leads through one of them a step at a time. */
export class Guides {
  readonly #coach = byId('coach', HTMLElement);
  #guides: Guide[] = [];
  #place: { guide: Guide; at: number } | undefined;

  constructor(private readonly follow: (step: Step) => void) {}

  offer(guides: Guide[]): void {
    if (this.#guides.length > 0) return;
    this.#guides = guides;
    const drawGuide = (guide: Guide, index: number): HTMLElement => {
      const steps = guide.steps.map(
        (step: Step, at: number): HTMLElement => element('li', {}, this.#drawStep(step, guide, at)),
      );
      const title = element('summary', {}, guide.title);
      return element('details', { name: 'guide', open: index === 0 }, title, element('ol', {}, ...steps));
    };
    const about = element('p', {}, 'Tap a step to take its seat and fill in its command.');
    byId('guides', HTMLElement).replaceChildren(element('h2', {}, 'Guides'), about, ...guides.map(drawGuide));
  }

  begin(): void {
    const [first] = this.#guides;
    if (first && !this.#place) this.#go(first, 0);
  }

  /** Moves on when the guide's next command has been sent, whether by tapping or by typing. */
  sent(line: string): void {
    if (!this.#place) return;
    const { guide, at } = this.#place;
    const next = guide.steps.findIndex((step: Step, index: number): boolean => index >= at && step.line !== undefined);
    if (commandOf(guide.steps[next]?.line ?? '') === commandOf(line)) this.#go(guide, next + 1);
  }

  /** The first ping shows that the encounter has begun, however it was started. The second, that a turn has been played. */
  pinged(): void {
    const place = this.#place;
    if (!place) return;
    const start = place.guide.steps.findLastIndex((step: Step): boolean => step.line === '/encounter start');
    if (start >= 0 && place.at <= start + 1) this.#go(place.guide, Math.max(place.at, start) + 1);
  }

  #drawStep(step: Step, guide: Guide, at: number): HTMLElement {
    const take = (): void => {
      this.#go(guide, at);
      this.follow(step);
    };
    return button(
      { class: 'step' },
      take,
      step.who && avatar(step.who),
      element(
        'span',
        {},
        step.who && element('b', {}, `${step.who} `),
        step.text,
        step.line && element('code', {}, step.line),
      ),
    );
  }

  #go(guide: Guide, at: number): void {
    const step = guide.steps[at];
    this.#place = { guide, at };
    this.#coach.hidden = !step;
    if (!step) return;
    this.#coach.replaceChildren(
      element('small', {}, `${guide.title} · ${at + 1} of ${guide.steps.length}`),
      button({ 'aria-label': 'Next step' }, (): void => this.#go(guide, at + 1), 'Next'),
      button({ 'aria-label': 'Close the guide' }, (): void => this.#go(guide, guide.steps.length), '×'),
      this.#drawStep(step, guide, at),
    );
  }
}
