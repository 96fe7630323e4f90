
// Stepping through the games.

const AUTOPLAY_MS = 1100;
const articles = [...document.querySelectorAll("article")];
const byId = (id) => document.getElementById(id);
let game = null;
let step = 0;
let timer = null;

// The reverse of the pool in storage/formats/scenes.py.
function unpack(article) {
  const values = [];
  for (const item of JSON.parse(article.querySelector("script").textContent)) {
    values.push(Array.isArray(item) ? item.map((at) => values[at]) : item);
  }
  const [names, near, scenes] = values.at(-1);
  const list = article.querySelector(".moves");
  return { article, names, near, scenes, list, moves: [...list.children] };
}

function openGame(number) {
  game?.article.classList.remove("shown");
  game = unpack(articles[number]);
  game.article.classList.add("shown");
  game.list.onclick = (event) => {
    const seq = game.moves.indexOf(event.target.closest("li"));
    if (seq >= 0) stopAt(game.scenes.findIndex((scene) => scene[0] === seq));
  };
  byId("slider").max = game.scenes.length - 1;
  stopAt(0);
}

function goTo(wanted) {
  const last = game.scenes.length - 1;
  step = Math.max(0, Math.min(wanted, last));
  const [seq, caption] = game.scenes[step];
  drawScene(byId("felt"), game, game.scenes[step]);
  const said = caption ?? game.moves[seq].cloneNode(true).childNodes;
  byId("caption").replaceChildren(...(caption === null ? said : [said]));
  byId("counter").value = `Move ${seq} of ${game.moves.length - 1}`;
  byId("slider").value = step;
  for (const id of ["start", "back"]) byId(id).ariaDisabled = step === 0;
  for (const id of ["next", "end"]) byId(id).ariaDisabled = step === last;
  markMove(game.moves[seq]);
  if (step === last) setAutoplay(false);
}

function markMove(move) {
  game.list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  move.setAttribute("aria-current", "step");
  const spare = Math.max(game.list.clientHeight - move.offsetHeight, 0);
  game.list.scrollTop = move.offsetTop - spare / 2;
}

function stopAt(wanted) {
  setAutoplay(false);
  goTo(wanted);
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
  openGame(0);
}
