import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isBounded, readBrief } from "./read-brief";
import { suggestBudgets } from "./suggest-budgets";

describe("a stop condition", () => {
  it.each([
    ["Fix the import. Stop once the tests pass. Thanks.", "Stop once the tests pass"],
    ["You are done when each point has an answer.", "done when each point has an answer"],
    ["Iterate until the build is green.", "until the build is green"],
    ["Use at most 15 tool calls.", "at most 15 tool calls"],
    ["If the file is missing, STOP and report.", "STOP and report"],
    ["If it lacks a SessionEnd hook, stop.", "stop"],
    ["Exit when every page is checked.", "Exit when every page is checked"],
    ["Si rien ne remonte, rends la main.", "rends la main"],
    ["Arrête-toi dès que les tests passent.", "Arrête-toi dès que les tests passent"],
    ["Critère d’arrêt : trois sources concordantes.", "Critère d’arrêt : trois sources concordantes"],
    ["Corrige jusqu'à ce que les tests passent.", "jusqu'à ce que les tests passent"],
  ])("is found in %j", (brief, matched) => {
    expect(readBrief(brief).stop).toEqual({ matched });
  });

  it.each([
    "Do not stop at the first match.",
    "Don't stop after one file.",
    "Stop the server, then restart it.",
    "The worker should stop when the queue is empty.",
    "Which hooks fire: Stop, SessionEnd or others?",
    "Compare PreToolUse, SubagentStop and Stop.",
    "List the events (SessionStart, Stop, SessionEnd).",
    "Check it against the acceptance criteria in the ticket.",
    "Ne t'arrête pas au premier résultat.",
    "Le service s'arrête quand la file est vide.",
  ])("is not found in %j", (brief) => {
    expect(readBrief(brief).stop).toBeNull();
  });
});

describe("an output budget", () => {
  it.each([
    ["Report in under 200 words.", "under 200 words", 200, "words"],
    ["Keep the report to 1,000 tokens.", "1,000 tokens", 1000, "tokens"],
    ["Report back in 40 lines or fewer.", "40 lines or fewer", 40, "lines"],
    ["Give me a 300-word summary.", "300-word", 300, "words"],
    ["Output: **≤ 1.5k tokens**", "≤ 1.5k tokens", 1500, "tokens"],
    ["Answer in two or three sentences.", "two or three sentences", 3, "passages"],
    ["Read the 900 lines. Max 30 lines.", "Max 30 lines", 30, "lines"],
    ["Report the files in under 30 lines.", "under 30 lines", 30, "lines"],
    ["1 000 à 2 000 tokens", "1 000 à 2 000 tokens", 2000, "tokens"],
    ["Rapport de 1\u202f000 à 2\u202f000 tokens, ≤ 10 min.", "1 000 à 2 000 tokens", 2000, "tokens"],
    ["Réponds en 250 mots maximum.", "250 mots maximum", 250, "words"],
    ["Synthèse en moins de dix lignes.", "moins de dix lignes", 10, "lines"],
  ])("is found in %j", (brief, matched, amount, unit) => {
    expect(readBrief(brief).output).toEqual({ matched, amount, unit });
  });

  it.each([
    "The file has 900 lines.",
    "Keep functions under 50 lines.",
    "Report every file over 300 lines.",
    "Write a report of at least 500 words.",
    "Return the matches with 3 lines of context.",
    "List the findings, under 20 words each.",
    "The prompt is 12,000 tokens long.",
    "Lis les 200 premières lignes.",
  ])("is not found in %j", (brief) => {
    expect(readBrief(brief).output).toBeNull();
  });
});

describe("a time budget", () => {
  it.each([
    ["≤ 10 min", "≤ 10 min", 600_000],
    ["Reply in at most 300 words, within 10 minutes.", "within 10 minutes", 600_000],
    ["Time budget: 90 seconds.", "budget: 90 seconds", 90_000],
    ["Take no more than 10 minutes.", "no more than 10 minutes", 600_000],
    ["You have 5min.", "5min", 300_000],
    ["Pas plus de 1,5 h.", "Pas plus de 1,5 h", 5_400_000],
  ])("is found in %j", (brief, matched, ms) => {
    expect(readBrief(brief).time).toEqual({ matched, ms });
  });

  it.each(["The suite takes up to 10 minutes.", "Poll every 5 minutes.", "It broke 2 hours ago."])(
    "is not found in %j",
    (brief) => expect(readBrief(brief).time).toBeNull(),
  );
});

it("calls a brief bounded only with both a stop condition and an output budget", () => {
  const briefs = ["Stop once it builds. Under 200 words.", "Stop once it builds, ≤ 10 min.", "Under 200 words.", ""];
  expect(briefs.map((brief) => isBounded(readBrief(brief)))).toEqual([true, false, false, false]);
});

it("still finds a budget after a megabyte of near misses", () => {
  const noise = ["1 ", "until ", "stop ", "9", " ", "5 lines ", "do not stop if "].map((part) => part.repeat(30_000));
  expect(readBrief(`${noise.join("")}.\nReport in under 200 words.`).output?.amount).toBe(200);
});

it("suggests lines that it reads back as bounded, with twice the median duration", () => {
  const property = fc.property(fc.integer({ min: 1, max: 600 }), fc.constantFrom("en", "fr"), (minutes, language) => {
    const reading = readBrief(suggestBudgets(minutes * 30_000, language).join("\n"));
    expect([isBounded(reading), reading.output?.amount, reading.time?.ms]).toEqual([true, 2000, minutes * 60_000]);
  });
  fc.assert(property, { seed: 1 });
  expect(suggestBudgets(null)).toHaveLength(2);
});
