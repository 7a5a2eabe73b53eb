/** Pauses what a page's scripts draw at each frame. The page then holds still while it is judged, and costs nothing. */

/** Without a graphics card, one frame of a large canvas may take a second, and each step of ours waits behind one. */
const SLOW_FRAME_MS = 120;
const SLOW_FRAMES_IN_A_ROW = 3;
/** A page with such frames rests for this many times as long as its last one took. */
const REST_PER_FRAME = 10;

const { requestAnimationFrame: request, cancelAnimationFrame: cancel, setTimeout: later } = window;
const waiting = new Map<number, FrameRequestCallback>();
let [isPaused, isResting, mayRest, isTiming, slowFrames] = [false, false, false, false, 0];

function drawWaiting(): void {
  if (isPaused || isResting) return;
  for (const [id, draw] of waiting) request((time) => waiting.delete(id) && drawTimed(draw, time));
}

function endRest(): void {
  isResting = false;
  drawWaiting();
}

/** The cost of a drawing shows only in how late the next frame comes. */
function timeFrame(): void {
  const start = performance.now();
  isTiming = true;
  request(() => {
    const millis = performance.now() - start;
    isTiming = false;
    slowFrames = millis > SLOW_FRAME_MS ? slowFrames + 1 : 0;
    if (slowFrames < SLOW_FRAMES_IN_A_ROW) return;
    isResting = true;
    later(endRest, millis * REST_PER_FRAME);
  });
}

function drawTimed(draw: FrameRequestCallback, time: number): void {
  if (mayRest && !isTiming && document.querySelector("canvas")) timeFrame();
  draw(time);
}

window.requestAnimationFrame = (draw) => {
  const id = request((time) => (isPaused || isResting ? waiting.set(id, draw) : drawTimed(draw, time)));
  return id;
};
window.cancelAnimationFrame = (id) => {
  waiting.delete(id);
  cancel(id);
};

/** A canvas is emptied when it is resized, as it is for a picture beyond the screen, and has to be drawn again. */
function drawAfterResize(): void {
  isPaused = false;
  endRest();
}

/** Not for a running app, whose charts are watched until they stop changing. */
export function restAfterSlowFrames(): void {
  mayRest = true;
  addEventListener("resize", drawAfterResize);
}

export function pauseFrameLoops(): void {
  isPaused = true;
  addEventListener("resize", drawAfterResize);
}

export function resumeFrameLoops(): void {
  isPaused = false;
  drawWaiting();
}
