/** Brings what the address names onto the screen, and the keyboard's focus with it. */
function reveal() {
  const [part, start] = choices().flight ? ["answer", "chosen"] : ["flights", "flights"];
  byId(start).focus({ preventScroll: true });
  byId(part).scrollIntoView({ block: "nearest" });
}

function drawReducers() {
  const rows = new Map(byId("engineers").open ? data.reducerRows.map((count, i) => [i + 1, count]) : []);
  drawBars(byId("reducers"), rows, { xName: "Reducer", yName: "Orders", height: 150 });
}

function draw() {
  const spread = new Map();
  flights.forEach((flight) => spread.set(flight.served, (spread.get(flight.served) ?? 0) + 1));
  drawBars(byId("spread"), spread, { xName: "Minutes served", yName: "Flights", height: 150 });
  drawReducers();
  showWaits();
  showFlights();
}

byId("earlier").onclick = byId("later").onclick = (event) => (location.hash = address({ page: event.target.value, flight: "" }));
byId("search").oninput = (event) => {
  history.replaceState(null, "", address({ q: event.target.value, page: 0, flight: "" }));
  showFlights();
};
byId("airport").onchange = (event) => {
  history.replaceState(null, "", address({ airport: event.target.value }));
  showWaits();
  showFlights();
};
byId("engineers").ontoggle = drawReducers;

const cardLinks = [...document.querySelectorAll(".cards a")];
document.querySelector("main").addEventListener("click", (event) => {
  if (!event.target.matches("a")) return;
  // Back returns to the link that was followed.
  history.replaceState({ followed: cardLinks.indexOf(event.target) }, "");
  if (event.target.hash === location.hash) reveal();
}, { capture: true });
onhashchange = () => {
  const inList = byId("flights").contains(document.activeElement);
  showWaits();
  showFlights();
  const followed = cardLinks[history.state?.followed];
  if (followed) followed.focus();
  else if (!inList) reveal();
  else if (choices().flight) byId("answer").scrollIntoView({ block: "nearest" });
};
onresize = draw;
listAirportsWithWaits();
draw();
if (choices().flight || choices().q) reveal();
