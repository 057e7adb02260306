const AIRLINE = /^([A-Z]{3}|[A-Z\d]{2})(?=\d)/;
const SIDES = { FROM: "origin", TO: "destination", INTO: "destination", AT: "destination" };

/**
 * Turns typed text into tests of a flight. `exact` has one for each way to read the text, the likeliest first. `near`
 * also takes the start of a code for the whole. An airport that is null matches any.
 */
function parseSearch(typed, vocabulary) {
  const { airports, airportCodes, airlineCodes, states } = vocabulary;
  const words = wordsOf(typed);
  const airportOf = (word) => (airports.has(word) ? word : airportCodes[word]);
  // TO and AT are airlines too.
  const sideOf = (at) => (/^\d/.test(words[at + 1] ?? "") ? undefined : SIDES[words[at]]);
  const places = [];
  const tests = [];
  let number = "";
  words.forEach((word, at) => {
    if (sideOf(at)) return;
    const side = sideOf(at - 1);
    const startsNumber = !number && word in airlineCodes && /^\d/.test(words[at + 1] ?? "");
    const state = word.length > 2 && states.find((each) => each.startsWith(word));
    if (side || (airportOf(word) && !startsNumber)) places.unshift({ side, code: airportOf(word) ?? word });
    else if (state) tests.push({ exact: (flight) => flight.basis === state || flight.source.toUpperCase() === state });
    else number += word;
  });
  if (number) tests.push(numberTest(number, vocabulary));

  // Of two airports, the last is the destination unless the text says otherwise. A lone one may be at either end.
  const reading = (sides) => {
    const free = sides.filter((side) => !places.some((place) => place.side === side));
    const ends = places.map(({ side, code }) => [side ?? free.shift() ?? "origin", code]);
    return (flight) => ends.every(([side, code]) => (flight[side] ?? code) === code) && tests.every((test) => test.exact(flight));
  };
  const isNearPlace = (flight) => places.every(({ code }) => flight.origin.startsWith(code) || flight.destination.startsWith(code));
  return {
    hasNumber: Boolean(number),
    exact: [reading(["destination", "origin"]), ...(places.length === 1 ? [reading(["origin"])] : [])],
    near: (flight) => isNearPlace(flight) && tests.every((test) => (test.near ?? test.exact)(flight)),
  };
}

/** Punctuation only parts words. "Flight" alone is a source, and beside other words it says nothing. */
function wordsOf(typed) {
  const text = typed.normalize("NFKC").toUpperCase().replace(/\b(TOO|ALL) (FEW|OUTLIERS)( ORDERS)?/, "$1_$2");
  const words = text.match(/[\p{L}\d_]+/gu) ?? [];
  return words.length > 1 ? words.filter((word) => !/^FLIGHTS?$/.test(word)) : words;
}

/** Digits alone are that number of any airline, and an airline alone is all of its flights. */
function numberTest(typed, { airlineCodes, operatingBySold }) {
  if (/^\d+$/.test(typed)) {
    const digits = (flight) => flight.number.replace(AIRLINE, "");
    return { exact: (flight) => parseInt(digits(flight)) === Number(typed), near: (flight) => digits(flight).startsWith(Number(typed)) };
  }
  const airline = typed.match(AIRLINE)?.[0] ?? typed;
  const sold = (airlineCodes[airline] ?? airline) + typed.slice(airline.length).replace(/^0+/, "");
  const number = operatingBySold[sold] ?? sold;
  return {
    exact: (flight) => flight.number === number || (airline === typed && flight.number.match(AIRLINE)?.[0] === number),
    near: (flight) => [flight.number, flight.destination].some((text) => text.startsWith(number)),
  };
}
