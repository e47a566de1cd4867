/** Numbers lists of small whole numbers from 0, giving equal lists the same number. Far quicker than string keys. */
export class VectorIndex {
  readonly vectors: (readonly number[])[] = [];
  /** Open addressing: each place holds a number, or is empty. At most half are taken. */
  private places: (number | undefined)[] = Array(128);

  /** Only the first `length` of `vector` count. They are copied if they are new. */
  numberOf(vector: readonly number[], length: number): number {
    const place = this.placeOf(vector, length);
    const known = this.places[place];
    if (known !== undefined) return known;
    const number = this.vectors.push(vector.slice(0, length)) - 1;
    this.places[place] = number;
    if (2 * number > this.places.length) this.grow();
    return number;
  }

  private placeOf(vector: readonly number[], length: number): number {
    const { places, vectors } = this;
    let hash = length;
    for (let at = 0; at < length; at++) hash = (Math.imul(hash, 0x9e3779b1) + (vector[at] as number)) | 0;
    hash = Math.imul(hash, 0x9e3779b1);
    for (let place = (hash ^ (hash >>> 16)) & (places.length - 1); ; place = (place + 1) & (places.length - 1)) {
      const number = places[place];
      if (number === undefined || isEqual(vectors[number] as number[], vector, length)) return place;
    }
  }

  private grow(): void {
    this.places = Array(4 * this.places.length);
    this.vectors.forEach((vector, number) => {
      this.places[this.placeOf(vector, vector.length)] = number;
    });
  }
}

function isEqual(known: readonly number[], vector: readonly number[], length: number): boolean {
  if (known.length !== length) return false;
  for (let at = 0; at < length; at++) if (known[at] !== vector[at]) return false;
  return true;
}
