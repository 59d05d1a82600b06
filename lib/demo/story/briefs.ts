import type { Language } from "./projects";

export interface BriefEnding {
  text: string;
  /** How long a report it asks for, or gets without asking. */
  words: number;
}

const RAMBLING = 950;

/** What follows the task in a brief. */
export const BRIEF_ENDINGS: Record<"bounded" | "unbounded", Record<Language, BriefEnding[]>> = {
  bounded: {
    en: [
      { text: "Stop once the tests pass. Report in under 200 words.", words: 200 },
      { text: "Stop as soon as you have found the cause. Reply in at most 300 words, within 10 minutes.", words: 300 },
      { text: "Stop when you have checked the five main files. Keep the report to 1,000 tokens.", words: 400 },
      { text: "You are done when each point has an answer. Report back in 40 lines or fewer.", words: 360 },
    ],
    fr: [
      { text: "Arrête-toi dès que les tests passent. Rapport de 1 000 à 2 000 tokens, ≤ 10 min.", words: 750 },
      { text: "Arrête-toi quand tu as trouvé la cause. Réponds en 250 mots maximum.", words: 250 },
    ],
  },
  unbounded: {
    en: [
      { text: "Be thorough, and look at anything else that seems related.", words: RAMBLING },
      { text: "Read whatever you need, and tell me everything that you find.", words: RAMBLING },
      { text: "Go deep: I would rather have too much detail than too little.", words: RAMBLING },
    ],
    fr: [
      { text: "Sois exhaustif, et regarde aussi tout ce qui te semble lié.", words: RAMBLING },
      { text: "Lis tout ce qu'il faut et fais-moi un compte rendu complet.", words: RAMBLING },
    ],
  },
};
