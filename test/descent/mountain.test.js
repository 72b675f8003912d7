import fc from "fast-check";
import { drawMountain, renderSvg, renderText, solveDescent } from "gridwalk";
import t from "tap";

const solved = (map) => {
  const { warnings, timing, ...solution } = solveDescent(map);
  return warnings.length === 0 && timing && solution;
};

t.test("a mountain has the face routes that it was given", async (t) => {
  const route = fc.stringMatching(/^\/[/_]{0,12}$/);
  const holds = fc.property(route, route, route, route, (nw, ne, sw, se) => {
    const { map, solution } = drawMountain({ nw, ne, sw, se });
    const byNumber = solveDescent(map).faces.toSorted((a, b) => a.face - b.face);
    return (
      String(byNumber.map((face) => face.route)) === String([nw, ne, sw, se]) &&
      JSON.stringify(solution) === JSON.stringify(solved(renderText("mountain", undefined, { nw, ne, sw, se })))
    );
  });
  t.doesNotThrow(() => fc.assert(holds, { seed: 1, numRuns: 300 }));
  const longest = "/".padEnd(1000, "_");
  t.equal(drawMountain({ nw: longest, ne: longest, sw: longest, se: longest }).map.length, 2000);
});

t.test("a random mountain is what /descent says it is, and has no tie", async (t) => {
  const holds = fc.property(fc.maxSafeInteger(), fc.integer({ min: 2, max: 20 }), (seed, steps) => {
    const { map, solution } = drawMountain({ seed, steps });
    return (
      JSON.stringify(solution) === JSON.stringify(solved(map)) &&
      solution.ties.length === 0 &&
      solution.faces.every(({ length }) => length >= Math.max(2, steps / 2) && length <= steps)
    );
  });
  t.doesNotThrow(() => fc.assert(holds, { seed: 1, numRuns: 500 }));
  t.ok(drawMountain({ seed: 1, steps: 1000 }).solution.length >= 500, "the most steps are taken");
  const mountains = Array.from({ length: 200 }, (_, seed) => drawMountain({ seed }));
  t.ok(new Set(mountains.map(({ map }) => String(map))).size > 195, "seeds differ");
  for (const face of [1, 2, 3, 4]) t.ok(mountains.filter(({ solution }) => solution.face === face).length > 30);
});

t.test("a seed gives the same mountain in every release", async (t) => {
  const routes = (options) =>
    drawMountain(options)
      .solution.faces.toSorted((a, b) => a.face - b.face)
      .map(({ route }) => route)
      .join(" ");
  t.equal(routes({ seed: 0 }), "/_/__/ ///_/_ /// ////");
  t.equal(routes({ seed: 7 }), "//_/ /__//_ /___ /__/");
  t.equal(routes({ seed: -1, steps: 2 }), "// // // /_");
  t.equal(routes({ seed: 2026, steps: 12 }), "///______/_/ /_/_// /______ /___/_/__/_/");
  t.equal(routes({ seed: 9007199254740991 }), "///__ /__ /_/_// /_/_");
  t.equal(routes({ seed: 4294967303 }), "/__/ /_//_ ////__ ///__");
});

t.test("the picture does not give the answer away", async (t) => {
  t.notMatch(renderSvg("mountain", undefined, { seed: 7 }), /face|easiest|steep|[NS][EW]/);
});

t.test("bad options are refused by name", async (t) => {
  const routes = { nw: "/", ne: "/", sw: "/", se: "/" };
  for (const [options, message] of [
    [{}, /four faces.*"seed".*"nw", "ne", "sw" and "se"/],
    [{ steps: 5 }, /"seed"/],
    [{ ...routes, seed: 1, steps: 3 }, /Leave out "seed" and "steps"/],
    [{ nw: "/", se: "/" }, /Give "ne" and "sw"/],
    [{ ...routes, seed: 1 }, /Leave out "seed"/],
    [{ ...routes, steps: 3 }, /Leave out "steps"/],
    [{ ...routes, sw: "_/" }, /must start with \/.*"sw"/],
    [{ ...routes, se: "/_\\" }, /has "\\" at step 3.*"se"/],
    [{ ...routes, ne: "/".repeat(1001) }, /must be a string of 1 to 1000.*"ne"/],
    [{ seed: 1, steps: 1 }, /"steps"/],
    [{ seed: 1, steps: 1001 }, /"steps"/],
    [{ seed: 0.5 }, /"seed"/],
  ]) {
    t.throws(() => drawMountain(options), { code: "invalid_request", message });
  }
});

t.test("the text of /descent names a tie below its other lines", async (t) => {
  const textOf = (routes) => renderText("descent", drawMountain(routes).map);
  t.equal(
    textOf({ nw: "/_", ne: "//", sw: "/__/", se: "/_" }),
    "_/\nAS=0.5\nface 4 (SE)\ntied with face 1 (NW) and face 3 (SW)\n",
  );
  const steepnessOf = (length) => textOf({ nw: "/".padEnd(length, "_"), ne: "/", sw: "/", se: "/" }).split("\n")[1];
  t.strictSame([8, 16].map(steepnessOf), ["AS=0.125", "AS=0.063 (1/16)"], "a fraction follows past three decimals");
  t.equal(textOf({ nw: "/_", ne: "/", sw: "/", se: "/" }), "_/\nAS=0.5\nface 1 (NW)\n");
});
