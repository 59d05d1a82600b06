import { projectDirectory } from "@/lib/analysis/projects";
import { goesWith, withHome } from "@/lib/archive/privacy/forgotten-folder";
import { asObject, asTexts } from "@/lib/clients/json";
import { readHookSettings } from "./read-rules";

export function isInForgottenProject(cwd: string, dataFolder: string): boolean {
  const entries = readHookSettings(dataFolder, (text) => asTexts(asObject(JSON.parse(text)).forgottenProjects));
  return entries.some((entry) => [cwd, projectDirectory(cwd)].some((folder) => goesWith(withHome(entry), folder)));
}
