// The rows of a scorecard, which differ by format.
import type { Round, Side } from './course';
import { sharesBall, sidesInOrder } from './formats';

export interface CardRow {
  name: string;
  /** The players whose strokes these are. A row of a team's best scores has none. */
  players: number[];
  scores: (number | null)[];
  pickedUp: boolean[];
  strokesReceived: number[];
  /** The side whose marks and result this row carries. A partner's own row has none. */
  side?: Side;
}

function rowOf(round: Round, players: number[], side?: Side): CardRow[] {
  // The card of a partner who has left stops there, and the others' go on.
  const first = round.players[players.find((index) => !round.players[index]?.retired) ?? players[0] ?? -1];
  if (!first) return [];
  const { scores, picked_up: pickedUp, strokes_received: strokesReceived } = first;
  return [{ name: side?.name ?? first.name, players, scores, pickedUp, strokesReceived, side }];
}

/** One row for each ball in play. Partners who play their own are followed by a row for their team. */
export function cardRows(round: Round): CardRow[] {
  return sidesInOrder(round).flatMap((side) => {
    if (side.players.length === 1 || sharesBall(round.format)) return rowOf(round, side.players, side);
    const name = `Team ${round.players[side.players[0] ?? -1]?.team ?? ''}`;
    const team = { name, players: [], scores: side.scores, pickedUp: [], strokesReceived: [], side };
    return [...side.players.flatMap((player) => rowOf(round, [player])), team];
  });
}
