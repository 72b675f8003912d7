// Takes the frontiers across one level, a bucket at a time.
//
// Deciding a vertex changes the pattern only at its own slot and its neighbours'. So frontiers are put in buckets by the
// hash of the rest of their pattern, and two in different buckets never have the same successor. Each bucket is then
// merged by itself, in the processor's cache and on any thread, and dealt into the buckets of the next level. Jensen
// shares his counts of polygons among processors in this way ("A parallel algorithm for the enumeration of self-avoiding
// polygons on the square lattice", 2003).
import { FrontierTable, LIMB_BITS } from "../../frontier-table.js";
import { DONE, NEXT, RESULTS, type SharedJob, STEPS } from "../../threads.js";
import { COSTS } from "../costs.js";
import type { Level } from "./levels.js";
import { ENTRY_COUNT, HEADER_WORDS, NEXT_PAGE, NO_PAGE, PagePool } from "./pages.js";
import { KeyLayout, Transition } from "./transition.js";

/** The frontiers between two levels. Each entry of a page is a key, and then its count. */
export interface Buckets {
  /** This has the first page of each bucket, and at its end the most bits that any count has. */
  heads: Int32Array;
  /** A bucket is picked by the pattern at the slots with these flags. */
  flags: number;
  limbs: number;
}

/** A task is a bucket of the source, and its result is the number of entries that it adds to the target. */
export interface LevelJob extends SharedJob {
  kind: "tours";
  words: Int32Array;
  pageWords: number;
  slotCount: number;
  level: Level;
  source: Buckets;
  target: Buckets;
  mostSteps: number;
  mostEntries: number;
  mostTableBytes: number;
}

export class BucketMerger {
  private readonly transition: Transition;
  private readonly table: FrontierTable;

  constructor(
    private readonly layout: KeyLayout,
    private readonly pool: PagePool,
  ) {
    this.transition = new Transition(layout);
    this.table = new FrontierTable(layout.start.length);
  }

  static for({ slotCount, pageWords, words }: LevelJob): BucketMerger {
    return new BucketMerger(new KeyLayout(slotCount), new PagePool(pageWords, words));
  }

  /** Takes tasks until none is left, or the level has too many steps or entries. It pauses after each page. */
  *takeTasks(job: LevelJob): Generator<void, void> {
    const { pool, table, transition } = this;
    const { tally, source, target, mostSteps, mostEntries } = job;
    const words = this.layout.start.length;
    const { perFrontier, perSuccessor, perWordOrLimb } = COSTS.frontier;
    const openPages = new Int32Array(target.heads.length);
    transition.begin(job.level);
    while (Atomics.load(tally, STEPS) <= mostSteps && Atomics.load(tally, RESULTS) <= mostEntries) {
      const bucket = Number(Atomics.add(tally, NEXT, 1n));
      if (bucket >= job.taskCount) return;
      const pages: number[] = [];
      let entryCount = 0;
      for (let page = source.heads[bucket]; page !== NO_PAGE; page = pool.words[page * pool.pageWords + NEXT_PAGE]) {
        pages.push(page);
        entryCount += pool.words[page * pool.pageWords + ENTRY_COUNT];
      }
      table.reset(entryCount, source.limbs);
      let successorCount = 0;
      for (const page of pages) {
        const at = page * pool.pageWords;
        if (table.bytes > job.mostTableBytes) break;
        successorCount += transition.extend(
          pool.words,
          at + HEADER_WORDS,
          pool.words[at + ENTRY_COUNT],
          words + source.limbs,
          table,
        );
        pool.release(page);
        yield;
      }
      const fits = table.bytes <= job.mostTableBytes && this.deal(target, openPages);
      const perAddition = perSuccessor + perWordOrLimb * (words + source.limbs);
      Atomics.add(tally, STEPS, BigInt(Math.ceil(perFrontier * entryCount + perAddition * successorCount)));
      Atomics.add(tally, RESULTS, BigInt(fits ? table.size : mostEntries + 1));
      Atomics.add(tally, DONE, 1n);
    }
  }

  /** Writes the table's entries to their buckets, with their limbs carried. It returns false if the pages run out. */
  private deal({ heads, flags, limbs }: Buckets, openPages: Int32Array): boolean {
    const { layout, pool, table } = this;
    const { keys, size } = table;
    const { pageWords } = pool;
    const words = layout.start.length;
    const bucketCount = heads.length - 1;
    const perPage = Math.floor((pageWords - HEADER_WORDS) / (words + limbs));
    const shift = Math.clz32(bucketCount);
    const used = new Int32Array(limbs);
    let memory = pool.words;
    for (let entry = 0; entry < size; entry++) {
      const bucket = bucketCount === 1 ? 0 : (layout.hashPattern(keys, entry * words, flags) >>> 1) >>> shift;
      let page = openPages[bucket];
      if (page === NO_PAGE || memory[page * pageWords + ENTRY_COUNT] === perPage) {
        page = pool.take();
        if (page === NO_PAGE) return false;
        memory = pool.words;
        memory[page * pageWords + NEXT_PAGE] = Atomics.exchange(heads, bucket, page);
        openPages[bucket] = page;
      }
      const count = memory[page * pageWords + ENTRY_COUNT];
      memory[page * pageWords + ENTRY_COUNT] = count + 1;
      const at = page * pageWords + HEADER_WORDS + count * (words + limbs);
      memory[at] = keys[entry * words];
      memory[at + 1] = keys[entry * words + 1];
      for (let word = 2; word < words; word++) memory[at + word] = keys[entry * words + word];
      table.read(entry, memory, at + words, limbs);
      for (let limb = 0; limb < limbs; limb++) used[limb] |= memory[at + words + limb];
    }
    const top = used.findLastIndex((limb) => limb !== 0);
    const bits = top === -1 ? 0 : LIMB_BITS * top + 32 - Math.clz32(used[top]);
    for (let most = Atomics.load(heads, bucketCount); most < bits; most = Atomics.load(heads, bucketCount))
      Atomics.compareExchange(heads, bucketCount, most, bits);
    return true;
  }
}
