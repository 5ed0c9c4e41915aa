import { z } from 'zod';
import { fingerprintOf } from '../../players/fingerprint.js';
import { migration } from '../../store/stored-kind.js';

const format1Schema = z.looseObject({
  place: z.looseObject({ serverId: z.string(), channelName: z.string() }),
  invited: z.array(z.string()).nullable(),
  players: z.array(z.looseObject({ person: z.unknown() })),
  rated: z.unknown(),
  departed: z.array(
    z.object({ person: z.looseObject({ id: z.string() }), seat: z.int(), forfeit: z.boolean() }),
  ),
  play: z.looseObject({ turns: z.int() }).nullable(),
});

/** It did not record when a person left. A seat's turns are theirs unless another person holds it now. */
function departuresOf({ departed, place, players }: z.infer<typeof format1Schema>, turns: number) {
  return departed.map(({ person, seat, forfeit }, index) => {
    const began = departed.findIndex((other) => other.seat === seat) === index;
    return {
      person,
      fingerprint: fingerprintOf(place.serverId, person.id),
      seat,
      until: players[seat]?.person ? 0 : turns,
      result: forfeit ? 'loss' : began ? 'excused' : 'none',
    };
  });
}

/** A thread's title was "game · variant · its maker's name". */
function withoutMakersName(title: string): string {
  const parts = title.split(' · ');
  return parts.slice(0, parts.length > 2 ? 2 : 1).join(' · ');
}

/** Format 1 kept `rated` and `departed` outside `play`, and a table had a list of guests only if it was for them. */
const fromFormat1 = migration(format1Schema, (old) => {
  const { rated, departed: _, play, place, invited, ...table } = old;
  return {
    ...table,
    place: { ...place, channelName: withoutMakersName(place.channelName) },
    inviteOnly: invited !== null,
    invited: invited ?? [],
    play: play && { ...play, rated, departed: departuresOf(old, play.turns) },
  };
});

const format2Schema = z.looseObject({
  status: z.string(),
  players: z.array(z.looseObject({})),
  play: z.looseObject({ step: z.int(), nudged: z.boolean().optional() }).nullable(),
});

/** Format 2 placed a player by the board however many turns they had missed. Its finished games keep their results. */
const fromFormat2 = migration(format2Schema, ({ players, play, ...table }) => ({
  ...table,
  players: table.status === 'finished' ? players.map((player) => ({ ...player, missed: 0 })) : players,
  play: play && { ...play, positionId: play.step, turnMarks: play.nudged ? ['nudged'] : [] },
}));

export const TABLE_MIGRATIONS = [fromFormat1, fromFormat2];
