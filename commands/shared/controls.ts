import { type Button, button, type Row } from '../../src/chat/message.js';
import { LEVELS, type Level } from '../../src/games/game.js';
import { RULINGS, type Ruling } from '../../src/tables/rulings.js';
import { isTableId } from '../../src/tables/storage/keys.js';

const CONFIRMABLE_ACTIONS = ['cancel', 'pause', 'resume', 'leave', 'replace'] as const;
export type ConfirmableAction = (typeof CONFIRMABLE_ACTIONS)[number];

const BARE_VERBS = [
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
  'play-on',
  'review',
] as const;

// Buttons stay in channels for ever, so a verb is never renamed and its fields never change their meaning.
export type TableControl = { readonly tableId: string } & (
  | { readonly verb: (typeof BARE_VERBS)[number] }
  | { readonly verb: 'add-bot' | 'rematch'; readonly level?: Level | undefined }
  | { readonly verb: 'choose' | 'rules' | 'history'; readonly page?: number | undefined }
  /** The board after a turn, counted from 1. A menu gives the turn as its value. */
  | { readonly verb: 'past'; readonly turn?: number | undefined }
  /** `menu` only keeps the ids of one message's menus apart. */
  | {
      readonly verb: 'pick';
      readonly menu: number;
      readonly kind: string;
      readonly value?: string | undefined;
    }
  /** `turn` is the turn that the button was posted for. Without it, the button is never out of date. */
  | { readonly verb: 'turn'; readonly turn?: number | undefined }
  /** `quick` is on a turn message, and `play` is on the panel. `code` is the game's own. */
  | { readonly verb: 'quick' | 'play'; readonly step: number; readonly code: string }
  | { readonly verb: 'undo'; readonly step: number }
  /** `values` are the options of the `new` command, in their order. */
  | { readonly verb: 'thread'; readonly game: string; readonly values: readonly string[] }
  /** `warnedOf` is what the question said would happen. */
  | {
      readonly verb: 'confirm';
      readonly action: ConfirmableAction;
      readonly userId: string;
      readonly warnedOf?: Ruling | undefined;
    }
  | { readonly verb: 'answer'; readonly proposalId: number; readonly agrees: boolean }
);

const TOURNAMENT_ACTIONS = [
  'join',
  'leave',
  'start',
  'standings',
  'games',
  'export',
  'cancel',
  'do-cancel',
  'do-leave',
  'do-remove',
  'do-result',
] as const;

/** An action that starts with `do-` has been confirmed. `id` is the tournament's. */
export interface TournamentControl {
  readonly verb: 'tournament';
  readonly action: (typeof TOURNAMENT_ACTIONS)[number];
  readonly id: string;
  readonly page?: number | undefined;
  /** The id of the player to remove, or the result to set. */
  readonly subject?: string | undefined;
}

const SOLO_VERBS = ['learn', 'puzzle', 'give-up', 'show-answer', 'share', 'first-game'] as const;

/** For play with no table. `number` is an exercise, from 0, or a puzzle's day. `codes` are the moves made so far. */
export interface SoloControl {
  readonly verb: (typeof SOLO_VERBS)[number];
  readonly game: string;
  readonly number?: number | undefined;
  readonly codes?: readonly string[];
}

export type PersonalControl =
  | SoloControl
  | TournamentControl
  | { readonly verb: 'forget' | 'dismiss' }
  | { readonly verb: 'list' | 'tables'; readonly page: number }
  | { readonly verb: 'ban'; readonly userId: string }
  /** A menu gives the ban to lift. */
  | { readonly verb: 'bans'; readonly page: number; readonly lifted?: string | undefined }
  /** A server's setting. A menu gives the value. */
  | { readonly verb: 'server'; readonly name: string; readonly value?: string | undefined }
  | { readonly verb: 'setting'; readonly name: string; readonly value?: string | undefined }
  | { readonly verb: 'teach'; readonly lesson: string; readonly page?: number | undefined }
  /** Asks which table a `/game` subcommand in a DM is for. `picked` is a table's id. */
  | {
      readonly verb: 'which';
      readonly subcommand: string;
      readonly option: string;
      readonly page?: number | undefined;
      readonly picked?: string | undefined;
    };

export type Control = TableControl | PersonalControl;

/** An id is `verb:table:number:argument`. */
function numberAndArgument(
  control: Control,
): readonly [number?: number | undefined, argument?: string | undefined] {
  switch (control.verb) {
    case 'add-bot':
    case 'rematch':
      return [undefined, control.level];
    case 'choose':
    case 'rules':
    case 'history':
    case 'list':
    case 'tables':
    case 'bans':
      return [control.page];
    case 'ban':
      return [undefined, control.userId];
    case 'pick':
      return [control.menu, control.kind];
    case 'turn':
    case 'past':
      return [control.turn];
    case 'quick':
    case 'play':
      return [control.step, control.code];
    case 'undo':
      return [control.step];
    case 'thread':
      return [undefined, [control.game, ...control.values].join()];
    case 'confirm':
      return [control.warnedOf && RULINGS.indexOf(control.warnedOf), [control.action, control.userId].join()];
    case 'answer':
      return [control.proposalId, control.agrees ? 'yes' : 'no'];
    case 'server':
      return [undefined, [control.name, control.value ?? ''].join()];
    case 'tournament':
      return [control.page, [control.action, control.id, control.subject ?? ''].join()];
    case 'setting':
      return [undefined, control.name];
    case 'teach':
      return [control.page, control.lesson];
    case 'learn':
    case 'puzzle':
    case 'give-up':
    case 'show-answer':
    case 'share':
    case 'first-game':
      return [control.number, [control.game, ...(control.codes ?? [])].join()];
    case 'which':
      return [control.page, [control.subcommand, control.option].join()];
    default:
      return [];
  }
}

export function controlId(control: Control): string {
  const [number, argument] = numberAndArgument(control);
  return [control.verb, 'tableId' in control ? control.tableId : '', number ?? '', argument ?? ''].join(':');
}

export function controlButton(label: string, control: Control, style?: Button['style']): Button {
  return button(label, controlId(control), style);
}

/** Gives each control of a game's panel an id that is made from its code. */
export function withIds(row: Row, idOf: (code: string) => string): Row {
  if ('kind' in row) return { ...row, id: idOf(row.id) };
  return row.map((control) => (control.kind === 'button' ? { ...control, id: idOf(control.id) } : control));
}

interface Fields {
  readonly verb: string;
  readonly number: number | undefined;
  readonly argument: string;
  /** The option picked, if the control is a menu. */
  readonly value: string | undefined;
}

function personalControl({ verb, number, argument, value }: Fields): PersonalControl | null {
  switch (verb) {
    case 'forget':
    case 'dismiss':
      return { verb };
    case 'list':
    case 'tables':
      return { verb, page: number ?? 0 };
    case 'ban':
      return /^\d+$/.test(argument) ? { verb, userId: argument } : null;
    case 'bans':
      return { verb, page: number ?? 0, lifted: value };
    case 'server': {
      const [name = '', fixed] = argument.split(',');
      return { verb, name, value: value ?? fixed };
    }
    case 'tournament': {
      const [word, id = '', subject] = argument.split(',');
      const action = TOURNAMENT_ACTIONS.find((known) => known === word);
      return action && /^[0-9a-z]+$/.test(id) ? { verb, action, id, page: number, subject } : null;
    }
    case 'setting':
      return { verb, name: argument, value };
    case 'teach':
      return { verb, lesson: value ?? argument, page: number };
    case 'which': {
      const [subcommand = '', option = ''] = argument.split(',');
      return { verb, subcommand, option, page: number, picked: value };
    }
    default: {
      const solo = SOLO_VERBS.find((known) => known === verb);
      const [game = '', ...codes] = argument.split(',');
      // A menu's own code stands last, in the place of the move that is picked.
      return solo
        ? { verb: solo, game, number, codes: value ? [...codes.slice(0, -1), value] : codes }
        : null;
    }
  }
}

function tableControl(tableId: string, { verb, number, argument, value }: Fields): TableControl | null {
  const [first = '', ...rest] = argument.split(',');
  switch (verb) {
    case 'add-bot':
    case 'rematch':
      return { verb, tableId, level: LEVELS.find((level) => level === argument) };
    case 'choose':
    case 'rules':
    case 'history':
      return { verb, tableId, page: number };
    case 'pick':
      return { verb, tableId, menu: number ?? 0, kind: argument, value };
    case 'turn':
      return { verb, tableId, turn: number };
    case 'past':
      return { verb, tableId, turn: number ?? Number(value) };
    case 'quick':
    case 'play':
      return number === undefined ? null : { verb, tableId, step: number, code: value ?? argument };
    case 'undo':
      return number === undefined ? null : { verb, tableId, step: number };
    case 'thread':
      return { verb, tableId, game: first, values: rest };
    case 'confirm': {
      const action = CONFIRMABLE_ACTIONS.find((known) => known === first);
      return action
        ? { verb, tableId, action, userId: rest[0] ?? '', warnedOf: RULINGS[number ?? -1] }
        : null;
    }
    case 'answer':
      return number === undefined ? null : { verb, tableId, proposalId: number, agrees: argument === 'yes' };
    default: {
      const bare = BARE_VERBS.find((known) => known === verb);
      return bare ? { verb: bare, tableId } : null;
    }
  }
}

/** Null for an id that no release has posted. `value` is the option picked in a menu. */
export function parseControl(id: string, value?: string): Control | null {
  const [, verb = '', tableId = '', digits, argument = ''] =
    /^([a-z-]+):(\w*):(\d{0,9}):(.{0,100})$/.exec(id) ?? [];
  const fields = { verb, number: digits ? Number(digits) : undefined, argument, value };
  return personalControl(fields) ?? (isTableId(tableId) ? tableControl(tableId, fields) : null);
}

/** Buttons to the pages before and after this one, where there are such. */
export function pager(
  page: number,
  pages: number,
  labels: [string, string],
  controlOf: (page: number) => Control,
): Button[] {
  return [
    ...(page > 0 ? [controlButton(`◀ ${labels[0]}`, controlOf(page - 1))] : []),
    ...(page < pages - 1 ? [controlButton(`${labels[1]} ▶`, controlOf(page + 1))] : []),
  ];
}
