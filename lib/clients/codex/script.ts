const TOOL = /\btools\.(\w+)\(/g;
const STRING = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\x60(?:[^\x60\\]|\\.)*\x60`;
const FIELD = new RegExp(String.raw`\b(cmd|command|workdir)["']?\s{0,9}:\s{0,9}(${STRING})`, "gs");
const ESCAPES = new Map([
  ["n", "\n"],
  ["t", "\t"],
  ["r", "\r"],
]);
/** Past this a script is read no further, so that none costs much. */
const MAX_CHARS = 50_000;

export interface Script {
  tools: string[];
  /** The arguments of the commands that it spells out. */
  commands: { cmd: string; workdir?: string }[];
}

/** Newer models call their tools from JavaScript. Only what is written out in it can be known without running it. */
export function readScript(text: string): Script {
  const script = text.slice(0, MAX_CHARS);
  const [lines, folders]: [string[], string[]] = [[], []];
  for (const [, field, literal = ""] of script.matchAll(FIELD)) {
    const value = literal.slice(1, -1).replace(/\\(.)/gs, (_, char: string) => ESCAPES.get(char) ?? char);
    (field === "workdir" ? folders : lines).push(value);
  }
  return {
    tools: Array.from(script.matchAll(TOOL), ([, tool = ""]) => tool),
    commands: lines.map((cmd, index) => ({ cmd, workdir: folders[index] ?? folders.at(-1) })),
  };
}
