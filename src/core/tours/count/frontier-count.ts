// Counts Hamiltonian cycles by frontier dynamic programming, as Knuth's SIMPATH and DYNAHAM do.
//
// The vertices are decided one at a time, which means that all their edges are chosen. The frontier is the undecided
// vertices that have a decided neighbour. What has been chosen matters to the rest only by the state of each of those:
// untouched, finished, or the end of a path whose other end is known. Choices with equal frontiers are merged and counted
// together. transition.ts takes one frontier across a level, and buckets.ts takes them all.
import { countBits } from "../../bits.js";
import type { Budget } from "../../budget.js";
import { LIMB_BITS } from "../../frontier-table.js";
import type { Places } from "../../piece/move-graph.js";
import type { Graph } from "../../graph/graph.js";
import { allocate, DONE, newTally, RESULTS, STEPS, type Threads } from "../../threads.js";
import { COSTS } from "../costs.js";
import { BucketMerger, type Buckets, type LevelJob } from "./buckets.js";
import { Forecast } from "./forecast.js";
import { type Level, listLevels } from "./levels.js";
import { ENTRY_COUNT, HEADER_WORDS, MAX_POOL_BYTES, NO_PAGE, PagePool } from "./pages.js";
import { KeyLayout } from "./transition.js";
import { chooseVertexOrder } from "./vertex-order.js";

const BUCKETS = { entries: 2048, most: 8192 };
const MIN_PAGE_WORDS = 512;
/** A frontier has fewer than 2 to this power predecessors: a choice of two neighbours, and of a path to cut. */
const GROWTH_BITS = 17;
/** The entries may fill this much of the memory. The rest is for pages that are partly empty, and for each thread's table. */
const FRACTIONS = { entries: 0.7, table: 0.1 };
/**
 * Every thread has a page open for every bucket. There are few enough threads that those pages fit beside the entries,
 * so the entries alone decide whether the memory is enough.
 */
const THREADS = { most: 16, bytesForEach: 40e6 };

export interface Progress {
  /** These are estimates: the fraction of the work that is done, and the memory that the largest level will take. */
  fraction: number;
  peakBytes: number;
}

/** Pauses often. It returns the count, or nothing if the frontier is too wide, or outgrows `maxBytes` or the budget. */
export function* countByFrontiers(
  graph: Graph,
  places: Places,
  budget: Budget,
  maxBytes: number,
  progress: Progress = { fraction: 0, peakBytes: 0 },
): Generator<void, bigint | undefined> {
  // Choosing the order cannot pause. Most of it is paid for first, so that it is not begun on too large a board.
  budget.spend(COSTS.frontier.setUpPerVertex * graph.size);
  yield;
  const { squares, estimates } = chooseVertexOrder(graph, places, budget);
  // The vertices that an open tour adds come last, so they stay on the frontier and record where the tour's ends are.
  const order = new Int32Array(graph.size).map((_, i) => squares.at(i) ?? i);
  let [levelCount, slotCount, mostBits] = [0, 0, GROWTH_BITS];
  for (const { slot, neighbours } of listLevels(graph, order)) {
    levelCount++;
    slotCount = Math.max(slotCount, slot + 1);
    mostBits += 2 * Math.log2(Math.max(1, countBits(neighbours)));
  }
  progress.peakBytes = Infinity;
  if (levelCount < graph.size) return undefined;

  const layout = new KeyLayout(slotCount);
  const pageWords = Math.max(MIN_PAGE_WORDS, HEADER_WORDS + layout.start.length + Math.ceil(mostBits / LIMB_BITS));
  const threads = budget.resources.threadPool?.(Math.min(THREADS.most, Math.floor(maxBytes / THREADS.bytesForEach)));
  const growth = { maxBytes: Math.floor(Math.min(MAX_POOL_BYTES, maxBytes)), isShared: threads !== undefined };
  const count = new FrontierCount(layout, new PagePool(pageWords, undefined, growth), growth.maxBytes, budget, threads);
  try {
    return yield* count.run(listLevels(graph, order), new Forecast(estimates), progress);
  } catch (error) {
    // The system may refuse an array, whatever the setting allows.
    if (!(error instanceof RangeError)) throw error;
    progress.peakBytes = Infinity;
    return undefined;
  } finally {
    threads?.close();
  }
}

class FrontierCount {
  private readonly merger: BucketMerger;
  private source: Buckets;
  private entryCount = 1;

  constructor(
    private readonly layout: KeyLayout,
    private readonly pool: PagePool,
    private readonly maxBytes: number,
    private readonly budget: Budget,
    private readonly threads?: Threads,
  ) {
    this.merger = new BucketMerger(layout, pool);
    const page = pool.take();
    pool.words[page * pool.pageWords + ENTRY_COUNT] = 1;
    pool.words.set([...layout.start, 1], page * pool.pageWords + HEADER_WORDS);
    this.source = { heads: Int32Array.of(page, 1), flags: 0, limbs: 1 };
  }

  *run(
    levels: Iterator<Level, undefined>,
    forecast: Forecast,
    progress: Progress,
  ): Generator<void, bigint | undefined> {
    const { budget } = this;
    let doneCount = 0;
    for (let level = levels.next().value, next; level; level = next) {
      next = levels.next().value;
      const job = this.plan(level, next);
      const { tally, target, taskCount } = job;
      const { leftCount, peakCount } = forecast.next(this.entryCount);
      const [expectedCount, spentBefore] = [doneCount + leftCount, budget.spent + COSTS.frontier.perLevel];
      progress.peakBytes = peakCount * this.bytesPerEntry(target.limbs);
      const report = (): void => {
        progress.fraction = Math.max(
          progress.fraction,
          (doneCount + (this.entryCount * Number(tally[DONE])) / taskCount) / expectedCount,
        );
        budget.spend(spentBefore + Number(tally[STEPS]) - budget.spent);
      };
      const tasks = this.merger.takeTasks(job);
      if (this.threads && this.pool.isFullSize && taskCount > 1) {
        this.threads.share(job, (onTick) => {
          while (!tasks.next().done) {
            onTick();
            report();
          }
        });
      }
      while (!tasks.next().done) {
        report();
        yield;
      }
      report();
      if (tally[RESULTS] > job.mostEntries || tally[STEPS] > job.mostSteps) return undefined;
      doneCount += this.entryCount;
      [this.source, this.entryCount] = [target, Number(tally[RESULTS])];
    }
    return this.readCount();
  }

  private plan(level: Level, next?: Level): LevelJob {
    const { layout, pool, source, budget, maxBytes } = this;
    const bucketCount = next ? Math.min(BUCKETS.most, 2 ** (32 - Math.clz32(this.entryCount / BUCKETS.entries))) : 1;
    const isShared = this.threads !== undefined && Math.max(bucketCount, source.heads.length - 1) > 1;
    const limbs = Math.ceil((source.heads[source.heads.length - 1] + GROWTH_BITS) / LIMB_BITS);
    const flags = next ? layout.flagsOf(~(next.neighbours | (1 << next.slot))) : 0;
    const { words, pageWords } = pool;
    return {
      kind: "tours",
      taskCount: source.heads.length - 1,
      tally: newTally(isShared),
      words,
      pageWords,
      slotCount: layout.slotCount,
      level,
      source,
      target: { heads: new Int32Array(allocate(4 * (bucketCount + 1), isShared)), flags, limbs },
      mostSteps: Math.floor(Math.min(budget.steps - budget.spent, Number.MAX_SAFE_INTEGER)),
      mostEntries: Math.max(0, Math.floor(maxBytes / this.bytesPerEntry(limbs))),
      mostTableBytes: FRACTIONS.table * maxBytes,
    };
  }

  /** This includes an entry's share of the memory that entries may not fill. */
  private bytesPerEntry(limbs: number): number {
    const { pageWords } = this.pool;
    const entriesPerPage = Math.floor((pageWords - HEADER_WORDS) / (this.layout.start.length + limbs));
    return (4 * pageWords) / entriesPerPage / FRACTIONS.entries;
  }

  /** After the last level there is only the empty frontier, if any. */
  private readCount(): bigint {
    const { layout, pool, source } = this;
    if (source.heads[0] === NO_PAGE) return 0n;
    const from = source.heads[0] * pool.pageWords + HEADER_WORDS + layout.start.length;
    const limbs = pool.words.subarray(from, from + source.limbs);
    return limbs.reduceRight((count, limb) => (count << BigInt(LIMB_BITS)) + BigInt(limb), 0n);
  }
}
