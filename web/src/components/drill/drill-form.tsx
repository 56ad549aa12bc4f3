import { useEffect, useRef, useState } from 'preact/hooks';
import { practiceApi } from '../../client/practice';
import { PUTTER, usualClubs, type OfferedClub } from '../../model/clubs';
import { DRILL_KINDS, DRILLS, drillScoreWords, measuresClubs, SCORE_UNITS, type DrillKind } from '../../model/drills';
import { counted } from '../../model/format';
import { GROUPS } from '../../model/gained';
import { findProfile, type Profile } from '../../model/players';
import type { ServerInfo } from '../../model/wire';
import { inBayView, practiceLink } from '../../state/address';
import { startDrill } from '../../state/drill';
import { useProfileSearch } from '../../state/players';
import { askedProgress, resultsBasis } from '../../state/progress';
import { server, type KnownBay } from '../../state/server-state';
import { useRequest } from '../../state/use-request';
import { Choice } from '../controls/choice';
import { Icon } from '../controls/icon';
import { StartBar } from '../play/start-bar';
import { PlayerPicker } from '../players/player-picker';
import { ClubPicker } from './club-picker';

/** A wedge matrix takes this many, which is what the caddie needs to know a club. */
const LEAST_FULL_SWINGS = 5;
const WEDGES = ['PW', 'GW', 'SW', 'LW'];

/** The player's own clubs, or else a usual set, the longest first. A putter has no one distance to measure. */
function clubsOf(info: ServerInfo, profile: Profile | undefined): OfferedClub[] {
  const own = info.clubs.flatMap((kind) => profile?.bag.filter(({ club }) => club === kind) ?? []);
  const clubs: OfferedClub[] =
    own.length > 0
      ? own.map(({ club, label }) => ({ club, club_label: label }))
      : usualClubs(info, '').map((club) => ({ club }));
  return clubs.filter(({ club }) => club !== PUTTER);
}

/** A player's personal bests, and their weakest group. It is undefined while they are on their way. */
function useRecord(name: string | undefined) {
  const { answer } = useRequest(
    async (cancel) => {
      if (name === undefined) return { name, bests: [], weakest: null };
      const [{ bests }, { weakest }] = await Promise.all([
        practiceApi.drills({ player: name, limit: 1 }, cancel),
        practiceApi.playerGained(name, undefined, cancel),
      ]);
      return { name, bests, weakest };
    },
    [name, resultsBasis.value],
  );
  return answer?.name === name ? answer : undefined;
}

export function DrillForm({ state }: { state: KnownBay }) {
  const viewedPlayer = inBayView ? undefined : askedProgress.value.player;
  const [kind, setKind] = useState<DrillKind>(state.drill?.kind ?? 'distance_test');
  const [player, setPlayer] = useState(viewedPlayer ?? state.player);
  const [picked, setPicked] = useState<{ key: string; clubs?: OfferedClub[]; shots?: number }>();
  const profile = findProfile(useProfileSearch(player), player);
  const record = useRecord(profile?.name);

  // The choices belong to one drill of one player.
  const key = `${kind} ${player}`;
  const own = picked?.key === key ? picked : { key };
  const wedges = kind === 'wedge_matrix';
  const offered = server.value ? clubsOf(server.value, profile) : [];
  const { clubs = offered.filter(({ club }) => !wedges || WEDGES.includes(club)), shots = wedges ? 3 : 5 } = own;
  const plan = { kind, player, ...(measuresClubs(kind) && { clubs: [...clubs].reverse(), shots }) };
  let problem: string | undefined;
  if (measuresClubs(kind) && clubs.length === 0) problem = 'Choose at least one club.';
  if (kind === 'weakest' && record?.weakest === null)
    problem = 'Play three holes of a round first, to find your weakest part.';
  // On a phone the clubs are below the list of drills, where they could be missed.
  const choices = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (measuresClubs(kind)) choices.current?.scrollIntoView({ block: 'nearest' });
  }, [kind]);
  const bestOf = (option: DrillKind) =>
    record?.bests.find((best) => best.kind === option && (best.focus === null || best.focus === record.weakest));
  return (
    <>
      <div class="play-form drill-form">
        <fieldset>
          <legend>Drill</legend>
          <div class="options">
            {DRILL_KINDS.map((option) => (
              <button key={option} aria-pressed={option === kind} onClick={() => setKind(option)}>
                <b>{DRILLS[option].name}</b>{' '}
                <small>{bestOf(option) && `Best ${drillScoreWords(DRILLS[option].unit, bestOf(option)?.score)}`}</small>{' '}
                <span>{DRILLS[option].rule}</span>
              </button>
            ))}
          </div>
        </fieldset>
        <div ref={choices}>
          <PlayerPicker
            label="Who practises"
            chosen={player}
            placeholder="Find or type a name"
            compact
            keepTyped
            onChoose={setPlayer}
          />
          {measuresClubs(kind) && (
            <>
              <ClubPicker offered={offered} chosen={clubs} onChange={(next) => setPicked({ ...own, clubs: next })} />
              <Choice
                label={wedges ? 'Shots with each part swing' : 'Shots with each club'}
                options={[3, 4, 5, 7, 10]}
                chosen={shots}
                onChoose={(next) => setPicked({ ...own, shots: next })}
              />
            </>
          )}
          <p>
            {measuresClubs(kind) &&
              `${counted(clubs.length * (wedges ? 2 * shots + Math.max(shots, LEAST_FULL_SWINGS) : shots), 'shot')} in all. `}
            {kind === 'weakest' && record?.weakest && `Your weakest part: ${GROUPS[record.weakest].toLowerCase()}. `}
            {SCORE_UNITS[DRILLS[kind].unit].meaning} Every drill is on level ground in calm air, so scores compare.
            {!player && ' Name a player to follow their progress.'}
          </p>
          {inBayView && (
            <a class="button" href={practiceLink(player)}>
              <Icon name="history" />
              Progress and past drills
            </a>
          )}
        </div>
      </div>
      <StartBar label="Start the drill" state={state} asksFirst problem={problem} onStart={() => startDrill(plan)} />
    </>
  );
}
