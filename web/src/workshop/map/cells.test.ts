import { expect, test } from 'vitest';
import { cellsOf, painted, renumbered, withCells, type Brush } from './cells';

const board = { port_terrain: 'coast', port_distance: 1, rows: ['c o1:1* o2:3', 'c .'] };
const after = (name: string, brush: Brush) =>
  withCells(board, painted(cellsOf(board.rows), name, brush)).rows;

test('a short row is filled with sea, and the rest is kept as it was', () => {
  expect(withCells(board, cellsOf(board.rows)).rows).toEqual(['c o1:1* o2:3', 'c . .']);
});

test.each<[string, Brush, string]>([
  ['B1', 'hills', 'c h* o2:3'],
  ['B1', 'desert', 'c d1:1* o2:3'],
  ['B1', 'sea', 'c . o2:3'],
  ['B1', 'survey', 'c o1:1 o2:3'],
  ['B1', 3, 'c o3:1* o2:3'],
  ['B1', 0, 'c o* o2:3'],
  ['A1', 1, 'c o1:1* o2:3'],
])('%s painted with %s', (name, brush, row) => {
  expect(after(name, brush)[0]).toBe(row);
});

test('a new level takes the lowest free number', () => {
  const cells = painted(painted(cellsOf(board.rows), 'B2', 'outback'), 'B2', 1);
  expect(withCells(board, cells).rows[1]).toBe('c o1:2 .');
});

test('tokens and skips go with their hexes', () => {
  const marked = { ...board, solo_skips: ['b1'], vp_tokens: { a1: 1, c1: 2 } };
  const narrow = withCells(marked, cellsOf(board.rows, { columns: 1, rows: 2 }));
  expect([narrow.solo_skips, narrow.vp_tokens]).toEqual([[], { a1: 1 }]);
});

test('numbers run by level, and then inland', () => {
  const cells = renumbered(cellsOf(['o1:7 o1:9 o2:1 c']), 'coast');
  expect(cells.map(({ number }) => number)).toEqual([2, 1, 3, null]);
});
