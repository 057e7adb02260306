"use strict";
const byId = (id) => document.getElementById(id);
const element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};

// The first line of the data is what ScriptData wrote, and each later one is a flight from FlightList.
const [data, ...flights] = (() => {
  const sentences = [];
  const sentenceOf = (textOrNumber) => sentences[typeof textOrNumber === "number" ? textOrNumber : sentences.push(textOrNumber) - 1];
  const flightOf = ([name, international, time, basis, orders, buffer, ready, served, source, why, durations]) => {
    const [number, origin, destination] = name.split(/[ -]/);
    return { name, number, origin, destination, international, time, basis, orders, buffer, ready, served, source, why: why.map(sentenceOf), durations };
  };
  return byId("data").textContent.trim().split("\n").map((line, at) => (at === 0 ? JSON.parse(line) : flightOf(JSON.parse(line))));
})();

// The address holds all that the reader has chosen: airport, q, sort, page and flight. The page only ever draws that.
const choices = () => ({ q: "", sort: "-orders", page: "0", ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) });
const address = (changes) => "#" + new URLSearchParams({ ...choices(), ...changes });
