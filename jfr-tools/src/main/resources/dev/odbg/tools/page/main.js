// Puts the page together. The command joins this file and all that it imports into one script, so top-level names
// must differ between files, and each import must be of the form used here, on one line.
import { byId, fill } from './dom.js';
import { startFilters } from './filters.js';
import { showFindings } from './findings.js';
import { startHistogram } from './histogram.js';
import { startKeys, startTheme } from './keys.js';
import { showLeftOut, showMasthead } from './masthead.js';
import { setOffset } from './notation.js';
import { showOffload } from './offload.js';
import { readRecording } from './recording.js';
import { startRequests } from './requests.js';
import { showErrors, showStatistics } from './sections.js';
import { startTable } from './table.js';
import { startTabs } from './tabs.js';
import { startView } from './view.js';
import { startWaterfall } from './waterfall.js';

async function start() {
  startView();
  startTheme();
  const recording = await readRecording();
  setOffset(recording.offsetSeconds);
  document.body.classList.toggle('one-service', recording.services.length < 2);
  document.body.classList.toggle('untimed', !recording.timed);

  showMasthead(recording);
  showFindings(recording);
  showLeftOut(recording);
  showErrors(recording);
  showStatistics(recording);
  showOffload(recording);
  const showCount = startTabs(recording);
  const redrawHistogram = startHistogram(recording);
  startFilters(recording);
  startTable(recording, (found) => {
    showCount(found.length);
    redrawHistogram(found);
  });
  startRequests(recording);
  document.body.dataset.state = 'ready';
  startWaterfall(recording);
  startKeys();
}

start().catch((error) => {
  document.body.dataset.state = 'failed';
  const reason = `The file may be damaged, or the browser too old. (${error})`;
  fill(byId('problem'), 'This report cannot be shown. ', reason).hidden = false;
  throw error;
});
