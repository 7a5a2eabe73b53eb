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
      function resolveVariableReference(scope, { name: name2 }) {
        let arg;
        if (scope.params) {
          if (Object.prototype.hasOwnProperty.call(scope.params, name2)) {
            arg = scope.params[name2];
          } else {
            return new FluentNone(`$${name2}`);
          }
        } else if (scope.args && Object.prototype.hasOwnProperty.call(scope.args, name2)) {
          arg = scope.args[name2];
        } else {
          scope.reportError(new ReferenceError(`Unknown variable: $${name2}`));
          return new FluentNone(`$${name2}`);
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
            scope.reportError(new TypeError(`Variable type not supported: $${name2}, ${typeof arg}`));
            return new FluentNone(`$${name2}`);
        }
      }
      function resolveMessageReference(scope, { name: name2, attr }) {
        const message = scope.bundle._messages.get(name2);
        if (!message) {
          scope.reportError(new ReferenceError(`Unknown message: ${name2}`));
          return new FluentNone(name2);
        }
        if (attr) {
          const attribute = message.attributes[attr];
          if (attribute) {
            return resolvePattern(scope, attribute);
          }
          scope.reportError(new ReferenceError(`Unknown attribute: ${attr}`));
          return new FluentNone(`${name2}.${attr}`);
        }
        if (message.value) {
          return resolvePattern(scope, message.value);
        }
        scope.reportError(new ReferenceError(`No value: ${name2}`));
        return new FluentNone(name2);
      }
      function resolveTermReference(scope, { name: name2, attr, args }) {
        const id = `-${name2}`;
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
      function resolveFunctionReference(scope, { name: name2, args }) {
        let func = scope.bundle._functions[name2];
        if (!func) {
          scope.reportError(new ReferenceError(`Unknown function: ${name2}()`));
          return new FluentNone(`${name2}()`);
        }
        if (typeof func !== "function") {
          scope.reportError(new TypeError(`Function ${name2}() is not callable`));
          return new FluentNone(`${name2}()`);
        }
        try {
          let resolved = getArguments(scope, args);
          return func(resolved.positional, resolved.named);
        } catch (err) {
          scope.reportError(err);
          return new FluentNone(`${name2}()`);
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
        for (const [name2, opt] of Object.entries(opts)) {
          if (allowed.includes(name2)) {
            unwrapped[name2] = opt.valueOf();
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
              let name2 = match1(RE_ATTRIBUTE_START);
              let value = parsePattern();
              if (value === null) {
                throw new SyntaxError("Expected attribute value");
              }
              attrs[name2] = value;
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
              let [, sigil, name2, attr = null] = match2(RE_REFERENCE);
              if (sigil === "$") {
                return { type: "var", name: name2 };
              }
              if (consumeToken(TOKEN_PAREN_OPEN)) {
                let args = parseArguments();
                if (sigil === "-") {
                  return { type: "term", name: name2, attr, args };
                }
                if (RE_FUNCTION_NAME.test(name2)) {
                  return { type: "func", name: name2, args };
                }
                throw new SyntaxError("Function names must be all upper-case");
              }
              if (sigil === "-") {
                return {
                  type: "term",
                  name: name2,
                  attr,
                  args: []
                };
              }
              return { type: "mesg", name: name2, attr };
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
            let start2 = cursor;
            consumeToken(TOKEN_BLANK);
            switch (source[cursor]) {
              case ".":
              case "[":
              case "*":
              case "}":
              case void 0:
                return false;
              case "{":
                return makeIndent(source.slice(start2, cursor));
            }
            if (source[cursor - 1] === " ") {
              return makeIndent(source.slice(start2, cursor));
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

// host/index.ts
import { join as join13 } from "node:path";
import { setTimeout as sleep2 } from "node:timers/promises";

// host/desktop.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, join, normalize } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// host/errors.ts
var import_bundle = __toESM(require_bundle(), 1);

// generated/manifest.ts
var prompt = "## Design Studio\n\nWhen the user wants a UI designed, mocked up or restyled, make it with the `design_studio` tool.";
var designFolders = ["design-studio", "temp_design_folder"];
var ignoredFolders = [".git", ".hg", ".svn", ".jj", ".bzr", "node_modules", ".idea", ".vscode", "__MACOSX", ".AppleDouble"];
var ignoredFiles = [".env*", ".ds_store", "._*", "thumbs.db", "desktop.ini", "*:zone.identifier", "*.swp", "*.swo", "*.swx", "*.crswap", "*.kate-swp", "*~", ".#*", "#*#", ".goutputstream-*", "*___jb_tmp___", "*___jb_old___", "*.atelier-draft"];
var tools = [{ "name": "design_studio", "description": 'Make and version HTML mockups in design-studio/<slug>/. The user sees them live.\n- A mockup is HTML, CSS and a little script for presentation, with demo data. No business logic, game rules, persistence, sign-in, network calls or secrets.\n- Build on the variables in `css/token.css`. CDN links to Tailwind, ECharts, Lucide and common fonts work offline; photos do not.\n- Call `list` first, and `help` before your first draft. Then `create` with a `starter`, fill in the brief, and build. Change files with small edits, and mend each problem reported after a write.\n- Look at each page with `outline`. Run `audit` and fix what it finds, last with `all`. Finish with `zip`, and give the preview URL. Never claim to have seen a page that you have not.\n- Until a design is frozen, work only on the mockup. "Done", "looks good", "LGTM" or "freeze" means `freeze`, unless the same message asks for more work.\n- After each finished revision, ask once with `ask_user_question` (without that tool, as a numbered question): Keep refining, Freeze only, or Freeze & implement. Do not ask after an edit request from a pin, or when the user has already chosen.\n- Once it is frozen, leave the mockup alone. If asked to implement, build from the handoff in the freeze\'s target, then `verify`.\nVIEW is url?,pageId?,device?,width?,height?,scheme?,state?,click?,ACCESS. ACCESS is steps?,waitFor?,timeout?,storageState?. An action on one design takes its slug:\nhelp(topic?)\nlist: this workspace\'s designs\nall: every workspace\'s\ncreate(starter?,from?,url?,presetId?,styleId?,sourcePath?,image?,device?,ACCESS)\nread(path,variant?,offset?,limit?)\nwrite(path,content,stamp?,variant?)\nedit(path,old,content,variant?): replace unique old with content\nelement_style(selector,styles,pageId?,device?,scheme?,variant?,reach?,darkOnly?)\ndelete\nundelete(deleted?,name?)\nzip\nexport_html(pageId?)\nexport_site(device?): for a client\nexport_pdf(device?)\ncomments_import(sourcePath?,content?)\ncomment_list\ncomment_resolve(ids)\nreveal\nopen(pageId?)\nsnapshot(variant?,VIEW,fullPage?,selector?): screenshot\naudit(variant?,VIEW,all?,rule?,fixes?,stress?)\nfix(pageId?,rule?,variant?)\noutline(variant?,VIEW,selector?)\nreview(variant?,VIEW,image?,brief?,selector?): a vision model\'s verdict\nagent(message,images?): ask the design agent; you stay main editor\nagent_history\nhistory(limit?)\nsnapshot_save(reason?)\nsnapshot_restore(snapshotId,path?)\nsnapshot_undo\nsnapshot_redo\nsnapshot_diff(snapshotId,against?)\npage_list\npage_create(pageId,name?,from?): a screen, not a dialog\npage_rename(pageId,name)\npage_delete(pageId)\nstate_save(state,pageId?,name?,click?)\nstate_delete(state,pageId?)\ndevice_save(device?)\nvariant_create(variant,name?,pageId?)\nvariant_list\nvariant_keep(variant,overlap?)\nvariant_delete(variant)\nasset_list\nasset_upload(dataUrl?,name?,alt?)\nasset_import(sourcePath,name?,alt?)\nasset_delete(path)\nasset_icons(names)\nmake_local(urls?)\nstyle_list(query?)\nstyle_apply(styleId,fontMode?,scope?,pageId?)\nstyle_create(styleId,fontMode?)\nstyle_save(name?,styleId?,description?,pageId?)\nstyle_delete(styleId)\npresets\npreset_save(preset)\npreset_apply(presetId)\npreset_delete(presetId)\ntokens_import(sourcePath?,content?,url?,pageId?,roles?,ACCESS): a team\'s design system\ntokens_adopt\ntokens_export(format,pageId?)\nfreeze(implementation?,note?)\nunfreeze: ask the user to thaw it\nverify(VIEW,sourcePath?,selector?,ignore?,exact?,all?)\nverify_accept(ids,reason)\nconfig\nconfig_save(patch)\nsweep: trash orphans', "parameters": { "type": "object", "properties": { "action": { "type": "string", "enum": ["help", "list", "all", "create", "read", "write", "edit", "element_style", "delete", "undelete", "zip", "export_html", "export_site", "export_pdf", "comments_import", "comment_list", "comment_resolve", "reveal", "open", "snapshot", "audit", "fix", "outline", "review", "agent", "agent_history", "history", "snapshot_save", "snapshot_restore", "snapshot_undo", "snapshot_redo", "snapshot_diff", "page_list", "page_create", "page_rename", "page_delete", "state_save", "state_delete", "device_save", "variant_create", "variant_list", "variant_keep", "variant_delete", "asset_list", "asset_upload", "asset_import", "asset_delete", "asset_icons", "make_local", "style_list", "style_apply", "style_create", "style_save", "style_delete", "presets", "preset_save", "preset_apply", "preset_delete", "tokens_import", "tokens_adopt", "tokens_export", "freeze", "unfreeze", "verify", "verify_accept", "config", "config_save", "sweep"] }, "topic": { "type": "string" }, "slug": { "type": "string", "description": "a-z, 0-9, hyphens" }, "starter": { "type": "string", "enum": ["app", "dashboard", "landing", "phone"] }, "from": { "type": "string" }, "url": { "type": "string", "description": "An app on this machine, in place of slug" }, "presetId": { "type": "string" }, "styleId": { "type": "string" }, "sourcePath": { "type": "string" }, "image": { "type": "string" }, "device": { "type": "string", "enum": ["desktop", "tablet", "mobile"] }, "steps": { "type": "array", "items": { "type": "object" }, "description": "{click|hover|focus|waitFor: selector}, {fill, text}, {press}" }, "waitFor": { "type": "string" }, "timeout": { "type": "number" }, "storageState": { "type": "string" }, "path": { "type": "string" }, "variant": { "type": "string" }, "offset": { "type": "integer" }, "limit": { "type": "integer" }, "content": { "type": "string" }, "stamp": { "type": "string" }, "old": { "type": "string" }, "selector": { "type": "string" }, "styles": { "type": "object" }, "pageId": { "type": "string" }, "scheme": { "type": "string", "enum": ["light", "dark"] }, "reach": { "type": "string", "enum": ["rule", "element"] }, "darkOnly": { "type": "string", "enum": ["colours", "all", "none"] }, "deleted": { "type": "integer" }, "name": { "type": "string" }, "ids": { "type": "array", "items": { "type": "string" } }, "width": { "type": "integer" }, "height": { "type": "integer" }, "state": { "type": "string" }, "click": { "type": "array", "items": { "type": "string" } }, "fullPage": { "type": "boolean" }, "all": { "type": "boolean" }, "rule": { "type": "string" }, "fixes": { "type": "boolean" }, "stress": { "type": "string" }, "brief": { "type": "string" }, "message": { "type": "string" }, "images": { "type": "array", "items": { "type": "string" } }, "reason": { "type": "string" }, "snapshotId": { "type": "string" }, "against": { "type": "string" }, "overlap": { "type": "string", "enum": ["keep", "discard"] }, "dataUrl": { "type": "string" }, "alt": { "type": "string" }, "names": { "type": "array", "items": { "type": "string" } }, "urls": { "type": "array", "items": { "type": "string" } }, "query": { "type": "string" }, "fontMode": { "type": "string", "enum": ["auto", "serif", "sans", "mono"] }, "scope": { "type": "string", "enum": ["design", "page"] }, "description": { "type": "string" }, "preset": { "type": "object" }, "roles": { "type": "object" }, "format": { "type": "string", "enum": ["dtcg", "design-md", "tailwind", "shadcn"] }, "implementation": { "type": "string" }, "note": { "type": "string" }, "ignore": { "type": "array", "items": { "type": "string" } }, "exact": { "type": "boolean" }, "patch": { "type": "object" } }, "required": ["action"] } }, { "name": "palate_intake", "description": "Stage your analysis of a design that you have really inspected, as one example and any principles. They wait as candidates; the user's taste does not change.", "parameters": { "type": "object", "properties": { "subject": { "type": "string" }, "verdict": { "type": "string", "description": "good, bad or note" }, "summary": { "type": "string" }, "observations": { "type": "array", "items": { "type": "object", "properties": { "area": { "type": "string", "description": "hierarchy, typography, color, spacing, interaction, imagery, content, motion, accessibility or other" }, "finding": { "type": "string" }, "confidence": { "type": "string", "description": "high, medium or low" } }, "required": ["area", "finding"] }, "description": "1 to 15" }, "source": { "type": "string" }, "tags": { "type": "array", "items": { "type": "string" } }, "proposed_principles": { "type": "array", "items": { "type": "object", "properties": { "principle": { "type": "string" }, "evidence": { "type": "string" }, "category": { "type": "string" }, "tags": { "type": "array", "items": { "type": "string" } }, "check": { "type": "object", "properties": { "metric": { "type": "string", "enum": ["font_sizes", "font_families", "colors", "pills", "min_contrast", "max_radius", "min_font_size", "max_font_size", "median_spacing", "body_font_size", "line_height", "font_weight", "capitals", "padding", "max_border_width", "shadows", "max_shadow_blur", "gradients", "max_chroma", "hues", "main_hue", "density", "layout_faults", "emoji_icons", "violet_gradients", "gradient_texts", "glows", "side_stripes", "nested_cards", "icon_cards", "placeholders", "long_lines", "flat_type", "scale_faults"] }, "op": { "type": "string", "enum": ["<=", ">=", "=="] }, "value": { "type": "number" }, "scope": { "type": "string", "enum": ["page", "heading", "body", "button", "input", "card", "table", "nav"] } }, "required": ["metric", "op", "value"] } }, "required": ["principle", "evidence"] }, "description": "Up to 12" }, "comparisons": { "type": "array", "items": { "type": "object", "properties": { "pack_id": { "type": "string" }, "status": { "type": "string", "description": "aligned, conflicts or insufficient_evidence" }, "evidence": { "type": "string" }, "reference_principles": { "type": "array", "items": { "type": "string" }, "description": "Ids or texts from palate_packs; needed unless insufficient_evidence" } }, "required": ["pack_id", "status", "evidence"] } }, "workspace_only": { "type": "boolean" } }, "required": ["subject", "verdict", "summary", "observations"] } }, { "name": "palate_candidates", "description": "List staged candidates with their evidence.", "parameters": { "type": "object", "properties": { "status": { "type": "string", "description": "pending, accepted or rejected" }, "session_id": { "type": "number" }, "limit": { "type": "number" } } } }, { "name": "palate_decide", "description": "Apply the user's explicit decision on candidates. Never decide for them. It is final.", "parameters": { "type": "object", "properties": { "candidate_ids": { "type": "array", "items": { "type": "number" } }, "decision": { "type": "string", "description": "accept or reject" }, "note": { "type": "string" } }, "required": ["candidate_ids", "decision"] } }, { "name": "palate_packs", "description": "List the opt-in reference packs and their principles.", "parameters": { "type": "object", "properties": {} } }, { "name": "palate_seed", "description": "Apply packs to the palate, once, when the user asks.", "parameters": { "type": "object", "properties": { "pack_ids": { "type": "array", "items": { "type": "string" } } }, "required": ["pack_ids"] } }, { "name": "palate_review", "description": "Get the user's design principles and past examples, to critique or make a design by their taste.", "parameters": { "type": "object", "properties": { "subject": { "type": "string", "description": "A concrete description of the design" }, "tag": { "type": "string" }, "slug": { "type": "string", "description": "A mockup to measure against the checks" } } } }, { "name": "palate_feedback", "description": "Record what the user said of a review, once. Accepted principles gain evidence; rejected ones sink.", "parameters": { "type": "object", "properties": { "review_id": { "type": "number" }, "outcome": { "type": "string", "description": "helpful, mixed or unhelpful" }, "accepted_principles": { "type": "array", "items": { "type": "string" }, "description": "Ids or texts from that review" }, "rejected_principles": { "type": "array", "items": { "type": "string" } }, "note": { "type": "string" } }, "required": ["review_id", "outcome"] } }, { "name": "palate_add", "description": "Save a design that the user has called good or bad, and why.", "parameters": { "type": "object", "properties": { "ref": { "type": "string", "description": "URL, path or short description" }, "verdict": { "type": "string", "description": "good, bad or note" }, "reason": { "type": "string" }, "source": { "type": "string" }, "tags": { "type": "array", "items": { "type": "string" } }, "reinforces": { "type": "array", "items": { "type": "string" }, "description": "Principles (id or text) that it illustrates" }, "workspace_only": { "type": "boolean" } }, "required": ["ref", "verdict"] } }, { "name": "palate_learn", "description": "Save a design principle that the user has stated. Propose your own with palate_intake.", "parameters": { "type": "object", "properties": { "principle": { "type": "string" }, "category": { "type": "string" }, "check": { "type": "object", "properties": { "metric": { "type": "string", "enum": ["font_sizes", "font_families", "colors", "pills", "min_contrast", "max_radius", "min_font_size", "max_font_size", "median_spacing", "body_font_size", "line_height", "font_weight", "capitals", "padding", "max_border_width", "shadows", "max_shadow_blur", "gradients", "max_chroma", "hues", "main_hue", "density", "layout_faults", "emoji_icons", "violet_gradients", "gradient_texts", "glows", "side_stripes", "nested_cards", "icon_cards", "placeholders", "long_lines", "flat_type", "scale_faults"] }, "op": { "type": "string", "enum": ["<=", ">=", "=="] }, "value": { "type": "number" }, "scope": { "type": "string", "enum": ["page", "heading", "body", "button", "input", "card", "table", "nav"] } }, "required": ["metric", "op", "value"], "description": "Measured on designs. Lengths are px; plurals are counts; chroma is 0 to 0.4" }, "tags": { "type": "array", "items": { "type": "string" }, "description": "With tags, it applies only to subjects that have one" }, "source": { "type": "string" }, "workspace_only": { "type": "boolean" } }, "required": ["principle"] } }, { "name": "palate_list", "description": "List saved examples, newest first.", "parameters": { "type": "object", "properties": { "verdict": { "type": "string" }, "tag": { "type": "string" }, "limit": { "type": "number" } } } }, { "name": "palate_principles", "description": "List the user's design principles.", "parameters": { "type": "object", "properties": { "tag": { "type": "string", "description": "Keeps the untagged ones and those with this tag" } } } }, { "name": "palate_effectiveness", "description": "How often each principle was accepted or rejected.", "parameters": { "type": "object", "properties": {} } }, { "name": "palate_stats", "description": "The palate's totals.", "parameters": { "type": "object", "properties": {} } }, { "name": "preset_inspect", "description": "What an agent preset sends to the model, with estimated tokens. Use it to check a preset that you wrote.", "parameters": { "type": "object", "properties": { "preset": { "type": "string" }, "against": { "type": "string", "description": "A preset to compare it with" } }, "required": ["preset"] } }];
var shortTools = [{ "name": "design_studio", "description": "Design, mock up or restyle a screen, page or UI, as HTML that the user sees live. Call it with action help first; its other actions are then listed.", "parameters": { "type": "object", "properties": { "action": { "type": "string" } }, "required": ["action"] } }, { "name": "palate_learn", "description": 'Remember a design like or dislike that the user has stated, such as "no gradients". To read their taste or critique by it, call design_studio help; the other palate tools are then listed.', "parameters": { "type": "object", "properties": { "principle": { "type": "string" } }, "required": ["principle"] } }, { "name": "preset_inspect", "description": "What an agent preset sends to the model, with estimated tokens. Use it to check a preset that you wrote.", "parameters": { "type": "object", "properties": { "preset": { "type": "string" }, "against": { "type": "string", "description": "A preset to compare it with" } }, "required": ["preset"] } }];
var skill = { "name": "design-studio", "description": "How to make UI mockups with design_studio.", "content": '# Workflow\n\n1. `list`. If a design already covers the request, edit it. A stamp that differs from the last one you saw means that someone else edited: read the files again, and trust them over your memory.\n2. `create` a lower-case slug with the nearest `starter`: `app` (sidebar, table, form, drawer), `dashboard`, `landing` or `phone` (tab bar, sheet). Its components cannot wrap, shrink or misalign, and the reply names them. Replace its content, and change its tokens to suit the product. `from` copies a design instead. For a ready look, or the user\'s brand, see the `styles` topic.\n3. Write `design_prompts_forcoders.md` first. It is the brief that an engineer will build from: direction, layout, type, colour, states, responsive behaviour, constraints. Update it whenever the design changes.\n4. Put colours, fonts, radius and spacing in `css/token.css`, and use them only through `var()`. Layout goes in `css/style.css`, markup in `html/index.html`. `js/app.js` only toggles what is shown.\n5. `write` replaces a whole file. For a small change, use `edit` or your usual edit tool. Both report references that will not load.\n6. Read each page\'s `outline`, to see whether the layout is what you meant. `audit` it, which measures most of the checklist, then call `fix`, and mend what that leaves. End with `audit` and `all: true`. Then `zip`, and give the user the preview URL. For a client, `export_site` and `export_pdf` each make one file.\n\nDemo data should be plausible and plainly an example. Do not present it as live, and do not copy another company\'s assets.\n\n# Pages and overlays\n\nA page is a separate screen of the product: Orders, Checkout, Settings. Make one with `page_create`, empty or copied `from` another. It lives at `pages/<id>.html`, shares `css/token.css` and `css/style.css`, and has its own `css/pages/<id>.css` and `js/pages/<id>.js`. Link pages with relative URLs, such as `../pages/orders.html` and `../html/index.html`.\n\nA drawer, dialog, menu, tab or filter is not a page. Build it inside the page that opens it, with `<dialog>` or `popover`, over a blurred backdrop that makes the rest inert.\n\nGive each `<dialog>` and `popover` an `id`: it becomes a state of its page, which the user can choose and `audit` checks. Declare an empty, loading or error state with `state_save`. Showing it sets `<html data-state="empty">` before scripts run, so draw it with CSS such as `[data-state="empty"] .rows { display: none }`. The dark scheme is `<html class="dark">`.\n\nMark what pages share: `<nav data-shared="sidebar">`. Edit it on any one page, and it follows on the others, each keeping its current item (`aria-current="page"`). The change is merged, so what one page has of its own stays, and a conflict is reported. Change a region with `edit`: a `write` that has an old copy of it removes nothing. On a new page, write the element empty and it is filled in. `page_create` keeps the shared regions around a new `<main>`, with the dialogs and the code that they need. Then link to the page: `audit` notes a page that nothing leads to, and a link or a button that leads nowhere.\n\n# Libraries and fonts\n\nThere is no network, but the usual CDN addresses of these lead to copies that come with the studio:\n\n| For | Use |\n| --- | --- |\n| CSS | Tailwind 3 (`cdn.tailwindcss.com`, with `tailwind.config` and plugins) or 4 (`@tailwindcss/browser`), Bootstrap 5 |\n| Icons | Lucide, Font Awesome Free 4 to 7, Material Symbols Outlined or Rounded, Bootstrap Icons; or `asset_icons`, then `<svg class="icon" aria-hidden="true"><use href="../assets/icons.svg#search"/></svg>` |\n| Charts | ECharts 5 or 6, Chart.js 4: see the topic `charts` |\n| Behaviour | Alpine 3; Vue 3; React 18 with `@babel/standalone` and `<script type="text/babel">` |\n| Fonts | Google Fonts links to Inter, Roboto, Open Sans, Montserrat, DM Sans, Plus Jakarta Sans, Manrope, Poppins, Nunito, Jost, Archivo, Space Grotesk, Oswald, Atkinson Hyperlegible, Lora, Playfair Display, Roboto Slab, JetBrains Mono, Courier Prime, Kalam and Pixelify Sans. The first family of a `--font-…` token needs no link. Chinese uses the system\'s fonts |\n\nIn Tailwind, link `css/token.css` and use the tokens, so that a style can restyle the page: `bg-bg`, `bg-panel`, `bg-accent`, `text-text`, `text-muted`, `text-on-accent`, `border-border`, `rounded-card`, `rounded-control`, `shadow-card`, `font-body`, `font-display`.\n\nAn `<iframe>` may show another page of the design, and `fetch` may read a JSON or CSV file of the design.\n\nA hosted photo is drawn as a grey placeholder. For it, or any other library, version or font that the user wants, link it and call `make_local`: they are asked, and it is downloaded into `assets/`.\n\n# Checklist\n\n- It holds together at 1440, 834 and 390 px, and nothing scrolls sideways at 390.\n- Whatever acts is a real `<a>`, `<button>` or form control, with a name and a visible focus ring.\n- Body and muted text reach 4.5:1 on every surface that they sit on, and are readable at actual size.\n- Motion stops under `prefers-reduced-motion`.\n- Images have `alt`; decorative SVG has `aria-hidden="true"`.\n- Empty, loading and error states say what is true and what to do next.\n- The brief matches the files.\n\nTopics: workflow, pages, components, offline, charts, checklist, audit, styles, edits, variants, freeze, history, and each action\'s name for its parameters.' };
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
function render(id, values, language) {
  const bundle = new import_bundle.FluentBundle(language, { useIsolating: false });
  bundle.addResource(new import_bundle.FluentResource(messages[language]));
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
function refusal(code, id, values = {}, language = "en") {
  return fromFailure({ code, message: `${code}: ${render(id, values, language)}` });
}
function toFailure(error) {
  const { code, message } = error;
  const facts = isCoded(error) && { id: error.id, values: error.values };
  return { code: typeof code === "string" ? code : "INTERNAL", message: message ?? String(error), ...facts };
}
function causeOf(error) {
  return { cause: toFailure(error).message.slice(0, 400) };
}

// host/desktop.ts
var VERDICT_MS = 1e3;
var EXPLORER = "explorer.exe";
var windowsProgram = (path) => join(process.env.SystemRoot ?? "C:\\Windows", path);
function openInBrowser(url) {
  if (process.platform === "win32")
    return launch(url, windowsProgram("System32/rundll32.exe"), ["url.dll,FileProtocolHandler", url]);
  return launch(url, process.platform === "darwin" ? "open" : "xdg-open", [url]);
}
function showInFolder(path) {
  if (process.platform === "win32") return launch(path, windowsProgram(EXPLORER), [`/select,"${normalize(path)}"`]);
  return process.platform === "darwin" ? launch(path, "open", ["-R", path]) : launch(path, "xdg-open", [dirname(path)]);
}
async function launch(target, program, args) {
  const isExplorer = program.endsWith(EXPLORER);
  const child = spawn(program, args, { detached: true, stdio: "ignore", windowsVerbatimArguments: isExplorer });
  child.unref();
  const [status] = await Promise.race([once(child, "exit"), sleep(VERDICT_MS, [0])]).catch(() => [-1]);
  if (status !== 0 && !(isExplorer && status === 1)) {
    throw codedError("UNAVAILABLE", "opener-failed", { program, target });
  }
}

// host/events.ts
import { randomUUID } from "node:crypto";
var GATHER_MS = 4;
var REMEMBERED_TURNS = 50;
var POLL_MS = 150;
var POLLED_FOR_MS = 5e3;
var REMEMBERED_EVENTS = 500;
var HEADERS = { "content-type": "text/event-stream", "cache-control": "no-store", "x-accel-buffering": "no" };
var EventStream = class {
  #listeners = /* @__PURE__ */ new Map();
  #changed = /* @__PURE__ */ new Map();
  #turns = /* @__PURE__ */ new Map();
  #recent = [];
  #polledUntil = 0;
  #flush;
  get hasListeners() {
    return this.#listeners.size > 0 || Date.now() < this.#polledUntil;
  }
  /** A guest has only a preview pass, and hears only that a design changed. */
  listen(response, isGuest) {
    response.writeHead(200, HEADERS);
    this.#listeners.set(response, { isGuest });
    response.on("close", () => this.#listeners.delete(response));
    this.#write(response, this.#greeting(isGuest));
  }
  /** Gives what has happened since `lastId`, and ends. The browser then asks again by itself. */
  poll(response, isGuest, lastId) {
    if (Date.now() >= this.#polledUntil) this.#recent = [{ id: randomUUID(), event: this.#greeting(true) }];
    this.#polledUntil = Date.now() + POLLED_FOR_MS;
    const known = this.#recent.findIndex(({ id }) => id === lastId);
    const missed = this.#recent.slice(known + 1).filter(({ event }) => !isGuest || event.type === "changed");
    response.writeHead(200, HEADERS).write(`retry: ${POLL_MS}
id: ${this.#recent.at(-1)?.id}

`);
    for (const event of known < 0 ? [this.#greeting(isGuest)] : missed.map(({ event: event2 }) => event2))
      this.#write(response, event);
    response.end();
  }
  #greeting(isGuest) {
    return { type: "connected", turns: isGuest ? [] : [...this.#turns.values()] };
  }
  send(event) {
    if (Date.now() < this.#polledUntil)
      this.#recent = [...this.#recent.slice(-REMEMBERED_EVENTS), { id: randomUUID(), event }];
    for (const [listener, { isGuest }] of this.#listeners) {
      if (!isGuest || event.type === "changed") this.#write(listener, event);
    }
  }
  designChanged(root, slug) {
    this.#gather(`${root}/${slug}`, { type: "changed", root, slug });
  }
  palateChanged() {
    this.#gather("palate", { type: "palate" });
  }
  #gather(key, event) {
    if (!this.hasListeners) return;
    this.#changed.set(key, event);
    this.#flush ??= setTimeout(() => {
      this.#flush = void 0;
      for (const event2 of this.#changed.values()) this.send(event2);
      this.#changed.clear();
    }, GATHER_MS);
  }
  /** The latest turn of each conversation is kept, for a window that opens in the middle of it. */
  turnChanged(turn) {
    this.#turns.delete(turn.conversation);
    this.#turns.set(turn.conversation, turn);
    for (const conversation of [...this.#turns.keys()].slice(0, -REMEMBERED_TURNS)) this.#turns.delete(conversation);
    this.send({ type: "turn", turn });
  }
  close() {
    clearTimeout(this.#flush);
    for (const listener of this.#listeners.keys()) listener.end();
    this.#listeners.clear();
  }
  #write(listener, event) {
    listener.write(`data: ${JSON.stringify(event)}

`);
  }
};

// host/harness/assembly.ts
import { randomUUID as randomUUID3 } from "node:crypto";
import { setImmediate as giveWay } from "node:timers/promises";

// host/harness/models.ts
import { randomUUID as randomUUID2 } from "node:crypto";
var KEY = "OPENROUTER_API_KEY";
var PATIENCE_MS = 12e4;
function userMessage(text, attachments) {
  const content = [{ type: "text", text }, ...attachments.map((attachment) => ({ type: "image", attachment }))];
  return { id: randomUUID2(), role: "user", content, source: { kind: "user" } };
}
var OUR_SOURCE = "dsh-atelier";
function notice(summary, text) {
  const source = { kind: OUR_SOURCE, form: "notice", summary };
  return { id: randomUUID2(), role: "user", content: [{ type: "text", text }], source };
}
function required(ctx, name2) {
  const service = ctx.get(name2);
  if (!service) throw codedError("UNAVAILABLE", "no-service", { name: name2 });
  return service;
}
async function explaining(failure, cancelled, work) {
  const deadline = AbortSignal.timeout(PATIENCE_MS);
  try {
    return await work(AbortSignal.any(cancelled ? [cancelled, deadline] : [deadline]));
  } catch (error) {
    if (cancelled?.aborted) throw codedError("CANCELLED", "cancelled");
    throw codedError("UNAVAILABLE", deadline.aborted ? "too-slow" : failure, causeOf(error.cause ?? error));
  }
}
var Models = class {
  #ctx;
  constructor(ctx) {
    this.#ctx = ctx;
  }
  /** The one that the conversation has chosen or last used, or else the default. */
  choice(conversation) {
    const agent = conversation ? this.#ctx.get("agents")?.get(conversation) : void 0;
    const choices = [
      agent?.model?.current(),
      agent?.session.requestHeader?.()?.config,
      agent?.options,
      this.#ctx.get("agentDefaultModel")?.currentSelection()
    ];
    const { provider, model } = choices.find((choice) => choice?.provider && choice.model) ?? {};
    return provider && model ? { provider, model } : void 0;
  }
  async visionSupport(conversation) {
    const [choice, limits] = [this.choice(conversation), this.#ctx.get("attachments")?.imageLimits];
    const info = choice && await this.#ctx.get("llm")?.resolveModelInfo(choice.provider, choice.model).catch(() => void 0);
    const supported = Boolean(limits && info?.inputModalities?.includes("image"));
    return {
      ...choice,
      supported,
      maxSide: Math.min(limits?.maxImageDimension ?? 2e3, 2e3),
      maxBytes: limits?.maxImageBytes ?? 3 << 20
    };
  }
  /** The harness shrinks an image to its model's budget, in a way that only it knows, so it is asked. */
  tallestImage(width, limit, conversation) {
    const [llm, choice] = [this.#ctx.get("llm"), this.choice(conversation)];
    const isUnshrunk = (height) => {
      if (!llm || !choice) return true;
      const image = { attachmentId: `sha256:${"0".repeat(64)}`, mediaType: "image/png", width, height, bytes: 1 };
      const target = llm.imageRequestTarget?.(choice.provider, choice.model, image);
      if (target) return target.width === width && target.height === height;
      const [price] = llm.imageRequestPricing?.(choice.provider, choice.model)?.priceImages([image]) ?? [];
      const [, size = `${width}x${height}`] = /request preview (\d+x\d+)px/.exec(price?.text ?? "") ?? [];
      return size === `${width}x${height}`;
    };
    let [fits, tooTall] = [0, limit + 1];
    try {
      while (tooTall - fits > 1) {
        const middle = fits + tooTall >> 1;
        if (isUnshrunk(middle)) fits = middle;
        else tooTall = middle;
      }
      return fits;
    } catch {
      return limit;
    }
  }
  attach(dataUrl) {
    const [mediaType, base64 = ""] = dataUrl.slice("data:".length).split(";base64,");
    return explaining(
      "attach-failed",
      void 0,
      () => required(this.#ctx, "attachments").saveImage({ data: Buffer.from(base64, "base64"), mediaType })
    );
  }
  ask(prompt2, attachments, conversation, cancelled) {
    return explaining("model-failed", cancelled, async (signal) => {
      let text = "";
      for await (const chunk of required(this.#ctx, "llm").stream({
        ...this.choice(conversation),
        messages: [userMessage(prompt2, attachments)],
        signal
      })) {
        if (chunk.type === "text-delta") text += chunk.text;
        if (chunk.reason && ["error", "aborted"].includes(chunk.reason.kind))
          throw new Error(chunk.reason.failure?.message ?? chunk.reason.kind);
      }
      return text.toWellFormed();
    });
  }
  async key() {
    const { configured, writable } = await this.#ctx.get("credentials")?.describe(KEY) ?? {};
    return { configured, writable };
  }
  async setKey(key) {
    const credentials = required(this.#ctx, "credentials");
    await explaining("key-failed", void 0, () => key ? credentials.set(KEY, key) : credentials.unset(KEY));
  }
  /** The key goes only to `url`, and is cut from whatever comes back. */
  async postWithKey({ url, body }, cancelled) {
    const key = (await required(this.#ctx, "credentials").resolve(KEY))?.value;
    if (!key || /[^!-~]/.test(key)) throw codedError("UNAVAILABLE", "key-missing");
    return explaining("openrouter-failed", cancelled, async (signal) => {
      const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
      const response = await fetch(url, { method: "POST", headers, body, signal, redirect: "error" });
      const [text, retryAfter] = [await response.text(), response.headers.get("retry-after")];
      return {
        status: response.status,
        body: text.replaceAll(key, "[key]"),
        retryAfter: retryAfter?.replaceAll(key, "")
      };
    });
  }
};

// host/harness/assembly.ts
async function read({ ctx, profile, inUse }, scope, agent) {
  const service = required(ctx, "systemPrompt");
  const { renderPrompt } = await profile.import(
    "@deepseek-ai/dsh-system-prompt"
  );
  const { sections, contexts, tools: tools2, variables } = await service.assemble({ scope, agent, atelierInUse: inUse });
  const describe = (kind, passages) => {
    const [scoped, global] = [scope, void 0].map((key) => service.layers?.merge(key, (layer) => layer[kind]));
    return passages.map((passage) => {
      const definition = scoped?.get(passage.name);
      const { order, complete = false, required: required2 = false } = definition ?? {};
      const known = {
        name: passage.name,
        order,
        complete,
        required: required2,
        origin: definition && (definition === global?.get(passage.name) ? "deployment" : "preset")
      };
      try {
        const text = renderPrompt({ sections: [passage], variables });
        return { ...known, text: text.toWellFormed(), template: text === passage.text ? void 0 : passage.text };
      } catch (error) {
        return { ...known, text: passage.text, unresolved: toFailure(error).message };
      }
    });
  };
  const originOf = (name2) => {
    const tool = ctx.tools.get(name2, scope);
    return tool && (tool === ctx.tools.get(name2) ? "deployment" : "preset");
  };
  return {
    sections: describe("sections", sections),
    contexts: describe("contexts", contexts),
    tools: tools2.map(({ name: name2, description, parameters }) => ({
      name: name2,
      description,
      schema: parameters,
      origin: originOf(name2)
    })),
    // From 0.2.1 the folder is a context, and no longer a variable.
    variables: { cwd: agent?.session.header.cwd, ...variables }
  };
}
async function mounted(parts, preset) {
  const presets = required(parts.ctx, "agentPresets");
  const lease = await presets.acquireScope?.(preset);
  try {
    return await read(parts, lease?.key ?? await presets.standingKeyFor?.(preset));
  } finally {
    await (lease?.dispose ?? lease?.[Symbol.asyncDispose])?.call(lease);
  }
}
async function dryRun(parts, preset, cwd, agentOptions) {
  const { ctx, profile } = parts;
  const { emitAgentEvent } = await profile.import("@deepseek-ai/dsh-agent");
  let assembly;
  async function setup(agentCtx, given) {
    const agent = given ?? agentCtx.agent;
    await required(ctx, "agentPresets").mount(agentCtx, preset);
    try {
      emitAgentEvent?.(ctx, agent, "agent/created", {});
      await giveWay();
      assembly = await read(parts, agent, agent);
    } finally {
      emitAgentEvent?.(ctx, agent, "agent/disposed", {});
    }
    throw new Error("This was a dry run.");
  }
  const options = {
    sessionId: `atelier-dry-run-${randomUUID3()}`,
    meta: { cwd, agentPreset: preset },
    agentOptions,
    setup
  };
  return required(ctx, "agents").create(options).catch((error) => assembly ?? Promise.reject(error));
}
var lastLook = Promise.resolve();
async function leavingNothingRunning(ctx, preset, look) {
  const presets = required(ctx, "agentPresets");
  const { standing } = presets;
  if (!standing || (await presets.resolve(preset)).trust === "system") return look();
  const done = lastLook.then(async () => {
    const before = standing.get(preset);
    try {
      return await look();
    } finally {
      const started = standing.get(preset);
      const isUsed = required(ctx, "agents").list().some((agent) => presets.composedPreset?.(agent.ctx) === preset);
      if (started && started !== before && !isUsed) {
        standing.delete(preset);
        await (await started).scope.dispose();
      }
    }
  });
  lastLook = done.catch(() => void 0);
  return done;
}
function assemble(parts, preset, agent) {
  const look = () => agent ? dryRun(parts, preset, agent.cwd, agent.model) : mounted(parts, preset);
  return leavingNothingRunning(parts.ctx, preset, look).catch((error) => {
    throw codedError("UNAVAILABLE", "harness-failed", { cause: toFailure(error).message });
  });
}

// host/harness/design-agent.ts
import { randomUUID as randomUUID5 } from "node:crypto";

// host/harness/turns.ts
import { randomUUID as randomUUID4 } from "node:crypto";
var MAX_TEXT = 4e3;
var ENDINGS = { completed: "done", aborted: "stopped", interrupted: "stopped" };
function textOf(content) {
  const texts = content.filter(({ type }) => type === "text").map(({ text }) => text);
  return texts.join("").trim().slice(0, MAX_TEXT).toWellFormed();
}
function describeCall(name2, json) {
  try {
    const input = JSON.parse(json);
    if (name2 === "ask_user_question") {
      return {
        status: "asking",
        question: input.questions.map(({ question }) => question).join("\n")
      };
    }
    const file = (input.file_path ?? input.path ?? "").split(/[\\/]/).at(-1);
    return { activity: `${input.action ?? name2} ${file}`.trim().slice(0, 80) };
  } catch {
    return { activity: name2 };
  }
}
function followTurns(ctx, harness, recording, events) {
  const turns = /* @__PURE__ */ new Map();
  ctx.on("session/event", (session, event) => {
    if (session.header.origin === "subagent") return;
    const conversation = session.id;
    const turn = turns.get(conversation);
    const publish = (next) => {
      turns.set(conversation, next);
      events.turnChanged(next);
    };
    if (event.type === "turn/start") {
      recording.turnStarted(conversation, { ...harness.inSession(session), turn: event.data.turn });
      publish({ id: randomUUID4(), conversation, status: "working", changes: [] });
    }
    if (!turn) return;
    switch (event.type) {
      case "user/message":
        if (event.data.source?.kind === "user") recording.requested(conversation, textOf(event.data.content));
        return;
      case "assistant/message":
        return publish({ ...turn, reply: textOf(event.data.message.content) || turn.reply });
      case "tool/call":
        return publish({ ...turn, ...describeCall(event.data.name, event.data.arguments) });
      case "approval/asked":
        return publish({ ...turn, status: "asking", question: event.data.reason ?? event.data.toolName });
      case "tool/result":
      case "approval/decided":
        return publish({ ...turn, status: "working" });
      case "turn/end": {
        const { kind, error } = event.data.reason;
        turns.delete(conversation);
        void recording.turnEnded(conversation).then((changes) => {
          const status = ENDINGS[kind] ?? "failed";
          if (!turns.has(conversation)) events.turnChanged({ ...turn, status, error: error?.message ?? kind, changes });
        });
      }
    }
  });
  ctx.on("session/flush", () => recording.idle());
  return {
    asking(conversation = "", question) {
      const turn = turns.get(conversation);
      if (turn) events.turnChanged({ ...turn, status: "asking", question });
    }
  };
}

// host/harness/design-agent.ts
var TOOL = "design_studio";
var PATIENCE_MS2 = 12 * 6e4;
var keyOf = ({ shelf, slug }) => `${shelf}/${slug}`;
var DesignAgentRuns = class {
  #ctx;
  #models;
  /** By the id of the agent's session. */
  #running = /* @__PURE__ */ new Map();
  /** One line for each call of the last run, by design. */
  #activity = /* @__PURE__ */ new Map();
  #onActivity;
  constructor(ctx, models, onActivity) {
    this.#onActivity = onActivity;
    this.#ctx = ctx;
    this.#models = models;
    ctx.on("session/event", (session, event) => {
      const running = this.#running.get(session.id);
      if (running && event.type === "assistant/message")
        running.reply = textOf(event.data.message.content) || running.reply;
      if (running && event.type === "turn/end") running.ending = event.data.reason;
    });
  }
  async presets() {
    const presets = await this.#ctx.get("agentPresets")?.list() ?? [];
    return presets.filter(({ broken }) => !broken).map(({ id, name: name2 = null, description = null }) => ({ id, name: name2, description }));
  }
  /** What sets a design agent's calls apart, if the session is one. */
  callerOf(session) {
    const running = this.#running.get(session ?? "");
    const { id, turn, shelf, slug, request } = running?.run ?? {};
    return running && {
      run: id,
      turn,
      shelf,
      confinedTo: slug,
      request,
      conversation: running.conversation,
      readOnly: false
    };
  }
  noteCall(session, input) {
    const run = this.#running.get(session ?? "")?.run;
    if (!run) return;
    const words = [input.action, input.path ?? input.pageId ?? input.device].filter((word) => typeof word === "string");
    this.#activity.get(keyOf(run))?.push(words.join(" ").replace(/\s+/g, " ").slice(0, 120).toWellFormed());
    this.#onActivity(run);
  }
  activity(design) {
    const isRunning = [...this.#running.values()].some(({ run }) => keyOf(run) === keyOf(design));
    return [this.#activity.get(keyOf(design)) ?? [], isRunning];
  }
  stop(which) {
    for (const { run, stop } of this.#running.values()) {
      if (!which || keyOf(run) === keyOf(which)) stop.abort();
    }
  }
  async run(run, conversation, cancelled) {
    if (this.activity(run)[1]) throw codedError("BUSY", "design-agent-busy", { slug: run.slug });
    const sessionId = `session-${randomUUID5()}`;
    const running = { run, conversation, stop: new AbortController(), reply: "" };
    const deadline = AbortSignal.timeout(PATIENCE_MS2);
    const signal = AbortSignal.any([running.stop.signal, deadline, ...cancelled ? [cancelled] : []]);
    this.#running.set(sessionId, running);
    this.#activity.set(keyOf(run), []);
    this.#onActivity(run);
    try {
      await this.#converse(sessionId, running, signal);
      if (running.ending?.kind !== "completed")
        throw new Error(running.ending?.error?.message ?? running.ending?.kind ?? "it never started");
      return running.reply;
    } catch (error) {
      if (signal.aborted && !deadline.aborted) throw codedError("CANCELLED", "design-agent-stopped");
      throw codedError(
        "UNAVAILABLE",
        deadline.aborted ? "design-agent-too-slow" : "design-agent-failed",
        causeOf(error)
      );
    } finally {
      this.#running.delete(sessionId);
    }
  }
  async #converse(sessionId, { run, conversation }, signal) {
    const presets = this.#ctx.get("agentPresets");
    const agentPreset = (await presets?.resolve(run.preset || void 0))?.id;
    const handle = await required(this.#ctx, "agents").create({
      sessionId,
      // As a subagent, it stays out of the list of conversations.
      meta: { cwd: run.workspace, origin: "subagent", ...agentPreset && { agentPreset } },
      agentOptions: this.#models.choice(conversation),
      signal,
      async setup(agentCtx) {
        await presets?.mount(agentCtx, agentPreset);
        agentCtx.tools.presentAs?.("native");
        agentCtx.tools.restrict({ allow: [TOOL] });
        agentCtx.tools.guard(({ name: name2 }) => name2 === TOOL ? void 0 : `The design agent has only ${TOOL}.`);
      }
    });
    const cancel = () => handle.agent.cancel({ kind: "user" });
    try {
      signal.throwIfAborted();
      signal.addEventListener("abort", cancel);
      handle.agent.followup(userMessage(run.prompt, run.attachments));
      await handle.agent.whenIdle();
    } finally {
      signal.removeEventListener("abort", cancel);
      await handle.dispose();
    }
  }
};

// host/harness/harness.ts
import { homedir as homedir2 } from "node:os";

// host/paths.ts
import { sep } from "node:path";
function portable(path) {
  return sep === "/" ? path : path.replaceAll(sep, "/");
}
var PACKAGE = import.meta.dirname;

// host/routes/pass.ts
import { randomBytes, timingSafeEqual } from "node:crypto";

// host/routes/source.ts
import { isIPv4 } from "node:net";
function isLoopback(name2) {
  const address = name2.replace(/^::ffff:/, "");
  return ["localhost", "::1", "[::1]"].includes(address) || isIPv4(address) && address.startsWith("127.");
}
function hostOf(request) {
  return request.headers.host ? URL.parse(`http://${request.headers.host}`) : null;
}
function isLocal(request) {
  return isLoopback(hostOf(request)?.hostname ?? "") && isLoopback(request.socket.remoteAddress ?? "");
}
function isTrusted(request, trustedHosts) {
  const host = hostOf(request);
  const { origin, "sec-fetch-site": site } = request.headers;
  if (!host || site === "cross-site") return false;
  const isOurs = isLoopback(host.hostname) || trustedHosts.some((entry) => [host.host, host.hostname].includes(entry.toLowerCase()));
  return isOurs && (origin === void 0 || URL.parse(origin)?.host === host.host);
}
var VISIT_MARK = "dsh-atelier-visit";

// host/routes/pass.ts
var OPEN_OPERATIONS = ["preview", "resolve"].map((name2) => `/design-studio/__api/${name2}`);
var PreviewPass = class {
  token = randomBytes(16).toString("base64url");
  /** A link's pass becomes a cookie, which the page's own requests then carry. */
  admits(request, response) {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://host");
    const isPreview = request.method === "POST" ? OPEN_OPERATIONS.includes(pathname) : pathname.startsWith("/design-studio/");
    if (!isPreview || !isLocal(request)) return false;
    const cookie = `atelier-preview-${request.socket.localPort}`;
    if (this.#matches(searchParams.get("pass"))) {
      response.setHeader("set-cookie", `${cookie}=${this.token}; Path=/design-studio; HttpOnly; SameSite=Strict`);
      return true;
    }
    return this.#matches(new URLSearchParams(request.headers.cookie?.replaceAll("; ", "&")).get(cookie));
  }
  #matches(given) {
    const [a, b] = [Buffer.from(given ?? ""), Buffer.from(this.token)];
    return a.length === b.length && timingSafeEqual(a, b);
  }
};

// host/runtime/home.ts
import { homedir } from "node:os";
import { join as join2, resolve } from "node:path";
function harnessHome() {
  const home = process.env.DSH_HOME?.trim();
  return home ? resolve(home.replace(/^~(?=$|[\\/])/, homedir)) : join2(homedir(), ".dsh");
}

// host/worktrees.ts
import { existsSync, readFileSync } from "node:fs";
import { dirname as dirname2, join as join3, relative } from "node:path";
function checkoutOf(folder) {
  if (existsSync(join3(folder, ".git"))) return folder;
  return dirname2(folder) === folder ? void 0 : checkoutOf(dirname2(folder));
}
function isLinkedWorktree(checkout) {
  try {
    return /^gitdir: .*[\\/]worktrees[\\/][^\\/\n]+\s*$/.test(readFileSync(join3(checkout, ".git"), "utf8"));
  } catch {
    return false;
  }
}
function designHome(workspace, directory) {
  if (directory === workspace) return workspace;
  const [own, entered] = [checkoutOf(workspace), checkoutOf(directory)];
  if (!entered || entered === own || !isLinkedWorktree(entered)) return workspace;
  const counterpart = join3(entered, relative(own ?? workspace, workspace));
  return existsSync(counterpart) ? counterpart : entered;
}

// host/harness/harness.ts
var Harness = class {
  #ctx;
  /** The address that the user's browser uses. To a browser, `localhost` and `127.0.0.1` are different sites. */
  seenOrigin;
  /** That of the window that called last. */
  userLanguage = "en";
  previewPass = new PreviewPass();
  constructor(ctx) {
    this.#ctx = ctx;
  }
  home() {
    return harnessHome();
  }
  /** For what the harness's own page shows. */
  words(id) {
    return render(id, {}, this.userLanguage);
  }
  /** Harness 0.1 shows nothing that goes to its own logger. */
  warn(message) {
    console.warn(`dsh-atelier: ${message}`);
  }
  /** A fork of one of the originals may hold the name. The harness must start all the same. */
  claim(ctx, name2, register) {
    ctx.effect(() => {
      try {
        return register();
      } catch (error) {
        this.warn(`${name2} could not be registered (${toFailure(error).message}). Remove the plugin that has it.`);
        return () => {
        };
      }
    });
  }
  workspaces() {
    return (this.#ctx.get("workspaceRegistry")?.list() ?? []).map(({ path }) => portable(path));
  }
  whenWorkspacesLoad(use) {
    this.#ctx.inject(["workspaceRegistry"], () => use(this.workspaces()));
  }
  /** What every caller has in common. */
  surroundings() {
    const web = this.#ctx.get("webServer");
    const origin = web && (this.seenOrigin ?? web.getOrigin?.() ?? `http://127.0.0.1:${web.port}`);
    const hasLogin = Boolean(this.#ctx.get("connection")?.requestRejection);
    const ownPorts = web ? [web.port, URL.parse(origin ?? "")?.port].map(Number).filter(Boolean) : [];
    return {
      origin,
      ownPorts,
      userLanguage: this.userLanguage,
      userHome: portable(homedir2()),
      previewPass: hasLogin ? this.previewPass.token : void 0,
      workspaces: this.workspaces()
    };
  }
  inSession(session) {
    const agent = session && this.#ctx.get("agents")?.get(session.id);
    const workspace = session?.header.cwd ?? process.cwd();
    const directory = (session && this.#ctx.get("workingDirectory")?.get(session)) ?? workspace;
    return {
      ...this.surroundings(),
      conversation: session?.id,
      folder: portable(designHome(workspace, directory)),
      directory: portable(directory),
      preset: (agent && this.#ctx.get("agentPresets")?.composedPreset?.(agent.ctx)) ?? session?.header.agentPreset,
      readOnly: this.#ctx.get("sandboxPolicy")?.resolve({ session }).mode === "read-only"
    };
  }
  /** A conversation that is only being looked at has no live agent. */
  folderOf(conversation) {
    const session = this.#ctx.get("agents")?.get(conversation)?.session;
    if (session) return this.inSession(session).folder;
    const workspaces = this.#ctx.get("workspaceRegistry")?.list();
    const path = workspaces?.find(({ sessionIds }) => sessionIds?.includes(conversation))?.path;
    return path && portable(path);
  }
  async ask({ options, ...question }, agent, signal) {
    try {
      const service = this.#ctx.get("userQuestions");
      if (!service || !agent) throw new Error("this profile has no user interface");
      const questions = [{ id: "atelier", ...question, options: options.map((label) => ({ label })) }];
      return (await service.ask({ questions, agent, signal })).answers[0]?.selected[0];
    } catch (error) {
      throw codedError(signal?.aborted ? "CANCELLED" : "UNAVAILABLE", "nobody-to-ask", causeOf(error));
    }
  }
  async conversations() {
    const stored = await this.#ctx.get("sessionPersistence")?.list?.();
    const ids = stored?.map((entry) => entry.id ?? entry.header?.id);
    if (!ids?.every((id) => id !== void 0)) {
      throw codedError("UNAVAILABLE", "no-conversation-list");
    }
    return ids;
  }
};

// host/harness/listing.ts
import { readFile } from "node:fs/promises";
import { join as join4 } from "node:path";
var STUDIO_TOOL = "design_studio";
var CODE_SECTION = "tools:sdk";
function shortened(schemas) {
  return schemas.flatMap((schema) => {
    if (!tools.some(({ name: name2 }) => name2 === schema.name)) return [schema];
    return shortTools.filter(({ name: name2 }) => name2 === schema.name).map((short) => ({ ...schema, ...short }));
  });
}
function showsUse(event) {
  switch (event.type) {
    case "user/message": {
      const { kind, name: name2 } = event.data.source ?? {};
      return kind === OUR_SOURCE || kind === "skill-invocation" && name2 === skill.name;
    }
    case "tool/call":
    case "tool/ptc-dispatch":
    case "tool/code-dispatch": {
      const { name: name2, arguments: input } = event.data;
      const loadsSkill = name2 === "skill" && JSON.stringify(input).includes(skill.name);
      return loadsSkill || name2 === STUDIO_TOOL || name2.startsWith("palate_");
    }
    default:
      return false;
  }
}
var ToolListing = class {
  #ctx;
  #parts;
  #inUse = /* @__PURE__ */ new WeakMap();
  #listedInFull = /* @__PURE__ */ new WeakMap();
  #justChanged = /* @__PURE__ */ new WeakSet();
  constructor(ctx, parts) {
    this.#ctx = ctx;
    this.#parts = parts;
    ctx.inject(["systemPrompt"], (ctx2) => {
      const order = ctx2.systemPrompt.getSectionOrder ? 3200 : 150;
      ctx2.effect(() => ctx2.systemPrompt.section({ name: "atelier:studio", order, text: prompt }));
    });
    ctx.inject(["skills"], (ctx2) => ctx2.effect(() => ctx2.skills.register({ ...skill, source: "dsh-atelier" })));
    ctx.on("session/event", (session, event) => void (showsUse(event) && this.markInUse(session)));
    ctx.on("system-prompt/assemble", async (_, context, next) => this.#list(await next(), context));
    ctx.on("agent/pre-step", async ({ agent }, next) => {
      const decision = await next();
      return this.#justChanged.delete(agent.session) ? { ...decision, startsRequestSeries: true } : decision;
    });
  }
  markInUse(session) {
    this.#inUse.set(session, true);
  }
  async #list(assembly, { scope, agent, atelierInUse }) {
    const session = agent?.session;
    if (this.#parts.designAgent.callerOf(session?.id))
      return { ...assembly, tools: assembly.tools.filter(({ name: name2 }) => name2 === STUDIO_TOOL) };
    const isFull = (atelierInUse ?? (session && this.isInUse(session))) || await this.#listsAll();
    if (session) {
      if ((this.#listedInFull.get(session) ?? isFull) !== isFull) this.#justChanged.add(session);
      this.#listedInFull.set(session, isFull);
    }
    if (isFull) return assembly;
    const sections = assembly.sections.map(
      async (section) => section.name === CODE_SECTION && section.text ? { ...section, text: await this.#asCode(scope) } : section
    );
    return { ...assembly, tools: shortened(assembly.tools), sections: await Promise.all(sections) };
  }
  isInUse(session) {
    const isInUse = this.#inUse.get(session) ?? (session.snapshotEvents?.() ?? session.events ?? []).some(showsUse);
    this.#inUse.set(session, isInUse);
    return isInUse;
  }
  /** The file is read here, so that a conversation with no design work never starts the worker. */
  #listsAll() {
    return readFile(join4(this.#parts.home, "atelier/config.json")).then((bytes) => JSON.parse(new TextDecoder().decode(bytes)).listAllTools === true).catch(() => false);
  }
  /** A preset that presents its tools as code declares them in a section of the prompt. */
  async #asCode(scope) {
    const runtime = this.#ctx.get("ptcRuntime") ?? this.#ctx.get("codeRuntime");
    const { renderToolsSdk, renderToolsSdkPy } = await this.#parts.profile.import(
      "@deepseek-ai/dsh-tools"
    );
    const render3 = runtime?.language === "python" ? renderToolsSdkPy : renderToolsSdk;
    return render3(shortened(this.#ctx.tools.sdkSchemas(scope)), runtime?.programFormat);
  }
};

// host/harness/looking.ts
function tellWhatIsOnScreen(ctx, { harness, core, views, listing }) {
  ctx.on("session/event", (session, { type }) => {
    if (type === "turn/start" && views.of(session.id)) listing.markInUse(session);
  });
  ctx.on("agent/pre-step", async ({ agent: { session }, messages: messages2 }, next) => {
    const [view, decision] = [views.of(session.id), await next()];
    if (decision.kind !== "enter" || !messages2.some(({ source }) => source?.kind === "user")) return decision;
    const onScreen = view && await describe(session, view);
    const lines = {
      [harness.words("notice-on-screen")]: onScreen?.line,
      [harness.words("notice-edits")]: listing.isInUse(session) && await describeEdits(session)
    };
    const lastTold = (summary) => session.deriveMessages().findLast(({ source }) => source?.kind === OUR_SOURCE && source.summary === summary)?.content[0]?.text;
    const notices = Object.entries(lines).flatMap(
      ([summary, line]) => line && line !== lastTold(summary) ? [notice(summary, line)] : []
    );
    if (onScreen?.added) notices.push(notice(harness.words("notice-added-files"), onScreen.added));
    return notices.length === 0 ? decision : { ...decision, messages: [...decision.messages, ...notices] };
  });
  function describeEdits(session) {
    return core.run("describe_edits", {}, harness.inSession(session)).then(
      ({ line }) => line,
      () => void 0
    );
  }
  async function describe(session, view) {
    try {
      const { shelf, ...shown } = view;
      const input = { ...shown, added: views.takeAdded(view) };
      return await core.run("describe_view", input, { ...harness.inSession(session), shelf });
    } catch {
      return void 0;
    }
  }
}

// host/harness/originals.ts
var ORIGINALS = ["@sal7one/dsh-design-studio", "dsh-palate", "dsh-preset-inspector"];
function installedOriginals(ctx) {
  const enabled = [...ctx.get("loader")?.entries() ?? []].filter(({ disabled }) => !disabled);
  return ORIGINALS.filter((name2) => enabled.some(({ options }) => options.name === name2));
}

// host/harness/profile.ts
import { existsSync as existsSync2, readFileSync as readFileSync2 } from "node:fs";
import { readFile as readFile2 } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, dirname as dirname3, join as join5, resolve as resolve2 } from "node:path";
import { setImmediate as giveWay2 } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
var MAX_DEPTH = 48;
var MAX_VALUES = 5e5;
var PRESET_ROW = "@deepseek-ai/dsh-agent-preset";
function bounded(value) {
  let left = MAX_VALUES;
  const copy = (node, depth) => {
    if (--left < 0) throw new Error("It holds more than 500,000 values.");
    if (typeof node === "string") return node.toWellFormed();
    if (typeof node !== "object" || node === null) return node;
    if (depth > MAX_DEPTH) return "… (nested too deeply to show)";
    return Array.isArray(node) ? node.map((item) => copy(item, depth + 1)) : Object.fromEntries(Object.entries(node).map(([key, item]) => [key, copy(item, depth + 1)]));
  };
  return copy(value, 0);
}
function declaredRows(rows, preset) {
  const configs = rows.map(({ config }) => config);
  return configs.find((config, at) => rows[at]?.name === PRESET_ROW && config?.id === preset)?.plugins;
}
var Profile = class {
  #ctx;
  #home;
  #packages = /* @__PURE__ */ new Map();
  #parsed = /* @__PURE__ */ new Map();
  #replayed;
  constructor(ctx, home) {
    this.#ctx = ctx;
    this.#home = home;
  }
  get #dir() {
    const base = fileURLToPath(this.#ctx.baseUrl ?? "");
    return /\.ya?ml$/.test(base) ? dirname3(base) : resolve2(base);
  }
  get #require() {
    return createRequire(join5(this.#dir, "package.json"));
  }
  /** The very copy of one of its packages that the harness is running. */
  import(name2) {
    return import(pathToFileURL(this.#require.resolve(name2)).href);
  }
  /** Parsing YAML is most of the host's work, so it is repeated only when its source has changed. */
  #parseOnce(name2, source, parse) {
    if (this.#parsed.get(name2)?.source !== source) this.#parsed.set(name2, { source, value: parse() });
    return this.#parsed.get(name2)?.value;
  }
  async facts(replay) {
    const boot = await this.import("@deepseek-ai/dsh-app-boot");
    const skipped = [];
    const layers = this.#layers(boot, skipped);
    const rows = boot.composeEntries(layers.map(({ patches }) => patches));
    const presets = await this.#presets();
    const entries = [...this.#ctx.get("loader")?.entries() ?? []].filter(
      ({ options }) => rows.some((row) => "id" in row && row.id === options.id)
    );
    return {
      profile: { dir: this.#dir, name: basename(this.#dir) },
      layers: replay ? await this.#replay(boot, layers) : [],
      skipped,
      rows,
      presets: presets.map(
        (preset) => isDeepStrictEqual(preset.rows, declaredRows(rows, preset.id)) ? { ...preset, rows: void 0 } : preset
      ),
      packages: this.#packagesOf([...rows, ...presets.flatMap(({ rows: rows2 = [] }) => rows2)]),
      running: Object.fromEntries(entries.reverse().map(({ options, disabled }) => [options.id, !disabled]))
    };
  }
  /** One that cannot be read is noted as skipped, so that the others still show. */
  #layers(boot, skipped) {
    const read2 = (label, load) => {
      try {
        return bounded(load());
      } catch (error) {
        skipped.push({ packageName: label, reason: toFailure(error).message });
        return [];
      }
    };
    const bundles = read2(this.#dir, () => {
      const anchor = this.#ctx.get("profileContext")?.installAnchor ?? this.#require.resolve("@deepseek-ai/dsh-app-boot/package.json");
      const options = { userLayer: false };
      const loaded = boot.loadProfileDirectory?.("dsh", this.#dir, anchor, options) ?? boot.loadProfile("dsh", basename(this.#dir), anchor, this.#home, options);
      skipped.push(...loaded.skippedBundles ?? []);
      return loaded.layers.map(({ packageName, patchPath, patchPaths, patches }) => ({
        label: packageName,
        kind: "bundle",
        files: patchPaths ?? [patchPath ?? ""],
        patches
      }));
    });
    const overlays = process.argv.flatMap(
      (argument2, index) => process.argv[index - 1] === "--patch" ? [argument2] : argument2.startsWith("--patch=") ? [argument2.slice("--patch=".length)] : []
    );
    const files = [
      ["profile", join5(this.#dir, "cordis.patch.yml")],
      ["home", join5(this.#home, "cordis.patch.yml")],
      ...overlays.map((file) => ["overlay", resolve2(file)])
    ];
    const present = files.filter(([, file]) => existsSync2(file));
    return [
      ...bundles,
      ...present.flatMap(
        ([kind, file]) => read2(file, () => {
          const patches = this.#parseOnce(file, readFileSync2(file, "utf8"), () => boot.loadOverlayPatches("dsh", file));
          return [{ label: file, kind, files: [file], patches }];
        })
      )
    ];
  }
  /** Applies one patch at a time, and notes the rows that it changed. */
  #replay(boot, layers) {
    const of = JSON.stringify(layers);
    const replay = async () => {
      let [rows, texts] = [[], []];
      const replayed = [];
      for (const layer of layers) {
        const patches = [];
        for (const patch of layer.patches) {
          const [warnings, before] = [[], texts];
          rows = boot.composeEntries([[{ insert: rows }], [patch]], (warning) => warnings.push(warning));
          texts = rows.map((row) => JSON.stringify(row));
          patches.push({
            patch,
            warnings,
            changed: [...rows.entries()].filter(([position]) => texts[position] !== before[position])
          });
          await giveWay2();
        }
        replayed.push({ ...layer, patches });
      }
      return replayed;
    };
    if (this.#replayed?.of !== of) this.#replayed = { of, layers: replay() };
    return this.#replayed.layers;
  }
  async #presets() {
    const service = this.#ctx.get("agentPresets");
    const include = this.#require.resolve("@deepseek-ai/cordis-plugin-include");
    const { entryListSchema: schema } = await this.import(include);
    const yaml = createRequire(include)("js-yaml");
    const describe = async ({
      id,
      name: name2,
      description,
      order = 0,
      broken,
      path
    }) => {
      const facts = {
        id,
        name: name2,
        description,
        order,
        path,
        isDefault: id === service?.defaultId,
        broken: broken ? toFailure(broken).message : void 0
      };
      try {
        const text = path && await readFile2(path, "utf8");
        const rows = await this.#parseOnce(
          `preset ${id}`,
          text ?? service?.definitions?.get(id) ?? {},
          async () => bounded(yaml.load(text ?? (await service?.readDocument?.(id))?.content ?? "", { schema }))
        );
        return { ...facts, rows: Array.isArray(rows) ? rows : void 0 };
      } catch (error) {
        return { ...facts, broken: facts.broken ?? toFailure(error).message };
      }
    };
    return Promise.all((await service?.list() ?? []).map(describe));
  }
  #packagesOf(rows) {
    const inside = ({ config }) => config?.plugins ?? config;
    const all = (rows2) => Array.isArray(rows2) ? rows2.filter(Boolean).flatMap((row) => [row, ...all(inside(row))]) : [];
    const names = new Set(all(rows).map(({ name: name2 }) => String(name2)));
    return Object.fromEntries([...names].map((name2) => [name2, this.#packages.get(name2) ?? this.#locate(name2)]));
  }
  /** It is only found, never imported. */
  #locate(name2) {
    const find = (specifier) => {
      try {
        return this.#require.resolve(specifier);
      } catch {
      }
    };
    const [entry, manifest] = [
      find(name2),
      find(`${name2.split("/", name2.startsWith("@") ? 2 : 1).join("/")}/package.json`)
    ];
    const found = {
      entry: entry?.includes(".") ? portable(entry) : void 0,
      dir: manifest && dirname3(manifest),
      version: manifest && this.#require(manifest).version
    };
    if (entry) this.#packages.set(name2, found);
    return found;
  }
};

// host/harness/request-details.ts
import { hash } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { readFile as readFile3, rm } from "node:fs/promises";
import { join as join6 } from "node:path";
var ANNOUNCED_MS = 6e4;
var KEPT_MS = 30 * 24 * 36e5;
var INTRODUCTION = "The user sent that message from the Design Studio. Reply in its language. These are its details:";
var keyOf2 = (conversation, content) => `${conversation}
${textOf(content)}`;
var RequestDetails = class {
  #harness;
  #folder;
  /** By conversation and words, until the message arrives. */
  #announced = /* @__PURE__ */ new Map();
  /** By the message's id. The harness's queue outlives a restart, so each is also in a file. */
  #queued = /* @__PURE__ */ new Map();
  constructor(ctx, harness) {
    this.#harness = harness;
    this.#folder = join6(harness.home(), "atelier/queued-requests");
    ctx.on("agent/inbox/inserted", ({ agent, message }) => this.#attach(agent.session.id, message));
    ctx.on("agent/pre-step", async (_, next) => {
      const decision = await next();
      if (decision.kind !== "enter") return decision;
      const messages2 = await Promise.all(decision.messages.map((message) => this.#withDetails(message)));
      return { ...decision, messages: messages2.flat() };
    });
  }
  announce(conversation, text, details) {
    const key = keyOf2(conversation, [{ type: "text", text }]);
    this.#announced.set(key, details);
    setTimeout(() => this.#announced.get(key) === details && this.#announced.delete(key), ANNOUNCED_MS).unref();
  }
  #fileOf({ id }) {
    return join6(this.#folder, `${hash("sha256", String(id))}.txt`);
  }
  #attach(conversation, message) {
    const key = keyOf2(conversation, message.content);
    const details = this.#announced.get(key);
    if (details === void 0 || message.source?.kind !== "user" || this.#queued.has(message.id)) return;
    this.#announced.delete(key);
    this.#queued.set(message.id, details);
    try {
      mkdirSync(this.#folder, { recursive: true });
      writeFileSync(this.#fileOf(message), details);
      this.#removeOld();
    } catch (error) {
      this.#harness.warn(`The details of a request will not outlive a restart. ${toFailure(error).message}`);
    }
  }
  #removeOld() {
    for (const file of readdirSync(this.#folder).map((name2) => join6(this.#folder, name2))) {
      const changed = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (changed < Date.now() - KEPT_MS) rmSync(file, { force: true });
    }
  }
  async #withDetails(message) {
    if (message.source?.kind !== "user") return [message];
    const file = this.#fileOf(message);
    const details = this.#queued.get(message.id) ?? await readFile3(file, "utf8").catch(() => void 0);
    if (details === void 0) return [message];
    this.#queued.delete(message.id);
    await rm(file, { force: true }).catch(() => {
    });
    return [message, notice(this.#harness.words("notice-details"), `${INTRODUCTION}

${details}`)];
  }
};

// host/harness/telling-taste.ts
function keepTasteTold(ctx, { harness, core, listing }) {
  const compacted = /* @__PURE__ */ new Map();
  ctx.on("session/event", (session, { type }) => {
    if (type !== "compaction/end" && type !== "compaction/prune" || !listing.isInUse(session)) return;
    const forgotten = core.run("forget_tellings", {}, harness.inSession(session));
    compacted.set(session.id, Promise.allSettled([forgotten]));
  });
  ctx.on("agent/pre-step", async ({ agent: { session }, messages: messages2 }, next) => {
    const decision = await next();
    const isDue = compacted.has(session.id) || messages2.some(({ source }) => source?.kind === "user");
    if (decision.kind !== "enter" || !isDue || session.header.origin === "subagent" || !listing.isInUse(session))
      return decision;
    await compacted.get(session.id);
    compacted.delete(session.id);
    const told = await core.run("describe_taste", {}, harness.inSession(session)).catch(() => void 0);
    return told?.line ? { ...decision, messages: [...decision.messages, notice(harness.words("notice-taste"), told.line)] } : decision;
  });
}

// host/harness/writes.ts
import { realpath } from "node:fs/promises";
import { dirname as dirname4, resolve as resolve3 } from "node:path";

// host/runtime/core.ts
import { join as join8 } from "node:path";

// host/runtime/giving-way.ts
var newLastAct = () => new BigInt64Array(new SharedArrayBuffer(8));
function noteAct(lastAct) {
  Atomics.store(lastAct, 0, BigInt(Date.now()));
}

// host/runtime/lane.ts
import { join as join7 } from "node:path";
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
    const worker = new Worker(join7(this.#places.package, "worker.js"), {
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
var asHost = (caller) => ({ ...caller, actor: "system" });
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
      home: portable(join8(settings.home, "atelier")),
      launch: portable(process.cwd()),
      package: portable(settings.package ?? PACKAGE)
    };
    this.#shared = new Lane(this.#places, settings.isInUse);
    this.#palate = new Lane(this.#places);
  }
  async run(name2, input, caller) {
    return JSON.parse((await this.call(name2, JSON.stringify(input), caller)).json);
  }
  /** `input` and the result stay JSON, so a large one is never parsed on this thread. */
  async call(name2, input, caller, options = {}) {
    const { signal, payload, isBackground, action = name2 } = options;
    const kind = lanes[action];
    if (caller.actor === "person" && !isBackground && !name2.startsWith("palate_")) noteAct(this.#lastAct);
    while (kind === "alone" && !caller.run && this.#longJobs.size >= MAX_LONG_JOBS) await Promise.race(this.#longJobs);
    if (this.#isClosed || signal?.aborted) throw refusal("CANCELLED", "cancelled", {}, caller.language);
    const facts = JSON.stringify({ ...caller, runningTools: this.#settings.runningTools() });
    const message = {
      type: "call",
      id: ++this.#lastId,
      name: name2,
      input,
      caller: facts,
      payload,
      cancelled: sharedNumber(),
      givesWayTo: isBackground ? this.#lastAct : void 0
    };
    const serve2 = (service) => {
      const provide = this.#settings.services[service.name];
      if (!provide) throw codedError("UNAVAILABLE", "no-harness", { name: name2 });
      return provide("input" in service ? service.input : void 0, { ...caller, ...options });
    };
    const call = { message, caller, signal, serve: serve2, transfer: [] };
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

// host/harness/writes.ts
var PATH_ARGUMENTS = /* @__PURE__ */ new Map([
  ["write", "file_path"],
  ["edit", "file_path"],
  ["str_replace_editor", "path"]
]);
var CONTENT_ARGUMENTS = /* @__PURE__ */ new Map([
  ["write", "content"],
  ["str_replace_editor", "file_text"]
]);
var REPLACEMENT_ARGUMENTS = /* @__PURE__ */ new Map([
  ["edit", ["old_string", "new_string"]],
  ["str_replace_editor", ["old_str", "new_str"]]
]);
var PATCH_HEADER = /^\s*\*\*\* (?:Add File|Update File|Delete File|Move to):(.*)$/gm;
function argument({ arguments: input }, name2 = "") {
  const value = Object(input)[name2];
  return typeof value === "string" ? value.toWellFormed() : void 0;
}
function pathsOf(execution) {
  if (execution.name === "apply_patch")
    return [...(argument(execution, "input") ?? "").matchAll(PATCH_HEADER)].map(([, path2 = ""]) => path2.trim());
  const path = argument(execution, PATH_ARGUMENTS.get(execution.name));
  return path && argument(execution, "command") !== "view" ? [path] : [];
}
function namesDesignFolder(text) {
  return designFolders.some((folder) => text.toLowerCase().includes(folder));
}
function landing(path) {
  return realpath(path).catch(() => dirname4(path) === path ? path : landing(dirname4(path)));
}
async function pathsInDesigns(execution, { directory }) {
  const isInside = (path) => path.toLowerCase().split(/[\\/]/).some((name2) => designFolders.includes(name2));
  const found = pathsOf(execution).map(async (path) => {
    const file = resolve3(directory ?? "", path);
    return isInside(file) || isInside(await landing(file)) ? [portable(file)] : [];
  });
  return (await Promise.all(found)).flat();
}
function followWrites(ctx, { harness, core, recording, callerOf }) {
  const advice = /* @__PURE__ */ new Map();
  ctx.on("tools/pre-execute", async (execution, next) => {
    if (pathsOf(execution).length === 0) return next();
    const caller = callerOf(execution);
    const paths = await pathsInDesigns(execution, caller);
    if (paths.length === 0) return next();
    const content = argument(execution, CONTENT_ARGUMENTS.get(execution.name));
    const [old, replacement] = (REPLACEMENT_ARGUMENTS.get(execution.name) ?? []).map(
      (name2) => argument(execution, name2)
    );
    const { denial } = await core.run("check_write", { paths, content, old, replacement }, asHost(caller)).catch((error) => ({
      denial: `Design Studio could not check that this design is open for changes. Try again. ${toFailure(error).message}`
    }));
    return denial ? { kind: "deny", reason: denial } : next();
  });
  ctx.on("tools/execute", async (execution, next) => {
    const command = PATH_ARGUMENTS.has(execution.name) ? void 0 : argument(execution, "command");
    if (!command && pathsOf(execution).length === 0) return next();
    const caller = callerOf(execution);
    if (command) {
      const directory = portable(resolve3(caller.directory ?? caller.folder, argument(execution, "workdir") ?? ""));
      const tool2 = { caller: { ...caller, directory }, command };
      return recording.duringCommand(tool2, namesDesignFolder(`${directory} ${command}`), next);
    }
    const paths = await pathsInDesigns(execution, caller);
    if (paths.length === 0) return next();
    const tool = { caller, paths };
    return recording.duringTool(tool, next, async () => {
      const checked = await core.run("check_written", { paths }, asHost(caller));
      if (checked.advice) advice.set(execution.callId, checked.advice);
    });
  });
  ctx.on("tools/post-execute", async (execution, result, next) => {
    const text = advice.get(execution.callId);
    advice.delete(execution.callId);
    const decision = await next();
    if (!text || result.isError || decision.kind !== "accept" || "value" in decision) return decision;
    if (execution.parent)
      return {
        ...decision,
        additionalContexts: [...decision.additionalContexts ?? [], notice(harness.words("notice-problems"), text)]
      };
    return { ...decision, content: [...decision.content ?? result.content, { type: "text", text }] };
  });
}

// host/harness/tools.ts
function render2(_input, value) {
  const images = (value.attachments ?? []).map((attachment) => ({ type: "image", attachment }));
  return [{ type: "text", text: value.text ?? value.content }, ...images];
}
function registerTools(ctx, { harness, core, recording, designAgent }) {
  function conversationOf({ id, header: { origin, parentSession } }) {
    if (origin !== "subagent" || !parentSession) return id;
    const parent = ctx.get("agents")?.get(parentSession)?.session;
    return parent ? conversationOf(parent) : parentSession;
  }
  function callerOf({ agent, parent }) {
    return {
      ...harness.inSession(agent?.session),
      actor: "agent",
      readsValues: Boolean(parent),
      ...agent && recording.actingTurn(conversationOf(agent.session)),
      ...designAgent.callerOf(agent?.session.id)
    };
  }
  for (const tool of tools) {
    const execute = async (input, execution) => {
      const { agent, signal } = execution;
      const action = tool.name === "design_studio" ? String(Object(input).action) : void 0;
      designAgent.noteCall(agent?.session.id, Object(input));
      const { json } = await core.call(tool.name, JSON.stringify(input ?? {}), callerOf(execution), {
        agent,
        signal,
        action
      });
      return JSON.parse(json);
    };
    harness.claim(
      ctx,
      tool.name,
      () => ctx.tools.register({ ...tool, output: { schema: { type: "object" }, render: render2 }, execute })
    );
  }
  followWrites(ctx, { harness, core, recording, callerOf });
}

// host/harness/web.ts
var ADVICE = {
  401: "This browser is not logged in to the harness, and a preview link works only until the harness restarts. In Design Studio, press Open in browser for a new link.",
  403: "Refused. Open this from the harness's own page, or paste the link into the address bar."
};
function rejection(ctx, request, peer) {
  if (peer) return (peer.principal?.kind ?? "owner") === "owner" ? void 0 : 403;
  const connection = ctx.get("connection");
  if (connection?.requestRejection) return connection.requestRejection(request);
  return isTrusted(request, connection?.trustedHosts ?? []) ? void 0 : 403;
}
function serve(ctx, harness, routers) {
  ctx.inject(["webServer"], (ctx2) => {
    const guarded = (route) => async (request, response, peer) => {
      const status = request.headers["user-agent"]?.includes(VISIT_MARK) ? 403 : rejection(ctx2, request, peer);
      const isGuest = status === 401 && harness.previewPass.admits(request, response);
      if (status && !isGuest) {
        response.writeHead(status, { "content-type": "text/plain; charset=utf-8" });
        response.end(ADVICE[status]);
        return;
      }
      if (!isGuest && isLocal(request) && !("encrypted" in request.socket))
        harness.seenOrigin = `http://${request.headers.host}`;
      await route(request, response, isGuest);
    };
    for (const [path, route] of Object.entries(routers)) {
      harness.claim(ctx2, path, () => ctx2.webServer.register({ kind: "prefix", path, handler: guarded(route) }));
    }
  });
}

// host/learning.ts
var QUIET_MS = 2e3;
var Learning = class {
  #core;
  #warn;
  #changed = /* @__PURE__ */ new Map();
  #cancel = new AbortController();
  #timer;
  #running = Promise.resolve();
  constructor(core, warn) {
    this.#core = core;
    this.#warn = warn;
  }
  designChanged(root, folder) {
    this.#changed.set(`${root}/${folder}`, { root, folder });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#running = this.#running.then(() => this.#study());
    }, QUIET_MS).unref();
  }
  /** What is left is studied after the design's next change. */
  close() {
    this.#cancel.abort();
    clearTimeout(this.#timer);
  }
  async #study() {
    const { signal } = this.#cancel;
    for (const [key, design] of [...this.#changed]) {
      this.#changed.delete(key);
      await this.#core.call("study_edits", JSON.stringify(design), {}, { signal, isBackground: true }).catch((error) => signal.aborted || this.#warn(`Edits were not studied. ${toFailure(error).message}`));
    }
  }
};

// host/palate.ts
import { statSync as statSync2, watch } from "node:fs";
import { join as join9 } from "node:path";
var MIRROR_MS = 1e3;
var EDITABLE_MIRRORS = ["principles.md", "taste.md"];
var PalateChanges = class {
  #parts;
  #watcher;
  #timer;
  #writing = Promise.resolve();
  #isDue = false;
  #isClosed = false;
  /** When each editable mirror was saved, as far as the core knows. */
  #seen = {};
  constructor(parts) {
    this.#parts = parts;
  }
  changed() {
    const { folder, events } = this.#parts;
    events.palateChanged();
    this.#isDue = true;
    this.#flushSoon();
    if (this.#isClosed) return;
    this.#watcher ??= watch(folder, { persistent: false }, (_, name2) => {
      if (name2 === "palate.db") events.palateChanged();
      if (name2 && EDITABLE_MIRRORS.includes(name2)) this.#flushSoon();
    }).on("error", () => {
    });
  }
  #flushSoon() {
    clearTimeout(this.#timer);
    if (!this.#isClosed) this.#timer = setTimeout(() => this.flush(), MIRROR_MS).unref();
  }
  /** The watcher also reports the core's own writing. */
  #isEdited(name2) {
    return statSync2(join9(this.#parts.folder, name2), { throwIfNoEntry: false })?.mtimeMs !== this.#seen[name2];
  }
  async #readAndWrite() {
    if (!this.#isDue && !EDITABLE_MIRRORS.some((name2) => this.#isEdited(name2))) return;
    this.#isDue = false;
    const { seen, is_unfinished } = await this.#parts.core.run("palate_mirrors", {}, {});
    this.#seen = seen;
    if (is_unfinished) {
      this.#isDue = true;
      this.#flushSoon();
    }
  }
  /** Does now what would be done soon. */
  async flush() {
    if (this.#timer) {
      clearTimeout(this.#timer);
      this.#timer = void 0;
      this.#writing = this.#writing.then(() => this.#readAndWrite()).catch((error) => this.#parts.warn(`The palate's mirrors were not written. ${toFailure(error).message}`));
    }
    await this.#writing;
  }
  async close() {
    this.#isClosed = true;
    this.#watcher?.close();
    await this.flush();
  }
};

// host/recording.ts
var SETTLE_MS = 2200;
var Recording = class {
  #parts;
  /** The designs with edits that have not settled, by their folders. */
  #timers = /* @__PURE__ */ new Map();
  #turns = /* @__PURE__ */ new Map();
  #tools = /* @__PURE__ */ new Set();
  #running = /* @__PURE__ */ new Set();
  constructor(parts) {
    this.#parts = parts;
  }
  get runningTools() {
    return [...this.#tools];
  }
  fileChanged(root, folder) {
    const key = `${root}/${folder}`;
    const settle = async () => {
      this.#timers.delete(key);
      const settled = await this.#track(this.#parts.core.run("edits_settled", { root, folder }, {}));
      if (settled?.notes.length) this.#parts.events.send({ type: "sharedRegions", slug: folder, notes: settled.notes });
    };
    clearTimeout(this.#timers.get(key));
    this.#timers.set(key, setTimeout(settle, SETTLE_MS).unref());
  }
  turnStarted(conversation, caller) {
    const started = this.#rootsOf(caller).length > 0 ? this.#recordDesigns(caller) : void 0;
    this.#turns.set(conversation, { caller, started, hasActed: false });
  }
  /** The user's message is logged after the turn starts. */
  requested(conversation, request) {
    const turn = this.#turns.get(conversation);
    if (turn) turn.caller.request ??= request;
  }
  /** The turn that a tool is about to act for. */
  actingTurn(conversation) {
    const running = this.#turns.get(conversation);
    if (running) running.hasActed = true;
    return { conversation, request: running?.caller.request, turn: running?.caller.turn };
  }
  /** The tool counts as running until `record` has seen what it did. Its own result never depends on that. */
  async duringTool(tool, run, record) {
    this.#tools.add(tool);
    try {
      return await run();
    } finally {
      await this.#track(record());
      this.#tools.delete(tool);
    }
  }
  /** A command may change any file, so what others changed is recorded before it, and what it changed after it. */
  async duringCommand(tool, namesDesign, run) {
    const record = async () => {
      const hasEdits = (root) => [...this.#timers.keys()].some((key) => key.startsWith(`${root}/`));
      if (namesDesign || this.#rootsOf(tool.caller).some(hasEdits)) await this.#recordDesigns(tool.caller);
    };
    if (namesDesign) await this.#turns.get(tool.caller.conversation ?? "")?.started;
    await record();
    return this.duringTool(tool, run, record);
  }
  async turnEnded(conversation) {
    const turn = this.#turns.get(conversation);
    this.#turns.delete(conversation);
    if (!turn?.hasActed || this.#rootsOf(turn.caller).length === 0) return [];
    return (await this.#track(this.#parts.core.run("turn_ended", {}, turn.caller)))?.changes ?? [];
  }
  async idle() {
    await Promise.all(this.#running);
  }
  /** Edits that have not settled are recorded at the start of the next turn or change. */
  async finish() {
    for (const timer of this.#timers.values()) clearTimeout(timer);
    await this.idle();
  }
  #rootsOf({ folder }) {
    return folder ? this.#parts.watcher.rootsOf(folder) : [];
  }
  #recordDesigns(caller) {
    return caller.readOnly ? Promise.resolve() : this.#track(this.#parts.core.run("record_designs", {}, asHost(caller)));
  }
  /** Nobody asked for these calls, so a failure goes to the log and to the open windows. */
  #track(work) {
    const tracked = work.catch((error) => {
      const { message } = toFailure(error);
      this.#parts.warn(`A snapshot could not be taken. ${message}`);
      this.#parts.events.send({ type: "captureFailed", message });
      return void 0;
    }).finally(() => this.#running.delete(tracked));
    this.#running.add(tracked);
    return tracked;
  }
};

// host/routes/pages.ts
import { createHash } from "node:crypto";
import { readFile as readFile4 } from "node:fs/promises";
import { join as join10 } from "node:path";

// host/routes/policy.ts
var SCRIPT_SOURCES = "'unsafe-inline' 'unsafe-eval' blob: data:";
function framePolicy(moreSandbox, moreConnections, moreScripts = "") {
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
    "form-action 'none'"
  ].join("; ");
}

// host/routes/pages.ts
var COMMON_HEADERS = {
  "x-content-type-options": "nosniff",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "no-referrer"
};
var POLICIES = {
  // The shell narrows `frame-src` to the frame's own path, which only it knows behind a proxy.
  shell: (scriptHash) => `default-src 'none'; script-src 'sha256-${scriptHash}'; style-src 'unsafe-inline'; img-src data:; connect-src 'self'; frame-src 'self'; frame-ancestors 'self'; base-uri 'none'; form-action 'none'`,
  frame: () => framePolicy("allow-modals", "")
};
var built = /* @__PURE__ */ new Map();
async function build(name2) {
  const script = await readFile4(join10(PACKAGE, `${name2}.js`), "utf8");
  const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Design Studio</title>';
  const html = `<!doctype html><html lang="en"><head>${head}<link rel="icon" href="data:,"></head><body><script>${script}</script></body></html>`;
  return { html, hash: createHash("sha256").update(script).digest("base64") };
}
async function sendPage(name2, request, response, status = 200) {
  const page = built.get(name2) ?? build(name2);
  built.set(name2, page);
  const { html, hash: hash2 } = await page;
  const etag = `"${hash2}"`;
  const isFresh = status === 200 && request.headers["if-none-match"] === etag;
  response.writeHead(isFresh ? 304 : status, {
    ...COMMON_HEADERS,
    etag,
    "cache-control": "no-cache",
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": POLICIES[name2](hash2),
    "x-dns-prefetch-control": "off",
    // No content security policy covers WebRTC. This does in Chromium, also for a frame inside the mockup.
    ...name2 === "frame" && { "connection-allowlist": '("*://*:*"); webrtc=block' }
  });
  response.end(isFresh ? void 0 : html);
}

// host/routes/json.ts
var STATUSES = {
  UNKNOWN_DESIGN: 404,
  NOT_FOUND: 404,
  AMBIGUOUS_DESIGN: 409,
  FORBIDDEN: 403,
  INTERNAL: 500
};
function statusOf(error, otherwise = 400) {
  return STATUSES[toFailure(error).code] ?? otherwise;
}
function sendJson(response, status, json) {
  response.writeHead(status, { ...COMMON_HEADERS, "content-type": "application/json", "cache-control": "no-store" }).end(json);
}
async function readBody(request, limit, language) {
  const tooLarge = () => refusal("TOO_LARGE", "request-too-large", { megabytes: String(limit >> 20) }, language);
  const length = Number(request.headers["content-length"] ?? 0);
  if (length > limit) throw tooLarge();
  let [body, filled] = [new ArrayBuffer(length), 0];
  for await (const piece of request) {
    const needed = filled + piece.length;
    if (needed > limit) throw tooLarge();
    if (needed > body.byteLength) body = body.transfer(Math.min(2 * needed, limit));
    new Uint8Array(body).set(piece, filled);
    filled = needed;
  }
  return new Uint8Array(body, 0, filled);
}

// host/routes/inspector.ts
var MAX_BODY = 1 << 20;
var STATUSES2 = { INVALID_ARGUMENT: 400, FORBIDDEN: 403 };
function inspectorRouter(core, harness) {
  return async (request, response) => {
    const name2 = new URL(request.url ?? "", "http://host").pathname.split("/").at(-1) ?? "";
    if (!["data", "assemble", "dryrun"].includes(name2))
      return sendJson(response, 404, '{"ok":false,"error":"The routes are data, assemble and dryrun."}');
    if (request.method !== "POST") return void response.writeHead(405, { allow: "POST" }).end();
    try {
      const input = name2 === "data" ? "{}" : new TextDecoder().decode(await readBody(request, MAX_BODY));
      const { json } = await core.call(`preset_${name2}`, input, {
        ...harness.surroundings(),
        actor: "person",
        remote: !isLocal(request)
      });
      sendJson(response, 200, `{"ok":true,${json.slice(1)}`);
    } catch (error) {
      const { code, message } = toFailure(error);
      sendJson(response, STATUSES2[code] ?? 500, JSON.stringify({ ok: false, error: message }));
    }
  };
}

// host/routes/palate.ts
function palateRouter(core) {
  return async (request, response) => {
    const name2 = new URL(request.url ?? "", "http://host").pathname.slice("/palate/".length);
    await core.run("palate_route", { name: name2 }, { actor: "person", remote: !isLocal(request) }).then(
      ({ body }) => sendJson(response, 200, JSON.stringify(body)),
      (error) => sendJson(response, statusOf(error, 500), JSON.stringify({ error: toFailure(error).message }))
    );
  };
}

// host/routes/libraries.ts
import { readFile as readFile5, stat } from "node:fs/promises";
import { extname, join as join11 } from "node:path";
var TYPES = { ".css": "text/css", ".json": "application/json" };
async function sendLibrary(name2, request, response) {
  const file = join11(PACKAGE, "libraries", name2);
  const facts = /^[a-z0-9-]+\.(css|m?js|json)$/.test(name2) && await stat(file).catch(() => void 0);
  if (!facts) return void response.writeHead(404).end();
  const etag = `"${facts.size}-${facts.mtimeMs}"`;
  const isFresh = request.headers["if-none-match"] === etag;
  const type = `${TYPES[extname(name2)] ?? "text/javascript"}; charset=utf-8`;
  const body = isFresh ? void 0 : await readFile5(file);
  response.writeHead(isFresh ? 304 : 200, {
    ...COMMON_HEADERS,
    etag,
    "cache-control": "no-cache",
    "content-type": type
  });
  response.end(body);
}

// host/routes/router.ts
var MAX_BODY2 = 150 << 20;
var MAX_DETAILS = 8 << 20;
var PREVIEW_OPERATIONS = ["preview", "resolve"];
var languageOf = (query) => query.get("lang") === "zh" ? "zh" : "en";
var inHeader = (names) => encodeURIComponent(JSON.stringify({ count: names.length, first: names.slice(0, 3) }));
function sendBytes(response, { json, bytes }, isImmutable) {
  const { mime = "application/octet-stream", leftOut = [], missing = [] } = JSON.parse(json);
  response.writeHead(200, {
    ...COMMON_HEADERS,
    "content-type": mime,
    "x-left-out": inHeader(leftOut),
    "x-missing": inHeader(missing),
    "content-length": bytes?.length,
    "content-security-policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    "cache-control": isImmutable ? "private, max-age=31536000, immutable" : "no-store"
  });
  response.end(bytes);
}
function createRouter({ core, events, watcher, harness, recording, views, requestDetails }) {
  function callerOf(request, query) {
    const conversation = query.get("session") ?? void 0;
    const surroundings = harness.surroundings();
    watcher.watchWorkspaces(surroundings.workspaces ?? []);
    const chosen = surroundings.workspaces?.find((workspace) => workspace === query.get("workspace"));
    const folder = conversation ? harness.folderOf(conversation) : chosen;
    return {
      ...surroundings,
      actor: "person",
      language: languageOf(query),
      conversation,
      folder,
      shelf: query.get("w"),
      remote: !isLocal(request)
    };
  }
  async function operate(name2, query, request, response) {
    const cancel = new AbortController();
    if (!query.has("detached")) response.on("close", () => cancel.abort());
    const [input, job] = [query.get("input"), query.get("job")];
    if (query.has("lang") && !PREVIEW_OPERATIONS.includes(name2)) harness.userLanguage = languageOf(query);
    try {
      const caller = callerOf(request, query);
      const body = await readBody(request, MAX_BODY2, caller.language);
      const outcome = await core.call(name2, input ?? body, caller, {
        signal: cancel.signal,
        isBackground: query.has("background"),
        payload: input ? body : void 0,
        onProgress: (progress) => job && events.send({ type: "progress", job, ...progress })
      });
      if (outcome.bytes) sendBytes(response, outcome, false);
      else sendJson(response, 200, `{"ok":true,"data":${outcome.json}}`);
    } catch (error) {
      const { code, message } = toFailure(error);
      sendJson(response, 200, JSON.stringify({ ok: false, code, error: message }));
    }
  }
  async function show(slug, path, query, request, response) {
    const caller = callerOf(request, query);
    if (path === "" || /\.html?$/i.test(path)) {
      const status = await core.call("preview", JSON.stringify({ slug, page: path }), caller).then(() => 200, statusOf);
      return sendPage("shell", request, response, status);
    }
    await core.call("file", JSON.stringify({ slug, path, hash: query.get("v") }), caller).then(
      (outcome) => sendBytes(response, outcome, query.has("v")),
      (error) => sendJson(response, statusOf(error), JSON.stringify({ ok: false, error: toFailure(error).message }))
    );
  }
  async function sendTurnCards(query, request, response) {
    const { folder } = callerOf(request, query);
    await recording.idle();
    if (folder && watcher.rootsOf(folder).length > 0) return operate("turn_cards", query, request, response);
    sendJson(response, 200, JSON.stringify({ ok: true, data: { cards: [] } }));
  }
  async function noteView(query, request, response) {
    try {
      const view = JSON.parse(new TextDecoder().decode(await readBody(request, 1 << 20)));
      views.report(query.get("window") ?? "", query.get("session") ?? "", view);
      response.writeHead(204).end();
    } catch (error) {
      sendJson(response, 400, JSON.stringify({ ok: false, error: toFailure(error).message }));
    }
  }
  async function noteDetails(query, request, response) {
    try {
      const { message, prompt: prompt2 } = JSON.parse(new TextDecoder().decode(await readBody(request, MAX_DETAILS)));
      requestDetails.announce(query.get("session") ?? "", String(message), String(prompt2));
      sendJson(response, 200, '{"ok":true}');
    } catch (error) {
      sendJson(response, 400, JSON.stringify({ ok: false, error: toFailure(error).message }));
    }
  }
  return async (request, response, isGuest) => {
    const { pathname, searchParams: query } = new URL(request.url ?? "", "http://host");
    let segments;
    try {
      segments = pathname.split("/").slice(2).map(decodeURIComponent);
    } catch {
      return sendJson(
        response,
        400,
        JSON.stringify({ ok: false, error: "INVALID_PATH: The address has a broken % escape." })
      );
    }
    const [first = "", ...rest] = segments;
    const allowed = ["__api", "__view", "__details"].includes(first) ? ["POST"] : ["GET", "HEAD"];
    if (!allowed.includes(request.method ?? ""))
      return void response.writeHead(405, { allow: allowed.join(", ") }).end();
    if (first === "__view") return noteView(query, request, response);
    if (first === "__details") return noteDetails(query, request, response);
    if (first === "__api" && rest[0] === "turn_cards") return sendTurnCards(query, request, response);
    if (first === "__api") return operate(rest.join("/"), query, request, response);
    if (first === "__events" && query.has("poll"))
      return events.poll(response, isGuest, request.headers["last-event-id"]);
    if (first === "__events") return events.listen(response, isGuest);
    if (first === "__shell") return sendPage("shell", request, response);
    if (first === "__library") return sendLibrary(rest.join("/"), request, response);
    if (first === "__frame") return sendPage("frame", request, response);
    return show(first, rest.join("/"), query, request, response);
  };
}

// host/views.ts
var LEASE_MS = 45e3;
var MAX_TOLD = 1e3;
var Views = class {
  #byWindow = /* @__PURE__ */ new Map();
  /** The ids of the added files that a model has been told of, the latest last. */
  #told = [];
  /** Without a view, the studio has left that window. */
  report(window, conversation, view) {
    for (const [other, { until }] of this.#byWindow) if (until < Date.now()) this.#byWindow.delete(other);
    if (JSON.stringify(this.#byWindow.get(window)?.view) !== JSON.stringify(view)) this.#byWindow.delete(window);
    if (view) this.#byWindow.set(window, { conversation, view, until: Date.now() + LEASE_MS });
  }
  of(conversation) {
    return [...this.#byWindow.values()].findLast(
      (entry) => entry.conversation === conversation && entry.until > Date.now()
    )?.view;
  }
  /** Gives each of a view's added files once. */
  takeAdded({ added = [] }) {
    const fresh = added.filter(({ id }) => !this.#told.includes(id));
    this.#told = [...this.#told, ...fresh.map(({ id }) => id)].slice(-MAX_TOLD);
    return fresh.map(({ path }) => path);
  }
};

// host/watcher.ts
import { realpathSync, statSync as statSync3, watch as watch2 } from "node:fs";
import { lstat, readdir } from "node:fs/promises";
import { dirname as dirname5, join as join12, relative as relative2, sep as sep2 } from "node:path";
var WATCHES_TREES = process.platform !== "linux";
var CHECK_WORKSPACES_MS = 1e3;
var OVERFLOW_BURST = 1e3;
function isIgnored(name2) {
  const lower = name2.toLowerCase();
  const matches = (pattern) => {
    const [start2 = "", end] = pattern.split("*");
    return end === void 0 ? lower === start2 : lower.length >= pattern.length - 1 && lower.startsWith(start2) && lower.endsWith(end);
  };
  return ignoredFolders.includes(name2) || ignoredFiles.some(matches);
}
function identify(folder) {
  try {
    const real = realpathSync.native(folder);
    const { dev, ino, birthtimeMs } = statSync3(real);
    return { real, identity: `${real} ${dev} ${ino} ${birthtimeMs}` };
  } catch {
    return void 0;
  }
}
var Watcher = class {
  #onChange;
  #watches = /* @__PURE__ */ new Map();
  #workspaces = /* @__PURE__ */ new Map();
  #checks = setInterval(() => this.#check(), CHECK_WORKSPACES_MS).unref();
  #closed = false;
  /** The events of this turn of the event loop. */
  #burst = 0;
  #hasOverflowed = false;
  constructor(onChange) {
    this.#onChange = onChange;
  }
  /** Also notices a root that appears there later, as after a `git pull`, and a workspace that has been replaced. */
  watchWorkspaces(folders) {
    for (const folder of folders) {
      const [before, now, isKnown] = [this.#workspaces.get(folder), identify(folder), this.#workspaces.has(folder)];
      this.#workspaces.set(folder, now);
      if (before?.identity === now?.identity) continue;
      if (before) this.#forgetWorkspace(before.real);
      if (!now) continue;
      const rootNamed = (name2) => [portable(join12(now.real, name2)), join12(now.real, name2)];
      this.#watch(now.real, false, (name2) => designFolders.includes(name2) && void this.#rewatch(...rootNamed(name2)));
      for (const name2 of designFolders) void this.#watchFolder(...rootNamed(name2), isKnown);
    }
  }
  watchRoot(root) {
    this.watchWorkspaces([dirname5(root)]);
    void this.#watchFolder(root, join12(root), false);
  }
  /** The roots that exist in a workspace. */
  rootsOf(folder) {
    this.watchWorkspaces([folder]);
    const real = this.#workspaces.get(folder)?.real;
    return designFolders.flatMap(
      (name2) => real && this.#watches.has(join12(real, name2)) ? [portable(join12(real, name2))] : []
    );
  }
  close() {
    this.#closed = true;
    clearInterval(this.#checks);
    for (const watcher of this.#watches.values()) watcher.close();
    this.#watches.clear();
  }
  #check() {
    this.watchWorkspaces([...this.#workspaces.keys()]);
    if (!this.#hasOverflowed) return;
    this.#hasOverflowed = false;
    for (const real of new Set([...this.#workspaces.values()].flatMap((workspace) => workspace?.real ?? []))) {
      for (const name2 of designFolders) {
        this.#forget(join12(real, name2));
        void this.#watchFolder(portable(join12(real, name2)), join12(real, name2), true);
      }
    }
  }
  /** Windows reports an overflow as an event with no name. */
  #noteEvent(name2) {
    if (this.#burst++ === 0) {
      setImmediate(() => {
        this.#burst = 0;
      });
    }
    if (!name2 || this.#burst >= OVERFLOW_BURST) this.#hasOverflowed = true;
  }
  #watch(folder, recursive, listener) {
    if (this.#closed || this.#watches.has(folder)) return false;
    try {
      const watcher = watch2(folder, { persistent: false, recursive }, (event, name2) => {
        this.#noteEvent(name2);
        if (name2) listener(name2, event === "rename");
      });
      this.#watches.set(
        folder,
        watcher.on("error", () => this.#forget(folder))
      );
      return true;
    } catch {
      return false;
    }
  }
  /** The design that a path in a root belongs to, if any. */
  #slug(root, path) {
    const [first, ...rest] = relative2(root, path).split(sep2);
    return first && !/^[_.]/.test(first) && ![first, ...rest].some(isIgnored) ? first : void 0;
  }
  async #watchFolder(root, folder, isNew) {
    const isWatched = this.#watch(folder, WATCHES_TREES, (name2, renamed) => {
      const path = join12(folder, name2);
      const slug = this.#slug(root, path);
      if (!slug) return;
      this.#onChange(root, slug);
      if (renamed && !WATCHES_TREES) void this.#rewatch(root, path);
    });
    if (!isWatched) return;
    for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
      const path = join12(folder, entry.name);
      const slug = this.#slug(root, path);
      if (slug && isNew) this.#onChange(root, slug);
      if (slug && entry.isDirectory() && !WATCHES_TREES) await this.#watchFolder(root, path, isNew);
    }
  }
  /** A watch follows the folder, not its name, so a replaced folder needs a new one. */
  async #rewatch(root, path) {
    this.#forget(path);
    if ((await lstat(path).catch(() => void 0))?.isDirectory()) await this.#watchFolder(root, path, true);
  }
  /** Another workspace may lie inside it, and keeps its watches. */
  #forgetWorkspace(folder) {
    for (const name2 of designFolders) this.#forget(join12(folder, name2));
    this.#watches.get(folder)?.close();
    this.#watches.delete(folder);
  }
  #forget(path) {
    if (!this.#watches.has(path)) return;
    for (const [folder, watcher] of this.#watches) {
      if (folder !== path && !folder.startsWith(path + sep2)) continue;
      watcher.close();
      this.#watches.delete(folder);
    }
  }
};

// host/index.ts
var name = "dsh-atelier";
var inject = ["tools"];
function apply(ctx) {
  const harness = new Harness(ctx);
  const originals = installedOriginals(ctx);
  serve(ctx, harness, { "/atelier": async (_, response) => sendJson(response, 200, JSON.stringify({ originals })) });
  if (originals.length === 0) start(ctx, harness);
  else harness.warn(`This plugin is off until you remove what it replaces: ${originals.join(", ")}.`);
}
function start(ctx, harness) {
  const models = new Models(ctx);
  const designAgent = new DesignAgentRuns(ctx, models, ({ root, slug }) => events.designChanged(root, slug));
  const profile = new Profile(ctx, harness.home());
  const events = new EventStream();
  const watcher = new Watcher((root, slug) => {
    events.designChanged(root, slug);
    recording.fileChanged(root, slug);
  });
  const core = new Core({
    home: harness.home(),
    isInUse: () => events.hasListeners,
    runningTools: () => recording.runningTools,
    services: {
      openInBrowser,
      showInFolder,
      ask(question, { agent, signal }) {
        turns.asking(agent?.session.id, question.question);
        return harness.ask(question, agent, signal);
      },
      conversations: () => harness.conversations(),
      watch: (root) => watcher.watchRoot(root),
      changed({ root, slug }) {
        events.designChanged(root, slug);
        learning.designChanged(root, slug);
      },
      progress: (progress, { onProgress }) => onProgress?.(progress),
      palateChanged: () => palate.changed(),
      pause: () => sleep2(PAUSE_MS),
      profile: ({ replay }) => profile.facts(replay),
      assemble({ preset, dryRun: dryRun2, inUse }, { folder, workspaces, conversation }) {
        const agent = { cwd: folder ?? workspaces?.[0] ?? process.cwd(), model: models.choice(conversation) };
        return assemble({ ctx, profile, inUse }, preset, dryRun2 ? agent : void 0);
      },
      visionSupport: (_, { conversation }) => models.visionSupport(conversation),
      tallestImage: ({ width, limit }, { conversation }) => models.tallestImage(width, limit, conversation),
      attach: (dataUrl) => models.attach(dataUrl),
      askModel: ({ prompt: prompt2, attachments }, { conversation, signal }) => models.ask(prompt2, attachments, conversation, signal),
      key: () => models.key(),
      setKey: (key) => models.setKey(key),
      postWithKey: (request, { signal }) => models.postWithKey(request, signal),
      agentActivity: (design) => designAgent.activity(design),
      agentPresets: () => designAgent.presets(),
      runAgent: (run, { conversation, signal }) => designAgent.run(run, conversation, signal),
      stopAgent: (design) => designAgent.stop(design)
    }
  });
  const warn = (message) => harness.warn(message);
  const recording = new Recording({ core, watcher, events, warn });
  const learning = new Learning(core, warn);
  const palate = new PalateChanges({ folder: join13(harness.home(), "palate"), core, events, warn });
  ctx.effect(() => async () => {
    designAgent.stop();
    watcher.close();
    events.close();
    await Promise.all([recording.finish(), palate.close()]);
    learning.close();
    await core.close();
  });
  registerTools(ctx, { harness, core, recording, designAgent });
  const views = new Views();
  const listing = new ToolListing(ctx, { home: harness.home(), profile, designAgent });
  tellWhatIsOnScreen(ctx, { harness, core, views, listing });
  keepTasteTold(ctx, { harness, core, listing });
  const requestDetails = new RequestDetails(ctx, harness);
  const turns = followTurns(ctx, harness, recording, events);
  serve(ctx, harness, {
    "/design-studio": createRouter({ core, events, watcher, harness, recording, views, requestDetails }),
    "/palate": palateRouter(core),
    "/api/preset-inspector": inspectorRouter(core, harness)
  });
  watcher.watchWorkspaces([process.cwd()]);
  harness.whenWorkspacesLoad((folders) => watcher.watchWorkspaces(folders));
}
export {
  apply,
  inject,
  name
};
