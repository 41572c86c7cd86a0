// The browser's half of board.py: it draws, and turns pointers and keys into gestures.
import { template } from "board_template";

const FINGER_PX = 22;
const WOBBLE_PX = 6;
const HOLD_MS = 600;
const SLIDE_PX = 24;
const MARK_KEYS = ["/", "Delete"];
const PATIENCE_MS = 8000;
const TOOLS = {
  move: ["Move and pan", "open_with", ""],
  ruler: ["Ruler", "straighten", "Drag between two places or tokens."],
  burst: ["Burst", "adjust", "Drag out from the middle of the burst."],
  cone: ["Cone", "network_wifi", "Drag out from the tip of the cone."],
  overrule: ["Overrule", "gavel", "Drag from one token to another, or tap each in turn."],
};
const PENS = {
  wall: ["Wall", "Drag along a wall, or tap each of its corners."],
  cover: ["Cover", "Drag a box over the cover, or tap each corner."],
  rough: ["Rough", "Drag a box, or tap each corner. Rough ground"],
  impassable: ["Impassable", "Drag a box, or tap each corner. It can be seen across, but not entered."],
  erase: ["Erase", "Tap a wall or an area."],
};
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// A side has a shape as well as a colour. Each is one unit from its middle to its edge.
const OUTLINES = [
  "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0Z",
  "M-1.08 0-.54-.94H.54L1.08 0 .54.94H-.54Z",
  "M-.9-.9H.9V.9H-.9Z",
  "M0-1.2 1.2 0 0 1.2-1.2 0Z",
];
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

export default {
  template,
  props: { setup: Object, shown: Object },
  emits: ["gesture", "measure"],
  data() {
    return {
      pens: PENS, outlines: OUTLINES, tool: "move", grade: Object.keys(this.setup.covers)[0],
      size: [1, 1], large: false,
      view: null, // null fits the map to the window
      held: null, // the gesture in hand
      dropped: null, // a moved token stays where it was let go until the server has answered
      corners: [], // of the wall or area that is being tapped out
      measure: null, first: "", pending: 0,
      lost: null, // a picture that the campaign does not have
    };
  },
  mounted() {
    this.pointers = new Map();
    this.watcher = new ResizeObserver(([{ contentRect }]) => (this.size = [contentRect.width, contentRect.height]));
    this.watcher.observe(this.$refs.table);
  },
  unmounted() {
    this.watcher.disconnect();
  },
  watch: {
    // On a small, bare board the tokens would be a heap, so it opens close enough to part them.
    ready(ready) {
      if (!ready || this.shown.shapes.length || this.shown.picture || this.fitted.scale >= 10 || !this.shown.tokens.length) return;
      const spans = ["x", "y"].map((axis) => this.shown.tokens.map((token) => token[axis])).map((all) => [Math.min(...all), Math.max(...all)]);
      const scale = Math.min(20, ...spans.map(([low, high], axis) => this.size[axis] / (high - low + 6)));
      const [x, y] = spans.map(([low, high]) => (low + high) / 2);
      if (scale > this.fitted.scale) this.view = { scale, x, y };
    },
  },
  computed: {
    ready() { return Boolean(this.shown) && this.size[0] > 1; },
    tools() {
      const { overrule, ...anyones } = TOOLS;
      return this.setup.gm ? TOOLS : anyones;
    },
    fitted() {
      const { width, height } = this.shown;
      const scale = Math.max(0.05, Math.min((this.size[0] - 16) / width, (this.size[1] - 16) / height));
      return { scale, x: width / 2, y: height / 2 };
    },
    camera() { return this.view ?? this.fitted; },
    scale() { return this.camera.scale; },
    gridStep() { return this.scale >= 7 ? 1 : this.scale >= 1.4 ? 5 : 50; },
    walls() { return this.shown.shapes.filter((shape) => shape.kind === "wall"); },
    areas() { return this.shown.shapes.filter((shape) => shape.kind === "area"); },
    namedAreas() {
      return this.areas.flatMap(({ name, points }) => {
        const [across, down] = [0, 1].map((axis) => points.map((point) => point[axis]));
        const middle = [across, down].map((all) => (Math.min(...all) + Math.max(...all)) / 2);
        const fits = (Math.max(...across) - Math.min(...across)) * this.scale > name.length * 5.5;
        return name && fits ? [{ name, middle }] : [];
      });
    },
    tokens() { return [...this.shown.tokens].sort((a, b) => b.out - a.out || b.width - a.width || a.now - b.now || a.picked - b.picked); },
    flagged() { return this.tokens.filter((token) => !token.out && token.conditions.length); },
    numbersClash() {
      const numbers = this.tokens.map((token) => token.number).filter(Boolean);
      return new Set(numbers).size < numbers.length;
    },
    // A name goes below its token or else above, within the window, and across nothing else.
    names() {
      const standing = this.tokens.filter((token) => !token.out).reverse();
      const owners = [
        ...this.shown.markers.map((marker) => [...this.at([marker.x, marker.y]), 13, marker.name]),
        ...standing.map((token) => [...this.at(this.placeOf(token)), this.radius(token), !token.number || this.scale > 48 ? token.name : ""]),
        ...this.shown.rings.map((ring) => [...this.at([ring.x, ring.y - ring.radius]), 0, ring.label, "bd-place"]),
      ];
      const [taken, [width, height]] = [[...owners], this.size];
      return owners.flatMap((owner) => {
        const [across, down, radius, text, look] = owner;
        const half = text.length * 3.3;
        const x = clamp(across, half + 2, width - half - 2);
        const free = (y) => y > 6 && y < height - 6 && taken.every((other) => other === owner || Math.abs(other[0] - x) > other[2] + half || Math.abs(other[1] - y) > 13);
        const y = [down + radius + 10, down - radius - 9].find(free);
        if (!text || y === undefined || across < 0 || across > width) return [];
        taken.push([x, y, half]);
        return [{ text, x, y, look }];
      });
    },
    traces() { return this.measure ? (this.measure.traces ?? []) : this.shown.traces; },
    blasts() {
      const aim = this.held?.do === "point" ? this.held : this.dropped?.do === "point" ? this.dropped : null;
      if (!aim || !this.shown.aiming) return this.measure?.blasts ?? this.shown.blasts;
      return [{ ...this.shown.blasts[0], x: aim.to[0], y: aim.to[1], under: [], label: "" }];
    },
    under() { return new Set(this.blasts.flatMap((blast) => blast.under)); },
    sketch() {
      const held = this.held;
      if (!held?.far || !(held.do in PENS)) return this.corners;
      if (this.corners.length) return [...this.corners, held.to];
      const [[x, y], to] = [held.from, held.to];
      return held.do === "wall" ? [[x, y], to] : [[x, y], [to[0], y], to, [x, to[1]], [x, y]];
    },
    drawable() { return this.corners.length >= (this.tool === "wall" ? 2 : 3); },
    labels() {
      if (!this.shown) return [];
      const traced = this.traces.map(({ label, look, points }) => {
        const [a, b] = points.slice(-2);
        return this.measure ? [label, look, b, 34] : [label, look, [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], 0];
      });
      const blasted = this.blasts.map((b) => [b.label, "fire", [b.x, b.y], 18 + (b.origin ? 8 : (b.size * this.scale) / 2)]);
      return [...traced, ...blasted].filter(([text]) => text).map(([text, look, place, above]) => {
        const [x, y] = this.at(place);
        const half = Math.min(text.length * 3.6 + 8, this.size[0] / 2);
        const style = { left: `${clamp(x, half, this.size[0] - half)}px`, top: `${clamp(y - above, 12, this.size[1] - 12)}px` };
        return { text, look, style };
      });
    },
    // Above the finger, which would hide them.
    markChoices() {
      if (!this.held?.mark) return null;
      const [x, y] = this.held.began;
      return { left: `${clamp(x, 100, this.size[0] - 100)}px`, top: `${y < 80 ? y + 56 : y - 50}px` };
    },
    hint() {
      if (this.held?.keyed) return "Enter moves it there. Escape puts it back.";
      if (this.held?.mark) return `Let go to mark it ${this.held.mark}, or to clear that.`;
      if (this.corners.length) return "Tap the next corner. The first closes it, and the last again ends it.";
      if (this.tool === "rough") return `${PENS.rough[1]} ${this.setup.rough}.`;
      if (this.tool !== "move") return PENS[this.tool]?.[1] ?? TOOLS[this.tool][2];
      if (this.shown?.aiming) return "Drag the template, or tap where to aim it.";
      return this.lost && this.lost === this.shown?.picture ? "The map's picture could not be loaded." : "";
    },
  },
  methods: {
    own(name) { return `bd-${this.$.uid}-${name}`; },
    url(name) { return `url(#${this.own(name)})`; },
    at([x, y]) {
      return [this.size[0] / 2 + (x - this.camera.x) * this.scale, this.size[1] / 2 + (y - this.camera.y) * this.scale];
    },
    inches([x, y]) {
      return [this.camera.x + (x - this.size[0] / 2) / this.scale, this.camera.y + (y - this.size[1] / 2) / this.scale];
    },
    pixels(event) {
      const { left, top } = this.$refs.svg.getBoundingClientRect();
      return [event.clientX - left, event.clientY - top];
    },
    snapped([x, y], parts = 10) {
      const snap = (value, most) => clamp(Math.round(value * parts) / parts, 0, most);
      return [snap(x, this.shown.width), snap(y, this.shown.height)];
    },
    // Walls that nearly meet would let sight and movement through the crack.
    penned(place) {
      const ends = [...this.corners, ...(this.tool === "wall" ? this.walls.flatMap((wall) => wall.points) : [])];
      return ends.find((end) => apart(end, place) < Math.min(0.6, 12 / this.scale)) ?? this.snapped(place, 2);
    },
    radius(token) { return Math.max(token.out ? 7 : clamp(this.scale * 0.62, 8, 10), (token.width * this.scale) / 2); },
    placeOf(token) {
      const moving = [this.held, this.dropped].find((one) => one?.do === "move" && one.token === token.id);
      return moving?.to ?? [token.x, token.y];
    },
    face({ out, number, name }) {
      const words = name.trim().split(/\s+/).map((word) => [...word]);
      if (out) return "✕";
      if (number) return this.numbersClash ? words[0][0] + number : `${number}`;
      return words[1] ? words[0][0] + words.at(-1)[0] : words[0].slice(0, 2).join("");
    },
    spoken(token) {
      return [token.name, token.side, token.now && "acting", token.out && "out", token.hidden && "hidden", ...token.conditions].filter(Boolean).join(", ");
    },
    described({ name, cover, ground }) {
      const grade = cover && `${this.setup.covers[cover] ?? "Some"} cover`;
      return [name, grade, ground !== "open" && `${ground} ground`].filter(Boolean).join(", ");
    },
    outline({ x, y, size, origin, width }) {
      if (!origin) return `M${x - size / 2} ${y}a${size / 2} ${size / 2} 0 1 0 ${size} 0a${size / 2} ${size / 2} 0 1 0 ${-size} 0Z`;
      const aim = Math.atan2(y - origin[1], x - origin[0]);
      const [across, down] = [Math.cos(aim) * size, Math.sin(aim) * size];
      const corner = (side) => [origin[0] + across - down * side, origin[1] + down + across * side];
      if (width) {
        const half = width / size / 2;
        const start = (side) => [origin[0] - down * side, origin[1] + across * side];
        return `M${start(half)}L${corner(half)}L${corner(-half)}L${start(-half)}Z`;
      }
      return `M${origin}L${corner(this.setup.spread)}L${corner(-this.setup.spread)}Z`;
    },
    // The nearest within a finger's width, so that small tokens are still easy to take hold of.
    tokenAt(pixels, finger) {
      const gap = (token) => apart(this.at([token.x, token.y]), pixels);
      const near = this.shown.tokens.filter((token) => gap(token) <= Math.max(finger ? FINGER_PX : 0, this.radius(token) + 3));
      return near.sort((a, b) => a.out - b.out || gap(a) - gap(b) || b.now - a.now)[0];
    },
    take(tool) {
      this.cancel();
      this.tool = tool === this.tool ? "move" : tool;
      this.first = "";
      this.corners = [];
    },
    corner(place, pixels) {
      const on = (corner) => corner && (!apart(corner, place) || apart(this.at(corner), pixels) < 8);
      const [first, last] = [this.corners[0], this.corners.at(-1)];
      if (on(last)) this.finish(this.corners);
      else if (on(first)) this.finish(this.tool === "wall" && this.corners[2] ? [...this.corners, first] : this.corners);
      else this.corners.push(place);
    },
    finish(points) {
      if (points.length > 1) this.send({ do: this.tool, points, grade: Number(this.grade) });
      this.corners = [];
    },
    look(scale, place, pixels) {
      scale = clamp(scale, this.fitted.scale / 2, Math.max(160, this.fitted.scale));
      const middle = (axis, most) => clamp(place[axis] - (pixels[axis] - this.size[axis] / 2) / scale, 0, most);
      this.view = { scale, x: middle(0, this.shown.width), y: middle(1, this.shown.height) };
    },
    zoom(by, pixels = [this.size[0] / 2, this.size[1] / 2]) { this.look(this.scale * by, this.inches(pixels), pixels); },
    wheel(event) {
      this.zoom(Math.exp(-clamp(event.deltaY * (event.deltaMode ? 30 : 1), -200, 200) / (event.ctrlKey ? 100 : 500)), this.pixels(event));
    },
    fingers() {
      const [a, b] = this.pointers.values();
      return [apart(a, b) || 1, [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]];
    },
    down(event) {
      const pixels = this.pixels(event);
      const place = this.inches(pixels);
      if (event.isPrimary) this.cancel();
      this.$refs.svg.setPointerCapture(event.pointerId);
      this.pointers.set(event.pointerId, pixels);
      if (this.pointers.size > 1) {
        const [spread, middle] = this.fingers();
        this.measure = null;
        this.held = { do: "pinch", rate: this.scale / spread, grip: this.inches(middle) };
        return;
      }
      const token = this.tokenAt(pixels, event.pointerType !== "mouse");
      const blast = this.shown.aiming && this.shown.blasts[0];
      const onBlast = blast && apart([blast.x, blast.y], place) < (blast.origin ? 1.5 : blast.size / 2);
      let action = event.button ? "pan" : this.tool;
      let handle = place;
      if (action === "move" && onBlast && !token?.now) [action, handle] = ["point", [blast.x, blast.y]];
      else if (action === "move" && token?.movable) handle = [token.x, token.y];
      else if (action === "move" || action === "erase") action = "pan";
      const from = action in PENS ? this.penned(place) : this.snapped(handle);
      this.held = {
        do: action, token: token?.id, from, to: from, began: pixels, grip: place,
        offset: [handle[0] - place[0], handle[1] - place[1]], taps: !event.button,
        shape: Number(event.target.closest("[data-shape]")?.dataset.shape),
        mark: "",
      };
      const [held, [first]] = [this.held, this.setup.marks];
      if (!token || !first || this.tool !== "move") return;
      if (event.button === 2) held.mark = first;
      // A slow start to a drag with the mouse is not a long press.
      else if (event.pointerType !== "mouse") setTimeout(() => held.far || (held.mark = first), HOLD_MS);
    },
    drag(event) {
      const held = this.held;
      if (!held || !this.pointers.has(event.pointerId)) return;
      const pixels = this.pixels(event);
      this.pointers.set(event.pointerId, pixels);
      if (held.do === "pinch") {
        const [spread, middle] = this.fingers();
        return this.look(held.rate * spread, held.grip, middle);
      }
      if (held.mark) return void (held.mark = this.setup.marks.at(apart(held.began, pixels) < SLIDE_PX ? 0 : -1));
      if (!held.far && apart(held.began, pixels) < WOBBLE_PX) return;
      held.far = true;
      if (held.do === "pan") return this.look(this.scale, held.grip, pixels);
      const [x, y] = this.inches(pixels);
      held.to = held.do in PENS ? this.penned([x, y]) : this.snapped([x + held.offset[0], y + held.offset[1]]);
      held.other = this.tokenAt(pixels, event.pointerType !== "mouse")?.id;
      if (held.do in TOOLS) this.ask(held);
    },
    up(event) {
      const [held, sketch] = [this.held, this.sketch];
      this.pointers.delete(event.pointerId);
      this.held = null;
      if (!held || held.do === "pinch") return;
      if (held.do in PENS && (!held.far || this.corners.length)) return this.corner(held.to, this.pixels(event));
      if (held.mark) return this.send({ do: "mark", token: held.token, mark: held.mark });
      if (!held.far) return held.taps && this.tap(held);
      if (held.do === "overrule") {
        this.measure = this.wanted = null;
        if (held.token && held.other) this.overrule(held.token, held.other);
      } else if (held.do === "move" || held.do === "point") {
        this.send(held);
      } else if (held.do in PENS && apart(held.from, held.to)) {
        this.finish(sketch.slice(0, 4));
      }
    },
    tap({ token, shape, grip }) {
      if (this.tool === "erase" && shape) this.send({ do: "erase", shape });
      else if (this.tool === "overrule" && token && this.first) this.overrule(this.first, token);
      else if (this.tool === "overrule") this.first = token;
      else if (this.tool === "move") this.send(token ? { do: "tap", token } : { do: "point", to: this.snapped(grip) });
    },
    overrule(token, other) {
      this.take("move");
      if (token !== other) this.send({ do: "overrule", token, other });
    },
    cancel() {
      this.pointers.clear();
      this.held = this.measure = this.wanted = null;
    },
    key(event, token) {
      const step = token.movable && STEPS[event.key];
      const chosen = event.key === "Enter" || event.key === " ";
      const mark = MARK_KEYS.includes(event.key) && this.setup.marks.at(-MARK_KEYS.indexOf(event.key));
      if (!step && !chosen && !mark && event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      if (mark) {
        if (!event.repeat) this.send({ do: "mark", token: token.id, mark });
      } else if (step) {
        const [x, y] = this.placeOf(token);
        const by = event.shiftKey ? 0.25 : 1;
        this.held = { do: "move", keyed: true, token: token.id, to: this.snapped([x + step[0] * by, y + step[1] * by], 100) };
        this.ask(this.held);
      } else if (!chosen) {
        if (this.held) this.cancel();
        else event.target.blur();
      } else if (this.held?.keyed) {
        this.send(this.held);
        this.held = null;
      } else if (!event.repeat) this.tap({ token: token.id });
    },
    ask(gesture) {
      this.wanted = { ...gesture };
      if (performance.now() - this.askedAt < 1000) return;
      this.asked = this.wanted;
      this.askedAt = performance.now();
      this.$emit("measure", this.wanted);
    },
    measured(measure) {
      this.askedAt = undefined;
      if (!this.wanted) return;
      this.measure = measure;
      if (this.wanted !== this.asked) this.ask(this.wanted);
    },
    send(gesture) {
      const seen = Number(document.querySelector("[data-revision]")?.dataset.revision);
      this.dropped = gesture;
      this.wanted = null;
      this.pending += 1;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => {
        this.pending = 0;
        this.settled();
        Quasar.Notify.create({ message: "The table did not answer. Check whether that took effect.", closeBtn: "OK" });
      }, PATIENCE_MS);
      this.$emit("gesture", { ...gesture, seen });
    },
    settled() {
      this.pending = Math.max(0, this.pending - 1);
      if (this.pending) return;
      clearTimeout(this.timer);
      this.dropped = null;
      if (!this.held) this.measure = null;
    },
  },
};
