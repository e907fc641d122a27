import { afterEach, expect, test } from 'vitest';
import { locale } from '../i18n';
import { explain } from './errors';

afterEach(() => locale.set('en'));

test('ids in a refusal become names, in either language', async () => {
  const cut = { code: 'line_cut', params: { old_one: 'mi-go', at: 'F6', hex: 'F5' } };
  expect(explain(cut)).toBe('Your line to F5 is cut at F6 (Mi-Go).');
  await locale.set('zh');
  expect(explain(cut)).toBe('F6 的米戈切断了你通往 F5 的铁路。');
});

test('a refusal names the decision that comes first', () => {
  expect(explain({ code: 'not_now', params: { step: 'hit' } })).toBe('Assign the damage first.');
});

test("a newer server's code still gives a sentence", () => {
  expect(explain({ code: 'brand_new' })).toBe('Something went wrong (brand_new).');
});
