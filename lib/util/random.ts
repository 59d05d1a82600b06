import { getOrCreate, sumBy } from "./collections";

const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** Seeded chance (the sfc32 generator). Its state is wide enough that two seeds never share an id. */
export class Random {
  private a = 0x9e3779b9;
  private b = 0x243f6a88;
  private c: number;
  private counter = 1;
  private readonly series = new Map<string, number>();

  constructor(seed: number) {
    this.c = seed | 0;
    for (let round = 0; round < 16; round++) this.next();
  }

  /** From 0 up to, but without, 1. */
  next(): number {
    const result = (this.a + this.b + this.counter++) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return (result >>> 0) / 2 ** 32;
  }

  /** Like `next`, but the draws of one series cover the range evenly, so that a few of them already show the story. */
  evenly(series: string): number {
    const value = (getOrCreate(this.series, series, () => this.next()) + GOLDEN_RATIO) % 1;
    this.series.set(series, value);
    return value;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** A whole number, with both ends included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.next() * (high - low + 1));
  }

  /** Rounds up or down, and is right on average. */
  round(value: number): number {
    return Math.floor(value + this.next());
  }

  /** A whole number skewed as sizes are (log-logistic): half of them are within a factor of 3 ** `spread`. */
  around(median: number, spread = 0.35, draw = this.next()): number {
    const quantile = 0.005 + 0.99 * draw;
    return Math.max(1, Math.round(median * (quantile / (1 - quantile)) ** spread));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.next() * items.length)] as Item;
  }

  weighted<Key extends string>(weights: Partial<Record<Key, number>>, draw = this.next()): Key {
    const entries = Object.entries(weights) as [Key, number][];
    let rest = draw * sumBy(entries, ([, weight]) => weight);
    for (const [key, weight] of entries) {
      rest -= weight;
      if (rest < 0) return key;
    }
    throw new Error("There is nothing to choose from.");
  }

  hex(length: number): string {
    let digits = "";
    while (digits.length < length) digits += (2 ** 24 + Math.floor(this.next() * 2 ** 24)).toString(16).slice(1);
    return digits.slice(0, length);
  }

  uuid(): string {
    return `${this.hex(8)}-${this.hex(4)}-4${this.hex(3)}-a${this.hex(3)}-${this.hex(12)}`;
  }
}
