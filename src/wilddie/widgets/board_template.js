// What board.js draws.
export const template = `
<div class="bd-board" aria-label="Board" role="group" :data-large="large" :data-pending="pending ? '' : null">
 <template v-if="shown">
  <div class="bd-bar" role="toolbar" aria-label="Board tools" @mousedown.prevent>
    <div class="wd-segments">
      <button v-for="(about, name) in tools" type="button" class="wd-tap wd-icon" :data-icon="about[1]"
        :aria-label="about[0]" :title="about[0]" :aria-pressed="tool === name" @click="take(name)"></button>
      <button v-if="setup.gm" type="button" class="wd-tap wd-icon" data-icon="draw" aria-label="Draw" title="Draw"
        :aria-pressed="tool in pens" @click="take(tool in pens ? 'move' : 'wall')"></button>
    </div>
    <button v-if="setup.gm" type="button" class="wd-tap wd-icon wd-quiet" data-icon="tune" aria-label="Map"
      title="The map's size and picture" @click="send({do: 'map'})"></button>
    <div class="bd-view">
      <button type="button" class="wd-tap wd-icon wd-quiet bd-zoom" data-icon="remove" aria-label="Zoom out" title="Zoom out" @click="zoom(1 / 1.4)"></button>
      <button type="button" class="wd-tap wd-icon wd-quiet bd-zoom" data-icon="add" aria-label="Zoom in" title="Zoom in" @click="zoom(1.4)"></button>
      <button type="button" class="wd-tap wd-icon wd-quiet bd-fit" :data-fitted="!view" data-icon="fit_screen" aria-label="Fit" title="Fit" @click="view = null"></button>
      <button type="button" class="wd-tap wd-icon wd-quiet" :data-icon="large ? 'close_fullscreen' : 'open_in_full'"
        aria-label="Fill the window" title="Fill the window" :aria-pressed="large" @click="large = !large"></button>
    </div>
  </div>
  <div v-if="tool in pens" class="bd-bar bd-pens" @mousedown.prevent>
    <div class="wd-segments">
      <button v-for="(about, name) in pens" type="button" class="wd-tap" :aria-pressed="tool === name" @click="take(name)">{{ about[0] }}</button>
    </div>
    <select v-if="tool === 'cover'" v-model="grade" class="wd-tap" aria-label="Grade of cover" @mousedown.stop>
      <option v-for="(name, each) in setup.covers" :value="each">{{ name }}</option>
    </select>
    <button v-if="corners.length" type="button" class="wd-tap wd-primary" :disabled="!drawable" @click="finish(corners)">Finish</button>
  </div>
 </template>
 <div class="bd-table" ref="table">
  <svg v-if="shown" ref="svg" :data-tool="tool" @pointerdown="down" @pointermove="drag" @pointerup="up"
    @pointercancel="cancel" @wheel.prevent="wheel" @mousedown.prevent @contextmenu.prevent>
    <defs>
      <pattern :id="own('grid')" :width="gridStep" :height="gridStep" patternUnits="userSpaceOnUse">
        <path class="bd-grid" :d="'M' + gridStep + ' 0H0V' + gridStep" :stroke-width="2 / scale"/>
      </pattern>
      <pattern :id="own('rough')" width=".7" height=".7" patternUnits="userSpaceOnUse">
        <path class="bd-stipple" d="M.08.28.2.12.32.28M.42.62.52.48.62.62"/>
      </pattern>
      <pattern :id="own('impassable')" width=".45" height=".45" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <path class="bd-hatch" d="M.2 0V.45"/>
      </pattern>
      <clipPath :id="own('edge')"><rect :width="shown.width" :height="shown.height"/></clipPath>
    </defs>
    <g class="bd-map" :transform="'translate(' + at([0, 0]) + ') scale(' + scale + ')'">
      <rect class="bd-ground" :width="shown.width" :height="shown.height"/>
      <image v-if="shown.picture && shown.picture !== lost" @error="lost = shown.picture" :href="shown.picture" :width="shown.width" :height="shown.height" preserveAspectRatio="none"/>
      <rect :width="shown.width" :height="shown.height" :fill="url('grid')"/>
      <g v-for="area in areas" :key="area.id" :data-shape="area.id" class="bd-area" :data-cover="area.cover" :data-ground="area.ground">
        <title>{{ described(area) }}</title>
        <polygon :points="area.points.join(' ')"/>
        <polygon v-if="area.ground !== 'open'" :points="area.points.join(' ')" :style="{fill: url(area.ground)}"/>
      </g>
      <g class="bd-reach" :clip-path="url('edge')">
        <polygon v-for="fan in measure?.reach ?? shown.reach" :points="fan.join(' ')"/>
      </g>
      <g v-for="wall in walls" :key="wall.id" :data-shape="wall.id">
        <polyline class="bd-wall" :points="wall.points.join(' ')" :stroke-width="Math.max(0.25, 3 / scale)"/>
        <polyline class="bd-grip" :points="wall.points.join(' ')"/>
      </g>
      <circle v-for="ring in shown.rings" class="bd-ring" :data-look="ring.look" :cx="ring.x" :cy="ring.y" :r="ring.radius" :clip-path="url('edge')"/>
      <path v-for="blast in blasts" class="bd-blast" :d="outline(blast)"/>
      <polyline v-for="trace in traces" class="bd-trace" :data-look="trace.look" :points="trace.points.join(' ')"/>
      <polyline v-if="sketch.length" class="bd-sketch" :points="sketch.join(' ')"/>
      <circle v-for="[x, y] in corners" class="bd-sketch" :cx="x" :cy="y" :r="5 / scale"/>
    </g>
    <text v-for="area in namedAreas" class="bd-place" :transform="'translate(' + at(area.middle) + ')'">{{ area.name }}</text>
    <g v-for="marker in shown.markers" class="bd-marker" :data-team="marker.team % 4" :transform="'translate(' + at([marker.x, marker.y]) + ')'">
      <title>{{ marker.name }}</title><circle r="13"/><text class="bd-icon" aria-hidden="true">{{ marker.icon }}</text>
    </g>
    <g v-for="token in tokens" :key="token.id" class="bd-token" role="button" tabindex="0" :aria-label="spoken(token)"
      :data-name="token.name" :data-place="[token.x, token.y]" :data-team="token.team % 4" :data-out="token.out"
      :data-hidden="token.hidden" :data-movable="token.movable" :data-under="under.has(token.id)" :aria-pressed="token.picked"
      :transform="'translate(' + at(placeOf(token)) + ')'" @keydown="key($event, token)" @blur="held?.keyed && cancel()">
      <title>{{ spoken(token) }}{{ setup.marks[0] && '. Right-click: ' + setup.marks.join('. Right-drag: ') }}</title>
      <circle v-if="token.now" class="bd-now" :r="radius(token) + 4"/>
      <circle v-if="token.picked || under.has(token.id) || first === token.id" class="bd-picked" :r="radius(token) + 5"/>
      <path class="bd-base" :d="outlines[token.team % 4]" :transform="'scale(' + radius(token) + ')'"/>
      <text class="bd-face" :font-size="Math.min(radius(token), 22) * (face(token).length > 1 ? 0.95 : 1.2)">{{ face(token) }}</text>
    </g>
    <g v-for="token in flagged" class="bd-flag" :transform="'translate(' + at(placeOf(token)) + ') translate(' + [-radius(token), -radius(token) / 2] + ')'">
      <circle r="5.5"/><text>{{ token.conditions[0][0] }}</text>
    </g>
    <text v-for="name in names" class="bd-name" :class="name.look" :x="name.x" :y="name.y">{{ name.text }}</text>
  </svg>
  <span v-for="label in labels" class="bd-label" :data-look="label.look" :style="label.style">{{ label.text }}</span>
  <div v-if="markChoices" class="bd-marks" :style="markChoices">
    <b v-for="(mark, n) in setup.marks" :data-chosen="mark === held.mark">{{ n ? 'Slide: ' : '' }}{{ mark }}</b>
  </div>
  <p class="bd-hint" role="status">{{ hint }}</p>
 </div>
</div>`;
