// What a user can ask of rounds and games.
import { playApi } from '../client/play';
import { bearing, wrapped } from '../model/aim';
import { onMap } from '../model/hole-map';
import type { GamePlan, RoundAction, RoundPlan } from '../model/play';
import type { Place } from '../model/wire';
import { changeBay, command } from './commands';
import { notifyFailure } from './notice';
import { dialog } from './screen';

// The new state comes by the stream. A dialog stays open on a refusal, so that nothing typed is lost.
const closeDialog = () => (dialog.value = null);

export function startRound(plan: RoundPlan): void {
  command('Round not started', ({ id }) => playApi.startRound(id, plan).then(closeDialog));
}

export function sendRoundAction(action: RoundAction): void {
  command('Not done', ({ id }) => playApi.changeRound(id, action));
}

export function endRound(): void {
  command('Round not ended', ({ id }) => playApi.endRound(id).then(closeDialog));
}

/** Turns the bay's aim by `deg` degrees, which is positive to the right. */
export function nudgeAim(deg: number): void {
  changeBay(({ aim_deg }) => ({ aim_deg: wrapped(aim_deg + deg) }));
}

export function aimAt(place: Place): void {
  changeBay(({ round }) => (round?.turn ? { aim_deg: bearing(onMap(round.turn.pos), place) } : {}));
}

export function startGame(plan: GamePlan): void {
  playApi.startGame(plan).then(closeDialog, notifyFailure('Game not started'));
}

export function finishGame(id: number): void {
  playApi.finishGame(id).catch(notifyFailure('Game not finished'));
}

export function takeDownGame(id: number): void {
  playApi.removeGame(id).catch(notifyFailure('Game not taken down'));
}
