import { anyWords } from "../filler";
import { respond, type ToolUse } from "../format/respond";
import type { Thread } from "../format/thread";
import { about } from "../story/prompts";
import { ROLES } from "../story/roles";
import { type Assignment, assign, runAgent } from "./agent";

export function launch(thread: Thread, assignment: Assignment, requestShape: "foreground" | "background"): ToolUse {
  const { description, brief: prompt, role } = assignment;
  return {
    name: "Agent",
    input: { description, prompt, subagent_type: role.type, run_in_background: requestShape === "background" },
    run: (toolUseId) => {
      const { agentId, report, endsAt, totalTokens } = runAgent(thread, assignment, { toolUseId, requestShape });
      if (requestShape === "background") {
        thread.tasks.push({ id: agentId, toolUseId, endsAt, report });
        const details = { isAsync: true, status: "async_launched", agentId, description, prompt };
        return { content: `Agent ${agentId} is working in the background.`, details };
      }
      const totalDurationMs = endsAt - thread.clock;
      thread.clock = endsAt;
      const content = [{ type: "text", text: report }];
      const details = {
        status: "completed",
        prompt,
        agentId,
        agentType: role.type,
        content,
        totalDurationMs,
        totalTokens,
      };
      return { content, details };
    },
  };
}

/** Two reviews side by side, then a check of both. */
export function workflow(thread: Thread): ToolUse {
  const { random, session } = thread;
  const summary = about(session.plan.topic, "Audit *, then verify the findings");
  return {
    name: "Workflow",
    input: { script: `export const meta = { name: "audit", description: ${JSON.stringify(summary)} };` },
    run: (toolUseId) => {
      const [runId, taskId, launchedAt] = [`wf_${random.hex(8)}-${random.hex(3)}`, `w${random.hex(8)}`, thread.clock];
      const runPhase = (workflowPhase: string): ReturnType<typeof runAgent> =>
        runAgent(thread, assign(thread, ROLES.workflow), { workflowPhase }, `subagents/workflows/${runId}`);
      thread.clock = Math.max(runPhase("Review").endsAt, runPhase("Review").endsAt);
      const { endsAt, report } = runPhase("Verify");
      thread.clock = launchedAt;
      thread.tasks.push({ id: taskId, toolUseId, endsAt, report });
      const details = { status: "async_launched", taskId, taskType: "local_workflow", runId, summary };
      return { content: `Workflow ${taskId} is running in the background.`, details };
    },
  };
}

/** Each background task, as it ends, wakes the thread for a turn of its own. */
export function awaitTasks(thread: Thread): void {
  for (const task of thread.tasks.splice(0).sort((a, b) => a.endsAt - b.endsAt)) {
    thread.clock = Math.max(thread.clock, task.endsAt);
    thread.session.promptId = thread.random.uuid();
    const tags = { "task-id": task.id, "tool-use-id": task.toolUseId, status: "completed", result: task.report };
    const body = Object.entries(tags).map(([tag, text]) => `<${tag}>${text}</${tag}>`);
    thread.say(`<task-notification>\n${body.join("\n")}\n</task-notification>`, {
      origin: { kind: "task-notification" },
      promptSource: "system",
      turnOrigin: "task_notification",
    });
    respond(thread, { text: anyWords(thread.random, thread.random.around(90)) });
  }
}
