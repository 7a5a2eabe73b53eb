import { isKey, t } from "../../text/index.ts";

export function ruleName(rule: string): string {
  const key = `rule.${rule}`;
  return isKey(key) ? t(key) : rule;
}
