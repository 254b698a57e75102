// The list of failed and slow requests, and the parts that show one of them.
import { byId, el, meter, titled } from './dom.js';
import { List } from './list.js';
import { clock, duration, withoutPackages } from './notation.js';
import { PERIOD, chosenPeriod, go, watch } from './view.js';

export const openRequest = (request) => go({ request: request.id, at: request.fromMicros });

export const outcomeTags = (request) => [
  request.failed && el('span.tag.error', 'failed'),
  request.slow && el('span.tag.warn', 'slow'),
];

/** Shows an exception, and its root cause if that is another. */
export const thrownFacts = ({ exception, rootCause, thrownAt }) => [
  ['Exception', exception !== rootCause && el('code', exception)],
  ['Root cause', rootCause && [el('code.cause', rootCause), thrownAt && el('code.muted', ` at ${thrownAt}`)]],
];

/** A large wait comes before the spans and silences that contain it. */
function causesFirst({ time, durationNanos }) {
  const isCause = (spent) => spent.kind !== 'span' && spent.kind !== 'silence' && spent.nanos > durationNanos / 5;
  return [...time.filter(isCause), ...time.filter((spent) => !isCause(spent))];
}

/** Shows where the time went, each part that matters with its share of the request. */
export function timeSpent(request, most, shorten = (text) => text) {
  const parts = causesFirst(request).filter((spent) => spent.nanos > request.durationNanos / 20).slice(0, most);
  return parts.length > 0 && el('span.spent', parts.map((spent) => [
    el('span.amount', duration(spent.nanos)),
    meter(spent.nanos / request.durationNanos, `i.kind-${spent.kind}`),
    titled(el('span.what', shorten(spent.text)), spent.text),
  ]));
}

function requestRow(request, longest) {
  const cause = request.rootCause ?? request.error ?? causesFirst(request)[0]?.text ?? '';
  return el(
    'div.row',
    el('span.time', clock(request.startMicros)),
    el('span.outcome', outcomeTags(request)),
    titled(el('span.id', request.id), request.id),
    el('span.label', request.label),
    el('span.duration', meter(request.durationNanos / longest), duration(request.durationNanos)),
    titled(el('span.text', withoutPackages(cause)), cause),
  );
}

export function startRequests(recording) {
  const all = recording.rows('requests');
  const longest = Math.max(1, ...all.map((request) => request.durationNanos));
  let shown = [];
  const list = new List(byId('request-list'), {
    row: (position) => requestRow(shown[position], longest),
    open: (position) => openRequest(shown[position]),
  });
  watch(PERIOD, () => {
    const { from, to } = chosenPeriod();
    shown = all.filter((request) => request.toMicros >= from && request.fromMicros < to);
    list.show(shown.length);
    byId('no-requests').hidden = shown.length > 0;
  });
}
