import { language, t } from "./index.ts";

const formats = new Map<string, Intl.DateTimeFormat>();

/** Making a format takes far longer than using one, and a list uses it for every row. */
function dateFormat(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify([language.get(), options]);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(language.get(), options);
  formats.set(key, format);
  return format;
}

/** As much of a time as tells it from now. */
export function when(time: string | number): string {
  const [date, now] = [new Date(time), new Date()];
  if (Number.isNaN(date.getTime())) return "";
  if (date.toDateString() === now.toDateString())
    return t("today", { time: dateFormat({ timeStyle: "short" }).format(date) });
  const isThisYear = date.getFullYear() === now.getFullYear();
  return dateFormat(
    isThisYear ? { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } : { dateStyle: "medium" },
  ).format(date);
}

export function fileSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 1 << 20 ? `${Math.round(bytes / 1024)} KB` : `${(bytes / (1 << 20)).toFixed(1)} MB`;
}

export function lastName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1) || path;
}

/** A first guess at an id for a name. The core has the last word on what is valid. */
export function suggestId(name: string): string {
  return (
    name
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? []
  )
    .join("-")
    .slice(0, 60);
}
