// A list as people type it: "2d4 ghouls at 30 ft, a wight behind". Every word is either understood or asked about.
import { InputError, type Place, quote } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { singular } from '../core/words.ts';
import { isAmong } from '../rules/catalogue.ts';
import type { Rules } from '../rules/rules.ts';
import { countAt, FIGURES, numberIn } from './counts.ts';
import { type Doubt, type Draft, type Facts, newDraft } from './draft.ts';
import { LEADING_TRAITS, LETTERS, sticky, type Trait, traitsUnder, UNIT } from './traits.ts';

const PLACE_WORDS = String.raw`(?:at|@) ?\d|behind\b|in (?:total )?cover`;
const REMARK = sticky(
  String.raw`(?:(?:which|that|who|but|are|is) )*(?:(?:the )?(?:cleric|priest)s? (?:counts?|turns?|can|cannot|must|suffers?|gets?)\b|turn(?:s|ed|ing)?\b|treat(?:ed)? as|counts? as|can(?:not|'t| not| never| only)|may not|never|immune|unturnable|not turn|harder|channel res|[+-]\d+ (?:to |on )?(?:be )?(?:turn|channel))`,
);
const ANYWHERE = sticky('');
const SERVING = sticky('(?:serving|serves?|servants? of) (?:the |an? )?');
const SEPARATOR = sticky(
  String.raw`[\s,;:.()[\]&/]|\+(?!\d+ (?:to|on|turn|chan))|-(?= )|(?:and|plus|led by|all|both|also|then|there (?:is|are)|th(?:e|is) \w+ (?:contains|holds))\b`,
);
const MARKED_COUNT = sticky(String.raw`(?:x ?|\(|(?=\S+ ?x ))(${FIGURES})(?:\)| ?x)? (?=[${LETTERS}\d"])`);
const AFTER_COUNT = sticky(String.raw`(?: \(\d+\))? (?=[${LETTERS}\d"])`);
const TRAILING_COUNT = sticky(
  String.raw` ?(?:x ?(${FIGURES})(?![${LETTERS}\d])|[:=-]? ?(${FIGURES})x?(?=$|[,;:.(\t&]| (?:and\b|hd:? ?\d|\(|${PLACE_WORDS})))`,
);
const LATE_COUNT = sticky(String.raw`(?:x ?|(?<=\())(${FIGURES})(?=$|[),;])`);
const ITEM_END = sticky(String.raw`$|[,;()[\]\t&]|\.(?!\d)| (?:${PLACE_WORDS})|(?<! as) hd \d`);
const AND = sticky(' (?:and|plus|led by) ');
const WORD = sticky(
  String.raw` ?(?!(?:and|plus|with|led by|x\d*)\b|w/)["']?[${LETTERS}](?:[${LETTERS}\d'"]|[/-](?=[${LETTERS}])|(?<=\b(?:st|mr|dr))\.)*`,
);
const PREPOSITION = sticky(
  '(?:behind|at|in|out|on|or|near|beyond|under|inside|within|armed with|wearing|carrying|holding|wielding) ',
);
const GEAR = sticky('(?:(?:armed )?with|w/|wearing|carrying|holding|wielding) ');
/** What a room key has its monsters do: "Four ghouls lurk here." */
const VERB = sticky(
  String.raw`(?<=[a-z)] )(?:(?:lurk|attack|rise|stand|wait|hide|lie|dwell|emerge|shamble|roam|patrol|occup[yi]e?|feast|burst|crawl|sit)s?|guards? (?:the|this|an?)|haunts? th\w+)\b(?: from)?`,
);
/** After such a verb, these say where they are. */
const ELSEWHERE = /\d|cover|next|other|adjacent|beyond|outside|above|below|away|far/;
export const VAGUE_PLACE = /^(?:behind|beyond|in the next) /i;
const ROOM = sticky(String.raw`(?:room|area|encounter|wave|round|page) \d+[a-z]?\b(?: -|[:.])?`);
const LABEL = sticky(String.raw`(?:[${LETTERS}' ]{1,40}|at \d+ ?${UNIT}): `);
const LONGEST_ITEM = 200;
const MOST_WORDS = 12;

/** Reads one line of a list, which begins at `place`. */
export function readTypedList(text: string, place: Place, rules: Rules): Draft[] {
  return new ListReader(text, place, rules).read();
}

/** Gives each group the place and the remarks on turning that `text` states. */
export function sayOfAll(drafts: readonly Draft[], text: string, rules: Rules): void {
  if (drafts.length === 0 || !text) return;
  const about = newDraft('', {});
  const isRead = readTraits(about, text, rules);
  const place = Object.entries(about.facts).filter(([key]) => /^(?:behind|cover|distance|waiting|isOutOf)/.test(key));
  for (const draft of drafts) {
    draft.facts = { ...Object.fromEntries(place), ...draft.facts };
    draft.remarks.push(...about.remarks);
    if (!isRead && VAGUE_PLACE.test(text)) draft.doubts.push(unknownWords(text.replace(/: ?$/, ''), draft));
  }
}

/** Adds to a group what `text` says of it, if that is all about the one group. */
export function readTraits(draft: Draft, text: string, rules: Rules): boolean {
  const isAbout = (group: Draft): boolean => new ListReader(text, draft.place, rules).readAbout(group);
  return isAbout(newDraft(draft.kind, draft.place)) && isAbout(draft);
}

class ListReader {
  private at = 0;

  constructor(
    private readonly text: string,
    private readonly start: Place,
    private readonly rules: Rules,
  ) {}

  read(): Draft[] {
    const drafts: Draft[] = [];
    const label = this.takeLabel();
    // In "a ghoul, 4 zombies, all behind" and "a ghoul and 4 zombies lurk behind", the earlier groups are meant too.
    let [others, told, followsAnd]: [Draft[], number, boolean] = [[], 0, false];
    for (let gap = this.takeSeparators(); this.at < this.text.length; gap = this.takeSeparators()) {
      // So many will be refused, and the rest need not be read first.
      if (drafts.length > LIMITS.creatures) break;
      const last = drafts.at(-1);
      const start = this.at;
      const [verb] = this.take(VERB) ?? [];
      this.at = start;
      if (last && (this.takeAbout(last) || this.takeLateCount(last, gap))) {
        const isOfAll = /^[^(]*\b(?:all|both)\b/i.test(gap) || (verb && followsAnd && !/s\b/.test(verb));
        if (isOfAll) others = drafts.slice(told, -1);
        if (verb || others.length > 0) told = drafts.length;
        sayOfAll(others, this.text.slice(start, this.at), this.rules);
        if (this.text[this.at] !== ' ') others = [];
        continue;
      }
      [others, followsAnd] = [[], gap.includes('and')];
      const draft = this.takeGroup();
      if (draft && !(last && this.join(last, draft, gap))) drafts.push(draft);
      if (draft) continue;
      this.at = start;
      const place = this.place();
      const unknown = this.takeItem(/./sy);
      if (!last || /^-?\d/.test(unknown)) throw new InputError(whyUnread(unknown), place);
      last.doubts.push(unknownWords(unknown, last));
    }
    sayOfAll(drafts, label, this.rules);
    return drafts;
  }

  /** The "Room 5", "Crypt:" or "Behind:" before a list. */
  private takeLabel(): string {
    if (this.take(ROOM)) this.takeSeparators();
    const opensList = (): unknown =>
      this.take(LABEL) && !this.takeTrait() && this.takeLeadingCount() && !this.takeTrait() && this.takeName();
    return this.text.includes(':') && this.sees(opensList) ? (this.take(LABEL)?.[0] ?? '') : '';
  }

  readAbout(draft: Draft): boolean {
    do this.takeSeparators();
    while (this.at < this.text.length && this.takeAbout(draft));
    return this.at >= this.text.length;
  }

  /** A trait, a remark on turning, some of the group, or what it carries. */
  private takeAbout(draft: Draft): boolean {
    const start = this.at;
    const remark = this.takeItem(REMARK);
    if (remark) return draft.remarks.push(remark) > 0;
    const master = this.take(SERVING) && this.takeItem(/./sy);
    if (master) return !!Object.assign(draft.facts, { serves: master });
    const facts = this.takeTrait();
    if (facts) return !!Object.assign(draft.facts, facts);
    if (this.takeSome(draft)) return true;
    this.at = start;
    if (this.take(/(?:with|w\/) /iy) && this.sees(() => this.takeTrait() ?? this.isMonster(this.takeGroup())))
      return true;
    this.at = start;
    // "2 with bows" changes nothing.
    if (this.takeCount(ANYWHERE, / /y) && !this.sees(() => this.take(GEAR))) this.at = start;
    const gear = this.takeItem(GEAR);
    if (/turn/i.test(gear)) draft.remarks.push(gear);
    return !!gear || this.takeVerb();
  }

  /** "Lurk in the niches" is passed over. Where more follows that may matter, only the verb is. */
  private takeVerb(): boolean {
    const start = this.at;
    const deed = this.takeItem(VERB);
    if (!deed) return false;
    if (!ELSEWHERE.test(deed) && !deed.includes('turn') && this.rules.catalogue.typeIn(deed) !== 'undead') return true;
    this.at = start;
    return !!this.take(VERB);
  }

  /** "2 of them behind" are some of the group. "2 more behind" are added to it. */
  private takeSome(draft: Draft): boolean {
    const { facts, kind } = draft;
    const count = this.takeCount(ANYWHERE, / /y);
    const [, among, more] = this.take(/(?:(of (?:them|which|whom|these))|(more|others?))? ?(?:(?:are|is) )?/iy) ?? [];
    const part = count && this.takeTrait();
    const places = (['behind', 'cover', 'distance'] as const).filter((place) => place in facts);
    if (!part || (among ? part.isOutOfReach : !('behind' in part || part.cover || part.distance))) return false;
    while (this.take(/ /y) && this.sees(() => this.takeTrait())) Object.assign(part, this.takeTrait());
    draft.parts.push({ ...part, count });
    if (among || !(more || places.length > 0)) return true;
    const first = numberIn(facts.count ?? '') || 1;
    const all = String(first + numberIn(count));
    const isExact = !/\d ?-|d\d/i.test(`${facts.count} ${count}`) && numberIn(count) > 0;
    const text = `How many ${kind.toLowerCase()} are there in all? Write "${count} of them" or "${count} more".`;
    if (isExact && (more || places.some((place) => place in part))) facts.count = all;
    else draft.doubts.push({ text, answers: [String(first), all] });
    return true;
  }

  /** The "(6)" of "temple guards (zombies) (6)". */
  private takeLateCount({ facts }: Draft, gap: string): boolean {
    if (facts.count || /[,;]/.test(gap)) return false;
    const [, count] = this.take(LATE_COUNT) ?? [];
    if (count) facts.count = count;
    return !!count;
  }

  /** A trait must end where an item does: the "living" of "living statue" begins a name. */
  private takeTrait(): Facts | undefined {
    const start = this.at;
    const facts = this.takeOneOf(traitsUnder(this.rules));
    const ends = (): unknown => !this.take(WORD) && true;
    const goesOn = (): unknown =>
      this.take(/ /y) && (this.takeOneOf(traitsUnder(this.rules)) ?? this.takeRemarkStart());
    if (facts && (this.sees(ends) || this.sees(goesOn))) return facts;
    this.at = start;
    return undefined;
  }

  private takeGroup(): Draft | undefined {
    const draft = newDraft('', this.place());
    this.take(/(?:his|her|its|their) /iy);
    const isTrait = this.sees(() => this.takeOneOf(LEADING_TRAITS));
    const count = isTrait ? undefined : this.takeLeadingCount();
    this.take(/the /iy);
    while (
      this.sees(() => this.takeOneOf(LEADING_TRAITS)) &&
      !this.sees(() => this.rules.catalogue.find(this.takeWords(2)))
    ) {
      Object.assign(draft.facts, this.takeOneOf(LEADING_TRAITS));
      this.take(/,? /y);
    }
    draft.kind = this.takeName();
    if (!draft.kind) return undefined;
    const after = count || this.sees(() => this.take(/ /y) && this.takeTrait()) ? undefined : this.takeTrailingCount();
    if (count ?? after) draft.facts.count = count ?? after;
    this.splitProperName(draft);
    return draft;
  }

  private takeName(): string {
    if (this.sees(() => this.take(PREPOSITION))) return '';
    let name = this.takeWords(1);
    for (let words = 1; name && words < MOST_WORDS && this.sees(() => this.take(WORD)); words++) {
      const isKnown = (): unknown => this.rules.catalogue.find(`${name} ${this.takeWords(1)}`);
      const acts = (): unknown => this.take(VERB) && this.rules.catalogue.typeIn(name);
      if (this.sees(() => this.take(/ /y) && (this.sees(() => this.endsName()) || acts())) && !this.sees(isKnown))
        break;
      name += ` ${this.takeWords(1)}`;
    }
    return name;
  }

  private endsName(): boolean {
    if (this.takeTrait() ?? this.takeRemarkStart() ?? this.take(PREPOSITION)) return true;
    return !!this.takeLeadingCount() && !this.takeTrait() && !!this.take(WORD);
  }

  private takeWords(most: number): string {
    const start = this.at;
    for (let words = 0; words < most && this.take(WORD); words++);
    return this.text.slice(start, this.at).trim();
  }

  /** A count in figures or words, and what must follow it. */
  private takeCount(before: RegExp, after: RegExp): string | undefined {
    const start = this.at;
    const count = this.take(before) ? countAt(this.text, this.at) : '';
    this.at += count.length;
    if (count && this.take(after)) return count;
    this.at = start;
    return undefined;
  }

  private takeLeadingCount(): string | undefined {
    return this.take(MARKED_COUNT)?.[1] ?? this.takeCount(ANYWHERE, AFTER_COUNT);
  }

  private takeTrailingCount(): string | undefined {
    return this.takeCount(/ ?[([]x? ?/iy, /x?[)\]]/iy) ?? this.take(TRAILING_COUNT)?.slice(1).find(Boolean);
  }

  private takeRemarkStart(): unknown {
    return this.take(REMARK) ?? this.take(SERVING);
  }

  /** From `opening` to the next mark, place or group, or '' if it does not open here. */
  private takeItem(opening: RegExp): string {
    const start = this.at;
    if (!this.take(opening)) return '';
    const isGroup = (): unknown => this.sees(() => this.takeLeadingCount()) || this.isMonster(this.takeGroup());
    const ends = (): unknown => this.take(ITEM_END) ?? (this.take(AND) && isGroup());
    while (this.at < start + LONGEST_ITEM && !this.sees(ends)) this.at++;
    return this.text.slice(start, this.at);
  }

  /** "Ysolde the vampire", "a vampire named Ysolde". */
  private splitProperName(draft: Draft): void {
    const [, before = '', word, after = ''] = /^(.+?) (the|named|called) (.+)$/.exec(draft.kind) ?? [];
    const [name, kind] = word === 'the' ? [before, after] : [after, before];
    if (
      !/^\p{Lu}/u.test(name) ||
      / of$/.test(name) ||
      this.rules.catalogue.typeIn(name) === 'undead' ||
      !this.rules.catalogue.typeIn(kind)
    )
      return;
    draft.facts.name = name;
    draft.kind = kind;
  }

  /** Joins two names that are one group's: "Zombie, Ju-ju", "6 temple guards (zombies)", "Lady Morwen, spectre". */
  private join(first: Draft, second: Draft, gap: string): boolean {
    const [one, other] = [first.kind, second.kind];
    const isCounted = second.facts.count !== undefined && !this.text.startsWith(other, this.offsetOf(second));
    const isBracketed = gap.trim() === '(' && this.text[this.at] === ')';
    if (singular(one) === singular(other) && first.facts.count === '1' && second.facts.count === '2' && !isCounted) {
      const text = `Is ${quote(`${other} 2`)} two of them, or the second? Write "#2" for the second one.`;
      second.doubts.push({ text, answers: ['1', '2'] });
    }
    // "6 skeletons (2 archers)" are six in all.
    if (
      isBracketed &&
      isCounted &&
      isAmong(singular(other.toLowerCase()), 'jobs') &&
      this.rules.catalogue.typeIn(one) === 'undead'
    )
      return true;
    if (!(isBracketed || gap === ', ') || (isCounted && !/^an?$/.test(second.facts.count ?? ''))) return false;
    if (first.facts.hd || (first.facts.count && second.facts.count)) return false;
    const [firstType, secondType] = [this.rules.catalogue.typeIn(one), this.rules.catalogue.typeIn(other)];
    const isIndexed =
      this.rules.catalogue.find(`${one}, ${other}`) || /^(Zombie|Skeleton), \p{Lu}\S*[^s]$/u.test(`${one}, ${other}`);
    if (isIndexed && firstType && secondType !== 'undead' && !isCounted) first.kind = `${other} ${one}`;
    else if (isBracketed && secondType === 'undead' && firstType !== 'undead') first.kind = other;
    else if (isBracketed) first.doubts.push(unknownWords(other, first));
    else if (this.isProperName(first, other)) {
      first.facts.name = first.facts.name ? `${first.facts.name} the ${one}` : one;
      first.kind = other;
    } else return false;
    Object.assign(first.facts, second.facts);
    return true;
  }

  /** "Bodak, Wight" is a list, and must not lose its first monster. */
  private isProperName({ kind, facts }: Draft, next: string): boolean {
    const isName =
      /^\p{Lu}(?:.* \p{Lu})?\S*$/u.test(kind) && !facts.count && (!!facts.name || !this.rules.catalogue.find(kind));
    const isOne =
      singular(next) === next && (this.rules.catalogue.typeIn(next) !== undefined || /paladin$/i.test(next));
    const isSlip = (): unknown =>
      this.rules.catalogue.typeIn(kind) === 'undead' || this.rules.catalogue.suggest(singular(kind.toLowerCase()));
    return isName && isOne && (kind.includes(' ') || /^\p{Ll}/u.test(next)) && (!!facts.name || !isSlip());
  }

  private isMonster(draft: Draft | undefined): boolean {
    return !!draft && !!this.rules.catalogue.partOf(draft.kind.split(' ').at(-1) ?? '');
  }

  private takeOneOf(traits: readonly Trait[]): Facts | undefined {
    for (const [pattern, facts] of traits) {
      const match = this.take(pattern);
      if (match) return { ...facts(match) };
    }
    return undefined;
  }

  private takeSeparators(): string {
    const start = this.at;
    while (!this.sees(() => this.take(/\(\d+\) \p{L}/uy)) && this.take(SEPARATOR));
    return this.text.slice(start, this.at);
  }

  private take(pattern: RegExp): string[] | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match ?? undefined;
  }

  /** Whether `read` finds something here, without moving on. */
  private sees(read: () => unknown): boolean {
    const start = this.at;
    const found = read();
    this.at = start;
    return !!found;
  }

  private place(): Place {
    return { line: this.start.line, column: (this.start.column ?? 1) + this.at };
  }

  private offsetOf({ place }: Draft): number {
    return (place.column ?? 1) - (this.start.column ?? 1);
  }
}

function whyUnread(text: string): string {
  if (/^-\d/.test(text)) return `${quote(text)} begins with a minus. A count is from 1 up.`;
  if (/^[\d.,]+$/.test(text)) return `${quote(text)} belongs to no monster. Write it like "4 ghouls".`;
  if (/^\d\S*\p{L}\S* /u.test(text))
    return `Cannot read ${quote(text.replace(/ .*/, ''))} as a count. Write it like 6, 2d4 or 1-6.`;
  return `Cannot read ${quote(text)} as a monster. Write each group like "5 zombies at 30 ft, behind, in cover".`;
}

export function unknownWords(words: string, { kind }: Draft): Doubt {
  const text = `What does ${quote(words)} mean for the ${kind.toLowerCase()}? Place a group with "at 30 ft", "behind" (the turner) or "in cover".`;
  return { text, answers: ['ignore it', 'at 70 ft', 'behind', 'in cover', 'leave them out'] };
}
