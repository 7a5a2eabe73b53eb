export const SCRIPT_SOURCES = "'unsafe-inline' 'unsafe-eval' blob: data:";

/** What a mockup may do, in the preview and in the headless browser alike. */
export function framePolicy(moreSandbox: string, moreConnections: string, moreScripts = ""): string {
  return [
    `sandbox allow-scripts allow-forms ${moreSandbox}`,
    "default-src 'none'",
    `script-src ${SCRIPT_SOURCES} ${moreScripts}`.trim(),
    "style-src 'unsafe-inline' blob: data:",
    "img-src blob: data:",
    "font-src blob: data:",
    "media-src blob: data:",
    `connect-src blob: data: ${moreConnections}`,
    "frame-ancestors 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}
