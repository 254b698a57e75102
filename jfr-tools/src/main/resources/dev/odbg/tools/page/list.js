// A list of any length, of which only the rows in sight are elements.
import { el } from './dom.js';

const ROW_HEIGHT = 26;
const SPARE_ROWS = 6;

const positionOf = (row) => row.ariaPosInSet - 1;

export class List {
  #element;
  #rows = el('div.rows');
  #handlers;
  #count = 0;
  #chosen = -1;

  /** `row(position)` makes a row. `choose` follows a click or a move, and `open` Enter, or else a click. */
  constructor(element, handlers) {
    this.#element = element;
    this.#handlers = handlers;
    element.classList.add('list');
    element.tabIndex = 0;
    element.role = 'listbox';
    element.append(this.#rows);
    element.addEventListener('scroll', () => this.#draw());
    element.addEventListener('keydown', (event) => this.#onKey(event));
    element.addEventListener('click', (event) => this.#onClick(event));
    new ResizeObserver(() => this.#draw()).observe(element);
  }

  /** Shows a new set of rows, from the chosen one or else from the top. */
  show(count, chosen = -1) {
    this.#count = count;
    this.#rows.style.height = `${count * ROW_HEIGHT}px`;
    this.#element.scrollTop = Math.max(0, chosen - 4) * ROW_HEIGHT;
    this.mark(chosen);
  }

  /** Marks a row as chosen, or none for -1, and brings it into sight. */
  mark(position) {
    const element = this.#element;
    this.#chosen = position;
    if (position >= 0) {
      const top = position * ROW_HEIGHT;
      element.scrollTop = Math.min(top, Math.max(element.scrollTop, top + ROW_HEIGHT - element.clientHeight));
    }
    this.#rows.replaceChildren();
    this.#draw();
  }

  /** Rows that stay in sight stay the same elements, since a click is lost if its row is replaced under the pointer. */
  #draw() {
    const { scrollTop, clientHeight, id } = this.#element;
    const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const end = Math.min(this.#count, Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT) + SPARE_ROWS);
    const isInSight = (position) => position >= first && position < end;
    [...this.#rows.children].filter((row) => !isInSight(positionOf(row))).forEach((row) => row.remove());
    const kept = this.#rows.childElementCount;
    const firstKept = kept > 0 ? positionOf(this.#rows.firstElementChild) : end;
    this.#rows.prepend(...this.#newRows(first, firstKept));
    this.#rows.append(...this.#newRows(firstKept + kept, end));
    if (isInSight(this.#chosen)) {
      this.#element.setAttribute('aria-activedescendant', `${id}-${this.#chosen}`);
    } else {
      this.#element.removeAttribute('aria-activedescendant');
    }
  }

  #newRows(first, end) {
    const rows = [];
    for (let position = first; position < end; position++) {
      const row = this.#handlers.row(position);
      row.id = `${this.#element.id}-${position}`;
      row.role = 'option';
      row.ariaSetSize = this.#count;
      row.ariaPosInSet = position + 1;
      row.ariaSelected = position === this.#chosen;
      row.style.top = `${position * ROW_HEIGHT}px`;
      rows.push(row);
    }
    return rows;
  }

  #choose(position) {
    this.mark(position);
    this.#handlers.choose?.(position);
  }

  #onClick(event) {
    const row = event.target.closest('.row');
    // A drag that selects text ends in a click too.
    if (row && !(window.getSelection().type === 'Range' && row.contains(window.getSelection().focusNode))) {
      const position = positionOf(row);
      this.#choose(position);
      if (!this.#handlers.choose) {
        this.#handlers.open(position);
      }
    }
  }

  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || this.#count === 0) {
      return;
    }
    const page = Math.floor(this.#element.clientHeight / ROW_HEIGHT) - 1;
    const all = this.#count;
    const moves = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1, PageDown: page, PageUp: -page, End: all, Home: -all };
    if (event.key in moves) {
      const from = this.#chosen < 0 ? Math.ceil(this.#element.scrollTop / ROW_HEIGHT) - 1 : this.#chosen;
      this.#choose(Math.max(0, Math.min(all - 1, from + moves[event.key])));
      this.#element.querySelector('[aria-selected=true]').scrollIntoView({ block: 'nearest' });
      event.preventDefault();
    } else if (event.key === 'Enter' && this.#chosen >= 0) {
      this.#handlers.open?.(this.#chosen);
      event.preventDefault();
    }
  }
}
