// Turns the slides. The address holds the slide's number, so a reload keeps the place.
// With ?notes in its address, the same page is the speaker's window, and follows its opener.

const slides = [...document.querySelectorAll(".slide")];
const help = document.querySelector("dialog");
const root = document.documentElement;
const isNotes = location.search === "?notes";
const small = matchMedia("screen and (max-width: 700px), screen and (max-height: 480px)");
const SWIPE = 50; // pixels
let place = 0;
let notes = null;

function show(wanted) {
  place = Math.max(0, Math.min(slides.length - 1, wanted));
  for (const slide of slides) slide.classList.toggle("current", slide === slides[place]);
  takeKeys();
  document.querySelector("footer output").value = `${place + 1} / ${slides.length}`;
  root.style.setProperty("--progress", place / (slides.length - 1));
  history.replaceState(null, "", `#${place + 1}`);
  tell(notes, { place });
}

function takeKeys() {
  slides[place].focus({ preventScroll: true });
}

function followAddress() {
  show((Number.parseInt(location.hash.slice(1), 10) || 1) - 1);
}

function options() {
  return [...slides[place].querySelectorAll("[data-option]")];
}

function toggle(chosen) {
  const replies = slides[place].querySelectorAll(".reply");
  options().forEach((option, n) => {
    replies[n].hidden = option !== chosen || !replies[n].hidden;
    option.setAttribute("aria-expanded", !replies[n].hidden);
  });
  chosen.dataset.seen = "";
  slides[place].querySelector(".reply:not([hidden])")?.scrollIntoView({ block: "nearest" });
}

function forward() {
  const answer = slides[place].querySelector("[data-right]:not([data-seen])");
  if (answer) toggle(answer);
  else show(place + 1);
}

const actions = {
  ArrowRight: forward,
  PageDown: forward,
  " ": forward,
  ArrowLeft: () => show(place - 1),
  PageUp: () => show(place - 1),
  ArrowUp: () => show(place - 1),
  ArrowDown: () => show(place + 1),
  Home: () => show(0),
  End: () => show(slides.length - 1),
  Escape: takeKeys,
  f: () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.()),
  n: () => window.open(`?notes#${place + 1}`, location.pathname, "width=620,height=700"),
  t: () => root.classList.toggle("dark"),
  "?": () => help.showModal(),
};

function press(key) {
  const option = options().find((each) => each.dataset.option === key);
  if (isNotes && hasDeck()) tell(window.opener, { key });
  else if (option) toggle(option);
  else actions[key]?.();
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || help.open) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  // A clicker sends Page Up and Page Down, which turn the slide even from inside an explorer.
  const forExplorer = event.target.closest(".explorer") && !/^(Page|Escape)/.test(key);
  if (forExplorer || (key === " " && event.target.closest("button"))) return;
  if (!(key in actions || options().some((each) => each.dataset.option === key))) return;
  event.preventDefault();
  event.stopPropagation();
  press(key);
}

// Whatever was clicked or dragged gives the keys back, unless it is a box to type in.
function onRelease(event) {
  if (event.type === "click" && event.detail === 0) return; // it came from the keyboard
  if (event.target.closest("dialog, input:not([type=range])")) return;
  takeKeys();
  setTimeout(takeKeys); // A label gives the keys to its slider only after the click.
}

function onTouch(start) {
  const inUse = start.target.closest(".explorer, .table, pre");
  const scrolls = inUse && (inUse.matches(".explorer") || inUse.scrollWidth > inUse.clientWidth);
  if (scrolls || start.touches.length > 1 || visualViewport.scale > 1) return;
  const [from] = start.touches;
  const onEnd = ({ changedTouches: [to], touches }) => {
    const [across, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
    if (touches.length || Math.abs(across) < Math.max(SWIPE, 2 * Math.abs(down))) return;
    press(across < 0 ? "ArrowRight" : "ArrowLeft");
  };
  document.addEventListener("touchend", onEnd, { once: true });
}

// Two pages opened from a disk cannot read each other, so they send messages.
function tell(other, message) {
  other?.postMessage({ deck: location.pathname, ...message }, "*");
}

function hasDeck() {
  return window.opener && !window.opener.closed;
}

function onMessage({ source, data }) {
  if (data?.deck !== location.pathname) return;
  if (isNotes && source === window.opener) {
    if (data.place !== place) show(data.place);
  } else if (source?.opener === window) {
    notes = source;
    if (data.key) press(data.key);
    tell(notes, { place });
  }
}

function fitExplorers() {
  for (const explorer of document.querySelectorAll(".explorer")) {
    explorer.classList.toggle("explorer-large", !small.matches);
  }
}

root.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
root.classList.toggle("speaker", isNotes);
// A deck that is reloaded forgets its notes window, which therefore keeps calling.
if (isNotes) setInterval(() => tell(window.opener, {}), 300);
document.addEventListener("keydown", onKey, { capture: true });
document.addEventListener("pointerup", onRelease, { capture: true });
document.addEventListener("click", onRelease, { capture: true });
document.addEventListener("touchstart", onTouch, { passive: true });
window.addEventListener("hashchange", followAddress);
window.addEventListener("message", onMessage);
small.addEventListener("change", fitExplorers);
for (const button of document.querySelectorAll("[data-key], [data-option]")) {
  button.addEventListener("click", () => press(button.dataset.key ?? button.dataset.option));
}
fitExplorers();
followAddress();
