// The browser's half of widgets/taps.py, and getting back to the table after an outage.
window.wilddie = (() => {
  const DOUBLE_TAP_MS = 500;
  const DOUBLE_TAP_PX = 20;
  const ASLEEP_MS = 6000;
  const LOST = "wilddie lost tap";
  const draftKey = (name) => `wilddie draft ${name}`;
  const LOST_AFTER_MS = 2000;
  // Taps that the server has not acknowledged, by element id. Their buttons may have gone.
  const pending = new Map();
  // The last one that was answered after an outage. A reload just then would wipe out its refusal.
  let late = { at: -Infinity };
  let last = { at: -Infinity };
  let hotKey = "";
  let dismissWarning = () => {};

  // A double tap's second half may land on the next question's button, so the place counts too.
  function isSecondTap(now) {
    if (now.at - last.at >= DOUBLE_TAP_MS) return false;
    if (now.button === last.button || (now.key && now.key === last.key)) return true;
    return now.pointed && last.pointed && Math.hypot(now.x - last.x, now.y - last.y) < DOUBLE_TAP_PX;
  }

  function tap(event, emit, repeats) {
    event.stopPropagation();
    const button = event.currentTarget;
    const now = {
      at: event.timeStamp, button, key: hotKey,
      pointed: event.detail > 0, x: event.clientX, y: event.clientY,
    };
    const quickUndo = hotKey && button.closest(".wd-toolbar");
    const meant = (repeats || quickUndo) && button === last.button;
    if (!meant && isSecondTap(now)) return;
    if (!repeats && "pending" in button.dataset) return;
    last = now;
    late = { at: -Infinity };
    dismissWarning();
    button.dataset.pending = "";
    pending.set(parseHtmlId(button.id), { button, label: button.ariaLabel, dropped: !window.socket?.connected });
    // Enter and Space stay hot keys after a click, instead of pressing this button again.
    if (now.pointed) button.blur();
    const marker = document.querySelector("[data-revision]");
    emit(marker ? Number(marker.dataset.revision) : "");
  }

  function done(id) {
    delete getHtmlElement(id)?.dataset.pending;
    if (pending.get(id)?.dropped) late = { ...pending.get(id), at: performance.now() };
    pending.delete(id);
  }

  // The server never answers a tap that was lost on the way, or one on a button that it has removed.
  setInterval(() => {
    for (const [id, one] of pending) {
      if (!window.socket?.connected) Object.assign(one, { dropped: true, due: undefined });
      else if (one.dropped || !one.button.isConnected) one.due ??= performance.now() + LOST_AFTER_MS;
      if (performance.now() > one.due) {
        done(id);
        if (one.dropped) warnOf(one.label);
        else warn(`Play moved on as you tapped “${one.label}”. Check whether it took effect.`);
      }
    }
  }, 250);

  document.addEventListener("keydown", (event) => {
    if (event.altKey || event.isComposing) return;
    const typing = event.target.closest("input, textarea, select, [contenteditable]");
    const plain = event.key === " " ? "Space" : event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const key = event.ctrlKey || event.metaKey ? `ctrl+${plain}` : plain;
    let button;
    if (typing) {
      if (key === "Escape" && !typing.closest(".q-dialog")) typing.blur();
      if (key === (typing.tagName === "TEXTAREA" ? "ctrl+Enter" : "Enter"))
        button = typing.closest(".wd-form")?.querySelector(".wd-submit");
      // The dice box takes the focus unasked, and no roll begins with a tool's letter.
      else if (!typing.value && typing.matches('[data-draft^="dice "]'))
        button = document.querySelector(`:is(.wd-toolbar, .wd-offers) [data-key="${CSS.escape(key)}"]:enabled`);
    } else if (!(["Enter", "Space"].includes(key) && event.target.closest("button, a, summary, [role=switch], [role=checkbox]"))) {
      const within = [...document.querySelectorAll(".q-dialog")].pop() ?? document;
      const keyed = [...within.querySelectorAll(`[data-key="${CSS.escape(key)}"]`)];
      const usable = keyed.filter((one) => one.offsetParent && !one.disabled);
      button = usable.find((one) => one.closest(".wd-prompt")) ?? usable[0];
    }
    if (key !== last.key) last.key = "";
    if (!button) return;
    event.preventDefault();
    if (event.repeat) return;
    hotKey = key;
    if (button.tagName === "INPUT") button.focus();
    else button.click();
    hotKey = "";
  });

  document.addEventListener("input", ({ target }) => {
    if (target.dataset?.draft) sessionStorage.setItem(draftKey(target.dataset.draft), target.value);
  });

  const met = new WeakSet();
  new MutationObserver(() => {
    for (const field of document.querySelectorAll("input[data-draft], textarea[data-draft], input[data-focus]")) {
      if (met.has(field)) continue;
      met.add(field);
      const draft = sessionStorage.getItem(draftKey(field.dataset.draft));
      if (draft && draft !== field.value) {
        field.value = draft;
        field.dispatchEvent(new Event("input", { bubbles: true }));
      }
      const wouldFillPhone = field.tagName === "TEXTAREA" && matchMedia("(hover: none)").matches;
      if ("focus" in field.dataset && !wouldFillPhone) field.focus();
    }
  }).observe(document.documentElement, { childList: true, subtree: true });

  function warnOf(label) {
    warn(`The connection dropped as you tapped “${label}”. Check whether it took effect.`);
  }

  function warn(message) {
    dismissWarning();
    dismissWarning = Quasar.Notify.create({ message, timeout: 0, actions: [{ label: "OK", color: "white" }], group: false });
  }

  function keepLostTap() {
    const unanswered = [...pending.values()].find((one) => one.dropped || !window.socket?.connected);
    const lost = unanswered ?? (performance.now() - late.at < ASLEEP_MS && late);
    if (lost) sessionStorage.setItem(LOST, lost.label);
  }
  // The first comes as a reload begins, however slow the server is. Safari has only the second.
  addEventListener("beforeunload", keepLostTap);
  addEventListener("pagehide", keepLostTap);

  const started = setInterval(() => {
    if (!window.socket) return;
    clearInterval(started);
    // NiceGUI also reloads when a connection times out, which loses the page for nothing.
    socket.off("connect_error");
    socket.on("connect_error", (error) => {
      if (error.message === "Implicit handshake failed") location.reload();
      else if (socket.io.engine?.readyState === "closed") reloadIfLockedOut();
    });
    socket.io.reconnectionDelay(300);
    socket.io.reconnectionDelayMax(1000);
    socket.on("disconnect", () => pending.forEach((one) => (one.dropped = true)));
    // A phone that has slept may hold a socket that the server gave up on long ago.
    let hiddenAt = Date.now();
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) hiddenAt = Date.now();
      else if (Date.now() - hiddenAt > ASLEEP_MS) socket.io.engine?.close();
    });
    if (sessionStorage.getItem(LOST)) warnOf(sessionStorage.getItem(LOST));
  }, 20);
  // The warning outlives further reloads, until somebody is there to have seen it.
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => sessionStorage.removeItem(LOST), true);

  // Another campaign at the same address has another key, and refuses this page's socket.
  function reloadIfLockedOut() {
    fetch("/alive").then((response) => response.status === 401 && location.reload(), () => {});
  }

  function showLine(id, number) {
    const element = getHtmlElement(id);
    const field = element.querySelector("textarea") ?? element;
    const lines = field.value.split("\n");
    const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
    field.focus();
    field.setSelectionRange(start, start + lines[number - 1].length);
    field.scrollTop = (field.scrollHeight * (number - 4)) / lines.length;
  }

  return {
    tap, done, showLine,
    setQuery(name, value) {
      const address = new URL(location);
      address.searchParams.set(name, value);
      history.replaceState(history.state, "", address);
    },
    onEntry(name, event, emit) {
      const button = event.target.closest(`[data-${name}]`);
      if (button && event.detail < 2) emit(Number(button.dataset[name]));
    },
    keyIn(id, key) {
      const element = getHtmlElement(id);
      const field = element.querySelector("input") ?? element;
      field.value = key === "back" ? field.value.slice(0, -1) : field.value + key;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    },
    showNewest(id) {
      const log = getHtmlElement(id);
      const reading = matchMedia("(hover: hover)").matches && log?.matches(":hover:has([open])");
      if (!reading) log?.scrollTo(0, 0);
    },
    unfold(id) {
      const keys = getHtmlElement(id);
      keys.dataset.open = "";
      keys.scrollIntoView({ block: "nearest" });
    },
    forget: (name) => sessionStorage.removeItem(draftKey(name)),
    forgetLastTap: () => void (last = { at: -Infinity }),
  };
})();
