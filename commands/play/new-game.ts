import type { Field, Reply } from '../../src/chat/form.js';
import { LIMITS } from '../../src/chat/limits.js';
import type { Message } from '../../src/chat/message.js';
import { button, message } from '../../src/chat/message.js';
import type { FormValues } from '../../src/chat/request.js';
import { parseTurnTime } from '../../src/clocks/duration.js';
import { LEVELS } from '../../src/games/game.js';
import { at, range } from '../../src/lists.js';
import { ok, unwrap } from '../../src/result.js';
import { openDirectGame } from '../any-game/direct/game.js';
import { clockField, gameField } from '../any-game/lobby/fields.js';
import { openOnServer } from '../any-game/lobby/new.js';
import { usualSettings } from '../any-game/lobby/settings.js';
import type { NamedVariant, Variant } from '../any-game/variants.js';
import { levelIn, variantsInEachLength } from '../any-game/variants.js';
import type { Context } from '../shared/context.js';
import { control } from '../shared/controls.js';
import { choiceField } from '../shared/fields.js';
import { askInForm, asOptions, formControl, textOf } from '../shared/forms.js';

const FORM = 'new-game';

/** By field. `table` is the id of the table that the form last opened. */
type Left = Readonly<Record<string, readonly string[] | undefined>>;

/** They are read from the table, because a profile must not name people who may since have erased their data. */
async function lastGuests({ tables, request }: Context, left: Left): Promise<string[]> {
  const [table] = await tables.loadAll(left.table ?? []);
  const invited = table?.place.serverId === request.place.serverId ? table.invited : [];
  return invited.filter((id) => id !== request.user.id);
}

async function fieldsOf(context: Context, variants: readonly NamedVariant[]): Promise<Field[]> {
  const { t, request, profile, reads } = context;
  const { serverId } = request.place;
  const left: Left = profile.forms[FORM] ?? {};
  const max = Math.max(...variants.map(({ gameModule, options }) => gameModule.game.seats(options).max)) - 1;
  const counts = range(max + 1)
    .slice(serverId === null ? 1 : 0)
    .map((count) => ({ value: String(count), label: count > 0 ? String(count) : t('form-no-computers') }));
  const levels = LEVELS.map((value) => ({ value, label: t(`button-level-${value}`) }));
  const game = gameField(t, variants, left.game?.[0]);
  const computers = [
    choiceField('computers', t('form-computers'), counts, left.computers?.[0]),
    { ...choiceField('level', t('form-level'), levels, left.level?.[0]), description: t('form-level-help') },
  ];
  if (serverId === null) return [game, ...computers];

  const values = (await lastGuests(context, left)).slice(0, max);
  return [
    game,
    {
      kind: 'user',
      name: 'people',
      label: t('form-people'),
      description: t('form-people-help'),
      max,
      values,
    },
    ...computers,
    clockField(t, (await reads.server(serverId)).turnTime, left['turn-time']?.[0]),
  ];
}

async function open(context: Context, variant: Variant, answers: FormValues): Promise<Message> {
  const { place } = context.request;
  const values = asOptions(answers);
  const picked = LEVELS.find((each) => each === values.level) ?? 'easy';
  const level = levelIn(variant, picked);
  const computers = range(Number(values.computers)).map(() => level);
  if (place.serverId === null) return openDirectGame(context, variant, computers);

  const usual = usualSettings(context, await context.reads.server(place.serverId), variant);
  const settings = { ...usual, turnTime: unwrap(parseTurnTime(String(values['turn-time']))) };
  const people = (answers.people ?? []).filter((value) => typeof value === 'object' && 'handle' in value);
  return openOnServer(context, place, settings, { people, computers });
}

async function remember(
  { players, request, progress }: Context,
  { people, ...answers }: FormValues,
): Promise<void> {
  const left = Object.fromEntries(
    Object.entries(answers).map(([name, values]) => [name, values.map(textOf)]),
  );
  if (people && progress.opened) left.table = [progress.opened.id];
  await players.saveProfile(request.user.id, (profile) =>
    ok({ ...profile, forms: { ...profile.forms, [FORM]: { ...profile.forms[FORM], ...left } } }),
  );
}

export const newGameControl = formControl(
  control('new-game', [], async (context): Promise<Reply> => {
    const variants = variantsInEachLength(context.gameModules).slice(0, LIMITS.options);
    const form = { title: context.t('form-new-game'), fields: await fieldsOf(context, variants) };
    return askInForm(context, form, async (context, { all }) => {
      const variant = variants.find(({ name }) => name === all.game?.[0]) ?? at(variants, 0);
      const reply = await open(context, variant, all);
      await remember(context, all);
      const again = !context.progress.opened && [
        button(context.t('button-back-to-form'), newGameControl.id()),
      ];
      return { ...reply, ...message(...reply.blocks, again) };
    });
  }),
);
