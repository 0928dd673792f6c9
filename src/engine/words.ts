/** "a, b or c", cut short where a list would swamp the sentence. */
export function listOf(items: readonly string[], last: 'and' | 'or' = 'and', most: number = 12): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${last} ${shown.at(-1)}`;
}

/** Groups thousands by hand, since toLocaleString is slow enough to show in a simulation. */
export function figure(value: number): string {
  const digits = String(Math.round(value) + 0);
  return digits.length < 4 ? digits : digits.replace(/\B(?=(\d{3})+$)/g, ',');
}

export function feet(distance: number): string {
  return `${figure(distance)} ft`;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${figure(count)} ${count === 1 ? noun : plural}`;
}

export function ordinal(place: number): string {
  const teen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!teen && ['th', 'st', 'nd', 'rd'][place % 10]) || 'th'}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
