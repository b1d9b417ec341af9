import type { Budget } from '../budget';
import type { HexCourse, HexStep } from './hex-course';

const WORK_PER_STEP = 2;

/**
 * The best course to each hex and facing at which a move can end, other than where it starts: the one that leaves the
 * most movement, and of those the shortest. It is a breadth-first search that drops a course which an earlier one beats.
 */
export function reachFrom<Step extends HexStep, Course extends HexCourse<Step>>(
  start: Course,
  steps: readonly Step[],
  budget?: Budget,
): Course[] {
  const keyOf = ({ q, r, facing }: Course) => `${q},${r},${facing}`;
  const arrivals = new Map([[keyOf(start), [start]]]);
  const ends = new Map<string, Course>();
  const queue = [start];
  for (const from of queue) {
    budget?.spend(WORK_PER_STEP * steps.length * (1 + from.path.length / 20));
    for (const step of steps) {
      const course = from.copy();
      if (!course.take(step)) continue;
      const key = keyOf(course);
      const rivals = arrivals.get(key) ?? [];
      if (rivals.some((rival) => rival.isNoWorseThan(course))) continue;
      arrivals.set(key, [...rivals, course]);
      queue.push(course);
      const left = course.left();
      if (left >= 0 && left > (ends.get(key)?.left() ?? -1)) ends.set(key, course);
    }
  }
  ends.delete(keyOf(start));
  return [...ends.values()];
}
