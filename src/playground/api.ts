import { type ZodType, z } from 'zod';
import { LIMITS } from '../chat/limits.js';
import { findLanguage, translator } from '../text/translate.js';
import { handlersOf, type PlaygroundOptions } from './handlers.js';
import { HttpError } from './http-checks.js';
import type { Endpoints } from './protocol.js';
import { SEATS } from './seats.js';

const seat = z.literal(SEATS);
const id = z.string().max(LIMITS.option);
const line = z.string().max(LIMITS.text);
const answer = z.object({
  name: id,
  kind: z.enum(['text', 'choice', 'checks', 'user', 'channel', 'text-channel']),
  values: z.array(z.string()),
});

const INPUT_SCHEMAS: { readonly [Name in keyof Endpoints]: ZodType<Endpoints[Name]['in']> } = {
  screen: z.object({ seat, channel: id.nullable() }),
  complete: z.object({ seat, room: id, line }),
  command: z.object({ seat, room: id, line }),
  'member-command': z.object({ seat, room: id, command: id, member: id }),
  press: z.object({ seat, room: id, message: id, control: id, value: id.optional() }),
  submit: z.object({ seat, room: id, message: id, form: id, answers: z.array(answer) }),
  dismiss: z.object({ seat, room: id, message: id }),
  rename: z.object({ seat, name: line }),
  arrive: z.null(),
  'add-to-server': z.null(),
  'open-channel': z.object({
    seat,
    server: z.int32().positive().optional(),
    start: z.object({ offer: z.int(), variant: z.int() }).optional(),
  }),
  'delete-channel': z.object({ channel: id }),
};

export function isEndpoint(name: string): name is keyof Endpoints {
  return Object.hasOwn(INPUT_SCHEMAS, name);
}

/** The first supported language in the header. Browsers list the preferred language first. */
export function localeOf(acceptLanguage = ''): string {
  const wanted = acceptLanguage.match(/(?<=^|,\s*)[a-z]{2,3}(?:-[A-Z][a-z]{3})?(?:-[A-Z]{2}|-\d{3})?\b/g);
  return wanted?.find(findLanguage) ?? 'en';
}

export async function callEndpoint<Name extends keyof Endpoints>(
  options: PlaygroundOptions,
  name: Name,
  body: unknown,
  locale: string,
): Promise<Endpoints[Name]['out']> {
  const input = INPUT_SCHEMAS[name].safeParse(body);
  if (!input.success) throw new HttpError(400, z.prettifyError(input.error));
  const result = await handlersOf(options, locale)[name](input.data);
  if (!result.ok) throw new HttpError(422, translator(locale)(result.refusal));
  return result.value;
}
