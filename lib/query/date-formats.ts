import { DAY_MS, type Day, dayNumber } from "@/lib/util/days";

export interface DateFormats {
  /** Mar 9, for a sentence */
  day(day: Day): string;
  /** Mar 9, 2026 */
  date(day: Day): string;
  /** For an axis or a table. With the year where the days shown span so long that it could be mistaken. */
  dayAmong(day: Day, days: readonly Day[]): string;
  /** Mar 9 – 15, 2026 */
  dates(from: Day, to: Day): string;
  /** Mar 9, 2:05 PM, in the reader's zone, and with its year if it is old */
  moment(at: number): string;
  /** 2:05 PM */
  time(at: number): string;
}

const LONGEST_WITHOUT_YEAR = 300;

/** Within this, a month and a day can only mean one date. */
const YEAR_SHOWN_AFTER_MS = 300 * DAY_MS;

export function dateFormats(locale: string, zone: string): DateFormats {
  const monthDay = { month: "short", day: "numeric" } as const;
  const clock = { hour: "numeric", minute: "2-digit", timeZone: zone } as const;
  const day = new Intl.DateTimeFormat(locale, { ...monthDay, timeZone: "UTC" });
  // French shortens a month with a full stop, which would double the one that ends a sentence.
  const dayInWords =
    locale === "fr" ? new Intl.DateTimeFormat(locale, { ...monthDay, month: "long", timeZone: "UTC" }) : day;
  const date = new Intl.DateTimeFormat(locale, { ...monthDay, year: "numeric", timeZone: "UTC" });
  const moment = new Intl.DateTimeFormat(locale, { ...monthDay, ...clock });
  const oldMoment = new Intl.DateTimeFormat(locale, { ...monthDay, year: "numeric", ...clock });
  const time = new Intl.DateTimeFormat(locale, clock);
  // Node and browsers disagree on the spaces in dates, which would make React redraw the page.
  const plain = (text: string): string => text.replace(/[\u2009\u202f]/g, " ");
  // For sentences. Only French puts the day first.
  const ordinal = (text: string): string => text.replace(/(?<=^|–\s?)1(?=[ –])/g, "1er");
  return {
    day: (value) => ordinal(dayInWords.format(Date.parse(value))),
    date: (value) => ordinal(date.format(Date.parse(value))),
    dayAmong: (value, days) => {
      const length = dayNumber(days.at(-1) ?? value) - dayNumber(days[0] ?? value);
      return (length > LONGEST_WITHOUT_YEAR ? date : day).format(Date.parse(value));
    },
    dates: (from, to) => ordinal(plain(date.formatRange(Date.parse(from), Date.parse(to)))),
    moment: (at) => plain((Date.now() - at > YEAR_SHOWN_AFTER_MS ? oldMoment : moment).format(at)),
    time: (at) => plain(time.format(at)),
  };
}
