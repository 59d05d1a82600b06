import type { Random } from "@/lib/util/random";
import { anyWords } from "../filler";
import { Rollout } from "../format/rollout";
import type { Model } from "../story/models";
import { PROJECTS } from "../story/projects";
import { about, PHRASES } from "../story/prompts";
import { anyCommand, readingCommand } from "./commands";

/** A short session in the second client, which does everything through the shell. */
export function visitCodex(random: Random, model: Model, startsAt: number): Rollout {
  const project = random.pick([PROJECTS.mobile, PROJECTS.billing]);
  const topic = random.pick(project.topics);
  const { openings, followUps } = PHRASES[project.language];
  const opening = about(topic, random.pick(openings).prompt);
  const rollout = new Rollout({ project, model, opening, startsAt }, random);
  const later = Array.from({ length: random.between(0, 2) }, () => about(topic, random.pick(followUps)));
  for (const request of [opening, ...later]) {
    rollout.request(request);
    for (let left = random.between(4, 12); left > 0; left--) {
      rollout.run(random.chance(0.5) ? readingCommand(random, project) : anyCommand(random, project));
    }
    rollout.answer(anyWords(random, random.around(120)));
    rollout.wait(random.around(100));
  }
  return rollout;
}
