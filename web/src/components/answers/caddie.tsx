import { useEffect, useState } from 'preact/hooks';
import { aimOffset } from '../../model/aim';
import {
  afterClub,
  aimWords,
  caddieQuestion,
  FINISHES,
  percent,
  standInOf,
  SWING_MARKS,
  whole,
  type ClubChoice,
  type Finish,
  type Questions,
} from '../../model/answers';
import { clubKey, clubMark, clubTitle, takeClub } from '../../model/clubs';
import type { MapFrame } from '../../model/hole-map';
import { cloud, useAnswer } from '../../state/answers';
import { changeBay } from '../../state/commands';
import { units } from '../../state/preferences';
import { seesBay } from '../../state/privacy';
import { course } from '../../state/round';
import { bay, mayControl, type KnownBay } from '../../state/server-state';
import { Basis, StandInSign } from './basis';
import { Remarks } from './remarks';

/** A smaller share of the bar has no room for its figure. */
const LEAST_LABELLED = 0.12;
const ORDER = Object.keys(FINISHES) as Finish[];

/** One club can be offered several times: in full, with a part swing, eased off, and to chip out. */
const choiceKey = (choice: ClubChoice): string =>
  `${clubKey(choice)} ${choice.swing} ${choice.speed_share < 1} ${choice.chip_out}`;

interface RowProps {
  choice: ClubChoice;
  state: KnownBay;
  chosen: boolean;
  onTap: () => void;
}

function Row({ choice, state, chosen, onTap }: RowProps) {
  const { club, club_label, aim_deg, odds, strokes, speed_share } = choice;
  const share = speed_share < 1 ? percent(speed_share) : '';
  const aim = aimWords(aimOffset({ ...state, aim_deg }));
  const finishes = ORDER.filter((finish) => odds[finish] > 0);
  const chances = finishes.map((finish) => `${FINISHES[finish]} ${percent(odds[finish])}`).join(', ');
  const standIn = standInOf(choice);
  const title = clubTitle(choice) + afterClub(choice.swing) + (standIn ? ` (${standIn.words})` : '');
  return (
    <button
      title={`${choice.chip_out ? 'Chip out, ' : ''}${title}${share && ` at ${share}`}, aim ${aim}: ${chances}; ${strokes.toFixed(2)} strokes`}
      aria-current={chosen}
      disabled={!mayControl.value}
      onClick={() => {
        onTap();
        changeBay((now) => ({ ...takeClub(now, choice), aim_deg }));
      }}
    >
      <span>
        <b>{clubMark(club)}</b>
        <StandInSign club={choice} /> <small>{[SWING_MARKS[choice.swing ?? 'full'], share].join(' ').trim()}</small>
        {choice.chip_out && <small>chip out</small>}
        {club_label && <bdi>{club_label}</bdi>}
      </span>
      <span>{aim}</span>
      <span class="odds">
        {finishes.map((finish) => (
          <i key={finish} data-finish={finish} style={{ flex: odds[finish] }}>
            {odds[finish] >= LEAST_LABELLED && Math.round(100 * odds[finish])}
          </i>
        ))}
      </span>
      <span>{strokes.toFixed(2)}</span>
    </button>
  );
}

function Advice({ state, question }: { state: KnownBay; question: Questions['caddie'] }) {
  const { answer, failure } = useAnswer('caddie', question, [state.conditions, state.bag, state.bag_clubs]);
  const best = answer?.choices[0];
  const [tapped, setTapped] = useState<string>();
  const exact = answer?.choices.filter((choice) => clubKey(choice) === clubKey(state)) ?? [];
  const inHand = exact.length > 0 ? exact : (answer?.choices.filter(({ club }) => club === state.club) ?? []);
  const chosen = inHand.find((choice) => choiceKey(choice) === tapped) ?? inHand[0] ?? best;
  useEffect(() => {
    cloud.value = chosen?.cloud ?? [];
    return () => void (cloud.value = []);
  }, [chosen]);
  const unit = units.value.distance;
  return (
    <section class="panel answer caddie" aria-label="Caddie">
      <header>
        <h3 class="label">Caddie</h3>
        {best && (
          <p class="verdict">
            Best: {best.chip_out && 'chip out, '}
            {clubTitle(best)}
            {afterClub(best.swing)}
            {best.speed_share < 1 && ` at ${percent(best.speed_share)}`}, {whole(best.total_m, unit)} {unit}
          </p>
        )}
      </header>
      <div class="club-choices" data-part-swings={answer?.choices.some(({ swing }) => afterClub(swing))}>
        {answer?.choices.map((choice) => (
          <Row
            key={choiceKey(choice)}
            choice={choice}
            state={state}
            chosen={choice === chosen}
            onTap={() => setTapped(choiceKey(choice))}
          />
        ))}
      </div>
      {chosen && (
        <dl class="parts">
          {ORDER.map((finish) => (
            <div key={finish} data-finish={finish}>
              <dt>{FINISHES[finish]}</dt>
              <dd>{percent(chosen.odds[finish])}</dd>
            </div>
          ))}
          <div>
            <dt>Strokes</dt>
            <dd>{chosen.strokes.toFixed(2)}</dd>
          </div>
        </dl>
      )}
      <Remarks answer={answer} failure={failure} />
      {answer && <Basis counting={answer.counting} clubs={answer.choices} />}
    </section>
  );
}

/** Starts afresh at each stroke, so that one lie's advice is never shown at the next. */
export function Caddie() {
  const state = bay.value;
  const turn = state?.round?.turn;
  const hole = course.value?.holes.find(({ number }) => number === state?.round?.hole);
  if (!state?.round || !turn || turn.on_green || !hole || !seesBay(state.id)) return null;
  const question = { bay: state.id, player: state.player, ...caddieQuestion(state.round.course, hole, turn) };
  return <Advice key={JSON.stringify([turn.player, turn.pos, turn.pin])} state={state} question={question} />;
}

export function Cloud({ frame }: { frame: MapFrame }) {
  return (
    <g class="cloud">
      {cloud.value.map(({ rest, finish }, index) => {
        const [x, y] = frame.project(rest);
        return <circle key={index} data-finish={finish} cx={x} cy={y} r="4" />;
      })}
    </g>
  );
}
