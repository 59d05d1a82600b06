import { expect, test } from "vitest";
import { likelyMerges, withMerged, withNames } from "./project-merges";
import { nameProjects } from "./projects";

/** The earlier a folder is listed, the more sessions it has. */
function foldersOf(directories, chosen = {}) {
  const names = nameProjects(directories, chosen);
  return directories.map((directory, index) => ({ directory, name: names.get(directory), sessions: 100 - index }));
}

const offers = (directories, chosen = {}) =>
  likelyMerges(foldersOf(directories, chosen)).map(({ reason, from, into }) => [reason, from.name, into.name]);

test("a sub-folder is offered to its outermost project, however that is spelled", () => {
  expect(offers(["C:/Code/Shop", "/mnt/c/code/shop/ui", "C:/Code/Shop/ui/cart"])).toEqual([
    ["subFolder", "ui", "Shop"],
    ["subFolder", "cart", "Shop"],
  ]);
});

test("a repository elsewhere is offered to its busiest namesake", () => {
  expect(offers(["/home/ana/shop", "/Users/bo/Shop", "/home/ana/shop-2"])).toEqual([
    ["sameName", "Shop", "shop"],
    ["sameName", "shop-2", "shop"],
  ]);
});

test.each([
  ["/home/ana", "/home/ana/shop"],
  ["C:/Users/Ana", "C:/Users/Ana/shop"],
  ["/", "/srv/shop"],
  ["/home/ana/Projets", "/home/ana/Projets/shop"],
  ["/srv/shop/api", "/srv/blog/api"],
  ["/home/ana/code", "/home/bo/code"],
  ["/srv/shop", "/srv/shop-admin"],
])("%s and %s are not offered", (...directories) => {
  expect(offers(directories)).toEqual([]);
});

test("merges end the offers one by one, and never take in a third project", () => {
  const directories = ["/a/shop", "/b/shop", "/c/shop"];
  const namesUnder = (chosen) => foldersOf(directories, chosen).map(({ name }) => name);
  const first = withMerged({}, directories, "/b/shop", "/a/shop");
  expect(namesUnder(first)).toEqual(["a/shop", "a/shop", "shop"]);
  const second = withMerged(first, directories, "/c/shop", "/a/shop");
  expect(namesUnder(second)).toEqual(["shop", "shop", "shop"]);
  expect(offers(directories, second)).toEqual([]);
});

test("a name replaces or clears the one saved under another spelling", () => {
  const chosen = { "c:\\code\\shop": "Old", "/srv/blog/": "Blog", "/srv/wiki": "Wiki" };
  const given = Object.entries({ "C:/Code/Shop": "New", "/srv/blog": "" });
  expect(withNames(chosen, given)).toEqual({ "C:/Code/Shop": "New", "/srv/wiki": "Wiki" });
});
