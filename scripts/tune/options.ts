type Values<Option extends string> = Record<NoInfer<Option>, string>;

function refuse(option: string, wanted: string, given: string): never {
  console.error(`--${option} takes ${wanted}, not "${given}".`);
  return process.exit(1);
}

export function wholeNumber<Option extends string>(values: Values<Option>, option: Option): number {
  const given = values[option];
  return /^[1-9]\d*$/.test(given) ? Number(given) : refuse(option, 'a whole number from 1 up', given);
}

export function oneOf<Option extends string, Choice extends string>(
  values: Values<Option>,
  option: Option,
  choices: readonly Choice[],
): Choice {
  return (
    choices.find((choice) => choice === values[option]) ??
    refuse(option, choices.join(' or '), values[option])
  );
}
