// The options of `new`: reading them, and carrying them in a button's id.

import type { OptionValues } from '../../../src/chat/request.js';
import { parseTurnTime, turnTimeText } from '../../../src/clocks/duration.js';
import { ok, type Result } from '../../../src/result.js';
import type { ServerSettings } from '../../../src/servers/settings.js';
import type { TableSettings } from '../../../src/tables/table.js';
import { LANGUAGES } from '../../../src/text/translate.js';
import { textOption } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { LANGUAGE_CHOICES } from '../../shared/words.js';
import type { GameModule, OptionSpec } from '../game-module.js';
import type { Variant } from '../variants.js';

export const TABLE_OPTIONS: readonly OptionSpec[] = [
  { name: 'turn-time', description: 'option-turn-time', type: 'string' },
  { name: 'hints', description: 'option-hints', type: 'boolean' },
  { name: 'invite-only', description: 'option-invite-only', type: 'boolean' },
  { name: 'language', description: 'option-table-language', type: 'string', choices: LANGUAGE_CHOICES },
];

export function usualSettings(
  { t }: Context,
  server: ServerSettings,
  { gameModule, options }: Variant,
): TableSettings {
  const language = server.language ?? t.language;
  return {
    game: gameModule.game,
    options,
    turnTime: server.turnTime,
    hints: null,
    inviteOnly: false,
    language,
  };
}

export function readSettings(
  context: Context,
  server: ServerSettings,
  gameModule: GameModule,
  values: OptionValues,
): Result<TableSettings> {
  const options = gameModule.readOptions(values);
  if (!options.ok) return options;
  const typed = textOption(values, 'turn-time');
  const turnTime = typed === undefined ? ok(server.turnTime) : parseTurnTime(typed);
  if (!turnTime.ok) return turnTime;
  const usual = usualSettings(context, server, { gameModule, options: options.value });
  return ok({
    ...usual,
    turnTime: turnTime.value,
    hints: typeof values.hints === 'boolean' ? values.hints : null,
    inviteOnly: values['invite-only'] === true,
    language: LANGUAGES.find((language) => language === values.language) ?? usual.language,
  });
}

/** The table's options come first, so that a game can add an option at the end and old buttons still work. */
const packedOptions = (gameModule: GameModule) => [...TABLE_OPTIONS, ...gameModule.newOptions];

export function packValues(
  gameModule: GameModule,
  values: OptionValues,
  { turnTime }: TableSettings,
): string[] {
  const known: OptionValues = { ...values, 'turn-time': turnTimeText(turnTime) };
  return packedOptions(gameModule).map(({ name }) => textOption(known, name) ?? '');
}

export function unpackValues(gameModule: GameModule, packed: readonly string[]): OptionValues {
  const entries = packedOptions(gameModule).map(({ name, type }, index) => {
    const text = packed[index] || undefined;
    return [name, text && (type === 'boolean' ? text === 'true' : type === 'integer' ? Number(text) : text)];
  });
  return Object.fromEntries(entries);
}
