import { existsSync, readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { packagePath } from '../../src/package-path.js';
import { assertValid } from './api-error.js';

const PATH = process.env.DISCORD_OPENAPI ?? packagePath('..', 'shared', 'discord', 'openapi.json');

/** Whether Discord's OpenAPI description is available. It is not in the repository. */
export const HAS_OPENAPI = existsSync(PATH);
export const OPENAPI_ADVICE = `No request is checked against Discord's API description, as there is no ${PATH}. Download specs/openapi.json from https://github.com/discord/discord-api-spec, and set DISCORD_OPENAPI to its path.`;

const description = HAS_OPENAPI ? JSON.parse(readFileSync(PATH, 'utf8')) : null;
const ajv = new Ajv2020({
  strict: false,
  validateFormats: false,
  validateSchema: false,
  inlineRefs: false,
  code: { optimize: false },
});
if (description) ajv.addSchema(description, 'discord');

function validatorOf(method: string, template: string) {
  if (!description?.paths[template][method.toLowerCase()].requestBody) return null;
  const pointer = [
    'paths',
    template,
    method.toLowerCase(),
    'requestBody',
    'content',
    'application/json',
    'schema',
  ]
    .map((part) => encodeURIComponent(part.replaceAll('/', '~1')))
    .join('/');
  return ajv.getSchema(`discord#/${pointer}`);
}

/** Builds a check of a route's query and body. It is compiled early, so that it does not delay a request. */
export function openApiCheck(method: string, template: string) {
  const validate = validatorOf(method, template);
  const parameters = description?.paths[template][method.toLowerCase()].parameters ?? [];
  return (query: URLSearchParams, body: unknown) => {
    if (!description) return;
    for (const key of query.keys())
      assertValid(
        parameters.some(({ name }: { name: string }) => name === key),
        `no query parameter ${key}`,
      );
    if (validate && !validate(body)) assertValid(false, ajv.errorsText(validate.errors?.slice(0, 5)));
  };
}
