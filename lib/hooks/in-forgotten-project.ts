import { projectDirectory } from "@/lib/analysis/projects";
import { asObject, asTexts } from "@/lib/clients/json";
import { goesWith, withHome } from "@/lib/privacy/forgotten-folder";
import { readHookSettings } from "./read-rules";

export function isInForgottenProject(cwd: string, dataFolder: string): boolean {
  const entries = readHookSettings(dataFolder, (text) => asTexts(asObject(JSON.parse(text)).forgottenProjects));
  return entries.some((entry) => [cwd, projectDirectory(cwd)].some((place) => goesWith(withHome(entry), place)));
}
