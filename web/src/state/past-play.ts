// The scorecard or leaderboard that History has open, and what a user can ask of a stored round.
import { effect, signal } from '@preact/signals';
import { Refusal } from '../client/http';
import { playApi } from '../client/play';
import type { Game, Round } from '../model/course';
import type { StoredRoundAction } from '../model/play';
import { setInAddress } from './address';
import { refresh, shown } from './history';
import { notify, notifyFailure } from './notice';
import { runOnce } from './repeat-guard';
import { dialog } from './screen';
import { bay, bays, connectionCount, controls } from './server-state';

export const openedRound = signal<Round | null>(null);
export const openedGame = signal<Game | null>(null);

export function openScorecard(round: Round): void {
  openedRound.value = round;
  dialog.value = 'scorecard';
}

export function openLeaderboard(game: Game): void {
  openedGame.value = game;
  dialog.value = 'leaderboard';
}

/** Answers can overtake one another, so the open card takes only a state that is at least as new as its own. */
function updateOpenedRound(round: Round): void {
  const opened = openedRound.peek();
  if (opened?.id === round.id && opened.revision <= round.revision) openedRound.value = round;
}

function updateOpenedGame(game: Game): void {
  if (openedGame.peek()?.id === game.id) openedGame.value = game;
}

function reloadOpened(): void {
  const [round, game] = [openedRound.peek(), openedGame.peek()];
  if (dialog.peek() === 'scorecard' && round)
    playApi.round(round.id).then(updateOpenedRound, notifyFailure('Scorecard not loaded'));
  if (dialog.peek() === 'leaderboard' && game)
    playApi.game(game.id).then(updateOpenedGame, notifyFailure('Leaderboard not loaded'));
}

/** After a restored backup, what is open may be at an earlier revision, or gone. */
function reopenAfterReconnect(): void {
  const [open, round, game] = [dialog.peek(), openedRound.peek(), openedGame.peek()];
  // A request that gets no answer says nothing of the round, and is made again at the next connection.
  const close = (error: unknown) => {
    if (error instanceof Refusal && error.status === 404 && dialog.peek() === open) dialog.value = null;
  };
  if (open === 'scorecard' && round)
    playApi.round(round.id).then((found) => openedRound.peek()?.id === found.id && (openedRound.value = found), close);
  if (open === 'leaderboard' && game) playApi.game(game.id).then(updateOpenedGame, close);
}

function writeAddress(): void {
  setInAddress({
    round: dialog.value === 'scorecard' ? openedRound.value?.id : undefined,
    game: dialog.value === 'leaderboard' ? openedGame.value?.id : undefined,
  });
}

/**
 * Opens the card or leaderboard that the address names. From then on it keeps whichever is open in the address, and
 * loads that again whenever the history is loaded. Returns a cleanup function.
 */
export function followOpenedPlay(): () => void {
  const asked = new URLSearchParams(location.search);
  const [roundId, gameId] = [Number(asked.get('round')), Number(asked.get('game'))];
  if (roundId) playApi.round(roundId).then(openScorecard, notifyFailure('Scorecard not loaded'));
  else if (gameId) playApi.game(gameId).then(openLeaderboard, notifyFailure('Leaderboard not loaded'));
  const stops = [effect(writeAddress), shown.subscribe(reloadOpened), connectionCount.subscribe(reopenAfterReconnect)];
  return () => stops.forEach((stop) => stop());
}

/** Sends an action with the revision of the card on show. `onDone` is called only if it was done. */
export function changeStoredRound({ id, revision }: Round, action: StoredRoundAction, onDone?: () => void): void {
  runOnce(action.action, () =>
    playApi
      .changeStoredRound(id, { ...action, revision })
      .then((round) => {
        updateOpenedRound(round);
        onDone?.();
      }, notifyFailure('Not done'))
      .finally(refresh),
  );
}

export function undoOnCard(round: Round): void {
  const text = round.undo?.text;
  if (text) changeStoredRound(round, { action: 'undo' }, () => notify('Undone', `Took back ${text}.`, 'done'));
}

/** The bay in which those who played in the bay `id` would resume: that one, or this page's bay if it has closed. */
export function bayToResumeIn(id: string) {
  const found = bays.value.get(id) ?? bay.value;
  return found && controls(id) && controls(found.id) ? found : undefined;
}
