// Says which shots the club figures in an answer come from.
import { useState } from 'preact/hooks';
import { STAND_INS, standInOf, type Sourced } from '../../model/answers';
import { sentence } from '../../model/format';
import type { Schemas } from '../../model/schema';
import { Counting } from '../controls/counting';

/** Marks a club whose figures are not from its own shots. */
export function StandInSign({ club }: { club: Sourced }) {
  const standIn = standInOf(club);
  return standIn ? (
    <abbr class="stand-in" title={sentence(standIn.words)}>
      {standIn.sign}
    </abbr>
  ) : null;
}

/** Explains the signs that these clubs have. */
export function StandInKey({ clubs }: { clubs: Sourced[] }) {
  const used = Object.values(STAND_INS).filter((standIn) => clubs.some((club) => standInOf(club) === standIn));
  if (used.length === 0) return null;
  return (
    <p class="stand-in-key">
      {used.map(({ sign, words }) => (
        <span key={sign}>
          <b class="stand-in">{sign}</b> {sentence(words)}
        </span>
      ))}
    </p>
  );
}

/** The key to the signs, the rule and its switches, folded away since a panel has little room. */
export function Basis({ counting, clubs = [] }: { counting: Schemas['Counting']; clubs?: Sourced[] }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="answer-basis" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Which shots count</summary>
      {open && <StandInKey clubs={clubs} />}
      {open && <Counting counting={counting} />}
    </details>
  );
}
