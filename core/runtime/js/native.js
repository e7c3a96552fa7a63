// Calls the C interface in the WebAssembly module, converting values by the tables in generated.js.
import { Status, functions, structs } from './generated.js';

export class TiltyardError extends Error {
  constructor(status, message) {
    super(message);
    this.name = 'TiltyardError';
    this.status = status;
  }
}

export const levelQueries = ['raycast', 'sweep', 'overlap'];

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const memberLists = Object.fromEntries(Object.entries(structs).map(([name, { members }]) => [name, Object.entries(members)]));
const elementOf = (type) => (type.endsWith('[]') ? type.slice(0, -2) : undefined);
const sizeOf = (type) => structs[type]?.size ?? (type === 'byte' ? 1 : 8);

export class Native {
  /** The level of the world that is being called, and the first exception of its callbacks. */
  level;
  #failure;

  #exports;
  #view;
  #blocks = [];
  #capacities = new Map(); // What each list has needed so far.

  static async instantiate(module) {
    const native = new Native();
    const imports = { level: {}, env: {}, wasi_snapshot_preview1: {} };
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      // The rest are how the C library would print its last words and exit.
      imports[from][name] = from === 'level' ? (_, query, hit) => native.#askLevel(name, query, hit)
        : name === 'emscripten_notify_memory_growth' ? () => native.#watchMemory()
        : () => { throw new WebAssembly.RuntimeError(`The Tiltyard runtime has aborted in ${name}.`); };
    }
    native.#exports = (await WebAssembly.instantiate(module, imports)).exports;
    native.#watchMemory();
    native.#exports._initialize();
    return native;
  }

  /** Takes a function's inputs, and returns its output or else its result. A bad status is thrown. */
  call(name, ...values) {
    const { takes, gives, returns } = functions[name];
    const mark = this.#blocks.length;
    try {
      const inputs = takes.flatMap((type, i) => this.#argument(type, values[i]));
      if (gives && elementOf(gives)) {
        return this.#list(name, inputs, elementOf(gives));
      }
      if (structs[returns]) {
        const result = this.#allocate(returns);
        this.#exports[name](result, ...inputs);
        return this.#read(returns, result);
      }
      const outputs = gives ? [this.#allocate(gives)] : [];
      const result = this.#invoke(name, [...inputs, ...outputs]);
      return !gives ? result : result === false ? undefined : this.#read(gives, outputs[0]);
    } finally {
      this.#freeDownTo(mark);
    }
  }

  /** The C function pointer that leads to one of `levelQueries`. */
  callback(query) {
    return this.#exports.tiltyard_host_callback(levelQueries.indexOf(query));
  }

  #invoke(name, inputs) {
    const { returns } = functions[name];
    if (returns !== 'Status') {
      const result = this.#exports[name](...inputs);
      return returns === 'bool' ? result !== 0
        : returns === 'text' ? this.#textAt(result >>> 0)
        : returns === 'NameId' ? result >>> 0
        : returns === 'uint64' || returns === 'ActorId' ? BigInt.asUintN(64, result)
        : result;
    }
    const error = this.#allocate('Error');
    const status = this.#exports[name](...inputs, error);
    if (this.#failure) {
      const { thrown } = this.#failure;
      this.#failure = undefined;
      throw thrown;
    }
    if (status !== Status.Ok) {
      throw new TiltyardError(status, this.#textAt(error + structs.Error.members.message[1]));
    }
  }

  #list(name, inputs, element) {
    const capacity = this.#capacities.get(name) ?? 8;
    const items = this.#allocate(element, capacity);
    const count = this.#allocate('size');
    this.#invoke(name, [...inputs, items, capacity, count]);
    const length = this.#read('size', count);
    if (length > capacity) {
      this.#capacities.set(name, 2 * length);
      return this.#list(name, inputs, element);
    }
    return element === 'byte'
      ? this.#bytes(items, length).slice()
      : Array.from({ length }, (_, i) => this.#read(element, items + i * sizeOf(element)));
  }

  // No exception may unwind through the runtime.
  #askLevel(name, query, hit) {
    const mark = this.#blocks.length;
    try {
      const answer = this.#failure ? null : this.level[name](this.#read('LevelQuery', query));
      if (answer) {
        this.#write('LevelHit', hit, answer);
      }
      return answer ? 1 : 0;
    } catch (thrown) {
      this.#failure = { thrown };
      return 0;
    } finally {
      this.#freeDownTo(mark);
    }
  }

  /** One input as the one or two numbers that WebAssembly takes. A struct goes by its address, even by value. */
  #argument(type, value) {
    const element = elementOf(type);
    if (element) {
      const address = this.#allocate(element, value.length);
      if (element === 'byte') {
        this.#bytes(address, value.length).set(value);
      } else {
        value.forEach((item, i) => this.#write(element, address + i * sizeOf(element), item));
      }
      return [address, value.length];
    }
    if (structs[type]) {
      // Only these two may be null.
      if (value === null && (type === 'Placement' || type === 'Level')) {
        return 0;
      }
      const address = this.#allocate(type);
      this.#write(type, address, value);
      return address;
    }
    if (type === 'text') {
      return value === null || value === undefined ? 0 : this.#argument('byte[]', encoder.encode(`${value}\0`))[0];
    }
    if (type === 'NameId' && typeof value === 'string') {
      return this.call('tiltyard_name_id', value);
    }
    const wanted = type === 'ActorId' ? 'bigint' : type === 'bool' ? 'boolean' : 'number';
    if (typeof value !== wanted) {
      throw new TypeError(`Expected a ${wanted}, and got ${value}.`);
    }
    return type === 'bool' ? Number(value) : value;
  }

  #write(type, address, value) {
    if (!structs[type]) {
      const [number, length] = [this.#argument(type, value)].flat();
      if (type === 'double') this.#view.setFloat64(address, number, true);
      else if (type === 'bool') this.#view.setUint8(address, number);
      else if (type === 'ActorId') this.#view.setBigUint64(address, number, true);
      else this.#view.setInt32(address, number, true);
      if (length !== undefined) this.#view.setUint32(address + 4, length, true);
      return;
    }
    // A vector may be any library's, with more to it. Elsewhere a member may be left out, so a misspelt one must show.
    const isVector = type === 'Vec3' || type === 'Quat';
    const unknown = isVector ? undefined : Object.keys(value).find((key) => !(key in structs[type].members));
    if (unknown) {
      throw new TypeError(`${type} has no member "${unknown}".`);
    }
    for (const [name, [member, offset]] of memberLists[type]) {
      if (name === 'size') {
        this.#view.setUint32(address, structs[type].size, true);
      } else if (member !== 'size' && (isVector || value[name] !== undefined)) {
        this.#write(member, address + offset, value[name]);
      }
    }
  }

  #read(type, address) {
    switch (type) {
      case 'double': return this.#view.getFloat64(address, true);
      case 'bool': return this.#view.getUint8(address) !== 0;
      case 'int32': return this.#view.getInt32(address, true);
      case 'ActorId': return this.#view.getBigUint64(address, true);
      case 'text': return this.#textAt(this.#view.getUint32(address, true));
      case 'NameId': case 'pointer': case 'size': return this.#view.getUint32(address, true);
    }
    const value = {};
    for (const [name, [member, offset]] of memberLists[type]) {
      if (name !== 'size') {
        value[name] = this.#read(member, address + offset);
      }
    }
    return value;
  }

  #textAt(address) {
    if (address === 0) {
      return null;
    }
    let length = 0;
    while (this.#view.getUint8(address + length) !== 0) {
      ++length;
    }
    return length === 0 ? '' : decoder.decode(this.#bytes(address, length));
  }

  /** Zeroed memory until the end of the call, with its `size` set if the type has one. */
  #allocate(type, count = 1) {
    const size = sizeOf(type) * Math.max(count, 1);
    const address = this.#exports.malloc(size) >>> 0;
    if (address === 0) {
      throw new TiltyardError(Status.OutOfMemory, 'There is not enough memory.');
    }
    this.#blocks.push(address);
    this.#bytes(address, size).fill(0);
    if (structs[type]?.members.size) {
      this.#view.setUint32(address, sizeOf(type), true);
    }
    return address;
  }

  #freeDownTo(mark) {
    while (this.#blocks.length > mark) {
      this.#exports.free(this.#blocks.pop());
    }
  }

  #bytes(address, length) {
    return new Uint8Array(this.#view.buffer, address, length);
  }

  /** Growing the memory detaches its buffer. */
  #watchMemory() {
    this.#view = new DataView(this.#exports.memory.buffer);
  }
}
