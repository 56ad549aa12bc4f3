import type { ComponentChildren } from 'preact';
import type { Course, Hole, Round, Turn } from '../../model/course';
import { frameOf, MAP_SIZE, onMap, pinOf, wholeHole, type MapFrame } from '../../model/hole-map';
import { duration, fromAimLine, trace } from '../../model/path';
import { wasTakenBack } from '../../model/round';
import { onThisHole } from '../../model/round-bays';
import type { Place, Vec3 } from '../../model/wire';
import { ghost } from '../../state/answers';
import { aimAt } from '../../state/play-commands';
import { puttPath } from '../../state/putt-read';
import { course, newestRound } from '../../state/round';
import { meterOpen } from '../../state/screen';
import { bay, mayControl, shot } from '../../state/server-state';
import { reachM } from '../../state/swing';
import { Cloud } from '../answers/caddie';
import { CourseGround } from '../course/course-ground';
import { usePlayback } from '../shot/playback';

const VIEW_BOX = `0 0 ${MAP_SIZE.join(' ')}`;
/** From this near the pin, the map closes in on it. */
const CLOSE_M = 45;
/** From this near, it leaves out the ground behind the ball, so that the caddie's cloud can be read. */
const APPROACH_M = 170;

interface Props {
  course: Course;
  hole: Hole;
  pin: Vec3;
  frame: MapFrame;
  onTap?: (place: Place) => void;
  children?: ComponentChildren;
}

/** The ground is a picture of its own, so that a moving ball does not have it painted again. */
export function HoleChart({ course, hole, pin, frame, onTap, children }: Props) {
  const tap = ({ currentTarget, clientX, clientY }: MouseEvent) => {
    const toScreen = (currentTarget as SVGSVGElement).getScreenCTM();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen?.inverse());
    onTap?.(frame.locate([x, y]));
  };
  return (
    <div class="hole-chart" data-surface={course.surface} data-tappable={Boolean(onTap)}>
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        <g transform={frame.transform}>
          <CourseGround course={course} trees={course.trees} />
        </g>
      </svg>
      <svg viewBox={VIEW_BOX} role="img" aria-label={`Map of hole ${hole.number}`} onClick={tap}>
        <g class="pin" transform={`translate(${frame.project(onMap(pin)).join()})`}>
          <circle r="3" />
          <path d="M0 0v-26l15 5.5L0-15" />
        </g>
        {children}
      </svg>
    </div>
  );
}

export function Ball({ at: [x, y], player }: { at: Place; player?: number }) {
  return <circle class="ball" data-player={player} cx={x} cy={y} r="6" />;
}

function Track({ frame, round }: { frame: MapFrame; round: Round }) {
  const strike = shot.value?.strike;
  const here = strike?.course === round.course && strike.hole === round.hole;
  // While the screen is a stroke behind, only the newest state of the round knows of the shot in the air.
  const counts = here && !wasTakenBack(newestRound.value ?? round, strike);
  const flown = counts ? shot.value : undefined;
  const t = usePlayback(flown);
  if (!flown?.path) return null;
  const points = trace(flown.path.knots, 0, t, 60).map((point) => frame.project(onMap(point)));
  const [x, y] = points.at(-1) ?? [];
  return (
    <>
      {ghost.value && (
        <polyline class="ghost" points={ghost.value.knots.map(({ pos }) => frame.project(onMap(pos))).join(' ')} />
      )}
      <polyline class="trail" points={points.join(' ')} />
      <circle class="ball" cx={x} cy={y} r="4" />
    </>
  );
}

/** With the swing meter out, a ring shows how far the club goes. */
function AimLine({ frame, turn }: { frame: MapFrame; turn: Turn }) {
  const ahead = (metres: number) => {
    const [x, z] = fromAimLine([metres, 0], -(bay.value?.aim_deg ?? turn.aim_deg));
    return frame.project([turn.pos[0] + x, turn.pos[2] + z]);
  };
  const reach = meterOpen.value ? reachM.value : undefined;
  const ring = reach !== undefined && reach < turn.to_pin_m && ahead(reach);
  return (
    <g class="aim-line">
      <polyline points={[ahead(0), ahead(turn.to_pin_m)].join(' ')} />
      {ring && <circle cx={ring[0]} cy={ring[1]} r="10" />}
    </g>
  );
}

function RoundChart({ round, course, hole }: { round: Round; course: Course; hole: Hole }) {
  const { turn, players } = round;
  const balls = players.map((player) =>
    player.ball && !player.done && onThisHole(round, player) ? onMap(player.ball) : undefined,
  );
  const frame =
    turn && turn.to_pin_m < (turn.stroke > 1 ? APPROACH_M : CLOSE_M)
      ? frameOf(hole, [onMap(turn.pos), onMap(turn.pin)], turn.on_green ? 7 : Math.max(16, turn.to_pin_m / 4))
      : wholeHole(
          hole,
          balls.filter((ball) => ball !== undefined),
        );
  return (
    <HoleChart
      course={course}
      hole={hole}
      pin={pinOf(hole, round.pin_set)}
      frame={frame}
      onTap={turn && mayControl.value ? aimAt : undefined}
    >
      <g class="nets">
        {bay.value?.panels.map(({ corners }, index) => (
          <polygon key={index} points={corners.map((corner) => frame.project(onMap(corner))).join(' ')} />
        ))}
      </g>
      <Cloud frame={frame} />
      {turn && <AimLine frame={frame} turn={turn} />}
      {puttPath.value && (
        <polyline
          class="putt-line"
          points={trace(puttPath.value.knots, 0, duration(puttPath.value), 40)
            .map((point) => frame.project(onMap(point)))
            .join(' ')}
        />
      )}
      <Track frame={frame} round={round} />
      {balls.map((ball, player) => ball && <Ball key={player} at={frame.project(ball)} player={player} />)}
      {turn && <Ball at={frame.project(onMap(turn.pos))} player={turn.player} />}
    </HoleChart>
  );
}

/** The hole in play, with the credit that its map's licence asks for. */
export function HoleMap({ round }: { round: Round }) {
  const hole = course.value?.holes.find(({ number }) => number === round.hole);
  return (
    <figure class="panel hole-map">
      {course.value && hole && <RoundChart round={round} course={course.value} hole={hole} />}
      <figcaption>
        <b>
          <bdi>{round.course_name}</bdi>
        </b>{' '}
        <bdi>{round.credit}</bdi>
      </figcaption>
    </figure>
  );
}
