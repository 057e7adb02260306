const PAGE_SIZE = 10;
const COLUMNS = [
  { key: "name", title: "Flight" },
  { key: "served", title: "Served", number: true },
  { key: "source", title: "Source" },
  { key: "buffer", title: "Own buffer", number: true },
  { key: "orders", title: "Own orders", number: true },
  { key: "basis", title: "Basis", minor: true },
  { key: "time", title: "Lands", minor: true },
];

sorted(flights, "name");
const vocabulary = {
  ...data,
  airports: new Set([flights, data.overrides].flatMap((list) => list.flatMap((each) => [each.origin, each.destination]))),
  states: ["OVERRIDE", "FLIGHT", "ROUTE", "AIRPORT", "NETWORK", "DEFAULT", "OWN", "SIMILAR", "TOO_FEW_ORDERS", "ALL_OUTLIERS"],
};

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

/** Those of any date that cover the flight. */
function overridesOf(flight) {
  return data.overrides.filter((line) => ["number", "origin", "destination", "international"].every((part) => line[part] === null || line[part] === flight[part]));
}

/** Those that name what was typed. An override can be for a flight that has no orders, and so no row. */
function overridesNaming(typed) {
  const { exact, hasNumber } = parseSearch(typed, vocabulary);
  // A line with no airport covers its flight at every airport, but does not name any of them.
  const noAirport = hasNumber ? null : "";
  const asFlight = (line) => ({ number: line.number ?? "", origin: line.origin ?? noAirport, destination: line.destination ?? noAirport, source: "override" });
  return data.overrides.filter((line) => exact.some((test) => test(asFlight(line))));
}

function showFlight(flight, asked) {
  const [served, ...reasons] = flight?.why ?? [];
  const overrides = flight ? overridesOf(flight) : overridesNaming(asked);
  const otherwise = overrides.length ? `No orders, but an override: ${asked}` : `Not found in this report: ${asked}`;
  const soldAs = Object.keys(data.operatingBySold).filter((sold) => data.operatingBySold[sold] === flight?.number);
  byId("chosen").textContent = flight ? `${flight.name}: ${flight.served} minutes after landing` : otherwise;
  byId("served").textContent = served ?? "";
  byId("its-overrides").replaceChildren(...overrides.map((line) => element("p", {}, "Override: " + line.text)));
  byId("about").textContent = [...reasons, ...(soldAs.length ? [`It is also sold as ${soldAs.join(", ")}.`] : [])].join(" ");
  byId("examples").hidden = Boolean(flight);
  byId("no-chart").hidden = flight?.durations !== null;
  const marks = [
    { name: "served", at: flight?.served, colour: "--served" },
    { name: "own buffer", at: flight?.buffer, colour: "--quiet" },
    { name: "ready", at: flight?.ready, colour: "--ready" },
  ].filter((mark) => mark.at != null);
  byId("marks").replaceChildren(...marks.map((mark) => element("b", { style: `color: var(${mark.colour})` }, `${mark.name} ${mark.at}`)));
  drawBars(byId("durations"), unpack(flight?.durations ?? ""), { xName: "Minutes from landing to pickup", yName: "Orders in this flight’s pool", height: 210, marks });
}

function showFlights() {
  const { q, sort, page, flight } = choices();
  const exact = findFlights(q);
  const matches = sorted(exact.length ? exact : flights.filter(parseSearch(q, vocabulary).near), sort);
  const lastPage = Math.max(0, Math.ceil(matches.length / PAGE_SIZE) - 1);
  const pageShown = Math.min(Math.max(0, parseInt(page) || 0), lastPage);
  const first = pageShown * PAGE_SIZE;
  const shown = matches.slice(first, first + PAGE_SIZE);
  // A flight is shown only if it was asked for, by its name or as a true match.
  const chosen = flight ? flightNamed(flight) : exact.length ? shown[0] : undefined;
  // The links are made anew, so a keyboard's place among them is put back.
  const links = () => [...byId("flights").querySelectorAll("table a")];
  const focused = links().indexOf(document.activeElement);
  if (byId("search").value !== q) byId("search").value = q;
  byId("missing").textContent = exact.length ? "" : `No flight with orders matches “${q}”.${matches.length ? " These are near matches." : ""}`;
  byId("headings").replaceChildren(...COLUMNS.map((column) => heading(column, sort)));
  byId("rows").replaceChildren(...shown.map((each) => rowOf(each, chosen)));
  links()[focused]?.focus({ preventScroll: true });
  byId("showing").textContent = `${shown.length ? first + 1 : 0}–${first + shown.length} of ${matches.length.toLocaleString("en")}`;
  Object.assign(byId("earlier"), { disabled: pageShown === 0, value: pageShown - 1 });
  Object.assign(byId("later"), { disabled: pageShown === lastPage, value: pageShown + 1 });
  showFlight(chosen, flight || q);
}

/** A link may name a flight in part, as AA179 does. Then the busiest match is meant. */
function flightNamed(name) {
  return flights.find((flight) => flight.name === name) ?? sorted(findFlights(name), "-orders")[0];
}

/** The flights of the likeliest reading of the text that has any. */
function findFlights(typed) {
  const test = parseSearch(typed, vocabulary).exact.find((reading) => flights.some(reading));
  return test ? flights.filter(test) : [];
}
