import type { Course } from '../../model/course';
import { handicapWords, readHandicap } from '../../model/handicap';
import type { Golfer } from '../../model/play';
import { findProfile } from '../../model/players';
import { profiles } from '../../state/players';
import { useHandicap } from '../../state/ratings';

interface Props {
  /** What has been typed. Until then the field shows `usual`. */
  typed: string | undefined;
  usual: number | undefined;
  onType: (text: string | undefined) => void;
}

export function HandicapField({ typed, usual, onType }: Props) {
  return (
    <label class="handicap-field">
      <span aria-hidden="true">Hcp</span>
      <input
        type="text"
        aria-label="Handicap"
        aria-invalid={Number.isNaN(readHandicap(typed))}
        value={typed ?? (usual === undefined ? '' : handicapWords(usual))}
        placeholder={usual === undefined ? '' : handicapWords(usual)}
        maxLength={6}
        autocomplete="off"
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onType(event.currentTarget.value)}
      />
    </label>
  );
}

interface GolferProps extends Omit<Props, 'usual'> {
  golfer: Golfer;
  course: Course | null;
  /** By default, all. */
  holes?: number[];
}

/** Starts from the strokes that the player's cards give them on these holes, which is what the server takes too. */
export function GolferHandicap({ golfer, course, holes, ...field }: GolferProps) {
  const name = course ? findProfile(profiles.value, golfer.name)?.name : undefined;
  const { answer } = useHandicap(name, { course: course?.id, tee: golfer.tee, holes: holes?.join() });
  const known = answer && answer.player === name ? (answer.course_handicap ?? 0) : undefined;
  return <HandicapField {...field} usual={name === undefined ? 0 : known} />;
}
