// Finds the messages that meet the view's filters.
import { scopeIds } from './recording.js';
import { chosenPeriod, view } from './view.js';

const SEVERITIES = ['TRACE', 'DEBUG', 'INFO', 'WARN', 'ERROR', 'FATAL'];

/** Returns a pattern for each word, or phrase in quotes, of a search. */
export function searchTerms(search) {
  return Array.from(search.matchAll(/"([^"]+)"?|[^\s"]\S*/g), ([word, phrase]) => {
    return new RegExp((phrase ?? word).slice(0, 1000).replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'), 'i');
  });
}

export const threadLabel = (thread) => thread.name || `#${thread.id}`;

/** A level is a severity and all above it, or a debug level and all below it. */
function meetsLevel(statement) {
  const severity = SEVERITIES.indexOf(view.level.toUpperCase());
  return severity < 0 ? statement.level <= Number(view.level) : SEVERITIES.indexOf(statement.severity) >= severity;
}

/** Tests each distinct value of a column once. Returns a test of a message, or null if none passes. */
export function columnTest({ values, rows }, test) {
  const passes = Uint8Array.from(values, (value) => (test(value) ? 1 : 0));
  return passes.includes(1) ? (index) => passes[rows[index]] === 1 : null;
}

function termTest(recording, term) {
  const { statement, thread, scope, context } = recording.columns;
  const inPairs = (pairs) => Object.keys(pairs).some((key) => term.test(`${key}=${pairs[key]}`));
  const others = [
    columnTest(statement, (value) => term.test(value.component)),
    columnTest(thread, (value) => term.test(value.name)),
    columnTest(scope, (value) => term.test(value)),
    columnTest(context, (value) => inPairs(value.mdc) || inPairs(value.keyValues)),
  ].filter(Boolean);
  const { texts } = recording;
  return others.reduce((rest, test) => (index) => test(index) || rest(index), (index) => term.test(texts[index]));
}

function filterTests(recording) {
  const { statement, thread, scope } = recording.columns;
  const scopeId = view.scope.trim();
  const filters = [
    [view.component, statement, (value) => value.component === view.component],
    [view.type, statement, (value) => value.type === view.type],
    [view.level, statement, meetsLevel],
    [view.service, thread, (value) => recording.service(value.process).name === view.service],
    [view.thread, thread, (value) => threadLabel(value) === view.thread],
    [scopeId, scope, (value) => value === scopeId || (value.includes(scopeId) && scopeIds(value).includes(scopeId))],
  ];
  return filters.filter(([chosen]) => chosen).map(([, column, test]) => columnTest(column, test) ?? (() => false));
}

/** Returns the indexes of the matching messages, in time order. */
export function findMessages(recording) {
  const { from, to } = chosenPeriod();
  const first = recording.firstFrom(from);
  const found = new Uint32Array(recording.firstFrom(to) - first);
  for (let i = 0; i < found.length; i++) {
    found[i] = first + i;
  }
  let count = found.length;
  for (const test of [...filterTests(recording), ...searchTerms(view.q).map((term) => termTest(recording, term))]) {
    let kept = 0;
    for (let i = 0; i < count; i++) {
      if (test(found[i])) {
        found[kept++] = found[i];
      }
    }
    count = kept;
  }
  return found.subarray(0, count);
}
