import { scaleLinear } from 'd3-scale';
import { angleWords, curveSides, faceSides, pathSides, typicalOf, type FaceAndPath } from '../../model/club-delivery';
import { counted, sentence } from '../../model/format';
import type { Hand } from '../../model/wire';
import { ClubPicture, EXAGGERATION } from './club-picture';
import { EstimateMark } from './estimate-mark';

/** The latest this many shots are drawn. */
export const MOST_DOTS = 500;
const LEAST_REACH_DEG = 5;
const [LEFT, RIGHT, TOP, BOTTOM] = [44, 294, 6, 256];

interface Props {
  /** All are measured, or all estimated. */
  shots: FaceAndPath[];
  hand: Hand;
}

/** Face against path. On the diagonal the face is square to the path, and the ball does not curve. */
function Scatter({ shots, hand }: Props) {
  const drawn = shots.slice(0, MOST_DOTS);
  const typical = typicalOf(shots);
  const angles = [...drawn, typical].flatMap(({ face_deg, path_deg }) => [Math.abs(face_deg), Math.abs(path_deg)]);
  const reach = 1.15 * Math.max(LEAST_REACH_DEG, ...angles);
  const x = scaleLinear([-reach, reach], [LEFT, RIGHT]);
  const y = scaleLinear([-reach, reach], [BOTTOM, TOP]);
  const [faceLeft, faceRight] = faceSides(hand);
  const [pathLeft, pathRight] = pathSides(hand);
  const [curveLeft, curveRight] = curveSides(hand);
  return (
    <svg class="drawing" viewBox="0 0 300 296" role="img" aria-label="Face against path, for each shot">
      {x.ticks(6).map((tick) => (
        <g key={tick}>
          <path class={tick === 0 ? 'zero' : 'rule'} d={`M${x(tick)} ${TOP}V${BOTTOM}M${LEFT} ${y(tick)}H${RIGHT}`} />
          <text x={x(tick)} y={BOTTOM + 14} text-anchor="middle">
            {Math.abs(tick)}°
          </text>
          <text x={LEFT - 5} y={y(tick)} dy="0.35em" text-anchor="end">
            {Math.abs(tick)}°
          </text>
        </g>
      ))}
      <path class="zero" stroke-dasharray="4 4" d={`M${LEFT} ${BOTTOM}L${RIGHT} ${TOP}`} />
      <text class="strong" x={LEFT + 6} y={TOP + 14}>
        {sentence(curveRight)}
      </text>
      <text class="strong" x={RIGHT - 6} y={BOTTOM - 7} text-anchor="end">
        {sentence(curveLeft)}
      </text>
      <text class="strong" x={x(0)} y={290} text-anchor="middle">
        ‹ {pathLeft} · Path · {pathRight} ›
      </text>
      <text class="strong" transform={`translate(12 ${y(0)}) rotate(-90)`} text-anchor="middle">
        ‹ {faceLeft} · Face · {faceRight} ›
      </text>
      {drawn.map(({ face_deg, path_deg, estimated }, index) => (
        <circle key={index} class={estimated ? 'shot hollow' : 'shot'} cx={x(path_deg)} cy={y(face_deg)} r="3" />
      ))}
      <path class="average" d={`M${x(typical.path_deg)} ${y(typical.face_deg)}m-7 0h14m-7 -7v14`} />
    </svg>
  );
}

function TypicalClub({ shots, hand }: Props) {
  const club = typicalOf(shots);
  const { face_deg, path_deg, estimated } = club;
  const lines = {
    Path: angleWords(path_deg, pathSides(hand), 'Straight'),
    Face: angleWords(face_deg, faceSides(hand), 'Square'),
    'Face to path': angleWords(face_deg - path_deg, faceSides(hand), 'Square'),
  };
  return (
    <figure class="typical-club">
      <ClubPicture club={club} hand={hand} />
      <dl>
        {Object.entries(lines).map(([name, words]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {estimated && <EstimateMark />} {words}
            </dd>
          </div>
        ))}
      </dl>
      <figcaption class="note">
        The average {hand === 'LH' && 'left-handed '}club from above, with its angles drawn {EXAGGERATION} times as
        large. The arrow is its path.
      </figcaption>
    </figure>
  );
}

export function FaceAndPathFigures({ shots, hand }: Props) {
  return (
    <>
      <figure>
        <Scatter shots={shots} hand={hand} />
        <figcaption class="note">
          {counted(shots.length, 'shot')}, {shots[0]?.estimated ? 'estimated from the ball' : 'as measured'}. The cross
          is their average. On the dashed line the ball does not curve.
        </figcaption>
      </figure>
      <TypicalClub shots={shots} hand={hand} />
    </>
  );
}
