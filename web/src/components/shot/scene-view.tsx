import { computed, effect } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import { PUTTER } from '../../model/clubs';
import type { Round } from '../../model/course';
import { FAIRWAY_WIDTH_M, isUnderWay, rangeOfDrill } from '../../model/drills';
import { drawnSurface } from '../../model/ground';
import { playsHere } from '../../model/round-bays';
import { createScene, type RangeScene } from '../../scene';
import type { GameMarks } from '../../scene/interface';
import { playShotSounds } from '../../sound/shot-sounds';
import { ghost } from '../../state/answers';
import { changeBay } from '../../state/commands';
import { drill, station } from '../../state/drill';
import { game } from '../../state/games';
import { labResult } from '../../state/lab';
import { flyovers, muted, quality, qualityInUse, units } from '../../state/preferences';
import { puttPath } from '../../state/putt-read';
import { course, newestRound, round, roundAtRest } from '../../state/round';
import { cardUp } from '../../state/scorecard';
import { camera, wipes } from '../../state/screen';
import { bay, connectionCount, range, shot } from '../../state/server-state';

const nobodyHasTeedOff = (now: Round) =>
  now.turn?.lie === 'tee' && now.players.every((player) => player.strokes === 0 || !playsHere(now, player));

/** A drill's green, pin or fairway, as the marks of a game. A putt is on the practice green, which needs none. */
const stationMarks = computed((): GameMarks | null => {
  const [here, state] = [station.value, bay.value];
  if (!here || !state || here.aim === 'cup') return null;
  const distanceFlags = range.value?.targets.map(({ centre }) => ({ centre, rings: [] })) ?? [];
  return {
    conditions: state.conditions,
    pin: here.aim === 'none' ? null : [here.distance_m ?? 0, 0],
    grid: here.aim === 'fairway' ? { width_m: FAIRWAY_WIDTH_M, from_m: 0 } : null,
    targets: here.aim === 'none' ? distanceFlags : [],
  };
});

/** Flies once over each hole that nobody has started, when no scorecard hides it. Returns a function that stops this. */
function flyOverNewHoles(scene: RangeScene): () => void {
  let lastHole = '';
  return effect(() => {
    if (!round.value || !course.value || cardUp.value) return;
    const hole = `${round.value.id} ${round.value.hole}`;
    // The server has a stroke before `round` does, which waits for the ball to stop.
    const newest = newestRound.peek();
    if (hole !== lastHole && flyovers.peek() && newest && nobodyHasTeedOff(newest)) scene.flyOver();
    lastHole = hole;
  });
}

/** Keeps a scene in step with the page's state. Returns the functions that stop doing so. */
function drive(scene: RangeScene): (() => void)[] {
  // These change less often than the shot does: late club data must not start the tracer again.
  const path = computed(() => shot.value?.path);
  const startedAt = computed(() => shot.value?.startedAt ?? 0);
  // A preview starts at the ball in play, so a ghost must go once a round moves on.
  const preview = computed(() => labResult.value?.path ?? (round.value && !roundAtRest.value ? null : ghost.value));
  const inDrill = computed(() => isUnderWay(drill.value));
  const drawnRange = computed(() => (range.value && inDrill.value ? rangeOfDrill(range.value) : range.value));
  const clear = () => scene.clearShots();
  return [
    connectionCount.subscribe(clear),
    wipes.subscribe(clear),
    camera.subscribe((name) => scene.setCamera(name)),
    quality.subscribe((choice) => scene.setQuality(choice)),
    units.subscribe(({ distance }) => scene.setDistanceUnit(distance)),
    preview.subscribe((flight) => scene.setPreview(flight?.knots ?? null)),
    effect(() => {
      if (drawnRange.value) scene.setRange(drawnRange.value);
    }),
    effect(() => scene.setGame(game.value ?? stationMarks.value)),
    effect(() => scene.setPlay(round.value && course.value && { course: course.value, round: round.value })),
    effect(() => {
      if (!bay.value) return;
      const {
        target_m,
        aim_deg,
        club,
        ball,
        panels,
        practice_green,
        conditions: { ground, wind },
      } = bay.value;
      scene.setBay({
        targetM: target_m,
        aimDeg: aim_deg,
        surface: drawnSurface(ground),
        windMps: wind.speed_mps,
        windFromDeg: wind.from_deg,
        putting: club === PUTTER,
        practiceGreen: practice_green.in_play ? practice_green : null,
        ball,
        panels,
      });
    }),
    effect(() => {
      const { strike, panels, bodies } = shot.peek() ?? {};
      if (!path.value || !strike) return;
      const { knots, events } = path.value;
      scene.showShot({
        id: strike.replay_of ?? strike.shot_id,
        knots,
        events,
        aimDeg: strike.aim_deg,
        axisDeg: strike.launch.axis_deg,
        hole: strike.hole,
        ball: strike.ball,
        panels,
        bodies,
        startedAt: startedAt.value,
      });
    }),
    puttPath.subscribe((line) => scene.setPuttLine(line)),
    flyOverNewHoles(scene),
  ];
}

function moveTarget(x: number, z: number): void {
  changeBay({ target_m: Math.hypot(x, z), aim_deg: (Math.atan2(z, x) * 180) / Math.PI });
}

function moveAim(aim_deg: number): void {
  changeBay({ aim_deg });
}

/** The 3D range or course. Calls `onUnavailable` if the browser cannot draw it. */
export function SceneView({ transparent, onUnavailable }: { transparent?: boolean; onUnavailable?: () => void }) {
  const host = useRef<HTMLDivElement>(null);
  const [flyingOver, setFlyingOver] = useState(false);
  useEffect(() => {
    const onFreeCamera = () => (camera.value = 'free');
    const scene =
      host.current &&
      createScene(host.current, {
        transparent,
        onPickTarget: moveTarget,
        onPickAim: moveAim,
        onFreeCamera,
        onQuality: (name) => (qualityInUse.value = name),
        onFlyover: setFlyingOver,
        onLost: onUnavailable,
      });
    if (!scene) return onUnavailable?.();
    const stops = drive(scene);
    if (!transparent) stops.push(playShotSounds(shot, muted));
    return () => {
      for (const stop of stops) stop();
      scene.dispose();
      qualityInUse.value = null;
    };
  }, []);
  return (
    <>
      <div class="scene" ref={host} role="img" aria-label={round.value?.course_name ?? 'The driving range'} />
      {flyingOver && <p class="panel flyover-hint">Flyover. Hit, tap or press a key to skip it.</p>}
    </>
  );
}
