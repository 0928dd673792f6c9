import type { Visit } from '../app.ts';
import { callerOf, latestEncounterOf } from '../encounter.ts';
import { fileName, type TextFile } from '../text-file.ts';
import { tableView } from '../views/table.ts';
import { wholeLog } from './log.ts';
import { record } from './record.ts';
import { story } from './story.ts';

export const EXPORT_FORMATS = ['markdown', 'json'] as const;

/** The caller's own view, so a player's copy holds no secrets. */
export function exportEncounter(visit: Visit, format: (typeof EXPORT_FORMATS)[number]): TextFile {
  const encounter = latestEncounterOf(visit);
  const viewer = callerOf(encounter, visit);
  const view = tableView(encounter, viewer);
  const log = wholeLog(visit.app, encounter, viewer);
  return format === 'markdown'
    ? { name: fileName(view.name, 'encounter', 'md'), text: story(view, log) }
    : { name: fileName(view.name, 'encounter', 'json'), text: JSON.stringify(record(view, log), null, 2) };
}
