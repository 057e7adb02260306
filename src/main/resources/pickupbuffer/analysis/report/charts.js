const colour = (name) => getComputedStyle(document.body).getPropertyValue(name);
const axisStyle = () => ({ stroke: colour("--quiet"), grid: { stroke: colour("--rule"), width: 1 }, ticks: { show: false }, labelSize: 18, labelFont: "12px system-ui" });

/** Draws a line for each place, with a point for each week, and says in words where each starts and ends. */
function drawWeeks(element, weeks, lines, title) {
  element.chart?.destroy();
  element.ariaLabel = `${title} by week.` + lines.map(({ name, values }) => {
    const known = values.filter((value) => value !== null);
    return ` ${name}: from ${known[0].toFixed(1)} to ${known.at(-1).toFixed(1)}.`;
  }).join("");
  const days = weeks.map((week) => Date.parse(week) / 86_400_000);
  const dayAndMonth = new Intl.DateTimeFormat("en", { day: "numeric", month: "short", timeZone: "UTC" });
  const labelled = Math.ceil((70 * weeks.length) / element.clientWidth);
  element.chart = new uPlot({
    title,
    width: element.clientWidth,
    height: 130,
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false, range: [days[0] - 4, days.at(-1) + 4] }, y: { range: (_, least, most) => [0, most * 1.15 || 1] } },
    axes: [
      { ...axisStyle(), size: 26, grid: { show: false }, splits: days.filter((_, at) => at % labelled === 0), values: (_, ticks) => ticks.map((day) => dayAndMonth.format(day * 86_400_000)) },
      { ...axisStyle(), size: 36 },
    ],
    series: [{}, ...lines.map((line) => ({ stroke: colour(line.colour), width: 2, points: { show: true, fill: colour(line.colour) } }))],
  }, [days, ...lines.map((line) => line.values)], element);
}

/** Draws counts by whole number as bars, and says the same in words. Each mark is a vertical line. */
function drawBars(element, counts, { xName, yName, height, marks = [] }) {
  element.chart?.destroy();
  element.chart = null;
  element.ariaLabel = describeBars(counts, xName, yName, marks);
  // The library sizes a chart only later, when the page may have scrolled to it already.
  element.style.height = counts.size === 0 ? "" : `${height}px`;
  if (counts.size === 0) return;
  const seen = [...counts.keys(), ...marks.map((mark) => mark.at)];
  const first = seen.reduce((a, b) => Math.min(a, b)) - 1;
  const last = seen.reduce((a, b) => Math.max(a, b)) + 1;
  const xs = Array.from({ length: last - first + 1 }, (_, i) => first + i);
  const incrs = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9].flatMap((power) => [power, 2 * power, 5 * power]);
  const short = new Intl.NumberFormat("en", { notation: "compact" });
  element.chart = new uPlot({
    width: element.clientWidth,
    height,
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false }, y: { range: (_, least, most) => [0, most * 1.12] } },
    axes: [
      { ...axisStyle(), incrs, label: xName, size: 26, grid: { show: false }, values: (_, ticks) => ticks.map((x) => (x > first && x < last ? x : "")) },
      { ...axisStyle(), incrs, label: yName, size: 44, values: (_, ticks) => ticks.map(short.format) },
    ],
    series: [{}, { fill: colour("--bar"), width: 0, points: { show: false }, paths: uPlot.paths.bars({ size: [0.85, 60] }) }],
    hooks: { draw: [(chart) => [...marks].reverse().forEach((mark) => drawMark(chart, mark))] },
  }, [xs, xs.map((x) => counts.get(x) ?? null)], element);
}

function describeBars(counts, xName, yName, marks) {
  if (counts.size === 0) return `No ${yName.toLowerCase()}.`;
  const xs = [...counts.keys()].sort((a, b) => a - b);
  const peak = xs.reduce((best, x) => (counts.get(x) > counts.get(best) ? x : best));
  return `${yName} by ${xName.toLowerCase()}, from ${xs[0]} to ${xs.at(-1)}. The most, ${counts.get(peak)}, are at ${peak}.`
    + marks.map((mark) => ` Marked: ${mark.name} ${mark.at}.`).join("");
}

function drawMark({ ctx, bbox, valToPos }, mark) {
  ctx.save();
  ctx.fillStyle = colour(mark.colour);
  ctx.fillRect(valToPos(mark.at, "x", true) - devicePixelRatio, bbox.top, 2 * devicePixelRatio, bbox.height);
  ctx.restore();
}

/** A stored histogram: varints, each pair a signed step to the next minute and that minute's count. */
function unpack(base64) {
  const numbers = [];
  let number = 0;
  let scale = 1;
  for (const character of atob(base64)) {
    const byte = character.charCodeAt(0);
    number += (byte & 127) * scale;
    scale *= 128;
    if (byte < 128) {
      numbers.push(number);
      [number, scale] = [0, 1];
    }
  }
  const counts = new Map();
  for (let i = 0, minute = 0; i < numbers.length; i += 2) {
    minute += numbers[i] / 2;
    counts.set(minute, numbers[i + 1]);
  }
  return counts;
}
