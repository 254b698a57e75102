// What the page is of, and what it lacks.
import { byId, el, fill, titled, visible } from './dom.js';
import { clock, counted, day, number, period, zone } from './notation.js';

const KINDS_OF_MESSAGE = [
  ['errors', 'errors'],
  ['requests', 'messages of failed and slow requests'],
  ['warnings', 'warnings'],
  ['others', 'other messages'],
];

const countOfAll = ({ counts }) => Object.values(counts).reduce((sum, count) => sum + count.all, 0);

export function showMasthead(recording) {
  const { histogram, counts } = recording;
  const names = recording.services.map((service) => service.name).join(', ') || 'Nothing is selected';
  document.title = visible(`${names} - odbg report`);
  titled(fill(byId('title'), names), names);
  fill(byId('period'), histogram && `${period(histogram.first, histogram.last)} ${zone()}`);
  const total = (name, count, thing) => el(name, el('b', number(count)), ' ', thing, count !== 1 && 's');
  fill(
    byId('totals'),
    total('span.total', countOfAll(recording), 'message'),
    counts.errors.all > 0 && total('span.total.error', counts.errors.all, 'error'),
  );
}

function messagesLeftOut(recording) {
  const { counts, completeFrom, size } = recording;
  const missing = KINDS_OF_MESSAGE.filter(([key]) => counts[key].kept < counts[key].all).map(([key, things]) => {
    return `${number(counts[key].all - counts[key].kept)} of ${number(counts[key].all)} ${things}`;
  });
  const complete = recording.histogram && completeFrom <= recording.histogram.last;
  const from = Math.ceil(completeFrom / 1000) * 1000;
  return missing.length > 0 && [
    el('b', `This page has ${number(size)} of ${counted(countOfAll(recording), 'message')}, failures first. `),
    `It leaves out ${new Intl.ListFormat('en').format(missing)}. `,
    complete && `It has every message from ${day(from)} ${clock(from)} on. `,
    'The findings and the histogram count them all. For the rest, make a page with --since and --until, or --scope. ',
  ];
}

function requestsLeftOut(recording) {
  const requests = recording.rows('requests');
  const byKind = new Map(requests.map((request) => [request.kind, request.alike]));
  const all = [...byKind.values()].reduce((sum, alike) => sum + alike, 0);
  return all > requests.length
    && `The page explains ${number(requests.length)} of at least ${number(all)} failed and slow requests. `;
}

/** Whoever gets the page has not seen what the command said about damage, or about messages that were dropped. */
function showLosses(recording) {
  const isLoss = ({ fields }) => fields.loss || fields.completeFrom || fields.failuresOnlyUntil;
  const losses = (recording.section('recording')?.rows ?? []).filter(isLoss);
  fill(
    byId('losses'),
    el('b', 'The recording is not whole: '),
    losses.slice(0, 2).map((row) => `${row.fields.loss ?? row.text}. `),
    losses.length > 2 && 'There is more under Statistics.',
  ).hidden = losses.length === 0;
}

export function showLeftOut(recording) {
  showLosses(recording);
  const sentences = [messagesLeftOut(recording), requestsLeftOut(recording), recording.omissions.join(' ')]
    .filter(Boolean);
  fill(byId('left-out'), sentences).hidden = sentences.length === 0;
}
