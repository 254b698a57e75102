// The cards at the top: one for each kind of incident.
import { button, byId, el, fill, titled } from './dom.js';
import { bytes, counted, duration, number, withoutPackages } from './notation.js';
import { openRequest, outcomeTags, timeSpent } from './requests.js';
import { sentence } from './sections.js';
import { go } from './view.js';

const CARDS_AT_FIRST = 6;

function card(tone, onClick, heading, ...body) {
  return button(`button.card.${tone}`, onClick, el('span.headline', heading), body);
}

const cardLine = (name, text) => text && titled(el(`span.line.${name}`, withoutPackages(text.trim())), text);

const cardName = (text) => titled(el('span.name', text), text);

function causeLines(finding, error) {
  return [
    cardLine('cause', finding.rootCause ?? error),
    (finding.mainBefore ?? finding.before).slice(-2).map((line) => cardLine('before', line)),
  ];
}

function requestCard(request) {
  const mainly = request.slow || request.time[0]?.nanos > request.durationNanos / 2;
  return card(
    request.failed ? 'bad' : 'slow',
    () => openRequest(request),
    [
      outcomeTags(request),
      cardName(request.label ?? request.id),
      el('span.figure', duration(request.durationNanos), request.alike > 1 && el('b', `${number(request.alike)}×`)),
    ],
    request.error && causeLines(request, request.error),
    (mainly || !request.error) && timeSpent(request, request.error ? 1 : 3, withoutPackages),
  );
}

function errorCard(error) {
  return card(
    'bad',
    () => showTab('errors'),
    [
      el('span.tag.error', 'error'),
      cardName(withoutPackages(error.component)),
      el('span.figure', el('b', `${number(error.count)}×`)),
    ],
    causeLines(error, error.first),
  );
}

function showTab(tab) {
  go({ tab });
  byId('workspace').scrollIntoView();
}

function offloadCards(recording) {
  const cardOf = (tag, title, figure, lines) => card(
    'slow',
    () => showTab('offload'),
    [el('span.tag.warn', tag), cardName(title), el('span.figure', figure)],
    lines,
  );
  const leaks = recording.section('stillMapped');
  return [
    ...(recording.section('waste')?.rows ?? []).map(({ text, fields }) => {
      return cardOf('waste', fields.name, bytes(fields.copiedBytes + fields.allocatedBytes), sentence(text));
    }),
    leaks && cardOf('mapped', leaks.title, '', leaks.rows.slice(0, 3).map((row) => sentence(row.text))),
  ].filter(Boolean);
}

function allCards(recording) {
  const requests = recording.rows('requests');
  const examples = requests.filter((request, i) => requests.findIndex((other) => other.kind === request.kind) === i);
  const explained = new Set(requests.map((request) => request.id));
  const errors = recording.rows('errors').filter((error) => !explained.has(error.request));
  return [...examples.map(requestCard), ...errors.map(errorCard), ...offloadCards(recording)];
}

export function showFindings(recording) {
  const cards = allCards(recording);
  const more = byId('more-findings');
  const nothing = recording.size > 0
    ? el('p.notice.good', 'No errors, and no failed or slow requests.')
    : el('p.notice', 'No messages were recorded, or none is selected. A filter such as ODBG_FILTER=2 records some.');
  fill(byId('findings'), cards.length > 0 ? cards.slice(0, CARDS_AT_FIRST) : nothing);
  fill(more, `Show ${counted(cards.length - CARDS_AT_FIRST, 'more finding')}`).hidden = cards.length <= CARDS_AT_FIRST;
  more.addEventListener('click', () => {
    fill(byId('findings'), cards);
    more.hidden = true;
    cards[CARDS_AT_FIRST].focus();
  });
}
