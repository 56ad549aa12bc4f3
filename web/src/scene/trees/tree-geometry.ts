import { BufferGeometry, Float32BufferAttribute, Vector3 } from 'three';
import type { Card, Crown } from './crowns';

/** The values of the w of a corner's `offset`, which tell the shader how to place the corner. */
export const cornerKinds = { fixedCard: 0, facingCard: 1, wood: 2, foot: 3, root: 4 };

/** The attributes that the near trees' shader reads. */
interface Corners {
  /** A point of the crown's unit sphere: a corner of a fixed card, the middle of a facing one, or the axis of wood. */
  position: number[];
  normal: number[];
  /** From there to the corner, in crown radii for leaves and in trunk radii for wood; and the kind of corner. */
  offset: number[];
  /** The place in the picture of leaves, and the openness. */
  look: number[];
  index: number[];
}

/** A cross-section of a trunk or a limb. Its `girth` is a share of the trunk's radius. */
interface Ring {
  centre: Vector3;
  girth: number;
  kind?: number;
}

function addCard(corners: Corners, card: Card): void {
  const first = corners.position.length / 3;
  for (const [u, v] of [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ] as const) {
    const offset = card.across
      .clone()
      .multiplyScalar(2 * u - 1)
      .addScaledVector(card.along, 2 * v - 1);
    corners.position.push(...(card.facesCamera ? card.centre : card.centre.clone().add(offset)).toArray());
    corners.normal.push(...card.normal.toArray());
    corners.offset.push(...offset.toArray(), card.facesCamera ? cornerKinds.facingCard : cornerKinds.fixedCard);
    corners.look.push(u, card.span[v], card.openness);
  }
  corners.index.push(first, first + 1, first + 2, first, first + 2, first + 3);
}

function addTube(corners: Corners, rings: Ring[], axis: Vector3, sides: number): void {
  const across = new Vector3(1, 0, 0.1).cross(axis).normalize();
  rings.forEach(({ centre, girth, kind = cornerKinds.wood }, ring) => {
    const first = corners.position.length / 3;
    for (let side = 0; side < sides; side++) {
      const outward = across.clone().applyAxisAngle(axis, (2 * Math.PI * side) / sides);
      corners.position.push(...centre.toArray());
      corners.normal.push(...outward.toArray());
      corners.offset.push(...outward.multiplyScalar(girth).toArray(), kind);
      corners.look.push(0, 0, kind === cornerKinds.wood ? 0.72 - 0.12 * Math.min(centre.y + 1, 1) : 1);
      const [here, next] = [first + side, first + ((side + 1) % sides)];
      if (ring > 0) corners.index.push(here - sides, next - sides, next, here - sides, next, here);
    }
  });
}

/** Makes the mesh of one kind of tree: its trunk, its limbs and its cards. */
export function treeGeometry({ cards, limbs, topY }: Crown): BufferGeometry {
  const corners: Corners = { position: [], normal: [], offset: [], look: [], index: [] };
  const onAxis = (y: number) => new Vector3(0, y, 0);
  const trunk = [
    { centre: onAxis(-1), girth: 1.3, kind: cornerKinds.root },
    { centre: onAxis(-1), girth: 1.05, kind: cornerKinds.foot },
    { centre: onAxis(-1), girth: 0.95 },
    { centre: onAxis(0), girth: 0.7 },
    { centre: onAxis(topY), girth: 0.05 },
  ];
  addTube(corners, trunk, onAxis(1), 10);
  for (const { fromY, to } of limbs) {
    const from = onAxis(fromY);
    const elbow = from.clone().lerp(to, 0.55);
    elbow.y -= 0.16 * (to.y - fromY);
    const rings = [
      { centre: from, girth: 0.36 },
      { centre: elbow, girth: 0.22 },
      { centre: to, girth: 0.06 },
    ];
    addTube(corners, rings, to.clone().sub(from).normalize(), 4);
  }
  for (const card of cards) addCard(corners, card);
  return new BufferGeometry()
    .setIndex(corners.index)
    .setAttribute('position', new Float32BufferAttribute(corners.position, 3))
    .setAttribute('normal', new Float32BufferAttribute(corners.normal, 3))
    .setAttribute('offset', new Float32BufferAttribute(corners.offset, 4))
    .setAttribute('look', new Float32BufferAttribute(corners.look, 3));
}
