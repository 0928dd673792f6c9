// Every command comes through here. The library's `compare` takes twice as long, since it builds a path for each object
// that it visits, and nearly all of a state is as it was.

import jsonPatch, { type Operation } from 'fast-json-patch';

type Branch = Record<string, unknown>;
type Key = string | number;

function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null;
}

/** The JSON Patch that turns parsed JSON into `latest`, in which a key set to `undefined` is absent. */
export function differences(saved: object, latest: object): Operation[] {
  const patch: Operation[] = [];
  const trail: Key[] = [];

  function compare(key: Key, old: unknown, now: unknown): void {
    if (old === now) return;
    trail.push(key);
    if (Array.isArray(old) && Array.isArray(now)) compareLists(old, now);
    else if (isBranch(old) && isBranch(now) && !Array.isArray(old) && !Array.isArray(now)) compareFields(old, now);
    else {
      const path = trail.map((part) => `/${jsonPatch.escapePathComponent(String(part))}`).join('');
      patch.push(
        now === undefined ? { op: 'remove', path } : { op: old === undefined ? 'add' : 'replace', path, value: now },
      );
    }
    trail.pop();
  }

  function compareLists(old: unknown[], now: unknown[]): void {
    for (let index = 0; index < now.length; index++) compare(index, old[index], now[index] ?? null);
    for (let index = old.length - 1; index >= now.length; index--) compare(index, old[index], undefined);
  }

  function compareFields(old: Branch, now: Branch): void {
    for (const key in now) compare(key, old[key], now[key]);
    for (const key in old) if (!(key in now)) compare(key, old[key], undefined);
  }

  compareFields(saved as Branch, latest as Branch);
  return patch;
}
