/** The hidden preferences of the simulated users. */

/** What a user sees of one element. Colours are OKLCH. */
export interface Seen {
  selector: string;
  radius: number;
  padding: number;
  border: number;
  weight: number;
  size: number;
  leading: number;
  blur: number;
  text: number[];
  fill: number[];
}

export interface Preference {
  elements: string;
  property: string;
  /** The user settles on one of these. The first is the nearest to what they are given. */
  liked: number[];
  /** A value from here on, away from the liked ones, bothers them. */
  disliked: number;
  /** A value that goes too far, and one that goes the wrong way. */
  tooFar: number;
  wrongWay: number;
  read(seen: Seen): number;
  write(value: number, seen: Seen): string;
  /** How they might say it on a pin. */
  notes: string[];
  /** The checks that a person would call right. */
  right: RegExp;
}

const BUTTONS = "button, .button, .btn";
const CARDS = ".card, .panel, .tile, [class$='-card']";
const HEADINGS = "h1, h2, h3";
const pixels = (value: number): string => `${value}px`;
const chromaOf = (colour: number[]): number => colour[1] ?? 0;
const withChroma = (chroma: number, [lightness, , hue]: number[]): string => `oklch(${lightness} ${chroma} ${hue})`;

// biome-ignore format: one preference on three lines reads as a table
export const PREFERENCES: Preference[] = [
  { elements: BUTTONS, property: "border-radius", liked: [3, 2], disliked: 6, tooFar: 0, wrongWay: 16,
    read: ({ radius }) => radius, write: pixels, right: /^(button|page) (max_radius <= [23]|pills <= 0)$/,
    notes: ["Too round", "Sharper corners here", "I think this should be more square", "圆角小一点"] },
  { elements: CARDS, property: "border-radius", liked: [24, 26], disliked: 18, tooFar: 40, wrongWay: 2,
    read: ({ radius }) => radius, write: pixels, right: /^(card|page) max_radius >= 2[46]$/,
    notes: ["Rounder", "Softer corners, please", "This card is too boxy", "再圆一点"] },
  { elements: BUTTONS, property: "padding", liked: [16, 18], disliked: 13, tooFar: 28, wrongWay: 3,
    read: ({ padding }) => padding, write: pixels, right: /^button padding >= 1[68]$/,
    notes: ["More padding", "It feels cramped", "Give the label some room", "太挤了"] },
  { elements: CARDS, property: "padding", liked: [32, 36], disliked: 26, tooFar: 56, wrongWay: 6,
    read: ({ padding }) => padding, write: pixels, right: /^card padding >= 3[26]$/,
    notes: ["Let it breathe", "More space inside", "Too tight", "留白多一些"] },
  { elements: CARDS, property: "border", liked: [2, 3], disliked: 1, tooFar: 6, wrongWay: 0,
    read: ({ border }) => border, write: (width) => `${width}px solid #8a8f98`, right: /^(card|page) max_border_width >= [23]$/,
    notes: ["A thicker border", "Stronger outline", "The border is too thin", "边框粗一点"] },
  { elements: HEADINGS, property: "font-weight", liked: [500, 400], disliked: 600, tooFar: 200, wrongWay: 900,
    read: ({ weight }) => weight, write: String, right: /^heading font_weight <= [45]00$/,
    notes: ["Too heavy", "Less bold", "A lighter weight for this title", "细一点"] },
  { elements: "h1", property: "font-size", liked: [60, 64], disliked: 50, tooFar: 90, wrongWay: 18,
    read: ({ size }) => size, write: pixels, right: /^heading (max|min)_font_size >= 6[04]$/,
    notes: ["Bigger", "Make the title much larger", "Too small for a headline", "标题大一点"] },
  { elements: "p", property: "font-size", liked: [17, 18], disliked: 15.5, tooFar: 24, wrongWay: 11,
    read: ({ size }) => size, write: pixels, right: /^(body|page) (body|min)_font_size >= 1[78]$/,
    notes: ["Too small", "Larger text", "I can hardly read this, make it bigger", "字号大一点"] },
  { elements: "p", property: "line-height", liked: [1.8, 1.85], disliked: 1.62, tooFar: 2.4, wrongWay: 1.05,
    read: ({ leading }) => leading, write: String, right: /^(body|page) line_height >= 1\.85?$/,
    notes: ["More leading", "The lines are too close", "Raise the line height", "行距大一点"] },
  { elements: BUTTONS, property: "background-color", liked: [0.05, 0.04], disliked: 0.1, tooFar: 0, wrongWay: 0.26,
    read: ({ fill }) => chromaOf(fill), write: (chroma, { fill }) => withChroma(chroma, fill), right: /^(button|page) max_chroma <= 0\.0\d$/,
    notes: ["Too loud", "A calmer colour", "Tone this down", "颜色太艳了"] },
  { elements: "p", property: "color", liked: [0.3, 0.26], disliked: 0.48, tooFar: 0.05, wrongWay: 0.75,
    // Light text lies on a dark ground, where nobody would darken it.
    read: ({ text: [lightness = 0] }) => (lightness > 0.66 ? 0 : lightness), write: (lightness) => `oklch(${lightness} 0.02 260)`,
    right: /^(body|page) min_contrast >= /, notes: ["Too faint", "Darker, please", "Hard to read", "太浅了"] },
  { elements: CARDS, property: "box-shadow", liked: [0], disliked: 2, tooFar: 0, wrongWay: 60,
    read: ({ blur }) => blur, write: (blur) => (blur ? `0 4px ${blur}px #0003` : "none"), right: /^(card|page) shadows <= 0$/,
    notes: ["No shadow", "Make it flat", "Drop the shadow", "不要阴影"] },
];

export function isDisliked(preference: Preference, seen: Seen): boolean {
  const [value, { disliked, liked }] = [preference.read(seen), preference];
  return (liked[0] ?? 0) < disliked ? value >= disliked : value <= disliked;
}

/** It runs in the page. */
export function seeElements(selector: string): Seen[] {
  const selectorOf = (element: Element): string => {
    const parent = element.parentElement;
    if (!parent || element === document.body) return "body";
    const alike = [...parent.children].filter(({ tagName }) => tagName === element.tagName);
    return `${selectorOf(parent)} > ${element.localName}:nth-of-type(${alike.indexOf(element) + 1})`;
  };
  const probe = document.createElement("i");
  document.head.append(probe);
  const oklch = (colour: string): number[] => {
    probe.style.color = `oklch(from ${colour} l c h)`;
    return (getComputedStyle(probe).color.match(/[\d.]+(e-\d+)?/g) ?? []).map(Number);
  };
  const shown = [...document.querySelectorAll<HTMLElement>(selector)].filter(
    (element) =>
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      element.offsetWidth > 20 &&
      element.textContent.trim().length > 1,
  );
  return shown.map((element) => {
    const style = getComputedStyle(element);
    const sides = [style.paddingTop, style.paddingRight, style.paddingBottom, style.paddingLeft].map(Number.parseFloat);
    const size = Number.parseFloat(style.fontSize);
    return {
      selector: selectorOf(element),
      radius: Number.parseFloat(style.borderTopLeftRadius),
      padding: sides.reduce((sum, side) => sum + side) / 4,
      border: Number.parseFloat(style.borderTopWidth),
      weight: Number(style.fontWeight),
      size,
      leading: Number.parseFloat(style.lineHeight) / size || 1.2,
      blur: Number.parseFloat(style.boxShadow.match(/[\d.-]+px/g)?.[2] ?? "0"),
      text: oklch(style.color),
      fill: oklch(style.backgroundColor),
    };
  });
}
