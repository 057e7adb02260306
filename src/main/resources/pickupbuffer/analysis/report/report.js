
"use strict";
const PAGE_SIZE = 10;
const byId = (id) => document.getElementById(id);
const colour = (name) => getComputedStyle(document.body).getPropertyValue(name);
const data = JSON.parse(byId("data").textContent);
const flights = data.flights.map(
  ([name, time, basis, ownOrders, pooledOrders, buffer, p80, ready, served, source, note, durations]) =>
    ({ name, time, basis, ownOrders, pooledOrders, buffer, p80, ready, served, source, note, durations })
).sort((one, other) => other.ownOrders - one.ownOrders);

/** Draws counts by whole number as bars. Each mark is a labelled vertical line. */
function drawBars(element, counts, { xName, yName, height, marks = [] }) {
  element.chart?.destroy();
  element.chart = null;
  if (counts.size === 0) return;
  const seen = [...counts.keys(), ...marks.map((mark) => mark.at)];
  const first = seen.reduce((a, b) => Math.min(a, b)) - 1;
  const last = seen.reduce((a, b) => Math.max(a, b)) + 1;
  const xs = Array.from({ length: last - first + 1 }, (_, i) => first + i);
  const axis = { stroke: colour("--quiet"), grid: { stroke: colour("--rule"), width: 1 }, ticks: { show: false }, labelSize: 18, labelFont: "12px system-ui" };
  const incrs = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9].flatMap((power) => [power, 2 * power, 5 * power]);
  const short = new Intl.NumberFormat("en", { notation: "compact" });
  element.chart = new uPlot({
    width: element.clientWidth,
    height,
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false }, y: { range: (_, least, most) => [0, most * 1.12] } },
    axes: [
      { ...axis, incrs, label: xName, size: 26, grid: { show: false }, values: (_, ticks) => ticks.map((x) => (x > first && x < last ? x : "")) },
      { ...axis, incrs, label: yName, size: 44, values: (_, ticks) => ticks.map(short.format) },
    ],
    series: [{}, { fill: colour("--bar"), width: 0, points: { show: false }, paths: uPlot.paths.bars({ size: [0.85, 60] }) }],
    hooks: { draw: [(chart) => marks.forEach((mark, place) => drawMark(chart, mark, place))] },
  }, [xs, xs.map((x) => counts.get(x) ?? null)], element);
}

function drawMark({ ctx, bbox, valToPos }, mark, place) {
  const x = valToPos(mark.at, "x", true);
  const scale = devicePixelRatio;
  const side = x > bbox.left + bbox.width * 0.8 ? -1 : 1;
  ctx.save();
  ctx.fillStyle = colour(mark.colour);
  ctx.fillRect(x - scale, bbox.top, 2 * scale, bbox.height);
  ctx.font = `bold ${12 * scale}px system-ui`;
  ctx.textAlign = side > 0 ? "left" : "right";
  ctx.strokeStyle = "white";
  ctx.lineWidth = 4 * scale;
  const label = [`${mark.name} ${mark.at}`, x + side * 5 * scale, bbox.top + (8 + 15 * place) * scale];
  ctx.strokeText(...label);
  ctx.fillText(...label);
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

let matches = flights;
let firstShown = 0;
let chosen;

function choose(flight) {
  chosen = flight;
  byId("chosen").textContent = flight ? `${flight.name}: ${flight.buffer === null ? "no buffer" : flight.buffer + " minutes"}` : "No flight matches";
  byId("about").textContent = flight
    ? `${flight.ownOrders} own orders, ${flight.pooledOrders} in its pool. The lookup serves ${flight.served} minutes (${flight.source}). ${flight.note ?? ""}`
    : "";
  const marks = [
    { name: "buffer", at: flight?.buffer, colour: "--buffer" },
    { name: "p80", at: flight?.p80, colour: "--quiet" },
    { name: "ready", at: flight?.ready, colour: "--ready" },
  ].filter((mark) => mark.at != null);
  drawBars(byId("durations"), unpack(flight?.durations ?? ""), { xName: "Minutes from landing to pickup", yName: "Used orders", height: 280, marks });
  for (const row of byId("rows").children) row.setAttribute("aria-current", row.flight === flight);
}

function rowOf(flight) {
  const row = Object.assign(document.createElement("tr"), { flight, tabIndex: 0, onclick: () => choose(flight), onfocus: () => choose(flight) });
  for (const value of [flight.name, flight.time, flight.basis, flight.ownOrders, flight.buffer, flight.served, flight.source]) {
    row.appendChild(document.createElement(typeof value === "string" ? "th" : "td")).textContent = value?.toLocaleString("en") ?? "–";
  }
  return row;
}

function showPage(first) {
  firstShown = first;
  const page = matches.slice(first, first + PAGE_SIZE);
  byId("rows").replaceChildren(...page.map(rowOf));
  byId("showing").textContent = `${page.length ? first + 1 : 0}–${first + page.length} of ${matches.length.toLocaleString("en")}`;
  byId("earlier").disabled = first === 0;
  byId("later").disabled = first + PAGE_SIZE >= matches.length;
  choose(page[0]);
}

/** Every word must start a word of the flight. "aa 0179" is also tried as one flight number, which comes first. */
function search(typed) {
  const words = typed.normalize("NFKC").toUpperCase().split(/[\s-]+/).filter(Boolean);
  const number = words.join("").replace(/^([A-Z]{3}|[A-Z0-9]{2})0+/, "$1") + " ";
  const starts = words.map((word) => " " + word);
  const exact = [];
  const others = [];
  for (const flight of flights) {
    flight.words ??= ` ${flight.name.replace("-", " ")} ${flight.basis}`;
    if (flight.name.startsWith(number)) exact.push(flight);
    else if (starts.every((start) => flight.words.includes(start))) others.push(flight);
  }
  matches = exact.concat(others);
  showPage(0);
}

function drawOverview() {
  const spread = new Map();
  for (const { buffer } of flights) if (buffer !== null) spread.set(buffer, (spread.get(buffer) ?? 0) + 1);
  drawBars(byId("spread"), spread, { xName: "Buffer in minutes", yName: "Flights", height: 140 });
  drawBars(byId("reducers"), new Map(data.reducerRows.map((rows, i) => [i + 1, rows])), { xName: "Reducer", yName: "Order rows", height: 230 });
}

byId("search").oninput = (event) => search(event.target.value);
byId("earlier").onclick = () => showPage(firstShown - PAGE_SIZE);
byId("later").onclick = () => showPage(firstShown + PAGE_SIZE);
onresize = () => {
  drawOverview();
  choose(chosen);
};
showPage(0);
drawOverview();
