// The report's other sections: errors by cause, and the statistics.
import { showInTable } from './detail.js';
import { button, byId, el, facts, fill, meter } from './dom.js';
import { duration, fromIso, number } from './notation.js';
import { thrownFacts } from './requests.js';
import { go } from './view.js';

export const OFFLOAD_SECTIONS = [
  'waste', 'stillMapped', 'variables', 'peakMapped', 'copies', 'kernels', 'repeatedCopies',
];

export const tile = (name, title, ...content) => el(name, el('h2', title), content);

/** A row's first line states a finding. The others add to it, and have code in backquotes. */
export function sentence(text) {
  const [first, ...more] = text.split('\n');
  const withCode = (line) => line.trim().split(/`([^`]*)`/).map((piece, i) => (i % 2 ? el('code', piece) : piece));
  return [el('span.line', first.trim()), more.map((line) => el('span.line.muted', withCode(line)))];
}

/** Shows a section as the text report does. */
export function textTile({ title, rows }) {
  return tile('section.tile', title, el('ul.sentences', rows.map((row) => el('li', sentence(row.text)))));
}

/** A column is a heading, a class for its cells, and what a cell shows of a row. */
export function dataTable(columns, rows) {
  return el(
    'table',
    el('thead', el('tr', columns.map(([heading, name]) => el(`th.${name}`, heading)))),
    el('tbody', rows.map((row) => el('tr', columns.map(([, name, cell]) => el(`td.${name}`, cell(row)))))),
  );
}

const statementCell = (component, template) => [el('code', template), el('span.muted', component)];

const TABLES = {
  noisiest: [
    ['Share', 'share', (row) => [meter(row.share), `${Math.round(row.share * 100)}%`]],
    ['Messages', 'number', (row) => number(row.count)],
    ['Statement', 'words', (row) => statementCell(row.component, row.template)],
    ['To silence it', 'words', (row) => el('code', row.silence)],
  ],
  timings: [
    ['Span or call', 'words', (row) => statementCell(row.component, row.name)],
    ['Count', 'number', (row) => number(row.count)],
    ['Median', 'number', (row) => duration(row.medianNanos)],
    ['99%', 'number', (row) => duration(row.p99Nanos)],
    ['Slowest', 'number', (row) => duration(row.slowestNanos)],
    ['Of that, GC', 'number', (row) => row.slowestGcNanos > 0 && duration(row.slowestGcNanos)],
  ],
};

export function showStatistics(recording) {
  const elsewhere = ['requests', 'errors', ...OFFLOAD_SECTIONS];
  const sections = recording.sections.filter(({ key }) => !elsewhere.includes(key));
  fill(
    byId('statistics'),
    sections.filter(({ key }) => !TABLES[key]).map(textTile),
    sections.filter(({ key }) => TABLES[key]).reverse().map(({ key, title }) => {
      return tile('section.tile.wide', title, dataTable(TABLES[key], recording.rows(key)));
    }),
  );
}

function errorGroup(error) {
  const time = (iso) => iso.replace('T', ' ').slice(0, 23);
  const open = () => go({ request: error.request, at: fromIso(error.firstTime) });
  return el(
    'article.error-group',
    el('header',
      el('span.tag.error', `${number(error.count)}×`),
      el('code', error.first),
      button('button.chip', () => showInTable({ component: error.component, level: 'error' }), 'Messages'),
    ),
    facts([
      ...thrownFacts(error),
      ['Before it', error.before?.length > 0 && el('pre', error.before.join('\n'))],
      ['When', error.firstTime && [time(error.firstTime), error.count > 1 && ` to ${time(error.lastTime)}`]],
      ['Request', error.request && button('button.link', open, error.request)],
      ['Command', error.command && el('code.command', error.command)],
    ]),
  );
}

export function showErrors(recording) {
  fill(byId('errors'), recording.rows('errors').map(errorGroup));
}
