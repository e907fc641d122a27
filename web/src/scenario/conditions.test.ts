import { afterEach, expect, test, vi } from 'vitest';
import { locale } from '../i18n';
import { conditionText, untilText, type Condition } from './conditions';

afterEach(() => locale.set('en'));

const THREE = ['A1', 'B2', 'C3'];
// prettier-ignore
const EXAMPLES: [Condition, string, string][] = [
  [{ count: 'farm', at_least: 4 }, 'Have at least 4 farms standing', '保住至少 4 座农场'],
  [{ count: 'corn', at_least: 1 }, 'Have one corn farm standing', '保住一座玉米农场'],
  [{ count: 'blighted', at_most: 0 }, 'Have no farms blighted', '没有农场被摧毁'],
  [{ count: 'blighted', at_most: 1, team: true }, 'Have no more than one farm blighted (allies included)', '最多一座农场被摧毁（连同盟友）'],
  [{ count: 'trophy', at_least: 3 }, 'Hold at least 3 trophies', '持有至少 3 个战利品'],
  [{ count: 'trophy', of: 'cthulhu', at_least: 1 }, 'Destroy Cthulhu', '消灭克苏鲁'],
  [{ count: 'trophy', of: 'deep-one', at_least: 2 }, 'Destroy at least 2 × Deep one', '消灭至少 2 个Deep one'],
  [{ count: 'unit', of: 'airship', at_most: 0 }, 'Have no airships in the army', '军中没有飞艇'],
  [{ count: 'old_one', of: 'zombies', at_most: 2, team: true }, 'Leave no more than 2 hordes of Zombies on the map', '地图上留下最多 2 群僵尸'],
  [{ count: 'old_one', hexes: ['A1', 'B2'], at_most: 0 }, 'Leave no Old Ones in A1 or B2', '不让旧日支配者留在 A1或B2'],
  [{ count: 'reached', hexes: ['K1'], at_least: 1 }, 'Bring the railway to K1', '把铁路修到 K1'],
  [{ count: 'reached', hexes: ['A1', 'B2'], at_least: 1 }, 'Bring the railway to A1 or B2', '把铁路修到 A1或B2'],
  [{ count: 'reached', hexes: ['A1', 'B2'], at_least: 2 }, 'Bring the railway to A1 and B2', '把铁路修到 A1和B2'],
  [{ count: 'score', at_least: 12 }, 'Score at least 12 points', '得到至少 12 分'],
  [{ count: 'margin', at_least: 1 }, 'Outscore the Old Ones', '得分超过旧日支配者'],
  [{ count: 'margin', at_least: -5 }, 'Trail the Old Ones by no more than 5 points', '落后旧日支配者不超过 5 分'],
  [{ count: 'space', at_most: 24 }, 'Finish by space 24 of the time track', '在时间轨第 24 格以内完成'],
];

test.each(EXAMPLES)('%j', async (condition, english, chinese) => {
  expect(conditionText(condition)).toBe(english);
  await locale.set('zh');
  expect(conditionText(condition)).toBe(chinese);
});

test('the conditions that end a game are one sentence', () => {
  const until = [
    { count: 'reached', hexes: ['K1'], at_least: 1 },
    { count: 'gold', at_least: 5 },
  ];
  expect(untilText(until)).toBe(
    'The game ends as soon as you bring the railway to K1 and hold at least 5 gold.',
  );
});

test.each(['en', 'zh'])('every count has its own words for every bound, in %s', async (tag) => {
  await locale.set(tag);
  const missing = vi.spyOn(console, 'error');
  const plain = 'corn cattle sheep farm blighted phosphate gold track personality summoner';
  const counted: Condition[] = [
    ...`${plain} trophy unit old_one score margin space`.split(' ').map((count) => ({ count })),
    { count: 'reached', hexes: THREE },
    { count: 'old_one', of: 'shoggoth', hexes: THREE },
    { count: 'unit', of: 'car' },
    { count: 'trophy', of: 'mi-go' },
  ];
  const bounds = [1, 2, 3].flatMap((count) => [{ at_least: count }, { at_most: count - 1 }]);
  const texts = counted.flatMap((each) => bounds.map((by) => conditionText({ ...each, ...by })));
  expect(missing).not.toHaveBeenCalled();
  expect(new Set(texts).size).toBe(texts.length);
});
