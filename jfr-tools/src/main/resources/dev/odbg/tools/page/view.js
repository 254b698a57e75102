// What the reader has chosen. It lives in the URL's fragment, so that a link or the Back button restores it.

export const FILTERS = ['q', 'service', 'component', 'type', 'level', 'thread', 'scope'];
export const PERIOD = ['from', 'to'];
const VIEW_KEYS = ['tab', ...FILTERS, ...PERIOD, 'message', 'request', 'at', 'theme'];

/** Each value is a text, which is empty if nothing is chosen. */
export const view = {};

const watchers = [];
let pendingWrite = 0;

function apply(changes) {
  const changed = VIEW_KEYS.filter((key) => key in changes && view[key] !== String(changes[key]));
  for (const key of changed) {
    view[key] = String(changes[key]);
  }
  for (const { keys, update } of watchers) {
    if (keys.some((key) => changed.includes(key))) {
      update();
    }
  }
}

function readFragment() {
  clearTimeout(pendingWrite);
  const given = new URLSearchParams(location.hash.slice(1));
  apply(Object.fromEntries(VIEW_KEYS.map((key) => [key, given.get(key) ?? ''])));
}

const fragment = () => `#${new URLSearchParams(VIEW_KEYS.filter((key) => view[key]).map((key) => [key, view[key]]))}`;

function writeFragment(method) {
  clearTimeout(pendingWrite);
  try {
    if (fragment() !== (location.hash || '#')) {
      history[method](null, '', fragment());
    }
  } catch {
    // A ticket system may show the page in a frame that has no history. The view works without it.
  }
}

/** Makes a change that the Back button undoes. */
export function go(changes) {
  writeFragment('replaceState');
  apply(changes);
  writeFragment('pushState');
}

/** Makes one of many small changes, such as a typed letter. Browsers limit how often the URL may change. */
export function adjust(changes) {
  apply(changes);
  clearTimeout(pendingWrite);
  pendingWrite = setTimeout(() => writeFragment('replaceState'), 150);
}

export const cleared = (keys) => Object.fromEntries(keys.map((key) => [key, '']));

/** Calls `update` now, and whenever one of these keys has changed. */
export function watch(keys, update) {
  watchers.push({ keys, update });
  update();
}

/** Returns the chosen period, whose ends are infinite if there is none. */
export function chosenPeriod() {
  const [from, to] = [Number.parseInt(view.from, 10), Number.parseInt(view.to, 10)];
  const valid = from >= 0 && from < to && Number.isSafeInteger(to);
  return valid ? { from, to } : { from: -Infinity, to: Infinity };
}

export function startView() {
  readFragment();
  window.addEventListener('hashchange', readFragment);
}
