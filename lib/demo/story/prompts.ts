import type { Language } from "./projects";

/** In these texts, `*` stands for the session's topic. */
interface Phrases {
  openings: { title: string; prompt: string }[];
  followUps: string[];
  /** Follow-ups that are worth a sub-agent. */
  largerAsks: string[];
}

export const PHRASES: Record<Language, Phrases> = {
  en: {
    openings: [
      { title: "Speed up *", prompt: "People say that * has been slow since Tuesday. Find out why, and fix it." },
      { title: "Redesign *", prompt: "I want to simplify *. Show me what we have today, then propose two options." },
      { title: "Review * before release", prompt: "We ship on Thursday. Go through * and list what could go wrong." },
      { title: "Add tests for *", prompt: "Nothing protects * today. Add tests for the cases that matter most." },
      { title: "Explain * to a newcomer", prompt: "Explain how * works, in plain words, for someone who joins us." },
      { title: "Fix the errors in *", prompt: "Last night's log shows errors in *. What happened? Please mend it." },
    ],
    followUps: [
      "Good. Now do the same for the other cases, and keep the wording consistent.",
      "That is more than I need. Keep only the three changes that matter most.",
      "Can you check that * still works on a phone?",
      "Look at the open tickets about *, and tell me which ones this closes.",
      "Run the tests and fix whatever fails.",
      "I don't follow the second point. Explain it without jargon.",
      "Compare this with last month's figures. Did anything get worse?",
      "Go with the first option, but leave the old behaviour behind a setting.",
      "Write a short summary of the work on * that I can send to the team.",
    ],
    largerAsks: [
      "Get a second opinion on * before we go further.",
      "Update all the documentation of *, so that it matches what we just did.",
      "Look everywhere for the same problem as in *, and fix what you find.",
      "Apply the plan to the rest of *. Use an agent if that is faster.",
      "Audit * from end to end, and rank what you find by risk.",
    ],
  },
  fr: {
    openings: [
      { title: "Simplifier *", prompt: "Je voudrais simplifier *. Montre-moi l'existant, puis propose deux options." },
      { title: "Relire * avant publication", prompt: "On publie jeudi. Relis * et signale ce qui manque de clarté." },
      { title: "Mettre à jour *", prompt: "Mets à jour * avec les retours du dernier atelier." },
      { title: "Corriger *", prompt: "Trois personnes ont signalé des erreurs dans *. Peux-tu les corriger ?" },
    ],
    followUps: [
      "Très bien. Fais la même chose pour les autres sections.",
      "C'est trop long. Garde seulement les trois idées principales.",
      "Je ne comprends pas le deuxième point. Explique-le sans jargon.",
      "Vérifie que tous les liens fonctionnent encore.",
      "Ajoute un exemple concret dans *.",
      "Prépare un résumé que je puisse envoyer à l'équipe.",
    ],
    largerAsks: [
      "Demande une relecture indépendante avant de publier *.",
      "Reprends * en entier, et harmonise le vocabulaire.",
      "Cherche partout ce qui contredit *, et corrige-le.",
    ],
  },
};

export function about(topic: string, phrase: string): string {
  return phrase.replace("*", topic);
}
