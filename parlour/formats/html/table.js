"use strict";

// Drawing one scene. The arrays follow the fields of domain/play/picture.py.
// Text only ever reaches the page through `append`, so it stays text.

const MOST_NOTES = 5;
const RED_SUITS = "♥♦";
const AS_TEXT = "\ufe0e"; // Or a phone draws a suit as an emoji.
const COURTS = { J: "♞", Q: "♛", K: "♚" };
const FOUR_PIPS = [[0, 0], [2, 0], [0, 6], [2, 6]];
const SIX_PIPS = [...FOUR_PIPS, [0, 3], [2, 3]];
const EIGHT_PIPS = [...FOUR_PIPS, [0, 2], [2, 2], [0, 4], [2, 4]];
const PIPS = {
  2: [[1, 0], [1, 6]],
  3: [[1, 0], [1, 3], [1, 6]],
  4: FOUR_PIPS,
  5: [...FOUR_PIPS, [1, 3]],
  6: SIX_PIPS,
  7: [...SIX_PIPS, [1, 1.5]],
  8: [...SIX_PIPS, [1, 1.5], [1, 4.5]],
  9: [...EIGHT_PIPS, [1, 3]],
  10: [...EIGHT_PIPS, [1, 1], [1, 5]],
};
// Where each seat sits, from the near one on. Play passes to the right.
const PLACES = {
  1: ["south"],
  2: ["south", "north"],
  3: ["south", "east", "west"],
  4: ["south", "east", "north", "west"],
};

function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children.filter((child) => child || child === 0));
  return element;
}

function named(element, name) {
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", name);
  return element;
}

function drawPip(sign, [column, row]) {
  const pip = make("i", row > 3 ? "pip turned" : "pip", sign);
  pip.style.left = `${column * 50}%`;
  pip.style.top = `${(row * 100) / 6}%`;
  return pip;
}

function drawCard(face) {
  const rank = face.slice(0, -1);
  const suit = face.slice(-1);
  const sign = suit + AS_TEXT;
  const corner = (side) => make("b", side, rank, make("i", "", sign));
  const middle = PIPS[rank]
    ? make("span", "pips", ...PIPS[rank].map((at) => drawPip(sign, at)))
    : make("span", COURTS[rank] ? "court" : "ace", COURTS[rank] ?? sign);
  const kind = RED_SUITS.includes(suit) ? "card red" : "card";
  const parts = [corner("corner"), middle, corner("corner turned")];
  return named(make("span", kind, ...parts), face);
}

function drawTile([letter, value, fresh]) {
  const isBlank = letter === "?" || letter !== letter.toUpperCase();
  const face = letter === "?" ? "" : letter.toUpperCase();
  const tile = make("span", "tile", face, !isBlank && make("sub", "", value));
  tile.classList.toggle("blank", isBlank);
  tile.classList.toggle("fresh", Boolean(fresh));
  return named(tile, isBlank ? `${document.body.dataset.blank} ${face}` : face);
}

function drawPiece(piece, hasBoard) {
  if (piece === null) {
    const kind = hasBoard ? "tile back" : "card back";
    return named(make("span", kind), document.body.dataset.hidden);
  }
  return Array.isArray(piece) ? drawTile(piece) : drawCard(piece);
}

function drawSpread([label, pieces, , note], hasBoard) {
  const slots = pieces.map((piece) =>
    make("span", "slot", drawPiece(piece, hasBoard)),
  );
  const row = make("div", pieces.length > 13 ? "row pile" : "row", ...slots);
  const words = [label, note && make("span", "aside", note)];
  return make("figure", "spread", row, make("figcaption", "", ...words));
}

function drawSquare([premium, tile]) {
  const kind = `square ${premium.toLowerCase()}`;
  return make("span", kind, tile ? drawTile(tile) : make("small", "", premium));
}

function drawBoard(rows) {
  const edge = (text) => make("span", "edge", text);
  const letters = rows[0].map((_, n) => edge(String.fromCharCode(65 + n)));
  const squares = rows.flatMap((row, n) => [edge(n + 1), ...row.map(drawSquare)]);
  const board = make("div", "board", edge(""), ...letters, ...squares);
  board.style.setProperty("--columns", rows[0].length);
  return board;
}

function drawPlate(name, seat, [scores, toMove, winners]) {
  const score = make("b", "", scores[seat].toLocaleString("en"));
  const plate = make("div", "plate", make("bdi", "", name), score);
  plate.classList.toggle("to-move", toMove === seat);
  plate.classList.toggle("winner", winners.includes(seat));
  return plate;
}

// Once every hand is played out, a long reckoning takes the whole table.
function isReckoning([, spreads, notes]) {
  const held = spreads.filter(([, pieces, seat]) => seat !== null && pieces.length);
  return notes.length > MOST_NOTES && !held.length;
}

function drawSheet(notes) {
  return make("div", "sheet", ...notes.map((note) => make("p", "", note)));
}

function drawScene(felt, { names, near }, [, , picture, standing]) {
  const [headline, spreads, notes, board] = picture;
  const hasBoard = board.length > 0;
  const sheet = !hasBoard && isReckoning(picture) && drawSheet(notes);
  const spreadsOf = (seat) =>
    spreads
      .filter((spread) => !sheet && spread[2] === seat)
      .map((spread) => drawSpread(spread, hasBoard));
  const seats = names.map((name, seat) => {
    const turn = (seat - near + names.length) % names.length;
    const place = PLACES[names.length]?.[turn] ?? "";
    const plate = drawPlate(name, seat, standing);
    return make("div", `seat ${place}`, plate, ...spreadsOf(seat));
  });
  const middle = [sheet, hasBoard && drawBoard(board), ...spreadsOf(null)];
  felt.className = `seats-${names.length} ${hasBoard ? "tiles" : "cards"}`;
  felt.replaceChildren(
    make("h2", "headline", headline),
    ...seats,
    make("div", "middle", ...middle),
    make("p", "notes", !sheet && notes.join(" ")),
  );
}
