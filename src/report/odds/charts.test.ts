import { describe, expect, test } from 'vitest';
import { odds } from '../../odds/questions.ts';
import { compare } from '../../workshop/compare.ts';
import { comparisonChart, heatMap, roundsChart, spreadChart } from './charts.ts';
import { describeOdds } from './describe.ts';
import { barPlot, linePlot } from './plot.ts';
import { CHART_THEMES, type ChartOptions, textWidth } from './svg.ts';

const MARKUP = '</text><script>"&\x1b\ud800';
const OUR_ELEMENTS = ['svg', 'title', 'desc', 'g', 'rect', 'line', 'polyline', 'circle', 'text'];

function charts(kind: string, { level = 3, rounds = 4, levels = [1, 2, 3, 4] } = {}) {
  const undead = [{ kind, hd: 2, count: 6 }];
  const found = odds({ undead, rules: 'smooth', level, rounds });
  const report = describeOdds(found, found.detail());
  const comparison = compare({ rules: ['becmi', 'smooth'], undead, levels, rounds });
  return {
    spread: (options?: ChartOptions) => spreadChart(report, 'affected', report.totals.affected, options),
    rounds: (options?: ChartOptions) => roundsChart(report, options),
    lines: (options?: ChartOptions) => comparisonChart(comparison, options),
    heat: (options?: ChartOptions) => heatMap(comparison, options),
  };
}

const shown = (svg: string) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, words]) => words);

describe.each(['spread', 'rounds', 'lines', 'heat'] as const)('the %s chart', (name) => {
  const draw = charts('zombie')[name];

  test('states its group, rounds and rulings, to the eye and to a screen reader', () => {
    const terms = /6 zombies.*4 rounds.*progression=printed/;
    expect(shown(draw()).join(' ')).toMatch(terms);
    expect(/<desc>(.*)<\/desc>/.exec(draw())?.[1]).toMatch(terms);
    expect(draw()).toMatch(/^<svg [^>]*role="img"[^>]*>\s*<title>\w/);
  });

  test('keeps a name as text', () => {
    const svg = charts(MARKUP)[name]();
    const elements = [...svg.matchAll(/<\/?(\w+)/g)].map(([, element]) => element);
    expect(OUR_ELEMENTS).toEqual(expect.arrayContaining([...new Set(elements)]));
    expect(svg).toContain('&#60;script&#62;');
    expect(svg).not.toMatch(/&(?!#\d+;)|\p{Cs}|[^\P{Cc}\n]/u);
  });

  test('takes a theme and a width, with no style for a security policy to refuse', () => {
    const svg = draw({ theme: 'dark', width: 320 });
    expect(svg).toContain('viewBox="0 0 320 ');
    expect(svg).toContain(`fill="${CHART_THEMES.dark.ground}"`);
    expect(svg).not.toMatch(/style| id=/);
  });

  test('draws when nothing can happen, at one level, or over many rounds', () => {
    const edges = [
      charts('vampire', { level: 1, rounds: 1, levels: [1] }),
      charts('zombie', { level: 30, rounds: 60, levels: [1, 36] }),
    ];
    for (const each of edges) expect(each[name]({ width: 1 })).not.toMatch(/NaN|Infinity|undefined|(width|height)="-/);
  });
});

test('bars are as tall as their chances', () => {
  const report = describeOdds(odds({ undead: '2 skeletons', rules: 'becmi', level: 1 }));
  const svg = spreadChart(report, 'affected', report.totals.affected);
  const [none = 0, both = 0] = [...svg.matchAll(/<rect x[^>]*height="([\d.]+)"/g)].map(([, height]) => Number(height));
  expect(none / both).toBeCloseTo(15 / 21, 2);
});

test('the heat map writes the chance in each cell, and joins levels that are alike', () => {
  const svg = heatMap(compare({ rules: ['becmi'], undead: 'wight', levels: [1, 2, 3, 4, 5, 6] }));
  expect(shown(svg).join(' ')).toContain('Level 1 2 3 4 5-6 10 wights – 8 28 58 100');
});

test.each(Object.entries(CHART_THEMES))('text and lines stand out in the %s theme', (_, theme) => {
  const luminance = (colour: string) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
      const value = Number.parseInt(colour.slice(1 + 2 * at, 3 + 2 * at), 16) / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  const pairs = [...theme.heat, ...[theme.ink, theme.muted, ...theme.series].map((ink) => [theme.ground, ink])];
  for (const pair of pairs) {
    const both = pair.map(luminance);
    expect(Math.max(...both) / Math.min(...both), pair.join()).toBeGreaterThanOrEqual(4.5);
  }
});

test('the captions of bars keep apart at any width, or are left out', () => {
  const bars = Array.from({ length: 10 }, (_, at) => ({ label: String(at), value: 0.1, caption: '10%' }));
  const captionsAt = (width: number) => {
    const plot = { width, height: 200, theme: CHART_THEMES.dark, most: 0.1, isChance: false, across: '' };
    const tags = barPlot(plot, bars).markup.match(/<text[^>]*>10%/g) ?? [];
    return tags.map((tag) => [/ x="([\d.]+)/, /font-size="(\d+)/].map((part) => Number(part.exec(tag)[1])));
  };
  expect(captionsAt(700)).toHaveLength(10);
  for (let width = 240; width < 700; width += 5) {
    const [first, second] = captionsAt(width);
    if (first) expect(second[0] - first[0] - textWidth('10%', first[1])).toBeGreaterThan(4);
  }
});

test('lines that agree run side by side, and the others stay where they are', () => {
  const plot = { width: 300, height: 200, theme: CHART_THEMES.dark, most: 1, isChance: true, across: 'Level' };
  const starts = (values) =>
    [
      ...linePlot(
        plot,
        [1, 2],
        values.map((value) => [value, value]),
      ).markup.matchAll(/points="[\d.]+,([\d.]+)/g),
    ].map(([, y]) => Number(y));
  const [apart, ...bundle] = starts([0.1, 0.5, 0.5, 0.5, 0.501, 0.5, 0.5]);
  expect(apart).toBe(starts([0.1])[0]);
  bundle.sort((a, b) => a - b);
  for (const [at, y] of bundle.slice(1).entries()) expect(y - bundle[at]).toBeGreaterThan(2);
  expect((bundle[0] + bundle.at(-1)) / 2).toBeCloseTo(starts([0.5])[0], 0);
});
