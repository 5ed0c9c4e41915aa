import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { GAME_MODULES } from '../../commands/catalog.js';
import { ControlRouter } from '../../commands/requests/control-router.js';
import { commandsOf } from '../../commands/requests/definitions.js';
import { control, PAGE, WORDS } from '../../commands/shared/controls.js';
import { openTestApp } from '../support/app/test-app.js';

const TABLE = '0a123456789';
const UNKNOWN = 'I do not know';

/** Each kind of id that the releases wrote, and that their fixtures may lack. */
const RELEASED = [
  ...[
    'join',
    'leave',
    'start',
    'remove-bot',
    'withdraw',
    'hint',
    'board',
    'overview',
    'nudge',
    'take-win',
    'review',
  ].map((verb) => `${verb}:${TABLE}::`),
  ...['add-bot', 'rematch'].flatMap((verb) => [`${verb}:${TABLE}::`, `${verb}:${TABLE}::hard`]),
  ...['choose', 'rules', 'history', 'past', 'turn'].flatMap((verb) => [
    `${verb}:${TABLE}::`,
    `${verb}:${TABLE}:2:`,
  ]),
  ...[`pick:${TABLE}:0:route`, `quick:${TABLE}:7:r`, `play:${TABLE}:7:f1,2`, `undo:${TABLE}:7:`],
  ...[`thread:${TABLE}::voyage,off,,,,race`, `answer:${TABLE}:5:yes`, `answer:${TABLE}:5:no`],
  ...[`confirm:${TABLE}::leave,`, `confirm:${TABLE}:1:replace,42`, 'forget:::', 'dismiss:::'],
  ...['list::1:', 'tables::0:', 'server:::language,', 'server:::threads,true', 'setting:::away-until'],
  ...['teach::0:voyage,race', 'which:::board,', 'which::1:replace,42', 'first-game:::cartagena'],
  ...['learn:::cartagena', 'learn::1:cartagena', 'share::20000:cartagena'],
  ...['join', 'leave', 'start', 'standings', 'games', 'export', 'cancel', 'do-cancel', 'do-leave'].map(
    (action) => `tournament:::${action},abc,`,
  ),
  ...['tournament::1:standings,abc,', 'tournament:::do-remove,abc,42'],
];

function postedIds() {
  return readdirSync('test/fixtures/releases').flatMap((release) => {
    const shown = readFileSync(`test/fixtures/releases/${release}/redis-shown.json`, 'utf8');
    return [...shown.matchAll(/"id":"([a-z-]+:[^"]*)"/g)].map(([, id]) => id);
  });
}

test('every control that a release has posted is still answered', async () => {
  const player = openTestApp({
    gameModules: GAME_MODULES.map((each) => ({ ...each, puzzle: undefined })),
  }).person('Ann');
  const isUnknown = async (id) => (await player.send({ kind: 'control', id })).text.includes(UNKNOWN);
  expect(await isUnknown(`undo:${TABLE}::`)).toBe(true);
  for (const id of RELEASED) expect(await isUnknown(id), id).toBe(false);
  const router = new ControlRouter(commandsOf(GAME_MODULES).flatMap(({ features }) => features));
  expect(postedIds().length).toBeGreaterThan(100);
  expect(postedIds().filter((id) => !router.find(id))).toEqual([]);
});

test('a control’s handler gets the data that its id was made with', async () => {
  const echo = control('echo twice', [PAGE, z.string(), WORDS], async (_, ...data) => data);
  const router = new ControlRouter([{ controls: [echo] }]);
  const word = fc.stringMatching(/^[\w :.-]{1,12}$/);
  const data = fc.tuple(
    fc.option(fc.nat(999_999_999), { nil: undefined }),
    word,
    fc.array(word, { maxLength: 5 }),
  );
  const property = fc.asyncProperty(data, async (given) => {
    const { control, parts } = router.find(echo.id(...given));
    expect(await control.answer(null, parts)).toEqual(given);
  });
  await fc.assert(property, { seed: 20 });
});

test('two controls cannot share a verb', () => {
  const twice = [0, 1].map(() => ({ controls: [control('echo', [], null)] }));
  expect(() => new ControlRouter(twice)).toThrow('Two controls have the verb echo');
});
