/** What the map draws. All lengths are feet: x east, y north, z up. Facings are degrees clockwise from north. */
export interface Chart {
  ground: 'sea' | 'sky' | 'land';
  /** The side of a grid square, where the rules play on one. */
  squares?: number;
  tokens: Token[];
  /** What has happened lately, and what is about to. */
  marks: ChartMark[];
  course?: ChartCourse;
  /** The moves on offer at the helm. */
  choices?: ChartChoice[];
}

export interface Spot {
  x: number;
  y: number;
}

export type Shape =
  | 'ship'
  | 'boat'
  | 'airship'
  | 'balloon'
  | 'wagon'
  | 'chariot'
  | 'car'
  | 'bike'
  | 'aircraft'
  | 'tank'
  | 'engine'
  | 'railcar'
  | 'speeder'
  | 'walker'
  | 'mount'
  | 'creature'
  | 'obstacle'
  /** Ground that slows or endangers, and that can be driven over. */
  | 'terrain';

export interface Token extends Spot {
  /** Stands in for a name that the font cannot draw, or that has no room. The text beside the map shows it too. */
  number: number;
  name: string;
  shape: Shape;
  z: number;
  facing: number;
  length: number;
  width: number;
  /** Animals in harness. With a length, they fill a rectangle of their own directly ahead of the footprint. */
  team?: { animals: number; length?: number; width?: number };
  /** Sides are counted from 0 in the order that they joined. Obstacles have none. */
  side?: number;
  /** The share of its HP that is left, from 0 to 1. */
  health?: number;
  wrecked?: boolean;
  /** Short words such as "steering" or "overturned". */
  breakdowns?: string[];
  /** Its slot is up. */
  active?: boolean;
}

export type ChartMark =
  | { kind: 'path' | 'drift'; points: Spot[]; side?: number }
  | { kind: 'shot'; from: Spot; to: Spot; hit: boolean }
  | { kind: 'impact'; at: Spot }
  | { kind: 'blast'; outline: Spot[] };

export interface ChartCourse {
  kind: 'track' | 'road' | 'railway';
  /** The centre line. A loop's last point joins its first, which is the start and finish. */
  points: Spot[];
  loop: boolean;
  /** A point on the way ahead of the leader, which the map keeps in view. */
  ahead?: Spot;
  width: number;
}

export interface ChartChoice {
  letter: string;
  points: Spot[];
  /** The facing at the end of the move. */
  facing: number;
  hits: boolean;
}
