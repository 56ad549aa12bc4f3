import { angleWords, faceSides, pathSides, type FaceAndPath } from '../../model/club-delivery';
import type { Hand } from '../../model/wire';

/** A few degrees would not show, so angles are drawn this many times as large. */
export const EXAGGERATION = 4;
const MOST_DRAWN_DEG = 38;

const drawn = (degrees: number) => Math.max(-MOST_DRAWN_DEG, Math.min(MOST_DRAWN_DEG, EXAGGERATION * degrees));

/** The club at impact from above, with the target at the top. The arrow is its path. */
export function ClubPicture({ club: { face_deg, path_deg }, hand }: { club: FaceAndPath; hand: Hand }) {
  const face = angleWords(face_deg, faceSides(hand), 'square');
  const path = angleWords(path_deg, pathSides(hand), 'straight');
  return (
    <svg class="club-picture" viewBox="-50 -50 100 100" role="img" aria-label={`Face ${face}, path ${path}`}>
      <path class="target-line" d="M0 50V-50" />
      <path class="club-path" d="M0 46V-44M-6 -35L0 -45L6 -35" transform={`rotate(${drawn(path_deg)})`} />
      <g transform={`rotate(${drawn(face_deg)}) scale(${hand === 'LH' ? -1 : 1} 1)`}>
        <path class="shaft" d="M-17 11L-49 13" />
        <path class="head" d="M-19 8H21C25 20 14 29 3 28C-8 27 -19 19 -19 8Z" />
        <path class="club-face" d="M-19 8H21" />
      </g>
      <circle class="ball" r="6" />
    </svg>
  );
}
