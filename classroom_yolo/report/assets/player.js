// The video is shown only through a canvas, so that no frame appears without its covers,
// as it could in full screen or picture-in-picture.
const player = document.getElementById("player");
const canvas = player.querySelector("canvas");
const video = Object.assign(document.createElement("video"), { muted: true, preload: "none", src: lesson.video });
const pauseButton = document.getElementById("pause");
let watched = { seat: null, start: 0 };
[canvas.width, canvas.height] = lesson.size;

function drawFrame() {
  const pen = canvas.getContext("2d");
  const time = video.currentTime;
  pen.drawImage(video, 0, 0, canvas.width, canvas.height);
  pen.fillStyle = "#282828";
  if (lesson.covers.length) {
    const known = !lesson.gaps.some(([start, end]) => start <= time && time < end);
    const boxes = (known && lesson.covers[Math.floor(time / lesson.step)]) || [[0, 0, ...lesson.size]];
    for (const [x1, y1, x2, y2] of boxes) pen.fillRect(x1, y1, x2 - x1, y2 - y1);
  }
  const [, layout, right, down] = lesson.cameras.findLast(([keyframe]) => keyframe * lesson.step <= time);
  Object.assign(pen, { strokeStyle: "#f0e442", lineWidth: canvas.width / 250 });
  for (const { box: [x1, y1, x2, y2] } of lesson.places.filter((p) => p.seat === watched.seat && p.layout === layout)) {
    pen.strokeRect(x1 + right, y1 + down, x2 - x1, y2 - y1);
  }
}

function keepDrawing() {
  if (!video.seeking && video.readyState >= video.HAVE_CURRENT_DATA) drawFrame();
  if (!player.hidden) requestAnimationFrame(keepDrawing);
}

function watch(title, seat, start) {
  watched = { seat, start };
  document.getElementById("playing").textContent = title;
  if (player.hidden) requestAnimationFrame(keepDrawing);
  player.hidden = false;
  resume();
}

function resume() {
  video.currentTime = watched.start;
  video.play().catch(() => {}); // a file that cannot play is reported by the error event
}

function setPlayable(playable) {
  document.getElementById("unplayable").hidden = playable;
  canvas.style.display = playable ? "" : "none";
}

video.onerror = () => setPlayable(false);
video.onloadeddata = () => setPlayable(video.videoWidth > 0);
video.onplay = video.onpause = () => (pauseButton.textContent = video.paused ? "Play" : "Pause");
pauseButton.onclick = () => (video.paused ? video.play() : video.pause());
document.getElementById("close").onclick = () => {
  video.pause();
  player.hidden = true;
};
player.querySelector("input").onchange = (event) => {
  video.src = URL.createObjectURL(event.target.files[0]);
  resume();
};
