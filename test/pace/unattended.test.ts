import { expect, test } from 'vitest';
import { takeAutomaticStep } from '../../src/app/automatic.ts';
import { nextNotice } from '../../src/app/notices.ts';
import { TURN_MODES } from '../../src/engine/state.ts';
import { table } from '../support/bot.ts';

test.each(TURN_MODES)(
  'with turns by %s and everyone on autopilot, no scenario asks for the GM until it is decided or rests',
  async (turns) => {
    const t = await table();
    const scenarios = (await t.gm.suggest('/encounter open scenario:')).map(({ value }) => value);
    const starts = [];
    for (const scenario of scenarios) {
      const gm = t.gm.member.in(t.server.addChannel(scenario));
      await t.play(
        gm,
        `/encounter open scenario:${scenario} turns:${turns} seed:alone`,
        '/gm autopilot vehicle:all tactic:attack',
      );
      starts.push((await t.play(gm, '/encounter start')).pings);
    }
    expect([scenarios.length > 0, starts.flat()]).toEqual([true, []]);
    // The rest is played without Discord, which would only slow it down.
    await t.bot.stop();
    for (const [index, scenario] of scenarios.entries()) {
      let step = null;
      do {
        takeAutomaticStep(t.app, index + 1);
        const notice = nextNotice(t.app, index + 1);
        notice.settle(true);
        step = notice.step;
      } while (!step.turn && !step.ending);
      expect(step.ending?.how ?? step.turn.rest, `${scenario}: ${step.lines}`).toMatch(/decided|alone/);
    }
  },
);
