// The options of each game's `new` command, as flags of `portolan simulate`.
import { Option } from 'commander';
import type { GameModule, OptionSpec } from '../../commands/any-game/game-module.js';
import { GAME_MODULES } from '../../commands/catalog.js';
import type { OptionValues } from '../chat/request.js';
import { Failure } from '../failure.js';
import { english } from './records/record-file.js';

/** Games whose options have the same name share one flag. */
export function gameFlags(): Option[] {
  const flags = new Map<string, Option>();
  for (const { newOptions, title } of GAME_MODULES) {
    for (const { name, type, description } of newOptions) {
      const about = [flags.get(name)?.description, `${title(null, english)}: ${english(description)}`];
      const flag = type === 'boolean' ? `--${name}` : `--${name} <${name}>`;
      flags.set(name, new Option(flag, about.filter(Boolean).join('. ')));
      if (type === 'boolean') flags.set(`no-${name}`, new Option(`--no-${name}`, `the opposite of ${flag}`));
    }
  }
  return [...flags.values()];
}

/** Checks a value as Discord checks the option. */
function readValue(
  { name, type, choices, min = 0, max = Infinity }: OptionSpec,
  given: OptionValues[string],
) {
  const wrong = (advice: string) => new Failure(`--${name} is wrong. ${advice}.`);
  const values = choices?.map(({ value }) => value);
  if (values && !values.includes(String(given))) throw wrong(`Choose from ${values.join(', ')}`);
  if (type !== 'integer') return given;
  const number = Number(given);
  if (/^\d+$/.test(String(given)) && number >= min && number <= max) return number;
  throw wrong(`Give a whole number from ${min} to ${max}`);
}

export function readGameOptions({ game, newOptions, readOptions }: GameModule, flags: OptionValues): object {
  const values = Object.entries(flags).map(([key, given]) => {
    // Commander gives `--long-name` as `longName`.
    const name = key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    const option = newOptions.find((each) => each.name === name);
    if (!option) throw new Failure(`The game ${game.id} has no --${name}. Leave it out.`);
    return [name, readValue(option, given)];
  });
  const options = readOptions(Object.fromEntries(values));
  if (!options.ok) throw new Failure(english(options.refusal));
  return options.value;
}
