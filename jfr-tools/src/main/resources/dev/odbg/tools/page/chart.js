// What the page's uPlot charts share: the theme's colours, the width, and the axis of time.
import { clock, day, roundStep, toLocal } from './notation.js';
import { watch } from './view.js';

/** A canvas needs a plain colour, so an element resolves the theme's variable. */
export function colour(name) {
  const probe = document.createElement('span');
  probe.style.color = `var(--${name})`;
  document.body.append(probe);
  const resolved = window.getComputedStyle(probe).color;
  probe.remove();
  return resolved;
}

export function axis(options) {
  return {
    stroke: () => colour('muted'),
    font: `11px ${window.getComputedStyle(document.body).fontFamily}`,
    grid: { stroke: () => colour('faint-line'), width: 1 },
    ticks: { show: false },
    gap: 4,
    ...options,
  };
}

function tickLabel(time, step) {
  if (step >= 6 * 3600e6) {
    return `${day(time).slice(5)} ${clock(time).slice(0, 5)}`;
  }
  return step >= 60e6 ? clock(time).slice(0, 5) : clock(time, Math.max(0, 6 - Math.floor(Math.log10(step))));
}

export function timeAxis() {
  let step = 1;
  return axis({
    size: 22,
    // uPlot draws no axis unless one of these fits, though the ticks are chosen here.
    incrs: Array.from({ length: 17 }, (_, power) => 10 ** power),
    splits: (plot, index, from, to) => {
      step = roundStep(((to - from) * 110) / plot.width);
      const first = from + ((step - (toLocal(from) % step)) % step);
      return Array.from({ length: Math.floor((to - first) / step) + 1 }, (_, i) => first + i * step);
    },
    values: (plot, ticks) => ticks.map((time) => tickLabel(time, step)),
  });
}

/** Makes a chart that follows its parent's width and the theme. */
export function chart(parent, options, data) {
  const plot = new uPlot({ width: parent.clientWidth || 600, legend: { show: false }, ...options }, data, parent);
  const repaint = () => requestAnimationFrame(() => plot.redraw(true, true));
  new ResizeObserver(() => {
    if (parent.clientWidth > 0 && parent.clientWidth !== plot.width) {
      plot.setSize({ width: parent.clientWidth, height: options.height });
    }
  }).observe(parent);
  window.matchMedia('(prefers-color-scheme: dark)').addEventListener('change', repaint);
  watch(['theme'], repaint);
  return plot;
}
