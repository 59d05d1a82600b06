import { expect, test } from "vitest";
import { archiveOf } from "@/test/archive";
import { Transcript } from "@/test/claude-lines";

const DAY_MINUTES = 24 * 60;

test("a session that goes on is listed with all its days, under its latest title", async () => {
  const session = new Transcript().user("Mend the cart").call({ output: 10 });
  const archive = archiveOf(session);
  const [first] = await archive.report("sessions");
  expect(first).toMatchObject({ title: "Mend the cart", calls: 1, requests: 1 });

  session.wait(DAY_MINUTES).user("And the till").call({ output: 20 });
  archive.write(session.add({ type: "custom-title", customTitle: "Checkout" }));
  expect(await archive.report("sessions")).toMatchObject([{ title: "Checkout", calls: 2, requests: 2, output: 30 }]);
  expect(await archive.report("sessions", { to: first.started.slice(0, 10) })).toMatchObject([
    { title: "Checkout", calls: 1, output: 10 },
  ]);
});
