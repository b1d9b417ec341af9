import { drawBoard, type MapState } from '.';

const state: MapState = {
  round: 1,
  status: 'active',
  map: 'squares',
  turn: { order: [], waitingOn: [], remaining: [] },
  ships: [
    { key: 'a', name: 'a', side: 'party', conditions: [], position: { x: 0, y: 0 }, facing: 0 },
    { key: 'b', name: 'b', side: 'pirates', conditions: [], position: { x: 10, y: 2 }, facing: 0 },
  ],
};
const view = { width: 400, height: 300, camera: { x: 0, y: 0, scale: 30 } };

it("puts the camera's point at the middle of the frame, and draws only what is in it", () => {
  const { tokens, cells } = drawBoard(state, view);
  expect(tokens.map(({ at }) => at)).toEqual([{ x: 200, y: 150 }]);
  expect(cells.centreOf({ x: 2, y: -1 })).toEqual({ x: 260, y: 120 });
});

it('draws beyond the frame as far as the overscan', () => {
  expect(drawBoard(state, { ...view, overscan: 150 }).tokens[1].at).toEqual({ x: 500, y: 210 });
});

it('fits the places that it is asked to show as well', () => {
  const { cells, viewport } = drawBoard(state, { width: 400, height: 300, alsoShow: [{ x: -40, y: 30 }] });
  expect(viewport.holds(cells.centreOf({ x: -40, y: 30 }))).toBe(true);
});
