// All that is known of one message.
import { button, el, facts, fill, titled } from './dom.js';
import { clock, day, duration } from './notation.js';
import { scopeIds } from './recording.js';
import { threadLabel } from './search.js';
import { FILTERS, PERIOD, cleared, go } from './view.js';

const MOST_STYLED_LINES = 2000;

export const severityTag = (severity) => el(`span.tag.${severity.toLowerCase()}`, severity);

export const heldTag = () => titled(el('span.tag.held', 'held'), 'It waited in memory. This is when it was written.');

export const serviceName = (service) => titled(el(`span.service.hue-${service.index % 6}`, service.name), service.name);

/** Shows the table with these filters and no others. */
export function showInTable(filters) {
  go({ ...cleared([...FILTERS, ...PERIOD, 'request', 'at', 'message']), tab: 'messages', ...filters });
}

export function openRequestOf(message) {
  if (message.scope) {
    go({ request: scopeIds(message.scope)[0], at: message.time });
  }
}

/** An exception's frames step back, so that its causes stand out. */
function fullText(text) {
  const lines = text.split(/(?<=\n)/, MOST_STYLED_LINES);
  const rest = text.slice(lines.join('').length);
  return el('pre.full', lines.map((line) => (/^\s+(at |\.\.\. \d)/.test(line) ? el('span.frame', line) : line)), rest);
}

const part = (title, content) => [el('h3', title), content];

function pairsPart(title, pairs) {
  const entries = Object.entries(pairs).map(([key, value]) => [key, el('code', value)]);
  return entries.length > 0 && part(title, facts(entries));
}

export const detailHeader = (onClose, ...children) => {
  return el('header', children, titled(button('button.quiet', onClose, '✕'), 'Close (Esc)'));
};

export function showMessage(pane, recording, index, onClose) {
  const message = recording.message(index);
  const only = (key, value, ...rest) => [
    titled(button('button.link', () => showInTable({ [key]: value, message: index }), value), `Show only this ${key}`),
    rest,
  ];
  const mayOpen = message.scope && !pane.closest('dialog');
  const argumentsPart = el('div.arguments');
  fill(
    pane,
    detailHeader(
      onClose,
      severityTag(message.severity),
      message.held && heldTag(),
      message.service.timed && el('span.muted', `${day(message.time)} ${clock(message.time, 6)}`),
    ),
    el('div.actions',
      mayOpen && button('button.chip', () => openRequestOf(message), 'Open its request'),
      button('button.chip', () => showInTable({ message: index }), 'Show among all messages'),
    ),
    fullText(message.text),
    argumentsPart,
    pairsPart('MDC', message.mdc),
    pairsPart('Keys and values', message.keyValues),
    part('Source', facts([
      ['Service', recording.services.length > 1 && only('service', message.service.name)],
      ['Component', only('component', message.component)],
      ['Type', only('type', message.type, `, level ${message.level}`)],
      ['Thread', message.service.timed && only('thread', threadLabel(message.thread))],
      ['Scope', message.scope && scopeIds(message.scope).map((id, depth) => [depth > 0 && ' > ', only('scope', id)])],
      ['Duration', message.nanos >= 0 && duration(message.nanos)],
    ])),
    message.stack.length > 0 && part('Stack trace', el('pre.stack', message.stack.join('\n'))),
  );
  pane.hidden = false;
  pane.scrollTop = 0;
  if (message.template) {
    recording.argumentsOf(index).then((values) => {
      const numbered = values.map((value, position) => [position + 1, el('code', value)]);
      fill(argumentsPart, part('Arguments', facts([['Template', el('code', message.template)], ...numbered])));
    });
  }
}
