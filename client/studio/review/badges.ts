/** Places the numbers of marks so that none hides another. */

/** In pixels on the screen, with a little room around it. */
const BADGE = 21;

export interface Corner {
  x: number;
  y: number;
}

/** How far each badge moves from its mark's corner. It goes to the right, and to the next line at `width`. */
export function shiftsApart(corners: Corner[], width: number): Corner[] {
  const taken: Corner[] = [];
  return corners.map((corner) => {
    const place = { ...corner };
    while (taken.some(({ x, y }) => Math.abs(x - place.x) < BADGE && Math.abs(y - place.y) < BADGE)) {
      place.x += BADGE;
      if (place.x > width - BADGE) Object.assign(place, { x: corner.x, y: place.y + BADGE });
    }
    taken.push(place);
    return { x: place.x - corner.x, y: place.y - corner.y };
  });
}
