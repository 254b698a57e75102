// Messages over time, with errors and GC pauses marked. A drag chooses a period.
import { countBars, wholePeriod } from './bars.js';
import { axis, chart, colour, timeAxis } from './chart.js';
import { byId, el, fill } from './dom.js';
import { clock, counted, duration, number, period, shortNumber } from './notation.js';
import { FILTERS, PERIOD, adjust, chosenPeriod, cleared, go, view } from './view.js';

function shownPeriod(recording) {
  const chosen = chosenPeriod();
  return Number.isFinite(chosen.from) ? chosen : wholePeriod(recording);
}

/** One error among thousands of messages has no height, so marks stand in a lane above the bars. */
function drawMarks(plot, bars, pauses) {
  const { ctx, bbox } = plot;
  const pixel = window.devicePixelRatio;
  const x = (time) => plot.valToPos(time, 'x', true);
  ctx.save();
  ctx.beginPath();
  ctx.rect(bbox.left, 0, bbox.width, bbox.top + bbox.height);
  ctx.clip();
  ctx.fillStyle = colour('gc');
  for (const { start, nanos } of pauses) {
    const width = x(start + nanos / 1000) - x(start);
    ctx.globalAlpha = 1;
    ctx.fillRect(x(start), 10 * pixel, Math.max(width, 2 * pixel), 5 * pixel);
    ctx.globalAlpha = 0.18;
    ctx.fillRect(x(start), 15 * pixel, width, bbox.top + bbox.height);
  }
  ctx.globalAlpha = 1;
  ctx.fillStyle = colour('error');
  bars.errors.forEach((count, i) => {
    if (count > 0) {
      ctx.beginPath();
      ctx.arc(x(bars.start + (i + 0.5) * bars.width), 4 * pixel, 3 * pixel, 0, 2 * Math.PI);
      ctx.fill();
    }
  });
  ctx.restore();
}

function describeBar(bars, i, pauses) {
  const from = bars.start + i * bars.width;
  const overlap = ({ start, nanos }) => Math.min(start + nanos / 1000, from + bars.width) - Math.max(start, from);
  const paused = pauses.reduce((sum, pause) => sum + Math.max(0, overlap(pause)), 0);
  return [
    `${clock(from, bars.width < 1e6 ? 3 : 0)}: ${counted(bars.all[i], 'message')}`,
    bars.found[i] && `${number(bars.found[i])} found`,
    bars.warnings[i] && counted(bars.warnings[i], 'warning'),
    bars.errors[i] && counted(bars.errors[i], 'error'),
    paused && `${duration(paused * 1000)} of GC`,
  ].filter(Boolean).join(', ');
}

function movePeriod(recording, event) {
  const { from, to } = shownPeriod(recording);
  const whole = wholePeriod(recording);
  const quarter = Math.ceil((to - from) / 4);
  const moves = { '+': [1, -1], '=': [1, -1], '-': [-2, 2], ArrowLeft: [-1, -1], ArrowRight: [1, 1] };
  if (event.key in moves && !(event.ctrlKey || event.metaKey || event.altKey)) {
    const [start, end] = moves[event.key].map((quarters) => quarters * quarter);
    const length = Math.max(10, to + end - from - start);
    const next = Math.max(whole.from, Math.min(from + start, whole.to - length));
    adjust(length < whole.to - whole.from ? { from: next, to: next + length } : cleared(PERIOD));
    event.preventDefault();
  }
}

function chooseDragged(plot) {
  const { left, width } = plot.select;
  plot.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
  if (width > 2) {
    go({ from: Math.floor(plot.posToVal(left, 'x')), to: Math.ceil(plot.posToVal(left + width, 'x')) });
  }
}

/** Returns the function that redraws it for the messages that were found. */
export function startHistogram(recording) {
  if (!recording.histogram) {
    byId('timeline').hidden = true;
    return () => {};
  }
  const { pauses } = recording;
  let bars = countBars(recording, wholePeriod(recording));
  let filtered = false;
  const hint = () => `Each bar is ${duration(bars.width * 1000)}. Drag to choose a period.`;
  const reading = (i) => (i in bars.all ? describeBar(bars, i, pauses) : hint());
  const paths = uPlot.paths.bars({ size: [0.82, Infinity] });
  const layer = (name) => ({ paths, width: 0, points: { show: false }, fill: () => colour(name()) });
  const faded = (name) => layer(() => (filtered ? 'faded-bar' : name));
  const plot = chart(byId('histogram'), {
    height: 112,
    padding: [18, 16, 0, 0],
    scales: {
      x: { time: false, range: () => [bars.start, bars.start + bars.length * bars.width] },
      y: { range: (_, least, most) => [0, Math.max(1, most)] },
    },
    axes: [
      { ...timeAxis(), grid: { show: false } },
      axis({ size: 46, space: 24, values: (_, ticks) => ticks.map((tick) => (tick % 1 ? '' : shortNumber(tick))) }),
    ],
    series: [{}, faded('bar'), faded('warn-fill'), faded('error'), layer(() => 'accent')],
    cursor: { y: false, points: { show: false }, drag: { setScale: false }, bind: { dblclick: () => null } },
    hooks: {
      draw: [(self) => drawMarks(self, bars, pauses)],
      setSelect: [chooseDragged],
      setCursor: [({ cursor }) => fill(byId('reading'), reading(cursor.idx))],
    },
  }, [[], [], [], [], []]);

  byId('histogram').addEventListener('keydown', (event) => movePeriod(recording, event));
  byId('histogram').addEventListener('dblclick', () => go(cleared(PERIOD)));
  byId('whole-period').addEventListener('click', () => go(cleared(PERIOD)));

  return (found) => {
    const shown = shownPeriod(recording);
    filtered = FILTERS.some((key) => view[key]);
    bars = countBars(recording, shown, filtered ? found : undefined);
    const middles = bars.all.map((_, i) => bars.start + (i + 0.5) * bars.width);
    plot.setData([middles, bars.all, bars.errors.map((count, i) => count + bars.warnings[i]), bars.errors, bars.found]);
    const key = (name, label) => el('span.key', el(`i.swatch.${name}`), label);
    fill(
      byId('legend'),
      filtered && key('found', 'Found'),
      bars.errors.some(Boolean) && key('error', 'Errors'),
      !filtered && bars.warnings.some(Boolean) && key('warn', 'Warnings'),
      pauses.length > 0 && key('gc', 'GC pauses'),
    );
    fill(byId('reading'), hint());
    fill(byId('whole-period'), `${period(shown.from, shown.to)}  ✕`).hidden = !Number.isFinite(chosenPeriod().from);
  };
}
