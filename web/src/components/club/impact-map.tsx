import { scaleLinear } from 'd3-scale';
import { meanOf } from '../../model/club-delivery';
import { counted } from '../../model/format';
import type { Place } from '../../model/wire';
import { MOST_DOTS } from './face-and-path';

const [MIDDLE_X, MIDDLE_Y, HALF_WIDTH, HALF_HEIGHT] = [165, 96, 130, 88];

/** Where the ball met the face. Monitors differ in their unit and in which side is the toe, so neither is named. */
export function ImpactMap({ impacts }: { impacts: Place[] }) {
  const drawn = impacts.slice(0, MOST_DOTS);
  const mean: Place = [meanOf(impacts.map(([across]) => across)), meanOf(impacts.map(([, up]) => up))];
  const reaches = [...drawn, mean].flatMap(([across, up]) => [
    Math.abs(across),
    (Math.abs(up) * HALF_WIDTH) / HALF_HEIGHT,
  ]);
  const reach = 1.25 * Math.max(...reaches) || 1;
  const offset = scaleLinear([-reach, reach], [-HALF_WIDTH, HALF_WIDTH]);
  const [ticks, digits] = [offset.ticks(6), offset.tickFormat(6)];
  const [left, top] = [MIDDLE_X - HALF_WIDTH, MIDDLE_Y - HALF_HEIGHT];
  return (
    <figure>
      <svg class="drawing" viewBox="0 0 300 226" role="img" aria-label="Impact on the face, for each shot">
        <rect class="face-outline" x={left} y={top} width={2 * HALF_WIDTH} height={2 * HALF_HEIGHT} rx="44" />
        <path class="zero" d={`M${left} ${MIDDLE_Y}h${2 * HALF_WIDTH}M${MIDDLE_X} ${top}v${2 * HALF_HEIGHT}`} />
        {ticks.map((tick) => (
          <g key={tick}>
            <text x={MIDDLE_X + offset(tick)} y={200} text-anchor="middle">
              {digits(tick)}
            </text>
            {Math.abs(offset(tick)) < HALF_HEIGHT && (
              <text x={left - 5} y={MIDDLE_Y - offset(tick)} dy="0.35em" text-anchor="end">
                {digits(tick)}
              </text>
            )}
          </g>
        ))}
        <text class="strong" x={MIDDLE_X} y={220} text-anchor="middle">
          Impact, across and up the face
        </text>
        {drawn.map(([across, up], index) => (
          <circle key={index} class="shot" cx={MIDDLE_X + offset(across)} cy={MIDDLE_Y - offset(up)} r="3" />
        ))}
        <path class="average" d={`M${MIDDLE_X + offset(mean[0])} ${MIDDLE_Y - offset(mean[1])}m-7 0h14m-7 -7v14`} />
      </svg>
      <figcaption class="note">
        {counted(impacts.length, 'shot')}, as measured, in the monitor’s own unit and signs. The outline is not to
        scale.
      </figcaption>
    </figure>
  );
}
