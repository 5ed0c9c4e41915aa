import { randomUUID } from 'node:crypto';
import type { GameModule } from '../../commands/any-game/game-module.js';
import { GAME_MODULES } from '../../commands/catalog.js';
import type { Person, ServerPlace } from '../chat/request.js';
import { seededChance } from '../games/chance.js';
import { at } from '../lists.js';
import { ok, unwrap } from '../result.js';
import type { Store } from '../store/store.js';
import { type Actor, SYSTEM } from '../tables/actors.js';
import type { Intent } from '../tables/intents.js';
import { computerMove } from '../tables/rules/automatic.js';
import { startPlay } from '../tables/rules/lobby.js';
import { newMatch } from '../tables/rules/matches.js';
import { playMove } from '../tables/rules/moves.js';
import { TableRepository } from '../tables/storage/table-repository.js';
import { awaitedPerson, isClosed, type StartedTable, type Table, turnOf, viewOf } from '../tables/table.js';
import { type Outcome, TableService } from '../tables/table-service.js';
import type { Language } from '../text/translate.js';

/** After this many turns, the pieces have left their start. */
const OPENING_TURNS = 4;

function tableOf(outcome: Outcome): Table {
  if (!outcome.ok) throw new Error(`A sample table was refused: ${outcome.refusal.code}`);
  return outcome.table;
}

/** Plays games between one made-up person and the computer. Nothing delivers their events. */
export class SampleTables {
  readonly service: TableService;
  readonly #chance = seededChance(1);

  constructor(
    store: Store,
    private readonly person: Person,
    private readonly language: Language,
  ) {
    const games = GAME_MODULES.map(({ game }) => game);
    const repository = new TableRepository(store, games);
    this.service = new TableService({ store, repository, chance: this.#chance, now: Date.now });
  }

  /** Opens a lobby with the game's default options, if it has any. */
  async open({ game, readOptions, showcase }: GameModule, place: ServerPlace): Promise<Table> {
    const { person, language } = this;
    const defaults = readOptions({});
    const options = unwrap(defaults.ok ? defaults : readOptions(at(showcase, 0)));
    const settings = { game, options, language, turnTime: null, hints: null, inviteOnly: false };
    const players = [person, 'easy' as const].map((holder) => ({ holder, language }));
    return tableOf(await this.service.open(SYSTEM, newMatch({ settings, place, players }), randomUUID()));
  }

  /** Starts the game, plays a few turns, and stops when it is the person's turn. */
  async start(lobby: Table): Promise<StartedTable> {
    const started = await this.#submit(lobby, SYSTEM, startPlay);
    return this.#playUntil(
      started,
      (table) => table.play.turns >= OPENING_TURNS && awaitedPerson(table) !== null,
    );
  }

  finish(table: StartedTable): Promise<StartedTable> {
    return this.#playUntil(table, isClosed);
  }

  async #playUntil(from: StartedTable, isReached: (table: StartedTable) => boolean): Promise<StartedTable> {
    const player = { role: 'player', person: this.person, language: this.language, serverId: null } as const;
    let table = from;
    while (!isReached(table)) {
      const actions = table.game.plan(viewOf(table, turnOf(table)), 'easy', this.#chance);
      const interpret = () => ok({ play: actions });
      table = awaitedPerson(table)
        ? await this.#submit(table, player, playMove({ positionId: null, anyTime: false, interpret }))
        : await this.#submit(table, SYSTEM, computerMove(table.play.positionId, actions));
    }
    return table;
  }

  async #submit(before: Table, actor: Actor, intent: Intent): Promise<StartedTable> {
    const table = tableOf(await this.service.submit(before, actor, intent));
    if (!table.play) throw new Error('A sample table has not started');
    return table;
  }
}
