const { existsSync, readFileSync, writeFileSync } = require('node:fs');

// On Linux, maxRSS starts from the parent's peak. VmHWM is this program's own.
function peakKilobytes() {
  if (!existsSync('/proc/self/status')) return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
}

process.on('exit', () => writeFileSync(process.env.PEAK_FILE, `${peakKilobytes() * 1024}`));
