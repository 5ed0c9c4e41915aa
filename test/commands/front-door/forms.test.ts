import fc from 'fast-check';
import { expect, test } from 'vitest';
import { everythingIn } from '../../support/app/stored.js';
import { controlsOf, openTestApp } from '../../support/app/test-app.js';

test('a form with an answer that it never offered, or with another id, changes nothing', async () => {
  const app = openTestApp();
  const maker = app.person('Host');
  await maker.run('cartagena new');
  const forms = [
    await maker.press(app.last(), 'Settings'),
    await maker.press(await maker.run('play'), 'New game'),
  ];
  const before = await everythingIn(app.store);
  const asShown = (form) =>
    Object.fromEntries(form.fields.map(({ name, values }) => [name, name === 'people' ? [] : values]));
  const junk = fc.array(
    fc.oneof(
      fc.string({ unit: 'binary' }).map((text) => `?${text}`),
      fc.constant({ channelId: '?' }),
    ),
    { minLength: 1 },
  );

  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...forms), fc.nat(), junk, async (form, index, answer) => {
      const { name } = form.fields[index % form.fields.length];
      const reply = await maker.send({
        kind: 'form',
        id: form.id,
        values: { ...asShown(form), [name]: answer },
      });
      expect(reply.text).toContain('out of date');
    }),
    { seed: 1, numRuns: 40 },
  );
  const [form] = forms;
  const leave = controlsOf(app.last()).find(({ label }) => label === 'Leave').id;
  for (const id of [leave, `${leave}|x|`, form.id.slice(0, -1), form.id.split('|')[0], ''])
    expect((await maker.send({ kind: 'form', id, values: asShown(form) })).text).toMatch(
      /out of date|do not know/,
    );
  expect(await everythingIn(app.store)).toEqual(before);
});
