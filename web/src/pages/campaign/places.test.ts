import { expect, test } from 'vitest';
import { distance } from '../../map/geometry';
import { project, SHEET } from './geography';
import { spreadOut } from './places';

test('markers that crowd the south-east part, and stay on the sheet', () => {
  const crowd = Array.from({ length: 12 }, (_, at) => project(147 + (at % 3), -36 - (at % 4) * 2));
  const markers = spreadOut([...crowd, crowd[0]!], 110);
  for (const [index, marker] of markers.entries()) {
    expect(marker.x).toBeLessThan(SHEET.width - 55);
    expect(marker.y).toBeLessThan(SHEET.height - 55);
    for (const other of markers.slice(index + 1)) {
      expect(distance(marker, other)).toBeGreaterThan(108);
    }
  }
});

test('a marker with room stays at its place', () => {
  const places = [project(116, -32), project(151, -34)];
  expect(distance(spreadOut(places, 110)[1]!, places[1]!)).toBeLessThan(1);
});
