import { useState } from 'preact/hooks';
import { signed, whole, type Card } from '../../model/answers';
import { clubName } from '../../model/clubs';
import { inWords, measure, plain, sentence } from '../../model/format';
import { fromCelsius, fromSi, toSi } from '../../model/units';
import type { BayChange, Conditions, ConditionsChange, HasConditions } from '../../model/wire';
import { useAnswer } from '../../state/answers';
import { units } from '../../state/preferences';
import { server } from '../../state/server-state';
import { weatherDials } from '../controls/dials';
import { Select } from '../controls/select';
import { Stepper } from '../controls/stepper';
import { Section } from '../history/section';
import { Remarks } from './remarks';

const USUAL_WIND = { mph: 10, 'km/h': 16, 'm/s': 4 };
const MOST_WIND_MPS = 12;

function Table({ card }: { card: Card }) {
  const { distance, speed, height, temperature } = units.value;
  const { air, ground } = card.conditions;
  const calm = card.tailwinds_mps.indexOf(0);
  const winds = [...card.tailwinds_mps.entries()].filter(([index]) => index !== calm);
  const setting = [
    inWords(measure(air.altitude_m, height, 0)),
    inWords(plain(fromCelsius(air.temperature_c, temperature), temperature, 0)),
    sentence(ground.surface),
    `${distance}, wind in ${speed}`,
  ];
  return (
    <div class="pocket-card">
      <p class="legend">
        <b>
          <bdi>{card.player || 'Yardages'}</bdi>
        </b>
        <span class="note">{setting.join(' · ')}</span>
      </p>
      <table>
        <thead>
          <tr>
            <th scope="col">Club</th>
            <th scope="col">Carry</th>
            <th scope="col">Middle half</th>
            <th scope="col" aria-label="Change from standard air">
              ± std
            </th>
            {winds.map(([index, wind]) => (
              <th key={index} scope="col">
                {wind < 0 ? 'Into' : 'With'} {whole(Math.abs(wind), speed)}
              </th>
            ))}
            <th scope="col">Total</th>
          </tr>
        </thead>
        <tbody>
          {card.clubs.map(({ club, own, standard, carry_q1_m, carry_q3_m, by_wind }) => (
            <tr key={club}>
              <th scope="row">
                {clubName(club).replace(/^(\w)\w+ wedge/, '$1W')}
                {!own && '*'}
              </th>
              <td class="lead">{whole(by_wind[calm]?.carry_m, distance)}</td>
              <td class="aside">
                {whole(carry_q1_m, distance)}–{whole(carry_q3_m, distance)}
              </td>
              <td class="aside">{signed(fromSi((by_wind[calm]?.carry_m ?? NaN) - standard.carry_m, distance))}</td>
              {winds.map(([index]) => (
                <td key={index}>{whole(by_wind[index]?.carry_m, distance)}</td>
              ))}
              <td class="lead">{whole(by_wind[calm]?.total_m, distance)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {card.note && <p class="remark">* {card.note}</p>}
    </div>
  );
}

/** `basis` changes when the player's shots do. */
export function YardageCard({ player, basis }: { player: string; basis: unknown }) {
  const [{ air, ground, wind }, setWished] = useState<ConditionsChange>({});
  const { speed } = units.value;
  const wind_step_mps = wind?.speed_mps ?? toSi(USUAL_WIND[speed], speed);
  const question = { player, wind_step_mps, conditions: { air, ground } };
  const { answer, failure } = useAnswer('yardage-card', question, basis);
  const wish = (change: ConditionsChange = {}) =>
    setWished({ air: { ...air, ...change.air }, ground: change.ground ?? ground, wind: change.wind ?? wind });

  const controls = (answered: Conditions) => {
    const conditions = {
      ...answered,
      air: { ...answered.air, ...air },
      wind: { ...answered.wind, speed_mps: wind_step_mps },
    };
    const onChange = (change: (now: HasConditions) => BayChange) => wish(change({ conditions }).conditions);
    const dials = weatherDials(units.value);
    const most = Math.floor(fromSi(MOST_WIND_MPS, speed));
    return (
      <div class="card-controls">
        {[
          dials.altitude,
          dials.temperature,
          { ...dials.wind, label: 'Wind step', min: dials.wind.step, max: most },
        ].map((dial) => (
          <Stepper key={dial.label} state={{ conditions }} dial={dial} onChange={onChange} />
        ))}
        <Select
          label="Turf"
          options={(server.value?.surfaces ?? []).map((surface) => [surface, sentence(surface)])}
          chosen={ground?.surface ?? answered.ground.surface}
          onChoose={(surface) => wish({ ground: { surface } })}
        />
      </div>
    );
  };
  return (
    <Section
      title="Yardage card"
      note="Your shots, flown again in tomorrow’s air. “± std” is the change in carry from standard air."
      tools={
        <button class="primary" disabled={!answer} onClick={() => print()}>
          Print
        </button>
      }
    >
      {answer && controls(answer.conditions)}
      {answer && <Table card={answer} />}
      <Remarks failure={failure} />
    </Section>
  );
}
