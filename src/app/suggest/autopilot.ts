import { sidesOf } from '../../engine/outcome.ts';
import { bodiesOf, targetsOf } from '../../engine/roster.ts';
import { isGms } from '../../tactics/standing-orders.ts';
import type { Visit } from '../app.ts';
import { encounterOf } from '../encounter.ts';
import { bodySuggestion } from './play.ts';
import { type Suggestion, suggestion } from './suggestion.ts';

export function piloted(visit: Visit): Suggestion[] {
  const encounter = encounterOf(visit);
  const { state } = encounter;
  return [
    ...sidesOf(state).map((side) => suggestion(side, 'the whole side')),
    ...[...bodiesOf(state), ...state.reserve].filter(isGms).map((body) => bodySuggestion(encounter, body)),
    suggestion('all', 'every side'),
  ];
}

export function quarry(visit: Visit): Suggestion[] {
  const encounter = encounterOf(visit);
  return targetsOf(encounter.state)
    .filter((body) => body.hp > 0 && !(body.is === 'creature' && body.hands))
    .map((body) => bodySuggestion(encounter, body));
}
