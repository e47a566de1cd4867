// What a program needs to draw a battle map, and to say who is reached on it.
export { Battlefield } from './battlefield/battlefield.ts';
export { doorwayOf } from './battlefield/doorways.ts';
export type { Column, Disc, Door, Obstacle, Scenery, Segment } from './battlefield/scenery.ts';
export {
  boxAround,
  hasObstacles,
  indexOf,
  nearestOn,
  segmentsOf,
  standsIn,
  tangentsTo,
} from './battlefield/scenery.ts';
export {
  bearing,
  distanceBetween,
  facingsWorthTrying,
  isSameSpot,
  onCompass,
  partWay,
  sightOf,
  USUAL_WIDTH,
} from './battlefield/sight.ts';
export { type BattleMap, type Picture, readUniversalVtt } from './battlefield/universal-vtt.ts';
export { EYESIGHT, type Placement, type Point, type Reach, type Sight, type Viewpoint } from './core/place.ts';
