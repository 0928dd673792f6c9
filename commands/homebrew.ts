import type { Visit } from '../src/app/app.ts';
import { previewImport, saveImport } from '../src/app/homebrew/importing.ts';
import { deleteType, exportTypes } from '../src/app/homebrew/shelf.ts';
import { saveSheet, startCopy, startEdit } from '../src/app/homebrew/workbench.ts';
import { homebrewTypes, rulesets, vehicleTypes } from '../src/app/suggest/library.ts';
import { type Command, command, group } from '../src/discord/command.ts';
import { md } from '../src/discord/markup.ts';
import {
  benchForm,
  faultMessage,
  madeMessage,
  pasteForm,
  previewMessage,
  savedMessage,
} from '../src/discord/messages/homebrew.ts';
import { choice, required, text, upload } from '../src/discord/options.ts';
import type { Form, Later, Reply } from '../src/discord/reply.ts';
import { download } from '../src/discord/uploads.ts';
import { BOX } from '../src/import/form.ts';
import { IMPORT_LIMITS } from '../src/import/limits.ts';
import { attempt, Refusal, refuse } from '../src/refusal.ts';
import { findRuleset } from '../src/rulesets/index.ts';

const own = required(text('One of this server’s types', { suggest: homebrewTypes }));

export default group({ name: 'homebrew', description: 'This server’s own vehicle types' }, [
  command({
    name: 'create',
    description: 'Make a vehicle type by changing a copy of another',
    options: {
      from: text('The vehicle to start from, of any ruleset', { suggest: vehicleTypes }),
      name: text('What to call the new type'),
      ruleset: text('The rules that it will play by', { suggest: rulesets }),
    },
    run: (visit: Visit, options): Form => benchForm(startCopy(visit, options)),
  }),
  command({
    name: 'edit',
    description: 'Change a type. Vehicles already in play stay as they are',
    options: { name: own },
    run: (visit: Visit, { name }): Form => benchForm(startEdit(visit, name)),
  }),
  command({
    name: 'import',
    description: 'Read vehicles from a stat block, table, JSON, YAML, Foundry actor or 5etools file',
    options: {
      file: upload('A file of up to 2 MiB'),
      text: text('A pasted stat block. Leave both out for a bigger box', { most: 6000 }),
      ruleset: text('The rules that they will play by', { suggest: rulesets }),
    },
    run(visit: Visit, { file, text: pasted, ruleset }): Form | Later {
      const rules = ruleset === undefined ? undefined : findRuleset(ruleset).id;
      if (file && pasted) refuse('Give either file or text, and import the other after it.');
      if (!file && !pasted) return pasteForm(rules);
      return {
        async later(): Promise<Reply> {
          const deadline = AbortSignal.timeout(IMPORT_LIMITS.seconds * 1000);
          const source = file ? await download(file, deadline) : (pasted ?? '');
          return previewMessage(await previewImport(visit, source, rules, deadline));
        },
      };
    },
  }),
  command({
    name: 'export',
    description: 'Get one type, or all of this server’s, as a file',
    options: {
      name: text('Only this one, which may be a built-in', { suggest: vehicleTypes }),
      format: choice('YAML unless you say', ['yaml', 'json']),
    },
    run: (visit: Visit, { name, format }): Reply => ({
      private: true,
      content: '/homebrew import reads this back, on any server.',
      file: exportTypes(visit, name, format),
    }),
  }),
  command({
    name: 'delete',
    description: 'Delete a type. Vehicles already in play stay as they are',
    options: { name: own },
    run(visit: Visit, options): Reply {
      const { name, file } = deleteType(visit, options.name);
      return { private: true, content: md`**${name}** is deleted. Import this file to bring it back.`, file };
    },
  }),
]);

const BENCH = {
  base: required(text('The type that it starts from')),
  ruleset: text('The rules of a new type'),
  name: required(text('Its name', { most: BOX })),
  figures: text('Its figures', { most: BOX }),
  parts: text('Its weapons and parts', { most: BOX }),
};

export const HOMEBREW_BUTTONS: readonly Command[] = [
  command({
    name: 'homebrew-submit',
    description: 'Save a filled-in form',
    hidden: true,
    options: BENCH,
    run(visit: Visit, { base, ruleset, ...sheet }): Reply {
      const job = { base, ruleset };
      const made = attempt(() => saveSheet(visit, job, sheet));
      return made instanceof Refusal ? faultMessage(made.message, { job, sheet }) : madeMessage(made);
    },
  }),
  command({
    name: 'homebrew-fix',
    description: 'Open a form again as it was typed',
    hidden: true,
    options: BENCH,
    run: (_visit: Visit, { base, ruleset, ...sheet }): Form => benchForm({ job: { base, ruleset }, sheet }),
  }),
  command({
    name: 'homebrew-save',
    description: 'Save the vehicles of a preview',
    hidden: true,
    options: { token: required(text('The preview')) },
    run: (visit: Visit, { token }): Reply => savedMessage(saveImport(visit, token)),
  }),
];
