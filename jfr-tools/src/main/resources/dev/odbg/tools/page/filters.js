// The search box, and the menus beside it.
import { byId, el, fill } from './dom.js';
import { number } from './notation.js';
import { threadLabel } from './search.js';
import { FILTERS, PERIOD, adjust, cleared, go, view, watch } from './view.js';

/** A program can have a thread for each request. The rarer ones are found by a search, or from a message. */
const MOST_CHOICES = 500;

function option(value, label) {
  const element = el('option', label.slice(0, 120).replaceAll('\n', ' '));
  element.value = value;
  return element;
}

/** Returns each name in a column with its number of messages, the most frequent first. */
function namesIn({ values, rows }, nameOf) {
  const counts = new Uint32Array(values.length);
  rows.forEach((row) => counts[row]++);
  const byName = new Map();
  values.forEach((value, i) => byName.set(nameOf(value), (byName.get(nameOf(value)) ?? 0) + counts[i]));
  return [...byName].sort((one, other) => other[1] - one[1]).slice(0, MOST_CHOICES);
}

function fillMenus(recording) {
  const { statement, thread } = recording.columns;
  const menu = (key, column, nameOf) => {
    const names = namesIn(column, nameOf).filter(([name]) => name);
    names.sort(([one], [other]) => one.localeCompare(other, 'en', { numeric: true }));
    const choices = names.map(([name, count]) => option(name, `${name} (${number(count)})`));
    fill(byId(key), option('', `All ${key}s`), choices);
  };
  menu('service', thread, (value) => recording.service(value.process).name);
  menu('component', statement, (value) => value.component);
  menu('type', statement, (value) => value.type);
  menu('thread', thread, threadLabel);
  const levels = namesIn(statement, (value) => value.level).map(([level]) => level);
  fill(
    byId('level'),
    option('', 'All levels'),
    option('error', 'Errors'),
    option('warn', 'Warnings and errors'),
    option('info', 'Info and above'),
    levels.sort((one, other) => one - other).map((level) => option(level, `Up to level ${level}`)),
  );
}

export function startFilters(recording) {
  fillMenus(recording);
  for (const key of FILTERS) {
    const control = byId(key);
    const isMenu = control.tagName === 'SELECT';
    control.addEventListener('input', () => (isMenu ? go : adjust)({ [key]: control.value }));
    watch([key], () => {
      if (isMenu && !Array.from(control.options).some((choice) => choice.value === view[key])) {
        control.append(option(view[key], view[key]));
      }
      if (control.value !== view[key]) {
        control.value = view[key];
      }
      control.classList.toggle('active', view[key] !== '');
    });
  }
  const all = [...FILTERS, ...PERIOD];
  byId('clear').addEventListener('click', () => go(cleared(all)));
  watch(all, () => {
    byId('clear').disabled = all.every((key) => !view[key]);
  });
}
