const overview = document.getElementById("overview");
const view = document.getElementById("view");
const form = document.querySelector("form");
const views = new Map([...document.querySelectorAll("[data-view]")].map((one) => [one.dataset.view, one]));

const made = (tag, properties) => Object.assign(document.createElement(tag), properties);

function unpacked(name) {
  const bytes = Uint8Array.from(atob(views.get(name).textContent), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}

// Searching, filtering and sorting the overview's lists.

const CASE_ID = /(\w+)-(?:static|dynamic)-fp\d+-[0-9a-f]+/;
const searched = () => form.elements.words.value;

function matches(row) {
  const [target, kind] = [form.elements.target.value, form.elements.kind.value];
  const text = `${row.textContent} ${row.dataset.words ?? ""}`.toLowerCase();
  const words = searched().replace(CASE_ID, "$1").toLowerCase().split(/\s+/);
  const isChosen = ([label, kinds]) =>
    ["", label, label.split(":")[0]].includes(target) && (!kind || kinds.includes(kind));
  return words.every((word) => text.includes(word)) && Object.entries(JSON.parse(row.dataset.kinds)).some(isChosen);
}

function filter(table) {
  const rows = [...table.querySelectorAll("tr[data-kinds]")];
  const found = rows.filter(matches);
  const shown = new Set(found.slice(0, table.dataset.first));
  for (const row of rows) row.hidden = !shown.has(row);
  const [count, more] = table.nextElementSibling.children;
  count.textContent = found.length ? `${found.length} of ${rows.length} ` : "Nothing found.";
  count.hidden = found.length > 0 && found.length === rows.length;
  more.hidden = shown.size === found.length;
  more.textContent = `Show all ${found.length}`;
}

async function findCase() {
  const text = searched();
  const [id, op] = text.match(CASE_ID) ?? [];
  const links = [];
  for (const name of [...views.keys()].filter((one) => one.startsWith(`${op}/`))) {
    const anchor = `${name}/${id}`;
    if ((await unpacked(name)).includes(`id="${anchor}"`)) links.push(made("a", { href: `#${anchor}`, text: anchor }));
  }
  const shown = id && !links.length ? [`Nothing found: this report has no case ${id}.`] : links;
  if (text === searched()) document.getElementById("cases-found").replaceChildren(...shown);
}

function sort(table, heading) {
  const rows = [...table.querySelectorAll("tr[data-kinds]")];
  const cell = (row) => row.cells[heading.cellIndex];
  const key = (row) => cell(row).dataset.key ?? cell(row).textContent;
  const worstIsLast = rows.length && "worstLast" in cell(rows[0]).dataset;
  const descends = heading.ariaSort ? heading.ariaSort === "ascending" : worstIsLast;
  for (const other of heading.parentNode.cells) other.ariaSort = null;
  heading.ariaSort = descends ? "descending" : "ascending";
  const { compare } = new Intl.Collator("en", { numeric: true });
  rows.sort((a, b) => compare(key(a), key(b)) * (descends ? -1 : 1));
  table.tBodies[0]?.append(...rows);
  filter(table);
}

const lists = [...document.querySelectorAll(".list")];
for (const table of lists) {
  const showAll = () => {
    delete table.dataset.first;
    filter(table);
  };
  table.after(made("p", { className: "more" }));
  table.nextElementSibling.append(made("span"), made("button", { onclick: showAll }));
  for (const button of table.querySelectorAll("thead button")) button.onclick = () => sort(table, button.parentNode);
}

function search() {
  lists.forEach(filter);
  findCase();
}

form.oninput = search;
form.onsubmit = (event) => event.preventDefault();
// After Back, the browser fills the form again, with no event of its own.
addEventListener("pageshow", () => setTimeout(search));
search();

// An anchor names a view, such as op/target, or a case in one: op/target/case.

function anchorNow() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

async function follow() {
  const anchor = anchorNow();
  const name = [anchor, anchor.slice(0, anchor.lastIndexOf("/"))].find((one) => views.has(one));
  if (name && view.dataset.name !== name) view.innerHTML = await unpacked(name);
  if (name) view.dataset.name = name;
  [overview.hidden, view.hidden] = [Boolean(name), !name];
  const element = name === anchor ? view : document.getElementById(anchor);
  const notice = document.getElementById("dead-link");
  notice.textContent = `This report has no ${anchor}.`;
  notice.hidden = Boolean(element || !anchor);
  if (element?.matches("details")) element.open = true;
  (element ?? notice).scrollIntoView();
}

view.onclick = async ({ target }) => {
  if (!target.matches(".copy")) return;
  const command = target.previousElementSibling;
  try {
    await navigator.clipboard.writeText(command.textContent);
    target.textContent = "Copied";
  } catch {
    // A page on plain http has no clipboard.
    getSelection().selectAllChildren(command);
    target.textContent = document.execCommand("copy") ? "Copied" : "Selected: press Ctrl+C";
  }
};
addEventListener("hashchange", follow);
follow();
