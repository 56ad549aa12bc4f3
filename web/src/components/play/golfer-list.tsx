import type { Course, Format } from '../../model/course';
import { bayTitle } from '../../model/format';
import { hasTeams, usualTeam } from '../../model/formats';
import { readHandicap } from '../../model/handicap';
import type { Golfer, GolferDraft } from '../../model/play';
import { MOST_PLAYERS } from '../../model/round';
import { isActive } from '../../model/round-bays';
import { controlsVenue, type KnownBay } from '../../state/server-state';
import { Icon } from '../controls/icon';
import { Select } from '../controls/select';
import { GolferFields, onCourse, SuggestedGolfers } from './golfer-fields';
import { GolferHandicap } from './handicap-field';

/** What decides which fields a player has. */
export interface Terms {
  course: Course | null;
  /** By default, all. */
  holes?: number[];
  net: boolean;
  /** Without it, there are no teams. */
  format?: Format;
  /** The bays that players may be put in. The first is where they are unless they say otherwise. */
  bays?: KnownBay[];
}

/** The players of the bay's round whom this page could start another with, or else the bay's one player. */
export function presentGolfers({ id, round, player, hand }: KnownBay, fromOtherBays: boolean): GolferDraft[] {
  const present = round?.players.filter(
    (one) =>
      isActive(one) && (one.bay === id || (fromOtherBays && controlsVenue.value && round.bays.includes(one.bay))),
  );
  if (!present?.length) return [{ name: player, hand }];
  return present.map(({ name, hand, chosen_tee, bay, team }) => ({
    name,
    hand,
    tee: chosen_tee || undefined,
    bay,
    team: team ?? undefined,
  }));
}

const teamCount = (format: Format, playerCount: number) => (format === 'match' ? 2 : Math.max(playerCount - 1, 1));

/** The players as a plan has them, without what the terms have no use for. */
export function plannedGolfers(drafts: GolferDraft[], { course, net, format, bays = [] }: Terms): Golfer[] {
  return drafts.map(({ typedHandicap, team, bay, ...rest }, index) => {
    const golfer = onCourse(rest, course);
    if (net) golfer.handicap = readHandicap(typedHandicap);
    if (format && hasTeams(format, drafts.length))
      golfer.team = team && team <= teamCount(format, drafts.length) ? team : usualTeam(format, index, drafts.length);
    if (bays.length > 1 && drafts.length > 1) golfer.bay = (bays.find(({ id }) => id === bay) ?? bays[0])?.id;
    return golfer;
  });
}

interface Props {
  drafts: GolferDraft[];
  terms: Terms;
  most?: number;
  onChange: (drafts: GolferDraft[]) => void;
}

export function GolferList({ drafts, terms, most = MOST_PLAYERS, onChange }: Props) {
  const { course, holes, net, format = 'stroke', bays = [] } = terms;
  const names = drafts.map(({ name }) => name);
  const teams = Array.from({ length: teamCount(format, drafts.length) }, (_, index) => index + 1);
  // A named player takes the place of the lone nameless one that the form starts with.
  const join = (golfer: Golfer) => onChange(names.join() === '' ? [golfer] : [...drafts, golfer]);
  const rows = plannedGolfers(drafts, terms).map((golfer, index) => {
    const change = (part: Partial<GolferDraft>) =>
      onChange(drafts.map((draft, other) => (other === index ? { ...draft, ...part } : draft)));
    const draft = drafts[index] ?? golfer;
    return (
      <GolferFields
        key={index}
        golfer={draft}
        index={index}
        course={course}
        others={names.filter((_, other) => other !== index)}
        onChange={({ name, hand, tee }) =>
          // A handicap that was typed for one player is not the next one's.
          change({ name, hand, tee, ...(draft.name !== '' && name !== draft.name && { typedHandicap: undefined }) })
        }
      >
        {net && (
          <GolferHandicap
            golfer={golfer}
            course={course}
            holes={holes}
            typed={drafts[index]?.typedHandicap}
            onType={(typedHandicap) => change({ typedHandicap })}
          />
        )}
        {golfer.team !== undefined && teams.length > 1 && (
          <Select
            bare
            label="Team"
            options={teams.map((team) => [team, `Team ${team}`])}
            chosen={golfer.team}
            onChoose={(team) => change({ team })}
          />
        )}
        {golfer.bay !== undefined && (
          <Select
            bare
            label="Bay"
            options={bays.map((state) => [state.id, bayTitle(state)])}
            chosen={golfer.bay}
            onChoose={(bay) => change({ bay })}
          />
        )}
        {drafts.length > 1 && (
          <button class="quiet" aria-label="Remove" onClick={() => onChange(drafts.filter((other) => other !== draft))}>
            <Icon name="close" />
          </button>
        )}
      </GolferFields>
    );
  });
  return (
    <fieldset class="golfers">
      <legend>Players</legend>
      {rows}
      {drafts.length < most && (
        <div class="row">
          <button onClick={() => onChange([...drafts, { name: '', hand: 'RH' }])}>
            <Icon name="plus" />
            Add a player
          </button>
          <SuggestedGolfers names={names} onAdd={join} />
        </div>
      )}
    </fieldset>
  );
}
