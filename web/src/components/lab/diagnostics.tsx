import { inWords, measure, plain, sentence, type Figure } from '../../model/format';
import { factsAt, TILES, type TileId } from '../../model/tiles';
import type { Shot } from '../../model/shot';
import type { Units } from '../../model/units';
import type { Diagnostics } from '../../model/wire';
import { units } from '../../state/preferences';

const RESULTS: TileId[] = ['carry', 'total', 'offline', 'apex', 'hang', 'descent'];

function rows(
  { air_density_kg_m3, launch, peak_cl, first_impact: impact }: Diagnostics,
  { speed, distance }: Units,
): [string, string][] {
  const change = (before: Figure, after: Figure) => `${before.digits} to ${inWords(after)}`;
  const flight: [string, string][] = [
    ['Air density', inWords(plain(air_density_kg_m3, 'kg/m³', 3))],
    ['Reynolds number', Math.round(launch.reynolds).toLocaleString('en-GB')],
    ['Spin ratio', launch.spin_ratio.toFixed(3)],
    ['Drag coefficient', launch.cd.toFixed(3)],
    ['Lift coefficient', `${launch.cl.toFixed(3)}, peak ${peak_cl.toFixed(3)}`],
  ];
  if (!impact) return flight;
  return [
    ...flight,
    ['First impact', sentence(impact.surface)],
    ['Ground speed', change(measure(impact.tangential_in_mps, speed), measure(impact.tangential_out_mps, speed))],
    ['Spin', change(plain(impact.spin_in_rpm, '', 0), plain(impact.spin_out_rpm, 'rpm', 0))],
    ['Spin-back', inWords(measure(impact.spin_back_m, distance))],
  ];
}

export function LabDiagnostics({ shot, diagnostics }: { shot: Shot; diagnostics: Diagnostics }) {
  const facts = factsAt(shot, Infinity, units.value);
  return (
    <section class="panel diagnostics" aria-label="Diagnostics">
      <dl class="results">
        {RESULTS.map((id) => (
          <div key={id} data-result={id}>
            <dt class="label">{TILES[id].label}</dt>
            <dd>{inWords(TILES[id].read(facts))}</dd>
          </div>
        ))}
      </dl>
      <dl class="workings">
        {rows(diagnostics, units.value).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
