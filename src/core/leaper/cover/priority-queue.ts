import { lowestBit } from "../../bits.js";

/**
 * A priority queue of distinct integers below `capacity`, least first. It is a 32-way tree of bit sets, laid out like a
 * heap: bit i of node p is set exactly when its child, node 32p + 1 + i, is not empty.
 */
export class PriorityQueue {
  private readonly nodes: Int32Array;
  /** Member k is treated as node `firstMember + k`, one level below the last that is stored. */
  private readonly firstMember: number;

  constructor(capacity: number) {
    let firstMember = 1;
    let lastLevel = 0;
    for (let reach = 32; reach < capacity; reach *= 32) {
      lastLevel = firstMember;
      firstMember += reach;
    }
    this.firstMember = firstMember;
    this.nodes = new Int32Array(lastLevel + Math.ceil(capacity / 32));
  }

  get isEmpty(): boolean {
    return this.nodes[0] === 0;
  }

  add(member: number): void {
    const { nodes } = this;
    for (let child = this.firstMember + member; child !== 0; child = (child - 1) >> 5) {
      const siblings = nodes[(child - 1) >> 5];
      nodes[(child - 1) >> 5] = siblings | (1 << ((child - 1) & 31));
      if (siblings !== 0) return;
    }
  }

  takeLeast(): number {
    const { nodes, firstMember } = this;
    let member = 0;
    while (member < firstMember) member = 32 * member + 1 + lowestBit(nodes[member]);
    for (let child = member; child !== 0; child = (child - 1) >> 5) {
      const parent = (child - 1) >> 5;
      nodes[parent] &= nodes[parent] - 1;
      if (nodes[parent] !== 0) break;
    }
    return member - firstMember;
  }
}
