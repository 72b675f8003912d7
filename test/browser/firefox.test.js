import t from "tap";
import { launchFirefox, startPlayground } from "./support.js";

const { open } = await startPlayground(t, launchFirefox);

t.test("Firefox draws, keeps the drawing through a reload, and opens its link", async (t) => {
  const ui = await open(t);
  await ui.press("Clear");
  await ui.click(await ui.square(2, 2));
  await ui.click(await ui.square(3, 4));
  t.equal(await ui.read(".chips"), "(1,2) knight");
  await ui.reload();
  t.equal(await ui.text(), "...\n.#.\n...\n..#\n");

  await ui.press("Find a tour");
  const other = await open(t, await ui.read(".link"));
  t.equal(await other.read(".route"), await ui.read(".route"));
  t.equal(await other.part(".stop").count(), 2);
});
