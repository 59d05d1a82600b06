import { useMessages } from "next-intl";
import { isValidElement, type ReactNode, useId } from "react";
import type { Messages } from "@/i18n/messages";
import { memoize } from "@/lib/util/collections";
import { Explanations, Term, type TermName } from "./term";

/** Finds the `words` of the glossary's entries. The group that matches is named after its entry. */
const patternOf = memoize((glossary: Messages["glossary"]): RegExp => {
  const groups = Object.entries(glossary).flatMap(([name, entry]) =>
    "words" in entry ? `(?<${name}>${entry.words})` : [],
  );
  // An elided article goes with its word, or a line could end on it.
  return new RegExp(`(?<![\\p{L}/._-])(?:(?:[dl]|qu)’)?(?:${groups.join("|")})(?![\\p{L}/_-])`, "giu");
});

function termsIn(glossary: Messages["glossary"], text: string): { name: TermName; words: string; at: number }[] {
  return Array.from(text.matchAll(patternOf(glossary)), ({ 0: words, index, groups = {} }) => ({
    name: Object.keys(groups).find((name) => groups[name]) as TermName,
    words,
    at: index,
  }));
}

/** The entry of the glossary that a label speaks of, if any. */
export function useTermOf(): (label: ReactNode) => TermName | undefined {
  const { glossary } = useMessages();
  return (label) => (typeof label === "string" ? termsIn(glossary, label)[0]?.name : undefined);
}

interface ExplainedTexts {
  texts: ReactNode[];
  /** To render once, anywhere. */
  explanations: ReactNode;
}

/** The same texts, in which each word of the glossary opens its explanation the first time that it comes. */
export function useJargon(...texts: ReactNode[]): ExplainedTexts {
  const { glossary } = useMessages();
  const id = useId();
  const byHand = texts
    .flat()
    .flatMap((node) => (isValidElement<{ name: TermName }>(node) && node.type === Term ? node.props.name : []));
  const found = new Set<TermName>();

  const explain = (text: string): ReactNode[] => {
    const parts: ReactNode[] = [];
    let end = 0;
    for (const { name, words, at } of termsIn(glossary, text)) {
      if (found.has(name) || byHand.includes(name)) continue;
      found.add(name);
      // A line may break after a button, which would leave its punctuation alone on the next.
      const punctuation = /^(?:[.,)]|\u00a0[:;?»])*/.exec(text.slice(at + words.length))?.[0] ?? "";
      parts.push(
        text.slice(end, at),
        <span key={name} className="whitespace-nowrap">
          <button type="button" className="term" popoverTarget={id + name}>
            {words}
          </button>
          {punctuation}
        </span>,
      );
      end = at + words.length + punctuation.length;
    }
    return [...parts, text.slice(end)];
  };
  // Elements are left alone: they are links, or set off figures and users' own names.
  const visit = (node: ReactNode): ReactNode =>
    Array.isArray(node) ? node.map(visit) : node && typeof node === "string" ? explain(node) : node;

  return {
    texts: texts.map(visit),
    explanations: <Explanations id={id} names={found} />,
  };
}

/** For a sentence that is not a section's own. */
export function Jargon({ children }: { children: ReactNode }): ReactNode {
  const { texts, explanations } = useJargon(children);
  return (
    <>
      {texts[0]}
      {explanations}
    </>
  );
}
