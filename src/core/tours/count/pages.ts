// Keeps the frontiers of a count in pages of one array, which threads can share. A page that has been read is used again
// at once, so a count takes the memory of one level, and not of two.
import { allocate } from "../../threads.js";

/** A page starts with the number of its entries, and the next page of its list. Page 0 stands for none. */
export const [ENTRY_COUNT, NEXT_PAGE, HEADER_WORDS] = [0, 1, 2];
export const NO_PAGE = 0;
/** Page 0 itself holds a lock, the list of free pages, and the last page that was ever used. */
const [LOCK, FIRST_FREE, LAST_USED] = [0, 1, 2];
/** The array grows until it has this size, and then takes all that it may. The system gives no memory to what is never written. */
const SMALL_BYTES = 8e6;
/** Node 20 has no longer typed array. */
export const MAX_POOL_BYTES = 2 ** 34;

export class PagePool {
  /** A pool that another thread has made is given its `words`, and never grows. */
  constructor(
    readonly pageWords: number,
    public words: Int32Array = new Int32Array(4 * pageWords),
    private readonly growth = { maxBytes: 0, isShared: false },
  ) {}

  get isFullSize(): boolean {
    return this.words.byteLength + 4 > this.growth.maxBytes;
  }

  /** Gives an empty page, or NO_PAGE if the memory has run out. It may replace `words`. */
  take(): number {
    if ((this.words[LAST_USED] + 2) * this.pageWords > this.words.length && !this.isFullSize) this.grow();
    const { words, pageWords } = this;
    this.lock();
    let page = words[FIRST_FREE];
    if (page !== NO_PAGE) words[FIRST_FREE] = words[page * pageWords + NEXT_PAGE];
    else if ((words[LAST_USED] + 2) * pageWords <= words.length) page = ++words[LAST_USED];
    Atomics.store(words, LOCK, 0);
    if (page !== NO_PAGE) words[page * pageWords + ENTRY_COUNT] = 0;
    return page;
  }

  release(page: number): void {
    const { words, pageWords } = this;
    this.lock();
    words[page * pageWords + NEXT_PAGE] = words[FIRST_FREE];
    words[FIRST_FREE] = page;
    Atomics.store(words, LOCK, 0);
  }

  /** The lock is held for only a few instructions, so a thread simply spins until it is free. */
  private lock(): void {
    while (Atomics.compareExchange(this.words, LOCK, 0, 1) !== 0);
  }

  private grow(): void {
    const { maxBytes, isShared } = this.growth;
    const bytes = this.words.byteLength < SMALL_BYTES ? Math.min(maxBytes, 4 * this.words.byteLength) : maxBytes;
    const larger = new Int32Array(allocate(bytes - (bytes % 4), isShared));
    larger.set(this.words);
    this.words = larger;
  }
}
