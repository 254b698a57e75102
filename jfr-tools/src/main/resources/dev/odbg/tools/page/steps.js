// Gathers what happened in one request: its scopes, spans, waits and messages.
import { scopeIds } from './recording.js';
import { columnTest } from './search.js';

/** An id can be used again, so a time tells its requests apart. Returns nothing if the report does not explain it. */
export function explainedRequest(recording, id, time) {
  return recording.rows('requests').find((request) => {
    return request.id === id && (Number.isNaN(time) || (request.fromMicros <= time && time <= request.toMicros));
  });
}

function messageSteps(recording, id, request) {
  const isOfRequest = columnTest(recording.columns.scope, (path) => path.startsWith(id) && scopeIds(path)[0] === id);
  const end = request ? recording.firstFrom(request.toMicros + 1) : recording.size;
  const steps = [];
  for (let index = request ? recording.firstFrom(request.fromMicros) : 0; isOfRequest && index < end; index++) {
    if (isOfRequest(index)) {
      const message = recording.message(index);
      const nanos = Math.max(0, message.nanos);
      steps.push({
        kind: message.nanos < 0 ? 'message' : 'span',
        // A span is written when it ends.
        startMicros: message.time - nanos / 1000,
        nanos,
        text: message.text,
        process: message.thread.process,
        threadId: message.thread.id,
        message,
      });
    }
  }
  return steps;
}

export const endOf = (step) => step.startMicros + step.nanos / 1000;

/** Gives each step the number of scopes and spans around it on its thread. */
function nest(steps) {
  const openByThread = new Map();
  for (const step of steps) {
    const thread = `${step.process}/${step.threadId}`;
    const open = (openByThread.get(thread) ?? []).filter((outer) => endOf(outer) > step.startMicros);
    step.depth = open.length;
    openByThread.set(thread, step.kind === 'scope' || step.kind === 'span' ? [...open.slice(0, 8), step] : open);
  }
  return steps;
}

/** Returns the steps in the order of their starts. */
export function stepsOf(recording, id, request) {
  const scopes = (request?.scopes ?? []).map((scope) => ({ ...scope, kind: 'scope', text: scope.label || scope.id }));
  const waits = (request?.waits ?? []).map((wait) => ({ ...wait }));
  const steps = [...scopes, ...waits, ...messageSteps(recording, id, request)];
  return nest(steps.sort((one, other) => one.startMicros - other.startMicros || other.nanos - one.nanos));
}
