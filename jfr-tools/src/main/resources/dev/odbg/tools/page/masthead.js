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
  const names = recording.services.map((service) => service.name).join(', ') || 'Nothing was read';
  document.title = visible(`${names} - odbg report`);
  titled(fill(byId('title'), names), names);
  fill(byId('period'), histogram && `${period(histogram.first, histogram.last)} ${zone()}`);
  const total = (name, count, thing) => el(`span.total.${name}`, el('b', number(count)), count === 1 ? thing : `${thing}s`);
  fill(
    byId('totals'),
    total('all', countOfAll(recording), 'message'),
    counts.errors.all > 0 && total('error', counts.errors.all, 'error'),
  );
}

function messagesLeftOut(recording) {
  const { counts, completeFrom, size } = recording;
  const missing = KINDS_OF_MESSAGE.filter(([key]) => counts[key].kept < counts[key].all).map(([key, things]) => {
    return `${number(counts[key].all - counts[key].kept)} of ${number(counts[key].all)} ${things}`;
  });
  const complete = recording.histogram && completeFrom <= recording.histogram.last;
  return missing.length > 0 && [
    el('b', `This page has ${number(size)} of ${counted(countOfAll(recording), 'message')}, failures first. `),
    `It leaves out ${new Intl.ListFormat('en').format(missing)}. `,
    complete && `It has every message from ${day(completeFrom)} ${clock(completeFrom)} on. `,
    'The findings and the histogram count them all. For the rest, make a page with --since and --until, or --scope. ',
  ];
}

export function showLeftOut(recording) {
  const sentences = [messagesLeftOut(recording), ...recording.omissions.map((sentence) => `${sentence} `)].filter(Boolean);
  fill(byId('left-out'), sentences).hidden = sentences.length === 0;
}
