// An offload run: mapped bytes on each device, copies by variable, and the wasted work.
import { axis, chart, colour, timeAxis } from './chart.js';
import { byId, el, fill, meter, titled } from './dom.js';
import { bytes, clock, number } from './notation.js';
import { OFFLOAD_SECTIONS, dataTable, textTile, tile } from './sections.js';

export const hasOffload = (recording) => OFFLOAD_SECTIONS.some((key) => recording.section(key));

/** An imported log has no times, so its changes are numbered. */
function deviceChart({ name, timed, positions: changes, sizes: after }) {
  const margin = Math.ceil((changes.at(-1) - changes[0] + 1) / 50);
  const positions = [Math.max(0, changes[0] - margin), ...changes, changes.at(-1) + margin];
  const sizes = [0, ...after, after.at(-1)];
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
  }, [positions, sizes]);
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
  const byName = (one, other) => one.name.localeCompare(other.name, 'en', { numeric: true });
  const devices = el('div.devices', [...recording.mapped].sort(byName).map(deviceChart));
  const others = OFFLOAD_SECTIONS.filter((key) => key !== 'variables').map((key) => recording.section(key));
  fill(
    byId('offload'),
    recording.mapped.length > 0 && tile('section.tile.wide', 'Mapped bytes', devices),
    copiesTile(recording),
    others.filter(Boolean).map(textTile),
  );
}
