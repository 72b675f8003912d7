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

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    ...layers
      .slice(1)
      .map((layer, i) =>
        forbid("imports-point-down", { path: `^${layer}` }, { path: `^(${layers.slice(0, i + 1).join("|")})` }),
      ),
    forbid("schemas-stand-alone", { path: "^schemas/" }, { path: "^(bin|routes|src)/" }),
    forbid("core-runs-nothing-outside-itself", { path: "^src/core/" }, { pathNot: "^(src/core|schemas)/" }),
    forbid(
      "core-takes-only-types-from-schemas",
      { path: "^src/core/" },
      { path: "^schemas/", dependencyTypesNot: ["type-only"] },
    ),
    forbid("web-uses-the-public-api", { path: "^web/" }, { pathNot: "^(web|schemas|src/notation)/" }),
    forbid("notation-runs-in-browsers", { path: "^src/notation/" }, { pathNot: "^(src/notation|schemas)/" }),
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
