import { describe, expect, test } from 'vitest';
import { fitsPhone } from '../../src/chat/phone.js';
import { readProfile } from '../../src/players/profile.js';
import { readServerSettings } from '../../src/servers/settings.js';
import { DAY, HOUR } from '../../src/time-units.js';
import { controlsOf, labelsOf, openTestApp, SERVER } from '../support/app/test-app.js';

const shownIn = ({ fields }) => Object.fromEntries(fields.map(({ name, values }) => [name, values.join()]));
const styleOf = (panel, label) => controlsOf(panel).find((each) => each.label === label).style;

test('`/play` offers Settings to everyone, and Server settings to a manager', async () => {
  const app = openTestApp();
  const [ann, manager] = [app.person('Ann'), app.person('Manager', { managesServer: true })];
  const home = await ann.run('play');
  expect(labelsOf(home)).not.toContain('Server settings');
  expect((await ann.press(home, 'Settings')).text).toContain('**Your settings**');
  expect((await manager.press(await manager.run('play'), 'Server settings')).text).toContain(
    'server’s settings',
  );
});

describe('a person’s settings', () => {
  function opened() {
    const app = openTestApp();
    const ann = app.person('Ann');
    const form = async (label) => ann.press(await ann.run('game settings'), label);
    return { app, ann, form, stored: () => readProfile(app.store, ann.id) };
  }

  test('are all set in two forms, which then show them', async () => {
    const { app, ann, form, stored } = opened();
    const times = { 'time-zone': 'Kyiv', 'quiet-hours': '11pm-8am', 'away-until': '2027-01-06' };
    const saved = await ann.fill(await form('Time and absence'), times);
    expect(labelsOf(saved).slice(0, 3)).toEqual(['Preferences', 'Time and absence', 'I’m back']);
    expect(shownIn(await form('Time and absence'))).toEqual({
      'time-zone': 'Europe/Kyiv',
      'quiet-hours': '23:00-08:00',
      'away-until': '2027-01-06 00:00',
    });
    const preferences = { notify: 'both', dms: 'off', language: 'uk', confirm: 'off', 'board-text': 'on' };
    const panel = await ann.fill(await form('Preferences'), preferences);
    expect(panel.text).toContain('Налаштування збережено');
    expect(fitsPhone(panel)).toBe(true);
    expect(shownIn(await form('Уподобання'))).toEqual(preferences);

    await ann.fill(await form('Час і відсутність'), { 'quiet-hours': [], 'away-until': [] });
    expect(await stored()).toMatchObject({ zone: 'Europe/Kyiv', quiet: null, dms: false, boardText: true });
    expect((await stored()).away.filter(({ to }) => to > app.now)).toEqual([]);
  });

  test('keep a change that was made after the form opened', async () => {
    const { ann, form, stored } = opened();
    const old = await form('Preferences');
    await ann.run('game settings', { confirm: 'off' });
    expect((await ann.fill(old)).text).not.toContain('saved');
    await ann.fill(old, { notify: 'dm' });
    expect(await stored()).toMatchObject({ notify: 'dm', confirm: false });
  });

  test('name a bad field and save the good ones, while a command is saved whole or not at all', async () => {
    const { ann, form, stored } = opened();
    const answers = { 'time-zone': 'Atlantis City', 'quiet-hours': '23:00-07:00' };
    expect((await ann.run('game settings', answers)).text).toMatch(
      /^I do not know that time zone.*Nothing changed\.$/,
    );
    expect((await stored()).quiet).toBeNull();

    const panel = await ann.fill(await form('Time and absence'), answers);
    expect(panel.text).toMatch(/^⚠️ \*\*Time zone\*\*: I do not know.*\n.*other changes are saved/);
    expect(panel.text).not.toMatch(/nothing changed/i);
    expect(styleOf(panel, 'Time and absence')).toBe('primary');
    expect(await stored()).toMatchObject({ zone: 'UTC', quiet: { from: 23 * 60, to: 7 * 60 } });
  });

  test('can still be set from a menu that a release posted', async () => {
    const { ann, stored } = opened();
    await ann.send({ kind: 'control', id: 'setting:::notify', value: 'dm' });
    expect((await stored()).notify).toBe('dm');
  });
});

describe('a server’s settings', () => {
  const SET_UP = { kind: 'control', id: 'server:::show,' };

  function opened() {
    const app = openTestApp();
    const manager = app.person('Manager', { managesServer: true });
    const form = async (label) => manager.press(await manager.send(SET_UP), label);
    return { app, manager, form, stored: () => readServerSettings(app.store, SERVER) };
  }

  test('are all set in two forms, which then show them', async () => {
    const { app, manager, form, stored } = opened();
    expect(shownIn(await form('Tables'))['turn-time']).toBe('2d');
    const tables = { language: 'ru', 'turn-time': '90m', threads: 'true', 'keep-boards': 'true' };
    await manager.fill(await form('Tables'), tables);
    const panel = await manager.fill(await form('Channels'), {
      channels: ['100', '300'],
      'notice-board': '700',
    });
    expect(fitsPhone(panel)).toBe(true);
    expect(app.last('700').text).toContain('📌');
    expect(shownIn(await form('Tables'))).toEqual(tables);
    expect(shownIn(await form('Channels'))).toEqual({ channels: '100,300', 'notice-board': '700' });
    expect(await stored()).toMatchObject({ turnTime: 1.5 * HOUR, threads: true, keepsBoards: true });

    await manager.fill(await form('Tables'), { 'turn-time': [] });
    await manager.fill(await form('Channels'), { channels: [], 'notice-board': [] });
    expect(await stored()).toMatchObject({ language: 'ru', turnTime: null, channels: [], noticeBoard: null });
  });

  test('name a bad field and save the good ones', async () => {
    const { app, manager, form, stored } = opened();
    app.obstacles.set('700', { kind: 'no-access' });
    const time = await manager.fill(await form('Tables'), { 'turn-time': '20d', threads: 'true' });
    expect(time.text).toContain('**Time for a turn**: A turn can last');
    const board = await manager.fill(await form('Channels'), { channels: '200', 'notice-board': '700' });
    expect(board.text).toContain('**Notice board**: I cannot post');
    expect([styleOf(board, 'Tables'), styleOf(board, 'Channels')]).toEqual([undefined, 'primary']);
    expect(await stored()).toMatchObject({
      turnTime: 2 * DAY,
      threads: true,
      channels: ['200'],
      noticeBoard: null,
    });
  });

  test('tell anyone else who can set them, also when a form is sent', async () => {
    const { manager, form, stored } = opened();
    const demoted = manager.in({ managesServer: false });
    const replies = [
      await demoted.send(SET_UP),
      await demoted.fill(await form('Tables'), { threads: 'true' }),
    ];
    for (const { text } of replies) expect(text).toContain('someone who has **Manage Server**');
    expect((await stored()).threads).toBe(false);
  });
});
