#!/usr/bin/env node
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// node_modules/.pnpm/@fluent+bundle@0.19.1/node_modules/@fluent/bundle/index.js
var require_bundle = __commonJS({
  "node_modules/.pnpm/@fluent+bundle@0.19.1/node_modules/@fluent/bundle/index.js"(exports, module) {
    (function(global, factory) {
      typeof exports === "object" && typeof module !== "undefined" ? factory(exports) : typeof define === "function" && define.amd ? define("@fluent/bundle", ["exports"], factory) : (global = typeof globalThis !== "undefined" ? globalThis : global || self, factory(global.FluentBundle = {}));
    })(exports, (function(exports2) {
      "use strict";
      class FluentType {
        /**
         * Create a `FluentType` instance.
         *
         * @param value The JavaScript value to wrap.
         */
        constructor(value) {
          this.value = value;
        }
        /**
         * Unwrap the raw value stored by this `FluentType`.
         */
        valueOf() {
          return this.value;
        }
      }
      class FluentNone extends FluentType {
        /**
         * Create an instance of `FluentNone` with an optional fallback value.
         * @param value The fallback value of this `FluentNone`.
         */
        constructor(value = "???") {
          super(value);
        }
        /**
         * Format this `FluentNone` to the fallback string.
         */
        toString(scope) {
          return `{${this.value}}`;
        }
      }
      class FluentNumber extends FluentType {
        /**
         * Create an instance of `FluentNumber` with options to the
         * `Intl.NumberFormat` constructor.
         *
         * @param value The number value of this `FluentNumber`.
         * @param opts Options which will be passed to `Intl.NumberFormat`.
         */
        constructor(value, opts = {}) {
          super(value);
          this.opts = opts;
        }
        /**
         * Format this `FluentNumber` to a string.
         */
        toString(scope) {
          if (scope) {
            try {
              const nf = scope.memoizeIntlObject(Intl.NumberFormat, this.opts);
              return nf.format(this.value);
            } catch (err) {
              scope.reportError(err);
            }
          }
          return this.value.toString(10);
        }
      }
      class FluentDateTime extends FluentType {
        static supportsValue(value) {
          if (typeof value === "number")
            return true;
          if (value instanceof Date)
            return true;
          if (value instanceof FluentType)
            return FluentDateTime.supportsValue(value.valueOf());
          if ("Temporal" in globalThis) {
            const _Temporal = globalThis.Temporal;
            if (value instanceof _Temporal.Instant || value instanceof _Temporal.PlainDateTime || value instanceof _Temporal.PlainDate || value instanceof _Temporal.PlainMonthDay || value instanceof _Temporal.PlainTime || value instanceof _Temporal.PlainYearMonth) {
              return true;
            }
          }
          return false;
        }
        /**
         * Create an instance of `FluentDateTime` with options to the
         * `Intl.DateTimeFormat` constructor.
         *
         * @param value The number value of this `FluentDateTime`, in milliseconds.
         * @param opts Options which will be passed to `Intl.DateTimeFormat`.
         */
        constructor(value, opts = {}) {
          if (value instanceof FluentDateTime) {
            opts = { ...value.opts, ...opts };
            value = value.value;
          } else if (value instanceof FluentType) {
            value = value.valueOf();
          }
          if (typeof value === "object" && "calendarId" in value && opts.calendar === void 0) {
            opts = { ...opts, calendar: value.calendarId };
          }
          super(value);
          this.opts = opts;
        }
        [Symbol.toPrimitive](hint) {
          return hint === "string" ? this.toString() : this.toNumber();
        }
        /**
         * Convert this `FluentDateTime` to a number.
         * Note that this isn't always possible due to the nature of Temporal objects.
         * In such cases, a TypeError will be thrown.
         */
        toNumber() {
          const value = this.value;
          if (typeof value === "number")
            return value;
          if (value instanceof Date)
            return value.getTime();
          if ("epochMilliseconds" in value) {
            return value.epochMilliseconds;
          }
          if ("toZonedDateTime" in value) {
            return value.toZonedDateTime("UTC").epochMilliseconds;
          }
          throw new TypeError("Unwrapping a non-number value as a number");
        }
        /**
         * Format this `FluentDateTime` to a string.
         */
        toString(scope) {
          if (scope) {
            try {
              const dtf = scope.memoizeIntlObject(Intl.DateTimeFormat, this.opts);
              return dtf.format(this.value);
            } catch (err) {
              scope.reportError(err);
            }
          }
          if (typeof this.value === "number" || this.value instanceof Date) {
            return new Date(this.value).toISOString();
          }
          return this.value.toString();
        }
      }
      const MAX_PLACEABLES = 100;
      const FSI = "⁨";
      const PDI = "⁩";
      function match(scope, selector, key) {
        if (key === selector) {
          return true;
        }
        if (key instanceof FluentNumber && selector instanceof FluentNumber && key.value === selector.value) {
          return true;
        }
        if (selector instanceof FluentNumber && typeof key === "string") {
          let category = scope.memoizeIntlObject(Intl.PluralRules, selector.opts).select(selector.value);
          if (key === category) {
            return true;
          }
        }
        return false;
      }
      function getDefault(scope, variants, star) {
        if (variants[star]) {
          return resolvePattern(scope, variants[star].value);
        }
        scope.reportError(new RangeError("No default"));
        return new FluentNone();
      }
      function getArguments(scope, args) {
        const positional = [];
        const named = /* @__PURE__ */ Object.create(null);
        for (const arg of args) {
          if (arg.type === "narg") {
            named[arg.name] = resolveExpression(scope, arg.value);
          } else {
            positional.push(resolveExpression(scope, arg));
          }
        }
        return { positional, named };
      }
      function resolveExpression(scope, expr) {
        switch (expr.type) {
          case "str":
            return expr.value;
          case "num":
            return new FluentNumber(expr.value, {
              minimumFractionDigits: expr.precision
            });
          case "var":
            return resolveVariableReference(scope, expr);
          case "mesg":
            return resolveMessageReference(scope, expr);
          case "term":
            return resolveTermReference(scope, expr);
          case "func":
            return resolveFunctionReference(scope, expr);
          case "select":
            return resolveSelectExpression(scope, expr);
          default:
            return new FluentNone();
        }
      }
      function resolveVariableReference(scope, { name }) {
        let arg;
        if (scope.params) {
          if (Object.prototype.hasOwnProperty.call(scope.params, name)) {
            arg = scope.params[name];
          } else {
            return new FluentNone(`$${name}`);
          }
        } else if (scope.args && Object.prototype.hasOwnProperty.call(scope.args, name)) {
          arg = scope.args[name];
        } else {
          scope.reportError(new ReferenceError(`Unknown variable: $${name}`));
          return new FluentNone(`$${name}`);
        }
        if (arg instanceof FluentType) {
          return arg;
        }
        switch (typeof arg) {
          case "string":
            return arg;
          case "number":
            return new FluentNumber(arg);
          case "object":
            if (FluentDateTime.supportsValue(arg)) {
              return new FluentDateTime(arg);
            }
          // eslint-disable-next-line no-fallthrough
          default:
            scope.reportError(new TypeError(`Variable type not supported: $${name}, ${typeof arg}`));
            return new FluentNone(`$${name}`);
        }
      }
      function resolveMessageReference(scope, { name, attr }) {
        const message = scope.bundle._messages.get(name);
        if (!message) {
          scope.reportError(new ReferenceError(`Unknown message: ${name}`));
          return new FluentNone(name);
        }
        if (attr) {
          const attribute = message.attributes[attr];
          if (attribute) {
            return resolvePattern(scope, attribute);
          }
          scope.reportError(new ReferenceError(`Unknown attribute: ${attr}`));
          return new FluentNone(`${name}.${attr}`);
        }
        if (message.value) {
          return resolvePattern(scope, message.value);
        }
        scope.reportError(new ReferenceError(`No value: ${name}`));
        return new FluentNone(name);
      }
      function resolveTermReference(scope, { name, attr, args }) {
        const id = `-${name}`;
        const term = scope.bundle._terms.get(id);
        if (!term) {
          scope.reportError(new ReferenceError(`Unknown term: ${id}`));
          return new FluentNone(id);
        }
        if (attr) {
          const attribute = term.attributes[attr];
          if (attribute) {
            scope.params = getArguments(scope, args).named;
            const resolved2 = resolvePattern(scope, attribute);
            scope.params = null;
            return resolved2;
          }
          scope.reportError(new ReferenceError(`Unknown attribute: ${attr}`));
          return new FluentNone(`${id}.${attr}`);
        }
        scope.params = getArguments(scope, args).named;
        const resolved = resolvePattern(scope, term.value);
        scope.params = null;
        return resolved;
      }
      function resolveFunctionReference(scope, { name, args }) {
        let func = scope.bundle._functions[name];
        if (!func) {
          scope.reportError(new ReferenceError(`Unknown function: ${name}()`));
          return new FluentNone(`${name}()`);
        }
        if (typeof func !== "function") {
          scope.reportError(new TypeError(`Function ${name}() is not callable`));
          return new FluentNone(`${name}()`);
        }
        try {
          let resolved = getArguments(scope, args);
          return func(resolved.positional, resolved.named);
        } catch (err) {
          scope.reportError(err);
          return new FluentNone(`${name}()`);
        }
      }
      function resolveSelectExpression(scope, { selector, variants, star }) {
        let sel = resolveExpression(scope, selector);
        if (sel instanceof FluentNone) {
          return getDefault(scope, variants, star);
        }
        for (const variant of variants) {
          const key = resolveExpression(scope, variant.key);
          if (match(scope, sel, key)) {
            return resolvePattern(scope, variant.value);
          }
        }
        return getDefault(scope, variants, star);
      }
      function resolveComplexPattern(scope, ptn) {
        if (scope.dirty.has(ptn)) {
          scope.reportError(new RangeError("Cyclic reference"));
          return new FluentNone();
        }
        scope.dirty.add(ptn);
        const result = [];
        const useIsolating = scope.bundle._useIsolating && ptn.length > 1;
        for (const elem of ptn) {
          if (typeof elem === "string") {
            result.push(scope.bundle._transform(elem));
            continue;
          }
          scope.placeables++;
          if (scope.placeables > MAX_PLACEABLES) {
            scope.dirty.delete(ptn);
            throw new RangeError(`Too many placeables expanded: ${scope.placeables}, max allowed is ${MAX_PLACEABLES}`);
          }
          if (useIsolating) {
            result.push(FSI);
          }
          result.push(resolveExpression(scope, elem).toString(scope));
          if (useIsolating) {
            result.push(PDI);
          }
        }
        scope.dirty.delete(ptn);
        return result.join("");
      }
      function resolvePattern(scope, value) {
        if (typeof value === "string") {
          return scope.bundle._transform(value);
        }
        return resolveComplexPattern(scope, value);
      }
      class Scope {
        constructor(bundle, errors, args) {
          this.dirty = /* @__PURE__ */ new WeakSet();
          this.params = null;
          this.placeables = 0;
          this.bundle = bundle;
          this.errors = errors;
          this.args = args;
        }
        reportError(error) {
          if (!this.errors || !(error instanceof Error)) {
            throw error;
          }
          this.errors.push(error);
        }
        memoizeIntlObject(ctor, opts) {
          let cache2 = this.bundle._intls.get(ctor);
          if (!cache2) {
            cache2 = {};
            this.bundle._intls.set(ctor, cache2);
          }
          let id = JSON.stringify(opts);
          if (!cache2[id]) {
            cache2[id] = new ctor(this.bundle.locales, opts);
          }
          return cache2[id];
        }
      }
      function values(opts, allowed) {
        const unwrapped = /* @__PURE__ */ Object.create(null);
        for (const [name, opt] of Object.entries(opts)) {
          if (allowed.includes(name)) {
            unwrapped[name] = opt.valueOf();
          }
        }
        return unwrapped;
      }
      const NUMBER_ALLOWED = [
        "unitDisplay",
        "currencyDisplay",
        "useGrouping",
        "minimumIntegerDigits",
        "minimumFractionDigits",
        "maximumFractionDigits",
        "minimumSignificantDigits",
        "maximumSignificantDigits"
      ];
      function NUMBER(args, opts) {
        let arg = args[0];
        if (arg instanceof FluentNone) {
          return new FluentNone(`NUMBER(${arg.valueOf()})`);
        }
        if (arg instanceof FluentNumber) {
          return new FluentNumber(arg.valueOf(), {
            ...arg.opts,
            ...values(opts, NUMBER_ALLOWED)
          });
        }
        if (arg instanceof FluentDateTime) {
          return new FluentNumber(arg.toNumber(), {
            ...values(opts, NUMBER_ALLOWED)
          });
        }
        throw new TypeError("Invalid argument to NUMBER");
      }
      const DATETIME_ALLOWED = [
        "dateStyle",
        "timeStyle",
        "fractionalSecondDigits",
        "dayPeriod",
        "hour12",
        "weekday",
        "era",
        "year",
        "month",
        "day",
        "hour",
        "minute",
        "second",
        "timeZoneName"
      ];
      function DATETIME(args, opts) {
        let arg = args[0];
        if (arg instanceof FluentNone) {
          return new FluentNone(`DATETIME(${arg.valueOf()})`);
        }
        if (arg instanceof FluentDateTime || arg instanceof FluentNumber) {
          return new FluentDateTime(arg, values(opts, DATETIME_ALLOWED));
        }
        throw new TypeError("Invalid argument to DATETIME");
      }
      const cache = /* @__PURE__ */ new Map();
      function getMemoizerForLocale(locales) {
        const stringLocale = Array.isArray(locales) ? locales.join(" ") : locales;
        let memoizer = cache.get(stringLocale);
        if (memoizer === void 0) {
          memoizer = /* @__PURE__ */ new Map();
          cache.set(stringLocale, memoizer);
        }
        return memoizer;
      }
      class FluentBundle2 {
        /**
         * Create an instance of `FluentBundle`.
         *
         * @example
         * ```js
         * let bundle = new FluentBundle(["en-US", "en"]);
         *
         * let bundle = new FluentBundle(locales, {useIsolating: false});
         *
         * let bundle = new FluentBundle(locales, {
         *   useIsolating: true,
         *   functions: {
         *     NODE_ENV: () => process.env.NODE_ENV
         *   }
         * });
         * ```
         *
         * @param locales - Used to instantiate `Intl` formatters used by translations.
         * @param options - Optional configuration for the bundle.
         */
        constructor(locales, { functions, useIsolating = true, transform = (v) => v } = {}) {
          this._terms = /* @__PURE__ */ new Map();
          this._messages = /* @__PURE__ */ new Map();
          this.locales = Array.isArray(locales) ? locales : [locales];
          this._functions = {
            NUMBER,
            DATETIME,
            ...functions
          };
          this._useIsolating = useIsolating;
          this._transform = transform;
          this._intls = getMemoizerForLocale(locales);
        }
        /**
         * Check if a message is present in the bundle.
         *
         * @param id - The identifier of the message to check.
         */
        hasMessage(id) {
          return this._messages.has(id);
        }
        /**
         * Return a raw unformatted message object from the bundle.
         *
         * Raw messages are `{value, attributes}` shapes containing translation units
         * called `Patterns`. `Patterns` are implementation-specific; they should be
         * treated as black boxes and formatted with `FluentBundle.formatPattern`.
         *
         * @param id - The identifier of the message to check.
         */
        getMessage(id) {
          return this._messages.get(id);
        }
        /**
         * Add a translation resource to the bundle.
         *
         * @example
         * ```js
         * let res = new FluentResource("foo = Foo");
         * bundle.addResource(res);
         * bundle.getMessage("foo");
         * // → {value: .., attributes: {..}}
         * ```
         *
         * @param res
         * @param options
         */
        addResource(res, { allowOverrides = false } = {}) {
          const errors = [];
          for (let i = 0; i < res.body.length; i++) {
            let entry = res.body[i];
            if (entry.id.startsWith("-")) {
              if (allowOverrides === false && this._terms.has(entry.id)) {
                errors.push(new Error(`Attempt to override an existing term: "${entry.id}"`));
                continue;
              }
              this._terms.set(entry.id, entry);
            } else {
              if (allowOverrides === false && this._messages.has(entry.id)) {
                errors.push(new Error(`Attempt to override an existing message: "${entry.id}"`));
                continue;
              }
              this._messages.set(entry.id, entry);
            }
          }
          return errors;
        }
        /**
         * Format a `Pattern` to a string.
         *
         * Format a raw `Pattern` into a string. `args` will be used to resolve
         * references to variables passed as arguments to the translation.
         *
         * In case of errors `formatPattern` will try to salvage as much of the
         * translation as possible and will still return a string. For performance
         * reasons, the encountered errors are not returned but instead are appended
         * to the `errors` array passed as the third argument.
         *
         * If `errors` is omitted, the first encountered error will be thrown.
         *
         * @example
         * ```js
         * let errors = [];
         * bundle.addResource(
         *     new FluentResource("hello = Hello, {$name}!"));
         *
         * let hello = bundle.getMessage("hello");
         * if (hello.value) {
         *     bundle.formatPattern(hello.value, {name: "Jane"}, errors);
         *     // Returns "Hello, Jane!" and `errors` is empty.
         *
         *     bundle.formatPattern(hello.value, undefined, errors);
         *     // Returns "Hello, {$name}!" and `errors` is now:
         *     // [<ReferenceError: Unknown variable: name>]
         * }
         * ```
         */
        formatPattern(pattern, args = null, errors = null) {
          if (typeof pattern === "string") {
            return this._transform(pattern);
          }
          let scope = new Scope(this, errors, args);
          try {
            let value = resolveComplexPattern(scope, pattern);
            return value.toString(scope);
          } catch (err) {
            if (scope.errors && err instanceof Error) {
              scope.errors.push(err);
              return new FluentNone().toString(scope);
            }
            throw err;
          }
        }
      }
      const RE_MESSAGE_START = /^(-?[a-zA-Z][\w-]*) *= */gm;
      const RE_ATTRIBUTE_START = /\.([a-zA-Z][\w-]*) *= */y;
      const RE_VARIANT_START = /\*?\[/y;
      const RE_NUMBER_LITERAL = /(-?[0-9]+(?:\.([0-9]+))?)/y;
      const RE_IDENTIFIER = /([a-zA-Z][\w-]*)/y;
      const RE_REFERENCE = /([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y;
      const RE_FUNCTION_NAME = /^[A-Z][A-Z0-9_-]*$/;
      const RE_TEXT_RUN = /([^{}\n\r]+)/y;
      const RE_STRING_RUN = /([^\\"\n\r]*)/y;
      const RE_STRING_ESCAPE = /\\([\\"])/y;
      const RE_UNICODE_ESCAPE = /\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y;
      const RE_LEADING_NEWLINES = /^\n+/;
      const RE_TRAILING_SPACES = / +$/;
      const RE_BLANK_LINES = / *\r?\n/g;
      const RE_INDENT = /( *)$/;
      const TOKEN_BRACE_OPEN = /{\s*/y;
      const TOKEN_BRACE_CLOSE = /\s*}/y;
      const TOKEN_BRACKET_OPEN = /\[\s*/y;
      const TOKEN_BRACKET_CLOSE = /\s*] */y;
      const TOKEN_PAREN_OPEN = /\s*\(\s*/y;
      const TOKEN_ARROW = /\s*->\s*/y;
      const TOKEN_COLON = /\s*:\s*/y;
      const TOKEN_COMMA = /\s*,?\s*/y;
      const TOKEN_BLANK = /\s+/y;
      class FluentResource2 {
        constructor(source) {
          this.body = [];
          RE_MESSAGE_START.lastIndex = 0;
          let cursor = 0;
          while (true) {
            let next = RE_MESSAGE_START.exec(source);
            if (next === null) {
              break;
            }
            cursor = RE_MESSAGE_START.lastIndex;
            try {
              this.body.push(parseMessage(next[1]));
            } catch (err) {
              if (err instanceof SyntaxError) {
                continue;
              }
              throw err;
            }
          }
          function test(re) {
            re.lastIndex = cursor;
            return re.test(source);
          }
          function consumeChar(char, errorClass) {
            if (source[cursor] === char) {
              cursor++;
              return true;
            }
            if (errorClass) {
              throw new errorClass(`Expected ${char}`);
            }
            return false;
          }
          function consumeToken(re, errorClass) {
            if (test(re)) {
              cursor = re.lastIndex;
              return true;
            }
            if (errorClass) {
              throw new errorClass(`Expected ${re.toString()}`);
            }
            return false;
          }
          function match2(re) {
            re.lastIndex = cursor;
            let result = re.exec(source);
            if (result === null) {
              throw new SyntaxError(`Expected ${re.toString()}`);
            }
            cursor = re.lastIndex;
            return result;
          }
          function match1(re) {
            return match2(re)[1];
          }
          function parseMessage(id) {
            let value = parsePattern();
            let attributes = parseAttributes();
            if (value === null && Object.keys(attributes).length === 0) {
              throw new SyntaxError("Expected message value or attributes");
            }
            return { id, value, attributes };
          }
          function parseAttributes() {
            let attrs = /* @__PURE__ */ Object.create(null);
            while (test(RE_ATTRIBUTE_START)) {
              let name = match1(RE_ATTRIBUTE_START);
              let value = parsePattern();
              if (value === null) {
                throw new SyntaxError("Expected attribute value");
              }
              attrs[name] = value;
            }
            return attrs;
          }
          function parsePattern() {
            let first;
            if (test(RE_TEXT_RUN)) {
              first = match1(RE_TEXT_RUN);
            }
            if (source[cursor] === "{" || source[cursor] === "}") {
              return parsePatternElements(first ? [first] : [], Infinity);
            }
            let indent = parseIndent();
            if (indent) {
              if (first) {
                return parsePatternElements([first, indent], indent.length);
              }
              indent.value = trim(indent.value, RE_LEADING_NEWLINES);
              return parsePatternElements([indent], indent.length);
            }
            if (first) {
              return trim(first, RE_TRAILING_SPACES);
            }
            return null;
          }
          function parsePatternElements(elements = [], commonIndent) {
            while (true) {
              if (test(RE_TEXT_RUN)) {
                elements.push(match1(RE_TEXT_RUN));
                continue;
              }
              if (source[cursor] === "{") {
                elements.push(parsePlaceable());
                continue;
              }
              if (source[cursor] === "}") {
                throw new SyntaxError("Unbalanced closing brace");
              }
              let indent = parseIndent();
              if (indent) {
                elements.push(indent);
                commonIndent = Math.min(commonIndent, indent.length);
                continue;
              }
              break;
            }
            let lastIndex = elements.length - 1;
            let lastElement = elements[lastIndex];
            if (typeof lastElement === "string") {
              elements[lastIndex] = trim(lastElement, RE_TRAILING_SPACES);
            }
            let baked = [];
            for (let element of elements) {
              if (element instanceof Indent) {
                element = element.value.slice(0, element.value.length - commonIndent);
              }
              if (element) {
                baked.push(element);
              }
            }
            return baked;
          }
          function parsePlaceable() {
            consumeToken(TOKEN_BRACE_OPEN, SyntaxError);
            let selector = parseInlineExpression();
            if (consumeToken(TOKEN_BRACE_CLOSE)) {
              return selector;
            }
            if (consumeToken(TOKEN_ARROW)) {
              let variants = parseVariants();
              consumeToken(TOKEN_BRACE_CLOSE, SyntaxError);
              return {
                type: "select",
                selector,
                ...variants
              };
            }
            throw new SyntaxError("Unclosed placeable");
          }
          function parseInlineExpression() {
            if (source[cursor] === "{") {
              return parsePlaceable();
            }
            if (test(RE_REFERENCE)) {
              let [, sigil, name, attr = null] = match2(RE_REFERENCE);
              if (sigil === "$") {
                return { type: "var", name };
              }
              if (consumeToken(TOKEN_PAREN_OPEN)) {
                let args = parseArguments();
                if (sigil === "-") {
                  return { type: "term", name, attr, args };
                }
                if (RE_FUNCTION_NAME.test(name)) {
                  return { type: "func", name, args };
                }
                throw new SyntaxError("Function names must be all upper-case");
              }
              if (sigil === "-") {
                return {
                  type: "term",
                  name,
                  attr,
                  args: []
                };
              }
              return { type: "mesg", name, attr };
            }
            return parseLiteral();
          }
          function parseArguments() {
            let args = [];
            while (true) {
              switch (source[cursor]) {
                case ")":
                  cursor++;
                  return args;
                case void 0:
                  throw new SyntaxError("Unclosed argument list");
              }
              args.push(parseArgument());
              consumeToken(TOKEN_COMMA);
            }
          }
          function parseArgument() {
            let expr = parseInlineExpression();
            if (expr.type !== "mesg") {
              return expr;
            }
            if (consumeToken(TOKEN_COLON)) {
              return {
                type: "narg",
                name: expr.name,
                value: parseLiteral()
              };
            }
            return expr;
          }
          function parseVariants() {
            let variants = [];
            let count = 0;
            let star;
            while (test(RE_VARIANT_START)) {
              if (consumeChar("*")) {
                star = count;
              }
              let key = parseVariantKey();
              let value = parsePattern();
              if (value === null) {
                throw new SyntaxError("Expected variant value");
              }
              variants[count++] = { key, value };
            }
            if (count === 0) {
              return null;
            }
            if (star === void 0) {
              throw new SyntaxError("Expected default variant");
            }
            return { variants, star };
          }
          function parseVariantKey() {
            consumeToken(TOKEN_BRACKET_OPEN, SyntaxError);
            let key;
            if (test(RE_NUMBER_LITERAL)) {
              key = parseNumberLiteral();
            } else {
              key = {
                type: "str",
                value: match1(RE_IDENTIFIER)
              };
            }
            consumeToken(TOKEN_BRACKET_CLOSE, SyntaxError);
            return key;
          }
          function parseLiteral() {
            if (test(RE_NUMBER_LITERAL)) {
              return parseNumberLiteral();
            }
            if (source[cursor] === '"') {
              return parseStringLiteral();
            }
            throw new SyntaxError("Invalid expression");
          }
          function parseNumberLiteral() {
            let [, value, fraction = ""] = match2(RE_NUMBER_LITERAL);
            let precision = fraction.length;
            return {
              type: "num",
              value: parseFloat(value),
              precision
            };
          }
          function parseStringLiteral() {
            consumeChar('"', SyntaxError);
            let value = "";
            while (true) {
              value += match1(RE_STRING_RUN);
              if (source[cursor] === "\\") {
                value += parseEscapeSequence();
                continue;
              }
              if (consumeChar('"')) {
                return { type: "str", value };
              }
              throw new SyntaxError("Unclosed string literal");
            }
          }
          function parseEscapeSequence() {
            if (test(RE_STRING_ESCAPE)) {
              return match1(RE_STRING_ESCAPE);
            }
            if (test(RE_UNICODE_ESCAPE)) {
              let [, codepoint4, codepoint6] = match2(RE_UNICODE_ESCAPE);
              let codepoint = parseInt(codepoint4 || codepoint6, 16);
              return codepoint <= 55295 || 57344 <= codepoint ? (
                // It's a Unicode scalar value.
                String.fromCodePoint(codepoint)
              ) : (
                // Lonely surrogates can cause trouble when the parsing result is
                // saved using UTF-8. Use U+FFFD REPLACEMENT CHARACTER instead.
                "�"
              );
            }
            throw new SyntaxError("Unknown escape sequence");
          }
          function parseIndent() {
            let start = cursor;
            consumeToken(TOKEN_BLANK);
            switch (source[cursor]) {
              case ".":
              case "[":
              case "*":
              case "}":
              case void 0:
                return false;
              case "{":
                return makeIndent(source.slice(start, cursor));
            }
            if (source[cursor - 1] === " ") {
              return makeIndent(source.slice(start, cursor));
            }
            return false;
          }
          function trim(text, re) {
            return text.replace(re, "");
          }
          function makeIndent(blank) {
            let value = blank.replace(RE_BLANK_LINES, "\n");
            let length = RE_INDENT.exec(blank)[1].length;
            return new Indent(value, length);
          }
        }
      }
      class Indent {
        constructor(value, length) {
          this.value = value;
          this.length = length;
        }
      }
      exports2.FluentBundle = FluentBundle2;
      exports2.FluentDateTime = FluentDateTime;
      exports2.FluentNone = FluentNone;
      exports2.FluentNumber = FluentNumber;
      exports2.FluentResource = FluentResource2;
      exports2.FluentType = FluentType;
    }));
  }
});

// host/cli/main.ts
import { once } from "node:events";

// generated/commands.ts
var version = "0.3.0";
var commandHelp = { "main": "Checks web pages as a designer would, in a browser on this machine.\n\nUsage: dsh-atelier COMMAND [arguments] [options]\n\nCommands:\n  audit                       Find what is wrong with pages: layout, contrast, access and source.\n  outline                     Describe a page's layout in words.\n  screenshot                  Save a picture of a page.\n  verify                      Compare a build with its design.\n  mcp                         Serve the same to an agent, as an MCP server on standard input and\n                              output.\n\n  TARGET                      An HTML file, a folder of them, a design's folder or a URL.\n\nOptions:\n  -h, --help                  Show this help. After a command, show all of that command's options.\n  -v, --version               Show the version.\n\nExamples:\n  dsh-atelier audit index.html\n  dsh-atelier audit dist --widths 320,768,1440 --format html --output report.html\n  dsh-atelier audit dist --baseline baseline.json --fail-on warning --format sarif --output audit.sarif\n  dsh-atelier screenshot localhost:5173 --device mobile --full-page --output home.png\n  dsh-atelier verify design-studio/shop localhost:5173\n\nExit status:\n  0                           It succeeded, and nothing fails.\n  1                           There are findings at --fail-on, or differences to fix.\n  2                           Something could not be checked: an argument is wrong, a file or the\n                              browser is missing, or a server is down.\n", "mcp": "Serve the same to an agent, as an MCP server on standard input and output.\n\nUsage: dsh-atelier mcp [--workspace DIR] [--allow-host HOST]...\n\nOptions:\n  --workspace DIR             The folder whose files the agent may name. By default, the working\n                              folder.\n  --allow-host HOST           Let an app load from this host too, such as its API or its CDN.\n                              *.example.com means every host below that domain. Give it again for\n                              each further host.\n  -h, --help                  Show this help.\n\nEnvironment:\n  CHROME_PATH                 The browser to use. By default, an installed Chrome, Chromium or Edge.\n  DSH_HOME                    The harness's home, whose palate the tool palate_review reads. By\n                              default, ~/.dsh.\n" };
var commands = { "audit": { "operation": "command_audit", "needsBrowser": true, "positionals": ["targets"], "flags": { "format": { "field": "format", "type": "string", "isList": false, "isRequired": false, "choices": ["text", "json", "sarif", "html"] }, "output": { "field": "output", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "fail-on": { "field": "failOn", "type": "string", "isList": false, "isRequired": false, "choices": ["error", "warning", "never"] }, "baseline": { "field": "baseline", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "update-baseline": { "field": "updateBaseline", "type": "boolean", "isList": false, "isRequired": false, "choices": [] }, "config": { "field": "config", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "palate": { "field": "palate", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "rule": { "field": "rule", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "fix": { "field": "fix", "type": "boolean", "isList": false, "isRequired": false, "choices": [] }, "fixes": { "field": "fixes", "type": "boolean", "isList": false, "isRequired": false, "choices": [] }, "all": { "field": "all", "type": "boolean", "isList": false, "isRequired": false, "choices": [] }, "stress": { "field": "stress", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "page-id": { "field": "pageId", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "widths": { "field": "widths", "type": "integer", "isList": true, "isRequired": false, "choices": [] }, "device": { "field": "device", "type": "string", "isList": false, "isRequired": false, "choices": ["desktop", "tablet", "mobile"] }, "width": { "field": "width", "type": "integer", "isList": false, "isRequired": false, "choices": [] }, "height": { "field": "height", "type": "integer", "isList": false, "isRequired": false, "choices": [] }, "scheme": { "field": "scheme", "type": "string", "isList": false, "isRequired": false, "choices": ["light", "dark"] }, "state": { "field": "state", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "click": { "field": "click", "type": "string", "isList": true, "isRequired": false, "choices": [] }, "steps": { "field": "steps", "type": "object", "isList": true, "isRequired": false, "choices": [] }, "wait-for": { "field": "waitFor", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "timeout": { "field": "timeout", "type": "number", "isList": false, "isRequired": false, "choices": [] }, "storage-state": { "field": "storageState", "type": "string", "isList": false, "isRequired": false, "choices": [] } }, "usage": "dsh-atelier audit TARGET... [options]", "help": `Find what is wrong with pages: layout, contrast, access and source.

Usage: dsh-atelier audit TARGET... [options]

  TARGET...                   HTML files, folders of them, designs' folders or URLs. With none, the
                              pages in the config file.

Options:
  --format text|json|sarif|html
                              The form of the report. By default it is text, or what the name of
                              --output ends in.
  --output FILE               Write the report to this file. Its text is still printed.
  --fail-on error|warning|never
                              The least severe finding that makes the exit status 1. By default,
                              error.
  --baseline FILE             Findings that this file has are set aside, so only new ones fail. A
                              JSON report serves as one.
  --update-baseline           Record the findings of these pages in the baseline. It makes the file
                              if there is none.
  --config FILE               The file that sets rules, tolerances, widths and pages. By default,
                              dsh-atelier.json in the working folder.
  --palate FILE               An exported palate. Each of its checks that a page fails is a finding.
  --rule NAME                 Report only this rule, or this group: layout, access, look or source.
  --fix                       First fix what can be fixed without harm, in the pages' own files. The
                              report then has what is left.
  --no-fixes                  Do not try fixes, which is faster.
  --all                       Audit each page in all of its dialogs, states and schemes.
  --stress KIND               Also try the page with harder content, and report what that breaks:
                              all, long-text, long-word, big-numbers, many-rows, no-images,
                              large-text or rtl.
  --page-id ID                One page of a design, by its id or its path.
  --widths PX,PX,...          Audit at each of these widths. By default, at every width from 320 to
                              1920, or those of a design's own device.
  --device desktop|tablet|mobile
                              Audit only in a viewport of 1440x900, 834x1112 or 390x844.
  --width PX                  A viewport of this width, from 280 to 3840.
  --height PX                 The viewport's height, from 200 to 8000. By default, that of the
                              device which is about as wide.
  --scheme light|dark         Dark sets prefers-color-scheme: dark, and the class dark on <html>.
  --state ID                  Show a dialog by its id, or one of a design's states. For a URL, it
                              sets data-state on <html>.
  --click SELECTOR            Click this element first. Give it again for each further click.
  --steps JSON                What to do first, such as a sign-in: a list of {"click": SELECTOR},
                              {"fill": SELECTOR, "text": TEXT} and {"press": KEY}, or of hover,
                              focus and waitFor with a selector.
  --wait-for SELECTOR         Wait until this element shows, for a page that loads its data.
  --timeout SECONDS           How long to wait for the page, and for each element. By default 13,
                              and at most 300.
  --storage-state FILE        A sign-in: cookies and storage in Playwright's format.
  --allow-host HOST           Let an app load from this host too, such as its API or its CDN.
                              *.example.com means every host below that domain. Give it again for
                              each further host.
  -h, --help                  Show this help.

Environment:
  CHROME_PATH                 The browser to use. By default, an installed Chrome, Chromium or Edge.
  NO_COLOR, FORCE_COLOR       Turn colours off, or on. By default, only a terminal gets them.
  LC_ALL, LANG                With a value that starts with zh, reports and errors are in Chinese.

Exit status:
  0                           It succeeded, and nothing fails.
  1                           There are findings at --fail-on.
  2                           Something could not be checked: an argument is wrong, a file or the
                              browser is missing, or a server is down.
` }, "outline": { "operation": "command_outline", "needsBrowser": true, "positionals": ["target"], "flags": { "page-id": { "field": "pageId", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "device": { "field": "device", "type": "string", "isList": false, "isRequired": false, "choices": ["desktop", "tablet", "mobile"] }, "width": { "field": "width", "type": "integer", "isList": false, "isRequired": false, "choices": [] }, "height": { "field": "height", "type": "integer", "isList": false, "isRequired": false, "choices": [] }, "scheme": { "field": "scheme", "type": "string", "isList": false, "isRequired": false, "choices": ["light", "dark"] }, "state": { "field": "state", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "click": { "field": "click", "type": "string", "isList": true, "isRequired": false, "choices": [] }, "steps": { "field": "steps", "type": "object", "isList": true, "isRequired": false, "choices": [] }, "wait-for": { "field": "waitFor", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "timeout": { "field": "timeout", "type": "number", "isList": false, "isRequired": false, "choices": [] }, "storage-state": { "field": "storageState", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "selector": { "field": "selector", "type": "string", "isList": false, "isRequired": false, "choices": [] } }, "usage": "dsh-atelier outline TARGET [options]", "help": `Describe a page's layout in words.

Usage: dsh-atelier outline TARGET [options]

  TARGET                      An HTML file or a URL. A design's folder means its home page, and
                              another folder its index.html.

Options:
  --page-id ID                One page of a design, by its id or its path.
  --device desktop|tablet|mobile
                              A viewport of 1440x900, 834x1112 or 390x844. By default, a design's
                              own device, or else desktop.
  --width PX                  A viewport of this width, from 280 to 3840.
  --height PX                 The viewport's height, from 200 to 8000. By default, that of the
                              device which is about as wide.
  --scheme light|dark         Dark sets prefers-color-scheme: dark, and the class dark on <html>.
  --state ID                  Show a dialog by its id, or one of a design's states. For a URL, it
                              sets data-state on <html>.
  --click SELECTOR            Click this element first. Give it again for each further click.
  --steps JSON                What to do first, such as a sign-in: a list of {"click": SELECTOR},
                              {"fill": SELECTOR, "text": TEXT} and {"press": KEY}, or of hover,
                              focus and waitFor with a selector.
  --wait-for SELECTOR         Wait until this element shows, for a page that loads its data.
  --timeout SECONDS           How long to wait for the page, and for each element. By default 13,
                              and at most 300.
  --storage-state FILE        A sign-in: cookies and storage in Playwright's format.
  --selector SELECTOR         Only this element.
  --allow-host HOST           Let an app load from this host too, such as its API or its CDN.
                              *.example.com means every host below that domain. Give it again for
                              each further host.
  -h, --help                  Show this help.

Environment:
  CHROME_PATH                 The browser to use. By default, an installed Chrome, Chromium or Edge.
  NO_COLOR, FORCE_COLOR       Turn colours off, or on. By default, only a terminal gets them.
  LC_ALL, LANG                With a value that starts with zh, reports and errors are in Chinese.

Exit status:
  0                           It succeeded, and nothing fails.
  2                           Something could not be checked: an argument is wrong, a file or the
                              browser is missing, or a server is down.
` }, "screenshot": { "operation": "command_screenshot", "needsBrowser": true, "positionals": ["target"], "flags": { "output": { "field": "output", "type": "string", "isList": false, "isRequired": true, "choices": [] }, "page-id": { "field": "pageId", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "device": { "field": "device", "type": "string", "isList": false, "isRequired": false, "choices": ["desktop", "tablet", "mobile"] }, "width": { "field": "width", "type": "integer", "isList": false, "isRequired": false, "choices": [] }, "height": { "field": "height", "type": "integer", "isList": false, "isRequired": false, "choices": [] }, "scheme": { "field": "scheme", "type": "string", "isList": false, "isRequired": false, "choices": ["light", "dark"] }, "state": { "field": "state", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "click": { "field": "click", "type": "string", "isList": true, "isRequired": false, "choices": [] }, "steps": { "field": "steps", "type": "object", "isList": true, "isRequired": false, "choices": [] }, "wait-for": { "field": "waitFor", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "timeout": { "field": "timeout", "type": "number", "isList": false, "isRequired": false, "choices": [] }, "storage-state": { "field": "storageState", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "selector": { "field": "selector", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "full-page": { "field": "fullPage", "type": "boolean", "isList": false, "isRequired": false, "choices": [] } }, "usage": "dsh-atelier screenshot TARGET --output FILE [options]", "help": `Save a picture of a page.

Usage: dsh-atelier screenshot TARGET --output FILE [options]

  TARGET                      An HTML file or a URL. A design's folder means its home page, and
                              another folder its index.html.

Options:
  --output FILE               The picture to write. Its name ends in .png or .jpg.
  --page-id ID                One page of a design, by its id or its path.
  --device desktop|tablet|mobile
                              A viewport of 1440x900, 834x1112 or 390x844. By default, a design's
                              own device, or else desktop.
  --width PX                  A viewport of this width, from 280 to 3840.
  --height PX                 The viewport's height, from 200 to 8000. By default, that of the
                              device which is about as wide.
  --scheme light|dark         Dark sets prefers-color-scheme: dark, and the class dark on <html>.
  --state ID                  Show a dialog by its id, or one of a design's states. For a URL, it
                              sets data-state on <html>.
  --click SELECTOR            Click this element first. Give it again for each further click.
  --steps JSON                What to do first, such as a sign-in: a list of {"click": SELECTOR},
                              {"fill": SELECTOR, "text": TEXT} and {"press": KEY}, or of hover,
                              focus and waitFor with a selector.
  --wait-for SELECTOR         Wait until this element shows, for a page that loads its data.
  --timeout SECONDS           How long to wait for the page, and for each element. By default 13,
                              and at most 300.
  --storage-state FILE        A sign-in: cookies and storage in Playwright's format.
  --selector SELECTOR         Only this element.
  --full-page                 The whole page, and not only its first screen.
  --allow-host HOST           Let an app load from this host too, such as its API or its CDN.
                              *.example.com means every host below that domain. Give it again for
                              each further host.
  -h, --help                  Show this help.

Environment:
  CHROME_PATH                 The browser to use. By default, an installed Chrome, Chromium or Edge.
  NO_COLOR, FORCE_COLOR       Turn colours off, or on. By default, only a terminal gets them.
  LC_ALL, LANG                With a value that starts with zh, reports and errors are in Chinese.

Exit status:
  0                           It succeeded, and nothing fails.
  2                           Something could not be checked: an argument is wrong, a file or the
                              browser is missing, or a server is down.
` }, "verify": { "operation": "command_verify", "needsBrowser": true, "positionals": ["design", "target"], "flags": { "format": { "field": "format", "type": "string", "isList": false, "isRequired": false, "choices": ["text", "json", "sarif", "html"] }, "output": { "field": "output", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "page-id": { "field": "pageId", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "device": { "field": "device", "type": "string", "isList": false, "isRequired": false, "choices": ["desktop", "tablet", "mobile"] }, "width": { "field": "width", "type": "integer", "isList": false, "isRequired": false, "choices": [] }, "height": { "field": "height", "type": "integer", "isList": false, "isRequired": false, "choices": [] }, "scheme": { "field": "scheme", "type": "string", "isList": false, "isRequired": false, "choices": ["light", "dark"] }, "state": { "field": "state", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "click": { "field": "click", "type": "string", "isList": true, "isRequired": false, "choices": [] }, "steps": { "field": "steps", "type": "object", "isList": true, "isRequired": false, "choices": [] }, "wait-for": { "field": "waitFor", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "timeout": { "field": "timeout", "type": "number", "isList": false, "isRequired": false, "choices": [] }, "storage-state": { "field": "storageState", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "selector": { "field": "selector", "type": "string", "isList": false, "isRequired": false, "choices": [] }, "ignore": { "field": "ignore", "type": "string", "isList": true, "isRequired": false, "choices": [] }, "exact": { "field": "exact", "type": "boolean", "isList": false, "isRequired": false, "choices": [] }, "all": { "field": "all", "type": "boolean", "isList": false, "isRequired": false, "choices": [] } }, "usage": "dsh-atelier verify DESIGN TARGET [options]", "help": `Compare a build with its design.

Usage: dsh-atelier verify DESIGN TARGET [options]

  DESIGN                      A design's folder, or an HTML file. A frozen design is taken as it was
                              frozen.
  TARGET                      The build: a URL, an HTML file, or a folder with an index.html.

Options:
  --format text|json|sarif|html
                              The form of the report. By default it is text, or what the name of
                              --output ends in.
  --output FILE               Write the report to this file. Its text is still printed.
  --page-id ID                One page of a design, by its id or its path.
  --device desktop|tablet|mobile
                              A viewport of 1440x900, 834x1112 or 390x844. By default, a design's
                              own device, or else all three.
  --width PX                  A viewport of this width, from 280 to 3840.
  --height PX                 The viewport's height, from 200 to 8000. By default, that of the
                              device which is about as wide.
  --scheme light|dark         Dark sets prefers-color-scheme: dark, and the class dark on <html>.
  --state ID                  Show a dialog by its id, or one of a design's states. For a URL, it
                              sets data-state on <html>.
  --click SELECTOR            Click this element first. Give it again for each further click.
  --steps JSON                What to do first, such as a sign-in: a list of {"click": SELECTOR},
                              {"fill": SELECTOR, "text": TEXT} and {"press": KEY}, or of hover,
                              focus and waitFor with a selector.
  --wait-for SELECTOR         Wait until this element shows, for a page that loads its data.
  --timeout SECONDS           How long to wait for the page, and for each element. By default 13,
                              and at most 300.
  --storage-state FILE        A sign-in: cookies and storage in Playwright's format.
  --selector SELECTOR         Compare only this region of the build.
  --ignore SELECTOR           Leave this element out, such as the app's shell or a toolbar. Give it
                              again for each further one.
  --exact                     Also report what nobody could see, such as 12 against 12.3 px.
  --all                       Compare every page, state and scheme. The build's other pages are
                              found through its links.
  --allow-host HOST           Let an app load from this host too, such as its API or its CDN.
                              *.example.com means every host below that domain. Give it again for
                              each further host.
  -h, --help                  Show this help.

Environment:
  CHROME_PATH                 The browser to use. By default, an installed Chrome, Chromium or Edge.
  NO_COLOR, FORCE_COLOR       Turn colours off, or on. By default, only a terminal gets them.
  LC_ALL, LANG                With a value that starts with zh, reports and errors are in Chinese.

Exit status:
  0                           It succeeded, and nothing fails.
  1                           There are differences to fix.
  2                           Something could not be checked: an argument is wrong, a file or the
                              browser is missing, or a server is down.
` } };

// host/errors.ts
var import_bundle = __toESM(require_bundle(), 1);

// generated/manifest.ts
var lanes = { "help": "shared", "list": "shared", "all": "shared", "create": "shared", "read": "shared", "write": "shared", "edit": "shared", "element_style": "shared", "delete": "shared", "undelete": "shared", "zip": "alone", "export_html": "alone", "export_site": "alone", "export_pdf": "alone", "comments_import": "shared", "comment_list": "shared", "comment_resolve": "shared", "reveal": "alone", "open": "shared", "snapshot": "shared", "audit": "shared", "fix": "alone", "outline": "shared", "review": "shared", "agent": "alone", "agent_history": "shared", "history": "shared", "snapshot_save": "shared", "snapshot_restore": "shared", "snapshot_undo": "shared", "snapshot_redo": "shared", "snapshot_diff": "shared", "page_list": "shared", "page_create": "shared", "page_free_id": "shared", "page_links": "shared", "page_rename": "shared", "page_delete": "shared", "state_save": "shared", "state_delete": "shared", "device_save": "shared", "variant_create": "shared", "variant_list": "shared", "variant_keep": "shared", "variant_delete": "shared", "asset_list": "shared", "asset_upload": "alone", "asset_import": "alone", "asset_delete": "shared", "asset_icons": "shared", "make_local": "alone", "style_list": "shared", "style_apply": "shared", "style_create": "shared", "style_save": "shared", "style_delete": "shared", "presets": "shared", "preset_save": "shared", "preset_apply": "shared", "preset_delete": "shared", "tokens_import": "alone", "tokens_adopt": "shared", "tokens_export": "shared", "freeze": "alone", "unfreeze": "alone", "verify": "shared", "verify_accept": "shared", "config": "shared", "config_save": "shared", "sweep": "alone", "library": "shared", "turn_cards": "shared", "preview": "shared", "file": "shared", "resolve": "shared", "download": "alone", "undo": "shared", "redo": "shared", "snapshot_name": "shared", "turn_status": "shared", "revert": "shared", "retype": "shared", "script_text": "shared", "element_inspect": "shared", "element_plan": "shared", "element_commit": "shared", "element_edit": "shared", "variant_undo": "shared", "variant_discard": "shared", "variant_styles": "shared", "variant_request": "shared", "usages": "shared", "set_alt": "shared", "remotes": "shared", "edit_request": "shared", "pin_list": "shared", "pins_keep": "shared", "comment_request": "shared", "comment_change": "shared", "fix_request": "shared", "examine": "shared", "capture": "shared", "mend_request": "shared", "fix_apply": "shared", "fix_plan": "alone", "fix_commit": "alone", "outlook": "shared", "agent_request": "alone", "agent_stop": "shared", "style_gallery": "shared", "style_fonts": "shared", "style_mending": "shared", "style_clear": "shared", "style_request": "shared", "brand_preview": "shared", "tokens_preview": "shared", "tokens_darken": "shared", "style_undelete": "shared", "brands": "shared", "brand_undelete": "shared", "token_panel": "shared", "tokens_set": "shared", "token_texts": "shared", "freeze_targets": "shared", "freeze_standing": "shared", "undrift": "shared", "verify_reopen": "shared", "sign_in": "alone", "sign_in_status": "shared", "sign_in_forget": "shared", "verify_picture": "shared", "example_stage": "shared", "clean": "alone", "browser_check": "shared", "key_save": "shared", "palate_intake": "palate", "palate_candidates": "palate", "palate_decide": "palate", "palate_packs": "palate", "palate_seed": "palate", "palate_review": "palate", "palate_feedback": "palate", "palate_add": "palate", "palate_learn": "palate", "palate_list": "palate", "palate_principles": "palate", "palate_effectiveness": "palate", "palate_stats": "palate", "palate_panel": "palate", "palate_search": "palate", "palate_edit_example": "palate", "palate_edit_principle": "palate", "palate_keep_both": "palate", "palate_reword": "palate", "palate_dismiss_note": "palate", "palate_export": "alone", "palate_import": "alone", "palate_picture": "palate", "palate_backtest": "shared", "palate_leanings": "shared", "palate_try": "shared", "palate_origin": "shared", "palate_measure": "shared", "palate_route": "palate", "preset_inspect": "shared", "preset_roster": "shared", "preset_data": "shared", "preset_assemble": "shared", "preset_dryrun": "shared", "preset_compare": "shared", "preset_export": "shared", "command_audit": "shared", "command_outline": "shared", "command_screenshot": "shared", "command_verify": "shared", "mcp_audit": "shared", "mcp_fix": "shared", "mcp_outline": "shared", "mcp_screenshot": "shared", "mcp_verify": "shared", "mcp_palate_review": "palate", "capture_page": "shared", "palate_mirrors": "alone", "check_write": "shared", "check_written": "shared", "describe_view": "shared", "describe_edits": "shared", "describe_taste": "shared", "forget_tellings": "shared", "edits_settled": "shared", "study_edits": "shared", "record_designs": "shared", "turn_ended": "shared" };
var messages = { "en": `cancelled = It was cancelled.
core-stopped = The studio's core stopped during this call ({ $cause }). If it happens again, one of the design's files is the likely cause.
request-too-large = The request is over { $megabytes } MB.
no-service = This profile has no { $name } service.
harness-failed = { $cause }
attach-failed = Attaching the image failed ({ $cause }).
model-failed = The conversation's model failed ({ $cause }).
key-failed = Storing the key failed ({ $cause }).
openrouter-failed = OpenRouter failed ({ $cause }).
too-slow = There was no answer in two minutes.
key-missing = The OpenRouter key is missing or malformed.
design-agent-stopped = The design agent was stopped.
design-agent-too-slow = The design agent failed (it took over 12 minutes).
design-agent-failed = The design agent failed ({ $cause }).
nobody-to-ask = This needs the user's approval, and they could not be asked ({ $cause }).
no-conversation-list = This harness cannot list its conversations.
browser-failed = The browser failed ({ $cause }). The next call starts it afresh.
browser-crashed = The browser crashed or was closed. The next call starts it afresh.
browser-missing = No browser was found. Install Google Chrome, Microsoft Edge or Chromium, or give its path in Settings, under Design Studio.
browser-not-a-program = The browser in Preferences, { $path }, is not a program. Install Google Chrome, Microsoft Edge or Chromium, or give its path in Settings, under Design Studio.
browser-did-not-start = { $path } did not start: { $cause }
browser-sandbox = { $path } could not start its sandbox. On Ubuntu 24.04, a browser needs an AppArmor profile for that. Install Google Chrome or Microsoft Edge from its .deb package, which has one, and choose it in Settings, under Design Studio, or with CHROME_PATH for the command. Or give this browser a profile with the rule "userns,", as /etc/apparmor.d/chrome shows.
page-not-responding = The browser did not finish showing the page in { $seconds } seconds, although no script of the page is running. Try again.
page-script-runs-on = The page did not respond in { $seconds } seconds, and one of its scripts is still running. It may be caught in a loop.
page-waits-for-load = The page has not finished loading after { $seconds } seconds. It still waits for a script, a style sheet or a frame.
page-waits-for-font = The page still waits for a font after { $seconds } seconds.
page-waits-for-image = The page still waits for an image after { $seconds } seconds.
measuring-too-slow = Measuring the page took more than { $seconds } seconds. It may have too many elements, or a script that never rests.
drawing-too-slow = The browser did not finish the screenshot in { $seconds } seconds. Try a smaller part of the page.
wait-for-absent = waitFor: { $selector } did not appear.
sqlite-failed = SQLite: { $cause }
lock-busy = Other work has held the studio's lock for a minute. Try again.
lock-damaged = { $file } cannot be locked ({ $cause }). It holds no data and may be deleted.
lock-unsupported = The disk that holds { $folder } cannot lock files, so the studio cannot change anything there safely. Move the project to a local disk. If it is in WSL, run the harness in WSL.
proxy-not-http = { $variable } must name an HTTP or HTTPS proxy, such as http://127.0.0.1:8080.
proxy-unreachable = The proxy at { $proxy } could not be reached ({ $cause }).
proxy-refused = The proxy at { $proxy } answered { $status }.
proxy-needs-https = Through a proxy, it is fetched with HTTPS unless the user allows private addresses in Settings, and that failed. { $cause }
download-too-slow = It took too long.
download-failed = { $cause }.
download-too-large = It is over { $megabytes } MB.
opener-failed = { $program } could not open it on this machine. Open it yourself: { $target }
design-agent-busy = The design agent is still at work on { $slug }. Wait for it, or stop it.
app-too-slow = The server has not finished answering { $url } after { $seconds } seconds. Let it start, and try again.
no-harness = { $name } needs the harness, which is not running here.
cli-browser-missing = No browser was found. Install Google Chrome, Microsoft Edge or Chromium, or set CHROME_PATH to the path of one.
cli-browser-not-a-program = CHROME_PATH is { $path }, which is not a program. Set it to the path of a browser: Google Chrome, Microsoft Edge or Chromium.
cli-unknown-command = There is no command { $name }. The commands are { $known }. Run dsh-atelier --help to see what they do.
cli-unknown-option = { $command } has no option { $name }. Run dsh-atelier { $command } --help to see its options.
cli-option-twice = { $name } can be given only once. Run dsh-atelier { $command } --help to see its options.
cli-takes-no-value = { $name } takes no value.
cli-needs-value = { $name } needs a value. Run dsh-atelier { $command } --help to see which.
cli-not-a-choice = { $name } must be one of { $choices }, and is { $value }.
cli-not-a-number = { $name } takes a whole number, and { $value } is not one.
cli-missing = { $command } needs { $name }. Run dsh-atelier { $command } --help to see how to use it.
cli-too-many-arguments = { $command } takes no further argument, such as { $value }. Run dsh-atelier { $command } --help to see how to use it.
cli-workspace-missing = The workspace { $workspace } is not a folder. Give --workspace the folder of your project.
cli-node-too-old = This is Node { $version }. The command needs Node 22.19 or a later 22, or 24 or newer.
step-not-a-selector = { $kind }: { $selector } is not a CSS selector.
step-matches-nothing = { $kind }: { $selector } matches nothing.
step-unreachable = { $kind }: { $selector } is hidden, disabled or covered.
step-cannot-fill = fill: { $selector } is hidden, disabled or no field, or does not take that text.
step-unknown-key = press: that is not the name of a key, such as Enter, Tab or Control+A. To type a text, use fill.
sign-in-refused = The browser refuses the sign-in. Each cookie needs a name, a value, a domain and a path, and each origin its address and its localStorage.
sign-in-no-window = No browser window could be opened on this machine ({ $cause }). Give a storageState in its place.
sign-in-unreachable = { $url } could not be opened. Is its server running?
sign-in-browser-quit = The browser was quit before the sign-in could be kept. Try again, and close only its window.
sign-in-nothing-kept = The app has stored no cookie and no data, so there is no sign-in to keep. If it keeps its sign-in only for one tab, sign in with steps.
cli-not-json = { $name } needs JSON, such as {"[{\\"click\\": \\"#open\\"}]"}.
notice-on-screen = Design Studio
notice-edits = Edits by hand
notice-added-files = Added files
notice-taste = Your taste
notice-problems = Problems in a design
notice-details = Details of the request
`, "zh": 'cancelled = 已取消。\ncore-stopped = 工作室的核心在这次调用中停止了（{ $cause }）。如果再次发生，原因很可能是设计中的某个文件。\nrequest-too-large = 请求超过了 { $megabytes } MB。\nno-service = 此配置没有 { $name } 服务。\nharness-failed = Harness 报告了错误：{ $cause }\nattach-failed = 附加图片失败（{ $cause }）。\nmodel-failed = 对话所用的模型出错了（{ $cause }）。\nkey-failed = 保存密钥失败（{ $cause }）。\nopenrouter-failed = OpenRouter 出错了（{ $cause }）。\ntoo-slow = 两分钟内没有收到回应。\nkey-missing = OpenRouter 密钥缺失或格式有误。\ndesign-agent-stopped = 设计智能体已停止。\ndesign-agent-too-slow = 设计智能体失败了（用时超过 12 分钟）。\ndesign-agent-failed = 设计智能体失败了（{ $cause }）。\nnobody-to-ask = 这需要用户批准，但无法询问用户（{ $cause }）。\nno-conversation-list = 此 Harness 无法列出对话。\nbrowser-failed = 浏览器出错了（{ $cause }）。下次调用会重新启动它。\nbrowser-crashed = 浏览器崩溃或被关闭了。下次调用会重新启动它。\nbrowser-missing = 没有找到浏览器。请安装 Google Chrome、Microsoft Edge 或 Chromium，或在“设置”的“设计工作室”中填写它的路径。\nbrowser-not-a-program = 偏好设置中的浏览器 { $path } 不是可运行的程序。请安装 Google Chrome、Microsoft Edge 或 Chromium，或在“设置”的“设计工作室”中填写它的路径。\nbrowser-did-not-start = { $path } 没有启动：{ $cause }\nbrowser-sandbox = { $path } 无法启动沙箱。在 Ubuntu 24.04 上，浏览器需要 AppArmor 配置才能启动沙箱。请用 .deb 包安装 Google Chrome 或 Microsoft Edge（包内带有该配置），并在“设置”的“设计工作室”中选择它（使用命令时则设置 CHROME_PATH）。也可以参照 /etc/apparmor.d/chrome，给这个浏览器添加含有“userns,”规则的配置。\npage-not-responding = 浏览器未能在 { $seconds } 秒内显示完页面，但页面没有脚本在运行。请重试。\npage-script-runs-on = 页面在 { $seconds } 秒内没有响应，它的一个脚本仍在运行，可能陷入了循环。\npage-waits-for-load = 页面在 { $seconds } 秒后仍未加载完毕，还在等待脚本、样式表或内嵌框架。\npage-waits-for-font = 页面在 { $seconds } 秒后仍在等待字体。\npage-waits-for-image = 页面在 { $seconds } 秒后仍在等待图片。\nmeasuring-too-slow = 测量页面用了 { $seconds } 秒以上。可能是元素太多，或者有脚本一直在运行。\ndrawing-too-slow = 浏览器未能在 { $seconds } 秒内完成截图。请尝试截取页面的一部分。\nwait-for-absent = 等待的元素 { $selector } 没有出现。\nsqlite-failed = SQLite 出错：{ $cause }\nlock-busy = 其他任务占用工作室的锁已达一分钟。请重试。\nlock-damaged = 无法锁定 { $file }（{ $cause }）。它不含数据，可以删除。\nlock-unsupported = { $folder } 所在的磁盘不支持文件锁，工作室无法在那里安全地修改内容。请把项目移到本地磁盘。如果项目在 WSL 中，请在 WSL 中运行 harness。\nproxy-not-http = { $variable } 必须是 HTTP 或 HTTPS 代理的地址，例如 http://127.0.0.1:8080。\nproxy-unreachable = 无法连接代理 { $proxy }（{ $cause }）。\nproxy-refused = 代理 { $proxy } 返回了 { $status }。\nproxy-needs-https = 经过代理时，除非在“设置”中允许私有地址，否则只用 HTTPS 下载，而这次下载失败了。{ $cause }\ndownload-too-slow = 用时过长。\ndownload-failed = 网络出错：{ $cause }。\ndownload-too-large = 它超过了 { $megabytes } MB。\nopener-failed = { $program } 无法在这台电脑上打开它。请自行打开：{ $target }\ndesign-agent-busy = 设计智能体仍在处理 { $slug }。请等它完成，或先停止它。\napp-too-slow = 服务器在 { $seconds } 秒后仍未响应完 { $url }。请等它启动后再试。\nno-harness = { $name } 需要 Harness，但这里没有运行它。\ncli-browser-missing = 没有找到浏览器。请安装 Google Chrome、Microsoft Edge 或 Chromium，或把 CHROME_PATH 设为浏览器的路径。\ncli-browser-not-a-program = CHROME_PATH 是 { $path }，但它不是程序。请把它设为 Google Chrome、Microsoft Edge 或 Chromium 的路径。\ncli-unknown-command = 没有命令 { $name }。可用的命令有 { $known }。运行 dsh-atelier --help 可以查看它们的用途。\ncli-unknown-option = { $command } 没有选项 { $name }。运行 dsh-atelier { $command } --help 可以查看它的选项。\ncli-option-twice = { $name } 只能给出一次。运行 dsh-atelier { $command } --help 可以查看它的选项。\ncli-takes-no-value = { $name } 不接受值。\ncli-needs-value = { $name } 需要一个值。运行 dsh-atelier { $command } --help 可以查看说明。\ncli-not-a-choice = { $name } 必须是 { $choices } 之一，现在是 { $value }。\ncli-not-a-number = { $name } 需要整数，而 { $value } 不是。\ncli-missing = { $command } 需要 { $name }。运行 dsh-atelier { $command } --help 可以查看用法。\ncli-too-many-arguments = { $command } 不接受更多参数，例如 { $value }。运行 dsh-atelier { $command } --help 可以查看用法。\ncli-workspace-missing = 工作区 { $workspace } 不是文件夹。请把项目的文件夹传给 --workspace。\ncli-node-too-old = 当前是 Node { $version }。此命令需要 Node 22.19 及之后的 22 版本，或 24 及以上版本。\nstep-not-a-selector = { $kind }：{ $selector } 不是 CSS 选择器。\nstep-matches-nothing = { $kind }：{ $selector } 没有匹配任何元素。\nstep-unreachable = { $kind }：{ $selector } 被隐藏、禁用或遮挡。\nstep-cannot-fill = fill：{ $selector } 被隐藏或禁用、不是输入框，或不接受该文本。\nstep-unknown-key = press：这不是按键的名称（如 Enter、Tab 或 Control+A）。要输入文本，请使用 fill。\nsign-in-refused = 浏览器拒绝了该登录状态。每个 cookie 都需要 name、value、domain 和 path，每个 origin 都需要地址和 localStorage。\nsign-in-no-window = 无法在本机打开浏览器窗口（{ $cause }）。请改用 storageState。\nsign-in-unreachable = 无法打开 { $url }。它的服务器在运行吗？\nsign-in-browser-quit = 浏览器在保存登录状态之前已退出。请重试，并且只关闭它的窗口。\nsign-in-nothing-kept = 该应用没有存储任何 cookie 或数据，因此没有可保存的登录状态。如果它只在单个标签页中保存登录，请用 steps 登录。\ncli-not-json = { $name } 需要 JSON，例如 {"[{\\"click\\": \\"#open\\"}]"}。\nnotice-on-screen = 设计工作室\nnotice-edits = 手动修改\nnotice-added-files = 添加的文件\nnotice-taste = 你的品味\nnotice-problems = 设计中的问题\nnotice-details = 请求的详情\n' };

// host/errors.ts
function render(id, values, language2) {
  const bundle = new import_bundle.FluentBundle(language2, { useIsolating: false });
  bundle.addResource(new import_bundle.FluentResource(messages[language2]));
  return bundle.formatPattern(bundle.getMessage(id)?.value ?? id, values);
}
function fromFailure({ message, ...facts }) {
  return Object.assign(new Error(message), facts);
}
function codedError(code, id, values = {}) {
  return fromFailure({ code, id, values, message: render(id, values, "en") });
}
function isCoded(error) {
  return error instanceof Error && "id" in error && "values" in error;
}
function refusal(code, id, values = {}, language2 = "en") {
  return fromFailure({ code, message: `${code}: ${render(id, values, language2)}` });
}
function toFailure(error) {
  const { code, message } = error;
  const facts = isCoded(error) && { id: error.id, values: error.values };
  return { code: typeof code === "string" ? code : "INTERNAL", message: message ?? String(error), ...facts };
}
function wordsOf({ code, message, id, values = {} }, language2) {
  if (id) return render(id, values, language2);
  return message.startsWith(`${code}: `) ? message.slice(code.length + 2) : message;
}

// host/paths.ts
import { sep } from "node:path";
function portable(path) {
  return sep === "/" ? path : path.replaceAll(sep, "/");
}
var PACKAGE = import.meta.dirname;

// host/runtime/ports/browsers.ts
import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
var COMMANDS = [
  "google-chrome",
  "google-chrome-stable",
  "chromium",
  "chromium-browser",
  "microsoft-edge",
  "microsoft-edge-stable"
];
function candidates(env) {
  const under = (folders, names) => names.flatMap((name) => folders.flatMap((folder) => folder ? [join(folder, name)] : []));
  if (process.platform === "win32") {
    const programs = [
      "Google/Chrome/Application/chrome.exe",
      "Microsoft/Edge/Application/msedge.exe",
      "Chromium/Application/chrome.exe"
    ];
    return under([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.PROGRAMW6432, env.LOCALAPPDATA], programs);
  }
  const apps = ["Google Chrome", "Microsoft Edge", "Chromium"].map((name) => `${name}.app/Contents/MacOS/${name}`);
  const inApplications = process.platform === "darwin" ? under(["/Applications", join(homedir(), "Applications")], apps) : [];
  return [
    ...inApplications,
    ...under(env.PATH?.split(delimiter).filter((folder) => folder.startsWith("/")) ?? [], COMMANDS)
  ];
}
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
function findBrowserForCommand(env = process.env) {
  if (env.CHROME_PATH && !isProgram(env.CHROME_PATH))
    throw codedError("UNAVAILABLE", "cli-browser-not-a-program", { path: env.CHROME_PATH });
  const found = env.CHROME_PATH || candidates(env).find(isProgram);
  if (!found) throw codedError("UNAVAILABLE", "cli-browser-missing");
  return found;
}

// host/runtime/standalone.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as join4 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// host/runtime/core.ts
import { join as join3 } from "node:path";

// host/runtime/giving-way.ts
var newLastAct = () => new BigInt64Array(new SharedArrayBuffer(8));
function noteAct(lastAct) {
  Atomics.store(lastAct, 0, BigInt(Date.now()));
}

// host/runtime/lane.ts
import { join as join2 } from "node:path";
import { Worker } from "node:worker_threads";
var IDLE_MS = 6e4;
var CLOSE_MS = 3e3;
var sharedNumber = () => new Int32Array(new SharedArrayBuffer(4));
var Lane = class {
  #places;
  /** Keeps the worker although no call is running. */
  #isWanted;
  #calls = /* @__PURE__ */ new Map();
  #worker;
  #idle;
  #isClosed = false;
  constructor(places, isWanted = () => false) {
    this.#places = places;
    this.#isWanted = isWanted;
  }
  get isFree() {
    return this.#calls.size === 0;
  }
  async call(given) {
    const call = { ...given, ...Promise.withResolvers() };
    const { id, cancelled } = call.message;
    const cancel = () => {
      Atomics.store(cancelled, 0, 1);
      this.#worker?.postMessage({ type: "cancel", id });
    };
    this.#calls.set(id, call);
    call.signal?.addEventListener("abort", cancel);
    try {
      this.#send(call);
      return await call.promise;
    } finally {
      call.signal?.removeEventListener("abort", cancel);
      this.#calls.delete(id);
      if (this.isFree) this.#worker?.unref();
      this.#stopWhenIdle();
    }
  }
  async close() {
    this.#isClosed = true;
    clearTimeout(this.#idle);
    const worker = this.#worker;
    if (!worker) return;
    for (const { message } of this.#calls.values()) Atomics.store(message.cancelled, 0, 1);
    const timer = setTimeout(() => void worker.terminate(), CLOSE_MS);
    worker.postMessage({ type: "close" });
    await new Promise((exited) => worker.once("exit", exited));
    clearTimeout(timer);
  }
  #send({ message, transfer }) {
    this.#worker ??= this.#start();
    this.#worker.ref();
    this.#worker.postMessage(message, transfer);
  }
  #start() {
    const running = sharedNumber();
    const worker = new Worker(join2(this.#places.package, "worker.js"), {
      workerData: { places: this.#places, running },
      execArgv: ["--disable-warning=ExperimentalWarning"],
      resourceLimits: { maxYoungGenerationSizeMb: 8 }
    });
    let cause;
    worker.on("message", (message) => {
      if (message.type === "panic") cause = message.message;
      else this.#receive(worker, message);
    });
    worker.on("error", (error) => {
      cause ??= toFailure(error).message;
    });
    worker.on("exit", () => this.#worker === worker && this.#recover(Atomics.load(running, 0), cause ?? "unloaded"));
    return worker;
  }
  /** A panic runs no destructors, so nothing in that worker can be trusted again. The other calls go to a new one. */
  #recover(culprit, cause) {
    this.#worker = void 0;
    const hasCulprit = this.#calls.has(culprit) && !this.#isClosed;
    for (const [id, call] of this.#calls) {
      if (hasCulprit && id !== culprit) this.#send(call);
      else call.reject(refusal("INTERNAL", "core-stopped", { cause }, call.caller.language));
    }
  }
  #receive(worker, message) {
    const call = this.#calls.get(message.id);
    if (message.type === "done") call?.resolve(message.outcome);
    else if (message.type === "failed") call?.reject(fromFailure(message.failure));
    else {
      const { request, service } = message;
      const answer = (result) => {
        if (request !== void 0) worker.postMessage({ type: "answer", request, ...result });
      };
      (async () => call?.serve(JSON.parse(service)))().then(
        (value) => answer({ value }),
        (error) => answer({ failure: toFailure(error) })
      );
    }
  }
  #stopWhenIdle() {
    clearTimeout(this.#idle);
    if (this.#isClosed) return;
    this.#idle = setTimeout(() => {
      if (!this.isFree || this.#isWanted()) return this.#stopWhenIdle();
      void this.#worker?.terminate();
      this.#worker = void 0;
    }, IDLE_MS).unref();
  }
};

// host/runtime/core.ts
var MAX_LONG_JOBS = 8;
var PAUSE_MS = 5;
var Core = class {
  #settings;
  #places;
  #shared;
  #palate;
  #alone = [];
  #longJobs = /* @__PURE__ */ new Set();
  #lastAct = newLastAct();
  #lastId = 0;
  #isClosed = false;
  constructor(settings) {
    this.#settings = settings;
    this.#places = {
      home: portable(join3(settings.home, "atelier")),
      launch: portable(process.cwd()),
      package: portable(settings.package ?? PACKAGE)
    };
    this.#shared = new Lane(this.#places, settings.isInUse);
    this.#palate = new Lane(this.#places);
  }
  async run(name, input, caller) {
    return JSON.parse((await this.call(name, JSON.stringify(input), caller)).json);
  }
  /** `input` and the result stay JSON, so a large one is never parsed on this thread. */
  async call(name, input, caller, options = {}) {
    const { signal, payload, isBackground, action = name } = options;
    const kind = lanes[action];
    if (caller.actor === "person" && !isBackground && !name.startsWith("palate_")) noteAct(this.#lastAct);
    while (kind === "alone" && !caller.run && this.#longJobs.size >= MAX_LONG_JOBS) await Promise.race(this.#longJobs);
    if (this.#isClosed || signal?.aborted) throw refusal("CANCELLED", "cancelled", {}, caller.language);
    const facts = JSON.stringify({ ...caller, runningTools: this.#settings.runningTools() });
    const message = {
      type: "call",
      id: ++this.#lastId,
      name,
      input,
      caller: facts,
      payload,
      cancelled: sharedNumber(),
      givesWayTo: isBackground ? this.#lastAct : void 0
    };
    const serve = (service) => {
      const provide = this.#settings.services[service.name];
      if (!provide) throw codedError("UNAVAILABLE", "no-harness", { name });
      return provide("input" in service ? service.input : void 0, { ...caller, ...options });
    };
    const call = { message, caller, signal, serve, transfer: [] };
    if (kind !== "alone") return (kind === "palate" ? this.#palate : this.#shared).call(call);
    const transfer = [input, payload].flatMap((bytes) => bytes instanceof Uint8Array ? [bytes.buffer] : []);
    const outcome = this.#freeLane().call({ ...call, transfer });
    const job = outcome.catch(() => {
    }).finally(() => this.#longJobs.delete(job));
    this.#longJobs.add(job);
    return outcome;
  }
  async close() {
    this.#isClosed = true;
    await Promise.all([this.#shared, this.#palate, ...this.#alone].map((lane) => lane.close()));
  }
  #freeLane() {
    const lane = this.#alone.find(({ isFree }) => isFree) ?? new Lane(this.#places);
    if (!this.#alone.includes(lane)) this.#alone.push(lane);
    return lane;
  }
};

// host/runtime/standalone.ts
function emptyHome() {
  const home = mkdtempSync(join4(tmpdir(), "dsh-atelier-home-"));
  process.once("exit", () => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));
  return home;
}
function standaloneCore(options = {}) {
  const nobodyListens = () => {
  };
  return new Core({
    home: options.home ?? emptyHome(),
    package: options.package,
    isInUse: () => false,
    runningTools: () => [],
    services: {
      progress: (progress, { onProgress }) => onProgress?.(progress),
      pause: () => sleep(PAUSE_MS),
      watch: nobodyListens,
      changed: nobodyListens,
      palateChanged: nobodyListens
    }
  });
}

// host/cli/arguments.ts
import { parseArgs } from "node:util";
function asksForHelp(args) {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  return args.slice(0, end).some((argument) => argument === "--help" || argument === "-h");
}
function objectsIn(json) {
  try {
    return [JSON.parse(json)].flat();
  } catch {
    return void 0;
  }
}
function valuesOf(flag, name, text, refuse) {
  const value = JSON.stringify(text);
  if (flag.choices.length > 0 && !flag.choices.includes(text))
    refuse("cli-not-a-choice", { name, value, choices: flag.choices.join(", ") });
  if (flag.type === "object") return objectsIn(text) ?? refuse("cli-not-json", { name });
  if (flag.type === "number") return Number(text) > 0 ? [Number(text)] : refuse("cli-not-a-number", { name, value });
  if (flag.type !== "integer") return [text];
  const numbers = (flag.isList ? text.split(",") : [text]).map((part) => /^\s*(\d{1,9})(px)?\s*$/.exec(part)?.[1]);
  if (numbers.includes(void 0)) refuse("cli-not-a-number", { name, value });
  return numbers.map(Number);
}
function readArguments(command, { positionals, flags }, args) {
  const refuse = (id, values) => {
    throw codedError("INVALID_ARGUMENT", id, { ...values, command });
  };
  const flagNamed = (name) => Object.hasOwn(flags, name) ? flags[name] : void 0;
  const kinds = Object.entries(flags).map(([name, { type }]) => [name, { type: type === "boolean" ? type : "string" }]);
  const { tokens } = parseArgs({ args, options: Object.fromEntries(kinds), strict: false, tokens: true });
  const input = {};
  for (const token of tokens.filter((token2) => token2.kind === "option")) {
    const name = token.rawName;
    const negated = flagNamed(token.name.replace(/^no-/, ""));
    const flag = flagNamed(token.name) ?? (negated?.type === "boolean" ? negated : void 0);
    if (!flag) refuse("cli-unknown-option", { name });
    if (flag.field in input && !flag.isList) refuse("cli-option-twice", { name });
    if (flag.type === "boolean") {
      if (token.value !== void 0) refuse("cli-takes-no-value", { name });
      input[flag.field] = flagNamed(token.name) !== void 0;
      continue;
    }
    if (!token.value || !token.inlineValue && token.value.startsWith("--")) refuse("cli-needs-value", { name });
    const values = valuesOf(flag, name, token.value, refuse);
    input[flag.field] = flag.isList ? [input[flag.field] ?? [], values].flat() : values[0];
  }
  const given = tokens.filter((token) => token.kind === "positional").map(({ value }) => value);
  for (const field of positionals) {
    const value = field === "targets" ? given.splice(0) : given.shift();
    if (value === void 0) refuse("cli-missing", { name: field.toUpperCase() });
    input[field] = value;
  }
  if (given.length > 0) refuse("cli-too-many-arguments", { value: JSON.stringify(given[0]) });
  for (const [name, { field, isRequired }] of Object.entries(flags)) {
    if (isRequired && !(field in input)) refuse("cli-missing", { name: `--${name}` });
  }
  return input;
}

// host/cli/progress.ts
var BAR_CELLS = 24;
var LOG_INTERVAL_MS = 1e4;
var CLEAR_LINE = "\r\x1B[K";
var ProgressLine = class {
  #stream;
  #loggedAt = Date.now();
  #isShown = false;
  constructor(stream) {
    this.#stream = stream;
  }
  show({ done, total }) {
    if (total < 2) return;
    if (this.#stream.isTTY) {
      const filled = Math.round(BAR_CELLS * done / total);
      this.#stream.write(`${CLEAR_LINE}${"█".repeat(filled)}${"░".repeat(BAR_CELLS - filled)} ${done}/${total}`);
      this.#isShown = true;
    } else if (Date.now() - this.#loggedAt >= LOG_INTERVAL_MS) {
      this.#stream.write(`dsh-atelier: ${done}/${total}
`);
      this.#loggedAt = Date.now();
    }
  }
  clear() {
    if (this.#isShown) this.#stream.write(CLEAR_LINE);
    this.#isShown = false;
  }
};

// host/cli/terminal.ts
function languageOfEnvironment({ LC_ALL, LC_MESSAGES, LANG } = process.env) {
  return (LC_ALL || LC_MESSAGES || LANG)?.startsWith("zh") ? "zh" : "en";
}
function showsColours(stream) {
  const { FORCE_COLOR, NO_COLOR } = process.env;
  if (FORCE_COLOR !== void 0) return !["0", "false"].includes(FORCE_COLOR);
  return !NO_COLOR && stream.isTTY === true && process.env.TERM !== "dumb";
}
function withoutControls(text) {
  return text.replace(new RegExp("(?!\\n)\\p{Cc}", "gu"), "�");
}

// host/cli/main.ts
var EXIT_STATUS = { passed: 0, failed: 1, incomplete: 2 };
var SIGNAL_STATUS = { SIGINT: 130, SIGTERM: 143 };
var ALLOW_HOST = {
  "allow-host": { field: "allowedHosts", type: "string", isList: true, isRequired: false, choices: [] }
};
var MCP = {
  positionals: [],
  flags: {
    ...ALLOW_HOST,
    workspace: { field: "workspace", type: "string", isList: false, isRequired: false, choices: [] }
  }
};
var language = languageOfEnvironment();
function complain(text) {
  process.stderr.write(`dsh-atelier: ${withoutControls(text)}
`);
}
async function runOperation(command, { allowedHosts, ...input }) {
  if (command.needsBrowser) findBrowserForCommand();
  const core = standaloneCore();
  const interruption = new AbortController();
  for (const [signal, status] of Object.entries(SIGNAL_STATUS)) process.once(signal, () => interruption.abort(status));
  const caller = {
    adapter: "command",
    actor: "person",
    folder: portable(process.cwd()),
    // Nothing of a design is written, not even its first version.
    readOnly: true,
    showsColours: showsColours(process.stdout),
    language,
    allowedHosts
  };
  const progress = new ProgressLine(process.stderr);
  const options = { signal: interruption.signal, onProgress: progress.show.bind(progress) };
  try {
    const called = core.call(command.operation, JSON.stringify(input), caller, options).finally(() => progress.clear());
    const { outcome, stdout, problems } = JSON.parse((await called).json);
    process.stdout.write(stdout);
    problems.forEach(complain);
    return EXIT_STATUS[outcome];
  } catch (error) {
    if (interruption.signal.aborted) return interruption.signal.reason;
    throw error;
  } finally {
    await core.close();
  }
}
async function serveMcp({ workspace = ".", allowedHosts }) {
  const server = await import(new URL("mcp.js", import.meta.url).href);
  const close = server.serve(workspace, allowedHosts);
  await Promise.race([
    once(process.stdin, "close"),
    once(process.stdin, "end"),
    ...Object.keys(SIGNAL_STATUS).map((signal) => once(process, signal))
  ]);
  await close();
  return EXIT_STATUS.passed;
}
function checkNodeVersion() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major >= 24 || major === 22 && minor >= 19) return;
  throw codedError("UNAVAILABLE", "cli-node-too-old", { version: process.versions.node });
}
function print(text) {
  process.stdout.write(text);
  return EXIT_STATUS.passed;
}
async function run([name, ...rest]) {
  if (name === void 0) {
    process.stderr.write(commandHelp.main);
    return EXIT_STATUS.incomplete;
  }
  if (name === "help" && rest[0] !== void 0) return run([rest[0], "--help"]);
  if (name === "help" || asksForHelp([name])) return print(commandHelp.main);
  if (name === "--version" || name === "-v") return print(`${version}
`);
  checkNodeVersion();
  if (name === "mcp") {
    if (asksForHelp(rest)) return print(commandHelp.mcp);
    return serveMcp(readArguments(name, MCP, rest));
  }
  const command = Object.entries(commands).find(([known]) => known === name)?.[1];
  if (!command) {
    const known = [...Object.keys(commands), "mcp"].join(", ");
    throw codedError("UNKNOWN_ACTION", "cli-unknown-command", { name: JSON.stringify(name), known });
  }
  if (asksForHelp(rest)) return print(command.help);
  return runOperation(command, readArguments(name, { ...command, flags: { ...command.flags, ...ALLOW_HOST } }, rest));
}
process.stdout.on("error", (error) => {
  if (error.code === "EPIPE") return;
  complain(error.message);
  process.exit(EXIT_STATUS.incomplete);
});
process.exitCode = await run(process.argv.slice(2)).catch((error) => {
  complain(wordsOf(toFailure(error), language));
  return EXIT_STATUS.incomplete;
});
