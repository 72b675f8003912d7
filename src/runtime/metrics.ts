import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";

/** This is the route label of a request that matched no route. */
export const UNKNOWN_ROUTE = "unknown";

export class Metrics {
  readonly registry = new Registry();

  private readonly requests = new Counter({
    name: "gridwalk_requests_total",
    help: "Requests by route and status. 499 is a caller that left before its answer.",
    labelNames: ["route", "status"],
    registers: [this.registry],
  });

  private readonly durations = new Histogram({
    name: "gridwalk_request_duration_seconds",
    help: "From a request's headers to the end of its answer.",
    labelNames: ["route"],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 30],
    registers: [this.registry],
  });

  /** Adds Node's own metrics. Their monitors cannot be stopped, so only `gridwalk serve` calls this. */
  watchProcess(): void {
    collectDefaultMetrics({ register: this.registry });
  }

  record(route: string, status: number, seconds: number): void {
    this.requests.inc({ route, status });
    this.durations.observe({ route }, seconds);
  }

  /** Adds a gauge whose value is read each time the metrics are requested. */
  gauge(name: string, help: string, read: () => number): void {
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
