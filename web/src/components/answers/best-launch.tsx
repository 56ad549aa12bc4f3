import { contours } from 'd3-contour';
import { scaleLinear } from 'd3-scale';
import { useState } from 'preact/hooks';
import { MEASURES, whole, type LaunchMap, type LaunchPoint, type Measure } from '../../model/answers';
import { clubKey, clubTitle, PUTTER, type OfferedClub } from '../../model/clubs';
import { fixed, inWords, measure, signed } from '../../model/format';
import { ringsPath } from '../../model/hole-map';
import type { Schemas } from '../../model/schema';
import { fromSi } from '../../model/units';
import type { Place } from '../../model/wire';
import { useAnswer } from '../../state/answers';
import { units } from '../../state/preferences';
import { Choice } from '../controls/choice';
import { Select } from '../controls/select';
import { Section } from '../layout/section';
import { useSize, type Size } from '../charts/use-size';
import { Basis } from './basis';
import { Remarks } from './remarks';

const NAMES = { carry_m: 'Carry', total_m: 'Total' };
/** Lightness rises all the way, so that it reads without colour. */
const heat = scaleLinear<string>([0, 0.45, 0.8, 1], ['#16233f', '#1d5f7a', '#2f9a72', '#a9cf55']);

interface Props {
  map: LaunchMap;
  by: Measure;
}

const marksOf = ({ map, by }: Props): [kind: string, name: string, point: LaunchPoint][] => [
  ['mine', 'You', map.mine],
  ['reach', 'Within reach', map.within_reach],
  ['best', 'Best', by === 'carry_m' ? map.best_carry : map.best_total],
];

function HeatMap({ map, by, size: { width, height, em } }: Props & { size: Size }) {
  const { spin_rpm: spins, vla_deg: angles } = map;
  const [left, right, top, bottom] = [2.4 * em, width - 0.6 * em, 0.6 * em, height - 2.8 * em];
  const x = scaleLinear([Math.min(...spins), Math.max(...spins)], [left, right]).clamp(true);
  const y = scaleLinear([Math.min(...angles), Math.max(...angles)], [bottom, top]).clamp(true);
  // d3 puts each value in the middle of its cell.
  const middles = (values: number[]) =>
    scaleLinear(
      [...values.keys()].map((index) => index + 0.5),
      values,
    );
  const [spinAt, angleAt] = [middles(spins), middles(angles)];
  const place = ([column = 0, row = 0]: number[]): Place => [x(spinAt(column)), y(angleAt(row))];

  const values = map[by].flat().map((metres) => fromSi(metres, units.value.distance));
  const most = Math.max(...values);
  // The colours cover only results within 25% of the longest, since those are the ones worth comparing.
  const levels = scaleLinear([Math.max(Math.min(...values), 0.75 * most), most], [0, 1]);
  const bands = contours().size([spins.length, angles.length]).thresholds(levels.ticks(9))(values);
  const taken = marksOf({ map, by }).map(([, , point]): Place => [x(point.spin_rpm), y(point.vla_deg)]);
  const indexAbove = (steps: number[], value: number) => steps.filter((step) => step < value - 1e-6).length;
  const possible = ([px, py]: Place) =>
    map.possible?.[indexAbove(angles, y.invert(py))]?.[indexAbove(spins, x.invert(px))] ?? true;
  const free = ([px, py]: Place) =>
    possible([px, py]) &&
    Math.min(px - left, right - px, py - top, bottom - py) > 1.2 * em &&
    taken.every(([tx, ty]) => Math.hypot(px - tx, py - ty) > 2.2 * em);
  const drawn = bands.map(({ value, coordinates }) => {
    const rings = coordinates.flat().map((ring) => ring.map(place));
    const fromMiddle = ([px]: Place) => Math.abs(px - width / 2);
    const label = rings
      .flat()
      .filter(free)
      .sort((a, b) => fromMiddle(a) - fromMiddle(b))[0];
    if (label) taken.push(label);
    return { value, rings, label };
  });
  const ruledOut = (map.possible ?? []).flat().map((possible) => Number(!possible));
  const ruledOutRings = ruledOut.includes(1)
    ? contours()
        .size([spins.length, angles.length])
        .contour(ruledOut, 0.5)
        .coordinates.flat()
        .map((ring) => ring.map(place))
    : [];
  return (
    <svg width={width} height={height} role="img" aria-label={`${NAMES[by]} by launch angle and spin`}>
      <rect x={left} y={top} width={right - left} height={bottom - top} fill={heat(0)} />
      {drawn.map(({ value, rings }) => (
        <path key={value} class="band" d={ringsPath(rings)} fill={heat(levels(value))} />
      ))}
      <pattern id="hatching" width="8" height="8" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect width="8" height="8" />
        <path d="M4 0V8" />
      </pattern>
      {ruledOutRings.length > 0 && <path class="ruled-out" d={ringsPath(ruledOutRings)} fill="url(#hatching)" />}
      {drawn.map(
        ({ value, label }) =>
          label && (
            <text key={value} class="level" x={label[0]} y={label[1]}>
              {value}
            </text>
          ),
      )}
      {x.ticks(width / (7 * em)).map((spin) => (
        <text key={spin} x={Math.min(x(spin), width - 1.4 * em)} y={bottom + em}>
          {spin}
        </text>
      ))}
      {y.ticks(6).map((angle) => (
        <text key={angle} x={left - 1.2 * em} y={y(angle)}>
          {angle}°
        </text>
      ))}
      <text x={(left + right) / 2} y={height - 0.6 * em}>
        Launch angle by spin, rpm
      </text>
      {marksOf({ map, by }).map(([kind, , { spin_rpm, vla_deg }], index) => (
        <circle key={kind} data-mark={kind} cx={x(spin_rpm)} cy={y(vla_deg)} r={(0.55 - 0.07 * index) * em} />
      ))}
    </svg>
  );
}

function Marks({ map, by }: Props) {
  const unit = units.value.distance;
  const gain = (point: LaunchPoint) => Number(whole(point[by], unit)) - Number(whole(map.mine[by], unit));
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">At {inWords(measure(map.speed_mps, units.value.speed, 0))}</th>
          <th scope="col">Launch</th>
          <th scope="col">Spin</th>
          <th scope="col">
            {NAMES[by]}, {unit}
          </th>
          <th scope="col">Gain</th>
        </tr>
      </thead>
      <tbody>
        {marksOf({ map, by }).map(([kind, name, point]) => (
          <tr key={kind}>
            <th scope="row" class="club-tag" data-mark={kind}>
              {name}
            </th>
            <td>{fixed(point.vla_deg, 1)}°</td>
            <td>{fixed(point.spin_rpm, 0)}</td>
            <td class="lead">{whole(point[by], unit)}</td>
            <td>{kind !== 'mine' && signed(gain(point))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** `stats` are those of all the player's shots. */
export function BestLaunch({ player, stats: { clubs: basis, counting } }: { player: string; stats: Schemas['Stats'] }) {
  const own = basis.flatMap(({ club, club_label }) => (club && club !== PUTTER ? { club, club_label } : []));
  const clubs: OfferedClub[] = own.some(({ club }) => club === 'DR') ? own : [{ club: 'DR' }, ...own];
  const [wished, setWished] = useState<string>();
  const club = clubs.find((one) => clubKey(one) === wished) ?? clubs.find((one) => one.club === 'DR') ?? { club: 'DR' };
  const [by, setBy] = useState<Measure>('total_m');
  const [chart, size] = useSize();
  const question = { player, ...club, conditions: { wind: { speed_mps: 0 } } };
  const { answer, failure } = useAnswer('best-launch', question, basis);
  return (
    <Section
      title="Best launch"
      note="Your ball speed, hit straight in calm. Within reach is the longest total within 3° and 750 rpm."
    >
      <div class="card-controls">
        <Select
          label="Hit with"
          options={clubs.map((one) => [clubKey(one), clubTitle(one)])}
          chosen={clubKey(club)}
          onChoose={setWished}
        />
        <Choice label="Map of" options={MEASURES} chosen={by} name={(key) => NAMES[key]} onChoose={setBy} />
      </div>
      <div class="heat-map" ref={chart}>
        {answer && size && <HeatMap map={answer} by={by} size={size} />}
      </div>
      {answer?.possible?.flat().includes(false) && (
        <p class="note ruled-out-key">This club cannot give the launches that are hatched.</p>
      )}
      {answer && <Marks map={answer} by={by} />}
      <Remarks answer={answer} failure={failure} />
      <Basis counting={counting} />
    </Section>
  );
}
