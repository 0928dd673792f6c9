// A course is saved as these few figures.

import * as z from 'zod';

export const COURSE_SHAPES = ['oval', 'line', 'winding'] as const;
export const COURSE_KINDS = ['track', 'road', 'railway'] as const;
export const COURSE_LIMITS = { length: 500_000, width: 5000, laps: 100 } as const;

export const courseSchema = z.object({
  /** A track and a road have walls. A railway steers whatever runs on rails. */
  kind: z.enum(COURSE_KINDS),
  shape: z.enum(COURSE_SHAPES),
  /** Along the centre line: one lap of an oval. */
  length: z.number().positive().max(COURSE_LIMITS.length),
  width: z.number().positive().max(COURSE_LIMITS.width),
  laps: z.int().min(1).max(COURSE_LIMITS.laps).default(1),
});
export type Course = z.infer<typeof courseSchema>;
