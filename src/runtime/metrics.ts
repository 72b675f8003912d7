import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";

export interface Load {
  waitingCount(): number;
  busyCount(): number;
  reservedBytes(): number;
  workerCount: number;
}

/** Requests are recorded in groups of this many, which costs less than recording each as it ends. */
const MAX_PENDING = 256;

export class Metrics {
  readonly registry = new Registry();
  private pending: { route: string; status: number; seconds: number }[] = [];

  private readonly requests = new Counter({
    name: "gridwalk_requests_total",
    help: "Requests by route and status. 499 is a caller that left before its answer.",
    labelNames: ["route", "status"],
    registers: [this.registry],
    collect: this.flush.bind(this),
  });

  private readonly durations = new Histogram({
    name: "gridwalk_request_duration_seconds",
    help: "From a request's headers to the end of its answer.",
    labelNames: ["route"],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 30],
    registers: [this.registry],
    collect: this.flush.bind(this),
  });

  constructor(load: Load) {
    this.gauge("gridwalk_queue_depth", "Heavy requests waiting for a worker.", () => load.waitingCount());
    this.gauge("gridwalk_busy_workers", "Workers with a request.", () => load.busyCount());
    this.gauge("gridwalk_workers", "The most workers there can be.", () => load.workerCount);
    this.gauge("gridwalk_held_body_bytes", "Bytes of large bodies and of large answers not yet sent.", () =>
      load.reservedBytes(),
    );
  }

  /** Adds Node's own metrics. Their monitors cannot be stopped, so only `gridwalk serve` calls this. */
  watchProcess(): void {
    collectDefaultMetrics({ register: this.registry });
  }

  record(route: string, status: number, seconds: number): void {
    if (this.pending.push({ route, status, seconds }) === MAX_PENDING) this.flush();
  }

  private flush(): void {
    for (const { route, status, seconds } of this.pending) {
      this.requests.inc({ route, status });
      this.durations.observe({ route }, seconds);
    }
    this.pending = [];
  }

  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: [this.registry],
      collect: (): void => {
        gauge.set(read());
      },
    });
  }
}
