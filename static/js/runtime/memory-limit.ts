// When its memory cannot grow, Python raises MemoryError, long before the tab would be in trouble.
const MOST_MEMORY = 400 * 2 ** 20;
const PAGE = 65536;

const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages: number) {
  if (this.buffer.byteLength + pages * PAGE > MOST_MEMORY) throw new RangeError("over the learner's memory limit");
  return grow.call(this, pages);
};
