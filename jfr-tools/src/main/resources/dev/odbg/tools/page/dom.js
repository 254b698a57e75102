// Builds elements. Recorded text only ever becomes a text node, never markup.

// Control characters but tab and newline, line separators, and the marks that turn the direction of writing.
const INVISIBLE = /[^\P{Cc}\t\n]|[\u2028-\u202e\u2066-\u2069]/gu;

export const byId = (id) => document.getElementById(id);

/** Returns the text with escapes for the characters that would not show, or would change how others do. */
export function visible(text) {
  return text.replace(INVISIBLE, (character) => {
    const code = character.charCodeAt(0);
    if (character === '\r') {
      return '\\r';
    }
    return code < 0x100 ? `\\x${code.toString(16).padStart(2, '0')}` : `\\u${code.toString(16)}`;
  });
}

/** Replaces an element's content. A child is a node, a text, a list of children, or nothing. */
export function fill(parent, ...children) {
  parent.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child instanceof Node) {
      parent.append(child);
    } else if (child || child === 0) {
      parent.append(visible(String(child)));
    }
  }
  return parent;
}

/** Makes an element from a tag with classes, such as `span.time.muted`. */
export function el(name, ...children) {
  const [tag, ...classes] = name.split('.');
  const element = document.createElement(tag);
  element.classList.add(...classes);
  return fill(element, children);
}

export function titled(element, title) {
  element.title = visible(title.slice(0, 1000));
  return element;
}

export function button(name, onClick, ...children) {
  const element = el(name, children);
  element.addEventListener('click', onClick);
  return element;
}

/** Makes a bar that covers a part of its parent, given in fractions of the width. */
export function bar(name, start, length) {
  const element = el(name);
  element.style.left = `${start * 100}%`;
  element.style.width = `${length * 100}%`;
  return element;
}

export const meter = (share, name = 'i') => el('span.meter', bar(name, 0, Math.min(1, share)));

/** Makes a list of names and values, without those that have no value. */
export function facts(pairs) {
  const present = pairs.filter(([, value]) => value || value === 0);
  return el('dl', present.map(([name, value]) => [el('dt', name), el('dd', value)]));
}
