// An Owlbear Rodeo scene as a tabletop: its tokens and Dynamic Fog's walls, with our results as labels on the tokens.

import OBR, { buildLabel, type Image, type Item, isImage, isWall, MathM, type Vector2 } from '@owlbear-rodeo/sdk';
import { type Point, RULESET_IDS, type Status } from '../../src/index.ts';
import { Battlefield, EYESIGHT } from '../../src/map.ts';
import { queued } from '../tabletop/memory.ts';
import { plainName } from '../tabletop/read-tokens.ts';
import {
  type Answers,
  type Card,
  feetIn,
  type Memory,
  type RulesChoice,
  type Tabletop,
  type Token,
} from '../tabletop/tabletop.ts';
import { revealedBy } from './fog.ts';
import { decrypted, encrypted, thisBrowser } from './secrets.ts';

/** Metadata and channels are shared with every other extension. */
export const keyOf = (
  name: 'memory' | 'card' | 'rules' | 'answers' | 'mark' | 'withheld' | 'request' | 'reply',
): string => `turn-undead/${name}`;

/** Each browser has a place of its own, so that none writes over answers that it cannot read. */
const answersKey = (): string => `${keyOf('answers')} ${thisBrowser().id}`;

const LOCKED =
  "This scene's encounter is hidden from the players with a key that this browser does not have. Carry on in the browser where it began, or forget it.";

const LABEL_COLOURS: Partial<Record<Status, string>> = { turned: '#145c8f', destroyed: '#9a3c06', rebuked: '#1d6647' };
const OTHER_COLOUR = '#6b3aa6';

/** What is said of a priest is kept by his token's id, and what is said of a creature by its name. */
type StoredAnswers = Record<string, Answers>;

export function isToken(item: Item): item is Image {
  return isImage(item) && (item.layer === 'CHARACTER' || item.layer === 'MOUNT');
}

export async function lastCard(): Promise<Card | undefined> {
  return ((await OBR.scene.getMetadata())[keyOf('card')] ?? undefined) as Card | undefined;
}

/** What is sent to Owlbear Rodeo must be plain JSON, with no `undefined` in it. */
function asJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

export const tabletop: Tabletop = {
  async look() {
    const [items, local, metadata, room, dpi, { parsed }, isFilled] = await Promise.all([
      OBR.scene.items.getItems(),
      // Whether one extension may read another's walls is not documented, so it works without them too.
      OBR.scene.local.getItems().catch((): Item[] => []),
      OBR.scene.getMetadata(),
      OBR.room.getMetadata(),
      OBR.scene.grid.getDpi(),
      OBR.scene.grid.getScale(),
      OBR.scene.fog.getFilled(),
    ]);
    const feetInPixel = (feetIn(parsed.unit) * parsed.multiplier) / dpi;
    const inFeet = ({ x, y }: Vector2): Point => [x * feetInPixel, y * feetInPixel];
    const marks = new Map(
      items.flatMap(({ attachedTo, metadata }) => {
        const status = metadata[keyOf('mark')];
        return typeof status === 'string' ? [[attachedTo, status] as const] : [];
      }),
    );
    const [answers = {}, memory] = await Promise.all([
      decrypted<StoredAnswers>(metadata[answersKey()]),
      decrypted<Memory>(metadata[keyOf('memory')]),
    ]);
    const walls = local.filter(isWall).map((wall) => placed(wall, wall.points).map(inFeet));
    const battlefield = new Battlefield({ walls, doors: [], columns: [] });
    const isWalledOff = (from: Point, at: Point): boolean =>
      battlefield.survey({ at: from }, EYESIGHT)({ at }).blocked === 'cover';
    const isRevealed = revealedBy({
      isFilled,
      items: [...items, ...local],
      dpi,
      isWalledOff: (from, to) => isWalledOff(inFeet(from), inFeet(to)),
    });
    return {
      tokens: items
        .filter(isToken)
        .map((item) => readToken(item, inFeet(middleOf(item, dpi)), marks.get(item.id), answers)),
      choice: (metadata[keyOf('rules')] ?? room[keyOf('rules')] ?? { rules: RULESET_IDS[0] }) as RulesChoice,
      memory,
      fault: metadata[keyOf('memory')] && !memory ? LOCKED : undefined,
      hasWalls: walls.length > 0,
      priestSheet: () => ({}),
      isWalledOff: (priest, creature) => isWalledOff(priest.at, creature.at),
      isSeen: ({ isHidden, at: [x, y] }) => !isHidden && isRevealed({ x: x / feetInPixel, y: y / feetInPixel }),
    };
  },
  async saveMemory(memory) {
    await OBR.scene.setMetadata({
      [keyOf('memory')]: memory.file ? await encrypted(memory) : null,
      [keyOf('card')]: asJson(memory.turnings.findLast(({ card }) => card)?.card ?? null),
    });
  },
  async saveChoice(choice) {
    await OBR.scene.setMetadata({ [keyOf('rules')]: asJson(choice) });
    // It holds for the room's other scenes too. All extensions share 16 kB there, so a house rule stays with its scene.
    if (!choice.text) await OBR.room.setMetadata({ [keyOf('rules')]: asJson(choice) });
  },
  async saveAnswers(tokens, given) {
    const answers = new Map(
      Object.entries((await decrypted<StoredAnswers>((await OBR.scene.getMetadata())[answersKey()])) ?? {}),
    );
    for (const token of tokens) answers.set(given.priest ? token.id : nameKey(token.kinds), given);
    await OBR.scene.setMetadata({ [answersKey()]: await encrypted(Object.fromEntries(answers)) });
  },
  async mark(marks) {
    const [items, dpi, scene] = await Promise.all([
      OBR.scene.items.getItems(),
      OBR.scene.grid.getDpi(),
      tabletop.look(),
    ]);
    const seen = new Set(scene.tokens.flatMap((token) => (marks.has(token.id) && scene.isSeen(token) ? token.id : [])));
    const stale = items.filter(({ attachedTo = '', metadata }) => marks.has(attachedTo) && keyOf('mark') in metadata);
    const labels = items.filter(isToken).flatMap((token) => {
      const status = marks.get(token.id);
      return status ? labelFor(token, status, dpi, seen.has(token.id)) : [];
    });
    if (stale.length > 0) await OBR.scene.items.deleteItems(stale.map(({ id }) => id));
    if (labels.length > 0) await OBR.scene.items.addItems(labels);
  },
};

/** Shows the labels that were withheld from the players, once their tokens can be seen. */
export async function showLabels(): Promise<void> {
  if (!(await OBR.scene.isReady())) return;
  const items = await OBR.scene.items.getItems();
  const withheld = new Set(
    items.flatMap(({ attachedTo, metadata }) => (metadata[keyOf('withheld')] ? attachedTo : [])),
  );
  if (withheld.size === 0) return;
  await queued(async () => {
    const scene = await tabletop.look();
    const seen = scene.tokens.filter((token) => withheld.has(token.id) && scene.isSeen(token));
    if (seen.length > 0) await tabletop.mark(new Map(seen.map(({ id, mark }) => [id, mark])));
  });
}

/** An item's own points, as they lie on the map. */
function placed(item: Item, points: readonly Vector2[]): Vector2[] {
  const [xx, xy, left, yx, yy, top] = MathM.fromItem(item);
  return points.map(({ x, y }) => ({ x: xx * x + xy * y + left, y: yx * x + yy * y + top }));
}

/** A token's position is that of its picture's anchor, which is usually but not always its middle. */
function middleOf(token: Image, dpi: number): Vector2 {
  const { image, grid } = token;
  const scale = dpi / grid.dpi;
  const middle = { x: (image.width / 2 - grid.offset.x) * scale, y: (image.height / 2 - grid.offset.y) * scale };
  return placed(token, [middle])[0] as Vector2;
}

function nameKey(kinds: readonly string[]): string {
  return `name ${kinds.map((kind) => plainName(kind).toLowerCase()).join(' / ')}`;
}

function readToken(item: Image, at: Point, mark: Status | undefined, answers: StoredAnswers): Token {
  const label = item.text.plainText.trim();
  const kinds = [label, item.name].filter(Boolean);
  return {
    id: item.id,
    name: label || item.name,
    publicName: label || undefined,
    kinds,
    at,
    elevation: 0,
    isHidden: !item.visible,
    isDefeated: false,
    mark,
    sheet: {},
    answers: { ...answers[nameKey(kinds)], ...answers[item.id] },
  };
}

/** It moves with its token. It may be wider than the fog that covers the token, so it is hidden until that is seen. */
function labelFor(token: Image, status: Status, dpi: number, isSeen: boolean): Item {
  return buildLabel()
    .plainText(status)
    .name(`Turn Undead: ${status}`)
    .backgroundColor(LABEL_COLOURS[status] ?? OTHER_COLOUR)
    .position(middleOf(token, dpi))
    .attachedTo(token.id)
    .layer('ATTACHMENT')
    .visible(isSeen)
    .disableAttachmentBehavior(['ROTATION', 'SCALE', 'COPY'])
    .metadata({ [keyOf('mark')]: status, [keyOf('withheld')]: !isSeen })
    .build();
}
