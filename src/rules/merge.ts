import type { Path } from '../core/errors.ts';
import { isMapping, type Mapping } from '../core/mapping.ts';
import type { Mechanics } from './schema.ts';

/** A ruleset after merging: no `null` is left in it. */
export type Merged<T> = T extends readonly unknown[] | string | number | boolean
  ? T
  : { [Key in keyof T]: Merged<Exclude<T[Key], null>> };

/** A small table of bands. Those of two authors would overlap, so it is replaced whole. */
function isBanded(key: string): boolean {
  return /^by(?!Row$|Cell$)[A-Z]/.test(key);
}

/** Ways of saying one thing: giving one drops the others. */
const RIVALS = [
  ['table', 'target'],
  ['rounds', 'turns', 'days'],
  ['hours', 'turns', 'days'],
];

const WITH_RIVALS = RIVALS.flat();

function areRivals(key: string, other: string, section: string): boolean {
  if (key === other || section === 'rolls' || section === 'values') return false;
  return (
    [key, other].every((each) => /^by[A-Z]/.test(each)) ||
    RIVALS.some((set) => set.includes(key) && set.includes(other))
  );
}

/** Lays `patch` over `base`: mappings merge key by key in any letter case, `null` removes, and all else replaces. */
export function merge<T extends Mechanics>(base: Merged<T>, patch: T): Merged<T> {
  return mergeMappings(base as Mapping, patch, '') as Merged<T>;
}

function mergeMappings(base: Mapping, patch: Mapping, section: string): Mapping {
  const patched = Object.keys(patch);
  if (patched.length === 0) return base;
  const merged = new Map(Object.entries(base));
  const rivalling = patched.filter((key) => patch[key] != null && (/^by[A-Z]/.test(key) || WITH_RIVALS.includes(key)));
  for (const key of rivalling) {
    for (const other of merged.keys()) if (patch[other] == null && areRivals(key, other, section)) merged.delete(other);
  }
  const spellings = new Map<string, string>();
  for (const key of merged.keys()) spellings.set(key.toLowerCase(), key);
  for (const written of patched) {
    const value = patch[written];
    const key = spellings.get(written.toLowerCase()) ?? written;
    const inherited = isBanded(key) ? undefined : merged.get(key);
    if (value === null) merged.delete(key);
    // An option's choices are patches for later, so their nulls are kept.
    else if (key === 'choices' && isMapping(value)) merged.set(key, { ...(inherited as Mapping), ...value });
    else if (inherited === undefined && isWhole(value)) merged.set(key, value);
    else if (isMapping(value)) merged.set(key, mergeMappings(asBaseFor(value, inherited), value, key));
    else if (value !== undefined) merged.set(key, value);
  }
  return Object.fromEntries(merged);
}

/** With nothing in it to remove, so that it need not be copied. That saves much of start-up. */
function isWhole(value: unknown): boolean {
  return isMapping(value) ? Object.values(value).every(isWhole) : value != null;
}

/** A small table laid over a plain formula keeps that formula for all that it does not name. */
function asBaseFor(patch: Mapping, inherited: unknown): Mapping {
  if (isMapping(inherited)) return inherited;
  const by = ['byRow', 'byCell'].find((key) => isMapping(patch[key]));
  return by && inherited !== undefined ? { [by]: { otherwise: inherited } } : {};
}

/** The key of `mapping` that `name` stands for, as that mapping spells it. */
export function keyIn(mapping: unknown, name: string | number): string | undefined {
  if (!isMapping(mapping)) return undefined;
  const wanted = String(name);
  const isWanted = (key: string): boolean => key.toLowerCase() === wanted.toLowerCase();
  const key = Object.hasOwn(mapping, wanted) ? wanted : Object.keys(mapping).find(isWanted);
  return key !== undefined && mapping[key] !== undefined ? key : undefined;
}

/** What is left of `patch` once all that would undo `kept` is taken out. */
export function sparing<T extends Mapping>(patch: T, kept: Mapping, section = ''): T {
  const spellings = new Map(Object.keys(kept).map((key) => [key.toLowerCase(), key]));
  const left = Object.entries(patch).flatMap(([key, value]) => {
    if (Object.keys(kept).some((other) => kept[other] != null && areRivals(key, other, section))) return [];
    const keptKey = spellings.get(key.toLowerCase());
    const theirs = keptKey === undefined ? undefined : kept[keptKey];
    if (theirs === undefined) return [[key, value]];
    if (!isMapping(theirs) || !isMapping(value) || isBanded(key)) return [];
    const rest = sparing(value, theirs, key);
    return Object.keys(rest).length > 0 ? [[key, rest]] : [];
  });
  return Object.fromEntries(left);
}

/** As much of `path` as `value` has, in its own spelling. */
export function writtenPart(value: unknown, [step, ...rest]: Path): Path {
  const key = step === undefined ? undefined : keyIn(value, step);
  return key === undefined ? [] : [key, ...writtenPart((value as Mapping)[key], rest)];
}
