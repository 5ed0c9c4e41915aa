// The options of `/tournament new`, and reading them.
import { DateTime } from 'luxon';
import type { OptionValues } from '../../../src/chat/request.js';
import { parseTurnTime } from '../../../src/clocks/duration.js';
import { andThen, ok, type Result, refuse } from '../../../src/result.js';
import { MAX_AWAY_DAYS } from '../../../src/tables/limits.js';
import { LANGUAGES, type Language } from '../../../src/text/translate.js';
import { parseReturn } from '../../../src/text/typed/return-day.js';
import { cleanName, isBlank } from '../../../src/text/user-text.js';
import { DAY } from '../../../src/time-units.js';
import {
  FORMATS,
  type Format,
  MAX_ENTRANTS,
  MAX_NAME_LENGTH,
  MAX_ROUND_DAYS,
  MAX_SWISS_ROUNDS,
  MAX_TABLE_SIZE,
  MIN_ENTRANTS,
  SIGN_UP_DAYS,
  USUAL_AWAY_DAYS,
  USUAL_TURN_TIME,
} from '../../../src/tournaments/limits.js';
import type { Rules } from '../../../src/tournaments/tournament.js';
import type { GameModule, OptionSpec } from '../../any-game/game-module.js';
import { textOption } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { LANGUAGE_CHOICES } from '../../shared/words.js';

/** A name that an earlier game has taken gets the later game's id before it. */
function claim(taken: Set<string>, name: string, { game }: GameModule): string {
  const free = taken.has(name) ? `${game.id}-${name}` : name;
  taken.add(free);
  return free;
}

/** Each mode or variant of each game, under the value that picks it in that game's own `new`. */
function variantsOf(gameModules: readonly GameModule[]) {
  const taken = new Set<string>();
  return gameModules.flatMap((gameModule) => {
    const [first] = gameModule.newOptions;
    const choices = first?.choices ?? [{ value: gameModule.game.id, name: gameModule.description }];
    return choices.map((choice) => ({
      gameModule,
      choice: { ...choice, value: claim(taken, choice.value, gameModule) },
      values: first?.choices ? { [first.name]: choice.value } : {},
    }));
  });
}

/** The games' other options, each with its name in `/tournament new`. */
function furtherOptionsOf(gameModules: readonly GameModule[]) {
  const taken = new Set(ownOptions(gameModules).map(({ name }) => name));
  return gameModules.flatMap((gameModule) =>
    gameModule.newOptions
      .slice(gameModule.newOptions[0]?.choices ? 1 : 0)
      .map((option) => ({ gameModule, option, name: claim(taken, option.name, gameModule) })),
  );
}

export function newOptions(gameModules: readonly GameModule[]): OptionSpec[] {
  const further = furtherOptionsOf(gameModules).map(({ option, name }) => ({
    ...option,
    name,
    required: false,
  }));
  return [...ownOptions(gameModules), ...further];
}

export function ownOptions(gameModules: readonly GameModule[]): OptionSpec[] {
  const whole = (
    name: 'players' | 'table-size' | 'rounds' | 'round-days' | 'away-days',
    min: number,
    max: number,
  ) => ({ name, description: `tournament-option-${name}`, type: 'integer', min, max }) as const;
  return [
    {
      name: 'name',
      description: 'tournament-option-name',
      type: 'string',
      required: true,
      max: MAX_NAME_LENGTH,
    },
    {
      name: 'game',
      description: 'tournament-option-game',
      type: 'string',
      required: true,
      choices: variantsOf(gameModules).map(({ choice }) => choice),
    },
    {
      name: 'format',
      description: 'tournament-option-format',
      type: 'string',
      required: true,
      choices: FORMATS.map((value) => ({ value, name: `tournament-choice-${value}` })),
    },
    { name: 'turn-time', description: 'tournament-option-turn-time', type: 'string' },
    { name: 'starts', description: 'tournament-option-starts', type: 'string' },
    whole('players', MIN_ENTRANTS, MAX_ENTRANTS.swiss),
    whole('table-size', 2, MAX_TABLE_SIZE),
    whole('rounds', 1, MAX_SWISS_ROUNDS),
    { name: 'all-at-once', description: 'tournament-option-all-at-once', type: 'boolean' },
    whole('round-days', 1, MAX_ROUND_DAYS),
    whole('away-days', 0, MAX_AWAY_DAYS),
    { name: 'league', description: 'tournament-option-league', type: 'boolean' },
    {
      name: 'language',
      description: 'tournament-option-language',
      type: 'string',
      choices: LANGUAGE_CHOICES,
    },
  ];
}

const numberOption = (values: OptionValues, name: string) =>
  values[name] === undefined ? null : Number(values[name]);

export function readGame(gameModules: readonly GameModule[], values: OptionValues) {
  const variant = variantsOf(gameModules).find(({ choice }) => choice.value === values.game);
  if (!variant) return refuse('request-unknown-control');
  const { gameModule } = variant;
  const given = furtherOptionsOf(gameModules).filter(({ name }) => name in values);
  const foreign = given.find((each) => each.gameModule !== gameModule);
  if (foreign) return refuse('tournament-foreign-option', { option: foreign.name });
  const own = Object.fromEntries(given.map(({ option, name }) => [option.name, values[name]]));
  return andThen(gameModule.readOptions({ ...own, ...variant.values }), (options) =>
    ok({ gameModule, options }),
  );
}

function readFormat(format: Format, values: OptionValues, maxSeats: number) {
  const tableSize = numberOption(values, 'table-size') ?? 2;
  const rounds = numberOption(values, 'rounds');
  const size = numberOption(values, 'players') ?? MAX_ENTRANTS[format];
  const allAtOnce = values['all-at-once'] === true;
  if (format === 'round-robin' && (tableSize > 2 || rounds !== null)) return refuse('tournament-only-swiss');
  if (format === 'swiss' && allAtOnce) return refuse('tournament-only-round-robin');
  if (size > MAX_ENTRANTS[format]) return refuse('tournament-too-large', { limit: MAX_ENTRANTS[format] });
  return tableSize > maxSeats
    ? refuse('tournament-table-too-large', { limit: maxSeats })
    : ok({ format, tableSize, rounds, size, allAtOnce });
}

export function readTurnTime(values: OptionValues): Result<number> {
  const typed = textOption(values, 'turn-time');
  const parsed = typed === undefined ? ok(USUAL_TURN_TIME) : parseTurnTime(typed);
  if (parsed.ok && parsed.value !== null) return ok(parsed.value);
  // The usual advice offers `off`.
  return !parsed.ok && parsed.refusal.code === 'clock-which-unit' ? parsed : refuse('tournament-needs-clock');
}

export function readRules(
  { gameModules, t }: Context,
  values: OptionValues,
  serverLanguage: Language | null,
): Result<Rules> {
  const name = cleanName(textOption(values, 'name') ?? '', MAX_NAME_LENGTH);
  const format = FORMATS.find((known) => known === values.format);
  if (isBlank(name)) return refuse('tournament-needs-name');
  if (!format) return refuse('request-unknown-control');
  const game = readGame(gameModules, values);
  if (!game.ok) return game;
  const { gameModule, options } = game.value;
  const shape = readFormat(format, values, gameModule.game.seats(options).max);
  if (!shape.ok) return shape;
  const roundDays = numberOption(values, 'round-days');
  return andThen(readTurnTime(values), (turnTime) =>
    ok({
      ...{ name, game: gameModule.game.id, options: { ...options }, turnTime, ...shape.value },
      hasChoices: gameModule.lobby !== undefined && !gameModule.lobby.isDealt?.(options),
      maxAway: (numberOption(values, 'away-days') ?? USUAL_AWAY_DAYS) * DAY,
      roundTime: roundDays === null ? null : roundDays * DAY,
      isLeague: values.league === true,
      language: LANGUAGES.find((language) => language === values.language) ?? serverLanguage ?? t.language,
    }),
  );
}

/** A day is read in the organiser's time zone. */
export function readStart({ profile, now, t }: Context, values: OptionValues): Result<number | null> {
  const typed = textOption(values, 'starts');
  if (typed === undefined) return ok(null);
  const time = parseReturn(typed, DateTime.fromMillis(now(), { zone: profile.zone }), t.language);
  if (!time.ok && time.refusal.code !== 'settings-bad-away') return time;
  return time.ok && time.value <= now() + SIGN_UP_DAYS * DAY
    ? time
    : refuse('tournament-bad-start', { days: SIGN_UP_DAYS });
}
