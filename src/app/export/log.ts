import type { LogLine } from '../../engine/game.ts';
import type { App } from '../app.ts';
import type { Encounter } from '../encounter.ts';
import type { Viewer } from '../views/bodies.ts';
import { linesFor } from '../views/step.ts';

export interface Entry {
  revision: number;
  round: number;
  text: string;
  tone?: LogLine['tone'];
}

/** Every line that stands, as this viewer may read it. */
export function wholeLog(app: App, encounter: Encounter, viewer: Viewer): Entry[] {
  return app.store.steps.since(encounter.row.id, 0).flatMap(({ revision, round: began, log }) => {
    let round = began;
    return log.flatMap((line) => {
      round = line.round ?? round;
      const tone = line.round === undefined ? line.tone : 'aside';
      return linesFor(encounter, [line], viewer).map((text) => ({ revision, round, text, tone }));
    });
  });
}
