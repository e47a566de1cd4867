import { atPath, InputError, type Place, quote, unknownName } from '../core/errors.ts';
import { normalName } from '../core/words.ts';
import { type Band, checkBandsFollowOn, parseBand } from './number-ranges.ts';
import { layOut, type Word } from './split-table-text.ts';

/** One entry of a turning table. */
export interface Cell {
  kind: 'number' | 'automatic' | 'dash';
  /** As printed: "10", "D*", "-". */
  text: string;
  /** The number needed; 0 where none is. */
  target: number;
  /** What follows the number, such as the star of 7* or the ":12" of 10:12. */
  mark?: string;
}

export const DASH: Cell = { kind: 'dash', text: '-', target: 0 };

export function numberCell(target: number): Cell {
  return { kind: 'number', text: String(target), target };
}

export interface Table {
  columns: Band[];
  rows: Map<string, Cell[]>;
  /** Where each of those cells stands in the table's text. */
  places: Map<string, Place[]>;
  /** What a column of Hit Dice says of each row, where there is one. */
  hitDice: Map<string, string>;
}

export function readCell(written: string, symbols: readonly string[]): Cell | undefined {
  if (/^[-–—]+$/.test(written)) return DASH;
  if (/^[-–−+]?\d{1,6}\+?$/.test(written)) return numberCell(Number.parseInt(written.replace(/[–−]/, '-'), 10));
  const text = symbols.find((symbol) => symbol.toLowerCase() === written.toLowerCase());
  if (text !== undefined) return { kind: 'automatic', text, target: 0 };
  const [, number, mark] = /^(\d{1,6})(\*\*?|[†‡#!]|:\d+)$/.exec(written) ?? [];
  if (mark) return { kind: 'number', text: written, target: Number(number), mark };
  return /^(no?|nt|n\/?a)$/i.test(written) ? DASH : undefined;
}

export function parseCell(written: string | number, symbols: readonly string[]): Cell {
  const cell = readCell(String(written), symbols);
  if (cell) return cell;
  throw new InputError(
    `Unknown cell ${quote(String(written))}. Write a number, a dash or one of ${symbols.join(', ')}; ` +
      'or add it under "symbols".',
  );
}

export function parseTable(text: string, symbols: readonly string[]): Table {
  const { levels, rows, hitDice = [] } = layOut(text, (word) => readCell(word, symbols) !== undefined);
  const table: Table = { columns: [], rows: new Map(), places: new Map(), hitDice: new Map() };
  for (const level of levels) table.columns.push(atWord(level, () => nextColumn(level.text, table.columns.at(-1))));
  for (const [at, words] of rows.entries()) addRow(table, words, symbols, hitDice[at]);
  if (table.rows.size === 0) throw new InputError('A table needs a line of levels, and under it a line for each row.');
  return table;
}

function atWord<T>({ place }: Word, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.reason, place) : error;
  }
}

function nextColumn(label: string, before: Band | undefined): Band {
  if (label.startsWith('<'))
    throw new InputError(`No priest turns below level 1. Take out the column ${quote(label)}.`);
  const column = parseBand(label);
  const advice = ' The first line of a table gives the levels, and each line under it one kind of undead.';
  if (before) checkBandsFollowOn([before, column], advice);
  return column;
}

function addRow(table: Table, words: readonly Word[], symbols: readonly string[], hitDice?: string): void {
  const width = table.columns.length;
  const { text: start, place } = words[0] as Word;
  const label = words.slice(0, -width).map(({ text }) => text);
  const name = normalName(label.join(' '));
  const labelEndsInCell =
    label.length > 1 &&
    !/\b(hd|type|class|level|rank|to|than|under) \S+$/.test(name) &&
    readCell(label.at(-1) ?? '', symbols);
  if (label.length === 0 || labelEndsInCell) {
    const problem = labelEndsInCell ? 'too many' : 'too few';
    throw new InputError(`The row ${quote(start)} has ${problem} cells: the table has ${width} columns.`, place);
  }
  if (table.rows.has(name)) throw new InputError(`The row ${quote(name)} is in the table twice.`, place);
  if (hitDice) table.hitDice.set(name, hitDice);
  const cells = words.slice(-width);
  table.rows.set(
    name,
    cells.map((word) => atWord(word, () => parseCell(word.text, symbols))),
  );
  table.places.set(
    name,
    cells.map((word) => word.place),
  );
}

/** Above the last column, the last column holds. */
export function cellAt(table: Table, row: string, level: number): Cell {
  return table.rows.get(row)?.[columnAt(table, level)] ?? DASH;
}

function columnAt({ columns }: Table, level: number): number {
  const above = columns.findIndex(({ from }) => from > level);
  return (above < 0 ? columns.length : above) - 1;
}

export function placeOfCell(table: Table, row: string, level: number): Place | undefined {
  return table.places.get(row)?.[columnAt(table, level)];
}

export interface ChangedCell {
  row: string;
  levels: Band;
  cell: Cell;
}

export function parseChangedCells(
  cells: Record<string, Record<string, string | number>>,
  rows: readonly string[],
  symbols: readonly string[],
): ChangedCell[] {
  return Object.entries(cells).flatMap(([written, byLevel]) => {
    const row = normalName(written);
    if (!rows.includes(row)) throw new InputError(unknownName('row', written, rows), {}, [written]);
    return Object.entries(byLevel).map(([levels, cell]) =>
      atPath([written, levels], () => ({ row, levels: parseBand(levels), cell: parseCell(cell, symbols) })),
    );
  });
}
