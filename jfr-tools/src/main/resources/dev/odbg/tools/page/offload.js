// An offload run: mapped bytes on each device, copies by variable, and the wasted work.
import { axis, chart, colour, timeAxis } from './chart.js';
import { byId, el, fill, titled } from './dom.js';
import { bytes, clock, number } from './notation.js';
import { OFFLOAD_SECTIONS, dataTable, meter, textTile, tile } from './sections.js';

export const hasOffload = (recording) => recording.mapped.length > 0 || OFFLOAD_SECTIONS.some((key) => recording.section(key));

/** An imported log has no times, so its changes are numbered. */
function deviceChart({ name, timed, positions, sizes }) {
  const margin = Math.max(1, (positions.at(-1) - positions[0]) / 50);
  const peak = `peak ${bytes(Math.max(...sizes))}${timed ? '' : ', by step, since a log has no times'}`;
  const reading = el('span.muted', peak);
  const holder = el('div.plot');
  const describe = (i) => `${bytes(sizes[i])} at ${timed ? clock(positions[i], 6) : `step ${number(positions[i])}`}`;
  const steps = axis({ size: 22, values: (_, ticks) => ticks.map((tick) => (tick % 1 ? '' : number(tick))) });
  chart(holder, {
    height: 150,
    padding: [10, 16, 0, 0],
    scales: { x: { time: false }, y: { range: (_, least, most) => [0, Math.max(1, most * 1.08)] } },
    axes: [
      timed ? timeAxis() : steps,
      axis({ size: 64, incrs: Array.from({ length: 50 }, (_, i) => 2 ** i), values: (_, ticks) => ticks.map(bytes) }),
    ],
    series: [{}, {
      paths: uPlot.paths.stepped({ align: 1 }),
      width: 1.5,
      points: { show: false },
      stroke: () => colour('accent'),
      fill: () => colour('accent-wash'),
    }],
    cursor: { y: false, points: { show: false } },
    hooks: { setCursor: [({ cursor: { idx } }) => fill(reading, idx in sizes ? describe(idx) : peak)] },
  }, [[...positions, positions.at(-1) + margin], [...sizes, sizes.at(-1)]]);
  return el('figure.device', el('figcaption', el('b', name), reading), holder);
}

function copiesTile(recording) {
  const variables = recording.rows('variables');
  const most = Math.max(1, ...variables.flatMap((variable) => [variable.bytesIn, variable.bytesOut]));
  const flow = (size, copies, name) => copies > 0 && [meter(size / most, name), `${bytes(size)}, ${number(copies)}×`];
  return variables.length > 0 && tile('section.tile.copies', 'Copies by variable', dataTable([
    ['Variable', 'words', (variable) => titled(el('code', variable.name), variable.locations.join('\n'))],
    ['To the device', 'share', (variable) => flow(variable.bytesIn, variable.copiesIn, 'i')],
    ['From the device', 'share', (variable) => flow(variable.bytesOut, variable.copiesOut, 'i.outward')],
  ], variables));
}

export function showOffload(recording) {
  const devices = el('div.devices', recording.mapped.map(deviceChart));
  fill(
    byId('offload'),
    recording.mapped.length > 0 && tile('section.tile.wide', 'Mapped bytes', devices),
    copiesTile(recording),
    OFFLOAD_SECTIONS.filter((key) => key !== 'variables' && recording.section(key)).map((key) => textTile(recording.section(key))),
  );
}
