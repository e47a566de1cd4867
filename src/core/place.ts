/** Feet: x to the east, y to the south. */
export type Point = readonly [x: number, y: number];

/** Where a creature stands. The marks (`distance`, `behind`, `cover`) override the map. */
export interface Placement {
  at?: Point;
  /** Of its silhouette, in feet. */
  width?: number;
  distance?: number;
  behind?: boolean;
  cover?: boolean;
}

/** Where a turner stands. `facing` is in compass degrees: 0 north, 90 east. */
export interface Viewpoint {
  at?: Point;
  facing?: number;
}

/** How far turning carries: `feet` may be Infinity, and `arc` is in degrees. */
export interface Reach {
  feet: number;
  arc: number;
}

/** Only cover stops the eye. */
export const EYESIGHT: Reach = { feet: Infinity, arc: 360 };

/** What lies between one turner and one creature. */
export interface Sight {
  distance: number | undefined;
  /** The first thing that keeps the turning from it, if any does. */
  blocked: 'range' | 'arc' | 'cover' | null;
}

/** How strongly the ground is dedicated: 1 or 2 in a shrine, 3 or 4 in a temple. */
export interface Ground {
  evil?: number;
  good?: number;
}

export const PLANES = ['lower', 'upper'] as const;
export type Plane = (typeof PLANES)[number];
