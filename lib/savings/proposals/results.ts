import { sumBy } from "@/lib/collections";
import { getHeavyFiles } from "@/lib/queries/savings/heavy-files";
import { printable } from "@/lib/text";
import { fileNameOf, someOf } from "../names";
import type { Proposer } from "../proposal";

const CAP_TOKENS = 5_000;
const MAX_FILES = 5;

export const proposeCap: Proposer = () => [
  [
    {
      kind: "cap",
      levers: { cap: { tokens: CAP_TOKENS, files: [] } },
      values: { tokens: CAP_TOKENS },
      snippet: {
        en: `- Keep every tool result under ${CAP_TOKENS} tokens: filter output with grep, head or tail, and read long files by range.`,
        fr: `- Garde chaque résultat d’outil sous ${CAP_TOKENS} tokens : filtre les sorties avec grep, head ou tail, et lis les longs fichiers par plages.`,
      },
      evidencePath: "/context",
    },
  ],
];

export const proposeExcerpts: Proposer = ({ db, filter }) => {
  const heavy = getHeavyFiles(db, filter, MAX_FILES);
  if (heavy.length === 0) return [];
  const files = heavy.map(({ path }) => path);
  const list = files.map((path) => `\n  - ${printable(path)}`).join("");
  return [
    [
      {
        kind: "excerpts",
        levers: { cap: { tokens: null, files } },
        values: {
          count: files.length,
          names: someOf(files.map(fileNameOf)),
          times: sumBy(heavy, ({ times }) => times),
        },
        snippet: {
          en: `- Never read these files whole. Search them, then read 200 lines at most:${list}`,
          fr: `- Ne lis jamais ces fichiers en entier. Fais-y une recherche, puis lis 200 lignes au plus :${list}`,
        },
        evidencePath: "/context/waste",
      },
    ],
  ];
};
