import { anyWords } from "../filler";
import { compact } from "../format/compact";
import { respond } from "../format/respond";
import type { Thread } from "../format/thread";
import { usageField } from "../format/usage-field";
import { SONNET } from "../story/models";

const NO_USAGE = usageField({ input: 0, cacheWrite: 0, cacheWrite1h: 0, cacheRead: 0, output: 0 });

export function commandText(name: string, args = ""): string {
  return `<command-name>/${name}</command-name>\n<command-message>${name}</command-message>\n<command-args>${args}</command-args>`;
}

function runLocalCommand(thread: Thread, name: string, args?: string): void {
  thread.say(commandText(name, args));
  thread.say("<local-command-stdout>Done</local-command-stdout>");
}

export function switchModel(thread: Thread): void {
  const { context, session } = thread;
  context.model = context.model === SONNET ? session.plan.era.mainModel : SONNET;
  context.invalidateCache();
  runLocalCommand(thread, "model", context.model.id);
}

export function compactByHand(thread: Thread): void {
  compact(thread, "manual");
  runLocalCommand(thread, "compact");
}

/** A server reconnects with other tools, and the API says that this is why the cache missed. */
export function changeTools(thread: Thread): void {
  thread.context.invalidateCache();
  respond(thread, { text: anyWords(thread.random, 80), missReason: "tools_changed" });
}

export function interrupt(thread: Thread): void {
  respond(thread, { text: anyWords(thread.random, 40), isAborted: true });
  const text = "[Request interrupted by user]";
  thread.send([{ type: "text", text }], text.length, { interruptedMessageId: thread.lastResponse?.message.id });
}

function writeError(thread: Thread, text: string, error: string, apiErrorStatus: number): void {
  const content = [{ type: "text", text }];
  thread.write({
    type: "assistant",
    message: { id: thread.random.uuid(), model: "<synthetic>", role: "assistant", content, usage: NO_USAGE },
    error,
    isApiErrorMessage: true,
    apiErrorStatus,
  });
}

export function hitApiError(thread: Thread): void {
  writeError(thread, "API Error: 500 Internal server error", "server_error", 500);
}

export function hitRateLimit(thread: Thread): void {
  writeError(thread, "You've hit your session limit", "rate_limit", 429);
  thread.wait(80 * 60);
}
