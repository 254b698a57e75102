// The views under the histogram.
import { button, byId, el, fill } from './dom.js';
import { number } from './notation.js';
import { hasOffload } from './offload.js';
import { go, view, watch } from './view.js';

/** Returns the function that says how many messages were found. */
export function startTabs(recording) {
  const requests = recording.rows('requests').length;
  const errors = recording.rows('errors').length;
  const offload = hasOffload(recording);
  const messageCount = el('span.count');
  messageCount.role = 'status';
  const tabs = [
    ['messages', 'Messages', messageCount],
    requests > 0 && ['requests', 'Failed and slow requests', el('span.count', number(requests))],
    errors > 0 && ['errors', 'Errors by cause', el('span.count', number(errors))],
    offload && ['offload', 'Offload'],
    recording.sections.length > 0 && ['statistics', 'Statistics'],
  ].filter(Boolean).map(([key, ...label]) => {
    const tab = button('button', () => go({ tab: key }), label);
    tab.id = `tab-${key}`;
    tab.role = 'tab';
    tab.setAttribute('aria-controls', key);
    return { key, tab };
  });
  fill(byId('tabs'), tabs.map(({ tab }) => tab));

  byId('tabs').addEventListener('keydown', (event) => {
    const { previousElementSibling, nextElementSibling } = event.target;
    const next = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
    next?.focus();
    next?.click();
  });
  watch(['tab'], () => {
    const usual = offload && !recording.timed ? 'offload' : 'messages';
    const chosen = tabs.some(({ key }) => key === view.tab) ? view.tab : usual;
    for (const { key, tab } of tabs) {
      tab.ariaSelected = key === chosen;
      tab.tabIndex = key === chosen ? 0 : -1;
      byId(key).hidden = key !== chosen;
    }
  });
  return (count) => fill(messageCount, count < recording.size && `${number(count)} of `, number(recording.size));
}
