// The formats of a round: their names, their teams, and the words for their scores.
import type { Format, Round, Side } from './course';
import { toParWords } from './round';

export const FORMATS: Record<Format, { name: string; rule: string }> = {
  stroke: { name: 'Stroke play', rule: 'The fewest strokes win.' },
  stableford: { name: 'Stableford', rule: 'A par is 2 points, a bogey 1 and a birdie 3. The most points win.' },
  match: { name: 'Match play', rule: 'Two players or two teams play for each hole.' },
  skins: { name: 'Skins', rule: 'A sole winner of a hole takes its skin, and those that were carried over.' },
  scramble: { name: 'Scramble', rule: 'All of a team hit, and then all play on from the ball that they choose.' },
  best_ball: { name: 'Best ball', rule: "Each plays their own ball, and the team's best score on a hole counts." },
  foursomes: { name: 'Foursomes', rule: 'Two partners hit one ball in turn.' },
};

/** Whether partners have one score between them. */
export const sharesBall = (format: Format): boolean => format === 'scramble' || format === 'foursomes';

/** Whether sides are ranked by strokes to par. */
export const countsStrokes = (format: Format): boolean => !['stableford', 'match', 'skins'].includes(format);

export function hasTeams(format: Format, playerCount: number): boolean {
  return format === 'match' ? playerCount > 2 : sharesBall(format) || format === 'best_ball';
}

/** The team, from 1, of the player at `index` who has not chosen one. */
export function usualTeam(format: Format, index: number, playerCount: number): number {
  if (format === 'scramble' && playerCount <= 4) return 1;
  const size = format === 'match' || format === 'scramble' ? Math.ceil(playerCount / 2) : 2;
  return Math.floor(index / size) + 1;
}

/** Why these players cannot play the format, if they cannot. */
export function formatProblem(format: Format, players: { team?: number }[]): string | undefined {
  const sides = players.map(({ team }, index) => team ?? -index);
  const sizes = [...new Set(sides)].map((side) => sides.filter((other) => other === side).length);
  if (format === 'match' && sizes.length !== 2) return 'A match needs two players, or two teams.';
  if (format === 'foursomes' && sizes.some((size) => size !== 2)) return 'Foursomes needs teams of two.';
  if (['skins', 'scramble', 'best_ball'].includes(format) && players.length < 2)
    return `${FORMATS[format].name} needs two players or more.`;
  return undefined;
}

/** "Stableford, net". It is empty for gross stroke play, which needs no name. */
export function formatWords({ format, rules }: Round): string {
  if (rules.net) return `${FORMATS[format].name}, net`;
  return format === 'stroke' ? '' : FORMATS[format].name;
}

export const sideOf = ({ sides }: Round, player: number): Side | undefined =>
  sides.find(({ players }) => players.includes(player));

/** The sides in the order of their first players, so that rows stay put when the lead changes. */
export const sidesInOrder = ({ sides }: Round): Side[] =>
  [...sides].sort((a, b) => Math.min(...a.players) - Math.min(...b.players));

/** Shortens those of a match's words that are too long for a column. */
export const briefly = (words: string): string => words.replace('All square', 'AS').replace(' by concession', '');

/** "−2", "21 pts", "2 up" or "3 skins". */
export function scoreWords({ format }: Round, { score, text }: Side): string {
  if (format === 'stableford') return score === 1 ? '1 pt' : `${score} pts`;
  return countsStrokes(format) ? toParWords(score) : briefly(text);
}

function winnerWords({ sides, format, rules }: Round): string {
  const [only] = sides;
  if (only && sides.length === 1) {
    if (format === 'stableford') return only.text;
    return `${only.total} ${rules.net ? 'net' : 'strokes'}, ${only.to_par === 0 ? 'level par' : toParWords(only.to_par)}`;
  }
  const leaders = sides.filter(({ position }) => position === 1);
  const names = leaders.map(({ name }) => name);
  if (names.length === 1) return `${names.join()} ${leaders[0]?.players.length === 1 ? 'wins' : 'win'}`;
  return names.length === 2 ? `${names.join(' and ')} tie` : `A ${names.length}-way tie`;
}

/** How a finished round came out: "Ann won 3 & 2", who shares the lead, or a lone side's score. */
export function resultWords(round: Round): string {
  return [round.format !== 'match' && winnerWords(round), round.standing].filter(Boolean).join(' · ');
}

/** "Hole 3 · +1 · Heron Marsh". The score is that of whoever is up, or else of the bay's first player. */
export function progressWords(round: Round, brief: boolean): string {
  const { finished, practice, hole, turn, players, course_name } = round;
  const side = practice ? undefined : sideOf(round, turn?.player ?? players.findIndex(({ bay }) => bay === round.bay));
  const parts = [
    finished ? 'Round over' : `Hole ${hole}`,
    side && scoreWords(round, side),
    round.waiting !== null && 'Waiting',
    !brief && formatWords(round),
    !brief && course_name,
  ];
  return parts.filter(Boolean).join(' · ');
}
