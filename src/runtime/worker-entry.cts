// Piscina loads its module with `require`, and Node 20 aborts the whole process if a thread is stopped while it requires
// an ES module. So this is CommonJS, and imports the real one.
export = import("./worker.js").then(({ work }) => work);
