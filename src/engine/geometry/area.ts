import { ahead, bearingTo, distanceBetween, HAIR, type Point } from './compass.ts';
import { along, cornersOf, type Footprint, gapBetween, HEADROOM, rectanglesOf, spotAt } from './footprint.ts';

export interface Area {
  /** Any overlap counts. */
  covers(footprint: Footprint): boolean;
  /** For the map. */
  outline: Point[];
}

export function sphere(centre: Point, radius: number): Area {
  return {
    covers: (footprint) => gapBetween(spotAt(centre), footprint) < radius - HAIR,
    outline: Array.from({ length: 24 }, (_, index) => ahead(centre, index * 15, radius)),
  };
}

export function line(from: Point, toward: Point, length: number, width: number): Area {
  const facing = bearingTo(from, toward);
  const outline = cornersOf({ ...ahead(from, facing, length / 2), facing, length, width });
  return flat(outline, from, toward, () => HEADROOM);
}

/** As wide at its end as it is long. */
export function cone(from: Point, toward: Point, length: number): Area {
  const facing = bearingTo(from, toward);
  const end = ahead(from, facing, length);
  const outline = [ahead(from, 0, 0), ahead(end, facing + 90, -length / 2), ahead(end, facing + 90, length / 2)];
  return flat(outline, from, toward, (out) => Math.max(HEADROOM, out / 2));
}

/** A convex outline, tilted toward where it was aimed, and `thickness` deep above and below that slope. */
function flat(outline: Point[], from: Point, toward: Point, thickness: (out: number) => number): Area {
  const slope = (toward.z - from.z) / Math.max(1, distanceBetween(from, { ...toward, z: from.z }));
  return {
    outline,
    covers(footprint: Footprint): boolean {
      const out = along(from, footprint, bearingTo(from, toward));
      if (Math.abs(footprint.z - from.z - slope * out) > thickness(out)) return false;
      return rectanglesOf(footprint).some((rectangle) => polygonsOverlap(outline, cornersOf(rectangle)));
    },
  };
}

function polygonsOverlap(a: Point[], b: Point[]): boolean {
  return [a, b].every((polygon) =>
    polygon.every((corner, index) => {
      const axis = bearingTo(corner, polygon.at(index - 1) ?? corner) + 90;
      const one = a.map((point) => along(corner, point, axis));
      const other = b.map((point) => along(corner, point, axis));
      return Math.max(...one) > Math.min(...other) + HAIR && Math.max(...other) > Math.min(...one) + HAIR;
    }),
  );
}
