// Blue, sand and near-white differ in lightness, so they survive colour blindness and grey printing.
const [YES, NO, UNSEEN, GRID] = ["#005a8e", "#eef2f6", "#e3b566", "#e8ebf0"];
const duration = lesson.keyframes * lesson.step;
const element = (id) => document.getElementById(id);
const indexOf = (key) => lesson.behaviours.findIndex((behaviour) => behaviour.key === key);
const plain = (text) => text.replace(/[&<>]/g, (c) => `&#${c.charCodeAt(0)};`); // Plotly reads markup in labels
const seatName = (seat) => `${seat.number} ${seat.name}`.trim();
const clock = (s) => `${Math.floor(s / 60)}:${String(Math.floor(s % 60)).padStart(2, "0")}`;
const range = (count) => Array.from({ length: count }, (_, i) => i);
const percent = (share) => `${Math.round(share * 100)}%`;
const clocks = range(lesson.keyframes).map((k) => clock(k * lesson.step));
let chosen = Math.max(indexOf("reading_writing"), 0);

function timeAxis() {
  const gap = [1, 2, 5, 10, 30, 60, 120, 300, 600, 1800].find((s) => duration / s <= 12) || 3600;
  const tickvals = range(Math.floor(duration / gap) + 1).map((i) => i * gap);
  return { range: [0, duration], tickvals, ticktext: tickvals.map(clock), showgrid: false, zeroline: false };
}

function plot(id, traces, layout) {
  const shared = { font: { family: "system-ui, sans-serif", size: 12 }, showlegend: false, plot_bgcolor: "white" };
  return Plotly.react(id, traces, { ...shared, ...layout }, { displayModeBar: false, responsive: true });
}

function classChart() {
  const width = Math.ceil(lesson.keyframes / 360);
  const starts = range(Math.ceil(lesson.keyframes / width)).map((bin) => bin * width);
  const count = lesson.behaviours.length;
  const layout = { height: 46 * count + 30, margin: { l: 150, r: 44, t: 6, b: 24 }, bargap: 0, annotations: [] };
  const traces = lesson.behaviours.map((behaviour, b) => {
    const y = starts.map((start) => {
      const tally = [0, 0, 0];
      for (const seat of lesson.seats) for (const state of seat.states[b].slice(start, start + width)) tally[state]++;
      return tally[0] + tally[1] ? tally[1] / (tally[0] + tally[1]) : null;
    });
    const top = [0.1, 0.25, 0.5, 1].find((limit) => limit >= Math.max(...y));
    const domain = [(count - b - 1) / count, (count - b - 0.2) / count];
    layout[`yaxis${b + 1}`] = {
      domain, range: [0, top * 1.03], side: "right", tickvals: [top], tickformat: ".0%", tickfont: { size: 10 },
      gridcolor: GRID, zerolinecolor: "#b9c1ce", fixedrange: true,
    };
    layout.annotations.push({
      text: plain(behaviour.name), xref: "paper", yref: "paper", x: 0, xshift: -8, xanchor: "right",
      y: (domain[0] + domain[1]) / 2, yanchor: "middle", showarrow: false,
    });
    return {
      x: [...starts.map((k) => k * lesson.step), duration], y: [...y, y.at(-1)].map((share) => share ?? 0),
      text: [...y.map((share, i) => `${clocks[starts[i]]}: ${share === null ? "not observed" : percent(share)}`), ""],
      hoverinfo: "text", yaxis: `y${b + 1}`, mode: "lines", line: { shape: "hv", width: 0 }, fill: "tozeroy", fillcolor: YES,
    };
  });
  layout.shapes = [];
  const unseen = range(lesson.keyframes).map((k) => (lesson.seats.some((s) => s.states.some((t) => t[k] !== "2")) ? 0 : 1));
  for (const run of unseen.join("").matchAll(/1+/g)) {
    const [x0, x1] = [run.index * lesson.step, (run.index + run[0].length) * lesson.step];
    layout.shapes.push({ x0, x1, yref: "paper", y0: 0, y1: 1, fillcolor: UNSEEN, line: { width: 0 }, layer: "below" });
  }
  plot("class-chart", traces, { ...layout, xaxis: { ...timeAxis(), anchor: `y${count}` } });
}

// Each row is a seat and a behaviour's index.
function timelines(id, rows, labels, rowHeight) {
  const trace = {
    type: "heatmap", z: rows.map(([seat, b]) => Array.from(seat.states[b], Number)), x0: lesson.step / 2, dx: lesson.step,
    zmin: 0, zmax: 2, colorscale: [[0, NO], [0.5, YES], [1, UNSEEN]], showscale: false, zsmooth: false,
    text: rows.map(() => clocks), hoverinfo: "text",
  };
  // At full zoom a short bout is thinner than a pixel, so each also gets a mark that cannot vanish.
  const starts = rows.flatMap(([seat, b], row) => [...seat.states[b].matchAll(/1+/g)]
    .filter((run) => run[0].length < lesson.keyframes / 400).map((run) => [run.index + run[0].length / 2, row]));
  const marks = {
    mode: "lines", x: starts.flatMap(([k]) => [k * lesson.step, k * lesson.step, null]),
    y: starts.flatMap(([, row]) => [row - 0.5, row + 0.5, null]), line: { color: YES, width: 1.5 }, hoverinfo: "skip",
  };
  const shapes = range(rows.length).map((row) => (
    { type: "line", xref: "paper", x0: 0, x1: 1, y0: row + 0.5, y1: row + 0.5, line: { color: "white", width: 3 } }));
  const yaxis = {
    range: [rows.length - 0.5, -0.5], tickvals: range(rows.length), ticks: "", fixedrange: true, showgrid: false,
    zeroline: false, ticktext: labels.map((label) => `${plain(label.length > 22 ? `${label.slice(0, 21)}…` : label)} `),
  };
  const layout = { height: rowHeight * rows.length + 30, margin: { l: 150, r: 44, t: 4, b: 26 }, shapes };
  plot(id, [trace, marks], { ...layout, xaxis: timeAxis(), yaxis }).then((chart) => {
    chart.removeAllListeners("plotly_click");
    chart.on("plotly_click", ({ points: [point] }) => {
      const [left, right] = chart.layout.xaxis.range;
      playBout(...rows[point.y], Math.floor(point.x / lesson.step), Math.floor((right - left) / lesson.step / 250));
    });
  });
}

// From the start of the bout within `reach` keyframes of the click; with none there, from the click.
function playBout(seat, b, keyframe, reach) {
  const states = seat.states[b];
  const near = range(reach + 1).flatMap((d) => [keyframe - d, keyframe + d]).find((k) => states[k] === "1");
  let start = near ?? keyframe;
  while (near !== undefined && states[start - 1] === "1") start--;
  const what = near === undefined ? "" : `${lesson.behaviours[b].name.toLowerCase()}, `;
  watch(`Seat ${seatName(seat)}: ${what}from ${clocks[start]}`, seat.number, start * lesson.step);
}

function seatMap() {
  const places = lesson.places.filter((place) => place.layout === Number(element("layout").value));
  const seats = places.map((place) => lesson.seats.find((seat) => seat.number === place.seat));
  const shares = seats.map((seat) => seat?.shares[chosen] ?? null);
  const top = Math.max(0.1, ...shares);
  const edges = range(4).map((edge) => Math[edge < 2 ? "min" : "max"](...places.map((place) => place.box[edge])));
  const points = (keep, marker, ink) => {
    const at = range(places.length).filter(keep);
    const centre = (axis) => at.map((i) => (places[i].box[axis] + places[i].box[axis + 2]) / 2);
    const describe = (i) => (seats[i] ? (shares[i] === null ? "not observed" : percent(shares[i])) : "excluded");
    return {
      mode: "markers+text", x: centre(0), y: centre(1), text: at.map((i) => places[i].seat), cliponaxis: false,
      textfont: { color: at.map(ink) }, customdata: at.map((i) => lesson.seats.indexOf(seats[i])), hoverinfo: "text",
      hovertext: at.map((i) => `Seat ${seats[i] ? plain(seatName(seats[i])) : places[i].seat}: ${describe(i)}`),
      marker: { symbol: "square", size: places.length > 45 ? 22 : 30, line: { color: "#8792a3", width: 1 }, ...marker(at) },
    };
  };
  const traces = [
    points((i) => shares[i] !== null, (at) => ({
      color: at.map((i) => shares[i]), cmin: 0, cmax: top, colorscale: [[0, NO], [1, YES]],
      colorbar: { thickness: 10, tickformat: ".0%", outlinewidth: 0 },
    }), (i) => (shares[i] > top * 0.6 ? "white" : "#1c2430")),
    points((i) => shares[i] === null, (at) => ({ color: at.map((i) => (seats[i] ? UNSEEN : "#282828")) }),
      (i) => (seats[i] ? "#1c2430" : "white")),
  ];
  const hidden = { visible: false, fixedrange: true };
  plot("seat-map", traces, {
    height: 320, margin: { l: 10, r: 10, t: 10, b: 10 },
    xaxis: { ...hidden, range: [edges[0], edges[2]] }, yaxis: { ...hidden, range: [edges[3], edges[1]] },
  }).then((chart) => {
    chart.removeAllListeners("plotly_click");
    chart.on("plotly_click", ({ points: [point] }) => {
      if (point.customdata < 0) return;
      element("seat").value = point.customdata;
      oneSeat();
      element("one-seat").scrollIntoView({ behavior: "smooth", block: "center" });
    });
  });
}

function handsChart() {
  const hand = indexOf("raising_hand");
  if (hand < 0) return element("hands").remove();
  const y = lesson.seats.map((seat) => seat.bouts[hand]);
  const most = Math.max(1, ...y);
  const trace = {
    type: "bar", x: lesson.seats.map((seat) => String(seat.number)), y, marker: { color: YES }, hoverinfo: "text",
    hovertext: lesson.seats.map((seat, i) => `Seat ${plain(seatName(seat))}: ${y[i]}`),
  };
  plot("hands-chart", [trace], {
    height: 320, margin: { l: 30, r: 4, t: 10, b: 40 },
    xaxis: { type: "category", title: { text: "Seat" }, tickangle: 0, dtick: Math.ceil(y.length / 15), fixedrange: true },
    yaxis: { range: [0, most * 1.05], dtick: Math.ceil(most / 6), gridcolor: GRID, fixedrange: true },
  });
}

function oneSeat() {
  const seat = lesson.seats[element("seat").value];
  timelines("one-seat", lesson.behaviours.map((_, b) => [seat, b]), lesson.behaviours.map((b) => b.name), 22);
}

function choose(b) {
  chosen = b;
  [...element("behaviours").children].forEach((button, i) => button.setAttribute("aria-pressed", i === b));
  for (const heading of document.querySelectorAll(".chosen")) heading.textContent = lesson.behaviours[b].name;
  seatMap();
  timelines("seat-timelines", lesson.seats.map((seat) => [seat, b]), lesson.seats.map(seatName), 17);
}

lesson.behaviours.forEach((behaviour, b) => element("behaviours").append(
  Object.assign(document.createElement("button"), { textContent: behaviour.name, onclick: () => choose(b) })));
lesson.seats.forEach((seat, i) => element("seat").add(new Option(`seat ${seatName(seat)}`, i)));
new Set(lesson.places.map((place) => place.layout)).forEach((n) => element("layout").add(new Option(`Camera position ${n}`, n)));
element("layout").hidden = element("layout").length < 2;
element("layout").onchange = seatMap;
element("seat").onchange = oneSeat;
handsChart();
classChart();
choose(chosen);
oneSeat();
