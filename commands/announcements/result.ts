import { mention } from '../../src/chat/markup.js';
import type { Attachment, Button, Message } from '../../src/chat/message.js';
import { button } from '../../src/chat/message.js';
import type { WrittenRecord } from '../../src/games/record.js';
import { at } from '../../src/lists.js';
import type { Store } from '../../src/store/store.js';
import { readTableRecord, type SeenTurn } from '../../src/tables/log.js';
import { peopleAt, type Table, viewOf } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import { moduleOf, type Services } from '../shared/context.js';
import { controlId } from '../shared/controls.js';
import type { GameModule, TextContext } from '../shared/game-module.js';
import { drawAll } from '../shared/pictures.js';
import { story } from '../shared/story.js';
import { castOf, lines, nameOf, placeMark, smallPrint, textContextOf } from '../shared/words.js';

type Studio = Pick<Services, 'gameModules' | 'pools' | 'store'>;

export function standings(gameModule: GameModule, table: Table, { t, names }: TextContext): string {
  const view = viewOf(table, null);
  const places = table.game.places(view);
  const seats = [...places.keys()].sort((one, other) => at(places, one) - at(places, other));
  return lines(
    ...seats.map(
      (seat) => `${placeMark(at(places, seat))} ${at(names, seat)} · ${gameModule.standing(view, seat, t)}`,
    ),
  );
}

function afterwards(gameModule: GameModule, table: Table, t: Translate): Button[] {
  const review = gameModule.review ? [button(t('button-review'), controlId('review', table.id))] : [];
  return [button(t('button-rematch'), controlId('rematch', table.id), 'primary'), ...review];
}

export async function resultMessage(
  services: Studio,
  table: Table,
  recent: readonly SeenTurn[],
  t: Translate,
): Promise<Message> {
  const gameModule = moduleOf(services, table);
  const view = viewOf(table, null);
  const textContext = textContextOf(table, t);
  const scene = { view, events: recent.flatMap(({ events }) => events), places: table.game.places(view) };
  return {
    text: lines(
      story(gameModule, table.options, recent, textContext, 600),
      t('result-winner', { name: at(textContext.names, view.winner ?? view.turn) }),
      standings(gameModule, table, textContext),
      smallPrint(
        t('result-thanks', {
          players: peopleAt(table)
            .map(({ id }) => mention(id))
            .join(' '),
        }),
      ),
    ),
    files: await drawAll(services.pools, gameModule, [{ scene }], castOf(table, t)),
    rows: [afterwards(gameModule, table, t)],
  };
}

export function recordOf(store: Store, table: Table, t: Translate): Promise<WrittenRecord> {
  return readTableRecord(
    store,
    table,
    table.players.map((player) => nameOf(player, t)),
  );
}

export function recordFile(table: Table, record: WrittenRecord): Attachment {
  return { name: `${table.game.id}-${table.id}.json`, data: Buffer.from(`${JSON.stringify(record)}\n`) };
}

export async function keepsakesMessage(services: Studio, table: Table, t: Translate): Promise<Message> {
  const gameModule = moduleOf(services, table);
  const record = await recordOf(services.store, table, t);
  const gif = await services.pools.run('animate', gameModule, {
    record,
    cast: castOf(table, t),
  });
  const replay = gif ? [{ name: 'replay.gif', data: gif, alt: t('result-replay-alt') }] : [];
  return {
    text: t(gif ? 'result-replay' : 'export-attached'),
    files: [...replay, recordFile(table, record)],
    // On a phone this message pushes the result off the screen, buttons and all.
    rows: [afterwards(gameModule, table, t)],
  };
}
