/** The host's errors. Each is a code and a message id, so that it can be shown in the user's language. */
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { type MessageId, messages } from "../generated/manifest.ts";
import type { Language } from "../generated/operations.ts";

type Values = Record<string, string>;

export interface Failure {
  code: string;
  message: string;
  /** Absent when `message` comes from the system, or has been rendered by the core. */
  id?: MessageId;
  values?: Values;
}

export function render(id: MessageId, values: Values, language: Language): string {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(messages[language]));
  return bundle.formatPattern(bundle.getMessage(id)?.value ?? id, values);
}

export function fromFailure({ message, ...facts }: Failure): Error & Failure {
  return Object.assign(new Error(message), facts);
}

export function codedError(code: string, id: MessageId, values: Values = {}): Error & Failure {
  return fromFailure({ code, id, values, message: render(id, values, "en") });
}

export function isCoded(error: unknown): error is Error & Failure {
  return error instanceof Error && "id" in error && "values" in error;
}

/** For an error that does not pass through the core, which puts the code first in its own. */
export function refusal(code: string, id: MessageId, values: Values = {}, language: Language = "en"): Error & Failure {
  return fromFailure({ code, message: `${code}: ${render(id, values, language)}` });
}

export function toFailure(error: unknown): Failure {
  const { code, message } = error as Partial<Failure>;
  const facts = isCoded(error) && { id: error.id, values: error.values };
  return { code: typeof code === "string" ? code : "INTERNAL", message: message ?? String(error), ...facts };
}

/** For a person: in their language, and without the code that the core puts first. */
export function wordsOf({ code, message, id, values = {} }: Failure, language: Language): string {
  if (id) return render(id, values, language);
  return message.startsWith(`${code}: `) ? message.slice(code.length + 2) : message;
}

/** Another program's error, as a value for one of our messages. */
export function causeOf(error: unknown): { cause: string } {
  return { cause: toFailure(error).message.slice(0, 400) };
}
