
// Stepping through the games.

const AUTOPLAY_MS = 1100;
const articles = [...document.querySelectorAll("article")];
const byId = (id) => document.getElementById(id);
let game = null;
let step = 0;
let timer = null;

// The reverse of the pool in scenes.py.
function unpack(article) {
  const values = [];
  for (const item of JSON.parse(article.querySelector("script").textContent)) {
    values.push(Array.isArray(item) ? item.map((at) => values[at]) : item);
  }
  const [names, near, scenes] = values.at(-1);
  const list = article.querySelector(".moves");
  const moves = new Map([...list.children].map((li) => [seqOf(li), li]));
  const rows = [...article.querySelectorAll(".deals a")];
  const links = new Map(rows.map((link) => [Number(link.text), link]));
  return { article, names, near, scenes, list, moves, links };
}

const seqOf = (move) => Number(move.id.split("-").at(-1));
const dealAt = (place) => game.scenes[place]?.at(-1);
const stepOf = (move) => game.scenes.findIndex(([seq]) => seq === seqOf(move));

// The move that opens a deal may first finish the one before.
function openDeal(link) {
  const first = stepOf(byId(link.hash.slice(1)));
  const isStart = (_, n) => n >= first && dealAt(n) === Number(link.text);
  stopAt(game.scenes.findIndex(isStart));
}

function skipDeal(direction) {
  const isStart = (n) => dealAt(n) !== dealAt(n - 1);
  let place = step + direction;
  while (game.scenes[place] && !isStart(place)) place += direction;
  stopAt(place);
}

// Such as #move-41, #deal-9 or #game-2-move-41.
function followAddress() {
  const address = /^#(?:game-(\d+)-)?(move|deal)-(\d+)$/.exec(location.hash);
  const number = (address?.[1] ?? 1) - 1;
  if (!address || !articles[number]) return;
  if (articles[number] !== game.article) openGame(number);
  const wanted = Number(address[3]);
  const [move, link] = [game.moves.get(wanted), game.links.get(wanted)];
  if (address[2] === "move" && move) stopAt(stepOf(move));
  if (address[2] === "deal" && link) openDeal(link);
}

// The address bar always names the move shown, so that it can be shared.
function showAddress(move) {
  try {
    history.replaceState(null, "", `#${move.id}`);
  } catch {
    // Safari refuses too many changes in a row, and so does a sandbox.
  }
}

function openGame(number) {
  game?.article.classList.remove("shown");
  game = unpack(articles[number]);
  game.article.classList.add("shown");
  game.list.onclick = (event) => {
    const move = event.target.closest("li");
    if (move) stopAt(stepOf(move));
  };
  for (const link of game.links.values()) {
    link.closest("tr").onclick = (event) => {
      event.preventDefault();
      openDeal(link);
    };
  }
  byId("games").selectedIndex = number;
  byId("slider").max = game.scenes.length - 1;
  setAutoplay(false);
  goTo(0);
}

function goTo(wanted) {
  const last = game.scenes.length - 1;
  step = Math.max(0, Math.min(wanted, last));
  const [seq, caption] = game.scenes[step];
  drawScene(byId("felt"), game, game.scenes[step]);
  const move = game.moves.get(seq);
  const deal = `${game.article.dataset.deal} ${dealAt(step)}`;
  const count = document.body.dataset.count
    .replace("%1", seq)
    .replace("%2", game.scenes[last][0]);
  byId("caption").replaceChildren(...captionOf(move, caption));
  byId("counter").value = `${deal}, ${count}`;
  byId("slider").value = step;
  for (const id of ["start", "back"]) byId(id).ariaDisabled = step === 0;
  for (const id of ["next", "end"]) byId(id).ariaDisabled = step === last;
  mark(move, game.list);
  const sheet = game.article.querySelector(".deals")?.parentNode;
  if (sheet) mark(game.links.get(dealAt(step))?.closest("tr"), sheet);
  if (step === last) setAutoplay(false);
}

// A step of a longer move has words of its own, and the first its asides too.
function captionOf(move, caption) {
  const parts = [...move.cloneNode(true).childNodes];
  if (caption === null) return parts.filter((it) => it.nodeName !== "H2");
  const isFirst = step === stepOf(move);
  return [caption, ...parts.filter((it) => isFirst && it.nodeName === "P")];
}

function mark(item, list) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  if (!item) return;
  item.setAttribute("aria-current", "step");
  const [inner, outer] = [item, list].map((it) => it.getBoundingClientRect());
  const spare = Math.max(outer.height - inner.height, 0);
  list.scrollTop += inner.top - outer.top - spare / 2;
}

function stopAt(wanted) {
  setAutoplay(false);
  goTo(wanted);
  showAddress(game.moves.get(game.scenes[step][0]));
}

function setAutoplay(isOn) {
  clearInterval(timer);
  timer = isOn ? setInterval(() => goTo(step + 1), AUTOPLAY_MS) : null;
  byId("play").setAttribute("aria-pressed", isOn);
}

function toggleAutoplay() {
  setAutoplay(timer === null);
  if (timer !== null) goTo((step + 1) % game.scenes.length);
}

const ACTIONS = {
  start: () => stopAt(0),
  back: () => stopAt(step - 1),
  play: toggleAutoplay,
  next: () => stopAt(step + 1),
  end: () => stopAt(Infinity),
};
const KEYS = {
  Home: ACTIONS.start,
  ArrowLeft: ACTIONS.back,
  " ": ACTIONS.play,
  ArrowRight: ACTIONS.next,
  End: ACTIONS.end,
  PageUp: () => skipDeal(-1),
  PageDown: () => skipDeal(1),
};

function onKey(event) {
  const own = event.key === " " ? "select, button, summary" : "select";
  const isTaken = event.target.matches?.(own);
  const isChord = event.altKey || event.ctrlKey || event.metaKey;
  if (isTaken || isChord || !KEYS[event.key]) return;
  event.preventDefault();
  KEYS[event.key]();
}

function offerGames(select) {
  for (const [number, article] of articles.entries()) {
    const title = article.querySelector("h1").textContent;
    select.add(new Option(`${number + 1}. ${title}`));
  }
  select.hidden = articles.length < 2;
  select.onchange = () => {
    openGame(select.selectedIndex);
    stopAt(0);
    select.blur();
  };
}

if (articles.length) {
  document.body.className = "live";
  byId("stage").hidden = false;
  offerGames(byId("games"));
  for (const id in ACTIONS) byId(id).onclick = ACTIONS[id];
  byId("slider").oninput = (event) => stopAt(event.target.valueAsNumber);
  document.addEventListener("keydown", onKey);
  addEventListener("hashchange", followAddress);
  openGame(0);
  followAddress();
}
