// Reads the data that the page carries: blocks of JSON, each in gzip and base64.
import { byId } from './dom.js';

function fromBase64(text) {
  if (Uint8Array.fromBase64) {
    return Uint8Array.fromBase64(text);
  }
  const binary = atob(text);
  const decoded = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) {
    decoded[i] = binary.charCodeAt(i);
  }
  return decoded;
}

function readBlock(name) {
  const block = byId(`data-${name}`);
  const packed = new Response(fromBase64(block.textContent)).body;
  block.remove();
  return new Response(packed.pipeThrough(new DecompressionStream('gzip'))).json();
}

/** The findings, and the messages in time order. A message is an index into the columns. */
class Recording {
  #arguments;

  constructor(findings, counts, columns, texts) {
    // Without a time from which on it has every message, it may lack any.
    Object.assign(this, findings, { completeFrom: Infinity }, counts);
    this.columns = columns;
    this.texts = texts;
    this.size = texts.length;
    this.times = Float64Array.from(columns.time);
    for (let i = 1; i < this.size; i++) {
      this.times[i] += this.times[i - 1];
    }
    this.serviceByProcess = new Map(findings.services.map((service) => [service.process, service]));
    this.timed = findings.services.some((service) => service.timed);
  }

  section(key) {
    return this.sections.find((section) => section.key === key);
  }

  /** Returns the fields of each row of a section of the report. */
  rows(key) {
    return this.section(key)?.rows.map((row) => row.fields) ?? [];
  }

  service(process) {
    return this.serviceByProcess.get(process) ?? { name: '', timed: true, index: 0 };
  }

  /** Returns a message's value in a column that refers to a table. */
  lookUp(column, index) {
    const { values, rows } = this.columns[column];
    return values[rows[index]];
  }

  message(index) {
    const thread = this.lookUp('thread', index);
    return {
      index,
      time: this.times[index],
      nanos: this.columns.nanos[index],
      text: this.texts[index],
      ...this.lookUp('statement', index),
      ...this.lookUp('context', index),
      thread,
      service: this.service(thread.process),
      scope: this.lookUp('scope', index),
      stack: this.lookUp('stack', index),
    };
  }

  /** Only the details show arguments, so they are unpacked when first wanted. */
  async argumentsOf(index) {
    this.#arguments ??= readBlock('arguments');
    return (await this.#arguments)[index];
  }

  /** Returns the index of the first message at or after this time. */
  firstFrom(time) {
    let low = 0;
    for (let high = this.size; low < high; ) {
      const middle = (low + high) >>> 1;
      if (this.times[middle] < time) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}

export const scopeIds = (path) => (path ? path.split(' > ') : []);

export async function readRecording() {
  return new Recording(...(await Promise.all(['findings', 'counts', 'columns', 'texts'].map(readBlock))));
}
