// The form of each kind of tree. A crown is grown in a sphere of radius 1, which the shaders stretch to the ellipsoid
// that the server gives each tree.
import { MathUtils, Vector3 } from 'three';
import { seededRandom } from '../land/random';
import type { TreeKind } from './kinds';

/** A parallelogram with a picture of leaves on it. */
export interface Card {
  centre: Vector3;
  /** Half of each side. */
  across: Vector3;
  along: Vector3;
  /** If true, the sides are in the axes of the screen, so that the card always faces the camera. */
  facesCamera: boolean;
  /** The way that the foliage faces here, for lighting. */
  normal: Vector3;
  /** From 0, deep in the crown, to 1 in the open. */
  openness: number;
  /** The part of the picture's length that it shows, from 0 to 1. */
  span: [from: number, to: number];
}

export interface Crown {
  cards: Card[];
  /** Each limb leaves the trunk at the height `fromY`. */
  limbs: { fromY: number; to: Vector3 }[];
  /** The height at which the trunk ends. */
  topY: number;
}

type Random = () => number;

const up = new Vector3(0, 1, 0);
const goldenAngle = Math.PI * (3 - Math.sqrt(5));

function onSphere(y: number, bearing: number): Vector3 {
  return new Vector3().setFromCylindricalCoords(Math.sqrt(1 - y * y), bearing, y);
}

interface Lobes {
  count: number;
  radius: number;
  /** A lobe's height over its width. */
  flatness: number;
  cardsEach: number;
  cardRadius: number;
  /** How far a card may be turned from upright, in radians. */
  turn: number;
  /** How far below its lobe a limb leaves the trunk. */
  limbRise: number;
}

/** A crown of rounded masses of leaves, each at the end of a limb. */
function lobed(lobes: Lobes, random: Random): Crown {
  const crown: Crown = { cards: [], limbs: [], topY: 0.7 };
  const reach = 1.06 - 0.75 * lobes.radius - 0.6 * lobes.cardRadius;
  for (let lobe = 0; lobe < lobes.count; lobe++) {
    const outward = onSphere(0.98 - (1.85 * lobe) / lobes.count, lobe * goldenAngle + random());
    const middle = outward.clone().multiplyScalar(reach * (lobe % 5 === 4 ? 0.45 : 0.84 + 0.22 * random()));
    const tone = 0.86 + 0.14 * random();
    crown.limbs.push({
      fromY: MathUtils.clamp(middle.y - lobes.limbRise * (0.7 + 0.6 * random()), -1, 0.5),
      to: middle,
    });
    for (let card = 0; card < lobes.cardsEach; card++) {
      const inLobe = onSphere(1 - (2 * (card + 0.5)) / lobes.cardsEach, card * goldenAngle + lobe);
      const offset = inLobe.clone().multiplyScalar(lobes.radius * (0.6 + 0.4 * random()));
      const centre = offset.setY(offset.y * lobes.flatness).add(middle);
      const turn = lobes.turn * (2 * random() - 1);
      const across = new Vector3(Math.cos(turn), Math.sin(turn), 0).multiplyScalar(
        lobes.cardRadius * (0.8 + 0.4 * random()),
      );
      crown.cards.push({
        centre,
        across,
        along: new Vector3(-across.y, across.x, 0),
        facesCamera: true,
        normal: inLobe.clone().multiplyScalar(0.8).add(outward).normalize(),
        openness: tone * MathUtils.clamp(0.3 + 0.72 * centre.length() + 0.16 * inLobe.y, 0, 1),
        span: [0, 1],
      });
    }
  }
  return crown;
}

/** A card that lies from one point to another, rolled about that line by `roll` radians from level. */
function blade(from: Vector3, to: Vector3, halfWidth: number, roll: number, openness: number): Card {
  const along = to.clone().sub(from).multiplyScalar(0.5);
  const outward = to.clone().setY(0).normalize();
  return {
    centre: from.clone().add(along),
    across: outward.clone().cross(up).applyAxisAngle(along.clone().normalize(), roll).multiplyScalar(halfWidth),
    along,
    facesCamera: false,
    normal: outward.addScaledVector(up, 0.55).normalize(),
    openness,
    span: [0, 1],
  };
}

/** Drooping boughs, which shorten towards a point. */
function spruce(random: Random): Crown {
  const boughs = 130;
  const cards = Array.from({ length: boughs }, (_, bough) => {
    const down = ((bough + 0.5) / boughs) ** 0.85;
    const reach = (0.08 + 0.98 * down ** 0.8) * (0.78 + 0.3 * random());
    const from = new Vector3(0, 1.02 - 1.82 * down, 0);
    const to = new Vector3().setFromCylindricalCoords(
      reach,
      bough * goldenAngle,
      from.y - 0.07 - 0.12 * down * random(),
    );
    const openness = 0.7 + 0.3 * random();
    return [0.25, -0.4].map((roll) => blade(from, to, 0.04 + 0.2 * reach, bough % 2 ? roll : -roll, openness));
  });
  return { cards: cards.flat(), limbs: [], topY: 1 };
}

/** Fronds that arch out from the top of the trunk. */
function palm(random: Random): Crown {
  const [fronds, pieces] = [26, 5];
  const cards: Card[] = [];
  for (let frond = 0; frond < fronds; frond++) {
    const rise = 1.45 - (1.9 * frond) / fronds + 0.15 * random();
    const pointAt = (share: number) =>
      new Vector3().setFromCylindricalCoords(
        share * (0.25 + 0.8 * Math.cos(rise)),
        frond * goldenAngle,
        1.45 * share * Math.sin(rise) - 0.5 * share * share,
      );
    for (let piece = 0; piece < pieces; piece++) {
      const span: Card['span'] = [piece / pieces, (piece + 1) / pieces];
      for (const roll of [-0.6, 0.6])
        cards.push({ ...blade(pointAt(span[0]), pointAt(span[1]), 0.17, roll, 1 - (0.35 * frond) / fronds), span });
    }
  }
  return { cards, limbs: [], topY: 0.05 };
}

const growers: Record<TreeKind, (random: Random) => Crown> = {
  broadleaf: (random) =>
    lobed({ count: 30, radius: 0.23, flatness: 0.8, cardsEach: 10, cardRadius: 0.18, turn: 3, limbRise: 0.7 }, random),
  birch: (random) =>
    lobed({ count: 30, radius: 0.22, flatness: 1, cardsEach: 7, cardRadius: 0.2, turn: 0.4, limbRise: 0.5 }, random),
  pine: (random) =>
    lobed(
      { count: 24, radius: 0.28, flatness: 0.3, cardsEach: 11, cardRadius: 0.16, turn: 0.6, limbRise: 0.2 },
      random,
    ),
  spruce,
  palm,
  bush: (random) =>
    lobed({ count: 14, radius: 0.25, flatness: 1, cardsEach: 7, cardRadius: 0.33, turn: 3, limbRise: 1 }, random),
};

/** Grows the one crown that all trees of a kind share. Each tree turns it its own way. */
export const growCrown = (kind: TreeKind): Crown => growers[kind](seededRandom(3));
