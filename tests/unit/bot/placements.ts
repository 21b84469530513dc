import { GEOMETRY } from '../../../src/bot/geometry';
import { MoveGenerator } from '../../../src/bot/move-generator';
import { moveBrickTo, spinOf } from '../../../src/bot/placement';
import { Stack } from '../../../src/bot/stack';
import { createBrick } from '../../../src/core/bricks';

const generators = [false, true].map((halfTurns) => new MoveGenerator({ halfTurns }));

/** The generator's placements, unpacked. */
export function placementsOn(pattern, shape, { halfTurns = false, start = undefined } = {}) {
  const generator = generators[Number(halfTurns)];
  const count = generator.generate(new Stack().load(pattern.rows), GEOMETRY[shape], start);
  return [...generator.placements.subarray(0, count)].map((at) => {
    const brick = createBrick(shape);
    moveBrickTo(brick, at);
    return { at, cells: brick.cells(), spin: spinOf(at) };
  });
}
