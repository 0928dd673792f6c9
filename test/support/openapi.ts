import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import type { Inspect } from '../../src/table/rest.ts';

/** The routes' own unions let bad bodies through, so these are checked against one member. */
function schemaName(route) {
  if (route === 'followUp') return 'IncomingWebhookRequestPartial';
  if (route === 'editThread') return 'UpdateThreadRequestPartial';
  return undefined;
}

/** Where Discord's documentation allows a form that its OpenAPI file does not, the body is put into the file's form. */
function inSpecForm(body) {
  return JSON.parse(JSON.stringify(body), (key, value) => {
    if (key === 'default_member_permissions' && typeof value === 'string') return Number(value);
    if (key === 'attachments' && Array.isArray(value)) return value.map((each) => ({ ...each, id: String(each.id) }));
    return value;
  });
}

function inspector(directory: string): Inspect {
  const spec = JSON.parse(readFileSync(join(directory, 'discord-openapi.json'), 'utf8'));
  const ajv = new Ajv2020({ strict: false, formats: { snowflake: /^(0|[1-9]\d*)$/, nonce: true } });
  addFormats(ajv);
  ajv.addSchema({ components: spec.components }, 'discord');
  // A literal segment such as `pins` or `@original` wins over a parameter.
  const templates = Object.keys(spec.paths)
    .sort((a, b) => a.split('{').length - b.split('{').length)
    .map((template) => ({ template, pattern: new RegExp(`^${template.replace(/{\w+}/g, '[^/]+')}$`) }));
  const validators = new Map();

  return ({ method, path, route, body }) => {
    const template = templates.find(({ pattern }) => pattern.test(path))?.template;
    const operation = spec.paths[template]?.[method.toLowerCase()];
    if (!operation) return [`Discord's OpenAPI file has no ${method} ${path}`];
    if (body === undefined) return [];
    const name = schemaName(route);
    const schema = name
      ? { $ref: `#/components/schemas/${name}` }
      : operation.requestBody?.content['application/json'].schema;
    if (!schema) return [`${method} ${template} takes no body`];
    const key = name ?? operation.operationId;
    if (!validators.has(key))
      validators.set(key, ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"discord#/'))));
    const validate = validators.get(key);
    return validate(inSpecForm(body)) ? [] : [`OpenAPI: ${ajv.errorsText(validate.errors.slice(0, 12))}`];
  };
}

/** For `LocalDiscord.start({ inspect })`. It checks each request against Discord's OpenAPI file, if OUTSIDE_DATA has it. */
export const inspect: Inspect | undefined = process.env.OUTSIDE_DATA ? inspector(process.env.OUTSIDE_DATA) : undefined;
