import { expect, test } from 'vitest';
import type { Option } from '../../api';
import { gestureText } from './wording';

test('a move that is repeated is told once, in its place', () => {
  const options = ['trade', 'import', 'import', 'export', 'import'].map(
    (verb) => ({ verb, item: 'coal', moves: [verb] }) as Option,
  );
  expect(gestureText(options, [])).toBe('import Coal ×2, export Coal, and import Coal');
});
