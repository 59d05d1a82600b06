export const LOCALES = ["en", "fr"] as const;
export type Locale = (typeof LOCALES)[number];

/** The best of our languages for an `Accept-Language` header. */
export function preferredLocale(header: string | null): Locale {
  const wishes = (header ?? "").split(",").map((entry) => {
    const [tag = "", weight = "1"] = entry.toLowerCase().split(/;\s*q=/);
    return { locale: LOCALES.find((locale) => locale === tag.trim().split("-")[0]), weight: Number(weight) };
  });
  const known = wishes.filter(({ locale, weight }) => locale && weight > 0);
  return known.sort((a, b) => b.weight - a.weight)[0]?.locale ?? "en";
}
