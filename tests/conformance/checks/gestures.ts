import { defaultSettings } from '../../../src/data/settings';
import { Fingers } from '../../../src/input/fingers';

const SCREEN = { left: 0, right: 390, top: 0, bottom: 844 };

/** What a stroke does in a well with no walls. */
function read(samples) {
  let report;
  const fingers = new Fingers(
    { act: () => true, brickAt: () => 1 },
    { settings: defaultSettings, onStroke: (stroke) => (report = stroke) },
    () => SCREEN,
  );
  const points = samples.map(([t, x, y]) => ({ t, x, y }));
  fingers.touch(0, points[0]);
  for (const point of points.slice(1)) fingers.move(0, point);
  fingers.lift(0, points.at(-1));
  return report;
}

export default ({ strokes }) => ({
  checked: strokes.length,
  mismatches: strokes.flatMap(({ kind, means, points }, i) => {
    const report = read(points);
    const unjudged = { soft: means.hard, columns: means.hold };
    const faults = Object.keys(means)
      .filter((field) => !unjudged[field] && report[field] !== means[field])
      .map((field) => `${field} is ${report[field]}, not ${means[field]}`);
    return faults.length ? [`stroke ${i} (${kind}): ${faults.join('; ')}`] : [];
  }),
});
