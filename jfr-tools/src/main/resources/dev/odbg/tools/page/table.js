// The table of messages.
import { heldTag, openRequestOf, serviceName, severityTag, showMessage } from './detail.js';
import { byId, el, fill, titled } from './dom.js';
import { List } from './list.js';
import { clock, number } from './notation.js';
import { findMessages, searchTerms, threadLabel } from './search.js';
import { FILTERS, PERIOD, adjust, view, watch } from './view.js';

const LONGEST_LINE = 300;

/** Returns the start of a text on one line, or the part around a match that would be out of sight. */
export function oneLine(text, terms = []) {
  const match = terms.length > 0 ? text.search(terms[0]) : -1;
  const start = match > 45 ? match - 25 : 0;
  const line = (start ? '…' : '') + text.slice(start, start + LONGEST_LINE).trimEnd().replace(/\r?\n\s*/g, ' ↵ ');
  if (terms.length === 0) {
    return line;
  }
  const anyTerm = new RegExp(`(${terms.map((term) => term.source).join('|')})`, 'i');
  return line.split(anyTerm).map((piece, i) => (i % 2 ? el('mark', piece) : piece));
}

function messageRow(message, terms) {
  const cell = (name, text, shown = text) => titled(el(`span.${name}`, shown.slice(0, LONGEST_LINE)), text);
  return el(
    `div.row.is-${message.severity.toLowerCase()}`,
    el('span.time', message.service.timed ? clock(message.time) : number(message.index + 1)),
    el('span.severity', severityTag(message.severity)),
    serviceName(message.service),
    cell('component', message.component, message.component.replace(/^.*\.(?=[A-Z])/, '')),
    cell('thread', threadLabel(message.thread)),
    cell('scope', message.scope),
    el('span.text', message.held && heldTag(), oneLine(message.text, terms)),
  );
}

/** `onFound` gets the messages that match, whenever they change. */
export function startTable(recording, onFound) {
  let found = [];
  let terms = [];
  const list = new List(byId('message-list'), {
    row: (position) => messageRow(recording.message(found[position]), terms),
    choose: (position) => adjust({ message: found[position] }),
    open: (position) => openRequestOf(recording.message(found[position])),
  });
  const chosen = () => (/^\d+$/.test(view.message) && view.message < recording.size ? Number(view.message) : -1);
  const close = () => {
    adjust({ message: '' });
    byId('message-list').focus();
  };

  byId('table').classList.toggle('unscoped', !recording.columns.scope.values.some(Boolean));
  fill(byId('no-messages'), recording.size ? 'No message matches.' : 'There are no messages.');
  if (!recording.timed) {
    fill(byId('table').querySelector('.time'), 'No.');
  }
  watch([...FILTERS, ...PERIOD], () => {
    found = findMessages(recording);
    terms = searchTerms(view.q);
    list.show(found.length, found.indexOf(chosen()));
    byId('no-messages').hidden = found.length > 0;
    onFound(found);
  });
  watch(['message', 'tab'], () => {
    byId('message-detail').hidden = true;
    if (chosen() >= 0) {
      showMessage(byId('message-detail'), recording, chosen(), close);
    }
    list.mark(found.indexOf(chosen()));
  });
}
