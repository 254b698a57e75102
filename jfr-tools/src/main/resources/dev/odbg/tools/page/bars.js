// Counts messages into the histogram's bars.
import { roundStep } from './notation.js';

const MOST_BARS = 170;

/** Returns the period from the first message to just after the last. */
export function wholePeriod({ histogram }) {
  return { from: histogram.first, to: histogram.last + 1 };
}

/**
 * Returns bars that cover a period: all messages, the warnings and errors among them, and those that were found.
 * Where the page lacks messages, the bars come from the buckets in which the command counted them.
 */
export function countBars(recording, { from, to }, found) {
  const { histogram, times, completeFrom } = recording;
  const fromBuckets = from < completeFrom;
  const least = roundStep((to - from) / MOST_BARS);
  const width = fromBuckets ? Math.ceil(least / histogram.width) * histogram.width : least;
  const start = Math.floor(from / width) * width;
  const length = Math.ceil((to - start) / width);
  const series = () => new Array(length).fill(0);
  const bars = { start, width, length, all: series(), warnings: series(), errors: series(), found: series() };
  const add = (counts, time, count) => {
    const position = Math.floor((time - start) / width);
    if (position >= 0 && position < length) {
      counts[position] += count;
    }
  };
  const timedThreads = recording.columns.thread.values.map((thread) => recording.service(thread.process).timed);
  const isTimed = (index) => timedThreads[recording.columns.thread.rows[index]];

  if (fromBuckets) {
    for (const [bucket, all, warnings, errors] of histogram.buckets) {
      add(bars.all, bucket * histogram.width, all);
      add(bars.warnings, bucket * histogram.width, warnings);
      add(bars.errors, bucket * histogram.width, errors);
    }
  } else {
    const bySeverity = { WARN: bars.warnings, ERROR: bars.errors, FATAL: bars.errors };
    const { values, rows } = recording.columns.statement;
    const marks = values.map((statement) => bySeverity[statement.severity]);
    for (let i = recording.firstFrom(start), end = recording.firstFrom(start + length * width); i < end; i++) {
      if (isTimed(i)) {
        add(bars.all, times[i], 1);
        if (marks[rows[i]]) {
          add(marks[rows[i]], times[i], 1);
        }
      }
    }
  }
  found?.forEach((index) => isTimed(index) && add(bars.found, times[index], 1));
  return bars;
}
