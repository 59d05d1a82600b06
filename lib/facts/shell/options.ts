export interface Arguments {
  /** An option without a value has "". */
  options: Map<string, string>;
  operands: string[];
}

/** Reads `-n 5`, `-n5` and `--lines=5` alike. `withValue` names the options that take one. */
export function readArguments(args: readonly string[], withValue: readonly string[]): Arguments {
  const options = new Map<string, string>();
  const operands: string[] = [];
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] as string;
    if (arg === "--") return { options, operands: operands.concat(args.slice(index + 1)) };
    if (arg[0] !== "-" || arg === "-") operands.push(arg);
    else if (withValue.includes(arg)) options.set(arg, args[++index] ?? "");
    else if (withValue.includes(arg.slice(0, 2))) options.set(arg.slice(0, 2), arg.slice(2));
    else {
      const [name = "", value = ""] = arg.split("=", 2);
      options.set(name, value);
    }
  }
  return { options, operands };
}

export function words(text: string): string[] {
  return text.trim().split(/\s+/);
}
