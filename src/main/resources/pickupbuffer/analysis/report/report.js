// The address holds all that the reader has chosen: q, sort, page and flight. The page only ever draws that.
const PAGE_SIZE = 10;
const COLUMNS = [
  { key: "name", title: "Flight" },
  { key: "served", title: "Served", number: true },
  { key: "source", title: "Source" },
  { key: "buffer", title: "Buffer", number: true },
  { key: "orders", title: "Orders", number: true },
  { key: "basis", title: "Basis", minor: true },
  { key: "time", title: "Lands", minor: true },
];
const byId = (id) => document.getElementById(id);
const element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};

const data = JSON.parse(byId("data").textContent);
const flights = data.flights.map(([name, time, basis, orders, buffer, ready, served, source, why, durations]) => {
  const [number, origin, destination] = name.split(/[ -]/);
  return { name, number, origin, destination, time, basis, orders, buffer, ready, served, source, why, durations };
});
sorted(flights, "name");
const vocabulary = {
  ...data,
  airports: new Set(flights.flatMap((flight) => [flight.origin, flight.destination])),
  states: ["OVERRIDE", "FLIGHT", "ROUTE", "AIRPORT", "NETWORK", "DEFAULT", "OWN", "SIMILAR", "TOO_FEW_ORDERS", "ALL_OUTLIERS"],
};

const choices = () => ({ q: "", sort: "-orders", page: "0", ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) });
const address = (changes) => "#" + new URLSearchParams({ ...choices(), ...changes });

/** A minus in front means largest first. A missing figure comes last either way. */
function sorted(matches, sort) {
  const key = sort.replace("-", "");
  const sign = key === sort ? 1 : -1;
  return matches.sort((one, other) =>
    (one[key] === null) - (other[key] === null) || sign * ((one[key] > other[key]) - (one[key] < other[key])));
}

function heading(column, sort) {
  const first = column.number ? "-" + column.key : column.key;
  const next = sort !== first ? first : column.number ? column.key : "-" + column.key;
  const className = `${column.number ? "number" : ""} ${column.minor ? "minor" : ""}`;
  const ariaSort = sort === column.key ? "ascending" : sort === "-" + column.key ? "descending" : "none";
  return element("th", { scope: "col", className, ariaSort }, element("a", { href: address({ sort: next, page: 0, flight: "" }) }, column.title));
}

function rowOf(flight, chosen) {
  const name = element("th", { scope: "row" }, element("a", { href: address({ flight: flight.name }) }, flight.name));
  const cells = COLUMNS.slice(1).map((column) =>
    element("td", { className: `${column.number ? "" : "text"} ${column.minor ? "minor" : ""}` }, flight[column.key]?.toLocaleString("en").replaceAll("_", " ").toLowerCase() ?? "–"));
  return element("tr", { ariaCurrent: flight === chosen }, name, ...cells);
}

function showFlight(flight, otherwise) {
  const [served, ...reasons] = flight?.why.map((sentence) => data.sentences[sentence]) ?? [];
  byId("chosen").textContent = flight ? `${flight.name}: ${flight.served} minutes after landing` : otherwise;
  byId("served").textContent = served ?? "";
  byId("about").textContent = reasons.join(" ");
  byId("examples").hidden = Boolean(flight);
  byId("no-chart").hidden = flight?.durations !== null;
  const marks = [
    { name: "served", at: flight?.served, colour: "--served" },
    { name: "buffer", at: flight?.buffer, colour: "--quiet" },
    { name: "ready", at: flight?.ready, colour: "--ready" },
  ].filter((mark) => mark.at != null);
  byId("marks").replaceChildren(...marks.map((mark) => element("b", { style: `color: var(${mark.colour})` }, `${mark.name} ${mark.at}`)));
  drawBars(byId("durations"), unpack(flight?.durations ?? ""), { xName: "Minutes from landing to pickup", yName: "Used orders", height: 230, marks });
}

function show() {
  const { q, sort, page, flight } = choices();
  const search = parseSearch(q, vocabulary);
  const exact = flights.filter(search.exact);
  const matches = sorted(exact.length ? exact : flights.filter(search.near), sort);
  const first = Number(page) * PAGE_SIZE || 0;
  const shown = matches.slice(first, first + PAGE_SIZE);
  // A flight is shown only if it was asked for, by its name or as a true match.
  const chosen = flight ? flights.find((each) => each.name === flight) : exact.length ? shown[0] : undefined;
  // The links are made anew, so a keyboard's place among them is put back.
  const links = () => [...byId("flights").querySelectorAll("table a")];
  const focused = links().indexOf(document.activeElement);
  if (byId("search").value !== q) byId("search").value = q;
  byId("missing").textContent = exact.length ? "" : `“${q}” was not found.${matches.length ? " These are near matches." : ""}`;
  byId("headings").replaceChildren(...COLUMNS.map((column) => heading(column, sort)));
  byId("rows").replaceChildren(...shown.map((each) => rowOf(each, chosen)));
  links()[focused]?.focus({ preventScroll: true });
  byId("showing").textContent = `${shown.length ? first + 1 : 0}–${first + shown.length} of ${matches.length.toLocaleString("en")}`;
  byId("earlier").disabled = first === 0;
  byId("later").disabled = first + PAGE_SIZE >= matches.length;
  showFlight(chosen, `Not found in this report: ${flight || q}`);
}

/** Brings what the address names onto the screen, and the keyboard's focus with it. */
function reveal() {
  const [part, start] = choices().flight ? ["panel", "chosen"] : ["flights", "flights"];
  byId(start).focus({ preventScroll: true });
  byId(part).scrollIntoView({ block: "nearest" });
}

function draw() {
  const spread = new Map(Object.entries(data.spread).map(([minutes, count]) => [Number(minutes), count]));
  drawBars(byId("spread"), spread, { xName: "Minutes served", yName: "Flights", height: 150 });
  drawBars(byId("reducers"), new Map(data.reducerRows.map((rows, i) => [i + 1, rows])), { xName: "Reducer", yName: "Orders", height: 150 });
  show();
}

const turn = (pages) => (location.hash = address({ page: Number(choices().page) + pages, flight: "" }));
byId("earlier").onclick = () => turn(-1);
byId("later").onclick = () => turn(1);
byId("search").oninput = (event) => {
  history.replaceState(null, "", address({ q: event.target.value, page: 0, flight: "" }));
  show();
};
const cardLinks = [...document.querySelectorAll(".cards a")];
document.querySelector("main").addEventListener("click", (event) => {
  if (event.target.matches("#rows a")) byId("panel").scrollIntoView({ block: "nearest" });
  // Back returns to the link that was followed.
  history.replaceState({ followed: cardLinks.indexOf(event.target) }, "");
  if (cardLinks.includes(event.target) && event.target.hash === location.hash) reveal();
}, { capture: true });
onhashchange = () => {
  const inList = byId("flights").contains(document.activeElement);
  show();
  const followed = cardLinks[history.state?.followed];
  if (followed) followed.focus();
  else if (!inList) reveal();
};
onresize = draw;
draw();
if (location.hash) reveal();
