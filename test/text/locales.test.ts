import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, Visitor } from '@fluent/syntax';
import { describe, expect, test } from 'vitest';
import { GAME_MODULES } from '../../commands/catalog.js';
import { commandsOf, definitionOf } from '../../commands/requests/definitions.js';
import { SEAT_STYLES } from '../../renderer/seats.js';
import { loadMap, MAP_NUMBERS } from '../../src/games/voyage/map/index.js';
import { slug } from '../../src/games/voyage/map/names.js';

/** The project keeps these complete. A contributed language may be partial. */
const LANGUAGES = ['en', 'uk', 'ru'];
const isWordList = (id) => /^(cartagena-|voyage-)?words-/.test(id);

const read = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending) && !name.endsWith('.d.ts'))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('\n');

function nodesIn(entry, type) {
  const found = [];
  const visitor = new Visitor();
  visitor[`visit${type}`] = (node) => {
    found.push(node);
    visitor.genericVisit(node);
  };
  visitor.visit(entry);
  return found;
}

const entries = Object.fromEntries(
  LANGUAGES.map((language) => [language, parse(read(join('locales', language), '.ftl'), {}).body]),
);
const messagesOf = (language) => entries[language].filter(({ type }) => type === 'Message');
const idsOf = (language) => messagesOf(language).map(({ id }) => id.name);
const variablesOf = (message) =>
  [...new Set(nodesIn(message, 'VariableReference').map(({ id }) => id.name))].sort();
const source = ['src', 'commands', 'renderer', 'scripts'].map((folder) => read(folder, '.ts')).join('\n');

describe.each(LANGUAGES)('%s', (language) => {
  test('has each message once, but for the lists of words that it has no use for', () => {
    const own = idsOf(language);
    expect(own.toSorted()).toEqual(
      idsOf('en')
        .filter((id) => own.includes(id) || !isWordList(id))
        .sort(),
    );
    expect(new Set(own).size).toBe(own.length);
  });

  test('uses the same arguments as English', () => {
    const english = new Map(
      messagesOf('en').map((message) => [message.id.name, variablesOf(message).join()]),
    );
    const different = messagesOf(language).filter(
      (message) => variablesOf(message).join() !== english.get(message.id.name),
    );
    expect(different.map(({ id }) => id.name)).toEqual([]);
  });

  test('has every plural form that whole numbers take', () => {
    const rules = new Intl.PluralRules(language);
    const forms = new Set(Array.from({ length: 100 }, (_, number) => rules.select(number)));
    const lacking = messagesOf(language).filter((message) =>
      nodesIn(message, 'SelectExpression').some(({ variants }) => {
        const named = variants.filter((variant) => !variant.default).map(({ key }) => key.name);
        // The default stands for the one form that is left.
        return (
          named.some((key) => forms.has(key)) && [...forms].filter((form) => !named.includes(form)).length > 1
        );
      }),
    );
    expect(lacking.map(({ id }) => id.name)).toEqual([]);
  });
});

test('the translators’ check finds no mistake in any language', () => {
  const { stdout } = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/locales.ts'], {
    encoding: 'utf8',
  });
  expect(stdout).toMatch(/^No mistakes in en, uk, ru/);
});

test('no translation can take a command past Discord’s 8,000 characters', () => {
  // Each text is cut to 100 characters, and each of up to 24 languages has a name of 32 and a code of 12.
  const sizeOf = (part) =>
    100 +
    (part.value ?? part.name).length +
    (part.name === 'language' ? 24 * (32 + 12) : 0) +
    (part.subcommands ?? part.options ?? part.choices ?? []).reduce((sum, each) => sum + sizeOf(each), 0);
  for (const command of commandsOf(GAME_MODULES).map(definitionOf))
    expect(sizeOf(command)).toBeLessThan(8000);
});

test('the source names no language but English, and holds no Cyrillic', () => {
  expect(source.match(/.*(\p{Script=Cyrillic}|\b(uk|ru)\b).*/gu)).toBeNull();
});

const IN_EARLIER_OUTBOXES = [
  'remark-rematch',
  'remark-rematch-offered',
  'remark-left',
  'remark-erased',
  'remark-replaced',
];
const literals = new Set([...source.matchAll(/'([\w-]+)'/g)].map(([, text]) => text));

/** The ids that are built from data, and which the compiler therefore cannot check. */
function idsFromData(): string[] {
  const maps = MAP_NUMBERS.flatMap((number) => {
    const { ports, cargoes, routes, expeditions } = loadMap(number);
    return [
      ...ports.map(({ id }) => `voyage-port-${id}`),
      ...cargoes.map(({ goods }) => `voyage-goods-${slug(goods)}`),
      ...routes.map((_, index) => `voyage-map-${number}-route-${index}`),
      ...expeditions.map((_, index) => `voyage-map-${number}-expedition-${index}`),
      ...JSON.parse(readFileSync(`assets/maps/${number}-chart.json`, 'utf8')).passages.map(
        ({ id }) => `voyage-passage-${id}`,
      ),
    ];
  });
  return [...maps, ...SEAT_STYLES.map((_, seat) => `colour-${seat}`)];
}

test('every message that is named by data exists', () => {
  expect(idsFromData().filter((id) => !idsOf('en').includes(id))).toEqual([]);
});

test('every message is used: by its whole id, or by a prefix and words that the source also holds', () => {
  const prefixes = [...source.matchAll(/`([a-z][\w-]*-)\$\{/g)].map(([, prefix]) => prefix);
  const twoWordPrefixes = [...source.matchAll(/`([a-z][\w-]*-)\$\{\w+\}-\$\{/g)].flatMap(([, prefix]) =>
    [...literals].map((word) => `${prefix}${word}-`),
  );
  const referenced = LANGUAGES.flatMap(messagesOf).flatMap((message) =>
    nodesIn(message, 'MessageReference').map(({ id }) => id.name),
  );
  const named = new Set([...literals, ...referenced, ...idsFromData(), ...IN_EARLIER_OUTBOXES]);
  const isBuilt = (id) =>
    [...prefixes, ...twoWordPrefixes].some(
      (prefix) => id.startsWith(prefix) && literals.has(id.slice(prefix.length)),
    );
  expect(idsOf('en').filter((id) => !named.has(id) && !isBuilt(id))).toEqual([]);
});
