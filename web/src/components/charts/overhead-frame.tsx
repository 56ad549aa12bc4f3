// The scales, the grid and the ellipses of a plot of shots from above.
import { scaleLinear } from 'd3-scale';
import type { Ellipse } from '../../model/history';
import { fromSi, type Unit } from '../../model/units';
import type { Place } from '../../model/wire';
import type { Size } from './use-size';

/** The corners of the box around an ellipse. */
export function corners({ centre: [x, z], major_m, minor_m, angle_deg }: Ellipse): Place[] {
  const [cos, sin] = [Math.cos((angle_deg * Math.PI) / 180), Math.sin((angle_deg * Math.PI) / 180)];
  const [along, across] = [Math.hypot(major_m * cos, minor_m * sin), Math.hypot(major_m * sin, minor_m * cos)];
  return [
    [x - along, z - across],
    [x + along, z + across],
  ];
}

/** Scales with as many pixels to the unit both ways, which hold these places with the aim line in the middle. */
export function overhead(places: Place[], unit: Unit, { width, height, em }: Size) {
  const [left, bottom] = [2.4 * em, height - 1.6 * em];
  const span = Math.max(width - left, 1);
  const lengths = places.map(([along]) => fromSi(along, unit));
  const [near, far] = [Math.min(...lengths), Math.max(...lengths)];
  const widest = Math.max(...places.map(([, right]) => Math.abs(fromSi(right, unit))));
  const pixels = 0.9 * Math.min(bottom / Math.max(far - near, 10), span / Math.max(2 * widest, 10));
  const [halfWidth, halfLength, middle] = [span / pixels / 2, bottom / pixels / 2, (near + far) / 2];
  const x = scaleLinear([-halfWidth, halfWidth], [left, width]);
  const y = scaleLinear([middle - halfLength, middle + halfLength], [bottom, 0]);
  return {
    left,
    bottom,
    // Counts in proportion to the lengths give both axes the same step, and so a square grid.
    columns: x.ticks(span / (4.5 * em)).map((value) => ({ value, at: x(value) })),
    rows: y.ticks(bottom / (4.5 * em)).map((value) => ({ value, at: y(value) })),
    place: ([along, right]: Place) => [x(fromSi(right, unit)), y(fromSi(along, unit))] as const,
    length: (metres: number) => fromSi(metres, unit) * pixels,
  };
}

export type Frame = ReturnType<typeof overhead>;

export function Grid({ frame: { left, bottom, columns, rows }, size }: { frame: Frame; size: Size }) {
  const inside = (at: number, end: number) => at > size.em && at < end - size.em;
  return (
    <>
      {rows
        .filter(({ value, at }) => value >= 0 && inside(at, size.height))
        .map(({ value, at }) => (
          <g key={value}>
            <path class="grid" d={`M${left} ${at}H${size.width}`} />
            <text x={left - 6} y={at} dy="0.35em" text-anchor="end">
              {value}
            </text>
          </g>
        ))}
      {columns
        .filter(({ at }) => inside(at, size.width))
        .map(({ value, at }) => (
          <g key={value}>
            <path class={value === 0 ? 'grid aim' : 'grid'} d={`M${at} 0V${bottom}`} />
            <text x={at} y={size.height - 4} text-anchor="middle">
              {value === 0 ? 0 : `${Math.abs(value)} ${value < 0 ? 'L' : 'R'}`}
            </text>
          </g>
        ))}
    </>
  );
}

/** Without `colour`, it takes that of the group which it is in. */
export function EllipseOutline({ ellipse, frame, colour }: { ellipse: Ellipse; frame: Frame; colour?: string }) {
  const { centre, major_m, minor_m, angle_deg } = ellipse;
  return (
    <ellipse
      style={{ '--club': colour }}
      rx={frame.length(minor_m)}
      ry={frame.length(major_m)}
      transform={`translate(${frame.place(centre).join(' ')}) rotate(${angle_deg})`}
    />
  );
}
