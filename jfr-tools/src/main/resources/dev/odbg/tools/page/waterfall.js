// One request, as a waterfall.
import { detailHeader, heldTag, serviceName, showInTable, showMessage } from './detail.js';
import { bar, byId, el, facts, fill } from './dom.js';
import { List } from './list.js';
import { clock, counted, day, duration, roundStep } from './notation.js';
import { outcomeTags, thrownFacts, timeSpent } from './requests.js';
import { endOf, explainedRequest, stepsOf } from './steps.js';
import { oneLine } from './table.js';
import { cleared, go, view, watch } from './view.js';

function stepMark(step, scale) {
  const start = (step.startMicros - scale.start) / scale.length;
  const length = step.nanos / 1000 / scale.length;
  if (step.kind === 'message') {
    return bar('i.dot', start, 0);
  }
  const label = el('span.length', duration(step.nanos));
  if (length > 0.16) {
    label.classList.add('inside');
  } else if (start + length > 0.84) {
    label.classList.add('before');
  }
  return fill(bar(`i.extent.kind-${step.kind}`, start, length), label);
}

/** All offsets of a request have one unit, so that they compare at a glance. */
function offsetText(micros, { length }) {
  return length < 10e6 ? `${(micros / 1e3).toFixed(length < 100e3 ? 3 : 1)} ms` : `${(micros / 1e6).toFixed(3)} s`;
}

function stepRow(recording, step, scale) {
  const text = el(
    'span.text',
    step.message ? step.message.held && heldTag() : el(`span.tag.kind-${step.kind}`, step.kind),
    oneLine(step.text),
  );
  text.style.paddingLeft = `${step.depth * 14}px`;
  return el(
    `div.row.step-${step.kind}.is-${step.message?.severity.toLowerCase() ?? 'other'}`,
    el('span.offset', offsetText(step.startMicros - scale.start, scale)),
    serviceName(recording.service(step.process)),
    text,
    el('span.track', stepMark(step, scale)),
  );
}

function drawRuler(scale) {
  const step = roundStep(scale.length / 6);
  const ticks = Array.from({ length: Math.ceil((scale.length * 0.94) / step) }, (_, i) => i * step);
  const label = (tick) => (tick ? duration(tick * 1000) : '0');
  fill(byId('ruler'), ticks.map((tick) => fill(bar('i.tick', tick / scale.length, 0), label(tick))));
  byId('waterfall').style.setProperty('--tick', `${(step / scale.length) * 100}%`);
}

function describeRequest(id, request, scale) {
  const start = request?.startMicros ?? Math.round(scale.start);
  fill(
    byId('request-title'),
    request && outcomeTags(request),
    request?.label && el('span.name', request.label),
    el('code', id),
    start > 0 && el('span.muted', [
      `${duration(request?.durationNanos ?? scale.length * 1000)}, from ${day(start)} ${clock(start)}`,
      request?.alike > 1 && `; one of ${counted(request.alike, 'request')} like it`,
    ]),
  );
  fill(byId('request-summary'), request && facts([
    ['Error', request.error && el('code', request.error)],
    ...thrownFacts(request),
    ['Time', timeSpent(request, 4)],
    ['Command', request.command && el('code.command', request.command)],
  ]));
}

function mayLackMessages({ completeFrom, counts }, request, scale) {
  const hasAll = (count) => count.kept === count.all;
  return completeFrom > scale.start && !(request && hasAll(counts.requests) && hasAll(counts.errors));
}

function showWait(pane, recording, step, onClose) {
  fill(
    pane,
    detailHeader(onClose, el(`span.tag.kind-${step.kind}`, step.kind), outcomeTags(step)),
    el('pre.full', step.text),
    facts([
      ['Start', `${day(step.startMicros)} ${clock(step.startMicros, 6)}`],
      ['Duration', duration(step.nanos)],
      ['Service', recording.service(step.process).name],
      ['Thread', step.thread],
      ['Scope', step.id],
    ]),
  ).hidden = false;
}

export function startWaterfall(recording) {
  const dialog = byId('request');
  const pane = byId('step-detail');
  let steps = [];
  let scale;
  const closePane = () => {
    pane.hidden = true;
    byId('step-list').focus();
  };
  const list = new List(byId('step-list'), {
    row: (position) => stepRow(recording, steps[position], scale),
    choose: (position) => {
      const step = steps[position];
      if (step.message) {
        showMessage(pane, recording, step.message.index, closePane);
      } else {
        showWait(pane, recording, step, closePane);
      }
    },
  });
  const close = () => go(cleared(['request', 'at']));
  byId('close-request').addEventListener('click', close);
  byId('request-messages').addEventListener('click', () => showInTable({ scope: view.request }));
  dialog.addEventListener('mousedown', (event) => event.target === dialog && close());
  dialog.addEventListener('close', () => view.request && !dialog.open && close());
  dialog.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') {
      event.preventDefault();
      event.stopPropagation();
      (pane.hidden ? close : closePane)();
    }
  });

  watch(['request', 'at'], () => {
    if (!view.request) {
      dialog.close();
      return;
    }
    const request = explainedRequest(recording, view.request, Number.parseInt(view.at, 10));
    steps = stepsOf(recording, view.request, request);
    const start = steps[0]?.startMicros ?? 0;
    scale = { start, length: steps.reduce((longest, step) => Math.max(longest, endOf(step) - start), 1) };
    describeRequest(view.request, request, scale);
    byId('partial').hidden = !mayLackMessages(recording, request, scale);
    drawRuler(scale);
    pane.hidden = true;
    byId('no-steps').hidden = steps.length > 0;
    if (!dialog.open) {
      dialog.showModal();
    }
    list.show(steps.length);
    byId('step-list').focus();
  });
}
