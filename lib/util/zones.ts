import { tzOffset } from "@date-fns/tz/tzOffset";
import { getOrCreate } from "./collections";
import { DAY_MS, type Day, dayFromNumber, dayNumber } from "./days";
import { UserError } from "./errors";

/** In every zone, days and daylight saving start on a quarter of an hour. Totals kept by slot thus serve them all. */
export const SLOT_MS = 15 * 60_000;

export function slotOf(at: number): number {
  return Math.floor(at / SLOT_MS) * SLOT_MS;
}

/** The machine's zone, without its name. Asking Intl for that would take a tenth of a report's time. */
export const LOCAL_ZONE = "";

/** Makes a zone this process's own if it can, for the same reason, and returns what to call it from then on. */
export function adoptZone(name: string): string {
  if (name === "UTC" || name === LOCAL_ZONE || !isListed(name)) return name;
  process.env.TZ = name;
  return LOCAL_ZONE;
}

/** The list loads ten times faster than a first date format, but lacks other names for the same zones. */
function isListed(name: string): boolean {
  return Intl.supportedValuesOf("timeZone").includes(name);
}

export function systemZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
}

export function isZone(name: string): boolean {
  try {
    return name === "UTC" || isListed(name) || Boolean(Intl.DateTimeFormat("en-US", { timeZone: name }));
  } catch {
    return false;
  }
}

export function parseZone(name: string): string {
  if (!isZone(name)) throw new UserError(`"${name}" is not a time zone. Use a name such as Europe/Paris or UTC.`);
  return name;
}

function offsetAt(at: number, zone: string): number {
  if (zone === LOCAL_ZONE) return new Date(at).getTimezoneOffset() * -60_000;
  return zone === "UTC" ? 0 : tzOffset(zone, new Date(at)) * 60_000;
}

const searchedOffsets = new Map<string, number>();

/** The searches below try the same few instants for every query, and asking Intl is slow. */
function rememberedOffsetAt(at: number, zone: string): number {
  return getOrCreate(searchedOffsets, `${zone} ${at}`, () => offsetAt(at, zone));
}

export function dayAt(at: number, zone: string): Day {
  return dayFromNumber(Math.floor((at + offsetAt(at, zone)) / DAY_MS));
}

export function today(zone: string): Day {
  return dayAt(Date.now(), zone);
}

/** The first slot from `low` to `high` that passes a test which, once passed, stays passed. */
function firstSlot(low: number, high: number, passes: (at: number) => boolean): number {
  while (low < high) {
    const middle = low + slotOf((high - low) / 2);
    if (passes(middle)) high = middle;
    else low = middle + SLOT_MS;
  }
  return low;
}

/** A search, because some zones skip midnight when daylight saving starts. */
export function startOfDay(day: Day, zone: string): number {
  const midnight = dayNumber(day) * DAY_MS;
  return firstSlot(midnight - DAY_MS, midnight + DAY_MS, (at) => at + rememberedOffsetAt(at, zone) >= midnight);
}

export interface OffsetPeriod {
  from: number;
  offsetMs: number;
}

/** No zone has kept an offset for less than this since 2000, Ramadan suspensions included. */
const SCAN_STEP_MS = 14 * DAY_MS;

/** The zone's offsets from UTC over a span of time, latest first. */
export function offsetPeriods(from: number, to: number, zone: string): OffsetPeriod[] {
  const start = Math.floor(from / SCAN_STEP_MS) * SCAN_STEP_MS;
  let current: OffsetPeriod = { from: start, offsetMs: rememberedOffsetAt(start, zone) };
  const periods = [current];
  for (let at = start; at < to; at += SCAN_STEP_MS) {
    const offsetMs = rememberedOffsetAt(at + SCAN_STEP_MS, zone);
    if (offsetMs === current.offsetMs) continue;
    current = {
      from: firstSlot(at, at + SCAN_STEP_MS, (slot) => rememberedOffsetAt(slot, zone) === offsetMs),
      offsetMs,
    };
    periods.unshift(current);
  }
  return periods;
}
