import { whole, type Card } from '../../model/answers';
import { clubKey, clubName } from '../../model/clubs';
import { inWords, measure, plain, sentence, signed } from '../../model/format';
import { groundWords } from '../../model/ground';
import { fromCelsius, fromSi, toCelsius, toSi, type Unit } from '../../model/units';
import type { Conditions } from '../../model/wire';
import { useAnswer } from '../../state/answers';
import { CARD_RANGES, cardConditions, setCardConditions, type CardConditions } from '../../state/card-conditions';
import { units } from '../../state/preferences';
import { server } from '../../state/server-state';
import { Select } from '../controls/select';
import { TypedStepper } from '../controls/typed-stepper';
import { Section } from '../layout/section';
import { Basis, StandInKey, StandInSign } from './basis';
import { Remarks } from './remarks';

const USUAL_WIND = { mph: 10, 'km/h': 16, 'm/s': 4 };

function Table({ card }: { card: Card }) {
  const { distance, speed, height, temperature } = units.value;
  const { air, ground } = card.conditions;
  const calm = card.tailwinds_mps.indexOf(0);
  const winds = [...card.tailwinds_mps.entries()].filter(([index]) => index !== calm);
  const setting = [
    inWords(measure(air.altitude_m, height, 0)),
    inWords(plain(fromCelsius(air.temperature_c, temperature), temperature, 0)),
    groundWords(ground),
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
      <div class="card-table">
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
            {card.clubs.map(({ club, club_label, own, scaled, standard, carry_q1_m, carry_q3_m, by_wind }) => (
              <tr key={clubKey({ club, club_label })}>
                <th scope="row">
                  {clubName(club).replace(/^(\w)\w+ wedge/, '$1W')}
                  <StandInSign club={{ own, scaled }} />
                  {club_label && <bdi>{club_label}</bdi>}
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
      </div>
      <StandInKey clubs={card.clubs} />
      <Remarks answer={card} />
      <p class="note">{card.counting.rule}</p>
    </div>
  );
}

const wish = (change: CardConditions) => setCardConditions({ ...cardConditions.value, ...change });
const wishedSurface = () => server.value?.surfaces.find((surface) => surface === cardConditions.value.surface);

function windStepMps(): number {
  const { speed } = units.value;
  return cardConditions.value.wind_step_mps ?? toSi(USUAL_WIND[speed], speed);
}

/** `answered` gives the values that this display has not chosen. */
function Controls({ answered: { air, ground } }: { answered: Conditions }) {
  const { height, speed, temperature } = units.value;
  const { altitude_m = air.altitude_m, temperature_c = air.temperature_c } = cardConditions.value;
  const measured = (key: 'altitude_m' | 'wind_step_mps', value: number, unit: Unit) => ({
    unit,
    value: fromSi(value, unit),
    min: Math.ceil(fromSi(CARD_RANGES[key][0], unit)),
    max: Math.floor(fromSi(CARD_RANGES[key][1], unit)),
    onChange: (typed: number) => wish({ [key]: toSi(typed, unit) }),
  });
  return (
    <div class="card-controls">
      <TypedStepper
        label="Altitude"
        step={height === 'ft' ? 500 : 100}
        {...measured('altitude_m', altitude_m, height)}
      />
      <TypedStepper
        label="Temperature"
        unit={temperature}
        value={fromCelsius(temperature_c, temperature)}
        min={fromCelsius(CARD_RANGES.temperature_c[0], temperature)}
        max={fromCelsius(CARD_RANGES.temperature_c[1], temperature)}
        step={1}
        onChange={(typed) => wish({ temperature_c: toCelsius(typed, temperature) })}
      />
      <TypedStepper
        label="Wind step"
        step={speed === 'm/s' ? 1 : 2}
        {...measured('wind_step_mps', windStepMps(), speed)}
      />
      <Select
        label="Turf"
        options={(server.value?.surfaces ?? []).map((surface) => [surface, sentence(surface)])}
        chosen={wishedSurface() ?? ground.surface}
        onChoose={(surface) => wish({ surface })}
      />
    </div>
  );
}

/** `basis` changes when the player's shots do. `filter` narrows those shots. */
export function YardageCard({ player, basis, filter }: { player: string; basis: unknown; filter?: { drill: number } }) {
  const { altitude_m, temperature_c } = cardConditions.value;
  // A stated pressure would override the altitude.
  const air = { temperature_c, ...(altitude_m !== undefined && { altitude_m, pressure_hpa: null }) };
  const question = { player, wind_step_mps: windStepMps(), conditions: { air, ground: { surface: wishedSurface() } } };
  const { answer, failure } = useAnswer('yardage-card', { ...question, filter }, basis);
  return (
    <Section
      title="Yardage card"
      note="Your shots, flown again in tomorrow’s air. “± std” is the change in carry from standard air."
      tools={
        <div class="card-tools">
          {Object.keys(cardConditions.value).length > 0 && <button onClick={() => setCardConditions({})}>Reset</button>}
          <button class="primary" disabled={!answer} onClick={() => print()}>
            Print
          </button>
        </div>
      }
    >
      {answer && <Controls answered={answer.conditions} />}
      {answer && <Table card={answer} />}
      {answer && <Basis counting={answer.counting} />}
      <Remarks failure={failure} />
    </Section>
  );
}
