// What a user can ask of rounds and games. Their new state comes by the stream.
import { playApi } from '../client/play';
import { bearing, wrapped } from '../model/aim';
import type { Round, RoundPlayer } from '../model/course';
import { undoInDrill } from '../model/drills';
import { undoInGame } from '../model/game';
import { onMap } from '../model/hole-map';
import type { GamePlan, RoundAction, RoundPlan } from '../model/play';
import { hasCard } from '../model/round';
import { finishedHere, isAway, isRemovable, playsHere } from '../model/round-bays';
import type { Place } from '../model/wire';
import { changeBay, command } from './commands';
import { newestDrill, sendDrillAction } from './drill';
import { newestGame } from './games';
import { notify, notifyFailure } from './notice';
import { ensurePlayer } from './players';
import { runOnce } from './repeat-guard';
import { newestRound } from './round';
import { dialog } from './screen';
import { bayId, controlsVenue } from './server-state';

/** A dialog closes only on success, so that nothing typed is lost to a refusal. */
const closeDialog = () => (dialog.value = null);

/** Gives a profile to each of a round's names that has none. */
export function addNewPlayers(golfers: RoundPlan['players'] = []): void {
  for (const { name = '', hand, recorded } of golfers)
    if (!recorded) ensurePlayer(name, hand).catch(notifyFailure('Player not added'));
}

export function startRound(plan: RoundPlan): void {
  runOnce('start', () =>
    command('Round not started', async ({ id }) => {
      const elsewhere = plan.players?.some(({ bay = id }) => bay !== id);
      await (elsewhere ? playApi.startRoundInBays(plan) : playApi.startRound(id, plan));
      closeDialog();
      addNewPlayers(plan.players);
    }),
  );
}

/**
 * Sends an action with the revision of the round as it was at the tap. If the round has moved on since, as when
 * someone did the same on another screen, the server refuses it. `onDone` is called only if it was done.
 */
export function sendRoundAction(action: RoundAction, onDone?: () => void): void {
  const revision = newestRound.value?.revision;
  runOnce(action.action, () =>
    command('Not done', ({ id }) => playApi.changeRound(id, { ...action, revision }).then(onDone)),
  );
}

/** Changes the rules or the practice spot. Doing that twice does no harm, so every tap is sent, with no revision. */
export function sendRoundSetting(action: RoundAction & { action: 'rules' | 'place' }): void {
  void command('Not changed', ({ id }) => playApi.changeRound(id, action));
}

/** A bay removes its own players and recorded ones. The venue also removes those whose bay has left the round. */
export const mayRemove = (round: Round, player: RoundPlayer): boolean =>
  isRemovable(round, player) &&
  (player.recorded || playsHere(round, player) || (isAway(round, player) && controlsVenue.value));

export function removePlayer(round: Round, player: RoundPlayer): void {
  const action = { action: 'remove_player', player: round.players.indexOf(player) } as const;
  const tell = () => notify('Player removed', `${player.name} has left the round.`, 'done');
  if (!isAway(round, player)) sendRoundAction(action, tell);
  // A revision would be checked against every bay's changes, so the others' play could refuse this.
  else runOnce(action.action, () => playApi.changeStoredRound(round.id, action).then(tell, notifyFailure('Not done')));
}

export function endRound(): void {
  runOnce('end', () =>
    command('Round not ended', async ({ id, round }) => {
      await playApi.endRound(id);
      closeDialog();
      if (!round || finishedHere(round)) return;
      if (round.bays.length > 1)
        notify('You left the round', 'The other bays play on. History can resume your part.', 'done');
      else if (hasCard(round)) notify('Round ended', 'Its card is in History, where you can resume it.', 'done');
    }),
  );
}

/** In an event, only a page that controls every bay may undo or correct a score. */
export const mayAmend = ({ event }: Round): boolean => event === null || controlsVenue.value;

/** What Undo would take back in the bay's round, game or drill, in words. It is undefined if there is nothing. */
export function undoText(): string | undefined {
  if (newestRound.value) return mayAmend(newestRound.value) ? newestRound.value.undo?.text : undefined;
  if (newestDrill.value) return undoInDrill(newestDrill.value)?.text;
  return newestGame.value ? undoInGame(newestGame.value, bayId.value ?? '')?.text : undefined;
}

/** Takes back the last stroke or decision of the bay's round, or the bay's last counted shot in its game or drill. */
export function undo(): void {
  const [text, game] = [undoText(), newestGame.value];
  if (text === undefined) return;
  const tell = () => notify('Undone', `Took back ${text}.`, 'done');
  if (newestDrill.value) sendDrillAction('undo', tell);
  else if (game) takeBackGameShot('undo', game.id, undoInGame(game, bayId.value ?? '')?.shotId, tell);
  else sendRoundAction({ action: 'undo' }, tell);
}

/** Takes a misread shot out of the bay's game or drill, or out of its round together with all that came after it. */
export function markNotAStroke(shot_id: number, onDone: () => void): void {
  if (newestDrill.value) sendDrillAction('undo', onDone, 'not_a_stroke');
  else if (newestGame.value) takeBackGameShot('not_a_stroke', newestGame.value.id, shot_id, onDone);
  else sendRoundAction({ action: 'not_a_stroke', shot_id }, onDone);
}

function takeBackGameShot(name: string, gameId: number, shot_id: number | undefined, onDone: () => void): void {
  runOnce(name, () => command('Not done', ({ id }) => playApi.undoGameShot(gameId, { bay: id, shot_id }).then(onDone)));
}

/** Turns the bay's aim by `deg` degrees, which is positive to the right. */
export function nudgeAim(deg: number): void {
  changeBay(({ aim_deg }) => ({ aim_deg: wrapped(aim_deg + deg) }));
}

export function aimAt(place: Place): void {
  changeBay(({ round }) => (round?.turn ? { aim_deg: bearing(onMap(round.turn.pos), place) } : {}));
}

export function startGame(plan: GamePlan): void {
  runOnce('start', () => playApi.startGame(plan).then(closeDialog, notifyFailure('Game not started')));
}

/** It shares its guard with `takeDownGame`, whose button takes the place of its own. */
export function finishGame(id: number): void {
  runOnce('end_game', () => playApi.finishGame(id).catch(notifyFailure('Game not finished')));
}

export function takeDownGame(id: number): void {
  runOnce('end_game', () => playApi.removeGame(id).catch(notifyFailure('Game not taken down')));
}
