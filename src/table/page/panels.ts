// On a narrow screen the guides and the pinned messages open over the channel, one at a time.
import { byId } from './dom.ts';

const PANELS = ['guides', 'pins'];

export function showPanel(shown: string | undefined): void {
  for (const name of PANELS) {
    byId(name, HTMLElement).classList.toggle('open', name === shown);
    byId(`show-${name}`, HTMLElement).ariaExpanded = String(name === shown);
  }
}

export function wirePanels(): void {
  for (const name of PANELS) {
    const toggle = byId(`show-${name}`, HTMLElement);
    toggle.addEventListener('click', (): void => showPanel(toggle.ariaExpanded === 'true' ? undefined : name));
  }
}
