var __defProp = Object.defineProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};

// host/worker.ts
import { randomUUID } from "node:crypto";
import { readFileSync as readFileSync2 } from "node:fs";
import { join as join5 } from "node:path";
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
    __wbg_append_78aaf9f5473aad6e: function() {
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
    __wbg_close_3fa9bb4ed5b0db1d: function(arg0) {
      arg0.close();
    },
    __wbg_close_9ce805e1239f7f51: function(arg0) {
      arg0.close();
    },
    __wbg_copy_2f0a9bc364ef7c9a: function() {
      return handleError(function(arg0, arg1, arg2, arg3, arg4) {
        arg0.copy(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
      }, arguments);
    },
    __wbg_exec_9d1aca416db9e862: function() {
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
    __wbg_get_89b8a7edb08c5f1f: function(arg0, arg1, arg2, arg3, arg4, arg5, arg6) {
      var v0 = getArrayJsValueFromWasm0(arg3, arg4);
      wasm.__wbindgen_free(arg3, arg4 * 4, 4);
      const ret = arg0.get(getStringFromWasm0(arg1, arg2), v0, arg5 >>> 0, arg6);
      return ret;
    },
    __wbg_joinUrl_112421c244ebcffd: function(arg0, arg1, arg2, arg3, arg4, arg5) {
      const ret = arg1.joinUrl(getStringFromWasm0(arg2, arg3), getStringFromWasm0(arg4, arg5));
      var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_length_186163212ffe79c3: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_list_ceadc1fbf6cd82b6: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = arg0.list(getStringFromWasm0(arg1, arg2));
        return ret;
      }, arguments);
    },
    __wbg_locate_d890b22d1de68dfd: function(arg0, arg1, arg2) {
      const ret = arg0.locate(getStringFromWasm0(arg1, arg2));
      return ret;
    },
    __wbg_lock_95eac233be865900: function() {
      return handleError(function(arg0) {
        arg0.lock();
      }, arguments);
    },
    __wbg_names_84a9f22c6df73dde: function(arg0, arg1) {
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
    __wbg_notify_903f405cf54b3be0: function(arg0, arg1, arg2, arg3, arg4) {
      arg0.notify(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
    },
    __wbg_now_def8fb931e7bf655: function(arg0) {
      const ret = arg0.now();
      return ret;
    },
    __wbg_numbers_abe6921a05f3df58: function(arg0, arg1) {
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
    __wbg_openDatabase_3e2d5c2c33584c75: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = arg0.openDatabase(getStringFromWasm0(arg1, arg2));
        return ret;
      }, arguments);
    },
    __wbg_openTab_3052871392a5a0b0: function(arg0, arg1, arg2) {
      const ret = arg0.openTab(getStringFromWasm0(arg1, arg2));
      return ret;
    },
    __wbg_panicked_e26352a16aea409b: function(arg0, arg1, arg2) {
      arg0.panicked(getStringFromWasm0(arg1, arg2));
    },
    __wbg_prototypesetcall_13162965d1fe7aa3: function(arg0, arg1, arg2) {
      Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
    },
    __wbg_query_401923a09b7f9aa9: function() {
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
    __wbg_readAt_be05c77408f75fd4: function() {
      return handleError(function(arg0, arg1, arg2, arg3, arg4, arg5) {
        const ret = arg0.readAt(getStringFromWasm0(arg1, arg2), arg3, getArrayU8FromWasm0(arg4, arg5));
        return ret;
      }, arguments);
    },
    __wbg_read_bb969496ec60ee26: function() {
      return handleError(function(arg0, arg1, arg2, arg3) {
        const ret = arg1.read(getStringFromWasm0(arg2, arg3));
        const ptr1 = passArray8ToWasm0(ret, wasm.__wbindgen_malloc);
        const len1 = WASM_VECTOR_LEN;
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
      }, arguments);
    },
    __wbg_realPath_5a1d4ffe86689c84: function() {
      return handleError(function(arg0, arg1, arg2, arg3) {
        const ret = arg1.realPath(getStringFromWasm0(arg2, arg3));
        const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len1 = WASM_VECTOR_LEN;
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
      }, arguments);
    },
    __wbg_remove_ddb4358a82bd1471: function() {
      return handleError(function(arg0, arg1, arg2) {
        arg0.remove(getStringFromWasm0(arg1, arg2));
      }, arguments);
    },
    __wbg_rename_65ee64959a0cede3: function() {
      return handleError(function(arg0, arg1, arg2, arg3, arg4) {
        arg0.rename(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
      }, arguments);
    },
    __wbg_request_04159ac579690ef8: function(arg0, arg1, arg2, arg3, arg4) {
      const ret = arg0.request(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
      return ret;
    },
    __wbg_resolve_dbf78ab4942478b0: function(arg0) {
      const ret = Promise.resolve(arg0);
      return ret;
    },
    __wbg_run_438c73388503c8fa: function(arg0, arg1, arg2, arg3, arg4) {
      const ret = arg0.run(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
      return ret;
    },
    __wbg_screenshot_269c8d4c82c900e7: function(arg0, arg1, arg2) {
      const ret = arg0.screenshot(getStringFromWasm0(arg1, arg2));
      return ret;
    },
    __wbg_set_2793479888329cb6: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = Reflect.set(arg0, arg1, arg2);
        return ret;
      }, arguments);
    },
    __wbg_stat_6376f55ed07b908f: function() {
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
    __wbg_then_656f253a5dd7d8ea: function(arg0, arg1, arg2) {
      const ret = arg0.then(arg1, arg2);
      return ret;
    },
    __wbg_then_e3f7f2d365708be8: function(arg0, arg1) {
      const ret = arg0.then(arg1);
      return ret;
    },
    __wbg_uniqueId_1e4fda0fc4dc8585: function(arg0, arg1) {
      const ret = arg1.uniqueId();
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_unlock_abd48e363eb93014: function(arg0) {
      arg0.unlock();
    },
    __wbg_walk_2bf504a2037991a8: function() {
      return handleError(function(arg0, arg1, arg2, arg3) {
        const ret = arg0.walk(getStringFromWasm0(arg1, arg2), arg3 >>> 0);
        return ret;
      }, arguments);
    },
    __wbg_write_e62479f45e50338d: function() {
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

// host/messages.ts
var CodedError = class extends Error {
  code;
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
};
function toFailure(error) {
  const { code, message } = error;
  return { code: typeof code === "string" ? code : "INTERNAL", message: message ?? String(error) };
}

// host/ports/browsers.ts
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
    return under([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], programs);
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
function findBrowser(chosen, env = process.env) {
  const found = (chosen ? [chosen] : [env.CHROME_PATH ?? "", ...candidates(env)]).find(isProgram);
  if (found) return found;
  const cause = chosen ? `The browser in Preferences, ${chosen}, is not a program.` : "No browser was found.";
  const message = `${cause} Install Google Chrome, Microsoft Edge or Chromium, or give its path in Settings, under Design Studio.`;
  throw new CodedError({ code: "UNAVAILABLE", message });
}

// host/ports/tab.ts
import { readFile } from "node:fs/promises";
import { join as join3 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// host/routes/policy.ts
function framePolicy(moreSandbox, moreConnections) {
  return [
    `sandbox allow-scripts allow-forms ${moreSandbox}`,
    "default-src 'none'",
    "script-src 'unsafe-inline' 'unsafe-eval' blob: data:",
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

// host/ports/site.ts
import { realpath, stat } from "node:fs/promises";
import { join as join2, normalize, sep } from "node:path";
var MAX_REDIRECTS = 10;
async function fileIn(folder, path) {
  const file = await realpath(join2(folder, path)).catch(() => "");
  return file.startsWith(normalize(folder + sep)) && (await stat(file)).isFile() ? file : void 0;
}
async function serveSite(route, { url: home, hosts, folders }) {
  let url = new URL(route.request().url());
  for (const folder of url.origin === new URL(home).origin ? folders : []) {
    const path = await fileIn(folder, decodeURIComponent(url.pathname));
    if (path) return route.fulfill({ path });
  }
  for (let hop = 0; hop < MAX_REDIRECTS && hosts.includes(url.hostname); hop++) {
    const response = await route.fetch({ url: url.href, maxRedirects: 0 });
    const { location } = response.headers();
    if (!location || Math.floor(response.status() / 100) !== 3) return route.fulfill({ response });
    url = new URL(location, url);
  }
  return route.abort();
}

// host/ports/tab.ts
var ORIGIN = "https://mockup.invalid";
var CLICK_MS = 2e3;
function browserFailure(error) {
  const message = `The browser failed (${toFailure(error).message.slice(0, 200)}). The next call starts it afresh.`;
  return error instanceof CodedError ? error : new CodedError({ code: "UNAVAILABLE", message });
}
var Tab = class _Tab {
  #page;
  #session;
  #script;
  #visit;
  #cancelled;
  #onClose;
  #hasCrashed = false;
  #requests = 0;
  constructor(page, session, script) {
    this.#script = script;
    this.#page = page;
    this.#session = session;
    page.on("crash", () => {
      this.#hasCrashed = true;
    });
  }
  static async create(browser2, packageFolder) {
    const options = {
      offline: true,
      reducedMotion: "reduce",
      acceptDownloads: false,
      viewport: { width: 1440, height: 900 }
    };
    const page = await browser2.newPage(options);
    const script = await readFile(join3(packageFolder, "headless.js"), "utf8");
    const tab = new _Tab(page, await page.context().newCDPSession(page), script);
    const body = `<!doctype html><meta charset="utf-8"><script>${script}</script>`;
    const headers = { "content-type": "text/html", "content-security-policy": framePolicy("", ORIGIN) };
    await page.route(
      "**",
      (route) => (tab.#visit ? tab.#serve(route) : route.fulfill({ headers, body })).catch(() => {
      })
    );
    await page.goto(ORIGIN);
    return tab;
  }
  get isUsable() {
    return !this.#hasCrashed && !this.#page.isClosed();
  }
  async show(visit, json, cancelled, onClose) {
    [this.#visit, this.#cancelled, this.#onClose] = [visit, cancelled, onClose];
    try {
      await this.#limited(() => this.#page.setViewportSize(visit));
      await (visit.site ? this.#enter(visit.site, visit.waitFor) : this.run("open", json));
    } catch (error) {
      this.close();
      throw error;
    }
  }
  /** `input` and the answer are JSON. */
  run(step, input) {
    return this.#limited(async () => {
      if (step === "click") await this.#click(JSON.parse(input));
      if (step === "unmarked") await this.#page.keyboard.press("Shift");
      return this.#step(step === "click" ? "painted" : step, input);
    });
  }
  screenshot(json) {
    const { area, scale, asJpeg, withoutText } = JSON.parse(json);
    return this.#limited(async () => {
      if (withoutText) await this.#step("hideText", "true");
      const { cssVisualViewport: view } = await this.#session.send("Page.getLayoutMetrics");
      const isInView = area.x >= view.pageX && area.y >= view.pageY && area.x + area.w <= view.pageX + view.clientWidth && area.y + area.h <= view.pageY + view.clientHeight;
      const { data } = await this.#session.send("Page.captureScreenshot", {
        ...asJpeg ? { format: "jpeg", quality: 80 } : { format: "png", optimizeForSpeed: true },
        clip: { x: area.x, y: area.y, width: area.w, height: area.h, scale },
        captureBeyondViewport: !isInView
      });
      if (withoutText) await this.#step("hideText", "false");
      return Buffer.from(data, "base64");
    });
  }
  close() {
    void this.#page.context().close().catch(() => {
    });
    this.#onClose?.();
    this.#onClose = void 0;
  }
  async #enter({ url }, waitFor) {
    await this.#limited(async () => {
      await this.#session.send("Page.enable");
      await this.#session.send("Page.setBypassCSP", { enabled: true });
      await this.#page.addInitScript(this.#script);
      await this.#page.goto(url);
      for (const limit = Date.now() + CLICK_MS; Date.now() < limit; await sleep(10)) {
        await this.#step("painted", "null");
        if (this.#requests === 0) break;
      }
    });
    if (!waitFor) return;
    const timeout = (this.#visit?.patienceMillis ?? 0) - CLICK_MS;
    await this.#limited(
      () => this.#page.locator(`css=${waitFor}`).filter({ visible: true }).first().waitFor({ timeout }).catch(() => {
        throw new CodedError({
          code: "INVALID_ARGUMENT",
          message: `waitFor: ${JSON.stringify(waitFor.slice(0, 100))} did not appear.`
        });
      })
    );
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
  async #click(selector) {
    const target = this.#page.locator(`css=${selector}`).filter({ visible: true }).first();
    await target.click({ timeout: CLICK_MS, noWaitAfter: true }).catch(async (error) => {
      if (!this.isUsable) throw error;
      const count = await this.#page.locator(`css=${selector}`).count().catch(() => void 0);
      const cause = count === void 0 ? "is not a CSS selector" : count === 0 ? "matches nothing" : "is hidden, disabled or covered";
      throw new CodedError({
        code: "INVALID_ARGUMENT",
        message: `click: ${JSON.stringify(selector.slice(0, 100))} ${cause}.`
      });
    });
  }
  #serve(route) {
    if (this.#visit?.site) {
      this.#requests++;
      return serveSite(route, this.#visit.site).catch(() => route.abort()).finally(() => this.#requests--);
    }
    if (route.request().isNavigationRequest()) return route.fulfill({ status: 204 });
    const [files, name] = [this.#visit?.files ?? {}, new URL(route.request().url()).searchParams.get("path") ?? ""];
    const [path, contentType] = Object.hasOwn(files, name) && files[name] || [];
    const headers = { "access-control-allow-origin": "*" };
    const missing = () => route.fulfill({ status: 404, headers });
    return path ? route.fulfill({ path, contentType, headers }).catch(missing) : missing();
  }
  async #limited(work) {
    const patience = this.#visit?.patienceMillis ?? 0;
    const stopped = Promise.withResolvers();
    const stop = (code, message) => () => stopped.reject(new CodedError({ code, message }));
    const timer = setTimeout(
      stop("UNAVAILABLE", `The page did not respond in ${patience / 1e3} seconds. A script may be caught in a loop.`),
      patience
    );
    const cancel = stop("CANCELLED", "The capture was cancelled.");
    const crash = stop("UNAVAILABLE", "The browser crashed or was closed. The next call starts it afresh.");
    this.#cancelled?.addEventListener("abort", cancel);
    this.#page.on("crash", crash).on("close", crash);
    if (this.#cancelled?.aborted) cancel();
    try {
      return await Promise.race([stopped.promise, work()]);
    } catch (error) {
      throw browserFailure(error);
    } finally {
      clearTimeout(timer);
      this.#cancelled?.removeEventListener("abort", cancel);
      this.#page.off("crash", crash).off("close", crash);
    }
  }
};

// host/ports/browser.ts
var IDLE_MS = 45e3;
var LAUNCH_MS = 3e4;
var FLAGS = [
  // With each tab offline too, nothing can leave by name or by address.
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--disable-quic",
  "--disable-lcd-text"
];
async function launch(executablePath) {
  const { chromium } = await import("playwright-core");
  const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  return chromium.launch({ executablePath, args: FLAGS, timeout: LAUNCH_MS, chromiumSandbox: process.getuid?.() !== 0, ...signals }).catch((error) => {
    const message = `${executablePath} did not start: ${toFailure(error).message.slice(0, 400)}`;
    throw new CodedError({ code: "UNAVAILABLE", message });
  });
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
    const spare = running2.spare;
    running2.spare = void 0;
    clearTimeout(this.#idle);
    this.#openTabs++;
    const tab = await (async () => {
      const ready = await spare;
      return ready?.isUsable ? ready : Tab.create(await running2.browser, this.#package);
    })().catch((error) => {
      this.#tabClosed(running2);
      throw browserFailure(error);
    });
    await tab.show(visit, json, cancelled, () => this.#tabClosed(running2));
    return tab;
  }
  async close() {
    const running2 = this.#running;
    this.#running = void 0;
    clearTimeout(this.#idle);
    await running2?.browser.then((browser2) => browser2.close()).catch(() => {
    });
  }
  async #start(executable) {
    const last = this.#running;
    const isAlive = await last?.browser.then((browser2) => browser2.isConnected()).catch(() => false);
    if (this.#running === last && (!isAlive || last?.executable !== executable)) {
      void this.close();
      this.#running = { executable, browser: launch(executable) };
    }
    return this.#running ?? this.#start(executable);
  }
  #tabClosed(running2) {
    if (--this.#openTabs > 0) return;
    running2.spare ??= running2.browser.then((browser2) => Tab.create(browser2, this.#package)).catch(() => void 0);
    this.#idle = setTimeout(() => void this.close(), IDLE_MS);
  }
};

// host/ports/database.ts
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync } from "node:sqlite";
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
    throw errcode === void 0 ? error : new CodedError({ code: CODES[errcode & 255] ?? "IO_ERROR", message: `SQLite: ${toFailure(error).message}` });
  }
}
function openDatabase(file) {
  mkdirSync(dirname(file), { recursive: true });
  const database = explaining(() => new DatabaseSync(file, { timeout: WAIT_MS }));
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

// host/ports/files.ts
var files_exports = {};
__export(files_exports, {
  append: () => append,
  copy: () => copy,
  list: () => list,
  read: () => read,
  readAt: () => readAt,
  realPath: () => realPath,
  remove: () => remove,
  rename: () => rename,
  stat: () => stat2,
  walk: () => walk,
  write: () => write
});
import * as fs from "node:fs";
import { dirname as dirname2 } from "node:path";

// host/paths.ts
import { sep as sep2 } from "node:path";
function portable(path) {
  return sep2 === "/" ? path : path.replaceAll(sep2, "/");
}
var PACKAGE = import.meta.dirname;

// host/ports/files.ts
function isMissing(error) {
  return ["ENOENT", "ENOTDIR"].includes(error.code ?? "");
}
function unlessMissing(read2) {
  try {
    return read2();
  } catch (error) {
    if (!isMissing(error)) throw error;
  }
}
function withParents(path, change) {
  try {
    change();
  } catch (error) {
    if (!isMissing(error)) throw error;
    fs.mkdirSync(dirname2(path), { recursive: true });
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
function gather(root, limit, descend) {
  const names = [];
  const numbers = [];
  const folders = [""];
  for (const folder of folders) {
    for (const name of unlessMissing(() => fs.readdirSync(`${root}/${folder}`)) ?? []) {
      const meta = names.length <= limit ? stat2(`${root}/${folder}${name}`) : void 0;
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
var walk = (folder, limit) => gather(folder, limit, true);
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
function remove(path) {
  const kind = stat2(path)?.[0];
  if (kind === 1) patiently(() => fs.rmSync(path, { recursive: true }));
  else if (kind !== void 0) patiently(() => fs.unlinkSync(path));
}

// host/ports/lock.ts
import { mkdirSync as mkdirSync3 } from "node:fs";
import { join as join4 } from "node:path";
import { DatabaseSync as DatabaseSync2 } from "node:sqlite";
var WAIT_MS2 = 6e4;
var SQLITE_BUSY = 5;
function createLock(home) {
  const file = join4(home, "lock.db");
  let database;
  return {
    lock() {
      try {
        if (!database) {
          mkdirSync3(home, { recursive: true });
          database = new DatabaseSync2(file, { timeout: WAIT_MS2 });
          database.exec("PRAGMA journal_mode = MEMORY");
        }
        database.exec("BEGIN IMMEDIATE");
      } catch (error) {
        throw new CodedError(
          error.errcode === SQLITE_BUSY ? { code: "BUSY", message: "Another harness process has held the studio's lock for a minute. Try again." } : {
            code: "IO_ERROR",
            message: `${file} cannot be locked (${toFailure(error).message}). It holds no data and may be deleted.`
          }
        );
      }
    },
    unlock: () => database?.exec("ROLLBACK")
  };
}

// host/ports/network.ts
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { isIP } from "node:net";
var USER_AGENT = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Safari/537.36";
function createNetwork(cancelled) {
  async function explaining2(work, deadline) {
    try {
      cancelled.throwIfAborted();
      return await work();
    } catch (error) {
      if (cancelled.aborted) throw new CodedError({ code: "CANCELLED", message: "The download was cancelled." });
      if (error instanceof CodedError) throw error;
      throw new CodedError({
        code: "UNAVAILABLE",
        message: deadline?.aborted ? "It took too long." : `${toFailure(error).message}.`
      });
    }
  }
  return {
    joinUrl: (base, url) => URL.parse(url, base)?.href,
    locate: (url) => explaining2(async () => {
      const { href, hostname } = new URL(url);
      const found = await lookup(hostname.replace(/^\[|\]$/g, ""), { all: true });
      return { url: href, addresses: found.map(({ address }) => address) };
    }),
    get(url, addresses, maxBytes, timeout) {
      const deadline = AbortSignal.timeout(Math.ceil(timeout));
      const pinned = (_host, _options, found) => found(
        null,
        addresses.map((address) => ({ address, family: isIP(address) }))
      );
      return explaining2(async () => {
        const { get } = url.startsWith("https:") ? await import("node:https") : await import("node:http");
        const signal = AbortSignal.any([cancelled, deadline]);
        const request = get(url, { signal, lookup: pinned, agent: false, headers: { "user-agent": USER_AGENT } });
        const [response] = await once(request, "response");
        const pieces = [];
        let size = 0;
        for await (const piece of response) {
          size += piece.length;
          if (size > maxBytes) throw new CodedError({ code: "TOO_LARGE", message: `It is over ${maxBytes >> 20} MB.` });
          pieces.push(piece);
        }
        const { location, "content-type": contentType } = response.headers;
        return { status: response.statusCode, location, contentType, body: Buffer.concat(pieces) };
      }, deadline);
    }
  };
}

// host/worker.ts
var places = workerData;
var port = parentPort;
var post = (message, transfer = []) => port.postMessage(message, transfer);
initSync({ module: readFileSync2(join5(places.package, "core.wasm")) });
var host = {
  ...files_exports,
  ...createLock(places.home),
  openDatabase,
  now: Date.now,
  uniqueId: () => randomUUID(),
  panicked: (message) => post({ type: "panic", message })
};
var core = new Core(host, JSON.stringify(places));
var browser = new WarmBrowser(places.package);
var running = /* @__PURE__ */ new Map();
var requests = /* @__PURE__ */ new Map();
var lastRequest = 0;
function outside(id, signal) {
  return {
    ...createNetwork(signal),
    openTab: (visit) => browser.open(visit, signal),
    notify: (name, input) => post({ type: "service", id, name, input }),
    request(name, input) {
      const answer = Promise.withResolvers();
      requests.set(++lastRequest, answer);
      post({ type: "service", id, request: lastRequest, name, input });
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
    if (message.failure) answer?.reject(new CodedError(message.failure));
    else answer?.resolve(message.value);
  } else {
    const { id, name, input, caller, payload } = message;
    const controller = new AbortController();
    running.set(id, controller);
    core.call(name, input, caller, payload, outside(id, controller.signal)).then(
      ([json, bytes]) => post({ type: "done", id, outcome: { json, bytes } }, bytes && [bytes.buffer]),
      (error) => post({ type: "failed", id, failure: toFailure(error) })
    ).finally(() => running.delete(id));
  }
});
