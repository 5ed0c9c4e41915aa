import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Throttle } from '../../commands/requests/throttle.js';
import { MAX_ACTIONS } from '../../src/games/record.js';
import { bucketOfTable, tableNames } from '../../src/tables/storage/keys.js';
import { encodeTable } from '../../src/tables/storage/table-kind.js';
import { LANGUAGES } from '../../src/text/translate.js';
import { duel, playTurn, winNow } from '../support/app/cartagena-play.js';
import { controlsOf, labelsOf, openTestApp } from '../support/app/test-app.js';
import { sized } from '../support/soak.js';

describe('a control’s id', () => {
  test('may be anything, from anyone: it gets a sentence, and a stranger changes nothing', async () => {
    const { app, first } = await duel();
    const stranger = app.person('Stranger');
    const before = await app.table();
    const verbs =
      'join leave start add-bot remove-bot choose pick turn quick play undo withdraw hint board history rules rematch review confirm list setting teach constructor decline table-settings end-direct';
    const junk = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('__proto__', 'cancel,', 'replace,1', '!end', 'f0.9', ''),
    );
    const shaped = fc
      .tuple(
        fc.constantFrom(...verbs.split(' ')),
        fc.constantFrom(before.id, before.id, '', 'zzzzzzzzzzz'),
        fc.constantFrom('', '0', '999999999', '-1'),
        junk,
      )
      .map((parts) => parts.join(':'));
    const pressedBy = (person) =>
      fc.asyncProperty(
        fc.oneof(shaped, shaped, junk),
        fc.option(junk, { nil: undefined }),
        async (id, value) => {
          const reply = await person.send({ kind: 'control', id, value });
          expect(reply.text).not.toMatch(person === stranger ? /went wrong|Your hand/ : /went wrong/);
        },
      );
    await fc.assert(pressedBy(stranger), { seed: 1, numRuns: sized(150, 400) });
    expect(await app.table()).toEqual(before);
    await fc.assert(pressedBy(first), { seed: 2, numRuns: sized(150, 400) });
    expect(app.logs).toEqual([]);
  });

  // Buttons stay in channels across upgrades, so these ids must keep their meaning.
  test('keeps its released form', async () => {
    const app = openTestApp();
    const host = app.person('Host');
    await host.run('cartagena new');
    await app.person('Guest').run('game join');
    const { id } = await app.table();
    const idsOf = (message) => controlsOf(message).map((control) => control.id.replace(id, 'T'));
    expect(idsOf(app.last())).toEqual([
      'join:T::',
      'leave:T::',
      'start:T::',
      'add-bot:T::',
      'table-settings:T::',
      'rules:T::',
    ]);
    await host.run('game start');
    expect(idsOf(app.last())).toEqual(['turn:T:0:']);
    expect(idsOf((await app.mover()).dms()[0])).toEqual(['turn:T::']);
    await winNow(app);
    expect(idsOf(app.messages().at(-2))).toEqual(['rematch:T::', 'review:T::', 'share-result:T::']);
  });
});

describe('limits', () => {
  test('a flood is refused, for that user alone and only for a while', async () => {
    const throttle = new Throttle({ perSecond: 2, burst: 3 });
    expect([0, 0, 0, 0].map((now) => throttle.allows('a', now))).toEqual([true, true, true, false]);
    expect([throttle.allows('b', 0), throttle.allows('a', 499), throttle.allows('a', 500)]).toEqual([
      true,
      false,
      true,
    ]);

    const host = openTestApp({ rateLimit: { perSecond: 0.001, burst: 1 } }).person('Host');
    await host.run('game list');
    expect((await host.run('game list')).text).toContain('too many commands');
  });

  test('a first request is allowed at any time, however the sums round', () => {
    const throttle = new Throttle({ perSecond: 0.001, burst: 1 });
    const times = Array.from({ length: 100 }, (_, index) => 100_000 + index * 1234.567);
    expect(times.filter((now) => !throttle.allows(String(now), now))).toEqual([]);
  });

  test('a game that reaches the most actions is cancelled, with its record', async () => {
    const { app, first } = await duel();
    const table = await app.table();
    table.play.actions = MAX_ACTIONS - 100;
    await app.store.commit(
      bucketOfTable(table.id),
      [],
      [{ op: 'put', name: tableNames(table.id).table, value: encodeTable(table) }],
    );
    await playTurn(app);
    expect(app.last().text).toContain('limit of 20,000 actions');
    expect((await first.run('game export')).files).toHaveLength(1);
  });

  test('a server that is not allowed is not served, from its channels or from a DM', async () => {
    const { app, first } = await duel();
    const admission = { hostName: 'host', verdictOn: async () => 'refused' };
    const strict = openTestApp({ store: app.store, admission });
    const same = strict.person(first.name, { id: first.id });
    expect((await same.run('game board')).text).toContain('ALLOWED_SERVERS');
    expect((await same.in({ channelId: null }).press(first.dms()[0], 'Open the game')).text).toContain(
      'ALLOWED_SERVERS',
    );
    await strict.wait(1e9);
    expect(strict.sent).toEqual([]);
  });
});

describe.each(LANGUAGES)('in %s', (language) => {
  test('the longest names fit every message of a five-player game, and stay text', async () => {
    const app = openTestApp();
    const names = [
      '@everyone',
      '<@1> <#2> <@&3>',
      '[a](https://b.c/d)',
      '\u202e_*_*_*_*_*_*_*_*_*_*_*_*_*_*_*_*',
      '||`|`|`|`|`|`|`|`|`|`|`|`|`|`|||',
    ];
    const people = names.map((name) => app.person(name, { locale: language }));
    await app.begin('cartagena', { mode: 'tortuga', hints: true }, people);
    const replies = [];
    for (let turn = 0; turn < sized(6, 12); turn++) {
      const mover = (await app.mover()).in({ channelId: null });
      for (const command of ['turn', 'hint', 'history', 'board', 'list'])
        replies.push(await mover.run(`game ${command}`));
      await (turn % 2 ? playTurn(app) : app.wait(2e8));
    }
    await winNow(app);
    replies.push(await people[0].run('game stats'));
    const texts = [...replies, ...app.sent].map(({ text }) => text).join('\n');
    expect(texts).not.toMatch(/@everyone|<@&|<#|https:\/\/b|\u202e|[^\\]\|\|/);
    expect(app.logs).toEqual([]);
  });

  test('every game and variant can be learnt with no table, in five pages at most, with pictures', async () => {
    const learner = openTestApp().person('Learner', { locale: language });
    const menu = await learner.run('game rules');
    for (const { label } of controlsOf(menu)[0].options) {
      const pages = [await learner.press(menu, label)];
      while (labelsOf(pages.at(-1)).some((text) => text.endsWith('▶')))
        pages.push(await learner.press(pages.at(-1), /▶$/));
      expect(pages.length, label).toBeLessThanOrEqual(5);
      expect(
        pages.flatMap(({ files }) => files),
        label,
      ).not.toEqual([]);
    }
  });
});

test('the pictures in Cartagena’s rules are the worked examples', async () => {
  const { first } = await duel();
  const forward = await first.run('game rules');
  const eventsOf = ({ files }) => JSON.parse(files[0].data).figure.events;
  expect(eventsOf(forward)).toMatchObject([{ card: 'skull', from: 9, to: 23 }]);
  expect(eventsOf(await first.press(forward, /Next/))).toMatchObject([{ from: 8, to: 6, drew: 2 }]);
});
