// From the top down. Imports point down this list and never up, except that any layer may import `schemas`.
const layers = [
  "bin/",
  "routes/",
  "src/index",
  "src/runtime/",
  "src/operations/",
  "src/read/",
  "src/render/",
  "src/notation/",
  "src/core/",
];

// In src/core, each subject may import only the subjects that are named beside it, and the files that belong to none.
const subjects = {
  graph: [],
  board: [],
  piece: ["graph", "board"],
  leaper: ["graph", "board", "piece"],
  tours: ["graph", "board", "piece"],
  shapes: ["graph"],
  tiling: ["graph", "shapes"],
  descent: [],
};
// Within tours, imports point down this list.
const tourSolvers = ["service", "grade/", "clues/", "find/", "count/", "search/"].map(
  (name) => `src/core/tours/${name}`,
);

// These files describe the grids and the named shapes, and solve nothing.
const geometry = "^src/core/shapes/(grid|names|shape)\\.ts$";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });
const pointDown = (paths) =>
  paths
    .slice(1)
    .map((path, i) =>
      forbid("imports-point-down", { path: `^${path}` }, { path: `^(${paths.slice(0, i + 1).join("|")})` }),
    );

module.exports = {
  forbidden: [
    ...pointDown(layers),
    ...pointDown(tourSolvers),
    ...Object.entries(subjects).map(([subject, others]) =>
      forbid(
        "subjects-keep-their-order",
        { path: `^src/core/${subject}/` },
        { path: "^src/core/[^/]+/", pathNot: `^src/core/(${[subject, ...others].join("|")})/` },
      ),
    ),
    forbid(
      "solvers-are-entered-through-their-service",
      { path: "^src/operations/" },
      {
        path: "^src/core/(leaper|tours|shapes|tiling|descent)/",
        pathNot: "/service\\.ts$",
        dependencyTypesNot: ["type-only"],
      },
    ),
    forbid("schemas-stand-alone", { path: "^schemas/" }, { path: "^(bin|routes|src)/" }),
    forbid("core-runs-nothing-outside-itself", { path: "^src/core/" }, { pathNot: "^(src/core|schemas)/" }),
    forbid(
      "core-takes-only-types-from-schemas",
      { path: "^src/core/" },
      { path: "^schemas/", dependencyTypesNot: ["type-only"] },
    ),
    forbid(
      "web-uses-the-public-api",
      { path: "^web/" },
      { pathNot: ["^(web|schemas|src/notation|node_modules)/", geometry] },
    ),
    forbid(
      "notation-runs-in-browsers",
      { path: "^src/notation/" },
      { pathNot: ["^(src/notation|schemas|node_modules/@exodus)/", geometry] },
    ),
    forbid(
      "browsers-take-only-types-from-schemas",
      { path: "^(web|src/notation)/" },
      { path: "^schemas/", dependencyTypesNot: ["type-only"] },
    ),
    forbid("web-runs-only-in-browsers", { pathNot: "^web/" }, { path: "^web/" }),
    forbid("fastify-stays-in-routes", { pathNot: "^routes/" }, { path: "node_modules/@?fastify" }),
    forbid("no-cycles", {}, { circular: true }),
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: "node_modules" } },
};
