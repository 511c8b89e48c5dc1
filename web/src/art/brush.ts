// Brush strokes as filled outlines, so that characters need no font.

/** A point on a stroke's centre line, and the stroke's width there. */
type Point = [x: number, y: number, width: number];

const STEPS = 5;

/** A smooth curve through the points (Catmull-Rom). */
function smooth(points: Point[]): Point[] {
  const at = (index: number) => points[Math.max(0, Math.min(points.length - 1, index))] as Point;
  return Array.from({ length: (points.length - 1) * STEPS + 1 }, (_, step) => {
    const [index, t] = [Math.floor(step / STEPS), (step % STEPS) / STEPS];
    const blend = (axis: 0 | 1 | 2) => {
      const near = (offset: number) => at(index + offset)[axis];
      const [a, b, c, d] = [near(-1), near(0), near(1), near(2)];
      return b + (t / 2) * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    };
    return [blend(0), blend(1), blend(2)];
  });
}

/** One edge of a stroke, and the round end that leads to the other. */
function edge(line: Point[]): string {
  const corners = line.map((point, index) => {
    const [x, y, width] = point;
    const [from, to] = [line[index - 1] ?? point, line[index + 1] ?? point];
    const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
    const corner = [x + (Math.sin(angle) * width) / 2, y - (Math.cos(angle) * width) / 2];
    return corner.map((value) => value.toFixed(1)).join(" ");
  });
  // A radius that is too small grows to make a half circle.
  return `${corners[0]}L${corners.join(" ")}A.1 .1 0 0 1 `;
}

/** The SVG path of a stroke that is written `x,y,width x,y,width …`. */
export function outline(stroke: string, weight: number): string {
  const points = stroke.split(" ").map((point): Point => {
    const [x = 0, y = 0, width = 0] = point.split(",").map(Number);
    return [x, y, width * weight];
  });
  const line = smooth(points);
  const there = edge(line);
  return `M${there}${edge(line.toReversed())}${there.split("L")[0]}Z`;
}
