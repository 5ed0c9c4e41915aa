// A tournament that is being filled in. It is kept in its maker's profile, and is also where their next one starts from.

import type { OptionValue, OptionValues } from '../../../src/chat/request.js';
import { chunks, range } from '../../../src/lists.js';
import type { Profile } from '../../../src/players/profile.js';
import { andThen, ok, type Result, refuse, unwrap } from '../../../src/result.js';
import { HOUR } from '../../../src/time-units.js';
import { MAX_ENTRANTS, USUAL_AWAY_DAYS, USUAL_TURN_TIME } from '../../../src/tournaments/limits.js';
import type { GameModule, OptionSpec } from '../../any-game/game-module.js';
import type { Context } from '../../shared/context.js';
import type { Problem } from '../../shared/fields.js';
import { newOptions, ownOptions, readGame, readRules, readStart } from './rules.js';

/** By option. An option that is left out, or empty, has its default. */
export type Draft = Readonly<Record<string, string | undefined>>;

const FIELDS_IN_A_FORM = 5;
const BASICS = ['name', 'game', 'format', 'turn-time', 'starts'];
const OF_FORMAT = { swiss: ['table-size', 'rounds'], 'round-robin': ['all-at-once'] };

export const USUAL: Draft = {
  format: 'round-robin',
  'turn-time': `${USUAL_TURN_TIME / HOUR}h`,
  'table-size': '2',
  'all-at-once': 'false',
  'away-days': String(USUAL_AWAY_DAYS),
  league: 'false',
};

const formatOf = ({ format }: Draft) => (format === 'swiss' ? 'swiss' : 'round-robin');

/** A choice that is no longer offered falls back to the usual one. */
export async function draftOf({ gameModules, profile, reads, request, t }: Context): Promise<Draft> {
  const options = newOptions(gameModules);
  const kept = options.flatMap(({ name, choices }) => {
    const [text] = profile.forms.tournament?.[name] ?? [];
    return text && (!choices || choices.some(({ value }) => value === text)) ? [[name, text]] : [];
  });
  return {
    game: options.find(({ name }) => name === 'game')?.choices?.[0]?.value,
    ...USUAL,
    language: (await reads.server(request.place.serverId)).language ?? t.language,
    ...Object.fromEntries(kept),
  };
}

/** Gives the context with the saved profile. */
export async function editDraft(context: Context, changes: Record<string, string[]>): Promise<Context> {
  const edit = ({ forms, ...rest }: Profile) =>
    ok({ ...rest, forms: { ...forms, tournament: { ...forms.tournament, ...changes } } });
  return { ...context, profile: unwrap(await context.players.saveProfile(context.request.user.id, edit)) };
}

/** Every value that an option can have. Null if they cannot be listed. */
export function valuesOf({ type, choices, min, max }: OptionSpec): OptionValue[] | null {
  if (type === 'boolean') return [false, true];
  if (type === 'integer' && min !== undefined && max !== undefined)
    return range(max - min + 1).map((step) => min + step);
  return choices?.map(({ value }) => value) ?? null;
}

/** Whether the chosen game has this option, and leaves a choice in it. A race, for one, takes no goal. */
function isOfGame(gameModules: readonly GameModule[], { game }: Draft, option: OptionSpec): boolean {
  const read = (value: OptionValue) => readGame(gameModules, { game, [option.name]: value });
  const values = valuesOf(option);
  if (values) return values.filter((value) => read(value).ok).length > 1;
  const tried = read('');
  return tried.ok || tried.refusal.code !== 'tournament-foreign-option';
}

/** The options that apply to the draft's game and format, form by form. The draft keeps the others, and they are not used. */
export function formsOf(gameModules: readonly GameModule[], draft: Draft): OptionSpec[][] {
  const format = formatOf(draft);
  const options = newOptions(gameModules).map((option) =>
    option.name === 'players' ? { ...option, max: MAX_ENTRANTS[format] } : option,
  );
  const named = (...names: string[]) => options.filter(({ name }) => names.includes(name));
  const ofGame = options
    .slice(ownOptions(gameModules).length)
    .filter((each) => isOfGame(gameModules, draft, each));
  return [
    named(...BASICS),
    named('players', ...OF_FORMAT[format], 'round-days', 'away-days'),
    ...chunks([...ofGame, ...named('league', 'language')], FIELDS_IN_A_FORM),
  ];
}

/** Discord checks a command's numbers, but a form gives any text. */
function readValue(
  { type, min = 0, max = Number.MAX_SAFE_INTEGER }: OptionSpec,
  text: string,
): Result<OptionValue> {
  if (type !== 'integer') return ok(type === 'boolean' ? text === 'true' : text);
  const number = Number(text);
  return /^\d+$/.test(text) && number >= min && number <= max
    ? ok(number)
    : refuse('tournament-bad-number', { min, max });
}

/** Gives the draft as the options of `/tournament new`. Each is tried by itself, so that a refusal is laid on the right field. */
export function readDraft(context: Context, draft: Draft): { values: OptionValues; problems: Problem[] } {
  const values: Record<string, OptionValue> = {};
  const problems: Problem[] = [];
  for (const option of formsOf(context.gameModules, draft).flat()) {
    const { name, required } = option;
    if (draft[name] === undefined && !required) continue;
    const read = andThen(readValue(option, draft[name] ?? ''), (value) => {
      const alone = { name: 'Cup', game: draft.game, format: draft.format, [name]: value };
      return andThen(readRules(context, alone, null), () =>
        andThen(readStart(context, alone), () => ok(value)),
      );
    });
    if (read.ok) values[name] = read.value;
    else problems.push({ name, refusal: read.refusal });
  }
  return { values, problems };
}
