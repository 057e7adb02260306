const WAITS = [
  { key: "driverWait", chart: "driver-waits", title: "Drivers’ wait (min)", format: (minutes) => minutes.toFixed(1) },
  { key: "passengerFirst", chart: "passengers-first", title: "Passengers out first (%)", format: (percent) => percent.toFixed(0) + "%" },
];

function listAirportsWithWaits() {
  const codes = Object.keys(data.airportWaits).sort();
  byId("airport").append(...codes.map((code) => element("option", { value: code }, code)));
}

/** The network's waits by week, and beside them those of the chosen airport. */
function showWaits() {
  const weeks = Object.keys(data.networkWaits).sort();
  byId("weekly").hidden = weeks.length === 0;
  if (weeks.length === 0) return;
  const airport = Object.hasOwn(data.airportWaits, choices().airport) ? choices().airport : "";
  const places = [{ name: "All airports", byWeek: data.networkWaits, colour: "--bar" }];
  if (airport) places.push({ name: airport, byWeek: data.airportWaits[airport], colour: "--served" });
  byId("airport").value = airport;

  for (const { key, chart, title } of WAITS) {
    const lines = places.map((place) => ({ ...place, values: weeks.map((week) => place.byWeek[week]?.[key] ?? null) }));
    drawWeeks(byId(chart), weeks, lines, title);
  }
  const headings = places.flatMap((place) => ["Drivers’ wait", "Out first", "Orders"].map((title, at) =>
    element("th", { scope: "col", className: at === 2 ? "number minor" : "number" }, element("small", { style: `color: var(${place.colour})` }, place.name), title)));
  byId("week-headings").replaceChildren(element("th", { scope: "col" }, "Week from"), ...headings);
  byId("weeks").replaceChildren(...weeks.reverse().map((week) =>
    element("tr", {}, element("th", { scope: "row" }, week), ...places.flatMap((place) => cellsOfWeek(place.byWeek[week])))));
}

function cellsOfWeek(week) {
  const waits = WAITS.map(({ key, format }) => element("td", {}, week ? format(week[key]) : "–"));
  return [...waits, element("td", { className: "quiet minor" }, week?.orders.toLocaleString("en") ?? "–")];
}
