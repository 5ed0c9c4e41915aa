import { type ZodType, z } from 'zod';
import { LIMITS } from '../chat/message.js';
import { LANGUAGES, languageOf, translator } from '../text/translate.js';
import { Rejection } from './http-checks.js';
import { handlersOf, type Parts } from './handlers.js';
import type { Calls } from './protocol.js';
import { SEATS } from './seats.js';

const seat = z.literal(SEATS);
const id = z.string().max(LIMITS.option);
const line = z.string().max(LIMITS.text);

const INPUTS: { readonly [Name in keyof Calls]: ZodType<Calls[Name]['in']> } = {
  screen: z.object({ seat, channel: id.nullable() }),
  complete: z.object({ seat, room: id, line }),
  command: z.object({ seat, room: id, line }),
  press: z.object({ seat, room: id, message: id, control: id, value: id.optional() }),
  dismiss: z.object({ seat, room: id, message: id }),
  rename: z.object({ seat, name: line }),
  'open-channel': z.object({ seat, start: z.object({ offer: z.int(), variant: z.int() }).optional() }),
  'delete-channel': z.object({ channel: id }),
};

export function isCall(name: string): name is keyof Calls {
  return Object.hasOwn(INPUTS, name);
}

/** The first of the browser's languages that we speak. Browsers list them best first. */
export function localeOf(acceptLanguage = ''): string {
  const wanted = [...acceptLanguage.matchAll(/(?:^|,)\s*(([a-z]{2})(?:-[A-Z]{2})?)\b/g)];
  return wanted.find((match) => LANGUAGES.some((language) => language === match[2]))?.[1] ?? 'en';
}

export async function call<Name extends keyof Calls>(
  parts: Parts,
  name: Name,
  body: unknown,
  locale: string,
): Promise<Calls[Name]['out']> {
  const input = INPUTS[name].safeParse(body);
  if (!input.success) throw new Rejection(400, z.prettifyError(input.error));
  const result = await handlersOf(parts, locale)[name](input.data);
  if (!result.ok) throw new Rejection(422, translator(languageOf(locale))(result.refusal));
  return result.value;
}
