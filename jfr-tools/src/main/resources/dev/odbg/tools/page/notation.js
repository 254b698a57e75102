// Numbers and times as people read them. A time is in microseconds since the epoch.

const NUMBERS = new Intl.NumberFormat('en-US');
const SHORT_NUMBERS = new Intl.NumberFormat('en-US', { notation: 'compact' });

let offsetSeconds = 0;

/** Times are shown in the zone in which the report was made, as its sentences have them. */
export function setOffset(seconds) {
  offsetSeconds = seconds;
}

export const number = (value) => NUMBERS.format(value);
export const shortNumber = (value) => SHORT_NUMBERS.format(value);
export const counted = (count, thing, things = `${thing}s`) => `${number(count)} ${count === 1 ? thing : things}`;

function scaled(value, base, units) {
  let unit = 0;
  let rest = value;
  while (rest >= base && unit < units.length - 1) {
    rest /= base;
    unit++;
  }
  return `${rest >= 100 ? Math.round(rest) : Number(rest.toPrecision(3))} ${units[unit]}`;
}

export function duration(nanos) {
  return nanos < 120e9 ? scaled(nanos, 1000, ['ns', 'µs', 'ms', 's']) : scaled(nanos / 60e9, 60, ['min', 'h']);
}

export const bytes = (count) => scaled(count, 1024, ['B', 'KiB', 'MiB', 'GiB', 'TiB']);

export const toLocal = (time) => time + offsetSeconds * 1e6;

const iso = (time) => new Date(Math.floor(toLocal(time) / 1000)).toISOString();

/** Reads a time of the report, which has six digits after the seconds. */
export const fromIso = (text) => Date.parse(text) * 1000 + Number(text.slice(23, 26));

export const day = (time) => iso(time).slice(0, 10);

/** Returns the time of day, with so many digits after the seconds. */
export function clock(time, digits = 3) {
  const fraction = String(Math.floor(time % 1e6)).padStart(6, '0').slice(0, digits);
  return iso(time).slice(11, 19) + (digits ? `.${fraction}` : '');
}

export function zone() {
  const offset = new Date(Math.abs(offsetSeconds) * 1000).toISOString().slice(11, 16);
  return offsetSeconds ? `UTC${offsetSeconds < 0 ? '-' : '+'}${offset}` : 'UTC';
}

export function period(from, to) {
  const digits = to - from < 10e6 ? 3 : 0;
  return `${day(from)} ${clock(from, digits)} to ${day(to) === day(from) ? '' : `${day(to)} `}${clock(to, digits)}`;
}

const SECONDS_IN_A_STEP = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10800, 21600, 43200];
const MICROS_IN_A_DAY = 86400e6;

/** Returns the first round length of time that is at least this long. */
export function roundStep(least) {
  const decimal = (value) => {
    const power = 10 ** Math.floor(Math.log10(Math.max(1, value)));
    return [1, 2, 5, 10].map((factor) => factor * power).find((step) => step >= value);
  };
  if (least <= 1e6) {
    return decimal(least);
  }
  const seconds = SECONDS_IN_A_STEP.find((step) => step * 1e6 >= least);
  return seconds ? seconds * 1e6 : decimal(least / MICROS_IN_A_DAY) * MICROS_IN_A_DAY;
}

/** Shortens the packages in `java.lang.IllegalStateException: ...` and the like, where room is short. */
export const withoutPackages = (text) => text.replace(/\b(?:[a-z][a-z0-9_]{0,40}\.){2,12}(?=[A-Z])/g, '');
