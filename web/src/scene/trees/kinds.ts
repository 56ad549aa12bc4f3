import type { Course } from '../../model/course';

export type Tree = Course['trees'][number];
export type TreeKind = Tree['kind'];

type Colour = [red: number, green: number, blue: number];

export const treeColours: Record<TreeKind, { leaves: Colour; bark: Colour }> = {
  broadleaf: { leaves: [0.3, 0.46, 0.16], bark: [0.36, 0.3, 0.24] },
  birch: { leaves: [0.43, 0.56, 0.19], bark: [0.88, 0.87, 0.82] },
  pine: { leaves: [0.24, 0.39, 0.18], bark: [0.47, 0.33, 0.24] },
  spruce: { leaves: [0.22, 0.39, 0.21], bark: [0.33, 0.26, 0.22] },
  palm: { leaves: [0.34, 0.5, 0.17], bark: [0.55, 0.48, 0.38] },
  bush: { leaves: [0.32, 0.45, 0.17], bark: [0.33, 0.27, 0.2] },
};

/** A kind's place in this list is its column in the textures, and its number in the shaders. */
export const treeKinds = Object.keys(treeColours) as TreeKind[];
