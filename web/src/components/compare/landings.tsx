import { comparesPutts, SIDES, type Comparison, type SetNames } from '../../model/comparison';
import { counted } from '../../model/format';
import { groundUnit, type Unit } from '../../model/units';
import { units } from '../../state/preferences';
import { corners, EllipseOutline, Grid, overhead } from '../charts/overhead-frame';
import type { Size } from '../charts/use-size';
import { SetMark } from './set-mark';

export const landingUnit = (comparison: Comparison): Unit => groundUnit(units.value, comparesPutts(comparison));

/** Both sets from above, on one plot. */
export function Landings({ comparison, size }: { comparison: Comparison; size: Size }) {
  const places = SIDES.flatMap((side) => {
    const { landings, ellipse } = comparison[side];
    return [...landings, ...(ellipse ? corners(ellipse) : [])];
  });
  const frame = overhead(places, landingUnit(comparison), size);
  const radius = 0.26 * size.em;
  return (
    <svg
      class="landing-plot"
      viewBox={`0 0 ${size.width} ${size.height}`}
      role="img"
      aria-label="Both sets, from above"
    >
      <Grid frame={frame} size={size} />
      {SIDES.map((side) => {
        const { landings, ellipse } = comparison[side];
        return (
          <g key={side} data-set={side}>
            {ellipse && <EllipseOutline ellipse={ellipse} frame={frame} />}
            {landings
              .map(frame.place)
              .map(([x, y], index) =>
                side === 'a' ? (
                  <circle key={index} class="shot" cx={x} cy={y} r={radius} />
                ) : (
                  <rect
                    key={index}
                    class="shot hollow"
                    x={x - radius}
                    y={y - radius}
                    width={2 * radius}
                    height={2 * radius}
                  />
                ),
              )}
          </g>
        );
      })}
    </svg>
  );
}

export function SetLegend({ comparison, names }: { comparison: Comparison; names: SetNames }) {
  return (
    <ul class="set-legend">
      {SIDES.map((side) => (
        <li key={side}>
          <SetMark side={side} />{' '}
          <b>
            {side.toUpperCase()}: <bdi>{names[side]}</bdi>
          </b>{' '}
          <span class="note">
            {comparison[side].truncated && 'the latest '}
            {counted(comparison[side].count, 'shot')}
          </span>
        </li>
      ))}
    </ul>
  );
}
