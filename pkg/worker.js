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
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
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
    (function(global2, factory) {
      typeof exports === "object" && typeof module !== "undefined" ? factory(exports) : typeof define === "function" && define.amd ? define("@fluent/bundle", ["exports"], factory) : (global2 = typeof globalThis !== "undefined" ? globalThis : global2 || self, factory(global2.FluentBundle = {}));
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

// host/runtime/environment.ts
function spelling(env, name) {
  if (typeof name !== "string") return name;
  return Object.keys(env).find((known) => known.toUpperCase() === name.toUpperCase()) ?? name;
}
if (process.platform === "win32") {
  process.env = new Proxy(process.env, {
    get: (env, name) => Reflect.get(env, spelling(env, name)),
    has: (env, name) => Reflect.has(env, spelling(env, name)),
    set: (env, name, value) => Reflect.set(env, spelling(env, name), value),
    deleteProperty: (env, name) => Reflect.deleteProperty(env, spelling(env, name))
  });
}

// host/runtime/worker.ts
import { randomUUID as randomUUID3 } from "node:crypto";
import { readFileSync as readFileSync2 } from "node:fs";
import { join as join6 } from "node:path";
import { parentPort, workerData } from "node:worker_threads";

// generated/core.js
var Core = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    CoreFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_core_free(ptr, 0);
  }
  /**
   * `arguments` and `caller` are JSON. Resolves to the result's JSON and its bytes, or rejects
   * with an `Error` that has a `code`.
   * @param {string} name
   * @param {string} _arguments
   * @param {string} caller
   * @param {Uint8Array | number[] | null | undefined} payload
   * @param {any} outside
   * @returns {Promise<any>}
   */
  call(name, _arguments, caller, payload, outside2) {
    let ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3;
    try {
      ptr0 = passStringToWasm0(name, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passStringToWasm0(_arguments, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len1 = WASM_VECTOR_LEN;
      ptr2 = passStringToWasm0(caller, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len2 = WASM_VECTOR_LEN;
      ptr3 = isLikeNone(payload) ? 0 : passArray8ToWasm0(payload, wasm.__wbindgen_malloc);
      len3 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr3) {
        wasm.__wbindgen_free(ptr3, len3 * 1, 1);
      }
      if (ptr2) {
        wasm.__wbindgen_free(ptr2, len2 * 1, 1);
      }
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    const ret = wasm.core_call(this.__wbg_ptr, ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3, outside2);
    return ret;
  }
  /**
   * `places` is JSON.
   * @param {any} host
   * @param {string} places
   */
  constructor(host2, places2) {
    const ptr0 = passStringToWasm0(places2, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.core_new(host2, ptr0, len0);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    CoreFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
};
if (Symbol.dispose) Core.prototype[Symbol.dispose] = Core.prototype.free;
function __wbg_get_imports() {
  const import0 = {
    __proto__: null,
    __wbg_Error_208446807d0d1e30: function(arg0, arg1) {
      const ret = Error(getStringFromWasm0(arg0, arg1));
      return ret;
    },
    __wbg___wbindgen_is_function_741ff2bb612836f5: function(arg0) {
      const ret = typeof arg0 === "function";
      return ret;
    },
    __wbg___wbindgen_is_undefined_be5b34249ff1fc15: function(arg0) {
      const ret = arg0 === void 0;
      return ret;
    },
    __wbg___wbindgen_number_get_934b640d0889af78: function(arg0, arg1) {
      const obj = arg1;
      const ret = typeof obj === "number" ? obj : void 0;
      getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
    },
    __wbg___wbindgen_string_get_7ce8eee7fd327545: function(arg0, arg1) {
      const obj = arg1;
      const ret = typeof obj === "string" ? obj : void 0;
      var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
      throw new Error(getStringFromWasm0(arg0, arg1));
    },
    __wbg__wbg_cb_unref_09736879a3f67559: function(arg0) {
      arg0._wbg_cb_unref();
    },
    __wbg_append_1d8e439977c6b856: function() {
      return handleError(function(arg0, arg1, arg2, arg3, arg4) {
        arg0.append(getStringFromWasm0(arg1, arg2), getArrayU8FromWasm0(arg3, arg4));
      }, arguments);
    },
    __wbg_call_a410eb4b59ed5965: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = arg0.call(arg1, arg2);
        return ret;
      }, arguments);
    },
    __wbg_checkBrowser_1882aecb3848cb85: function(arg0, arg1, arg2) {
      const ret = arg0.checkBrowser(getStringFromWasm0(arg1, arg2));
      return ret;
    },
    __wbg_close_7e85d0ebbf95137a: function(arg0) {
      arg0.close();
    },
    __wbg_close_ed32b4d62b090ae6: function(arg0) {
      arg0.close();
    },
    __wbg_copyMode_9b15190819938760: function() {
      return handleError(function(arg0, arg1, arg2, arg3, arg4) {
        arg0.copyMode(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
      }, arguments);
    },
    __wbg_copy_80e18ac27a19a0b1: function() {
      return handleError(function(arg0, arg1, arg2, arg3, arg4) {
        arg0.copy(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
      }, arguments);
    },
    __wbg_exec_eb5847a8aa3af786: function() {
      return handleError(function(arg0, arg1, arg2) {
        arg0.exec(getStringFromWasm0(arg1, arg2));
      }, arguments);
    },
    __wbg_getRandomValues_2dd18d196cda08aa: function() {
      return handleError(function(arg0, arg1) {
        globalThis.crypto.getRandomValues(getArrayU8FromWasm0(arg0, arg1));
      }, arguments);
    },
    __wbg_get_2080c49015e35254: function() {
      return handleError(function(arg0, arg1) {
        const ret = Reflect.get(arg0, arg1);
        return ret;
      }, arguments);
    },
    __wbg_get_b90abd1a6cd1fc7c: function(arg0, arg1, arg2, arg3, arg4, arg5, arg6) {
      var v0 = getArrayJsValueFromWasm0(arg3, arg4);
      wasm.__wbindgen_free(arg3, arg4 * 4, 4);
      const ret = arg0.get(getStringFromWasm0(arg1, arg2), v0, arg5 >>> 0, arg6);
      return ret;
    },
    __wbg_get_unchecked_e6325ad374eff861: function(arg0, arg1) {
      const ret = arg0[arg1 >>> 0];
      return ret;
    },
    __wbg_isCancelled_b4f6b67bfde0e7b6: function(arg0) {
      const ret = arg0.isCancelled();
      return ret;
    },
    __wbg_keys_105f5c0857898f84: function(arg0) {
      const ret = Object.keys(arg0);
      return ret;
    },
    __wbg_length_186163212ffe79c3: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_length_b03a0fabb109b1e9: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_list_859dfb3561d2a7e8: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = arg0.list(getStringFromWasm0(arg1, arg2));
        return ret;
      }, arguments);
    },
    __wbg_locate_54a618304ea8414b: function(arg0, arg1, arg2) {
      const ret = arg0.locate(getStringFromWasm0(arg1, arg2));
      return ret;
    },
    __wbg_lock_ac20ec9c0a990373: function() {
      return handleError(function(arg0, arg1, arg2, arg3) {
        const ret = arg0.lock(getStringFromWasm0(arg1, arg2), arg3 !== 0);
        return ret;
      }, arguments);
    },
    __wbg_names_8d8445a570dda671: function(arg0, arg1) {
      const ret = arg1.names;
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_new_787b9fb330d55d78: function(arg0, arg1) {
      const ret = new Error(getStringFromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_new_from_slice_b8daf545a41c6aa0: function(arg0, arg1) {
      const ret = new Uint8Array(getArrayU8FromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_new_typed_e09da9dae6ee5935: function(arg0, arg1) {
      try {
        var state0 = { a: arg0, b: arg1 };
        var cb0 = (arg02, arg12) => {
          const a = state0.a;
          state0.a = 0;
          try {
            return wasm_bindgen__convert__closures_____invoke__h1c3c18cb67a0d01e(a, state0.b, arg02, arg12);
          } finally {
            state0.a = a;
          }
        };
        const ret = new Promise(cb0);
        return ret;
      } finally {
        state0.a = 0;
      }
    },
    __wbg_notify_c0902cc0d6db64a9: function(arg0, arg1, arg2) {
      arg0.notify(getStringFromWasm0(arg1, arg2));
    },
    __wbg_now_cb8a51bf70b040cf: function(arg0) {
      const ret = arg0.now();
      return ret;
    },
    __wbg_numbers_1819efcbaa3a3b38: function(arg0, arg1) {
      const ret = arg1.numbers;
      const ptr1 = passArrayF64ToWasm0(ret, wasm.__wbindgen_malloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_of_e7ea0fcd535c1444: function(arg0, arg1) {
      const ret = Array.of(arg0, arg1);
      return ret;
    },
    __wbg_openDatabase_cc69ea9726591f22: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = arg0.openDatabase(getStringFromWasm0(arg1, arg2));
        return ret;
      }, arguments);
    },
    __wbg_openSignInWindow_9df6cd165b7b40a2: function(arg0, arg1, arg2) {
      const ret = arg0.openSignInWindow(getStringFromWasm0(arg1, arg2));
      return ret;
    },
    __wbg_openTab_8ee32b1a4d502401: function(arg0, arg1, arg2) {
      const ret = arg0.openTab(getStringFromWasm0(arg1, arg2));
      return ret;
    },
    __wbg_panicked_7b0676801e8a67ea: function(arg0, arg1, arg2) {
      arg0.panicked(getStringFromWasm0(arg1, arg2));
    },
    __wbg_parseUrl_d43b6a975826f6cc: function(arg0, arg1, arg2, arg3, arg4, arg5) {
      const ret = arg1.parseUrl(getStringFromWasm0(arg2, arg3), arg4 === 0 ? void 0 : getStringFromWasm0(arg4, arg5));
      var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_print_ac80ef0fe7b3d8b8: function(arg0, arg1, arg2) {
      const ret = arg0.print(getStringFromWasm0(arg1, arg2));
      return ret;
    },
    __wbg_prototypesetcall_13162965d1fe7aa3: function(arg0, arg1, arg2) {
      Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
    },
    __wbg_query_25a3c8c9b7492a54: function() {
      return handleError(function(arg0, arg1, arg2, arg3, arg4, arg5) {
        const ret = arg1.query(getStringFromWasm0(arg2, arg3), getStringFromWasm0(arg4, arg5));
        const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len1 = WASM_VECTOR_LEN;
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
      }, arguments);
    },
    __wbg_queueMicrotask_1e8503a8a690f0a3: function(arg0) {
      const ret = arg0.queueMicrotask;
      return ret;
    },
    __wbg_queueMicrotask_4a1a4d8dd332373b: function(arg0) {
      queueMicrotask(arg0);
    },
    __wbg_readAt_24b5646c43ef182e: function() {
      return handleError(function(arg0, arg1, arg2, arg3, arg4, arg5) {
        const ret = arg0.readAt(getStringFromWasm0(arg1, arg2), arg3, getArrayU8FromWasm0(arg4, arg5));
        return ret;
      }, arguments);
    },
    __wbg_read_ac3c67b01af356e0: function() {
      return handleError(function(arg0, arg1, arg2, arg3) {
        const ret = arg1.read(getStringFromWasm0(arg2, arg3));
        const ptr1 = passArray8ToWasm0(ret, wasm.__wbindgen_malloc);
        const len1 = WASM_VECTOR_LEN;
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
      }, arguments);
    },
    __wbg_realPath_30cecb2f9bf07944: function() {
      return handleError(function(arg0, arg1, arg2, arg3) {
        const ret = arg1.realPath(getStringFromWasm0(arg2, arg3));
        const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len1 = WASM_VECTOR_LEN;
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
      }, arguments);
    },
    __wbg_removeIfEmpty_9f0dd1b89397d6b4: function() {
      return handleError(function(arg0, arg1, arg2) {
        arg0.removeIfEmpty(getStringFromWasm0(arg1, arg2));
      }, arguments);
    },
    __wbg_remove_51731dd5ad8cc671: function() {
      return handleError(function(arg0, arg1, arg2) {
        arg0.remove(getStringFromWasm0(arg1, arg2));
      }, arguments);
    },
    __wbg_rename_e9d7a139b8718102: function() {
      return handleError(function(arg0, arg1, arg2, arg3, arg4) {
        arg0.rename(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
      }, arguments);
    },
    __wbg_replace_b795284a3636d5b3: function() {
      return handleError(function(arg0, arg1, arg2, arg3, arg4, arg5, arg6) {
        arg0.replace(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4), getStringFromWasm0(arg5, arg6));
      }, arguments);
    },
    __wbg_request_a412a539cbb6089d: function(arg0, arg1, arg2) {
      const ret = arg0.request(getStringFromWasm0(arg1, arg2));
      return ret;
    },
    __wbg_resolve_dbf78ab4942478b0: function(arg0) {
      const ret = Promise.resolve(arg0);
      return ret;
    },
    __wbg_run_54d7461f76e15f9d: function(arg0, arg1, arg2, arg3, arg4) {
      const ret = arg0.run(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
      return ret;
    },
    __wbg_running_3bb3a04878c77c2e: function(arg0) {
      arg0.running();
    },
    __wbg_screenshot_f934fc59f5557200: function(arg0, arg1, arg2) {
      const ret = arg0.screenshot(getStringFromWasm0(arg1, arg2));
      return ret;
    },
    __wbg_set_2793479888329cb6: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = Reflect.set(arg0, arg1, arg2);
        return ret;
      }, arguments);
    },
    __wbg_stat_0f1b649a54d84a95: function() {
      return handleError(function(arg0, arg1, arg2, arg3) {
        const ret = arg1.stat(getStringFromWasm0(arg2, arg3));
        var ptr1 = isLikeNone(ret) ? 0 : passArrayF64ToWasm0(ret, wasm.__wbindgen_malloc);
        var len1 = WASM_VECTOR_LEN;
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
      }, arguments);
    },
    __wbg_static_accessor_GLOBAL_THIS_003ee833af9699fc: function() {
      const ret = typeof globalThis === "undefined" ? void 0 : globalThis;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_static_accessor_GLOBAL_e4293fb22cbe77da: function() {
      const ret = typeof global === "undefined" ? void 0 : global;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_static_accessor_SELF_53bb20457401453d: function() {
      const ret = typeof self === "undefined" ? void 0 : self;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_static_accessor_WINDOW_b5e0810bfecb7feb: function() {
      const ret = typeof window === "undefined" ? void 0 : window;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_stringify_0a0fbf2ef722380a: function() {
      return handleError(function(arg0) {
        const ret = JSON.stringify(arg0);
        return ret;
      }, arguments);
    },
    __wbg_sync_a153432d7158ac7a: function() {
      return handleError(function(arg0, arg1, arg2) {
        var v0 = getArrayJsValueFromWasm0(arg1, arg2);
        wasm.__wbindgen_free(arg1, arg2 * 4, 4);
        arg0.sync(v0);
      }, arguments);
    },
    __wbg_then_656f253a5dd7d8ea: function(arg0, arg1, arg2) {
      const ret = arg0.then(arg1, arg2);
      return ret;
    },
    __wbg_then_e3f7f2d365708be8: function(arg0, arg1) {
      const ret = arg0.then(arg1);
      return ret;
    },
    __wbg_uniqueId_31c4d29235a89402: function(arg0, arg1) {
      const ret = arg1.uniqueId();
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_unlock_6d84b9f3b399dfca: function(arg0, arg1, arg2) {
      arg0.unlock(getStringFromWasm0(arg1, arg2));
    },
    __wbg_walk_83944593404c70af: function() {
      return handleError(function(arg0, arg1, arg2, arg3, arg4, arg5) {
        const ret = arg0.walk(getStringFromWasm0(arg1, arg2), arg3 >>> 0, getStringFromWasm0(arg4, arg5));
        return ret;
      }, arguments);
    },
    __wbg_write_238069f2d4da4401: function() {
      return handleError(function(arg0, arg1, arg2, arg3, arg4) {
        arg0.write(getStringFromWasm0(arg1, arg2), getArrayU8FromWasm0(arg3, arg4));
      }, arguments);
    },
    __wbindgen_generic_0000000000000001: function(arg0, arg1) {
      const ret = makeMutClosure(arg0, arg1, wasm_bindgen__convert__closures_____invoke__h01c03be274c787b1);
      return ret;
    },
    __wbindgen_generic_0000000000000002: function(arg0, arg1) {
      const ret = getStringFromWasm0(arg0, arg1);
      return ret;
    },
    __wbindgen_init_externref_table: function() {
      const table = wasm.__wbindgen_externrefs;
      table.set(0, void 0);
      table.set(1024, void 0);
      table.set(1025, null);
      table.set(1026, true);
      table.set(1027, false);
    }
  };
  return {
    __proto__: null,
    "./core_bg.js": import0
  };
}
function wasm_bindgen__convert__closures_____invoke__h01c03be274c787b1(arg0, arg1, arg2) {
  const ret = wasm.wasm_bindgen__convert__closures_____invoke__h01c03be274c787b1(arg0, arg1, arg2);
  if (ret[1]) {
    throw takeFromExternrefTable0(ret[0]);
  }
}
function wasm_bindgen__convert__closures_____invoke__h1c3c18cb67a0d01e(arg0, arg1, arg2, arg3) {
  wasm.wasm_bindgen__convert__closures_____invoke__h1c3c18cb67a0d01e(arg0, arg1, arg2, arg3);
}
var CoreFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_core_free(ptr, 1));
function addToExternrefTable0(obj) {
  const idx = wasm.__externref_table_alloc();
  wasm.__wbindgen_externrefs.set(idx, obj);
  return idx;
}
var CLOSURE_DTORS = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((state) => wasm.__wbindgen_destroy_closure(state.a, state.b));
function getArrayJsValueFromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  const mem = getDataViewMemory0();
  const result = [];
  for (let i = ptr; i < ptr + 4 * len; i += 4) {
    result.push(wasm.__wbindgen_externrefs.get(mem.getUint32(i, true)));
  }
  wasm.__externref_drop_slice(ptr, len);
  return result;
}
function getArrayU8FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
var cachedDataViewMemory0 = null;
function getDataViewMemory0() {
  if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) {
    cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
  }
  return cachedDataViewMemory0;
}
var cachedFloat64ArrayMemory0 = null;
function getFloat64ArrayMemory0() {
  if (cachedFloat64ArrayMemory0 === null || cachedFloat64ArrayMemory0.byteLength === 0) {
    cachedFloat64ArrayMemory0 = new Float64Array(wasm.memory.buffer);
  }
  return cachedFloat64ArrayMemory0;
}
function getStringFromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
var cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
  if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
    cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
  }
  return cachedUint8ArrayMemory0;
}
function handleError(f, args) {
  try {
    return f.apply(this, args);
  } catch (e) {
    const idx = addToExternrefTable0(e);
    wasm.__wbindgen_exn_store(idx);
  }
}
function isLikeNone(x) {
  return x === void 0 || x === null;
}
function makeMutClosure(arg0, arg1, f) {
  const state = { a: arg0, b: arg1, cnt: 1 };
  const real = (...args) => {
    state.cnt++;
    const a = state.a;
    state.a = 0;
    try {
      return f(a, state.b, ...args);
    } finally {
      state.a = a;
      real._wbg_cb_unref();
    }
  };
  real._wbg_cb_unref = () => {
    if (--state.cnt === 0) {
      wasm.__wbindgen_destroy_closure(state.a, state.b);
      state.a = 0;
      CLOSURE_DTORS.unregister(state);
    }
  };
  CLOSURE_DTORS.register(real, state, state);
  return real;
}
function passArray8ToWasm0(arg, malloc) {
  const ptr = malloc(arg.length * 1, 1) >>> 0;
  getUint8ArrayMemory0().set(arg, ptr / 1);
  WASM_VECTOR_LEN = arg.length;
  return ptr;
}
function passArrayF64ToWasm0(arg, malloc) {
  const ptr = malloc(arg.length * 8, 8) >>> 0;
  getFloat64ArrayMemory0().set(arg, ptr / 8);
  WASM_VECTOR_LEN = arg.length;
  return ptr;
}
function passStringToWasm0(arg, malloc, realloc) {
  if (realloc === void 0) {
    const buf = cachedTextEncoder.encode(arg);
    const ptr2 = malloc(buf.length, 1) >>> 0;
    getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf);
    WASM_VECTOR_LEN = buf.length;
    return ptr2;
  }
  let len = arg.length;
  let ptr = malloc(len, 1) >>> 0;
  const mem = getUint8ArrayMemory0();
  let offset = 0;
  for (; offset < len; offset++) {
    const code = arg.charCodeAt(offset);
    if (code > 127) break;
    mem[ptr + offset] = code;
  }
  if (offset !== len) {
    if (offset !== 0) {
      arg = arg.slice(offset);
    }
    ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
    const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
    const ret = cachedTextEncoder.encodeInto(arg, view);
    offset += ret.written;
    ptr = realloc(ptr, len, offset, 1) >>> 0;
  }
  WASM_VECTOR_LEN = offset;
  return ptr;
}
function takeFromExternrefTable0(idx) {
  const value = wasm.__wbindgen_externrefs.get(idx);
  wasm.__externref_table_dealloc(idx);
  return value;
}
var cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
cachedTextDecoder.decode();
var MAX_SAFARI_DECODE_BYTES = 2146435072;
var numBytesDecoded = 0;
function decodeText(bytes) {
  numBytesDecoded += bytes.length;
  if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
    cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    numBytesDecoded = bytes.length;
  }
  return cachedTextDecoder.decode(bytes);
}
var cachedTextEncoder = new TextEncoder();
if (!("encodeInto" in cachedTextEncoder)) {
  cachedTextEncoder.encodeInto = function(arg, view) {
    const buf = cachedTextEncoder.encode(arg);
    view.set(buf);
    return {
      read: arg.length,
      written: buf.length
    };
  };
}
var WASM_VECTOR_LEN = 0;
var wasmModule;
var wasmInstance;
var wasm;
function __wbg_finalize_init(instance, module) {
  wasmInstance = instance;
  wasm = instance.exports;
  wasmModule = module;
  cachedDataViewMemory0 = null;
  cachedFloat64ArrayMemory0 = null;
  cachedUint8ArrayMemory0 = null;
  wasm.__wbindgen_start();
  return wasm;
}
function initSync(module) {
  if (wasm !== void 0) return wasm;
  if (module !== void 0) {
    if (Object.getPrototypeOf(module) === Object.prototype) {
      ({ module } = module);
    } else {
      console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
    }
  }
  const imports = __wbg_get_imports();
  if (!(module instanceof WebAssembly.Module)) {
    module = new WebAssembly.Module(module);
  }
  const instance = new WebAssembly.Instance(module, imports);
  return __wbg_finalize_init(instance, module);
}

// host/errors.ts
var import_bundle = __toESM(require_bundle(), 1);

// generated/manifest.ts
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
function toFailure(error) {
  const { code, message } = error;
  const facts = isCoded(error) && { id: error.id, values: error.values };
  return { code: typeof code === "string" ? code : "INTERNAL", message: message ?? String(error), ...facts };
}
function causeOf(error) {
  return { cause: toFailure(error).message.slice(0, 400) };
}

// host/runtime/giving-way.ts
import { setTimeout as sleep } from "node:timers/promises";
var REST_MS = 1e3;
var LONGEST_WAIT_MS = 5e3;
var LOOK_AGAIN_MS = 100;
async function giveWay(lastAct, cancelled) {
  const latest = Date.now() + LONGEST_WAIT_MS;
  const isBusy = () => Date.now() - Number(Atomics.load(lastAct, 0)) < REST_MS;
  while (isBusy() && Date.now() < latest && !cancelled.aborted) await sleep(LOOK_AGAIN_MS);
}

// host/runtime/ports/browser.ts
import { randomUUID } from "node:crypto";

// host/routes/source.ts
var VISIT_MARK = "dsh-atelier-visit";

// host/runtime/ports/app-visit.ts
import { readFile as readFile2 } from "node:fs/promises";
import { setTimeout as sleep2 } from "node:timers/promises";

// host/runtime/ports/requests.ts
import { unescape as unescapeUrl } from "node:querystring";

// host/runtime/ports/blank-page.ts
import { readFile } from "node:fs/promises";
import { join } from "node:path";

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

// host/runtime/ports/blank-page.ts
var ORIGIN = "https://mockup.invalid";
var EMPTY_DOCUMENT = {
  headers: { "content-type": "text/html", "content-security-policy": framePolicy("", ORIGIN, ORIGIN) },
  body: '<!doctype html><meta charset="utf-8">'
};
var FIRST_SIZE = { width: 1440, height: 900 };
var PEEPHOLE = { width: 16, height: 16 };
var BlankPage = class _BlankPage {
  page;
  session;
  /** Answers every request of the visit that is going on. None reaches a network. */
  serve;
  #hasCrashed = false;
  #size = FIRST_SIZE;
  #isPaintedWhole = false;
  constructor(page, session) {
    this.page = page;
    this.session = session;
    page.once("crash", () => {
      this.#hasCrashed = true;
    });
  }
  static async create(browser2, packageFolder) {
    const blank = await _BlankPage.withOptions(browser2, packageFolder, { offline: true });
    await blank.page.route("**", (route) => (blank.serve?.(route) ?? route.fulfill(EMPTY_DOCUMENT)).catch(() => {
    }));
    await blank.empty();
    return blank;
  }
  /** It has no document yet, and nothing answers its requests but what `options` name. */
  static async withOptions(browser2, packageFolder, options) {
    const page = await browser2.newPage({ ...options, reducedMotion: "reduce", acceptDownloads: false, viewport: null });
    const blank = new _BlankPage(page, await page.context().newCDPSession(page));
    await Promise.all([
      blank.session.send("Page.enable"),
      blank.session.send("Performance.enable"),
      blank.paintWhole()
    ]);
    await blank.runInEachDocument(await readFile(join(packageFolder, "headless.js"), "utf8"));
    return blank;
  }
  get isUsable() {
    return !this.#hasCrashed && !this.page.isClosed();
  }
  get size() {
    return this.#size;
  }
  async resize({ width, height }) {
    if (this.#isPaintedWhole && width === this.#size.width && height === this.#size.height) return;
    this.#size = { width, height };
    this.#isPaintedWhole = true;
    await this.#emulate();
  }
  /** Quicker than `resize`. A picture or a click needs `paintWhole` after it. */
  async resizeUnpainted({ width, height }) {
    if (width === this.#size.width && height === this.#size.height) return;
    if (this.#isPaintedWhole) await this.session.send("Emulation.setVisibleSize", PEEPHOLE).catch(() => {
    });
    this.#size = { width, height };
    this.#isPaintedWhole = false;
    await this.#emulate();
  }
  paintWhole() {
    return this.resize(this.#size);
  }
  async #emulate() {
    const { width, height } = this.#size;
    await this.session.send("Emulation.setDeviceMetricsOverride", {
      width,
      height,
      screenWidth: width,
      screenHeight: height,
      screenOrientation: { angle: 0, type: "landscapePrimary" },
      deviceScaleFactor: 1,
      mobile: false,
      dontSetVisibleSize: !this.#isPaintedWhole
    });
  }
  /** Before the document's own scripts, and not in its frames. */
  async runInEachDocument(script) {
    await this.session.send("Page.addScriptToEvaluateOnNewDocument", { source: `if (window === top) {${script}
}` });
  }
  async empty() {
    this.serve = void 0;
    await this.page.goto(ORIGIN);
  }
  close() {
    void this.page.context().close().catch(() => {
    });
  }
};

// host/runtime/ports/site.ts
import { realpath, stat } from "node:fs/promises";
import { isIPv4 } from "node:net";
import { join as join2, normalize, sep } from "node:path";

// host/runtime/ports/proxy.ts
import { once } from "node:events";
import { BlockList, isIP } from "node:net";
var PROXY_WANTS_PASSWORD = 407;
var THIS_MACHINE = ["localhost", "127.0.0.0/8", "::1"];
var hostOf = (url) => url.hostname.replace(/^\[|\]$/g, "");
var portOf = (url) => url.port || (url.protocol === "https:" ? "443" : "80");
var familyOf = (address) => isIP(address) === 6 ? "ipv6" : "ipv4";
async function clientFor(url) {
  return url.protocol === "https:" ? await import("node:https") : await import("node:http");
}
function covers(entry, url) {
  if (entry === "*") return true;
  const [, place = entry, port2] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
  if (port2 && port2 !== portOf(url)) return false;
  const host2 = hostOf(url).replace(/\.$/, "");
  const [name = "", bits] = place.replace(/^\*?\.|[[\]]/g, "").split("/");
  if (!isIP(name)) return name !== "" && (host2 === name || host2.endsWith(`.${name}`));
  const allBits = isIP(name) === 6 ? 128 : 32;
  const prefix = Number(bits ?? allBits);
  if (!isIP(host2) || !Number.isInteger(prefix) || prefix < 0 || prefix > allBits) return false;
  const range = new BlockList();
  range.addSubnet(name, prefix, familyOf(name));
  return range.check(host2, familyOf(host2));
}
function proxyFor(url, env = process.env) {
  const variable = url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  const given = (env[variable.toLowerCase()] || env[variable])?.trim();
  const exempt = (env.no_proxy || env.NO_PROXY || "").toLowerCase().split(/[\s,;]+/);
  if (!given || [...THIS_MACHINE, ...exempt].some((entry) => covers(entry, url))) return void 0;
  const proxy = URL.parse(given.includes("://") ? given : `http://${given}`);
  if (!proxy || !["http:", "https:"].includes(proxy.protocol))
    throw codedError("UNAVAILABLE", "proxy-not-http", { variable });
  return proxy;
}
async function askProxy(proxy, options) {
  const { unescape: decode } = await import("node:querystring");
  const login = Buffer.from(`${decode(proxy.username)}:${decode(proxy.password)}`).toString("base64");
  const headers = { ...options.headers, ...proxy.username && { "proxy-authorization": `Basic ${login}` } };
  const host2 = hostOf(proxy);
  const servername = isIP(host2) ? "" : host2;
  const { request: request2 } = await clientFor(proxy);
  const sent = request2({ ...options, headers, host: host2, port: portOf(proxy), servername, agent: false });
  try {
    return await once(sent.end(), options.method === "CONNECT" ? "connect" : "response");
  } catch (error) {
    if (options.signal?.aborted) throw error;
    throw codedError("UNAVAILABLE", "proxy-unreachable", { proxy: proxy.host, ...causeOf(error) });
  }
}
function refusal(proxy, response) {
  response.socket.destroy();
  return codedError("UNAVAILABLE", "proxy-refused", { proxy: proxy.host, status: String(response.statusCode) });
}
async function tunnelThrough(proxy, url, signal) {
  const path = `${url.hostname}:${portOf(url)}`;
  const [opened, socket] = await askProxy(proxy, { signal, method: "CONNECT", path, headers: { host: path } });
  if (opened.statusCode !== 200) throw refusal(proxy, opened);
  return socket;
}
async function getThrough(proxy, url, { signal, headers }) {
  if (url.protocol === "http:") {
    const path = url.origin + url.pathname + url.search;
    const [response2] = await askProxy(proxy, { signal, path, headers: { ...headers, host: url.host } });
    if (response2.statusCode === PROXY_WANTS_PASSWORD) throw refusal(proxy, response2);
    return response2;
  }
  const socket = await tunnelThrough(proxy, url, signal);
  const [{ connect: connect2 }, { get }] = [await import("node:tls"), await clientFor(url)];
  const host2 = hostOf(url);
  const createConnection = () => connect2({ socket, host: host2, servername: isIP(host2) ? "" : host2 });
  const [response] = await once(
    get(url, { signal, headers: { ...headers, host: url.host }, createConnection }),
    "response"
  );
  return response;
}

// host/runtime/ports/site.ts
async function fileIn({ folder, base }, named) {
  const inSite = named.replace(/^\//, "");
  const path = inSite.startsWith(base) ? inSite.slice(base.length) : inSite;
  const file = await realpath(join2(folder, path)).catch(() => "");
  return file.startsWith(normalize(folder + sep)) && (await stat(file)).isFile() ? file : void 0;
}
var isLocalName = (hostname) => hostname === "localhost" || hostname.endsWith(".localhost");
function hasHost(site, hostname) {
  const isThisMachine = isLocalName(hostname) || hostname === "[::1]" || isIPv4(hostname) && /^127\./.test(hostname);
  const covers2 = (host2) => host2.startsWith("*.") ? hostname.endsWith(host2.slice(1)) : hostname === host2;
  return isThisMachine && site.reachesThisMachine || site.hosts.some(covers2);
}
var mayReach = (site, url) => hasHost(site, url.hostname) && !site.closedPorts.includes(Number(portOf(url)));

// host/runtime/ports/requests.ts
var MAX_LISTED = 100;
var Requests = class {
  /** The page has asked for something of its own accord. */
  hasFetched = false;
  #supplies;
  #waiting = /* @__PURE__ */ new Set();
  #refused = /* @__PURE__ */ new Set();
  #leavesFor;
  constructor(supplies) {
    this.#supplies = supplies;
  }
  get areAtRest() {
    return this.#waiting.size === 0;
  }
  /** The address of the oldest request that is still open. */
  get awaited() {
    return this.#waiting.values().next().value?.url();
  }
  async serve(route) {
    const request2 = route.request();
    const url = new URL(request2.url());
    if (request2.isNavigationRequest()) {
      if (!request2.frame().parentFrame()) this.#leavesFor ??= url.href.replace(ORIGIN, "");
      return route.fulfill({ status: 204 });
    }
    if (url.pathname === "/__file") return void await this.#serveFile(route, url.searchParams.get("path"));
    this.#waiting.add(request2);
    try {
      await this.#serveScript(route, url);
    } finally {
      this.#waiting.delete(request2);
    }
  }
  /** Adds what only the host knows to what the page has said. */
  addTo(settled) {
    return {
      ...settled,
      refused: [...this.#refused, ...settled.refused].slice(0, MAX_LISTED),
      unanswered: [...this.#waiting].map((request2) => request2.url()).slice(0, MAX_LISTED),
      leavesFor: this.#leavesFor
    };
  }
  async #serveScript(route, url) {
    const { root } = this.#supplies;
    this.hasFetched = true;
    const isServed = await this.#serveFile(route, root && url.origin === ORIGIN ? unescapeUrl(url.pathname) : null);
    if (root && !isServed) this.#refused.add(url.href.replace(ORIGIN, ""));
  }
  /** Says whether there was such a file. */
  async #serveFile(route, name) {
    const { files = {}, root } = this.#supplies;
    const key = name?.toLowerCase() ?? "";
    const [known, contentType] = Object.hasOwn(files, key) && files[key] || [];
    const path = known ?? (root && name ? await fileIn(root, name) : void 0);
    const headers = { "access-control-allow-origin": "*" };
    const isServed = path !== void 0 && await route.fulfill({ path, contentType, headers }).then(
      () => true,
      () => false
    );
    if (!isServed) await route.fulfill({ status: 404, headers });
    return isServed;
  }
};

// host/runtime/ports/app-requests.ts
var PARTS_OF_A_PAGE = ["stylesheet", "script", "image", "font", "media"];
var REQUESTS_FOR_DATA = ["fetch", "xhr"];
var UNAWAITED_TYPES = ["eventsource", "media", "ping", "manifest"];
var LONG_POLL = /[?&]transport=polling|\/sockjs|\/Listen\/channel|__webpack_hmr/;
var REPEATS_OF_A_POLL = 3;
var withoutQuery = (url) => url.split(/[?#]/)[0] ?? url;
var AppRequests = class {
  /** The last answer for the page's own document. */
  document;
  #site;
  #page;
  #waiting = /* @__PURE__ */ new Set();
  /** They have been waited for in vain. */
  #overdue = /* @__PURE__ */ new Set();
  #repeats = /* @__PURE__ */ new Map();
  #refused = /* @__PURE__ */ new Set();
  #failed = /* @__PURE__ */ new Set();
  #missing = /* @__PURE__ */ new Set();
  #declined = /* @__PURE__ */ new Set();
  #lastEnd = Date.now();
  constructor(page, site) {
    [this.#page, this.#site] = [page, site];
    const context = page.context();
    context.on("request", (request2) => this.#started(request2));
    context.on("response", (response) => this.#answered(response));
    context.on("requestfinished", (request2) => this.#ended(request2));
    context.on("requestfailed", (request2) => this.#broke(request2));
    page.on("websocket", (socket) => this.#isBlocked(socket.url()) && this.#refused.add(socket.url()));
  }
  /** For how long no request has been open. */
  get idleMillis() {
    return this.#waiting.size > 0 ? 0 : Date.now() - this.#lastEnd;
  }
  get hasRefused() {
    return this.#refused.size > 0;
  }
  /** The address of the oldest request that is still open. */
  get awaited() {
    const [oldest] = this.#waiting;
    return oldest && withoutQuery(oldest.url());
  }
  restartIdleTime() {
    this.#lastEnd = Date.now();
  }
  /** What is open now is still listed as unanswered. */
  stopWaiting() {
    for (const request2 of this.#waiting) this.#overdue.add(request2);
    this.#waiting.clear();
  }
  /** What the page before this one lacked, such as a sign-in page, does not count. */
  forget() {
    for (const known of [this.#waiting, this.#overdue, this.#refused, this.#failed, this.#missing]) known.clear();
    this.#declined.clear();
    this.#repeats.clear();
  }
  addTo(settled) {
    const file = new URL(this.#site.url).pathname;
    const missing = [...this.#missing].map((message) => ({ file, message, isReference: true }));
    const open = [...this.#overdue, ...this.#waiting].map((request2) => request2.url());
    return {
      ...settled,
      failures: [...settled.failures, ...missing.slice(0, MAX_LISTED)],
      refused: [...this.#refused].slice(0, MAX_LISTED),
      unanswered: [...this.#failed, ...open].slice(0, MAX_LISTED),
      declined: [...this.#declined].slice(0, MAX_LISTED)
    };
  }
  #isBlocked(address) {
    const url = new URL(address.replace(/^ws/, "http"));
    const isOwnFile = this.#site.roots.length > 0 && url.origin === new URL(this.#site.url).origin;
    const isSupplied = isOwnFile || Object.hasOwn(this.#site.libraries, address);
    return url.protocol.startsWith("http") && !isSupplied && !mayReach(this.#site, url);
  }
  #isOwnDocument(request2) {
    return request2.isNavigationRequest() && !request2.serviceWorker() && request2.frame() === this.#page.mainFrame();
  }
  #started(request2) {
    const url = request2.url();
    if (this.#isBlocked(url)) return void this.#refused.add(url);
    if (!url.startsWith("http") || UNAWAITED_TYPES.includes(request2.resourceType()) || LONG_POLL.test(url)) return;
    const key = `${url} ${request2.postData()}`;
    const repeats = this.#repeats.get(key) ?? 0;
    this.#repeats.set(key, repeats + 1);
    if (this.#site.unawaited.includes(withoutQuery(url)) && !request2.isNavigationRequest()) this.#overdue.add(request2);
    else if (repeats < REPEATS_OF_A_POLL) this.#waiting.add(request2);
  }
  #answered(response) {
    const [request2, status] = [response.request(), response.status()];
    if (this.#isOwnDocument(request2)) {
      this.document = response;
      if (status !== 204) {
        for (const earlier of this.#waiting) if (earlier !== request2) this.#ended(earlier);
      }
    }
    if (status >= 400 && PARTS_OF_A_PAGE.includes(request2.resourceType())) this.#missing.add(request2.url());
    else if (status >= 500) this.#failed.add(request2.url());
    else this.#failed.delete(request2.url());
    if (status < 400) this.#declined.delete(request2.url());
    else if (status < 500 && REQUESTS_FOR_DATA.includes(request2.resourceType())) this.#declined.add(request2.url());
    const isStream = response.headers()["content-type"]?.includes("event-stream");
    if (isStream || status >= 400 || status === 204) this.#ended(request2);
  }
  #broke(request2) {
    const isCancelled = request2.failure()?.errorText.includes("ERR_ABORTED");
    if (!isCancelled && request2.url().startsWith("http") && !this.#isBlocked(request2.url())) {
      if (!this.#missing.has(request2.url())) this.#failed.add(request2.url());
    }
    this.#ended(request2);
  }
  #ended(request2) {
    this.#overdue.delete(request2);
    if (this.#waiting.delete(request2)) this.#lastEnd = Date.now();
  }
};

// host/runtime/ports/app-visit.ts
var QUIET_MS = 200;
var RESTLESS_MS = 3e3;
var LOADING_MS = 2e3;
var POLL_MS = 30;
var AppVisit = class {
  #blank;
  #gateway;
  #setting;
  #requests;
  #leavesFor;
  /** It has been waited for in vain, and is given less time from now on. */
  #isRestless = false;
  constructor(blank, gateway, setting) {
    [this.#blank, this.#gateway, this.#setting] = [blank, gateway, setting];
    this.#requests = new AppRequests(blank.page, setting.site);
  }
  get awaited() {
    return this.#requests.awaited;
  }
  async prepare() {
    const { session, page } = this.#blank;
    const { site, scheme, state, folder } = this.#setting;
    const entering = JSON.stringify({ scheme, state, folder, libraries: Object.keys(site.libraries) });
    await session.send("Page.setBypassCSP", { enabled: true });
    await this.#blank.runInEachDocument(`atelierStep("enter", ${JSON.stringify(entering)})`);
    const { frameTree } = await session.send("Page.getFrameTree");
    session.on("Fetch.requestPaused", ({ requestId, request: request2, frameId }) => {
      this.#decide(requestId, request2.url, frameId === frameTree.frame.id).catch(() => {
      });
    });
    const libraries = Object.keys(site.libraries).map((url) => ({ urlPattern: url.replace(/[?*\\]/g, "\\$&") }));
    await session.send("Fetch.enable", { patterns: [{ resourceType: "Document" }, ...libraries] });
    if (site.roots.length === 0) return;
    await page.context().route(`${new URL(site.url).origin}/**`, async (route) => {
      const name = decodeURIComponent(new URL(route.request().url()).pathname);
      const path = (await Promise.all(site.roots.map((root) => fileIn(root, name)))).find(Boolean);
      await route.fulfill(path ? { path } : { status: 404 }).catch(() => {
      });
    });
  }
  /** Gives what the core calls `Answered`. */
  async go(url) {
    this.#requests.forget();
    [this.#requests.document, this.#leavesFor] = [void 0, void 0];
    const failure = await this.#blank.page.goto(url, { timeout: 0, waitUntil: "commit" }).then(
      () => void 0,
      (error) => /net::\w+|Download is starting/.exec(toFailure(error).message)?.[0] ?? Promise.reject(error)
    );
    if (failure) await sleep2(POLL_MS);
    const answer = this.#requests.document;
    return {
      status: failure?.includes("INVALID_AUTH") ? 401 : answer?.status() ?? 0,
      contentType: answer?.headers()["content-type"] ?? "",
      failure: failure && ([...this.#gateway.failures.values()].at(-1) ?? failure),
      redirectsWithoutEnd: failure?.includes("TOO_MANY_REDIRECTS") ?? false,
      leavesFor: failure && this.#leavesFor
    };
  }
  /** What a step sets off may start a moment after it, so the quiet before the step does not count. */
  expectEffects() {
    this.#requests.restartIdleTime();
  }
  /** Waits until the page has settled, or has had its time. `ask` fails while the page goes to another. */
  async rest(ask) {
    const { waitMillis, expectsLoading } = this.#setting;
    const start = Date.now();
    const end = start + (expectsLoading ? Math.min(LOADING_MS, waitMillis) : waitMillis);
    for (; Date.now() < end && this.#blank.isUsable; await sleep2(POLL_MS)) {
      const activity = await ask().catch(() => void 0);
      const idleMillis = this.#requests.idleMillis;
      if (!activity || idleMillis < QUIET_MS) continue;
      const { quietMillis, shows, hasSpinner, awaitsHydration, hasFailed } = activity;
      const isWithheld = shows === "nothing" || shows === "loading" || awaitsHydration && !this.#isRestless;
      if (!isWithheld && quietMillis >= QUIET_MS && !hasSpinner) return;
      const hasWaited = Math.min(idleMillis, Date.now() - start) >= (this.#isRestless ? QUIET_MS : RESTLESS_MS);
      if (hasWaited && (!isWithheld || hasFailed || this.#leavesFor || this.#requests.hasRefused)) break;
    }
    this.#isRestless = true;
    this.#requests.stopWaiting();
  }
  addTo(settled) {
    return { ...this.#requests.addTo(settled), leavesFor: this.#leavesFor };
  }
  /** For each of these scripts, the address of its source map, which may be relative to it. */
  async sourceMapsOf(scripts) {
    const { session } = this.#blank;
    const maps = {};
    const note = ({ url, sourceMapURL }) => {
      if (sourceMapURL && scripts.includes(url)) maps[url] = sourceMapURL;
    };
    session.on("Debugger.scriptParsed", note);
    await Promise.all([session.send("Debugger.enable"), session.send("Debugger.disable")]);
    session.off("Debugger.scriptParsed", note);
    return maps;
  }
  close() {
    this.#gateway.close();
  }
  async #decide(requestId, url, isMainFrame) {
    const { site } = this.#setting;
    const { session } = this.#blank;
    const copies = Object.hasOwn(site.libraries, url) ? site.libraries[url] : void 0;
    if (copies) {
      const body = Buffer.concat(await Promise.all(copies.map((file) => readFile2(file)))).toString("base64");
      const type = `text/${copies.some((file) => file.endsWith("js")) ? "javascript" : "css"}; charset=utf-8`;
      const responseHeaders = [
        { name: "content-type", value: type },
        { name: "access-control-allow-origin", value: "*" }
      ];
      return void await session.send("Fetch.fulfillRequest", { requestId, responseCode: 200, responseHeaders, body });
    }
    const target = new URL(url);
    if (mayReach(site, target) || site.roots.length > 0 && target.origin === new URL(site.url).origin)
      return void await session.send("Fetch.continueRequest", { requestId });
    if (isMainFrame) this.#leavesFor ??= url;
    await session.send("Fetch.fulfillRequest", { requestId, responseCode: 204 });
  }
};

// host/runtime/ports/browsers.ts
import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join as join3 } from "node:path";
var COMMANDS = [
  "google-chrome",
  "google-chrome-stable",
  "chromium",
  "chromium-browser",
  "microsoft-edge",
  "microsoft-edge-stable"
];
function candidates(env) {
  const under = (folders, names) => names.flatMap((name) => folders.flatMap((folder) => folder ? [join3(folder, name)] : []));
  if (process.platform === "win32") {
    const programs = [
      "Google/Chrome/Application/chrome.exe",
      "Microsoft/Edge/Application/msedge.exe",
      "Chromium/Application/chrome.exe"
    ];
    return under([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.PROGRAMW6432, env.LOCALAPPDATA], programs);
  }
  const apps = ["Google Chrome", "Microsoft Edge", "Chromium"].map((name) => `${name}.app/Contents/MacOS/${name}`);
  const inApplications = process.platform === "darwin" ? under(["/Applications", join3(homedir(), "Applications")], apps) : [];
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
function findBrowser(chosen, env = process.env) {
  const found = (chosen ? [chosen] : [env.CHROME_PATH ?? "", ...candidates(env)]).find(isProgram);
  if (found) return found;
  throw codedError("UNAVAILABLE", chosen ? "browser-not-a-program" : "browser-missing", { path: chosen });
}
function launchFailure(path, cause) {
  const isSandbox = /No usable sandbox|Chromium sandboxing failed|SUID sandbox helper/.test(cause);
  return codedError("UNAVAILABLE", isSandbox ? "browser-sandbox" : "browser-did-not-start", {
    path,
    cause: cause.slice(0, 400)
  });
}

// host/runtime/ports/gateway.ts
import { once as once2 } from "node:events";
import { Agent, createServer, request } from "node:http";
import { connect } from "node:net";
var toThisMachine = (_host, _options, found) => found(null, [
  { address: "::1", family: 6 },
  { address: "127.0.0.1", family: 4 }
]);
var Gateway = class _Gateway {
  /** Why the last connection to each host and port failed. The browser only sees that it was closed. */
  failures = /* @__PURE__ */ new Map();
  #site;
  #server;
  #sockets = /* @__PURE__ */ new Set();
  #agent = new Agent({ keepAlive: true });
  constructor(site) {
    this.#site = site;
    this.#server = createServer({ maxHeaderSize: 1 << 18 }, (asked, answer) => this.#forward(asked, answer));
    this.#server.on("connect", (asked, socket) => void this.#tunnel(asked, socket));
    this.#server.on("connection", (socket) => this.#keep(socket));
    this.#agent.createConnection = ({ host: host2, port: port2 }, done) => {
      const url = new URL(`http://${host2?.includes(":") ? `[${host2}]` : host2}:${port2}`);
      this.#connect(url).then(
        (socket) => done?.(null, socket),
        (error) => done?.(error, void 0)
      );
      return void 0;
    };
  }
  static async open(site) {
    const gateway = new _Gateway(site);
    await once2(gateway.#server.listen(0, "127.0.0.1").unref(), "listening");
    return gateway;
  }
  get port() {
    return this.#server.address().port;
  }
  close() {
    this.#server.close();
    for (const socket of this.#sockets) socket.destroy();
  }
  #keep(socket) {
    this.#sockets.add(socket);
    return socket.on("error", () => {
    }).once("close", () => this.#sockets.delete(socket));
  }
  /** Every connection is made here, so this is the guard. */
  async #connect(url) {
    if (!mayReach(this.#site, url)) throw new Error("blocked");
    try {
      const proxy = proxyFor(url);
      if (proxy) return this.#keep(await tunnelThrough(proxy, url));
      const lookup2 = isLocalName(url.hostname) ? toThisMachine : void 0;
      const socket = this.#keep(connect({ host: hostOf(url), port: Number(portOf(url)), lookup: lookup2, noDelay: true }));
      await once2(socket, "connect");
      return socket;
    } catch (error) {
      const { message, code } = toFailure(error);
      this.failures.set(url.host, message || code);
      throw error;
    }
  }
  #forward(asked, answer) {
    const url = URL.parse(asked.url ?? "");
    if (url?.protocol !== "http:") return void answer.destroy();
    const { "proxy-connection": _, "user-agent": agent = "", ...headers } = asked.headers;
    const sent = request({
      host: hostOf(url),
      port: portOf(url),
      path: url.pathname + url.search,
      method: asked.method,
      // A script may have set a user agent of its own.
      headers: { ...headers, "user-agent": agent.includes(VISIT_MARK) ? agent : `${agent} ${VISIT_MARK}` },
      agent: this.#agent,
      maxHeaderSize: 1 << 18
    });
    sent.on("response", (received) => {
      answer.writeHead(received.statusCode ?? 0, received.rawHeaders).flushHeaders();
      received.on("error", () => answer.destroy()).pipe(answer);
    });
    sent.on("error", () => answer.destroy());
    answer.on("close", () => answer.writableFinished || sent.destroy());
    asked.pipe(sent);
  }
  /** For HTTPS and for WebSockets. */
  async #tunnel(asked, browser2) {
    try {
      const server = await this.#connect(new URL(`https://${asked.url}`));
      browser2.write("HTTP/1.1 200 OK\r\n\r\n");
      browser2.on("close", () => server.destroy()).pipe(server);
      server.on("error", () => browser2.destroy()).pipe(browser2);
    } catch {
      browser2.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
    }
  }
};

// host/runtime/ports/scratch.ts
import { spawn } from "node:child_process";
import { mkdtempSync, readdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as join4 } from "node:path";
var PREFIX = "dsh-atelier-browser-";
var JANITOR = 'read -r _; for _ in 1 2 3; do sleep 1; rm -rf -- "$1"; done';
var TEMPORARY = tmpdir();
var remove = (folder) => rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {
});
function hasEnded(pid) {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return error.code === "ESRCH";
  }
}
function removeAbandoned() {
  for (const name of readdirSync(TEMPORARY).filter((name2) => name2.startsWith(PREFIX))) {
    if (hasEnded(Number.parseInt(name.slice(PREFIX.length), 10))) void remove(join4(TEMPORARY, name));
  }
}
function scratchFolder() {
  removeAbandoned();
  const path = mkdtempSync(join4(TEMPORARY, `${PREFIX}${process.pid}-`));
  if (process.platform === "win32") return { path, remove: () => remove(path) };
  const janitor = spawn("/bin/sh", ["-c", JANITOR, "sh", path], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"]
  });
  janitor.on("error", () => {
  }).unref();
  janitor.stdin.unref();
  return { path, remove: () => remove(path).then(() => void janitor.stdin.destroy()) };
}

// host/runtime/ports/tab.ts
import { setTimeout as sleep4 } from "node:timers/promises";

// host/runtime/ports/patience.ts
import { cpus } from "node:os";
import { setTimeout as sleep3 } from "node:timers/promises";
var MAX_EXTENSION = 3;
var BUSY_IDLE_SHARE = 0.1;
var UNWATCHED_SHARE = 1 / 3;
var ANSWER_MS = 1e3;
function processorTimes() {
  const times = cpus().map(({ times: times2 }) => times2);
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  return { idle: sum(times.map(({ idle }) => idle)), all: sum(times.flatMap(Object.values)) };
}
function ifAnswered(answer) {
  return Promise.race([answer.catch(() => void 0), sleep3(ANSWER_MS, void 0, { ref: false })]);
}
async function workedMillis(session) {
  const answer = await ifAnswered(session.send("Performance.getMetrics"));
  const seconds = answer?.metrics.find(({ name }) => name === "ThreadTime")?.value;
  return seconds === void 0 ? void 0 : seconds * 1e3;
}
async function overrun(session, patienceMs, ended) {
  const start = Date.now();
  await sleep3(patienceMs * UNWATCHED_SHARE, void 0, { signal: ended });
  const [workedBefore = 0, before] = [await workedMillis(session), processorTimes()];
  await sleep3(start + patienceMs - Date.now(), void 0, { signal: ended });
  for (let rounds = 1; ; rounds++) {
    const [worked, now] = [await workedMillis(session), processorTimes()];
    const isBusy = now.idle - before.idle < (now.all - before.all) * BUSY_IDLE_SHARE;
    const hasHadItsTime = (worked ?? 0) - workedBefore >= patienceMs / 2;
    if (isBusy && !hasHadItsTime && rounds < MAX_EXTENSION) {
      await sleep3(start + patienceMs * (rounds + 1) - Date.now(), void 0, { signal: ended });
      continue;
    }
    const expression = 'atelierStep("awaited", "null")';
    const answer = await ifAnswered(session.send("Runtime.evaluate", { expression, awaitPromise: true }));
    const isRunningScript = answer === void 0 && (await workedMillis(session) ?? 0) > (worked ?? Infinity);
    const awaited = typeof answer?.result.value === "string" ? JSON.parse(answer.result.value) : void 0;
    return { seconds: rounds * patienceMs / 1e3, isRunningScript, awaited: awaited ?? void 0 };
  }
}

// host/runtime/ports/steps.ts
var FILLED_ATTRIBUTE = "data-atelier-filled";
var ACTION_MS = 2e3;
var MAX_SELECTOR_SHOWN = 100;
async function actOnElement(page, step, waitMillis) {
  const target = page.locator(`css=${step.selector}`).filter({ visible: true }).first();
  const timeout = ACTION_MS;
  if (step.kind === "waitFor") return target.waitFor({ timeout: waitMillis });
  if (step.kind === "click") return target.click({ timeout, noWaitAfter: true });
  if (step.kind === "hover") return target.hover({ timeout });
  if (step.kind !== "fill") {
    await page.keyboard.press("Shift");
    return target.focus({ timeout });
  }
  const tag = await target.evaluate((field) => field.localName, null, { timeout });
  if (tag === "select") return void await target.selectOption(step.text, { timeout });
  await target.evaluate((field, name) => field.setAttribute(name, ""), FILLED_ATTRIBUTE, { timeout });
  await target.fill(step.text, { timeout });
}
async function whyNot(page, { kind, selector }) {
  const values = { kind, selector: JSON.stringify(selector.slice(0, MAX_SELECTOR_SHOWN)) };
  const count = await page.locator(`css=${selector}`).count().catch(() => void 0);
  if (count === void 0) return codedError("INVALID_ARGUMENT", "step-not-a-selector", values);
  if (kind === "waitFor") return codedError("INVALID_ARGUMENT", "wait-for-absent", values);
  if (count === 0) return codedError("INVALID_ARGUMENT", "step-matches-nothing", values);
  return codedError("INVALID_ARGUMENT", kind === "fill" ? "step-cannot-fill" : "step-unreachable", values);
}
async function takeStep(page, step, waitMillis) {
  try {
    await (step.kind === "press" ? page.keyboard.press(step.key) : actOnElement(page, step, waitMillis));
  } catch {
    if (page.isClosed()) throw codedError("UNAVAILABLE", "browser-crashed");
    throw step.kind === "press" ? codedError("INVALID_ARGUMENT", "step-unknown-key") : await whyNot(page, step);
  }
}

// host/runtime/ports/tab.ts
var FETCHING_MS = 2e3;
var EMPTYING_MS = 3e3;
var MAX_URL_SHOWN = 200;
var MAX_UNROLLED_HEIGHT = 16e3;
var PIXELS_PER_INCH = 96;
var SPARE_PAPER = 8;
var MEASURING_STEPS = ["measure", "patch", "matches", "unmarked"];
function browserFailure(error) {
  return isCoded(error) ? error : codedError("UNAVAILABLE", "browser-failed", causeOf(error));
}
var Tab = class {
  #blank;
  #page;
  #session;
  /** Present for a real page. */
  #app;
  #visit;
  #cancelled;
  #onClose;
  /** Nothing of this visit would outlast its document: no cookie, pointer or endless loop. */
  #isReusable = true;
  #requests = new Requests({});
  constructor(blank, app) {
    this.#app = app;
    this.#blank = blank;
    this.#page = blank.page;
    this.#session = blank.session;
  }
  get canBeReused() {
    return this.#isReusable;
  }
  async show(visit, json, cancelled, onClose) {
    this.#isReusable = !this.#app;
    [this.#visit, this.#cancelled, this.#onClose] = [visit, cancelled, onClose];
    this.#requests = new Requests(visit);
    this.#blank.serve = (route) => this.#requests.serve(route);
    try {
      await this.#limited(() => this.#blank.resize(visit));
      if (visit.scheme === "dark") await this.#limited(() => this.#page.emulateMedia({ colorScheme: "dark" }));
      const app = this.#app;
      await (app ? this.#limited(() => app.prepare()) : this.run("open", json));
      if (this.#requests.hasFetched) await this.#limited(() => this.#requestsAtRest());
    } catch (error) {
      this.close();
      throw error;
    }
  }
  /** `input` and the answer are JSON. */
  async run(step, input) {
    if (step === "copy") return this.#copy(input);
    if (step === "settle" && this.#app) await this.#appAtRest(this.#app);
    return this.#limited(async () => {
      if (step === "go") return JSON.stringify(await this.#app?.go(JSON.parse(input)));
      if (step === "signInState") return JSON.stringify(await this.#page.context().storageState({ indexedDB: true }));
      if (step === "take") return this.#take(JSON.parse(input));
      if (step === "unroll") return this.#unroll();
      if (step === "resize") await this.#blank.resizeUnpainted(JSON.parse(input));
      if (step === "unmarked") await this.#page.keyboard.press("Shift");
      const answer = await this.#step(step, input);
      return step === "settle" ? this.#withRequests(answer) : answer;
    }, step);
  }
  screenshot(json) {
    const { area, scale, asJpeg, withoutText } = JSON.parse(json);
    return this.#limited(async () => {
      await this.#blank.paintWhole();
      if (withoutText) await this.#step("hideText", "true");
      const { cssLayoutViewport: view } = await this.#session.send("Page.getLayoutMetrics");
      const isInView = area.x >= view.pageX && area.y >= view.pageY && area.x + area.w <= view.pageX + view.clientWidth && area.y + area.h <= view.pageY + view.clientHeight;
      const resizesApp = !isInView && this.#app;
      if (resizesApp) await this.#step("ignoreResizes", "true");
      const { data } = await this.#session.send("Page.captureScreenshot", {
        ...asJpeg ? { format: "jpeg", quality: 80 } : { format: "png", optimizeForSpeed: true },
        clip: { x: area.x, y: area.y, width: area.w, height: area.h, scale },
        captureBeyondViewport: !isInView
      });
      if (resizesApp) await this.#step("ignoreResizes", "false");
      if (withoutText) await this.#step("hideText", "false");
      return Buffer.from(data, "base64");
    }, "screenshot");
  }
  /** A PDF whose one sheet starts at the top of the page, and has `area` drawn on it. */
  print(json) {
    const area = JSON.parse(json);
    this.#isReusable = false;
    return this.#limited(async () => {
      await this.#page.emulateMedia({ media: "screen" });
      const page = JSON.parse(await this.#step("prepareToPrint", json));
      const width = Math.max(page.width, area.w);
      const height = Math.min(Math.max(page.height, area.y + area.h), area.y + area.h + this.#blank.size.height);
      const { data } = await this.#session.send("Page.printToPDF", {
        paperWidth: width / PIXELS_PER_INCH,
        paperHeight: (height + SPARE_PAPER) / PIXELS_PER_INCH,
        marginTop: 0,
        marginRight: 0,
        marginBottom: 0,
        marginLeft: 0,
        pageRanges: "1",
        printBackground: true,
        generateTaggedPDF: false
      });
      return Buffer.from(data, "base64");
    }, "screenshot");
  }
  close() {
    this.#app?.close();
    this.#onClose?.();
    this.#onClose = void 0;
  }
  /** Its page with an empty document, which costs a small part of a new page. One that cannot be used again is closed. */
  async release() {
    const emptied = async () => {
      if (this.#visit?.scheme === "dark") await this.#page.emulateMedia({ colorScheme: "light" });
      await this.#blank.empty();
      return true;
    };
    const isEmpty = this.#isReusable && await Promise.race([emptied().catch(() => false), sleep4(EMPTYING_MS, false, { ref: false })]);
    if (isEmpty) return this.#blank;
    this.#blank.close();
    return void 0;
  }
  async #appAtRest(app) {
    await this.#limited(() => app.rest(async () => JSON.parse(await this.#step("activity", "null"))));
    await this.#limited(async () => {
      await this.#step("canvasesAtRest", "null");
      const scripts = JSON.parse(await this.#step("scriptsToMap", "null"));
      if (scripts.length > 0) await this.#step("loadMaps", JSON.stringify([scripts, await app.sourceMapsOf(scripts)]));
    });
  }
  /** A page that fetches its data is given a moment for it. */
  async #requestsAtRest() {
    for (const limit = Date.now() + FETCHING_MS; Date.now() < limit; await sleep4(10)) {
      const wasAtRest = this.#requests.areAtRest;
      await this.#step("painted", "null");
      if (wasAtRest && this.#requests.areAtRest) return;
    }
  }
  /** A copy keeps what is drawn in either scheme and at any width. Each look is a step, with its own limit of time. */
  async #copy(request2) {
    const { size } = this.#blank;
    await this.run("reveal", "null");
    await this.run("beginCopy", "null");
    await this.#limited(() => this.#page.emulateMedia({ colorScheme: "dark" }));
    await this.run("lookInDarkForCopy", "null");
    await this.#limited(() => this.#page.emulateMedia({ colorScheme: "light" }));
    for (; ; ) {
      const width = JSON.parse(await this.run("nextWidthForCopy", "null"));
      if (width === null) return this.run("finishCopy", request2);
      await this.#limited(() => this.#blank.resize({ ...size, width }));
      await this.run("lookForCopy", "null");
    }
  }
  /** A shell is as high as the window, so a higher window shows what it scrolls. */
  async #unroll() {
    const [size, hidden] = [this.#blank.size, Number(await this.#step("hiddenHeight", "null"))];
    if (hidden > 0) {
      await this.#blank.resize({ ...size, height: Math.min(size.height + hidden, MAX_UNROLLED_HEIGHT) });
      await this.#step("painted", "null");
      if (Number(await this.#step("hiddenHeight", "null")) >= hidden) await this.#blank.resize(size);
    }
    await this.#step("moveBarsToEnd", "null");
    return this.#withRequests(await this.#step("settle", "null"));
  }
  #withRequests(settled) {
    return JSON.stringify((this.#app ?? this.#requests).addTo(JSON.parse(settled)));
  }
  async #step(name, input) {
    const expression = `atelierStep(${JSON.stringify(name)}, ${JSON.stringify(input)})`;
    const { result, exceptionDetails } = await this.#session.send("Runtime.evaluate", {
      expression,
      awaitPromise: true
    });
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }
  async #take(step) {
    if (step.kind !== "waitFor") this.#isReusable = false;
    await this.#blank.paintWhole();
    await takeStep(this.#page, step, this.#visit?.waitMillis ?? 0);
    this.#app?.expectEffects();
    await this.#step("painted", "null").catch((error) => this.#app || Promise.reject(error));
    return "null";
  }
  #tooSlow(step, { seconds, isRunningScript, awaited }) {
    const values = { seconds: String(seconds) };
    if (MEASURING_STEPS.includes(step)) return codedError("UNAVAILABLE", "measuring-too-slow", values);
    if (isRunningScript) return codedError("UNAVAILABLE", "page-script-runs-on", values);
    const url = (this.#app ?? this.#requests).awaited?.slice(0, MAX_URL_SHOWN);
    if (url) return codedError("UNAVAILABLE", "app-too-slow", { ...values, url });
    if (step === "screenshot") return codedError("UNAVAILABLE", "drawing-too-slow", values);
    if (awaited === "load") return codedError("UNAVAILABLE", "page-waits-for-load", values);
    if (awaited === "font") return codedError("UNAVAILABLE", "page-waits-for-font", values);
    if (awaited === "image") return codedError("UNAVAILABLE", "page-waits-for-image", values);
    return codedError("UNAVAILABLE", "page-not-responding", values);
  }
  async #limited(work, step = "open") {
    const stopped = Promise.withResolvers();
    const stop = (...error) => () => stopped.reject(codedError(...error));
    const ended = new AbortController();
    overrun(this.#session, this.#visit?.patienceMillis ?? 0, ended.signal).then(
      (found) => stopped.reject(this.#tooSlow(step, found)),
      () => {
      }
    );
    const cancel = stop("CANCELLED", "cancelled");
    const crash = stop("UNAVAILABLE", "browser-crashed");
    this.#cancelled?.addEventListener("abort", cancel);
    this.#page.on("crash", crash).on("close", crash);
    if (this.#cancelled?.aborted) cancel();
    try {
      return await Promise.race([stopped.promise, work()]);
    } catch (error) {
      this.#isReusable = false;
      throw browserFailure(error);
    } finally {
      ended.abort();
      this.#cancelled?.removeEventListener("abort", cancel);
      this.#page.off("crash", crash).off("close", crash);
    }
  }
};

// host/runtime/ports/browser.ts
var IDLE_MS = 45e3;
var LAUNCH_MS = 3e4;
var MAX_SOCKET_FOLDER = 60;
var DISABLED_FEATURES = [
  // Parts of a window that nobody sees, each of which starts a process.
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
  "WebUIReloadButton",
  // A tab keeps its process and its frame from one page to the next.
  "IsolateSandboxedIframes",
  "RenderDocument",
  "SpareRendererForSitePerProcess",
  // Services that would try the network.
  "AimEnabled",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
  "msEdgeUpdateLaunchServicesPreferredVersion",
  "msForceBrowserSignIn",
  // These would change a page's requests, or what a picture of it shows.
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "PaintHolding",
  "ThirdPartyStoragePartitioning"
];
var GATEWAY_HOST = `${randomUUID()}.invalid`;
var FLAGS = [
  // Nothing can leave by name or by address, except through a gateway.
  `--host-resolver-rules=MAP ${GATEWAY_HOST} 127.0.0.1, MAP * ~NOTFOUND`,
  // A development server signs its own certificate. Any other host's is still checked.
  "--allow-insecure-localhost",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--disable-quic",
  "--disable-lcd-text",
  // The profile is empty and each tab has a context of its own. Without this, every page would start a new process.
  "--disable-site-isolation-trials",
  `--disable-features=${DISABLED_FEATURES.join(",")}`
];
var ENVIRONMENT = { ...process.env };
async function launch(executablePath, scratch) {
  const { chromium } = await import("playwright-core");
  process.env.TMPDIR = process.env.TEMP = scratch.path;
  const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  const chromiumSandbox = process.getuid?.() !== 0;
  try {
    const browser2 = await chromium.launch({
      executablePath,
      args: FLAGS,
      env: scratch.path.length <= MAX_SOCKET_FOLDER ? process.env : ENVIRONMENT,
      timeout: LAUNCH_MS,
      chromiumSandbox,
      ...signals
    });
    return browser2.on("disconnected", scratch.remove);
  } catch (error) {
    await scratch.remove();
    throw launchFailure(executablePath, toFailure(error).message);
  }
}
var WarmBrowser = class {
  #package;
  #running;
  #openTabs = 0;
  #idle;
  constructor(packageFolder) {
    this.#package = packageFolder;
  }
  async open(json, cancelled) {
    const visit = JSON.parse(json);
    const running2 = await this.#start(findBrowser(visit.executable));
    clearTimeout(this.#idle);
    this.#openTabs++;
    const opening = "site" in visit ? this.#pageForApp(running2, visit) : this.#pageForFiles(running2);
    const { blank, app } = await opening.catch((error) => {
      this.#tabClosed(running2);
      throw browserFailure(error);
    });
    const tab = new Tab(blank, app);
    await tab.show(visit, json, cancelled, () => this.#tabClosed(running2, { tab, blank }));
    return tab;
  }
  async check(executable) {
    await (await launch(findBrowser(executable), scratchFolder())).close();
  }
  async close() {
    const running2 = this.#running;
    this.#running = void 0;
    clearTimeout(this.#idle);
    await running2?.browser.then((browser2) => browser2.close()).catch(() => {
    });
    await running2?.scratch.remove();
  }
  async #pageForFiles(running2) {
    const spare = await running2.spares.shift();
    return { blank: spare?.isUsable ? spare : await BlankPage.create(await running2.browser, this.#package) };
  }
  async #pageForApp(running2, setting) {
    const browser2 = await running2.browser;
    const session = await browser2.newBrowserCDPSession();
    const { userAgent } = await session.send("Browser.getVersion").finally(() => session.detach());
    const gateway = await Gateway.open(setting.site);
    try {
      const blank = await BlankPage.withOptions(browser2, this.#package, {
        // A browser would otherwise go to this machine's own servers directly.
        proxy: { server: `http://${GATEWAY_HOST}:${gateway.port}`, bypass: "<-loopback>" },
        userAgent: `${userAgent} ${VISIT_MARK}`,
        storageState: setting.signIn ? Object.assign({ cookies: [], origins: [] }, setting.signIn) : void 0
      });
      return { blank, app: new AppVisit(blank, gateway, setting) };
    } catch (error) {
      gateway.close();
      throw setting.signIn && browser2.isConnected() ? codedError("INVALID_ARGUMENT", "sign-in-refused") : error;
    }
  }
  async #start(executable) {
    const last = this.#running;
    const isAlive = await last?.browser.then((browser2) => browser2.isConnected()).catch(() => false);
    if (this.#running === last && (!isAlive || last?.executable !== executable)) {
      void this.close();
      const scratch = scratchFolder();
      this.#running = { executable, scratch, browser: launch(executable, scratch), spares: [] };
    }
    return this.#running ?? this.#start(executable);
  }
  #tabClosed(running2, used) {
    const next = async () => await used?.tab.release() ?? BlankPage.create(await running2.browser, this.#package);
    this.#openTabs--;
    const isWanted = running2.spares.length === 0 || this.#openTabs > 0 && used?.tab.canBeReused;
    if (isWanted) running2.spares.push(next().catch(() => void 0));
    else used?.blank.close();
    if (this.#openTabs > 0) return;
    for (const spare of running2.spares.splice(1)) void spare.then((unused) => unused?.close());
    this.#idle = setTimeout(() => void this.close(), IDLE_MS);
  }
};

// host/runtime/ports/database.ts
import { dirname as dirname2, toNamespacedPath } from "node:path";
import { DatabaseSync } from "node:sqlite";

// host/runtime/ports/files.ts
var files_exports = {};
__export(files_exports, {
  append: () => append,
  copy: () => copy,
  copyMode: () => copyMode,
  list: () => list,
  makeFolder: () => makeFolder,
  read: () => read,
  readAt: () => readAt,
  realPath: () => realPath,
  remove: () => remove2,
  removeIfEmpty: () => removeIfEmpty,
  rename: () => rename,
  replace: () => replace,
  stat: () => stat2,
  sync: () => sync,
  walk: () => walk,
  write: () => write
});
import * as fs from "node:fs";
import { dirname } from "node:path";

// host/paths.ts
import { sep as sep2 } from "node:path";
function portable(path) {
  return sep2 === "/" ? path : path.replaceAll(sep2, "/");
}
var PACKAGE = import.meta.dirname;

// host/runtime/ports/files.ts
function isMissing(error) {
  return ["ENOENT", "ENOTDIR"].includes(error.code ?? "");
}
function unlessMissing(read2) {
  try {
    return read2();
  } catch (error) {
    if (!isMissing(error) && error.code !== "ENAMETOOLONG") throw error;
  }
}
function makeFolder(folder) {
  if (fs.existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    fs.mkdirSync(folder);
  } catch (error) {
    if (stat2(folder)?.[0] !== 1) throw error;
  }
}
function withParents(path, change) {
  try {
    change();
  } catch (error) {
    if (!isMissing(error)) throw error;
    makeFolder(dirname(path));
    change();
  }
}
function patiently(change) {
  for (let waitMs = 10; ; waitMs *= 2) {
    try {
      change();
      return;
    } catch (error) {
      const isHeld = ["EPERM", "EBUSY", "EACCES"].includes(error.code ?? "");
      if (process.platform !== "win32" || !isHeld || waitMs > 1e3) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs);
    }
  }
}
function stat2(path) {
  const found = unlessMissing(() => fs.lstatSync(path, { throwIfNoEntry: false }));
  return found && [found.isFile() ? 0 : found.isDirectory() ? 1 : 2, found.size, found.mtimeMs, found.ctimeMs];
}
function gather(root, limit, descend, skipped = []) {
  const names = [];
  const numbers = [];
  const folders = [""];
  for (const folder of folders) {
    for (const name of unlessMissing(() => fs.readdirSync(`${root}/${folder}`)) ?? []) {
      if (names.length > limit || skipped.includes(name)) continue;
      const meta = stat2(`${root}/${folder}${name}`) ?? (name.includes("�") ? [2, 0, 0, 0] : void 0);
      if (descend && meta?.[0] === 1) folders.push(`${folder}${name}/`);
      else if (meta) {
        names.push(folder + name);
        numbers.push(...meta);
      }
    }
  }
  return { names: names.join("\0"), numbers: new Float64Array(numbers) };
}
var list = (folder) => gather(folder, Number.POSITIVE_INFINITY, false);
var walk = (folder, limit, skipped) => gather(folder, limit, true, skipped.split("/"));
var realPath = (path) => portable(fs.realpathSync.native(path));
var read = (path) => fs.readFileSync(path);
function readAt(path, offset, buffer) {
  const file = fs.openSync(path, "r");
  try {
    let filled = 0;
    for (let length = -1; length !== 0 && filled < buffer.length; filled += length) {
      length = fs.readSync(file, buffer, filled, buffer.length - filled, offset + filled);
    }
    return filled;
  } finally {
    fs.closeSync(file);
  }
}
var write = (path, bytes) => withParents(path, () => fs.writeFileSync(path, bytes));
var append = (path, bytes) => withParents(path, () => fs.appendFileSync(path, bytes));
var copy = (from, to) => withParents(to, () => fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE));
var rename = (from, to) => withParents(to, () => patiently(() => fs.renameSync(from, to)));
function link(file, name) {
  try {
    fs.linkSync(file, name);
    return true;
  } catch {
    return false;
  }
}
function replace(from, to, displaced) {
  makeFolder(dirname(to));
  if (!stat2(to) && link(from, to)) {
    remove2(from);
    return;
  }
  patiently(() => {
    remove2(displaced);
    if (!link(to, displaced)) unlessMissing(() => fs.copyFileSync(to, displaced));
    fs.renameSync(from, to);
  });
}
var copyMode = (from, to) => fs.chmodSync(to, fs.statSync(from).mode);
function sync(paths) {
  const isWindows = process.platform === "win32";
  for (const path of paths) {
    const meta = unlessMissing(() => fs.statSync(path, { throwIfNoEntry: false }));
    if (!meta || isWindows && (meta.isDirectory() || (meta.mode & 128) === 0)) continue;
    const file = fs.openSync(path, isWindows ? "r+" : "r");
    try {
      fs.fsyncSync(file);
    } catch (error) {
      if (!["EINVAL", "ENOTSUP"].includes(error.code ?? "")) throw error;
    } finally {
      fs.closeSync(file);
    }
  }
}
function remove2(path) {
  const kind = stat2(path)?.[0];
  if (kind === 1) patiently(() => fs.rmSync(path, { recursive: true }));
  else if (kind !== void 0) patiently(() => fs.unlinkSync(path));
}
function removeIfEmpty(folder) {
  if (stat2(folder)?.[0] !== 1) return;
  try {
    unlessMissing(() => patiently(() => fs.rmdirSync(folder)));
  } catch (error) {
    if (!["ENOTEMPTY", "EEXIST"].includes(error.code ?? "")) throw error;
  }
}

// host/runtime/ports/database.ts
var WAIT_MS = 2e4;
var CODES = {
  3: "NO_PERMISSION",
  5: "BUSY",
  8: "NO_PERMISSION",
  11: "DAMAGED",
  13: "DISK_FULL",
  26: "DAMAGED"
};
function explaining(work) {
  try {
    return work();
  } catch (error) {
    const { errcode } = error;
    throw errcode === void 0 ? error : codedError(CODES[errcode & 255] ?? "IO_ERROR", "sqlite-failed", causeOf(error));
  }
}
function openDatabase(file) {
  makeFolder(dirname2(file));
  const database = explaining(() => new DatabaseSync(toNamespacedPath(file), { timeout: WAIT_MS }));
  const statements = /* @__PURE__ */ new Map();
  const bind = (value, index) => [
    `?${index + 1}`,
    Number.isInteger(value) ? BigInt(value) : value
  ];
  return {
    query: (sql, parameters) => explaining(() => {
      const statement = statements.get(sql) ?? database.prepare(sql);
      statements.set(sql, statement);
      return JSON.stringify(statement.all(Object.fromEntries(JSON.parse(parameters).map(bind))));
    }),
    exec: (sql) => explaining(() => database.exec(sql)),
    close: () => database.close()
  };
}

// host/runtime/ports/lock.ts
import { randomUUID as randomUUID2 } from "node:crypto";
import { accessSync as accessSync2, constants as constants3, rmSync as rmSync2 } from "node:fs";
import { dirname as dirname3, join as join5, toNamespacedPath as toNamespacedPath2 } from "node:path";
import { DatabaseSync as DatabaseSync2 } from "node:sqlite";
var WAIT_MS2 = 6e4;
var TRIAL_MS = 200;
var SQLITE_BUSY = 5;
var LOCK_FAILURES = [2314, 3850];
function take(file, timeout) {
  let database;
  try {
    database = new DatabaseSync2(toNamespacedPath2(file), { timeout });
    database.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
    return database;
  } catch (error) {
    database?.close();
    const { errcode = 0 } = error;
    if (errcode === SQLITE_BUSY) return void 0;
    if (LOCK_FAILURES.includes(errcode)) throw codedError("UNAVAILABLE", "lock-unsupported", { folder: dirname3(file) });
    accessSync2(dirname3(file), constants3.W_OK);
    throw codedError("IO_ERROR", "lock-damaged", { file, ...causeOf(error) });
  }
}
function hasLocks(folder) {
  const file = join5(folder, `.${randomUUID2()}.atelier-draft`);
  try {
    const database = take(file, TRIAL_MS);
    database?.close();
    return database !== void 0;
  } catch {
    return true;
  } finally {
    rmSync2(file, { force: true, maxRetries: 3 });
  }
}
function createLocks() {
  const held = /* @__PURE__ */ new Map();
  const foldersWithLocks = /* @__PURE__ */ new Set();
  return {
    lock(file, wait) {
      const folder = dirname3(file);
      makeFolder(folder);
      let database = take(file, 0);
      if (!database) {
        if (!foldersWithLocks.has(folder) && !hasLocks(folder))
          throw codedError("UNAVAILABLE", "lock-unsupported", { folder });
        foldersWithLocks.add(folder);
        if (!wait) return false;
        database = take(file, WAIT_MS2);
      }
      if (!database) throw codedError("BUSY", "lock-busy");
      held.set(file, database);
      return true;
    },
    unlock(file) {
      held.get(file)?.close();
      held.delete(file);
    }
  };
}

// host/runtime/ports/network.ts
import { lookup } from "node:dns/promises";
import { once as once3 } from "node:events";
import { isIP as isIP2 } from "node:net";
var USER_AGENT = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Safari/537.36";
async function getDirectly(url, addresses, options) {
  const pinned = (_host, _options, found) => found(
    null,
    addresses.map((address) => ({ address, family: isIP2(address) }))
  );
  const { get } = await clientFor(url);
  const [response] = await once3(get(url, { ...options, lookup: pinned, agent: false }), "response");
  return response;
}
function createNetwork(cancelled) {
  async function explaining2(work, deadline) {
    try {
      cancelled.throwIfAborted();
      return await work();
    } catch (error) {
      if (cancelled.aborted) throw codedError("CANCELLED", "cancelled");
      if (isCoded(error)) throw error;
      throw codedError("UNAVAILABLE", deadline?.aborted ? "download-too-slow" : "download-failed", causeOf(error));
    }
  }
  return {
    parseUrl(url, base) {
      const { href, protocol, hostname } = URL.parse(url, base) ?? {};
      return href && JSON.stringify({ href, protocol, hostname });
    },
    locate: (url) => explaining2(async () => {
      const target = new URL(url);
      const host2 = hostOf(target);
      const proxyLooksUp = proxyFor(target) !== void 0 && !isIP2(host2);
      const found = await lookup(host2, { all: true }).catch((error) => {
        if (!proxyLooksUp) throw error;
        return [];
      });
      return { url: target.href, addresses: found.map(({ address }) => address), proxyLooksUp };
    }),
    get(url, addresses, maxBytes, timeout) {
      const deadline = AbortSignal.timeout(Math.ceil(timeout));
      return explaining2(async () => {
        const target = new URL(url);
        const proxy = proxyFor(target);
        const options = { signal: AbortSignal.any([cancelled, deadline]), headers: { "user-agent": USER_AGENT } };
        const response = await (proxy ? getThrough(proxy, target, options) : getDirectly(target, addresses, options));
        const pieces = [];
        let size = 0;
        for await (const piece of response) {
          size += piece.length;
          if (size > maxBytes)
            throw codedError("TOO_LARGE", "download-too-large", { megabytes: String(maxBytes >> 20) });
          pieces.push(piece);
        }
        const { location, "content-type": contentType } = response.headers;
        return { status: response.statusCode, location, contentType, body: Buffer.concat(pieces) };
      }, deadline);
    }
  };
}

// host/runtime/ports/sign-in-window.ts
import { mkdir, rename as rename2, writeFile } from "node:fs/promises";
import { dirname as dirname4 } from "node:path";
var MAX_CAUSE = 200;
async function launch2(executablePath) {
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath,
    headless: false,
    args: ["--allow-insecure-localhost"],
    chromiumSandbox: process.getuid?.() !== 0,
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false
  }).catch((error) => {
    const [cause = ""] = toFailure(error).message.slice(0, MAX_CAUSE).split("\n");
    throw codedError("UNAVAILABLE", "sign-in-no-window", { cause });
  });
}
async function stateOnClosing(browser2, site) {
  const context = await browser2.newContext({ viewport: null });
  const page = await context.newPage();
  const closed = page.waitForEvent("close", { timeout: 0 }).catch(() => {
  });
  await page.goto(site.url, { waitUntil: "commit", timeout: 0 }).catch(() => {
    if (!page.isClosed()) throw codedError("UNAVAILABLE", "sign-in-unreachable", { url: site.url });
  });
  await closed;
  const state = await context.storageState({ indexedDB: true }).catch(() => {
    throw codedError("UNAVAILABLE", "sign-in-browser-quit");
  });
  const isOwn = (domain) => hasHost(site, domain.replace(/^\./, "")) || site.hosts.some((host2) => domain[0] === "." && host2.endsWith(domain));
  const cookies = state.cookies.filter(({ domain }) => isOwn(domain));
  const origins = state.origins.filter(({ origin }) => origin === new URL(site.url).origin);
  if (cookies.length + origins.length === 0) throw codedError("NOT_FOUND", "sign-in-nothing-kept");
  return { cookies, origins };
}
async function openSignInWindow(json, cancelled) {
  const { executable, site, file } = JSON.parse(json);
  const browser2 = await launch2(findBrowser(executable));
  const close = () => browser2.close().catch(() => {
  });
  cancelled.addEventListener("abort", close);
  try {
    cancelled.throwIfAborted();
    const state = await stateOnClosing(browser2, site);
    cancelled.throwIfAborted();
    await mkdir(dirname4(file), { recursive: true, mode: 448 });
    await writeFile(`${file}.new`, JSON.stringify(state), { mode: 384 });
    await rename2(`${file}.new`, file);
  } catch (error) {
    throw cancelled.aborted ? codedError("CANCELLED", "cancelled") : error;
  } finally {
    await close();
  }
}

// host/runtime/worker.ts
var { places, running: lastRun } = workerData;
var port = parentPort;
var post = (message, transfer = []) => port.postMessage(message, transfer);
initSync({ module: readFileSync2(join6(places.package, "core.wasm")) });
var host = {
  ...files_exports,
  ...createLocks(),
  openDatabase,
  now: Date.now,
  uniqueId: () => randomUUID3(),
  panicked: (message) => post({ type: "panic", message })
};
var core = new Core(host, JSON.stringify(places));
var browser = new WarmBrowser(places.package);
var running = /* @__PURE__ */ new Map();
var requests = /* @__PURE__ */ new Map();
var lastRequest = 0;
function outside({ id, cancelled, givesWayTo }, signal) {
  return {
    ...createNetwork(signal),
    async openTab(visit) {
      if (givesWayTo) await giveWay(givesWayTo, signal);
      return browser.open(visit, signal);
    },
    checkBrowser: (executable) => browser.check(executable),
    openSignInWindow: (window2) => openSignInWindow(window2, signal),
    running: () => void Atomics.store(lastRun, 0, id),
    isCancelled: () => Atomics.load(cancelled, 0) === 1,
    notify: (service) => post({ type: "service", id, service }),
    request(service) {
      const answer = Promise.withResolvers();
      requests.set(++lastRequest, answer);
      post({ type: "service", id, request: lastRequest, service });
      return answer.promise;
    }
  };
}
port.on("message", (message) => {
  if (message.type === "cancel") {
    running.get(message.id)?.abort();
  } else if (message.type === "close") {
    void browser.close().then(() => process.exit());
  } else if (message.type === "answer") {
    const answer = requests.get(message.request);
    requests.delete(message.request);
    if (message.failure) answer?.reject(fromFailure(message.failure));
    else answer?.resolve(message.value);
  } else {
    const { id, name, input, caller, payload } = message;
    const controller = new AbortController();
    running.set(id, controller);
    Atomics.store(lastRun, 0, id);
    const json = typeof input === "string" ? input : new TextDecoder().decode(input) || "{}";
    core.call(name, json, caller, payload, outside(message, controller.signal)).then(
      ([json2, bytes]) => post({ type: "done", id, outcome: { json: json2, bytes } }, bytes && [bytes.buffer]),
      (error) => post({ type: "failed", id, failure: toFailure(error) })
    ).finally(() => running.delete(id));
  }
});
