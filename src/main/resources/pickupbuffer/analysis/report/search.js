const AIRLINE = /^([A-Z]{3}|[A-Z\d]{2})(?=\d)/;

/**
 * Turns typed text into two tests of a flight. `exact` is what the text names. `near` also takes the start of a code
 * for the whole, and an airport's departures for its arrivals.
 */
function parseSearch(typed, { airports, airportCodes, airlineCodes, states }) {
  const words = typed.normalize("NFKC").toUpperCase().replace(/\b(TOO|ALL) (FEW|OUTLIERS)( ORDERS)?/, "$1_$2").split(/[\s-]+/).filter(Boolean);
  const airportOf = (word) => (airports.has(word) ? word : airportCodes[word]);
  const places = [];
  const tests = [];
  let number = "";
  words.forEach((word, at) => {
    if (word === "FROM" || word === "TO") return;
    const side = { FROM: "origin", TO: "destination" }[words[at - 1]];
    const startsNumber = !number && word in airlineCodes && /^\d/.test(words[at + 1] ?? "");
    const state = word.length > 2 && states.find((each) => each.startsWith(word));
    if (side || (airportOf(word) && !startsNumber)) places.push({ side, code: airportOf(word) ?? word });
    else if (state) tests.push({ exact: (flight) => flight.basis === state || flight.source.toUpperCase() === state });
    else number += word;
  });
  // A lone airport is the destination. Of two, the first is the origin unless the text says otherwise.
  const free = ["destination", "origin"].filter((side) => !places.some((place) => place.side === side));
  for (const { side, code } of places.reverse()) {
    const meant = side ?? free.shift() ?? "origin";
    tests.push({
      exact: (flight) => flight[meant] === code,
      near: (flight) => flight.origin.startsWith(code) || flight.destination.startsWith(code),
    });
  }
  if (number) tests.push(numberTest(number, airlineCodes));
  return {
    exact: (flight) => tests.every((test) => test.exact(flight)),
    near: (flight) => tests.every((test) => (test.near ?? test.exact)(flight)),
  };
}

/** Digits alone are that number of any airline, and an airline alone is all of its flights. */
function numberTest(typed, airlineCodes) {
  if (/^\d+$/.test(typed)) {
    const digits = (flight) => flight.number.replace(AIRLINE, "");
    return { exact: (flight) => parseInt(digits(flight)) === Number(typed), near: (flight) => digits(flight).startsWith(Number(typed)) };
  }
  const airline = typed.match(AIRLINE)?.[0] ?? typed;
  const number = (airlineCodes[airline] ?? airline) + typed.slice(airline.length).replace(/^0+/, "");
  return {
    exact: (flight) => flight.number === number || (airline === typed && flight.number.match(AIRLINE)?.[0] === number),
    near: (flight) => [flight.number, flight.destination].some((text) => text.startsWith(number)),
  };
}
