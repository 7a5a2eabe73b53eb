/** Pauses what a page's scripts draw at each frame. The page then holds still while it is judged, and costs nothing. */

const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
const waiting = new Map<number, FrameRequestCallback>();
let isPaused = false;

window.requestAnimationFrame = (draw) => {
  const id = request((time) => (isPaused ? waiting.set(id, draw) : draw(time)));
  return id;
};
window.cancelAnimationFrame = (id) => {
  waiting.delete(id);
  cancel(id);
};

export function pauseFrameLoops(): void {
  isPaused = true;
  // A canvas is emptied when it is resized, as it is for a picture beyond the screen, and has to be drawn again.
  addEventListener("resize", resumeFrameLoops);
}

export function resumeFrameLoops(): void {
  isPaused = false;
  for (const [id, draw] of waiting) request((time) => waiting.delete(id) && draw(time));
}
