// What one bay's history must be after a series of changes, worked out without the server. It has one player to a
// round and only short shots on LONG_FIELD, so no ball is ever holed or penalised, and each hole ends at the limit.
import { LONG_FIELD } from './golf.mjs';

const STROKE_LIMIT = 8;
export const MULLIGANS = 99;
export const GAME_SHOTS = 100;

const isFinished = (card) => card.scores.every((score) => score !== null);

function closeHole(card) {
  const scores = [...card.scores];
  scores[scores.indexOf(null)] = STROKE_LIMIT;
  return { ...card, scores, strokes: 0, ball: null };
}

/** Rounds, games and shots are known by tags that the test makes up, since an unanswered change has given no id. */
export class BayModel {
  own = { player: '', bag: 'average', temperature_c: 25 };
  aimOffset = 0;
  shots = [];
  /** Each has `cards`, the card after every stroke or decision that still counts. The last is the present one. */
  rounds = [];
  games = [];

  copy() {
    return Object.assign(new BayModel(), structuredClone({ ...this }));
  }

  /** The round that is in the bay, if there is one. */
  get round() {
    return this.rounds.at(-1)?.inBay ? this.rounds.at(-1) : undefined;
  }

  get card() {
    return this.round?.cards.at(-1);
  }

  get playingRound() {
    return this.card !== undefined && !isFinished(this.card);
  }

  /** The game that the bay is in, if there is one. */
  get game() {
    return this.games.at(-1)?.inBay ? this.games.at(-1) : undefined;
  }

  leaveActivity() {
    for (const activity of [this.round, this.game]) if (activity) activity.inBay = false;
  }

  startRound(tag) {
    this.leaveActivity();
    const card = { scores: LONG_FIELD.holes.map(() => null), strokes: 0, ball: null, mulligans: MULLIGANS };
    this.rounds.push({ tag, inBay: true, cards: [card], canMulligan: false });
  }

  resumeRound() {
    Object.assign(this.rounds.at(-1), { inBay: true, canMulligan: false });
  }

  startGame(tag) {
    this.leaveActivity();
    this.games.push({ tag, inBay: true, counted: 0 });
  }

  #record(card, canMulligan) {
    this.round.cards.push(card);
    this.round.canMulligan = canMulligan;
  }

  hit(source, tag) {
    if (this.round && !this.playingRound) this.leaveActivity();
    this.shots.push({ source, tag, activity: (this.round ?? this.game)?.tag });
    if (this.game) ++this.game.counted;
    if (!this.round) return;
    // The ball is named by the place in `shots` of the shot that left it there.
    const card = { ...this.card, strokes: this.card.strokes + 1, ball: this.shots.length - 1 };
    this.#record(card.strokes === STROKE_LIMIT ? closeHole(card) : card, true);
  }

  pickUp() {
    this.#record(closeHole(this.card), true);
  }

  mulligan() {
    this.#record({ ...this.round.cards.at(-2), mulligans: this.card.mulligans - 1 }, false);
  }

  correctFirstHole(strokes) {
    this.#record({ ...this.card, scores: [strokes, ...this.card.scores.slice(1)] }, false);
  }

  undo() {
    this.round.cards.pop();
    this.round.canMulligan = false;
  }

  /** What the server must show of this bay, with only the newest `count` of its shots, rounds and games. */
  view(count) {
    const newest = (list) => list.slice(-count).reverse();
    return {
      bag: this.own.bag,
      player: this.round ? undefined : this.own.player,
      temperature_c: this.game ? undefined : this.own.temperature_c,
      aimOffset: this.aimOffset,
      activity: (this.round ?? this.game)?.tag,
      shots: newest(this.shots),
      rounds: newest(this.rounds).map(({ tag, inBay, cards }) => {
        const { scores, strokes, mulligans } = cards.at(-1);
        return { tag, inBay, scores, mulligans, strokes: isFinished(cards.at(-1)) ? undefined : strokes };
      }),
      games: newest(this.games),
    };
  }
}
