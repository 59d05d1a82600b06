import { startOf, type Texture } from "../filler";
import type { Era } from "./timeline";

export type Language = "en" | "fr";

export interface Project {
  name: string;
  language: Language;
  /** What its sessions are about. */
  topics: string[];
  /** Its files are named after these. */
  modules: string[];
}

export interface ProjectFile {
  path: string;
  texture: Texture;
  lines: number;
}

export const HOME = "/home/demo";

function project(name: string, language: Language, modules: string, topics: string[]): Project {
  return { name, language, modules: modules.split(" "), topics };
}

export const PROJECTS = {
  hub: project("hub", "en", "roadmap clients planning agents rituals goals", [
    "the quarterly roadmap",
    "the weekly client digest",
    "the shared release checklist",
    "the cross-project status board",
    "the workshop planner",
  ]),
  storefront: project("storefront", "en", "cart checkout catalog search shipping coupons", [
    "the checkout page",
    "the product search",
    "the gift card flow",
    "the shipping estimate",
  ]),
  billing: project("billing-api", "en", "invoices refunds taxes webhooks ledger plans", [
    "the refund endpoint",
    "the VAT calculation",
    "the invoice export",
  ]),
  mobile: project("mobile-app", "en", "login offline alerts profile camera sync", [
    "the sign-in screen",
    "the offline mode",
    "the reminder notification",
  ]),
  handbook: project("guide-produit", "fr", "accueil ateliers entretiens glossaire fiches sommaire", [
    "le parcours d'accueil",
    "la fiche sur les entretiens",
    "le glossaire",
  ]),
  training: project("formation", "fr", "modules quiz inscriptions supports bilans agenda", [
    "le quiz de fin de module",
    "la page d'inscription",
    "le bilan des ateliers",
  ]),
  research: project("user-research", "en", "interviews surveys personas themes consent panel", [
    "the interview summary",
    "the survey dashboard",
    "the persona library",
  ]),
  watch: project("market-watch", "en", "sources digest competitors scoring feeds archive", ["the morning digest"]),
};

/** How often a person works on each. The market watch runs by itself. */
export const PROJECT_WEIGHTS = { hub: 8, storefront: 4, billing: 3, mobile: 2, handbook: 2, training: 2, research: 2 };

export function folderOf(project: Project): string {
  return `${HOME}/work/${project.name}`;
}

const LAYOUT = ["src/*/index.ts", "src/*/rules.ts", "src/*/view.tsx", "src/*/store.ts", "tests/*.test.ts", "docs/*.md"];

export function filesOf(project: Project): ProjectFile[] {
  return project.modules.flatMap((module) =>
    LAYOUT.map((pattern): ProjectFile => {
      const path = `${folderOf(project)}/${pattern.replace("*", module)}`;
      return { path, texture: path.endsWith(".md") ? "prose" : "code", lines: 60 + (startOf(path) % 400) };
    }),
  );
}

/** The files that nobody should read whole. */
export function heavyFilesOf(project: Project, era: Era): ProjectFile[] {
  const log: ProjectFile = { path: `${folderOf(PROJECTS.hub)}/logs/sync.log`, texture: "log", lines: era.logLines };
  return [log, log, { path: `${folderOf(project)}/docs/decisions.md`, texture: "prose", lines: 900 }];
}
