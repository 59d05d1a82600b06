import { asText } from "@/lib/clients/json";
import { OUTPUT_ID } from "../offload/id";
import { type Check, replaceShellOutput } from "../protocol";

/** How the client marks an output that it has cut. */
const CUT_BY_CLIENT = /^(?:\.\.\. \[(?:\d+ (?:lines|characters) truncated|output truncated - )|<persisted-output>)/m;

export const checkOutput: Check = async (event, { offloadBytes }, dataFolder) => {
  const { shell, input, response, session, cwd } = event;
  if (!shell || offloadBytes === null || response.persistedOutputPath || response.isImage) return null;
  const [stdout, stderr] = [asText(response.stdout) ?? "", asText(response.stderr) ?? ""];
  const isLong = (text: string): boolean => Buffer.byteLength(text) > offloadBytes;
  if (!isLong(stdout) && !isLong(stderr)) return null;
  // Setting a recall aside would send the agent round in circles.
  const isRecall = OUTPUT_ID.test(asText(input.command) ?? "") || OUTPUT_ID.exec(stdout)?.index === 1;
  if (isRecall || CUT_BY_CLIENT.test(stdout) || CUT_BY_CLIENT.test(stderr)) return null;

  const { isInForgottenProject } = await import("../in-forgotten-project");
  if (isInForgottenProject(cwd, dataFolder)) return null;

  // Most outputs are short, and are spared the loading of node:crypto.
  const { setAside } = await import("../offload/set-aside");
  const shorten = (text: string): string =>
    isLong(text) ? setAside(text, offloadBytes, { dataFolder, shell }, { session, cwd }) : text;
  const [newStdout, newStderr] = [shorten(stdout), shorten(stderr)];
  return newStdout === stdout && newStderr === stderr ? null : replaceShellOutput(response, newStdout, newStderr);
};
