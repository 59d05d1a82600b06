// Whether what follows a telling word is a secret, or only the rest of a sentence.
import { looksRandom } from "./key-shapes";

/** Given a value and the few characters after it. */
export type Judge = (value: string, after: string) => boolean;

/** The closing quote can be missing, since a text is cut before it is masked. */
export const QUOTED = String.raw`\\"[^"\s][^"\n]*"?|"(?![\s,;)])(?:\\.|[^"\\\n])+"?|'[^'\s,;)][^'\n]*'?`;
const QUOTED_IN_PROSE = "`[^`\\s][^`\\n]*`?|«[^»\\n]+»?|“[^”\\n]+”?";
/** It ends where a shell's next command, or an address's next parameter, begins. */
const BARE = String.raw`(?:(?!&&|[&;,][\w -]{1,30}=|[;,](?:[\s"']|$))[^\s"'\x60])+`;
/** As in SQL's N'…' and Python's b"…". */
const QUOTED_WITH_LETTER = `[Nnbru](?:${QUOTED})`;
export const VALUE = `${QUOTED}|${QUOTED_WITH_LETTER}|${QUOTED_IN_PROSE}|${BARE}`;

const OPENING_QUOTE = /^\\?["'`«“]\s?/;
const VARIABLE = /\$[A-Z_][A-Z\d_]*$|\$[a-z_]+$|\$\{[\w.]+$|\$\(|\$?\{\{|%\w+%$|process\.env|os\.environ/;
const CODE =
  /[A-Za-z_][\w.]*[([]$|\(?(?:await|new|[Tt]rue|[Ff]alse|null|NULL|None|undefined|str|[Ss]tring|number|boolean)$/;
const BLANK = /<[a-zA-Z _-]+>?$|\[masked|[^a-zA-Z\d\u00c0-\uffff]{0,3}$/;
const STAND_IN = new RegExp(`^(?:${VARIABLE.source}|${CODE.source}|${BLANK.source})`);
const SMALL_NUMBER = /^~?\d[\d.,]{0,6}[kKM%]?$/;
const PLACE =
  /^(?:[.~]{0,2}\/[\w.-]+\/|https?:\/\/|[a-z\d_.-]+\/[a-z\d_./-]+$)|\.(?:[jt]sx?|json|md|py|txt|ya?ml|env|pem|key)(?::\d+)?$/;
const CLAUSE_END = /^(?:[ \t]*(?:$|[\r\n,;.!)}"'])| (?:and|for|et|pour) )/;

/** Words that carry a sentence on, or that are said of a password. */
const ORDINARY_WORD = new RegExp(
  `^(?:${[
    "a|an|the|it|its|is|this|that|we|i|you|they|my|your|our|no|not|if|when|in|on|at|to|of|for|from|with|as|or|and|only",
    "must|should|can|use|add|see|fix|make|check|users?|never|always|still|now|too|also|here|there|below|above|yes|none",
    "wrong|right|(?:in)?correct|(?:in)?valid|empty|blank|weak|strong|short|long|optional|mandatory|secret|safe|secure",
    "fine|ok|good|bad|set|reset|sent|lost|gone|shown|hidden|unknown|broken|public|private|same|different|ready|done",
    String.raw`\p{L}{2,}(?:ed|ing|[ai]ble|ly|ée?s?)`,
    "le|la|les|l|un|une|des|du|de|d|il|elle|ce|c|cette|je|j|nous|ne|n|pas|si|en|dans|sur|par|pour|au|et|ou|est|doit|voir",
    "trop|très|bien|toujours|jamais|ici|oui|non|aucun|faux|fausse|bon|bonne|mauvais|vide|fort|court|requis|obligatoire",
    "facultatif|(?:in)?valide|(?:in)?correcte|perdu|inconnu|identique|différent|prêt",
  ].join("|")})(?:’.*)?$`,
  "iu",
);

/** Without its quotes, or the punctuation that follows it. */
function wordOf(value: string): string {
  return value.replace(OPENING_QUOTE, "").replace(/[\\\s"'`»”.,?)}]{1,4}$/, "");
}

export const isLiteral: Judge = (value) => !STAND_IN.test(wordOf(value));

/** A small number is a budget or a setting. */
export const isNoAmount: Judge = (value, after) => isLiteral(value, after) && !SMALL_NUMBER.test(wordOf(value));

export const isNoOrdinaryWord: Judge = (value, after) =>
  isLiteral(value, after) && !value.endsWith(":") && !ORDINARY_WORD.test(wordOf(value));

/** No word of any language: it mixes letters with digits or signs. */
export const looksMadeUp: Judge = (value, after) => {
  const word = wordOf(value);
  if (word.length < 6 || !isNoAmount(value, after) || PLACE.test(word)) return false;
  return /\d|[!@#$%^&*+=]./.test(word) || looksRandom(word);
};

/** In prose, a plain word counts only where nothing more is said after it. */
export const isStated: Judge = (value, after) => {
  if (looksMadeUp(value, after)) return true;
  if (!isNoOrdinaryWord(value, after) || PLACE.test(wordOf(value))) return false;
  return OPENING_QUOTE.test(value) || /[.!]$/.test(value) || CLAUSE_END.test(after);
};

export const isStatedAndNoAmount: Judge = (value, after) => isStated(value, after) && isNoAmount(value, after);
