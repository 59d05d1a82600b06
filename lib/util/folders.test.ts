import { expect, test } from "vitest";
import { folderKey, isWithin } from "./folders";

test.each([
  ["C:/Users/Ana/Shop", "c:\\users\\ana\\shop\\"],
  ["C:/Users/Ana/Shop", "\\\\?\\C:\\Users\\Ana\\Shop"],
  ["C:/Users/Ana/Shop", "//?/C:/Users/Ana/Shop"],
  ["C:/Users/Ana/Shop", "/mnt/c/Users/Ana/shop"],
  ["C:/Users/Ana/Shop", "/c/Users/Ana/Shop"],
  ["C:/Users/Ana/Shop", "/cygdrive/c/Users/Ana/Shop"],
  ["C:\\", "/mnt/c"],
  ["\\\\nas\\code\\shop", "\\\\?\\UNC\\NAS\\code\\Shop"],
  ["/home/ana/Shop", "\\\\wsl$\\Ubuntu\\home\\ana\\Shop"],
  ["/home/ana/Shop", "\\\\?\\UNC\\wsl.localhost\\Debian\\home\\ana\\Shop"],
  ["/home/ana/shop", "/home/ana/shop//"],
  ["/Users/ana/Été", "/System/Volumes/Data/Users/ana/été".normalize("NFD")],
  ["/tmp/shop", "/private/tmp/shop"],
])("%s is the folder %s", (one, other) => {
  expect(folderKey(other)).toBe(folderKey(one));
});

test.each([
  ["/home/ana/shop", "/home/ana/Shop"],
  ["/home/ana/shop", "\\\\wsl$\\Ubuntu\\home\\ana\\Shop"],
  ["/mnt/data/shop", "/mnt/data/Shop"],
  ["C:/shop", "D:/shop"],
  ["/home/ana/a/b", "/home/ana/a\\b"],
])("%s is not the folder %s", (one, other) => {
  expect(folderKey(other)).not.toBe(folderKey(one));
});

test("a folder holds itself and what is below it, but no namesake", () => {
  const paths = ["/mnt/c/shop", "c:/Shop/api", "C:/shop-2", "C:/"];
  expect(paths.map((path) => isWithin("C:\\shop\\", path))).toEqual([true, true, false, false]);
  expect(isWithin("/", "/home")).toBe(true);
});
