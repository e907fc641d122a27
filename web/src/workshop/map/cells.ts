/** A board's `rows` as a grid to paint on, and back. */
import { centre, distance } from '../../map/geometry';
import type { Terrain } from '../../map/types';
import type { BoardData } from '../pack';

export const TERRAINS: Terrain[] = ['coast', 'farmland', 'hills', 'outback', 'desert'];
export const MAX_COLUMNS = 26;
export const MAX_ROWS = 40;

/** `terrain` is null for sea. */
export interface Cell {
  name: string;
  column: number;
  row: number;
  terrain: Terrain | null;
  level: number | null;
  number: number | null;
  survey: boolean;
}

export type Brush = Terrain | 'sea' | 'survey' | 0 | 1 | 2 | 3;

export function sizeOf(rows: string[]): { columns: number; rows: number } {
  return { columns: Math.max(1, ...rows.map((row) => row.split(' ').length)), rows: rows.length };
}

export function cellsOf(rows: string[], size = sizeOf(rows)): Cell[] {
  return Array.from({ length: size.rows }).flatMap((_, row) => {
    const words = rows[row]?.split(' ') ?? [];
    return Array.from({ length: size.columns }, (_, column) => {
      const [, letter, level, number, star] =
        /^(\w)(?:(\d):(\d+))?(\*)?$/.exec(words[column] ?? '') ?? [];
      return {
        name: `${String.fromCharCode(65 + column)}${row + 1}`,
        column,
        row,
        terrain: TERRAINS.find((terrain) => terrain[0] === letter) ?? null,
        level: level ? Number(level) : null,
        number: number ? Number(number) : null,
        survey: Boolean(star),
      };
    });
  });
}

/** The board with these cells, less any token or skip whose hex has gone. */
export function withCells(board: BoardData, cells: Cell[]): BoardData {
  const words: string[][] = [];
  for (const { row, terrain, level, number, survey } of cells) {
    const word = `${terrain?.[0]}${level ? `${level}:${number}` : ''}${survey ? '*' : ''}`;
    (words[row] ??= []).push(terrain ? word : '.');
  }
  const at = (name: string) => cells.find((cell) => cell.name === name.toUpperCase());
  const next = { ...board, rows: words.map((row) => row.join(' ')) };
  if (board.solo_skips) next.solo_skips = board.solo_skips.filter((name) => at(name)?.survey);
  if (board.vp_tokens) {
    const tokens = Object.entries(board.vp_tokens).filter(([name]) => at(name)?.terrain);
    next.vp_tokens = Object.fromEntries(tokens);
  }
  return next;
}

export function takesLevel({ terrain }: Cell): boolean {
  return terrain !== null && terrain !== 'coast' && terrain !== 'hills';
}

/** A hex that is given a level gets the lowest number that is free. */
export function painted(cells: Cell[], name: string, brush: Brush): Cell[] {
  return cells.map((cell) => {
    if (cell.name !== name) return cell;
    if (brush === 'survey') return { ...cell, survey: cell.terrain !== null && !cell.survey };
    const next: Cell =
      typeof brush === 'number'
        ? { ...cell, level: brush }
        : { ...cell, terrain: brush === 'sea' ? null : brush };
    if (!next.level || !takesLevel(next)) {
      return { ...next, level: null, number: null, survey: next.survey && next.terrain !== null };
    }
    const taken = new Set(cells.map(({ number }) => number));
    let free = 1;
    while (taken.has(free)) free++;
    return { ...next, number: cell.number ?? free };
  });
}

/** Numbers from 1 by level, and then by nearness to where ports go: those wake first. */
export function renumbered(cells: Cell[], portTerrain: string): Cell[] {
  const shore = cells.filter(({ terrain }) => terrain === portTerrain).map(centre);
  const inland = (cell: Cell) => Math.min(1e6, ...shore.map((at) => distance(at, centre(cell))));
  const order = cells
    .filter(({ level }) => level)
    .map((cell) => ({ cell, far: Math.round(inland(cell)) }))
    .sort((a, b) => a.cell.level! - b.cell.level! || a.far - b.far)
    .map(({ cell }) => cell);
  return cells.map((cell) => (cell.level ? { ...cell, number: order.indexOf(cell) + 1 } : cell));
}
