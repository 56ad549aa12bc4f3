// History's lists of scorecards and leaderboards.
import type { ComponentChildren } from 'preact';
import type { Page } from '../../client/paging';
import type { Game, Round, Side } from '../../model/course';
import { counted, inWords, momentWords } from '../../model/format';
import { countsStrokes, formatWords, scoreWords, sidesInOrder } from '../../model/formats';
import { GAMES, scoreFigure } from '../../model/game';
import { sameName } from '../../model/players';
import { stateWords } from '../../model/round';
import { playCursors, turnPlayListTo, type PlayList, type Shown } from '../../state/history';
import { openLeaderboard, openScorecard } from '../../state/past-play';
import { units } from '../../state/preferences';
import { titleOf } from '../game/leaderboard';
import { Pager } from '../controls/pager';
import { Section } from '../layout/section';

interface RowProps {
  title: string;
  note: string;
  onOpen: () => void;
  /** The result, at the row's end. */
  children: ComponentChildren;
}

function Row({ title, note, onOpen, children }: RowProps) {
  return (
    <li>
      <button onClick={onOpen}>
        <span>
          <bdi>{title}</bdi> <span class="note">{note}</span>
        </span>{' '}
        <span class="results">{children}</span>
      </button>
    </li>
  );
}

/** "74 (+2)", or the score in a format that does not go by strokes. */
function sideResult(round: Round, side: Side): string {
  const score = scoreWords(round, side);
  return countsStrokes(round.format) ? `${side.total} (${score})` : score;
}

function RoundRow({ round }: { round: Round }) {
  const note = [momentWords(round.started), formatWords(round), stateWords(round)].filter(Boolean).join(' · ');
  return (
    <Row title={round.course_name} note={note} onOpen={() => openScorecard(round)}>
      {sidesInOrder(round).map((side, index) => (
        <span key={index}>
          <bdi>{side.name}</bdi> {side.players.every((player) => round.players[player]?.recorded) && '(recorded) '}
          {(side.thru > 0 || round.finished) && <b>{sideResult(round, side)}</b>}{' '}
        </span>
      ))}
    </Row>
  );
}

/** The row shows the leader, and the place of the chosen player if that is someone else. */
function GameRow({ game, player }: { game: Game; player: string | undefined }) {
  const own = game.entries.find((entry) => player !== undefined && sameName(entry.player, player));
  const entries = game.entries.filter((entry, index) => index === 0 || entry === own);
  const note = `${momentWords(game.started)} · ${game.finished ? counted(game.entries.length, 'player') : 'In play'}`;
  return (
    <Row title={GAMES[game.kind].name} note={note} onOpen={() => openLeaderboard(game)}>
      {entries.map(({ rank, player: name, bay, score }, index) => (
        <span key={index}>
          {score !== null && `${rank}. `}
          <bdi>{name || titleOf(bay)}</bdi> <b>{inWords(scoreFigure(game.kind, score, units.value))}</b>{' '}
        </span>
      ))}
    </Row>
  );
}

const HEADINGS = {
  scorecards: { title: 'Scorecards', note: 'Tap one to read it, correct it or resume it.' },
  leaderboards: { title: 'Games', note: 'Tap one for all its scores.' },
};

/** A list that has nothing in it, on any page, takes no room. */
function List<Entry>({
  name,
  page,
  row,
}: {
  name: PlayList;
  page: Page<Entry>;
  row: (entry: Entry) => ComponentChildren;
}) {
  const cursors = playCursors.value[name];
  if (page.entries.length === 0 && page.next === null && cursors.length === 0) return null;
  const pager = <Pager cursors={cursors} next={page.next} onTurn={(pages) => turnPlayListTo(name, pages)} />;
  return (
    <Section {...HEADINGS[name]} tools={pager}>
      {page.entries.length > 0 ? (
        <ul>{page.entries.map(row)}</ul>
      ) : (
        <p class="note">Nothing on this page was scored.</p>
      )}
    </Section>
  );
}

export function PastPlay({ filter, scorecards, leaderboards }: Shown) {
  return (
    <div class="past-play">
      <List name="scorecards" page={scorecards} row={(round) => <RoundRow key={round.id} round={round} />} />
      <List
        name="leaderboards"
        page={leaderboards}
        row={(game) => <GameRow key={game.id} game={game} player={filter.player} />}
      />
    </div>
  );
}
