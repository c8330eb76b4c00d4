/** The search on 128-bit vectors. Its source is in kernel/assembly. */
import type { Packed, Searcher } from './bits.ts';
import { KERNEL_BYTES } from './kernel-bytes.ts';

interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly LISTED: { readonly value: number };
  goodMove(...question: [...Packed, plies: number]): number;
  listSafeMoves(...position: Packed): number;
  takeVisited(): number;
}

/** TypeScript has these types only among those of a browser. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { readonly exports: Kernel };
};

/** Undefined on a machine that lacks WebAssembly, its vectors, or the address space that it reserves. */
export function loadKernel(): Searcher | undefined {
  // WebAssembly stores the low byte first, and typed arrays read in the machine's own order.
  if (new Uint8Array(Uint16Array.of(1).buffer)[0] !== 1) return undefined;
  let kernel: Kernel;
  try {
    const bytes = Uint8Array.from(atob(KERNEL_BYTES), (byte) => byte.charCodeAt(0));
    kernel = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
  } catch {
    return undefined;
  }
  const listed = new Uint16Array(kernel.memory.buffer, kernel.LISTED.value);
  return {
    goodMove: (position, plies) => kernel.goodMove(...position, plies),
    safeMoves: (position) => listed.subarray(0, kernel.listSafeMoves(...position)),
    takeVisited: kernel.takeVisited,
  };
}
