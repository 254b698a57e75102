// The keys that work anywhere on the page, and the theme.
import { byId } from './dom.js';
import { PERIOD, adjust, cleared, go, view, watch } from './view.js';

function switchTheme() {
  const systemIsDark = window.matchMedia('(prefers-color-scheme: dark)').matches;
  const isDark = view.theme ? view.theme === 'dark' : systemIsDark;
  adjust({ theme: isDark ? 'light' : 'dark' });
}

export function startTheme() {
  byId('theme').addEventListener('click', switchTheme);
  watch(['theme'], () => {
    document.documentElement.dataset.theme = view.theme;
  });
}

/** Gives a key to the list that is in sight, as if it had the focus. */
function passToList(key) {
  const list = document.querySelector('[role=tabpanel]:not([hidden]) .list');
  list?.focus({ preventScroll: true });
  list?.dispatchEvent(new KeyboardEvent('keydown', { key }));
}

function actionInField({ key }) {
  return key === 'ArrowDown' || key === 'Enter' ? () => passToList('ArrowDown') : undefined;
}

function actionOnPage({ key }) {
  const tab = /^[1-9]$/.test(key) && byId('tabs').children[key - 1];
  if (tab) {
    return () => {
      tab.click();
      tab.focus();
    };
  }
  return {
    '/': () => {
      byId('tab-messages').click();
      byId('q').focus();
      byId('q').select();
    },
    '?': () => byId('keys').showModal(),
    t: switchTheme,
    j: () => passToList(key),
    k: () => passToList(key),
    Escape: () => (view.message ? adjust({ message: '' }) : go(cleared(PERIOD))),
  }[key];
}

export function startKeys() {
  byId('show-keys').addEventListener('click', () => byId('keys').showModal());
  document.addEventListener('keydown', (event) => {
    const taken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
    if (taken || event.target.matches('select') || document.querySelector('dialog[open]')) {
      return;
    }
    const action = event.target.matches('input') ? actionInField(event) : actionOnPage(event);
    if (action) {
      event.preventDefault();
      action();
    }
  });
}
