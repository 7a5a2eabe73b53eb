import { type ReactNode, type RefObject, useEffect, useState } from "react";
import type { LinksOfPage } from "../../../generated/operations.ts";
import { type Board, type Point, pathOf, routeArrows, routeMenu } from "./routes.ts";

interface ArrowsProps {
  /** It holds the artboards, and the label of the menu. */
  map: RefObject<HTMLElement>;
  /** In the order of the artboards. */
  pages: LinksOfPage[];
  /** The page under the pointer or the focus. Its arrows stand out. */
  active?: string;
}

interface Places {
  boards: Board[];
  menu?: Point;
}

function measure(map: HTMLElement): Places {
  const origin = map.getBoundingClientRect();
  const boards = [...map.querySelectorAll(".at-artboard")].map((board) => {
    const { left, right, top, bottom } = board.getBoundingClientRect();
    const picture = (board.querySelector(".at-picture") ?? board).getBoundingClientRect();
    return {
      left: left - origin.left,
      right: right - origin.left,
      top: top - origin.top,
      bottom: bottom - origin.top,
      middle: picture.top + picture.height / 2 - origin.top,
    };
  });
  const label = map.querySelector(".at-map-menu")?.getBoundingClientRect();
  return { boards, menu: label && { x: label.left - origin.left, y: label.top + label.height / 2 - origin.top } };
}

/** The links between the artboards. Each artboard says the same in words. */
export function Arrows({ map, pages, active }: ArrowsProps): ReactNode {
  const [{ boards, menu }, setPlaces] = useState<Places>({ boards: [] });
  useEffect(() => {
    const element = map.current;
    if (!element) return;
    const observer = new ResizeObserver(() => setPlaces(measure(element)));
    for (const part of [element, ...element.querySelectorAll(".at-artboard")]) observer.observe(part);
    return () => observer.disconnect();
  }, [map, pages]);
  if (boards.length !== pages.length) return null;

  const placeOf = (path: string): number => pages.findIndex((page) => page.path === path);
  const links = pages.flatMap(({ path, links }) => links.map((link) => ({ ...link, from: path })));
  const own = links.filter(({ isInMenu }) => !isInMenu);
  const routes = routeArrows(
    boards,
    own.map(({ from, to }) => ({ from: placeOf(from), to: placeOf(to) })),
  );
  const lines = own.map(({ from, to }, index) => ({
    from,
    to,
    corners: routes[index] ?? [],
    isActive: from === active || to === active,
  }));
  const inMenu = links.filter(({ isInMenu }) => isInMenu);
  const items = [...new Set(inMenu.map(({ to }) => to))];

  return (
    <svg className="at-arrows" aria-hidden="true" data-has-active={lines.some(({ isActive }) => isActive)}>
      <g data-kind="menu">
        {menu && items.map((to) => <path key={to} data-to={to} d={pathOf(routeMenu(boards, menu, placeOf(to)))} />)}
      </g>
      {[false, true].map((isOnTop) => (
        <g key={String(isOnTop)} data-kind={isOnTop ? "active" : "link"}>
          {lines
            .filter(({ isActive }) => isActive === isOnTop)
            .map(({ from, to, corners }) => (
              <path key={`${from} ${to}`} data-from={from} data-to={to} d={pathOf(corners, true)} />
            ))}
        </g>
      ))}
    </svg>
  );
}
