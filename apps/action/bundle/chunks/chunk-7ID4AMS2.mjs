import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  GOOGLE_IDENTITY
} from "./chunk-BA6KPYKQ.mjs";
import {
  ProxyRefusal
} from "./chunk-S6ZZ5GZQ.mjs";
import {
  awsFolder,
  awsRegion,
  sharedFiles
} from "./chunk-B7EJGICR.mjs";
import {
  BugbotError,
  array,
  check,
  codeOf,
  getDotPath,
  hideSecrets,
  isLocalUrl,
  jsonOrUndefined,
  lazy,
  literal,
  looseObject,
  messageOf,
  minValue,
  nullish,
  number,
  object,
  omit,
  oneLine,
  optional,
  pickVariables,
  picklist,
  pipe,
  readUpTo,
  safeParse,
  startsWith,
  strictObject,
  string,
  sumUsage,
  transform,
  union,
  unknown,
  untilAborted,
  variant,
  writeText
} from "./chunk-BE2NIHE6.mjs";
import {
  decodeText
} from "./chunk-QH6HPN5H.mjs";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-DJN5XJEQ.mjs";

// node_modules/yaml/dist/nodes/identity.js
var require_identity = __commonJS({
  "node_modules/yaml/dist/nodes/identity.js"(exports) {
    "use strict";
    var ALIAS = /* @__PURE__ */ Symbol.for("yaml.alias");
    var DOC = /* @__PURE__ */ Symbol.for("yaml.document");
    var MAP = /* @__PURE__ */ Symbol.for("yaml.map");
    var PAIR = /* @__PURE__ */ Symbol.for("yaml.pair");
    var SCALAR = /* @__PURE__ */ Symbol.for("yaml.scalar");
    var SEQ = /* @__PURE__ */ Symbol.for("yaml.seq");
    var NODE_TYPE = /* @__PURE__ */ Symbol.for("yaml.node.type");
    var isAlias = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === ALIAS;
    var isDocument = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === DOC;
    var isMap = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === MAP;
    var isPair = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === PAIR;
    var isScalar = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === SCALAR;
    var isSeq = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === SEQ;
    function isCollection(node) {
      if (node && typeof node === "object")
        switch (node[NODE_TYPE]) {
          case MAP:
          case SEQ:
            return true;
        }
      return false;
    }
    function isNode(node) {
      if (node && typeof node === "object")
        switch (node[NODE_TYPE]) {
          case ALIAS:
          case MAP:
          case SCALAR:
          case SEQ:
            return true;
        }
      return false;
    }
    var hasAnchor = (node) => (isScalar(node) || isCollection(node)) && !!node.anchor;
    exports.ALIAS = ALIAS;
    exports.DOC = DOC;
    exports.MAP = MAP;
    exports.NODE_TYPE = NODE_TYPE;
    exports.PAIR = PAIR;
    exports.SCALAR = SCALAR;
    exports.SEQ = SEQ;
    exports.hasAnchor = hasAnchor;
    exports.isAlias = isAlias;
    exports.isCollection = isCollection;
    exports.isDocument = isDocument;
    exports.isMap = isMap;
    exports.isNode = isNode;
    exports.isPair = isPair;
    exports.isScalar = isScalar;
    exports.isSeq = isSeq;
  }
});

// node_modules/yaml/dist/visit.js
var require_visit = __commonJS({
  "node_modules/yaml/dist/visit.js"(exports) {
    "use strict";
    var identity3 = require_identity();
    var BREAK = /* @__PURE__ */ Symbol("break visit");
    var SKIP = /* @__PURE__ */ Symbol("skip children");
    var REMOVE = /* @__PURE__ */ Symbol("remove node");
    function visit(node, visitor) {
      const visitor_ = initVisitor(visitor);
      if (identity3.isDocument(node)) {
        const cd = visit_(null, node.contents, visitor_, Object.freeze([node]));
        if (cd === REMOVE)
          node.contents = null;
      } else
        visit_(null, node, visitor_, Object.freeze([]));
    }
    visit.BREAK = BREAK;
    visit.SKIP = SKIP;
    visit.REMOVE = REMOVE;
    function visit_(key, node, visitor, path40) {
      const ctrl = callVisitor(key, node, visitor, path40);
      if (identity3.isNode(ctrl) || identity3.isPair(ctrl)) {
        replaceNode(key, path40, ctrl);
        return visit_(key, ctrl, visitor, path40);
      }
      if (typeof ctrl !== "symbol") {
        if (identity3.isCollection(node)) {
          path40 = Object.freeze(path40.concat(node));
          for (let i3 = 0; i3 < node.items.length; ++i3) {
            const ci = visit_(i3, node.items[i3], visitor, path40);
            if (typeof ci === "number")
              i3 = ci - 1;
            else if (ci === BREAK)
              return BREAK;
            else if (ci === REMOVE) {
              node.items.splice(i3, 1);
              i3 -= 1;
            }
          }
        } else if (identity3.isPair(node)) {
          path40 = Object.freeze(path40.concat(node));
          const ck = visit_("key", node.key, visitor, path40);
          if (ck === BREAK)
            return BREAK;
          else if (ck === REMOVE)
            node.key = null;
          const cv = visit_("value", node.value, visitor, path40);
          if (cv === BREAK)
            return BREAK;
          else if (cv === REMOVE)
            node.value = null;
        }
      }
      return ctrl;
    }
    async function visitAsync(node, visitor) {
      const visitor_ = initVisitor(visitor);
      if (identity3.isDocument(node)) {
        const cd = await visitAsync_(null, node.contents, visitor_, Object.freeze([node]));
        if (cd === REMOVE)
          node.contents = null;
      } else
        await visitAsync_(null, node, visitor_, Object.freeze([]));
    }
    visitAsync.BREAK = BREAK;
    visitAsync.SKIP = SKIP;
    visitAsync.REMOVE = REMOVE;
    async function visitAsync_(key, node, visitor, path40) {
      const ctrl = await callVisitor(key, node, visitor, path40);
      if (identity3.isNode(ctrl) || identity3.isPair(ctrl)) {
        replaceNode(key, path40, ctrl);
        return visitAsync_(key, ctrl, visitor, path40);
      }
      if (typeof ctrl !== "symbol") {
        if (identity3.isCollection(node)) {
          path40 = Object.freeze(path40.concat(node));
          for (let i3 = 0; i3 < node.items.length; ++i3) {
            const ci = await visitAsync_(i3, node.items[i3], visitor, path40);
            if (typeof ci === "number")
              i3 = ci - 1;
            else if (ci === BREAK)
              return BREAK;
            else if (ci === REMOVE) {
              node.items.splice(i3, 1);
              i3 -= 1;
            }
          }
        } else if (identity3.isPair(node)) {
          path40 = Object.freeze(path40.concat(node));
          const ck = await visitAsync_("key", node.key, visitor, path40);
          if (ck === BREAK)
            return BREAK;
          else if (ck === REMOVE)
            node.key = null;
          const cv = await visitAsync_("value", node.value, visitor, path40);
          if (cv === BREAK)
            return BREAK;
          else if (cv === REMOVE)
            node.value = null;
        }
      }
      return ctrl;
    }
    function initVisitor(visitor) {
      if (typeof visitor === "object" && (visitor.Collection || visitor.Node || visitor.Value)) {
        return Object.assign({
          Alias: visitor.Node,
          Map: visitor.Node,
          Scalar: visitor.Node,
          Seq: visitor.Node
        }, visitor.Value && {
          Map: visitor.Value,
          Scalar: visitor.Value,
          Seq: visitor.Value
        }, visitor.Collection && {
          Map: visitor.Collection,
          Seq: visitor.Collection
        }, visitor);
      }
      return visitor;
    }
    function callVisitor(key, node, visitor, path40) {
      if (typeof visitor === "function")
        return visitor(key, node, path40);
      if (identity3.isMap(node))
        return visitor.Map?.(key, node, path40);
      if (identity3.isSeq(node))
        return visitor.Seq?.(key, node, path40);
      if (identity3.isPair(node))
        return visitor.Pair?.(key, node, path40);
      if (identity3.isScalar(node))
        return visitor.Scalar?.(key, node, path40);
      if (identity3.isAlias(node))
        return visitor.Alias?.(key, node, path40);
      return void 0;
    }
    function replaceNode(key, path40, node) {
      const parent = path40[path40.length - 1];
      if (identity3.isCollection(parent)) {
        parent.items[key] = node;
      } else if (identity3.isPair(parent)) {
        if (key === "key")
          parent.key = node;
        else
          parent.value = node;
      } else if (identity3.isDocument(parent)) {
        parent.contents = node;
      } else {
        const pt = identity3.isAlias(parent) ? "alias" : "scalar";
        throw new Error(`Cannot replace node with ${pt} parent`);
      }
    }
    exports.visit = visit;
    exports.visitAsync = visitAsync;
  }
});

// node_modules/yaml/dist/doc/directives.js
var require_directives = __commonJS({
  "node_modules/yaml/dist/doc/directives.js"(exports) {
    "use strict";
    var identity3 = require_identity();
    var visit = require_visit();
    var escapeChars = {
      "!": "%21",
      ",": "%2C",
      "[": "%5B",
      "]": "%5D",
      "{": "%7B",
      "}": "%7D"
    };
    var escapeTagName = (tn) => tn.replace(/[!,[\]{}]/g, (ch) => escapeChars[ch]);
    var Directives = class _Directives {
      constructor(yaml, tags) {
        this.docStart = null;
        this.docEnd = false;
        this.yaml = Object.assign({}, _Directives.defaultYaml, yaml);
        this.tags = Object.assign({}, _Directives.defaultTags, tags);
      }
      clone() {
        const copy = new _Directives(this.yaml, this.tags);
        copy.docStart = this.docStart;
        return copy;
      }
      /**
       * During parsing, get a Directives instance for the current document and
       * update the stream state according to the current version's spec.
       */
      atDocument() {
        const res = new _Directives(this.yaml, this.tags);
        switch (this.yaml.version) {
          case "1.1":
            this.atNextDocument = true;
            break;
          case "1.2":
            this.atNextDocument = false;
            this.yaml = {
              explicit: _Directives.defaultYaml.explicit,
              version: "1.2"
            };
            this.tags = Object.assign({}, _Directives.defaultTags);
            break;
        }
        return res;
      }
      /**
       * @param onError - May be called even if the action was successful
       * @returns `true` on success
       */
      add(line, onError) {
        if (this.atNextDocument) {
          this.yaml = { explicit: _Directives.defaultYaml.explicit, version: "1.1" };
          this.tags = Object.assign({}, _Directives.defaultTags);
          this.atNextDocument = false;
        }
        const parts = line.trim().split(/[ \t]+/);
        const name = parts.shift();
        switch (name) {
          case "%TAG": {
            if (parts.length !== 2) {
              onError(0, "%TAG directive should contain exactly two parts");
              if (parts.length < 2)
                return false;
            }
            const [handle, prefix] = parts;
            this.tags[handle] = prefix;
            return true;
          }
          case "%YAML": {
            this.yaml.explicit = true;
            if (parts.length !== 1) {
              onError(0, "%YAML directive should contain exactly one part");
              return false;
            }
            const [version] = parts;
            if (version === "1.1" || version === "1.2") {
              this.yaml.version = version;
              return true;
            } else {
              const isValid = /^\d+\.\d+$/.test(version);
              onError(6, `Unsupported YAML version ${version}`, isValid);
              return false;
            }
          }
          default:
            onError(0, `Unknown directive ${name}`, true);
            return false;
        }
      }
      /**
       * Resolves a tag, matching handles to those defined in %TAG directives.
       *
       * @returns Resolved tag, which may also be the non-specific tag `'!'` or a
       *   `'!local'` tag, or `null` if unresolvable.
       */
      tagName(source, onError) {
        if (source === "!")
          return "!";
        if (source[0] !== "!") {
          onError(`Not a valid tag: ${source}`);
          return null;
        }
        if (source[1] === "<") {
          const verbatim = source.slice(2, -1);
          if (verbatim === "!" || verbatim === "!!") {
            onError(`Verbatim tags aren't resolved, so ${source} is invalid.`);
            return null;
          }
          if (source[source.length - 1] !== ">")
            onError("Verbatim tags must end with a >");
          return verbatim;
        }
        const [, handle, suffix] = source.match(/^(.*!)([^!]*)$/s);
        if (!suffix)
          onError(`The ${source} tag has no suffix`);
        const prefix = this.tags[handle];
        if (prefix) {
          try {
            return prefix + decodeURIComponent(suffix);
          } catch (error) {
            onError(String(error));
            return null;
          }
        }
        if (handle === "!")
          return source;
        onError(`Could not resolve tag: ${source}`);
        return null;
      }
      /**
       * Given a fully resolved tag, returns its printable string form,
       * taking into account current tag prefixes and defaults.
       */
      tagString(tag) {
        for (const [handle, prefix] of Object.entries(this.tags)) {
          if (tag.startsWith(prefix))
            return handle + escapeTagName(tag.substring(prefix.length));
        }
        return tag[0] === "!" ? tag : `!<${tag}>`;
      }
      toString(doc) {
        const lines3 = this.yaml.explicit ? [`%YAML ${this.yaml.version || "1.2"}`] : [];
        const tagEntries = Object.entries(this.tags);
        let tagNames;
        if (doc && tagEntries.length > 0 && identity3.isNode(doc.contents)) {
          const tags = {};
          visit.visit(doc.contents, (_key, node) => {
            if (identity3.isNode(node) && node.tag)
              tags[node.tag] = true;
          });
          tagNames = Object.keys(tags);
        } else
          tagNames = [];
        for (const [handle, prefix] of tagEntries) {
          if (handle === "!!" && prefix === "tag:yaml.org,2002:")
            continue;
          if (!doc || tagNames.some((tn) => tn.startsWith(prefix)))
            lines3.push(`%TAG ${handle} ${prefix}`);
        }
        return lines3.join("\n");
      }
    };
    Directives.defaultYaml = { explicit: false, version: "1.2" };
    Directives.defaultTags = { "!!": "tag:yaml.org,2002:" };
    exports.Directives = Directives;
  }
});

// node_modules/yaml/dist/doc/anchors.js
var require_anchors = __commonJS({
  "node_modules/yaml/dist/doc/anchors.js"(exports) {
    "use strict";
    var identity3 = require_identity();
    var visit = require_visit();
    function anchorIsValid(anchor) {
      if (/[\x00-\x19\s,[\]{}]/.test(anchor)) {
        const sa = JSON.stringify(anchor);
        const msg = `Anchor must not contain whitespace or control characters: ${sa}`;
        throw new Error(msg);
      }
      return true;
    }
    function anchorNames(root) {
      const anchors = /* @__PURE__ */ new Set();
      visit.visit(root, {
        Value(_key, node) {
          if (node.anchor)
            anchors.add(node.anchor);
        }
      });
      return anchors;
    }
    function findNewAnchor(prefix, exclude) {
      for (let i3 = 1; true; ++i3) {
        const name = `${prefix}${i3}`;
        if (!exclude.has(name))
          return name;
      }
    }
    function createNodeAnchors(doc, prefix) {
      const aliasObjects = [];
      const sourceObjects = /* @__PURE__ */ new Map();
      let prevAnchors = null;
      return {
        onAnchor: (source) => {
          aliasObjects.push(source);
          prevAnchors ?? (prevAnchors = anchorNames(doc));
          const anchor = findNewAnchor(prefix, prevAnchors);
          prevAnchors.add(anchor);
          return anchor;
        },
        /**
         * With circular references, the source node is only resolved after all
         * of its child nodes are. This is why anchors are set only after all of
         * the nodes have been created.
         */
        setAnchors: () => {
          for (const source of aliasObjects) {
            const ref = sourceObjects.get(source);
            if (typeof ref === "object" && ref.anchor && (identity3.isScalar(ref.node) || identity3.isCollection(ref.node))) {
              ref.node.anchor = ref.anchor;
            } else {
              const error = new Error("Failed to resolve repeated object (this should not happen)");
              error.source = source;
              throw error;
            }
          }
        },
        sourceObjects
      };
    }
    exports.anchorIsValid = anchorIsValid;
    exports.anchorNames = anchorNames;
    exports.createNodeAnchors = createNodeAnchors;
    exports.findNewAnchor = findNewAnchor;
  }
});

// node_modules/yaml/dist/doc/applyReviver.js
var require_applyReviver = __commonJS({
  "node_modules/yaml/dist/doc/applyReviver.js"(exports) {
    "use strict";
    function applyReviver(reviver, obj, key, val) {
      if (val && typeof val === "object") {
        if (Array.isArray(val)) {
          for (let i3 = 0, len = val.length; i3 < len; ++i3) {
            const v0 = val[i3];
            const v1 = applyReviver(reviver, val, String(i3), v0);
            if (v1 === void 0)
              delete val[i3];
            else if (v1 !== v0)
              val[i3] = v1;
          }
        } else if (val instanceof Map) {
          for (const k of Array.from(val.keys())) {
            const v0 = val.get(k);
            const v1 = applyReviver(reviver, val, k, v0);
            if (v1 === void 0)
              val.delete(k);
            else if (v1 !== v0)
              val.set(k, v1);
          }
        } else if (val instanceof Set) {
          for (const v0 of Array.from(val)) {
            const v1 = applyReviver(reviver, val, v0, v0);
            if (v1 === void 0)
              val.delete(v0);
            else if (v1 !== v0) {
              val.delete(v0);
              val.add(v1);
            }
          }
        } else {
          for (const [k, v0] of Object.entries(val)) {
            const v1 = applyReviver(reviver, val, k, v0);
            if (v1 === void 0)
              delete val[k];
            else if (v1 !== v0)
              val[k] = v1;
          }
        }
      }
      return reviver.call(obj, key, val);
    }
    exports.applyReviver = applyReviver;
  }
});

// node_modules/yaml/dist/nodes/toJS.js
var require_toJS = __commonJS({
  "node_modules/yaml/dist/nodes/toJS.js"(exports) {
    "use strict";
    var identity3 = require_identity();
    function toJS(value, arg, ctx) {
      if (Array.isArray(value))
        return value.map((v, i3) => toJS(v, String(i3), ctx));
      if (value && typeof value.toJSON === "function") {
        if (!ctx || !identity3.hasAnchor(value))
          return value.toJSON(arg, ctx);
        const data = { aliasCount: 0, count: 1, res: void 0 };
        ctx.anchors.set(value, data);
        ctx.onCreate = (res2) => {
          data.res = res2;
          delete ctx.onCreate;
        };
        const res = value.toJSON(arg, ctx);
        if (ctx.onCreate)
          ctx.onCreate(res);
        return res;
      }
      if (typeof value === "bigint" && !ctx?.keep)
        return Number(value);
      return value;
    }
    exports.toJS = toJS;
  }
});

// node_modules/yaml/dist/nodes/Node.js
var require_Node = __commonJS({
  "node_modules/yaml/dist/nodes/Node.js"(exports) {
    "use strict";
    var applyReviver = require_applyReviver();
    var identity3 = require_identity();
    var toJS = require_toJS();
    var NodeBase = class {
      constructor(type) {
        Object.defineProperty(this, identity3.NODE_TYPE, { value: type });
      }
      /** Create a copy of this node.  */
      clone() {
        const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
        if (this.range)
          copy.range = this.range.slice();
        return copy;
      }
      /** A plain JavaScript representation of this node. */
      toJS(doc, { mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
        if (!identity3.isDocument(doc))
          throw new TypeError("A document argument is required");
        const ctx = {
          anchors: /* @__PURE__ */ new Map(),
          doc,
          keep: true,
          mapAsMap: mapAsMap === true,
          mapKeyWarned: false,
          maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100
        };
        const res = toJS.toJS(this, "", ctx);
        if (typeof onAnchor === "function")
          for (const { count: count4, res: res2 } of ctx.anchors.values())
            onAnchor(res2, count4);
        return typeof reviver === "function" ? applyReviver.applyReviver(reviver, { "": res }, "", res) : res;
      }
    };
    exports.NodeBase = NodeBase;
  }
});

// node_modules/yaml/dist/nodes/Alias.js
var require_Alias = __commonJS({
  "node_modules/yaml/dist/nodes/Alias.js"(exports) {
    "use strict";
    var anchors = require_anchors();
    var visit = require_visit();
    var identity3 = require_identity();
    var Node2 = require_Node();
    var toJS = require_toJS();
    var Alias = class extends Node2.NodeBase {
      constructor(source) {
        super(identity3.ALIAS);
        this.source = source;
        Object.defineProperty(this, "tag", {
          set() {
            throw new Error("Alias nodes cannot have tags");
          }
        });
      }
      /**
       * Resolve the value of this alias within `doc`, finding the last
       * instance of the `source` anchor before this node.
       */
      resolve(doc, ctx) {
        if (ctx?.maxAliasCount === 0)
          throw new ReferenceError("Alias resolution is disabled");
        let nodes;
        if (ctx?.aliasResolveCache) {
          nodes = ctx.aliasResolveCache;
        } else {
          nodes = [];
          visit.visit(doc, {
            Node: (_key, node) => {
              if (identity3.isAlias(node) || identity3.hasAnchor(node))
                nodes.push(node);
            }
          });
          if (ctx)
            ctx.aliasResolveCache = nodes;
        }
        let found = void 0;
        for (const node of nodes) {
          if (node === this)
            break;
          if (node.anchor === this.source)
            found = node;
        }
        if (found && ctx) {
          const { anchors: anchors2, doc: doc2, maxAliasCount } = ctx;
          let data = anchors2.get(found);
          if (!data) {
            toJS.toJS(found, null, ctx);
            data = anchors2.get(found);
          }
          if (data?.res === void 0) {
            const msg = "This should not happen: Alias anchor was not resolved?";
            throw new ReferenceError(msg);
          }
          if (maxAliasCount >= 0) {
            data.count += 1;
            if (data.aliasCount === 0)
              data.aliasCount = getAliasCount(doc2, found, anchors2);
            if (data.count * data.aliasCount > maxAliasCount) {
              const msg = "Excessive alias count indicates a resource exhaustion attack";
              throw new ReferenceError(msg);
            }
          }
        }
        return found;
      }
      toJSON(_arg, ctx) {
        if (!ctx)
          return { source: this.source };
        const source = this.resolve(ctx.doc, ctx);
        if (!source) {
          const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
          throw new ReferenceError(msg);
        }
        return ctx.anchors.get(source).res;
      }
      toString(ctx, _onComment, _onChompKeep) {
        const src = `*${this.source}`;
        if (ctx) {
          anchors.anchorIsValid(this.source);
          if (ctx.options.verifyAliasOrder && !ctx.anchors.has(this.source)) {
            const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
            throw new Error(msg);
          }
          if (ctx.implicitKey)
            return `${src} `;
        }
        return src;
      }
    };
    function getAliasCount(doc, node, anchors2) {
      if (identity3.isAlias(node)) {
        const source = node.resolve(doc);
        const anchor = anchors2 && source && anchors2.get(source);
        return anchor ? anchor.count * anchor.aliasCount : 0;
      } else if (identity3.isCollection(node)) {
        let count4 = 0;
        for (const item of node.items) {
          const c4 = getAliasCount(doc, item, anchors2);
          if (c4 > count4)
            count4 = c4;
        }
        return count4;
      } else if (identity3.isPair(node)) {
        const kc = getAliasCount(doc, node.key, anchors2);
        const vc = getAliasCount(doc, node.value, anchors2);
        return Math.max(kc, vc);
      }
      return 1;
    }
    exports.Alias = Alias;
  }
});

// node_modules/yaml/dist/nodes/Scalar.js
var require_Scalar = __commonJS({
  "node_modules/yaml/dist/nodes/Scalar.js"(exports) {
    "use strict";
    var identity3 = require_identity();
    var Node2 = require_Node();
    var toJS = require_toJS();
    var isScalarValue = (value) => !value || typeof value !== "function" && typeof value !== "object";
    var Scalar = class extends Node2.NodeBase {
      constructor(value) {
        super(identity3.SCALAR);
        this.value = value;
      }
      toJSON(arg, ctx) {
        return ctx?.keep ? this.value : toJS.toJS(this.value, arg, ctx);
      }
      toString() {
        return String(this.value);
      }
    };
    Scalar.BLOCK_FOLDED = "BLOCK_FOLDED";
    Scalar.BLOCK_LITERAL = "BLOCK_LITERAL";
    Scalar.PLAIN = "PLAIN";
    Scalar.QUOTE_DOUBLE = "QUOTE_DOUBLE";
    Scalar.QUOTE_SINGLE = "QUOTE_SINGLE";
    exports.Scalar = Scalar;
    exports.isScalarValue = isScalarValue;
  }
});

// node_modules/yaml/dist/doc/createNode.js
var require_createNode = __commonJS({
  "node_modules/yaml/dist/doc/createNode.js"(exports) {
    "use strict";
    var Alias = require_Alias();
    var identity3 = require_identity();
    var Scalar = require_Scalar();
    var defaultTagPrefix = "tag:yaml.org,2002:";
    function findTagObject(value, tagName, tags) {
      if (tagName) {
        const match = tags.filter((t2) => t2.tag === tagName);
        const tagObj = match.find((t2) => !t2.format) ?? match[0];
        if (!tagObj)
          throw new Error(`Tag ${tagName} not found`);
        return tagObj;
      }
      return tags.find((t2) => t2.identify?.(value) && !t2.format);
    }
    function createNode(value, tagName, ctx) {
      if (identity3.isDocument(value))
        value = value.contents;
      if (identity3.isNode(value))
        return value;
      if (identity3.isPair(value)) {
        const map = ctx.schema[identity3.MAP].createNode?.(ctx.schema, null, ctx);
        map.items.push(value);
        return map;
      }
      if (value instanceof String || value instanceof Number || value instanceof Boolean || typeof BigInt !== "undefined" && value instanceof BigInt) {
        value = value.valueOf();
      }
      const { aliasDuplicateObjects, onAnchor, onTagObj, schema, sourceObjects } = ctx;
      let ref = void 0;
      if (aliasDuplicateObjects && value && typeof value === "object") {
        ref = sourceObjects.get(value);
        if (ref) {
          ref.anchor ?? (ref.anchor = onAnchor(value));
          return new Alias.Alias(ref.anchor);
        } else {
          ref = { anchor: null, node: null };
          sourceObjects.set(value, ref);
        }
      }
      if (tagName?.startsWith("!!"))
        tagName = defaultTagPrefix + tagName.slice(2);
      let tagObj = findTagObject(value, tagName, schema.tags);
      if (!tagObj) {
        if (value && typeof value.toJSON === "function") {
          value = value.toJSON();
        }
        if (!value || typeof value !== "object") {
          const node2 = new Scalar.Scalar(value);
          if (ref)
            ref.node = node2;
          return node2;
        }
        tagObj = value instanceof Map ? schema[identity3.MAP] : Symbol.iterator in Object(value) ? schema[identity3.SEQ] : schema[identity3.MAP];
      }
      if (onTagObj) {
        onTagObj(tagObj);
        delete ctx.onTagObj;
      }
      const node = tagObj?.createNode ? tagObj.createNode(ctx.schema, value, ctx) : typeof tagObj?.nodeClass?.from === "function" ? tagObj.nodeClass.from(ctx.schema, value, ctx) : new Scalar.Scalar(value);
      if (tagName)
        node.tag = tagName;
      else if (!tagObj.default)
        node.tag = tagObj.tag;
      if (ref)
        ref.node = node;
      return node;
    }
    exports.createNode = createNode;
  }
});

// node_modules/yaml/dist/nodes/Collection.js
var require_Collection = __commonJS({
  "node_modules/yaml/dist/nodes/Collection.js"(exports) {
    "use strict";
    var createNode = require_createNode();
    var identity3 = require_identity();
    var Node2 = require_Node();
    function collectionFromPath(schema, path40, value) {
      let v = value;
      for (let i3 = path40.length - 1; i3 >= 0; --i3) {
        const k = path40[i3];
        if (typeof k === "number" && Number.isInteger(k) && k >= 0) {
          const a3 = [];
          a3[k] = v;
          v = a3;
        } else {
          v = /* @__PURE__ */ new Map([[k, v]]);
        }
      }
      return createNode.createNode(v, void 0, {
        aliasDuplicateObjects: false,
        keepUndefined: false,
        onAnchor: () => {
          throw new Error("This should not happen, please report a bug.");
        },
        schema,
        sourceObjects: /* @__PURE__ */ new Map()
      });
    }
    var isEmptyPath = (path40) => path40 == null || typeof path40 === "object" && !!path40[Symbol.iterator]().next().done;
    var Collection = class extends Node2.NodeBase {
      constructor(type, schema) {
        super(type);
        Object.defineProperty(this, "schema", {
          value: schema,
          configurable: true,
          enumerable: false,
          writable: true
        });
      }
      /**
       * Create a copy of this collection.
       *
       * @param schema - If defined, overwrites the original's schema
       */
      clone(schema) {
        const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
        if (schema)
          copy.schema = schema;
        copy.items = copy.items.map((it) => identity3.isNode(it) || identity3.isPair(it) ? it.clone(schema) : it);
        if (this.range)
          copy.range = this.range.slice();
        return copy;
      }
      /**
       * Adds a value to the collection. For `!!map` and `!!omap` the value must
       * be a Pair instance or a `{ key, value }` object, which may not have a key
       * that already exists in the map.
       */
      addIn(path40, value) {
        if (isEmptyPath(path40))
          this.add(value);
        else {
          const [key, ...rest] = path40;
          const node = this.get(key, true);
          if (identity3.isCollection(node))
            node.addIn(rest, value);
          else if (node === void 0 && this.schema)
            this.set(key, collectionFromPath(this.schema, rest, value));
          else
            throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
        }
      }
      /**
       * Removes a value from the collection.
       * @returns `true` if the item was found and removed.
       */
      deleteIn(path40) {
        const [key, ...rest] = path40;
        if (rest.length === 0)
          return this.delete(key);
        const node = this.get(key, true);
        if (identity3.isCollection(node))
          return node.deleteIn(rest);
        else
          throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
      }
      /**
       * Returns item at `key`, or `undefined` if not found. By default unwraps
       * scalar values from their surrounding node; to disable set `keepScalar` to
       * `true` (collections are always returned intact).
       */
      getIn(path40, keepScalar) {
        const [key, ...rest] = path40;
        const node = this.get(key, true);
        if (rest.length === 0)
          return !keepScalar && identity3.isScalar(node) ? node.value : node;
        else
          return identity3.isCollection(node) ? node.getIn(rest, keepScalar) : void 0;
      }
      hasAllNullValues(allowScalar) {
        return this.items.every((node) => {
          if (!identity3.isPair(node))
            return false;
          const n3 = node.value;
          return n3 == null || allowScalar && identity3.isScalar(n3) && n3.value == null && !n3.commentBefore && !n3.comment && !n3.tag;
        });
      }
      /**
       * Checks if the collection includes a value with the key `key`.
       */
      hasIn(path40) {
        const [key, ...rest] = path40;
        if (rest.length === 0)
          return this.has(key);
        const node = this.get(key, true);
        return identity3.isCollection(node) ? node.hasIn(rest) : false;
      }
      /**
       * Sets a value in this collection. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       */
      setIn(path40, value) {
        const [key, ...rest] = path40;
        if (rest.length === 0) {
          this.set(key, value);
        } else {
          const node = this.get(key, true);
          if (identity3.isCollection(node))
            node.setIn(rest, value);
          else if (node === void 0 && this.schema)
            this.set(key, collectionFromPath(this.schema, rest, value));
          else
            throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
        }
      }
    };
    exports.Collection = Collection;
    exports.collectionFromPath = collectionFromPath;
    exports.isEmptyPath = isEmptyPath;
  }
});

// node_modules/yaml/dist/stringify/stringifyComment.js
var require_stringifyComment = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyComment.js"(exports) {
    "use strict";
    var stringifyComment = (str) => str.replace(/^(?!$)(?: $)?/gm, "#");
    function indentComment(comment, indent) {
      if (/^\n+$/.test(comment))
        return comment.substring(1);
      return indent ? comment.replace(/^(?! *$)/gm, indent) : comment;
    }
    var lineComment = (str, indent, comment) => str.endsWith("\n") ? indentComment(comment, indent) : comment.includes("\n") ? "\n" + indentComment(comment, indent) : (str.endsWith(" ") ? "" : " ") + comment;
    exports.indentComment = indentComment;
    exports.lineComment = lineComment;
    exports.stringifyComment = stringifyComment;
  }
});

// node_modules/yaml/dist/stringify/foldFlowLines.js
var require_foldFlowLines = __commonJS({
  "node_modules/yaml/dist/stringify/foldFlowLines.js"(exports) {
    "use strict";
    var FOLD_FLOW = "flow";
    var FOLD_BLOCK = "block";
    var FOLD_QUOTED = "quoted";
    function foldFlowLines(text, indent, mode = "flow", { indentAtStart, lineWidth = 80, minContentWidth = 20, onFold, onOverflow } = {}) {
      if (!lineWidth || lineWidth < 0)
        return text;
      if (lineWidth < minContentWidth)
        minContentWidth = 0;
      const endStep = Math.max(1 + minContentWidth, 1 + lineWidth - indent.length);
      if (text.length <= endStep)
        return text;
      const folds = [];
      const escapedFolds = {};
      let end = lineWidth - indent.length;
      if (typeof indentAtStart === "number") {
        if (indentAtStart > lineWidth - Math.max(2, minContentWidth))
          folds.push(0);
        else
          end = lineWidth - indentAtStart;
      }
      let split = void 0;
      let prev = void 0;
      let overflow = false;
      let i3 = -1;
      let escStart = -1;
      let escEnd = -1;
      if (mode === FOLD_BLOCK) {
        i3 = consumeMoreIndentedLines(text, i3, indent.length);
        if (i3 !== -1)
          end = i3 + endStep;
      }
      for (let ch; ch = text[i3 += 1]; ) {
        if (mode === FOLD_QUOTED && ch === "\\") {
          escStart = i3;
          switch (text[i3 + 1]) {
            case "x":
              i3 += 3;
              break;
            case "u":
              i3 += 5;
              break;
            case "U":
              i3 += 9;
              break;
            default:
              i3 += 1;
          }
          escEnd = i3;
        }
        if (ch === "\n") {
          if (mode === FOLD_BLOCK)
            i3 = consumeMoreIndentedLines(text, i3, indent.length);
          end = i3 + indent.length + endStep;
          split = void 0;
        } else {
          if (ch === " " && prev && prev !== " " && prev !== "\n" && prev !== "	") {
            const next = text[i3 + 1];
            if (next && next !== " " && next !== "\n" && next !== "	")
              split = i3;
          }
          if (i3 >= end) {
            if (split) {
              folds.push(split);
              end = split + endStep;
              split = void 0;
            } else if (mode === FOLD_QUOTED) {
              while (prev === " " || prev === "	") {
                prev = ch;
                ch = text[i3 += 1];
                overflow = true;
              }
              const j = i3 > escEnd + 1 ? i3 - 2 : escStart - 1;
              if (escapedFolds[j])
                return text;
              folds.push(j);
              escapedFolds[j] = true;
              end = j + endStep;
              split = void 0;
            } else {
              overflow = true;
            }
          }
        }
        prev = ch;
      }
      if (overflow && onOverflow)
        onOverflow();
      if (folds.length === 0)
        return text;
      if (onFold)
        onFold();
      let res = text.slice(0, folds[0]);
      for (let i4 = 0; i4 < folds.length; ++i4) {
        const fold = folds[i4];
        const end2 = folds[i4 + 1] || text.length;
        if (fold === 0)
          res = `
${indent}${text.slice(0, end2)}`;
        else {
          if (mode === FOLD_QUOTED && escapedFolds[fold])
            res += `${text[fold]}\\`;
          res += `
${indent}${text.slice(fold + 1, end2)}`;
        }
      }
      return res;
    }
    function consumeMoreIndentedLines(text, i3, indent) {
      let end = i3;
      let start = i3 + 1;
      let ch = text[start];
      while (ch === " " || ch === "	") {
        if (i3 < start + indent) {
          ch = text[++i3];
        } else {
          do {
            ch = text[++i3];
          } while (ch && ch !== "\n");
          end = i3;
          start = i3 + 1;
          ch = text[start];
        }
      }
      return end;
    }
    exports.FOLD_BLOCK = FOLD_BLOCK;
    exports.FOLD_FLOW = FOLD_FLOW;
    exports.FOLD_QUOTED = FOLD_QUOTED;
    exports.foldFlowLines = foldFlowLines;
  }
});

// node_modules/yaml/dist/stringify/stringifyString.js
var require_stringifyString = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyString.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var foldFlowLines = require_foldFlowLines();
    var getFoldOptions = (ctx, isBlock) => ({
      indentAtStart: isBlock ? ctx.indent.length : ctx.indentAtStart,
      lineWidth: ctx.options.lineWidth,
      minContentWidth: ctx.options.minContentWidth
    });
    var containsDocumentMarker = (str) => /^(%|---|\.\.\.)/m.test(str);
    function lineLengthOverLimit(str, lineWidth, indentLength) {
      if (!lineWidth || lineWidth < 0)
        return false;
      const limit = lineWidth - indentLength;
      const strLen = str.length;
      if (strLen <= limit)
        return false;
      for (let i3 = 0, start = 0; i3 < strLen; ++i3) {
        if (str[i3] === "\n") {
          if (i3 - start > limit)
            return true;
          start = i3 + 1;
          if (strLen - start <= limit)
            return false;
        }
      }
      return true;
    }
    function doubleQuotedString(value, ctx) {
      const json = JSON.stringify(value);
      if (ctx.options.doubleQuotedAsJSON)
        return json;
      const { implicitKey } = ctx;
      const minMultiLineLength = ctx.options.doubleQuotedMinMultiLineLength;
      const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
      let str = "";
      let start = 0;
      for (let i3 = 0, ch = json[i3]; ch; ch = json[++i3]) {
        if (ch === " " && json[i3 + 1] === "\\" && json[i3 + 2] === "n") {
          str += json.slice(start, i3) + "\\ ";
          i3 += 1;
          start = i3;
          ch = "\\";
        }
        if (ch === "\\")
          switch (json[i3 + 1]) {
            case "u":
              {
                str += json.slice(start, i3);
                const code = json.substr(i3 + 2, 4);
                switch (code) {
                  case "0000":
                    str += "\\0";
                    break;
                  case "0007":
                    str += "\\a";
                    break;
                  case "000b":
                    str += "\\v";
                    break;
                  case "001b":
                    str += "\\e";
                    break;
                  case "0085":
                    str += "\\N";
                    break;
                  case "00a0":
                    str += "\\_";
                    break;
                  case "2028":
                    str += "\\L";
                    break;
                  case "2029":
                    str += "\\P";
                    break;
                  default:
                    if (code.substr(0, 2) === "00")
                      str += "\\x" + code.substr(2);
                    else
                      str += json.substr(i3, 6);
                }
                i3 += 5;
                start = i3 + 1;
              }
              break;
            case "n":
              if (implicitKey || json[i3 + 2] === '"' || json.length < minMultiLineLength) {
                i3 += 1;
              } else {
                str += json.slice(start, i3) + "\n\n";
                while (json[i3 + 2] === "\\" && json[i3 + 3] === "n" && json[i3 + 4] !== '"') {
                  str += "\n";
                  i3 += 2;
                }
                str += indent;
                if (json[i3 + 2] === " ")
                  str += "\\";
                i3 += 1;
                start = i3 + 1;
              }
              break;
            default:
              i3 += 1;
          }
      }
      str = start ? str + json.slice(start) : json;
      return implicitKey ? str : foldFlowLines.foldFlowLines(str, indent, foldFlowLines.FOLD_QUOTED, getFoldOptions(ctx, false));
    }
    function singleQuotedString(value, ctx) {
      if (ctx.options.singleQuote === false || ctx.implicitKey && value.includes("\n") || /[ \t]\n|\n[ \t]/.test(value))
        return doubleQuotedString(value, ctx);
      const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
      const res = "'" + value.replace(/'/g, "''").replace(/\n+/g, `$&
${indent}`) + "'";
      return ctx.implicitKey ? res : foldFlowLines.foldFlowLines(res, indent, foldFlowLines.FOLD_FLOW, getFoldOptions(ctx, false));
    }
    function quotedString(value, ctx) {
      const { singleQuote } = ctx.options;
      let qs;
      if (singleQuote === false)
        qs = doubleQuotedString;
      else {
        const hasDouble = value.includes('"');
        const hasSingle = value.includes("'");
        if (hasDouble && !hasSingle)
          qs = singleQuotedString;
        else if (hasSingle && !hasDouble)
          qs = doubleQuotedString;
        else
          qs = singleQuote ? singleQuotedString : doubleQuotedString;
      }
      return qs(value, ctx);
    }
    var blockEndNewlines;
    try {
      blockEndNewlines = new RegExp("(^|(?<!\n))\n+(?!\n|$)", "g");
    } catch {
      blockEndNewlines = /\n+(?!\n|$)/g;
    }
    function blockString({ comment, type, value }, ctx, onComment, onChompKeep) {
      const { blockQuote, commentString, lineWidth } = ctx.options;
      if (!blockQuote || /\n[\t ]+$/.test(value)) {
        return quotedString(value, ctx);
      }
      const indent = ctx.indent || (ctx.forceBlockIndent || containsDocumentMarker(value) ? "  " : "");
      const literal2 = blockQuote === "literal" ? true : blockQuote === "folded" || type === Scalar.Scalar.BLOCK_FOLDED ? false : type === Scalar.Scalar.BLOCK_LITERAL ? true : !lineLengthOverLimit(value, lineWidth, indent.length);
      if (!value)
        return literal2 ? "|\n" : ">\n";
      let chomp;
      let endStart;
      for (endStart = value.length; endStart > 0; --endStart) {
        const ch = value[endStart - 1];
        if (ch !== "\n" && ch !== "	" && ch !== " ")
          break;
      }
      let end = value.substring(endStart);
      const endNlPos = end.indexOf("\n");
      if (endNlPos === -1) {
        chomp = "-";
      } else if (value === end || endNlPos !== end.length - 1) {
        chomp = "+";
        if (onChompKeep)
          onChompKeep();
      } else {
        chomp = "";
      }
      if (end) {
        value = value.slice(0, -end.length);
        if (end[end.length - 1] === "\n")
          end = end.slice(0, -1);
        end = end.replace(blockEndNewlines, `$&${indent}`);
      }
      let startWithSpace = false;
      let startEnd;
      let startNlPos = -1;
      for (startEnd = 0; startEnd < value.length; ++startEnd) {
        const ch = value[startEnd];
        if (ch === " ")
          startWithSpace = true;
        else if (ch === "\n")
          startNlPos = startEnd;
        else
          break;
      }
      let start = value.substring(0, startNlPos < startEnd ? startNlPos + 1 : startEnd);
      if (start) {
        value = value.substring(start.length);
        start = start.replace(/\n+/g, `$&${indent}`);
      }
      const indentSize = indent ? "2" : "1";
      let header = (startWithSpace ? indentSize : "") + chomp;
      if (comment) {
        header += " " + commentString(comment.replace(/ ?[\r\n]+/g, " "));
        if (onComment)
          onComment();
      }
      if (!literal2) {
        const foldedValue = value.replace(/\n+/g, "\n$&").replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g, "$1$2").replace(/\n+/g, `$&${indent}`);
        let literalFallback = false;
        const foldOptions = getFoldOptions(ctx, true);
        if (blockQuote !== "folded" && type !== Scalar.Scalar.BLOCK_FOLDED) {
          foldOptions.onOverflow = () => {
            literalFallback = true;
          };
        }
        const body = foldFlowLines.foldFlowLines(`${start}${foldedValue}${end}`, indent, foldFlowLines.FOLD_BLOCK, foldOptions);
        if (!literalFallback)
          return `>${header}
${indent}${body}`;
      }
      value = value.replace(/\n+/g, `$&${indent}`);
      return `|${header}
${indent}${start}${value}${end}`;
    }
    function plainString(item, ctx, onComment, onChompKeep) {
      const { type, value } = item;
      const { actualString, implicitKey, indent, indentStep, inFlow } = ctx;
      if (implicitKey && value.includes("\n") || inFlow && /[[\]{},]/.test(value)) {
        return quotedString(value, ctx);
      }
      if (/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(value)) {
        return implicitKey || inFlow || !value.includes("\n") ? quotedString(value, ctx) : blockString(item, ctx, onComment, onChompKeep);
      }
      if (!implicitKey && !inFlow && type !== Scalar.Scalar.PLAIN && value.includes("\n")) {
        return blockString(item, ctx, onComment, onChompKeep);
      }
      if (containsDocumentMarker(value)) {
        if (indent === "") {
          ctx.forceBlockIndent = true;
          return blockString(item, ctx, onComment, onChompKeep);
        } else if (implicitKey && indent === indentStep) {
          return quotedString(value, ctx);
        }
      }
      const str = value.replace(/\n+/g, `$&
${indent}`);
      if (actualString) {
        const test = (tag) => tag.default && tag.tag !== "tag:yaml.org,2002:str" && tag.test?.test(str);
        const { compat, tags } = ctx.doc.schema;
        if (tags.some(test) || compat?.some(test))
          return quotedString(value, ctx);
      }
      return implicitKey ? str : foldFlowLines.foldFlowLines(str, indent, foldFlowLines.FOLD_FLOW, getFoldOptions(ctx, false));
    }
    function stringifyString(item, ctx, onComment, onChompKeep) {
      const { implicitKey, inFlow } = ctx;
      const ss = typeof item.value === "string" ? item : Object.assign({}, item, { value: String(item.value) });
      let { type } = item;
      if (type !== Scalar.Scalar.QUOTE_DOUBLE) {
        if (/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(ss.value))
          type = Scalar.Scalar.QUOTE_DOUBLE;
      }
      const _stringify = (_type) => {
        switch (_type) {
          case Scalar.Scalar.BLOCK_FOLDED:
          case Scalar.Scalar.BLOCK_LITERAL:
            return implicitKey || inFlow ? quotedString(ss.value, ctx) : blockString(ss, ctx, onComment, onChompKeep);
          case Scalar.Scalar.QUOTE_DOUBLE:
            return doubleQuotedString(ss.value, ctx);
          case Scalar.Scalar.QUOTE_SINGLE:
            return singleQuotedString(ss.value, ctx);
          case Scalar.Scalar.PLAIN:
            return plainString(ss, ctx, onComment, onChompKeep);
          default:
            return null;
        }
      };
      let res = _stringify(type);
      if (res === null) {
        const { defaultKeyType, defaultStringType } = ctx.options;
        const t2 = implicitKey && defaultKeyType || defaultStringType;
        res = _stringify(t2);
        if (res === null)
          throw new Error(`Unsupported default string type ${t2}`);
      }
      return res;
    }
    exports.stringifyString = stringifyString;
  }
});

// node_modules/yaml/dist/stringify/stringify.js
var require_stringify = __commonJS({
  "node_modules/yaml/dist/stringify/stringify.js"(exports) {
    "use strict";
    var anchors = require_anchors();
    var identity3 = require_identity();
    var stringifyComment = require_stringifyComment();
    var stringifyString = require_stringifyString();
    function createStringifyContext(doc, options) {
      const opt = Object.assign({
        blockQuote: true,
        commentString: stringifyComment.stringifyComment,
        defaultKeyType: null,
        defaultStringType: "PLAIN",
        directives: null,
        doubleQuotedAsJSON: false,
        doubleQuotedMinMultiLineLength: 40,
        falseStr: "false",
        flowCollectionPadding: true,
        indentSeq: true,
        lineWidth: 80,
        minContentWidth: 20,
        nullStr: "null",
        simpleKeys: false,
        singleQuote: null,
        trailingComma: false,
        trueStr: "true",
        verifyAliasOrder: true
      }, doc.schema.toStringOptions, options);
      let inFlow;
      switch (opt.collectionStyle) {
        case "block":
          inFlow = false;
          break;
        case "flow":
          inFlow = true;
          break;
        default:
          inFlow = null;
      }
      return {
        anchors: /* @__PURE__ */ new Set(),
        doc,
        flowCollectionPadding: opt.flowCollectionPadding ? " " : "",
        indent: "",
        indentStep: typeof opt.indent === "number" ? " ".repeat(opt.indent) : "  ",
        inFlow,
        options: opt
      };
    }
    function getTagObject(tags, item) {
      if (item.tag) {
        const match = tags.filter((t2) => t2.tag === item.tag);
        if (match.length > 0)
          return match.find((t2) => t2.format === item.format) ?? match[0];
      }
      let tagObj = void 0;
      let obj;
      if (identity3.isScalar(item)) {
        obj = item.value;
        let match = tags.filter((t2) => t2.identify?.(obj));
        if (match.length > 1) {
          const testMatch = match.filter((t2) => t2.test);
          if (testMatch.length > 0)
            match = testMatch;
        }
        tagObj = match.find((t2) => t2.format === item.format) ?? match.find((t2) => !t2.format);
      } else {
        obj = item;
        tagObj = tags.find((t2) => t2.nodeClass && obj instanceof t2.nodeClass);
      }
      if (!tagObj) {
        const name = obj?.constructor?.name ?? (obj === null ? "null" : typeof obj);
        throw new Error(`Tag not resolved for ${name} value`);
      }
      return tagObj;
    }
    function stringifyProps(node, tagObj, { anchors: anchors$1, doc }) {
      if (!doc.directives)
        return "";
      const props = [];
      const anchor = (identity3.isScalar(node) || identity3.isCollection(node)) && node.anchor;
      if (anchor && anchors.anchorIsValid(anchor)) {
        anchors$1.add(anchor);
        props.push(`&${anchor}`);
      }
      const tag = node.tag ?? (tagObj.default ? null : tagObj.tag);
      if (tag)
        props.push(doc.directives.tagString(tag));
      return props.join(" ");
    }
    function stringify(item, ctx, onComment, onChompKeep) {
      if (identity3.isPair(item))
        return item.toString(ctx, onComment, onChompKeep);
      if (identity3.isAlias(item)) {
        if (ctx.doc.directives)
          return item.toString(ctx);
        if (ctx.resolvedAliases?.has(item)) {
          throw new TypeError(`Cannot stringify circular structure without alias nodes`);
        } else {
          if (ctx.resolvedAliases)
            ctx.resolvedAliases.add(item);
          else
            ctx.resolvedAliases = /* @__PURE__ */ new Set([item]);
          item = item.resolve(ctx.doc);
        }
      }
      let tagObj = void 0;
      const node = identity3.isNode(item) ? item : ctx.doc.createNode(item, { onTagObj: (o3) => tagObj = o3 });
      tagObj ?? (tagObj = getTagObject(ctx.doc.schema.tags, node));
      const props = stringifyProps(node, tagObj, ctx);
      if (props.length > 0)
        ctx.indentAtStart = (ctx.indentAtStart ?? 0) + props.length + 1;
      const str = typeof tagObj.stringify === "function" ? tagObj.stringify(node, ctx, onComment, onChompKeep) : identity3.isScalar(node) ? stringifyString.stringifyString(node, ctx, onComment, onChompKeep) : node.toString(ctx, onComment, onChompKeep);
      if (!props)
        return str;
      return identity3.isScalar(node) || str[0] === "{" || str[0] === "[" ? `${props} ${str}` : `${props}
${ctx.indent}${str}`;
    }
    exports.createStringifyContext = createStringifyContext;
    exports.stringify = stringify;
  }
});

// node_modules/yaml/dist/stringify/stringifyPair.js
var require_stringifyPair = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyPair.js"(exports) {
    "use strict";
    var identity3 = require_identity();
    var Scalar = require_Scalar();
    var stringify = require_stringify();
    var stringifyComment = require_stringifyComment();
    function stringifyPair({ key, value }, ctx, onComment, onChompKeep) {
      const { allNullValues, doc, indent, indentStep, options: { commentString, indentSeq, simpleKeys } } = ctx;
      let keyComment = identity3.isNode(key) && key.comment || null;
      if (simpleKeys) {
        if (keyComment) {
          throw new Error("With simple keys, key nodes cannot have comments");
        }
        if (identity3.isCollection(key) || !identity3.isNode(key) && typeof key === "object") {
          const msg = "With simple keys, collection cannot be used as a key value";
          throw new Error(msg);
        }
      }
      let explicitKey = !simpleKeys && (!key || keyComment && value == null && !ctx.inFlow || identity3.isCollection(key) || (identity3.isScalar(key) ? key.type === Scalar.Scalar.BLOCK_FOLDED || key.type === Scalar.Scalar.BLOCK_LITERAL : typeof key === "object"));
      ctx = Object.assign({}, ctx, {
        allNullValues: false,
        implicitKey: !explicitKey && (simpleKeys || !allNullValues),
        indent: indent + indentStep
      });
      let keyCommentDone = false;
      let chompKeep = false;
      let str = stringify.stringify(key, ctx, () => keyCommentDone = true, () => chompKeep = true);
      if (!explicitKey && !ctx.inFlow && str.length > 1024) {
        if (simpleKeys)
          throw new Error("With simple keys, single line scalar must not span more than 1024 characters");
        explicitKey = true;
      }
      if (ctx.inFlow) {
        if (allNullValues || value == null) {
          if (keyCommentDone && onComment)
            onComment();
          return str === "" ? "?" : explicitKey ? `? ${str}` : str;
        }
      } else if (allNullValues && !simpleKeys || value == null && explicitKey) {
        str = `? ${str}`;
        if (keyComment && !keyCommentDone) {
          str += stringifyComment.lineComment(str, ctx.indent, commentString(keyComment));
        } else if (chompKeep && onChompKeep)
          onChompKeep();
        return str;
      }
      if (keyCommentDone)
        keyComment = null;
      if (explicitKey) {
        if (keyComment)
          str += stringifyComment.lineComment(str, ctx.indent, commentString(keyComment));
        str = `? ${str}
${indent}:`;
      } else {
        str = `${str}:`;
        if (keyComment)
          str += stringifyComment.lineComment(str, ctx.indent, commentString(keyComment));
      }
      let vsb, vcb, valueComment;
      if (identity3.isNode(value)) {
        vsb = !!value.spaceBefore;
        vcb = value.commentBefore;
        valueComment = value.comment;
      } else {
        vsb = false;
        vcb = null;
        valueComment = null;
        if (value && typeof value === "object")
          value = doc.createNode(value);
      }
      ctx.implicitKey = false;
      if (!explicitKey && !keyComment && identity3.isScalar(value))
        ctx.indentAtStart = str.length + 1;
      chompKeep = false;
      if (!indentSeq && indentStep.length >= 2 && !ctx.inFlow && !explicitKey && identity3.isSeq(value) && !value.flow && !value.tag && !value.anchor) {
        ctx.indent = ctx.indent.substring(2);
      }
      let valueCommentDone = false;
      const valueStr = stringify.stringify(value, ctx, () => valueCommentDone = true, () => chompKeep = true);
      let ws = " ";
      if (keyComment || vsb || vcb) {
        ws = vsb ? "\n" : "";
        if (vcb) {
          const cs = commentString(vcb);
          ws += `
${stringifyComment.indentComment(cs, ctx.indent)}`;
        }
        if (valueStr === "" && !ctx.inFlow) {
          if (ws === "\n" && valueComment)
            ws = "\n\n";
        } else {
          ws += `
${ctx.indent}`;
        }
      } else if (!explicitKey && identity3.isCollection(value)) {
        const vs0 = valueStr[0];
        const nl0 = valueStr.indexOf("\n");
        const hasNewline = nl0 !== -1;
        const flow = ctx.inFlow ?? value.flow ?? value.items.length === 0;
        if (hasNewline || !flow) {
          let hasPropsLine = false;
          if (hasNewline && (vs0 === "&" || vs0 === "!")) {
            let sp0 = valueStr.indexOf(" ");
            if (vs0 === "&" && sp0 !== -1 && sp0 < nl0 && valueStr[sp0 + 1] === "!") {
              sp0 = valueStr.indexOf(" ", sp0 + 1);
            }
            if (sp0 === -1 || nl0 < sp0)
              hasPropsLine = true;
          }
          if (!hasPropsLine)
            ws = `
${ctx.indent}`;
        }
      } else if (valueStr === "" || valueStr[0] === "\n") {
        ws = "";
      }
      str += ws + valueStr;
      if (ctx.inFlow) {
        if (valueCommentDone && onComment)
          onComment();
      } else if (valueComment && !valueCommentDone) {
        str += stringifyComment.lineComment(str, ctx.indent, commentString(valueComment));
      } else if (chompKeep && onChompKeep) {
        onChompKeep();
      }
      return str;
    }
    exports.stringifyPair = stringifyPair;
  }
});

// node_modules/yaml/dist/log.js
var require_log = __commonJS({
  "node_modules/yaml/dist/log.js"(exports) {
    "use strict";
    var node_process = __require("process");
    function debug(logLevel, ...messages) {
      if (logLevel === "debug")
        console.log(...messages);
    }
    function warn(logLevel, warning) {
      if (logLevel === "debug" || logLevel === "warn") {
        if (typeof node_process.emitWarning === "function")
          node_process.emitWarning(warning);
        else
          console.warn(warning);
      }
    }
    exports.debug = debug;
    exports.warn = warn;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/merge.js
var require_merge = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/merge.js"(exports) {
    "use strict";
    var identity3 = require_identity();
    var Scalar = require_Scalar();
    var MERGE_KEY = "<<";
    var merge = {
      identify: (value) => value === MERGE_KEY || typeof value === "symbol" && value.description === MERGE_KEY,
      default: "key",
      tag: "tag:yaml.org,2002:merge",
      test: /^<<$/,
      resolve: () => Object.assign(new Scalar.Scalar(Symbol(MERGE_KEY)), {
        addToJSMap: addMergeToJSMap
      }),
      stringify: () => MERGE_KEY
    };
    var isMergeKey = (ctx, key) => (merge.identify(key) || identity3.isScalar(key) && (!key.type || key.type === Scalar.Scalar.PLAIN) && merge.identify(key.value)) && ctx?.doc.schema.tags.some((tag) => tag.tag === merge.tag && tag.default);
    function addMergeToJSMap(ctx, map, value) {
      const source = resolveAliasValue(ctx, value);
      if (identity3.isSeq(source))
        for (const it of source.items)
          mergeValue(ctx, map, it);
      else if (Array.isArray(source))
        for (const it of source)
          mergeValue(ctx, map, it);
      else
        mergeValue(ctx, map, source);
    }
    function mergeValue(ctx, map, value) {
      const source = resolveAliasValue(ctx, value);
      if (!identity3.isMap(source))
        throw new Error("Merge sources must be maps or map aliases");
      const srcMap = source.toJSON(null, ctx, Map);
      for (const [key, value2] of srcMap) {
        if (map instanceof Map) {
          if (!map.has(key))
            map.set(key, value2);
        } else if (map instanceof Set) {
          map.add(key);
        } else if (!Object.prototype.hasOwnProperty.call(map, key)) {
          Object.defineProperty(map, key, {
            value: value2,
            writable: true,
            enumerable: true,
            configurable: true
          });
        }
      }
      return map;
    }
    function resolveAliasValue(ctx, value) {
      return ctx && identity3.isAlias(value) ? value.resolve(ctx.doc, ctx) : value;
    }
    exports.addMergeToJSMap = addMergeToJSMap;
    exports.isMergeKey = isMergeKey;
    exports.merge = merge;
  }
});

// node_modules/yaml/dist/nodes/addPairToJSMap.js
var require_addPairToJSMap = __commonJS({
  "node_modules/yaml/dist/nodes/addPairToJSMap.js"(exports) {
    "use strict";
    var log = require_log();
    var merge = require_merge();
    var stringify = require_stringify();
    var identity3 = require_identity();
    var toJS = require_toJS();
    function addPairToJSMap(ctx, map, { key, value }) {
      if (identity3.isNode(key) && key.addToJSMap)
        key.addToJSMap(ctx, map, value);
      else if (merge.isMergeKey(ctx, key))
        merge.addMergeToJSMap(ctx, map, value);
      else {
        const jsKey = toJS.toJS(key, "", ctx);
        if (map instanceof Map) {
          map.set(jsKey, toJS.toJS(value, jsKey, ctx));
        } else if (map instanceof Set) {
          map.add(jsKey);
        } else {
          const stringKey = stringifyKey(key, jsKey, ctx);
          const jsValue = toJS.toJS(value, stringKey, ctx);
          if (stringKey in map)
            Object.defineProperty(map, stringKey, {
              value: jsValue,
              writable: true,
              enumerable: true,
              configurable: true
            });
          else
            map[stringKey] = jsValue;
        }
      }
      return map;
    }
    function stringifyKey(key, jsKey, ctx) {
      if (jsKey === null)
        return "";
      if (typeof jsKey !== "object")
        return String(jsKey);
      if (identity3.isNode(key) && ctx?.doc) {
        const strCtx = stringify.createStringifyContext(ctx.doc, {});
        strCtx.anchors = /* @__PURE__ */ new Set();
        for (const node of ctx.anchors.keys())
          strCtx.anchors.add(node.anchor);
        strCtx.inFlow = true;
        strCtx.inStringifyKey = true;
        const strKey = key.toString(strCtx);
        if (!ctx.mapKeyWarned) {
          let jsonStr = JSON.stringify(strKey);
          if (jsonStr.length > 40)
            jsonStr = jsonStr.substring(0, 36) + '..."';
          log.warn(ctx.doc.options.logLevel, `Keys with collection values will be stringified due to JS Object restrictions: ${jsonStr}. Set mapAsMap: true to use object keys.`);
          ctx.mapKeyWarned = true;
        }
        return strKey;
      }
      return JSON.stringify(jsKey);
    }
    exports.addPairToJSMap = addPairToJSMap;
  }
});

// node_modules/yaml/dist/nodes/Pair.js
var require_Pair = __commonJS({
  "node_modules/yaml/dist/nodes/Pair.js"(exports) {
    "use strict";
    var createNode = require_createNode();
    var stringifyPair = require_stringifyPair();
    var addPairToJSMap = require_addPairToJSMap();
    var identity3 = require_identity();
    function createPair(key, value, ctx) {
      const k = createNode.createNode(key, void 0, ctx);
      const v = createNode.createNode(value, void 0, ctx);
      return new Pair(k, v);
    }
    var Pair = class _Pair {
      constructor(key, value = null) {
        Object.defineProperty(this, identity3.NODE_TYPE, { value: identity3.PAIR });
        this.key = key;
        this.value = value;
      }
      clone(schema) {
        let { key, value } = this;
        if (identity3.isNode(key))
          key = key.clone(schema);
        if (identity3.isNode(value))
          value = value.clone(schema);
        return new _Pair(key, value);
      }
      toJSON(_, ctx) {
        const pair = ctx?.mapAsMap ? /* @__PURE__ */ new Map() : {};
        return addPairToJSMap.addPairToJSMap(ctx, pair, this);
      }
      toString(ctx, onComment, onChompKeep) {
        return ctx?.doc ? stringifyPair.stringifyPair(this, ctx, onComment, onChompKeep) : JSON.stringify(this);
      }
    };
    exports.Pair = Pair;
    exports.createPair = createPair;
  }
});

// node_modules/yaml/dist/stringify/stringifyCollection.js
var require_stringifyCollection = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyCollection.js"(exports) {
    "use strict";
    var identity3 = require_identity();
    var stringify = require_stringify();
    var stringifyComment = require_stringifyComment();
    function stringifyCollection(collection, ctx, options) {
      const flow = ctx.inFlow ?? collection.flow;
      const stringify2 = flow ? stringifyFlowCollection : stringifyBlockCollection;
      return stringify2(collection, ctx, options);
    }
    function stringifyBlockCollection({ comment, items }, ctx, { blockItemPrefix, flowChars, itemIndent, onChompKeep, onComment }) {
      const { indent, options: { commentString } } = ctx;
      const itemCtx = Object.assign({}, ctx, { indent: itemIndent, type: null });
      let chompKeep = false;
      const lines3 = [];
      for (let i3 = 0; i3 < items.length; ++i3) {
        const item = items[i3];
        let comment2 = null;
        if (identity3.isNode(item)) {
          if (!chompKeep && item.spaceBefore)
            lines3.push("");
          addCommentBefore(ctx, lines3, item.commentBefore, chompKeep);
          if (item.comment)
            comment2 = item.comment;
        } else if (identity3.isPair(item)) {
          const ik = identity3.isNode(item.key) ? item.key : null;
          if (ik) {
            if (!chompKeep && ik.spaceBefore)
              lines3.push("");
            addCommentBefore(ctx, lines3, ik.commentBefore, chompKeep);
          }
        }
        chompKeep = false;
        let str2 = stringify.stringify(item, itemCtx, () => comment2 = null, () => chompKeep = true);
        if (comment2)
          str2 += stringifyComment.lineComment(str2, itemIndent, commentString(comment2));
        if (chompKeep && comment2)
          chompKeep = false;
        lines3.push(blockItemPrefix + str2);
      }
      let str;
      if (lines3.length === 0) {
        str = flowChars.start + flowChars.end;
      } else {
        str = lines3[0];
        for (let i3 = 1; i3 < lines3.length; ++i3) {
          const line = lines3[i3];
          str += line ? `
${indent}${line}` : "\n";
        }
      }
      if (comment) {
        str += "\n" + stringifyComment.indentComment(commentString(comment), indent);
        if (onComment)
          onComment();
      } else if (chompKeep && onChompKeep)
        onChompKeep();
      return str;
    }
    function stringifyFlowCollection({ items }, ctx, { flowChars, itemIndent }) {
      const { indent, indentStep, flowCollectionPadding: fcPadding, options: { commentString } } = ctx;
      itemIndent += indentStep;
      const itemCtx = Object.assign({}, ctx, {
        indent: itemIndent,
        inFlow: true,
        type: null
      });
      let reqNewline = false;
      let linesAtValue = 0;
      const lines3 = [];
      for (let i3 = 0; i3 < items.length; ++i3) {
        const item = items[i3];
        let comment = null;
        if (identity3.isNode(item)) {
          if (item.spaceBefore)
            lines3.push("");
          addCommentBefore(ctx, lines3, item.commentBefore, false);
          if (item.comment)
            comment = item.comment;
        } else if (identity3.isPair(item)) {
          const ik = identity3.isNode(item.key) ? item.key : null;
          if (ik) {
            if (ik.spaceBefore)
              lines3.push("");
            addCommentBefore(ctx, lines3, ik.commentBefore, false);
            if (ik.comment)
              reqNewline = true;
          }
          const iv = identity3.isNode(item.value) ? item.value : null;
          if (iv) {
            if (iv.comment)
              comment = iv.comment;
            if (iv.commentBefore)
              reqNewline = true;
          } else if (item.value == null && ik?.comment) {
            comment = ik.comment;
          }
        }
        if (comment)
          reqNewline = true;
        let str = stringify.stringify(item, itemCtx, () => comment = null);
        reqNewline || (reqNewline = lines3.length > linesAtValue || str.includes("\n"));
        if (i3 < items.length - 1) {
          str += ",";
        } else if (ctx.options.trailingComma) {
          if (ctx.options.lineWidth > 0) {
            reqNewline || (reqNewline = lines3.reduce((sum, line) => sum + line.length + 2, 2) + (str.length + 2) > ctx.options.lineWidth);
          }
          if (reqNewline) {
            str += ",";
          }
        }
        if (comment)
          str += stringifyComment.lineComment(str, itemIndent, commentString(comment));
        lines3.push(str);
        linesAtValue = lines3.length;
      }
      const { start, end } = flowChars;
      if (lines3.length === 0) {
        return start + end;
      } else {
        if (!reqNewline) {
          const len = lines3.reduce((sum, line) => sum + line.length + 2, 2);
          reqNewline = ctx.options.lineWidth > 0 && len > ctx.options.lineWidth;
        }
        if (reqNewline) {
          let str = start;
          for (const line of lines3)
            str += line ? `
${indentStep}${indent}${line}` : "\n";
          return `${str}
${indent}${end}`;
        } else {
          return `${start}${fcPadding}${lines3.join(" ")}${fcPadding}${end}`;
        }
      }
    }
    function addCommentBefore({ indent, options: { commentString } }, lines3, comment, chompKeep) {
      if (comment && chompKeep)
        comment = comment.replace(/^\n+/, "");
      if (comment) {
        const ic = stringifyComment.indentComment(commentString(comment), indent);
        lines3.push(ic.trimStart());
      }
    }
    exports.stringifyCollection = stringifyCollection;
  }
});

// node_modules/yaml/dist/nodes/YAMLMap.js
var require_YAMLMap = __commonJS({
  "node_modules/yaml/dist/nodes/YAMLMap.js"(exports) {
    "use strict";
    var stringifyCollection = require_stringifyCollection();
    var addPairToJSMap = require_addPairToJSMap();
    var Collection = require_Collection();
    var identity3 = require_identity();
    var Pair = require_Pair();
    var Scalar = require_Scalar();
    function findPair(items, key) {
      const k = identity3.isScalar(key) ? key.value : key;
      for (const it of items) {
        if (identity3.isPair(it)) {
          if (it.key === key || it.key === k)
            return it;
          if (identity3.isScalar(it.key) && it.key.value === k)
            return it;
        }
      }
      return void 0;
    }
    var YAMLMap = class extends Collection.Collection {
      static get tagName() {
        return "tag:yaml.org,2002:map";
      }
      constructor(schema) {
        super(identity3.MAP, schema);
        this.items = [];
      }
      /**
       * A generic collection parsing method that can be extended
       * to other node classes that inherit from YAMLMap
       */
      static from(schema, obj, ctx) {
        const { keepUndefined, replacer } = ctx;
        const map = new this(schema);
        const add = (key, value) => {
          if (typeof replacer === "function")
            value = replacer.call(obj, key, value);
          else if (Array.isArray(replacer) && !replacer.includes(key))
            return;
          if (value !== void 0 || keepUndefined)
            map.items.push(Pair.createPair(key, value, ctx));
        };
        if (obj instanceof Map) {
          for (const [key, value] of obj)
            add(key, value);
        } else if (obj && typeof obj === "object") {
          for (const key of Object.keys(obj))
            add(key, obj[key]);
        }
        if (typeof schema.sortMapEntries === "function") {
          map.items.sort(schema.sortMapEntries);
        }
        return map;
      }
      /**
       * Adds a value to the collection.
       *
       * @param overwrite - If not set `true`, using a key that is already in the
       *   collection will throw. Otherwise, overwrites the previous value.
       */
      add(pair, overwrite) {
        let _pair;
        if (identity3.isPair(pair))
          _pair = pair;
        else if (!pair || typeof pair !== "object" || !("key" in pair)) {
          _pair = new Pair.Pair(pair, pair?.value);
        } else
          _pair = new Pair.Pair(pair.key, pair.value);
        const prev = findPair(this.items, _pair.key);
        const sortEntries = this.schema?.sortMapEntries;
        if (prev) {
          if (!overwrite)
            throw new Error(`Key ${_pair.key} already set`);
          if (identity3.isScalar(prev.value) && Scalar.isScalarValue(_pair.value))
            prev.value.value = _pair.value;
          else
            prev.value = _pair.value;
        } else if (sortEntries) {
          const i3 = this.items.findIndex((item) => sortEntries(_pair, item) < 0);
          if (i3 === -1)
            this.items.push(_pair);
          else
            this.items.splice(i3, 0, _pair);
        } else {
          this.items.push(_pair);
        }
      }
      delete(key) {
        const it = findPair(this.items, key);
        if (!it)
          return false;
        const del = this.items.splice(this.items.indexOf(it), 1);
        return del.length > 0;
      }
      get(key, keepScalar) {
        const it = findPair(this.items, key);
        const node = it?.value;
        return (!keepScalar && identity3.isScalar(node) ? node.value : node) ?? void 0;
      }
      has(key) {
        return !!findPair(this.items, key);
      }
      set(key, value) {
        this.add(new Pair.Pair(key, value), true);
      }
      /**
       * @param ctx - Conversion context, originally set in Document#toJS()
       * @param {Class} Type - If set, forces the returned collection type
       * @returns Instance of Type, Map, or Object
       */
      toJSON(_, ctx, Type) {
        const map = Type ? new Type() : ctx?.mapAsMap ? /* @__PURE__ */ new Map() : {};
        if (ctx?.onCreate)
          ctx.onCreate(map);
        for (const item of this.items)
          addPairToJSMap.addPairToJSMap(ctx, map, item);
        return map;
      }
      toString(ctx, onComment, onChompKeep) {
        if (!ctx)
          return JSON.stringify(this);
        for (const item of this.items) {
          if (!identity3.isPair(item))
            throw new Error(`Map items must all be pairs; found ${JSON.stringify(item)} instead`);
        }
        if (!ctx.allNullValues && this.hasAllNullValues(false))
          ctx = Object.assign({}, ctx, { allNullValues: true });
        return stringifyCollection.stringifyCollection(this, ctx, {
          blockItemPrefix: "",
          flowChars: { start: "{", end: "}" },
          itemIndent: ctx.indent || "",
          onChompKeep,
          onComment
        });
      }
    };
    exports.YAMLMap = YAMLMap;
    exports.findPair = findPair;
  }
});

// node_modules/yaml/dist/schema/common/map.js
var require_map = __commonJS({
  "node_modules/yaml/dist/schema/common/map.js"(exports) {
    "use strict";
    var identity3 = require_identity();
    var YAMLMap = require_YAMLMap();
    var map = {
      collection: "map",
      default: true,
      nodeClass: YAMLMap.YAMLMap,
      tag: "tag:yaml.org,2002:map",
      resolve(map2, onError) {
        if (!identity3.isMap(map2))
          onError("Expected a mapping for this tag");
        return map2;
      },
      createNode: (schema, obj, ctx) => YAMLMap.YAMLMap.from(schema, obj, ctx)
    };
    exports.map = map;
  }
});

// node_modules/yaml/dist/nodes/YAMLSeq.js
var require_YAMLSeq = __commonJS({
  "node_modules/yaml/dist/nodes/YAMLSeq.js"(exports) {
    "use strict";
    var createNode = require_createNode();
    var stringifyCollection = require_stringifyCollection();
    var Collection = require_Collection();
    var identity3 = require_identity();
    var Scalar = require_Scalar();
    var toJS = require_toJS();
    var YAMLSeq = class extends Collection.Collection {
      static get tagName() {
        return "tag:yaml.org,2002:seq";
      }
      constructor(schema) {
        super(identity3.SEQ, schema);
        this.items = [];
      }
      add(value) {
        this.items.push(value);
      }
      /**
       * Removes a value from the collection.
       *
       * `key` must contain a representation of an integer for this to succeed.
       * It may be wrapped in a `Scalar`.
       *
       * @returns `true` if the item was found and removed.
       */
      delete(key) {
        const idx = asItemIndex(key);
        if (typeof idx !== "number")
          return false;
        const del = this.items.splice(idx, 1);
        return del.length > 0;
      }
      get(key, keepScalar) {
        const idx = asItemIndex(key);
        if (typeof idx !== "number")
          return void 0;
        const it = this.items[idx];
        return !keepScalar && identity3.isScalar(it) ? it.value : it;
      }
      /**
       * Checks if the collection includes a value with the key `key`.
       *
       * `key` must contain a representation of an integer for this to succeed.
       * It may be wrapped in a `Scalar`.
       */
      has(key) {
        const idx = asItemIndex(key);
        return typeof idx === "number" && idx < this.items.length;
      }
      /**
       * Sets a value in this collection. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       *
       * If `key` does not contain a representation of an integer, this will throw.
       * It may be wrapped in a `Scalar`.
       */
      set(key, value) {
        const idx = asItemIndex(key);
        if (typeof idx !== "number")
          throw new Error(`Expected a valid index, not ${key}.`);
        const prev = this.items[idx];
        if (identity3.isScalar(prev) && Scalar.isScalarValue(value))
          prev.value = value;
        else
          this.items[idx] = value;
      }
      toJSON(_, ctx) {
        const seq = [];
        if (ctx?.onCreate)
          ctx.onCreate(seq);
        let i3 = 0;
        for (const item of this.items)
          seq.push(toJS.toJS(item, String(i3++), ctx));
        return seq;
      }
      toString(ctx, onComment, onChompKeep) {
        if (!ctx)
          return JSON.stringify(this);
        return stringifyCollection.stringifyCollection(this, ctx, {
          blockItemPrefix: "- ",
          flowChars: { start: "[", end: "]" },
          itemIndent: (ctx.indent || "") + "  ",
          onChompKeep,
          onComment
        });
      }
      static from(schema, obj, ctx) {
        const { replacer } = ctx;
        const seq = new this(schema);
        if (obj && Symbol.iterator in Object(obj)) {
          let i3 = 0;
          for (let it of obj) {
            if (typeof replacer === "function") {
              const key = obj instanceof Set ? it : String(i3++);
              it = replacer.call(obj, key, it);
            }
            seq.items.push(createNode.createNode(it, void 0, ctx));
          }
        }
        return seq;
      }
    };
    function asItemIndex(key) {
      let idx = identity3.isScalar(key) ? key.value : key;
      if (idx && typeof idx === "string")
        idx = Number(idx);
      return typeof idx === "number" && Number.isInteger(idx) && idx >= 0 ? idx : null;
    }
    exports.YAMLSeq = YAMLSeq;
  }
});

// node_modules/yaml/dist/schema/common/seq.js
var require_seq = __commonJS({
  "node_modules/yaml/dist/schema/common/seq.js"(exports) {
    "use strict";
    var identity3 = require_identity();
    var YAMLSeq = require_YAMLSeq();
    var seq = {
      collection: "seq",
      default: true,
      nodeClass: YAMLSeq.YAMLSeq,
      tag: "tag:yaml.org,2002:seq",
      resolve(seq2, onError) {
        if (!identity3.isSeq(seq2))
          onError("Expected a sequence for this tag");
        return seq2;
      },
      createNode: (schema, obj, ctx) => YAMLSeq.YAMLSeq.from(schema, obj, ctx)
    };
    exports.seq = seq;
  }
});

// node_modules/yaml/dist/schema/common/string.js
var require_string = __commonJS({
  "node_modules/yaml/dist/schema/common/string.js"(exports) {
    "use strict";
    var stringifyString = require_stringifyString();
    var string2 = {
      identify: (value) => typeof value === "string",
      default: true,
      tag: "tag:yaml.org,2002:str",
      resolve: (str) => str,
      stringify(item, ctx, onComment, onChompKeep) {
        ctx = Object.assign({ actualString: true }, ctx);
        return stringifyString.stringifyString(item, ctx, onComment, onChompKeep);
      }
    };
    exports.string = string2;
  }
});

// node_modules/yaml/dist/schema/common/null.js
var require_null = __commonJS({
  "node_modules/yaml/dist/schema/common/null.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var nullTag = {
      identify: (value) => value == null,
      createNode: () => new Scalar.Scalar(null),
      default: true,
      tag: "tag:yaml.org,2002:null",
      test: /^(?:~|[Nn]ull|NULL)?$/,
      resolve: () => new Scalar.Scalar(null),
      stringify: ({ source }, ctx) => typeof source === "string" && nullTag.test.test(source) ? source : ctx.options.nullStr
    };
    exports.nullTag = nullTag;
  }
});

// node_modules/yaml/dist/schema/core/bool.js
var require_bool = __commonJS({
  "node_modules/yaml/dist/schema/core/bool.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var boolTag = {
      identify: (value) => typeof value === "boolean",
      default: true,
      tag: "tag:yaml.org,2002:bool",
      test: /^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,
      resolve: (str) => new Scalar.Scalar(str[0] === "t" || str[0] === "T"),
      stringify({ source, value }, ctx) {
        if (source && boolTag.test.test(source)) {
          const sv = source[0] === "t" || source[0] === "T";
          if (value === sv)
            return source;
        }
        return value ? ctx.options.trueStr : ctx.options.falseStr;
      }
    };
    exports.boolTag = boolTag;
  }
});

// node_modules/yaml/dist/stringify/stringifyNumber.js
var require_stringifyNumber = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyNumber.js"(exports) {
    "use strict";
    function stringifyNumber({ format: format2, minFractionDigits, tag, value }) {
      if (typeof value === "bigint")
        return String(value);
      const num = typeof value === "number" ? value : Number(value);
      if (!isFinite(num))
        return isNaN(num) ? ".nan" : num < 0 ? "-.inf" : ".inf";
      let n3 = Object.is(value, -0) ? "-0" : JSON.stringify(value);
      if (!format2 && minFractionDigits && (!tag || tag === "tag:yaml.org,2002:float") && /^-?\d/.test(n3) && !n3.includes("e")) {
        let i3 = n3.indexOf(".");
        if (i3 < 0) {
          i3 = n3.length;
          n3 += ".";
        }
        let d2 = minFractionDigits - (n3.length - i3 - 1);
        while (d2-- > 0)
          n3 += "0";
      }
      return n3;
    }
    exports.stringifyNumber = stringifyNumber;
  }
});

// node_modules/yaml/dist/schema/core/float.js
var require_float = __commonJS({
  "node_modules/yaml/dist/schema/core/float.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var stringifyNumber = require_stringifyNumber();
    var floatNaN = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
      resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
      stringify: stringifyNumber.stringifyNumber
    };
    var floatExp = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      format: "EXP",
      test: /^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
      resolve: (str) => parseFloat(str),
      stringify(node) {
        const num = Number(node.value);
        return isFinite(num) ? num.toExponential() : stringifyNumber.stringifyNumber(node);
      }
    };
    var float = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
      resolve(str) {
        const node = new Scalar.Scalar(parseFloat(str));
        const dot = str.indexOf(".");
        if (dot !== -1 && str[str.length - 1] === "0")
          node.minFractionDigits = str.length - dot - 1;
        return node;
      },
      stringify: stringifyNumber.stringifyNumber
    };
    exports.float = float;
    exports.floatExp = floatExp;
    exports.floatNaN = floatNaN;
  }
});

// node_modules/yaml/dist/schema/core/int.js
var require_int = __commonJS({
  "node_modules/yaml/dist/schema/core/int.js"(exports) {
    "use strict";
    var stringifyNumber = require_stringifyNumber();
    var intIdentify = (value) => typeof value === "bigint" || Number.isInteger(value);
    var intResolve = (str, offset, radix, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str.substring(offset), radix);
    function intStringify(node, radix, prefix) {
      const { value } = node;
      if (intIdentify(value) && value >= 0)
        return prefix + value.toString(radix);
      return stringifyNumber.stringifyNumber(node);
    }
    var intOct = {
      identify: (value) => intIdentify(value) && value >= 0,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "OCT",
      test: /^0o[0-7]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 8, opt),
      stringify: (node) => intStringify(node, 8, "0o")
    };
    var int = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      test: /^[-+]?[0-9]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt),
      stringify: stringifyNumber.stringifyNumber
    };
    var intHex = {
      identify: (value) => intIdentify(value) && value >= 0,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "HEX",
      test: /^0x[0-9a-fA-F]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt),
      stringify: (node) => intStringify(node, 16, "0x")
    };
    exports.int = int;
    exports.intHex = intHex;
    exports.intOct = intOct;
  }
});

// node_modules/yaml/dist/schema/core/schema.js
var require_schema = __commonJS({
  "node_modules/yaml/dist/schema/core/schema.js"(exports) {
    "use strict";
    var map = require_map();
    var _null = require_null();
    var seq = require_seq();
    var string2 = require_string();
    var bool = require_bool();
    var float = require_float();
    var int = require_int();
    var schema = [
      map.map,
      seq.seq,
      string2.string,
      _null.nullTag,
      bool.boolTag,
      int.intOct,
      int.int,
      int.intHex,
      float.floatNaN,
      float.floatExp,
      float.float
    ];
    exports.schema = schema;
  }
});

// node_modules/yaml/dist/schema/json/schema.js
var require_schema2 = __commonJS({
  "node_modules/yaml/dist/schema/json/schema.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var map = require_map();
    var seq = require_seq();
    function intIdentify(value) {
      return typeof value === "bigint" || Number.isInteger(value);
    }
    var stringifyJSON = ({ value }) => JSON.stringify(value);
    var jsonScalars = [
      {
        identify: (value) => typeof value === "string",
        default: true,
        tag: "tag:yaml.org,2002:str",
        resolve: (str) => str,
        stringify: stringifyJSON
      },
      {
        identify: (value) => value == null,
        createNode: () => new Scalar.Scalar(null),
        default: true,
        tag: "tag:yaml.org,2002:null",
        test: /^null$/,
        resolve: () => null,
        stringify: stringifyJSON
      },
      {
        identify: (value) => typeof value === "boolean",
        default: true,
        tag: "tag:yaml.org,2002:bool",
        test: /^true$|^false$/,
        resolve: (str) => str === "true",
        stringify: stringifyJSON
      },
      {
        identify: intIdentify,
        default: true,
        tag: "tag:yaml.org,2002:int",
        test: /^-?(?:0|[1-9][0-9]*)$/,
        resolve: (str, _onError, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str, 10),
        stringify: ({ value }) => intIdentify(value) ? value.toString() : JSON.stringify(value)
      },
      {
        identify: (value) => typeof value === "number",
        default: true,
        tag: "tag:yaml.org,2002:float",
        test: /^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
        resolve: (str) => parseFloat(str),
        stringify: stringifyJSON
      }
    ];
    var jsonError = {
      default: true,
      tag: "",
      test: /^/,
      resolve(str, onError) {
        onError(`Unresolved plain scalar ${JSON.stringify(str)}`);
        return str;
      }
    };
    var schema = [map.map, seq.seq].concat(jsonScalars, jsonError);
    exports.schema = schema;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/binary.js
var require_binary = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/binary.js"(exports) {
    "use strict";
    var node_buffer = __require("buffer");
    var Scalar = require_Scalar();
    var stringifyString = require_stringifyString();
    var binary = {
      identify: (value) => value instanceof Uint8Array,
      // Buffer inherits from Uint8Array
      default: false,
      tag: "tag:yaml.org,2002:binary",
      /**
       * Returns a Buffer in node and an Uint8Array in browsers
       *
       * To use the resulting buffer as an image, you'll want to do something like:
       *
       *   const blob = new Blob([buffer], { type: 'image/jpeg' })
       *   document.querySelector('#photo').src = URL.createObjectURL(blob)
       */
      resolve(src, onError) {
        if (typeof node_buffer.Buffer === "function") {
          return node_buffer.Buffer.from(src, "base64");
        } else if (typeof atob === "function") {
          const str = atob(src.replace(/[\n\r]/g, ""));
          const buffer = new Uint8Array(str.length);
          for (let i3 = 0; i3 < str.length; ++i3)
            buffer[i3] = str.charCodeAt(i3);
          return buffer;
        } else {
          onError("This environment does not support reading binary tags; either Buffer or atob is required");
          return src;
        }
      },
      stringify({ comment, type, value }, ctx, onComment, onChompKeep) {
        if (!value)
          return "";
        const buf = value;
        let str;
        if (typeof node_buffer.Buffer === "function") {
          str = buf instanceof node_buffer.Buffer ? buf.toString("base64") : node_buffer.Buffer.from(buf.buffer).toString("base64");
        } else if (typeof btoa === "function") {
          let s2 = "";
          for (let i3 = 0; i3 < buf.length; ++i3)
            s2 += String.fromCharCode(buf[i3]);
          str = btoa(s2);
        } else {
          throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");
        }
        type ?? (type = Scalar.Scalar.BLOCK_LITERAL);
        if (type !== Scalar.Scalar.QUOTE_DOUBLE) {
          const lineWidth = Math.max(ctx.options.lineWidth - ctx.indent.length, ctx.options.minContentWidth);
          const n3 = Math.ceil(str.length / lineWidth);
          const lines3 = new Array(n3);
          for (let i3 = 0, o3 = 0; i3 < n3; ++i3, o3 += lineWidth) {
            lines3[i3] = str.substr(o3, lineWidth);
          }
          str = lines3.join(type === Scalar.Scalar.BLOCK_LITERAL ? "\n" : " ");
        }
        return stringifyString.stringifyString({ comment, type, value: str }, ctx, onComment, onChompKeep);
      }
    };
    exports.binary = binary;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/pairs.js
var require_pairs = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/pairs.js"(exports) {
    "use strict";
    var identity3 = require_identity();
    var Pair = require_Pair();
    var Scalar = require_Scalar();
    var YAMLSeq = require_YAMLSeq();
    function resolvePairs(seq, onError) {
      if (identity3.isSeq(seq)) {
        for (let i3 = 0; i3 < seq.items.length; ++i3) {
          let item = seq.items[i3];
          if (identity3.isPair(item))
            continue;
          else if (identity3.isMap(item)) {
            if (item.items.length > 1)
              onError("Each pair must have its own sequence indicator");
            const pair = item.items[0] || new Pair.Pair(new Scalar.Scalar(null));
            if (item.commentBefore)
              pair.key.commentBefore = pair.key.commentBefore ? `${item.commentBefore}
${pair.key.commentBefore}` : item.commentBefore;
            if (item.comment) {
              const cn = pair.value ?? pair.key;
              cn.comment = cn.comment ? `${item.comment}
${cn.comment}` : item.comment;
            }
            item = pair;
          }
          seq.items[i3] = identity3.isPair(item) ? item : new Pair.Pair(item);
        }
      } else
        onError("Expected a sequence for this tag");
      return seq;
    }
    function createPairs(schema, iterable, ctx) {
      const { replacer } = ctx;
      const pairs2 = new YAMLSeq.YAMLSeq(schema);
      pairs2.tag = "tag:yaml.org,2002:pairs";
      let i3 = 0;
      if (iterable && Symbol.iterator in Object(iterable))
        for (let it of iterable) {
          if (typeof replacer === "function")
            it = replacer.call(iterable, String(i3++), it);
          let key, value;
          if (Array.isArray(it)) {
            if (it.length === 2) {
              key = it[0];
              value = it[1];
            } else
              throw new TypeError(`Expected [key, value] tuple: ${it}`);
          } else if (it && it instanceof Object) {
            const keys = Object.keys(it);
            if (keys.length === 1) {
              key = keys[0];
              value = it[key];
            } else {
              throw new TypeError(`Expected tuple with one key, not ${keys.length} keys`);
            }
          } else {
            key = it;
          }
          pairs2.items.push(Pair.createPair(key, value, ctx));
        }
      return pairs2;
    }
    var pairs = {
      collection: "seq",
      default: false,
      tag: "tag:yaml.org,2002:pairs",
      resolve: resolvePairs,
      createNode: createPairs
    };
    exports.createPairs = createPairs;
    exports.pairs = pairs;
    exports.resolvePairs = resolvePairs;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/omap.js
var require_omap = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/omap.js"(exports) {
    "use strict";
    var identity3 = require_identity();
    var toJS = require_toJS();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var pairs = require_pairs();
    var YAMLOMap = class _YAMLOMap extends YAMLSeq.YAMLSeq {
      constructor() {
        super();
        this.add = YAMLMap.YAMLMap.prototype.add.bind(this);
        this.delete = YAMLMap.YAMLMap.prototype.delete.bind(this);
        this.get = YAMLMap.YAMLMap.prototype.get.bind(this);
        this.has = YAMLMap.YAMLMap.prototype.has.bind(this);
        this.set = YAMLMap.YAMLMap.prototype.set.bind(this);
        this.tag = _YAMLOMap.tag;
      }
      /**
       * If `ctx` is given, the return type is actually `Map<unknown, unknown>`,
       * but TypeScript won't allow widening the signature of a child method.
       */
      toJSON(_, ctx) {
        if (!ctx)
          return super.toJSON(_);
        const map = /* @__PURE__ */ new Map();
        if (ctx?.onCreate)
          ctx.onCreate(map);
        for (const pair of this.items) {
          let key, value;
          if (identity3.isPair(pair)) {
            key = toJS.toJS(pair.key, "", ctx);
            value = toJS.toJS(pair.value, key, ctx);
          } else {
            key = toJS.toJS(pair, "", ctx);
          }
          if (map.has(key))
            throw new Error("Ordered maps must not include duplicate keys");
          map.set(key, value);
        }
        return map;
      }
      static from(schema, iterable, ctx) {
        const pairs$1 = pairs.createPairs(schema, iterable, ctx);
        const omap2 = new this();
        omap2.items = pairs$1.items;
        return omap2;
      }
    };
    YAMLOMap.tag = "tag:yaml.org,2002:omap";
    var omap = {
      collection: "seq",
      identify: (value) => value instanceof Map,
      nodeClass: YAMLOMap,
      default: false,
      tag: "tag:yaml.org,2002:omap",
      resolve(seq, onError) {
        const pairs$1 = pairs.resolvePairs(seq, onError);
        const seenKeys = [];
        for (const { key } of pairs$1.items) {
          if (identity3.isScalar(key)) {
            if (seenKeys.includes(key.value)) {
              onError(`Ordered maps must not include duplicate keys: ${key.value}`);
            } else {
              seenKeys.push(key.value);
            }
          }
        }
        return Object.assign(new YAMLOMap(), pairs$1);
      },
      createNode: (schema, iterable, ctx) => YAMLOMap.from(schema, iterable, ctx)
    };
    exports.YAMLOMap = YAMLOMap;
    exports.omap = omap;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/bool.js
var require_bool2 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/bool.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    function boolStringify({ value, source }, ctx) {
      const boolObj = value ? trueTag : falseTag;
      if (source && boolObj.test.test(source))
        return source;
      return value ? ctx.options.trueStr : ctx.options.falseStr;
    }
    var trueTag = {
      identify: (value) => value === true,
      default: true,
      tag: "tag:yaml.org,2002:bool",
      test: /^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,
      resolve: () => new Scalar.Scalar(true),
      stringify: boolStringify
    };
    var falseTag = {
      identify: (value) => value === false,
      default: true,
      tag: "tag:yaml.org,2002:bool",
      test: /^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
      resolve: () => new Scalar.Scalar(false),
      stringify: boolStringify
    };
    exports.falseTag = falseTag;
    exports.trueTag = trueTag;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/float.js
var require_float2 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/float.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var stringifyNumber = require_stringifyNumber();
    var floatNaN = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
      resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
      stringify: stringifyNumber.stringifyNumber
    };
    var floatExp = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      format: "EXP",
      test: /^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
      resolve: (str) => parseFloat(str.replace(/_/g, "")),
      stringify(node) {
        const num = Number(node.value);
        return isFinite(num) ? num.toExponential() : stringifyNumber.stringifyNumber(node);
      }
    };
    var float = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,
      resolve(str) {
        const node = new Scalar.Scalar(parseFloat(str.replace(/_/g, "")));
        const dot = str.indexOf(".");
        if (dot !== -1) {
          const f2 = str.substring(dot + 1).replace(/_/g, "");
          if (f2[f2.length - 1] === "0")
            node.minFractionDigits = f2.length;
        }
        return node;
      },
      stringify: stringifyNumber.stringifyNumber
    };
    exports.float = float;
    exports.floatExp = floatExp;
    exports.floatNaN = floatNaN;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/int.js
var require_int2 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/int.js"(exports) {
    "use strict";
    var stringifyNumber = require_stringifyNumber();
    var intIdentify = (value) => typeof value === "bigint" || Number.isInteger(value);
    function intResolve(str, offset, radix, { intAsBigInt }) {
      const sign = str[0];
      if (sign === "-" || sign === "+")
        offset += 1;
      str = str.substring(offset).replace(/_/g, "");
      if (intAsBigInt) {
        switch (radix) {
          case 2:
            str = `0b${str}`;
            break;
          case 8:
            str = `0o${str}`;
            break;
          case 16:
            str = `0x${str}`;
            break;
        }
        const n4 = BigInt(str);
        return sign === "-" ? BigInt(-1) * n4 : n4;
      }
      const n3 = parseInt(str, radix);
      return sign === "-" ? -1 * n3 : n3;
    }
    function intStringify(node, radix, prefix) {
      const { value } = node;
      if (intIdentify(value)) {
        const str = value.toString(radix);
        return value < 0 ? "-" + prefix + str.substr(1) : prefix + str;
      }
      return stringifyNumber.stringifyNumber(node);
    }
    var intBin = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "BIN",
      test: /^[-+]?0b[0-1_]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 2, opt),
      stringify: (node) => intStringify(node, 2, "0b")
    };
    var intOct = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "OCT",
      test: /^[-+]?0[0-7_]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 1, 8, opt),
      stringify: (node) => intStringify(node, 8, "0")
    };
    var int = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      test: /^[-+]?[0-9][0-9_]*$/,
      resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt),
      stringify: stringifyNumber.stringifyNumber
    };
    var intHex = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "HEX",
      test: /^[-+]?0x[0-9a-fA-F_]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt),
      stringify: (node) => intStringify(node, 16, "0x")
    };
    exports.int = int;
    exports.intBin = intBin;
    exports.intHex = intHex;
    exports.intOct = intOct;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/set.js
var require_set = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/set.js"(exports) {
    "use strict";
    var identity3 = require_identity();
    var Pair = require_Pair();
    var YAMLMap = require_YAMLMap();
    var YAMLSet = class _YAMLSet extends YAMLMap.YAMLMap {
      constructor(schema) {
        super(schema);
        this.tag = _YAMLSet.tag;
      }
      add(key) {
        let pair;
        if (identity3.isPair(key))
          pair = key;
        else if (key && typeof key === "object" && "key" in key && "value" in key && key.value === null)
          pair = new Pair.Pair(key.key, null);
        else
          pair = new Pair.Pair(key, null);
        const prev = YAMLMap.findPair(this.items, pair.key);
        if (!prev)
          this.items.push(pair);
      }
      /**
       * If `keepPair` is `true`, returns the Pair matching `key`.
       * Otherwise, returns the value of that Pair's key.
       */
      get(key, keepPair) {
        const pair = YAMLMap.findPair(this.items, key);
        return !keepPair && identity3.isPair(pair) ? identity3.isScalar(pair.key) ? pair.key.value : pair.key : pair;
      }
      set(key, value) {
        if (typeof value !== "boolean")
          throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof value}`);
        const prev = YAMLMap.findPair(this.items, key);
        if (prev && !value) {
          this.items.splice(this.items.indexOf(prev), 1);
        } else if (!prev && value) {
          this.items.push(new Pair.Pair(key));
        }
      }
      toJSON(_, ctx) {
        return super.toJSON(_, ctx, Set);
      }
      toString(ctx, onComment, onChompKeep) {
        if (!ctx)
          return JSON.stringify(this);
        if (this.hasAllNullValues(true))
          return super.toString(Object.assign({}, ctx, { allNullValues: true }), onComment, onChompKeep);
        else
          throw new Error("Set items must all have null values");
      }
      static from(schema, iterable, ctx) {
        const { replacer } = ctx;
        const set2 = new this(schema);
        if (iterable && Symbol.iterator in Object(iterable))
          for (let value of iterable) {
            if (typeof replacer === "function")
              value = replacer.call(iterable, value, value);
            set2.items.push(Pair.createPair(value, null, ctx));
          }
        return set2;
      }
    };
    YAMLSet.tag = "tag:yaml.org,2002:set";
    var set = {
      collection: "map",
      identify: (value) => value instanceof Set,
      nodeClass: YAMLSet,
      default: false,
      tag: "tag:yaml.org,2002:set",
      createNode: (schema, iterable, ctx) => YAMLSet.from(schema, iterable, ctx),
      resolve(map, onError) {
        if (identity3.isMap(map)) {
          if (map.hasAllNullValues(true))
            return Object.assign(new YAMLSet(), map);
          else
            onError("Set items must all have null values");
        } else
          onError("Expected a mapping for this tag");
        return map;
      }
    };
    exports.YAMLSet = YAMLSet;
    exports.set = set;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/timestamp.js
var require_timestamp = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/timestamp.js"(exports) {
    "use strict";
    var stringifyNumber = require_stringifyNumber();
    function parseSexagesimal(str, asBigInt) {
      const sign = str[0];
      const parts = sign === "-" || sign === "+" ? str.substring(1) : str;
      const num = (n3) => asBigInt ? BigInt(n3) : Number(n3);
      const res = parts.replace(/_/g, "").split(":").reduce((res2, p2) => res2 * num(60) + num(p2), num(0));
      return sign === "-" ? num(-1) * res : res;
    }
    function stringifySexagesimal(node) {
      let { value } = node;
      let num = (n3) => n3;
      if (typeof value === "bigint")
        num = (n3) => BigInt(n3);
      else if (isNaN(value) || !isFinite(value))
        return stringifyNumber.stringifyNumber(node);
      let sign = "";
      if (value < 0) {
        sign = "-";
        value *= num(-1);
      }
      const _60 = num(60);
      const parts = [value % _60];
      if (value < 60) {
        parts.unshift(0);
      } else {
        value = (value - parts[0]) / _60;
        parts.unshift(value % _60);
        if (value >= 60) {
          value = (value - parts[0]) / _60;
          parts.unshift(value);
        }
      }
      return sign + parts.map((n3) => String(n3).padStart(2, "0")).join(":").replace(/000000\d*$/, "");
    }
    var intTime = {
      identify: (value) => typeof value === "bigint" || Number.isInteger(value),
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "TIME",
      test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,
      resolve: (str, _onError, { intAsBigInt }) => parseSexagesimal(str, intAsBigInt),
      stringify: stringifySexagesimal
    };
    var floatTime = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      format: "TIME",
      test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,
      resolve: (str) => parseSexagesimal(str, false),
      stringify: stringifySexagesimal
    };
    var timestamp = {
      identify: (value) => value instanceof Date,
      default: true,
      tag: "tag:yaml.org,2002:timestamp",
      // If the time zone is omitted, the timestamp is assumed to be specified in UTC. The time part
      // may be omitted altogether, resulting in a date format. In such a case, the time part is
      // assumed to be 00:00:00Z (start of day, UTC).
      test: RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),
      resolve(str) {
        const match = str.match(timestamp.test);
        if (!match)
          throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");
        const [, year, month, day, hour, minute, second] = match.map(Number);
        const millisec = match[7] ? Number((match[7] + "00").substr(1, 3)) : 0;
        let date = Date.UTC(year, month - 1, day, hour || 0, minute || 0, second || 0, millisec);
        const tz = match[8];
        if (tz && tz !== "Z") {
          let d2 = parseSexagesimal(tz, false);
          if (Math.abs(d2) < 30)
            d2 *= 60;
          date -= 6e4 * d2;
        }
        return new Date(date);
      },
      stringify: ({ value }) => value?.toISOString().replace(/(T00:00:00)?\.000Z$/, "") ?? ""
    };
    exports.floatTime = floatTime;
    exports.intTime = intTime;
    exports.timestamp = timestamp;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/schema.js
var require_schema3 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/schema.js"(exports) {
    "use strict";
    var map = require_map();
    var _null = require_null();
    var seq = require_seq();
    var string2 = require_string();
    var binary = require_binary();
    var bool = require_bool2();
    var float = require_float2();
    var int = require_int2();
    var merge = require_merge();
    var omap = require_omap();
    var pairs = require_pairs();
    var set = require_set();
    var timestamp = require_timestamp();
    var schema = [
      map.map,
      seq.seq,
      string2.string,
      _null.nullTag,
      bool.trueTag,
      bool.falseTag,
      int.intBin,
      int.intOct,
      int.int,
      int.intHex,
      float.floatNaN,
      float.floatExp,
      float.float,
      binary.binary,
      merge.merge,
      omap.omap,
      pairs.pairs,
      set.set,
      timestamp.intTime,
      timestamp.floatTime,
      timestamp.timestamp
    ];
    exports.schema = schema;
  }
});

// node_modules/yaml/dist/schema/tags.js
var require_tags = __commonJS({
  "node_modules/yaml/dist/schema/tags.js"(exports) {
    "use strict";
    var map = require_map();
    var _null = require_null();
    var seq = require_seq();
    var string2 = require_string();
    var bool = require_bool();
    var float = require_float();
    var int = require_int();
    var schema = require_schema();
    var schema$1 = require_schema2();
    var binary = require_binary();
    var merge = require_merge();
    var omap = require_omap();
    var pairs = require_pairs();
    var schema$2 = require_schema3();
    var set = require_set();
    var timestamp = require_timestamp();
    var schemas = /* @__PURE__ */ new Map([
      ["core", schema.schema],
      ["failsafe", [map.map, seq.seq, string2.string]],
      ["json", schema$1.schema],
      ["yaml11", schema$2.schema],
      ["yaml-1.1", schema$2.schema]
    ]);
    var tagsByName = {
      binary: binary.binary,
      bool: bool.boolTag,
      float: float.float,
      floatExp: float.floatExp,
      floatNaN: float.floatNaN,
      floatTime: timestamp.floatTime,
      int: int.int,
      intHex: int.intHex,
      intOct: int.intOct,
      intTime: timestamp.intTime,
      map: map.map,
      merge: merge.merge,
      null: _null.nullTag,
      omap: omap.omap,
      pairs: pairs.pairs,
      seq: seq.seq,
      set: set.set,
      timestamp: timestamp.timestamp
    };
    var coreKnownTags = {
      "tag:yaml.org,2002:binary": binary.binary,
      "tag:yaml.org,2002:merge": merge.merge,
      "tag:yaml.org,2002:omap": omap.omap,
      "tag:yaml.org,2002:pairs": pairs.pairs,
      "tag:yaml.org,2002:set": set.set,
      "tag:yaml.org,2002:timestamp": timestamp.timestamp
    };
    function getTags(customTags, schemaName, addMergeTag) {
      const schemaTags = schemas.get(schemaName);
      if (schemaTags && !customTags) {
        return addMergeTag && !schemaTags.includes(merge.merge) ? schemaTags.concat(merge.merge) : schemaTags.slice();
      }
      let tags = schemaTags;
      if (!tags) {
        if (Array.isArray(customTags))
          tags = [];
        else {
          const keys = Array.from(schemas.keys()).filter((key) => key !== "yaml11").map((key) => JSON.stringify(key)).join(", ");
          throw new Error(`Unknown schema "${schemaName}"; use one of ${keys} or define customTags array`);
        }
      }
      if (Array.isArray(customTags)) {
        for (const tag of customTags)
          tags = tags.concat(tag);
      } else if (typeof customTags === "function") {
        tags = customTags(tags.slice());
      }
      if (addMergeTag)
        tags = tags.concat(merge.merge);
      return tags.reduce((tags2, tag) => {
        const tagObj = typeof tag === "string" ? tagsByName[tag] : tag;
        if (!tagObj) {
          const tagName = JSON.stringify(tag);
          const keys = Object.keys(tagsByName).map((key) => JSON.stringify(key)).join(", ");
          throw new Error(`Unknown custom tag ${tagName}; use one of ${keys}`);
        }
        if (!tags2.includes(tagObj))
          tags2.push(tagObj);
        return tags2;
      }, []);
    }
    exports.coreKnownTags = coreKnownTags;
    exports.getTags = getTags;
  }
});

// node_modules/yaml/dist/schema/Schema.js
var require_Schema = __commonJS({
  "node_modules/yaml/dist/schema/Schema.js"(exports) {
    "use strict";
    var identity3 = require_identity();
    var map = require_map();
    var seq = require_seq();
    var string2 = require_string();
    var tags = require_tags();
    var sortMapEntriesByKey = (a3, b) => a3.key < b.key ? -1 : a3.key > b.key ? 1 : 0;
    var Schema = class _Schema {
      constructor({ compat, customTags, merge, resolveKnownTags, schema, sortMapEntries, toStringDefaults }) {
        this.compat = Array.isArray(compat) ? tags.getTags(compat, "compat") : compat ? tags.getTags(null, compat) : null;
        this.name = typeof schema === "string" && schema || "core";
        this.knownTags = resolveKnownTags ? tags.coreKnownTags : {};
        this.tags = tags.getTags(customTags, this.name, merge);
        this.toStringOptions = toStringDefaults ?? null;
        Object.defineProperty(this, identity3.MAP, { value: map.map });
        Object.defineProperty(this, identity3.SCALAR, { value: string2.string });
        Object.defineProperty(this, identity3.SEQ, { value: seq.seq });
        this.sortMapEntries = typeof sortMapEntries === "function" ? sortMapEntries : sortMapEntries === true ? sortMapEntriesByKey : null;
      }
      clone() {
        const copy = Object.create(_Schema.prototype, Object.getOwnPropertyDescriptors(this));
        copy.tags = this.tags.slice();
        return copy;
      }
    };
    exports.Schema = Schema;
  }
});

// node_modules/yaml/dist/stringify/stringifyDocument.js
var require_stringifyDocument = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyDocument.js"(exports) {
    "use strict";
    var identity3 = require_identity();
    var stringify = require_stringify();
    var stringifyComment = require_stringifyComment();
    function stringifyDocument(doc, options) {
      const lines3 = [];
      let hasDirectives = options.directives === true;
      if (options.directives !== false && doc.directives) {
        const dir = doc.directives.toString(doc);
        if (dir) {
          lines3.push(dir);
          hasDirectives = true;
        } else if (doc.directives.docStart)
          hasDirectives = true;
      }
      if (hasDirectives)
        lines3.push("---");
      const ctx = stringify.createStringifyContext(doc, options);
      const { commentString } = ctx.options;
      if (doc.commentBefore) {
        if (lines3.length !== 1)
          lines3.unshift("");
        const cs = commentString(doc.commentBefore);
        lines3.unshift(stringifyComment.indentComment(cs, ""));
      }
      let chompKeep = false;
      let contentComment = null;
      if (doc.contents) {
        if (identity3.isNode(doc.contents)) {
          if (doc.contents.spaceBefore && hasDirectives)
            lines3.push("");
          if (doc.contents.commentBefore) {
            const cs = commentString(doc.contents.commentBefore);
            lines3.push(stringifyComment.indentComment(cs, ""));
          }
          ctx.forceBlockIndent = !!doc.comment;
          contentComment = doc.contents.comment;
        }
        const onChompKeep = contentComment ? void 0 : () => chompKeep = true;
        let body = stringify.stringify(doc.contents, ctx, () => contentComment = null, onChompKeep);
        if (contentComment)
          body += stringifyComment.lineComment(body, "", commentString(contentComment));
        if ((body[0] === "|" || body[0] === ">") && lines3[lines3.length - 1] === "---") {
          lines3[lines3.length - 1] = `--- ${body}`;
        } else
          lines3.push(body);
      } else {
        lines3.push(stringify.stringify(doc.contents, ctx));
      }
      if (doc.directives?.docEnd) {
        if (doc.comment) {
          const cs = commentString(doc.comment);
          if (cs.includes("\n")) {
            lines3.push("...");
            lines3.push(stringifyComment.indentComment(cs, ""));
          } else {
            lines3.push(`... ${cs}`);
          }
        } else {
          lines3.push("...");
        }
      } else {
        let dc = doc.comment;
        if (dc && chompKeep)
          dc = dc.replace(/^\n+/, "");
        if (dc) {
          if ((!chompKeep || contentComment) && lines3[lines3.length - 1] !== "")
            lines3.push("");
          lines3.push(stringifyComment.indentComment(commentString(dc), ""));
        }
      }
      return lines3.join("\n") + "\n";
    }
    exports.stringifyDocument = stringifyDocument;
  }
});

// node_modules/yaml/dist/doc/Document.js
var require_Document = __commonJS({
  "node_modules/yaml/dist/doc/Document.js"(exports) {
    "use strict";
    var Alias = require_Alias();
    var Collection = require_Collection();
    var identity3 = require_identity();
    var Pair = require_Pair();
    var toJS = require_toJS();
    var Schema = require_Schema();
    var stringifyDocument = require_stringifyDocument();
    var anchors = require_anchors();
    var applyReviver = require_applyReviver();
    var createNode = require_createNode();
    var directives = require_directives();
    var Document = class _Document {
      constructor(value, replacer, options) {
        this.commentBefore = null;
        this.comment = null;
        this.errors = [];
        this.warnings = [];
        Object.defineProperty(this, identity3.NODE_TYPE, { value: identity3.DOC });
        let _replacer = null;
        if (typeof replacer === "function" || Array.isArray(replacer)) {
          _replacer = replacer;
        } else if (options === void 0 && replacer) {
          options = replacer;
          replacer = void 0;
        }
        const opt = Object.assign({
          intAsBigInt: false,
          keepSourceTokens: false,
          logLevel: "warn",
          prettyErrors: true,
          strict: true,
          stringKeys: false,
          uniqueKeys: true,
          version: "1.2"
        }, options);
        this.options = opt;
        let { version } = opt;
        if (options?._directives) {
          this.directives = options._directives.atDocument();
          if (this.directives.yaml.explicit)
            version = this.directives.yaml.version;
        } else
          this.directives = new directives.Directives({ version });
        this.setSchema(version, options);
        this.contents = value === void 0 ? null : this.createNode(value, _replacer, options);
      }
      /**
       * Create a deep copy of this Document and its contents.
       *
       * Custom Node values that inherit from `Object` still refer to their original instances.
       */
      clone() {
        const copy = Object.create(_Document.prototype, {
          [identity3.NODE_TYPE]: { value: identity3.DOC }
        });
        copy.commentBefore = this.commentBefore;
        copy.comment = this.comment;
        copy.errors = this.errors.slice();
        copy.warnings = this.warnings.slice();
        copy.options = Object.assign({}, this.options);
        if (this.directives)
          copy.directives = this.directives.clone();
        copy.schema = this.schema.clone();
        copy.contents = identity3.isNode(this.contents) ? this.contents.clone(copy.schema) : this.contents;
        if (this.range)
          copy.range = this.range.slice();
        return copy;
      }
      /** Adds a value to the document. */
      add(value) {
        if (assertCollection(this.contents))
          this.contents.add(value);
      }
      /** Adds a value to the document. */
      addIn(path40, value) {
        if (assertCollection(this.contents))
          this.contents.addIn(path40, value);
      }
      /**
       * Create a new `Alias` node, ensuring that the target `node` has the required anchor.
       *
       * If `node` already has an anchor, `name` is ignored.
       * Otherwise, the `node.anchor` value will be set to `name`,
       * or if an anchor with that name is already present in the document,
       * `name` will be used as a prefix for a new unique anchor.
       * If `name` is undefined, the generated anchor will use 'a' as a prefix.
       */
      createAlias(node, name) {
        if (!node.anchor) {
          const prev = anchors.anchorNames(this);
          node.anchor = // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
          !name || prev.has(name) ? anchors.findNewAnchor(name || "a", prev) : name;
        }
        return new Alias.Alias(node.anchor);
      }
      createNode(value, replacer, options) {
        let _replacer = void 0;
        if (typeof replacer === "function") {
          value = replacer.call({ "": value }, "", value);
          _replacer = replacer;
        } else if (Array.isArray(replacer)) {
          const keyToStr = (v) => typeof v === "number" || v instanceof String || v instanceof Number;
          const asStr = replacer.filter(keyToStr).map(String);
          if (asStr.length > 0)
            replacer = replacer.concat(asStr);
          _replacer = replacer;
        } else if (options === void 0 && replacer) {
          options = replacer;
          replacer = void 0;
        }
        const { aliasDuplicateObjects, anchorPrefix, flow, keepUndefined, onTagObj, tag } = options ?? {};
        const { onAnchor, setAnchors, sourceObjects } = anchors.createNodeAnchors(
          this,
          // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
          anchorPrefix || "a"
        );
        const ctx = {
          aliasDuplicateObjects: aliasDuplicateObjects ?? true,
          keepUndefined: keepUndefined ?? false,
          onAnchor,
          onTagObj,
          replacer: _replacer,
          schema: this.schema,
          sourceObjects
        };
        const node = createNode.createNode(value, tag, ctx);
        if (flow && identity3.isCollection(node))
          node.flow = true;
        setAnchors();
        return node;
      }
      /**
       * Convert a key and a value into a `Pair` using the current schema,
       * recursively wrapping all values as `Scalar` or `Collection` nodes.
       */
      createPair(key, value, options = {}) {
        const k = this.createNode(key, null, options);
        const v = this.createNode(value, null, options);
        return new Pair.Pair(k, v);
      }
      /**
       * Removes a value from the document.
       * @returns `true` if the item was found and removed.
       */
      delete(key) {
        return assertCollection(this.contents) ? this.contents.delete(key) : false;
      }
      /**
       * Removes a value from the document.
       * @returns `true` if the item was found and removed.
       */
      deleteIn(path40) {
        if (Collection.isEmptyPath(path40)) {
          if (this.contents == null)
            return false;
          this.contents = null;
          return true;
        }
        return assertCollection(this.contents) ? this.contents.deleteIn(path40) : false;
      }
      /**
       * Returns item at `key`, or `undefined` if not found. By default unwraps
       * scalar values from their surrounding node; to disable set `keepScalar` to
       * `true` (collections are always returned intact).
       */
      get(key, keepScalar) {
        return identity3.isCollection(this.contents) ? this.contents.get(key, keepScalar) : void 0;
      }
      /**
       * Returns item at `path`, or `undefined` if not found. By default unwraps
       * scalar values from their surrounding node; to disable set `keepScalar` to
       * `true` (collections are always returned intact).
       */
      getIn(path40, keepScalar) {
        if (Collection.isEmptyPath(path40))
          return !keepScalar && identity3.isScalar(this.contents) ? this.contents.value : this.contents;
        return identity3.isCollection(this.contents) ? this.contents.getIn(path40, keepScalar) : void 0;
      }
      /**
       * Checks if the document includes a value with the key `key`.
       */
      has(key) {
        return identity3.isCollection(this.contents) ? this.contents.has(key) : false;
      }
      /**
       * Checks if the document includes a value at `path`.
       */
      hasIn(path40) {
        if (Collection.isEmptyPath(path40))
          return this.contents !== void 0;
        return identity3.isCollection(this.contents) ? this.contents.hasIn(path40) : false;
      }
      /**
       * Sets a value in this document. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       */
      set(key, value) {
        if (this.contents == null) {
          this.contents = Collection.collectionFromPath(this.schema, [key], value);
        } else if (assertCollection(this.contents)) {
          this.contents.set(key, value);
        }
      }
      /**
       * Sets a value in this document. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       */
      setIn(path40, value) {
        if (Collection.isEmptyPath(path40)) {
          this.contents = value;
        } else if (this.contents == null) {
          this.contents = Collection.collectionFromPath(this.schema, Array.from(path40), value);
        } else if (assertCollection(this.contents)) {
          this.contents.setIn(path40, value);
        }
      }
      /**
       * Change the YAML version and schema used by the document.
       * A `null` version disables support for directives, explicit tags, anchors, and aliases.
       * It also requires the `schema` option to be given as a `Schema` instance value.
       *
       * Overrides all previously set schema options.
       */
      setSchema(version, options = {}) {
        if (typeof version === "number")
          version = String(version);
        let opt;
        switch (version) {
          case "1.1":
            if (this.directives)
              this.directives.yaml.version = "1.1";
            else
              this.directives = new directives.Directives({ version: "1.1" });
            opt = { resolveKnownTags: false, schema: "yaml-1.1" };
            break;
          case "1.2":
          case "next":
            if (this.directives)
              this.directives.yaml.version = version;
            else
              this.directives = new directives.Directives({ version });
            opt = { resolveKnownTags: true, schema: "core" };
            break;
          case null:
            if (this.directives)
              delete this.directives;
            opt = null;
            break;
          default: {
            const sv = JSON.stringify(version);
            throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${sv}`);
          }
        }
        if (options.schema instanceof Object)
          this.schema = options.schema;
        else if (opt)
          this.schema = new Schema.Schema(Object.assign(opt, options));
        else
          throw new Error(`With a null YAML version, the { schema: Schema } option is required`);
      }
      // json & jsonArg are only used from toJSON()
      toJS({ json, jsonArg, mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
        const ctx = {
          anchors: /* @__PURE__ */ new Map(),
          doc: this,
          keep: !json,
          mapAsMap: mapAsMap === true,
          mapKeyWarned: false,
          maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100
        };
        const res = toJS.toJS(this.contents, jsonArg ?? "", ctx);
        if (typeof onAnchor === "function")
          for (const { count: count4, res: res2 } of ctx.anchors.values())
            onAnchor(res2, count4);
        return typeof reviver === "function" ? applyReviver.applyReviver(reviver, { "": res }, "", res) : res;
      }
      /**
       * A JSON representation of the document `contents`.
       *
       * @param jsonArg Used by `JSON.stringify` to indicate the array index or
       *   property name.
       */
      toJSON(jsonArg, onAnchor) {
        return this.toJS({ json: true, jsonArg, mapAsMap: false, onAnchor });
      }
      /** A YAML representation of the document. */
      toString(options = {}) {
        if (this.errors.length > 0)
          throw new Error("Document with errors cannot be stringified");
        if ("indent" in options && (!Number.isInteger(options.indent) || Number(options.indent) <= 0)) {
          const s2 = JSON.stringify(options.indent);
          throw new Error(`"indent" option must be a positive integer, not ${s2}`);
        }
        return stringifyDocument.stringifyDocument(this, options);
      }
    };
    function assertCollection(contents) {
      if (identity3.isCollection(contents))
        return true;
      throw new Error("Expected a YAML collection as document contents");
    }
    exports.Document = Document;
  }
});

// node_modules/yaml/dist/errors.js
var require_errors = __commonJS({
  "node_modules/yaml/dist/errors.js"(exports) {
    "use strict";
    var YAMLError = class extends Error {
      constructor(name, pos, code, message) {
        super();
        this.name = name;
        this.code = code;
        this.message = message;
        this.pos = pos;
      }
    };
    var YAMLParseError = class extends YAMLError {
      constructor(pos, code, message) {
        super("YAMLParseError", pos, code, message);
      }
    };
    var YAMLWarning = class extends YAMLError {
      constructor(pos, code, message) {
        super("YAMLWarning", pos, code, message);
      }
    };
    var prettifyError = (src, lc) => (error) => {
      if (error.pos[0] === -1)
        return;
      error.linePos = error.pos.map((pos) => lc.linePos(pos));
      const { line, col } = error.linePos[0];
      error.message += ` at line ${line}, column ${col}`;
      let ci = col - 1;
      let lineStr = src.substring(lc.lineStarts[line - 1], lc.lineStarts[line]).replace(/[\n\r]+$/, "");
      if (ci >= 60 && lineStr.length > 80) {
        const trimStart = Math.min(ci - 39, lineStr.length - 79);
        lineStr = "\u2026" + lineStr.substring(trimStart);
        ci -= trimStart - 1;
      }
      if (lineStr.length > 80)
        lineStr = lineStr.substring(0, 79) + "\u2026";
      if (line > 1 && /^ *$/.test(lineStr.substring(0, ci))) {
        let prev = src.substring(lc.lineStarts[line - 2], lc.lineStarts[line - 1]);
        if (prev.length > 80)
          prev = prev.substring(0, 79) + "\u2026\n";
        lineStr = prev + lineStr;
      }
      if (/[^ ]/.test(lineStr)) {
        let count4 = 1;
        const end = error.linePos[1];
        if (end?.line === line && end.col > col) {
          count4 = Math.max(1, Math.min(end.col - col, 80 - ci));
        }
        const pointer = " ".repeat(ci) + "^".repeat(count4);
        error.message += `:

${lineStr}
${pointer}
`;
      }
    };
    exports.YAMLError = YAMLError;
    exports.YAMLParseError = YAMLParseError;
    exports.YAMLWarning = YAMLWarning;
    exports.prettifyError = prettifyError;
  }
});

// node_modules/yaml/dist/compose/resolve-props.js
var require_resolve_props = __commonJS({
  "node_modules/yaml/dist/compose/resolve-props.js"(exports) {
    "use strict";
    function resolveProps(tokens, { flow, indicator, next, offset, onError, parentIndent, startOnNewline }) {
      let spaceBefore = false;
      let atNewline = startOnNewline;
      let hasSpace = startOnNewline;
      let comment = "";
      let commentSep = "";
      let hasNewline = false;
      let reqSpace = false;
      let tab = null;
      let anchor = null;
      let tag = null;
      let newlineAfterProp = null;
      let comma = null;
      let found = null;
      let start = null;
      for (const token of tokens) {
        if (reqSpace) {
          if (token.type !== "space" && token.type !== "newline" && token.type !== "comma")
            onError(token.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
          reqSpace = false;
        }
        if (tab) {
          if (atNewline && token.type !== "comment" && token.type !== "newline") {
            onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
          }
          tab = null;
        }
        switch (token.type) {
          case "space":
            if (!flow && (indicator !== "doc-start" || next?.type !== "flow-collection") && token.source.includes("	")) {
              tab = token;
            }
            hasSpace = true;
            break;
          case "comment": {
            if (!hasSpace)
              onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
            const cb = token.source.substring(1) || " ";
            if (!comment)
              comment = cb;
            else
              comment += commentSep + cb;
            commentSep = "";
            atNewline = false;
            break;
          }
          case "newline":
            if (atNewline) {
              if (comment)
                comment += token.source;
              else if (!found || indicator !== "seq-item-ind")
                spaceBefore = true;
            } else
              commentSep += token.source;
            atNewline = true;
            hasNewline = true;
            if (anchor || tag)
              newlineAfterProp = token;
            hasSpace = true;
            break;
          case "anchor":
            if (anchor)
              onError(token, "MULTIPLE_ANCHORS", "A node can have at most one anchor");
            if (token.source.endsWith(":"))
              onError(token.offset + token.source.length - 1, "BAD_ALIAS", "Anchor ending in : is ambiguous", true);
            anchor = token;
            start ?? (start = token.offset);
            atNewline = false;
            hasSpace = false;
            reqSpace = true;
            break;
          case "tag": {
            if (tag)
              onError(token, "MULTIPLE_TAGS", "A node can have at most one tag");
            tag = token;
            start ?? (start = token.offset);
            atNewline = false;
            hasSpace = false;
            reqSpace = true;
            break;
          }
          case indicator:
            if (anchor || tag)
              onError(token, "BAD_PROP_ORDER", `Anchors and tags must be after the ${token.source} indicator`);
            if (found)
              onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.source} in ${flow ?? "collection"}`);
            found = token;
            atNewline = indicator === "seq-item-ind" || indicator === "explicit-key-ind";
            hasSpace = false;
            break;
          case "comma":
            if (flow) {
              if (comma)
                onError(token, "UNEXPECTED_TOKEN", `Unexpected , in ${flow}`);
              comma = token;
              atNewline = false;
              hasSpace = false;
              break;
            }
          // else fallthrough
          default:
            onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.type} token`);
            atNewline = false;
            hasSpace = false;
        }
      }
      const last = tokens[tokens.length - 1];
      const end = last ? last.offset + last.source.length : offset;
      if (reqSpace && next && next.type !== "space" && next.type !== "newline" && next.type !== "comma" && (next.type !== "scalar" || next.source !== "")) {
        onError(next.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
      }
      if (tab && (atNewline && tab.indent <= parentIndent || next?.type === "block-map" || next?.type === "block-seq"))
        onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
      return {
        comma,
        found,
        spaceBefore,
        comment,
        hasNewline,
        anchor,
        tag,
        newlineAfterProp,
        end,
        start: start ?? end
      };
    }
    exports.resolveProps = resolveProps;
  }
});

// node_modules/yaml/dist/compose/util-contains-newline.js
var require_util_contains_newline = __commonJS({
  "node_modules/yaml/dist/compose/util-contains-newline.js"(exports) {
    "use strict";
    function containsNewline(key) {
      if (!key)
        return null;
      switch (key.type) {
        case "alias":
        case "scalar":
        case "double-quoted-scalar":
        case "single-quoted-scalar":
          if (key.source.includes("\n"))
            return true;
          if (key.end) {
            for (const st of key.end)
              if (st.type === "newline")
                return true;
          }
          return false;
        case "flow-collection":
          for (const it of key.items) {
            for (const st of it.start)
              if (st.type === "newline")
                return true;
            if (it.sep) {
              for (const st of it.sep)
                if (st.type === "newline")
                  return true;
            }
            if (containsNewline(it.key) || containsNewline(it.value))
              return true;
          }
          return false;
        default:
          return true;
      }
    }
    exports.containsNewline = containsNewline;
  }
});

// node_modules/yaml/dist/compose/util-flow-indent-check.js
var require_util_flow_indent_check = __commonJS({
  "node_modules/yaml/dist/compose/util-flow-indent-check.js"(exports) {
    "use strict";
    var utilContainsNewline = require_util_contains_newline();
    function flowIndentCheck(indent, fc, onError) {
      if (fc?.type === "flow-collection") {
        const end = fc.end[0];
        if (end.indent === indent && (end.source === "]" || end.source === "}") && utilContainsNewline.containsNewline(fc)) {
          const msg = "Flow end indicator should be more indented than parent";
          onError(end, "BAD_INDENT", msg, true);
        }
      }
    }
    exports.flowIndentCheck = flowIndentCheck;
  }
});

// node_modules/yaml/dist/compose/util-map-includes.js
var require_util_map_includes = __commonJS({
  "node_modules/yaml/dist/compose/util-map-includes.js"(exports) {
    "use strict";
    var identity3 = require_identity();
    function mapIncludes(ctx, items, search) {
      const { uniqueKeys } = ctx.options;
      if (uniqueKeys === false)
        return false;
      const isEqual = typeof uniqueKeys === "function" ? uniqueKeys : (a3, b) => a3 === b || identity3.isScalar(a3) && identity3.isScalar(b) && a3.value === b.value;
      return items.some((pair) => isEqual(pair.key, search));
    }
    exports.mapIncludes = mapIncludes;
  }
});

// node_modules/yaml/dist/compose/resolve-block-map.js
var require_resolve_block_map = __commonJS({
  "node_modules/yaml/dist/compose/resolve-block-map.js"(exports) {
    "use strict";
    var Pair = require_Pair();
    var YAMLMap = require_YAMLMap();
    var resolveProps = require_resolve_props();
    var utilContainsNewline = require_util_contains_newline();
    var utilFlowIndentCheck = require_util_flow_indent_check();
    var utilMapIncludes = require_util_map_includes();
    var startColMsg = "All mapping items must start at the same column";
    function resolveBlockMap({ composeNode, composeEmptyNode }, ctx, bm, onError, tag) {
      const NodeClass = tag?.nodeClass ?? YAMLMap.YAMLMap;
      const map = new NodeClass(ctx.schema);
      if (ctx.atRoot)
        ctx.atRoot = false;
      let offset = bm.offset;
      let commentEnd = null;
      for (const collItem of bm.items) {
        const { start, key, sep, value } = collItem;
        const keyProps = resolveProps.resolveProps(start, {
          indicator: "explicit-key-ind",
          next: key ?? sep?.[0],
          offset,
          onError,
          parentIndent: bm.indent,
          startOnNewline: true
        });
        const implicitKey = !keyProps.found;
        if (implicitKey) {
          if (key) {
            if (key.type === "block-seq")
              onError(offset, "BLOCK_AS_IMPLICIT_KEY", "A block sequence may not be used as an implicit map key");
            else if ("indent" in key && key.indent !== bm.indent)
              onError(offset, "BAD_INDENT", startColMsg);
          }
          if (!keyProps.anchor && !keyProps.tag && !sep) {
            commentEnd = keyProps.end;
            if (keyProps.comment) {
              if (map.comment)
                map.comment += "\n" + keyProps.comment;
              else
                map.comment = keyProps.comment;
            }
            continue;
          }
          if (keyProps.newlineAfterProp || utilContainsNewline.containsNewline(key)) {
            onError(key ?? start[start.length - 1], "MULTILINE_IMPLICIT_KEY", "Implicit keys need to be on a single line");
          }
        } else if (keyProps.found?.indent !== bm.indent) {
          onError(offset, "BAD_INDENT", startColMsg);
        }
        ctx.atKey = true;
        const keyStart = keyProps.end;
        const keyNode = key ? composeNode(ctx, key, keyProps, onError) : composeEmptyNode(ctx, keyStart, start, null, keyProps, onError);
        if (ctx.schema.compat)
          utilFlowIndentCheck.flowIndentCheck(bm.indent, key, onError);
        ctx.atKey = false;
        if (utilMapIncludes.mapIncludes(ctx, map.items, keyNode))
          onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
        const valueProps = resolveProps.resolveProps(sep ?? [], {
          indicator: "map-value-ind",
          next: value,
          offset: keyNode.range[2],
          onError,
          parentIndent: bm.indent,
          startOnNewline: !key || key.type === "block-scalar"
        });
        offset = valueProps.end;
        if (valueProps.found) {
          if (implicitKey) {
            if (value?.type === "block-map" && !valueProps.hasNewline)
              onError(offset, "BLOCK_AS_IMPLICIT_KEY", "Nested mappings are not allowed in compact mappings");
            if (ctx.options.strict && keyProps.start < valueProps.found.offset - 1024)
              onError(keyNode.range, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit block mapping key");
          }
          const valueNode = value ? composeNode(ctx, value, valueProps, onError) : composeEmptyNode(ctx, offset, sep, null, valueProps, onError);
          if (ctx.schema.compat)
            utilFlowIndentCheck.flowIndentCheck(bm.indent, value, onError);
          offset = valueNode.range[2];
          const pair = new Pair.Pair(keyNode, valueNode);
          if (ctx.options.keepSourceTokens)
            pair.srcToken = collItem;
          map.items.push(pair);
        } else {
          if (implicitKey)
            onError(keyNode.range, "MISSING_CHAR", "Implicit map keys need to be followed by map values");
          if (valueProps.comment) {
            if (keyNode.comment)
              keyNode.comment += "\n" + valueProps.comment;
            else
              keyNode.comment = valueProps.comment;
          }
          const pair = new Pair.Pair(keyNode);
          if (ctx.options.keepSourceTokens)
            pair.srcToken = collItem;
          map.items.push(pair);
        }
      }
      if (commentEnd && commentEnd < offset)
        onError(commentEnd, "IMPOSSIBLE", "Map comment with trailing content");
      map.range = [bm.offset, offset, commentEnd ?? offset];
      return map;
    }
    exports.resolveBlockMap = resolveBlockMap;
  }
});

// node_modules/yaml/dist/compose/resolve-block-seq.js
var require_resolve_block_seq = __commonJS({
  "node_modules/yaml/dist/compose/resolve-block-seq.js"(exports) {
    "use strict";
    var YAMLSeq = require_YAMLSeq();
    var resolveProps = require_resolve_props();
    var utilFlowIndentCheck = require_util_flow_indent_check();
    function resolveBlockSeq({ composeNode, composeEmptyNode }, ctx, bs, onError, tag) {
      const NodeClass = tag?.nodeClass ?? YAMLSeq.YAMLSeq;
      const seq = new NodeClass(ctx.schema);
      if (ctx.atRoot)
        ctx.atRoot = false;
      if (ctx.atKey)
        ctx.atKey = false;
      let offset = bs.offset;
      let commentEnd = null;
      for (const { start, value } of bs.items) {
        const props = resolveProps.resolveProps(start, {
          indicator: "seq-item-ind",
          next: value,
          offset,
          onError,
          parentIndent: bs.indent,
          startOnNewline: true
        });
        if (!props.found) {
          if (props.anchor || props.tag || value) {
            if (value?.type === "block-seq")
              onError(props.end, "BAD_INDENT", "All sequence items must start at the same column");
            else
              onError(offset, "MISSING_CHAR", "Sequence item without - indicator");
          } else {
            commentEnd = props.end;
            if (props.comment)
              seq.comment = props.comment;
            continue;
          }
        }
        const node = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, start, null, props, onError);
        if (ctx.schema.compat)
          utilFlowIndentCheck.flowIndentCheck(bs.indent, value, onError);
        offset = node.range[2];
        seq.items.push(node);
      }
      seq.range = [bs.offset, offset, commentEnd ?? offset];
      return seq;
    }
    exports.resolveBlockSeq = resolveBlockSeq;
  }
});

// node_modules/yaml/dist/compose/resolve-end.js
var require_resolve_end = __commonJS({
  "node_modules/yaml/dist/compose/resolve-end.js"(exports) {
    "use strict";
    function resolveEnd(end, offset, reqSpace, onError) {
      let comment = "";
      if (end) {
        let hasSpace = false;
        let sep = "";
        for (const token of end) {
          const { source, type } = token;
          switch (type) {
            case "space":
              hasSpace = true;
              break;
            case "comment": {
              if (reqSpace && !hasSpace)
                onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
              const cb = source.substring(1) || " ";
              if (!comment)
                comment = cb;
              else
                comment += sep + cb;
              sep = "";
              break;
            }
            case "newline":
              if (comment)
                sep += source;
              hasSpace = true;
              break;
            default:
              onError(token, "UNEXPECTED_TOKEN", `Unexpected ${type} at node end`);
          }
          offset += source.length;
        }
      }
      return { comment, offset };
    }
    exports.resolveEnd = resolveEnd;
  }
});

// node_modules/yaml/dist/compose/resolve-flow-collection.js
var require_resolve_flow_collection = __commonJS({
  "node_modules/yaml/dist/compose/resolve-flow-collection.js"(exports) {
    "use strict";
    var identity3 = require_identity();
    var Pair = require_Pair();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var resolveEnd = require_resolve_end();
    var resolveProps = require_resolve_props();
    var utilContainsNewline = require_util_contains_newline();
    var utilMapIncludes = require_util_map_includes();
    var blockMsg = "Block collections are not allowed within flow collections";
    var isBlock = (token) => token && (token.type === "block-map" || token.type === "block-seq");
    function resolveFlowCollection({ composeNode, composeEmptyNode }, ctx, fc, onError, tag) {
      const isMap = fc.start.source === "{";
      const fcName = isMap ? "flow map" : "flow sequence";
      const NodeClass = tag?.nodeClass ?? (isMap ? YAMLMap.YAMLMap : YAMLSeq.YAMLSeq);
      const coll = new NodeClass(ctx.schema);
      coll.flow = true;
      const atRoot = ctx.atRoot;
      if (atRoot)
        ctx.atRoot = false;
      if (ctx.atKey)
        ctx.atKey = false;
      let offset = fc.offset + fc.start.source.length;
      for (let i3 = 0; i3 < fc.items.length; ++i3) {
        const collItem = fc.items[i3];
        const { start, key, sep, value } = collItem;
        const props = resolveProps.resolveProps(start, {
          flow: fcName,
          indicator: "explicit-key-ind",
          next: key ?? sep?.[0],
          offset,
          onError,
          parentIndent: fc.indent,
          startOnNewline: false
        });
        if (!props.found) {
          if (!props.anchor && !props.tag && !sep && !value) {
            if (i3 === 0 && props.comma)
              onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
            else if (i3 < fc.items.length - 1)
              onError(props.start, "UNEXPECTED_TOKEN", `Unexpected empty item in ${fcName}`);
            if (props.comment) {
              if (coll.comment)
                coll.comment += "\n" + props.comment;
              else
                coll.comment = props.comment;
            }
            offset = props.end;
            continue;
          }
          if (!isMap && ctx.options.strict && utilContainsNewline.containsNewline(key))
            onError(
              key,
              // checked by containsNewline()
              "MULTILINE_IMPLICIT_KEY",
              "Implicit keys of flow sequence pairs need to be on a single line"
            );
        }
        if (i3 === 0) {
          if (props.comma)
            onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
        } else {
          if (!props.comma)
            onError(props.start, "MISSING_CHAR", `Missing , between ${fcName} items`);
          if (props.comment) {
            let prevItemComment = "";
            loop: for (const st of start) {
              switch (st.type) {
                case "comma":
                case "space":
                  break;
                case "comment":
                  prevItemComment = st.source.substring(1);
                  break loop;
                default:
                  break loop;
              }
            }
            if (prevItemComment) {
              let prev = coll.items[coll.items.length - 1];
              if (identity3.isPair(prev))
                prev = prev.value ?? prev.key;
              if (prev.comment)
                prev.comment += "\n" + prevItemComment;
              else
                prev.comment = prevItemComment;
              props.comment = props.comment.substring(prevItemComment.length + 1);
            }
          }
        }
        if (!isMap && !sep && !props.found) {
          const valueNode = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, sep, null, props, onError);
          coll.items.push(valueNode);
          offset = valueNode.range[2];
          if (isBlock(value))
            onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
        } else {
          ctx.atKey = true;
          const keyStart = props.end;
          const keyNode = key ? composeNode(ctx, key, props, onError) : composeEmptyNode(ctx, keyStart, start, null, props, onError);
          if (isBlock(key))
            onError(keyNode.range, "BLOCK_IN_FLOW", blockMsg);
          ctx.atKey = false;
          const valueProps = resolveProps.resolveProps(sep ?? [], {
            flow: fcName,
            indicator: "map-value-ind",
            next: value,
            offset: keyNode.range[2],
            onError,
            parentIndent: fc.indent,
            startOnNewline: false
          });
          if (valueProps.found) {
            if (!isMap && !props.found && ctx.options.strict) {
              if (sep)
                for (const st of sep) {
                  if (st === valueProps.found)
                    break;
                  if (st.type === "newline") {
                    onError(st, "MULTILINE_IMPLICIT_KEY", "Implicit keys of flow sequence pairs need to be on a single line");
                    break;
                  }
                }
              if (props.start < valueProps.found.offset - 1024)
                onError(valueProps.found, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit flow sequence key");
            }
          } else if (value) {
            if ("source" in value && value.source?.[0] === ":")
              onError(value, "MISSING_CHAR", `Missing space after : in ${fcName}`);
            else
              onError(valueProps.start, "MISSING_CHAR", `Missing , or : between ${fcName} items`);
          }
          const valueNode = value ? composeNode(ctx, value, valueProps, onError) : valueProps.found ? composeEmptyNode(ctx, valueProps.end, sep, null, valueProps, onError) : null;
          if (valueNode) {
            if (isBlock(value))
              onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
          } else if (valueProps.comment) {
            if (keyNode.comment)
              keyNode.comment += "\n" + valueProps.comment;
            else
              keyNode.comment = valueProps.comment;
          }
          const pair = new Pair.Pair(keyNode, valueNode);
          if (ctx.options.keepSourceTokens)
            pair.srcToken = collItem;
          if (isMap) {
            const map = coll;
            if (utilMapIncludes.mapIncludes(ctx, map.items, keyNode))
              onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
            map.items.push(pair);
          } else {
            const map = new YAMLMap.YAMLMap(ctx.schema);
            map.flow = true;
            map.items.push(pair);
            const endRange = (valueNode ?? keyNode).range;
            map.range = [keyNode.range[0], endRange[1], endRange[2]];
            coll.items.push(map);
          }
          offset = valueNode ? valueNode.range[2] : valueProps.end;
        }
      }
      const expectedEnd = isMap ? "}" : "]";
      const [ce, ...ee] = fc.end;
      let cePos = offset;
      if (ce?.source === expectedEnd)
        cePos = ce.offset + ce.source.length;
      else {
        const name = fcName[0].toUpperCase() + fcName.substring(1);
        const msg = atRoot ? `${name} must end with a ${expectedEnd}` : `${name} in block collection must be sufficiently indented and end with a ${expectedEnd}`;
        onError(offset, atRoot ? "MISSING_CHAR" : "BAD_INDENT", msg);
        if (ce && ce.source.length !== 1)
          ee.unshift(ce);
      }
      if (ee.length > 0) {
        const end = resolveEnd.resolveEnd(ee, cePos, ctx.options.strict, onError);
        if (end.comment) {
          if (coll.comment)
            coll.comment += "\n" + end.comment;
          else
            coll.comment = end.comment;
        }
        coll.range = [fc.offset, cePos, end.offset];
      } else {
        coll.range = [fc.offset, cePos, cePos];
      }
      return coll;
    }
    exports.resolveFlowCollection = resolveFlowCollection;
  }
});

// node_modules/yaml/dist/compose/compose-collection.js
var require_compose_collection = __commonJS({
  "node_modules/yaml/dist/compose/compose-collection.js"(exports) {
    "use strict";
    var identity3 = require_identity();
    var Scalar = require_Scalar();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var resolveBlockMap = require_resolve_block_map();
    var resolveBlockSeq = require_resolve_block_seq();
    var resolveFlowCollection = require_resolve_flow_collection();
    function resolveCollection(CN, ctx, token, onError, tagName, tag) {
      const coll = token.type === "block-map" ? resolveBlockMap.resolveBlockMap(CN, ctx, token, onError, tag) : token.type === "block-seq" ? resolveBlockSeq.resolveBlockSeq(CN, ctx, token, onError, tag) : resolveFlowCollection.resolveFlowCollection(CN, ctx, token, onError, tag);
      const Coll = coll.constructor;
      if (tagName === "!" || tagName === Coll.tagName) {
        coll.tag = Coll.tagName;
        return coll;
      }
      if (tagName)
        coll.tag = tagName;
      return coll;
    }
    function composeCollection(CN, ctx, token, props, onError) {
      const tagToken = props.tag;
      const tagName = !tagToken ? null : ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg));
      if (token.type === "block-seq") {
        const { anchor, newlineAfterProp: nl } = props;
        const lastProp = anchor && tagToken ? anchor.offset > tagToken.offset ? anchor : tagToken : anchor ?? tagToken;
        if (lastProp && (!nl || nl.offset < lastProp.offset)) {
          const message = "Missing newline after block sequence props";
          onError(lastProp, "MISSING_CHAR", message);
        }
      }
      const expType = token.type === "block-map" ? "map" : token.type === "block-seq" ? "seq" : token.start.source === "{" ? "map" : "seq";
      if (!tagToken || !tagName || tagName === "!" || tagName === YAMLMap.YAMLMap.tagName && expType === "map" || tagName === YAMLSeq.YAMLSeq.tagName && expType === "seq") {
        return resolveCollection(CN, ctx, token, onError, tagName);
      }
      let tag = ctx.schema.tags.find((t2) => t2.tag === tagName && t2.collection === expType);
      if (!tag) {
        const kt = ctx.schema.knownTags[tagName];
        if (kt?.collection === expType) {
          ctx.schema.tags.push(Object.assign({}, kt, { default: false }));
          tag = kt;
        } else {
          if (kt) {
            onError(tagToken, "BAD_COLLECTION_TYPE", `${kt.tag} used for ${expType} collection, but expects ${kt.collection ?? "scalar"}`, true);
          } else {
            onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, true);
          }
          return resolveCollection(CN, ctx, token, onError, tagName);
        }
      }
      const coll = resolveCollection(CN, ctx, token, onError, tagName, tag);
      const res = tag.resolve?.(coll, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg), ctx.options) ?? coll;
      const node = identity3.isNode(res) ? res : new Scalar.Scalar(res);
      node.range = coll.range;
      node.tag = tagName;
      if (tag?.format)
        node.format = tag.format;
      return node;
    }
    exports.composeCollection = composeCollection;
  }
});

// node_modules/yaml/dist/compose/resolve-block-scalar.js
var require_resolve_block_scalar = __commonJS({
  "node_modules/yaml/dist/compose/resolve-block-scalar.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    function resolveBlockScalar(ctx, scalar, onError) {
      const start = scalar.offset;
      const header = parseBlockScalarHeader(scalar, ctx.options.strict, onError);
      if (!header)
        return { value: "", type: null, comment: "", range: [start, start, start] };
      const type = header.mode === ">" ? Scalar.Scalar.BLOCK_FOLDED : Scalar.Scalar.BLOCK_LITERAL;
      const lines3 = scalar.source ? splitLines(scalar.source) : [];
      let chompStart = lines3.length;
      for (let i3 = lines3.length - 1; i3 >= 0; --i3) {
        const content = lines3[i3][1];
        if (content === "" || content === "\r")
          chompStart = i3;
        else
          break;
      }
      if (chompStart === 0) {
        const value2 = header.chomp === "+" && lines3.length > 0 ? "\n".repeat(Math.max(1, lines3.length - 1)) : "";
        let end2 = start + header.length;
        if (scalar.source)
          end2 += scalar.source.length;
        return { value: value2, type, comment: header.comment, range: [start, end2, end2] };
      }
      let trimIndent = scalar.indent + header.indent;
      let offset = scalar.offset + header.length;
      let contentStart = 0;
      for (let i3 = 0; i3 < chompStart; ++i3) {
        const [indent, content] = lines3[i3];
        if (content === "" || content === "\r") {
          if (header.indent === 0 && indent.length > trimIndent)
            trimIndent = indent.length;
        } else {
          if (indent.length < trimIndent) {
            const message = "Block scalars with more-indented leading empty lines must use an explicit indentation indicator";
            onError(offset + indent.length, "MISSING_CHAR", message);
          }
          if (header.indent === 0)
            trimIndent = indent.length;
          contentStart = i3;
          if (trimIndent === 0 && !ctx.atRoot) {
            const message = "Block scalar values in collections must be indented";
            onError(offset, "BAD_INDENT", message);
          }
          break;
        }
        offset += indent.length + content.length + 1;
      }
      for (let i3 = lines3.length - 1; i3 >= chompStart; --i3) {
        if (lines3[i3][0].length > trimIndent)
          chompStart = i3 + 1;
      }
      let value = "";
      let sep = "";
      let prevMoreIndented = false;
      for (let i3 = 0; i3 < contentStart; ++i3)
        value += lines3[i3][0].slice(trimIndent) + "\n";
      for (let i3 = contentStart; i3 < chompStart; ++i3) {
        let [indent, content] = lines3[i3];
        offset += indent.length + content.length + 1;
        const crlf = content[content.length - 1] === "\r";
        if (crlf)
          content = content.slice(0, -1);
        if (content && indent.length < trimIndent) {
          const src = header.indent ? "explicit indentation indicator" : "first line";
          const message = `Block scalar lines must not be less indented than their ${src}`;
          onError(offset - content.length - (crlf ? 2 : 1), "BAD_INDENT", message);
          indent = "";
        }
        if (type === Scalar.Scalar.BLOCK_LITERAL) {
          value += sep + indent.slice(trimIndent) + content;
          sep = "\n";
        } else if (indent.length > trimIndent || content[0] === "	") {
          if (sep === " ")
            sep = "\n";
          else if (!prevMoreIndented && sep === "\n")
            sep = "\n\n";
          value += sep + indent.slice(trimIndent) + content;
          sep = "\n";
          prevMoreIndented = true;
        } else if (content === "") {
          if (sep === "\n")
            value += "\n";
          else
            sep = "\n";
        } else {
          value += sep + content;
          sep = " ";
          prevMoreIndented = false;
        }
      }
      switch (header.chomp) {
        case "-":
          break;
        case "+":
          for (let i3 = chompStart; i3 < lines3.length; ++i3)
            value += "\n" + lines3[i3][0].slice(trimIndent);
          if (value[value.length - 1] !== "\n")
            value += "\n";
          break;
        default:
          value += "\n";
      }
      const end = start + header.length + scalar.source.length;
      return { value, type, comment: header.comment, range: [start, end, end] };
    }
    function parseBlockScalarHeader({ offset, props }, strict, onError) {
      if (props[0].type !== "block-scalar-header") {
        onError(props[0], "IMPOSSIBLE", "Block scalar header not found");
        return null;
      }
      const { source } = props[0];
      const mode = source[0];
      let indent = 0;
      let chomp = "";
      let error = -1;
      for (let i3 = 1; i3 < source.length; ++i3) {
        const ch = source[i3];
        if (!chomp && (ch === "-" || ch === "+"))
          chomp = ch;
        else {
          const n3 = Number(ch);
          if (!indent && n3)
            indent = n3;
          else if (error === -1)
            error = offset + i3;
        }
      }
      if (error !== -1)
        onError(error, "UNEXPECTED_TOKEN", `Block scalar header includes extra characters: ${source}`);
      let hasSpace = false;
      let comment = "";
      let length = source.length;
      for (let i3 = 1; i3 < props.length; ++i3) {
        const token = props[i3];
        switch (token.type) {
          case "space":
            hasSpace = true;
          // fallthrough
          case "newline":
            length += token.source.length;
            break;
          case "comment":
            if (strict && !hasSpace) {
              const message = "Comments must be separated from other tokens by white space characters";
              onError(token, "MISSING_CHAR", message);
            }
            length += token.source.length;
            comment = token.source.substring(1);
            break;
          case "error":
            onError(token, "UNEXPECTED_TOKEN", token.message);
            length += token.source.length;
            break;
          /* istanbul ignore next should not happen */
          default: {
            const message = `Unexpected token in block scalar header: ${token.type}`;
            onError(token, "UNEXPECTED_TOKEN", message);
            const ts = token.source;
            if (ts && typeof ts === "string")
              length += ts.length;
          }
        }
      }
      return { mode, indent, chomp, comment, length };
    }
    function splitLines(source) {
      const split = source.split(/\n( *)/);
      const first = split[0];
      const m2 = first.match(/^( *)/);
      const line0 = m2?.[1] ? [m2[1], first.slice(m2[1].length)] : ["", first];
      const lines3 = [line0];
      for (let i3 = 1; i3 < split.length; i3 += 2)
        lines3.push([split[i3], split[i3 + 1]]);
      return lines3;
    }
    exports.resolveBlockScalar = resolveBlockScalar;
  }
});

// node_modules/yaml/dist/compose/resolve-flow-scalar.js
var require_resolve_flow_scalar = __commonJS({
  "node_modules/yaml/dist/compose/resolve-flow-scalar.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var resolveEnd = require_resolve_end();
    function resolveFlowScalar(scalar, strict, onError) {
      const { offset, type, source, end } = scalar;
      let _type;
      let value;
      const _onError = (rel, code, msg) => onError(offset + rel, code, msg);
      switch (type) {
        case "scalar":
          _type = Scalar.Scalar.PLAIN;
          value = plainValue(source, _onError);
          break;
        case "single-quoted-scalar":
          _type = Scalar.Scalar.QUOTE_SINGLE;
          value = singleQuotedValue(source, _onError);
          break;
        case "double-quoted-scalar":
          _type = Scalar.Scalar.QUOTE_DOUBLE;
          value = doubleQuotedValue(source, _onError);
          break;
        /* istanbul ignore next should not happen */
        default:
          onError(scalar, "UNEXPECTED_TOKEN", `Expected a flow scalar value, but found: ${type}`);
          return {
            value: "",
            type: null,
            comment: "",
            range: [offset, offset + source.length, offset + source.length]
          };
      }
      const valueEnd = offset + source.length;
      const re = resolveEnd.resolveEnd(end, valueEnd, strict, onError);
      return {
        value,
        type: _type,
        comment: re.comment,
        range: [offset, valueEnd, re.offset]
      };
    }
    function plainValue(source, onError) {
      let badChar = "";
      switch (source[0]) {
        /* istanbul ignore next should not happen */
        case "	":
          badChar = "a tab character";
          break;
        case ",":
          badChar = "flow indicator character ,";
          break;
        case "%":
          badChar = "directive indicator character %";
          break;
        case "|":
        case ">": {
          badChar = `block scalar indicator ${source[0]}`;
          break;
        }
        case "@":
        case "`": {
          badChar = `reserved character ${source[0]}`;
          break;
        }
      }
      if (badChar)
        onError(0, "BAD_SCALAR_START", `Plain value cannot start with ${badChar}`);
      return unfoldLines(source);
    }
    function singleQuotedValue(source, onError) {
      if (source[source.length - 1] !== "'" || source.length === 1)
        onError(source.length, "MISSING_CHAR", "Missing closing 'quote");
      return unfoldLines(source.slice(1, -1)).replace(/''/g, "'");
    }
    function unfoldLines(source) {
      const line = /(.*?)\r?\n/sy;
      let match = line.exec(source);
      if (!match)
        return source;
      let trimEnd, trimBoth;
      try {
        trimEnd = new RegExp("(?<![ 	])[ 	]+$");
        trimBoth = new RegExp("^[ 	]+|(?<![ 	])[ 	]+$", "g");
      } catch {
        trimEnd = /[ \t]+$/;
        trimBoth = /^[ \t]+|[ \t]+$/g;
      }
      let res = match[1].replace(trimEnd, "");
      let sep = " ";
      let pos = line.lastIndex;
      while (match = line.exec(source)) {
        const lm = match[1].replace(trimBoth, "");
        if (lm === "") {
          if (sep === "\n")
            res += sep;
          else
            sep = "\n";
        } else {
          res += sep + lm;
          sep = " ";
        }
        pos = line.lastIndex;
      }
      const last = /[ \t]*(.*)/sy;
      last.lastIndex = pos;
      match = last.exec(source);
      return res + sep + (match?.[1] ?? "");
    }
    function doubleQuotedValue(source, onError) {
      let res = "";
      for (let i3 = 1; i3 < source.length - 1; ++i3) {
        const ch = source[i3];
        if (ch === "\r" && source[i3 + 1] === "\n")
          continue;
        if (ch === "\n") {
          const { fold, offset } = foldNewline(source, i3);
          res += fold;
          i3 = offset;
        } else if (ch === "\\") {
          let next = source[++i3];
          const cc = escapeCodes[next];
          if (cc)
            res += cc;
          else if (next === "\n") {
            next = source[i3 + 1];
            while (next === " " || next === "	")
              next = source[++i3 + 1];
          } else if (next === "\r" && source[i3 + 1] === "\n") {
            next = source[++i3 + 1];
            while (next === " " || next === "	")
              next = source[++i3 + 1];
          } else if (next === "x" || next === "u" || next === "U") {
            const length = next === "x" ? 2 : next === "u" ? 4 : 8;
            res += parseCharCode(source, i3 + 1, length, onError);
            i3 += length;
          } else {
            const raw = source.substr(i3 - 1, 2);
            onError(i3 - 1, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
            res += raw;
          }
        } else if (ch === " " || ch === "	") {
          const wsStart = i3;
          let next = source[i3 + 1];
          while (next === " " || next === "	")
            next = source[++i3 + 1];
          if (next !== "\n" && !(next === "\r" && source[i3 + 2] === "\n"))
            res += i3 > wsStart ? source.slice(wsStart, i3 + 1) : ch;
        } else {
          res += ch;
        }
      }
      if (source[source.length - 1] !== '"' || source.length === 1)
        onError(source.length, "MISSING_CHAR", 'Missing closing "quote');
      return res;
    }
    function foldNewline(source, offset) {
      let fold = "";
      let ch = source[offset + 1];
      while (ch === " " || ch === "	" || ch === "\n" || ch === "\r") {
        if (ch === "\r" && source[offset + 2] !== "\n")
          break;
        if (ch === "\n")
          fold += "\n";
        offset += 1;
        ch = source[offset + 1];
      }
      if (!fold)
        fold = " ";
      return { fold, offset };
    }
    var escapeCodes = {
      "0": "\0",
      // null character
      a: "\x07",
      // bell character
      b: "\b",
      // backspace
      e: "\x1B",
      // escape character
      f: "\f",
      // form feed
      n: "\n",
      // line feed
      r: "\r",
      // carriage return
      t: "	",
      // horizontal tab
      v: "\v",
      // vertical tab
      N: "\x85",
      // Unicode next line
      _: "\xA0",
      // Unicode non-breaking space
      L: "\u2028",
      // Unicode line separator
      P: "\u2029",
      // Unicode paragraph separator
      " ": " ",
      '"': '"',
      "/": "/",
      "\\": "\\",
      "	": "	"
    };
    function parseCharCode(source, offset, length, onError) {
      const cc = source.substr(offset, length);
      const ok = cc.length === length && /^[0-9a-fA-F]+$/.test(cc);
      const code = ok ? parseInt(cc, 16) : NaN;
      try {
        return String.fromCodePoint(code);
      } catch {
        const raw = source.substr(offset - 2, length + 2);
        onError(offset - 2, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
        return raw;
      }
    }
    exports.resolveFlowScalar = resolveFlowScalar;
  }
});

// node_modules/yaml/dist/compose/compose-scalar.js
var require_compose_scalar = __commonJS({
  "node_modules/yaml/dist/compose/compose-scalar.js"(exports) {
    "use strict";
    var identity3 = require_identity();
    var Scalar = require_Scalar();
    var resolveBlockScalar = require_resolve_block_scalar();
    var resolveFlowScalar = require_resolve_flow_scalar();
    function composeScalar(ctx, token, tagToken, onError) {
      const { value, type, comment, range } = token.type === "block-scalar" ? resolveBlockScalar.resolveBlockScalar(ctx, token, onError) : resolveFlowScalar.resolveFlowScalar(token, ctx.options.strict, onError);
      const tagName = tagToken ? ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg)) : null;
      let tag;
      if (ctx.options.stringKeys && ctx.atKey) {
        tag = ctx.schema[identity3.SCALAR];
      } else if (tagName)
        tag = findScalarTagByName(ctx.schema, value, tagName, tagToken, onError);
      else if (token.type === "scalar")
        tag = findScalarTagByTest(ctx, value, token, onError);
      else
        tag = ctx.schema[identity3.SCALAR];
      let scalar;
      try {
        const res = tag.resolve(value, (msg) => onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg), ctx.options);
        scalar = identity3.isScalar(res) ? res : new Scalar.Scalar(res);
      } catch (error) {
        const msg = error instanceof Error ? error.message : String(error);
        onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg);
        scalar = new Scalar.Scalar(value);
      }
      scalar.range = range;
      scalar.source = value;
      if (type)
        scalar.type = type;
      if (tagName)
        scalar.tag = tagName;
      if (tag.format)
        scalar.format = tag.format;
      if (comment)
        scalar.comment = comment;
      return scalar;
    }
    function findScalarTagByName(schema, value, tagName, tagToken, onError) {
      if (tagName === "!")
        return schema[identity3.SCALAR];
      const matchWithTest = [];
      for (const tag of schema.tags) {
        if (!tag.collection && tag.tag === tagName) {
          if (tag.default && tag.test)
            matchWithTest.push(tag);
          else
            return tag;
        }
      }
      for (const tag of matchWithTest)
        if (tag.test?.test(value))
          return tag;
      const kt = schema.knownTags[tagName];
      if (kt && !kt.collection) {
        schema.tags.push(Object.assign({}, kt, { default: false, test: void 0 }));
        return kt;
      }
      onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, tagName !== "tag:yaml.org,2002:str");
      return schema[identity3.SCALAR];
    }
    function findScalarTagByTest({ atKey, directives, schema }, value, token, onError) {
      const tag = schema.tags.find((tag2) => (tag2.default === true || atKey && tag2.default === "key") && tag2.test?.test(value)) || schema[identity3.SCALAR];
      if (schema.compat) {
        const compat = schema.compat.find((tag2) => tag2.default && tag2.test?.test(value)) ?? schema[identity3.SCALAR];
        if (tag.tag !== compat.tag) {
          const ts = directives.tagString(tag.tag);
          const cs = directives.tagString(compat.tag);
          const msg = `Value may be parsed as either ${ts} or ${cs}`;
          onError(token, "TAG_RESOLVE_FAILED", msg, true);
        }
      }
      return tag;
    }
    exports.composeScalar = composeScalar;
  }
});

// node_modules/yaml/dist/compose/util-empty-scalar-position.js
var require_util_empty_scalar_position = __commonJS({
  "node_modules/yaml/dist/compose/util-empty-scalar-position.js"(exports) {
    "use strict";
    function emptyScalarPosition(offset, before, pos) {
      if (before) {
        pos ?? (pos = before.length);
        for (let i3 = pos - 1; i3 >= 0; --i3) {
          let st = before[i3];
          switch (st.type) {
            case "space":
            case "comment":
            case "newline":
              offset -= st.source.length;
              continue;
          }
          st = before[++i3];
          while (st?.type === "space") {
            offset += st.source.length;
            st = before[++i3];
          }
          break;
        }
      }
      return offset;
    }
    exports.emptyScalarPosition = emptyScalarPosition;
  }
});

// node_modules/yaml/dist/compose/compose-node.js
var require_compose_node = __commonJS({
  "node_modules/yaml/dist/compose/compose-node.js"(exports) {
    "use strict";
    var Alias = require_Alias();
    var identity3 = require_identity();
    var composeCollection = require_compose_collection();
    var composeScalar = require_compose_scalar();
    var resolveEnd = require_resolve_end();
    var utilEmptyScalarPosition = require_util_empty_scalar_position();
    var CN = { composeNode, composeEmptyNode };
    function composeNode(ctx, token, props, onError) {
      const atKey = ctx.atKey;
      const { spaceBefore, comment, anchor, tag } = props;
      let node;
      let isSrcToken = true;
      switch (token.type) {
        case "alias":
          node = composeAlias(ctx, token, onError);
          if (anchor || tag)
            onError(token, "ALIAS_PROPS", "An alias node must not specify any properties");
          break;
        case "scalar":
        case "single-quoted-scalar":
        case "double-quoted-scalar":
        case "block-scalar":
          node = composeScalar.composeScalar(ctx, token, tag, onError);
          if (anchor)
            node.anchor = anchor.source.substring(1);
          break;
        case "block-map":
        case "block-seq":
        case "flow-collection":
          try {
            node = composeCollection.composeCollection(CN, ctx, token, props, onError);
            if (anchor)
              node.anchor = anchor.source.substring(1);
          } catch (error) {
            const message = error instanceof Error ? error.message : String(error);
            onError(token, "RESOURCE_EXHAUSTION", message);
          }
          break;
        default: {
          const message = token.type === "error" ? token.message : `Unsupported token (type: ${token.type})`;
          onError(token, "UNEXPECTED_TOKEN", message);
          isSrcToken = false;
        }
      }
      node ?? (node = composeEmptyNode(ctx, token.offset, void 0, null, props, onError));
      if (anchor && node.anchor === "")
        onError(anchor, "BAD_ALIAS", "Anchor cannot be an empty string");
      if (atKey && ctx.options.stringKeys && (!identity3.isScalar(node) || typeof node.value !== "string" || node.tag && node.tag !== "tag:yaml.org,2002:str")) {
        const msg = "With stringKeys, all keys must be strings";
        onError(tag ?? token, "NON_STRING_KEY", msg);
      }
      if (spaceBefore)
        node.spaceBefore = true;
      if (comment) {
        if (token.type === "scalar" && token.source === "")
          node.comment = comment;
        else
          node.commentBefore = comment;
      }
      if (ctx.options.keepSourceTokens && isSrcToken)
        node.srcToken = token;
      return node;
    }
    function composeEmptyNode(ctx, offset, before, pos, { spaceBefore, comment, anchor, tag, end }, onError) {
      const token = {
        type: "scalar",
        offset: utilEmptyScalarPosition.emptyScalarPosition(offset, before, pos),
        indent: -1,
        source: ""
      };
      const node = composeScalar.composeScalar(ctx, token, tag, onError);
      if (anchor) {
        node.anchor = anchor.source.substring(1);
        if (node.anchor === "")
          onError(anchor, "BAD_ALIAS", "Anchor cannot be an empty string");
      }
      if (spaceBefore)
        node.spaceBefore = true;
      if (comment) {
        node.comment = comment;
        node.range[2] = end;
      }
      return node;
    }
    function composeAlias({ options }, { offset, source, end }, onError) {
      const alias = new Alias.Alias(source.substring(1));
      if (alias.source === "")
        onError(offset, "BAD_ALIAS", "Alias cannot be an empty string");
      if (alias.source.endsWith(":"))
        onError(offset + source.length - 1, "BAD_ALIAS", "Alias ending in : is ambiguous", true);
      const valueEnd = offset + source.length;
      const re = resolveEnd.resolveEnd(end, valueEnd, options.strict, onError);
      alias.range = [offset, valueEnd, re.offset];
      if (re.comment)
        alias.comment = re.comment;
      return alias;
    }
    exports.composeEmptyNode = composeEmptyNode;
    exports.composeNode = composeNode;
  }
});

// node_modules/yaml/dist/compose/compose-doc.js
var require_compose_doc = __commonJS({
  "node_modules/yaml/dist/compose/compose-doc.js"(exports) {
    "use strict";
    var Document = require_Document();
    var composeNode = require_compose_node();
    var resolveEnd = require_resolve_end();
    var resolveProps = require_resolve_props();
    function composeDoc(options, directives, { offset, start, value, end }, onError) {
      const opts = Object.assign({ _directives: directives }, options);
      const doc = new Document.Document(void 0, opts);
      const ctx = {
        atKey: false,
        atRoot: true,
        directives: doc.directives,
        options: doc.options,
        schema: doc.schema
      };
      const props = resolveProps.resolveProps(start, {
        indicator: "doc-start",
        next: value ?? end?.[0],
        offset,
        onError,
        parentIndent: 0,
        startOnNewline: true
      });
      if (props.found) {
        doc.directives.docStart = true;
        if (value && (value.type === "block-map" || value.type === "block-seq") && !props.hasNewline)
          onError(props.end, "MISSING_CHAR", "Block collection cannot start on same line with directives-end marker");
      }
      doc.contents = value ? composeNode.composeNode(ctx, value, props, onError) : composeNode.composeEmptyNode(ctx, props.end, start, null, props, onError);
      const contentEnd = doc.contents.range[2];
      const re = resolveEnd.resolveEnd(end, contentEnd, false, onError);
      if (re.comment)
        doc.comment = re.comment;
      doc.range = [offset, contentEnd, re.offset];
      return doc;
    }
    exports.composeDoc = composeDoc;
  }
});

// node_modules/yaml/dist/compose/composer.js
var require_composer = __commonJS({
  "node_modules/yaml/dist/compose/composer.js"(exports) {
    "use strict";
    var node_process = __require("process");
    var directives = require_directives();
    var Document = require_Document();
    var errors = require_errors();
    var identity3 = require_identity();
    var composeDoc = require_compose_doc();
    var resolveEnd = require_resolve_end();
    function getErrorPos(src) {
      if (typeof src === "number")
        return [src, src + 1];
      if (Array.isArray(src))
        return src.length === 2 ? src : [src[0], src[1]];
      const { offset, source } = src;
      return [offset, offset + (typeof source === "string" ? source.length : 1)];
    }
    function parsePrelude(prelude) {
      let comment = "";
      let atComment = false;
      let afterEmptyLine = false;
      for (let i3 = 0; i3 < prelude.length; ++i3) {
        const source = prelude[i3];
        switch (source[0]) {
          case "#":
            comment += (comment === "" ? "" : afterEmptyLine ? "\n\n" : "\n") + (source.substring(1) || " ");
            atComment = true;
            afterEmptyLine = false;
            break;
          case "%":
            if (prelude[i3 + 1]?.[0] !== "#")
              i3 += 1;
            atComment = false;
            break;
          default:
            if (!atComment)
              afterEmptyLine = true;
            atComment = false;
        }
      }
      return { comment, afterEmptyLine };
    }
    var Composer = class {
      constructor(options = {}) {
        this.doc = null;
        this.atDirectives = false;
        this.prelude = [];
        this.errors = [];
        this.warnings = [];
        this.onError = (source, code, message, warning) => {
          const pos = getErrorPos(source);
          if (warning)
            this.warnings.push(new errors.YAMLWarning(pos, code, message));
          else
            this.errors.push(new errors.YAMLParseError(pos, code, message));
        };
        this.directives = new directives.Directives({ version: options.version || "1.2" });
        this.options = options;
      }
      decorate(doc, afterDoc) {
        const { comment, afterEmptyLine } = parsePrelude(this.prelude);
        if (comment) {
          const dc = doc.contents;
          if (afterDoc) {
            doc.comment = doc.comment ? `${doc.comment}
${comment}` : comment;
          } else if (afterEmptyLine || doc.directives.docStart || !dc) {
            doc.commentBefore = comment;
          } else if (identity3.isCollection(dc) && !dc.flow && dc.items.length > 0) {
            let it = dc.items[0];
            if (identity3.isPair(it))
              it = it.key;
            const cb = it.commentBefore;
            it.commentBefore = cb ? `${comment}
${cb}` : comment;
          } else {
            const cb = dc.commentBefore;
            dc.commentBefore = cb ? `${comment}
${cb}` : comment;
          }
        }
        if (afterDoc) {
          for (let i3 = 0; i3 < this.errors.length; ++i3)
            doc.errors.push(this.errors[i3]);
          for (let i3 = 0; i3 < this.warnings.length; ++i3)
            doc.warnings.push(this.warnings[i3]);
        } else {
          doc.errors = this.errors;
          doc.warnings = this.warnings;
        }
        this.prelude = [];
        this.errors = [];
        this.warnings = [];
      }
      /**
       * Current stream status information.
       *
       * Mostly useful at the end of input for an empty stream.
       */
      streamInfo() {
        return {
          comment: parsePrelude(this.prelude).comment,
          directives: this.directives,
          errors: this.errors,
          warnings: this.warnings
        };
      }
      /**
       * Compose tokens into documents.
       *
       * @param forceDoc - If the stream contains no document, still emit a final document including any comments and directives that would be applied to a subsequent document.
       * @param endOffset - Should be set if `forceDoc` is also set, to set the document range end and to indicate errors correctly.
       */
      *compose(tokens, forceDoc = false, endOffset = -1) {
        for (const token of tokens)
          yield* this.next(token);
        yield* this.end(forceDoc, endOffset);
      }
      /** Advance the composer by one CST token. */
      *next(token) {
        if (node_process.env.LOG_STREAM)
          console.dir(token, { depth: null });
        switch (token.type) {
          case "directive":
            this.directives.add(token.source, (offset, message, warning) => {
              const pos = getErrorPos(token);
              pos[0] += offset;
              this.onError(pos, "BAD_DIRECTIVE", message, warning);
            });
            this.prelude.push(token.source);
            this.atDirectives = true;
            break;
          case "document": {
            const doc = composeDoc.composeDoc(this.options, this.directives, token, this.onError);
            if (this.atDirectives && !doc.directives.docStart)
              this.onError(token, "MISSING_CHAR", "Missing directives-end/doc-start indicator line");
            this.decorate(doc, false);
            if (this.doc)
              yield this.doc;
            this.doc = doc;
            this.atDirectives = false;
            break;
          }
          case "byte-order-mark":
          case "space":
            break;
          case "comment":
          case "newline":
            this.prelude.push(token.source);
            break;
          case "error": {
            const msg = token.source ? `${token.message}: ${JSON.stringify(token.source)}` : token.message;
            const error = new errors.YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg);
            if (this.atDirectives || !this.doc)
              this.errors.push(error);
            else
              this.doc.errors.push(error);
            break;
          }
          case "doc-end": {
            if (!this.doc) {
              const msg = "Unexpected doc-end without preceding document";
              this.errors.push(new errors.YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg));
              break;
            }
            this.doc.directives.docEnd = true;
            const end = resolveEnd.resolveEnd(token.end, token.offset + token.source.length, this.doc.options.strict, this.onError);
            this.decorate(this.doc, true);
            if (end.comment) {
              const dc = this.doc.comment;
              this.doc.comment = dc ? `${dc}
${end.comment}` : end.comment;
            }
            this.doc.range[2] = end.offset;
            break;
          }
          default:
            this.errors.push(new errors.YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", `Unsupported token ${token.type}`));
        }
      }
      /**
       * Call at end of input to yield any remaining document.
       *
       * @param forceDoc - If the stream contains no document, still emit a final document including any comments and directives that would be applied to a subsequent document.
       * @param endOffset - Should be set if `forceDoc` is also set, to set the document range end and to indicate errors correctly.
       */
      *end(forceDoc = false, endOffset = -1) {
        if (this.doc) {
          this.decorate(this.doc, true);
          yield this.doc;
          this.doc = null;
        } else if (forceDoc) {
          const opts = Object.assign({ _directives: this.directives }, this.options);
          const doc = new Document.Document(void 0, opts);
          if (this.atDirectives)
            this.onError(endOffset, "MISSING_CHAR", "Missing directives-end indicator line");
          doc.range = [0, endOffset, endOffset];
          this.decorate(doc, false);
          yield doc;
        }
      }
    };
    exports.Composer = Composer;
  }
});

// node_modules/yaml/dist/parse/cst-scalar.js
var require_cst_scalar = __commonJS({
  "node_modules/yaml/dist/parse/cst-scalar.js"(exports) {
    "use strict";
    var resolveBlockScalar = require_resolve_block_scalar();
    var resolveFlowScalar = require_resolve_flow_scalar();
    var errors = require_errors();
    var stringifyString = require_stringifyString();
    function resolveAsScalar(token, strict = true, onError) {
      if (token) {
        const _onError = (pos, code, message) => {
          const offset = typeof pos === "number" ? pos : Array.isArray(pos) ? pos[0] : pos.offset;
          if (onError)
            onError(offset, code, message);
          else
            throw new errors.YAMLParseError([offset, offset + 1], code, message);
        };
        switch (token.type) {
          case "scalar":
          case "single-quoted-scalar":
          case "double-quoted-scalar":
            return resolveFlowScalar.resolveFlowScalar(token, strict, _onError);
          case "block-scalar":
            return resolveBlockScalar.resolveBlockScalar({ options: { strict } }, token, _onError);
        }
      }
      return null;
    }
    function createScalarToken(value, context) {
      const { implicitKey = false, indent, inFlow = false, offset = -1, type = "PLAIN" } = context;
      const source = stringifyString.stringifyString({ type, value }, {
        implicitKey,
        indent: indent > 0 ? " ".repeat(indent) : "",
        inFlow,
        options: { blockQuote: true, lineWidth: -1 }
      });
      const end = context.end ?? [
        { type: "newline", offset: -1, indent, source: "\n" }
      ];
      switch (source[0]) {
        case "|":
        case ">": {
          const he = source.indexOf("\n");
          const head = source.substring(0, he);
          const body = source.substring(he + 1) + "\n";
          const props = [
            { type: "block-scalar-header", offset, indent, source: head }
          ];
          if (!addEndtoBlockProps(props, end))
            props.push({ type: "newline", offset: -1, indent, source: "\n" });
          return { type: "block-scalar", offset, indent, props, source: body };
        }
        case '"':
          return { type: "double-quoted-scalar", offset, indent, source, end };
        case "'":
          return { type: "single-quoted-scalar", offset, indent, source, end };
        default:
          return { type: "scalar", offset, indent, source, end };
      }
    }
    function setScalarValue(token, value, context = {}) {
      let { afterKey = false, implicitKey = false, inFlow = false, type } = context;
      let indent = "indent" in token ? token.indent : null;
      if (afterKey && typeof indent === "number")
        indent += 2;
      if (!type)
        switch (token.type) {
          case "single-quoted-scalar":
            type = "QUOTE_SINGLE";
            break;
          case "double-quoted-scalar":
            type = "QUOTE_DOUBLE";
            break;
          case "block-scalar": {
            const header = token.props[0];
            if (header.type !== "block-scalar-header")
              throw new Error("Invalid block scalar header");
            type = header.source[0] === ">" ? "BLOCK_FOLDED" : "BLOCK_LITERAL";
            break;
          }
          default:
            type = "PLAIN";
        }
      const source = stringifyString.stringifyString({ type, value }, {
        implicitKey: implicitKey || indent === null,
        indent: indent !== null && indent > 0 ? " ".repeat(indent) : "",
        inFlow,
        options: { blockQuote: true, lineWidth: -1 }
      });
      switch (source[0]) {
        case "|":
        case ">":
          setBlockScalarValue(token, source);
          break;
        case '"':
          setFlowScalarValue(token, source, "double-quoted-scalar");
          break;
        case "'":
          setFlowScalarValue(token, source, "single-quoted-scalar");
          break;
        default:
          setFlowScalarValue(token, source, "scalar");
      }
    }
    function setBlockScalarValue(token, source) {
      const he = source.indexOf("\n");
      const head = source.substring(0, he);
      const body = source.substring(he + 1) + "\n";
      if (token.type === "block-scalar") {
        const header = token.props[0];
        if (header.type !== "block-scalar-header")
          throw new Error("Invalid block scalar header");
        header.source = head;
        token.source = body;
      } else {
        const { offset } = token;
        const indent = "indent" in token ? token.indent : -1;
        const props = [
          { type: "block-scalar-header", offset, indent, source: head }
        ];
        if (!addEndtoBlockProps(props, "end" in token ? token.end : void 0))
          props.push({ type: "newline", offset: -1, indent, source: "\n" });
        for (const key of Object.keys(token))
          if (key !== "type" && key !== "offset")
            delete token[key];
        Object.assign(token, { type: "block-scalar", indent, props, source: body });
      }
    }
    function addEndtoBlockProps(props, end) {
      if (end)
        for (const st of end)
          switch (st.type) {
            case "space":
            case "comment":
              props.push(st);
              break;
            case "newline":
              props.push(st);
              return true;
          }
      return false;
    }
    function setFlowScalarValue(token, source, type) {
      switch (token.type) {
        case "scalar":
        case "double-quoted-scalar":
        case "single-quoted-scalar":
          token.type = type;
          token.source = source;
          break;
        case "block-scalar": {
          const end = token.props.slice(1);
          let oa = source.length;
          if (token.props[0].type === "block-scalar-header")
            oa -= token.props[0].source.length;
          for (const tok of end)
            tok.offset += oa;
          delete token.props;
          Object.assign(token, { type, source, end });
          break;
        }
        case "block-map":
        case "block-seq": {
          const offset = token.offset + source.length;
          const nl = { type: "newline", offset, indent: token.indent, source: "\n" };
          delete token.items;
          Object.assign(token, { type, source, end: [nl] });
          break;
        }
        default: {
          const indent = "indent" in token ? token.indent : -1;
          const end = "end" in token && Array.isArray(token.end) ? token.end.filter((st) => st.type === "space" || st.type === "comment" || st.type === "newline") : [];
          for (const key of Object.keys(token))
            if (key !== "type" && key !== "offset")
              delete token[key];
          Object.assign(token, { type, indent, source, end });
        }
      }
    }
    exports.createScalarToken = createScalarToken;
    exports.resolveAsScalar = resolveAsScalar;
    exports.setScalarValue = setScalarValue;
  }
});

// node_modules/yaml/dist/parse/cst-stringify.js
var require_cst_stringify = __commonJS({
  "node_modules/yaml/dist/parse/cst-stringify.js"(exports) {
    "use strict";
    var stringify = (cst) => "type" in cst ? stringifyToken(cst) : stringifyItem(cst);
    function stringifyToken(token) {
      switch (token.type) {
        case "block-scalar": {
          let res = "";
          for (const tok of token.props)
            res += stringifyToken(tok);
          return res + token.source;
        }
        case "block-map":
        case "block-seq": {
          let res = "";
          for (const item of token.items)
            res += stringifyItem(item);
          return res;
        }
        case "flow-collection": {
          let res = token.start.source;
          for (const item of token.items)
            res += stringifyItem(item);
          for (const st of token.end)
            res += st.source;
          return res;
        }
        case "document": {
          let res = stringifyItem(token);
          if (token.end)
            for (const st of token.end)
              res += st.source;
          return res;
        }
        default: {
          let res = token.source;
          if ("end" in token && token.end)
            for (const st of token.end)
              res += st.source;
          return res;
        }
      }
    }
    function stringifyItem({ start, key, sep, value }) {
      let res = "";
      for (const st of start)
        res += st.source;
      if (key)
        res += stringifyToken(key);
      if (sep)
        for (const st of sep)
          res += st.source;
      if (value)
        res += stringifyToken(value);
      return res;
    }
    exports.stringify = stringify;
  }
});

// node_modules/yaml/dist/parse/cst-visit.js
var require_cst_visit = __commonJS({
  "node_modules/yaml/dist/parse/cst-visit.js"(exports) {
    "use strict";
    var BREAK = /* @__PURE__ */ Symbol("break visit");
    var SKIP = /* @__PURE__ */ Symbol("skip children");
    var REMOVE = /* @__PURE__ */ Symbol("remove item");
    function visit(cst, visitor) {
      if ("type" in cst && cst.type === "document")
        cst = { start: cst.start, value: cst.value };
      _visit(Object.freeze([]), cst, visitor);
    }
    visit.BREAK = BREAK;
    visit.SKIP = SKIP;
    visit.REMOVE = REMOVE;
    visit.itemAtPath = (cst, path40) => {
      let item = cst;
      for (const [field, index] of path40) {
        const tok = item?.[field];
        if (tok && "items" in tok) {
          item = tok.items[index];
        } else
          return void 0;
      }
      return item;
    };
    visit.parentCollection = (cst, path40) => {
      const parent = visit.itemAtPath(cst, path40.slice(0, -1));
      const field = path40[path40.length - 1][0];
      const coll = parent?.[field];
      if (coll && "items" in coll)
        return coll;
      throw new Error("Parent collection not found");
    };
    function _visit(path40, item, visitor) {
      let ctrl = visitor(item, path40);
      if (typeof ctrl === "symbol")
        return ctrl;
      for (const field of ["key", "value"]) {
        const token = item[field];
        if (token && "items" in token) {
          for (let i3 = 0; i3 < token.items.length; ++i3) {
            const ci = _visit(Object.freeze(path40.concat([[field, i3]])), token.items[i3], visitor);
            if (typeof ci === "number")
              i3 = ci - 1;
            else if (ci === BREAK)
              return BREAK;
            else if (ci === REMOVE) {
              token.items.splice(i3, 1);
              i3 -= 1;
            }
          }
          if (typeof ctrl === "function" && field === "key")
            ctrl = ctrl(item, path40);
        }
      }
      return typeof ctrl === "function" ? ctrl(item, path40) : ctrl;
    }
    exports.visit = visit;
  }
});

// node_modules/yaml/dist/parse/cst.js
var require_cst = __commonJS({
  "node_modules/yaml/dist/parse/cst.js"(exports) {
    "use strict";
    var cstScalar = require_cst_scalar();
    var cstStringify = require_cst_stringify();
    var cstVisit = require_cst_visit();
    var BOM = "\uFEFF";
    var DOCUMENT = "";
    var FLOW_END = "";
    var SCALAR = "";
    var isCollection = (token) => !!token && "items" in token;
    var isScalar = (token) => !!token && (token.type === "scalar" || token.type === "single-quoted-scalar" || token.type === "double-quoted-scalar" || token.type === "block-scalar");
    function prettyToken(token) {
      switch (token) {
        case BOM:
          return "<BOM>";
        case DOCUMENT:
          return "<DOC>";
        case FLOW_END:
          return "<FLOW_END>";
        case SCALAR:
          return "<SCALAR>";
        default:
          return JSON.stringify(token);
      }
    }
    function tokenType(source) {
      switch (source) {
        case BOM:
          return "byte-order-mark";
        case DOCUMENT:
          return "doc-mode";
        case FLOW_END:
          return "flow-error-end";
        case SCALAR:
          return "scalar";
        case "---":
          return "doc-start";
        case "...":
          return "doc-end";
        case "":
        case "\n":
        case "\r\n":
          return "newline";
        case "-":
          return "seq-item-ind";
        case "?":
          return "explicit-key-ind";
        case ":":
          return "map-value-ind";
        case "{":
          return "flow-map-start";
        case "}":
          return "flow-map-end";
        case "[":
          return "flow-seq-start";
        case "]":
          return "flow-seq-end";
        case ",":
          return "comma";
      }
      switch (source[0]) {
        case " ":
        case "	":
          return "space";
        case "#":
          return "comment";
        case "%":
          return "directive-line";
        case "*":
          return "alias";
        case "&":
          return "anchor";
        case "!":
          return "tag";
        case "'":
          return "single-quoted-scalar";
        case '"':
          return "double-quoted-scalar";
        case "|":
        case ">":
          return "block-scalar-header";
      }
      return null;
    }
    exports.createScalarToken = cstScalar.createScalarToken;
    exports.resolveAsScalar = cstScalar.resolveAsScalar;
    exports.setScalarValue = cstScalar.setScalarValue;
    exports.stringify = cstStringify.stringify;
    exports.visit = cstVisit.visit;
    exports.BOM = BOM;
    exports.DOCUMENT = DOCUMENT;
    exports.FLOW_END = FLOW_END;
    exports.SCALAR = SCALAR;
    exports.isCollection = isCollection;
    exports.isScalar = isScalar;
    exports.prettyToken = prettyToken;
    exports.tokenType = tokenType;
  }
});

// node_modules/yaml/dist/parse/lexer.js
var require_lexer = __commonJS({
  "node_modules/yaml/dist/parse/lexer.js"(exports) {
    "use strict";
    var cst = require_cst();
    function isEmpty(ch) {
      switch (ch) {
        case void 0:
        case " ":
        case "\n":
        case "\r":
        case "	":
          return true;
        default:
          return false;
      }
    }
    var hexDigits = new Set("0123456789ABCDEFabcdef");
    var tagChars = new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()");
    var flowIndicatorChars = new Set(",[]{}");
    var invalidAnchorChars = new Set(" ,[]{}\n\r	");
    var isNotAnchorChar = (ch) => !ch || invalidAnchorChars.has(ch);
    var Lexer = class {
      constructor() {
        this.atEnd = false;
        this.blockScalarIndent = -1;
        this.blockScalarKeep = false;
        this.buffer = "";
        this.flowKey = false;
        this.flowLevel = 0;
        this.indentNext = 0;
        this.indentValue = 0;
        this.lineEndPos = null;
        this.next = null;
        this.pos = 0;
      }
      /**
       * Generate YAML tokens from the `source` string. If `incomplete`,
       * a part of the last line may be left as a buffer for the next call.
       *
       * @returns A generator of lexical tokens
       */
      *lex(source, incomplete = false) {
        if (source) {
          if (typeof source !== "string")
            throw TypeError("source is not a string");
          this.buffer = this.buffer ? this.buffer + source : source;
          this.lineEndPos = null;
        }
        this.atEnd = !incomplete;
        let next = this.next ?? "stream";
        while (next && (incomplete || this.hasChars(1)))
          next = yield* this.parseNext(next);
      }
      atLineEnd() {
        let i3 = this.pos;
        let ch = this.buffer[i3];
        while (ch === " " || ch === "	")
          ch = this.buffer[++i3];
        if (!ch || ch === "#" || ch === "\n")
          return true;
        if (ch === "\r")
          return this.buffer[i3 + 1] === "\n";
        return false;
      }
      charAt(n3) {
        return this.buffer[this.pos + n3];
      }
      continueScalar(offset) {
        let ch = this.buffer[offset];
        if (this.indentNext > 0) {
          let indent = 0;
          while (ch === " ")
            ch = this.buffer[++indent + offset];
          if (ch === "\r") {
            const next = this.buffer[indent + offset + 1];
            if (next === "\n" || !next && !this.atEnd)
              return offset + indent + 1;
          }
          return ch === "\n" || indent >= this.indentNext || !ch && !this.atEnd ? offset + indent : -1;
        }
        if (ch === "-" || ch === ".") {
          const dt = this.buffer.substr(offset, 3);
          if ((dt === "---" || dt === "...") && isEmpty(this.buffer[offset + 3]))
            return -1;
        }
        return offset;
      }
      getLine() {
        let end = this.lineEndPos;
        if (typeof end !== "number" || end !== -1 && end < this.pos) {
          end = this.buffer.indexOf("\n", this.pos);
          this.lineEndPos = end;
        }
        if (end === -1)
          return this.atEnd ? this.buffer.substring(this.pos) : null;
        if (this.buffer[end - 1] === "\r")
          end -= 1;
        return this.buffer.substring(this.pos, end);
      }
      hasChars(n3) {
        return this.pos + n3 <= this.buffer.length;
      }
      setNext(state) {
        this.buffer = this.buffer.substring(this.pos);
        this.pos = 0;
        this.lineEndPos = null;
        this.next = state;
        return null;
      }
      peek(n3) {
        return this.buffer.substr(this.pos, n3);
      }
      *parseNext(next) {
        switch (next) {
          case "stream":
            return yield* this.parseStream();
          case "line-start":
            return yield* this.parseLineStart();
          case "block-start":
            return yield* this.parseBlockStart();
          case "doc":
            return yield* this.parseDocument();
          case "flow":
            return yield* this.parseFlowCollection();
          case "quoted-scalar":
            return yield* this.parseQuotedScalar();
          case "block-scalar":
            return yield* this.parseBlockScalar();
          case "plain-scalar":
            return yield* this.parsePlainScalar();
        }
      }
      *parseStream() {
        let line = this.getLine();
        if (line === null)
          return this.setNext("stream");
        if (line[0] === cst.BOM) {
          yield* this.pushCount(1);
          line = line.substring(1);
        }
        if (line[0] === "%") {
          let dirEnd = line.length;
          let cs = line.indexOf("#");
          while (cs !== -1) {
            const ch = line[cs - 1];
            if (ch === " " || ch === "	") {
              dirEnd = cs - 1;
              break;
            } else {
              cs = line.indexOf("#", cs + 1);
            }
          }
          while (true) {
            const ch = line[dirEnd - 1];
            if (ch === " " || ch === "	")
              dirEnd -= 1;
            else
              break;
          }
          const n3 = (yield* this.pushCount(dirEnd)) + (yield* this.pushSpaces(true));
          yield* this.pushCount(line.length - n3);
          this.pushNewline();
          return "stream";
        }
        if (this.atLineEnd()) {
          const sp = yield* this.pushSpaces(true);
          yield* this.pushCount(line.length - sp);
          yield* this.pushNewline();
          return "stream";
        }
        yield cst.DOCUMENT;
        return yield* this.parseLineStart();
      }
      *parseLineStart() {
        const ch = this.charAt(0);
        if (!ch && !this.atEnd)
          return this.setNext("line-start");
        if (ch === "-" || ch === ".") {
          if (!this.atEnd && !this.hasChars(4))
            return this.setNext("line-start");
          const s2 = this.peek(3);
          if ((s2 === "---" || s2 === "...") && isEmpty(this.charAt(3))) {
            yield* this.pushCount(3);
            this.indentValue = 0;
            this.indentNext = 0;
            return s2 === "---" ? "doc" : "stream";
          }
        }
        this.indentValue = yield* this.pushSpaces(false);
        if (this.indentNext > this.indentValue && !isEmpty(this.charAt(1)))
          this.indentNext = this.indentValue;
        return yield* this.parseBlockStart();
      }
      *parseBlockStart() {
        const [ch0, ch1] = this.peek(2);
        if (!ch1 && !this.atEnd)
          return this.setNext("block-start");
        if ((ch0 === "-" || ch0 === "?" || ch0 === ":") && isEmpty(ch1)) {
          const n3 = (yield* this.pushCount(1)) + (yield* this.pushSpaces(true));
          this.indentNext = this.indentValue + 1;
          this.indentValue += n3;
          return "block-start";
        }
        return "doc";
      }
      *parseDocument() {
        yield* this.pushSpaces(true);
        const line = this.getLine();
        if (line === null)
          return this.setNext("doc");
        let n3 = yield* this.pushIndicators();
        switch (line[n3]) {
          case "#":
            yield* this.pushCount(line.length - n3);
          // fallthrough
          case void 0:
            yield* this.pushNewline();
            return yield* this.parseLineStart();
          case "{":
          case "[":
            yield* this.pushCount(1);
            this.flowKey = false;
            this.flowLevel = 1;
            return "flow";
          case "}":
          case "]":
            yield* this.pushCount(1);
            return "doc";
          case "*":
            yield* this.pushUntil(isNotAnchorChar);
            return "doc";
          case '"':
          case "'":
            return yield* this.parseQuotedScalar();
          case "|":
          case ">":
            n3 += yield* this.parseBlockScalarHeader();
            n3 += yield* this.pushSpaces(true);
            yield* this.pushCount(line.length - n3);
            yield* this.pushNewline();
            return yield* this.parseBlockScalar();
          default:
            return yield* this.parsePlainScalar();
        }
      }
      *parseFlowCollection() {
        let nl, sp;
        let indent = -1;
        do {
          nl = yield* this.pushNewline();
          if (nl > 0) {
            sp = yield* this.pushSpaces(false);
            this.indentValue = indent = sp;
          } else {
            sp = 0;
          }
          sp += yield* this.pushSpaces(true);
        } while (nl + sp > 0);
        const line = this.getLine();
        if (line === null)
          return this.setNext("flow");
        if (indent !== -1 && indent < this.indentNext && line[0] !== "#" || indent === 0 && (line.startsWith("---") || line.startsWith("...")) && isEmpty(line[3])) {
          const atFlowEndMarker = indent === this.indentNext - 1 && this.flowLevel === 1 && (line[0] === "]" || line[0] === "}");
          if (!atFlowEndMarker) {
            this.flowLevel = 0;
            yield cst.FLOW_END;
            return yield* this.parseLineStart();
          }
        }
        let n3 = 0;
        while (line[n3] === ",") {
          n3 += yield* this.pushCount(1);
          n3 += yield* this.pushSpaces(true);
          this.flowKey = false;
        }
        n3 += yield* this.pushIndicators();
        switch (line[n3]) {
          case void 0:
            return "flow";
          case "#":
            yield* this.pushCount(line.length - n3);
            return "flow";
          case "{":
          case "[":
            yield* this.pushCount(1);
            this.flowKey = false;
            this.flowLevel += 1;
            return "flow";
          case "}":
          case "]":
            yield* this.pushCount(1);
            this.flowKey = true;
            this.flowLevel -= 1;
            return this.flowLevel ? "flow" : "doc";
          case "*":
            yield* this.pushUntil(isNotAnchorChar);
            return "flow";
          case '"':
          case "'":
            this.flowKey = true;
            return yield* this.parseQuotedScalar();
          case ":": {
            const next = this.charAt(1);
            if (this.flowKey || isEmpty(next) || next === ",") {
              this.flowKey = false;
              yield* this.pushCount(1);
              yield* this.pushSpaces(true);
              return "flow";
            }
          }
          // fallthrough
          default:
            this.flowKey = false;
            return yield* this.parsePlainScalar();
        }
      }
      *parseQuotedScalar() {
        const quote = this.charAt(0);
        let end = this.buffer.indexOf(quote, this.pos + 1);
        if (quote === "'") {
          while (end !== -1 && this.buffer[end + 1] === "'")
            end = this.buffer.indexOf("'", end + 2);
        } else {
          while (end !== -1) {
            let n3 = 0;
            while (this.buffer[end - 1 - n3] === "\\")
              n3 += 1;
            if (n3 % 2 === 0)
              break;
            end = this.buffer.indexOf('"', end + 1);
          }
        }
        const qb = this.buffer.substring(0, end);
        let nl = qb.indexOf("\n", this.pos);
        if (nl !== -1) {
          while (nl !== -1) {
            const cs = this.continueScalar(nl + 1);
            if (cs === -1)
              break;
            nl = qb.indexOf("\n", cs);
          }
          if (nl !== -1) {
            end = nl - (qb[nl - 1] === "\r" ? 2 : 1);
          }
        }
        if (end === -1) {
          if (!this.atEnd)
            return this.setNext("quoted-scalar");
          end = this.buffer.length;
        }
        yield* this.pushToIndex(end + 1, false);
        return this.flowLevel ? "flow" : "doc";
      }
      *parseBlockScalarHeader() {
        this.blockScalarIndent = -1;
        this.blockScalarKeep = false;
        let i3 = this.pos;
        while (true) {
          const ch = this.buffer[++i3];
          if (ch === "+")
            this.blockScalarKeep = true;
          else if (ch > "0" && ch <= "9")
            this.blockScalarIndent = Number(ch) - 1;
          else if (ch !== "-")
            break;
        }
        return yield* this.pushUntil((ch) => isEmpty(ch) || ch === "#");
      }
      *parseBlockScalar() {
        let nl = this.pos - 1;
        let indent = 0;
        let ch;
        loop: for (let i4 = this.pos; ch = this.buffer[i4]; ++i4) {
          switch (ch) {
            case " ":
              indent += 1;
              break;
            case "\n":
              nl = i4;
              indent = 0;
              break;
            case "\r": {
              const next = this.buffer[i4 + 1];
              if (!next && !this.atEnd)
                return this.setNext("block-scalar");
              if (next === "\n")
                break;
            }
            // fallthrough
            default:
              break loop;
          }
        }
        if (!ch && !this.atEnd)
          return this.setNext("block-scalar");
        if (indent >= this.indentNext) {
          if (this.blockScalarIndent === -1)
            this.indentNext = indent;
          else {
            this.indentNext = this.blockScalarIndent + (this.indentNext === 0 ? 1 : this.indentNext);
          }
          do {
            const cs = this.continueScalar(nl + 1);
            if (cs === -1)
              break;
            nl = this.buffer.indexOf("\n", cs);
          } while (nl !== -1);
          if (nl === -1) {
            if (!this.atEnd)
              return this.setNext("block-scalar");
            nl = this.buffer.length;
          }
        }
        let i3 = nl + 1;
        ch = this.buffer[i3];
        while (ch === " ")
          ch = this.buffer[++i3];
        if (ch === "	") {
          while (ch === "	" || ch === " " || ch === "\r" || ch === "\n")
            ch = this.buffer[++i3];
          nl = i3 - 1;
        } else if (!this.blockScalarKeep) {
          do {
            let i4 = nl - 1;
            let ch2 = this.buffer[i4];
            if (ch2 === "\r")
              ch2 = this.buffer[--i4];
            const lastChar = i4;
            while (ch2 === " ")
              ch2 = this.buffer[--i4];
            if (ch2 === "\n" && i4 >= this.pos && i4 + 1 + indent > lastChar)
              nl = i4;
            else
              break;
          } while (true);
        }
        yield cst.SCALAR;
        yield* this.pushToIndex(nl + 1, true);
        return yield* this.parseLineStart();
      }
      *parsePlainScalar() {
        const inFlow = this.flowLevel > 0;
        let end = this.pos - 1;
        let i3 = this.pos - 1;
        let ch;
        while (ch = this.buffer[++i3]) {
          if (ch === ":") {
            const next = this.buffer[i3 + 1];
            if (isEmpty(next) || inFlow && flowIndicatorChars.has(next))
              break;
            end = i3;
          } else if (isEmpty(ch)) {
            let next = this.buffer[i3 + 1];
            if (ch === "\r") {
              if (next === "\n") {
                i3 += 1;
                ch = "\n";
                next = this.buffer[i3 + 1];
              } else
                end = i3;
            }
            if (next === "#" || inFlow && flowIndicatorChars.has(next))
              break;
            if (ch === "\n") {
              const cs = this.continueScalar(i3 + 1);
              if (cs === -1)
                break;
              i3 = Math.max(i3, cs - 2);
            }
          } else {
            if (inFlow && flowIndicatorChars.has(ch))
              break;
            end = i3;
          }
        }
        if (!ch && !this.atEnd)
          return this.setNext("plain-scalar");
        yield cst.SCALAR;
        yield* this.pushToIndex(end + 1, true);
        return inFlow ? "flow" : "doc";
      }
      *pushCount(n3) {
        if (n3 > 0) {
          yield this.buffer.substr(this.pos, n3);
          this.pos += n3;
          return n3;
        }
        return 0;
      }
      *pushToIndex(i3, allowEmpty) {
        const s2 = this.buffer.slice(this.pos, i3);
        if (s2) {
          yield s2;
          this.pos += s2.length;
          return s2.length;
        } else if (allowEmpty)
          yield "";
        return 0;
      }
      *pushIndicators() {
        let n3 = 0;
        loop: while (true) {
          switch (this.charAt(0)) {
            case "!":
              n3 += yield* this.pushTag();
              n3 += yield* this.pushSpaces(true);
              continue loop;
            case "&":
              n3 += yield* this.pushUntil(isNotAnchorChar);
              n3 += yield* this.pushSpaces(true);
              continue loop;
            case "-":
            // this is an error
            case "?":
            // this is an error outside flow collections
            case ":": {
              const inFlow = this.flowLevel > 0;
              const ch1 = this.charAt(1);
              if (isEmpty(ch1) || inFlow && flowIndicatorChars.has(ch1)) {
                if (!inFlow)
                  this.indentNext = this.indentValue + 1;
                else if (this.flowKey)
                  this.flowKey = false;
                n3 += yield* this.pushCount(1);
                n3 += yield* this.pushSpaces(true);
                continue loop;
              }
            }
          }
          break loop;
        }
        return n3;
      }
      *pushTag() {
        if (this.charAt(1) === "<") {
          let i3 = this.pos + 2;
          let ch = this.buffer[i3];
          while (!isEmpty(ch) && ch !== ">")
            ch = this.buffer[++i3];
          return yield* this.pushToIndex(ch === ">" ? i3 + 1 : i3, false);
        } else {
          let i3 = this.pos + 1;
          let ch = this.buffer[i3];
          while (ch) {
            if (tagChars.has(ch))
              ch = this.buffer[++i3];
            else if (ch === "%" && hexDigits.has(this.buffer[i3 + 1]) && hexDigits.has(this.buffer[i3 + 2])) {
              ch = this.buffer[i3 += 3];
            } else
              break;
          }
          return yield* this.pushToIndex(i3, false);
        }
      }
      *pushNewline() {
        const ch = this.buffer[this.pos];
        if (ch === "\n")
          return yield* this.pushCount(1);
        else if (ch === "\r" && this.charAt(1) === "\n")
          return yield* this.pushCount(2);
        else
          return 0;
      }
      *pushSpaces(allowTabs) {
        let i3 = this.pos - 1;
        let ch;
        do {
          ch = this.buffer[++i3];
        } while (ch === " " || allowTabs && ch === "	");
        const n3 = i3 - this.pos;
        if (n3 > 0) {
          yield this.buffer.substr(this.pos, n3);
          this.pos = i3;
        }
        return n3;
      }
      *pushUntil(test) {
        let i3 = this.pos;
        let ch = this.buffer[i3];
        while (!test(ch))
          ch = this.buffer[++i3];
        return yield* this.pushToIndex(i3, false);
      }
    };
    exports.Lexer = Lexer;
  }
});

// node_modules/yaml/dist/parse/line-counter.js
var require_line_counter = __commonJS({
  "node_modules/yaml/dist/parse/line-counter.js"(exports) {
    "use strict";
    var LineCounter = class {
      constructor() {
        this.lineStarts = [];
        this.addNewLine = (offset) => this.lineStarts.push(offset);
        this.linePos = (offset) => {
          let low = 0;
          let high = this.lineStarts.length;
          while (low < high) {
            const mid = low + high >> 1;
            if (this.lineStarts[mid] < offset)
              low = mid + 1;
            else
              high = mid;
          }
          if (this.lineStarts[low] === offset)
            return { line: low + 1, col: 1 };
          if (low === 0)
            return { line: 0, col: offset };
          const start = this.lineStarts[low - 1];
          return { line: low, col: offset - start + 1 };
        };
      }
    };
    exports.LineCounter = LineCounter;
  }
});

// node_modules/yaml/dist/parse/parser.js
var require_parser = __commonJS({
  "node_modules/yaml/dist/parse/parser.js"(exports) {
    "use strict";
    var node_process = __require("process");
    var cst = require_cst();
    var lexer = require_lexer();
    function includesToken(list2, type) {
      for (let i3 = 0; i3 < list2.length; ++i3)
        if (list2[i3].type === type)
          return true;
      return false;
    }
    function findNonEmptyIndex(list2) {
      for (let i3 = 0; i3 < list2.length; ++i3) {
        switch (list2[i3].type) {
          case "space":
          case "comment":
          case "newline":
            break;
          default:
            return i3;
        }
      }
      return -1;
    }
    function isFlowToken(token) {
      switch (token?.type) {
        case "alias":
        case "scalar":
        case "single-quoted-scalar":
        case "double-quoted-scalar":
        case "flow-collection":
          return true;
        default:
          return false;
      }
    }
    function getPrevProps(parent) {
      switch (parent.type) {
        case "document":
          return parent.start;
        case "block-map": {
          const it = parent.items[parent.items.length - 1];
          return it.sep ?? it.start;
        }
        case "block-seq":
          return parent.items[parent.items.length - 1].start;
        /* istanbul ignore next should not happen */
        default:
          return [];
      }
    }
    function getFirstKeyStartProps(prev) {
      if (prev.length === 0)
        return [];
      let i3 = prev.length;
      loop: while (--i3 >= 0) {
        switch (prev[i3].type) {
          case "doc-start":
          case "explicit-key-ind":
          case "map-value-ind":
          case "seq-item-ind":
          case "newline":
            break loop;
        }
      }
      while (prev[++i3]?.type === "space") {
      }
      return prev.splice(i3, prev.length);
    }
    function arrayPushArray(target, source) {
      if (source.length < 1e5)
        Array.prototype.push.apply(target, source);
      else
        for (let i3 = 0; i3 < source.length; ++i3)
          target.push(source[i3]);
    }
    function fixFlowSeqItems(fc) {
      if (fc.start.type === "flow-seq-start") {
        for (const it of fc.items) {
          if (it.sep && !it.value && !includesToken(it.start, "explicit-key-ind") && !includesToken(it.sep, "map-value-ind")) {
            if (it.key)
              it.value = it.key;
            delete it.key;
            if (isFlowToken(it.value)) {
              if (it.value.end)
                arrayPushArray(it.value.end, it.sep);
              else
                it.value.end = it.sep;
            } else
              arrayPushArray(it.start, it.sep);
            delete it.sep;
          }
        }
      }
    }
    var Parser = class {
      /**
       * @param onNewLine - If defined, called separately with the start position of
       *   each new line (in `parse()`, including the start of input).
       */
      constructor(onNewLine) {
        this.atNewLine = true;
        this.atScalar = false;
        this.indent = 0;
        this.offset = 0;
        this.onKeyLine = false;
        this.stack = [];
        this.source = "";
        this.type = "";
        this.lexer = new lexer.Lexer();
        this.onNewLine = onNewLine;
      }
      /**
       * Parse `source` as a YAML stream.
       * If `incomplete`, a part of the last line may be left as a buffer for the next call.
       *
       * Errors are not thrown, but yielded as `{ type: 'error', message }` tokens.
       *
       * @returns A generator of tokens representing each directive, document, and other structure.
       */
      *parse(source, incomplete = false) {
        if (this.onNewLine && this.offset === 0)
          this.onNewLine(0);
        for (const lexeme of this.lexer.lex(source, incomplete))
          yield* this.next(lexeme);
        if (!incomplete)
          yield* this.end();
      }
      /**
       * Advance the parser by the `source` of one lexical token.
       */
      *next(source) {
        this.source = source;
        if (node_process.env.LOG_TOKENS)
          console.log("|", cst.prettyToken(source));
        if (this.atScalar) {
          this.atScalar = false;
          yield* this.step();
          this.offset += source.length;
          return;
        }
        const type = cst.tokenType(source);
        if (!type) {
          const message = `Not a YAML token: ${source}`;
          yield* this.pop({ type: "error", offset: this.offset, message, source });
          this.offset += source.length;
        } else if (type === "scalar") {
          this.atNewLine = false;
          this.atScalar = true;
          this.type = "scalar";
        } else {
          this.type = type;
          yield* this.step();
          switch (type) {
            case "newline":
              this.atNewLine = true;
              this.indent = 0;
              if (this.onNewLine)
                this.onNewLine(this.offset + source.length);
              break;
            case "space":
              if (this.atNewLine && source[0] === " ")
                this.indent += source.length;
              break;
            case "explicit-key-ind":
            case "map-value-ind":
            case "seq-item-ind":
              if (this.atNewLine)
                this.indent += source.length;
              break;
            case "doc-mode":
            case "flow-error-end":
              return;
            default:
              this.atNewLine = false;
          }
          this.offset += source.length;
        }
      }
      /** Call at end of input to push out any remaining constructions */
      *end() {
        while (this.stack.length > 0)
          yield* this.pop();
      }
      get sourceToken() {
        const st = {
          type: this.type,
          offset: this.offset,
          indent: this.indent,
          source: this.source
        };
        return st;
      }
      *step() {
        const top = this.peek(1);
        if (this.type === "doc-end" && top?.type !== "doc-end") {
          while (this.stack.length > 0)
            yield* this.pop();
          this.stack.push({
            type: "doc-end",
            offset: this.offset,
            source: this.source
          });
          return;
        }
        if (!top)
          return yield* this.stream();
        switch (top.type) {
          case "document":
            return yield* this.document(top);
          case "alias":
          case "scalar":
          case "single-quoted-scalar":
          case "double-quoted-scalar":
            return yield* this.scalar(top);
          case "block-scalar":
            return yield* this.blockScalar(top);
          case "block-map":
            return yield* this.blockMap(top);
          case "block-seq":
            return yield* this.blockSequence(top);
          case "flow-collection":
            return yield* this.flowCollection(top);
          case "doc-end":
            return yield* this.documentEnd(top);
        }
        yield* this.pop();
      }
      peek(n3) {
        return this.stack[this.stack.length - n3];
      }
      *pop(error) {
        const token = error ?? this.stack.pop();
        if (!token) {
          const message = "Tried to pop an empty stack";
          yield { type: "error", offset: this.offset, source: "", message };
        } else if (this.stack.length === 0) {
          yield token;
        } else {
          const top = this.peek(1);
          if (token.type === "block-scalar") {
            token.indent = "indent" in top ? top.indent : 0;
          } else if (token.type === "flow-collection" && top.type === "document") {
            token.indent = 0;
          }
          if (token.type === "flow-collection")
            fixFlowSeqItems(token);
          switch (top.type) {
            case "document":
              top.value = token;
              break;
            case "block-scalar":
              top.props.push(token);
              break;
            case "block-map": {
              const it = top.items[top.items.length - 1];
              if (it.value) {
                top.items.push({ start: [], key: token, sep: [] });
                this.onKeyLine = true;
                return;
              } else if (it.sep) {
                it.value = token;
              } else {
                Object.assign(it, { key: token, sep: [] });
                this.onKeyLine = !it.explicitKey;
                return;
              }
              break;
            }
            case "block-seq": {
              const it = top.items[top.items.length - 1];
              if (it.value)
                top.items.push({ start: [], value: token });
              else
                it.value = token;
              break;
            }
            case "flow-collection": {
              const it = top.items[top.items.length - 1];
              if (!it || it.value)
                top.items.push({ start: [], key: token, sep: [] });
              else if (it.sep)
                it.value = token;
              else
                Object.assign(it, { key: token, sep: [] });
              return;
            }
            /* istanbul ignore next should not happen */
            default:
              yield* this.pop();
              yield* this.pop(token);
          }
          if ((top.type === "document" || top.type === "block-map" || top.type === "block-seq") && (token.type === "block-map" || token.type === "block-seq")) {
            const last = token.items[token.items.length - 1];
            if (last && !last.sep && !last.value && last.start.length > 0 && findNonEmptyIndex(last.start) === -1 && (token.indent === 0 || last.start.every((st) => st.type !== "comment" || st.indent < token.indent))) {
              if (top.type === "document")
                top.end = last.start;
              else
                top.items.push({ start: last.start });
              token.items.splice(-1, 1);
            }
          }
        }
      }
      *stream() {
        switch (this.type) {
          case "directive-line":
            yield { type: "directive", offset: this.offset, source: this.source };
            return;
          case "byte-order-mark":
          case "space":
          case "comment":
          case "newline":
            yield this.sourceToken;
            return;
          case "doc-mode":
          case "doc-start": {
            const doc = {
              type: "document",
              offset: this.offset,
              start: []
            };
            if (this.type === "doc-start")
              doc.start.push(this.sourceToken);
            this.stack.push(doc);
            return;
          }
        }
        yield {
          type: "error",
          offset: this.offset,
          message: `Unexpected ${this.type} token in YAML stream`,
          source: this.source
        };
      }
      *document(doc) {
        if (doc.value)
          return yield* this.lineEnd(doc);
        switch (this.type) {
          case "doc-start": {
            if (findNonEmptyIndex(doc.start) !== -1) {
              yield* this.pop();
              yield* this.step();
            } else
              doc.start.push(this.sourceToken);
            return;
          }
          case "anchor":
          case "tag":
          case "space":
          case "comment":
          case "newline":
            doc.start.push(this.sourceToken);
            return;
        }
        const bv = this.startBlockValue(doc);
        if (bv)
          this.stack.push(bv);
        else {
          yield {
            type: "error",
            offset: this.offset,
            message: `Unexpected ${this.type} token in YAML document`,
            source: this.source
          };
        }
      }
      *scalar(scalar) {
        if (this.type === "map-value-ind") {
          const prev = getPrevProps(this.peek(2));
          const start = getFirstKeyStartProps(prev);
          let sep;
          if (scalar.end) {
            sep = scalar.end;
            sep.push(this.sourceToken);
            delete scalar.end;
          } else
            sep = [this.sourceToken];
          const map = {
            type: "block-map",
            offset: scalar.offset,
            indent: scalar.indent,
            items: [{ start, key: scalar, sep }]
          };
          this.onKeyLine = true;
          this.stack[this.stack.length - 1] = map;
        } else
          yield* this.lineEnd(scalar);
      }
      *blockScalar(scalar) {
        switch (this.type) {
          case "space":
          case "comment":
          case "newline":
            scalar.props.push(this.sourceToken);
            return;
          case "scalar":
            scalar.source = this.source;
            this.atNewLine = true;
            this.indent = 0;
            if (this.onNewLine) {
              let nl = this.source.indexOf("\n") + 1;
              while (nl !== 0) {
                this.onNewLine(this.offset + nl);
                nl = this.source.indexOf("\n", nl) + 1;
              }
            }
            yield* this.pop();
            break;
          /* istanbul ignore next should not happen */
          default:
            yield* this.pop();
            yield* this.step();
        }
      }
      *blockMap(map) {
        const it = map.items[map.items.length - 1];
        switch (this.type) {
          case "newline":
            this.onKeyLine = false;
            if (it.value) {
              const end = "end" in it.value ? it.value.end : void 0;
              const last = Array.isArray(end) ? end[end.length - 1] : void 0;
              if (last?.type === "comment")
                end?.push(this.sourceToken);
              else
                map.items.push({ start: [this.sourceToken] });
            } else if (it.sep) {
              it.sep.push(this.sourceToken);
            } else {
              it.start.push(this.sourceToken);
            }
            return;
          case "space":
          case "comment":
            if (it.value) {
              map.items.push({ start: [this.sourceToken] });
            } else if (it.sep) {
              it.sep.push(this.sourceToken);
            } else {
              if (this.atIndentedComment(it.start, map.indent)) {
                const prev = map.items[map.items.length - 2];
                const end = prev?.value?.end;
                if (Array.isArray(end)) {
                  arrayPushArray(end, it.start);
                  end.push(this.sourceToken);
                  map.items.pop();
                  return;
                }
              }
              it.start.push(this.sourceToken);
            }
            return;
        }
        if (this.indent >= map.indent) {
          const atMapIndent = !this.onKeyLine && this.indent === map.indent;
          const atNextItem = atMapIndent && (it.sep || it.explicitKey) && this.type !== "seq-item-ind";
          let start = [];
          if (atNextItem && it.sep && !it.value) {
            const nl = [];
            for (let i3 = 0; i3 < it.sep.length; ++i3) {
              const st = it.sep[i3];
              switch (st.type) {
                case "newline":
                  nl.push(i3);
                  break;
                case "space":
                  break;
                case "comment":
                  if (st.indent > map.indent)
                    nl.length = 0;
                  break;
                default:
                  nl.length = 0;
              }
            }
            if (nl.length >= 2)
              start = it.sep.splice(nl[1]);
          }
          switch (this.type) {
            case "anchor":
            case "tag":
              if (atNextItem || it.value) {
                start.push(this.sourceToken);
                map.items.push({ start });
                this.onKeyLine = true;
              } else if (it.sep) {
                it.sep.push(this.sourceToken);
              } else {
                it.start.push(this.sourceToken);
              }
              return;
            case "explicit-key-ind":
              if (!it.sep && !it.explicitKey) {
                it.start.push(this.sourceToken);
                it.explicitKey = true;
              } else if (atNextItem || it.value) {
                start.push(this.sourceToken);
                map.items.push({ start, explicitKey: true });
              } else {
                this.stack.push({
                  type: "block-map",
                  offset: this.offset,
                  indent: this.indent,
                  items: [{ start: [this.sourceToken], explicitKey: true }]
                });
              }
              this.onKeyLine = true;
              return;
            case "map-value-ind":
              if (it.explicitKey) {
                if (!it.sep) {
                  if (includesToken(it.start, "newline")) {
                    Object.assign(it, { key: null, sep: [this.sourceToken] });
                  } else {
                    const start2 = getFirstKeyStartProps(it.start);
                    this.stack.push({
                      type: "block-map",
                      offset: this.offset,
                      indent: this.indent,
                      items: [{ start: start2, key: null, sep: [this.sourceToken] }]
                    });
                  }
                } else if (it.value) {
                  map.items.push({ start: [], key: null, sep: [this.sourceToken] });
                } else if (includesToken(it.sep, "map-value-ind")) {
                  this.stack.push({
                    type: "block-map",
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start, key: null, sep: [this.sourceToken] }]
                  });
                } else if (isFlowToken(it.key) && !includesToken(it.sep, "newline")) {
                  const start2 = getFirstKeyStartProps(it.start);
                  const key = it.key;
                  const sep = it.sep;
                  sep.push(this.sourceToken);
                  delete it.key;
                  delete it.sep;
                  this.stack.push({
                    type: "block-map",
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start: start2, key, sep }]
                  });
                } else if (start.length > 0) {
                  it.sep = it.sep.concat(start, this.sourceToken);
                } else {
                  it.sep.push(this.sourceToken);
                }
              } else {
                if (!it.sep) {
                  Object.assign(it, { key: null, sep: [this.sourceToken] });
                } else if (it.value || atNextItem) {
                  map.items.push({ start, key: null, sep: [this.sourceToken] });
                } else if (includesToken(it.sep, "map-value-ind")) {
                  this.stack.push({
                    type: "block-map",
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start: [], key: null, sep: [this.sourceToken] }]
                  });
                } else {
                  it.sep.push(this.sourceToken);
                }
              }
              this.onKeyLine = true;
              return;
            case "alias":
            case "scalar":
            case "single-quoted-scalar":
            case "double-quoted-scalar": {
              const fs = this.flowScalar(this.type);
              if (atNextItem || it.value) {
                map.items.push({ start, key: fs, sep: [] });
                this.onKeyLine = true;
              } else if (it.sep) {
                this.stack.push(fs);
              } else {
                Object.assign(it, { key: fs, sep: [] });
                this.onKeyLine = true;
              }
              return;
            }
            default: {
              const bv = this.startBlockValue(map);
              if (bv) {
                if (bv.type === "block-seq") {
                  if (!it.explicitKey && it.sep && !includesToken(it.sep, "newline")) {
                    yield* this.pop({
                      type: "error",
                      offset: this.offset,
                      message: "Unexpected block-seq-ind on same line with key",
                      source: this.source
                    });
                    return;
                  }
                } else if (atMapIndent) {
                  map.items.push({ start });
                }
                this.stack.push(bv);
                return;
              }
            }
          }
        }
        yield* this.pop();
        yield* this.step();
      }
      *blockSequence(seq) {
        const it = seq.items[seq.items.length - 1];
        switch (this.type) {
          case "newline":
            if (it.value) {
              const end = "end" in it.value ? it.value.end : void 0;
              const last = Array.isArray(end) ? end[end.length - 1] : void 0;
              if (last?.type === "comment")
                end?.push(this.sourceToken);
              else
                seq.items.push({ start: [this.sourceToken] });
            } else
              it.start.push(this.sourceToken);
            return;
          case "space":
          case "comment":
            if (it.value)
              seq.items.push({ start: [this.sourceToken] });
            else {
              if (this.atIndentedComment(it.start, seq.indent)) {
                const prev = seq.items[seq.items.length - 2];
                const end = prev?.value?.end;
                if (Array.isArray(end)) {
                  arrayPushArray(end, it.start);
                  end.push(this.sourceToken);
                  seq.items.pop();
                  return;
                }
              }
              it.start.push(this.sourceToken);
            }
            return;
          case "anchor":
          case "tag":
            if (it.value || this.indent <= seq.indent)
              break;
            it.start.push(this.sourceToken);
            return;
          case "seq-item-ind":
            if (this.indent !== seq.indent)
              break;
            if (it.value || includesToken(it.start, "seq-item-ind"))
              seq.items.push({ start: [this.sourceToken] });
            else
              it.start.push(this.sourceToken);
            return;
        }
        if (this.indent > seq.indent) {
          const bv = this.startBlockValue(seq);
          if (bv) {
            this.stack.push(bv);
            return;
          }
        }
        yield* this.pop();
        yield* this.step();
      }
      *flowCollection(fc) {
        const it = fc.items[fc.items.length - 1];
        if (this.type === "flow-error-end") {
          let top;
          do {
            yield* this.pop();
            top = this.peek(1);
          } while (top?.type === "flow-collection");
        } else if (fc.end.length === 0) {
          switch (this.type) {
            case "comma":
            case "explicit-key-ind":
              if (!it || it.sep)
                fc.items.push({ start: [this.sourceToken] });
              else
                it.start.push(this.sourceToken);
              return;
            case "map-value-ind":
              if (!it || it.value)
                fc.items.push({ start: [], key: null, sep: [this.sourceToken] });
              else if (it.sep)
                it.sep.push(this.sourceToken);
              else
                Object.assign(it, { key: null, sep: [this.sourceToken] });
              return;
            case "space":
            case "comment":
            case "newline":
            case "anchor":
            case "tag":
              if (!it || it.value)
                fc.items.push({ start: [this.sourceToken] });
              else if (it.sep)
                it.sep.push(this.sourceToken);
              else
                it.start.push(this.sourceToken);
              return;
            case "alias":
            case "scalar":
            case "single-quoted-scalar":
            case "double-quoted-scalar": {
              const fs = this.flowScalar(this.type);
              if (!it || it.value)
                fc.items.push({ start: [], key: fs, sep: [] });
              else if (it.sep)
                this.stack.push(fs);
              else
                Object.assign(it, { key: fs, sep: [] });
              return;
            }
            case "flow-map-end":
            case "flow-seq-end":
              fc.end.push(this.sourceToken);
              return;
          }
          const bv = this.startBlockValue(fc);
          if (bv)
            this.stack.push(bv);
          else {
            yield* this.pop();
            yield* this.step();
          }
        } else {
          const parent = this.peek(2);
          if (parent.type === "block-map" && (this.type === "map-value-ind" && parent.indent === fc.indent || this.type === "newline" && !parent.items[parent.items.length - 1].sep)) {
            yield* this.pop();
            yield* this.step();
          } else if (this.type === "map-value-ind" && parent.type !== "flow-collection") {
            const prev = getPrevProps(parent);
            const start = getFirstKeyStartProps(prev);
            fixFlowSeqItems(fc);
            const sep = fc.end.splice(1, fc.end.length);
            sep.push(this.sourceToken);
            const map = {
              type: "block-map",
              offset: fc.offset,
              indent: fc.indent,
              items: [{ start, key: fc, sep }]
            };
            this.onKeyLine = true;
            this.stack[this.stack.length - 1] = map;
          } else {
            yield* this.lineEnd(fc);
          }
        }
      }
      flowScalar(type) {
        if (this.onNewLine) {
          let nl = this.source.indexOf("\n") + 1;
          while (nl !== 0) {
            this.onNewLine(this.offset + nl);
            nl = this.source.indexOf("\n", nl) + 1;
          }
        }
        return {
          type,
          offset: this.offset,
          indent: this.indent,
          source: this.source
        };
      }
      startBlockValue(parent) {
        switch (this.type) {
          case "alias":
          case "scalar":
          case "single-quoted-scalar":
          case "double-quoted-scalar":
            return this.flowScalar(this.type);
          case "block-scalar-header":
            return {
              type: "block-scalar",
              offset: this.offset,
              indent: this.indent,
              props: [this.sourceToken],
              source: ""
            };
          case "flow-map-start":
          case "flow-seq-start":
            return {
              type: "flow-collection",
              offset: this.offset,
              indent: this.indent,
              start: this.sourceToken,
              items: [],
              end: []
            };
          case "seq-item-ind":
            return {
              type: "block-seq",
              offset: this.offset,
              indent: this.indent,
              items: [{ start: [this.sourceToken] }]
            };
          case "explicit-key-ind": {
            this.onKeyLine = true;
            const prev = getPrevProps(parent);
            const start = getFirstKeyStartProps(prev);
            start.push(this.sourceToken);
            return {
              type: "block-map",
              offset: this.offset,
              indent: this.indent,
              items: [{ start, explicitKey: true }]
            };
          }
          case "map-value-ind": {
            this.onKeyLine = true;
            const prev = getPrevProps(parent);
            const start = getFirstKeyStartProps(prev);
            return {
              type: "block-map",
              offset: this.offset,
              indent: this.indent,
              items: [{ start, key: null, sep: [this.sourceToken] }]
            };
          }
        }
        return null;
      }
      atIndentedComment(start, indent) {
        if (this.type !== "comment")
          return false;
        if (this.indent <= indent)
          return false;
        return start.every((st) => st.type === "newline" || st.type === "space");
      }
      *documentEnd(docEnd) {
        if (this.type !== "doc-mode") {
          if (docEnd.end)
            docEnd.end.push(this.sourceToken);
          else
            docEnd.end = [this.sourceToken];
          if (this.type === "newline")
            yield* this.pop();
        }
      }
      *lineEnd(token) {
        switch (this.type) {
          case "comma":
          case "doc-start":
          case "doc-end":
          case "flow-seq-end":
          case "flow-map-end":
          case "map-value-ind":
            yield* this.pop();
            yield* this.step();
            break;
          case "newline":
            this.onKeyLine = false;
          // fallthrough
          case "space":
          case "comment":
          default:
            if (token.end)
              token.end.push(this.sourceToken);
            else
              token.end = [this.sourceToken];
            if (this.type === "newline")
              yield* this.pop();
        }
      }
    };
    exports.Parser = Parser;
  }
});

// node_modules/yaml/dist/public-api.js
var require_public_api = __commonJS({
  "node_modules/yaml/dist/public-api.js"(exports) {
    "use strict";
    var composer = require_composer();
    var Document = require_Document();
    var errors = require_errors();
    var log = require_log();
    var identity3 = require_identity();
    var lineCounter = require_line_counter();
    var parser = require_parser();
    function parseOptions(options) {
      const prettyErrors = options.prettyErrors !== false;
      const lineCounter$1 = options.lineCounter || prettyErrors && new lineCounter.LineCounter() || null;
      return { lineCounter: lineCounter$1, prettyErrors };
    }
    function parseAllDocuments(source, options = {}) {
      const { lineCounter: lineCounter2, prettyErrors } = parseOptions(options);
      const parser$1 = new parser.Parser(lineCounter2?.addNewLine);
      const composer$1 = new composer.Composer(options);
      const docs = Array.from(composer$1.compose(parser$1.parse(source)));
      if (prettyErrors && lineCounter2)
        for (const doc of docs) {
          doc.errors.forEach(errors.prettifyError(source, lineCounter2));
          doc.warnings.forEach(errors.prettifyError(source, lineCounter2));
        }
      if (docs.length > 0)
        return docs;
      return Object.assign([], { empty: true }, composer$1.streamInfo());
    }
    function parseDocument(source, options = {}) {
      const { lineCounter: lineCounter2, prettyErrors } = parseOptions(options);
      const parser$1 = new parser.Parser(lineCounter2?.addNewLine);
      const composer$1 = new composer.Composer(options);
      let doc = null;
      for (const _doc of composer$1.compose(parser$1.parse(source), true, source.length)) {
        if (!doc)
          doc = _doc;
        else if (doc.options.logLevel !== "silent") {
          doc.errors.push(new errors.YAMLParseError(_doc.range.slice(0, 2), "MULTIPLE_DOCS", "Source contains multiple documents; please use YAML.parseAllDocuments()"));
          break;
        }
      }
      if (prettyErrors && lineCounter2) {
        doc.errors.forEach(errors.prettifyError(source, lineCounter2));
        doc.warnings.forEach(errors.prettifyError(source, lineCounter2));
      }
      return doc;
    }
    function parse(src, reviver, options) {
      let _reviver = void 0;
      if (typeof reviver === "function") {
        _reviver = reviver;
      } else if (options === void 0 && reviver && typeof reviver === "object") {
        options = reviver;
      }
      const doc = parseDocument(src, options);
      if (!doc)
        return null;
      doc.warnings.forEach((warning) => log.warn(doc.options.logLevel, warning));
      if (doc.errors.length > 0) {
        if (doc.options.logLevel !== "silent")
          throw doc.errors[0];
        else
          doc.errors = [];
      }
      return doc.toJS(Object.assign({ reviver: _reviver }, options));
    }
    function stringify(value, replacer, options) {
      let _replacer = null;
      if (typeof replacer === "function" || Array.isArray(replacer)) {
        _replacer = replacer;
      } else if (options === void 0 && replacer) {
        options = replacer;
      }
      if (typeof options === "string")
        options = options.length;
      if (typeof options === "number") {
        const indent = Math.round(options);
        options = indent < 1 ? void 0 : indent > 8 ? { indent: 8 } : { indent };
      }
      if (value === void 0) {
        const { keepUndefined } = options ?? replacer ?? {};
        if (!keepUndefined)
          return void 0;
      }
      if (identity3.isDocument(value) && !_replacer)
        return value.toString(options);
      return new Document.Document(value, _replacer, options).toString(options);
    }
    exports.parse = parse;
    exports.parseAllDocuments = parseAllDocuments;
    exports.parseDocument = parseDocument;
    exports.stringify = stringify;
  }
});

// node_modules/yaml/dist/index.js
var require_dist = __commonJS({
  "node_modules/yaml/dist/index.js"(exports) {
    "use strict";
    var composer = require_composer();
    var Document = require_Document();
    var Schema = require_Schema();
    var errors = require_errors();
    var Alias = require_Alias();
    var identity3 = require_identity();
    var Pair = require_Pair();
    var Scalar = require_Scalar();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var cst = require_cst();
    var lexer = require_lexer();
    var lineCounter = require_line_counter();
    var parser = require_parser();
    var publicApi = require_public_api();
    var visit = require_visit();
    exports.Composer = composer.Composer;
    exports.Document = Document.Document;
    exports.Schema = Schema.Schema;
    exports.YAMLError = errors.YAMLError;
    exports.YAMLParseError = errors.YAMLParseError;
    exports.YAMLWarning = errors.YAMLWarning;
    exports.Alias = Alias.Alias;
    exports.isAlias = identity3.isAlias;
    exports.isCollection = identity3.isCollection;
    exports.isDocument = identity3.isDocument;
    exports.isMap = identity3.isMap;
    exports.isNode = identity3.isNode;
    exports.isPair = identity3.isPair;
    exports.isScalar = identity3.isScalar;
    exports.isSeq = identity3.isSeq;
    exports.Pair = Pair.Pair;
    exports.Scalar = Scalar.Scalar;
    exports.YAMLMap = YAMLMap.YAMLMap;
    exports.YAMLSeq = YAMLSeq.YAMLSeq;
    exports.CST = cst;
    exports.Lexer = lexer.Lexer;
    exports.LineCounter = lineCounter.LineCounter;
    exports.Parser = parser.Parser;
    exports.parse = publicApi.parse;
    exports.parseAllDocuments = publicApi.parseAllDocuments;
    exports.parseDocument = publicApi.parseDocument;
    exports.stringify = publicApi.stringify;
    exports.visit = visit.visit;
    exports.visitAsync = visit.visitAsync;
  }
});

// node_modules/isexe/windows.js
var require_windows = __commonJS({
  "node_modules/isexe/windows.js"(exports, module) {
    module.exports = isexe;
    isexe.sync = sync;
    var fs = __require("fs");
    function checkPathExt(path40, options) {
      var pathext = options.pathExt !== void 0 ? options.pathExt : process.env.PATHEXT;
      if (!pathext) {
        return true;
      }
      pathext = pathext.split(";");
      if (pathext.indexOf("") !== -1) {
        return true;
      }
      for (var i3 = 0; i3 < pathext.length; i3++) {
        var p2 = pathext[i3].toLowerCase();
        if (p2 && path40.substr(-p2.length).toLowerCase() === p2) {
          return true;
        }
      }
      return false;
    }
    function checkStat(stat2, path40, options) {
      if (!stat2.isSymbolicLink() && !stat2.isFile()) {
        return false;
      }
      return checkPathExt(path40, options);
    }
    function isexe(path40, options, cb) {
      fs.stat(path40, function(er, stat2) {
        cb(er, er ? false : checkStat(stat2, path40, options));
      });
    }
    function sync(path40, options) {
      return checkStat(fs.statSync(path40), path40, options);
    }
  }
});

// node_modules/isexe/mode.js
var require_mode = __commonJS({
  "node_modules/isexe/mode.js"(exports, module) {
    module.exports = isexe;
    isexe.sync = sync;
    var fs = __require("fs");
    function isexe(path40, options, cb) {
      fs.stat(path40, function(er, stat2) {
        cb(er, er ? false : checkStat(stat2, options));
      });
    }
    function sync(path40, options) {
      return checkStat(fs.statSync(path40), options);
    }
    function checkStat(stat2, options) {
      return stat2.isFile() && checkMode(stat2, options);
    }
    function checkMode(stat2, options) {
      var mod = stat2.mode;
      var uid = stat2.uid;
      var gid = stat2.gid;
      var myUid = options.uid !== void 0 ? options.uid : process.getuid && process.getuid();
      var myGid = options.gid !== void 0 ? options.gid : process.getgid && process.getgid();
      var u3 = parseInt("100", 8);
      var g = parseInt("010", 8);
      var o3 = parseInt("001", 8);
      var ug = u3 | g;
      var ret = mod & o3 || mod & g && gid === myGid || mod & u3 && uid === myUid || mod & ug && myUid === 0;
      return ret;
    }
  }
});

// node_modules/isexe/index.js
var require_isexe = __commonJS({
  "node_modules/isexe/index.js"(exports, module) {
    var fs = __require("fs");
    var core;
    if (process.platform === "win32" || global.TESTING_WINDOWS) {
      core = require_windows();
    } else {
      core = require_mode();
    }
    module.exports = isexe;
    isexe.sync = sync;
    function isexe(path40, options, cb) {
      if (typeof options === "function") {
        cb = options;
        options = {};
      }
      if (!cb) {
        if (typeof Promise !== "function") {
          throw new TypeError("callback not provided");
        }
        return new Promise(function(resolve, reject) {
          isexe(path40, options || {}, function(er, is) {
            if (er) {
              reject(er);
            } else {
              resolve(is);
            }
          });
        });
      }
      core(path40, options || {}, function(er, is) {
        if (er) {
          if (er.code === "EACCES" || options && options.ignoreErrors) {
            er = null;
            is = false;
          }
        }
        cb(er, is);
      });
    }
    function sync(path40, options) {
      try {
        return core.sync(path40, options || {});
      } catch (er) {
        if (options && options.ignoreErrors || er.code === "EACCES") {
          return false;
        } else {
          throw er;
        }
      }
    }
  }
});

// node_modules/which/which.js
var require_which = __commonJS({
  "node_modules/which/which.js"(exports, module) {
    var isWindows = process.platform === "win32" || process.env.OSTYPE === "cygwin" || process.env.OSTYPE === "msys";
    var path40 = __require("path");
    var COLON = isWindows ? ";" : ":";
    var isexe = require_isexe();
    var getNotFoundError = (cmd) => Object.assign(new Error(`not found: ${cmd}`), { code: "ENOENT" });
    var getPathInfo = (cmd, opt) => {
      const colon = opt.colon || COLON;
      const pathEnv = cmd.match(/\//) || isWindows && cmd.match(/\\/) ? [""] : [
        // windows always checks the cwd first
        ...isWindows ? [process.cwd()] : [],
        ...(opt.path || process.env.PATH || /* istanbul ignore next: very unusual */
        "").split(colon)
      ];
      const pathExtExe = isWindows ? opt.pathExt || process.env.PATHEXT || ".EXE;.CMD;.BAT;.COM" : "";
      const pathExt = isWindows ? pathExtExe.split(colon) : [""];
      if (isWindows) {
        if (cmd.indexOf(".") !== -1 && pathExt[0] !== "")
          pathExt.unshift("");
      }
      return {
        pathEnv,
        pathExt,
        pathExtExe
      };
    };
    var which = (cmd, opt, cb) => {
      if (typeof opt === "function") {
        cb = opt;
        opt = {};
      }
      if (!opt)
        opt = {};
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      const step = (i3) => new Promise((resolve, reject) => {
        if (i3 === pathEnv.length)
          return opt.all && found.length ? resolve(found) : reject(getNotFoundError(cmd));
        const ppRaw = pathEnv[i3];
        const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw;
        const pCmd = path40.join(pathPart, cmd);
        const p2 = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd : pCmd;
        resolve(subStep(p2, i3, 0));
      });
      const subStep = (p2, i3, ii) => new Promise((resolve, reject) => {
        if (ii === pathExt.length)
          return resolve(step(i3 + 1));
        const ext = pathExt[ii];
        isexe(p2 + ext, { pathExt: pathExtExe }, (er, is) => {
          if (!er && is) {
            if (opt.all)
              found.push(p2 + ext);
            else
              return resolve(p2 + ext);
          }
          return resolve(subStep(p2, i3, ii + 1));
        });
      });
      return cb ? step(0).then((res) => cb(null, res), cb) : step(0);
    };
    var whichSync = (cmd, opt) => {
      opt = opt || {};
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (let i3 = 0; i3 < pathEnv.length; i3++) {
        const ppRaw = pathEnv[i3];
        const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw;
        const pCmd = path40.join(pathPart, cmd);
        const p2 = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd : pCmd;
        for (let j = 0; j < pathExt.length; j++) {
          const cur = p2 + pathExt[j];
          try {
            const is = isexe.sync(cur, { pathExt: pathExtExe });
            if (is) {
              if (opt.all)
                found.push(cur);
              else
                return cur;
            }
          } catch (ex) {
          }
        }
      }
      if (opt.all && found.length)
        return found;
      if (opt.nothrow)
        return null;
      throw getNotFoundError(cmd);
    };
    module.exports = which;
    which.sync = whichSync;
  }
});

// node_modules/path-key/index.js
var require_path_key = __commonJS({
  "node_modules/path-key/index.js"(exports, module) {
    "use strict";
    var pathKey2 = (options = {}) => {
      const environment = options.env || process.env;
      const platform2 = options.platform || process.platform;
      if (platform2 !== "win32") {
        return "PATH";
      }
      return Object.keys(environment).reverse().find((key) => key.toUpperCase() === "PATH") || "Path";
    };
    module.exports = pathKey2;
    module.exports.default = pathKey2;
  }
});

// node_modules/cross-spawn/lib/util/resolveCommand.js
var require_resolveCommand = __commonJS({
  "node_modules/cross-spawn/lib/util/resolveCommand.js"(exports, module) {
    "use strict";
    var path40 = __require("path");
    var which = require_which();
    var getPathKey = require_path_key();
    function getPathExt(env) {
      const key = Object.keys(env).find((name) => name.toUpperCase() === "PATHEXT");
      return key ? env[key] : void 0;
    }
    function resolveCommandAttempt(parsed, withoutPathExt) {
      const env = parsed.options.env || process.env;
      const cwd = process.cwd();
      const hasCustomCwd = parsed.options.cwd != null;
      const shouldSwitchCwd = hasCustomCwd && process.chdir !== void 0 && !process.chdir.disabled;
      if (shouldSwitchCwd) {
        try {
          process.chdir(parsed.options.cwd);
        } catch (err) {
        }
      }
      let resolved;
      try {
        resolved = which.sync(parsed.command, {
          path: env[getPathKey({ env })],
          pathExt: withoutPathExt ? path40.delimiter : getPathExt(env)
        });
      } catch (e4) {
      } finally {
        if (shouldSwitchCwd) {
          process.chdir(cwd);
        }
      }
      if (resolved) {
        resolved = path40.resolve(hasCustomCwd ? parsed.options.cwd : "", resolved);
      }
      return resolved;
    }
    function resolveCommand(parsed) {
      return resolveCommandAttempt(parsed) || resolveCommandAttempt(parsed, true);
    }
    module.exports = resolveCommand;
  }
});

// node_modules/cross-spawn/lib/util/escape.js
var require_escape = __commonJS({
  "node_modules/cross-spawn/lib/util/escape.js"(exports, module) {
    "use strict";
    var metaCharsRegExp = /([()\][!^"`<>&|;, *?])/g;
    var lineBreakRegExp = /[\r\n]/;
    function assertNoLineBreaks(arg) {
      if (lineBreakRegExp.test(arg)) {
        throw new TypeError("The command and its arguments cannot contain line breaks when executed through cmd.exe");
      }
    }
    function escapePercent(arg) {
      return arg.replace(/%/g, "%%cd:~,%");
    }
    function quoteArgument(arg, escapedQuote) {
      let quoted = '"';
      let backslashes = 0;
      for (const char of arg) {
        if (char === "\\") {
          backslashes += 1;
          continue;
        }
        if (char === '"') {
          quoted += "\\".repeat(backslashes * 2) + escapedQuote;
        } else {
          quoted += "\\".repeat(backslashes) + char;
        }
        backslashes = 0;
      }
      return `${quoted}${"\\".repeat(backslashes * 2)}"`;
    }
    function escapeCommand(arg) {
      assertNoLineBreaks(arg);
      return `"${escapePercent(arg)}"`;
    }
    function escapeArgument(arg) {
      arg = `${arg}`;
      assertNoLineBreaks(arg);
      arg = quoteArgument(arg, '\\"');
      arg = escapePercent(arg.replace(metaCharsRegExp, "^$1"));
      return arg;
    }
    function escapeBatchCommand(arg) {
      assertNoLineBreaks(arg);
      return `"${escapePercent(arg)}"`;
    }
    function escapeBatchArgument(arg) {
      arg = `${arg}`;
      assertNoLineBreaks(arg);
      return escapePercent(quoteArgument(arg, '""'));
    }
    module.exports.command = escapeCommand;
    module.exports.argument = escapeArgument;
    module.exports.batchCommand = escapeBatchCommand;
    module.exports.batchArgument = escapeBatchArgument;
  }
});

// node_modules/shebang-regex/index.js
var require_shebang_regex = __commonJS({
  "node_modules/shebang-regex/index.js"(exports, module) {
    "use strict";
    module.exports = /^#!(.*)/;
  }
});

// node_modules/shebang-command/index.js
var require_shebang_command = __commonJS({
  "node_modules/shebang-command/index.js"(exports, module) {
    "use strict";
    var shebangRegex = require_shebang_regex();
    module.exports = (string2 = "") => {
      const match = string2.match(shebangRegex);
      if (!match) {
        return null;
      }
      const [path40, argument] = match[0].replace(/#! ?/, "").split(" ");
      const binary = path40.split("/").pop();
      if (binary === "env") {
        return argument;
      }
      return argument ? `${binary} ${argument}` : binary;
    };
  }
});

// node_modules/cross-spawn/lib/util/readShebang.js
var require_readShebang = __commonJS({
  "node_modules/cross-spawn/lib/util/readShebang.js"(exports, module) {
    "use strict";
    var fs = __require("fs");
    var shebangCommand = require_shebang_command();
    function readShebang(command) {
      const size = 150;
      const buffer = Buffer.alloc(size);
      let fd;
      try {
        fd = fs.openSync(command, "r");
        fs.readSync(fd, buffer, 0, size, 0);
      } catch (e4) {
      } finally {
        if (fd !== void 0) {
          try {
            fs.closeSync(fd);
          } catch (e4) {
          }
        }
      }
      return shebangCommand(buffer.toString());
    }
    module.exports = readShebang;
  }
});

// node_modules/cross-spawn/lib/parse.js
var require_parse = __commonJS({
  "node_modules/cross-spawn/lib/parse.js"(exports, module) {
    "use strict";
    var path40 = __require("path");
    var resolveCommand = require_resolveCommand();
    var escape = require_escape();
    var readShebang = require_readShebang();
    var isWin = process.platform === "win32";
    var isExecutableRegExp = /\.(?:com|exe)$/i;
    var isBatchFileRegExp = /\.(?:bat|cmd)$/i;
    var trailingDotsAndSpacesRegExp = /[.\s]+$/;
    function detectShebang(parsed) {
      parsed.file = resolveCommand(parsed);
      const shebang = parsed.file && readShebang(parsed.file);
      if (shebang) {
        parsed.args.unshift(parsed.file);
        parsed.command = shebang;
        return resolveCommand(parsed);
      }
      return parsed.file;
    }
    function isBatchFile(parsed, commandFile) {
      if (commandFile) {
        return isBatchFileRegExp.test(commandFile.replace(trailingDotsAndSpacesRegExp, ""));
      }
      const command = parsed.command.replace(trailingDotsAndSpacesRegExp, "");
      const file = command !== parsed.command ? resolveCommand(Object.assign({}, parsed, { command })) : null;
      return isBatchFileRegExp.test(file || command);
    }
    function parseNonShell(parsed) {
      if (!isWin) {
        return parsed;
      }
      parsed.command = parsed.command.replace(/"/g, "");
      const commandFile = detectShebang(parsed);
      const needsShell = !isExecutableRegExp.test(commandFile);
      if (parsed.options.forceShell || needsShell) {
        parsed.command = path40.normalize(parsed.command);
        if (isBatchFile(parsed, commandFile)) {
          parsed.command = escape.batchCommand(commandFile ? path40.normalize(commandFile) : parsed.command);
          parsed.args = parsed.args.map((arg) => escape.batchArgument(arg));
        } else {
          parsed.command = escape.command(parsed.command);
          parsed.args = parsed.args.map((arg) => escape.argument(arg));
        }
        const shellCommand = [parsed.command].concat(parsed.args).join(" ");
        parsed.args = ["/d", "/e:on", "/v:off", "/s", "/c", `"${shellCommand}"`];
        parsed.command = process.env.comspec || "cmd.exe";
        parsed.options.windowsVerbatimArguments = true;
      }
      return parsed;
    }
    function parse(command, args, options) {
      if (args && !Array.isArray(args)) {
        options = args;
        args = null;
      }
      args = args ? args.slice(0) : [];
      options = Object.assign({}, options);
      const parsed = {
        command,
        args,
        options,
        file: void 0,
        original: {
          command,
          args
        }
      };
      return options.shell ? parsed : parseNonShell(parsed);
    }
    module.exports = parse;
  }
});

// node_modules/cross-spawn/lib/enoent.js
var require_enoent = __commonJS({
  "node_modules/cross-spawn/lib/enoent.js"(exports, module) {
    "use strict";
    var isWin = process.platform === "win32";
    function notFoundError(original, syscall) {
      return Object.assign(new Error(`${syscall} ${original.command} ENOENT`), {
        code: "ENOENT",
        errno: "ENOENT",
        syscall: `${syscall} ${original.command}`,
        path: original.command,
        spawnargs: original.args
      });
    }
    function hookChildProcess(cp3, parsed) {
      if (!isWin) {
        return;
      }
      const originalEmit = cp3.emit;
      cp3.emit = function(name, arg1) {
        if (name === "exit") {
          const err = verifyENOENT(arg1, parsed);
          if (err) {
            return originalEmit.call(cp3, "error", err);
          }
        }
        return originalEmit.apply(cp3, arguments);
      };
    }
    function verifyENOENT(status, parsed) {
      if (isWin && status === 1 && !parsed.file) {
        return notFoundError(parsed.original, "spawn");
      }
      return null;
    }
    function verifyENOENTSync(status, parsed) {
      if (isWin && status === 1 && !parsed.file) {
        return notFoundError(parsed.original, "spawnSync");
      }
      return null;
    }
    module.exports = {
      hookChildProcess,
      verifyENOENT,
      verifyENOENTSync,
      notFoundError
    };
  }
});

// node_modules/cross-spawn/index.js
var require_cross_spawn = __commonJS({
  "node_modules/cross-spawn/index.js"(exports, module) {
    "use strict";
    var cp3 = __require("child_process");
    var parse = require_parse();
    var enoent = require_enoent();
    function spawn3(command, args, options) {
      const parsed = parse(command, args, options);
      const spawned = cp3.spawn(parsed.command, parsed.args, parsed.options);
      enoent.hookChildProcess(spawned, parsed);
      return spawned;
    }
    function spawnSync2(command, args, options) {
      const parsed = parse(command, args, options);
      const result = cp3.spawnSync(parsed.command, parsed.args, parsed.options);
      result.error = result.error || enoent.verifyENOENTSync(result.status, parsed);
      return result;
    }
    module.exports = spawn3;
    module.exports.spawn = spawn3;
    module.exports.sync = spawnSync2;
    module.exports._parse = parse;
    module.exports._enoent = enoent;
  }
});

// node_modules/dataloader/index.js
var require_dataloader = __commonJS({
  "node_modules/dataloader/index.js"(exports, module) {
    "use strict";
    var DataLoader2 = /* @__PURE__ */ (function() {
      function DataLoader3(batchLoadFn, options) {
        if (typeof batchLoadFn !== "function") {
          throw new TypeError("DataLoader must be constructed with a function which accepts " + ("Array<key> and returns Promise<Array<value>>, but got: " + batchLoadFn + "."));
        }
        this._batchLoadFn = batchLoadFn;
        this._maxBatchSize = getValidMaxBatchSize(options);
        this._batchScheduleFn = getValidBatchScheduleFn(options);
        this._cacheKeyFn = getValidCacheKeyFn(options);
        this._cacheMap = getValidCacheMap(options);
        this._batch = null;
        this.name = getValidName(options);
      }
      var _proto = DataLoader3.prototype;
      _proto.load = function load2(key) {
        if (key === null || key === void 0) {
          throw new TypeError("The loader.load() function must be called with a value, " + ("but got: " + String(key) + "."));
        }
        var batch = getCurrentBatch(this);
        var cacheMap = this._cacheMap;
        var cacheKey;
        if (cacheMap) {
          cacheKey = this._cacheKeyFn(key);
          var cachedPromise = cacheMap.get(cacheKey);
          if (cachedPromise) {
            var cacheHits = batch.cacheHits || (batch.cacheHits = []);
            return new Promise(function(resolve) {
              cacheHits.push(function() {
                resolve(cachedPromise);
              });
            });
          }
        }
        batch.keys.push(key);
        var promise = new Promise(function(resolve, reject) {
          batch.callbacks.push({
            resolve,
            reject
          });
        });
        if (cacheMap) {
          cacheMap.set(cacheKey, promise);
        }
        return promise;
      };
      _proto.loadMany = function loadMany(keys) {
        if (!isArrayLike(keys)) {
          throw new TypeError("The loader.loadMany() function must be called with Array<key> " + ("but got: " + keys + "."));
        }
        var loadPromises = [];
        for (var i3 = 0; i3 < keys.length; i3++) {
          loadPromises.push(this.load(keys[i3])["catch"](function(error) {
            return error;
          }));
        }
        return Promise.all(loadPromises);
      };
      _proto.clear = function clear(key) {
        var cacheMap = this._cacheMap;
        if (cacheMap) {
          var cacheKey = this._cacheKeyFn(key);
          cacheMap["delete"](cacheKey);
        }
        return this;
      };
      _proto.clearAll = function clearAll() {
        var cacheMap = this._cacheMap;
        if (cacheMap) {
          cacheMap.clear();
        }
        return this;
      };
      _proto.prime = function prime(key, value) {
        var cacheMap = this._cacheMap;
        if (cacheMap) {
          var cacheKey = this._cacheKeyFn(key);
          if (cacheMap.get(cacheKey) === void 0) {
            var promise;
            if (value instanceof Error) {
              promise = Promise.reject(value);
              promise["catch"](function() {
              });
            } else {
              promise = Promise.resolve(value);
            }
            cacheMap.set(cacheKey, promise);
          }
        }
        return this;
      };
      return DataLoader3;
    })();
    var enqueuePostPromiseJob = typeof process === "object" && typeof process.nextTick === "function" ? function(fn) {
      if (!resolvedPromise) {
        resolvedPromise = Promise.resolve();
      }
      resolvedPromise.then(function() {
        process.nextTick(fn);
      });
    } : typeof setImmediate === "function" ? function(fn) {
      setImmediate(fn);
    } : function(fn) {
      setTimeout(fn);
    };
    var resolvedPromise;
    function getCurrentBatch(loader) {
      var existingBatch = loader._batch;
      if (existingBatch !== null && !existingBatch.hasDispatched && existingBatch.keys.length < loader._maxBatchSize) {
        return existingBatch;
      }
      var newBatch = {
        hasDispatched: false,
        keys: [],
        callbacks: []
      };
      loader._batch = newBatch;
      loader._batchScheduleFn(function() {
        dispatchBatch(loader, newBatch);
      });
      return newBatch;
    }
    function dispatchBatch(loader, batch) {
      batch.hasDispatched = true;
      if (batch.keys.length === 0) {
        resolveCacheHits(batch);
        return;
      }
      var batchPromise;
      try {
        batchPromise = loader._batchLoadFn(batch.keys);
      } catch (e4) {
        return failedDispatch(loader, batch, new TypeError("DataLoader must be constructed with a function which accepts Array<key> and returns Promise<Array<value>>, but the function " + ("errored synchronously: " + String(e4) + ".")));
      }
      if (!batchPromise || typeof batchPromise.then !== "function") {
        return failedDispatch(loader, batch, new TypeError("DataLoader must be constructed with a function which accepts Array<key> and returns Promise<Array<value>>, but the function did " + ("not return a Promise: " + String(batchPromise) + ".")));
      }
      batchPromise.then(function(values) {
        if (!isArrayLike(values)) {
          throw new TypeError("DataLoader must be constructed with a function which accepts Array<key> and returns Promise<Array<value>>, but the function did " + ("not return a Promise of an Array: " + String(values) + "."));
        }
        if (values.length !== batch.keys.length) {
          throw new TypeError("DataLoader must be constructed with a function which accepts Array<key> and returns Promise<Array<value>>, but the function did not return a Promise of an Array of the same length as the Array of keys." + ("\n\nKeys:\n" + String(batch.keys)) + ("\n\nValues:\n" + String(values)));
        }
        resolveCacheHits(batch);
        for (var i3 = 0; i3 < batch.callbacks.length; i3++) {
          var _value = values[i3];
          if (_value instanceof Error) {
            batch.callbacks[i3].reject(_value);
          } else {
            batch.callbacks[i3].resolve(_value);
          }
        }
      })["catch"](function(error) {
        failedDispatch(loader, batch, error);
      });
    }
    function failedDispatch(loader, batch, error) {
      resolveCacheHits(batch);
      for (var i3 = 0; i3 < batch.keys.length; i3++) {
        loader.clear(batch.keys[i3]);
        batch.callbacks[i3].reject(error);
      }
    }
    function resolveCacheHits(batch) {
      if (batch.cacheHits) {
        for (var i3 = 0; i3 < batch.cacheHits.length; i3++) {
          batch.cacheHits[i3]();
        }
      }
    }
    function getValidMaxBatchSize(options) {
      var shouldBatch = !options || options.batch !== false;
      if (!shouldBatch) {
        return 1;
      }
      var maxBatchSize = options && options.maxBatchSize;
      if (maxBatchSize === void 0) {
        return Infinity;
      }
      if (typeof maxBatchSize !== "number" || maxBatchSize < 1) {
        throw new TypeError("maxBatchSize must be a positive number: " + maxBatchSize);
      }
      return maxBatchSize;
    }
    function getValidBatchScheduleFn(options) {
      var batchScheduleFn = options && options.batchScheduleFn;
      if (batchScheduleFn === void 0) {
        return enqueuePostPromiseJob;
      }
      if (typeof batchScheduleFn !== "function") {
        throw new TypeError("batchScheduleFn must be a function: " + batchScheduleFn);
      }
      return batchScheduleFn;
    }
    function getValidCacheKeyFn(options) {
      var cacheKeyFn = options && options.cacheKeyFn;
      if (cacheKeyFn === void 0) {
        return function(key) {
          return key;
        };
      }
      if (typeof cacheKeyFn !== "function") {
        throw new TypeError("cacheKeyFn must be a function: " + cacheKeyFn);
      }
      return cacheKeyFn;
    }
    function getValidCacheMap(options) {
      var shouldCache = !options || options.cache !== false;
      if (!shouldCache) {
        return null;
      }
      var cacheMap = options && options.cacheMap;
      if (cacheMap === void 0) {
        return /* @__PURE__ */ new Map();
      }
      if (cacheMap !== null) {
        var cacheFunctions = ["get", "set", "delete", "clear"];
        var missingFunctions = cacheFunctions.filter(function(fnName) {
          return cacheMap && typeof cacheMap[fnName] !== "function";
        });
        if (missingFunctions.length !== 0) {
          throw new TypeError("Custom cacheMap missing methods: " + missingFunctions.join(", "));
        }
      }
      return cacheMap;
    }
    function getValidName(options) {
      if (options && options.name) {
        return options.name;
      }
      return null;
    }
    function isArrayLike(x) {
      return typeof x === "object" && x !== null && typeof x.length === "number" && (x.length === 0 || x.length > 0 && Object.prototype.hasOwnProperty.call(x, x.length - 1));
    }
    module.exports = DataLoader2;
  }
});

// node_modules/picomatch/lib/constants.js
var require_constants = __commonJS({
  "node_modules/picomatch/lib/constants.js"(exports, module) {
    "use strict";
    var WIN_SLASH = "\\\\/";
    var WIN_NO_SLASH = `[^${WIN_SLASH}]`;
    var DEFAULT_MAX_EXTGLOB_RECURSION = 0;
    var DOT_LITERAL = "\\.";
    var PLUS_LITERAL = "\\+";
    var QMARK_LITERAL = "\\?";
    var SLASH_LITERAL = "\\/";
    var ONE_CHAR = "(?=.)";
    var QMARK = "[^/]";
    var END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
    var START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
    var DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
    var NO_DOT = `(?!${DOT_LITERAL})`;
    var NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
    var NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
    var NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
    var QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
    var STAR = `${QMARK}*?`;
    var SEP = "/";
    var POSIX_CHARS = {
      DOT_LITERAL,
      PLUS_LITERAL,
      QMARK_LITERAL,
      SLASH_LITERAL,
      ONE_CHAR,
      QMARK,
      END_ANCHOR,
      DOTS_SLASH,
      NO_DOT,
      NO_DOTS,
      NO_DOT_SLASH,
      NO_DOTS_SLASH,
      QMARK_NO_DOT,
      STAR,
      START_ANCHOR,
      SEP
    };
    var WINDOWS_CHARS = {
      ...POSIX_CHARS,
      SLASH_LITERAL: `[${WIN_SLASH}]`,
      QMARK: WIN_NO_SLASH,
      STAR: `${WIN_NO_SLASH}*?`,
      DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
      NO_DOT: `(?!${DOT_LITERAL})`,
      NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
      NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
      START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
      END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
      SEP: "\\"
    };
    var POSIX_REGEX_SOURCE = {
      __proto__: null,
      alnum: "a-zA-Z0-9",
      alpha: "a-zA-Z",
      ascii: "\\x00-\\x7F",
      blank: " \\t",
      cntrl: "\\x00-\\x1F\\x7F",
      digit: "0-9",
      graph: "\\x21-\\x7E",
      lower: "a-z",
      print: "\\x20-\\x7E ",
      punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
      space: " \\t\\r\\n\\v\\f",
      upper: "A-Z",
      word: "A-Za-z0-9_",
      xdigit: "A-Fa-f0-9"
    };
    module.exports = {
      DEFAULT_MAX_EXTGLOB_RECURSION,
      MAX_LENGTH: 1024 * 64,
      POSIX_REGEX_SOURCE,
      // regular expressions
      REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
      REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
      REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
      REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
      REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
      REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
      // Replace globs with equivalent patterns to reduce parsing time.
      REPLACEMENTS: {
        __proto__: null,
        "***": "*",
        "**/**": "**",
        "**/**/**": "**"
      },
      // Digits
      CHAR_0: 48,
      /* 0 */
      CHAR_9: 57,
      /* 9 */
      // Alphabet chars.
      CHAR_UPPERCASE_A: 65,
      /* A */
      CHAR_LOWERCASE_A: 97,
      /* a */
      CHAR_UPPERCASE_Z: 90,
      /* Z */
      CHAR_LOWERCASE_Z: 122,
      /* z */
      CHAR_LEFT_PARENTHESES: 40,
      /* ( */
      CHAR_RIGHT_PARENTHESES: 41,
      /* ) */
      CHAR_ASTERISK: 42,
      /* * */
      // Non-alphabetic chars.
      CHAR_AMPERSAND: 38,
      /* & */
      CHAR_AT: 64,
      /* @ */
      CHAR_BACKWARD_SLASH: 92,
      /* \ */
      CHAR_CARRIAGE_RETURN: 13,
      /* \r */
      CHAR_CIRCUMFLEX_ACCENT: 94,
      /* ^ */
      CHAR_COLON: 58,
      /* : */
      CHAR_COMMA: 44,
      /* , */
      CHAR_DOT: 46,
      /* . */
      CHAR_DOUBLE_QUOTE: 34,
      /* " */
      CHAR_EQUAL: 61,
      /* = */
      CHAR_EXCLAMATION_MARK: 33,
      /* ! */
      CHAR_FORM_FEED: 12,
      /* \f */
      CHAR_FORWARD_SLASH: 47,
      /* / */
      CHAR_GRAVE_ACCENT: 96,
      /* ` */
      CHAR_HASH: 35,
      /* # */
      CHAR_HYPHEN_MINUS: 45,
      /* - */
      CHAR_LEFT_ANGLE_BRACKET: 60,
      /* < */
      CHAR_LEFT_CURLY_BRACE: 123,
      /* { */
      CHAR_LEFT_SQUARE_BRACKET: 91,
      /* [ */
      CHAR_LINE_FEED: 10,
      /* \n */
      CHAR_NO_BREAK_SPACE: 160,
      /* \u00A0 */
      CHAR_PERCENT: 37,
      /* % */
      CHAR_PLUS: 43,
      /* + */
      CHAR_QUESTION_MARK: 63,
      /* ? */
      CHAR_RIGHT_ANGLE_BRACKET: 62,
      /* > */
      CHAR_RIGHT_CURLY_BRACE: 125,
      /* } */
      CHAR_RIGHT_SQUARE_BRACKET: 93,
      /* ] */
      CHAR_SEMICOLON: 59,
      /* ; */
      CHAR_SINGLE_QUOTE: 39,
      /* ' */
      CHAR_SPACE: 32,
      /*   */
      CHAR_TAB: 9,
      /* \t */
      CHAR_UNDERSCORE: 95,
      /* _ */
      CHAR_VERTICAL_LINE: 124,
      /* | */
      CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
      /* \uFEFF */
      /**
       * Create EXTGLOB_CHARS
       */
      extglobChars(chars) {
        return {
          "!": { type: "negate", open: "(?:(?!(?:", close: `))${chars.STAR})` },
          "?": { type: "qmark", open: "(?:", close: ")?" },
          "+": { type: "plus", open: "(?:", close: ")+" },
          "*": { type: "star", open: "(?:", close: ")*" },
          "@": { type: "at", open: "(?:", close: ")" }
        };
      },
      /**
       * Create GLOB_CHARS
       */
      globChars(win32) {
        return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
      }
    };
  }
});

// node_modules/picomatch/lib/utils.js
var require_utils = __commonJS({
  "node_modules/picomatch/lib/utils.js"(exports) {
    "use strict";
    var {
      REGEX_BACKSLASH,
      REGEX_REMOVE_BACKSLASH,
      REGEX_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_GLOBAL
    } = require_constants();
    exports.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
    exports.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
    exports.isRegexChar = (str) => str.length === 1 && exports.hasRegexChars(str);
    exports.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
    exports.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
    exports.isWindows = () => {
      if (typeof navigator !== "undefined" && navigator.platform) {
        const platform2 = navigator.platform.toLowerCase();
        return platform2 === "win32" || platform2 === "windows";
      }
      if (typeof process !== "undefined" && process.platform) {
        return process.platform === "win32";
      }
      return false;
    };
    exports.removeBackslashes = (str) => {
      return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
        return match === "\\" ? "" : match;
      });
    };
    exports.escapeLast = (input, char, lastIdx) => {
      const idx = input.lastIndexOf(char, lastIdx);
      if (idx === -1) return input;
      if (input[idx - 1] === "\\") return exports.escapeLast(input, char, idx - 1);
      return `${input.slice(0, idx)}\\${input.slice(idx)}`;
    };
    exports.removePrefix = (input, state = {}) => {
      let output = input;
      if (output.startsWith("./")) {
        output = output.slice(2);
        state.prefix = "./";
      }
      return output;
    };
    exports.wrapOutput = (input, state = {}, options = {}) => {
      const prepend = options.contains ? "" : "^";
      const append2 = options.contains ? "" : "$";
      let output = `${prepend}(?:${input})${append2}`;
      if (state.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports.basename = (path40, { windows } = {}) => {
      const segs = path40.split(windows ? /[\\/]/ : "/");
      const last = segs[segs.length - 1];
      if (last === "") {
        return segs[segs.length - 2];
      }
      return last;
    };
  }
});

// node_modules/picomatch/lib/scan.js
var require_scan = __commonJS({
  "node_modules/picomatch/lib/scan.js"(exports, module) {
    "use strict";
    var utils = require_utils();
    var {
      CHAR_ASTERISK,
      /* * */
      CHAR_AT,
      /* @ */
      CHAR_BACKWARD_SLASH,
      /* \ */
      CHAR_COMMA,
      /* , */
      CHAR_DOT,
      /* . */
      CHAR_EXCLAMATION_MARK,
      /* ! */
      CHAR_FORWARD_SLASH,
      /* / */
      CHAR_LEFT_CURLY_BRACE,
      /* { */
      CHAR_LEFT_PARENTHESES,
      /* ( */
      CHAR_LEFT_SQUARE_BRACKET,
      /* [ */
      CHAR_PLUS,
      /* + */
      CHAR_QUESTION_MARK,
      /* ? */
      CHAR_RIGHT_CURLY_BRACE,
      /* } */
      CHAR_RIGHT_PARENTHESES,
      /* ) */
      CHAR_RIGHT_SQUARE_BRACKET
      /* ] */
    } = require_constants();
    var isPathSeparator = (code) => {
      return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
    };
    var depth = (token) => {
      if (token.isPrefix !== true) {
        token.depth = token.isGlobstar ? Infinity : 1;
      }
    };
    var scan = (input, options) => {
      const opts = options || {};
      const length = input.length - 1;
      const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
      const slashes = [];
      const tokens = [];
      const parts = [];
      let str = input;
      let index = -1;
      let start = 0;
      let lastIndex = 0;
      let isBrace = false;
      let isBracket = false;
      let isGlob = false;
      let isExtglob = false;
      let isGlobstar = false;
      let braceEscaped = false;
      let backslashes = false;
      let negated = false;
      let negatedExtglob = false;
      let finished7 = false;
      let braces = 0;
      let prev;
      let code;
      let token = { value: "", depth: 0, isGlob: false };
      const eos = () => index >= length;
      const peek = () => str.charCodeAt(index + 1);
      const advance = () => {
        prev = code;
        return str.charCodeAt(++index);
      };
      while (index < length) {
        code = advance();
        let next;
        if (code === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          code = advance();
          if (code === CHAR_LEFT_CURLY_BRACE) {
            braceEscaped = true;
          }
          continue;
        }
        if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          while (eos() !== true && (code = advance())) {
            if (code === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (code === CHAR_LEFT_CURLY_BRACE) {
              braces++;
              continue;
            }
            if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished7 = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished7 = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (code === CHAR_RIGHT_CURLY_BRACE) {
              braces--;
              if (braces === 0) {
                braceEscaped = false;
                isBrace = token.isBrace = true;
                finished7 = true;
                break;
              }
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_FORWARD_SLASH) {
          slashes.push(index);
          tokens.push(token);
          token = { value: "", depth: 0, isGlob: false };
          if (finished7 === true) continue;
          if (prev === CHAR_DOT && index === start + 1) {
            start += 2;
            continue;
          }
          lastIndex = index + 1;
          continue;
        }
        if (opts.noext !== true) {
          const isExtglobChar = code === CHAR_PLUS || code === CHAR_AT || code === CHAR_ASTERISK || code === CHAR_QUESTION_MARK || code === CHAR_EXCLAMATION_MARK;
          if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
            isGlob = token.isGlob = true;
            isExtglob = token.isExtglob = true;
            finished7 = true;
            if (code === CHAR_EXCLAMATION_MARK && index === start) {
              negatedExtglob = true;
            }
            if (scanToEnd === true) {
              let parens = 0;
              while (eos() !== true && (code = advance())) {
                if (code === CHAR_BACKWARD_SLASH) {
                  backslashes = token.backslashes = true;
                  advance();
                  continue;
                }
                if (code === CHAR_LEFT_PARENTHESES) {
                  parens++;
                  continue;
                }
                if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                  finished7 = true;
                  break;
                }
              }
              continue;
            }
            break;
          }
        }
        if (code === CHAR_ASTERISK) {
          if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
          isGlob = token.isGlob = true;
          finished7 = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_QUESTION_MARK) {
          isGlob = token.isGlob = true;
          finished7 = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code === CHAR_LEFT_SQUARE_BRACKET) {
          while (eos() !== true && (next = advance())) {
            if (next === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (next === CHAR_RIGHT_SQUARE_BRACKET) {
              isBracket = token.isBracket = true;
              isGlob = token.isGlob = true;
              finished7 = true;
              break;
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
          negated = token.negated = true;
          start++;
          continue;
        }
        if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
          isGlob = token.isGlob = true;
          if (scanToEnd === true) {
            let parens = 1;
            while (eos() !== true && (code = advance())) {
              if (code === CHAR_BACKWARD_SLASH) {
                backslashes = token.backslashes = true;
                advance();
                continue;
              }
              if (code === CHAR_LEFT_PARENTHESES) {
                parens++;
                continue;
              }
              if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                finished7 = true;
                break;
              }
            }
            continue;
          }
          break;
        }
        if (isGlob === true) {
          finished7 = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
      }
      if (opts.noext === true) {
        isExtglob = false;
        isGlob = false;
      }
      let base = str;
      let prefix = "";
      let glob = "";
      if (start > 0) {
        prefix = str.slice(0, start);
        str = str.slice(start);
        lastIndex -= start;
      }
      if (base && isGlob === true && lastIndex > 0) {
        base = str.slice(0, lastIndex);
        glob = str.slice(lastIndex);
      } else if (isGlob === true) {
        base = "";
        glob = str;
      } else {
        base = str;
      }
      if (base && base !== "" && base !== "/" && base !== str) {
        if (isPathSeparator(base.charCodeAt(base.length - 1))) {
          base = base.slice(0, -1);
        }
      }
      if (opts.unescape === true) {
        if (glob) glob = utils.removeBackslashes(glob);
        if (base && backslashes === true) {
          base = utils.removeBackslashes(base);
        }
      }
      const state = {
        prefix,
        input,
        start,
        base,
        glob,
        isBrace,
        isBracket,
        isGlob,
        isExtglob,
        isGlobstar,
        negated,
        negatedExtglob
      };
      if (opts.tokens === true) {
        state.maxDepth = 0;
        if (!isPathSeparator(code)) {
          tokens.push(token);
        }
        state.tokens = tokens;
      }
      if (opts.parts === true || opts.tokens === true) {
        let prevIndex;
        for (let idx = 0; idx < slashes.length; idx++) {
          const n4 = prevIndex !== void 0 ? prevIndex + 1 : start;
          const i3 = slashes[idx];
          const value2 = input.slice(n4, i3);
          if (opts.tokens) {
            if (idx === 0 && start !== 0) {
              tokens[idx].isPrefix = true;
              tokens[idx].value = prefix;
            } else {
              tokens[idx].value = value2;
            }
            depth(tokens[idx]);
            state.maxDepth += tokens[idx].depth;
          }
          if (i3 >= start) {
            parts.push(value2);
            prevIndex = i3;
          }
        }
        const n3 = prevIndex !== void 0 ? prevIndex + 1 : start;
        const value = input.slice(n3);
        parts.push(value);
        if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
          tokens[tokens.length - 1].value = value;
          depth(tokens[tokens.length - 1]);
          state.maxDepth += tokens[tokens.length - 1].depth;
        }
        state.slashes = slashes;
        state.parts = parts;
      }
      return state;
    };
    module.exports = scan;
  }
});

// node_modules/picomatch/lib/parse.js
var require_parse2 = __commonJS({
  "node_modules/picomatch/lib/parse.js"(exports, module) {
    "use strict";
    var constants4 = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH: MAX_LENGTH2,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants4;
    var expandRange = (args, options) => {
      if (typeof options.expandRange === "function") {
        return options.expandRange(...args, options);
      }
      args.sort();
      const value = `[${args.join("-")}]`;
      try {
        new RegExp(value);
      } catch (ex) {
        return args.map((v) => utils.escapeRegex(v)).join("..");
      }
      return value;
    };
    var syntaxError = (type, char) => {
      return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
    };
    var splitTopLevel = (input) => {
      const parts = [];
      let bracket = 0;
      let paren = 0;
      let quote = 0;
      let value = "";
      let escaped = false;
      for (const ch of input) {
        if (escaped === true) {
          value += ch;
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          value += ch;
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote = quote === 1 ? 0 : 1;
          value += ch;
          continue;
        }
        if (quote === 0) {
          if (ch === "[") {
            bracket++;
          } else if (ch === "]" && bracket > 0) {
            bracket--;
          } else if (bracket === 0) {
            if (ch === "(") {
              paren++;
            } else if (ch === ")" && paren > 0) {
              paren--;
            } else if (ch === "|" && paren === 0) {
              parts.push(value);
              value = "";
              continue;
            }
          }
        }
        value += ch;
      }
      parts.push(value);
      return parts;
    };
    var isPlainBranch = (branch) => {
      let escaped = false;
      for (const ch of branch) {
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (/[?*+@!()[\]{}]/.test(ch)) {
          return false;
        }
      }
      return true;
    };
    var normalizeSimpleBranch = (branch) => {
      let value = branch.trim();
      let changed = true;
      while (changed === true) {
        changed = false;
        if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
          value = value.slice(2, -1);
          changed = true;
        }
      }
      if (!isPlainBranch(value)) {
        return;
      }
      return value.replace(/\\(.)/g, "$1");
    };
    var hasRepeatedCharPrefixOverlap = (branches) => {
      const values = branches.map(normalizeSimpleBranch).filter(Boolean);
      for (let i3 = 0; i3 < values.length; i3++) {
        for (let j = i3 + 1; j < values.length; j++) {
          const a3 = values[i3];
          const b = values[j];
          const char = a3[0];
          if (!char || a3 !== char.repeat(a3.length) || b !== char.repeat(b.length)) {
            continue;
          }
          if (a3 === b || a3.startsWith(b) || b.startsWith(a3)) {
            return true;
          }
        }
      }
      return false;
    };
    var parseRepeatedExtglob = (pattern, requireEnd = true) => {
      if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") {
        return;
      }
      let bracket = 0;
      let paren = 0;
      let quote = 0;
      let escaped = false;
      for (let i3 = 1; i3 < pattern.length; i3++) {
        const ch = pattern[i3];
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote = quote === 1 ? 0 : 1;
          continue;
        }
        if (quote === 1) {
          continue;
        }
        if (ch === "[") {
          bracket++;
          continue;
        }
        if (ch === "]" && bracket > 0) {
          bracket--;
          continue;
        }
        if (bracket > 0) {
          continue;
        }
        if (ch === "(") {
          paren++;
          continue;
        }
        if (ch === ")") {
          paren--;
          if (paren === 0) {
            if (requireEnd === true && i3 !== pattern.length - 1) {
              return;
            }
            return {
              type: pattern[0],
              body: pattern.slice(2, i3),
              end: i3
            };
          }
        }
      }
    };
    var buildCharClassStar = (chars) => {
      const source = chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`;
      return `${source}*`;
    };
    var getStarExtglobSequenceChars = (pattern) => {
      let index = 0;
      const chars = [];
      while (index < pattern.length) {
        const match = parseRepeatedExtglob(pattern.slice(index), false);
        if (!match || match.type !== "*") {
          return;
        }
        const branches = splitTopLevel(match.body).map((branch2) => branch2.trim());
        if (branches.length !== 1) {
          return;
        }
        const branch = normalizeSimpleBranch(branches[0]);
        if (!branch || branch.length !== 1) {
          return;
        }
        chars.push(branch);
        index += match.end + 1;
      }
      if (chars.length < 1) {
        return;
      }
      return chars;
    };
    var repeatedExtglobRecursion = (pattern) => {
      let depth = 0;
      let value = pattern.trim();
      let match = parseRepeatedExtglob(value);
      while (match) {
        depth++;
        value = match.body.trim();
        match = parseRepeatedExtglob(value);
      }
      return depth;
    };
    var analyzeRepeatedExtglob = (body, options) => {
      if (options.maxExtglobRecursion === false) {
        return { risky: false };
      }
      const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants4.DEFAULT_MAX_EXTGLOB_RECURSION;
      const branches = splitTopLevel(body).map((branch) => branch.trim());
      if (branches.length > 1) {
        if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) {
          return { risky: true };
        }
      }
      const safeChars = [];
      let sawStarSequence = false;
      let combinable = true;
      for (const branch of branches) {
        const chars = getStarExtglobSequenceChars(branch);
        if (chars) {
          sawStarSequence = true;
          safeChars.push(...chars);
          continue;
        }
        const literal2 = normalizeSimpleBranch(branch);
        if (literal2 && literal2.length === 1) {
          safeChars.push(literal2);
          continue;
        }
        combinable = false;
        if (repeatedExtglobRecursion(branch) > max) {
          return { risky: true };
        }
      }
      if (sawStarSequence) {
        return combinable ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) } : { risky: true };
      }
      return { risky: false };
    };
    var parse = (input, options) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected a string");
      }
      input = REPLACEMENTS[input] || input;
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH2, opts.maxLength) : MAX_LENGTH2;
      let len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      const bos = { type: "bos", value: "", output: opts.prepend || "" };
      const tokens = [bos];
      const capture2 = opts.capture ? "" : "?:";
      const PLATFORM_CHARS = constants4.globChars(opts.windows);
      const EXTGLOB_CHARS = constants4.extglobChars(PLATFORM_CHARS);
      const {
        DOT_LITERAL,
        PLUS_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOT_SLASH,
        NO_DOTS_SLASH,
        QMARK,
        QMARK_NO_DOT,
        STAR,
        START_ANCHOR
      } = PLATFORM_CHARS;
      const globstar = (opts2) => {
        return `(${capture2}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const nodot = opts.dot ? "" : NO_DOT;
      const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
      let star = opts.bash === true ? globstar(opts) : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      if (typeof opts.noext === "boolean") {
        opts.noextglob = opts.noext;
      }
      const state = {
        input,
        index: -1,
        start: 0,
        dot: opts.dot === true,
        consumed: "",
        output: "",
        prefix: "",
        backtrack: false,
        negated: false,
        brackets: 0,
        braces: 0,
        parens: 0,
        quotes: 0,
        globstar: false,
        tokens
      };
      input = utils.removePrefix(input, state);
      len = input.length;
      const extglobs = [];
      const braces = [];
      const stack = [];
      let prev = bos;
      let value;
      const eos = () => state.index === len - 1;
      const peek = state.peek = (n3 = 1) => input[state.index + n3];
      const advance = state.advance = () => input[++state.index] || "";
      const remaining = () => input.slice(state.index + 1);
      const consume = (value2 = "", num = 0) => {
        state.consumed += value2;
        state.index += num;
      };
      const append2 = (token) => {
        state.output += token.output != null ? token.output : token.value;
        consume(token.value);
      };
      const negate = () => {
        let count4 = 1;
        while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
          advance();
          state.start++;
          count4++;
        }
        if (count4 % 2 === 0) {
          return false;
        }
        state.negated = true;
        state.start++;
        return true;
      };
      const increment2 = (type) => {
        state[type]++;
        stack.push(type);
      };
      const decrement = (type) => {
        state[type]--;
        stack.pop();
      };
      const push = (tok) => {
        if (prev.type === "globstar") {
          const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
          const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
          if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
            state.output = state.output.slice(0, -prev.output.length);
            prev.type = "star";
            prev.value = "*";
            prev.output = star;
            state.output += prev.output;
          }
        }
        if (extglobs.length && tok.type !== "paren") {
          extglobs[extglobs.length - 1].inner += tok.value;
        }
        if (tok.value || tok.output) append2(tok);
        if (prev && prev.type === "text" && tok.type === "text") {
          prev.output = (prev.output || prev.value) + tok.value;
          prev.value += tok.value;
          return;
        }
        tok.prev = prev;
        tokens.push(tok);
        prev = tok;
      };
      const extglobOpen = (type, value2) => {
        const token = { ...EXTGLOB_CHARS[value2], conditions: 1, inner: "" };
        token.prev = prev;
        token.parens = state.parens;
        token.output = state.output;
        token.startIndex = state.index;
        token.tokensIndex = tokens.length;
        const output = (opts.capture ? "(" : "") + token.open;
        increment2("parens");
        push({ type, value: value2, output: state.output ? "" : ONE_CHAR });
        push({ type: "paren", extglob: true, value: advance(), output });
        extglobs.push(token);
      };
      const extglobClose = (token) => {
        const literal2 = input.slice(token.startIndex, state.index + 1);
        const body = input.slice(token.startIndex + 2, state.index);
        const analysis = analyzeRepeatedExtglob(body, opts);
        if ((token.type === "plus" || token.type === "star") && analysis.risky) {
          const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
          const open2 = tokens[token.tokensIndex];
          open2.type = "text";
          open2.value = literal2;
          open2.output = safeOutput || utils.escapeRegex(literal2);
          for (let i3 = token.tokensIndex + 1; i3 < tokens.length; i3++) {
            tokens[i3].value = "";
            tokens[i3].output = "";
            delete tokens[i3].suffix;
          }
          state.output = token.output + open2.output;
          state.backtrack = true;
          push({ type: "paren", extglob: true, value, output: "" });
          decrement("parens");
          return;
        }
        let output = token.close + (opts.capture ? ")" : "");
        let rest;
        if (token.type === "negate") {
          let extglobStar = star;
          if (token.inner && token.inner.length > 1 && token.inner.includes("/")) {
            extglobStar = globstar(opts);
          }
          if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
            output = token.close = `)$))${extglobStar}`;
          }
          if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
            const expression = parse(rest, { ...options, fastpaths: false }).output;
            output = token.close = `)${expression})${extglobStar})`;
          }
          if (token.prev.type === "bos") {
            state.negatedExtglob = true;
          }
        }
        push({ type: "paren", extglob: true, value, output });
        decrement("parens");
      };
      if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
        let backslashes = false;
        let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m2, esc, chars, first, rest, index) => {
          if (first === "\\") {
            backslashes = true;
            return m2;
          }
          if (first === "?") {
            if (esc) {
              return esc + first + (rest ? QMARK.repeat(rest.length) : "");
            }
            if (index === 0) {
              return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
            }
            return QMARK.repeat(chars.length);
          }
          if (first === ".") {
            return DOT_LITERAL.repeat(chars.length);
          }
          if (first === "*") {
            if (esc) {
              return esc + first + (rest ? star : "");
            }
            return star;
          }
          return esc ? m2 : `\\${m2}`;
        });
        if (backslashes === true) {
          if (opts.unescape === true) {
            output = output.replace(/\\/g, "");
          } else {
            output = output.replace(/\\+/g, (m2) => {
              return m2.length % 2 === 0 ? "\\\\" : m2 ? "\\" : "";
            });
          }
        }
        if (output === input && opts.contains === true) {
          state.output = input;
          return state;
        }
        state.output = utils.wrapOutput(output, state, options);
        return state;
      }
      while (!eos()) {
        value = advance();
        if (value === "\0") {
          continue;
        }
        if (value === "\\") {
          const next = peek();
          if (next === "/" && opts.bash !== true) {
            continue;
          }
          if (next === "." || next === ";") {
            continue;
          }
          if (!next) {
            value += "\\";
            push({ type: "text", value });
            continue;
          }
          const match = /^\\+/.exec(remaining());
          let slashes = 0;
          if (match && match[0].length > 2) {
            slashes = match[0].length;
            state.index += slashes;
            if (slashes % 2 !== 0) {
              value += "\\";
            }
          }
          if (opts.unescape === true) {
            value = advance();
          } else {
            value += advance();
          }
          if (state.brackets === 0) {
            push({ type: "text", value });
            continue;
          }
        }
        if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
          if (opts.posix !== false && value === ":") {
            const inner = prev.value.slice(1);
            if (inner.includes("[")) {
              prev.posix = true;
              if (inner.includes(":")) {
                const idx = prev.value.lastIndexOf("[");
                const pre = prev.value.slice(0, idx);
                const rest2 = prev.value.slice(idx + 2);
                const posix = POSIX_REGEX_SOURCE[rest2];
                if (posix) {
                  prev.value = pre + posix;
                  state.backtrack = true;
                  advance();
                  if (!bos.output && tokens.indexOf(prev) === 1) {
                    bos.output = ONE_CHAR;
                  }
                  continue;
                }
              }
            }
          }
          if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") {
            value = `\\${value}`;
          }
          if (value === "]" && (prev.value === "[" || prev.value === "[^")) {
            value = `\\${value}`;
          }
          if (opts.posix === true && value === "!" && prev.value === "[") {
            value = "^";
          }
          prev.value += value;
          append2({ value });
          continue;
        }
        if (state.quotes === 1 && value !== '"') {
          value = utils.escapeRegex(value);
          prev.value += value;
          append2({ value });
          continue;
        }
        if (value === '"') {
          state.quotes = state.quotes === 1 ? 0 : 1;
          if (opts.keepQuotes === true) {
            push({ type: "text", value });
          }
          continue;
        }
        if (value === "(") {
          increment2("parens");
          push({ type: "paren", value });
          continue;
        }
        if (value === ")") {
          if (state.parens === 0 && opts.strictBrackets === true) {
            throw new SyntaxError(syntaxError("opening", "("));
          }
          const extglob = extglobs[extglobs.length - 1];
          if (extglob && state.parens === extglob.parens + 1) {
            extglobClose(extglobs.pop());
            continue;
          }
          push({ type: "paren", value, output: state.parens ? ")" : "\\)" });
          decrement("parens");
          continue;
        }
        if (value === "[") {
          if (opts.nobracket === true || !remaining().includes("]")) {
            if (opts.nobracket !== true && opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("closing", "]"));
            }
            value = `\\${value}`;
          } else {
            increment2("brackets");
          }
          push({ type: "bracket", value });
          continue;
        }
        if (value === "]") {
          if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          if (state.brackets === 0) {
            if (opts.strictBrackets === true) {
              throw new SyntaxError(syntaxError("opening", "["));
            }
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          decrement("brackets");
          const prevValue = prev.value.slice(1);
          if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) {
            value = `/${value}`;
          }
          prev.value += value;
          append2({ value });
          if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
            continue;
          }
          const escaped = utils.escapeRegex(prev.value);
          state.output = state.output.slice(0, -prev.value.length);
          if (opts.literalBrackets === true) {
            state.output += escaped;
            prev.value = escaped;
            continue;
          }
          prev.value = `(${capture2}${escaped}|${prev.value})`;
          state.output += prev.value;
          continue;
        }
        if (value === "{" && opts.nobrace !== true) {
          increment2("braces");
          const open2 = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open2);
          push(open2);
          continue;
        }
        if (value === "}") {
          const brace = braces[braces.length - 1];
          if (opts.nobrace === true || !brace) {
            push({ type: "text", value, output: value });
            continue;
          }
          let output = ")";
          if (brace.dots === true) {
            const arr = tokens.slice();
            const range = [];
            for (let i3 = arr.length - 1; i3 >= 0; i3--) {
              tokens.pop();
              if (arr[i3].type === "brace") {
                break;
              }
              if (arr[i3].type !== "dots") {
                range.unshift(arr[i3].value);
              }
            }
            output = expandRange(range, opts);
            state.backtrack = true;
          }
          if (brace.comma !== true && brace.dots !== true) {
            const out = state.output.slice(0, brace.outputIndex);
            const toks = state.tokens.slice(brace.tokensIndex);
            brace.value = brace.output = "\\{";
            value = output = "\\}";
            state.output = out;
            for (const t2 of toks) {
              state.output += t2.output || t2.value;
            }
          }
          push({ type: "brace", value, output });
          decrement("braces");
          braces.pop();
          continue;
        }
        if (value === "|") {
          if (extglobs.length > 0) {
            extglobs[extglobs.length - 1].conditions++;
          }
          push({ type: "text", value });
          continue;
        }
        if (value === ",") {
          let output = value;
          const brace = braces[braces.length - 1];
          if (brace && stack[stack.length - 1] === "braces") {
            brace.comma = true;
            output = "|";
          }
          push({ type: "comma", value, output });
          continue;
        }
        if (value === "/") {
          if (prev.type === "dot" && state.index === state.start + 1) {
            state.start = state.index + 1;
            state.consumed = "";
            state.output = "";
            tokens.pop();
            prev = bos;
            continue;
          }
          push({ type: "slash", value, output: SLASH_LITERAL });
          continue;
        }
        if (value === ".") {
          if (state.braces > 0 && prev.type === "dot") {
            if (prev.value === ".") prev.output = DOT_LITERAL;
            const brace = braces[braces.length - 1];
            prev.type = "dots";
            prev.output += value;
            prev.value += value;
            brace.dots = true;
            continue;
          }
          if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
            push({ type: "text", value, output: DOT_LITERAL });
            continue;
          }
          push({ type: "dot", value, output: DOT_LITERAL });
          continue;
        }
        if (value === "?") {
          const isGroup = prev && prev.value === "(";
          if (!isGroup && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("qmark", value);
            continue;
          }
          if (prev && prev.type === "paren") {
            const next = peek();
            let output = value;
            if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) {
              output = `\\${value}`;
            }
            push({ type: "text", value, output });
            continue;
          }
          if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
            push({ type: "qmark", value, output: QMARK_NO_DOT });
            continue;
          }
          push({ type: "qmark", value, output: QMARK });
          continue;
        }
        if (value === "!") {
          if (opts.noextglob !== true && peek() === "(") {
            if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
              extglobOpen("negate", value);
              continue;
            }
          }
          if (opts.nonegate !== true && state.index === 0) {
            negate();
            continue;
          }
        }
        if (value === "+") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("plus", value);
            continue;
          }
          if (prev && prev.value === "(" || opts.regex === false) {
            push({ type: "plus", value, output: PLUS_LITERAL });
            continue;
          }
          if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
            push({ type: "plus", value });
            continue;
          }
          push({ type: "plus", value: PLUS_LITERAL });
          continue;
        }
        if (value === "@") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            push({ type: "at", extglob: true, value, output: "" });
            continue;
          }
          push({ type: "text", value });
          continue;
        }
        if (value !== "*") {
          if (value === "$" || value === "^") {
            value = `\\${value}`;
          }
          const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
          if (match) {
            value += match[0];
            state.index += match[0].length;
          }
          push({ type: "text", value });
          continue;
        }
        if (prev && (prev.type === "globstar" || prev.star === true)) {
          prev.type = "star";
          prev.star = true;
          prev.value += value;
          prev.output = star;
          state.backtrack = true;
          state.globstar = true;
          consume(value);
          continue;
        }
        let rest = remaining();
        if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
          extglobOpen("star", value);
          continue;
        }
        if (prev.type === "star") {
          if (opts.noglobstar === true) {
            consume(value);
            continue;
          }
          const prior = prev.prev;
          const before = prior.prev;
          const isStart = prior.type === "slash" || prior.type === "bos";
          const afterStar = before && (before.type === "star" || before.type === "globstar");
          if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
            push({ type: "star", value, output: "" });
            continue;
          }
          const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
          const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
          if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
            push({ type: "star", value, output: "" });
            continue;
          }
          while (rest.slice(0, 3) === "/**") {
            const after = input[state.index + 4];
            if (after && after !== "/") {
              break;
            }
            rest = rest.slice(3);
            consume("/**", 3);
          }
          const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
          if (prior.type === "bos" && eos()) {
            prev.type = "globstar";
            prev.value += value;
            prev.output = globstar(opts);
            state.output = prev.output;
            state.globstar = true;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
            prev.value += value;
            state.globstar = true;
            state.output += prior.output + prev.output;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
            const end = rest[1] !== void 0 ? "|$" : "";
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
            prev.value += value;
            state.output += prior.output + prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          if (prior.type === "bos" && rest[0] === "/") {
            prev.type = "globstar";
            prev.value += value;
            prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
            state.output = prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          state.output = state.output.slice(0, -prev.output.length);
          prev.type = "globstar";
          prev.output = globstar(opts);
          prev.value += value;
          state.output += prev.output;
          state.globstar = true;
          consume(value);
          continue;
        }
        const token = { type: "star", value, output: star };
        if (opts.bash === true) {
          token.output = ".*?";
          if (prev.type === "bos" || prev.type === "slash") {
            token.output = nodot + token.output;
          }
          push(token);
          continue;
        }
        if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
          token.output = value;
          push(token);
          continue;
        }
        if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
          if (prev.type === "dot") {
            state.output += NO_DOT_SLASH;
            prev.output += NO_DOT_SLASH;
          } else if (opts.dot === true) {
            state.output += NO_DOTS_SLASH;
            prev.output += NO_DOTS_SLASH;
          } else {
            state.output += nodot;
            prev.output += nodot;
          }
          if (peek() !== "*") {
            state.output += ONE_CHAR;
            prev.output += ONE_CHAR;
          }
        }
        push(token);
      }
      while (state.brackets > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
        state.output = utils.escapeLast(state.output, "[");
        decrement("brackets");
      }
      while (state.parens > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
        state.output = utils.escapeLast(state.output, "(");
        decrement("parens");
      }
      while (state.braces > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
        state.output = utils.escapeLast(state.output, "{");
        decrement("braces");
      }
      if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) {
        push({ type: "maybe_slash", value: "", output: `${SLASH_LITERAL}?` });
      }
      if (state.backtrack === true) {
        state.output = "";
        for (const token of state.tokens) {
          state.output += token.output != null ? token.output : token.value;
          if (token.suffix) {
            state.output += token.suffix;
          }
        }
      }
      return state;
    };
    parse.fastpaths = (input, options) => {
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH2, opts.maxLength) : MAX_LENGTH2;
      const len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      input = REPLACEMENTS[input] || input;
      const {
        DOT_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOTS,
        NO_DOTS_SLASH,
        STAR,
        START_ANCHOR
      } = constants4.globChars(opts.windows);
      const nodot = opts.dot ? NO_DOTS : NO_DOT;
      const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
      const capture2 = opts.capture ? "" : "?:";
      const state = { negated: false, prefix: "" };
      let star = opts.bash === true ? ".*?" : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      const globstar = (opts2) => {
        if (opts2.noglobstar === true) return star;
        return `(${capture2}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const create = (str) => {
        switch (str) {
          case "*":
            return `${nodot}${ONE_CHAR}${star}`;
          case ".*":
            return `${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*.*":
            return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*/*":
            return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
          case "**":
            return nodot + globstar(opts);
          case "**/*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
          case "**/*.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "**/.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
          default: {
            const match = /^(.*?)\.(\w+)$/.exec(str);
            if (!match) return;
            const source2 = create(match[1]);
            if (!source2) return;
            return source2 + DOT_LITERAL + match[2];
          }
        }
      };
      const output = utils.removePrefix(input, state);
      let source = create(output);
      if (source && opts.strictSlashes !== true) {
        source += `${SLASH_LITERAL}?`;
      }
      return source;
    };
    module.exports = parse;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS({
  "node_modules/picomatch/lib/picomatch.js"(exports, module) {
    "use strict";
    var scan = require_scan();
    var parse = require_parse2();
    var utils = require_utils();
    var constants4 = require_constants();
    var isObject2 = (val) => val && typeof val === "object" && !Array.isArray(val);
    var picomatch = (glob, options, returnState = false) => {
      if (Array.isArray(glob)) {
        const fns = glob.map((input) => picomatch(input, options, returnState));
        const arrayMatcher = (str) => {
          for (const isMatch of fns) {
            const state2 = isMatch(str);
            if (state2) return state2;
          }
          return false;
        };
        return arrayMatcher;
      }
      const isState = isObject2(glob) && glob.tokens && glob.input;
      if (glob === "" || typeof glob !== "string" && !isState) {
        throw new TypeError("Expected pattern to be a non-empty string");
      }
      const opts = options || {};
      const posix = opts.windows;
      const regex = isState ? picomatch.compileRe(glob, options) : picomatch.makeRe(glob, options, false, true);
      const state = regex.state;
      delete regex.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch(opts.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch.test(input, regex, options, { glob, posix });
        const result = { glob, state, regex, posix, input, output, match, isMatch };
        if (typeof opts.onResult === "function") {
          opts.onResult(result);
        }
        if (isMatch === false) {
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (isIgnored(input)) {
          if (typeof opts.onIgnore === "function") {
            opts.onIgnore(result);
          }
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (typeof opts.onMatch === "function") {
          opts.onMatch(result);
        }
        return returnObject ? result : true;
      };
      if (returnState) {
        matcher.state = state;
      }
      return matcher;
    };
    picomatch.test = (input, regex, options, { glob, posix } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts = options || {};
      const format2 = opts.format || (posix ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format2 ? format2(input) : input;
      if (match === false) {
        output = format2 ? format2(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
          match = picomatch.matchBase(input, regex, options, posix);
        } else {
          match = regex.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch.matchBase = (input, glob, options, posix = options && options.windows) => {
      const regex = glob instanceof RegExp ? glob : picomatch.makeRe(glob, options);
      return regex.test(utils.basename(input, { windows: posix }));
    };
    picomatch.isMatch = (str, patterns, options) => picomatch(patterns, options)(str);
    picomatch.parse = (pattern, options) => {
      if (Array.isArray(pattern)) return pattern.map((p2) => picomatch.parse(p2, options));
      return parse(pattern, { ...options, fastpaths: false });
    };
    picomatch.scan = (input, options) => scan(input, options);
    picomatch.compileRe = (state, options, returnOutput = false, returnState = false) => {
      if (returnOutput === true) {
        return state.output;
      }
      const opts = options || {};
      const prepend = opts.contains ? "" : "^";
      const append2 = opts.contains ? "" : "$";
      let source = `${prepend}(?:${state.output})${append2}`;
      if (state && state.negated === true) {
        source = `^(?!${source}).*$`;
      }
      const regex = picomatch.toRegex(source, options);
      if (returnState === true) {
        regex.state = state;
      }
      return regex;
    };
    picomatch.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
      if (!input || typeof input !== "string") {
        throw new TypeError("Expected a non-empty string");
      }
      let parsed = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed.output = parse.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse(input, options);
      }
      return picomatch.compileRe(parsed, options, returnOutput, returnState);
    };
    picomatch.toRegex = (source, options) => {
      try {
        const opts = options || {};
        return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
      } catch (err) {
        if (options && options.debug === true) throw err;
        return /$^/;
      }
    };
    picomatch.constants = constants4;
    module.exports = picomatch;
  }
});

// node_modules/picomatch/index.js
var require_picomatch2 = __commonJS({
  "node_modules/picomatch/index.js"(exports, module) {
    "use strict";
    var pico = require_picomatch();
    var utils = require_utils();
    function picomatch(glob, options, returnState = false) {
      if (options && (options.windows === null || options.windows === void 0)) {
        options = { ...options, windows: utils.isWindows() };
      }
      return pico(glob, options, returnState);
    }
    Object.assign(picomatch, pico);
    module.exports = picomatch;
  }
});

// packages/workspace/src/frames/jvm-source.ts
var SOURCE_FILE = /^[^/\\]+\.(java|kt|scala|groovy|clj)$/;
function jvmSource({ module, filename }, platform2) {
  const isNamed = filename !== null && SOURCE_FILE.test(filename);
  const isStripped = /^(java|android)$/.test(platform2 ?? "") && !/[./]/.test(filename ?? "");
  if (!module || !(isNamed || isStripped)) return null;
  const folders = (module.split("$")[0]?.split("/").at(-1) ?? "").split(".");
  const outerClass = folders.pop() ?? "";
  const names = isNamed ? [filename] : [`${outerClass}.java`, `${outerClass.replace(/Kt$/, "")}.kt`, `${outerClass}.scala`];
  return { packageName: folders.join("."), paths: names.map((name) => [...folders, name]) };
}
function declaresPackage(lines3, packageName) {
  const declared = lines3.map((line) => /^\s*package\s+([\p{L}\p{N}_.`]+)/u.exec(line)?.[1]);
  return (declared.find(Boolean)?.replaceAll("`", "") ?? "") === packageName;
}

// packages/workspace/src/frames/choose-file.ts
var MAX_READS = 500;
var TELLING_LENGTH = 10;
var MINIFIED_COLUMN = 500;
async function chooseFile(candidates, frame, { readLines, packageName }) {
  const weighed = await Promise.all(
    shortlist(candidates).map(async (candidate) => {
      const lines3 = await readLines(candidate.file);
      if (!lines3 || isMinified(frame, lines3)) return [];
      const likeness = likenessOf(frame, lines3);
      const isLikely = candidate.isLikely || packageName !== null && declaresPackage(lines3, packageName);
      const isPossible = likeness > 0 || isLikely && holdsLine(candidate, frame, lines3);
      return isPossible ? [{ ...candidate, isLikely, likeness }] : [];
    })
  );
  let best = weighed.flat();
  const preferences = [
    ({ likeness }) => Math.sign(likeness),
    ({ isLikely }) => Number(isLikely),
    ({ likeness }) => likeness,
    ({ isLikely, isWhole }) => Number(isLikely && isWhole)
  ];
  for (const score of preferences) {
    const highest = Math.max(...best.map(score));
    best = best.filter((candidate) => score(candidate) === highest);
  }
  return best.length === 1 ? best[0]?.file ?? null : null;
}
function shortlist(candidates) {
  const all = [...new Map(candidates.toReversed().map((entry) => [entry.file, entry])).values()];
  const likely = all.filter(({ isLikely }) => isLikely);
  const whole = likely.filter(({ isWhole }) => isWhole);
  return [all, likely, whole].find(({ length }) => length <= MAX_READS) ?? [];
}
function likenessOf({ source, line }, lines3) {
  const telling = source.map((entry) => ({ line: entry.line, text: entry.text.trim() })).filter(({ text }) => text.length >= TELLING_LENGTH);
  const crashing = source.find((entry) => entry.line === line)?.text.trim() ?? "";
  const isInPlace = /\w/.test(crashing) && lines3[(line ?? 0) - 1]?.trim() === crashing;
  if (telling.length === 0 && !isInPlace) return 0;
  const texts = new Set(lines3.map((text) => text.trim()));
  const found = telling.filter(({ text }) => texts.has(text));
  const hasCrashing = isInPlace || found.some((entry) => entry.line === line);
  const share = found.length / Math.max(telling.length, 1);
  const isSame2 = hasCrashing ? telling.length < 4 || share >= 1 / 3 : found.length >= 3 && share > 0.6;
  return isSame2 ? found.length + Number(hasCrashing) + Number(isInPlace) : 0;
}
function holdsLine({ file, isCompiled }, { line }, lines3) {
  if (file.endsWith(".kt")) return true;
  return (line ?? 0) <= (isCompiled ? lines3.length * 3 + 100 : lines3.length);
}
function isMinified({ line, column }, lines3) {
  return (column ?? 0) > Math.max(MINIFIED_COLUMN, (lines3[(line ?? 0) - 1]?.length ?? 0) + 1);
}

// packages/workspace/src/frames/file-index.ts
import path from "node:path";

// packages/workspace/src/git/raw-path.ts
import { isUtf8 } from "node:buffer";
var NOT_ASCII = /[\x80-\xff]/;
function toRawPath(path40) {
  return Buffer.from(path40).toString("latin1");
}
function fromRawPath(raw) {
  if (!NOT_ASCII.test(raw)) return raw;
  const bytes = Buffer.from(raw, "latin1");
  return isUtf8(bytes) ? bytes.toString() : null;
}
function showRawPath(raw) {
  return JSON.stringify(Buffer.from(raw, "latin1").toString());
}
function onDisk(root, raw) {
  return Buffer.concat([Buffer.from(`${root}/`), Buffer.from(raw, "latin1")]);
}
function splitRecords(output) {
  return output.toString("latin1").split("\0").slice(0, -1);
}
function joinRecords(records) {
  return Buffer.from(records.map((record) => `${record}\0`).join(""), "latin1");
}
function* foldersOf(path40) {
  for (let end = path40.lastIndexOf("/"); end > 0; end = path40.lastIndexOf("/", end - 1)) {
    yield path40.slice(0, end);
  }
}
function enclosingFolders(paths) {
  const folders = /* @__PURE__ */ new Set();
  for (const path40 of paths) {
    for (const folder of foldersOf(path40)) {
      if (folders.has(folder)) break;
      folders.add(folder);
    }
  }
  return folders;
}

// packages/workspace/src/frames/file-index.ts
var BUCKETS = 4093;
var PROJECT_FILE = /^(package\.json|pyproject\.toml|setup\.py|requirements\.txt|go\.mod|cargo\.toml|gemfile|composer\.json|mix\.exs|dockerfile)$/;
var FileIndex = class {
  #folderNames = /* @__PURE__ */ new Set();
  #projects = /* @__PURE__ */ new Set(["."]);
  /** By a hash of the name. An entry for each name would take most of a large run's memory. */
  #buckets = /* @__PURE__ */ new Map();
  /** Filled for a name when it is first asked for: most names never are. */
  #bySuffix = /* @__PURE__ */ new Map();
  constructor(files) {
    for (const file of files) {
      const name = nameOf(file);
      append(this.#buckets, bucketOf(name), file);
      if (PROJECT_FILE.test(name)) this.#projects.add(path.posix.dirname(file));
    }
    for (const folder of enclosingFolders(files))
      this.#folderNames.add(path.posix.basename(folder));
  }
  has(file) {
    return this.#buckets.get(bucketOf(nameOf(file)))?.includes(file) ?? false;
  }
  hasFolderNamed(name) {
    return this.#folderNames.has(name);
  }
  /** The top of the repository, or a folder with a package manifest. */
  isProject(folder) {
    return this.#projects.has(folder);
  }
  /** In any letter case. */
  named(name) {
    const wanted = name.toLowerCase();
    return this.#buckets.get(bucketOf(wanted))?.filter((file) => nameOf(file) === wanted) ?? [];
  }
  /** The files that share the most last segments, and how many. Null where none has the name. */
  longestSuffix(segments, ignoresCase) {
    this.#indexSuffixes(segments.at(-1)?.toLowerCase() ?? "");
    for (let length = segments.length; length > 0; length--) {
      const suffix = segments.slice(-length).join("/");
      const found = this.#bySuffix.get(suffix.toLowerCase()) ?? [];
      const files = ignoresCase ? found : found.filter((file) => file.endsWith(suffix));
      if (files.length > 0) return { length, files };
    }
    return null;
  }
  #indexSuffixes(name) {
    if (this.#bySuffix.has(name)) return;
    for (const file of this.named(name)) {
      const key = file.toLowerCase();
      append(this.#bySuffix, key, file);
      for (const folder of foldersOf(key))
        append(this.#bySuffix, key.slice(folder.length + 1), file);
    }
  }
};
function nameOf(file) {
  return file.slice(file.lastIndexOf("/") + 1).toLowerCase();
}
function bucketOf(name) {
  let hash = 0;
  for (let at = 0; at < name.length; at++) hash = (hash * 31 + name.charCodeAt(at)) % BUCKETS;
  return hash;
}
function append(map, key, file) {
  const files = map.get(key);
  if (files) files.push(file);
  else map.set(key, [file]);
}

// packages/workspace/src/frames/frame-candidates.ts
import path5 from "node:path";

// packages/workspace/src/frames/candidate.ts
function exactly(file, isCompiled = false) {
  return { file, isLikely: true, isWhole: true, isCompiled };
}

// packages/workspace/src/frames/installed-candidates.ts
import path3 from "node:path";

// packages/workspace/src/frames/own-packages.ts
import path2 from "node:path";
var FOREIGN_FOLDER = /^(node_modules|bower_components|(site|dist)-packages|_?vendor|third_party|deps|gems|Pods|\.cargo|\.yarn|[._]next|\.nuxt|_nuxt|\.svelte-kit)$/;
async function readOwnPackages(index, read) {
  const folders = async (manifest, name) => {
    const files = index.named(manifest).filter((file) => !isForeign(file) && !isFixture(file));
    const entries = files.map(async (file) => {
      const found = name.exec(await read(file) ?? "")?.[1];
      return found === void 0 ? [] : [[found, path2.posix.dirname(file)]];
    });
    return new Map((await Promise.all(entries)).flat());
  };
  const [npm, go, dart] = await Promise.all([
    folders("package.json", /"name"\s*:\s*"([^"]+)"/),
    folders("go.mod", /^module[ \t]+"?([^\s"]+)/m),
    folders("pubspec.yaml", /^name:[ \t]*['"]?(\w+)/m)
  ]);
  return { npm, go, dart };
}
function isForeign(file) {
  return file.split("/").some((segment) => FOREIGN_FOLDER.test(segment));
}
function inPackage(packages, segments) {
  for (let length = segments.length - 1; length > 0; length--) {
    const folder = packages.get(segments.slice(0, length).join("/"));
    if (folder !== void 0) return path2.posix.join(folder, ...segments.slice(length));
  }
  return null;
}
function isFixture(file) {
  return /(^|\/)_*(fixtures|mocks|testdata)_*\//.test(file);
}

// packages/workspace/src/frames/source-spellings.ts
var SOURCE_EXTENSIONS = {
  js: ["js", "ts", "tsx", "jsx"],
  jsx: ["jsx", "tsx"],
  mjs: ["mjs", "mts", "ts", "js"],
  cjs: ["cjs", "cts", "ts", "js"]
};
var BUILD_FOLDER = /^(dist|build|out|lib|\.build|compiled)$/;
var FORMAT_FOLDER = /^(esm?|cjs|src)$/;
function sourceSpellings(segments) {
  const [, stem, extension = ""] = /^(.+)\.([cm]?jsx?)$/.exec(segments.at(-1) ?? "") ?? [];
  if (stem === void 0) return [];
  const folders = segments.slice(0, -1);
  const places = [folders];
  const builds = folders.flatMap((folder, at) => BUILD_FOLDER.test(folder) ? [at] : []);
  for (const at of builds.slice(-2)) {
    const above = folders.slice(0, at);
    const below2 = folders.slice(at + (FORMAT_FOLDER.test(folders[at + 1] ?? "") ? 2 : 1));
    places.push([...above, "src", ...below2]);
    if (folders[at] !== "lib") places.push([...above, ...below2]);
  }
  const names = (SOURCE_EXTENSIONS[extension] ?? []).map((source) => `${stem}.${source}`);
  const original = segments.join("/");
  return places.flatMap((place) => names.map((name) => [...place, name])).filter((spelling) => spelling.join("/") !== original);
}

// packages/workspace/src/frames/installed-candidates.ts
var RUNTIME_FOLDER = /\/(lib(64)?\/(python|pypy)\d[\d.]*|python[\d.]*\/lib|lib\/j?ruby|usr\/(local|lib)\/go(lang|-[\d.]+)?|hostedtoolcache|libexec\/src|pkg\/mod|rustc\/\w+|cargo\/(registry|git)|\.rustup|library\/(std|core|alloc)\/src|usr\/include|usr\/share\/php|var\/runtime)\/|@v\d+\.\d+\.\d/i;
function installedCandidates(index, own, frame, locations) {
  for (const { segments } of locations) {
    const at = segments.slice(0, -1).findLastIndex((segment) => FOREIGN_FOLDER.test(segment));
    if (at >= 0) return inForeignFolder(index, own, frame, segments, at);
  }
  const go = goCandidates(index, own, frame, locations);
  if (go) return go;
  for (const { segments } of locations) {
    const [first = "", ...rest] = segments;
    if (first.startsWith("package:")) {
      return tracked(index, inPackage(own.dart, [first.slice("package:".length), "lib", ...rest]));
    }
    if (RUNTIME_FOLDER.test(`/${segments.join("/")}`)) return [];
  }
  return null;
}
function inForeignFolder(index, own, frame, segments, at) {
  const inside = segments.slice(at + 1);
  const match = index.longestSuffix(segments, false);
  if (match && match.length > inside.length) {
    return match.files.map((file) => ({ ...exactly(file), isWhole: false }));
  }
  if (segments[at] === "node_modules") return tracked(index, inPackage(own.npm, inside));
  if (!segments[at]?.endsWith("-packages") || match?.length !== inside.length) return [];
  return match.files.flatMap((file) => {
    const above = file.split("/").slice(0, -inside.length).join("/") || ".";
    if (isForeign(above) || index.has(`${above}/__init__.py`)) return [];
    const isSourceRoot = index.isProject(above) || /(^|\/)(src|lib|python)$/.test(above);
    const isPackage = inside.length > 1 && isSourceRoot;
    const isLikely = frame.inApp === true || isPackage && frame.source.length === 0;
    return [{ ...exactly(file), isLikely, isWhole: false }];
  });
}
function goCandidates(index, own, { module }, locations) {
  const segments = locations[0]?.segments ?? [];
  const name = segments.at(-1);
  if (!name?.endsWith(".go") || own.go.size === 0) return null;
  const hasImportPath = module !== null && module !== "" && module !== "main";
  if (hasImportPath) {
    const file2 = inPackage(own.go, [...module.split("/"), name]);
    if (file2 !== null || module.includes("/")) return tracked(index, file2);
  }
  const unversioned = segments.map((segment) => segment.replace(/@v\d.*/, ""));
  const start = unversioned.findIndex(
    (segment, at) => segment === "mod" && segments[at - 1] === "pkg"
  );
  const file = inPackage(own.go, unversioned.slice(start + 1));
  if (file !== null) return tracked(index, file);
  const isImportPath = segments.length > 1 && /^[\w-]+\.[\w.-]+$/.test(segments[0] ?? "");
  return isImportPath ? [] : null;
}
function tracked(index, file) {
  if (file === null) return [];
  if (index.has(file)) return [exactly(file)];
  return sourceSpellings(file.split("/")).map((segments) => path3.posix.join(...segments)).filter((source) => index.has(source)).map((source) => exactly(source, true));
}

// packages/workspace/src/frames/location.ts
import path4 from "node:path";
import { unescape } from "node:querystring";
var MAX_LENGTH = 1024;
var NO_FILE = /^(<|\[(native|eval|wasm|turbopack)|native$|eval at |(node|bun|ext|deno|dart|jsr|npm|data|blob|about|wasm|resource|chrome|[\w-]+-extension|webkit-masked-url|org-dartlang-sdk):)/i;
var DEPLOY_ROOT = /^\/(usr\/src\/app|home\/node\/app|home\/site\/wwwroot|opt\/render\/project\/src|var\/www\/html|var\/task|vercel\/path0|(opt|srv)\/app|app|code|rails|workspace)\//;
function parseLocation(spelling) {
  if (spelling.length > MAX_LENGTH || NO_FILE.test(spelling)) return null;
  let text = spelling.replaceAll("\\", "/").replace(/\?.*/s, "");
  let host = null;
  const url = /^([a-z][\w+.-]+):\/\/([^/]*)([^#]*)/i.exec(text);
  if (url) {
    const [, scheme = "", authority = "", rest = ""] = url;
    if (/^https?$/i.test(scheme)) host = authority.toLowerCase().replace(/:\d+$/, "");
    text = unescape(scheme === "file" ? rest : rest.slice(1));
    const isScoped = scheme.startsWith("webpack") && authority.startsWith("@");
    if (isScoped) text = text.slice(text.indexOf("/") + 1);
  }
  text = withoutBundlerMarks(text);
  const ignoresCase = /^\/?[a-z]:\//i.test(text) || spelling.includes("\\");
  text = path4.posix.normalize(text.replace(/^\/?[a-z]:\//i, "/"));
  const segments = text.split("/").filter((segment) => !/^\.{0,2}$/.test(segment));
  if (segments.length === 0) return null;
  const deployRoot = DEPLOY_ROOT.exec(text)?.[1]?.split("/").length ?? null;
  return { segments, rootLength: text.startsWith("/") ? deployRoot : 0, host, ignoresCase };
}
function withoutBundlerMarks(text) {
  return text.replace(/^.*\/webpack:\/+/, "").replace(/^.*\.js!/, "").replace(/^\([\w-]+\)\/(?=\.\.?\/)/, "").replace(/^\.\/~\//, "node_modules/").replace(
    /^.*\[project\]\/(?=.)/,
    (prefix) => /^\/?\[|turbopack:/.test(prefix) ? "" : prefix
  ).replace(/( \[[\w-]+\])? \(ecmascript.*$/, "").replace(/^\/?@fs\//, "/");
}

// packages/workspace/src/frames/suffix-candidates.ts
var MONOREPO_FOLDER = /^(packages|apps|services|libs|crates)$/;
var SERVED_FOLDER = /(^|\/)(public|static|www|wwwroot)$/;
function suffixCandidates(index, frame, locations) {
  const readings = locations.flatMap((location) => [
    { location, isCompiled: false },
    ...sourceSpellings(location.segments).map((segments) => ({
      location: { ...location, segments },
      isCompiled: true
    }))
  ]);
  const ranked = readings.flatMap(({ location, isCompiled }) => {
    const match = index.longestSuffix(location.segments, location.ignoresCase);
    if (!match) return [];
    return match.files.flatMap((file) => {
      const above = file.split("/").slice(0, -match.length).join("/") || ".";
      if (isForeign(above)) return [];
      const isLikely = isNoCoincidence(index, frame, location, { length: match.length, above });
      const rank = isLikely ? match.length * 2 + (isCompiled ? 0 : 1) : 0;
      return [{ rank, candidate: { file, isLikely, isWhole: above === ".", isCompiled } }];
    });
  });
  const best = ranked.reduce((highest, { rank }) => Math.max(highest, rank), 0);
  return ranked.filter(({ rank }) => rank === best).map(({ candidate }) => candidate);
}
function isNoCoincidence(index, frame, { segments, rootLength, host }, { length, above }) {
  const unmatched = segments.slice(rootLength ?? 0, -length);
  const container = unmatched.slice(0, -1).find((folder) => MONOREPO_FOLDER.test(folder));
  if (container !== void 0 && index.hasFolderNamed(container)) return false;
  if (segments.at(-1)?.endsWith(".py") && index.has(`${above}/__init__.py`)) return false;
  if (above === "." && length > 1) return true;
  const isWithinProject = rootLength !== null;
  if (isWithinProject && unmatched.length > 0) return false;
  if (length > 1) return isWithinProject || frame.inApp !== false || index.isProject(above);
  const isDeployed = segments.length > 1;
  if (frame.inApp === false && !(isWithinProject && isDeployed)) return false;
  if (host !== null) return above === "." || SERVED_FOLDER.test(above);
  if (above === ".") return !index.hasFolderNamed(unmatched.at(-1) ?? "");
  return isDeployed && isWithinProject && index.isProject(above);
}

// packages/workspace/src/frames/frame-candidates.ts
var PUBLIC_CDN = /(^|\.)(unpkg\.com|jsdelivr\.net|cloudflare\.com|esm\.sh|skypack\.dev|deno\.land|jsr\.io|jquery\.com|ajax\.googleapis\.com|gstatic\.com|googletagmanager\.com|google-analytics\.com|facebook\.net|stripe\.com|sentry-cdn\.com)$/;
var LOCAL_HOST = /^(localhost|[\d.]+|\[.*\])$/;
function frameCandidates({ index, own, event, mappings }, frame) {
  const jvm = jvmSource(frame, event.platform);
  if (jvm) {
    const paths = jvm.paths.map((segments) => segments.join("/"));
    return mappedCandidates(index, mappings, paths) ?? jvmCandidates(index, jvm);
  }
  const spellings = spellingsOf(frame, event.platform);
  const locations = spellings.map(parseLocation).filter((location) => location !== null);
  if (locations.length < spellings.length) return [];
  const installed = installedCandidates(index, own, frame, locations);
  const isThirdParty = locations.some((location) => isOtherSite(location, event));
  const usable = installed || isThirdParty ? mappings.filter(({ stackRoot }) => /\w/.test(stackRoot) && frame.inApp !== false) : mappings;
  const settled = mappedCandidates(index, usable, spellings) ?? installed;
  if (settled) return settled;
  const fuller = locations.filter(({ segments }) => segments.length > 1);
  const candidates = suffixCandidates(index, frame, fuller.length > 0 ? fuller : locations);
  const namesakes = index.named(locations[0]?.segments.at(-1) ?? "").filter((file) => frame.source.length > 0 && !isForeign(file)).map((file) => ({ ...exactly(file), isLikely: false, isWhole: false }));
  return [
    ...candidates.map(
      (candidate) => isThirdParty ? { ...candidate, isLikely: false } : candidate
    ),
    ...namesakes
  ];
}
function spellingsOf({ absPath, filename, module }, platform2) {
  const given = [.../* @__PURE__ */ new Set([absPath ?? "", filename ?? ""])].filter(Boolean);
  if (given.length > 0 || !module || platform2 !== "python") return given;
  const stem = module.replaceAll(".", "/");
  return [`${stem}.py`, `${stem}/__init__.py`];
}
function mappedCandidates(index, mappings, spellings) {
  const hits = mappings.flatMap(
    ({ stackRoot, sourceRoot }) => spellings.filter((spelling) => slashed(spelling).startsWith(slashed(stackRoot))).flatMap((spelling) => {
      const rest = slashed(spelling).slice(stackRoot.length).replace(/\?.*/s, "");
      return tracked(index, path5.posix.join(".", slashed(sourceRoot), rest));
    }).map((candidate) => ({ candidate, length: stackRoot.length }))
  );
  const longest = Math.max(...hits.map(({ length }) => length));
  const best = hits.filter(({ length }) => length === longest).map(({ candidate }) => candidate);
  return best.length > 0 ? best : null;
}
function jvmCandidates(index, { paths }) {
  return paths.flatMap((segments) => {
    const match = index.longestSuffix(segments, false);
    const isInPackage = match?.length === segments.length;
    const files = isInPackage ? match.files : index.named(segments.at(-1) ?? "");
    return files.map((file) => ({ ...exactly(file), isLikely: isInPackage, isWhole: false }));
  });
}
function isOtherSite({ host }, { request }) {
  if (host === null || LOCAL_HOST.test(host)) return false;
  const page = parseLocation(`${request?.url?.split(/[?#]/)[0] ?? ""}/page`)?.host;
  return page ? siteOf(page) !== siteOf(host) : PUBLIC_CDN.test(host);
}
function siteOf(host) {
  const labels = /\.(co|com|org|net|ac|gov)\.[a-z]{2}$/.test(host) ? 3 : 2;
  return host.split(".").slice(-labels).join(".");
}
function slashed(text) {
  return text.replaceAll("\\", "/");
}

// packages/workspace/src/frames/path-position.ts
var POSITION = /:(\d{1,9})(?::(\d{1,9}))?$/;
function splitPosition(frame) {
  const { absPath, filename } = frame;
  const [, line, column] = [absPath, filename].map((path40) => path40 && !/^\w+:\/\/[^/]*$/.test(path40) ? POSITION.exec(path40) : null).find(Boolean) ?? [];
  if (!line) return frame;
  return {
    ...frame,
    absPath: absPath && absPath.replace(POSITION, ""),
    filename: filename && filename.replace(POSITION, ""),
    line: frame.line ?? Number(line),
    column: frame.column ?? (column ? Number(column) : null)
  };
}

// packages/workspace/src/frames/frame-mapper.ts
var FrameMapper = class _FrameMapper {
  constructor(index, own, read) {
    this.index = index;
    this.own = own;
    this.read = read;
  }
  index;
  own;
  read;
  static async create(repository, commit) {
    const index = new FileIndex(await repository.files(commit));
    const read = (file) => repository.readText(commit, file);
    return new _FrameMapper(index, await readOwnPackages(index, read), read);
  }
  /** A copy with each frame's `path` set: to null wherever no one file is certain. */
  async map(event, mappings = []) {
    const context = { index: this.index, own: this.own, event, mappings };
    const readLines = this.#lineReader();
    const paths = /* @__PURE__ */ new Map();
    const mapFrame = async (reported) => {
      const frame = splitPosition(reported);
      const key = JSON.stringify({ ...frame, variables: null });
      const packageName = jvmSource(frame, event.platform)?.packageName ?? null;
      const path40 = paths.get(key) ?? chooseFile(frameCandidates(context, frame), frame, { readLines, packageName });
      paths.set(key, path40);
      return { ...reported, line: frame.line, column: frame.column, path: await path40 };
    };
    const exceptions = event.exceptions.map(async (exception) => ({
      ...exception,
      frames: await Promise.all(exception.frames.map(mapFrame))
    }));
    return { ...event, exceptions: await Promise.all(exceptions) };
  }
  #lineReader() {
    const files = /* @__PURE__ */ new Map();
    return (file) => {
      const lines3 = files.get(file) ?? this.read(file).then((text) => text?.split("\n") ?? null);
      files.set(file, lines3);
      return lines3;
    };
  }
};

// node_modules/yocto-queue/index.js
var Node = class {
  value;
  next;
  constructor(value) {
    this.value = value;
  }
};
var Queue = class {
  #head;
  #tail;
  #size;
  constructor() {
    this.clear();
  }
  enqueue(value) {
    const node = new Node(value);
    if (this.#head) {
      this.#tail.next = node;
      this.#tail = node;
    } else {
      this.#head = node;
      this.#tail = node;
    }
    this.#size++;
  }
  dequeue() {
    const current = this.#head;
    if (!current) {
      return;
    }
    this.#head = this.#head.next;
    this.#size--;
    if (!this.#head) {
      this.#tail = void 0;
    }
    return current.value;
  }
  peek() {
    if (!this.#head) {
      return;
    }
    return this.#head.value;
  }
  clear() {
    this.#head = void 0;
    this.#tail = void 0;
    this.#size = 0;
  }
  get size() {
    return this.#size;
  }
  *[Symbol.iterator]() {
    let current = this.#head;
    while (current) {
      yield current.value;
      current = current.next;
    }
  }
  *drain() {
    while (this.#head) {
      yield this.dequeue();
    }
  }
};

// node_modules/p-limit/index.js
function pLimit(concurrency) {
  let rejectOnClear = false;
  if (typeof concurrency === "object") {
    ({ concurrency, rejectOnClear = false } = concurrency);
  }
  validateConcurrency(concurrency);
  if (typeof rejectOnClear !== "boolean") {
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  }
  const queue = new Queue();
  let activeCount = 0;
  const resumeNext = () => {
    if (activeCount < concurrency && queue.size > 0) {
      activeCount++;
      queue.dequeue().run();
    }
  };
  const next = () => {
    activeCount--;
    resumeNext();
  };
  const run = async (function_, resolve, arguments_) => {
    const result = (async () => function_(...arguments_))();
    resolve(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve, reject, arguments_) => {
    const queueItem = { reject };
    new Promise((internalResolve) => {
      queueItem.run = internalResolve;
      queue.enqueue(queueItem);
    }).then(run.bind(void 0, function_, resolve, arguments_));
    if (activeCount < concurrency) {
      resumeNext();
    }
  };
  const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
    enqueue(function_, resolve, reject, arguments_);
  });
  Object.defineProperties(generator, {
    activeCount: {
      get: () => activeCount
    },
    pendingCount: {
      get: () => queue.size
    },
    clearQueue: {
      value() {
        if (!rejectOnClear) {
          queue.clear();
          return;
        }
        const abortError = AbortSignal.abort().reason;
        while (queue.size > 0) {
          queue.dequeue().reject(abortError);
        }
      }
    },
    concurrency: {
      get: () => concurrency,
      set(newConcurrency) {
        validateConcurrency(newConcurrency);
        concurrency = newConcurrency;
        queueMicrotask(() => {
          while (activeCount < concurrency && queue.size > 0) {
            resumeNext();
          }
        });
      }
    },
    map: {
      async value(iterable, function_) {
        const promises = [];
        try {
          Array.from(iterable, (value, index) => {
            const promise = generator(function_, value, index);
            promises.push(promise);
            return promise;
          });
        } catch (error) {
          for (const promise of promises) {
            promise.catch(() => {
            });
          }
          throw error;
        }
        return Promise.all(promises);
      }
    }
  });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}

// packages/workspace/src/git/remote/head-moved.ts
var HeadMoved = class extends BugbotError {
  constructor(branch) {
    super(
      "provider",
      `The branch ${branch} was changed while bugbot worked on it, so nothing was pushed. Run again.`
    );
  }
};

// packages/sandbox/src/box/remove-folder.ts
import { rm } from "node:fs/promises";

// node_modules/is-plain-obj/index.js
function isPlainObject(value) {
  if (typeof value !== "object" || value === null) {
    return false;
  }
  const prototype = Object.getPrototypeOf(value);
  return (prototype === null || prototype === Object.prototype || Object.getPrototypeOf(prototype) === null) && !(Symbol.toStringTag in value) && !(Symbol.iterator in value);
}

// node_modules/execa/lib/arguments/file-url.js
import { fileURLToPath } from "node:url";
var safeNormalizeFileUrl = (file, name) => {
  const fileString = normalizeFileUrl(normalizeDenoExecPath(file));
  if (typeof fileString !== "string") {
    throw new TypeError(`${name} must be a string or a file URL: ${fileString}.`);
  }
  return fileString;
};
var normalizeDenoExecPath = (file) => isDenoExecPath(file) ? file.toString() : file;
var isDenoExecPath = (file) => typeof file !== "string" && file && Object.getPrototypeOf(file) === String.prototype;
var normalizeFileUrl = (file) => file instanceof URL ? fileURLToPath(file) : file;

// node_modules/execa/lib/methods/parameters.js
var normalizeParameters = (rawFile, rawArguments = [], rawOptions = {}) => {
  const filePath = safeNormalizeFileUrl(rawFile, "First argument");
  const [commandArguments, options] = isPlainObject(rawArguments) ? [[], rawArguments] : [rawArguments, rawOptions];
  if (!Array.isArray(commandArguments)) {
    throw new TypeError(`Second argument must be either an array of arguments or an options object: ${commandArguments}`);
  }
  if (commandArguments.some((commandArgument) => typeof commandArgument === "object" && commandArgument !== null)) {
    throw new TypeError(`Second argument must be an array of strings: ${commandArguments}`);
  }
  const normalizedArguments = commandArguments.map(String);
  const nullByteArgument = normalizedArguments.find((normalizedArgument) => normalizedArgument.includes("\0"));
  if (nullByteArgument !== void 0) {
    throw new TypeError(`Arguments cannot contain null bytes ("\\0"): ${nullByteArgument}`);
  }
  if (!isPlainObject(options)) {
    throw new TypeError(`Last argument must be an options object: ${options}`);
  }
  return [filePath, normalizedArguments, options];
};

// node_modules/execa/lib/methods/template.js
import { ChildProcess } from "node:child_process";

// node_modules/execa/lib/utils/uint-array.js
import { StringDecoder } from "node:string_decoder";
var { toString: objectToString } = Object.prototype;
var isArrayBuffer = (value) => objectToString.call(value) === "[object ArrayBuffer]";
var isUint8Array = (value) => objectToString.call(value) === "[object Uint8Array]";
var bufferToUint8Array = (buffer) => new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.byteLength);
var textEncoder = new TextEncoder();
var stringToUint8Array = (string2) => textEncoder.encode(string2);
var textDecoder = new TextDecoder();
var uint8ArrayToString = (uint8Array) => textDecoder.decode(uint8Array);
var joinToString = (uint8ArraysOrStrings, encoding) => {
  const strings = uint8ArraysToStrings(uint8ArraysOrStrings, encoding);
  return strings.join("");
};
var uint8ArraysToStrings = (uint8ArraysOrStrings, encoding) => {
  if (encoding === "utf8" && uint8ArraysOrStrings.every((uint8ArrayOrString) => typeof uint8ArrayOrString === "string")) {
    return uint8ArraysOrStrings;
  }
  const decoder = new StringDecoder(encoding);
  const strings = uint8ArraysOrStrings.map((uint8ArrayOrString) => typeof uint8ArrayOrString === "string" ? stringToUint8Array(uint8ArrayOrString) : uint8ArrayOrString).map((uint8Array) => decoder.write(uint8Array));
  const finalString = decoder.end();
  return finalString === "" ? strings : [...strings, finalString];
};
var joinToUint8Array = (uint8ArraysOrStrings) => {
  if (uint8ArraysOrStrings.length === 1 && isUint8Array(uint8ArraysOrStrings[0])) {
    return uint8ArraysOrStrings[0];
  }
  return concatUint8Arrays(stringsToUint8Arrays(uint8ArraysOrStrings));
};
var stringsToUint8Arrays = (uint8ArraysOrStrings) => uint8ArraysOrStrings.map((uint8ArrayOrString) => typeof uint8ArrayOrString === "string" ? stringToUint8Array(uint8ArrayOrString) : uint8ArrayOrString);
var concatUint8Arrays = (uint8Arrays) => {
  const result = new Uint8Array(getJoinLength(uint8Arrays));
  let index = 0;
  for (const uint8Array of uint8Arrays) {
    result.set(uint8Array, index);
    index += uint8Array.length;
  }
  return result;
};
var getJoinLength = (uint8Arrays) => {
  let joinLength = 0;
  for (const uint8Array of uint8Arrays) {
    joinLength += uint8Array.length;
  }
  return joinLength;
};

// node_modules/execa/lib/methods/template.js
var isTemplateString = (templates) => Array.isArray(templates) && Array.isArray(templates.raw);
var parseTemplates = (templates, expressions) => {
  let tokens = [];
  for (const [index, template] of templates.entries()) {
    tokens = parseTemplate({
      templates,
      expressions,
      tokens,
      index,
      template
    });
  }
  if (tokens.length === 0) {
    throw new TypeError("Template script must not be empty");
  }
  const [file, ...commandArguments] = tokens;
  return [file, commandArguments, {}];
};
var parseTemplate = ({ templates, expressions, tokens, index, template }) => {
  if (template === void 0) {
    throw new TypeError(`Invalid backslash sequence: ${templates.raw[index]}`);
  }
  const { nextTokens, leadingWhitespaces, trailingWhitespaces } = splitByWhitespaces(template, templates.raw[index]);
  const newTokens = concatTokens(tokens, nextTokens, leadingWhitespaces);
  if (index === expressions.length) {
    return newTokens;
  }
  const expression = expressions[index];
  const expressionTokens = Array.isArray(expression) ? expression.map((expression2) => parseExpression(expression2)) : [parseExpression(expression)];
  return concatTokens(newTokens, expressionTokens, trailingWhitespaces);
};
var splitByWhitespaces = (template, rawTemplate) => {
  if (rawTemplate.length === 0) {
    return { nextTokens: [], leadingWhitespaces: false, trailingWhitespaces: false };
  }
  const nextTokens = [];
  let templateStart = 0;
  const leadingWhitespaces = DELIMITERS.has(rawTemplate[0]);
  for (let templateIndex = 0, rawIndex = 0; templateIndex < template.length; templateIndex += 1, rawIndex += 1) {
    const rawCharacter = rawTemplate[rawIndex];
    if (DELIMITERS.has(rawCharacter)) {
      if (templateStart !== templateIndex) {
        nextTokens.push(template.slice(templateStart, templateIndex));
      }
      templateStart = templateIndex + 1;
    } else if (rawCharacter === "\\") {
      const nextRawCharacter = rawTemplate[rawIndex + 1];
      if (nextRawCharacter === "\n") {
        templateIndex -= 1;
        rawIndex += 1;
      } else if (nextRawCharacter === "u" && rawTemplate[rawIndex + 2] === "{") {
        rawIndex = rawTemplate.indexOf("}", rawIndex + 3);
      } else {
        rawIndex += ESCAPE_LENGTH[nextRawCharacter] ?? 1;
      }
    }
  }
  const trailingWhitespaces = templateStart === template.length;
  if (!trailingWhitespaces) {
    nextTokens.push(template.slice(templateStart));
  }
  return { nextTokens, leadingWhitespaces, trailingWhitespaces };
};
var DELIMITERS = /* @__PURE__ */ new Set([" ", "	", "\r", "\n"]);
var ESCAPE_LENGTH = { x: 3, u: 5 };
var concatTokens = (tokens, nextTokens, isSeparated) => isSeparated || tokens.length === 0 || nextTokens.length === 0 ? [...tokens, ...nextTokens] : [
  ...tokens.slice(0, -1),
  `${tokens.at(-1)}${nextTokens[0]}`,
  ...nextTokens.slice(1)
];
var parseExpression = (expression) => {
  const typeOfExpression = typeof expression;
  if (typeOfExpression === "string") {
    return expression;
  }
  if (typeOfExpression === "number") {
    return String(expression);
  }
  if (isPlainObject(expression) && ("stdout" in expression || "isMaxBuffer" in expression)) {
    return getSubprocessResult(expression);
  }
  if (expression instanceof ChildProcess || Object.prototype.toString.call(expression) === "[object Promise]") {
    throw new TypeError("Unexpected subprocess in template expression. Please use ${await subprocess} instead of ${subprocess}.");
  }
  throw new TypeError(`Unexpected "${typeOfExpression}" in template expression`);
};
var getSubprocessResult = ({ stdout }) => {
  if (typeof stdout === "string") {
    return stdout;
  }
  if (isUint8Array(stdout)) {
    return uint8ArrayToString(stdout);
  }
  if (stdout === void 0) {
    throw new TypeError(`Missing result.stdout in template expression. This is probably due to the previous subprocess' "stdout" option.`);
  }
  throw new TypeError(`Unexpected "${typeof stdout}" stdout in template expression`);
};

// node_modules/execa/lib/methods/main-sync.js
import { spawnSync } from "node:child_process";

// node_modules/execa/lib/arguments/specific.js
import { debuglog } from "node:util";

// node_modules/execa/lib/utils/standard-stream.js
import process2 from "node:process";
var isStandardStream = (stream) => STANDARD_STREAMS.includes(stream);
var STANDARD_STREAMS = [process2.stdin, process2.stdout, process2.stderr];
var STANDARD_STREAMS_ALIASES = ["stdin", "stdout", "stderr"];
var getStreamName = (fdNumber) => STANDARD_STREAMS_ALIASES[fdNumber] ?? `stdio[${fdNumber}]`;

// node_modules/execa/lib/arguments/specific.js
var normalizeFdSpecificOptions = (options) => {
  const optionsCopy = { ...options };
  for (const optionName of FD_SPECIFIC_OPTIONS) {
    optionsCopy[optionName] = normalizeFdSpecificOption(options, optionName);
  }
  return optionsCopy;
};
var normalizeFdSpecificOption = (options, optionName) => {
  const optionBaseArray = Array.from({ length: getStdioLength(options) + 1 });
  const optionArray = normalizeFdSpecificValue(options[optionName], optionBaseArray, optionName);
  return addDefaultValue(optionArray, optionName);
};
var getStdioLength = ({ stdio }) => Array.isArray(stdio) ? Math.max(stdio.length, STANDARD_STREAMS_ALIASES.length) : STANDARD_STREAMS_ALIASES.length;
var normalizeFdSpecificValue = (optionValue, optionArray, optionName) => isPlainObject(optionValue) ? normalizeOptionObject(optionValue, optionArray, optionName) : optionArray.fill(optionValue);
var normalizeOptionObject = (optionValue, optionArray, optionName) => {
  for (const fdName of Object.keys(optionValue).sort(compareFdName)) {
    for (const fdNumber of parseFdName(fdName, optionName, optionArray)) {
      optionArray[fdNumber] = optionValue[fdName];
    }
  }
  return optionArray;
};
var compareFdName = (fdNameA, fdNameB) => getFdNameOrder(fdNameA) < getFdNameOrder(fdNameB) ? 1 : -1;
var getFdNameOrder = (fdName) => {
  if (fdName === "stdout" || fdName === "stderr") {
    return 0;
  }
  return fdName === "all" ? 2 : 1;
};
var parseFdName = (fdName, optionName, optionArray) => {
  if (fdName === "ipc") {
    return [optionArray.length - 1];
  }
  const fdNumber = parseFd(fdName);
  if (fdNumber === void 0 || fdNumber === 0) {
    throw new TypeError(`"${optionName}.${fdName}" is invalid.
It must be "${optionName}.stdout", "${optionName}.stderr", "${optionName}.all", "${optionName}.ipc", or "${optionName}.fd3", "${optionName}.fd4" (and so on).`);
  }
  if (fdNumber >= optionArray.length) {
    throw new TypeError(`"${optionName}.${fdName}" is invalid: that file descriptor does not exist.
Please set the "stdio" option to ensure that file descriptor exists.`);
  }
  return fdNumber === "all" ? [1, 2] : [fdNumber];
};
var parseFd = (fdName) => {
  if (fdName === "all") {
    return fdName;
  }
  if (STANDARD_STREAMS_ALIASES.includes(fdName)) {
    return STANDARD_STREAMS_ALIASES.indexOf(fdName);
  }
  const regexpResult = FD_REGEXP.exec(fdName);
  if (regexpResult !== null) {
    return Number(regexpResult[1]);
  }
};
var FD_REGEXP = /^fd(\d+)$/;
var addDefaultValue = (optionArray, optionName) => optionArray.map((optionValue) => optionValue === void 0 ? DEFAULT_OPTIONS[optionName] : optionValue);
var verboseDefault = debuglog("execa").enabled ? "full" : "none";
var DEFAULT_OPTIONS = {
  lines: false,
  buffer: true,
  maxBuffer: 1e3 * 1e3 * 100,
  verbose: verboseDefault,
  stripFinalNewline: true
};
var FD_SPECIFIC_OPTIONS = ["lines", "buffer", "maxBuffer", "verbose", "stripFinalNewline"];
var getFdSpecificValue = (optionArray, fdNumber) => fdNumber === "ipc" ? optionArray.at(-1) : optionArray[fdNumber];

// node_modules/execa/lib/verbose/values.js
var isVerbose = ({ verbose }, fdNumber) => getFdVerbose(verbose, fdNumber) !== "none";
var isFullVerbose = ({ verbose }, fdNumber) => !["none", "short"].includes(getFdVerbose(verbose, fdNumber));
var getVerboseFunction = ({ verbose }, fdNumber) => {
  const fdVerbose = getFdVerbose(verbose, fdNumber);
  return isVerboseFunction(fdVerbose) ? fdVerbose : void 0;
};
var getFdVerbose = (verbose, fdNumber) => fdNumber === void 0 ? getFdGenericVerbose(verbose) : getFdSpecificValue(verbose, fdNumber);
var getFdGenericVerbose = (verbose) => verbose.find((fdVerbose) => isVerboseFunction(fdVerbose)) ?? VERBOSE_VALUES.findLast((fdVerbose) => verbose.includes(fdVerbose));
var isVerboseFunction = (fdVerbose) => typeof fdVerbose === "function";
var VERBOSE_VALUES = ["none", "short", "full"];

// node_modules/execa/lib/verbose/log.js
import { inspect } from "node:util";

// node_modules/execa/lib/arguments/escape.js
import { platform } from "node:process";
import { stripVTControlCharacters } from "node:util";
var joinCommand = (filePath, rawArguments) => {
  const fileAndArguments = [filePath, ...rawArguments];
  const command = fileAndArguments.join(" ");
  const escapedCommand = fileAndArguments.map((fileAndArgument) => quoteString(escapeControlCharacters(fileAndArgument))).join(" ");
  return { command, escapedCommand };
};
var escapeLines = (lines3) => stripVTControlCharacters(lines3).split("\n").map((line) => escapeControlCharacters(line)).join("\n");
var escapeControlCharacters = (line) => line.replaceAll(SPECIAL_CHAR_REGEXP, (character) => escapeControlCharacter(character));
var escapeControlCharacter = (character) => {
  const commonEscape = COMMON_ESCAPES[character];
  if (commonEscape !== void 0) {
    return commonEscape;
  }
  const codepoint = character.codePointAt(0);
  const codepointHex = codepoint.toString(16);
  return codepoint <= ASTRAL_START ? `\\u${codepointHex.padStart(4, "0")}` : `\\U${codepointHex}`;
};
var getSpecialCharRegExp = () => {
  try {
    return new RegExp("\\p{Separator}|\\p{Other}", "gu");
  } catch {
    return /[\s\u0000-\u001F\u007F-\u009F\u00AD]/g;
  }
};
var SPECIAL_CHAR_REGEXP = getSpecialCharRegExp();
var COMMON_ESCAPES = {
  " ": " ",
  "\b": "\\b",
  "\f": "\\f",
  "\n": "\\n",
  "\r": "\\r",
  "	": "\\t"
};
var ASTRAL_START = 65535;
var quoteString = (escapedArgument) => {
  if (NO_ESCAPE_REGEXP.test(escapedArgument)) {
    return escapedArgument;
  }
  return platform === "win32" ? `"${escapedArgument.replaceAll('"', '""')}"` : `'${escapedArgument.replaceAll("'", "'\\''")}'`;
};
var NO_ESCAPE_REGEXP = /^[\w./-]+$/;

// node_modules/execa/node_modules/is-unicode-supported/index.js
import process3 from "node:process";
function isUnicodeSupported() {
  const { env } = process3;
  const { TERM, TERM_PROGRAM } = env;
  if (process3.platform !== "win32") {
    return TERM !== "linux";
  }
  return Boolean(env.WT_SESSION) || Boolean(env.TERMINUS_SUBLIME) || env.ConEmuTask === "{cmd::Cmder}" || TERM_PROGRAM === "Terminus-Sublime" || TERM_PROGRAM === "vscode" || TERM === "xterm-256color" || TERM === "alacritty" || TERM === "rxvt-unicode" || TERM === "rxvt-unicode-256color" || env.TERMINAL_EMULATOR === "JetBrains-JediTerm";
}

// node_modules/execa/node_modules/figures/index.js
var common = {
  circleQuestionMark: "(?)",
  questionMarkPrefix: "(?)",
  square: "\u2588",
  squareDarkShade: "\u2593",
  squareMediumShade: "\u2592",
  squareLightShade: "\u2591",
  squareTop: "\u2580",
  squareBottom: "\u2584",
  squareLeft: "\u258C",
  squareRight: "\u2590",
  squareCenter: "\u25A0",
  bullet: "\u25CF",
  dot: "\u2024",
  ellipsis: "\u2026",
  pointerSmall: "\u203A",
  triangleUp: "\u25B2",
  triangleUpSmall: "\u25B4",
  triangleDown: "\u25BC",
  triangleDownSmall: "\u25BE",
  triangleLeftSmall: "\u25C2",
  triangleRightSmall: "\u25B8",
  home: "\u2302",
  heart: "\u2665",
  musicNote: "\u266A",
  musicNoteBeamed: "\u266B",
  arrowUp: "\u2191",
  arrowDown: "\u2193",
  arrowLeft: "\u2190",
  arrowRight: "\u2192",
  arrowLeftRight: "\u2194",
  arrowUpDown: "\u2195",
  almostEqual: "\u2248",
  notEqual: "\u2260",
  lessOrEqual: "\u2264",
  greaterOrEqual: "\u2265",
  identical: "\u2261",
  infinity: "\u221E",
  subscriptZero: "\u2080",
  subscriptOne: "\u2081",
  subscriptTwo: "\u2082",
  subscriptThree: "\u2083",
  subscriptFour: "\u2084",
  subscriptFive: "\u2085",
  subscriptSix: "\u2086",
  subscriptSeven: "\u2087",
  subscriptEight: "\u2088",
  subscriptNine: "\u2089",
  oneHalf: "\xBD",
  oneThird: "\u2153",
  oneQuarter: "\xBC",
  oneFifth: "\u2155",
  oneSixth: "\u2159",
  oneEighth: "\u215B",
  twoThirds: "\u2154",
  twoFifths: "\u2156",
  threeQuarters: "\xBE",
  threeFifths: "\u2157",
  threeEighths: "\u215C",
  fourFifths: "\u2158",
  fiveSixths: "\u215A",
  fiveEighths: "\u215D",
  sevenEighths: "\u215E",
  line: "\u2500",
  lineBold: "\u2501",
  lineDouble: "\u2550",
  lineDashed0: "\u2504",
  lineDashed1: "\u2505",
  lineDashed2: "\u2508",
  lineDashed3: "\u2509",
  lineDashed4: "\u254C",
  lineDashed5: "\u254D",
  lineDashed6: "\u2574",
  lineDashed7: "\u2576",
  lineDashed8: "\u2578",
  lineDashed9: "\u257A",
  lineDashed10: "\u257C",
  lineDashed11: "\u257E",
  lineDashed12: "\u2212",
  lineDashed13: "\u2013",
  lineDashed14: "\u2010",
  lineDashed15: "\u2043",
  lineVertical: "\u2502",
  lineVerticalBold: "\u2503",
  lineVerticalDouble: "\u2551",
  lineVerticalDashed0: "\u2506",
  lineVerticalDashed1: "\u2507",
  lineVerticalDashed2: "\u250A",
  lineVerticalDashed3: "\u250B",
  lineVerticalDashed4: "\u254E",
  lineVerticalDashed5: "\u254F",
  lineVerticalDashed6: "\u2575",
  lineVerticalDashed7: "\u2577",
  lineVerticalDashed8: "\u2579",
  lineVerticalDashed9: "\u257B",
  lineVerticalDashed10: "\u257D",
  lineVerticalDashed11: "\u257F",
  lineDownLeft: "\u2510",
  lineDownLeftArc: "\u256E",
  lineDownBoldLeftBold: "\u2513",
  lineDownBoldLeft: "\u2512",
  lineDownLeftBold: "\u2511",
  lineDownDoubleLeftDouble: "\u2557",
  lineDownDoubleLeft: "\u2556",
  lineDownLeftDouble: "\u2555",
  lineDownRight: "\u250C",
  lineDownRightArc: "\u256D",
  lineDownBoldRightBold: "\u250F",
  lineDownBoldRight: "\u250E",
  lineDownRightBold: "\u250D",
  lineDownDoubleRightDouble: "\u2554",
  lineDownDoubleRight: "\u2553",
  lineDownRightDouble: "\u2552",
  lineUpLeft: "\u2518",
  lineUpLeftArc: "\u256F",
  lineUpBoldLeftBold: "\u251B",
  lineUpBoldLeft: "\u251A",
  lineUpLeftBold: "\u2519",
  lineUpDoubleLeftDouble: "\u255D",
  lineUpDoubleLeft: "\u255C",
  lineUpLeftDouble: "\u255B",
  lineUpRight: "\u2514",
  lineUpRightArc: "\u2570",
  lineUpBoldRightBold: "\u2517",
  lineUpBoldRight: "\u2516",
  lineUpRightBold: "\u2515",
  lineUpDoubleRightDouble: "\u255A",
  lineUpDoubleRight: "\u2559",
  lineUpRightDouble: "\u2558",
  lineUpDownLeft: "\u2524",
  lineUpBoldDownBoldLeftBold: "\u252B",
  lineUpBoldDownBoldLeft: "\u2528",
  lineUpDownLeftBold: "\u2525",
  lineUpBoldDownLeftBold: "\u2529",
  lineUpDownBoldLeftBold: "\u252A",
  lineUpDownBoldLeft: "\u2527",
  lineUpBoldDownLeft: "\u2526",
  lineUpDoubleDownDoubleLeftDouble: "\u2563",
  lineUpDoubleDownDoubleLeft: "\u2562",
  lineUpDownLeftDouble: "\u2561",
  lineUpDownRight: "\u251C",
  lineUpBoldDownBoldRightBold: "\u2523",
  lineUpBoldDownBoldRight: "\u2520",
  lineUpDownRightBold: "\u251D",
  lineUpBoldDownRightBold: "\u2521",
  lineUpDownBoldRightBold: "\u2522",
  lineUpDownBoldRight: "\u251F",
  lineUpBoldDownRight: "\u251E",
  lineUpDoubleDownDoubleRightDouble: "\u2560",
  lineUpDoubleDownDoubleRight: "\u255F",
  lineUpDownRightDouble: "\u255E",
  lineDownLeftRight: "\u252C",
  lineDownBoldLeftBoldRightBold: "\u2533",
  lineDownLeftBoldRightBold: "\u252F",
  lineDownBoldLeftRight: "\u2530",
  lineDownBoldLeftBoldRight: "\u2531",
  lineDownBoldLeftRightBold: "\u2532",
  lineDownLeftRightBold: "\u252E",
  lineDownLeftBoldRight: "\u252D",
  lineDownDoubleLeftDoubleRightDouble: "\u2566",
  lineDownDoubleLeftRight: "\u2565",
  lineDownLeftDoubleRightDouble: "\u2564",
  lineUpLeftRight: "\u2534",
  lineUpBoldLeftBoldRightBold: "\u253B",
  lineUpLeftBoldRightBold: "\u2537",
  lineUpBoldLeftRight: "\u2538",
  lineUpBoldLeftBoldRight: "\u2539",
  lineUpBoldLeftRightBold: "\u253A",
  lineUpLeftRightBold: "\u2536",
  lineUpLeftBoldRight: "\u2535",
  lineUpDoubleLeftDoubleRightDouble: "\u2569",
  lineUpDoubleLeftRight: "\u2568",
  lineUpLeftDoubleRightDouble: "\u2567",
  lineUpDownLeftRight: "\u253C",
  lineUpBoldDownBoldLeftBoldRightBold: "\u254B",
  lineUpDownBoldLeftBoldRightBold: "\u2548",
  lineUpBoldDownLeftBoldRightBold: "\u2547",
  lineUpBoldDownBoldLeftRightBold: "\u254A",
  lineUpBoldDownBoldLeftBoldRight: "\u2549",
  lineUpBoldDownLeftRight: "\u2540",
  lineUpDownBoldLeftRight: "\u2541",
  lineUpDownLeftBoldRight: "\u253D",
  lineUpDownLeftRightBold: "\u253E",
  lineUpBoldDownBoldLeftRight: "\u2542",
  lineUpDownLeftBoldRightBold: "\u253F",
  lineUpBoldDownLeftBoldRight: "\u2543",
  lineUpBoldDownLeftRightBold: "\u2544",
  lineUpDownBoldLeftBoldRight: "\u2545",
  lineUpDownBoldLeftRightBold: "\u2546",
  lineUpDoubleDownDoubleLeftDoubleRightDouble: "\u256C",
  lineUpDoubleDownDoubleLeftRight: "\u256B",
  lineUpDownLeftDoubleRightDouble: "\u256A",
  lineCross: "\u2573",
  lineBackslash: "\u2572",
  lineSlash: "\u2571"
};
var specialMainSymbols = {
  tick: "\u2714",
  info: "\u2139",
  warning: "\u26A0",
  cross: "\u2718",
  squareSmall: "\u25FB",
  squareSmallFilled: "\u25FC",
  circle: "\u25EF",
  circleFilled: "\u25C9",
  circleDotted: "\u25CC",
  circleDouble: "\u25CE",
  circleCircle: "\u24DE",
  circleCross: "\u24E7",
  circlePipe: "\u24BE",
  radioOn: "\u25C9",
  radioOff: "\u25EF",
  checkboxOn: "\u2612",
  checkboxOff: "\u2610",
  checkboxCircleOn: "\u24E7",
  checkboxCircleOff: "\u24BE",
  pointer: "\u276F",
  triangleUpOutline: "\u25B3",
  triangleLeft: "\u25C0",
  triangleRight: "\u25B6",
  lozenge: "\u25C6",
  lozengeOutline: "\u25C7",
  hamburger: "\u2630",
  smiley: "\u32E1",
  mustache: "\u0DF4",
  star: "\u2605",
  play: "\u25B6",
  nodejs: "\u2B22",
  oneSeventh: "\u2150",
  oneNinth: "\u2151",
  oneTenth: "\u2152"
};
var specialFallbackSymbols = {
  tick: "\u221A",
  info: "i",
  warning: "\u203C",
  cross: "\xD7",
  squareSmall: "\u25A1",
  squareSmallFilled: "\u25A0",
  circle: "( )",
  circleFilled: "(*)",
  circleDotted: "( )",
  circleDouble: "( )",
  circleCircle: "(\u25CB)",
  circleCross: "(\xD7)",
  circlePipe: "(\u2502)",
  radioOn: "(*)",
  radioOff: "( )",
  checkboxOn: "[\xD7]",
  checkboxOff: "[ ]",
  checkboxCircleOn: "(\xD7)",
  checkboxCircleOff: "( )",
  pointer: ">",
  triangleUpOutline: "\u2206",
  triangleLeft: "\u25C4",
  triangleRight: "\u25BA",
  lozenge: "\u2666",
  lozengeOutline: "\u25CA",
  hamburger: "\u2261",
  smiley: "\u263A",
  mustache: "\u250C\u2500\u2510",
  star: "\u2736",
  play: "\u25BA",
  nodejs: "\u2666",
  oneSeventh: "1/7",
  oneNinth: "1/9",
  oneTenth: "1/10"
};
var mainSymbols = { ...common, ...specialMainSymbols };
var fallbackSymbols = { ...common, ...specialFallbackSymbols };
var shouldUseMain = isUnicodeSupported();
var figures = shouldUseMain ? mainSymbols : fallbackSymbols;
var figures_default = figures;
var replacements = Object.entries(specialMainSymbols);

// node_modules/yoctocolors/base.js
import tty from "node:tty";
var hasColors = tty?.WriteStream?.prototype?.hasColors?.() ?? false;
var format = (open2, close) => {
  if (!hasColors) {
    return (input) => input;
  }
  const openCode = `\x1B[${open2}m`;
  const closeCode = `\x1B[${close}m`;
  return (input) => {
    const string2 = input + "";
    let index = string2.indexOf(closeCode);
    if (index === -1) {
      return openCode + string2 + closeCode;
    }
    let result = openCode;
    let lastIndex = 0;
    const reopenOnNestedClose = close === 22;
    const replaceCode = (reopenOnNestedClose ? closeCode : "") + openCode;
    while (index !== -1) {
      result += string2.slice(lastIndex, index) + replaceCode;
      lastIndex = index + closeCode.length;
      index = string2.indexOf(closeCode, lastIndex);
    }
    result += string2.slice(lastIndex) + closeCode;
    return result;
  };
};
var reset = format(0, 0);
var bold = format(1, 22);
var dim = format(2, 22);
var italic = format(3, 23);
var underline = format(4, 24);
var underlineDouble = format("4:2", 24);
var underlineCurly = format("4:3", 24);
var underlineDotted = format("4:4", 24);
var underlineDashed = format("4:5", 24);
var overline = format(53, 55);
var inverse = format(7, 27);
var hidden = format(8, 28);
var strikethrough = format(9, 29);
var black = format(30, 39);
var red = format(31, 39);
var green = format(32, 39);
var yellow = format(33, 39);
var blue = format(34, 39);
var magenta = format(35, 39);
var cyan = format(36, 39);
var white = format(37, 39);
var gray = format(90, 39);
var bgBlack = format(40, 49);
var bgRed = format(41, 49);
var bgGreen = format(42, 49);
var bgYellow = format(43, 49);
var bgBlue = format(44, 49);
var bgMagenta = format(45, 49);
var bgCyan = format(46, 49);
var bgWhite = format(47, 49);
var bgGray = format(100, 49);
var redBright = format(91, 39);
var greenBright = format(92, 39);
var yellowBright = format(93, 39);
var blueBright = format(94, 39);
var magentaBright = format(95, 39);
var cyanBright = format(96, 39);
var whiteBright = format(97, 39);
var bgRedBright = format(101, 49);
var bgGreenBright = format(102, 49);
var bgYellowBright = format(103, 49);
var bgBlueBright = format(104, 49);
var bgMagentaBright = format(105, 49);
var bgCyanBright = format(106, 49);
var bgWhiteBright = format(107, 49);
var underlineBlack = format("58;5;0", 59);
var underlineRed = format("58;5;1", 59);
var underlineGreen = format("58;5;2", 59);
var underlineYellow = format("58;5;3", 59);
var underlineBlue = format("58;5;4", 59);
var underlineMagenta = format("58;5;5", 59);
var underlineCyan = format("58;5;6", 59);
var underlineWhite = format("58;5;7", 59);
var underlineGray = format("58;5;8", 59);
var underlineRedBright = format("58;5;9", 59);
var underlineGreenBright = format("58;5;10", 59);
var underlineYellowBright = format("58;5;11", 59);
var underlineBlueBright = format("58;5;12", 59);
var underlineMagentaBright = format("58;5;13", 59);
var underlineCyanBright = format("58;5;14", 59);
var underlineWhiteBright = format("58;5;15", 59);

// node_modules/execa/lib/verbose/default.js
var defaultVerboseFunction = ({
  type,
  message,
  timestamp,
  piped,
  commandId,
  result: { failed = false } = {},
  options: { reject = true }
}) => {
  const timestampString = serializeTimestamp(timestamp);
  const icon = ICONS[type]({ failed, reject, piped });
  const color = COLORS[type]({ reject });
  return `${gray(`[${timestampString}]`)} ${gray(`[${commandId}]`)} ${color(icon)} ${color(message)}`;
};
var serializeTimestamp = (timestamp) => `${padField(timestamp.getHours(), 2)}:${padField(timestamp.getMinutes(), 2)}:${padField(timestamp.getSeconds(), 2)}.${padField(timestamp.getMilliseconds(), 3)}`;
var padField = (field, padding) => String(field).padStart(padding, "0");
var getFinalIcon = ({ failed, reject }) => {
  if (!failed) {
    return figures_default.tick;
  }
  return reject ? figures_default.cross : figures_default.warning;
};
var ICONS = {
  command: ({ piped }) => piped ? "|" : "$",
  output: () => " ",
  ipc: () => "*",
  error: getFinalIcon,
  duration: getFinalIcon
};
var identity = (string2) => string2;
var COLORS = {
  command: () => bold,
  output: () => identity,
  ipc: () => identity,
  error: ({ reject }) => reject ? redBright : yellowBright,
  duration: () => gray
};

// node_modules/execa/lib/verbose/custom.js
var applyVerboseOnLines = (printedLines, verboseInfo, fdNumber) => {
  const verboseFunction = getVerboseFunction(verboseInfo, fdNumber);
  return printedLines.map(({ verboseLine, verboseObject }) => applyVerboseFunction(verboseLine, verboseObject, verboseFunction)).filter((printedLine) => printedLine !== void 0).map((printedLine) => appendNewline(printedLine)).join("");
};
var applyVerboseFunction = (verboseLine, verboseObject, verboseFunction) => {
  if (verboseFunction === void 0) {
    return verboseLine;
  }
  const printedLine = verboseFunction(verboseLine, verboseObject);
  if (typeof printedLine === "string") {
    return printedLine;
  }
};
var appendNewline = (printedLine) => printedLine.endsWith("\n") ? printedLine : `${printedLine}
`;

// node_modules/execa/lib/verbose/log.js
var verboseLog = ({ type, verboseMessage, fdNumber, verboseInfo, result }) => {
  const verboseObject = getVerboseObject({ type, result, verboseInfo });
  const printedLines = getPrintedLines(verboseMessage, verboseObject);
  const finalLines = applyVerboseOnLines(printedLines, verboseInfo, fdNumber);
  if (finalLines !== "") {
    console.warn(finalLines.slice(0, -1));
  }
};
var getVerboseObject = ({
  type,
  result,
  verboseInfo: { escapedCommand, commandId, rawOptions: { piped = false, ...options } }
}) => ({
  type,
  escapedCommand,
  commandId: `${commandId}`,
  timestamp: /* @__PURE__ */ new Date(),
  piped,
  result,
  options
});
var getPrintedLines = (verboseMessage, verboseObject) => verboseMessage.split("\n").map((message) => getPrintedLine({ ...verboseObject, message }));
var getPrintedLine = (verboseObject) => {
  const verboseLine = defaultVerboseFunction(verboseObject);
  return { verboseLine, verboseObject };
};
var serializeVerboseMessage = (message) => {
  const messageString = typeof message === "string" ? message : inspect(message);
  const escapedMessage = escapeLines(messageString);
  return escapedMessage.replaceAll("	", " ".repeat(TAB_SIZE));
};
var TAB_SIZE = 2;

// node_modules/execa/lib/verbose/start.js
var logCommand = (escapedCommand, verboseInfo) => {
  if (!isVerbose(verboseInfo)) {
    return;
  }
  verboseLog({
    type: "command",
    verboseMessage: escapedCommand,
    verboseInfo
  });
};

// node_modules/execa/lib/verbose/info.js
var getVerboseInfo = (verbose, escapedCommand, rawOptions) => {
  validateVerbose(verbose);
  const commandId = getCommandId(verbose);
  return {
    verbose,
    escapedCommand,
    commandId,
    rawOptions
  };
};
var getCommandId = (verbose) => isVerbose({ verbose }) ? COMMAND_ID++ : void 0;
var COMMAND_ID = 0n;
var validateVerbose = (verbose) => {
  for (const fdVerbose of verbose) {
    if (fdVerbose === false) {
      throw new TypeError(`The "verbose: false" option was renamed to "verbose: 'none'".`);
    }
    if (fdVerbose === true) {
      throw new TypeError(`The "verbose: true" option was renamed to "verbose: 'short'".`);
    }
    if (!VERBOSE_VALUES.includes(fdVerbose) && !isVerboseFunction(fdVerbose)) {
      const allowedValues = VERBOSE_VALUES.map((allowedValue) => `'${allowedValue}'`).join(", ");
      throw new TypeError(`The "verbose" option must not be ${fdVerbose}. Allowed values are: ${allowedValues} or a function.`);
    }
  }
};

// node_modules/execa/lib/return/duration.js
import { hrtime } from "node:process";
var getStartTime = () => hrtime.bigint();
var getDurationMs = (startTime) => Number(hrtime.bigint() - startTime) / 1e6;

// node_modules/execa/lib/arguments/command.js
var handleCommand = (filePath, rawArguments, rawOptions) => {
  const startTime = getStartTime();
  const { command, escapedCommand } = joinCommand(filePath, rawArguments);
  const verbose = normalizeFdSpecificOption(rawOptions, "verbose");
  const verboseInfo = getVerboseInfo(verbose, escapedCommand, { ...rawOptions });
  logCommand(escapedCommand, verboseInfo);
  return {
    command,
    escapedCommand,
    startTime,
    verboseInfo
  };
};

// node_modules/execa/lib/arguments/options.js
var import_cross_spawn = __toESM(require_cross_spawn(), 1);
import path10 from "node:path";
import process6 from "node:process";

// node_modules/execa/node_modules/npm-run-path/index.js
import process4 from "node:process";
import path7 from "node:path";

// node_modules/execa/node_modules/path-key/index.js
function pathKey(options = {}) {
  const {
    env = process.env,
    platform: platform2 = process.platform
  } = options;
  if (platform2 !== "win32") {
    return "PATH";
  }
  return Object.keys(env).reverse().find((key) => key.toUpperCase() === "PATH") || "Path";
}

// node_modules/unicorn-magic/node.js
import { promisify } from "node:util";
import { execFile as execFileCallback, execFileSync as execFileSyncOriginal } from "node:child_process";
import path6 from "node:path";
import { fileURLToPath as fileURLToPath2 } from "node:url";
var execFileOriginal = promisify(execFileCallback);
function toPath(urlOrPath) {
  return urlOrPath instanceof URL ? fileURLToPath2(urlOrPath) : urlOrPath;
}
function traversePathUp(startPath) {
  return {
    *[Symbol.iterator]() {
      let currentPath = path6.resolve(toPath(startPath));
      let previousPath;
      while (previousPath !== currentPath) {
        yield currentPath;
        previousPath = currentPath;
        currentPath = path6.resolve(currentPath, "..");
      }
    }
  };
}
var TEN_MEGABYTES_IN_BYTES = 10 * 1024 * 1024;

// node_modules/execa/node_modules/npm-run-path/index.js
var npmRunPath = ({
  cwd = process4.cwd(),
  path: pathOption = process4.env[pathKey()],
  preferLocal = true,
  execPath: execPath2 = process4.execPath,
  addExecPath = true
} = {}) => {
  const cwdPath = path7.resolve(toPath(cwd));
  const result = [];
  const pathParts = pathOption.split(path7.delimiter);
  if (preferLocal) {
    applyPreferLocal(result, pathParts, cwdPath);
  }
  if (addExecPath) {
    applyExecPath(result, pathParts, execPath2, cwdPath);
  }
  return pathOption === "" || pathOption === path7.delimiter ? `${result.join(path7.delimiter)}${pathOption}` : [...result, pathOption].join(path7.delimiter);
};
var applyPreferLocal = (result, pathParts, cwdPath) => {
  for (const directory of traversePathUp(cwdPath)) {
    const pathPart = path7.join(directory, "node_modules/.bin");
    if (!pathParts.includes(pathPart)) {
      result.push(pathPart);
    }
  }
};
var applyExecPath = (result, pathParts, execPath2, cwdPath) => {
  const pathPart = path7.resolve(cwdPath, toPath(execPath2), "..");
  if (!pathParts.includes(pathPart)) {
    result.push(pathPart);
  }
};
var npmRunPathEnv = ({ env = process4.env, ...options } = {}) => {
  env = { ...env };
  const pathName = pathKey({ env });
  options.path = env[pathName];
  env[pathName] = npmRunPath(options);
  return env;
};

// node_modules/execa/lib/terminate/kill.js
import { setTimeout as setTimeout2 } from "node:timers/promises";

// node_modules/execa/lib/return/final-error.js
var getFinalError = (originalError, message, isSync) => {
  const ErrorClass = isSync ? ExecaSyncError : ExecaError;
  const options = originalError instanceof DiscardedError ? {} : { cause: originalError };
  return new ErrorClass(message, options);
};
var DiscardedError = class extends Error {
};
var setErrorName = (ErrorClass, value) => {
  Object.defineProperty(ErrorClass.prototype, "name", {
    value,
    writable: true,
    enumerable: false,
    configurable: true
  });
  Object.defineProperty(ErrorClass.prototype, execaErrorSymbol, {
    value: true,
    writable: false,
    enumerable: false,
    configurable: false
  });
};
var isExecaError = (error) => isErrorInstance(error) && execaErrorSymbol in error;
var execaErrorSymbol = /* @__PURE__ */ Symbol("isExecaError");
var isErrorInstance = (value) => Object.prototype.toString.call(value) === "[object Error]";
var ExecaError = class extends Error {
};
setErrorName(ExecaError, ExecaError.name);
var ExecaSyncError = class extends Error {
};
setErrorName(ExecaSyncError, ExecaSyncError.name);

// node_modules/execa/lib/terminate/signal.js
import { constants as constants3 } from "node:os";

// node_modules/human-signals/build/src/main.js
import { constants as constants2 } from "node:os";

// node_modules/human-signals/build/src/realtime.js
var getRealtimeSignals = () => {
  const length = SIGRTMAX - SIGRTMIN + 1;
  return Array.from({ length }, getRealtimeSignal);
};
var getRealtimeSignal = (value, index) => ({
  name: `SIGRT${index + 1}`,
  number: SIGRTMIN + index,
  action: "terminate",
  description: "Application-specific signal (realtime)",
  standard: "posix"
});
var SIGRTMIN = 34;
var SIGRTMAX = 64;

// node_modules/human-signals/build/src/signals.js
import { constants } from "node:os";

// node_modules/human-signals/build/src/core.js
var SIGNALS = [
  {
    name: "SIGHUP",
    number: 1,
    action: "terminate",
    description: "Terminal closed",
    standard: "posix"
  },
  {
    name: "SIGINT",
    number: 2,
    action: "terminate",
    description: "User interruption with CTRL-C",
    standard: "ansi"
  },
  {
    name: "SIGQUIT",
    number: 3,
    action: "core",
    description: "User interruption with CTRL-\\",
    standard: "posix"
  },
  {
    name: "SIGILL",
    number: 4,
    action: "core",
    description: "Invalid machine instruction",
    standard: "ansi"
  },
  {
    name: "SIGTRAP",
    number: 5,
    action: "core",
    description: "Debugger breakpoint",
    standard: "posix"
  },
  {
    name: "SIGABRT",
    number: 6,
    action: "core",
    description: "Aborted",
    standard: "ansi"
  },
  {
    name: "SIGIOT",
    number: 6,
    action: "core",
    description: "Aborted",
    standard: "bsd"
  },
  {
    name: "SIGBUS",
    number: 7,
    action: "core",
    description: "Bus error due to misaligned, non-existing address or paging error",
    standard: "bsd"
  },
  {
    name: "SIGEMT",
    number: 7,
    action: "terminate",
    description: "Command should be emulated but is not implemented",
    standard: "other"
  },
  {
    name: "SIGFPE",
    number: 8,
    action: "core",
    description: "Floating point arithmetic error",
    standard: "ansi"
  },
  {
    name: "SIGKILL",
    number: 9,
    action: "terminate",
    description: "Forced termination",
    standard: "posix",
    forced: true
  },
  {
    name: "SIGUSR1",
    number: 10,
    action: "terminate",
    description: "Application-specific signal",
    standard: "posix"
  },
  {
    name: "SIGSEGV",
    number: 11,
    action: "core",
    description: "Segmentation fault",
    standard: "ansi"
  },
  {
    name: "SIGUSR2",
    number: 12,
    action: "terminate",
    description: "Application-specific signal",
    standard: "posix"
  },
  {
    name: "SIGPIPE",
    number: 13,
    action: "terminate",
    description: "Broken pipe or socket",
    standard: "posix"
  },
  {
    name: "SIGALRM",
    number: 14,
    action: "terminate",
    description: "Timeout or timer",
    standard: "posix"
  },
  {
    name: "SIGTERM",
    number: 15,
    action: "terminate",
    description: "Termination",
    standard: "ansi"
  },
  {
    name: "SIGSTKFLT",
    number: 16,
    action: "terminate",
    description: "Stack is empty or overflowed",
    standard: "other"
  },
  {
    name: "SIGCHLD",
    number: 17,
    action: "ignore",
    description: "Child process terminated, paused or unpaused",
    standard: "posix"
  },
  {
    name: "SIGCLD",
    number: 17,
    action: "ignore",
    description: "Child process terminated, paused or unpaused",
    standard: "other"
  },
  {
    name: "SIGCONT",
    number: 18,
    action: "unpause",
    description: "Unpaused",
    standard: "posix",
    forced: true
  },
  {
    name: "SIGSTOP",
    number: 19,
    action: "pause",
    description: "Paused",
    standard: "posix",
    forced: true
  },
  {
    name: "SIGTSTP",
    number: 20,
    action: "pause",
    description: 'Paused using CTRL-Z or "suspend"',
    standard: "posix"
  },
  {
    name: "SIGTTIN",
    number: 21,
    action: "pause",
    description: "Background process cannot read terminal input",
    standard: "posix"
  },
  {
    name: "SIGBREAK",
    number: 21,
    action: "terminate",
    description: "User interruption with CTRL-BREAK",
    standard: "other"
  },
  {
    name: "SIGTTOU",
    number: 22,
    action: "pause",
    description: "Background process cannot write to terminal output",
    standard: "posix"
  },
  {
    name: "SIGURG",
    number: 23,
    action: "ignore",
    description: "Socket received out-of-band data",
    standard: "bsd"
  },
  {
    name: "SIGXCPU",
    number: 24,
    action: "core",
    description: "Process timed out",
    standard: "bsd"
  },
  {
    name: "SIGXFSZ",
    number: 25,
    action: "core",
    description: "File too big",
    standard: "bsd"
  },
  {
    name: "SIGVTALRM",
    number: 26,
    action: "terminate",
    description: "Timeout or timer",
    standard: "bsd"
  },
  {
    name: "SIGPROF",
    number: 27,
    action: "terminate",
    description: "Timeout or timer",
    standard: "bsd"
  },
  {
    name: "SIGWINCH",
    number: 28,
    action: "ignore",
    description: "Terminal window size changed",
    standard: "bsd"
  },
  {
    name: "SIGIO",
    number: 29,
    action: "terminate",
    description: "I/O is available",
    standard: "other"
  },
  {
    name: "SIGPOLL",
    number: 29,
    action: "terminate",
    description: "Watched event",
    standard: "other"
  },
  {
    name: "SIGINFO",
    number: 29,
    action: "ignore",
    description: "Request for process information",
    standard: "other"
  },
  {
    name: "SIGPWR",
    number: 30,
    action: "terminate",
    description: "Device running out of power",
    standard: "systemv"
  },
  {
    name: "SIGSYS",
    number: 31,
    action: "core",
    description: "Invalid system call",
    standard: "other"
  },
  {
    name: "SIGUNUSED",
    number: 31,
    action: "terminate",
    description: "Invalid system call",
    standard: "other"
  }
];

// node_modules/human-signals/build/src/signals.js
var getSignals = () => {
  const realtimeSignals = getRealtimeSignals();
  const signals2 = [...SIGNALS, ...realtimeSignals].map(normalizeSignal);
  return signals2;
};
var normalizeSignal = ({
  name,
  number: defaultNumber,
  description,
  action,
  forced = false,
  standard
}) => {
  const {
    signals: { [name]: constantSignal }
  } = constants;
  const supported = constantSignal !== void 0;
  const number2 = supported ? constantSignal : defaultNumber;
  return { name, number: number2, description, supported, action, forced, standard };
};

// node_modules/human-signals/build/src/main.js
var getSignalsByName = () => {
  const signals2 = getSignals();
  return Object.fromEntries(signals2.map(getSignalByName));
};
var getSignalByName = ({
  name,
  number: number2,
  description,
  supported,
  action,
  forced,
  standard
}) => [name, { name, number: number2, description, supported, action, forced, standard }];
var signalsByName = getSignalsByName();
var getSignalsByNumber = () => {
  const signals2 = getSignals();
  const length = SIGRTMAX + 1;
  const signalsA = Array.from(
    { length },
    (value, number2) => getSignalByNumber(number2, signals2)
  );
  return Object.assign({}, ...signalsA);
};
var getSignalByNumber = (number2, signals2) => {
  const signal = findSignalByNumber(number2, signals2);
  if (signal === void 0) {
    return {};
  }
  const { name, description, supported, action, forced, standard } = signal;
  return {
    [number2]: {
      name,
      number: number2,
      description,
      supported,
      action,
      forced,
      standard
    }
  };
};
var findSignalByNumber = (number2, signals2) => {
  const signal = signals2.find(({ name }) => constants2.signals[name] === number2);
  if (signal !== void 0) {
    return signal;
  }
  return signals2.find((signalA) => signalA.number === number2);
};
var signalsByNumber = getSignalsByNumber();

// node_modules/execa/lib/terminate/signal.js
var normalizeKillSignal = (killSignal) => {
  const optionName = "option `killSignal`";
  if (killSignal === 0) {
    throw new TypeError(`Invalid ${optionName}: 0 cannot be used.`);
  }
  return normalizeSignal2(killSignal, optionName);
};
var normalizeSignalArgument = (signal) => signal === 0 ? signal : normalizeSignal2(signal, "`subprocess.kill()`'s argument");
var normalizeSignal2 = (signalNameOrInteger, optionName) => {
  if (Number.isInteger(signalNameOrInteger)) {
    return normalizeSignalInteger(signalNameOrInteger, optionName);
  }
  if (typeof signalNameOrInteger === "string") {
    return normalizeSignalName(signalNameOrInteger, optionName);
  }
  throw new TypeError(`Invalid ${optionName} ${String(signalNameOrInteger)}: it must be a string or an integer.
${getAvailableSignals()}`);
};
var normalizeSignalInteger = (signalInteger, optionName) => {
  if (signalsIntegerToName.has(signalInteger)) {
    return signalsIntegerToName.get(signalInteger);
  }
  throw new TypeError(`Invalid ${optionName} ${signalInteger}: this signal integer does not exist.
${getAvailableSignals()}`);
};
var getSignalsIntegerToName = () => new Map(Object.entries(constants3.signals).reverse().map(([signalName, signalInteger]) => [signalInteger, signalName]));
var signalsIntegerToName = getSignalsIntegerToName();
var normalizeSignalName = (signalName, optionName) => {
  if (signalName in constants3.signals) {
    return signalName;
  }
  if (signalName.toUpperCase() in constants3.signals) {
    throw new TypeError(`Invalid ${optionName} '${signalName}': please rename it to '${signalName.toUpperCase()}'.`);
  }
  throw new TypeError(`Invalid ${optionName} '${signalName}': this signal name does not exist.
${getAvailableSignals()}`);
};
var getAvailableSignals = () => `Available signal names: ${getAvailableSignalNames()}.
Available signal numbers: ${getAvailableSignalIntegers()}.`;
var getAvailableSignalNames = () => Object.keys(constants3.signals).sort().map((signalName) => `'${signalName}'`).join(", ");
var getAvailableSignalIntegers = () => [...new Set(Object.values(constants3.signals).sort((signalInteger, signalIntegerTwo) => signalInteger - signalIntegerTwo))].join(", ");
var getSignalDescription = (signal) => signalsByName[signal].description;

// node_modules/execa/lib/terminate/kill.js
var normalizeForceKillAfterDelay = (forceKillAfterDelay) => {
  if (forceKillAfterDelay === false) {
    return forceKillAfterDelay;
  }
  if (forceKillAfterDelay === true) {
    return DEFAULT_FORCE_KILL_TIMEOUT;
  }
  if (!Number.isFinite(forceKillAfterDelay) || forceKillAfterDelay < 0) {
    throw new TypeError(`Expected the \`forceKillAfterDelay\` option to be a non-negative integer, got \`${forceKillAfterDelay}\` (${typeof forceKillAfterDelay})`);
  }
  return forceKillAfterDelay;
};
var DEFAULT_FORCE_KILL_TIMEOUT = 1e3 * 5;
var subprocessKill = ({ kill, options: { forceKillAfterDelay, killSignal }, onInternalError, context, controller }, signalOrError, errorArgument) => {
  const { signal, error } = parseKillArguments(signalOrError, errorArgument, killSignal);
  emitKillError(error, onInternalError);
  const killResult = kill(signal);
  setKillTimeout({
    kill,
    signal,
    forceKillAfterDelay,
    killSignal,
    killResult,
    context,
    controller
  });
  return killResult;
};
var parseKillArguments = (signalOrError, errorArgument, killSignal) => {
  const [signal = killSignal, error] = isErrorInstance(signalOrError) ? [void 0, signalOrError] : [signalOrError, errorArgument];
  if (typeof signal !== "string" && !Number.isInteger(signal)) {
    throw new TypeError(`The first argument must be an error instance or a signal name string/integer: ${String(signal)}`);
  }
  if (error !== void 0 && !isErrorInstance(error)) {
    throw new TypeError(`The second argument is optional. If specified, it must be an error instance: ${error}`);
  }
  return { signal: normalizeSignalArgument(signal), error };
};
var emitKillError = (error, onInternalError) => {
  if (error !== void 0) {
    onInternalError.reject(error);
  }
};
var setKillTimeout = async ({ kill, signal, forceKillAfterDelay, killSignal, killResult, context, controller }) => {
  if (signal === killSignal && killResult) {
    killOnTimeout({
      kill,
      forceKillAfterDelay,
      context,
      controllerSignal: controller.signal
    });
  }
};
var killOnTimeout = async ({ kill, forceKillAfterDelay, context, controllerSignal }) => {
  if (forceKillAfterDelay === false) {
    return;
  }
  try {
    await setTimeout2(forceKillAfterDelay, void 0, { signal: controllerSignal });
    if (kill("SIGKILL")) {
      context.isForcefullyTerminated ??= true;
    }
  } catch {
  }
};

// node_modules/execa/lib/utils/abort-signal.js
import { once } from "node:events";
var onAbortedSignal = async (mainSignal, stopSignal) => {
  if (!mainSignal.aborted) {
    await once(mainSignal, "abort", { signal: stopSignal });
  }
};

// node_modules/execa/lib/terminate/cancel.js
var validateCancelSignal = ({ cancelSignal }) => {
  if (cancelSignal !== void 0 && Object.prototype.toString.call(cancelSignal) !== "[object AbortSignal]") {
    throw new Error(`The \`cancelSignal\` option must be an AbortSignal: ${String(cancelSignal)}`);
  }
};
var throwOnCancel = ({ subprocess, cancelSignal, gracefulCancel, context, controller }) => cancelSignal === void 0 || gracefulCancel ? [] : [terminateOnCancel(subprocess, cancelSignal, context, controller)];
var terminateOnCancel = async (subprocess, cancelSignal, context, { signal }) => {
  await onAbortedSignal(cancelSignal, signal);
  context.terminationReason ??= "cancel";
  subprocess.kill();
  throw cancelSignal.reason;
};

// node_modules/execa/lib/ipc/graceful.js
import { scheduler as scheduler2 } from "node:timers/promises";

// node_modules/execa/lib/ipc/send.js
import { promisify as promisify2 } from "node:util";

// node_modules/execa/lib/ipc/validation.js
var validateIpcMethod = ({ methodName, isSubprocess, ipc, isConnected: isConnected2 }) => {
  validateIpcOption(methodName, isSubprocess, ipc);
  validateConnection(methodName, isSubprocess, isConnected2);
};
var validateIpcOption = (methodName, isSubprocess, ipc) => {
  if (!ipc) {
    throw new Error(`${getMethodName(methodName, isSubprocess)} can only be used if the \`ipc\` option is \`true\`.`);
  }
};
var validateConnection = (methodName, isSubprocess, isConnected2) => {
  if (!isConnected2) {
    throw new Error(`${getMethodName(methodName, isSubprocess)} cannot be used: the ${getOtherProcessName(isSubprocess)} has already exited or disconnected.`);
  }
};
var throwOnEarlyDisconnect = (isSubprocess) => {
  throw new Error(`${getMethodName("getOneMessage", isSubprocess)} could not complete: the ${getOtherProcessName(isSubprocess)} exited or disconnected.`);
};
var throwOnStrictDeadlockError = (isSubprocess) => {
  throw new Error(`${getMethodName("sendMessage", isSubprocess)} failed: the ${getOtherProcessName(isSubprocess)} is sending a message too, instead of listening to incoming messages.
This can be fixed by both sending a message and listening to incoming messages at the same time:

const [receivedMessage] = await Promise.all([
	${getMethodName("getOneMessage", isSubprocess)},
	${getMethodName("sendMessage", isSubprocess, "message, {strict: true}")},
]);`);
};
var getStrictResponseError = (error, isSubprocess) => new Error(`${getMethodName("sendMessage", isSubprocess)} failed when sending an acknowledgment response to the ${getOtherProcessName(isSubprocess)}.`, { cause: error });
var throwOnMissingStrict = (isSubprocess) => {
  throw new Error(`${getMethodName("sendMessage", isSubprocess)} failed: the ${getOtherProcessName(isSubprocess)} is not listening to incoming messages.`);
};
var throwOnStrictDisconnect = (isSubprocess) => {
  throw new Error(`${getMethodName("sendMessage", isSubprocess)} failed: the ${getOtherProcessName(isSubprocess)} exited without listening to incoming messages.`);
};
var getAbortDisconnectError = () => new Error(`\`cancelSignal\` aborted: the ${getOtherProcessName(true)} disconnected.`);
var throwOnMissingParent = () => {
  throw new Error("`getCancelSignal()` cannot be used without setting the `cancelSignal` subprocess option.");
};
var handleEpipeError = ({ error, methodName, isSubprocess }) => {
  if (error.code === "EPIPE") {
    throw new Error(`${getMethodName(methodName, isSubprocess)} cannot be used: the ${getOtherProcessName(isSubprocess)} is disconnecting.`, { cause: error });
  }
};
var handleSerializationError = ({ error, methodName, isSubprocess, message }) => {
  if (isSerializationError(error)) {
    throw new Error(`${getMethodName(methodName, isSubprocess)}'s argument type is invalid: the message cannot be serialized: ${String(message)}.`, { cause: error });
  }
};
var isSerializationError = ({ code, message }) => SERIALIZATION_ERROR_CODES.has(code) || SERIALIZATION_ERROR_MESSAGES.some((serializationErrorMessage) => message.includes(serializationErrorMessage));
var SERIALIZATION_ERROR_CODES = /* @__PURE__ */ new Set([
  // Message is `undefined`
  "ERR_MISSING_ARGS",
  // Message is a function, a bigint, a symbol
  "ERR_INVALID_ARG_TYPE"
]);
var SERIALIZATION_ERROR_MESSAGES = [
  // Message is a promise or a proxy, with `serialization: 'advanced'`
  "could not be cloned",
  // Message has cycles, with `serialization: 'json'`
  "circular structure",
  // Message has cycles inside toJSON(), with `serialization: 'json'`
  "call stack size exceeded"
];
var getMethodName = (methodName, isSubprocess, parameters = "") => methodName === "cancelSignal" ? "`cancelSignal`'s `controller.abort()`" : `${getNamespaceName(isSubprocess)}${methodName}(${parameters})`;
var getNamespaceName = (isSubprocess) => isSubprocess ? "" : "subprocess.";
var getOtherProcessName = (isSubprocess) => isSubprocess ? "parent process" : "subprocess";
var disconnect = (anyProcess) => {
  if (anyProcess.connected) {
    anyProcess.disconnect();
  }
};

// node_modules/execa/lib/utils/deferred.js
var createDeferred = () => {
  const methods = {};
  const promise = new Promise((resolve, reject) => {
    Object.assign(methods, { resolve, reject });
  });
  return Object.assign(promise, methods);
};

// node_modules/execa/lib/arguments/fd-options.js
var getToStream = (destination, to = "stdin") => {
  const isWritable = true;
  const { options, fileDescriptors } = SUBPROCESS_OPTIONS.get(destination);
  const fdNumber = getFdNumber(fileDescriptors, to, isWritable);
  const destinationStream = destination.stdio[fdNumber];
  if (destinationStream === null) {
    throw new TypeError(getInvalidStdioOptionMessage(fdNumber, to, options, isWritable));
  }
  return destinationStream;
};
var getFromStream = (source, from = "stdout") => {
  const isWritable = false;
  const { options, fileDescriptors } = SUBPROCESS_OPTIONS.get(source);
  const fdNumber = getFdNumber(fileDescriptors, from, isWritable);
  const sourceStream = fdNumber === "all" ? source.all : source.stdio[fdNumber];
  if (sourceStream === null || sourceStream === void 0) {
    throw new TypeError(getInvalidStdioOptionMessage(fdNumber, from, options, isWritable));
  }
  return sourceStream;
};
var SUBPROCESS_OPTIONS = /* @__PURE__ */ new WeakMap();
var getFdNumber = (fileDescriptors, fdName, isWritable) => {
  const fdNumber = parseFdNumber(fdName, isWritable);
  validateFdNumber(fdNumber, fdName, isWritable, fileDescriptors);
  return fdNumber;
};
var parseFdNumber = (fdName, isWritable) => {
  const fdNumber = parseFd(fdName);
  if (fdNumber !== void 0) {
    return fdNumber;
  }
  const { validOptions, defaultValue } = isWritable ? { validOptions: '"stdin"', defaultValue: "stdin" } : { validOptions: '"stdout", "stderr", "all"', defaultValue: "stdout" };
  throw new TypeError(`"${getOptionName(isWritable)}" must not be "${fdName}".
It must be ${validOptions} or "fd3", "fd4" (and so on).
It is optional and defaults to "${defaultValue}".`);
};
var validateFdNumber = (fdNumber, fdName, isWritable, fileDescriptors) => {
  const fileDescriptor = fileDescriptors[getUsedDescriptor(fdNumber)];
  if (fileDescriptor === void 0) {
    throw new TypeError(`"${getOptionName(isWritable)}" must not be ${fdName}. That file descriptor does not exist.
Please set the "stdio" option to ensure that file descriptor exists.`);
  }
  if (fileDescriptor.direction === "input" && !isWritable) {
    throw new TypeError(`"${getOptionName(isWritable)}" must not be ${fdName}. It must be a readable stream, not writable.`);
  }
  if (fileDescriptor.direction !== "input" && isWritable) {
    throw new TypeError(`"${getOptionName(isWritable)}" must not be ${fdName}. It must be a writable stream, not readable.`);
  }
};
var getInvalidStdioOptionMessage = (fdNumber, fdName, options, isWritable) => {
  if (fdNumber === "all" && !options.all) {
    return `The "all" option must be true to use "from: 'all'".`;
  }
  const { optionName, optionValue } = getInvalidStdioOption(fdNumber, options);
  return `The "${optionName}: ${serializeOptionValue(optionValue)}" option is incompatible with using "${getOptionName(isWritable)}: ${serializeOptionValue(fdName)}".
Please set this option with "pipe" instead.`;
};
var getInvalidStdioOption = (fdNumber, { stdin, stdout, stderr, stdio }) => {
  const usedDescriptor = getUsedDescriptor(fdNumber);
  if (usedDescriptor === 0 && stdin !== void 0) {
    return { optionName: "stdin", optionValue: stdin };
  }
  if (usedDescriptor === 1 && stdout !== void 0) {
    return { optionName: "stdout", optionValue: stdout };
  }
  if (usedDescriptor === 2 && stderr !== void 0) {
    return { optionName: "stderr", optionValue: stderr };
  }
  return { optionName: `stdio[${usedDescriptor}]`, optionValue: stdio[usedDescriptor] };
};
var getUsedDescriptor = (fdNumber) => fdNumber === "all" ? 1 : fdNumber;
var getOptionName = (isWritable) => isWritable ? "to" : "from";
var serializeOptionValue = (value) => {
  if (typeof value === "string") {
    return `'${value}'`;
  }
  return typeof value === "number" ? `${value}` : "Stream";
};

// node_modules/execa/lib/ipc/strict.js
import { once as once3 } from "node:events";

// node_modules/execa/lib/utils/max-listeners.js
import { addAbortListener } from "node:events";
var incrementMaxListeners = (eventEmitter, maxListenersIncrement, signal) => {
  const maxListeners = eventEmitter.getMaxListeners();
  if (maxListeners === 0 || maxListeners === Number.POSITIVE_INFINITY) {
    return;
  }
  eventEmitter.setMaxListeners(maxListeners + maxListenersIncrement);
  addAbortListener(signal, () => {
    eventEmitter.setMaxListeners(eventEmitter.getMaxListeners() - maxListenersIncrement);
  });
};

// node_modules/execa/lib/ipc/forward.js
import { EventEmitter } from "node:events";

// node_modules/execa/lib/ipc/incoming.js
import { once as once2 } from "node:events";
import { scheduler } from "node:timers/promises";

// node_modules/execa/lib/ipc/reference.js
var addReference = (channel, reference) => {
  if (reference) {
    addReferenceCount(channel);
  }
};
var addReferenceCount = (channel) => {
  channel.refCounted();
};
var removeReference = (channel, reference) => {
  if (reference) {
    removeReferenceCount(channel);
  }
};
var removeReferenceCount = (channel) => {
  channel.unrefCounted();
};
var undoAddedReferences = (channel, isSubprocess) => {
  if (isSubprocess) {
    removeReferenceCount(channel);
    removeReferenceCount(channel);
  }
};
var redoAddedReferences = (channel, isSubprocess) => {
  if (isSubprocess) {
    addReferenceCount(channel);
    addReferenceCount(channel);
  }
};

// node_modules/execa/lib/ipc/incoming.js
var onMessage = async ({ anyProcess, channel, isSubprocess, ipcEmitter }, wrappedMessage) => {
  if (handleStrictResponse(wrappedMessage) || handleAbort(wrappedMessage)) {
    return;
  }
  if (!INCOMING_MESSAGES.has(anyProcess)) {
    INCOMING_MESSAGES.set(anyProcess, []);
  }
  const incomingMessages = INCOMING_MESSAGES.get(anyProcess);
  incomingMessages.push(wrappedMessage);
  if (incomingMessages.length > 1) {
    return;
  }
  while (incomingMessages.length > 0) {
    await waitForOutgoingMessages(anyProcess, ipcEmitter, wrappedMessage);
    await scheduler.yield();
    const message = await handleStrictRequest({
      wrappedMessage: incomingMessages[0],
      anyProcess,
      channel,
      isSubprocess,
      ipcEmitter
    });
    incomingMessages.shift();
    ipcEmitter.emit("message", message);
    ipcEmitter.emit("message:done");
  }
};
var onDisconnect = async ({ anyProcess, channel, isSubprocess, ipcEmitter, boundOnMessage }) => {
  abortOnDisconnect();
  const incomingMessages = INCOMING_MESSAGES.get(anyProcess);
  while (incomingMessages?.length > 0) {
    await once2(ipcEmitter, "message:done");
  }
  anyProcess.removeListener("message", boundOnMessage);
  redoAddedReferences(channel, isSubprocess);
  ipcEmitter.connected = false;
  ipcEmitter.emit("disconnect");
};
var INCOMING_MESSAGES = /* @__PURE__ */ new WeakMap();

// node_modules/execa/lib/ipc/forward.js
var getIpcEmitter = (anyProcess, channel, isSubprocess) => {
  if (IPC_EMITTERS.has(anyProcess)) {
    return IPC_EMITTERS.get(anyProcess);
  }
  const ipcEmitter = new EventEmitter();
  ipcEmitter.connected = true;
  IPC_EMITTERS.set(anyProcess, ipcEmitter);
  forwardEvents({
    ipcEmitter,
    anyProcess,
    channel,
    isSubprocess
  });
  return ipcEmitter;
};
var IPC_EMITTERS = /* @__PURE__ */ new WeakMap();
var forwardEvents = ({ ipcEmitter, anyProcess, channel, isSubprocess }) => {
  const boundOnMessage = onMessage.bind(void 0, {
    anyProcess,
    channel,
    isSubprocess,
    ipcEmitter
  });
  anyProcess.on("message", boundOnMessage);
  anyProcess.once("disconnect", onDisconnect.bind(void 0, {
    anyProcess,
    channel,
    isSubprocess,
    ipcEmitter,
    boundOnMessage
  }));
  undoAddedReferences(channel, isSubprocess);
};
var isConnected = (anyProcess) => {
  const ipcEmitter = IPC_EMITTERS.get(anyProcess);
  return ipcEmitter === void 0 ? anyProcess.channel !== null : ipcEmitter.connected;
};

// node_modules/execa/lib/ipc/strict.js
var handleSendStrict = ({ anyProcess, channel, isSubprocess, message, strict }) => {
  if (!strict) {
    return message;
  }
  const ipcEmitter = getIpcEmitter(anyProcess, channel, isSubprocess);
  const hasListeners = hasMessageListeners(anyProcess, ipcEmitter);
  return {
    id: count++,
    type: REQUEST_TYPE,
    message,
    hasListeners
  };
};
var count = 0n;
var validateStrictDeadlock = (outgoingMessages, wrappedMessage) => {
  if (wrappedMessage?.type !== REQUEST_TYPE || wrappedMessage.hasListeners) {
    return;
  }
  for (const { id } of outgoingMessages) {
    if (id !== void 0) {
      STRICT_RESPONSES[id].resolve({ isDeadlock: true, hasListeners: false });
    }
  }
};
var handleStrictRequest = async ({ wrappedMessage, anyProcess, channel, isSubprocess, ipcEmitter }) => {
  if (wrappedMessage?.type !== REQUEST_TYPE || !anyProcess.connected) {
    return wrappedMessage;
  }
  const { id, message } = wrappedMessage;
  const response = { id, type: RESPONSE_TYPE, message: hasMessageListeners(anyProcess, ipcEmitter) };
  try {
    await sendMessage({
      anyProcess,
      channel,
      isSubprocess,
      ipc: true
    }, response);
  } catch (error) {
    ipcEmitter.emit("strict:error", error);
  }
  return message;
};
var handleStrictResponse = (wrappedMessage) => {
  if (wrappedMessage?.type !== RESPONSE_TYPE) {
    return false;
  }
  const { id, message: hasListeners } = wrappedMessage;
  STRICT_RESPONSES[id]?.resolve({ isDeadlock: false, hasListeners });
  return true;
};
var waitForStrictResponse = async (wrappedMessage, anyProcess, isSubprocess) => {
  if (wrappedMessage?.type !== REQUEST_TYPE) {
    return;
  }
  const deferred = createDeferred();
  STRICT_RESPONSES[wrappedMessage.id] = deferred;
  const controller = new AbortController();
  try {
    const { isDeadlock, hasListeners } = await Promise.race([
      deferred,
      throwOnDisconnect(anyProcess, isSubprocess, controller)
    ]);
    if (isDeadlock) {
      throwOnStrictDeadlockError(isSubprocess);
    }
    if (!hasListeners) {
      throwOnMissingStrict(isSubprocess);
    }
  } finally {
    controller.abort();
    delete STRICT_RESPONSES[wrappedMessage.id];
  }
};
var STRICT_RESPONSES = {};
var throwOnDisconnect = async (anyProcess, isSubprocess, { signal }) => {
  incrementMaxListeners(anyProcess, 1, signal);
  await once3(anyProcess, "disconnect", { signal });
  throwOnStrictDisconnect(isSubprocess);
};
var REQUEST_TYPE = "execa:ipc:request";
var RESPONSE_TYPE = "execa:ipc:response";

// node_modules/execa/lib/ipc/outgoing.js
var startSendMessage = (anyProcess, wrappedMessage, strict) => {
  if (!OUTGOING_MESSAGES.has(anyProcess)) {
    OUTGOING_MESSAGES.set(anyProcess, /* @__PURE__ */ new Set());
  }
  const outgoingMessages = OUTGOING_MESSAGES.get(anyProcess);
  const onMessageSent = createDeferred();
  const id = strict ? wrappedMessage.id : void 0;
  const outgoingMessage = { onMessageSent, id };
  outgoingMessages.add(outgoingMessage);
  return { outgoingMessages, outgoingMessage };
};
var endSendMessage = ({ outgoingMessages, outgoingMessage }) => {
  outgoingMessages.delete(outgoingMessage);
  outgoingMessage.onMessageSent.resolve();
};
var waitForOutgoingMessages = async (anyProcess, ipcEmitter, wrappedMessage) => {
  while (!hasMessageListeners(anyProcess, ipcEmitter) && OUTGOING_MESSAGES.get(anyProcess)?.size > 0) {
    const outgoingMessages = [...OUTGOING_MESSAGES.get(anyProcess)];
    validateStrictDeadlock(outgoingMessages, wrappedMessage);
    await Promise.all(outgoingMessages.map(({ onMessageSent }) => onMessageSent));
  }
};
var OUTGOING_MESSAGES = /* @__PURE__ */ new WeakMap();
var hasMessageListeners = (anyProcess, ipcEmitter) => ipcEmitter.listenerCount("message") > getMinListenerCount(anyProcess);
var getMinListenerCount = (anyProcess) => SUBPROCESS_OPTIONS.has(anyProcess) && !getFdSpecificValue(SUBPROCESS_OPTIONS.get(anyProcess).options.buffer, "ipc") ? 1 : 0;

// node_modules/execa/lib/ipc/send.js
var sendMessage = ({ anyProcess, channel, isSubprocess, ipc }, message, { strict = false } = {}) => {
  const methodName = "sendMessage";
  validateIpcMethod({
    methodName,
    isSubprocess,
    ipc,
    isConnected: anyProcess.connected
  });
  return sendMessageAsync({
    anyProcess,
    channel,
    methodName,
    isSubprocess,
    message,
    strict
  });
};
var sendMessageAsync = async ({ anyProcess, channel, methodName, isSubprocess, message, strict }) => {
  const wrappedMessage = handleSendStrict({
    anyProcess,
    channel,
    isSubprocess,
    message,
    strict
  });
  const outgoingMessagesState = startSendMessage(anyProcess, wrappedMessage, strict);
  try {
    await sendOneMessage({
      anyProcess,
      methodName,
      isSubprocess,
      wrappedMessage,
      message
    });
  } catch (error) {
    disconnect(anyProcess);
    throw error;
  } finally {
    endSendMessage(outgoingMessagesState);
  }
};
var sendOneMessage = async ({ anyProcess, methodName, isSubprocess, wrappedMessage, message }) => {
  const sendMethod = getSendMethod(anyProcess);
  try {
    await Promise.all([
      waitForStrictResponse(wrappedMessage, anyProcess, isSubprocess),
      sendMethod(wrappedMessage)
    ]);
  } catch (error) {
    handleEpipeError({ error, methodName, isSubprocess });
    handleSerializationError({
      error,
      methodName,
      isSubprocess,
      message
    });
    throw error;
  }
};
var getSendMethod = (anyProcess) => {
  if (PROCESS_SEND_METHODS.has(anyProcess)) {
    return PROCESS_SEND_METHODS.get(anyProcess);
  }
  const sendMethod = promisify2(anyProcess.send.bind(anyProcess));
  PROCESS_SEND_METHODS.set(anyProcess, sendMethod);
  return sendMethod;
};
var PROCESS_SEND_METHODS = /* @__PURE__ */ new WeakMap();

// node_modules/execa/lib/ipc/graceful.js
var sendAbort = (subprocess, message) => {
  const methodName = "cancelSignal";
  validateConnection(methodName, false, subprocess.connected);
  return sendOneMessage({
    anyProcess: subprocess,
    methodName,
    isSubprocess: false,
    wrappedMessage: { type: GRACEFUL_CANCEL_TYPE, message },
    message
  });
};
var getCancelSignal = async ({ anyProcess, channel, isSubprocess, ipc }) => {
  await startIpc({
    anyProcess,
    channel,
    isSubprocess,
    ipc
  });
  return cancelController.signal;
};
var startIpc = async ({ anyProcess, channel, isSubprocess, ipc }) => {
  if (cancelListening) {
    return;
  }
  cancelListening = true;
  if (!ipc) {
    throwOnMissingParent();
    return;
  }
  if (channel === null) {
    abortOnDisconnect();
    return;
  }
  getIpcEmitter(anyProcess, channel, isSubprocess);
  await scheduler2.yield();
};
var cancelListening = false;
var handleAbort = (wrappedMessage) => {
  if (wrappedMessage?.type !== GRACEFUL_CANCEL_TYPE) {
    return false;
  }
  cancelController.abort(wrappedMessage.message);
  return true;
};
var GRACEFUL_CANCEL_TYPE = "execa:ipc:cancel";
var abortOnDisconnect = () => {
  cancelController.abort(getAbortDisconnectError());
};
var cancelController = new AbortController();

// node_modules/execa/lib/terminate/graceful.js
var validateGracefulCancel = ({ gracefulCancel, cancelSignal, ipc, serialization }) => {
  if (!gracefulCancel) {
    return;
  }
  if (cancelSignal === void 0) {
    throw new Error("The `cancelSignal` option must be defined when setting the `gracefulCancel` option.");
  }
  if (!ipc) {
    throw new Error("The `ipc` option cannot be false when setting the `gracefulCancel` option.");
  }
  if (serialization === "json") {
    throw new Error("The `serialization` option cannot be 'json' when setting the `gracefulCancel` option.");
  }
};
var throwOnGracefulCancel = ({
  subprocess,
  cancelSignal,
  gracefulCancel,
  forceKillAfterDelay,
  context,
  controller
}) => gracefulCancel ? [sendOnAbort({
  subprocess,
  cancelSignal,
  forceKillAfterDelay,
  context,
  controller
})] : [];
var sendOnAbort = async ({ subprocess, cancelSignal, forceKillAfterDelay, context, controller: { signal } }) => {
  await onAbortedSignal(cancelSignal, signal);
  const reason = getReason(cancelSignal);
  await sendAbort(subprocess, reason);
  killOnTimeout({
    kill: subprocess.kill,
    forceKillAfterDelay,
    context,
    controllerSignal: signal
  });
  context.terminationReason ??= "gracefulCancel";
  throw cancelSignal.reason;
};
var getReason = ({ reason }) => {
  if (!(reason instanceof DOMException)) {
    return reason;
  }
  const error = new Error(reason.message);
  Object.defineProperty(error, "stack", {
    value: reason.stack,
    enumerable: false,
    configurable: true,
    writable: true
  });
  return error;
};

// node_modules/execa/lib/terminate/timeout.js
import { setTimeout as setTimeout3 } from "node:timers/promises";
var validateTimeout = ({ timeout }) => {
  if (timeout !== void 0 && (!Number.isFinite(timeout) || timeout < 0)) {
    throw new TypeError(`Expected the \`timeout\` option to be a non-negative integer, got \`${timeout}\` (${typeof timeout})`);
  }
};
var throwOnTimeout = (subprocess, timeout, context, controller) => timeout === 0 || timeout === void 0 ? [] : [killAfterTimeout(subprocess, timeout, context, controller)];
var killAfterTimeout = async (subprocess, timeout, context, { signal }) => {
  await setTimeout3(timeout, void 0, { signal });
  context.terminationReason ??= "timeout";
  subprocess.kill();
  throw new DiscardedError();
};

// node_modules/execa/lib/methods/node.js
import { execPath, execArgv } from "node:process";
import path8 from "node:path";
var mapNode = ({ options }) => {
  if (options.node === false) {
    throw new TypeError('The "node" option cannot be false with `execaNode()`.');
  }
  return { options: { ...options, node: true } };
};
var handleNodeOption = (file, commandArguments, {
  node: shouldHandleNode = false,
  nodePath = execPath,
  nodeOptions = execArgv.filter((nodeOption) => !nodeOption.startsWith("--inspect")),
  cwd,
  execPath: formerNodePath,
  ...options
}) => {
  if (formerNodePath !== void 0) {
    throw new TypeError('The "execPath" option has been removed. Please use the "nodePath" option instead.');
  }
  const normalizedNodePath = safeNormalizeFileUrl(nodePath, 'The "nodePath" option');
  const resolvedNodePath = path8.resolve(cwd, normalizedNodePath);
  const newOptions = {
    ...options,
    nodePath: resolvedNodePath,
    node: shouldHandleNode,
    cwd
  };
  if (!shouldHandleNode) {
    return [file, commandArguments, newOptions];
  }
  if (path8.basename(file, ".exe") === "node") {
    throw new TypeError('When the "node" option is true, the first argument does not need to be "node".');
  }
  return [
    resolvedNodePath,
    [...nodeOptions, file, ...commandArguments],
    { ipc: true, ...newOptions, shell: false }
  ];
};

// node_modules/execa/lib/ipc/ipc-input.js
import { serialize } from "node:v8";
var validateIpcInputOption = ({ ipcInput, ipc, serialization }) => {
  if (ipcInput === void 0) {
    return;
  }
  if (!ipc) {
    throw new Error("The `ipcInput` option cannot be set unless the `ipc` option is `true`.");
  }
  validateIpcInput[serialization](ipcInput);
};
var validateAdvancedInput = (ipcInput) => {
  try {
    serialize(ipcInput);
  } catch (error) {
    throw new Error("The `ipcInput` option is not serializable with a structured clone.", { cause: error });
  }
};
var validateJsonInput = (ipcInput) => {
  try {
    JSON.stringify(ipcInput);
  } catch (error) {
    throw new Error("The `ipcInput` option is not serializable with JSON.", { cause: error });
  }
};
var validateIpcInput = {
  advanced: validateAdvancedInput,
  json: validateJsonInput
};
var sendIpcInput = async (subprocess, ipcInput) => {
  if (ipcInput === void 0) {
    return;
  }
  await subprocess.sendMessage(ipcInput);
};

// node_modules/execa/lib/arguments/encoding-option.js
var validateEncoding = ({ encoding }) => {
  if (ENCODINGS.has(encoding)) {
    return;
  }
  const correctEncoding = getCorrectEncoding(encoding);
  if (correctEncoding !== void 0) {
    throw new TypeError(`Invalid option \`encoding: ${serializeEncoding(encoding)}\`.
Please rename it to ${serializeEncoding(correctEncoding)}.`);
  }
  const correctEncodings = [...ENCODINGS].map((correctEncoding2) => serializeEncoding(correctEncoding2)).join(", ");
  throw new TypeError(`Invalid option \`encoding: ${serializeEncoding(encoding)}\`.
Please rename it to one of: ${correctEncodings}.`);
};
var TEXT_ENCODINGS = /* @__PURE__ */ new Set(["utf8", "utf16le"]);
var BINARY_ENCODINGS = /* @__PURE__ */ new Set(["buffer", "hex", "base64", "base64url", "latin1", "ascii"]);
var ENCODINGS = /* @__PURE__ */ new Set([...TEXT_ENCODINGS, ...BINARY_ENCODINGS]);
var getCorrectEncoding = (encoding) => {
  if (encoding === null) {
    return "buffer";
  }
  if (typeof encoding !== "string") {
    return;
  }
  const lowerEncoding = encoding.toLowerCase();
  if (lowerEncoding in ENCODING_ALIASES) {
    return ENCODING_ALIASES[lowerEncoding];
  }
  if (ENCODINGS.has(lowerEncoding)) {
    return lowerEncoding;
  }
};
var ENCODING_ALIASES = {
  // eslint-disable-next-line unicorn/text-encoding-identifier-case
  "utf-8": "utf8",
  "utf-16le": "utf16le",
  "ucs-2": "utf16le",
  ucs2: "utf16le",
  binary: "latin1"
};
var serializeEncoding = (encoding) => typeof encoding === "string" ? `"${encoding}"` : String(encoding);

// node_modules/execa/lib/arguments/cwd.js
import { statSync } from "node:fs";
import path9 from "node:path";
import process5 from "node:process";
var normalizeCwd = (cwd = getDefaultCwd()) => {
  const cwdString = safeNormalizeFileUrl(cwd, 'The "cwd" option');
  return path9.resolve(cwdString);
};
var getDefaultCwd = () => {
  try {
    return process5.cwd();
  } catch (error) {
    error.message = `The current directory does not exist.
${error.message}`;
    throw error;
  }
};
var fixCwdError = (originalMessage, cwd) => {
  if (cwd === getDefaultCwd()) {
    return originalMessage;
  }
  let cwdStat;
  try {
    cwdStat = statSync(cwd);
  } catch (error) {
    return `The "cwd" option is invalid: ${cwd}.
${error.message}
${originalMessage}`;
  }
  if (!cwdStat.isDirectory()) {
    return `The "cwd" option is not a directory: ${cwd}.
${originalMessage}`;
  }
  return originalMessage;
};

// node_modules/execa/lib/arguments/options.js
var normalizeOptions = (filePath, rawArguments, rawOptions) => {
  rawOptions.cwd = normalizeCwd(rawOptions.cwd);
  const [processedFile, processedArguments, processedOptions] = handleNodeOption(filePath, rawArguments, rawOptions);
  const { command: file, args: commandArguments, options: initialOptions } = import_cross_spawn.default._parse(processedFile, processedArguments, processedOptions);
  const fdOptions = normalizeFdSpecificOptions(initialOptions);
  const options = addDefaultOptions(fdOptions);
  validateTimeout(options);
  validateEncoding(options);
  validateIpcInputOption(options);
  validateCancelSignal(options);
  validateGracefulCancel(options);
  options.shell = normalizeFileUrl(options.shell);
  options.env = getEnv(options);
  options.killSignal = normalizeKillSignal(options.killSignal);
  options.forceKillAfterDelay = normalizeForceKillAfterDelay(options.forceKillAfterDelay);
  options.lines = options.lines.map((lines3, fdNumber) => lines3 && !BINARY_ENCODINGS.has(options.encoding) && options.buffer[fdNumber]);
  if (process6.platform === "win32" && path10.basename(file, ".exe") === "cmd") {
    commandArguments.unshift("/q");
  }
  return { file, commandArguments, options };
};
var addDefaultOptions = ({
  extendEnv = true,
  preferLocal = false,
  cwd,
  localDir: localDirectory = cwd,
  encoding = "utf8",
  reject = true,
  cleanup = true,
  all = false,
  windowsHide = true,
  killSignal = "SIGTERM",
  forceKillAfterDelay = true,
  gracefulCancel = false,
  ipcInput,
  ipc = ipcInput !== void 0 || gracefulCancel,
  serialization = "advanced",
  ...options
}) => ({
  ...options,
  extendEnv,
  preferLocal,
  cwd,
  localDirectory,
  encoding,
  reject,
  cleanup,
  all,
  windowsHide,
  killSignal,
  forceKillAfterDelay,
  gracefulCancel,
  ipcInput,
  ipc,
  serialization
});
var getEnv = ({ env: envOption, extendEnv, preferLocal, node, localDirectory, nodePath }) => {
  const env = extendEnv ? { ...process6.env, ...envOption } : envOption;
  if (preferLocal || node) {
    return npmRunPathEnv({
      env,
      cwd: localDirectory,
      execPath: nodePath,
      preferLocal,
      addExecPath: node
    });
  }
  return env;
};

// node_modules/execa/lib/arguments/shell.js
var concatenateShell = (file, commandArguments, options) => options.shell && commandArguments.length > 0 ? [[file, ...commandArguments].join(" "), [], options] : [file, commandArguments, options];

// node_modules/execa/lib/return/message.js
import { inspect as inspect2 } from "node:util";

// node_modules/strip-final-newline/index.js
function stripFinalNewline(input) {
  if (typeof input === "string") {
    return stripFinalNewlineString(input);
  }
  if (!(ArrayBuffer.isView(input) && input.BYTES_PER_ELEMENT === 1)) {
    throw new Error("Input must be a string or a Uint8Array");
  }
  return stripFinalNewlineBinary(input);
}
var stripFinalNewlineString = (input) => input.at(-1) === LF ? input.slice(0, input.at(-2) === CR ? -2 : -1) : input;
var stripFinalNewlineBinary = (input) => input.at(-1) === LF_BINARY ? input.subarray(0, input.at(-2) === CR_BINARY ? -2 : -1) : input;
var LF = "\n";
var LF_BINARY = LF.codePointAt(0);
var CR = "\r";
var CR_BINARY = CR.codePointAt(0);

// node_modules/get-stream/source/index.js
import { on } from "node:events";
import { finished } from "node:stream/promises";

// node_modules/is-stream/index.js
function isStream(stream, { checkOpen = true } = {}) {
  return stream !== null && typeof stream === "object" && (stream.writable || stream.readable || !checkOpen || stream.writable === void 0 && stream.readable === void 0) && typeof stream.pipe === "function";
}
function isWritableStream(stream, { checkOpen = true } = {}) {
  return isStream(stream, { checkOpen }) && (stream.writable || !checkOpen) && typeof stream.write === "function" && typeof stream.end === "function" && typeof stream.writable === "boolean" && typeof stream.writableObjectMode === "boolean" && typeof stream.destroy === "function" && typeof stream.destroyed === "boolean";
}
function isReadableStream(stream, { checkOpen = true } = {}) {
  return isStream(stream, { checkOpen }) && (stream.readable || !checkOpen) && typeof stream.read === "function" && typeof stream.readable === "boolean" && typeof stream.readableObjectMode === "boolean" && typeof stream.destroy === "function" && typeof stream.destroyed === "boolean";
}
function isDuplexStream(stream, options) {
  return isWritableStream(stream, options) && isReadableStream(stream, options);
}

// node_modules/@sec-ant/readable-stream/dist/ponyfill/asyncIterator.js
var a = Object.getPrototypeOf(
  Object.getPrototypeOf(
    /* istanbul ignore next */
    async function* () {
    }
  ).prototype
);
var c = class {
  #t;
  #n;
  #r = false;
  #e = void 0;
  constructor(e4, t2) {
    this.#t = e4, this.#n = t2;
  }
  next() {
    const e4 = () => this.#s();
    return this.#e = this.#e ? this.#e.then(e4, e4) : e4(), this.#e;
  }
  return(e4) {
    const t2 = () => this.#i(e4);
    return this.#e ? this.#e.then(t2, t2) : t2();
  }
  async #s() {
    if (this.#r)
      return {
        done: true,
        value: void 0
      };
    let e4;
    try {
      e4 = await this.#t.read();
    } catch (t2) {
      throw this.#e = void 0, this.#r = true, this.#t.releaseLock(), t2;
    }
    return e4.done && (this.#e = void 0, this.#r = true, this.#t.releaseLock()), e4;
  }
  async #i(e4) {
    if (this.#r)
      return {
        done: true,
        value: e4
      };
    if (this.#r = true, !this.#n) {
      const t2 = this.#t.cancel(e4);
      return this.#t.releaseLock(), await t2, {
        done: true,
        value: e4
      };
    }
    return this.#t.releaseLock(), {
      done: true,
      value: e4
    };
  }
};
var n = /* @__PURE__ */ Symbol();
function i() {
  return this[n].next();
}
Object.defineProperty(i, "name", { value: "next" });
function o(r2) {
  return this[n].return(r2);
}
Object.defineProperty(o, "name", { value: "return" });
var u = Object.create(a, {
  next: {
    enumerable: true,
    configurable: true,
    writable: true,
    value: i
  },
  return: {
    enumerable: true,
    configurable: true,
    writable: true,
    value: o
  }
});
function h({ preventCancel: r2 = false } = {}) {
  const e4 = this.getReader(), t2 = new c(
    e4,
    r2
  ), s2 = Object.create(u);
  return s2[n] = t2, s2;
}

// node_modules/get-stream/source/stream.js
var getAsyncIterable = (stream) => {
  if (isReadableStream(stream, { checkOpen: false }) && nodeImports.on !== void 0) {
    return getStreamIterable(stream);
  }
  if (typeof stream?.[Symbol.asyncIterator] === "function") {
    return stream;
  }
  if (toString.call(stream) === "[object ReadableStream]") {
    return h.call(stream);
  }
  throw new TypeError("The first argument must be a Readable, a ReadableStream, or an async iterable.");
};
var { toString } = Object.prototype;
var getStreamIterable = async function* (stream) {
  const controller = new AbortController();
  const state = {};
  handleStreamEnd(stream, controller, state);
  try {
    for await (const [chunk] of nodeImports.on(stream, "data", { signal: controller.signal })) {
      yield chunk;
    }
  } catch (error) {
    if (state.error !== void 0) {
      throw state.error;
    } else if (!controller.signal.aborted) {
      throw error;
    }
  } finally {
    stream.destroy();
  }
};
var handleStreamEnd = async (stream, controller, state) => {
  try {
    await nodeImports.finished(stream, {
      cleanup: true,
      readable: true,
      writable: false,
      error: false
    });
  } catch (error) {
    state.error = error;
  } finally {
    controller.abort();
  }
};
var nodeImports = {};

// node_modules/get-stream/source/contents.js
var getStreamContents = async (stream, { init, convertChunk, getSize, truncateChunk, addChunk, getFinalChunk, finalize }, { maxBuffer = Number.POSITIVE_INFINITY } = {}) => {
  const asyncIterable = getAsyncIterable(stream);
  const state = init();
  state.length = 0;
  try {
    for await (const chunk of asyncIterable) {
      const chunkType = getChunkType(chunk);
      const convertedChunk = convertChunk[chunkType](chunk, state);
      appendChunk({
        convertedChunk,
        state,
        getSize,
        truncateChunk,
        addChunk,
        maxBuffer
      });
    }
    appendFinalChunk({
      state,
      convertChunk,
      getSize,
      truncateChunk,
      addChunk,
      getFinalChunk,
      maxBuffer
    });
    return finalize(state);
  } catch (error) {
    const normalizedError = typeof error === "object" && error !== null ? error : new Error(error);
    normalizedError.bufferedData = finalize(state);
    throw normalizedError;
  }
};
var appendFinalChunk = ({ state, getSize, truncateChunk, addChunk, getFinalChunk, maxBuffer }) => {
  const convertedChunk = getFinalChunk(state);
  if (convertedChunk !== void 0) {
    appendChunk({
      convertedChunk,
      state,
      getSize,
      truncateChunk,
      addChunk,
      maxBuffer
    });
  }
};
var appendChunk = ({ convertedChunk, state, getSize, truncateChunk, addChunk, maxBuffer }) => {
  const chunkSize = getSize(convertedChunk);
  const newLength = state.length + chunkSize;
  if (newLength <= maxBuffer) {
    addNewChunk(convertedChunk, state, addChunk, newLength);
    return;
  }
  const truncatedChunk = truncateChunk(convertedChunk, maxBuffer - state.length);
  if (truncatedChunk !== void 0) {
    addNewChunk(truncatedChunk, state, addChunk, maxBuffer);
  }
  throw new MaxBufferError();
};
var addNewChunk = (convertedChunk, state, addChunk, newLength) => {
  state.contents = addChunk(convertedChunk, state, newLength);
  state.length = newLength;
};
var getChunkType = (chunk) => {
  const typeOfChunk = typeof chunk;
  if (typeOfChunk === "string") {
    return "string";
  }
  if (typeOfChunk !== "object" || chunk === null) {
    return "others";
  }
  if (globalThis.Buffer?.isBuffer(chunk)) {
    return "buffer";
  }
  const prototypeName = objectToString2.call(chunk);
  if (prototypeName === "[object ArrayBuffer]") {
    return "arrayBuffer";
  }
  if (prototypeName === "[object DataView]") {
    return "dataView";
  }
  if (Number.isInteger(chunk.byteLength) && Number.isInteger(chunk.byteOffset) && objectToString2.call(chunk.buffer) === "[object ArrayBuffer]") {
    return "typedArray";
  }
  return "others";
};
var { toString: objectToString2 } = Object.prototype;
var MaxBufferError = class extends Error {
  name = "MaxBufferError";
  constructor() {
    super("maxBuffer exceeded");
  }
};

// node_modules/get-stream/source/utils.js
var identity2 = (value) => value;
var noop = () => void 0;
var getContentsProperty = ({ contents }) => contents;
var throwObjectStream = (chunk) => {
  throw new Error(`Streams in object mode are not supported: ${String(chunk)}`);
};
var getLengthProperty = (convertedChunk) => convertedChunk.length;

// node_modules/get-stream/source/array.js
async function getStreamAsArray(stream, options) {
  return getStreamContents(stream, arrayMethods, options);
}
var initArray = () => ({ contents: [] });
var increment = () => 1;
var addArrayChunk = (convertedChunk, { contents }) => {
  contents.push(convertedChunk);
  return contents;
};
var arrayMethods = {
  init: initArray,
  convertChunk: {
    string: identity2,
    buffer: identity2,
    arrayBuffer: identity2,
    dataView: identity2,
    typedArray: identity2,
    others: identity2
  },
  getSize: increment,
  truncateChunk: noop,
  addChunk: addArrayChunk,
  getFinalChunk: noop,
  finalize: getContentsProperty
};

// node_modules/get-stream/source/array-buffer.js
async function getStreamAsArrayBuffer(stream, options) {
  return getStreamContents(stream, arrayBufferMethods, options);
}
var initArrayBuffer = () => ({ contents: new ArrayBuffer(0) });
var useTextEncoder = (chunk) => textEncoder2.encode(chunk);
var textEncoder2 = new TextEncoder();
var useUint8Array = (chunk) => new Uint8Array(chunk);
var useUint8ArrayWithOffset = (chunk) => new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength);
var truncateArrayBufferChunk = (convertedChunk, chunkSize) => convertedChunk.slice(0, chunkSize);
var addArrayBufferChunk = (convertedChunk, { contents, length: previousLength }, length) => {
  const newContents = hasArrayBufferResize() ? resizeArrayBuffer(contents, length) : resizeArrayBufferSlow(contents, length);
  new Uint8Array(newContents).set(convertedChunk, previousLength);
  return newContents;
};
var resizeArrayBufferSlow = (contents, length) => {
  if (length <= contents.byteLength) {
    return contents;
  }
  const arrayBuffer = new ArrayBuffer(getNewContentsLength(length));
  new Uint8Array(arrayBuffer).set(new Uint8Array(contents), 0);
  return arrayBuffer;
};
var resizeArrayBuffer = (contents, length) => {
  if (length <= contents.maxByteLength) {
    contents.resize(length);
    return contents;
  }
  const arrayBuffer = new ArrayBuffer(length, { maxByteLength: getNewContentsLength(length) });
  new Uint8Array(arrayBuffer).set(new Uint8Array(contents), 0);
  return arrayBuffer;
};
var getNewContentsLength = (length) => SCALE_FACTOR ** Math.ceil(Math.log(length) / Math.log(SCALE_FACTOR));
var SCALE_FACTOR = 2;
var finalizeArrayBuffer = ({ contents, length }) => hasArrayBufferResize() ? contents : contents.slice(0, length);
var hasArrayBufferResize = () => "resize" in ArrayBuffer.prototype;
var arrayBufferMethods = {
  init: initArrayBuffer,
  convertChunk: {
    string: useTextEncoder,
    buffer: useUint8Array,
    arrayBuffer: useUint8Array,
    dataView: useUint8ArrayWithOffset,
    typedArray: useUint8ArrayWithOffset,
    others: throwObjectStream
  },
  getSize: getLengthProperty,
  truncateChunk: truncateArrayBufferChunk,
  addChunk: addArrayBufferChunk,
  getFinalChunk: noop,
  finalize: finalizeArrayBuffer
};

// node_modules/get-stream/source/string.js
async function getStreamAsString(stream, options) {
  return getStreamContents(stream, stringMethods, options);
}
var initString = () => ({ contents: "", textDecoder: new TextDecoder() });
var useTextDecoder = (chunk, { textDecoder: textDecoder2 }) => textDecoder2.decode(chunk, { stream: true });
var addStringChunk = (convertedChunk, { contents }) => contents + convertedChunk;
var truncateStringChunk = (convertedChunk, chunkSize) => convertedChunk.slice(0, chunkSize);
var getFinalStringChunk = ({ textDecoder: textDecoder2 }) => {
  const finalChunk = textDecoder2.decode();
  return finalChunk === "" ? void 0 : finalChunk;
};
var stringMethods = {
  init: initString,
  convertChunk: {
    string: identity2,
    buffer: useTextDecoder,
    arrayBuffer: useTextDecoder,
    dataView: useTextDecoder,
    typedArray: useTextDecoder,
    others: throwObjectStream
  },
  getSize: getLengthProperty,
  truncateChunk: truncateStringChunk,
  addChunk: addStringChunk,
  getFinalChunk: getFinalStringChunk,
  finalize: getContentsProperty
};

// node_modules/get-stream/source/index.js
Object.assign(nodeImports, { on, finished });

// node_modules/execa/lib/io/max-buffer.js
var handleMaxBuffer = ({ error, stream, readableObjectMode, lines: lines3, encoding, fdNumber }) => {
  if (!(error instanceof MaxBufferError)) {
    throw error;
  }
  if (fdNumber === "all") {
    return error;
  }
  const unit = getMaxBufferUnit(readableObjectMode, lines3, encoding);
  error.maxBufferInfo = { fdNumber, unit };
  stream.destroy();
  throw error;
};
var getMaxBufferUnit = (readableObjectMode, lines3, encoding) => {
  if (readableObjectMode) {
    return "objects";
  }
  if (lines3) {
    return "lines";
  }
  if (encoding === "buffer") {
    return "bytes";
  }
  return "characters";
};
var checkIpcMaxBuffer = (subprocess, ipcOutput, maxBuffer) => {
  if (ipcOutput.length !== maxBuffer) {
    return;
  }
  const error = new MaxBufferError();
  error.maxBufferInfo = { fdNumber: "ipc" };
  throw error;
};
var getMaxBufferMessage = (error, maxBuffer) => {
  const { streamName, threshold, unit } = getMaxBufferInfo(error, maxBuffer);
  return `Command's ${streamName} was larger than ${threshold} ${unit}`;
};
var getMaxBufferInfo = (error, maxBuffer) => {
  if (error?.maxBufferInfo === void 0) {
    return { streamName: "output", threshold: maxBuffer[1], unit: "bytes" };
  }
  const { maxBufferInfo: { fdNumber, unit } } = error;
  delete error.maxBufferInfo;
  const threshold = getFdSpecificValue(maxBuffer, fdNumber);
  if (fdNumber === "ipc") {
    return { streamName: "IPC output", threshold, unit: "messages" };
  }
  return { streamName: getStreamName(fdNumber), threshold, unit };
};
var isMaxBufferSync = (resultError, output, maxBuffer) => resultError?.code === "ENOBUFS" && output !== null && output.some((result) => result !== null && result.length > getMaxBufferSync(maxBuffer));
var truncateMaxBufferSync = (result, isMaxBuffer, maxBuffer) => {
  if (!isMaxBuffer) {
    return result;
  }
  const maxBufferValue = getMaxBufferSync(maxBuffer);
  return result.length > maxBufferValue ? result.slice(0, maxBufferValue) : result;
};
var getMaxBufferSync = ([, stdoutMaxBuffer]) => stdoutMaxBuffer;

// node_modules/execa/lib/return/message.js
var createMessages = ({
  stdio,
  all,
  ipcOutput,
  originalError,
  signal,
  signalDescription,
  exitCode,
  escapedCommand,
  timedOut,
  isCanceled,
  isGracefullyCanceled,
  isMaxBuffer,
  isForcefullyTerminated,
  forceKillAfterDelay,
  killSignal,
  maxBuffer,
  timeout,
  cwd
}) => {
  const errorCode = originalError?.code;
  const prefix = getErrorPrefix({
    originalError,
    timedOut,
    timeout,
    isMaxBuffer,
    maxBuffer,
    errorCode,
    signal,
    signalDescription,
    exitCode,
    isCanceled,
    isGracefullyCanceled,
    isForcefullyTerminated,
    forceKillAfterDelay,
    killSignal
  });
  const originalMessage = getOriginalMessage(originalError, cwd);
  const suffix = originalMessage === void 0 ? "" : `
${originalMessage}`;
  const shortMessage = `${prefix}: ${escapedCommand}${suffix}`;
  const messageStdio = all === void 0 ? [stdio[2], stdio[1]] : [all];
  const message = [
    shortMessage,
    ...messageStdio,
    ...stdio.slice(3),
    ipcOutput.map((ipcMessage) => serializeIpcMessage(ipcMessage)).join("\n")
  ].map((messagePart) => escapeLines(stripFinalNewline(serializeMessagePart(messagePart)))).filter(Boolean).join("\n\n");
  return { originalMessage, shortMessage, message };
};
var getErrorPrefix = ({
  originalError,
  timedOut,
  timeout,
  isMaxBuffer,
  maxBuffer,
  errorCode,
  signal,
  signalDescription,
  exitCode,
  isCanceled,
  isGracefullyCanceled,
  isForcefullyTerminated,
  forceKillAfterDelay,
  killSignal
}) => {
  const forcefulSuffix = getForcefulSuffix(isForcefullyTerminated, forceKillAfterDelay);
  if (timedOut) {
    return `Command timed out after ${timeout} milliseconds${forcefulSuffix}`;
  }
  if (isGracefullyCanceled) {
    if (signal === void 0) {
      return `Command was gracefully canceled with exit code ${exitCode}`;
    }
    return isForcefullyTerminated ? `Command was gracefully canceled${forcefulSuffix}` : `Command was gracefully canceled with ${signal} (${signalDescription})`;
  }
  if (isCanceled) {
    return `Command was canceled${forcefulSuffix}`;
  }
  if (isMaxBuffer) {
    return `${getMaxBufferMessage(originalError, maxBuffer)}${forcefulSuffix}`;
  }
  if (errorCode !== void 0) {
    return `Command failed with ${errorCode}${forcefulSuffix}`;
  }
  if (isForcefullyTerminated) {
    return `Command was killed with ${killSignal} (${getSignalDescription(killSignal)})${forcefulSuffix}`;
  }
  if (signal !== void 0) {
    return `Command was killed with ${signal} (${signalDescription})`;
  }
  if (exitCode !== void 0) {
    return `Command failed with exit code ${exitCode}`;
  }
  return "Command failed";
};
var getForcefulSuffix = (isForcefullyTerminated, forceKillAfterDelay) => isForcefullyTerminated ? ` and was forcefully terminated after ${forceKillAfterDelay} milliseconds` : "";
var getOriginalMessage = (originalError, cwd) => {
  if (originalError instanceof DiscardedError) {
    return;
  }
  const originalMessage = isExecaError(originalError) ? originalError.originalMessage : String(originalError?.message ?? originalError);
  const escapedOriginalMessage = escapeLines(fixCwdError(originalMessage, cwd));
  return escapedOriginalMessage === "" ? void 0 : escapedOriginalMessage;
};
var serializeIpcMessage = (ipcMessage) => typeof ipcMessage === "string" ? ipcMessage : inspect2(ipcMessage);
var serializeMessagePart = (messagePart) => Array.isArray(messagePart) ? messagePart.map((messageItem) => stripFinalNewline(serializeMessageItem(messageItem))).filter(Boolean).join("\n") : serializeMessageItem(messagePart);
var serializeMessageItem = (messageItem) => {
  if (typeof messageItem === "string") {
    return messageItem;
  }
  if (isUint8Array(messageItem)) {
    return uint8ArrayToString(messageItem);
  }
  return "";
};

// node_modules/execa/lib/return/result.js
var makeSuccessResult = ({
  command,
  escapedCommand,
  stdio,
  all,
  ipcOutput,
  options: { cwd },
  startTime
}) => omitUndefinedProperties({
  command,
  escapedCommand,
  cwd,
  durationMs: getDurationMs(startTime),
  failed: false,
  timedOut: false,
  isCanceled: false,
  isGracefullyCanceled: false,
  isTerminated: false,
  isMaxBuffer: false,
  isForcefullyTerminated: false,
  exitCode: 0,
  stdout: stdio[1],
  stderr: stdio[2],
  all,
  stdio,
  ipcOutput,
  pipedFrom: []
});
var makeEarlyError = ({
  error,
  command,
  escapedCommand,
  fileDescriptors,
  options,
  startTime,
  isSync
}) => makeError({
  error,
  command,
  escapedCommand,
  startTime,
  timedOut: false,
  isCanceled: false,
  isGracefullyCanceled: false,
  isMaxBuffer: false,
  isForcefullyTerminated: false,
  stdio: Array.from({ length: fileDescriptors.length }),
  ipcOutput: [],
  options,
  isSync
});
var makeError = ({
  error: originalError,
  command,
  escapedCommand,
  startTime,
  timedOut,
  isCanceled,
  isGracefullyCanceled,
  isMaxBuffer,
  isForcefullyTerminated,
  exitCode: rawExitCode,
  signal: rawSignal,
  stdio,
  all,
  ipcOutput,
  options: {
    timeoutDuration,
    timeout = timeoutDuration,
    forceKillAfterDelay,
    killSignal,
    cwd,
    maxBuffer
  },
  isSync
}) => {
  const { exitCode, signal, signalDescription } = normalizeExitPayload(rawExitCode, rawSignal);
  const { originalMessage, shortMessage, message } = createMessages({
    stdio,
    all,
    ipcOutput,
    originalError,
    signal,
    signalDescription,
    exitCode,
    escapedCommand,
    timedOut,
    isCanceled,
    isGracefullyCanceled,
    isMaxBuffer,
    isForcefullyTerminated,
    forceKillAfterDelay,
    killSignal,
    maxBuffer,
    timeout,
    cwd
  });
  const error = getFinalError(originalError, message, isSync);
  Object.assign(error, getErrorProperties({
    error,
    command,
    escapedCommand,
    startTime,
    timedOut,
    isCanceled,
    isGracefullyCanceled,
    isMaxBuffer,
    isForcefullyTerminated,
    exitCode,
    signal,
    signalDescription,
    stdio,
    all,
    ipcOutput,
    cwd,
    originalMessage,
    shortMessage
  }));
  return error;
};
var getErrorProperties = ({
  error,
  command,
  escapedCommand,
  startTime,
  timedOut,
  isCanceled,
  isGracefullyCanceled,
  isMaxBuffer,
  isForcefullyTerminated,
  exitCode,
  signal,
  signalDescription,
  stdio,
  all,
  ipcOutput,
  cwd,
  originalMessage,
  shortMessage
}) => omitUndefinedProperties({
  shortMessage,
  originalMessage,
  command,
  escapedCommand,
  cwd,
  durationMs: getDurationMs(startTime),
  failed: true,
  timedOut,
  isCanceled,
  isGracefullyCanceled,
  isTerminated: signal !== void 0,
  isMaxBuffer,
  isForcefullyTerminated,
  exitCode,
  signal,
  signalDescription,
  code: error.cause?.code,
  stdout: stdio[1],
  stderr: stdio[2],
  all,
  stdio,
  ipcOutput,
  pipedFrom: []
});
var omitUndefinedProperties = (result) => Object.fromEntries(Object.entries(result).filter(([, value]) => value !== void 0));
var normalizeExitPayload = (rawExitCode, rawSignal) => {
  const exitCode = rawExitCode === null ? void 0 : rawExitCode;
  const signal = rawSignal === null ? void 0 : rawSignal;
  const signalDescription = signal === void 0 ? void 0 : getSignalDescription(rawSignal);
  return { exitCode, signal, signalDescription };
};

// node_modules/parse-ms/index.js
var toZeroIfInfinity = (value) => Number.isFinite(value) ? value : 0;
function parseNumber(milliseconds) {
  return {
    days: Math.trunc(milliseconds / 864e5),
    hours: Math.trunc(milliseconds / 36e5 % 24),
    minutes: Math.trunc(milliseconds / 6e4 % 60),
    seconds: Math.trunc(milliseconds / 1e3 % 60),
    milliseconds: Math.trunc(milliseconds % 1e3),
    microseconds: Math.trunc(toZeroIfInfinity(milliseconds * 1e3) % 1e3),
    nanoseconds: Math.trunc(toZeroIfInfinity(milliseconds * 1e6) % 1e3)
  };
}
function parseBigint(milliseconds) {
  return {
    days: milliseconds / 86400000n,
    hours: milliseconds / 3600000n % 24n,
    minutes: milliseconds / 60000n % 60n,
    seconds: milliseconds / 1000n % 60n,
    milliseconds: milliseconds % 1000n,
    microseconds: 0n,
    nanoseconds: 0n
  };
}
function parseMilliseconds(milliseconds) {
  switch (typeof milliseconds) {
    case "number": {
      if (Number.isFinite(milliseconds)) {
        return parseNumber(milliseconds);
      }
      break;
    }
    case "bigint": {
      return parseBigint(milliseconds);
    }
  }
  throw new TypeError("Expected a finite number or bigint");
}

// node_modules/pretty-ms/index.js
var isZero = (value) => value === 0 || value === 0n;
var pluralize = (word, count4) => count4 === 1 || count4 === 1n ? word : `${word}s`;
var SECOND_ROUNDING_EPSILON = 1e-7;
var ONE_DAY_IN_MILLISECONDS = 24n * 60n * 60n * 1000n;
function prettyMilliseconds(milliseconds, options) {
  const isBigInt = typeof milliseconds === "bigint";
  if (!isBigInt && !Number.isFinite(milliseconds)) {
    throw new TypeError("Expected a finite number or bigint");
  }
  options = { ...options };
  const sign = milliseconds < 0 ? "-" : "";
  milliseconds = milliseconds < 0 ? -milliseconds : milliseconds;
  if (options.colonNotation) {
    options.compact = false;
    options.formatSubMilliseconds = false;
    options.separateMilliseconds = false;
    options.verbose = false;
  }
  if (options.compact) {
    options.unitCount = 1;
    options.secondsDecimalDigits = 0;
    options.millisecondsDecimalDigits = 0;
  }
  let result = [];
  const floorDecimals = (value, decimalDigits) => {
    const flooredInterimValue = Math.floor(value * 10 ** decimalDigits + SECOND_ROUNDING_EPSILON);
    const flooredValue = Math.round(flooredInterimValue) / 10 ** decimalDigits;
    return flooredValue.toFixed(decimalDigits);
  };
  const add = (value, long, short, valueString) => {
    if ((result.length === 0 || !options.colonNotation) && isZero(value) && !(options.colonNotation && short === "m")) {
      return;
    }
    valueString ??= String(value);
    if (options.colonNotation) {
      const wholeDigits = valueString.includes(".") ? valueString.split(".")[0].length : valueString.length;
      const minLength = result.length > 0 ? 2 : 1;
      valueString = "0".repeat(Math.max(0, minLength - wholeDigits)) + valueString;
    } else {
      valueString += options.verbose ? " " + pluralize(long, value) : short;
    }
    result.push(valueString);
  };
  const parsed = parseMilliseconds(milliseconds);
  const days = BigInt(parsed.days);
  if (options.hideYearAndDays) {
    add(BigInt(days) * 24n + BigInt(parsed.hours), "hour", "h");
  } else {
    if (options.hideYear) {
      add(days, "day", "d");
    } else {
      add(days / 365n, "year", "y");
      add(days % 365n, "day", "d");
    }
    add(Number(parsed.hours), "hour", "h");
  }
  add(Number(parsed.minutes), "minute", "m");
  if (!options.hideSeconds) {
    if (options.separateMilliseconds || options.formatSubMilliseconds || !options.colonNotation && milliseconds < 1e3 && !options.subSecondsAsDecimals) {
      const seconds = Number(parsed.seconds);
      const milliseconds2 = Number(parsed.milliseconds);
      const microseconds = Number(parsed.microseconds);
      const nanoseconds = Number(parsed.nanoseconds);
      add(seconds, "second", "s");
      if (options.formatSubMilliseconds) {
        add(milliseconds2, "millisecond", "ms");
        add(microseconds, "microsecond", "\xB5s");
        add(nanoseconds, "nanosecond", "ns");
      } else {
        const millisecondsAndBelow = milliseconds2 + microseconds / 1e3 + nanoseconds / 1e6;
        const millisecondsDecimalDigits = typeof options.millisecondsDecimalDigits === "number" ? options.millisecondsDecimalDigits : 0;
        const roundedMilliseconds = millisecondsAndBelow >= 1 ? Math.round(millisecondsAndBelow) : Math.ceil(millisecondsAndBelow);
        const maximumMilliseconds = 1e3 - 10 ** -millisecondsDecimalDigits;
        const millisecondsString = millisecondsDecimalDigits ? Math.min(millisecondsAndBelow, maximumMilliseconds).toFixed(millisecondsDecimalDigits) : Math.min(roundedMilliseconds, maximumMilliseconds);
        add(
          Number.parseFloat(millisecondsString),
          "millisecond",
          "ms",
          millisecondsString
        );
      }
    } else {
      const seconds = (isBigInt ? Number(milliseconds % ONE_DAY_IN_MILLISECONDS) : milliseconds) / 1e3 % 60;
      const secondsDecimalDigits = typeof options.secondsDecimalDigits === "number" ? options.secondsDecimalDigits : 1;
      const secondsFixed = floorDecimals(seconds, secondsDecimalDigits);
      const secondsString = options.keepDecimalsOnWholeSeconds ? secondsFixed : secondsFixed.replace(/\.0+$/, "");
      add(Number.parseFloat(secondsString), "second", "s", secondsString);
    }
  }
  if (result.length === 0) {
    return sign + "0" + (options.verbose ? " milliseconds" : "ms");
  }
  const separator = options.colonNotation ? ":" : " ";
  if (typeof options.unitCount === "number") {
    result = result.slice(0, Math.max(options.unitCount, 1));
  }
  return sign + result.join(separator);
}

// node_modules/execa/lib/verbose/error.js
var logError = (result, verboseInfo) => {
  if (result.failed) {
    verboseLog({
      type: "error",
      verboseMessage: result.shortMessage,
      verboseInfo,
      result
    });
  }
};

// node_modules/execa/lib/verbose/complete.js
var logResult = (result, verboseInfo) => {
  if (!isVerbose(verboseInfo)) {
    return;
  }
  logError(result, verboseInfo);
  logDuration(result, verboseInfo);
};
var logDuration = (result, verboseInfo) => {
  const verboseMessage = `(done in ${prettyMilliseconds(result.durationMs)})`;
  verboseLog({
    type: "duration",
    verboseMessage,
    verboseInfo,
    result
  });
};

// node_modules/execa/lib/return/reject.js
var handleResult = (result, verboseInfo, { reject }) => {
  logResult(result, verboseInfo);
  if (result.failed && reject) {
    throw result;
  }
  return result;
};

// node_modules/execa/lib/stdio/handle-sync.js
import { readFileSync as readFileSync2 } from "node:fs";

// node_modules/execa/lib/stdio/type.js
var getStdioItemType = (value, optionName) => {
  if (isAsyncGenerator(value)) {
    return "asyncGenerator";
  }
  if (isSyncGenerator(value)) {
    return "generator";
  }
  if (isUrl(value)) {
    return "fileUrl";
  }
  if (isFilePathObject(value)) {
    return "filePath";
  }
  if (isWebStream(value)) {
    return "webStream";
  }
  if (isStream(value, { checkOpen: false })) {
    return "native";
  }
  if (isUint8Array(value)) {
    return "uint8Array";
  }
  if (isAsyncIterableObject(value)) {
    return "asyncIterable";
  }
  if (isIterableObject(value)) {
    return "iterable";
  }
  if (isTransformStream(value)) {
    return getTransformStreamType({ transform: value }, optionName);
  }
  if (isTransformOptions(value)) {
    return getTransformObjectType(value, optionName);
  }
  return "native";
};
var getTransformObjectType = (value, optionName) => {
  if (isDuplexStream(value.transform, { checkOpen: false })) {
    return getDuplexType(value, optionName);
  }
  if (isTransformStream(value.transform)) {
    return getTransformStreamType(value, optionName);
  }
  return getGeneratorObjectType(value, optionName);
};
var getDuplexType = (value, optionName) => {
  validateNonGeneratorType(value, optionName, "Duplex stream");
  return "duplex";
};
var getTransformStreamType = (value, optionName) => {
  validateNonGeneratorType(value, optionName, "web TransformStream");
  return "webTransform";
};
var validateNonGeneratorType = ({ final, binary, objectMode }, optionName, typeName) => {
  checkUndefinedOption(final, `${optionName}.final`, typeName);
  checkUndefinedOption(binary, `${optionName}.binary`, typeName);
  checkBooleanOption(objectMode, `${optionName}.objectMode`);
};
var checkUndefinedOption = (value, optionName, typeName) => {
  if (value !== void 0) {
    throw new TypeError(`The \`${optionName}\` option can only be defined when using a generator, not a ${typeName}.`);
  }
};
var getGeneratorObjectType = ({ transform: transform2, final, binary, objectMode }, optionName) => {
  if (transform2 !== void 0 && !isGenerator(transform2)) {
    throw new TypeError(`The \`${optionName}.transform\` option must be a generator, a Duplex stream or a web TransformStream.`);
  }
  if (isDuplexStream(final, { checkOpen: false })) {
    throw new TypeError(`The \`${optionName}.final\` option must not be a Duplex stream.`);
  }
  if (isTransformStream(final)) {
    throw new TypeError(`The \`${optionName}.final\` option must not be a web TransformStream.`);
  }
  if (final !== void 0 && !isGenerator(final)) {
    throw new TypeError(`The \`${optionName}.final\` option must be a generator.`);
  }
  checkBooleanOption(binary, `${optionName}.binary`);
  checkBooleanOption(objectMode, `${optionName}.objectMode`);
  return isAsyncGenerator(transform2) || isAsyncGenerator(final) ? "asyncGenerator" : "generator";
};
var checkBooleanOption = (value, optionName) => {
  if (value !== void 0 && typeof value !== "boolean") {
    throw new TypeError(`The \`${optionName}\` option must use a boolean.`);
  }
};
var isGenerator = (value) => isAsyncGenerator(value) || isSyncGenerator(value);
var isAsyncGenerator = (value) => Object.prototype.toString.call(value) === "[object AsyncGeneratorFunction]";
var isSyncGenerator = (value) => Object.prototype.toString.call(value) === "[object GeneratorFunction]";
var isTransformOptions = (value) => isPlainObject(value) && (value.transform !== void 0 || value.final !== void 0);
var isUrl = (value) => Object.prototype.toString.call(value) === "[object URL]";
var isRegularUrl = (value) => isUrl(value) && value.protocol !== "file:";
var isFilePathObject = (value) => isPlainObject(value) && Object.keys(value).length > 0 && Object.keys(value).every((key) => FILE_PATH_KEYS.has(key)) && isFilePathString(value.file);
var FILE_PATH_KEYS = /* @__PURE__ */ new Set(["file", "append"]);
var isFilePathString = (file) => typeof file === "string";
var isUnknownStdioString = (type, value) => type === "native" && typeof value === "string" && !KNOWN_STDIO_STRINGS.has(value);
var KNOWN_STDIO_STRINGS = /* @__PURE__ */ new Set(["ipc", "ignore", "inherit", "overlapped", "pipe"]);
var isReadableStream2 = (value) => Object.prototype.toString.call(value) === "[object ReadableStream]";
var isWritableStream2 = (value) => Object.prototype.toString.call(value) === "[object WritableStream]";
var isWebStream = (value) => isReadableStream2(value) || isWritableStream2(value);
var isTransformStream = (value) => isReadableStream2(value?.readable) && isWritableStream2(value?.writable);
var isAsyncIterableObject = (value) => isObject(value) && typeof value[Symbol.asyncIterator] === "function";
var isIterableObject = (value) => isObject(value) && typeof value[Symbol.iterator] === "function";
var isObject = (value) => typeof value === "object" && value !== null;
var TRANSFORM_TYPES = /* @__PURE__ */ new Set(["generator", "asyncGenerator", "duplex", "webTransform"]);
var FILE_TYPES = /* @__PURE__ */ new Set(["fileUrl", "filePath", "fileNumber"]);
var SPECIAL_DUPLICATE_TYPES_SYNC = /* @__PURE__ */ new Set(["fileUrl", "filePath"]);
var SPECIAL_DUPLICATE_TYPES = /* @__PURE__ */ new Set([...SPECIAL_DUPLICATE_TYPES_SYNC, "webStream", "nodeStream"]);
var FORBID_DUPLICATE_TYPES = /* @__PURE__ */ new Set(["webTransform", "duplex"]);
var TYPE_TO_MESSAGE = {
  generator: "a generator",
  asyncGenerator: "an async generator",
  fileUrl: "a file URL",
  filePath: "a file path string",
  fileNumber: "a file descriptor number",
  webStream: "a web stream",
  nodeStream: "a Node.js stream",
  webTransform: "a web TransformStream",
  duplex: "a Duplex stream",
  native: "any value",
  iterable: "an iterable",
  asyncIterable: "an async iterable",
  string: "a string",
  uint8Array: "a Uint8Array"
};

// node_modules/execa/lib/transform/object-mode.js
var getTransformObjectModes = (objectMode, index, newTransforms, direction) => direction === "output" ? getOutputObjectModes(objectMode, index, newTransforms) : getInputObjectModes(objectMode, index, newTransforms);
var getOutputObjectModes = (objectMode, index, newTransforms) => {
  const writableObjectMode = index !== 0 && newTransforms[index - 1].value.readableObjectMode;
  const readableObjectMode = objectMode ?? writableObjectMode;
  return { writableObjectMode, readableObjectMode };
};
var getInputObjectModes = (objectMode, index, newTransforms) => {
  const writableObjectMode = index === 0 ? objectMode === true : newTransforms[index - 1].value.readableObjectMode;
  const readableObjectMode = index !== newTransforms.length - 1 && (objectMode ?? writableObjectMode);
  return { writableObjectMode, readableObjectMode };
};
var getFdObjectMode = (stdioItems, direction) => {
  const lastTransform = stdioItems.findLast(({ type }) => TRANSFORM_TYPES.has(type));
  if (lastTransform === void 0) {
    return false;
  }
  return direction === "input" ? lastTransform.value.writableObjectMode : lastTransform.value.readableObjectMode;
};

// node_modules/execa/lib/transform/normalize.js
var normalizeTransforms = (stdioItems, optionName, direction, options) => [
  ...stdioItems.filter(({ type }) => !TRANSFORM_TYPES.has(type)),
  ...getTransforms(stdioItems, optionName, direction, options)
];
var getTransforms = (stdioItems, optionName, direction, { encoding }) => {
  const transforms = stdioItems.filter(({ type }) => TRANSFORM_TYPES.has(type));
  const newTransforms = Array.from({ length: transforms.length });
  for (const [index, stdioItem] of Object.entries(transforms)) {
    newTransforms[index] = normalizeTransform({
      stdioItem,
      index: Number(index),
      newTransforms,
      optionName,
      direction,
      encoding
    });
  }
  return sortTransforms(newTransforms, direction);
};
var normalizeTransform = ({ stdioItem, stdioItem: { type }, index, newTransforms, optionName, direction, encoding }) => {
  if (type === "duplex") {
    return normalizeDuplex({ stdioItem, optionName });
  }
  if (type === "webTransform") {
    return normalizeTransformStream({
      stdioItem,
      index,
      newTransforms,
      direction
    });
  }
  return normalizeGenerator({
    stdioItem,
    index,
    newTransforms,
    direction,
    encoding
  });
};
var normalizeDuplex = ({
  stdioItem,
  stdioItem: {
    value: {
      transform: transform2,
      transform: { writableObjectMode, readableObjectMode },
      objectMode = readableObjectMode
    }
  },
  optionName
}) => {
  if (objectMode && !readableObjectMode) {
    throw new TypeError(`The \`${optionName}.objectMode\` option can only be \`true\` if \`new Duplex({objectMode: true})\` is used.`);
  }
  if (!objectMode && readableObjectMode) {
    throw new TypeError(`The \`${optionName}.objectMode\` option cannot be \`false\` if \`new Duplex({objectMode: true})\` is used.`);
  }
  return {
    ...stdioItem,
    value: { transform: transform2, writableObjectMode, readableObjectMode }
  };
};
var normalizeTransformStream = ({ stdioItem, stdioItem: { value }, index, newTransforms, direction }) => {
  const { transform: transform2, objectMode } = isPlainObject(value) ? value : { transform: value };
  const { writableObjectMode, readableObjectMode } = getTransformObjectModes(objectMode, index, newTransforms, direction);
  return {
    ...stdioItem,
    value: { transform: transform2, writableObjectMode, readableObjectMode }
  };
};
var normalizeGenerator = ({ stdioItem, stdioItem: { value }, index, newTransforms, direction, encoding }) => {
  const {
    transform: transform2,
    final,
    binary: binaryOption = false,
    preserveNewlines = false,
    objectMode
  } = isPlainObject(value) ? value : { transform: value };
  const binary = binaryOption || BINARY_ENCODINGS.has(encoding);
  const { writableObjectMode, readableObjectMode } = getTransformObjectModes(objectMode, index, newTransforms, direction);
  return {
    ...stdioItem,
    value: {
      transform: transform2,
      final,
      binary,
      preserveNewlines,
      writableObjectMode,
      readableObjectMode
    }
  };
};
var sortTransforms = (newTransforms, direction) => direction === "input" ? newTransforms.reverse() : newTransforms;

// node_modules/execa/lib/stdio/direction.js
import process7 from "node:process";
var getStreamDirection = (stdioItems, fdNumber, optionName) => {
  const directions = stdioItems.map((stdioItem) => getStdioItemDirection(stdioItem, fdNumber));
  if (directions.includes("input") && directions.includes("output")) {
    throw new TypeError(`The \`${optionName}\` option must not be an array of both readable and writable values.`);
  }
  return directions.find(Boolean) ?? DEFAULT_DIRECTION;
};
var getStdioItemDirection = ({ type, value }, fdNumber) => KNOWN_DIRECTIONS[fdNumber] ?? guessStreamDirection[type](value);
var KNOWN_DIRECTIONS = ["input", "output", "output"];
var anyDirection = () => void 0;
var alwaysInput = () => "input";
var guessStreamDirection = {
  generator: anyDirection,
  asyncGenerator: anyDirection,
  fileUrl: anyDirection,
  filePath: anyDirection,
  iterable: alwaysInput,
  asyncIterable: alwaysInput,
  uint8Array: alwaysInput,
  webStream: (value) => isWritableStream2(value) ? "output" : "input",
  nodeStream(value) {
    if (!isReadableStream(value, { checkOpen: false })) {
      return "output";
    }
    return isWritableStream(value, { checkOpen: false }) ? void 0 : "input";
  },
  webTransform: anyDirection,
  duplex: anyDirection,
  native(value) {
    const standardStreamDirection = getStandardStreamDirection(value);
    if (standardStreamDirection !== void 0) {
      return standardStreamDirection;
    }
    if (isStream(value, { checkOpen: false })) {
      return guessStreamDirection.nodeStream(value);
    }
  }
};
var getStandardStreamDirection = (value) => {
  if ([0, process7.stdin].includes(value)) {
    return "input";
  }
  if ([1, 2, process7.stdout, process7.stderr].includes(value)) {
    return "output";
  }
};
var DEFAULT_DIRECTION = "output";

// node_modules/execa/lib/ipc/array.js
var normalizeIpcStdioArray = (stdioArray, ipc) => ipc && !stdioArray.includes("ipc") ? [...stdioArray, "ipc"] : stdioArray;

// node_modules/execa/lib/stdio/stdio-option.js
var normalizeStdioOption = ({ stdio, ipc, buffer, ...options }, verboseInfo, isSync) => {
  const stdioArray = getStdioArray(stdio, options).map((stdioOption, fdNumber) => addDefaultValue2(stdioOption, fdNumber));
  return isSync ? normalizeStdioSync(stdioArray, buffer, verboseInfo) : normalizeIpcStdioArray(stdioArray, ipc);
};
var getStdioArray = (stdio, options) => {
  if (stdio === void 0) {
    return STANDARD_STREAMS_ALIASES.map((alias) => options[alias]);
  }
  if (hasAlias(options)) {
    throw new Error(`It's not possible to provide \`stdio\` in combination with one of ${STANDARD_STREAMS_ALIASES.map((alias) => `\`${alias}\``).join(", ")}`);
  }
  if (typeof stdio === "string") {
    return [stdio, stdio, stdio];
  }
  if (!Array.isArray(stdio)) {
    throw new TypeError(`Expected \`stdio\` to be of type \`string\` or \`Array\`, got \`${typeof stdio}\``);
  }
  const length = Math.max(stdio.length, STANDARD_STREAMS_ALIASES.length);
  return Array.from({ length }, (_, fdNumber) => stdio[fdNumber]);
};
var hasAlias = (options) => STANDARD_STREAMS_ALIASES.some((alias) => options[alias] !== void 0);
var addDefaultValue2 = (stdioOption, fdNumber) => {
  if (Array.isArray(stdioOption)) {
    return stdioOption.map((item) => addDefaultValue2(item, fdNumber));
  }
  if (stdioOption === null || stdioOption === void 0) {
    return fdNumber >= STANDARD_STREAMS_ALIASES.length ? "ignore" : "pipe";
  }
  return stdioOption;
};
var normalizeStdioSync = (stdioArray, buffer, verboseInfo) => stdioArray.map((stdioOption, fdNumber) => !buffer[fdNumber] && fdNumber !== 0 && !isFullVerbose(verboseInfo, fdNumber) && isOutputPipeOnly(stdioOption) ? "ignore" : stdioOption);
var isOutputPipeOnly = (stdioOption) => stdioOption === "pipe" || Array.isArray(stdioOption) && stdioOption.every((item) => item === "pipe");

// node_modules/execa/lib/stdio/native.js
import { readFileSync } from "node:fs";
import tty2 from "node:tty";
var handleNativeStream = ({ stdioItem, stdioItem: { type }, isStdioArray, fdNumber, direction, isSync }) => {
  if (!isStdioArray || type !== "native") {
    return stdioItem;
  }
  return isSync ? handleNativeStreamSync({ stdioItem, fdNumber, direction }) : handleNativeStreamAsync({ stdioItem, fdNumber });
};
var handleNativeStreamSync = ({ stdioItem, stdioItem: { value, optionName }, fdNumber, direction }) => {
  const targetFd = getTargetFd({
    value,
    optionName,
    fdNumber,
    direction
  });
  if (targetFd !== void 0) {
    return targetFd;
  }
  if (isStream(value, { checkOpen: false })) {
    throw new TypeError(`The \`${optionName}: Stream\` option cannot both be an array and include a stream with synchronous methods.`);
  }
  return stdioItem;
};
var getTargetFd = ({ value, optionName, fdNumber, direction }) => {
  const targetFdNumber = getTargetFdNumber(value, fdNumber);
  if (targetFdNumber === void 0) {
    return;
  }
  if (direction === "output") {
    return { type: "fileNumber", value: targetFdNumber, optionName };
  }
  if (tty2.isatty(targetFdNumber)) {
    throw new TypeError(`The \`${optionName}: ${serializeOptionValue(value)}\` option is invalid: it cannot be a TTY with synchronous methods.`);
  }
  return { type: "uint8Array", value: bufferToUint8Array(readFileSync(targetFdNumber)), optionName };
};
var getTargetFdNumber = (value, fdNumber) => {
  if (value === "inherit") {
    return fdNumber;
  }
  if (typeof value === "number") {
    return value;
  }
  const standardStreamIndex = STANDARD_STREAMS.indexOf(value);
  if (standardStreamIndex !== -1) {
    return standardStreamIndex;
  }
};
var handleNativeStreamAsync = ({ stdioItem, stdioItem: { value, optionName }, fdNumber }) => {
  if (value === "inherit") {
    return { type: "nodeStream", value: getStandardStream(fdNumber, value, optionName), optionName };
  }
  if (typeof value === "number") {
    return { type: "nodeStream", value: getStandardStream(value, value, optionName), optionName };
  }
  if (isStream(value, { checkOpen: false })) {
    return { type: "nodeStream", value, optionName };
  }
  return stdioItem;
};
var getStandardStream = (fdNumber, value, optionName) => {
  const standardStream = STANDARD_STREAMS[fdNumber];
  if (standardStream === void 0) {
    throw new TypeError(`The \`${optionName}: ${value}\` option is invalid: no such standard stream.`);
  }
  return standardStream;
};

// node_modules/execa/lib/stdio/input-option.js
var handleInputOptions = ({ input, inputFile }, fdNumber) => fdNumber === 0 ? [
  ...handleInputOption(input),
  ...handleInputFileOption(inputFile)
] : [];
var handleInputOption = (input) => input === void 0 ? [] : [{
  type: getInputType(input),
  value: input,
  optionName: "input"
}];
var getInputType = (input) => {
  if (isReadableStream(input, { checkOpen: false })) {
    return "nodeStream";
  }
  if (typeof input === "string") {
    return "string";
  }
  if (isUint8Array(input)) {
    return "uint8Array";
  }
  throw new Error("The `input` option must be a string, a Uint8Array or a Node.js Readable stream.");
};
var handleInputFileOption = (inputFile) => inputFile === void 0 ? [] : [{
  ...getInputFileType(inputFile),
  optionName: "inputFile"
}];
var getInputFileType = (inputFile) => {
  if (isUrl(inputFile)) {
    return { type: "fileUrl", value: inputFile };
  }
  if (isFilePathString(inputFile)) {
    return { type: "filePath", value: { file: inputFile } };
  }
  throw new Error("The `inputFile` option must be a file path string or a file URL.");
};

// node_modules/execa/lib/stdio/duplicate.js
var filterDuplicates = (stdioItems) => stdioItems.filter((stdioItemOne, indexOne) => stdioItems.every((stdioItemTwo, indexTwo) => stdioItemOne.value !== stdioItemTwo.value || indexOne >= indexTwo || stdioItemOne.type === "generator" || stdioItemOne.type === "asyncGenerator"));
var getDuplicateStream = ({ stdioItem: { type, value, optionName }, direction, fileDescriptors, isSync }) => {
  const otherStdioItems = getOtherStdioItems(fileDescriptors, type);
  if (otherStdioItems.length === 0) {
    return;
  }
  if (isSync) {
    validateDuplicateStreamSync({
      otherStdioItems,
      type,
      value,
      optionName,
      direction
    });
    return;
  }
  if (SPECIAL_DUPLICATE_TYPES.has(type)) {
    return getDuplicateStreamInstance({
      otherStdioItems,
      type,
      value,
      optionName,
      direction
    });
  }
  if (FORBID_DUPLICATE_TYPES.has(type)) {
    validateDuplicateTransform({
      otherStdioItems,
      type,
      value,
      optionName
    });
  }
};
var getOtherStdioItems = (fileDescriptors, type) => fileDescriptors.flatMap(({ direction, stdioItems }) => stdioItems.filter((stdioItem) => stdioItem.type === type).map(((stdioItem) => ({ ...stdioItem, direction }))));
var validateDuplicateStreamSync = ({ otherStdioItems, type, value, optionName, direction }) => {
  if (SPECIAL_DUPLICATE_TYPES_SYNC.has(type)) {
    getDuplicateStreamInstance({
      otherStdioItems,
      type,
      value,
      optionName,
      direction
    });
  }
};
var getDuplicateStreamInstance = ({ otherStdioItems, type, value, optionName, direction }) => {
  const duplicateStdioItems = otherStdioItems.filter((stdioItem) => hasSameValue(stdioItem, value));
  if (duplicateStdioItems.length === 0) {
    return;
  }
  const differentStdioItem = duplicateStdioItems.find((stdioItem) => stdioItem.direction !== direction);
  throwOnDuplicateStream(differentStdioItem, optionName, type);
  return direction === "output" ? duplicateStdioItems[0].stream : void 0;
};
var hasSameValue = ({ type, value }, secondValue) => {
  if (type === "filePath") {
    return value.file === secondValue.file;
  }
  if (type === "fileUrl") {
    return value.href === secondValue.href;
  }
  return value === secondValue;
};
var validateDuplicateTransform = ({ otherStdioItems, type, value, optionName }) => {
  const duplicateStdioItem = otherStdioItems.find(({ value: { transform: transform2 } }) => transform2 === value.transform);
  throwOnDuplicateStream(duplicateStdioItem, optionName, type);
};
var throwOnDuplicateStream = (stdioItem, optionName, type) => {
  if (stdioItem !== void 0) {
    throw new TypeError(`The \`${stdioItem.optionName}\` and \`${optionName}\` options must not target ${TYPE_TO_MESSAGE[type]} that is the same.`);
  }
};

// node_modules/execa/lib/stdio/handle.js
var handleStdio = (addProperties3, options, verboseInfo, isSync) => {
  const stdio = normalizeStdioOption(options, verboseInfo, isSync);
  const initialFileDescriptors = stdio.map((stdioOption, fdNumber) => getFileDescriptor({
    stdioOption,
    fdNumber,
    options,
    isSync
  }));
  const fileDescriptors = getFinalFileDescriptors({
    initialFileDescriptors,
    addProperties: addProperties3,
    options,
    isSync
  });
  options.stdio = fileDescriptors.map(({ stdioItems }) => forwardStdio(stdioItems));
  return fileDescriptors;
};
var getFileDescriptor = ({ stdioOption, fdNumber, options, isSync }) => {
  const optionName = getStreamName(fdNumber);
  const { stdioItems: initialStdioItems, isStdioArray } = initializeStdioItems({
    stdioOption,
    fdNumber,
    options,
    optionName
  });
  const direction = getStreamDirection(initialStdioItems, fdNumber, optionName);
  const stdioItems = initialStdioItems.map((stdioItem) => handleNativeStream({
    stdioItem,
    isStdioArray,
    fdNumber,
    direction,
    isSync
  }));
  const normalizedStdioItems = normalizeTransforms(stdioItems, optionName, direction, options);
  const objectMode = getFdObjectMode(normalizedStdioItems, direction);
  validateFileObjectMode(normalizedStdioItems, objectMode);
  return { direction, objectMode, stdioItems: normalizedStdioItems };
};
var initializeStdioItems = ({ stdioOption, fdNumber, options, optionName }) => {
  const values = Array.isArray(stdioOption) ? stdioOption : [stdioOption];
  const initialStdioItems = [
    ...values.map((value) => initializeStdioItem(value, optionName)),
    ...handleInputOptions(options, fdNumber)
  ];
  const stdioItems = filterDuplicates(initialStdioItems);
  const isStdioArray = stdioItems.length > 1;
  validateStdioArray(stdioItems, isStdioArray, optionName);
  validateStreams(stdioItems);
  return { stdioItems, isStdioArray };
};
var initializeStdioItem = (value, optionName) => ({
  type: getStdioItemType(value, optionName),
  value,
  optionName
});
var validateStdioArray = (stdioItems, isStdioArray, optionName) => {
  if (stdioItems.length === 0) {
    throw new TypeError(`The \`${optionName}\` option must not be an empty array.`);
  }
  if (!isStdioArray) {
    return;
  }
  for (const { value, optionName: optionName2 } of stdioItems) {
    if (INVALID_STDIO_ARRAY_OPTIONS.has(value)) {
      throw new Error(`The \`${optionName2}\` option must not include \`${value}\`.`);
    }
  }
};
var INVALID_STDIO_ARRAY_OPTIONS = /* @__PURE__ */ new Set(["ignore", "ipc"]);
var validateStreams = (stdioItems) => {
  for (const stdioItem of stdioItems) {
    validateFileStdio(stdioItem);
  }
};
var validateFileStdio = ({ type, value, optionName }) => {
  if (isRegularUrl(value)) {
    throw new TypeError(`The \`${optionName}: URL\` option must use the \`file:\` scheme.
For example, you can use the \`pathToFileURL()\` method of the \`url\` core module.`);
  }
  if (isUnknownStdioString(type, value)) {
    throw new TypeError(`The \`${optionName}: { file: '...' }\` option must be used instead of \`${optionName}: '...'\`.`);
  }
};
var validateFileObjectMode = (stdioItems, objectMode) => {
  if (!objectMode) {
    return;
  }
  const fileStdioItem = stdioItems.find(({ type }) => FILE_TYPES.has(type));
  if (fileStdioItem !== void 0) {
    throw new TypeError(`The \`${fileStdioItem.optionName}\` option cannot use both files and transforms in objectMode.`);
  }
};
var getFinalFileDescriptors = ({ initialFileDescriptors, addProperties: addProperties3, options, isSync }) => {
  const fileDescriptors = [];
  try {
    for (const fileDescriptor of initialFileDescriptors) {
      fileDescriptors.push(getFinalFileDescriptor({
        fileDescriptor,
        fileDescriptors,
        addProperties: addProperties3,
        options,
        isSync
      }));
    }
    return fileDescriptors;
  } catch (error) {
    cleanupCustomStreams(fileDescriptors);
    throw error;
  }
};
var getFinalFileDescriptor = ({
  fileDescriptor: { direction, objectMode, stdioItems },
  fileDescriptors,
  addProperties: addProperties3,
  options,
  isSync
}) => {
  const finalStdioItems = stdioItems.map((stdioItem) => addStreamProperties({
    stdioItem,
    addProperties: addProperties3,
    direction,
    options,
    fileDescriptors,
    isSync
  }));
  return { direction, objectMode, stdioItems: finalStdioItems };
};
var addStreamProperties = ({ stdioItem, addProperties: addProperties3, direction, options, fileDescriptors, isSync }) => {
  const duplicateStream = getDuplicateStream({
    stdioItem,
    direction,
    fileDescriptors,
    isSync
  });
  if (duplicateStream !== void 0) {
    return { ...stdioItem, stream: duplicateStream };
  }
  return {
    ...stdioItem,
    ...addProperties3[direction][stdioItem.type](stdioItem, options)
  };
};
var cleanupCustomStreams = (fileDescriptors) => {
  for (const { stdioItems } of fileDescriptors) {
    for (const { stream } of stdioItems) {
      if (stream !== void 0 && !isStandardStream(stream)) {
        stream.destroy();
      }
    }
  }
};
var forwardStdio = (stdioItems) => {
  if (stdioItems.length > 1) {
    return stdioItems.some(({ value: value2 }) => value2 === "overlapped") ? "overlapped" : "pipe";
  }
  const [{ type, value }] = stdioItems;
  return type === "native" ? value : "pipe";
};

// node_modules/execa/lib/stdio/handle-sync.js
var handleStdioSync = (options, verboseInfo) => handleStdio(addPropertiesSync, options, verboseInfo, true);
var forbiddenIfSync = ({ type, optionName }) => {
  throwInvalidSyncValue(optionName, TYPE_TO_MESSAGE[type]);
};
var forbiddenNativeIfSync = ({ optionName, value }) => {
  if (value === "ipc" || value === "overlapped") {
    throwInvalidSyncValue(optionName, `"${value}"`);
  }
  return {};
};
var throwInvalidSyncValue = (optionName, value) => {
  throw new TypeError(`The \`${optionName}\` option cannot be ${value} with synchronous methods.`);
};
var addProperties = {
  generator() {
  },
  asyncGenerator: forbiddenIfSync,
  webStream: forbiddenIfSync,
  nodeStream: forbiddenIfSync,
  webTransform: forbiddenIfSync,
  duplex: forbiddenIfSync,
  asyncIterable: forbiddenIfSync,
  native: forbiddenNativeIfSync
};
var addPropertiesSync = {
  input: {
    ...addProperties,
    fileUrl: ({ value }) => ({ contents: [bufferToUint8Array(readFileSync2(value))] }),
    filePath: ({ value: { file } }) => ({ contents: [bufferToUint8Array(readFileSync2(file))] }),
    fileNumber: forbiddenIfSync,
    iterable: ({ value }) => ({ contents: [...value] }),
    string: ({ value }) => ({ contents: [value] }),
    uint8Array: ({ value }) => ({ contents: [value] })
  },
  output: {
    ...addProperties,
    fileUrl: ({ value }) => ({ path: value }),
    filePath: ({ value: { file, append: append2 } }) => ({ path: file, append: append2 }),
    fileNumber: ({ value }) => ({ path: value }),
    iterable: forbiddenIfSync,
    string: forbiddenIfSync,
    uint8Array: forbiddenIfSync
  }
};

// node_modules/execa/lib/io/strip-newline.js
var stripNewline = (value, { stripFinalNewline: stripFinalNewline2 }, fdNumber) => getStripFinalNewline(stripFinalNewline2, fdNumber) && value !== void 0 && !Array.isArray(value) ? stripFinalNewline(value) : value;
var getStripFinalNewline = (stripFinalNewline2, fdNumber) => fdNumber === "all" ? stripFinalNewline2[1] || stripFinalNewline2[2] : stripFinalNewline2[fdNumber];

// node_modules/execa/lib/transform/generator.js
import { Transform, getDefaultHighWaterMark } from "node:stream";

// node_modules/execa/lib/transform/split.js
var getSplitLinesGenerator = (binary, preserveNewlines, skipped, state) => binary || skipped ? void 0 : initializeSplitLines(preserveNewlines, state);
var splitLinesSync = (chunk, preserveNewlines, objectMode) => objectMode ? chunk.flatMap((item) => splitLinesItemSync(item, preserveNewlines)) : splitLinesItemSync(chunk, preserveNewlines);
var splitLinesItemSync = (chunk, preserveNewlines) => {
  const { transform: transform2, final } = initializeSplitLines(preserveNewlines, {});
  return [...transform2(chunk), ...final()];
};
var initializeSplitLines = (preserveNewlines, state) => {
  state.previousChunks = "";
  return {
    transform: splitGenerator.bind(void 0, state, preserveNewlines),
    final: linesFinal.bind(void 0, state)
  };
};
var splitGenerator = function* (state, preserveNewlines, chunk) {
  if (typeof chunk !== "string") {
    yield chunk;
    return;
  }
  let { previousChunks } = state;
  let start = -1;
  for (let end = 0; end < chunk.length; end += 1) {
    if (chunk[end] === "\n") {
      const newlineLength = getNewlineLength(chunk, end, preserveNewlines, state);
      let line = chunk.slice(start + 1, end + 1 - newlineLength);
      if (previousChunks.length > 0) {
        line = concatString(previousChunks, line);
        previousChunks = "";
      }
      yield line;
      start = end;
    }
  }
  if (start !== chunk.length - 1) {
    previousChunks = concatString(previousChunks, chunk.slice(start + 1));
  }
  state.previousChunks = previousChunks;
};
var getNewlineLength = (chunk, end, preserveNewlines, state) => {
  if (preserveNewlines) {
    return 0;
  }
  state.isWindowsNewline = end !== 0 && chunk[end - 1] === "\r";
  return state.isWindowsNewline ? 2 : 1;
};
var linesFinal = function* ({ previousChunks }) {
  if (previousChunks.length > 0) {
    yield previousChunks;
  }
};
var getAppendNewlineGenerator = ({ binary, preserveNewlines, readableObjectMode, state }) => binary || preserveNewlines || readableObjectMode ? void 0 : { transform: appendNewlineGenerator.bind(void 0, state) };
var appendNewlineGenerator = function* ({ isWindowsNewline = false }, chunk) {
  const { unixNewline, windowsNewline, LF: LF3, concatBytes } = typeof chunk === "string" ? linesStringInfo : linesUint8ArrayInfo;
  if (chunk.at(-1) === LF3) {
    yield chunk;
    return;
  }
  const newline = isWindowsNewline ? windowsNewline : unixNewline;
  yield concatBytes(chunk, newline);
};
var concatString = (firstChunk, secondChunk) => `${firstChunk}${secondChunk}`;
var linesStringInfo = {
  windowsNewline: "\r\n",
  unixNewline: "\n",
  LF: "\n",
  concatBytes: concatString
};
var concatUint8Array = (firstChunk, secondChunk) => {
  const chunk = new Uint8Array(firstChunk.length + secondChunk.length);
  chunk.set(firstChunk, 0);
  chunk.set(secondChunk, firstChunk.length);
  return chunk;
};
var linesUint8ArrayInfo = {
  windowsNewline: new Uint8Array([13, 10]),
  unixNewline: new Uint8Array([10]),
  LF: 10,
  concatBytes: concatUint8Array
};

// node_modules/execa/lib/transform/validate.js
import { Buffer as Buffer2 } from "node:buffer";
var getValidateTransformInput = (writableObjectMode, optionName) => writableObjectMode ? void 0 : validateStringTransformInput.bind(void 0, optionName);
var validateStringTransformInput = function* (optionName, chunk) {
  if (typeof chunk !== "string" && !isUint8Array(chunk) && !Buffer2.isBuffer(chunk)) {
    throw new TypeError(`The \`${optionName}\` option's transform must use "objectMode: true" to receive as input: ${typeof chunk}.`);
  }
  yield chunk;
};
var getValidateTransformReturn = (readableObjectMode, optionName) => readableObjectMode ? validateObjectTransformReturn.bind(void 0, optionName) : validateStringTransformReturn.bind(void 0, optionName);
var validateObjectTransformReturn = function* (optionName, chunk) {
  validateEmptyReturn(optionName, chunk);
  yield chunk;
};
var validateStringTransformReturn = function* (optionName, chunk) {
  validateEmptyReturn(optionName, chunk);
  if (typeof chunk !== "string" && !isUint8Array(chunk)) {
    throw new TypeError(`The \`${optionName}\` option's function must yield a string or an Uint8Array, not ${typeof chunk}.`);
  }
  yield chunk;
};
var validateEmptyReturn = (optionName, chunk) => {
  if (chunk === null || chunk === void 0) {
    throw new TypeError(`The \`${optionName}\` option's function must not call \`yield ${chunk}\`.
Instead, \`yield\` should either be called with a value, or not be called at all. For example:
  if (condition) { yield value; }`);
  }
};

// node_modules/execa/lib/transform/encoding-transform.js
import { Buffer as Buffer3 } from "node:buffer";
import { StringDecoder as StringDecoder2 } from "node:string_decoder";
var getEncodingTransformGenerator = (binary, encoding, skipped) => {
  if (skipped) {
    return;
  }
  if (binary) {
    return { transform: encodingUint8ArrayGenerator.bind(void 0, new TextEncoder()) };
  }
  const stringDecoder = new StringDecoder2(encoding);
  return {
    transform: encodingStringGenerator.bind(void 0, stringDecoder),
    final: encodingStringFinal.bind(void 0, stringDecoder)
  };
};
var encodingUint8ArrayGenerator = function* (textEncoder3, chunk) {
  if (Buffer3.isBuffer(chunk)) {
    yield bufferToUint8Array(chunk);
  } else if (typeof chunk === "string") {
    yield textEncoder3.encode(chunk);
  } else {
    yield chunk;
  }
};
var encodingStringGenerator = function* (stringDecoder, chunk) {
  yield isUint8Array(chunk) ? stringDecoder.write(chunk) : chunk;
};
var encodingStringFinal = function* (stringDecoder) {
  const lastChunk = stringDecoder.end();
  if (lastChunk !== "") {
    yield lastChunk;
  }
};

// node_modules/execa/lib/transform/run-async.js
import { callbackify } from "node:util";
var pushChunks = callbackify(async (getChunks, state, getChunksArguments, transformStream) => {
  state.currentIterable = getChunks(...getChunksArguments);
  try {
    for await (const chunk of state.currentIterable) {
      transformStream.push(chunk);
    }
  } finally {
    delete state.currentIterable;
  }
});
var transformChunk = async function* (chunk, generators, index) {
  if (index === generators.length) {
    yield chunk;
    return;
  }
  const { transform: transform2 = identityGenerator } = generators[index];
  for await (const transformedChunk of transform2(chunk)) {
    yield* transformChunk(transformedChunk, generators, index + 1);
  }
};
var finalChunks = async function* (generators) {
  for (const [index, { final }] of Object.entries(generators)) {
    yield* generatorFinalChunks(final, Number(index), generators);
  }
};
var generatorFinalChunks = async function* (final, index, generators) {
  if (final === void 0) {
    return;
  }
  for await (const finalChunk of final()) {
    yield* transformChunk(finalChunk, generators, index + 1);
  }
};
var destroyTransform = callbackify(async ({ currentIterable }, error) => {
  if (currentIterable !== void 0) {
    await (error ? currentIterable.throw(error) : currentIterable.return());
    return;
  }
  if (error) {
    throw error;
  }
});
var identityGenerator = function* (chunk) {
  yield chunk;
};

// node_modules/execa/lib/transform/run-sync.js
var pushChunksSync = (getChunksSync, getChunksArguments, transformStream, done) => {
  try {
    for (const chunk of getChunksSync(...getChunksArguments)) {
      transformStream.push(chunk);
    }
    done();
  } catch (error) {
    done(error);
  }
};
var runTransformSync = (generators, chunks) => [
  ...chunks.flatMap((chunk) => [...transformChunkSync(chunk, generators, 0)]),
  ...finalChunksSync(generators)
];
var transformChunkSync = function* (chunk, generators, index) {
  if (index === generators.length) {
    yield chunk;
    return;
  }
  const { transform: transform2 = identityGenerator2 } = generators[index];
  for (const transformedChunk of transform2(chunk)) {
    yield* transformChunkSync(transformedChunk, generators, index + 1);
  }
};
var finalChunksSync = function* (generators) {
  for (const [index, { final }] of Object.entries(generators)) {
    yield* generatorFinalChunksSync(final, Number(index), generators);
  }
};
var generatorFinalChunksSync = function* (final, index, generators) {
  if (final === void 0) {
    return;
  }
  for (const finalChunk of final()) {
    yield* transformChunkSync(finalChunk, generators, index + 1);
  }
};
var identityGenerator2 = function* (chunk) {
  yield chunk;
};

// node_modules/execa/lib/transform/generator.js
var generatorToStream = ({
  value,
  value: { transform: transform2, final, writableObjectMode, readableObjectMode },
  optionName
}, { encoding }) => {
  const state = {};
  const generators = addInternalGenerators(value, encoding, optionName);
  const transformAsync = isAsyncGenerator(transform2);
  const finalAsync = isAsyncGenerator(final);
  const transformMethod = transformAsync ? pushChunks.bind(void 0, transformChunk, state) : pushChunksSync.bind(void 0, transformChunkSync);
  const finalMethod = transformAsync || finalAsync ? pushChunks.bind(void 0, finalChunks, state) : pushChunksSync.bind(void 0, finalChunksSync);
  const destroyMethod = transformAsync || finalAsync ? destroyTransform.bind(void 0, state) : void 0;
  const stream = new Transform({
    writableObjectMode,
    writableHighWaterMark: getDefaultHighWaterMark(writableObjectMode),
    readableObjectMode,
    readableHighWaterMark: getDefaultHighWaterMark(readableObjectMode),
    transform(chunk, encoding2, done) {
      transformMethod([chunk, generators, 0], this, done);
    },
    flush(done) {
      finalMethod([generators], this, done);
    },
    destroy: destroyMethod
  });
  return { stream };
};
var runGeneratorsSync = (chunks, stdioItems, encoding, isInput) => {
  const generators = stdioItems.filter(({ type }) => type === "generator");
  const reversedGenerators = isInput ? generators.reverse() : generators;
  for (const { value, optionName } of reversedGenerators) {
    const generators2 = addInternalGenerators(value, encoding, optionName);
    chunks = runTransformSync(generators2, chunks);
  }
  return chunks;
};
var addInternalGenerators = ({ transform: transform2, final, binary, writableObjectMode, readableObjectMode, preserveNewlines }, encoding, optionName) => {
  const state = {};
  return [
    { transform: getValidateTransformInput(writableObjectMode, optionName) },
    getEncodingTransformGenerator(binary, encoding, writableObjectMode),
    getSplitLinesGenerator(binary, preserveNewlines, writableObjectMode, state),
    { transform: transform2, final },
    { transform: getValidateTransformReturn(readableObjectMode, optionName) },
    getAppendNewlineGenerator({
      binary,
      preserveNewlines,
      readableObjectMode,
      state
    })
  ].filter(Boolean);
};

// node_modules/execa/lib/io/input-sync.js
var addInputOptionsSync = (fileDescriptors, options) => {
  for (const fdNumber of getInputFdNumbers(fileDescriptors)) {
    addInputOptionSync(fileDescriptors, fdNumber, options);
  }
};
var getInputFdNumbers = (fileDescriptors) => new Set(Object.entries(fileDescriptors).filter(([, { direction }]) => direction === "input").map(([fdNumber]) => Number(fdNumber)));
var addInputOptionSync = (fileDescriptors, fdNumber, options) => {
  const { stdioItems } = fileDescriptors[fdNumber];
  const allStdioItems = stdioItems.filter(({ contents }) => contents !== void 0);
  if (allStdioItems.length === 0) {
    return;
  }
  if (fdNumber !== 0) {
    const [{ type, optionName }] = allStdioItems;
    throw new TypeError(`Only the \`stdin\` option, not \`${optionName}\`, can be ${TYPE_TO_MESSAGE[type]} with synchronous methods.`);
  }
  const allContents = allStdioItems.map(({ contents }) => contents);
  const transformedContents = allContents.map((contents) => applySingleInputGeneratorsSync(contents, stdioItems));
  options.input = joinToUint8Array(transformedContents);
};
var applySingleInputGeneratorsSync = (contents, stdioItems) => {
  const newContents = runGeneratorsSync(contents, stdioItems, "utf8", true);
  validateSerializable(newContents);
  return joinToUint8Array(newContents);
};
var validateSerializable = (newContents) => {
  const invalidItem = newContents.find((item) => typeof item !== "string" && !isUint8Array(item));
  if (invalidItem !== void 0) {
    throw new TypeError(`The \`stdin\` option is invalid: when passing objects as input, a transform must be used to serialize them to strings or Uint8Arrays: ${invalidItem}.`);
  }
};

// node_modules/execa/lib/io/output-sync.js
import { writeFileSync, appendFileSync } from "node:fs";

// node_modules/execa/lib/verbose/output.js
var shouldLogOutput = ({ stdioItems, encoding, verboseInfo, fdNumber }) => fdNumber !== "all" && isFullVerbose(verboseInfo, fdNumber) && !BINARY_ENCODINGS.has(encoding) && fdUsesVerbose(fdNumber) && (stdioItems.some(({ type, value }) => type === "native" && PIPED_STDIO_VALUES.has(value)) || stdioItems.every(({ type }) => TRANSFORM_TYPES.has(type)));
var fdUsesVerbose = (fdNumber) => fdNumber === 1 || fdNumber === 2;
var PIPED_STDIO_VALUES = /* @__PURE__ */ new Set(["pipe", "overlapped"]);
var logLines = async (linesIterable, stream, fdNumber, verboseInfo) => {
  for await (const line of linesIterable) {
    if (!isPipingStream(stream)) {
      logLine(line, fdNumber, verboseInfo);
    }
  }
};
var logLinesSync = (linesArray, fdNumber, verboseInfo) => {
  for (const line of linesArray) {
    logLine(line, fdNumber, verboseInfo);
  }
};
var isPipingStream = (stream) => stream._readableState.pipes.length > 0;
var logLine = (line, fdNumber, verboseInfo) => {
  const verboseMessage = serializeVerboseMessage(line);
  verboseLog({
    type: "output",
    verboseMessage,
    fdNumber,
    verboseInfo
  });
};

// node_modules/execa/lib/io/output-sync.js
var transformOutputSync = ({ fileDescriptors, syncResult: { output }, options, isMaxBuffer, verboseInfo }) => {
  if (output === null) {
    return { output: Array.from({ length: 3 }) };
  }
  const state = {};
  const outputFiles = /* @__PURE__ */ new Set([]);
  const transformedOutput = output.map((result, fdNumber) => transformOutputResultSync({
    result,
    fileDescriptors,
    fdNumber,
    state,
    outputFiles,
    isMaxBuffer,
    verboseInfo
  }, options));
  return { output: transformedOutput, ...state };
};
var transformOutputResultSync = ({ result, fileDescriptors, fdNumber, state, outputFiles, isMaxBuffer, verboseInfo }, { buffer, encoding, lines: lines3, stripFinalNewline: stripFinalNewline2, maxBuffer }) => {
  if (result === null) {
    return;
  }
  const truncatedResult = truncateMaxBufferSync(result, isMaxBuffer, maxBuffer);
  const uint8ArrayResult = bufferToUint8Array(truncatedResult);
  const { stdioItems, objectMode } = fileDescriptors[fdNumber];
  const chunks = runOutputGeneratorsSync([uint8ArrayResult], stdioItems, encoding, state);
  const { serializedResult, finalResult = serializedResult } = serializeChunks({
    chunks,
    objectMode,
    encoding,
    lines: lines3,
    stripFinalNewline: stripFinalNewline2,
    fdNumber
  });
  logOutputSync({
    serializedResult,
    fdNumber,
    state,
    verboseInfo,
    encoding,
    stdioItems,
    objectMode
  });
  const returnedResult = buffer[fdNumber] ? finalResult : void 0;
  try {
    if (state.error === void 0) {
      writeToFiles(serializedResult, stdioItems, outputFiles);
    }
    return returnedResult;
  } catch (error) {
    state.error = error;
    return returnedResult;
  }
};
var runOutputGeneratorsSync = (chunks, stdioItems, encoding, state) => {
  try {
    return runGeneratorsSync(chunks, stdioItems, encoding, false);
  } catch (error) {
    state.error = error;
    return chunks;
  }
};
var serializeChunks = ({ chunks, objectMode, encoding, lines: lines3, stripFinalNewline: stripFinalNewline2, fdNumber }) => {
  if (objectMode) {
    return { serializedResult: chunks };
  }
  if (encoding === "buffer") {
    return { serializedResult: joinToUint8Array(chunks) };
  }
  const serializedResult = joinToString(chunks, encoding);
  if (lines3[fdNumber]) {
    return { serializedResult, finalResult: splitLinesSync(serializedResult, !stripFinalNewline2[fdNumber], objectMode) };
  }
  return { serializedResult };
};
var logOutputSync = ({ serializedResult, fdNumber, state, verboseInfo, encoding, stdioItems, objectMode }) => {
  if (!shouldLogOutput({
    stdioItems,
    encoding,
    verboseInfo,
    fdNumber
  })) {
    return;
  }
  const linesArray = splitLinesSync(serializedResult, false, objectMode);
  try {
    logLinesSync(linesArray, fdNumber, verboseInfo);
  } catch (error) {
    state.error ??= error;
  }
};
var writeToFiles = (serializedResult, stdioItems, outputFiles) => {
  for (const { path: path40, append: append2 } of stdioItems.filter(({ type }) => FILE_TYPES.has(type))) {
    const pathString = typeof path40 === "string" ? path40 : path40.toString();
    if (append2 || outputFiles.has(pathString)) {
      appendFileSync(path40, serializedResult);
    } else {
      outputFiles.add(pathString);
      writeFileSync(path40, serializedResult);
    }
  }
};

// node_modules/execa/lib/resolve/all-sync.js
var getAllSync = ([, stdout, stderr], options) => {
  if (!options.all) {
    return;
  }
  if (stdout === void 0) {
    return stderr;
  }
  if (stderr === void 0) {
    return stdout;
  }
  if (Array.isArray(stdout)) {
    return Array.isArray(stderr) ? [...stdout, ...stderr] : [...stdout, stripNewline(stderr, options, "all")];
  }
  if (Array.isArray(stderr)) {
    return [stripNewline(stdout, options, "all"), ...stderr];
  }
  if (isUint8Array(stdout) && isUint8Array(stderr)) {
    return concatUint8Arrays([stdout, stderr]);
  }
  return `${stdout}${stderr}`;
};

// node_modules/execa/lib/resolve/exit-async.js
import { once as once4 } from "node:events";
var waitForExit = async (subprocess, context) => {
  const [exitCode, signal] = await waitForExitOrError(subprocess);
  context.isForcefullyTerminated ??= false;
  return [exitCode, signal];
};
var waitForExitOrError = async (subprocess) => {
  const [spawnPayload, exitPayload] = await Promise.allSettled([
    once4(subprocess, "spawn"),
    once4(subprocess, "exit")
  ]);
  if (spawnPayload.status === "rejected") {
    return [];
  }
  return exitPayload.status === "rejected" ? waitForSubprocessExit(subprocess) : exitPayload.value;
};
var waitForSubprocessExit = async (subprocess) => {
  try {
    return await once4(subprocess, "exit");
  } catch {
    return waitForSubprocessExit(subprocess);
  }
};
var waitForSuccessfulExit = async (exitPromise) => {
  const [exitCode, signal] = await exitPromise;
  if (!isSubprocessErrorExit(exitCode, signal) && isFailedExit(exitCode, signal)) {
    throw new DiscardedError();
  }
  return [exitCode, signal];
};
var isSubprocessErrorExit = (exitCode, signal) => exitCode === void 0 && signal === void 0;
var isFailedExit = (exitCode, signal) => exitCode !== 0 || signal !== null;

// node_modules/execa/lib/resolve/exit-sync.js
var getExitResultSync = ({ error, status: exitCode, signal, output }, { maxBuffer }) => {
  const resultError = getResultError(error, exitCode, signal);
  const timedOut = resultError?.code === "ETIMEDOUT";
  const isMaxBuffer = isMaxBufferSync(resultError, output, maxBuffer);
  return {
    resultError,
    exitCode,
    signal,
    timedOut,
    isMaxBuffer
  };
};
var getResultError = (error, exitCode, signal) => {
  if (error !== void 0) {
    return error;
  }
  return isFailedExit(exitCode, signal) ? new DiscardedError() : void 0;
};

// node_modules/execa/lib/methods/main-sync.js
var execaCoreSync = (rawFile, rawArguments, rawOptions) => {
  const { file, commandArguments, command, escapedCommand, startTime, verboseInfo, options, fileDescriptors } = handleSyncArguments(rawFile, rawArguments, rawOptions);
  const result = spawnSubprocessSync({
    file,
    commandArguments,
    options,
    command,
    escapedCommand,
    verboseInfo,
    fileDescriptors,
    startTime
  });
  return handleResult(result, verboseInfo, options);
};
var handleSyncArguments = (rawFile, rawArguments, rawOptions) => {
  const { command, escapedCommand, startTime, verboseInfo } = handleCommand(rawFile, rawArguments, rawOptions);
  const syncOptions = normalizeSyncOptions(rawOptions);
  const { file, commandArguments, options } = normalizeOptions(rawFile, rawArguments, syncOptions);
  validateSyncOptions(options);
  const fileDescriptors = handleStdioSync(options, verboseInfo);
  return {
    file,
    commandArguments,
    command,
    escapedCommand,
    startTime,
    verboseInfo,
    options,
    fileDescriptors
  };
};
var normalizeSyncOptions = (options) => options.node && !options.ipc ? { ...options, ipc: false } : options;
var validateSyncOptions = ({ ipc, ipcInput, detached, cancelSignal }) => {
  if (ipcInput) {
    throwInvalidSyncOption("ipcInput");
  }
  if (ipc) {
    throwInvalidSyncOption("ipc: true");
  }
  if (detached) {
    throwInvalidSyncOption("detached: true");
  }
  if (cancelSignal) {
    throwInvalidSyncOption("cancelSignal");
  }
};
var throwInvalidSyncOption = (value) => {
  throw new TypeError(`The "${value}" option cannot be used with synchronous methods.`);
};
var spawnSubprocessSync = ({ file, commandArguments, options, command, escapedCommand, verboseInfo, fileDescriptors, startTime }) => {
  const syncResult = runSubprocessSync({
    file,
    commandArguments,
    options,
    command,
    escapedCommand,
    fileDescriptors,
    startTime
  });
  if (syncResult.failed) {
    return syncResult;
  }
  const { resultError, exitCode, signal, timedOut, isMaxBuffer } = getExitResultSync(syncResult, options);
  const { output, error = resultError } = transformOutputSync({
    fileDescriptors,
    syncResult,
    options,
    isMaxBuffer,
    verboseInfo
  });
  const stdio = output.map((stdioOutput, fdNumber) => stripNewline(stdioOutput, options, fdNumber));
  const all = stripNewline(getAllSync(output, options), options, "all");
  return getSyncResult({
    error,
    exitCode,
    signal,
    timedOut,
    isMaxBuffer,
    stdio,
    all,
    options,
    command,
    escapedCommand,
    startTime
  });
};
var runSubprocessSync = ({ file, commandArguments, options, command, escapedCommand, fileDescriptors, startTime }) => {
  try {
    addInputOptionsSync(fileDescriptors, options);
    const normalizedOptions = normalizeSpawnSyncOptions(options);
    return spawnSync(...concatenateShell(file, commandArguments, normalizedOptions));
  } catch (error) {
    return makeEarlyError({
      error,
      command,
      escapedCommand,
      fileDescriptors,
      options,
      startTime,
      isSync: true
    });
  }
};
var normalizeSpawnSyncOptions = ({ encoding, maxBuffer, ...options }) => ({ ...options, encoding: "buffer", maxBuffer: getMaxBufferSync(maxBuffer) });
var getSyncResult = ({ error, exitCode, signal, timedOut, isMaxBuffer, stdio, all, options, command, escapedCommand, startTime }) => error === void 0 ? makeSuccessResult({
  command,
  escapedCommand,
  stdio,
  all,
  ipcOutput: [],
  options,
  startTime
}) : makeError({
  error,
  command,
  escapedCommand,
  timedOut,
  isCanceled: false,
  isGracefullyCanceled: false,
  isMaxBuffer,
  isForcefullyTerminated: false,
  exitCode,
  signal,
  stdio,
  all,
  ipcOutput: [],
  options,
  startTime,
  isSync: true
});

// node_modules/execa/lib/methods/main-async.js
import { setMaxListeners } from "node:events";
import { spawn } from "node:child_process";

// node_modules/execa/lib/ipc/methods.js
import process8 from "node:process";

// node_modules/execa/lib/ipc/get-one.js
import { once as once5, on as on2 } from "node:events";
var getOneMessage = ({ anyProcess, channel, isSubprocess, ipc }, { reference = true, filter } = {}) => {
  validateIpcMethod({
    methodName: "getOneMessage",
    isSubprocess,
    ipc,
    isConnected: isConnected(anyProcess)
  });
  return getOneMessageAsync({
    anyProcess,
    channel,
    isSubprocess,
    filter,
    reference
  });
};
var getOneMessageAsync = async ({ anyProcess, channel, isSubprocess, filter, reference }) => {
  addReference(channel, reference);
  const ipcEmitter = getIpcEmitter(anyProcess, channel, isSubprocess);
  const controller = new AbortController();
  try {
    return await Promise.race([
      getMessage(ipcEmitter, filter, controller),
      throwOnDisconnect2(ipcEmitter, isSubprocess, controller),
      throwOnStrictError(ipcEmitter, isSubprocess, controller)
    ]);
  } catch (error) {
    disconnect(anyProcess);
    throw error;
  } finally {
    controller.abort();
    removeReference(channel, reference);
  }
};
var getMessage = async (ipcEmitter, filter, { signal }) => {
  if (filter === void 0) {
    const [message] = await once5(ipcEmitter, "message", { signal });
    return message;
  }
  for await (const [message] of on2(ipcEmitter, "message", { signal })) {
    if (filter(message)) {
      return message;
    }
  }
};
var throwOnDisconnect2 = async (ipcEmitter, isSubprocess, { signal }) => {
  await once5(ipcEmitter, "disconnect", { signal });
  throwOnEarlyDisconnect(isSubprocess);
};
var throwOnStrictError = async (ipcEmitter, isSubprocess, { signal }) => {
  const [error] = await once5(ipcEmitter, "strict:error", { signal });
  throw getStrictResponseError(error, isSubprocess);
};

// node_modules/execa/lib/ipc/get-each.js
import { once as once6, on as on3 } from "node:events";
var getEachMessage = ({ anyProcess, channel, isSubprocess, ipc }, { reference = true } = {}) => loopOnMessages({
  anyProcess,
  channel,
  isSubprocess,
  ipc,
  shouldAwait: !isSubprocess,
  reference
});
var loopOnMessages = ({ anyProcess, channel, isSubprocess, ipc, shouldAwait, reference }) => {
  validateIpcMethod({
    methodName: "getEachMessage",
    isSubprocess,
    ipc,
    isConnected: isConnected(anyProcess)
  });
  addReference(channel, reference);
  const ipcEmitter = getIpcEmitter(anyProcess, channel, isSubprocess);
  const controller = new AbortController();
  const state = {};
  stopOnDisconnect(anyProcess, ipcEmitter, controller);
  abortOnStrictError({
    ipcEmitter,
    isSubprocess,
    controller,
    state
  });
  return iterateOnMessages({
    anyProcess,
    channel,
    ipcEmitter,
    isSubprocess,
    shouldAwait,
    controller,
    state,
    reference
  });
};
var stopOnDisconnect = async (anyProcess, ipcEmitter, controller) => {
  try {
    await once6(ipcEmitter, "disconnect", { signal: controller.signal });
    controller.abort();
  } catch {
  }
};
var abortOnStrictError = async ({ ipcEmitter, isSubprocess, controller, state }) => {
  try {
    const [error] = await once6(ipcEmitter, "strict:error", { signal: controller.signal });
    state.error = getStrictResponseError(error, isSubprocess);
    controller.abort();
  } catch {
  }
};
var iterateOnMessages = async function* ({ anyProcess, channel, ipcEmitter, isSubprocess, shouldAwait, controller, state, reference }) {
  try {
    for await (const [message] of on3(ipcEmitter, "message", { signal: controller.signal })) {
      throwIfStrictError(state);
      yield message;
    }
  } catch {
    throwIfStrictError(state);
  } finally {
    controller.abort();
    removeReference(channel, reference);
    if (!isSubprocess) {
      disconnect(anyProcess);
    }
    if (shouldAwait) {
      await anyProcess;
    }
  }
};
var throwIfStrictError = ({ error }) => {
  if (error) {
    throw error;
  }
};

// node_modules/execa/lib/ipc/methods.js
var addIpcMethods = (subprocess, { ipc }) => {
  Object.assign(subprocess, getIpcMethods(subprocess, false, ipc));
};
var getIpcExport = () => {
  const anyProcess = process8;
  const isSubprocess = true;
  const ipc = process8.channel !== void 0;
  return {
    ...getIpcMethods(anyProcess, isSubprocess, ipc),
    getCancelSignal: getCancelSignal.bind(void 0, {
      anyProcess,
      channel: anyProcess.channel,
      isSubprocess,
      ipc
    })
  };
};
var getIpcMethods = (anyProcess, isSubprocess, ipc) => ({
  sendMessage: sendMessage.bind(void 0, {
    anyProcess,
    channel: anyProcess.channel,
    isSubprocess,
    ipc
  }),
  getOneMessage: getOneMessage.bind(void 0, {
    anyProcess,
    channel: anyProcess.channel,
    isSubprocess,
    ipc
  }),
  getEachMessage: getEachMessage.bind(void 0, {
    anyProcess,
    channel: anyProcess.channel,
    isSubprocess,
    ipc
  })
});

// node_modules/execa/lib/return/early-error.js
import { ChildProcess as ChildProcess2 } from "node:child_process";
import {
  PassThrough,
  Readable,
  Writable,
  Duplex
} from "node:stream";
var handleEarlyError = ({ error, command, escapedCommand, fileDescriptors, options, startTime, verboseInfo }) => {
  cleanupCustomStreams(fileDescriptors);
  const subprocess = new ChildProcess2();
  createDummyStreams(subprocess, fileDescriptors);
  Object.assign(subprocess, { readable, writable, duplex });
  const earlyError = makeEarlyError({
    error,
    command,
    escapedCommand,
    fileDescriptors,
    options,
    startTime,
    isSync: false
  });
  const promise = handleDummyPromise(earlyError, verboseInfo, options);
  return { subprocess, promise };
};
var createDummyStreams = (subprocess, fileDescriptors) => {
  const stdin = createDummyStream();
  const stdout = createDummyStream();
  const stderr = createDummyStream();
  const extraStdio = Array.from({ length: fileDescriptors.length - 3 }, createDummyStream);
  const all = createDummyStream();
  const stdio = [stdin, stdout, stderr, ...extraStdio];
  Object.assign(subprocess, {
    stdin,
    stdout,
    stderr,
    all,
    stdio
  });
};
var createDummyStream = () => {
  const stream = new PassThrough();
  stream.end();
  return stream;
};
var readable = () => new Readable({ read() {
} });
var writable = () => new Writable({ write() {
} });
var duplex = () => new Duplex({ read() {
}, write() {
} });
var handleDummyPromise = async (error, verboseInfo, options) => handleResult(error, verboseInfo, options);

// node_modules/execa/lib/stdio/handle-async.js
import { createReadStream, createWriteStream } from "node:fs";
import { Buffer as Buffer4 } from "node:buffer";
import { Readable as Readable2, Writable as Writable2, Duplex as Duplex2 } from "node:stream";
var handleStdioAsync = (options, verboseInfo) => handleStdio(addPropertiesAsync, options, verboseInfo, false);
var forbiddenIfAsync = ({ type, optionName }) => {
  throw new TypeError(`The \`${optionName}\` option cannot be ${TYPE_TO_MESSAGE[type]}.`);
};
var addProperties2 = {
  fileNumber: forbiddenIfAsync,
  generator: generatorToStream,
  asyncGenerator: generatorToStream,
  nodeStream: ({ value }) => ({ stream: value }),
  webTransform({ value: { transform: transform2, writableObjectMode, readableObjectMode } }) {
    const objectMode = writableObjectMode || readableObjectMode;
    const stream = Duplex2.fromWeb(transform2, { objectMode });
    return { stream };
  },
  duplex: ({ value: { transform: transform2 } }) => ({ stream: transform2 }),
  native() {
  }
};
var addPropertiesAsync = {
  input: {
    ...addProperties2,
    fileUrl: ({ value }) => ({ stream: createReadStream(value) }),
    filePath: ({ value: { file } }) => ({ stream: createReadStream(file) }),
    webStream: ({ value }) => ({ stream: Readable2.fromWeb(value) }),
    iterable: ({ value }) => ({ stream: Readable2.from(value) }),
    asyncIterable: ({ value }) => ({ stream: Readable2.from(value) }),
    string: ({ value }) => ({ stream: Readable2.from(value) }),
    uint8Array: ({ value }) => ({ stream: Readable2.from(Buffer4.from(value)) })
  },
  output: {
    ...addProperties2,
    fileUrl: ({ value }) => ({ stream: createWriteStream(value) }),
    filePath: ({ value: { file, append: append2 } }) => ({ stream: createWriteStream(file, append2 ? { flags: "a" } : {}) }),
    webStream: ({ value }) => ({ stream: Writable2.fromWeb(value) }),
    iterable: forbiddenIfAsync,
    asyncIterable: forbiddenIfAsync,
    string: forbiddenIfAsync,
    uint8Array: forbiddenIfAsync
  }
};

// node_modules/@sindresorhus/merge-streams/index.js
import { on as on4, once as once7 } from "node:events";
import { PassThrough as PassThroughStream, getDefaultHighWaterMark as getDefaultHighWaterMark2 } from "node:stream";
import { finished as finished2 } from "node:stream/promises";
function mergeStreams(streams) {
  if (!Array.isArray(streams)) {
    throw new TypeError(`Expected an array, got \`${typeof streams}\`.`);
  }
  for (const stream of streams) {
    validateStream(stream);
  }
  const objectMode = streams.some(({ readableObjectMode }) => readableObjectMode);
  const highWaterMark = getHighWaterMark(streams, objectMode);
  const passThroughStream = new MergedStream({
    objectMode,
    writableHighWaterMark: highWaterMark,
    readableHighWaterMark: highWaterMark
  });
  for (const stream of streams) {
    passThroughStream.add(stream);
  }
  return passThroughStream;
}
var getHighWaterMark = (streams, objectMode) => {
  if (streams.length === 0) {
    return getDefaultHighWaterMark2(objectMode);
  }
  const highWaterMarks = streams.filter(({ readableObjectMode }) => readableObjectMode === objectMode).map(({ readableHighWaterMark }) => readableHighWaterMark);
  return Math.max(...highWaterMarks);
};
var MergedStream = class extends PassThroughStream {
  #streams = /* @__PURE__ */ new Set([]);
  #ended = /* @__PURE__ */ new Set([]);
  #aborted = /* @__PURE__ */ new Set([]);
  #onFinished;
  #unpipeEvent = /* @__PURE__ */ Symbol("unpipe");
  #streamPromises = /* @__PURE__ */ new WeakMap();
  add(stream) {
    validateStream(stream);
    if (this.#streams.has(stream)) {
      return;
    }
    this.#streams.add(stream);
    this.#onFinished ??= onMergedStreamFinished(this, this.#streams, this.#unpipeEvent);
    const streamPromise = endWhenStreamsDone({
      passThroughStream: this,
      stream,
      streams: this.#streams,
      ended: this.#ended,
      aborted: this.#aborted,
      onFinished: this.#onFinished,
      unpipeEvent: this.#unpipeEvent
    });
    this.#streamPromises.set(stream, streamPromise);
    stream.pipe(this, { end: false });
  }
  async remove(stream) {
    validateStream(stream);
    if (!this.#streams.has(stream)) {
      return false;
    }
    const streamPromise = this.#streamPromises.get(stream);
    if (streamPromise === void 0) {
      return false;
    }
    this.#streamPromises.delete(stream);
    stream.unpipe(this);
    await streamPromise;
    return true;
  }
};
var onMergedStreamFinished = async (passThroughStream, streams, unpipeEvent) => {
  updateMaxListeners(passThroughStream, PASSTHROUGH_LISTENERS_COUNT);
  const controller = new AbortController();
  try {
    await Promise.race([
      onMergedStreamEnd(passThroughStream, controller),
      onInputStreamsUnpipe(passThroughStream, streams, unpipeEvent, controller)
    ]);
  } finally {
    controller.abort();
    updateMaxListeners(passThroughStream, -PASSTHROUGH_LISTENERS_COUNT);
  }
};
var onMergedStreamEnd = async (passThroughStream, { signal }) => {
  try {
    await finished2(passThroughStream, { signal, cleanup: true });
  } catch (error) {
    errorOrAbortStream(passThroughStream, error);
    throw error;
  }
};
var onInputStreamsUnpipe = async (passThroughStream, streams, unpipeEvent, { signal }) => {
  for await (const [unpipedStream] of on4(passThroughStream, "unpipe", { signal })) {
    if (streams.has(unpipedStream)) {
      unpipedStream.emit(unpipeEvent);
    }
  }
};
var validateStream = (stream) => {
  if (typeof stream?.pipe !== "function") {
    throw new TypeError(`Expected a readable stream, got: \`${typeof stream}\`.`);
  }
};
var endWhenStreamsDone = async ({ passThroughStream, stream, streams, ended, aborted: aborted2, onFinished, unpipeEvent }) => {
  updateMaxListeners(passThroughStream, PASSTHROUGH_LISTENERS_PER_STREAM);
  const controller = new AbortController();
  try {
    await Promise.race([
      afterMergedStreamFinished(onFinished, stream, controller),
      onInputStreamEnd({
        passThroughStream,
        stream,
        streams,
        ended,
        aborted: aborted2,
        controller
      }),
      onInputStreamUnpipe({
        stream,
        streams,
        ended,
        aborted: aborted2,
        unpipeEvent,
        controller
      })
    ]);
  } finally {
    controller.abort();
    updateMaxListeners(passThroughStream, -PASSTHROUGH_LISTENERS_PER_STREAM);
  }
  if (streams.size > 0 && streams.size === ended.size + aborted2.size) {
    if (ended.size === 0 && aborted2.size > 0) {
      abortStream(passThroughStream);
    } else {
      endStream(passThroughStream);
    }
  }
};
var afterMergedStreamFinished = async (onFinished, stream, { signal }) => {
  try {
    await onFinished;
    if (!signal.aborted) {
      abortStream(stream);
    }
  } catch (error) {
    if (!signal.aborted) {
      errorOrAbortStream(stream, error);
    }
  }
};
var onInputStreamEnd = async ({ passThroughStream, stream, streams, ended, aborted: aborted2, controller: { signal } }) => {
  try {
    await finished2(stream, {
      signal,
      cleanup: true,
      readable: true,
      writable: false
    });
    if (streams.has(stream)) {
      ended.add(stream);
    }
  } catch (error) {
    if (signal.aborted || !streams.has(stream)) {
      return;
    }
    if (isAbortError(error)) {
      aborted2.add(stream);
    } else {
      errorStream(passThroughStream, error);
    }
  }
};
var onInputStreamUnpipe = async ({ stream, streams, ended, aborted: aborted2, unpipeEvent, controller: { signal } }) => {
  await once7(stream, unpipeEvent, { signal });
  if (!stream.readable) {
    return once7(signal, "abort", { signal });
  }
  streams.delete(stream);
  ended.delete(stream);
  aborted2.delete(stream);
};
var endStream = (stream) => {
  if (stream.writable) {
    stream.end();
  }
};
var errorOrAbortStream = (stream, error) => {
  if (isAbortError(error)) {
    abortStream(stream);
  } else {
    errorStream(stream, error);
  }
};
var isAbortError = (error) => error?.code === "ERR_STREAM_PREMATURE_CLOSE";
var abortStream = (stream) => {
  if (stream.readable || stream.writable) {
    stream.destroy();
  }
};
var errorStream = (stream, error) => {
  if (!stream.destroyed) {
    stream.once("error", noop2);
    stream.destroy(error);
  }
};
var noop2 = () => {
};
var updateMaxListeners = (passThroughStream, increment2) => {
  const maxListeners = passThroughStream.getMaxListeners();
  if (maxListeners !== 0 && maxListeners !== Number.POSITIVE_INFINITY) {
    passThroughStream.setMaxListeners(maxListeners + increment2);
  }
};
var PASSTHROUGH_LISTENERS_COUNT = 2;
var PASSTHROUGH_LISTENERS_PER_STREAM = 1;

// node_modules/execa/lib/io/pipeline.js
import { finished as finished3 } from "node:stream/promises";
var pipeStreams = (source, destination) => {
  source.pipe(destination);
  onSourceFinish(source, destination);
  onDestinationFinish(source, destination);
};
var onSourceFinish = async (source, destination) => {
  if (isStandardStream(source) || isStandardStream(destination)) {
    return;
  }
  try {
    await finished3(source, { cleanup: true, readable: true, writable: false });
  } catch {
  }
  endDestinationStream(destination);
};
var endDestinationStream = (destination) => {
  if (destination.writable) {
    destination.end();
  }
};
var onDestinationFinish = async (source, destination) => {
  if (isStandardStream(source) || isStandardStream(destination)) {
    return;
  }
  try {
    await finished3(destination, { cleanup: true, readable: false, writable: true });
  } catch {
  }
  abortSourceStream(source);
};
var abortSourceStream = (source) => {
  if (source.readable) {
    source.destroy();
  }
};

// node_modules/execa/lib/io/output-async.js
var pipeOutputAsync = (subprocess, fileDescriptors, controller) => {
  const pipeGroups = /* @__PURE__ */ new Map();
  for (const [fdNumber, { stdioItems, direction }] of Object.entries(fileDescriptors)) {
    for (const { stream } of stdioItems.filter(({ type }) => TRANSFORM_TYPES.has(type))) {
      pipeTransform(subprocess, stream, direction, fdNumber);
    }
    for (const { stream } of stdioItems.filter(({ type }) => !TRANSFORM_TYPES.has(type))) {
      pipeStdioItem({
        subprocess,
        stream,
        direction,
        fdNumber,
        pipeGroups,
        controller
      });
    }
  }
  for (const [outputStream, inputStreams] of pipeGroups.entries()) {
    const inputStream = inputStreams.length === 1 ? inputStreams[0] : mergeStreams(inputStreams);
    pipeStreams(inputStream, outputStream);
  }
};
var pipeTransform = (subprocess, stream, direction, fdNumber) => {
  if (direction === "output") {
    pipeStreams(subprocess.stdio[fdNumber], stream);
  } else {
    pipeStreams(stream, subprocess.stdio[fdNumber]);
  }
  const streamProperty = SUBPROCESS_STREAM_PROPERTIES[fdNumber];
  if (streamProperty !== void 0) {
    subprocess[streamProperty] = stream;
  }
  subprocess.stdio[fdNumber] = stream;
};
var SUBPROCESS_STREAM_PROPERTIES = ["stdin", "stdout", "stderr"];
var pipeStdioItem = ({ subprocess, stream, direction, fdNumber, pipeGroups, controller }) => {
  if (stream === void 0) {
    return;
  }
  setStandardStreamMaxListeners(stream, controller);
  const [inputStream, outputStream] = direction === "output" ? [stream, subprocess.stdio[fdNumber]] : [subprocess.stdio[fdNumber], stream];
  const outputStreams = pipeGroups.get(inputStream) ?? [];
  pipeGroups.set(inputStream, [...outputStreams, outputStream]);
};
var setStandardStreamMaxListeners = (stream, { signal }) => {
  if (isStandardStream(stream)) {
    incrementMaxListeners(stream, MAX_LISTENERS_INCREMENT, signal);
  }
};
var MAX_LISTENERS_INCREMENT = 2;

// node_modules/execa/lib/terminate/cleanup.js
import { addAbortListener as addAbortListener2 } from "node:events";

// node_modules/execa/node_modules/signal-exit/dist/mjs/signals.js
var signals = [];
signals.push("SIGHUP", "SIGINT", "SIGTERM");
if (process.platform !== "win32") {
  signals.push(
    "SIGALRM",
    "SIGABRT",
    "SIGVTALRM",
    "SIGXCPU",
    "SIGXFSZ",
    "SIGUSR2",
    "SIGTRAP",
    "SIGSYS",
    "SIGQUIT",
    "SIGIOT"
    // should detect profiler and enable/disable accordingly.
    // see #21
    // 'SIGPROF'
  );
}
if (process.platform === "linux") {
  signals.push("SIGIO", "SIGPOLL", "SIGPWR", "SIGSTKFLT");
}

// node_modules/execa/node_modules/signal-exit/dist/mjs/index.js
var processOk = (process10) => !!process10 && typeof process10 === "object" && typeof process10.removeListener === "function" && typeof process10.emit === "function" && typeof process10.reallyExit === "function" && typeof process10.listeners === "function" && typeof process10.kill === "function" && typeof process10.pid === "number" && typeof process10.on === "function";
var kExitEmitter = /* @__PURE__ */ Symbol.for("signal-exit emitter");
var global2 = globalThis;
var ObjectDefineProperty = Object.defineProperty.bind(Object);
var Emitter = class {
  emitted = {
    afterExit: false,
    exit: false
  };
  listeners = {
    afterExit: [],
    exit: []
  };
  count = 0;
  id = Math.random();
  constructor() {
    if (global2[kExitEmitter]) {
      return global2[kExitEmitter];
    }
    ObjectDefineProperty(global2, kExitEmitter, {
      value: this,
      writable: false,
      enumerable: false,
      configurable: false
    });
  }
  on(ev, fn) {
    this.listeners[ev].push(fn);
  }
  removeListener(ev, fn) {
    const list2 = this.listeners[ev];
    const i3 = list2.indexOf(fn);
    if (i3 === -1) {
      return;
    }
    if (i3 === 0 && list2.length === 1) {
      list2.length = 0;
    } else {
      list2.splice(i3, 1);
    }
  }
  emit(ev, code, signal) {
    if (this.emitted[ev]) {
      return false;
    }
    this.emitted[ev] = true;
    let ret = false;
    for (const fn of this.listeners[ev]) {
      ret = fn(code, signal) === true || ret;
    }
    if (ev === "exit") {
      ret = this.emit("afterExit", code, signal) || ret;
    }
    return ret;
  }
};
var SignalExitBase = class {
};
var signalExitWrap = (handler) => {
  return {
    onExit(cb, opts) {
      return handler.onExit(cb, opts);
    },
    load() {
      return handler.load();
    },
    unload() {
      return handler.unload();
    }
  };
};
var SignalExitFallback = class extends SignalExitBase {
  onExit() {
    return () => {
    };
  }
  load() {
  }
  unload() {
  }
};
var SignalExit = class extends SignalExitBase {
  // "SIGHUP" throws an `ENOSYS` error on Windows,
  // so use a supported signal instead
  /* c8 ignore start */
  #hupSig = process9.platform === "win32" ? "SIGINT" : "SIGHUP";
  /* c8 ignore stop */
  #emitter = new Emitter();
  #process;
  #originalProcessEmit;
  #originalProcessReallyExit;
  #sigListeners = {};
  #loaded = false;
  constructor(process10) {
    super();
    this.#process = process10;
    this.#sigListeners = {};
    for (const sig of signals) {
      this.#sigListeners[sig] = () => {
        const listeners = this.#process.listeners(sig);
        let { count: count4 } = this.#emitter;
        const p2 = process10;
        if (typeof p2.__signal_exit_emitter__ === "object" && typeof p2.__signal_exit_emitter__.count === "number") {
          count4 += p2.__signal_exit_emitter__.count;
        }
        if (listeners.length === count4) {
          this.unload();
          const ret = this.#emitter.emit("exit", null, sig);
          const s2 = sig === "SIGHUP" ? this.#hupSig : sig;
          if (!ret)
            process10.kill(process10.pid, s2);
        }
      };
    }
    this.#originalProcessReallyExit = process10.reallyExit;
    this.#originalProcessEmit = process10.emit;
  }
  onExit(cb, opts) {
    if (!processOk(this.#process)) {
      return () => {
      };
    }
    if (this.#loaded === false) {
      this.load();
    }
    const ev = opts?.alwaysLast ? "afterExit" : "exit";
    this.#emitter.on(ev, cb);
    return () => {
      this.#emitter.removeListener(ev, cb);
      if (this.#emitter.listeners["exit"].length === 0 && this.#emitter.listeners["afterExit"].length === 0) {
        this.unload();
      }
    };
  }
  load() {
    if (this.#loaded) {
      return;
    }
    this.#loaded = true;
    this.#emitter.count += 1;
    for (const sig of signals) {
      try {
        const fn = this.#sigListeners[sig];
        if (fn)
          this.#process.on(sig, fn);
      } catch (_) {
      }
    }
    this.#process.emit = (ev, ...a3) => {
      return this.#processEmit(ev, ...a3);
    };
    this.#process.reallyExit = (code) => {
      return this.#processReallyExit(code);
    };
  }
  unload() {
    if (!this.#loaded) {
      return;
    }
    this.#loaded = false;
    signals.forEach((sig) => {
      const listener = this.#sigListeners[sig];
      if (!listener) {
        throw new Error("Listener not defined for signal: " + sig);
      }
      try {
        this.#process.removeListener(sig, listener);
      } catch (_) {
      }
    });
    this.#process.emit = this.#originalProcessEmit;
    this.#process.reallyExit = this.#originalProcessReallyExit;
    this.#emitter.count -= 1;
  }
  #processReallyExit(code) {
    if (!processOk(this.#process)) {
      return 0;
    }
    this.#process.exitCode = code || 0;
    this.#emitter.emit("exit", this.#process.exitCode, null);
    return this.#originalProcessReallyExit.call(this.#process, this.#process.exitCode);
  }
  #processEmit(ev, ...args) {
    const og = this.#originalProcessEmit;
    if (ev === "exit" && processOk(this.#process)) {
      if (typeof args[0] === "number") {
        this.#process.exitCode = args[0];
      }
      const ret = og.call(this.#process, ev, ...args);
      this.#emitter.emit("exit", this.#process.exitCode, null);
      return ret;
    } else {
      return og.call(this.#process, ev, ...args);
    }
  }
};
var process9 = globalThis.process;
var {
  /**
   * Called when the process is exiting, whether via signal, explicit
   * exit, or running out of stuff to do.
   *
   * If the global process object is not suitable for instrumentation,
   * then this will be a no-op.
   *
   * Returns a function that may be used to unload signal-exit.
   */
  onExit,
  /**
   * Load the listeners.  Likely you never need to call this, unless
   * doing a rather deep integration with signal-exit functionality.
   * Mostly exposed for the benefit of testing.
   *
   * @internal
   */
  load,
  /**
   * Unload the listeners.  Likely you never need to call this, unless
   * doing a rather deep integration with signal-exit functionality.
   * Mostly exposed for the benefit of testing.
   *
   * @internal
   */
  unload
} = signalExitWrap(processOk(process9) ? new SignalExit(process9) : new SignalExitFallback());

// node_modules/execa/lib/terminate/cleanup.js
var cleanupOnExit = (subprocess, { cleanup, detached }, { signal }) => {
  if (!cleanup || detached) {
    return;
  }
  const removeExitHandler = onExit(() => {
    subprocess.kill();
  });
  addAbortListener2(signal, () => {
    removeExitHandler();
  });
};

// node_modules/execa/lib/pipe/pipe-arguments.js
var normalizePipeArguments = ({ source, sourcePromise, boundOptions, createNested }, ...pipeArguments) => {
  const startTime = getStartTime();
  const {
    destination,
    destinationStream,
    destinationError,
    from,
    unpipeSignal
  } = getDestinationStream(boundOptions, createNested, pipeArguments);
  const { sourceStream, sourceError } = getSourceStream(source, from);
  const { options: sourceOptions, fileDescriptors } = SUBPROCESS_OPTIONS.get(source);
  return {
    sourcePromise,
    sourceStream,
    sourceOptions,
    sourceError,
    destination,
    destinationStream,
    destinationError,
    unpipeSignal,
    fileDescriptors,
    startTime
  };
};
var getDestinationStream = (boundOptions, createNested, pipeArguments) => {
  try {
    const {
      destination,
      pipeOptions: { from, to, unpipeSignal } = {}
    } = getDestination(boundOptions, createNested, ...pipeArguments);
    const destinationStream = getToStream(destination, to);
    return {
      destination,
      destinationStream,
      from,
      unpipeSignal
    };
  } catch (error) {
    return { destinationError: error };
  }
};
var getDestination = (boundOptions, createNested, firstArgument, ...pipeArguments) => {
  if (Array.isArray(firstArgument)) {
    const destination = createNested(mapDestinationArguments, boundOptions)(firstArgument, ...pipeArguments);
    return { destination, pipeOptions: boundOptions };
  }
  if (typeof firstArgument === "string" || firstArgument instanceof URL || isDenoExecPath(firstArgument)) {
    if (Object.keys(boundOptions).length > 0) {
      throw new TypeError('Please use .pipe("file", ..., options) or .pipe(execa("file", ..., options)) instead of .pipe(options)("file", ...).');
    }
    const [rawFile, rawArguments, rawOptions] = normalizeParameters(firstArgument, ...pipeArguments);
    const destination = createNested(mapDestinationArguments)(rawFile, rawArguments, rawOptions);
    return { destination, pipeOptions: rawOptions };
  }
  if (SUBPROCESS_OPTIONS.has(firstArgument)) {
    if (Object.keys(boundOptions).length > 0) {
      throw new TypeError("Please use .pipe(options)`command` or .pipe($(options)`command`) instead of .pipe(options)($`command`).");
    }
    return { destination: firstArgument, pipeOptions: pipeArguments[0] };
  }
  throw new TypeError(`The first argument must be a template string, an options object, or an Execa subprocess: ${firstArgument}`);
};
var mapDestinationArguments = ({ options }) => ({ options: { ...options, stdin: "pipe", piped: true } });
var getSourceStream = (source, from) => {
  try {
    const sourceStream = getFromStream(source, from);
    return { sourceStream };
  } catch (error) {
    return { sourceError: error };
  }
};

// node_modules/execa/lib/pipe/throw.js
var handlePipeArgumentsError = ({
  sourceStream,
  sourceError,
  destinationStream,
  destinationError,
  fileDescriptors,
  sourceOptions,
  startTime
}) => {
  const error = getPipeArgumentsError({
    sourceStream,
    sourceError,
    destinationStream,
    destinationError
  });
  if (error !== void 0) {
    throw createNonCommandError({
      error,
      fileDescriptors,
      sourceOptions,
      startTime
    });
  }
};
var getPipeArgumentsError = ({ sourceStream, sourceError, destinationStream, destinationError }) => {
  if (sourceError !== void 0 && destinationError !== void 0) {
    return destinationError;
  }
  if (destinationError !== void 0) {
    abortSourceStream(sourceStream);
    return destinationError;
  }
  if (sourceError !== void 0) {
    endDestinationStream(destinationStream);
    return sourceError;
  }
};
var createNonCommandError = ({ error, fileDescriptors, sourceOptions, startTime }) => makeEarlyError({
  error,
  command: PIPE_COMMAND_MESSAGE,
  escapedCommand: PIPE_COMMAND_MESSAGE,
  fileDescriptors,
  options: sourceOptions,
  startTime,
  isSync: false
});
var PIPE_COMMAND_MESSAGE = "source.pipe(destination)";

// node_modules/execa/lib/pipe/sequence.js
var waitForBothSubprocesses = async (subprocessPromises) => {
  const [
    { status: sourceStatus, reason: sourceReason, value: sourceResult = sourceReason },
    { status: destinationStatus, reason: destinationReason, value: destinationResult = destinationReason }
  ] = await subprocessPromises;
  if (!destinationResult.pipedFrom.includes(sourceResult)) {
    destinationResult.pipedFrom.push(sourceResult);
  }
  if (destinationStatus === "rejected") {
    throw destinationResult;
  }
  if (sourceStatus === "rejected") {
    throw sourceResult;
  }
  return destinationResult;
};

// node_modules/execa/lib/pipe/streaming.js
import { finished as finished4 } from "node:stream/promises";
var pipeSubprocessStream = (sourceStream, destinationStream, maxListenersController) => {
  const mergedStream = MERGED_STREAMS.has(destinationStream) ? pipeMoreSubprocessStream(sourceStream, destinationStream) : pipeFirstSubprocessStream(sourceStream, destinationStream);
  incrementMaxListeners(sourceStream, SOURCE_LISTENERS_PER_PIPE, maxListenersController.signal);
  incrementMaxListeners(destinationStream, DESTINATION_LISTENERS_PER_PIPE, maxListenersController.signal);
  cleanupMergedStreamsMap(destinationStream);
  return mergedStream;
};
var pipeFirstSubprocessStream = (sourceStream, destinationStream) => {
  const mergedStream = mergeStreams([sourceStream]);
  pipeStreams(mergedStream, destinationStream);
  MERGED_STREAMS.set(destinationStream, mergedStream);
  return mergedStream;
};
var pipeMoreSubprocessStream = (sourceStream, destinationStream) => {
  const mergedStream = MERGED_STREAMS.get(destinationStream);
  mergedStream.add(sourceStream);
  return mergedStream;
};
var cleanupMergedStreamsMap = async (destinationStream) => {
  try {
    await finished4(destinationStream, { cleanup: true, readable: false, writable: true });
  } catch {
  }
  MERGED_STREAMS.delete(destinationStream);
};
var MERGED_STREAMS = /* @__PURE__ */ new WeakMap();
var SOURCE_LISTENERS_PER_PIPE = 2;
var DESTINATION_LISTENERS_PER_PIPE = 1;

// node_modules/execa/lib/pipe/abort.js
import { aborted } from "node:util";
var unpipeOnAbort = (unpipeSignal, unpipeContext) => unpipeSignal === void 0 ? [] : [unpipeOnSignalAbort(unpipeSignal, unpipeContext)];
var unpipeOnSignalAbort = async (unpipeSignal, { sourceStream, mergedStream, fileDescriptors, sourceOptions, startTime }) => {
  await aborted(unpipeSignal, sourceStream);
  await mergedStream.remove(sourceStream);
  const error = new Error("Pipe canceled by `unpipeSignal` option.");
  throw createNonCommandError({
    error,
    fileDescriptors,
    sourceOptions,
    startTime
  });
};

// node_modules/execa/lib/pipe/setup.js
var pipeToSubprocess = (sourceInfo, ...pipeArguments) => {
  if (isPlainObject(pipeArguments[0])) {
    return pipeToSubprocess.bind(void 0, {
      ...sourceInfo,
      boundOptions: { ...sourceInfo.boundOptions, ...pipeArguments[0] }
    });
  }
  const { destination, ...normalizedInfo } = normalizePipeArguments(sourceInfo, ...pipeArguments);
  const promise = handlePipePromise({ ...normalizedInfo, destination });
  promise.pipe = pipeToSubprocess.bind(void 0, {
    ...sourceInfo,
    source: destination,
    sourcePromise: promise,
    boundOptions: {}
  });
  return promise;
};
var handlePipePromise = async ({
  sourcePromise,
  sourceStream,
  sourceOptions,
  sourceError,
  destination,
  destinationStream,
  destinationError,
  unpipeSignal,
  fileDescriptors,
  startTime
}) => {
  const subprocessPromises = getSubprocessPromises(sourcePromise, destination);
  handlePipeArgumentsError({
    sourceStream,
    sourceError,
    destinationStream,
    destinationError,
    fileDescriptors,
    sourceOptions,
    startTime
  });
  const maxListenersController = new AbortController();
  try {
    const mergedStream = pipeSubprocessStream(sourceStream, destinationStream, maxListenersController);
    return await Promise.race([
      waitForBothSubprocesses(subprocessPromises),
      ...unpipeOnAbort(unpipeSignal, {
        sourceStream,
        mergedStream,
        sourceOptions,
        fileDescriptors,
        startTime
      })
    ]);
  } finally {
    maxListenersController.abort();
  }
};
var getSubprocessPromises = (sourcePromise, destination) => Promise.allSettled([sourcePromise, destination]);

// node_modules/execa/lib/io/contents.js
import { setImmediate as setImmediate2 } from "node:timers/promises";

// node_modules/execa/lib/io/iterate.js
import { on as on5 } from "node:events";
import { getDefaultHighWaterMark as getDefaultHighWaterMark3 } from "node:stream";
var iterateOnSubprocessStream = ({ subprocessStdout, subprocess, binary, shouldEncode, encoding, preserveNewlines }) => {
  const controller = new AbortController();
  stopReadingOnExit(subprocess, controller);
  return iterateOnStream({
    stream: subprocessStdout,
    controller,
    binary,
    shouldEncode: !subprocessStdout.readableObjectMode && shouldEncode,
    encoding,
    shouldSplit: !subprocessStdout.readableObjectMode,
    preserveNewlines
  });
};
var stopReadingOnExit = async (subprocess, controller) => {
  try {
    await subprocess;
  } catch {
  } finally {
    controller.abort();
  }
};
var iterateForResult = ({ stream, onStreamEnd, lines: lines3, encoding, stripFinalNewline: stripFinalNewline2, allMixed }) => {
  const controller = new AbortController();
  stopReadingOnStreamEnd(onStreamEnd, controller, stream);
  const objectMode = stream.readableObjectMode && !allMixed;
  return iterateOnStream({
    stream,
    controller,
    binary: encoding === "buffer",
    shouldEncode: !objectMode,
    encoding,
    shouldSplit: !objectMode && lines3,
    preserveNewlines: !stripFinalNewline2
  });
};
var stopReadingOnStreamEnd = async (onStreamEnd, controller, stream) => {
  try {
    await onStreamEnd;
  } catch {
    stream.destroy();
  } finally {
    controller.abort();
  }
};
var iterateOnStream = ({ stream, controller, binary, shouldEncode, encoding, shouldSplit, preserveNewlines }) => {
  const onStdoutChunk = on5(stream, "data", {
    signal: controller.signal,
    highWaterMark: HIGH_WATER_MARK,
    // Backward compatibility with older name for this option
    // See https://github.com/nodejs/node/pull/52080#discussion_r1525227861
    // @todo Remove after removing support for Node 21
    highWatermark: HIGH_WATER_MARK
  });
  return iterateOnData({
    onStdoutChunk,
    controller,
    binary,
    shouldEncode,
    encoding,
    shouldSplit,
    preserveNewlines
  });
};
var DEFAULT_OBJECT_HIGH_WATER_MARK = getDefaultHighWaterMark3(true);
var HIGH_WATER_MARK = DEFAULT_OBJECT_HIGH_WATER_MARK;
var iterateOnData = async function* ({ onStdoutChunk, controller, binary, shouldEncode, encoding, shouldSplit, preserveNewlines }) {
  const generators = getGenerators({
    binary,
    shouldEncode,
    encoding,
    shouldSplit,
    preserveNewlines
  });
  try {
    for await (const [chunk] of onStdoutChunk) {
      yield* transformChunkSync(chunk, generators, 0);
    }
  } catch (error) {
    if (!controller.signal.aborted) {
      throw error;
    }
  } finally {
    yield* finalChunksSync(generators);
  }
};
var getGenerators = ({ binary, shouldEncode, encoding, shouldSplit, preserveNewlines }) => [
  getEncodingTransformGenerator(binary, encoding, !shouldEncode),
  getSplitLinesGenerator(binary, preserveNewlines, !shouldSplit, {})
].filter(Boolean);

// node_modules/execa/lib/io/contents.js
var getStreamOutput = async ({ stream, onStreamEnd, fdNumber, encoding, buffer, maxBuffer, lines: lines3, allMixed, stripFinalNewline: stripFinalNewline2, verboseInfo, streamInfo }) => {
  const logPromise = logOutputAsync({
    stream,
    onStreamEnd,
    fdNumber,
    encoding,
    allMixed,
    verboseInfo,
    streamInfo
  });
  if (!buffer) {
    await Promise.all([resumeStream(stream), logPromise]);
    return;
  }
  const stripFinalNewlineValue = getStripFinalNewline(stripFinalNewline2, fdNumber);
  const iterable = iterateForResult({
    stream,
    onStreamEnd,
    lines: lines3,
    encoding,
    stripFinalNewline: stripFinalNewlineValue,
    allMixed
  });
  const [output] = await Promise.all([
    getStreamContents2({
      stream,
      iterable,
      fdNumber,
      encoding,
      maxBuffer,
      lines: lines3
    }),
    logPromise
  ]);
  return output;
};
var logOutputAsync = async ({ stream, onStreamEnd, fdNumber, encoding, allMixed, verboseInfo, streamInfo: { fileDescriptors } }) => {
  if (!shouldLogOutput({
    stdioItems: fileDescriptors[fdNumber]?.stdioItems,
    encoding,
    verboseInfo,
    fdNumber
  })) {
    return;
  }
  const linesIterable = iterateForResult({
    stream,
    onStreamEnd,
    lines: true,
    encoding,
    stripFinalNewline: true,
    allMixed
  });
  await logLines(linesIterable, stream, fdNumber, verboseInfo);
};
var resumeStream = async (stream) => {
  await setImmediate2();
  if (stream.readableFlowing === null) {
    stream.resume();
  }
};
var getStreamContents2 = async ({ stream, stream: { readableObjectMode }, iterable, fdNumber, encoding, maxBuffer, lines: lines3 }) => {
  try {
    if (readableObjectMode || lines3) {
      return await getStreamAsArray(iterable, { maxBuffer });
    }
    if (encoding === "buffer") {
      return new Uint8Array(await getStreamAsArrayBuffer(iterable, { maxBuffer }));
    }
    return await getStreamAsString(iterable, { maxBuffer });
  } catch (error) {
    return handleBufferedData(handleMaxBuffer({
      error,
      stream,
      readableObjectMode,
      lines: lines3,
      encoding,
      fdNumber
    }));
  }
};
var getBufferedData = async (streamPromise) => {
  try {
    return await streamPromise;
  } catch (error) {
    return handleBufferedData(error);
  }
};
var handleBufferedData = ({ bufferedData }) => isArrayBuffer(bufferedData) ? new Uint8Array(bufferedData) : bufferedData;

// node_modules/execa/lib/resolve/wait-stream.js
import { finished as finished5 } from "node:stream/promises";
var waitForStream = async (stream, fdNumber, streamInfo, { isSameDirection, stopOnExit = false } = {}) => {
  const state = handleStdinDestroy(stream, streamInfo);
  const abortController = new AbortController();
  try {
    await Promise.race([
      ...stopOnExit ? [streamInfo.exitPromise] : [],
      finished5(stream, { cleanup: true, signal: abortController.signal })
    ]);
  } catch (error) {
    if (!state.stdinCleanedUp) {
      handleStreamError(error, fdNumber, streamInfo, isSameDirection);
    }
  } finally {
    abortController.abort();
  }
};
var handleStdinDestroy = (stream, { originalStreams: [originalStdin], subprocess }) => {
  const state = { stdinCleanedUp: false };
  if (stream === originalStdin) {
    spyOnStdinDestroy(stream, subprocess, state);
  }
  return state;
};
var spyOnStdinDestroy = (subprocessStdin, subprocess, state) => {
  const { _destroy } = subprocessStdin;
  subprocessStdin._destroy = (...destroyArguments) => {
    setStdinCleanedUp(subprocess, state);
    _destroy.call(subprocessStdin, ...destroyArguments);
  };
};
var setStdinCleanedUp = ({ exitCode, signalCode }, state) => {
  if (exitCode !== null || signalCode !== null) {
    state.stdinCleanedUp = true;
  }
};
var handleStreamError = (error, fdNumber, streamInfo, isSameDirection) => {
  if (!shouldIgnoreStreamError(error, fdNumber, streamInfo, isSameDirection)) {
    throw error;
  }
};
var shouldIgnoreStreamError = (error, fdNumber, streamInfo, isSameDirection = true) => {
  if (streamInfo.propagating) {
    return isStreamEpipe(error) || isStreamAbort(error);
  }
  streamInfo.propagating = true;
  return isInputFileDescriptor(streamInfo, fdNumber) === isSameDirection ? isStreamEpipe(error) : isStreamAbort(error);
};
var isInputFileDescriptor = ({ fileDescriptors }, fdNumber) => fdNumber !== "all" && fileDescriptors[fdNumber].direction === "input";
var isStreamAbort = (error) => error?.code === "ERR_STREAM_PREMATURE_CLOSE";
var isStreamEpipe = (error) => error?.code === "EPIPE";

// node_modules/execa/lib/resolve/stdio.js
var waitForStdioStreams = ({ subprocess, encoding, buffer, maxBuffer, lines: lines3, stripFinalNewline: stripFinalNewline2, verboseInfo, streamInfo }) => subprocess.stdio.map((stream, fdNumber) => waitForSubprocessStream({
  stream,
  fdNumber,
  encoding,
  buffer: buffer[fdNumber],
  maxBuffer: maxBuffer[fdNumber],
  lines: lines3[fdNumber],
  allMixed: false,
  stripFinalNewline: stripFinalNewline2,
  verboseInfo,
  streamInfo
}));
var waitForSubprocessStream = async ({ stream, fdNumber, encoding, buffer, maxBuffer, lines: lines3, allMixed, stripFinalNewline: stripFinalNewline2, verboseInfo, streamInfo }) => {
  if (!stream) {
    return;
  }
  const onStreamEnd = waitForStream(stream, fdNumber, streamInfo);
  if (isInputFileDescriptor(streamInfo, fdNumber)) {
    await onStreamEnd;
    return;
  }
  const [output] = await Promise.all([
    getStreamOutput({
      stream,
      onStreamEnd,
      fdNumber,
      encoding,
      buffer,
      maxBuffer,
      lines: lines3,
      allMixed,
      stripFinalNewline: stripFinalNewline2,
      verboseInfo,
      streamInfo
    }),
    onStreamEnd
  ]);
  return output;
};

// node_modules/execa/lib/resolve/all-async.js
var makeAllStream = ({ stdout, stderr }, { all }) => all && (stdout || stderr) ? mergeStreams([stdout, stderr].filter(Boolean)) : void 0;
var waitForAllStream = ({ subprocess, encoding, buffer, maxBuffer, lines: lines3, stripFinalNewline: stripFinalNewline2, verboseInfo, streamInfo }) => waitForSubprocessStream({
  ...getAllStream(subprocess, buffer),
  fdNumber: "all",
  encoding,
  maxBuffer: maxBuffer[1] + maxBuffer[2],
  lines: lines3[1] || lines3[2],
  allMixed: getAllMixed(subprocess),
  stripFinalNewline: stripFinalNewline2,
  verboseInfo,
  streamInfo
});
var getAllStream = ({ stdout, stderr, all }, [, bufferStdout, bufferStderr]) => {
  const buffer = bufferStdout || bufferStderr;
  if (!buffer) {
    return { stream: all, buffer };
  }
  if (!bufferStdout) {
    return { stream: stderr, buffer };
  }
  if (!bufferStderr) {
    return { stream: stdout, buffer };
  }
  return { stream: all, buffer };
};
var getAllMixed = ({ all, stdout, stderr }) => all && stdout && stderr && stdout.readableObjectMode !== stderr.readableObjectMode;

// node_modules/execa/lib/resolve/wait-subprocess.js
import { once as once8 } from "node:events";

// node_modules/execa/lib/verbose/ipc.js
var shouldLogIpc = (verboseInfo) => isFullVerbose(verboseInfo, "ipc");
var logIpcOutput = (message, verboseInfo) => {
  const verboseMessage = serializeVerboseMessage(message);
  verboseLog({
    type: "ipc",
    verboseMessage,
    fdNumber: "ipc",
    verboseInfo
  });
};

// node_modules/execa/lib/ipc/buffer-messages.js
var waitForIpcOutput = async ({
  subprocess,
  buffer: bufferArray,
  maxBuffer: maxBufferArray,
  ipc,
  ipcOutput,
  verboseInfo
}) => {
  if (!ipc) {
    return ipcOutput;
  }
  const isVerbose2 = shouldLogIpc(verboseInfo);
  const buffer = getFdSpecificValue(bufferArray, "ipc");
  const maxBuffer = getFdSpecificValue(maxBufferArray, "ipc");
  for await (const message of loopOnMessages({
    anyProcess: subprocess,
    channel: subprocess.channel,
    isSubprocess: false,
    ipc,
    shouldAwait: false,
    reference: true
  })) {
    if (buffer) {
      checkIpcMaxBuffer(subprocess, ipcOutput, maxBuffer);
      ipcOutput.push(message);
    }
    if (isVerbose2) {
      logIpcOutput(message, verboseInfo);
    }
  }
  return ipcOutput;
};
var getBufferedIpcOutput = async (ipcOutputPromise, ipcOutput) => {
  await Promise.allSettled([ipcOutputPromise]);
  return ipcOutput;
};

// node_modules/execa/lib/resolve/wait-subprocess.js
var waitForSubprocessResult = async ({
  subprocess,
  options: {
    encoding,
    buffer,
    maxBuffer,
    lines: lines3,
    timeoutDuration: timeout,
    cancelSignal,
    gracefulCancel,
    forceKillAfterDelay,
    stripFinalNewline: stripFinalNewline2,
    ipc,
    ipcInput
  },
  context,
  verboseInfo,
  fileDescriptors,
  originalStreams,
  onInternalError,
  controller
}) => {
  const exitPromise = waitForExit(subprocess, context);
  const streamInfo = {
    originalStreams,
    fileDescriptors,
    subprocess,
    exitPromise,
    propagating: false
  };
  const stdioPromises = waitForStdioStreams({
    subprocess,
    encoding,
    buffer,
    maxBuffer,
    lines: lines3,
    stripFinalNewline: stripFinalNewline2,
    verboseInfo,
    streamInfo
  });
  const allPromise = waitForAllStream({
    subprocess,
    encoding,
    buffer,
    maxBuffer,
    lines: lines3,
    stripFinalNewline: stripFinalNewline2,
    verboseInfo,
    streamInfo
  });
  const ipcOutput = [];
  const ipcOutputPromise = waitForIpcOutput({
    subprocess,
    buffer,
    maxBuffer,
    ipc,
    ipcOutput,
    verboseInfo
  });
  const originalPromises = waitForOriginalStreams(originalStreams, subprocess, streamInfo);
  const customStreamsEndPromises = waitForCustomStreamsEnd(fileDescriptors, streamInfo);
  try {
    return await Promise.race([
      Promise.all([
        {},
        waitForSuccessfulExit(exitPromise),
        Promise.all(stdioPromises),
        allPromise,
        ipcOutputPromise,
        sendIpcInput(subprocess, ipcInput),
        ...originalPromises,
        ...customStreamsEndPromises
      ]),
      onInternalError,
      throwOnSubprocessError(subprocess, controller),
      ...throwOnTimeout(subprocess, timeout, context, controller),
      ...throwOnCancel({
        subprocess,
        cancelSignal,
        gracefulCancel,
        context,
        controller
      }),
      ...throwOnGracefulCancel({
        subprocess,
        cancelSignal,
        gracefulCancel,
        forceKillAfterDelay,
        context,
        controller
      })
    ]);
  } catch (error) {
    context.terminationReason ??= "other";
    return Promise.all([
      { error },
      exitPromise,
      Promise.all(stdioPromises.map((stdioPromise) => getBufferedData(stdioPromise))),
      getBufferedData(allPromise),
      getBufferedIpcOutput(ipcOutputPromise, ipcOutput),
      Promise.allSettled(originalPromises),
      Promise.allSettled(customStreamsEndPromises)
    ]);
  }
};
var waitForOriginalStreams = (originalStreams, subprocess, streamInfo) => originalStreams.map((stream, fdNumber) => stream === subprocess.stdio[fdNumber] ? void 0 : waitForStream(stream, fdNumber, streamInfo));
var waitForCustomStreamsEnd = (fileDescriptors, streamInfo) => fileDescriptors.flatMap(({ stdioItems }, fdNumber) => stdioItems.filter(({ value, stream = value }) => isStream(stream, { checkOpen: false }) && !isStandardStream(stream)).map(({ type, value, stream = value }) => waitForStream(stream, fdNumber, streamInfo, {
  isSameDirection: TRANSFORM_TYPES.has(type),
  stopOnExit: type === "native"
})));
var throwOnSubprocessError = async (subprocess, { signal }) => {
  const [error] = await once8(subprocess, "error", { signal });
  throw error;
};

// node_modules/execa/lib/convert/concurrent.js
var initializeConcurrentStreams = () => ({
  readableDestroy: /* @__PURE__ */ new WeakMap(),
  writableFinal: /* @__PURE__ */ new WeakMap(),
  writableDestroy: /* @__PURE__ */ new WeakMap()
});
var addConcurrentStream = (concurrentStreams, stream, waitName) => {
  const weakMap = concurrentStreams[waitName];
  if (!weakMap.has(stream)) {
    weakMap.set(stream, []);
  }
  const promises = weakMap.get(stream);
  const promise = createDeferred();
  promises.push(promise);
  const resolve = promise.resolve.bind(promise);
  return { resolve, promises };
};
var waitForConcurrentStreams = async ({ resolve, promises }, subprocess) => {
  resolve();
  const [isSubprocessExit] = await Promise.race([
    Promise.allSettled([true, subprocess]),
    Promise.all([false, ...promises])
  ]);
  return !isSubprocessExit;
};

// node_modules/execa/lib/convert/readable.js
import { Readable as Readable3 } from "node:stream";
import { callbackify as callbackify2 } from "node:util";

// node_modules/execa/lib/convert/shared.js
import { finished as finished6 } from "node:stream/promises";
var safeWaitForSubprocessStdin = async (subprocessStdin) => {
  if (subprocessStdin === void 0) {
    return;
  }
  try {
    await waitForSubprocessStdin(subprocessStdin);
  } catch {
  }
};
var safeWaitForSubprocessStdout = async (subprocessStdout) => {
  if (subprocessStdout === void 0) {
    return;
  }
  try {
    await waitForSubprocessStdout(subprocessStdout);
  } catch {
  }
};
var waitForSubprocessStdin = async (subprocessStdin) => {
  await finished6(subprocessStdin, { cleanup: true, readable: false, writable: true });
};
var waitForSubprocessStdout = async (subprocessStdout) => {
  await finished6(subprocessStdout, { cleanup: true, readable: true, writable: false });
};
var waitForSubprocess = async (subprocess, error) => {
  await subprocess;
  if (error) {
    throw error;
  }
};
var destroyOtherStream = (stream, isOpen, error) => {
  if (error && !isStreamAbort(error)) {
    stream.destroy(error);
  } else if (isOpen) {
    stream.destroy();
  }
};

// node_modules/execa/lib/convert/readable.js
var createReadable = ({ subprocess, concurrentStreams, encoding }, { from, binary: binaryOption = true, preserveNewlines = true } = {}) => {
  const binary = binaryOption || BINARY_ENCODINGS.has(encoding);
  const { subprocessStdout, waitReadableDestroy } = getSubprocessStdout(subprocess, from, concurrentStreams);
  const { readableEncoding, readableObjectMode, readableHighWaterMark } = getReadableOptions(subprocessStdout, binary);
  const { read, onStdoutDataDone } = getReadableMethods({
    subprocessStdout,
    subprocess,
    binary,
    encoding,
    preserveNewlines
  });
  const readable2 = new Readable3({
    read,
    destroy: callbackify2(onReadableDestroy.bind(void 0, { subprocessStdout, subprocess, waitReadableDestroy })),
    highWaterMark: readableHighWaterMark,
    objectMode: readableObjectMode,
    encoding: readableEncoding
  });
  onStdoutFinished({
    subprocessStdout,
    onStdoutDataDone,
    readable: readable2,
    subprocess
  });
  return readable2;
};
var getSubprocessStdout = (subprocess, from, concurrentStreams) => {
  const subprocessStdout = getFromStream(subprocess, from);
  const waitReadableDestroy = addConcurrentStream(concurrentStreams, subprocessStdout, "readableDestroy");
  return { subprocessStdout, waitReadableDestroy };
};
var getReadableOptions = ({ readableEncoding, readableObjectMode, readableHighWaterMark }, binary) => binary ? { readableEncoding, readableObjectMode, readableHighWaterMark } : { readableEncoding, readableObjectMode: true, readableHighWaterMark: DEFAULT_OBJECT_HIGH_WATER_MARK };
var getReadableMethods = ({ subprocessStdout, subprocess, binary, encoding, preserveNewlines }) => {
  const onStdoutDataDone = createDeferred();
  const onStdoutData = iterateOnSubprocessStream({
    subprocessStdout,
    subprocess,
    binary,
    shouldEncode: !binary,
    encoding,
    preserveNewlines
  });
  return {
    read() {
      onRead(this, onStdoutData, onStdoutDataDone);
    },
    onStdoutDataDone
  };
};
var onRead = async (readable2, onStdoutData, onStdoutDataDone) => {
  try {
    const { value, done } = await onStdoutData.next();
    if (done) {
      onStdoutDataDone.resolve();
    } else {
      readable2.push(value);
    }
  } catch {
  }
};
var onStdoutFinished = async ({ subprocessStdout, onStdoutDataDone, readable: readable2, subprocess, subprocessStdin }) => {
  try {
    await waitForSubprocessStdout(subprocessStdout);
    await subprocess;
    await safeWaitForSubprocessStdin(subprocessStdin);
    await onStdoutDataDone;
    if (readable2.readable) {
      readable2.push(null);
    }
  } catch (error) {
    await safeWaitForSubprocessStdin(subprocessStdin);
    destroyOtherReadable(readable2, error);
  }
};
var onReadableDestroy = async ({ subprocessStdout, subprocess, waitReadableDestroy }, error) => {
  if (await waitForConcurrentStreams(waitReadableDestroy, subprocess)) {
    destroyOtherReadable(subprocessStdout, error);
    await waitForSubprocess(subprocess, error);
  }
};
var destroyOtherReadable = (stream, error) => {
  destroyOtherStream(stream, stream.readable, error);
};

// node_modules/execa/lib/convert/writable.js
import { Writable as Writable3 } from "node:stream";
import { callbackify as callbackify3 } from "node:util";
var createWritable = ({ subprocess, concurrentStreams }, { to } = {}) => {
  const { subprocessStdin, waitWritableFinal, waitWritableDestroy } = getSubprocessStdin(subprocess, to, concurrentStreams);
  const writable2 = new Writable3({
    ...getWritableMethods(subprocessStdin, subprocess, waitWritableFinal),
    destroy: callbackify3(onWritableDestroy.bind(void 0, {
      subprocessStdin,
      subprocess,
      waitWritableFinal,
      waitWritableDestroy
    })),
    highWaterMark: subprocessStdin.writableHighWaterMark,
    objectMode: subprocessStdin.writableObjectMode
  });
  onStdinFinished(subprocessStdin, writable2);
  return writable2;
};
var getSubprocessStdin = (subprocess, to, concurrentStreams) => {
  const subprocessStdin = getToStream(subprocess, to);
  const waitWritableFinal = addConcurrentStream(concurrentStreams, subprocessStdin, "writableFinal");
  const waitWritableDestroy = addConcurrentStream(concurrentStreams, subprocessStdin, "writableDestroy");
  return { subprocessStdin, waitWritableFinal, waitWritableDestroy };
};
var getWritableMethods = (subprocessStdin, subprocess, waitWritableFinal) => ({
  write: onWrite.bind(void 0, subprocessStdin),
  final: callbackify3(onWritableFinal.bind(void 0, subprocessStdin, subprocess, waitWritableFinal))
});
var onWrite = (subprocessStdin, chunk, encoding, done) => {
  if (subprocessStdin.write(chunk, encoding)) {
    done();
  } else {
    subprocessStdin.once("drain", done);
  }
};
var onWritableFinal = async (subprocessStdin, subprocess, waitWritableFinal) => {
  if (await waitForConcurrentStreams(waitWritableFinal, subprocess)) {
    if (subprocessStdin.writable) {
      subprocessStdin.end();
    }
    await subprocess;
  }
};
var onStdinFinished = async (subprocessStdin, writable2, subprocessStdout) => {
  try {
    await waitForSubprocessStdin(subprocessStdin);
    if (writable2.writable) {
      writable2.end();
    }
  } catch (error) {
    await safeWaitForSubprocessStdout(subprocessStdout);
    destroyOtherWritable(writable2, error);
  }
};
var onWritableDestroy = async ({ subprocessStdin, subprocess, waitWritableFinal, waitWritableDestroy }, error) => {
  await waitForConcurrentStreams(waitWritableFinal, subprocess);
  if (await waitForConcurrentStreams(waitWritableDestroy, subprocess)) {
    destroyOtherWritable(subprocessStdin, error);
    await waitForSubprocess(subprocess, error);
  }
};
var destroyOtherWritable = (stream, error) => {
  destroyOtherStream(stream, stream.writable, error);
};

// node_modules/execa/lib/convert/duplex.js
import { Duplex as Duplex3 } from "node:stream";
import { callbackify as callbackify4 } from "node:util";
var createDuplex = ({ subprocess, concurrentStreams, encoding }, { from, to, binary: binaryOption = true, preserveNewlines = true } = {}) => {
  const binary = binaryOption || BINARY_ENCODINGS.has(encoding);
  const { subprocessStdout, waitReadableDestroy } = getSubprocessStdout(subprocess, from, concurrentStreams);
  const { subprocessStdin, waitWritableFinal, waitWritableDestroy } = getSubprocessStdin(subprocess, to, concurrentStreams);
  const { readableEncoding, readableObjectMode, readableHighWaterMark } = getReadableOptions(subprocessStdout, binary);
  const { read, onStdoutDataDone } = getReadableMethods({
    subprocessStdout,
    subprocess,
    binary,
    encoding,
    preserveNewlines
  });
  const duplex2 = new Duplex3({
    read,
    ...getWritableMethods(subprocessStdin, subprocess, waitWritableFinal),
    destroy: callbackify4(onDuplexDestroy.bind(void 0, {
      subprocessStdout,
      subprocessStdin,
      subprocess,
      waitReadableDestroy,
      waitWritableFinal,
      waitWritableDestroy
    })),
    readableHighWaterMark,
    writableHighWaterMark: subprocessStdin.writableHighWaterMark,
    readableObjectMode,
    writableObjectMode: subprocessStdin.writableObjectMode,
    encoding: readableEncoding
  });
  onStdoutFinished({
    subprocessStdout,
    onStdoutDataDone,
    readable: duplex2,
    subprocess,
    subprocessStdin
  });
  onStdinFinished(subprocessStdin, duplex2, subprocessStdout);
  return duplex2;
};
var onDuplexDestroy = async ({ subprocessStdout, subprocessStdin, subprocess, waitReadableDestroy, waitWritableFinal, waitWritableDestroy }, error) => {
  await Promise.all([
    onReadableDestroy({ subprocessStdout, subprocess, waitReadableDestroy }, error),
    onWritableDestroy({
      subprocessStdin,
      subprocess,
      waitWritableFinal,
      waitWritableDestroy
    }, error)
  ]);
};

// node_modules/execa/lib/convert/iterable.js
var createIterable = (subprocess, encoding, {
  from,
  binary: binaryOption = false,
  preserveNewlines = false
} = {}) => {
  const binary = binaryOption || BINARY_ENCODINGS.has(encoding);
  const subprocessStdout = getFromStream(subprocess, from);
  const onStdoutData = iterateOnSubprocessStream({
    subprocessStdout,
    subprocess,
    binary,
    shouldEncode: true,
    encoding,
    preserveNewlines
  });
  return iterateOnStdoutData(onStdoutData, subprocessStdout, subprocess);
};
var iterateOnStdoutData = async function* (onStdoutData, subprocessStdout, subprocess) {
  try {
    yield* onStdoutData;
  } finally {
    if (subprocessStdout.readable) {
      subprocessStdout.destroy();
    }
    await subprocess;
  }
};

// node_modules/execa/lib/convert/add.js
var addConvertedStreams = (subprocess, { encoding }) => {
  const concurrentStreams = initializeConcurrentStreams();
  subprocess.readable = createReadable.bind(void 0, { subprocess, concurrentStreams, encoding });
  subprocess.writable = createWritable.bind(void 0, { subprocess, concurrentStreams });
  subprocess.duplex = createDuplex.bind(void 0, { subprocess, concurrentStreams, encoding });
  subprocess.iterable = createIterable.bind(void 0, subprocess, encoding);
  subprocess[Symbol.asyncIterator] = createIterable.bind(void 0, subprocess, encoding, {});
};

// node_modules/execa/lib/methods/promise.js
var mergePromise = (subprocess, promise) => {
  for (const [property, descriptor] of descriptors) {
    const value = descriptor.value.bind(promise);
    Reflect.defineProperty(subprocess, property, { ...descriptor, value });
  }
};
var nativePromisePrototype = (async () => {
})().constructor.prototype;
var descriptors = ["then", "catch", "finally"].map((property) => [
  property,
  Reflect.getOwnPropertyDescriptor(nativePromisePrototype, property)
]);

// node_modules/execa/lib/methods/main-async.js
var execaCoreAsync = (rawFile, rawArguments, rawOptions, createNested) => {
  const { file, commandArguments, command, escapedCommand, startTime, verboseInfo, options, fileDescriptors } = handleAsyncArguments(rawFile, rawArguments, rawOptions);
  const { subprocess, promise } = spawnSubprocessAsync({
    file,
    commandArguments,
    options,
    startTime,
    verboseInfo,
    command,
    escapedCommand,
    fileDescriptors
  });
  subprocess.pipe = pipeToSubprocess.bind(void 0, {
    source: subprocess,
    sourcePromise: promise,
    boundOptions: {},
    createNested
  });
  mergePromise(subprocess, promise);
  SUBPROCESS_OPTIONS.set(subprocess, { options, fileDescriptors });
  return subprocess;
};
var handleAsyncArguments = (rawFile, rawArguments, rawOptions) => {
  const { command, escapedCommand, startTime, verboseInfo } = handleCommand(rawFile, rawArguments, rawOptions);
  const { file, commandArguments, options: normalizedOptions } = normalizeOptions(rawFile, rawArguments, rawOptions);
  const options = handleAsyncOptions(normalizedOptions);
  const fileDescriptors = handleStdioAsync(options, verboseInfo);
  return {
    file,
    commandArguments,
    command,
    escapedCommand,
    startTime,
    verboseInfo,
    options,
    fileDescriptors
  };
};
var handleAsyncOptions = ({ timeout, signal, ...options }) => {
  if (signal !== void 0) {
    throw new TypeError('The "signal" option has been renamed to "cancelSignal" instead.');
  }
  return { ...options, timeoutDuration: timeout };
};
var spawnSubprocessAsync = ({ file, commandArguments, options, startTime, verboseInfo, command, escapedCommand, fileDescriptors }) => {
  let subprocess;
  try {
    subprocess = spawn(...concatenateShell(file, commandArguments, options));
  } catch (error) {
    return handleEarlyError({
      error,
      command,
      escapedCommand,
      fileDescriptors,
      options,
      startTime,
      verboseInfo
    });
  }
  const controller = new AbortController();
  setMaxListeners(Number.POSITIVE_INFINITY, controller.signal);
  const originalStreams = [...subprocess.stdio];
  pipeOutputAsync(subprocess, fileDescriptors, controller);
  cleanupOnExit(subprocess, options, controller);
  const context = {};
  const onInternalError = createDeferred();
  subprocess.kill = subprocessKill.bind(void 0, {
    kill: subprocess.kill.bind(subprocess),
    options,
    onInternalError,
    context,
    controller
  });
  subprocess.all = makeAllStream(subprocess, options);
  addConvertedStreams(subprocess, options);
  addIpcMethods(subprocess, options);
  const promise = handlePromise({
    subprocess,
    options,
    startTime,
    verboseInfo,
    fileDescriptors,
    originalStreams,
    command,
    escapedCommand,
    context,
    onInternalError,
    controller
  });
  return { subprocess, promise };
};
var handlePromise = async ({ subprocess, options, startTime, verboseInfo, fileDescriptors, originalStreams, command, escapedCommand, context, onInternalError, controller }) => {
  const [
    errorInfo,
    [exitCode, signal],
    stdioResults,
    allResult,
    ipcOutput
  ] = await waitForSubprocessResult({
    subprocess,
    options,
    context,
    verboseInfo,
    fileDescriptors,
    originalStreams,
    onInternalError,
    controller
  });
  controller.abort();
  onInternalError.resolve();
  const stdio = stdioResults.map((stdioResult, fdNumber) => stripNewline(stdioResult, options, fdNumber));
  const all = stripNewline(allResult, options, "all");
  const result = getAsyncResult({
    errorInfo,
    exitCode,
    signal,
    stdio,
    all,
    ipcOutput,
    context,
    options,
    command,
    escapedCommand,
    startTime
  });
  return handleResult(result, verboseInfo, options);
};
var getAsyncResult = ({ errorInfo, exitCode, signal, stdio, all, ipcOutput, context, options, command, escapedCommand, startTime }) => "error" in errorInfo ? makeError({
  error: errorInfo.error,
  command,
  escapedCommand,
  timedOut: context.terminationReason === "timeout",
  isCanceled: context.terminationReason === "cancel" || context.terminationReason === "gracefulCancel",
  isGracefullyCanceled: context.terminationReason === "gracefulCancel",
  isMaxBuffer: errorInfo.error instanceof MaxBufferError,
  isForcefullyTerminated: context.isForcefullyTerminated,
  exitCode,
  signal,
  stdio,
  all,
  ipcOutput,
  options,
  startTime,
  isSync: false
}) : makeSuccessResult({
  command,
  escapedCommand,
  stdio,
  all,
  ipcOutput,
  options,
  startTime
});

// node_modules/execa/lib/methods/bind.js
var mergeOptions = (boundOptions, options) => {
  const newOptions = Object.fromEntries(
    Object.entries(options).map(([optionName, optionValue]) => [
      optionName,
      mergeOption(optionName, boundOptions[optionName], optionValue)
    ])
  );
  return { ...boundOptions, ...newOptions };
};
var mergeOption = (optionName, boundOptionValue, optionValue) => {
  if (DEEP_OPTIONS.has(optionName) && isPlainObject(boundOptionValue) && isPlainObject(optionValue)) {
    return { ...boundOptionValue, ...optionValue };
  }
  return optionValue;
};
var DEEP_OPTIONS = /* @__PURE__ */ new Set(["env", ...FD_SPECIFIC_OPTIONS]);

// node_modules/execa/lib/methods/create.js
var createExeca = (mapArguments, boundOptions, deepOptions, setBoundExeca) => {
  const createNested = (mapArguments2, boundOptions2, setBoundExeca2) => createExeca(mapArguments2, boundOptions2, deepOptions, setBoundExeca2);
  const boundExeca = (...execaArguments) => callBoundExeca({
    mapArguments,
    deepOptions,
    boundOptions,
    setBoundExeca,
    createNested
  }, ...execaArguments);
  if (setBoundExeca !== void 0) {
    setBoundExeca(boundExeca, createNested, boundOptions);
  }
  return boundExeca;
};
var callBoundExeca = ({ mapArguments, deepOptions = {}, boundOptions = {}, setBoundExeca, createNested }, firstArgument, ...nextArguments) => {
  if (isPlainObject(firstArgument)) {
    return createNested(mapArguments, mergeOptions(boundOptions, firstArgument), setBoundExeca);
  }
  const { file, commandArguments, options, isSync } = parseArguments({
    mapArguments,
    firstArgument,
    nextArguments,
    deepOptions,
    boundOptions
  });
  return isSync ? execaCoreSync(file, commandArguments, options) : execaCoreAsync(file, commandArguments, options, createNested);
};
var parseArguments = ({ mapArguments, firstArgument, nextArguments, deepOptions, boundOptions }) => {
  const callArguments = isTemplateString(firstArgument) ? parseTemplates(firstArgument, nextArguments) : [firstArgument, ...nextArguments];
  const [initialFile, initialArguments, initialOptions] = normalizeParameters(...callArguments);
  const mergedOptions = mergeOptions(mergeOptions(deepOptions, boundOptions), initialOptions);
  const {
    file = initialFile,
    commandArguments = initialArguments,
    options = mergedOptions,
    isSync = false
  } = mapArguments({ file: initialFile, commandArguments: initialArguments, options: mergedOptions });
  return {
    file,
    commandArguments,
    options,
    isSync
  };
};

// node_modules/execa/lib/methods/command.js
var mapCommandAsync = ({ file, commandArguments }) => parseCommand(file, commandArguments);
var mapCommandSync = ({ file, commandArguments }) => ({ ...parseCommand(file, commandArguments), isSync: true });
var parseCommand = (command, unusedArguments) => {
  if (unusedArguments.length > 0) {
    throw new TypeError(`The command and its arguments must be passed as a single string: ${command} ${unusedArguments}.`);
  }
  const [file, ...commandArguments] = parseCommandString(command);
  return { file, commandArguments };
};
var parseCommandString = (command) => {
  if (typeof command !== "string") {
    throw new TypeError(`The command must be a string: ${String(command)}.`);
  }
  const trimmedCommand = command.trim();
  if (trimmedCommand === "") {
    return [];
  }
  const tokens = [];
  for (const token of trimmedCommand.split(SPACES_REGEXP)) {
    const previousToken = tokens.at(-1);
    if (previousToken && previousToken.endsWith("\\")) {
      tokens[tokens.length - 1] = `${previousToken.slice(0, -1)} ${token}`;
    } else {
      tokens.push(token);
    }
  }
  return tokens;
};
var SPACES_REGEXP = / +/g;

// node_modules/execa/lib/methods/script.js
var setScriptSync = (boundExeca, createNested, boundOptions) => {
  boundExeca.sync = createNested(mapScriptSync, boundOptions);
  boundExeca.s = boundExeca.sync;
};
var mapScriptAsync = ({ options }) => getScriptOptions(options);
var mapScriptSync = ({ options }) => ({ ...getScriptOptions(options), isSync: true });
var getScriptOptions = (options) => ({ options: { ...getScriptStdinOption(options), ...options } });
var getScriptStdinOption = ({ input, inputFile, stdio }) => input === void 0 && inputFile === void 0 && stdio === void 0 ? { stdin: "inherit" } : {};
var deepScriptOptions = { preferLocal: true };

// node_modules/execa/index.js
var execa = createExeca(() => ({}));
var execaSync = createExeca(() => ({ isSync: true }));
var execaCommand = createExeca(mapCommandAsync);
var execaCommandSync = createExeca(mapCommandSync);
var execaNode = createExeca(mapNode);
var $ = createExeca(mapScriptAsync, {}, deepScriptOptions, setScriptSync);
var {
  sendMessage: sendMessage2,
  getOneMessage: getOneMessage2,
  getEachMessage: getEachMessage2,
  getCancelSignal: getCancelSignal2
} = getIpcExport();

// packages/sandbox/src/box/remove-folder.ts
async function removeFolder(folder, { isLarge = false } = {}) {
  const attempt = (program, flags) => execa(program, [...flags, folder], { env: {}, extendEnv: false, reject: false });
  const remove = () => rm(folder, { recursive: true, force: true, maxRetries: 3 });
  if (isLarge) await attempt("rm", ["-rf", "--"]);
  await remove().catch(async () => {
    await attempt("chmod", ["-R", "u+rwX"]);
    await remove();
  });
}

// node_modules/eventsource-parser/dist/index.js
var ParseError = class extends Error {
  constructor(message, options) {
    super(message), this.name = "ParseError", this.type = options.type, this.field = options.field, this.value = options.value, this.line = options.line;
  }
};
var LF2 = 10;
var CR2 = 13;
var SPACE = 32;
function noop3(_arg) {
}
function createParser(config) {
  if (typeof config == "function")
    throw new TypeError(
      "`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?"
    );
  const { onEvent = noop3, onError = noop3, onRetry = noop3, onComment, maxBufferSize } = config, pendingFragments = [];
  let pendingFragmentsLength = 0, isFirstChunk = true, id, data = "", dataLines = 0, eventType, terminated = false;
  function feed(chunk) {
    if (terminated)
      throw new Error(
        "Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing."
      );
    if (isFirstChunk && (isFirstChunk = false, chunk.charCodeAt(0) === 239 && chunk.charCodeAt(1) === 187 && chunk.charCodeAt(2) === 191 && (chunk = chunk.slice(3))), pendingFragments.length === 0) {
      const trailing2 = processLines(chunk);
      trailing2 !== "" && (pendingFragments.push(trailing2), pendingFragmentsLength = trailing2.length), checkBufferSize();
      return;
    }
    if (chunk.indexOf(`
`) === -1 && chunk.indexOf("\r") === -1) {
      pendingFragments.push(chunk), pendingFragmentsLength += chunk.length, checkBufferSize();
      return;
    }
    pendingFragments.push(chunk);
    const input = pendingFragments.join("");
    pendingFragments.length = 0, pendingFragmentsLength = 0;
    const trailing = processLines(input);
    trailing !== "" && (pendingFragments.push(trailing), pendingFragmentsLength = trailing.length), checkBufferSize();
  }
  function checkBufferSize() {
    maxBufferSize !== void 0 && (pendingFragmentsLength + data.length <= maxBufferSize || (terminated = true, pendingFragments.length = 0, pendingFragmentsLength = 0, id = void 0, data = "", dataLines = 0, eventType = void 0, onError(
      new ParseError(`Buffered data exceeded max buffer size of ${maxBufferSize} characters`, {
        type: "max-buffer-size-exceeded"
      })
    )));
  }
  function processLines(chunk) {
    let searchIndex = 0;
    if (chunk.indexOf("\r") === -1) {
      let lfIndex = chunk.indexOf(`
`, searchIndex);
      for (; lfIndex !== -1; ) {
        if (searchIndex === lfIndex) {
          dataLines > 0 && onEvent({ id, event: eventType, data }), id = void 0, data = "", dataLines = 0, eventType = void 0, searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
          continue;
        }
        const firstCharCode = chunk.charCodeAt(searchIndex);
        if (isDataPrefix(chunk, searchIndex, firstCharCode)) {
          const valueStart = chunk.charCodeAt(searchIndex + 5) === SPACE ? searchIndex + 6 : searchIndex + 5, value = chunk.slice(valueStart, lfIndex);
          if (dataLines === 0 && chunk.charCodeAt(lfIndex + 1) === LF2) {
            onEvent({ id, event: eventType, data: value }), id = void 0, data = "", eventType = void 0, searchIndex = lfIndex + 2, lfIndex = chunk.indexOf(`
`, searchIndex);
            continue;
          }
          data = dataLines === 0 ? value : `${data}
${value}`, dataLines++;
        } else isEventPrefix(chunk, searchIndex, firstCharCode) ? eventType = chunk.slice(
          chunk.charCodeAt(searchIndex + 6) === SPACE ? searchIndex + 7 : searchIndex + 6,
          lfIndex
        ) || void 0 : parseLine(chunk, searchIndex, lfIndex);
        searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
      }
      return chunk.slice(searchIndex);
    }
    for (; searchIndex < chunk.length; ) {
      const crIndex = chunk.indexOf("\r", searchIndex), lfIndex = chunk.indexOf(`
`, searchIndex);
      let lineEnd = -1;
      if (crIndex !== -1 && lfIndex !== -1 ? lineEnd = crIndex < lfIndex ? crIndex : lfIndex : crIndex !== -1 ? crIndex === chunk.length - 1 ? lineEnd = -1 : lineEnd = crIndex : lfIndex !== -1 && (lineEnd = lfIndex), lineEnd === -1)
        break;
      parseLine(chunk, searchIndex, lineEnd), searchIndex = lineEnd + 1, chunk.charCodeAt(searchIndex - 1) === CR2 && chunk.charCodeAt(searchIndex) === LF2 && searchIndex++;
    }
    return chunk.slice(searchIndex);
  }
  function parseLine(chunk, start, end) {
    if (start === end) {
      dispatchEvent();
      return;
    }
    const firstCharCode = chunk.charCodeAt(start);
    if (isDataPrefix(chunk, start, firstCharCode)) {
      const valueStart = chunk.charCodeAt(start + 5) === SPACE ? start + 6 : start + 5, value2 = chunk.slice(valueStart, end);
      data = dataLines === 0 ? value2 : `${data}
${value2}`, dataLines++;
      return;
    }
    if (isEventPrefix(chunk, start, firstCharCode)) {
      eventType = chunk.slice(chunk.charCodeAt(start + 6) === SPACE ? start + 7 : start + 6, end) || void 0;
      return;
    }
    if (firstCharCode === 105 && chunk.charCodeAt(start + 1) === 100 && chunk.charCodeAt(start + 2) === 58) {
      const value2 = chunk.slice(chunk.charCodeAt(start + 3) === SPACE ? start + 4 : start + 3, end);
      value2.includes("\0") || (id = value2);
      return;
    }
    if (firstCharCode === 58) {
      if (onComment) {
        const line2 = chunk.slice(start, end);
        onComment(line2.slice(chunk.charCodeAt(start + 1) === SPACE ? 2 : 1));
      }
      return;
    }
    const line = chunk.slice(start, end), fieldSeparatorIndex = line.indexOf(":");
    if (fieldSeparatorIndex === -1) {
      processField(line, "", line);
      return;
    }
    const field = line.slice(0, fieldSeparatorIndex), offset = line.charCodeAt(fieldSeparatorIndex + 1) === SPACE ? 2 : 1, value = line.slice(fieldSeparatorIndex + offset);
    processField(field, value, line);
  }
  function processField(field, value, line) {
    switch (field) {
      case "event":
        eventType = value || void 0;
        break;
      case "data":
        data = dataLines === 0 ? value : `${data}
${value}`, dataLines++;
        break;
      case "id":
        value.includes("\0") || (id = value);
        break;
      case "retry":
        /^\d+$/.test(value) ? onRetry(parseInt(value, 10)) : onError(
          new ParseError(`Invalid \`retry\` value: "${value}"`, {
            type: "invalid-retry",
            value,
            line
          })
        );
        break;
      default:
        onError(
          new ParseError(
            `Unknown field "${field.length > 20 ? `${field.slice(0, 20)}\u2026` : field}"`,
            { type: "unknown-field", field, value, line }
          )
        );
        break;
    }
  }
  function dispatchEvent() {
    dataLines > 0 && onEvent({
      id,
      event: eventType,
      data
    }), id = void 0, data = "", dataLines = 0, eventType = void 0;
  }
  function reset2(options = {}) {
    if (options.consume && pendingFragments.length > 0) {
      const incompleteLine = pendingFragments.join("");
      parseLine(incompleteLine, 0, incompleteLine.length);
    }
    isFirstChunk = true, id = void 0, data = "", dataLines = 0, eventType = void 0, pendingFragments.length = 0, pendingFragmentsLength = 0, terminated = false;
  }
  return { feed, reset: reset2 };
}
function isDataPrefix(chunk, i3, firstCharCode) {
  return firstCharCode === 100 && chunk.charCodeAt(i3 + 1) === 97 && chunk.charCodeAt(i3 + 2) === 116 && chunk.charCodeAt(i3 + 3) === 97 && chunk.charCodeAt(i3 + 4) === 58;
}
function isEventPrefix(chunk, i3, firstCharCode) {
  return firstCharCode === 101 && chunk.charCodeAt(i3 + 1) === 118 && chunk.charCodeAt(i3 + 2) === 101 && chunk.charCodeAt(i3 + 3) === 110 && chunk.charCodeAt(i3 + 4) === 116 && chunk.charCodeAt(i3 + 5) === 58;
}

// packages/sandbox/src/providers/server-sent-events.ts
var MAX_EVENT_CHARACTERS = 2 ** 25;
var serverSentEvents = (contentType, onEvent) => {
  if (!contentType.includes("text/event-stream")) return null;
  const decoder = new TextDecoder();
  const parser = createParser({
    maxBufferSize: MAX_EVENT_CHARACTERS,
    onEvent: ({ data }) => onEvent(data)
  });
  return {
    feed: (chunk) => parser.feed(decoder.decode(chunk, { stream: true })),
    // The last event may lack its blank line.
    end: () => parser.feed("\n\n")
  };
};

// packages/sandbox/src/providers/anthropic/prices.ts
function price(input, output, cacheRead) {
  return { input, output, cacheRead, cacheWrite: input * 1.25 };
}
var ANTHROPIC_PRICES = {
  "claude-fable-5-2": price(8, 40, 0.2),
  "claude-fable-5-1": price(10, 50, 0.25),
  "claude-fable-5": price(10, 50, 1),
  "claude-opus-5-6": price(4, 20, 0.2),
  "claude-opus-5-5": price(4, 20, 0.2),
  "claude-opus-5": price(5, 25, 0.5),
  "claude-opus-4-8": price(5, 25, 0.5),
  "claude-opus-4-7": price(5, 25, 0.5),
  "claude-opus-4-6": price(5, 25, 0.5),
  "claude-opus-4-5": price(5, 25, 0.5),
  "claude-sonnet-5-6": price(2, 10, 0.1),
  "claude-sonnet-5-5": price(2, 10, 0.1),
  "claude-sonnet-5": price(2, 10, 0.2),
  "claude-sonnet-4-6": price(3, 15, 0.3),
  "claude-haiku-5-5": {
    ...price(0.1, 0.5, 0.01),
    longPrompt: { above: 1e5, input: 5, output: 5 }
  },
  "claude-haiku-4-5": price(1, 5, 0.1)
};

// packages/sandbox/src/providers/anthropic/request-schema.ts
var anyValue = optional(unknown());
var TextSchema = looseObject({ type: literal("text") });
var MediaSchema = looseObject({
  type: picklist(["image", "document"]),
  source: strictObject({
    type: picklist(["base64", "text"]),
    media_type: string(),
    data: string()
  })
});
function contentOf(block) {
  return lazy((input) => typeof input === "string" ? string() : array(block));
}
var ResultPartSchema = variant("type", [
  TextSchema,
  MediaSchema,
  looseObject({ type: literal("tool_reference") })
]);
var BlockSchema = variant("type", [
  looseObject({ type: picklist(["text", "tool_use", "thinking", "redacted_thinking"]) }),
  looseObject({
    type: literal("tool_result"),
    content: optional(contentOf(ResultPartSchema))
  }),
  MediaSchema
]);
var MessagesBodySchema = strictObject({
  model: string(),
  messages: array(
    strictObject({ role: string(), content: contentOf(BlockSchema), output_config: anyValue })
  ),
  system: optional(contentOf(TextSchema)),
  // Every tool that runs at Anthropic has a type of its own.
  tools: optional(array(looseObject({ type: nullish(literal("custom")) }))),
  cache_control: anyValue,
  context_management: nullish(
    strictObject({
      // Compaction at the provider is billed outside a response's totals.
      edits: array(looseObject({ type: pipe(string(), startsWith("clear_")) }))
    })
  ),
  max_tokens: optional(pipe(number(), minValue(0))),
  metadata: anyValue,
  output_config: anyValue,
  stop_sequences: anyValue,
  stream: anyValue,
  temperature: anyValue,
  thinking: anyValue,
  tool_choice: anyValue,
  top_k: anyValue,
  top_p: anyValue
});
var MessagesRequestSchema = pipe(
  MessagesBodySchema,
  transform((body) => ({ body, model: body.model, maxOutputTokens: body.max_tokens }))
);

// packages/sandbox/src/providers/anthropic/usage.ts
var count2 = nullish(number(), 0);
var UsageSchema = object({
  input_tokens: count2,
  output_tokens: count2,
  cache_read_input_tokens: count2,
  cache_creation_input_tokens: count2,
  cache_creation: nullish(object({ ephemeral_1h_input_tokens: count2 }))
});
var ReportSchema = union([
  object({ message: object({ usage: UsageSchema }) }),
  object({ usage: UsageSchema })
]);
var readMessagesUsage = (json) => {
  const { success, output: report } = safeParse(ReportSchema, json);
  if (!success) return null;
  const isFinal = "usage" in report;
  const { usage } = isFinal ? report : report.message;
  const tokens = {
    input: usage.input_tokens,
    output: usage.output_tokens,
    cacheRead: usage.cache_read_input_tokens,
    cacheWrite: usage.cache_creation_input_tokens,
    cacheWriteHour: usage.cache_creation?.ephemeral_1h_input_tokens ?? 0
  };
  return { tokens, isFinal };
};

// packages/sandbox/src/providers/anthropic/anthropic.ts
var OAUTH_BETA = "oauth-2025-04-20";
var anthropic = {
  name: "anthropic",
  api: "messages",
  chosenBy: [],
  credentials: [
    { name: "anthropicApiKey", type: "api-key", variables: ["ANTHROPIC_API_KEY"] },
    { name: "claudeOauthToken", type: "oauth", variables: ["CLAUDE_CODE_OAUTH_TOKEN"] }
  ],
  credentialAdvice: "Give a valid API key (ANTHROPIC_API_KEY), or a subscription token from `claude setup-token` (CLAUDE_CODE_OAUTH_TOKEN); in the Action, credentials-token with the matching credentials-type.",
  urlVariable: "ANTHROPIC_BASE_URL",
  settings: [],
  defaultUrl: () => "https://api.anthropic.com",
  prices: ANTHROPIC_PRICES,
  agentVariables: ({ url, credential }) => ({
    ...url && { ANTHROPIC_BASE_URL: url },
    ...credential?.type === "api-key" && { ANTHROPIC_API_KEY: credential.value },
    ...credential?.type === "oauth" && { CLAUDE_CODE_OAUTH_TOKEN: credential.value }
  }),
  basePath: "",
  route(target) {
    const path40 = target.replace(/\?beta=true$/, "");
    if (path40 === "/v1/messages") return { isBilled: true };
    return path40 === "/v1/messages/count_tokens" ? { isBilled: false } : null;
  },
  requestSchema: MessagesRequestSchema,
  requestHeaders: [
    "anthropic-beta",
    "anthropic-dangerous-direct-browser-access",
    "anthropic-version",
    "x-app",
    "x-claude-code-session-id"
  ],
  responseHeaders: /^anthropic-ratelimit-/,
  signer: (credential) => ({ headers }) => {
    if (!credential) return headers;
    const { type, value } = credential;
    if (type === "api-key") return { ...headers, "x-api-key": value };
    const betas = [...new Set(headers["anthropic-beta"]?.split(",")).add(OAUTH_BETA)];
    return { ...headers, authorization: `Bearer ${value}`, "anthropic-beta": betas.join(",") };
  },
  streamDecoder: serverSentEvents,
  readUsage: readMessagesUsage,
  errorBody: (status, message) => ({
    type: "error",
    error: { type: status < 500 ? "invalid_request_error" : "api_error", message }
  }),
  // After a 400, Claude Code tries a dozen variants of its request.
  unreachableStatus: 502
};

// packages/sandbox/src/providers/anthropic/pinned-models.ts
var PINNED_MODELS = [
  "ANTHROPIC_MODEL",
  "ANTHROPIC_SMALL_FAST_MODEL",
  ...["FABLE", "OPUS", "SONNET", "HAIKU"].map((family) => `ANTHROPIC_DEFAULT_${family}_MODEL`)
];

// packages/sandbox/src/providers/entra.ts
import path11 from "node:path";
var SCOPE = "https://ai.azure.com/.default";
var PROOFS = [
  "ACTIONS_ID_TOKEN_REQUEST_TOKEN",
  "AZURE_CLIENT_CERTIFICATE_PATH",
  "AZURE_CLIENT_SECRET",
  "AZURE_FEDERATED_TOKEN_FILE",
  "IDENTITY_ENDPOINT"
];
var ENTRA_IDENTITY = {
  variables: [
    "AZURE_TENANT_ID",
    "AZURE_CLIENT_ID",
    "AZURE_CLIENT_CERTIFICATE_PATH",
    "AZURE_CLIENT_SEND_CERTIFICATE_CHAIN",
    "AZURE_FEDERATED_TOKEN_FILE",
    "AZURE_AUTHORITY_HOST",
    "AZURE_TOKEN_CREDENTIALS",
    "AZURE_CONFIG_DIR",
    "AZURE_POD_IDENTITY_AUTHORITY_HOST",
    "ACTIONS_ID_TOKEN_REQUEST_URL",
    "IDENTITY_ENDPOINT",
    "IDENTITY_SERVER_THUMBPRINT",
    "IMDS_ENDPOINT",
    "MSI_ENDPOINT"
  ],
  secrets: [
    "AZURE_CLIENT_SECRET",
    "AZURE_CLIENT_CERTIFICATE_PASSWORD",
    "AZURE_PASSWORD",
    "ACTIONS_ID_TOKEN_REQUEST_TOKEN",
    "IDENTITY_HEADER",
    "MSI_SECRET"
  ],
  // Elsewhere, the app's id may well come with `az login` or a managed identity.
  lacksProof: (env) => Boolean(env.GITHUB_ACTIONS && env.AZURE_CLIENT_ID) && !PROOFS.some((name) => env[name]),
  files: (env) => [
    env.AZURE_CLIENT_CERTIFICATE_PATH,
    env.AZURE_FEDERATED_TOKEN_FILE,
    env.AZURE_CONFIG_DIR,
    ...[".azure", ".azd"].map((folder) => env.HOME && path11.join(env.HOME, folder))
  ].flatMap((file) => file ? [path11.resolve(file)] : [])
};
async function entraSigner(context) {
  const { entraTokens } = await import("./entra-tokens-WNAEKULW.mjs");
  const getToken = entraTokens(SCOPE, context);
  return async ({ headers }) => {
    const token = await getToken();
    context.addSecret(token);
    return { ...headers, authorization: `Bearer ${token}` };
  };
}

// packages/sandbox/src/providers/openai/prices.ts
var LONG_PROMPT = { above: 272e3, input: 2, output: 1.5 };
function price2(input, output, cacheRead) {
  return { input, output, cacheRead, cacheWrite: input * 1.25, longPrompt: LONG_PROMPT };
}
var OPENAI_PRICES = {
  "gpt-6.3-astra": price2(8, 40, 0.4),
  "gpt-6.2-astra": price2(8, 40, 0.4),
  "gpt-6.2-sol": price2(2, 10, 0.1),
  "gpt-6.1-sol": price2(2, 10, 0.1),
  "gpt-6.1-terra": price2(1, 5, 0.05),
  "gpt-6-astra": price2(10, 50, 1),
  "gpt-6-sol": price2(2, 10, 0.2),
  "gpt-6-luna": price2(0.1, 0.5, 0.01),
  "gpt-6-cyber": price2(20, 100, 2),
  "gpt-5.6": price2(5, 30, 0.5),
  "gpt-5.6-sol": price2(5, 30, 0.5),
  "gpt-5.6-terra": price2(2, 12, 0.2),
  "gpt-5.6-luna": price2(0.2, 1.2, 0.02),
  "gpt-5.5": { input: 5, output: 30, cacheRead: 0.5, longPrompt: LONG_PROMPT },
  "gpt-5.5-pro": { input: 30, output: 180, longPrompt: LONG_PROMPT },
  "gpt-5.4": { input: 2.5, output: 15, cacheRead: 0.25, longPrompt: LONG_PROMPT },
  "gpt-5.4-pro": { input: 30, output: 180, longPrompt: LONG_PROMPT },
  "gpt-5.4-mini": { input: 0.75, output: 4.5, cacheRead: 0.075 },
  "gpt-5.4-nano": { input: 0.2, output: 1.25, cacheRead: 0.02 },
  "gpt-5.3-codex": { input: 1.75, output: 14, cacheRead: 0.175 },
  "gpt-5.2": { input: 1.75, output: 14, cacheRead: 0.175 },
  "gpt-5.1": { input: 1.25, output: 10, cacheRead: 0.125 }
};

// packages/sandbox/src/providers/openai/request-schema.ts
var SEARCH_MODEL = /search|sonar|:online/i;
var anyValue2 = optional(unknown());
var PartSchema = variant("type", [
  looseObject({
    type: picklist(["input_text", "output_text", "text", "refusal", "encrypted_content"])
  }),
  strictObject({
    type: literal("input_image"),
    image_url: pipe(string(), startsWith("data:")),
    detail: anyValue2
  })
]);
var ContentSchema = lazy(
  (input) => typeof input === "string" ? string() : array(PartSchema)
);
var LocalToolSchema = looseObject({ type: picklist(["function", "custom"]) });
var ToolsSchema = array(
  variant("type", [
    LocalToolSchema,
    looseObject({ type: literal("namespace"), tools: array(LocalToolSchema) }),
    looseObject({ type: literal("tool_search"), execution: literal("client") })
  ])
);
var ItemSchema = variant("type", [
  looseObject({
    type: optional(picklist(["message", "agent_message"])),
    content: ContentSchema
  }),
  looseObject({
    type: picklist(["function_call_output", "custom_tool_call_output"]),
    output: ContentSchema
  }),
  // Tools can be declared in the middle of a conversation too.
  looseObject({
    type: picklist(["additional_tools", "tool_search_output"]),
    tools: ToolsSchema
  }),
  strictObject({ type: literal("configuration_update"), id: anyValue2, reasoning: anyValue2 }),
  looseObject({
    type: picklist([
      "function_call",
      "custom_tool_call",
      "tool_search_call",
      "reasoning",
      "compaction",
      "compaction_trigger",
      "context_compaction"
    ])
  })
]);
var BodySchema = strictObject({
  model: pipe(
    string(),
    check((model) => !SEARCH_MODEL.test(model))
  ),
  input: lazy((input) => typeof input === "string" ? string() : array(ItemSchema)),
  instructions: nullish(string()),
  tools: optional(ToolsSchema),
  tool_choice: optional(union([picklist(["auto", "none", "required"]), LocalToolSchema])),
  // Left out, it means that the response is kept in the key's account.
  store: optional(literal(false), false),
  // The faster tiers cost a multiple of the price that is counted.
  service_tier: nullish(picklist(["default", "flex"])),
  client_metadata: anyValue2,
  include: anyValue2,
  max_output_tokens: nullish(pipe(number(), minValue(0))),
  parallel_tool_calls: anyValue2,
  prompt_cache_key: anyValue2,
  prompt_cache_options: anyValue2,
  reasoning: anyValue2,
  stream: anyValue2,
  stream_options: anyValue2,
  temperature: anyValue2,
  text: anyValue2,
  top_p: anyValue2
});
var ResponsesRequestSchema = pipe(
  BodySchema,
  transform((body) => ({
    body,
    model: body.model,
    maxOutputTokens: body.max_output_tokens ?? void 0
  }))
);

// packages/sandbox/src/providers/openai/usage.ts
var count3 = nullish(number(), 0);
var ResponseSchema = object({
  usage: object({
    input_tokens: number(),
    output_tokens: number(),
    input_tokens_details: nullish(
      object({ cached_tokens: count3, cache_write_tokens: count3 }),
      {}
    )
  })
});
var ReportSchema2 = union([object({ response: ResponseSchema }), ResponseSchema]);
var readResponsesUsage = (json) => {
  const { success, output: report } = safeParse(ReportSchema2, json);
  if (!success) return null;
  const { usage } = "response" in report ? report.response : report;
  const { cached_tokens: cacheRead, cache_write_tokens: cacheWrite } = usage.input_tokens_details;
  const input = Math.max(0, usage.input_tokens - cacheRead - cacheWrite);
  return { tokens: { input, output: usage.output_tokens, cacheRead, cacheWrite }, isFinal: true };
};

// packages/sandbox/src/providers/openai/openai.ts
var openai = {
  name: "openai",
  api: "responses",
  chosenBy: [],
  credentials: [
    { name: "openaiApiKey", type: "api-key", variables: ["OPENAI_API_KEY", "CODEX_API_KEY"] }
  ],
  credentialAdvice: "Give a valid OpenAI API key (OPENAI_API_KEY); in the Action, credentials-token.",
  urlVariable: "OPENAI_BASE_URL",
  settings: [],
  defaultUrl: () => "https://api.openai.com/v1",
  prices: OPENAI_PRICES,
  // Codex takes the URL from its configuration, not from a variable.
  agentVariables: ({ credential }) => ({ ...credential && { CODEX_API_KEY: credential.value } }),
  basePath: "/v1",
  route: (target) => target === "/responses" ? { isBilled: true } : null,
  requestSchema: ResponsesRequestSchema,
  // Not x-codex-exclude, which asks for parts of the usage to be left out of a response.
  requestHeaders: [
    "originator",
    "session-id",
    "thread-id",
    "x-client-request-id",
    "x-codex-beta-features",
    "x-codex-turn-state",
    "x-openai-internal-codex-responses-lite"
  ],
  responseHeaders: /^x-codex-turn-state$/,
  signer: (credential) => ({ headers }) => ({
    ...headers,
    ...credential && { authorization: `Bearer ${credential.value}` }
  }),
  streamDecoder: serverSentEvents,
  readUsage: readResponsesUsage,
  errorBody: (status, message) => ({
    error: { type: status < 500 ? "invalid_request_error" : "api_error", message }
  }),
  // Codex retries any 5xx, and ignores x-should-retry.
  unreachableStatus: 400
};

// packages/sandbox/src/providers/openai/plain-tools.ts
var PLAIN_TOOLS = {
  agents: { enabled: false },
  features: { multi_agent: false, goals: false },
  tools: { experimental_request_user_input: { enabled: false } }
};
var PLAIN_MODEL = {
  use_responses_lite: false,
  supports_reasoning_effort_updates: false,
  experimental_supported_tools: []
};

// packages/sandbox/src/providers/azure/azure.ts
var WHOLE_ROUTE = /\/openai\/(v1\/|deployments\/[^/]+\/)?(responses|chat\/completions)\/?$/;
var azure = {
  ...openai,
  name: "azure",
  chosenBy: ["AZURE_OPENAI_ENDPOINT", "AZURE_OPENAI_BASE_URL", "AZURE_OPENAI_API_KEY"],
  credentials: [
    { name: "azureOpenaiApiKey", type: "api-key", variables: ["AZURE_OPENAI_API_KEY"] }
  ],
  keyless: ENTRA_IDENTITY,
  credentialAdvice: "Give the resource's key (AZURE_OPENAI_API_KEY; in the Action, credentials-token), or sign in to Microsoft Entra ID with the role Cognitive Services OpenAI User: run `az login`, or name an app in AZURE_TENANT_ID and AZURE_CLIENT_ID.",
  urlVariable: "AZURE_OPENAI_BASE_URL",
  settings: ["AZURE_OPENAI_ENDPOINT"],
  defaultUrl: resourceUrl,
  // A gateway's base URL can have any path, so only what is plainly Azure's is changed.
  baseOf: (url) => url.hostname.endsWith(".azure.com") || WHOLE_ROUTE.test(url.pathname) ? v1Api(url) : url,
  prices: {},
  modelTraits: PLAIN_MODEL,
  agentConfig(_access, model) {
    if (model) return PLAIN_TOOLS;
    throw new BugbotError(
      "setup",
      "Azure OpenAI has no default model. Set model to the name of your deployment."
    );
  },
  signer: (credential, context) => credential ? ({ headers }) => ({ ...headers, "api-key": credential.value }) : entraSigner(context)
};
function resourceUrl(env) {
  const endpoint = env.AZURE_OPENAI_ENDPOINT?.trim() ?? "";
  const url = URL.canParse(endpoint) ? new URL(endpoint) : null;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new BugbotError(
      "setup",
      "Azure OpenAI needs your resource's address. Set AZURE_OPENAI_ENDPOINT to one such as https://NAME.openai.azure.com, or model-url to the same with /openai/v1."
    );
  }
  return v1Api(url).href;
}
function v1Api(given) {
  const url = new URL(given);
  const segments = url.pathname.split("/").filter(Boolean);
  const api = segments.lastIndexOf("openai");
  url.pathname = [...api < 0 ? segments : segments.slice(0, api), "openai", "v1"].join("/");
  url.searchParams.delete("api-version");
  return url;
}

// packages/sandbox/src/providers/bedrock/aws-account.ts
import path12 from "node:path";

// packages/sandbox/src/providers/anthropic/regional-price.ts
var PREMIUM = 1.1;
function regionalPrice(price3) {
  const { input, output, cacheRead = input, cacheWrite = input } = price3;
  return {
    ...price3,
    input: input * PREMIUM,
    output: output * PREMIUM,
    cacheRead: cacheRead * PREMIUM,
    cacheWrite: cacheWrite * PREMIUM
  };
}

// packages/sandbox/src/providers/bedrock/model-id.ts
var PLAIN_ID = /^[a-z\d][a-z\d.-]{0,127}(:[a-z\d]{1,16}){0,2}$/i;
var ARN = /^arn:aws(?:-[a-z-]{1,16})?:bedrock:[a-z\d-]{0,32}:(?:\d{12})?:(?:foundation-model|inference-profile|application-inference-profile|provisioned-model)\/(?<id>.*)$/;
var CLAUDE_ID = /^(?:(?<geography>[a-z-]+)\.)?anthropic\.(?<name>[^:]+?)(?:-v\d+)?(?::.*)?$/;
function isModelId(model) {
  return PLAIN_ID.test(withoutArn(model));
}
function bedrockPrice(model, listed, region) {
  if (!isModelId(model) || region.startsWith("us-gov-")) return void 0;
  const { geography, name } = CLAUDE_ID.exec(withoutArn(model))?.groups ?? {};
  const price3 = name === void 0 ? void 0 : listed(name);
  return price3 && geography !== "global" ? regionalPrice(price3) : price3;
}
function withoutArn(model) {
  return ARN.exec(model)?.groups?.id ?? model;
}

// packages/sandbox/src/providers/bedrock/aws-account.ts
var FILE_VARIABLES = ["AWS_WEB_IDENTITY_TOKEN_FILE", "AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE"];
var PROOFS2 = [
  "ACTIONS_ID_TOKEN_REQUEST_TOKEN",
  "AWS_ACCESS_KEY_ID",
  "AWS_PROFILE",
  "AWS_WEB_IDENTITY_TOKEN_FILE"
];
var AWS_IDENTITY = {
  variables: [
    ...FILE_VARIABLES,
    "ACTIONS_ID_TOKEN_REQUEST_URL",
    "AWS_ACCESS_KEY_ID",
    "AWS_CONFIG_FILE",
    "AWS_CONTAINER_CREDENTIALS_FULL_URI",
    "AWS_CONTAINER_CREDENTIALS_RELATIVE_URI",
    "AWS_EC2_METADATA_DISABLED",
    "AWS_EC2_METADATA_SERVICE_ENDPOINT",
    "AWS_EC2_METADATA_SERVICE_ENDPOINT_MODE",
    "AWS_EC2_METADATA_V1_DISABLED",
    "AWS_ENDPOINT_URL_STS",
    "AWS_LOGIN_CACHE_DIRECTORY",
    "AWS_PROFILE",
    "AWS_ROLE_ARN",
    "AWS_ROLE_SESSION_NAME",
    "AWS_SHARED_CREDENTIALS_FILE"
  ],
  secrets: [
    "ACTIONS_ID_TOKEN_REQUEST_TOKEN",
    "AWS_SECRET_ACCESS_KEY",
    "AWS_SESSION_TOKEN",
    "AWS_CONTAINER_AUTHORIZATION_TOKEN"
  ],
  lacksProof: (env) => Boolean(env.AWS_ROLE_ARN) && !PROOFS2.some((name) => env[name]),
  files: (env) => [
    awsFolder(env),
    ...Object.values(sharedFiles(env)),
    ...[...FILE_VARIABLES, "AWS_LOGIN_CACHE_DIRECTORY"].flatMap((name) => env[name] || [])
  ].map((file) => path12.resolve(file))
};
function awsAccount(service) {
  return {
    credentials: [
      { name: "bedrockApiKey", type: "api-key", variables: ["AWS_BEARER_TOKEN_BEDROCK"] }
    ],
    keyless: AWS_IDENTITY,
    credentialAdvice: "Give a Bedrock API key (AWS_BEARER_TOKEN_BEDROCK), or AWS credentials that may invoke the model in AWS_REGION: AWS_ACCESS_KEY_ID with AWS_SECRET_ACCESS_KEY, AWS_PROFILE, or AWS_ROLE_ARN with AWS_WEB_IDENTITY_TOKEN_FILE or, in GitHub Actions, with id-token: write.",
    settings: ["AWS_REGION", "AWS_DEFAULT_REGION"],
    prices: {},
    priceOf: (model, listed, env) => bedrockPrice(model, listed, awsRegion(env)),
    async signer(credential, context) {
      const region = awsRegion(context.env);
      if (credential) {
        return ({ headers }) => ({ ...headers, authorization: `Bearer ${credential.value}` });
      }
      const { awsSigner } = await import("./aws-signer-LZF6BF4W.mjs");
      return awsSigner({ service, region }, context);
    }
  };
}
var awsAgentVariables = ({ credential }, env) => ({
  ...credential && { ANTHROPIC_AUTH_TOKEN: credential.value },
  // It chooses a model's geography, such as `eu.`, by the region.
  AWS_REGION: awsRegion(env),
  // Its own AWS client must not look for the machine's role.
  AWS_EC2_METADATA_DISABLED: "true"
});

// packages/sandbox/src/providers/bedrock/request-schema.ts
var InvokeRequestSchema = pipe(
  strictObject({
    ...omit(MessagesBodySchema, ["model", "stream"]).entries,
    anthropic_version: string(),
    anthropic_beta: optional(array(string()))
  }),
  transform((body) => ({ body, maxOutputTokens: body.max_tokens }))
);

// packages/sandbox/src/providers/bedrock/bedrock.ts
var INVOKE = /^\/model\/((?:[\w.:-]|%2F|%3A){1,2048})\/invoke(?:-with-response-stream)?$/;
var bedrock = {
  ...awsAccount("bedrock"),
  name: "bedrock",
  api: "messages",
  chosenBy: ["CLAUDE_CODE_USE_BEDROCK"],
  urlVariable: "ANTHROPIC_BEDROCK_BASE_URL",
  defaultUrl: (env) => `https://bedrock-runtime.${awsRegion(env)}.amazonaws.com`,
  agentVariables: (access, env) => ({
    ...awsAgentVariables(access, env),
    CLAUDE_CODE_USE_BEDROCK: "1",
    CLAUDE_CODE_SKIP_BEDROCK_AUTH: "1",
    ...access.url && { ANTHROPIC_BEDROCK_BASE_URL: access.url }
  }),
  basePath: "",
  route(target) {
    const model = decodeURIComponent(INVOKE.exec(target)?.[1] ?? "");
    return isModelId(model) ? { isBilled: true, model } : null;
  },
  requestSchema: InvokeRequestSchema,
  // Bedrock's own headers would choose a dearer tier of service.
  requestHeaders: [],
  responseHeaders: /^x-amzn-(requestid|errortype|bedrock-.*)$/,
  streamDecoder: { load: async () => (await import("./event-stream-HW6L54FY.mjs")).awsEventStream },
  readUsage: readMessagesUsage,
  errorBody: (_status, message) => ({ message }),
  unreachableStatus: 502
};

// packages/sandbox/src/providers/mantle/mantle.ts
var mantle = {
  ...anthropic,
  ...awsAccount("bedrock-mantle"),
  name: "mantle",
  chosenBy: ["CLAUDE_CODE_USE_MANTLE"],
  urlVariable: "ANTHROPIC_BEDROCK_MANTLE_BASE_URL",
  defaultUrl: (env) => `https://bedrock-mantle.${awsRegion(env)}.api.aws/anthropic`,
  agentVariables: (access, env) => ({
    ...awsAgentVariables(access, env),
    CLAUDE_CODE_USE_MANTLE: "1",
    CLAUDE_CODE_SKIP_MANTLE_AUTH: "1",
    ...access.url && { ANTHROPIC_BEDROCK_MANTLE_BASE_URL: access.url }
  }),
  responseHeaders: /^(x-amzn-requestid|anthropic-ratelimit-.*)$/
};

// packages/sandbox/src/providers/foundry/foundry.ts
var foundry = {
  ...anthropic,
  name: "foundry",
  chosenBy: ["CLAUDE_CODE_USE_FOUNDRY"],
  // In Claude Code's own order.
  credentials: [
    { name: "foundryToken", type: "oauth", variables: ["ANTHROPIC_FOUNDRY_AUTH_TOKEN"] },
    { name: "foundryApiKey", type: "api-key", variables: ["ANTHROPIC_FOUNDRY_API_KEY"] }
  ],
  keyless: ENTRA_IDENTITY,
  credentialAdvice: "Give the resource's key (ANTHROPIC_FOUNDRY_API_KEY), or sign in to Microsoft Entra ID with the role Cognitive Services User: AZURE_TENANT_ID and AZURE_CLIENT_ID with a secret or a federated token, or `az login`.",
  urlVariable: "ANTHROPIC_FOUNDRY_BASE_URL",
  settings: ["ANTHROPIC_FOUNDRY_RESOURCE"],
  defaultUrl: (env) => `https://${resourceOf(env)}.services.ai.azure.com/anthropic`,
  // The portal shows a resource's address bare, with a project, or with the whole route.
  baseOf(given) {
    const url = new URL(given);
    url.pathname = url.hostname.endsWith(".services.ai.azure.com") ? "/anthropic" : url.pathname.replace(/\/v1\/messages\/?$/, "");
    return url;
  },
  prices: {},
  // With a key, Claude Code does not look for an identity of its own.
  agentVariables: ({ url, credential }) => ({
    CLAUDE_CODE_USE_FOUNDRY: "1",
    ...url && { ANTHROPIC_FOUNDRY_BASE_URL: url },
    ...credential && { ANTHROPIC_FOUNDRY_API_KEY: credential.value }
  }),
  responseHeaders: /^apim-request-id$/,
  signer(credential, context) {
    if (!credential) return entraSigner(context);
    const { type, value } = credential;
    const signature = type === "oauth" ? { authorization: `Bearer ${value}` } : { "x-api-key": value };
    return ({ headers }) => ({ ...headers, ...signature });
  }
};
function resourceOf(env) {
  const resource = env.ANTHROPIC_FOUNDRY_RESOURCE?.trim() ?? "";
  if (/^[a-z\d][a-z\d-]{0,62}$/i.test(resource)) return resource;
  const fault = resource ? "ANTHROPIC_FOUNDRY_RESOURCE is not a resource's name, which has only letters, digits and hyphens" : "Microsoft Foundry needs a resource";
  throw new BugbotError(
    "setup",
    `${fault}. Set ANTHROPIC_FOUNDRY_RESOURCE to the NAME in NAME.services.ai.azure.com, or model-url to the whole address, which ends in /anthropic.`
  );
}

// packages/sandbox/src/providers/local/local.ts
var local = {
  ...openai,
  name: "local",
  chosenBy: ["CODEX_OSS_BASE_URL"],
  // Not OPENAI_API_KEY, which is for OpenAI.
  credentials: [{ name: "localModelApiKey", type: "api-key", variables: ["LOCAL_MODEL_API_KEY"] }],
  keyless: "unsigned",
  credentialAdvice: "Give the key that the server was started with (LOCAL_MODEL_API_KEY); in the Action, credentials-token.",
  urlVariable: "CODEX_OSS_BASE_URL",
  defaultUrl() {
    throw new BugbotError(
      "setup",
      "The provider local needs its server's address. Set model-url to one such as http://localhost:11434/v1."
    );
  },
  // The servers print their address bare, and serve this API under /v1.
  baseOf: (url) => url.pathname === "/" ? new URL(`/v1${url.search}`, url) : url,
  prices: {},
  isFreeLocally: true,
  modelTraits: PLAIN_MODEL,
  agentConfig(_access, model) {
    if (model) return PLAIN_TOOLS;
    throw new BugbotError(
      "setup",
      "The provider local has no default model. Set model to the name that the server lists."
    );
  }
};

// packages/sandbox/src/providers/vertex/location.ts
var PROJECT_VARIABLES = [
  "ANTHROPIC_VERTEX_PROJECT_ID",
  "GOOGLE_CLOUD_PROJECT",
  "GCLOUD_PROJECT"
];
var DEFAULT_REGION = "us-east5";
function vertexRegion(env) {
  const region = env.CLOUD_ML_REGION?.trim() ?? "";
  if (/^[a-z0-9-]{0,40}$/.test(region)) return region || DEFAULT_REGION;
  throw new BugbotError(
    "setup",
    `CLOUD_ML_REGION is "${oneLine(region, 60)}", which is no region of Vertex AI. Give one such as global, eu or us-east5.`
  );
}
function vertexProject(env) {
  const variable = PROJECT_VARIABLES.find((name) => env[name]?.trim());
  if (!variable) {
    throw new BugbotError(
      "setup",
      "Vertex AI needs a Google Cloud project. Set ANTHROPIC_VERTEX_PROJECT_ID to its id."
    );
  }
  const project = env[variable]?.trim() ?? "";
  if (/^[a-z0-9][a-z0-9.:-]{0,99}$/.test(project)) return project;
  throw new BugbotError(
    "setup",
    `${variable} is "${oneLine(project, 60)}", which is no project's id. Give the id or number, not the name.`
  );
}
function vertexUrl(env) {
  const region = vertexRegion(env);
  if (region === "global") return "https://aiplatform.googleapis.com/v1";
  return ["us", "eu"].includes(region) ? `https://aiplatform.${region}.rep.googleapis.com/v1` : `https://${region}-aiplatform.googleapis.com/v1`;
}

// packages/sandbox/src/providers/vertex/vertex.ts
var CALL = /^([a-z0-9][\w.-]{0,99}(?:@[\w-]{1,30})?):(?:streamRawPredict|rawPredict)$/;
var COUNT_TOKENS = "count-tokens:rawPredict";
var VertexRequestSchema = pipe(
  strictObject({
    ...MessagesBodySchema.entries,
    model: optional(string()),
    anthropic_version: optional(string()),
    anthropic_beta: optional(array(string()))
  }),
  transform((body) => ({ body, maxOutputTokens: body.max_tokens }))
);
var vertex = {
  ...anthropic,
  name: "vertex",
  chosenBy: ["CLAUDE_CODE_USE_VERTEX"],
  credentials: [
    { name: "vertexAccessToken", type: "api-key", variables: ["CLOUDSDK_AUTH_ACCESS_TOKEN"] }
  ],
  keyless: GOOGLE_IDENTITY,
  credentialAdvice: "Name a credential file in GOOGLE_APPLICATION_CREDENTIALS, as google-github-actions/auth does, or run `gcloud auth application-default login`. The account needs the role Vertex AI User.",
  urlVariable: "ANTHROPIC_VERTEX_BASE_URL",
  settings: ["CLOUD_ML_REGION", ...PROJECT_VARIABLES],
  defaultUrl: vertexUrl,
  prices: {},
  priceOf(model, listed, env) {
    const price3 = listed(model.replace(/@default$/, ""));
    return price3 && vertexRegion(env) !== "global" ? regionalPrice(price3) : price3;
  },
  agentVariables: ({ url, credential }, env) => ({
    CLAUDE_CODE_USE_VERTEX: "1",
    ANTHROPIC_VERTEX_PROJECT_ID: vertexProject(env),
    CLOUD_ML_REGION: vertexRegion(env),
    ...url && { ANTHROPIC_VERTEX_BASE_URL: url },
    ...credential && {
      CLAUDE_CODE_SKIP_VERTEX_AUTH: "1",
      ANTHROPIC_AUTH_TOKEN: credential.value
    }
  }),
  basePath: "/v1",
  // The token may well reach other projects, regions and services.
  route(target, env) {
    const models = `/projects/${vertexProject(env)}/locations/${vertexRegion(env)}/publishers/anthropic/models/`;
    if (!target.startsWith(models)) return null;
    const call = target.slice(models.length);
    if (call === COUNT_TOKENS) return { isBilled: false };
    const model = CALL.exec(call)?.[1];
    return model ? { isBilled: true, model } : null;
  },
  requestSchema: VertexRequestSchema,
  async signer(credential, context) {
    vertexProject(context.env);
    vertexRegion(context.env);
    if (!credential) return (await import("./google-signer-EBNVGXYV.mjs")).googleSigner(context);
    return ({ headers }) => ({ ...headers, authorization: `Bearer ${credential.value}` });
  }
};

// packages/sandbox/src/providers/model-providers.ts
var MODEL_PROVIDERS = [
  anthropic,
  openai,
  bedrock,
  mantle,
  vertex,
  foundry,
  azure,
  local
];
var PROVIDER_VARIABLES = [...PINNED_MODELS, ...MODEL_PROVIDERS.flatMap(plainVariables)];
function plainVariables(provider) {
  const { chosenBy, urlVariable, settings, credentials, keyless } = provider;
  const keys = credentials.flatMap(({ variables }) => variables);
  const ofIdentity = typeof keyless === "object" ? keyless.variables : [];
  return [...chosenBy, urlVariable, ...settings, ...ofIdentity].filter(
    (name) => !keys.includes(name)
  );
}
function providerNamed(name) {
  const provider = MODEL_PROVIDERS.find((one) => one.name === name);
  if (provider) return provider;
  const names = MODEL_PROVIDERS.map((one) => one.name).join(", ");
  throw new BugbotError("setup", `There is no model provider ${name}. Choose one of ${names}.`);
}
function defaultProvider(api) {
  const provider = MODEL_PROVIDERS.find((one) => one.api === api);
  if (provider) return provider;
  throw new BugbotError("bug", `No model provider serves the ${api} API.`);
}

// packages/sandbox/src/budget/prices.ts
var SNAPSHOT_SUFFIX = /[-@](\d{8}|\d{4}-\d\d-\d\d|latest)$/;
function findPrice(prices, model) {
  return prices.get(model) ?? prices.get(model.replace(SNAPSHOT_SUFFIX, ""));
}
function highestRates(prices) {
  const highest = (rate) => Math.max(...prices.map(rate));
  return {
    ...prices.reduce((one, other) => other.output > one.output ? other : one),
    input: highest(({ input }) => input),
    cacheRead: highest(({ cacheRead = 0 }) => cacheRead),
    cacheWrite: highest(({ input, cacheWrite = input }) => cacheWrite)
  };
}
function promptOf({ input, cacheRead = 0, cacheWrite = 0 }) {
  return input + cacheRead + cacheWrite;
}
function costOf(tokens, price3, promptTokens) {
  const { input, output, cacheRead = 0, cacheWrite = 0, cacheWriteHour = 0 } = tokens;
  const { longPrompt } = price3;
  const times = longPrompt && promptTokens > longPrompt.above ? longPrompt : { input: 1, output: 1 };
  const prompt = input * price3.input + cacheRead * (price3.cacheRead ?? price3.input) + (cacheWrite - cacheWriteHour) * (price3.cacheWrite ?? price3.input) + cacheWriteHour * 2 * price3.input;
  return (prompt * times.input + output * price3.output * times.output) / 1e6;
}

// packages/sandbox/src/budget/budget.ts
var FREE = { input: 0, output: 0 };
var LONGEST_ANSWER = 128e3;
var UNPRICED_ANSWER = 32e3;
var Budget = class {
  #options;
  #prices;
  #highestRates;
  #underWay = /* @__PURE__ */ new Set();
  /** In order of arrival. Each tries to start its request. */
  #waiting = /* @__PURE__ */ new Set();
  #usage = sumUsage([]);
  constructor(options) {
    this.#options = options;
    const tables = [...MODEL_PROVIDERS.map(({ prices }) => prices), options.prices ?? {}];
    this.#prices = new Map(tables.flatMap((table) => Object.entries(table)));
    this.#highestRates = highestRates([...this.#prices.values()]);
  }
  /** For usage that was counted elsewhere. Tokens that come with no cost count at the highest price. */
  record(usage) {
    const { inputTokens: input, outputTokens: output, costUsd, countedUsd } = usage;
    const counted = costUsd === null && countedUsd === void 0 ? { ...usage, countedUsd: costOf({ input, output }, this.#highestRates, 0) } : usage;
    this.#usage = sumUsage([this.#usage, counted]);
    this.#options.onUsage?.(counted);
  }
  /** Records a request's tokens, or a part of them. */
  charge(request, tokens) {
    const price3 = this.#priceOf(request);
    const usd = costOf(tokens, price3 ?? this.#highestRates, request.promptTokens);
    this.record({
      inputTokens: promptOf(tokens),
      outputTokens: tokens.output,
      ...price3 ? { costUsd: usd } : { costUsd: null, countedUsd: usd }
    });
  }
  /**
   * Sets aside what a request could cost, and returns the function that frees it once the request is
   * charged. It waits while those under way could use up what is left, and rejects once nothing is.
   */
  reserve(request, signal) {
    const reservation = this.#mostFor(request);
    const release = () => {
      this.#underWay.delete(reservation);
      for (const tryToStart of this.#waiting) tryToStart();
    };
    return new Promise((resolve, reject) => {
      const tryToStart = () => {
        const { exhausted } = this;
        if (!signal.aborted && !exhausted && !this.#hasRoomFor(reservation)) return;
        this.#waiting.delete(tryToStart);
        signal.removeEventListener("abort", tryToStart);
        if (signal.aborted || exhausted) {
          reject(new BugbotError("provider", exhausted ?? "The request was withdrawn."));
          return;
        }
        this.#underWay.add(reservation);
        resolve(release);
      };
      this.#waiting.add(tryToStart);
      signal.addEventListener("abort", tryToStart);
      tryToStart();
    });
  }
  get usage() {
    return this.#usage;
  }
  /** A sentence that names the limit reached, or null. */
  get exhausted() {
    const { maxCostUsd, costLimitReason, maxTokens } = this.#options;
    const { usd, tokens } = this.#spent;
    if (usd >= maxCostUsd && costLimitReason) return costLimitReason;
    if (usd >= maxCostUsd) {
      const reached = `The run has reached its max-cost of $${maxCostUsd}`;
      return this.#usage.costUsd === null ? `${reached}, counting a model of unknown price at the highest known rates; give its price in prices, or raise max-cost.` : `${reached}; raise it to get further.`;
    }
    if (tokens >= maxTokens) {
      return `The run has reached its max-tokens of ${maxTokens.toLocaleString("en-US")}; raise it to get further.`;
    }
    return null;
  }
  get #spent() {
    const { inputTokens, outputTokens, costUsd, countedUsd = 0 } = this.#usage;
    return { usd: costUsd ?? countedUsd, tokens: inputTokens + outputTokens };
  }
  #hasRoomFor(reservation) {
    let { usd, tokens } = this.#spent;
    for (const other of this.#underWay) {
      usd += other.usd;
      tokens += other.tokens;
    }
    const { maxCostUsd, maxTokens } = this.#options;
    return (usd < maxCostUsd || reservation.usd === 0) && tokens < maxTokens;
  }
  #mostFor(request) {
    const price3 = this.#priceOf(request);
    const { promptTokens } = request;
    const output = request.maxOutputTokens ?? (price3 ? LONGEST_ANSWER : UNPRICED_ANSWER);
    const tokens = { input: 0, cacheWrite: promptTokens, output };
    return {
      usd: costOf(tokens, price3 ?? this.#highestRates, promptTokens),
      tokens: promptTokens + output
    };
  }
  #priceOf({ model, isLocal, priceOf }) {
    const listed = (name) => findPrice(this.#prices, name);
    const find = (name) => priceOf && !Object.hasOwn(this.#options.prices ?? {}, name) ? priceOf(name, listed) : listed(name);
    const price3 = model === void 0 ? void 0 : find(model);
    return price3 ?? (isLocal ? FREE : void 0);
  }
};

// packages/sandbox/src/proxy/model-proxy.ts
import { randomBytes } from "node:crypto";
import { once as once9 } from "node:events";
import http from "node:http";

// packages/sandbox/src/proxy/model-request.ts
import { timingSafeEqual } from "node:crypto";
var MAX_BODY_MB = 32;
var BYTES_PER_TOKEN = 3;
function checkHead(request, provider, placeholder, env) {
  const { method, url = "", headers } = request;
  const isAuthorized = matches(headers["x-api-key"], placeholder) || matches(headers.authorization, `Bearer ${placeholder}`);
  if (!isAuthorized) throw new ProxyRefusal(401, "bugbot's model proxy does not know this key.");
  const target = url.slice(provider.basePath.length);
  const route = url.startsWith(provider.basePath) && provider.route(target, env);
  if (!route || method !== "POST" || headers.upgrade !== void 0) {
    throw new ProxyRefusal(404, "bugbot's model proxy forwards only a POST to a model endpoint.");
  }
  if (headers["content-length"] === void 0) {
    throw new ProxyRefusal(411, "bugbot's model proxy needs a Content-Length.");
  }
  if (Number(headers["content-length"]) > MAX_BODY_MB * 2 ** 20) {
    throw new ProxyRefusal(
      413,
      `bugbot's model proxy takes at most ${MAX_BODY_MB} MB in a request.`
    );
  }
  const allowed = ["accept", "user-agent", ...provider.requestHeaders].flatMap((name) => {
    const value = headers[name];
    return typeof value === "string" ? [[name, value]] : [];
  });
  const priceOf = provider.priceOf && ((model, listed) => provider.priceOf?.(model, listed, env));
  return { ...route, target, headers: Object.fromEntries(allowed), priceOf };
}
async function checkBody(request, provider, head) {
  const json = jsonOrUndefined(Buffer.concat(await request.toArray()).toString());
  if (json === void 0) {
    throw new ProxyRefusal(400, "bugbot's model proxy takes only uncompressed JSON, in UTF-8.");
  }
  const result = safeParse(provider.requestSchema, json, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    const part = oneLine(`${getDotPath(issue) ?? "the body"} (${issue.received})`, 200);
    throw new ProxyRefusal(
      400,
      `bugbot's model proxy does not forward ${part}: it allows only what cannot make the provider fetch, run or charge for anything else.`
    );
  }
  const { model, maxOutputTokens } = result.output;
  const body = Buffer.from(JSON.stringify(result.output.body));
  const promptTokens = Math.ceil(body.length / BYTES_PER_TOKEN);
  return { ...head, model: head.model ?? model, body, promptTokens, maxOutputTokens };
}
function matches(given, expected) {
  const [left, right] = [Buffer.from(String(given)), Buffer.from(expected)];
  return left.length === right.length && timingSafeEqual(left, right);
}

// packages/sandbox/src/proxy/open-signer.ts
import { setTimeout as sleep } from "node:timers/promises";
var TIMEOUT_S = 60;
var RENEWAL_WAITS_MS = [500, 1500];
async function openSigner(provider, credential, { url, secrets, ...context }) {
  const { signal } = context;
  const causeOf = (error) => oneLine(hideSecrets(messageOf(error), secrets), 600).replace(/\.$/, "");
  async function inTime(work) {
    const timeout = AbortSignal.timeout(TIMEOUT_S * 1e3);
    try {
      return await untilAborted(Promise.resolve(work()), AbortSignal.any([signal, timeout]));
    } catch (error) {
      throw timeout.aborted ? new Error(`no answer in ${TIMEOUT_S} seconds`) : error;
    }
  }
  const sign = await inTime(async () => {
    const signer = await provider.signer(credential, context);
    await signer({ url, headers: {}, body: Buffer.alloc(0) });
    return signer;
  }).catch((error) => {
    signal.throwIfAborted();
    if (error instanceof BugbotError) throw error;
    throw new BugbotError(
      "setup",
      `bugbot got no credential for the provider ${provider.name}: ${causeOf(error)}. ${provider.credentialAdvice}`
    );
  });
  return async (request) => {
    for (let tries = 0; ; tries += 1) {
      try {
        return await inTime(() => sign(request));
      } catch (error) {
        const wait = RENEWAL_WAITS_MS[tries];
        if (wait === void 0) {
          throw new ProxyRefusal(401, `bugbot could not renew the credential: ${causeOf(error)}`);
        }
        await sleep(wait, void 0, { signal });
      }
    }
  };
}

// packages/sandbox/src/proxy/without-key.ts
var MIN_KEY_LENGTH = 16;
async function* withoutKey(chunks, key) {
  if (key.length < MIN_KEY_LENGTH) {
    yield* chunks;
    return;
  }
  let held = "";
  for await (const chunk of chunks) {
    const parts = (held + chunk.toString("latin1")).split(key);
    const last = parts.pop() ?? "";
    let cut = Math.max(0, last.length - key.length);
    while (!key.startsWith(last.slice(cut))) cut += 1;
    held = last.slice(cut);
    yield Buffer.from([...parts, last.slice(0, cut)].join("[secret]"), "latin1");
  }
  yield Buffer.from(held, "latin1");
}

// packages/sandbox/src/proxy/relay-response.ts
var COMMON_HEADERS = /^(content-type|retry-after(-ms)?|x-should-retry|(x-)?request-id|x-ratelimit-.*)$/;
var MASKED_KEY = /[\w-]{0,32}\*{4,}[\w-]{0,32}/g;
var MAX_ERROR_BYTES = 2 ** 16;
var STALLED_AFTER_MS = 3e4;
var MessageSchema = object({ message: string() });
var ErrorSchema = union([object({ error: MessageSchema }), MessageSchema]);
async function relayAnswer(answer, response, filter, meter) {
  try {
    if ((answer.headers["content-encoding"] ?? "identity") !== "identity") {
      await answer.body.dump();
      throw new ProxyRefusal(
        400,
        "The model API compressed its answer though asked not to, so bugbot cannot count its tokens. Make the server at model-url honour Accept-Encoding."
      );
    }
    response.writeHead(answer.statusCode, allowedHeaders(answer, filter)).flushHeaders();
    for await (const chunk of withoutSecrets(answer, filter)) {
      meter?.feed(chunk);
      if (!response.destroyed && !response.write(chunk)) await drained(response);
    }
  } finally {
    meter?.end();
  }
  response.end();
}
async function relayError(answer, response, filter) {
  const body = await readUpTo(withoutSecrets(answer, filter), MAX_ERROR_BYTES);
  if (answer.statusCode < 400) {
    throw new ProxyRefusal(
      400,
      `The model API answered with a redirect (${answer.statusCode}), which bugbot does not follow. Set model-url to the final address.`
    );
  }
  const text = hideSecrets(body.toString(), filter.secrets).replace(MASKED_KEY, "[secret]");
  response.writeHead(answer.statusCode, allowedHeaders(answer, filter));
  response.end(text);
  const { success, output } = safeParse(ErrorSchema, jsonOrUndefined(text));
  if (!success) return text;
  return hideSecrets(("error" in output ? output.error : output).message, filter.secrets);
}
function withoutSecrets({ body }, { secrets }) {
  return secrets.reduce(withoutKey, body);
}
function allowedHeaders(answer, { secrets, headers }) {
  return Object.fromEntries(
    Object.entries(answer.headers).filter(([name]) => COMMON_HEADERS.test(name) || headers.test(name)).map(([name, value]) => [name, hideSecrets(String(value), secrets)])
  );
}
function drained(response) {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      response.destroy();
      done();
    }, STALLED_AFTER_MS);
    function done() {
      clearTimeout(timer);
      response.off("drain", done).off("close", done);
      resolve();
    }
    response.on("drain", done).on("close", done);
  });
}

// packages/sandbox/src/budget/running-total.ts
var RunningTotal = class {
  tokens = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, cacheWriteHour: 0 };
  /** Returns the growth. A later statement may leave out what an earlier one gave. */
  raiseTo(totals) {
    const growth = (kind) => {
      const more = Math.max(0, (totals[kind] ?? 0) - this.tokens[kind]);
      this.tokens[kind] += more;
      return more;
    };
    return {
      input: growth("input"),
      output: growth("output"),
      cacheRead: growth("cacheRead"),
      cacheWrite: growth("cacheWrite"),
      cacheWriteHour: growth("cacheWriteHour")
    };
  }
};

// packages/sandbox/src/proxy/token-meter.ts
var EVENT_BYTES = 100;
var MAX_HELD_CHARACTERS = 2 ** 25;
var TokenMeter = class {
  constructor(provider, budget, request, contentType) {
    this.provider = provider;
    this.budget = budget;
    this.request = request;
    this.#stream = provider.streamDecoder(contentType, (json) => {
      this.#streamedTokens += Math.ceil(Math.max(1, json.length - EVENT_BYTES) / BYTES_PER_TOKEN);
      this.#read(json);
    });
  }
  provider;
  budget;
  request;
  /** Null where the response is one JSON value. */
  #stream;
  #decoder = new TextDecoder();
  #charged = new RunningTotal();
  #streamedTokens = 0;
  #json = "";
  #sawTotals = false;
  feed(chunk) {
    if (this.#stream) this.#stream.feed(chunk);
    else if (this.#json.length < MAX_HELD_CHARACTERS) {
      this.#json += this.#decoder.decode(chunk, { stream: true });
    }
  }
  /** A response that broke off, or never stated its totals, is charged by an estimate. */
  end() {
    if (this.#stream) this.#stream.end();
    else this.#read(this.#json);
    if (this.#sawTotals) return;
    this.#chargeUpTo({
      input: promptOf(this.#charged.tokens) > 0 ? 0 : this.request.promptTokens,
      output: this.#streamedTokens + Math.ceil(this.#json.length / BYTES_PER_TOKEN)
    });
  }
  #read(text) {
    const json = jsonOrUndefined(text);
    const report = json !== void 0 && this.provider.readUsage(json);
    if (!report) return;
    this.#chargeUpTo(report.tokens);
    this.#sawTotals ||= report.isFinal && promptOf(this.#charged.tokens) > 0;
  }
  #chargeUpTo(totals) {
    const more = this.#charged.raiseTo(totals);
    const promptTokens = promptOf(this.#charged.tokens);
    const { model, isLocal, priceOf } = this.request;
    this.budget.charge({ model, isLocal, priceOf, promptTokens }, more);
  }
};

// packages/sandbox/src/proxy/model-proxy.ts
var MAX_IN_FLIGHT = 8;
var MAX_CONNECTIONS = 512;
var ABANDONED_AFTER_MS = 3e4;
async function startModelProxy(options) {
  const { budget, env } = options;
  const provider = providerNamed(options.provider);
  const credential = checkCredential(provider, options.credential);
  const { parseBase, Upstream } = await import("./upstream-A654WBZS.mjs");
  const given = parseBase(options.upstream ?? provider.defaultUrl(env));
  const url = provider.baseOf?.(given) ?? given;
  const { streamDecoder } = provider;
  const reader = {
    ...provider,
    streamDecoder: "load" in streamDecoder ? await streamDecoder.load() : streamDecoder
  };
  const secrets = credential ? [credential.value] : [];
  const addSecret = (secret) => {
    if (!secret || secrets.includes(secret)) return;
    secrets.push(secret);
    options.onSecret?.(secret);
  };
  const closing = new AbortController();
  const signal = AbortSignal.any([closing.signal, ...options.signal ? [options.signal] : []]);
  const sign = await openSigner(provider, credential, { url, env, secrets, addSecret, signal });
  const isLocal = provider.isFreeLocally && isLocalUrl(url.href);
  const upstream = new Upstream(provider, url, sign, isLocal ? {} : env);
  const placeholder = `bugbot-placeholder-${randomBytes(24).toString("hex")}`;
  const limitInFlight = pLimit(MAX_IN_FLIGHT);
  const exchanges = /* @__PURE__ */ new Set();
  let lastRefusal;
  const noteFailure = (status, message) => {
    if (message && (status === 401 || status === 403)) lastRefusal = message;
  };
  async function forward(head, incoming, response) {
    if (incoming.socket.destroyed) return;
    const gone = new AbortController();
    response.once("close", () => gone.abort());
    const request = { ...await checkBody(incoming, provider, head), isLocal };
    if (!request.isBilled && !budget.exhausted) return relay(request, response);
    const release = await budget.reserve(request, gone.signal).catch((error) => {
      throw new ProxyRefusal(400, messageOf(error));
    });
    gone.signal.onabort = () => setTimeout(release, ABANDONED_AFTER_MS).unref();
    await relay(request, response).finally(() => {
      gone.signal.onabort = null;
      release();
    });
  }
  async function relay(request, response) {
    const answer = await upstream.send(request).catch((error) => {
      if (error instanceof ProxyRefusal) noteFailure(error.status, error.message);
      throw error;
    });
    const filter = { secrets, headers: provider.responseHeaders };
    if (answer.statusCode >= 300) {
      noteFailure(answer.statusCode, await relayError(answer, response, filter));
      return;
    }
    const contentType = String(answer.headers["content-type"]);
    const meter = request.isBilled ? new TokenMeter(reader, budget, request, contentType) : null;
    await relayAnswer(answer, response, filter, meter);
  }
  async function serve(incoming, response) {
    try {
      await limitInFlight(
        forward,
        checkHead(incoming, provider, placeholder, env),
        incoming,
        response
      );
    } catch (error) {
      refuse(response, error, provider, secrets);
    }
  }
  const server = http.createServer((incoming, response) => {
    const exchange2 = serve(incoming, response).finally(() => exchanges.delete(exchange2));
    exchanges.add(exchange2);
  });
  server.maxConnections = MAX_CONNECTIONS;
  await once9(server.listen(0, "127.0.0.1"), "listening");
  return {
    access: {
      provider: provider.name,
      url: originOf(server) + provider.basePath,
      credential: { type: credential?.type ?? "api-key", value: placeholder }
    },
    lastRefusal: () => lastRefusal,
    async close() {
      closing.abort();
      server.close().closeAllConnections();
      await upstream.close();
      await Promise.all(exchanges);
    }
  };
}
function checkCredential(provider, credential) {
  if (!credential) {
    if (provider.keyless) return null;
    throw new BugbotError(
      "setup",
      `The provider ${provider.name} needs a key. ${provider.credentialAdvice}`
    );
  }
  const { type, value } = credential;
  if (/^[ -~]+$/.test(value.trim())) return { type, value: value.trim() };
  throw new BugbotError(
    "setup",
    "The model's credential is empty, or has a line break or a character that no key has. Copy it again."
  );
}
function refuse(response, error, provider, secrets) {
  if (response.headersSent) {
    response.destroy();
    return;
  }
  const isRefusal = error instanceof ProxyRefusal;
  const failure = `bugbot's model proxy failed: ${hideSecrets(messageOf(error), secrets)}`;
  const { status, message } = isRefusal ? error : { status: 502, message: failure };
  response.writeHead(status, {
    "content-type": "application/json",
    "x-should-retry": String(!isRefusal)
  });
  response.end(JSON.stringify(provider.errorBody(status, message)));
}
function originOf(server) {
  const address = server.address();
  if (typeof address === "object" && address) return `http://127.0.0.1:${address.port}`;
  throw new BugbotError("bug", "The model proxy is not listening on a port.");
}

// packages/sandbox/src/bubblewrap/bubblewrap.ts
import { existsSync as existsSync3 } from "node:fs";
import { mkdir as mkdir3, readFile as readFile2 } from "node:fs/promises";
import path22 from "node:path";

// packages/sandbox/src/box/allowed-variables.ts
var ALWAYS_PASSED = ["PATH", "LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE", "TZ", "USER", "LOGNAME"];
var CERTIFICATE_VARIABLES = [
  ...["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "SSL_CERT_DIR", "CURL_CA_BUNDLE", "GIT_SSL_CAINFO"],
  ...["REQUESTS_CA_BUNDLE", "PIP_CERT", "CARGO_HTTP_CAINFO", "npm_config_cafile"]
];
var PROXIES = ["http_proxy", "https_proxy", "all_proxy", "no_proxy"];
var REGISTRIES = [
  ...["npm_config_registry", "NPM_CONFIG_REGISTRY", "YARN_REGISTRY", "YARN_NPM_REGISTRY_SERVER"],
  ...["COREPACK_NPM_REGISTRY", "COREPACK_INTEGRITY_KEYS", "PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL"],
  ...["PIP_TRUSTED_HOST", "UV_INDEX_URL", "UV_DEFAULT_INDEX", "UV_NATIVE_TLS"],
  ...["GOPROXY", "GOSUMDB", "GOPRIVATE", "GONOPROXY", "GONOSUMDB"]
];
var FOR_THE_NETWORK = [
  ...CERTIFICATE_VARIABLES,
  ...PROXIES.flatMap((name) => [name, name.toUpperCase()]),
  ...REGISTRIES
];
var LOGIN = /(?<=^|\/\/|\s)[^\s/]*@/g;
function allowedVariables({ env, passEnv = [] }, { network = false, logins = true, services = true }) {
  const forNetwork = Object.entries(pickVariables(env, network ? FOR_THE_NETWORK : [])).map(
    ([name, value]) => [name, logins ? value : value.replace(LOGIN, "")]
  );
  return {
    LANG: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8",
    TZ: "UTC",
    ...pickVariables(env, [...ALWAYS_PASSED, ...services ? passEnv : []]),
    ...Object.fromEntries(forNetwork)
  };
}

// packages/sandbox/src/box/box-folders.ts
import { lstat, mkdir, mkdtemp, readFile, realpath, rm as rm2, writeFile } from "node:fs/promises";
import path13 from "node:path";
var MAX_READ_BYTES = 64 * 1024 * 1024;
var GIT_IDENTITY = "[user]\n	name = bugbot\n	email = bugbot@example.invalid\n";
var BoxFolders = class _BoxFolders {
  /** Commands see nothing else of `root`. */
  constructor(root, home = path13.join(root, "home"), tmp = path13.join(root, "tmp")) {
    this.root = root;
    this.home = home;
    this.tmp = tmp;
  }
  root;
  home;
  tmp;
  static async create(scratch, home) {
    await mkdir(scratch, { recursive: true });
    const folders = new _BoxFolders(await mkdtemp(path13.join(await realpath(scratch), "box-")), home);
    await mkdir(folders.tmp);
    await mkdir(path13.join(folders.home, ".cache"), { recursive: true });
    await folders.write(".config/git/config", GIT_IDENTITY);
    return folders;
  }
  /** Returns the file's path on the host. */
  async write(name, text) {
    const file = resolveInside(this.home, name);
    let folder = path13.dirname(this.home);
    for (const part of path13.relative(folder, path13.dirname(file)).split(path13.sep)) {
      folder = path13.join(folder, part);
      if ((await lstat(folder).catch(() => null))?.isDirectory()) continue;
      await rm2(folder, { force: true });
      await mkdir(folder, { recursive: true });
    }
    await rm2(file, { force: true, recursive: true });
    await writeFile(file, text, { flag: "wx", mode: 384 });
    return file;
  }
  async read(name) {
    const file = resolveInside(this.home, name);
    if (await realpath(file).catch(() => null) !== file) return null;
    const stats = await lstat(file);
    return stats.isFile() && stats.size <= MAX_READ_BYTES ? readFile(file, "utf8") : null;
  }
  remove() {
    return removeFolder(this.root);
  }
};
function resolveInside(folder, name) {
  const resolved = path13.resolve(folder, name);
  if (path13.relative(folder, resolved).split(path13.sep)[0] === "..") {
    throw new BugbotError("bug", `The path ${name} leaves ${folder}. Give a path inside it.`);
  }
  return resolved;
}

// packages/sandbox/src/box/checkout-paths.ts
import { lstat as lstat2, mkdir as mkdir2, realpath as realpath2, rm as rm3, writeFile as writeFile2 } from "node:fs/promises";
import path14 from "node:path";
function findCheckout(checkout) {
  return realpath2(checkout).catch((cause) => {
    throw new BugbotError("setup", `There is no checkout at ${checkout}.`, { cause });
  });
}
function contains(outer, inner) {
  return inner === outer || inner.startsWith(outer.endsWith("/") ? outer : `${outer}/`);
}
function outermostFirst(places) {
  return places.toSorted((a3, b) => a3.target.length - b.target.length);
}
async function kindOfShared(source) {
  const stats = await lstat2(source).catch(() => null);
  if (stats?.isDirectory()) return "folder";
  if (stats?.isFile()) return "file";
  throw new BugbotError(
    "setup",
    `${source} cannot be shared with a checkout: it is ${stats ? "a link or a special file" : "missing"}. Make it a real folder or file.`
  );
}
async function ensureRealPath(root, name, kind, create = true) {
  const wanted = resolveInside(root, name);
  let current = root;
  for (const part of path14.relative(root, wanted).split(path14.sep)) {
    current = path14.join(current, part);
    const needed = current === wanted ? kind : "folder";
    if (create) {
      const making = needed === "file" ? writeFile2(current, "", { flag: "wx" }) : mkdir2(current);
      await making.catch(() => void 0);
    }
    const stats = await lstat2(current).catch(() => null);
    if (needed === "file" ? stats?.isFile() : stats?.isDirectory()) continue;
    const found = stats?.isSymbolicLink() ? "a link" : stats ? `no ${needed}` : "missing";
    throw new BugbotError(
      "setup",
      `Nothing can be put at ${name}: ${current} is ${found}. Make it a real ${needed}.`
    );
  }
  return wanted;
}
async function copyShared(checkout, shared) {
  const clone = process.platform === "darwin" ? "-c" : "--reflink=auto";
  for (const { source, target } of outermostFirst(shared)) {
    const copy = await ensureRealPath(checkout, below(target), await kindOfShared(source));
    if (copy === await realpath2(source)) continue;
    const copyWith = async (...flags) => {
      await rm3(copy, { recursive: true, force: true });
      const args = ["-a", ...flags, path14.resolve(source), copy];
      return execa("/bin/cp", args, { env: {}, extendEnv: false, reject: false });
    };
    if (!(await copyWith(clone)).failed) continue;
    const { failed, stderr } = await copyWith();
    if (failed) {
      throw new BugbotError(
        "setup",
        `${source} could not be copied into the checkout: ${stderr.slice(0, 500)}. Check the free space and its permissions.`
      );
    }
  }
}
async function emptyFolder(checkout, name) {
  const folder = await ensureRealPath(checkout, below(name), "folder");
  await rm3(folder, { recursive: true, force: true });
  await mkdir2(folder);
}
function below(name) {
  const [first] = path14.normalize(name).split(path14.sep);
  if (first && first !== "." && first !== "..") return name;
  throw new BugbotError("bug", `The path "${name}" is not inside the checkout. Give one that is.`);
}

// packages/sandbox/src/box/host-box.ts
import path15 from "node:path";
function hostBox(folders, box) {
  const closing = new AbortController();
  const running = /* @__PURE__ */ new Set();
  return {
    ...box,
    async run(command) {
      closing.signal.throwIfAborted();
      const signals2 = [closing.signal, ...command.signal ? [command.signal] : []];
      const result = box.run({ ...command, signal: AbortSignal.any(signals2) });
      running.add(result);
      return result.finally(() => running.delete(result));
    },
    async write(name, text) {
      return path15.join(box.home, path15.relative(folders.home, await folders.write(name, text)));
    },
    read: (name) => folders.read(name),
    async close() {
      closing.abort(new BugbotError("interrupted", "The box was closed."));
      await Promise.allSettled(running);
      await folders.remove();
    }
  };
}

// packages/sandbox/src/bubblewrap/box-layout.ts
import { writeFile as writeFile3 } from "node:fs/promises";
import os from "node:os";
import path19 from "node:path";

// packages/sandbox/src/bubblewrap/host-mounts.ts
import { lstatSync, readlinkSync, statSync as statSync3 } from "node:fs";
import path17 from "node:path";

// packages/sandbox/src/bubblewrap/system-paths.ts
import { readdir } from "node:fs/promises";
var SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32"];
var ETC_ENTRIES = [
  ...["alternatives", "ld.so.cache", "ld.so.conf", "ld.so.conf.d", "os-release", "debian_version"],
  ...["hosts", "nsswitch.conf", "gai.conf", "group", "protocols", "services"],
  ...["localtime", "timezone", "locale.alias", "mime.types", "fonts", "terminfo"],
  ...["ssl/certs", "ssl/cert.pem", "ssl/openssl.cnf", "crypto-policies", "ca-certificates"],
  ...["pki/ca-trust", "pki/tls/certs", "pki/tls/cert.pem", "maven/m2.conf", "maven/logging"]
];
var ETC_OF_LANGUAGES = /^(java|python[\d.]*$|php[\d.]*$|perl$|ImageMagick|dotnet$)/;
var PREFIX_SECRETS = [
  ...["etc/npmrc", "etc/gitconfig", "etc/pip.conf", "etc/gemrc", "pip.conf", ".condarc"],
  ...["conf/settings.xml", "etc/ssh", "etc/ssl/private", "var"]
];
async function systemPaths() {
  const languages = (await readdir("/etc")).filter((name) => ETC_OF_LANGUAGES.test(name));
  const etc = [...ETC_ENTRIES, ...languages].map((name) => `/etc/${name}`);
  return [...SYSTEM_FOLDERS, "/nix/store", ...etc];
}

// packages/sandbox/src/bubblewrap/toolchains.ts
import { existsSync, readFileSync as readFileSync3, realpathSync, statSync as statSync2 } from "node:fs";
import path16 from "node:path";
var MANAGER_ROOTS = /* @__PURE__ */ new Map([
  ["pyenv", "PYENV_ROOT"],
  ["rbenv", "RBENV_ROOT"],
  ["nodenv", "NODENV_ROOT"],
  ["goenv", "GOENV_ROOT"],
  ["asdf", "ASDF_DATA_DIR"],
  ["mise", "MISE_DATA_DIR"],
  ["volta", "VOLTA_HOME"]
]);
var ROOT_VARIABLES = [
  ...MANAGER_ROOTS.values(),
  ...["ASDF_DIR", "RUSTUP_HOME", "GOROOT", "JAVA_HOME", "DOTNET_ROOT", "CONDA_PREFIX"]
];
var SETTINGS = ["PYENV_VERSION", "RBENV_VERSION", "RUSTUP_TOOLCHAIN", "LD_LIBRARY_PATH"];
var PROGRAMS = [
  ...["node", "npm", "pnpm", "yarn", "bun", "python", "python3", "pytest", "uv", "poetry", "go"],
  ...["java", "mvn", "gradle", "ruby", "php", "composer", "dotnet", "mise", "git"]
];
var SIGNS_OF_A_PREFIX = ["lib", "libexec", "pyvenv.cfg", "conda-meta", "pkg/tool"];
var MIXED_FOLDERS = /\/\.(local(\/share)?|cargo|m2|gradle|config|cache|docker|composer|gem)$|^\/(tmp|run|var|var\/run|etc|home|opt|mnt|srv)$|^\/(proc|sys|dev)(\/|$)/;
function findToolchains(env, hidden2) {
  const entries = (env.PATH ?? "").split(path16.delimiter).filter((entry) => path16.isAbsolute(entry)).map((entry) => path16.resolve(entry));
  const programs = entries.flatMap((entry) => PROGRAMS.map((name) => path16.join(entry, name)));
  const programFolders = [process.execPath, ...programs].flatMap(real).map((p2) => path16.dirname(p2));
  const folders = [.../* @__PURE__ */ new Set([...entries, ...entries.flatMap(real), ...programFolders])];
  const roots = Object.entries({ ...managerRoots(entries), ...pickVariables(env, ROOT_VARIABLES) });
  const safeRoots = roots.filter(([, root]) => isSafe(root, hidden2));
  const prefixes = folders.map(prefixOf);
  const found = [
    ...safeRoots.map(([, root]) => path16.resolve(root)),
    ...folders,
    ...prefixes,
    ...prefixes.flatMap((prefix) => baseInterpreter(prefix, hidden2))
  ].filter((folder) => isSafe(folder, hidden2));
  return {
    paths: [.../* @__PURE__ */ new Set([process.execPath, ...found, ...found.flatMap(real)])],
    variables: { ...Object.fromEntries(safeRoots), ...pickVariables(env, SETTINGS) }
  };
}
function baseInterpreter(folder, hidden2) {
  const file = path16.join(folder, "pyvenv.cfg");
  if (!existsSync(file)) return [];
  const stats = statSync2(file);
  if (!stats.isFile() || stats.size > 64 * 1024) return [];
  const settings = readFileSync3(file, "utf8");
  const home = /^home *=(.*)$/m.exec(settings)?.[1]?.trim();
  const version = /^version(?:_info)? *= *(\d+\.\d+)/m.exec(settings)?.[1];
  if (!home || !version || !path16.isAbsolute(home)) return [];
  const programs = real(path16.join(home, `python${version}`));
  return [path16.resolve(home, ".."), ...programs.map((program) => path16.resolve(program, "../.."))].filter((prefix) => existsSync(path16.join(prefix, `lib/python${version}/os.py`))).filter((prefix) => isSafe(prefix, hidden2));
}
function managerRoots(entries) {
  const roots = {};
  for (const parent of entries.map((entry) => path16.dirname(entry))) {
    const name = path16.basename(parent).replace(/^\./, "");
    const variable = name === "cargo" ? "RUSTUP_HOME" : MANAGER_ROOTS.get(name);
    if (variable) roots[variable] ??= parent.replace(/cargo$/, "rustup");
  }
  return roots;
}
function prefixOf(folder) {
  const packages = /^.*?\/node_modules(?=\/)/.exec(folder)?.[0];
  if (packages) return packages;
  const parent = path16.dirname(folder);
  const has = (name) => existsSync(path16.join(parent, name));
  if (!["bin", "sbin", "condabin"].includes(path16.basename(folder))) return folder;
  if (has("Cellar")) return parent;
  return SIGNS_OF_A_PREFIX.some(has) && !has(".git") ? parent : folder;
}
function isSafe(folder, hidden2) {
  if (!path16.isAbsolute(folder) || !existsSync(folder)) return false;
  return [path16.resolve(folder), ...real(folder)].every(
    (name) => !MIXED_FOLDERS.test(name) && !hidden2.some((secret) => contains(name, secret))
  );
}
function real(name) {
  return existsSync(name) ? [realpathSync.native(name)] : [];
}

// packages/sandbox/src/bubblewrap/host-mounts.ts
function hostMounts({ visible, hidden: hidden2, blankFor }) {
  const mounts = [];
  const isShown = (name) => {
    const around = outermostFirst(mounts.filter(({ target }) => contains(target, name))).at(-1);
    return around !== void 0 && around.type !== "tmpfs";
  };
  for (const name of [...new Set(visible)].sort((a3, b) => a3.length - b.length)) {
    const [source] = real(name);
    if (source === void 0) continue;
    if (SYSTEM_FOLDERS.includes(name) && source !== name && contains("/usr", source)) {
      mounts.push({ type: "symlink", source: readlinkSync(name), target: name });
      continue;
    }
    const target = isShown(name) ? source : name;
    if (isShown(target)) continue;
    mounts.push(readOnlyMount(source, target));
    const covered = [...hidden2, ...secretsOf(source)].filter(
      (secret) => secret !== source && contains(source, secret)
    );
    for (const secret of covered) {
      const seenAt = path17.join(target, path17.relative(source, secret));
      if (!isShown(seenAt)) continue;
      if (lstatSync(secret).isDirectory()) mounts.push({ type: "tmpfs", target: seenAt });
      else mounts.push(readOnlyMount(blankFor(secret), seenAt));
    }
  }
  return mounts;
}
function readOnlyMount(source, target) {
  const kind = statSync3(source).isDirectory() ? "folder" : "file";
  return { type: "ro-bind", source, target, kind };
}
function secretsOf(folder) {
  const prefixes = folder === "/usr" ? [folder, "/usr/local"] : [folder];
  return prefixes.filter((prefix) => real(path17.join(prefix, "bin")).length > 0).flatMap((prefix) => PREFIX_SECRETS.flatMap((name) => real(path17.join(prefix, name))));
}

// packages/sandbox/src/bubblewrap/writable-mounts.ts
import { lstat as lstat3, rm as rm4 } from "node:fs/promises";
import path18 from "node:path";
async function checkoutMounts(checkout, inner) {
  const { source, workdir, readOnly } = checkout;
  const type = readOnly ? "ro-bind" : "bind";
  const root = { type, source, target: workdir, kind: "folder" };
  const placed = [root];
  const pins = /* @__PURE__ */ new Map();
  for (const mount of outermostFirst(inner)) {
    const around = placed.filter(({ target }) => contains(target, mount.target)).at(-1) ?? root;
    placed.push(mount);
    if (around.type === "tmpfs" || around.target === mount.target) continue;
    const name = path18.relative(around.target, mount.target);
    await ensureRealPath(around.source, name, kindOf(mount), around === root);
    if (around.type !== "bind") continue;
    for (let above = path18.dirname(name); above !== "."; above = path18.dirname(above)) {
      const target = path18.join(workdir, above);
      pins.set(target, { type, source: path18.join(source, above), target, kind: "folder" });
    }
  }
  return [...pins.values(), ...placed];
}
async function tmpMounts(tmp, mounts) {
  const tops = /* @__PURE__ */ new Map();
  for (const mount of outermostFirst(mounts)) {
    const [, first, name] = mount.target.split("/");
    if (first !== "tmp" || name === void 0 || tops.has(name)) continue;
    const target = `/tmp/${name}`;
    const top = mount.target === target ? mount : { type: "tmpfs", target };
    tops.set(name, top);
    const point = path18.join(tmp, name);
    if ((await lstat3(point).catch(() => null))?.isSymbolicLink()) await rm4(point);
    await ensureRealPath(tmp, name, kindOf(top));
  }
  const added = [...tops.values()].filter((top) => !mounts.includes(top));
  return [{ type: "bind", source: tmp, target: "/tmp", kind: "folder" }, ...added];
}
function kindOf(mount) {
  return "kind" in mount ? mount.kind : "folder";
}

// packages/sandbox/src/bubblewrap/box-layout.ts
var BOX_HOME = "/var/bugbot-box/home";
async function writeReplacementFiles({ root }) {
  const { username, uid, gid } = currentUser();
  const files = {
    blank: "",
    // Maven refuses an empty file.
    "blank.xml": "<settings/>\n",
    // Java and ssh take the home folder from here.
    passwd: `${username}:x:${uid}:${gid}::${BOX_HOME}:/bin/sh
nobody:x:65534:65534::/:/bin/false
`
  };
  await Promise.all(
    Object.entries(files).map(([name, text]) => writeFile3(path19.join(root, name), text))
  );
}
async function boxMounts(layout) {
  const { box, folders, workdir, hidden: hidden2 } = layout;
  const inCheckout = (name) => contains(workdir, name);
  const readable2 = layout.readable.map((name) => path19.resolve(name));
  const interpreters = [...(box.shared ?? []).map(({ source }) => source), ...readable2].flatMap(
    (folder) => baseInterpreter(folder, hidden2)
  );
  const host = hostMounts({
    visible: [...layout.tools, ...interpreters, ...readable2].filter((name) => !inCheckout(name)),
    hidden: hidden2,
    blankFor: (file) => path19.join(folders.root, file.endsWith(".xml") ? "blank.xml" : "blank")
  }).filter(({ target }) => !inCheckout(target));
  const inner = readable2.filter((name) => inCheckout(name) && name !== workdir).flatMap((name) => real(name).map((source) => readOnlyMount(source, name)));
  for (const { source, target } of box.shared ?? []) {
    const kind = await kindOfShared(source);
    const seenAt = path19.resolve(workdir, below(target));
    inner.push({ type: "ro-bind", source: path19.resolve(source), target: seenAt, kind });
  }
  for (const cache of box.caches ?? []) {
    inner.push({ type: "tmpfs", target: path19.resolve(workdir, below(cache)) });
  }
  const checkout = { source: box.checkout, workdir, readOnly: box.readOnly ?? false };
  const mounts = [
    ...host,
    readOnlyMount(path19.join(folders.root, "passwd"), "/etc/passwd"),
    { type: "bind", source: folders.home, target: BOX_HOME, kind: "folder" },
    { type: "tmpfs", target: "/var/tmp" },
    ...await checkoutMounts(checkout, inner)
  ];
  return [...await tmpMounts(folders.tmp, mounts), ...mounts];
}
function currentUser() {
  try {
    return os.userInfo();
  } catch {
    const [uid = 0, gid = 0] = [process.getuid?.(), process.getgid?.()];
    return { username: "bugbot", uid, gid, homedir: void 0 };
  }
}

// packages/sandbox/src/bubblewrap/port-sockets.ts
import { once as once10 } from "node:events";
import { mkdtemp as mkdtemp2, open, rm as rm5 } from "node:fs/promises";
import net from "node:net";
import path20 from "node:path";
var LOOPBACK = [
  { address: "127.0.0.1", family: 4 },
  { address: "::1", family: 6 }
];
function checkPorts(ports) {
  const bad = ports.find((port) => !Number.isInteger(port) || port < 1024 || port > 65535);
  if (bad === void 0) return;
  throw new BugbotError(
    "setup",
    `Port ${bad} cannot be forwarded into the sandbox. Serve it on a port from 1024 to 65535.`
  );
}
var PortSockets = class _PortSockets {
  constructor(folder, handle) {
    this.folder = folder;
    this.handle = handle;
  }
  folder;
  handle;
  #servers = [];
  #connections = /* @__PURE__ */ new Set();
  static async open(parent, ports) {
    const folder = await mkdtemp2(path20.join(parent, "ports-"));
    const sockets = new _PortSockets(folder, await open(folder));
    try {
      for (const port of ports) await sockets.#listen(port);
      return sockets;
    } catch (error) {
      await sockets.close();
      throw error;
    }
  }
  async close() {
    for (const connection of this.#connections) connection.destroy();
    await Promise.all(this.#servers.map((server) => once10(server.close(), "close")));
    await this.handle.close();
    await rm5(this.folder, { recursive: true, force: true });
  }
  async #listen(port) {
    const server = net.createServer({ allowHalfOpen: true }, (inside) => {
      const service = net.connect({
        host: "localhost",
        port,
        allowHalfOpen: true,
        noDelay: true,
        autoSelectFamily: true,
        // /etc/hosts often gives localhost only one of its addresses.
        lookup: (_host, _options, found) => process.nextTick(found, null, LOOPBACK)
      });
      this.#join(inside, service);
      this.#join(service, inside);
    });
    server.maxConnections = 512;
    this.#servers.push(server);
    server.on("error", () => void 0).listen(`/proc/self/fd/${this.handle.fd}/${port}`);
    await once10(server, "listening");
  }
  #join(from, to) {
    this.#connections.add(from);
    from.on("close", () => this.#connections.delete(from));
    from.on("error", () => to.destroy()).pipe(to);
  }
};

// packages/sandbox/src/bubblewrap/probe.ts
import { existsSync as existsSync2 } from "node:fs";
import path21 from "node:path";

// packages/sandbox/src/process/run-process.ts
import { spawn as spawn2 } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once as once11 } from "node:events";

// packages/sandbox/src/process/bounded-output.ts
var HEAD_LENGTH = 16 * 1024;
var TAIL_LENGTH = 48 * 1024;
var BoundedOutput = class {
  #head = "";
  #tail = "";
  #length = 0;
  add(text) {
    const room = HEAD_LENGTH - this.#head.length;
    this.#length += text.length;
    this.#head += text.slice(0, room);
    this.#tail += text.slice(room);
    if (this.#tail.length > 2 * TAIL_LENGTH) this.#tail = this.#tail.slice(-TAIL_LENGTH);
  }
  text() {
    const omitted = this.#length - HEAD_LENGTH - TAIL_LENGTH;
    const gap = omitted > 0 ? `
[\u2026 ${omitted} characters left out \u2026]
` : "";
    return this.#head + gap + this.#tail.slice(-TAIL_LENGTH);
  }
};

// packages/sandbox/src/process/process-table.ts
import { readdirSync, readFileSync as readFileSync4 } from "node:fs";
function processesFromProc(mark) {
  return readdirSync("/proc").filter((name) => /^\d+$/.test(name)).flatMap((pid) => {
    const stat2 = readProc(pid, "stat");
    if (stat2 === "") return [];
    const [, parent, group] = stat2.slice(stat2.lastIndexOf(")") + 2).split(" ");
    const marked = readProc(pid, "environ").includes(mark);
    return [{ pid: Number(pid), parent: Number(parent), group: Number(group), marked }];
  });
}
async function processesFromPs(mark) {
  const withEnvironment = process.platform === "darwin" ? "-E" : "e";
  const args = ["-A", "-ww", withEnvironment, "-o", "pid=,ppid=,pgid=,command="];
  const { stdout } = await execa("/bin/ps", args, { env: {}, extendEnv: false, lines: true });
  return stdout.flatMap((line) => {
    const [, pid, parent, group] = /^ *(\d+) +(\d+) +(\d+) /.exec(line) ?? [];
    if (pid === void 0) return [];
    const marked = line.includes(mark);
    return [{ pid: Number(pid), parent: Number(parent), group: Number(group), marked }];
  });
}
function readProc(pid, file) {
  try {
    return readFileSync4(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

// packages/sandbox/src/process/end-process-tree.ts
var MAX_ROUNDS = 20;
async function endProcessTree(group, mark) {
  const list2 = process.platform === "linux" ? processesFromProc : processesFromPs;
  const frozen = /* @__PURE__ */ new Set();
  try {
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const found = [...membersOf(await list2(mark), group)].filter((pid) => !frozen.has(pid));
      if (found.length === 0) break;
      for (const pid of found) {
        send(pid, "SIGSTOP");
        frozen.add(pid);
      }
    }
  } finally {
    for (const pid of [-group, ...frozen]) send(pid, "SIGKILL");
  }
}
function membersOf(table, group) {
  const roots = table.filter((entry) => entry.marked || entry.group === group);
  const members = new Set(roots.map(({ pid }) => pid));
  for (const member of members) {
    for (const { pid, parent } of table) if (parent === member) members.add(pid);
  }
  return members;
}
function send(pid, signal) {
  try {
    process.kill(pid, signal);
  } catch (error) {
    if (codeOf(error) !== "ESRCH" && codeOf(error) !== "EPERM") throw error;
  }
}

// packages/sandbox/src/process/line-splitter.ts
var LineSplitter = class {
  constructor(maxLength, onLine) {
    this.maxLength = maxLength;
    this.onLine = onLine;
  }
  maxLength;
  onLine;
  #line = "";
  add(text) {
    for (const [index, piece] of text.split("\n").entries()) {
      if (index > 0) this.#emit();
      this.#line += piece.slice(0, this.maxLength - this.#line.length);
    }
  }
  end() {
    if (this.#line !== "") this.#emit();
  }
  #emit() {
    const line = this.#line;
    this.#line = "";
    this.onLine(line.endsWith("\r") ? line.slice(0, -1) : line);
  }
};

// packages/sandbox/src/process/run-process.ts
var MAX_LINE_LENGTH = 8 * 1024 * 1024;
var MAX_TIMER_MS = 2 ** 31 - 1;
var DRAIN_MS = 2e3;
async function runProcess(command) {
  const { program, args, cwd, signal, timeoutMs = Infinity } = command;
  signal?.throwIfAborted();
  const mark = randomUUID();
  const env = { ...command.env, BUGBOT_COMMAND_ID: mark };
  const stdio = Array(command.privateInput === void 0 ? 3 : 4).fill("pipe");
  const child = spawn2(program, args, { cwd, env, stdio, detached: true });
  if (child.pid === void 0) {
    const failure = await once11(child, "error");
    const output2 = `Could not start ${program} in ${cwd}: ${messageOf(failure[0])}`;
    return { exitCode: 127, timedOut: false, output: output2 };
  }
  const listenerFailed = new AbortController();
  const stop = AbortSignal.any([listenerFailed.signal, ...signal ? [signal] : []]);
  const output = collectOutput(child, command.onLine, listenerFailed);
  const closed = new Promise((resolve) => child.once("close", resolve));
  child.stdin.on("error", () => void 0).end(command.input);
  const [, , , extra] = child.stdio;
  if (extra && "end" in extra) {
    extra.on("error", () => void 0);
    extra.end(command.privateInput);
  }
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), Math.min(timeoutMs, MAX_TIMER_MS));
  const cutShort = AbortSignal.any([stop, timeout.signal]);
  await once11(child, "exit", { signal: cutShort }).catch(() => void 0);
  clearTimeout(timer);
  await endProcessTree(child.pid, mark);
  const drain2 = setTimeout(() => {
    for (const stream of child.stdio) stream?.destroy();
  }, DRAIN_MS);
  await closed;
  clearTimeout(drain2);
  stop.throwIfAborted();
  return { exitCode: child.exitCode, timedOut: timeout.signal.aborted, output: output.text() };
}
function collectOutput({ stdout, stderr }, onLine, listenerFailed) {
  const output = new BoundedOutput();
  for (const stream of [stdout, stderr]) {
    stream.setEncoding("utf8").on("data", output.add.bind(output));
  }
  if (onLine) {
    const lines3 = new LineSplitter(MAX_LINE_LENGTH, (line) => {
      try {
        if (!listenerFailed.signal.aborted) onLine(line);
      } catch (error) {
        listenerFailed.abort(error);
      }
    });
    stdout.on("data", lines3.add.bind(lines3)).on("end", lines3.end.bind(lines3));
  }
  return output;
}

// packages/sandbox/src/embedded.generated.ts
var embedded = {
  "port-bridge.cjs": "// Runs inside the sandbox: answers on each port from the unix socket of that name, then starts the\n// command. The command's variables come packed, so that its NODE_OPTIONS do not apply here.\nconst { spawn } = process.getBuiltinModule('node:child_process');\nconst net = process.getBuiltinModule('node:net');\nconst { signals } = process.getBuiltinModule('node:os').constants;\n\nconst { sockets, ports, env } = JSON.parse(process.env.BUGBOT_BRIDGE);\nconst [program, ...args] = process.argv.slice(1);\n\n// A command that clears up with `pkill node` must not lose its forwarded ports.\nprocess.title = 'bugbot-bridge';\n\nfunction listen(port, host) {\n  const server = net.createServer({ allowHalfOpen: true, noDelay: true }, (client) => {\n    const outside = net.connect({ path: `${sockets}/${port}`, allowHalfOpen: true });\n    client.on('error', () => outside.destroy()).pipe(outside);\n    outside.on('error', () => client.destroy()).pipe(client);\n  });\n  return new Promise((resolve, reject) => server.on('error', reject).listen(port, host, resolve));\n}\n\nfunction fail(error) {\n  console.error(`Could not start ${program}: ${error.message}`);\n  process.exit(127);\n}\n\n// Not every kernel has IPv6.\nconst listening = ports.flatMap((port) => [\n  listen(port, '127.0.0.1'),\n  listen(port, '::1').catch(() => undefined),\n]);\nPromise.all(listening)\n  .then(() => {\n    spawn(program, args, { env, stdio: 'inherit' })\n      .on('error', fail)\n      .on('exit', (code, signal) => process.exit(code ?? 128 + signals[signal]));\n  })\n  .catch(fail);\n"
};

// packages/sandbox/src/bubblewrap/bwrap-command.ts
var SOCKETS_FOLDER = "/var/bugbot-box/ports";
function bwrapCommand(bwrap, command) {
  const { argv, env } = launch(command);
  const options = [
    ...["--unshare-all", ...command.network ? ["--share-net"] : []],
    ...["--die-with-parent", "--new-session", "--cap-drop", "ALL"],
    ...["--proc", "/proc", "--dev", "/dev"],
    // Root needs no capability to write most kernel settings.
    ...["--ro-bind", "/proc/sys", "/proc/sys"],
    ...outermostFirst(command.mounts).flatMap(
      (mount) => mount.type === "tmpfs" ? ["--tmpfs", mount.target] : [`--${mount.type}`, mount.source, mount.target]
    ),
    ...["--remount-ro", "/", "--chdir", command.cwd],
    ...Object.entries(env).flatMap((variable) => ["--setenv", ...variable])
  ];
  if (options.some((option) => option.includes("\0"))) {
    throw new BugbotError(
      "setup",
      `A path or variable for ${command.program} holds a NUL character. Remove it.`
    );
  }
  const privateInput = options.map((option) => `${option}\0`).join("");
  return { program: bwrap, args: ["--args", "3", "--", ...argv], cwd: "/", env: {}, privateInput };
}
function launch({ program, args, env, ports }) {
  if (ports.length === 0) return { argv: [program, ...args], env };
  return {
    argv: [process.execPath, "-e", embedded["port-bridge.cjs"], "--", program, ...args],
    env: { BUGBOT_BRIDGE: JSON.stringify({ sockets: SOCKETS_FOLDER, ports, env }) }
  };
}

// packages/sandbox/src/bubblewrap/probe.ts
var OR_NONE = "Or set `sandbox: none`, which leaves your files and the network open to the agent.";
async function probe(env, signal) {
  signal?.throwIfAborted();
  const bwrap = (env.PATH ?? "").split(path21.delimiter).filter((folder) => path21.isAbsolute(folder) && !folder.includes("/node_modules/")).map((folder) => path21.join(folder, "bwrap")).find((file) => existsSync2(file));
  if (bwrap === void 0) return { state: "missing" };
  const command = bwrapCommand(bwrap, {
    program: "/bin/sh",
    args: ["-c", ":"],
    cwd: "/",
    env: {},
    mounts: hostMounts({
      visible: [...SYSTEM_FOLDERS, "/nix/store"],
      hidden: [],
      blankFor: () => "/dev/null"
    }),
    network: false,
    ports: []
  });
  const { exitCode, output } = await runProcess({ ...command, signal, timeoutMs: 3e4 });
  if (exitCode === 0) return { state: "working", bwrap };
  return { state: "blocked", bwrap, output: output.trim().slice(0, 500) };
}
function workingBwrap(result) {
  if (result.state === "working") return result.bwrap;
  throw new BugbotError("setup", [...problemAndAdvice(result), OR_NONE].join("\n"));
}
function problemAndAdvice(result) {
  if (process.platform !== "linux") {
    return ["The sandbox, bubblewrap, runs only on Linux. Run bugbot in a Linux machine."];
  }
  if (result.state !== "blocked") {
    return [
      "The sandbox needs bubblewrap, and there is no bwrap on PATH. Install it:",
      "  sudo apt-get install bubblewrap"
    ];
  }
  return [
    `The sandbox, bubblewrap, cannot start: "${result.output}". It needs user namespaces.`,
    "Where AppArmor restricts them (Ubuntu 24.04 and later):",
    "  sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0",
    "In a container, start it with:",
    "  --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined",
    "On a GitLab runner, in its config.toml under [runners.docker] or [runners.kubernetes]:",
    "  privileged = true"
  ];
}

// packages/sandbox/src/bubblewrap/run-boxed.ts
async function runBoxed(settings, command) {
  const { bwrap, layout } = settings;
  const { program, args, readable: readable2 = [] } = command;
  const network = layout.box.network ?? false;
  const ports = network ? [] : [.../* @__PURE__ */ new Set([...settings.ports, ...command.ports ?? []])];
  checkPorts(ports);
  const cwd = resolveInside(layout.workdir, command.cwd ?? ".");
  const env = { ...settings.env, ...command.env };
  const mounts = await boxMounts({ ...layout, readable: [...layout.readable, ...readable2] });
  const sockets = ports.length > 0 ? await PortSockets.open(layout.folders.root, ports) : null;
  try {
    if (sockets) mounts.push(readOnlyMount(sockets.folder, SOCKETS_FOLDER));
    const host = bwrapCommand(bwrap, { program, args, cwd, env, mounts, network, ports });
    const result = await runProcess({ ...command, ...host });
    const neverStarted = result.exitCode === 1 && result.output.startsWith("bwrap: ");
    return neverStarted ? { ...result, exitCode: 127 } : result;
  } finally {
    await sockets?.close();
  }
}

// packages/sandbox/src/bubblewrap/bubblewrap.ts
async function bubblewrap(options) {
  const { env, scratch, forwardPorts = [] } = options;
  checkPorts(forwardPorts);
  const bwrap = workingBwrap(await probe(env, options.signal));
  const workdir = await findCheckout(options.workdir);
  const mounts = (options.mounts ?? []).map((name) => findMount(workdir, name));
  await mkdir3(scratch, { recursive: true });
  const own = [workdir, scratch, env.HOME, currentUser().homedir, env.RUNNER_TEMP];
  const hidden2 = [...own, ...options.hidden ?? []].flatMap(
    (folder) => folder ? real(folder) : []
  );
  const toolchains = findToolchains(env, hidden2);
  const tools = [...await systemPaths(), ...toolchains.paths];
  return {
    contained: true,
    async open(boxOptions) {
      const box = { ...boxOptions, checkout: await findCheckout(boxOptions.checkout) };
      const { network = false, services = true } = box;
      const folders = await BoxFolders.create(scratch, box.home);
      const layout = {
        box,
        folders,
        workdir,
        hidden: hidden2,
        tools: [
          ...tools,
          ...baseInterpreter(path22.join(box.checkout, ".venv"), hidden2),
          ...network ? networkPaths(env) : []
        ],
        readable: [...box.readable ?? [], ...services ? mounts : []]
      };
      try {
        await Promise.all([writeReplacementFiles(folders), copyToolVersions(env, folders)]);
        await boxMounts(layout);
      } catch (error) {
        await folders.remove();
        throw error;
      }
      const settings = {
        bwrap,
        layout,
        ports: services ? forwardPorts : [],
        env: {
          ...toolchains.variables,
          ...allowedVariables(options, box),
          HOME: BOX_HOME,
          TMPDIR: "/tmp",
          ...box.env
        }
      };
      const run = (command) => runBoxed(settings, command);
      return hostBox(folders, { contained: true, workdir, home: BOX_HOME, run });
    }
  };
}
function findMount(workdir, name) {
  const mount = path22.resolve(workdir, name);
  if (existsSync3(mount)) return mount;
  throw new BugbotError("setup", `mounts names ${mount}, which does not exist. Correct the path.`);
}
function networkPaths(env) {
  const certificates = Object.values(pickVariables(env, CERTIFICATE_VARIABLES)).flatMap((value) => value.split(path22.delimiter)).filter((name) => path22.isAbsolute(name));
  return ["/etc/resolv.conf", ...certificates.map((name) => path22.resolve(name))];
}
async function copyToolVersions({ HOME }, folders) {
  const name = ".tool-versions";
  const versions = HOME && await readFile2(path22.join(HOME, name), "utf8").catch(() => "");
  if (versions) await folders.write(name, versions);
}

// packages/sandbox/src/bubblewrap/install-bubblewrap.ts
import { realpath as realpath3 } from "node:fs/promises";
var PROFILE_FILE = "/etc/apparmor.d/bugbot-bwrap";
var STEP_TIMEOUT_MS = 5 * 6e4;
async function installBubblewrap(options) {
  const { env, onProgress, signal } = options;
  const log = (message) => onProgress({ type: "info", message });
  async function sudo(args, input) {
    const { exitCode, output } = await runProcess({
      program: "sudo",
      args: ["-n", ...args],
      cwd: "/",
      env: pickVariables(env, ["PATH"]),
      input,
      signal,
      timeoutMs: STEP_TIMEOUT_MS
    });
    if (exitCode === 0) return true;
    const message = `sudo ${args.join(" ")} failed: ${oneLine(output.slice(-300))}`;
    onProgress({ type: "warning", message });
    return false;
  }
  let result = await probe(env, signal);
  if (result.state === "missing" && process.platform === "linux") {
    log("Installing bubblewrap, the sandbox: sudo apt-get install bubblewrap");
    const install = () => sudo(["apt-get", "install", "-y", "-o", "DPkg::Lock::Timeout=120", "bubblewrap"]);
    if (!await install()) {
      log("Updating the package lists, to try again: sudo apt-get update");
      await sudo(["apt-get", "update"]);
      await install();
    }
    result = await probe(env, signal);
  }
  if (result.state === "blocked") {
    log(`Allowing user namespaces for bubblewrap alone, with the AppArmor profile ${PROFILE_FILE}`);
    const written = await sudo(["tee", PROFILE_FILE], profileFor(await realpath3(result.bwrap)));
    if (written) await sudo(["apparmor_parser", "--replace", PROFILE_FILE]);
    result = await probe(env, signal);
  }
  if (result.state === "blocked") {
    const setting = "kernel.apparmor_restrict_unprivileged_userns=0";
    log(`Allowing user namespaces for the whole machine: sudo sysctl -w ${setting}`);
    await sudo(["sysctl", "-w", setting]);
    result = await probe(env, signal);
  }
  workingBwrap(result);
}
function profileFor(bwrap) {
  return `abi <abi/4.0>,
include <tunables/global>

profile bugbot-bwrap ${JSON.stringify(bwrap)} flags=(unconfined) {
  userns,
}
`;
}

// packages/sandbox/src/no-sandbox/no-sandbox.ts
function noSandbox(options) {
  return {
    contained: false,
    async open(box) {
      const workdir = await findCheckout(box.checkout);
      await copyShared(workdir, box.shared ?? []);
      for (const cache of box.caches ?? []) await emptyFolder(workdir, cache);
      const folders = await BoxFolders.create(options.scratch, box.home);
      const env = {
        ...allowedVariables(options, box),
        HOME: folders.home,
        TMPDIR: folders.tmp,
        ...box.env
      };
      const run = (command) => runProcess({
        ...command,
        cwd: resolveInside(workdir, command.cwd ?? "."),
        env: { ...env, ...command.env }
      });
      const opened = hostBox(folders, { contained: false, workdir, home: folders.home, run });
      return {
        ...opened,
        async close() {
          await opened.close();
          await Promise.allSettled((box.caches ?? []).map((cache) => emptyFolder(workdir, cache)));
        }
      };
    }
  };
}

// packages/sandbox/src/boxlite/micro-vm.ts
import { randomUUID as randomUUID2 } from "node:crypto";

// packages/sandbox/src/boxlite/execute.ts
var MAX_LINE_LENGTH2 = 8 * 1024 * 1024;
var WRITE_BYTES = 32 * 1024;
var ENCODE_LINES = `pipe=$(mktemp -u) && mkfifo "$pipe" || exit
exec 3<&0
"$@" <&3 >"$pipe" &
command=$!
(while kill -0 $$; do sleep 1; done; kill -9 $command) >/dev/null 2>&1 3<&- &
watcher=$!
while IFS= read -r line || [ -n "$line" ]; do printf %s "$line" | base64 -w 0; echo; done <"$pipe"
kill $watcher
rm "$pipe"
wait $command`;
async function execute(box, command) {
  const { program, args, env = {}, timeoutMs, signal } = command;
  signal?.throwIfAborted();
  const timeout = timeoutMs === void 0 ? void 0 : AbortSignal.timeout(timeoutMs);
  const stop = AbortSignal.any([signal, timeout].filter((one) => one !== void 0));
  const output = new BoundedOutput();
  const started = box.exec("sh", ["-c", ENCODE_LINES, "sh", program, ...args], Object.entries(env));
  try {
    const ended = started.then((execution) => exchangeStreams(execution, command, output));
    return { exitCode: await untilAborted(ended, stop), timedOut: false, output: output.text() };
  } catch (error) {
    await started.then((execution) => execution.kill()).catch(() => void 0);
    signal?.throwIfAborted();
    if (timeout?.aborted) return { exitCode: null, timedOut: true, output: output.text() };
    throw error;
  }
}
async function exchangeStreams(execution, { input = "", onLine }, output) {
  const lines3 = new LineSplitter(MAX_LINE_LENGTH2, (encoded) => {
    const line = Buffer.from(encoded, "base64").toString();
    output.add(`${line}
`);
    onLine?.(line);
  });
  const [stdout, stderr] = [await execution.stdout(), await execution.stderr()];
  await Promise.all([
    // A command may end without reading its input; its exit code tells the rest.
    send2(execution, Buffer.from(input)).catch(() => void 0),
    drain(stderr, (text) => output.add(text)),
    drain(stdout, (text) => lines3.add(text))
  ]);
  lines3.end();
  const { exitCode, errorMessage } = await execution.wait();
  if (errorMessage) output.add(errorMessage);
  return exitCode < 0 ? null : exitCode;
}
async function send2(execution, bytes) {
  const stdin = await execution.stdin();
  for (let start = 0; start < bytes.length; start += WRITE_BYTES) {
    await stdin.write(bytes.subarray(start, start + WRITE_BYTES));
  }
  await stdin.close();
}
async function drain(stream, onText) {
  for (let text = await stream.next(); text !== null; text = await stream.next()) onText(text);
}

// packages/sandbox/src/boxlite/sdk.ts
import { pathToFileURL } from "node:url";
var BOXLITE_SDK = {
  title: "BoxLite's SDK",
  name: "@boxlite-ai/boxlite",
  version: "0.10.0",
  entry: "dist/index.js"
};
async function openRuntime(entry, host) {
  const sdk = await import(pathToFileURL(entry).href).catch(messageOf);
  if (!isSdk(sdk)) {
    throw new BugbotError(
      "setup",
      `Could not load ${entry}${typeof sdk === "string" ? `: ${sdk}` : ""}. Delete that install to have it made again.`
    );
  }
  if ("homeDir" in host) return new sdk.JsBoxlite(host);
  return sdk.JsBoxlite.rest({ url: host.url, credential: new sdk.ApiKeyCredential(host.apiKey) });
}
function isSdk(module) {
  return typeof module === "object" && module !== null && "JsBoxlite" in module;
}

// packages/sandbox/src/boxlite/micro-vm.ts
var ROOT = "/workspace/bugbot";
var CODE = `${ROOT}/code`;
var DEFAULT_IMAGE = "ghcr.io/boxlite-ai/boxlite-agent-node:v0.1.0";
var MACHINE = {
  cpus: 2,
  memoryMib: 4096,
  diskSizeGb: 10,
  network: { outbound: { mode: "enabled" }, inbound: { mode: "disabled" } }
};
var EXPIRY = { autoStop: 3600, autoDelete: 7200 };
var UNPACK = 'mkdir -p "$1" && cd "$1" && tar -xf - && find . -type l -exec rm -f {} +';
var MicroVm = class {
  /** For programs that the image lacks. */
  toolsFolder = `${ROOT}/tools`;
  #name = `bugbot-${randomUUID2()}`;
  #closing = new AbortController();
  #options;
  #signal;
  #runtime;
  #box;
  #ready;
  #closed;
  constructor(options) {
    this.#options = options;
    this.#signal = AbortSignal.any([options.signal, this.#closing.signal]);
  }
  /** A fresh HOME beside the shared code. Several can be in use at once. */
  async open(signal) {
    const home = `${ROOT}/home-${randomUUID2()}`;
    const shell = (script, args, rest = {}) => this.#run({ ...rest, program: "sh", args: ["-c", script, "sh", ...args] });
    const prepared = await shell('mkdir -p "$1/tmp"', [home], { signal });
    expectSuccess("make a home folder", prepared);
    return {
      contained: true,
      workdir: CODE,
      home,
      run: ({ program, args, cwd = ".", env, ...rest }) => shell('cd "$1" && shift && exec "$@"', [`${CODE}/${cwd}`, program, ...args], {
        ...rest,
        env: { HOME: home, TMPDIR: `${home}/tmp`, ...env }
      }),
      async write(name, input) {
        const file = `${home}/${name}`;
        const script = 'mkdir -p "${1%/*}" && rm -f "$1" && cat > "$1"';
        expectSuccess(`write ${name}`, await shell(script, [file], { input, signal }));
        return file;
      },
      async read(name) {
        const lines3 = [];
        const script = '[ ! -L "$1" ] && [ -f "$1" ] && base64 "$1"';
        const onLine = (line) => lines3.push(line);
        const { exitCode } = await shell(script, [`${home}/${name}`], { onLine, signal });
        return exitCode === 0 ? Buffer.from(lines3.join(""), "base64").toString() : null;
      },
      // HOME goes with the microVM.
      close: () => Promise.resolve()
    };
  }
  /** Ends what runs and deletes the microVM, also one that is still being created. */
  close() {
    return this.#closed ??= this.#delete();
  }
  async #run(command) {
    const signal = AbortSignal.any([this.#signal, command.signal ?? this.#signal]);
    signal.throwIfAborted();
    try {
      const box = await untilAborted(this.#ready ??= this.#create(), signal);
      return await execute(box, { ...command, signal });
    } catch (error) {
      signal.throwIfAborted();
      throw error instanceof BugbotError ? error : this.#failure(error);
    }
  }
  async #create() {
    const { host, image = DEFAULT_IMAGE, sdk, archive: archive2 } = this.#options;
    const signal = this.#signal;
    const input = await archive2();
    const runtime = await openRuntime(await sdk(signal), host);
    signal.throwIfAborted();
    this.#runtime = runtime;
    const settings = { ...MACHINE, ..."url" in host ? EXPIRY : {}, image };
    const box = this.#box = await runtime.create(settings, this.#name);
    const args = ["-c", UNPACK, "sh", CODE];
    expectSuccess("unpack the code", await execute(box, { program: "sh", args, input, signal }));
    return box;
  }
  async #delete() {
    this.#closing.abort(new BugbotError("interrupted", "The BoxLite microVM was closed."));
    await this.#ready?.catch(() => void 0);
    await this.#runtime?.remove(this.#box?.id ?? this.#name, true).catch((cause) => {
      if (!this.#box) return;
      throw new BugbotError(
        "provider",
        `Could not delete the BoxLite box ${this.#name}: ${oneLine(messageOf(cause), 300)}. Delete it yourself.`,
        { cause }
      );
    });
  }
  #failure(cause) {
    const { host } = this.#options;
    const reason = oneLine(messageOf(cause), 300);
    if ("homeDir" in host) {
      return new BugbotError(
        "setup",
        `BoxLite could not run a microVM on this machine: ${reason}. It needs KVM or Apple silicon; or set BOXLITE_API_KEY for a hosted one.`,
        { cause }
      );
    }
    const isRefusal = /\bauth:|\b40[13]\b/.test(reason);
    return new BugbotError(
      isRefusal ? "access" : "provider",
      isRefusal ? `BoxLite at ${host.url} refused the key: ${reason}. Check BOXLITE_API_KEY (the Action's input boxlite-api-key).` : `BoxLite at ${host.url} failed: ${reason}. Check boxlite-url and boxlite-image, then try again.`,
      { cause }
    );
  }
};
function expectSuccess(step, { exitCode, output }) {
  if (exitCode === 0) return;
  throw new BugbotError(
    "setup",
    `Could not ${step} in the BoxLite microVM: "${oneLine(output, 300)}". boxlite-image needs sh, coreutils, tar, find and a writable /workspace.`
  );
}

// packages/workspace/src/repository.ts
import assert from "node:assert";
import { mkdir as mkdir6, mkdtemp as mkdtemp4, realpath as realpath4, rm as rm8 } from "node:fs/promises";
import path39 from "node:path";

// packages/workspace/src/git/copy-past.ts
import { readFile as readFile4, writeFile as writeFile4 } from "node:fs/promises";
import path24 from "node:path";

// packages/workspace/src/git/git-folder.ts
import { copyFileSync, existsSync as existsSync4, mkdirSync, writeFileSync as writeFileSync2 } from "node:fs";
import { mkdtemp as mkdtemp3, readdir as readdir2, readFile as readFile3, rm as rm6, symlink } from "node:fs/promises";
import path23 from "node:path";
var GitFolder = class _GitFolder {
  constructor(git, dir, objectFormat, objectFolders) {
    this.git = git;
    this.dir = dir;
    this.objectFormat = objectFormat;
    this.objectFolders = objectFolders;
  }
  git;
  dir;
  objectFormat;
  objectFolders;
  /** The ids of some blobs that it holds, which need not be stored again. */
  knownBlobs = /* @__PURE__ */ new Set();
  static async create(isolated, home, { commonDir, objectFormat }) {
    const dir = path23.join(home, "git");
    await isolated.bytes(["init", "--bare", "--template=", `--object-format=${objectFormat}`, dir]);
    const objects = path23.join(commonDir, "objects");
    const link = path23.join(home, "borrowed-objects");
    await symlink(objects, link);
    const borrowed = [link, ...await alternatesOf(objects)];
    borrow(dir, borrowed, commonDir);
    const git = isolated.with({ env: { GIT_DIR: dir } });
    return new _GitFolder(git, dir, objectFormat, [path23.join(dir, "objects"), ...borrowed]);
  }
  /** Makes `gitDir` a repository at `commit` that borrows every object and refers to no remote. */
  createBorrower(gitDir, commit) {
    const config = [
      "[core]",
      "repositoryformatversion = 1",
      ...this.objectFormat === "sha1" ? [] : ["[extensions]", `objectformat = ${this.objectFormat}`],
      "[user]",
      "name = bugbot",
      "email = bugbot@example.invalid",
      "[gc]",
      "auto = 0"
    ];
    mkdirSync(path23.join(gitDir, "refs/heads"), { recursive: true });
    writeFileSync2(path23.join(gitDir, "HEAD"), `${commit}
`);
    writeFileSync2(path23.join(gitDir, "config"), `${config.join("\n")}
`);
    borrow(gitDir, this.objectFolders, this.dir);
  }
  async removeOwnObjects() {
    this.knownBlobs.clear();
    const objects = path23.join(this.dir, "objects");
    for (const name of await readdir2(objects)) {
      if (name !== "info") await rm6(path23.join(objects, name), { recursive: true });
    }
  }
  /** A new private folder, which the caller removes. */
  newFolder(prefix) {
    return mkdtemp3(path23.join(path23.dirname(this.dir), `${prefix}-`));
  }
  async inTemporaryFolder(work) {
    const dir = await this.newFolder("work");
    try {
      return await work(dir);
    } finally {
      await rm6(dir, { recursive: true, force: true });
    }
  }
};
function borrow(gitDir, objectFolders, lender) {
  const lines3 = objectFolders.map(
    (folder) => folder.includes("\n") ? JSON.stringify(folder) : folder
  );
  mkdirSync(path23.join(gitDir, "objects/info"), { recursive: true });
  writeFileSync2(path23.join(gitDir, "objects/info/alternates"), `${lines3.join("\n")}
`);
  const shallow = path23.join(lender, "shallow");
  if (existsSync4(shallow)) copyFileSync(shallow, path23.join(gitDir, "shallow"));
}
async function alternatesOf(objects) {
  const found = /* @__PURE__ */ new Set([objects]);
  for (const folder of found) {
    const text = await readFile3(path23.join(folder, "info/alternates"), "utf8").catch(unlessAbsent);
    for (const line of text?.split("\n") ?? []) {
      if (/^[^#"]/.test(line)) found.add(path23.resolve(folder, line));
    }
  }
  return [...found].slice(1);
}
function unlessAbsent(error) {
  if (codeOf(error) !== "ENOENT") throw error;
  return void 0;
}

// packages/workspace/src/git/copy-past.ts
var MAX_COMMITS = 1e3;
async function copyPast({ git, dir }, target, { commit, isPartial }) {
  const limit = `--max-count=${isPartial ? 1 : MAX_COMMITS}`;
  const rows = (await git.text(["rev-list", "--parents", limit, commit, "--"])).split("\n");
  const parentsOf = new Map(
    rows.map((row) => row.split(" ")).map(([id = "", ...parents]) => [id, parents])
  );
  const list2 = ["rev-list", "--objects", "--no-walk", "--stdin"];
  const objects = await git.bytes(list2, lines([...parentsOf.keys()]));
  await git.bytes(["pack-objects", "--quiet", path24.join(target, "objects/pack/pack")], objects);
  const wasShallow = await readFile4(path24.join(dir, "shallow"), "utf8").catch(unlessAbsent);
  const cut = new Set(wasShallow?.split("\n"));
  const shallow = [...parentsOf].flatMap(
    ([id, parents]) => cut.has(id) || parents.some((parent) => !parentsOf.has(parent)) ? id : []
  );
  if (shallow.length > 0) await writeFile4(path24.join(target, "shallow"), lines(shallow));
  await writeFile4(path24.join(target, "HEAD"), lines([commit]));
}
function lines(ids) {
  return `${ids.join("\n")}
`;
}

// packages/workspace/src/git/isolated-git.ts
import { writeFile as writeFile5 } from "node:fs/promises";
import path25 from "node:path";

// packages/workspace/src/git/git.ts
var FETCH = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules"];
var Git = class _Git {
  #options;
  constructor(options) {
    this.#options = options;
  }
  /** A copy whose `env` is added to this one's. */
  with(changes) {
    const env = { ...this.#options.env, ...changes.env };
    return new _Git({ ...this.#options, ...changes, env });
  }
  /** Leaves the exit code to the caller. */
  async attempt(args, input = "", enoughBytes = Infinity) {
    const { cwd, env, config = [], signal, detached = false } = this.#options;
    signal?.throwIfAborted();
    const words = [...config.flatMap((entry) => ["-c", entry]), ...args];
    const child = execa("git", words, {
      cwd,
      env,
      detached,
      input,
      extendEnv: false,
      reject: false,
      cleanup: false,
      encoding: "buffer",
      stripFinalNewline: false,
      // At the limit its output is closed, which ends git.
      maxBuffer: { stdout: enoughBytes, stderr: Infinity }
    });
    const stop = () => {
      try {
        if (child.pid !== void 0) process.kill(detached ? -child.pid : child.pid);
      } catch {
      }
    };
    const ownSignal = signal && AbortSignal.any([signal]);
    ownSignal?.addEventListener("abort", stop);
    const { exitCode, stdout, stderr, code } = await child;
    ownSignal?.removeEventListener("abort", stop);
    signal?.throwIfAborted();
    if (child.pid === void 0) {
      throw new BugbotError(
        "setup",
        `git could not be started in ${cwd} (${String(code)}). Install git 2.34 or later and put it on PATH.`
      );
    }
    return {
      exitCode,
      stdout: Buffer.from(stdout.buffer, stdout.byteOffset, stdout.length),
      stderr: Buffer.from(stderr).toString().trim()
    };
  }
  async bytes(args, input) {
    const result = await this.attempt(args, input);
    if (result.exitCode !== 0) throw gitFailure(args, result);
    return result.stdout;
  }
  /** As `bytes`, for a search such as `grep`, which exits with 1 where nothing matches. */
  async matches(args, input) {
    const result = await this.attempt(args, input);
    if (result.exitCode !== 0 && result.exitCode !== 1) throw gitFailure(args, result);
    return result.stdout;
  }
  /** At most `size` bytes of the output, after which git is stopped. */
  async firstBytes(args, size) {
    const result = await this.attempt(args, "", size);
    if (result.exitCode !== 0 && result.stdout.length < size) throw gitFailure(args, result);
    return result.stdout;
  }
  /** The output without its last newline. */
  async text(args, input) {
    return withoutNewline(await this.bytes(args, input));
  }
  /** As `text`, but null where git fails. */
  async find(args) {
    const { exitCode, stdout } = await this.attempt(args);
    return exitCode === 0 ? withoutNewline(stdout) : null;
  }
};
function configVariables(settings) {
  const variables = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value]
  ]);
  return { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(settings.length) };
}
function gitFailure([command], { stderr }) {
  return new BugbotError(
    "setup",
    `git ${String(command)} failed: ${stderr.slice(-2e3)}
Check that the disk has room and that the repository passes \`git fsck\`.`
  );
}
function withoutNewline(output) {
  return output.toString().replace(/\n$/, "");
}

// packages/workspace/src/git/isolated-git.ts
var CONFIG = [
  "core.hooksPath=/dev/null",
  // Before git 2.36 this names a program, so `false` would be run.
  "core.fsmonitor=",
  "core.safecrlf=false",
  "core.protectHFS=true",
  "core.protectNTFS=true",
  "fetch.writeCommitGraph=false",
  "gc.auto=0",
  "maintenance.auto=false",
  "protocol.version=2"
];
function isolatedGit(cwd, env, signal) {
  return new Git({
    cwd,
    config: CONFIG,
    signal,
    env: {
      ...pickVariables(env, ["PATH", "TMPDIR", "GIT_EXEC_PATH", "DEVELOPER_DIR"]),
      LC_ALL: "C",
      GIT_CONFIG_GLOBAL: "/dev/null",
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_ATTR_NOSYSTEM: "1",
      GIT_NO_REPLACE_OBJECTS: "1",
      GIT_OPTIONAL_LOCKS: "0",
      GIT_TERMINAL_PROMPT: "0",
      GIT_FLUSH: "0",
      // A partial clone would otherwise fetch, and so write, while it is only read.
      GIT_ALLOW_PROTOCOL: "none"
    }
  });
}
async function trustingAnyOwner(git, home) {
  const globalConfig = path25.join(home, "config");
  await writeFile5(globalConfig, "[safe]\n	directory = *\n");
  return git.with({ env: { GIT_CONFIG_GLOBAL: globalConfig } });
}
async function checkGitVersion(git) {
  const version = await git.text(["version"]);
  const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  if (major < 2 || major === 2 && minor < 34) {
    throw new BugbotError("setup", `${version} is too old. Install git 2.34 or later.`);
  }
}

// packages/workspace/src/git/objects/object-id.ts
function objectId(text) {
  if (/^([0-9a-f]{40}|[0-9a-f]{64})$/.test(text)) return text;
  throw new BugbotError(
    "setup",
    `${JSON.stringify(text)} does not name a commit or a tree. Give its full id.`
  );
}

// packages/workspace/src/git/objects/commit-tree.ts
async function commitTree(git, details) {
  const { tree, parent, otherParents = [], message, author, date } = details;
  const parents = [parent, ...otherParents].flatMap(
    (id) => id === null ? [] : ["-p", objectId(id)]
  );
  const identity3 = ["AUTHOR", "COMMITTER"].flatMap((role) => [
    [`GIT_${role}_NAME`, author.name],
    [`GIT_${role}_EMAIL`, author.email],
    [`GIT_${role}_DATE`, `@${Math.floor(date.getTime() / 1e3)} +0000`]
  ]);
  return git.with({ env: Object.fromEntries(identity3) }).text(["commit-tree", ...parents, objectId(tree)], `${message.trimEnd()}
`);
}

// packages/workspace/src/git/objects/blobs.ts
import { createHash } from "node:crypto";
import { writeFile as writeFile6 } from "node:fs/promises";
import path26 from "node:path";
async function readBlobs(git, ids) {
  const blobs = /* @__PURE__ */ new Map();
  if (ids.length === 0) return blobs;
  const unique = [...new Set(ids)];
  const output = await git.bytes(["cat-file", "--batch=%(objectsize)", "--buffer"], lines2(unique));
  let offset = 0;
  for (const id of unique) {
    const start = output.indexOf("\n", offset) + 1;
    const size = Number(output.toString("latin1", offset, start));
    if (Number.isNaN(size)) {
      throw new BugbotError(
        "setup",
        `The repository lacks the object ${id}. Check it with \`git fsck\`, or clone it again.`
      );
    }
    blobs.set(id, output.subarray(start, start + size));
    offset = start + size + 1;
  }
  return blobs;
}
async function blobSizes(git, ids) {
  if (ids.length === 0) return /* @__PURE__ */ new Map();
  const check2 = ["cat-file", "--batch-check=%(objectsize)", "--buffer"];
  const sizes = (await git.text(check2, lines2(ids))).split("\n");
  return new Map(ids.map((id, index) => [id, Number(sizes[index])]));
}
async function writeBlobs(folder, contents) {
  if (contents.length === 0) return;
  await folder.inTemporaryFolder(async (dir) => {
    for (const [at, content] of contents.entries())
      await writeFile6(path26.join(dir, String(at)), content);
    const names = lines2(contents.map((_, at) => String(at)));
    await folder.git.with({ cwd: dir }).bytes(["hash-object", "-w", "--no-filters", "--stdin-paths"], names);
  });
}
function blobId(content, objectFormat) {
  return createHash(objectFormat).update(`blob ${content.length}\0`).update(content).digest("hex");
}
function lines2(items) {
  return `${items.join("\n")}
`;
}

// packages/workspace/src/git/objects/read-commits.ts
async function readCommits(git, ids) {
  const objects = await readBlobs(git, ids);
  return ids.map((id) => parseCommit(id, objects.get(id)?.toString() ?? ""));
}
function parseCommit(id, text) {
  const [header = "", ...paragraphs] = text.split("\n\n");
  const lines3 = header.split("\n");
  const fields = (name) => lines3.filter((line) => line.startsWith(`${name} `)).map((line) => line.slice(name.length + 1));
  const [tree] = fields("tree");
  if (tree === void 0) {
    throw new BugbotError("setup", `${id} is not a commit. Give the full id of one.`);
  }
  return {
    id,
    tree,
    parents: fields("parent"),
    author: parseIdentity(fields("author")[0]),
    committer: parseIdentity(fields("committer")[0]),
    message: paragraphs.join("\n\n").trimEnd()
  };
}
function parseIdentity(field = "") {
  const [, name = "", email = "", seconds = "0"] = /^([^<]*)<([^>]*)> ?(\d{1,12})?/.exec(field) ?? [];
  return { name: name.trim(), email, date: new Date(Number(seconds) * 1e3) };
}

// packages/workspace/src/git/objects/list-history.ts
async function listHistory(git, head, limit) {
  const output = await git.bytes([
    ...["-c", "log.showRoot=false", "log", "-z", "--format=%H", "--date-order"],
    ...["--name-status", "--no-renames", "--diff-merges=first-parent"],
    ...[`--max-count=${limit}`, head, "--"]
  ]);
  const filesOf = /* @__PURE__ */ new Map();
  let files = [];
  let isPath = false;
  for (const record of splitRecords(output)) {
    if (isPath) {
      const file = fromRawPath(record);
      if (file !== null) files.push(file);
      isPath = false;
    } else if (record.trim().length === 1) isPath = true;
    else if (record.trim()) filesOf.set(record.trim(), files = []);
  }
  const commits = await readCommits(git, [...filesOf.keys()]);
  return commits.map((commit) => ({ ...commit, files: filesOf.get(commit.id) ?? [] }));
}

// packages/workspace/src/git/remote/transfers.ts
import { randomUUID as randomUUID3 } from "node:crypto";

// packages/workspace/src/git/remote/shallow-commits.ts
import { existsSync as existsSync5 } from "node:fs";
import { readFile as readFile5 } from "node:fs/promises";
import path27 from "node:path";
function isShallow(folder) {
  return existsSync5(shallowFile(folder));
}
async function shallowCommitsBetween(folder, tips) {
  if (!isShallow(folder)) return [];
  const shallow = new Set((await readFile5(shallowFile(folder), "utf8")).split("\n"));
  const ends = await folder.git.text(["rev-list", "--max-parents=0", tips.join("..."), "--"]);
  const ids = ends.split("\n").filter((id) => id !== "" && shallow.has(id));
  const commits = await readCommits(folder.git, ids);
  return commits.filter(({ parents }) => parents.length > 0).map(({ id }) => id);
}
function shallowFile({ dir }) {
  return path27.join(dir, "shallow");
}

// packages/workspace/src/git/remote/remote.ts
import { setTimeout as sleep2 } from "node:timers/promises";

// packages/workspace/src/git/remote/remote-outage.ts
var TRACE_VARIABLES = { GIT_TRACE_CURL: "1", GIT_TRACE_CURL_NO_DATA: "1" };
var TRACE_LINE = /^\d\d:\d\d:\d\d\.\d{6} .*\n?/gm;
var RECEIVED_HEADER = /(?<= <= Recv header: ).*/g;
var DROPPED = /RPC failed; curl|unexpected disconnect|early EOF|hung up unexpectedly|Empty reply|(Recv|Send) failure|Connection (reset|refused|closed|timed out)|(Failed to|Couldn't|Could not) (connect|resolve)|Operation (timed out|too slow)|is unreachable|transfer closed|not closed cleanly|non-properly terminated|unexpected eof|SSL_ERROR_SYSCALL/i;
var SERVER_ERROR = /^remote: (fatal error in commit_refs|Internal Server Error)/m;
var PAUSES_MS = [500, 2e3, 4500];
var UNNAMED_LIMIT_PAUSES_MS = [5e3, 6e4];
var MAX_LIMIT_PAUSE_MS = 3e5;
function readOutage(stderr) {
  const said = withoutTrace(stderr);
  const { status, headers } = lastAnswer(stderr);
  const namedMs = namedPauseMs(headers);
  const pausesMs = (unnamed) => {
    if (Number.isNaN(namedMs)) return unnamed;
    return namedMs > MAX_LIMIT_PAUSE_MS ? [] : [namedMs, namedMs];
  };
  const isLimited = !Number.isNaN(namedMs) || /rate limit/i.test(said);
  if (status === 429 || status === 403 && isLimited) {
    return { cause: "a rate limit is used up", pausesMs: pausesMs(UNNAMED_LIMIT_PAUSES_MS) };
  }
  if (status === 403 && said.includes("RPC failed")) {
    const cause = "the login was accepted, but a rate limit or a proxy refused the transfer";
    return { cause, pausesMs: PAUSES_MS };
  }
  if (status >= 500 || status === 408 || SERVER_ERROR.test(said)) {
    return { cause: "the server failed", pausesMs: pausesMs(PAUSES_MS) };
  }
  const isRefused = /returned error: 4\d\d|HTTP 4\d\d|Authentication failed|denied|not our ref/.test(said);
  if (isRefused || !DROPPED.test(said)) return null;
  return { cause: "the connection failed", pausesMs: PAUSES_MS };
}
function withoutTrace(stderr) {
  return stderr.replace(TRACE_LINE, "").trim();
}
function lastAnswer(stderr) {
  const lines3 = stderr.match(RECEIVED_HEADER) ?? [];
  const start = lines3.findLastIndex((line) => line.startsWith("HTTP/"));
  const fields = lines3.slice(start + 1).map((line) => {
    const [name = "", ...value] = line.split(":");
    return [name.toLowerCase(), value.join(":").trim()];
  });
  return { status: Number(lines3[start]?.split(" ")[1] ?? 0), headers: new Map(fields) };
}
function namedPauseMs(headers) {
  const after = headers.get("retry-after") ?? "";
  if (/^\d+$/.test(after)) return Number(after) * 1e3;
  const isUsedUp = headers.get("x-ratelimit-remaining") === "0";
  const end = isUsedUp ? Number(headers.get("x-ratelimit-reset")) * 1e3 : Date.parse(after);
  return Math.max(0, end - Date.parse(headers.get("date") ?? "")) + 1e3;
}

// packages/workspace/src/git/remote/remote.ts
var REMOTE_NAME = "remote";
var TRANSPORT_VARIABLE = /^GIT_(SSL_|SSH|PROXY_|HTTP_|EXEC_PATH$)/;
var LOGIN_SETTING = /^(credential\.|url\.|ssh\.|core\.sshcommand$)/;
var REFUSED = /Authentication failed|could not read (Username|Password)|returned error: 40[13]|HTTP 40[13]|Permission denied \(|Permission to \S+ denied|refusing to allow/;
var NOT_FOUND = /repository (\S+ )?not found|does not appear to be a git repository/i;
async function exchange(git, remote, caller, args, beforeRetry) {
  const { signal } = caller;
  const connected = await connect(git, remote, caller);
  for (let retries = 0; ; retries++) {
    const result = await connected.attempt(args);
    const pause = result.exitCode === 0 ? void 0 : readOutage(result.stderr)?.pausesMs[retries];
    if (pause === void 0) return result;
    await sleep2(pause, null, { signal }).catch(() => signal?.throwIfAborted());
    await beforeRetry?.();
  }
}
async function connect(git, remote, caller) {
  const settings = [
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", "300"],
    ...(await userSettings(caller)).filter((setting) => applies(setting, remote)),
    ...remoteSettings(remote)
  ];
  const inherited = Object.entries(caller.env).filter(
    ([name]) => !name.startsWith("GIT_") || TRANSPORT_VARIABLE.test(name)
  );
  return git.with({
    // A remote may be a path relative to the user's checkout.
    cwd: caller.root,
    detached: true,
    env: {
      ...Object.fromEntries(inherited),
      ...configVariables(settings),
      ...TRACE_VARIABLES,
      GIT_ALLOW_PROTOCOL: "https:http:ssh:git:file",
      GIT_ASKPASS: "",
      SSH_ASKPASS_REQUIRE: "never",
      GCM_INTERACTIVE: "never",
      LC_ALL: "C"
    }
  });
}
function remoteFailure(remote, action, stderr) {
  const said = gitMessage(remote, stderr);
  const failed = `Could not ${action} ${displayUrl(remote)}`;
  const detail = `git said: ${said.slice(-2e3)}`;
  const outage = readOutage(stderr);
  if (outage) {
    return new BugbotError("provider", `${failed}: ${outage.cause}. Try again later. ${detail}`, {
      isOutage: true
    });
  }
  if (REFUSED.test(said)) {
    const advice = remote.token === null ? "it refused git's own credentials. Set GITHUB_TOKEN or GITLAB_TOKEN, or log in with git" : "it refused the token. It must be valid, with contents: read to fetch and contents: write to push (on GitLab: the scope api and the role Developer)";
    return new BugbotError("access", `${failed}: ${advice}. ${detail}`);
  }
  if (NOT_FOUND.test(said)) {
    return new BugbotError(
      "setup",
      `${failed}: no such repository. Check the address, and that the token may see it. ${detail}`
    );
  }
  return new BugbotError("provider", `${failed}. Fix the cause below and run again. ${detail}`);
}
function gitMessage({ token }, stderr) {
  const said = withoutUserInfo(withoutTrace(stderr));
  return token ? said.replaceAll(token, "***").replaceAll(basicLogin(token), "***") : said;
}
function displayUrl({ url }) {
  return withoutUserInfo(url);
}
async function userSettings({ root, env, signal }) {
  const git = new Git({ cwd: root, env: { ...env, GIT_DIR: void 0 }, signal });
  const entries = (await git.text(["config", "--list", "-z"])).split("\0").filter(Boolean);
  return entries.map((entry) => {
    const [key = "", ...value] = entry.split("\n");
    return [key, value.length > 0 ? value.join("\n") : "true"];
  });
}
function applies([key, value], { token }) {
  const isLoginHeader = key.endsWith(".extraheader") && /^\s*(authorization:|$)/i.test(value);
  if (key.startsWith("http.") && !isLoginHeader) return true;
  return token === null && (isLoginHeader || LOGIN_SETTING.test(key));
}
function remoteSettings(remote) {
  const key = `remote.${REMOTE_NAME}.url`;
  if (remote.token === null || !/^https?:\/\//i.test(remote.url)) return [[key, remote.url]];
  const url = displayUrl(remote);
  return [
    [key, url],
    [`http.${url}.extraHeader`, `Authorization: Basic ${basicLogin(remote.token)}`]
  ];
}
function basicLogin(token) {
  return Buffer.from(`x-access-token:${token}`).toString("base64");
}
function withoutUserInfo(text) {
  return text.replace(/(https?:\/\/)[^/\s]*@/gi, "$1");
}

// packages/workspace/src/git/remote/transfers.ts
var DEPTHS = [16, 64, 256, 1024, 8192, 2 ** 31 - 1];
var PARTIAL_FETCH = [
  // A server takes a commit that we have to mean that we have its files too.
  ...["-c", "fetch.negotiationAlgorithm=noop"],
  // After a fetch with a depth, git would check every file behind the user's refs.
  ...["-c", "core.alternateRefsPrefixes=refs/none/"],
  ...FETCH
];
var PARTIAL_PUSH = ["-c", "push.negotiate=true", "push", "--no-thin"];
function fetchCommand({ layout }) {
  return layout.isPartial ? PARTIAL_FETCH : FETCH;
}
var Transfers = class {
  #folder;
  #user;
  #caller;
  #fetchCommand;
  #complete = /* @__PURE__ */ new Set();
  #lastRemote = null;
  /** Two fetches at once would contend for the lock on the `shallow` file. */
  #inTurn = pLimit(1);
  constructor(folder, user, caller) {
    this.#folder = folder;
    this.#user = user;
    this.#caller = caller;
    this.#fetchCommand = fetchCommand(user);
  }
  async defaultBranch(remote) {
    const list2 = ["ls-remote", "--symref", REMOTE_NAME, "HEAD"];
    const refs = await this.#exchange(remote, "read", list2);
    const branch = /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(refs)?.[1];
    if (branch !== void 0) return branch;
    throw new BugbotError(
      "setup",
      `${displayUrl(remote)} has no default branch. Push one, or name a branch with base-branch.`
    );
  }
  async branchTips(remote, branches) {
    const refs = await Promise.all(branches.map((branch) => this.#branchRef(branch)));
    const list2 = ["ls-remote", "--heads", REMOTE_NAME, ...refs];
    const rows = (await this.#exchange(remote, "read", list2)).matchAll(
      /^(\w+)\trefs\/heads\/(.+)$/gm
    );
    const tips = Array.from(rows, ([, tip = "", branch = ""]) => [branch, tip]);
    return new Map(tips.filter(([branch]) => branches.includes(branch)));
  }
  async fetchBranch(remote, branch) {
    const ref = `refs/heads/${branch}`;
    const tip = (await this.branchTips(remote, [branch])).get(branch);
    if (tip === void 0) {
      throw new BugbotError(
        "setup",
        `${displayUrl(remote)} has no branch ${branch}. Check base-branch, or push the branch first.`
      );
    }
    return this.#inTurn(async () => await this.#has(tip) ? tip : this.#fetch(remote, ref));
  }
  ensureCommit(commit, remote) {
    return this.#inTurn(async () => {
      this.#lastRemote = remote ?? this.#lastRemote;
      if (await this.#has(commit)) return;
      if (remote === null) {
        throw new BugbotError(
          "setup",
          `The commit ${commit} is not in ${this.#caller.root}, and there is no remote to ask. Fetch it first.`
        );
      }
      await this.#fetch(remote, commit);
    });
  }
  /** Calls `read` once the history of both is here, back to where they part. No fetch runs meanwhile. */
  async withHistory(tips, remote, read) {
    for (const tip of tips) await this.ensureCommit(tip, remote);
    return this.#inTurn(async () => {
      for (let round = 0; ; round++) {
        const shallow = await shallowCommitsBetween(this.#folder, tips);
        if (shallow.length === 0) return read();
        const depth = DEPTHS[round];
        const source = remote ?? this.#lastRemote;
        if (depth === void 0 || source === null) {
          throw new BugbotError(
            "setup",
            `The history between ${tips.join(" and ")} is not in ${this.#caller.root}, and no remote gave it. Fetch it first, as with \`git fetch --unshallow\`.`
          );
        }
        const args = [...this.#fetchCommand, `--depth=${depth}`, REMOTE_NAME, ...shallow];
        await this.#exchange(source, "fetch history from", args);
      }
    });
  }
  /** In a partial clone, fetches the files of a commit that lacks some. */
  async ensureFiles(treeish) {
    if (!this.#user.layout.isPartial || this.#complete.has(treeish)) return;
    await this.#inTurn(async () => {
      if (this.#complete.has(treeish)) return;
      const list2 = ["rev-list", "--objects", "--no-walk", "--quiet", treeish, "--"];
      if (await this.#folder.git.find(list2) === null) {
        await this.#fetch(this.#lastRemote ?? await this.#origin(), treeish);
      }
      this.#complete.add(treeish);
    });
  }
  async push(remote, commit, branch, beforeRetry, flags = []) {
    const refspec = `${commit}:${await this.#branchRef(branch)}`;
    const command = this.#user.layout.isPartial ? PARTIAL_PUSH : ["push", "--thin"];
    const args = [...command, "--quiet", ...flags, REMOTE_NAME, refspec];
    await this.#exchange(remote, `push ${branch} to`, args, beforeRetry);
  }
  async moveBranch(remote, { branch, from, to }, beforeRetry) {
    const lease = `--force-with-lease=refs/heads/${branch}:${from === null ? "" : objectId(from)}`;
    try {
      await this.push(remote, objectId(to), branch, beforeRetry, [lease]);
    } catch (error) {
      if (!(error instanceof BugbotError) || error.kind !== "provider") throw error;
      const tips = await this.branchTips(remote, [branch]).catch(() => null);
      const tip = tips ? tips.get(branch) ?? null : from;
      if (tip !== to) throw tip === from ? error : new HeadMoved(branch);
    }
  }
  /** The commit at one of the remote's refs, which is fetched. Null where there is no such ref. */
  async fetchRef(remote, ref) {
    const tip = await this.#refTip(remote, ref);
    return tip && this.#inTurn(async () => await this.#has(tip) ? tip : this.#fetch(remote, ref));
  }
  /** False, with nothing changed, unless the ref is at `from`. */
  async moveRef(remote, { ref, from, to }) {
    const lease = `--force-with-lease=${ref}:${from === null ? "" : objectId(from)}`;
    const args = ["push", "--no-thin", "--quiet", lease, REMOTE_NAME, `${objectId(to)}:${ref}`];
    try {
      await this.#exchange(remote, `push ${ref} to`, args);
      return true;
    } catch (error) {
      const tip = await this.#refTip(remote, ref).catch(() => from);
      if (tip === from) throw error;
      return tip === to;
    }
  }
  async createLocalBranch(branch, commit) {
    await this.#branchRef(branch);
    await this.#inTurn(() => this.#user.createBranch(branch, commit, this.#folder.dir));
  }
  async #refTip(remote, ref) {
    const listed = await this.#exchange(remote, "read", ["ls-remote", REMOTE_NAME, ref]);
    const rows = listed.split("\n").map((row) => row.split("	"));
    return rows.find(([, name]) => name === ref)?.[0] ?? null;
  }
  async #fetch(remote, source) {
    const { isPartial, isEmpty } = this.#user.layout;
    const ref = `refs/fetched/${randomUUID3()}`;
    await this.#exchange(remote, `fetch ${source} from`, [
      ...this.#fetchCommand,
      isPartial || isShallow(this.#folder) || isEmpty ? "--depth=1" : "--update-shallow",
      REMOTE_NAME,
      `${source}:${ref}`
    ]);
    return this.#folder.git.text(["rev-parse", "--verify", ref]);
  }
  async #exchange(remote, action, args, beforeRetry) {
    this.#lastRemote = remote;
    const result = await exchange(this.#folder.git, remote, this.#caller, args, beforeRetry);
    if (result.exitCode !== 0) throw remoteFailure(remote, action, result.stderr);
    return result.stdout.toString();
  }
  async #origin() {
    const url = await this.#user.originUrl();
    if (url !== null) return { url, token: null };
    throw new BugbotError(
      "setup",
      `${this.#caller.root} is a partial clone with no origin to get its files from. Use a full clone.`
    );
  }
  async #has(commit) {
    return await this.#folder.git.find(["cat-file", "-e", `${commit}^{commit}`]) !== null;
  }
  async #branchRef(branch) {
    const ref = `refs/heads/${branch}`;
    if (await this.#folder.git.find(["check-ref-format", ref]) !== null) return ref;
    throw new BugbotError(
      "setup",
      `${JSON.stringify(branch)} is not a valid branch name. Give a plain name, such as main.`
    );
  }
};

// packages/workspace/src/git/user-repository.ts
import { readdir as readdir3, stat } from "node:fs/promises";
import path28 from "node:path";
var UserRepository = class _UserRepository {
  constructor(git, layout) {
    this.git = git;
    this.layout = layout;
  }
  git;
  layout;
  static async find(isolated, dir) {
    const stats = await stat(dir).catch(() => null);
    if (!stats?.isDirectory()) {
      throw new BugbotError("setup", `${dir} is not a folder. Point --repo at a git repository.`);
    }
    const git = isolated.with({ cwd: dir });
    const ask = ["rev-parse", "--show-object-format", "--path-format=absolute", "--git-common-dir"];
    const { exitCode, stdout, stderr } = await git.attempt(ask);
    if (exitCode !== 0) {
      const cause = stderr.includes("not a git repository (or any") ? "" : ` (${stderr})`;
      throw new BugbotError(
        "setup",
        `${dir} is not a git repository${cause}. Run bugbot inside one, or name one with --repo.`
      );
    }
    const [, objectFormat = "", commonDir = ""] = /^(\w+)\n(.*)\n$/s.exec(stdout.toString()) ?? [];
    const [top, anyCommit] = await Promise.all([
      git.find(["rev-parse", "--show-toplevel"]),
      git.find(["rev-list", "--max-count=1", "--all"])
    ]);
    const root = top ?? commonDir;
    if (anyCommit === "") {
      throw new BugbotError("setup", `${root} has no commits yet. Commit your code first.`);
    }
    const packs = await readdir3(path28.join(commonDir, "objects/pack")).catch(() => []);
    const isPartial = packs.some((name) => name.endsWith(".promisor"));
    return new _UserRepository(git, { root, commonDir, objectFormat, isPartial, isEmpty: false });
  }
  static async createEmpty(isolated, root) {
    await isolated.bytes(["init", "--bare", "--template=", root]);
    const layout = { root, commonDir: root, objectFormat: "sha1", isPartial: false, isEmpty: true };
    return new _UserRepository(isolated.with({ cwd: root }), layout);
  }
  /** The same checkout and LFS files, with the refs, settings and history of the git folder `dir`. */
  withHistoryOf(dir) {
    const layout = { ...this.layout, isPartial: false };
    return new _UserRepository(this.git.with({ cwd: dir }), layout);
  }
  originUrl() {
    return this.git.find(["config", "--get", "remote.origin.url"]);
  }
  async head() {
    const commit = await this.git.find(["rev-parse", "--verify", "HEAD^{commit}"]);
    if (commit !== null) return commit;
    throw new BugbotError(
      "setup",
      `The current branch of ${this.layout.root} has no commits yet. Commit your code, or switch to another branch.`
    );
  }
  async findCommit(name) {
    const verify = (revision) => this.git.find(["rev-parse", "--verify", "--end-of-options", revision]);
    const object2 = await verify(name);
    return object2 !== null && /^[\da-f]+$/.test(object2) ? verify(`${object2}^{commit}`) : null;
  }
  async branch(name) {
    return (await this.branchTips(name))[0] ?? null;
  }
  async branchTips(name) {
    const refs = [`refs/heads/${name}`, `refs/remotes/origin/${name}`];
    return (await Promise.all(refs.map((ref) => this.#ref(ref)))).filter((tip) => tip !== null);
  }
  /** The object that the tag names, which may be a tag object. */
  tag(name) {
    return this.#ref(`refs/tags/${name}`);
  }
  currentBranch() {
    return this.#target("HEAD", "refs/heads/");
  }
  async defaultBranch() {
    const named = await this.#target("refs/remotes/origin/HEAD", "refs/remotes/origin/");
    for (const name of [named, "main", "master"]) {
      if (name !== null && await this.branch(name) !== null) return name;
    }
    return null;
  }
  /** Copies what `commit` needs from the git folder `source`, then names it. */
  async createBranch(name, commit, source) {
    const ref = `refs/heads/${name}`;
    const existing = await this.#ref(ref);
    if (existing === commit) return;
    const refusal = (cause) => new BugbotError(
      "setup",
      `The branch ${name} could not be created in ${this.layout.root}: ${cause}`
    );
    if (existing !== null) throw refusal("it already exists. Rename or delete it, and run again.");
    const steps = [
      // Without --update-shallow, a base that was fetched without its parents would break fsck.
      [...FETCH, "--no-write-fetch-head", "--no-auto-gc", "--update-shallow", source, commit],
      ["update-ref", "-m", "bugbot", ref, commit, ""]
    ];
    const git = this.git.with({ env: { GIT_ALLOW_PROTOCOL: "file" } });
    for (const step of steps) {
      const { exitCode, stderr } = await git.attempt(step);
      if (exitCode !== 0) {
        throw refusal(`${stderr}
Check that the name is free and the repository is writable.`);
      }
    }
  }
  async #target(symbolicRef, prefix) {
    const ref = await this.git.find(["symbolic-ref", "--quiet", symbolicRef]);
    return ref?.startsWith(prefix) ? ref.slice(prefix.length) : null;
  }
  #ref(ref) {
    return this.git.find(["show-ref", "--verify", "--hash", ref]);
  }
};

// packages/workspace/src/git/working-tree.ts
import { cp } from "node:fs/promises";
import path29 from "node:path";
var HONOURED = /^core\.(excludesfile|attributesfile|autocrlf|eol)$/;
var STAGED_AS_NEW = ["diff-index", "--cached", "--name-only", "--diff-filter=A", "-z"];
async function workingTree(user, folder, caller, isPrivate) {
  const { root, env } = caller;
  if (await user.find(["rev-parse", "--is-inside-work-tree"]) !== "true") {
    throw new BugbotError("setup", `${root} has no working copy. Run bugbot in a checkout.`);
  }
  const [original, settings, filters] = await Promise.all([
    user.text(["rev-parse", "--path-format=absolute", "--git-path", "index"]),
    userSettings(caller),
    user.find(["config", "--name-only", "--get-regexp", "^filter\\."])
  ]);
  return folder.inTemporaryFolder(async (work) => {
    const index = path29.join(work, "index");
    await cp(original, index, { preserveTimestamps: true }).catch(unlessAbsent);
    const git = user.with({
      cwd: root,
      env: {
        // The user's own list of ignored files lies under one of these.
        ...pickVariables(env, ["HOME", "XDG_CONFIG_HOME"]),
        ...configVariables([
          ...settings.filter(([key]) => HONOURED.test(key)),
          // A filter such as LFS's, and a split index, would write to the user's git folder.
          ...(filters?.split("\n") ?? []).map((key) => [key, ""]),
          ["core.splitIndex", "false"]
        ]),
        GIT_INDEX_FILE: index,
        GIT_OBJECT_DIRECTORY: path29.join(folder.dir, "objects")
      }
    });
    await git.bytes(["add", "--update", "--sparse"]);
    const others = await git.bytes(["ls-files", "--others", "--exclude-standard", "-z"]);
    const isLeftOut = (file) => isPrivate(fromRawPath(file) ?? file);
    const files = splitRecords(others).filter((file) => !file.endsWith("/") && !isLeftOut(file));
    await git.bytes(["update-index", "--add", "--replace", "-z", "--stdin"], joinRecords(files));
    const added = await git.bytes([...STAGED_AS_NEW, "HEAD", "--"]);
    const staged = splitRecords(added).filter(isLeftOut);
    if (staged.length > 0) {
      await git.bytes(["update-index", "--force-remove", "-z", "--stdin"], joinRecords(staged));
    }
    return git.text(["write-tree"]);
  });
}

// packages/workspace/src/history/history.ts
import { writeFile as writeFile7 } from "node:fs/promises";
import path30 from "node:path";

// packages/workspace/src/history/line-after.ts
var HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
function lineAfter(diff, line) {
  let shift = 0;
  for (const text of diff.split("\n")) {
    const [header, oldStart, oldCount = 1, newStart, newCount = 1] = HUNK_HEADER.exec(text) ?? [];
    if (header === void 0) continue;
    const [removed, added] = [Number(oldCount), Number(newCount)];
    const offset = line - Number(oldStart) - (removed === 0 ? 1 : 0);
    if (offset < 0) break;
    if (offset < removed) {
      return added === 0 ? { line: Number(newStart) + 1, fate: "removed" } : { line: Number(newStart) + Math.min(offset, added - 1), fate: "changed" };
    }
    shift += added - removed;
  }
  return { line: line + shift, fate: "kept" };
}

// packages/workspace/src/history/history.ts
var DEPTH = 300;
var TIME_LIMIT_SECONDS = 60;
var FULL_ID = /^(?:[\da-f]{40}|[\da-f]{64})$/;
var History = class _History {
  #parts;
  #inTurn = pLimit(1);
  #deepened;
  constructor(parts) {
    this.#parts = parts;
  }
  static async open(parts) {
    const { git, dir, objectFormat } = parts.folder;
    const home = await parts.folder.newFolder("history");
    const unbound = git.with({ env: { GIT_DIR: void 0 } });
    const folder = await GitFolder.create(unbound, home, { commonDir: dir, objectFormat });
    return new _History({ ...parts, folder, tip: objectId(parts.tip) });
  }
  /** Fetches the last 300 generations, once, where a shallow or partial clone lacks them. */
  deepen() {
    return this.#deepened ??= this.#inTurn(async () => {
      const { tip, user } = this.#parts;
      if (user.layout.isPartial || await this.#isCutShort()) await this.#fetch(tip, DEPTH);
    });
  }
  /** The commit of a hash, which may be short. Null where it is not here. */
  async find(hash) {
    if (!/^[\da-f]{7,64}$/.test(hash)) return null;
    return this.#git.find(["rev-parse", "--verify", "--quiet", `${hash}^{commit}`]);
  }
  /** As `find`, but a full hash is asked of the remote too. One that it lacks is null. */
  findOrFetch(hash) {
    return this.#inTurn(async () => {
      const found = await this.find(hash);
      if (found !== null || !FULL_ID.test(hash)) return found;
      await this.#fetch(hash, 1, /not our ref|unadvertised object|couldn't find remote ref/);
      return this.find(hash);
    });
  }
  /** The commit of one of the user's tags. */
  async tagged(name) {
    const tag = await this.#parts.user.tag(name);
    return tag && this.find(tag);
  }
  /** The commit, if the tip has it and its parent is here. */
  async change(hash) {
    const id = await this.find(hash);
    if (id === null || !await this.#leadsTo(id, this.#parts.tip)) return null;
    const parent = await this.#git.find(["rev-parse", "--verify", "--quiet", `${id}^`]);
    return parent === null ? null : (await readCommits(this.#git, [id]))[0] ?? null;
  }
  /** The commits after `from` and up to `to` that changed one of `paths`, newest first, without merges. */
  async touching(from, to, paths, limit) {
    const ends = [objectId(to), `^${objectId(from)}`];
    if (paths.length === 0 || await this.#git.find(["merge-base", from, to]) === null) return [];
    const flags = ["--topo-order", "--min-parents=1", "--max-parents=1", `--max-count=${limit}`];
    const ids = await this.#git.text(["rev-list", ...flags, ...ends, "--", ...paths]);
    return readCommits(this.#git, ids.split("\n").filter(Boolean));
  }
  /** The last `limit` commits that changed the file, newest first, without merges. */
  async lastChanges(file, limit) {
    const flags = ["--min-parents=1", "--max-parents=1", `--max-count=${limit}`];
    const ids = await this.#git.text(["rev-list", ...flags, this.#parts.tip, "--", file]);
    return readCommits(this.#git, ids.split("\n").filter(Boolean));
  }
  /** What last changed a line, apart from white space and the commits in `.git-blame-ignore-revs`. */
  async blame(commit, file, line) {
    const { folder, tip } = this.#parts;
    const listed = await this.readText(tip, ".git-blame-ignore-revs") ?? "";
    const output = await folder.inTemporaryFolder(async (dir) => {
      const ignored = path30.join(dir, "ignored");
      const ids = listed.match(new RegExp(`^[\\da-f]{${tip.length}}\\b`, "gm")) ?? [];
      await writeFile7(ignored, ids.join("\n"));
      const flags = ["--porcelain", "-w", `--ignore-revs-file=${ignored}`, `-L${line},${line}`];
      return this.#git.find(["blame", ...flags, objectId(commit), "--", file]);
    });
    const fields = output?.split("\n") ?? [];
    const id = fields[0]?.split(" ")[0];
    if (id === void 0 || fields.includes("boundary")) return null;
    return (await readCommits(this.#git, [id]))[0] ?? null;
  }
  /** Null where the commit has no such file, or a partial clone lacks it. */
  readText(commit, file) {
    return this.#git.find(["cat-file", "blob", `${objectId(commit)}:${file}`]);
  }
  /** Where a line of an earlier commit is at the tip. Null where the file is the same in both. */
  async lineNow(commit, file, line) {
    const sides = [objectId(commit), this.#parts.tip].map((id) => `${id}:${file}`);
    const flags = ["--unified=0", "--text", "--histogram", "--ignore-space-at-eol"];
    const diff = await this.#git.text(["diff", ...flags, ...sides, "--"]);
    return /^@@ /m.test(diff) ? lineAfter(diff, line) : null;
  }
  async #leadsTo(ancestor, commit) {
    return await this.#git.find(["merge-base", "--is-ancestor", ancestor, commit]) !== null;
  }
  async #isCutShort() {
    const { folder, tip } = this.#parts;
    if (!isShallow(folder)) return false;
    const list2 = ["rev-list", "--first-parent", `--max-count=${DEPTH}`, tip, "--"];
    const ids = (await this.#git.text(list2)).split("\n");
    const [last] = await readCommits(this.#git, ids.slice(-1));
    return ids.length < DEPTH && last !== void 0 && last.parents.length > 0;
  }
  async #fetch(commit, depth, harmless) {
    const { folder, user, caller, remote } = this.#parts;
    if (remote === null) return;
    const signal = this.#timeLimit();
    const args = [...fetchCommand(user), `--depth=${depth}`, REMOTE_NAME, commit];
    const git = folder.git.with({ signal });
    const result = await exchange(git, remote, { ...caller, signal }, args).catch(
      (error) => {
        if (!signal.aborted || caller.signal?.aborted) throw error;
        throw new BugbotError(
          "provider",
          `${displayUrl(remote)} gave no history in ${TIME_LIMIT_SECONDS} seconds. Use a full clone.`
        );
      }
    );
    if (result.exitCode === 0 || harmless?.test(result.stderr)) return;
    throw remoteFailure(remote, "fetch history from", result.stderr);
  }
  get #git() {
    const env = { GIT_LITERAL_PATHSPECS: "1" };
    return this.#parts.folder.git.with({ env, signal: this.#timeLimit() });
  }
  #timeLimit() {
    const { signal } = this.#parts.caller;
    const limit = AbortSignal.timeout(TIME_LIMIT_SECONDS * 1e3);
    return signal ? AbortSignal.any([signal, limit]) : limit;
  }
};

// packages/workspace/src/checkout/checkout.ts
import { cpSync } from "node:fs";
import { lstat as lstat7, mkdir as mkdir4 } from "node:fs/promises";
import path33 from "node:path";

// packages/workspace/src/checkout/capture.ts
import { cp as cp2, lstat as lstat5, readFile as readFile6 } from "node:fs/promises";
import path32 from "node:path";

// packages/workspace/src/checkout/capture-limits.ts
var MEGABYTE = 1024 * 1024;
var MAX_FILE_MB = 10;
var MAX_TOTAL_MB = 50;
var MAX_PATHS = 5e3;
var MAX_NEW_DEPTH = 64;
function checkFileSize(path40, bytes) {
  if (bytes > MAX_FILE_MB * MEGABYTE) refuse2(`${showRawPath(path40)} is over ${MAX_FILE_MB} MB`);
}
function checkTotalSize(bytes) {
  if (bytes > MAX_TOTAL_MB * MEGABYTE)
    refuse2(`the changed files are over ${MAX_TOTAL_MB} MB in all`);
}
function checkCount(paths) {
  const example = paths[MAX_PATHS];
  if (example === void 0) return;
  refuse2(`over ${MAX_PATHS} paths changed, such as ${showRawPath(example)}`);
}
function checkDepth(depth) {
  if (depth > MAX_NEW_DEPTH) refuse2(`new folders are nested over ${MAX_NEW_DEPTH} deep`);
}
function refuse2(cause) {
  throw new BugbotError(
    "provider",
    `The change is too large for a patch: ${cause}. Remove generated files, or list them in .gitignore.`
  );
}

// packages/workspace/src/git/objects/tree-listing.ts
import { createHash as createHash2 } from "node:crypto";
var MODES = {
  file: "100644",
  executable: "100755",
  link: "120000",
  submodule: "160000"
};
function diffSide(mode = "000000", id = "") {
  return mode === "000000" ? null : { mode, id };
}
function isRegular({ mode }) {
  return mode.startsWith("100");
}
var ParsedListing = class {
  constructor(treeish, text) {
    this.treeish = treeish;
    this.text = text;
    for (let start = 0; start < text.length; start = text.indexOf("\0", start) + 1) {
      const tab = text.indexOf("	", start);
      const path40 = text.slice(tab + 1, text.indexOf("\0", tab));
      this.starts.set(path40, start);
      if (text.startsWith(MODES.submodule, start)) this.submodules.push(path40);
    }
  }
  treeish;
  text;
  starts = /* @__PURE__ */ new Map();
  submodules = [];
  #folders;
  get folders() {
    return this.#folders ??= enclosingFolders(this.starts.keys());
  }
  get(path40) {
    const start = this.starts.get(path40);
    if (start === void 0) return void 0;
    const id = this.text.slice(
      this.text.indexOf(" ", start + 7) + 1,
      this.text.indexOf("	", start)
    );
    return { mode: this.text.slice(start, start + 6), id };
  }
};
var TreeListing = class _TreeListing {
  constructor(listing, edits) {
    this.listing = listing;
    this.edits = edits;
  }
  listing;
  edits;
  #files;
  static parse(treeish, output) {
    return new _TreeListing(new ParsedListing(treeish, output.toString("latin1")), /* @__PURE__ */ new Map());
  }
  get size() {
    const { starts } = this.listing;
    const replaced = [...this.edits.keys()].filter((path40) => starts.has(path40));
    return starts.size - replaced.length + this.#written().length;
  }
  /** Equal for listings with the same edits of one tree, in whatever order and steps they were made. */
  digest() {
    const edits = [...this.edits].map(([path40, entry]) => `${entry?.mode} ${entry?.id} ${path40}`);
    const parts = [this.listing.treeish, ...edits.sort()];
    return createHash2("sha256").update(parts.join("\0")).digest("hex");
  }
  with(edits) {
    return new _TreeListing(this.listing, new Map([...this.edits, ...edits]));
  }
  get(path40) {
    return this.edits.has(path40) ? this.edits.get(path40) ?? void 0 : this.listing.get(path40);
  }
  has(path40) {
    return this.edits.has(path40) ? this.edits.get(path40) !== null : this.listing.starts.has(path40);
  }
  *keys() {
    for (const path40 of this.listing.starts.keys()) if (!this.edits.has(path40)) yield path40;
    yield* this.#written();
  }
  *[Symbol.iterator]() {
    for (const path40 of this.keys()) {
      const entry = this.get(path40);
      if (entry) yield [path40, entry];
    }
  }
  /** The regular files whose names are UTF-8. */
  files() {
    if (this.#files) return this.#files;
    const files = [];
    for (const [path40, entry] of this) {
      const name = isRegular(entry) ? fromRawPath(path40) : null;
      if (name !== null) files.push(name);
    }
    return this.#files = files;
  }
  submodules() {
    const candidates = /* @__PURE__ */ new Set([...this.listing.submodules, ...this.edits.keys()]);
    return [...candidates].filter((path40) => this.get(path40)?.mode === MODES.submodule);
  }
  folders() {
    if (this.edits.size === 0) return this.listing.folders;
    if ([...this.edits.values()].includes(null)) return enclosingFolders(this.keys());
    return /* @__PURE__ */ new Set([...this.listing.folders, ...enclosingFolders(this.edits.keys())]);
  }
  #written() {
    return [...this.edits].flatMap(([path40, entry]) => entry ? path40 : []);
  }
};

// packages/workspace/src/checkout/changed-paths.ts
import { lstat as lstat4, readdir as readdir4, unlink } from "node:fs/promises";
var READ_BY_GIT = /^\.git(ignore|attributes)$/i;
async function findChangedPaths(git, root, tracked2, except) {
  const { missing, nested, untracked } = await walkTracked(root, tracked2);
  const added = [];
  const seen = [];
  for (let level = untracked, depth = 0; level.length > 0; depth++) {
    checkDepth(depth);
    const kept = await withoutIgnored(
      git,
      level.filter(({ path: path40 }) => !except.has(path40))
    );
    for (const { path: path40 } of kept) seen.push(path40);
    checkCount(seen);
    level = [];
    for (const { path: path40, isFolder } of kept) {
      if (!isFolder) {
        added.push(path40);
        continue;
      }
      const children = await list(root, path40);
      if (children.some((child) => child.path === `${path40}/.git`)) nested.push(path40);
      else for (const child of children) level.push(child);
    }
  }
  return { missing, added, nested: nested.filter((path40) => !except.has(path40)) };
}
async function walkTracked(root, tracked2) {
  const trackedFolders = tracked2.folders();
  const nested = [];
  const untracked = [];
  const present = [];
  let count4 = 0;
  const folders = [""];
  for (const folder of folders) {
    const here = [];
    for (const found of await list(root, folder)) {
      const { path: path40, isFolder } = found;
      const mode = tracked2.get(path40)?.mode;
      if (isFolder && trackedFolders.has(path40)) {
        folders.push(path40);
      } else if (mode !== void 0 && isFolder === (mode === MODES.submodule)) {
        here.push(path40);
        if (isFolder && (await list(root, path40)).length > 0) nested.push(path40);
      } else if (path40 !== ".git" && !path40.endsWith("/.git")) {
        untracked.push(found);
      }
    }
    count4 += here.length;
    present.push(here.join("\0"));
  }
  if (count4 === tracked2.size) return { missing: [], nested, untracked };
  const there = new Set(present.flatMap((paths) => paths.split("\0")));
  return { missing: [...tracked2.keys()].filter((path40) => !there.has(path40)), nested, untracked };
}
async function list(root, folder) {
  const found = [];
  for (const entry of await entriesOf(root, folder)) {
    const path40 = folder === "" ? entry.name : `${folder}/${entry.name}`;
    const isTrackable = entry.isFile() || entry.isDirectory() || entry.isSymbolicLink();
    if (isTrackable) found.push({ path: path40, isFolder: entry.isDirectory() });
    if (!READ_BY_GIT.test(entry.name)) continue;
    if (isTrackable) checkFileSize(path40, (await lstat4(onDisk(root, path40))).size);
    else await unlink(onDisk(root, path40));
  }
  return found;
}
async function entriesOf(root, folder) {
  try {
    return await readdir4(onDisk(root, folder), { withFileTypes: true, encoding: "latin1" });
  } catch (error) {
    throw new BugbotError(
      "provider",
      `The folder ${showRawPath(folder)} of the checkout cannot be read (${String(codeOf(error))}). Make it readable, or remove it.`,
      { cause: error }
    );
  }
}
async function withoutIgnored(git, found) {
  const paths = joinRecords(found.map(({ path: path40 }) => `./${path40}`));
  const output = await git.matches(["check-ignore", "--no-index", "-z", "--stdin"], paths);
  const ignored = new Set(splitRecords(output));
  return found.filter(({ path: path40 }) => !ignored.has(`./${path40}`));
}

// packages/workspace/src/git/objects/tree-changes.ts
import { isUtf8 as isUtf82 } from "node:buffer";
import { writeFile as writeFile8 } from "node:fs/promises";
import path31 from "node:path";
async function patchBetween(folder, from, to) {
  return toPatch(folder, await changesBetween(folder, from, to));
}
async function changesBetween({ git }, from, to) {
  return parseChanges(await git.bytes(["diff-tree", "-r", "-z", from, to, "--"]));
}
function parseChanges(output) {
  const records = splitRecords(output);
  const changes = [];
  for (let index = 0; index < records.length; index += 2) {
    const [header = "", file = ""] = records.slice(index, index + 2);
    const [oldMode, newMode, oldId, newId] = header.slice(1).split(" ");
    changes.push({ path: file, before: diffSide(oldMode, oldId), after: diffSide(newMode, newId) });
  }
  return changes;
}
async function toPatch(folder, changes) {
  const ids = changes.flatMap(
    ({ after }) => after && after.mode !== MODES.submodule ? [after.id] : []
  );
  const blobs = await readBlobs(folder.git, ids);
  for (const id of ids) folder.knownBlobs.add(id);
  return changes.map(({ path: raw, after }) => {
    const file = fromRawPath(raw);
    if (file === null) {
      throw new BugbotError(
        "provider",
        `The name of ${showRawPath(raw)} is not UTF-8, so a patch cannot hold it. Leave that file alone.`
      );
    }
    if (!after) return { action: "delete", path: file };
    const base64 = blobs.get(after.id)?.toString("base64") ?? "";
    return { action: "write", path: file, kind: kindOf2(after), base64 };
  });
}
async function unifiedDiff(folder, from, to) {
  const diff = ["-c", "core.quotePath=false", "diff-tree", "-p", "--binary", from, to, "--"];
  const output = await folder.git.bytes(diff);
  if (isUtf82(output)) return output.toString();
  return folder.inTemporaryFolder(async (dir) => {
    const attributes = path31.join(dir, "attributes");
    await writeFile8(attributes, "* binary\n");
    const binary = ["-c", `core.attributesFile=${attributes}`, ...diff.slice(2)];
    return (await folder.git.bytes(binary)).toString();
  });
}
function kindOf2({ mode }) {
  const kinds = ["executable", "link", "submodule"];
  return kinds.find((kind) => MODES[kind] === mode) ?? "file";
}

// packages/workspace/src/checkout/capture.ts
async function capture(folder, record, except) {
  const { dir, commit, tracked: tracked2 } = record;
  const stats = await lstat5(dir).catch(() => null);
  if (!stats?.isDirectory()) {
    throw new BugbotError("provider", `The checkout ${dir} was removed or replaced. Run again.`);
  }
  return folder.inTemporaryFolder(async (work) => {
    const index = path32.join(work, "index");
    await cp2(record.index, index, { preserveTimestamps: true });
    const git = folder.git.with({ cwd: dir, env: { GIT_WORK_TREE: dir, GIT_INDEX_FILE: index } });
    const update = async (flag, paths) => {
      if (paths.length === 0) return;
      await git.bytes(["update-index", flag, "-z", "--stdin"], joinRecords(paths));
    };
    const { missing, added, nested } = await findChangedPaths(git, dir, tracked2, except);
    checkCount(missing);
    await update("--force-remove", missing);
    const touched = splitRecords(await git.bytes(["diff-files", "--name-only", "-z"]));
    const changed = await reallyChanged(folder, record, [
      ...added,
      ...touched.filter((file) => !except.has(file))
    ]);
    checkCount([...missing, ...changed]);
    await update("--add", changed);
    const changes = parseChanges(await git.bytes(["diff-index", "--cached", "-z", commit, "--"]));
    for (const repository of nested) {
      changes.push({ path: repository, before: null, after: { mode: MODES.submodule, id: "" } });
    }
    return toPatch(folder, changes);
  });
}
async function reallyChanged(folder, { dir, tracked: tracked2 }, paths) {
  const ids = paths.flatMap((file) => tracked2.get(file)?.id ?? []);
  const sizes = await blobSizes(folder.git, ids);
  const changed = [];
  let total = 0;
  for (const file of paths) {
    const stats = await lstat5(onDisk(dir, file));
    const entry = tracked2.get(file);
    const isUnedited = stats.isFile() && entry?.mode === (stats.mode & 64 ? MODES.executable : MODES.file) && stats.size === sizes.get(entry.id) && blobId(await readFile6(onDisk(dir, file)), folder.objectFormat) === entry.id;
    if (isUnedited) continue;
    changed.push(file);
    total += stats.size;
    checkFileSize(file, stats.size);
    checkTotalSize(total);
    checkCount(changed);
  }
  return changed;
}

// packages/workspace/src/checkout/clean-checkout.ts
import { chmodSync, lstatSync as lstatSync2 } from "node:fs";
import { chmod, lstat as lstat6, rm as rm7 } from "node:fs/promises";
async function untrackedPaths(root, tracked2) {
  const folders = tracked2.folders();
  const found = [];
  await walk(root, (path40, entry) => {
    if (folders.has(path40)) return entry.isDirectory();
    if (!tracked2.has(path40) && path40 !== ".git") found.push(path40);
    return false;
  });
  return found.flatMap((path40) => fromRawPath(path40) ?? []);
}
async function cleanCheckout(root, tracked2, { since, mode, keep }) {
  if (!(await lstat6(root)).isDirectory()) {
    throw new BugbotError("provider", `The checkout ${root} was replaced. Run again.`);
  }
  await chmod(root, mode);
  const folders = tracked2.folders();
  const holdsKept = (folder) => [...keep].some((path40) => path40.startsWith(`${folder}/`));
  const leftovers = [];
  await walk(root, (path40, entry) => {
    if (keep.has(path40)) return false;
    const file = onDisk(root, path40);
    const stats = lstatSync2(file);
    if (!entry.isDirectory()) {
      if (tracked2.has(path40) && stats.ctimeMs < since) return false;
    } else if (folders.has(path40) || tracked2.get(path40)?.mode === MODES.submodule || holdsKept(path40)) {
      if (stats.mode !== mode) chmodSync(file, mode);
      return true;
    }
    leftovers.push(file);
    return false;
  });
  for (const file of leftovers) await rm7(file, { recursive: true, force: true });
}
async function walk(root, visit) {
  const prefixes = [""];
  for (const prefix of prefixes) {
    for (const entry of await entriesOf(root, prefix)) {
      if (visit(prefix + entry.name, entry)) prefixes.push(`${prefix}${entry.name}/`);
    }
  }
}

// packages/workspace/src/checkout/checkout.ts
async function createCheckout(folder, commit, patch, resolve) {
  let { tree, tracked: tracked2 } = await resolve(patch);
  const home = await folder.newFolder("checkout");
  const dir = path33.join(home, "files");
  const index = path33.join(home, "index");
  const git = folder.git.with({ cwd: dir, env: { GIT_WORK_TREE: dir, GIT_INDEX_FILE: index } });
  const write = async () => {
    await git.bytes(["read-tree", "--reset", "-u", tree]);
    folder.createBorrower(path33.join(dir, ".git"), commit);
    cpSync(index, path33.join(dir, ".git/index"), { preserveTimestamps: true });
    const submodules = tracked2.submodules();
    if (submodules.length > 0) {
      await git.bytes(
        ["update-index", "--assume-unchanged", "-z", "--stdin"],
        joinRecords(submodules)
      );
    }
  };
  const remove = () => removeFolder(home, { isLarge: true });
  try {
    await mkdir4(dir);
    await write();
  } catch (error) {
    await remove();
    throw error;
  }
  const { mode } = await lstat7(dir);
  return {
    dir,
    capture: (except = []) => capture(folder, { dir, commit, index, tracked: tracked2 }, new Set(except.map(toRawPath))),
    untracked: () => untrackedPaths(dir, tracked2),
    async reset(next, keep = []) {
      const { ctimeMs: since } = await lstat7(index);
      await cleanCheckout(dir, tracked2, { since, mode, keep: new Set(keep.map(toRawPath)) });
      ({ tree, tracked: tracked2 } = await resolve(next));
      await write();
    },
    async acceptTimes() {
      await git.bytes(["update-index", "-q", "--ignore-submodules", "--refresh"]);
      cpSync(index, path33.join(dir, ".git/index"), { preserveTimestamps: true });
    },
    remove
  };
}

// packages/workspace/src/git/content/archive.ts
import { mkdir as mkdir5, writeFile as writeFile9 } from "node:fs/promises";
import path34 from "node:path";
var AS_COMMITTED = "* -export-ignore -export-subst -text -ident !eol !working-tree-encoding\n";
function archive(folder, commit) {
  return folder.inTemporaryFolder(async (gitDir) => {
    folder.createBorrower(gitDir, commit);
    await mkdir5(path34.join(gitDir, "info"));
    await writeFile9(path34.join(gitDir, "info/attributes"), AS_COMMITTED);
    return folder.git.with({ env: { GIT_DIR: gitDir } }).bytes(["archive", "--format=tar", commit]);
  });
}

// packages/workspace/src/git/content/blob-content.ts
var MAX_TEXT_BYTES = 10 * 1024 * 1024;
var SAMPLE_LENGTH = 8e3;
var MAX_ODD_SHARE = 0.05;
var MAX_NUL_SHARE = 0.8;
var ODD = /(?![\t\n\f\r])[\p{Cc}\uFFFD]/gu;
var SOURCE_NAME = new RegExp(
  `(?:\\.(?:${[
    "[cm]?[jt]sx?|vue|svelte|astro|html?|s?css|less|erb|ejs|hbs|twig|jsp|aspx?|cshtml|razor",
    "py[iwx]?|rb|rake|php|phtml|p[lm]|lua|r|jl|tcl|go|rs|zig|nim|swift|dart|sol",
    "java|kts?|scala|groovy|gradle|clj[cs]?|exs?|erl|hs|mli?|elm|cs|fsx?|vb[as]?|bas|pas|cbl|f90",
    "[ch](?:c|h|pp|xx)?|mm?|cu|asm|s|rc|(?:ba|z|k|fi)?sh|ps[dm]?1|bat|cmd|mk|cmake",
    "sql|graphql|proto|tf|json|ya?ml|toml|xml|ini|cfg|conf|properties"
  ].join("|")})|(?:^|/)(?:Docker|Make|Gem|Rake|Jenkins|Proc)file)$`,
  "i"
);
function blobContent(bytes, size = bytes.length) {
  const text = decodeText(bytes);
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (!sample.includes("\0") || isLegible(sample)) {
    return size > MAX_TEXT_BYTES ? { form: "oversized", text: null } : { form: "text", text, hasNulByte: bytes.includes(0) };
  }
  const rest = sample.replaceAll("\0", "");
  const isWide = rest.length >= sample.length * (1 - MAX_NUL_SHARE) && isLegible(rest);
  return { form: isWide || sample.startsWith("#!") ? "garbled" : "binary", text: null };
}
function whyUnreadable(path40, { form }) {
  if (form === "oversized") return "it is over 10 MB";
  const isCode = form === "garbled" || form === "binary" && SOURCE_NAME.test(path40);
  return isCode ? "it is not text in UTF-8, or in UTF-16 with a byte order mark" : null;
}
function isLegible(sample) {
  return (sample.match(ODD)?.length ?? 0) <= sample.length * MAX_ODD_SHARE;
}

// packages/workspace/src/git/content/committed-files.ts
var UTF_16_MARKS = Buffer.from("^\xFF\xFE\n^\xFE\xFF\n", "latin1");
var CommittedFiles = class {
  constructor(treeish, listing, readText) {
    this.treeish = treeish;
    this.listing = listing;
    this.readText = readText;
  }
  treeish;
  listing;
  readText;
  async source(file) {
    const entry = this.listing.get(toRawPath(file));
    if (!entry || !isRegular(entry)) return { text: null, unreadable: null, hasNulByte: false };
    const content = await this.readText(entry.id);
    const hasNulByte = content.form === "text" && content.hasNulByte;
    return { text: content.text, unreadable: whyUnreadable(file, content), hasNulByte };
  }
  async settings(file) {
    const refusal = (cause) => new BugbotError(
      "setup",
      `${file} (at ${this.treeish.slice(0, 7)}) cannot be read: ${cause}. Commit it as a plain text file.`
    );
    const path40 = toRawPath(file);
    for (const part of [...foldersOf(path40), path40]) {
      const entry = this.listing.get(part);
      if (!entry || isRegular(entry)) continue;
      const kind = entry.mode === MODES.link ? "link" : "submodule";
      throw refusal(`${part === path40 ? "it" : part} is a ${kind}`);
    }
    if (this.listing.folders().has(path40)) throw refusal("it is a folder");
    if (!this.listing.has(path40)) return null;
    const { text, unreadable } = await this.source(file);
    if (text === null || text.includes("\0")) throw refusal(unreadable ?? "it holds NUL bytes");
    return text;
  }
  async misnamed() {
    const paths = [...this.listing.keys()].filter((path40) => fromRawPath(path40) === null);
    const names = paths.map(async (path40) => {
      const entry = this.listing.get(path40);
      if (!entry || !isRegular(entry)) return [];
      const { form } = await this.readText(entry.id);
      return form === "binary" ? [] : [Buffer.from(path40, "latin1").toString()];
    });
    return (await Promise.all(names)).flat();
  }
  blobId(file) {
    const entry = this.listing.get(toRawPath(file));
    return entry && entry.mode !== MODES.submodule ? entry.id : null;
  }
  submodules() {
    return this.listing.submodules().flatMap((raw) => {
      const [path40, entry] = [fromRawPath(raw), this.listing.get(raw)];
      return path40 !== null && entry ? [{ path: path40, commit: entry.id }] : [];
    });
  }
  async usesLfs() {
    const files = this.listing.files().filter((file) => /(^|\/)\.gitattributes$/.test(file));
    const attributes = await Promise.all(files.map((file) => this.source(file)));
    return attributes.some(({ text }) => text?.includes("filter=lfs"));
  }
  async utf16AsUtf8(git) {
    const grep = ["grep", "--text", "--files-with-matches", "-z", "-f", "-", this.treeish, "--"];
    const recoded = splitRecords(await git.matches(grep, UTF_16_MARKS)).map(async (record) => {
      const file = fromRawPath(record.slice(this.treeish.length + 1)) ?? "";
      const { text, hasNulByte } = await this.source(file);
      return text !== null && hasNulByte ? [writeText(file, text)] : [];
    });
    return (await Promise.all(recoded)).flat();
  }
};

// packages/workspace/src/git/objects/write-tree.ts
import path35 from "node:path";
function writeTree(folder, base, edits) {
  const noId = "0".repeat(folder.objectFormat === "sha1" ? 40 : 64);
  const records = [...edits].map(
    ([file, entry]) => `${entry?.mode ?? 0} ${entry?.id ?? noId}	${file}`
  );
  return folder.inTemporaryFolder(async (dir) => {
    const git = folder.git.with({ env: { GIT_INDEX_FILE: path35.join(dir, "index") } });
    if (base !== null) await git.bytes(["read-tree", base]);
    const update = ["update-index", "-z", "--index-info"];
    const result = await git.attempt(update, joinRecords(records));
    const skipped = /^Ignoring path (.*)/m.exec(result.stderr)?.[1];
    if (skipped !== void 0) {
      throw patchRefusal(`git does not allow the path ${JSON.stringify(skipped)}`);
    }
    if (result.exitCode !== 0) throw gitFailure(update, result);
    return git.text(["write-tree"]);
  });
}
function patchRefusal(cause) {
  return new BugbotError("provider", `The patch cannot be applied: ${cause}. Leave that path out.`);
}

// packages/workspace/src/git/content/parse-diff.ts
var HUNK_HEADER2 = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,(\d+))? @@/;
function parseDiff(output) {
  let offset = 0;
  const until = (delimiter) => {
    const found = output.indexOf(delimiter, offset);
    const end = found < 0 ? output.length : found;
    const text = output.toString("utf8", offset, end);
    offset = end + 1;
    return text;
  };
  const listed = [];
  while (output.toString("latin1", offset, offset + 1) === ":") {
    const [oldMode, newMode, oldId, newId, status = ""] = until("\0").slice(1).split(" ");
    const oldPath = status.startsWith("R") ? until("\0") : null;
    const sides = { before: diffSide(oldMode, oldId), after: diffSide(newMode, newId) };
    const file = { path: until("\0"), oldPath, ...sides, isBinary: false, hunks: [] };
    listed.push({ file, sections: status === "T" ? 2 : 1 });
  }
  for (const { file } of listed) {
    file.isBinary = until("\0").startsWith("-");
    if (file.oldPath === null) continue;
    until("\0");
    until("\0");
  }
  until("\0");
  const sections = listed.flatMap(({ file, sections: sections2 }) => Array(sections2).fill(file));
  let section = -1;
  let hunk = null;
  while (offset < output.length) {
    const line = until("\n");
    const header = HUNK_HEADER2.exec(line);
    if (line.startsWith("diff --git ")) {
      section++;
      hunk = null;
    } else if (header) {
      const [oldStart, newStart] = [Number(header[1]), Number(header[2])];
      hunk = { oldStart, newStart, newLines: Number(header[3] ?? 1), lines: [] };
      sections[section]?.hunks.push(hunk);
    } else if (!line.startsWith("\\")) {
      hunk?.lines.push(line.replace(/\r$/, "").replace(/^(.)\uFEFF/, "$1"));
    }
  }
  return listed.map(({ file }) => file);
}

// packages/workspace/src/git/content/file-diffs.ts
var MAX_DIFF_BYTES = 1024 * 1024;
var DIFF_TREE = ["diff-tree", "-r", "-z", "--raw", "--numstat", "--patch", "--unified=3"];
var NO_LINES = { isText: false, unreadable: null, isBinaryToGit: true, hunks: [] };
async function fileDiffs(folder, readText, from, to) {
  const { git } = folder;
  const output = await git.bytes([
    ...["-c", `core.bigFileThreshold=${MAX_DIFF_BYTES}`, ...DIFF_TREE],
    // Comparing every deleted file with every added one is quadratic, hence the limit.
    ...["--find-renames", "-l1000", from, to, "--"]
  ]);
  const files = parseDiff(output);
  const sizes = await blobSizes(
    git,
    files.flatMap(sidesOf).map(({ id }) => id)
  );
  const isSmall = (side) => isRegular(side) && Number(sizes.get(side.id)) <= MAX_DIFF_BYTES;
  const others = files.filter((file) => file.isBinary || !sidesOf(file).every(isSmall));
  const decoded = await decodedLines(folder, readText, others);
  return files.map((file) => {
    const { path: path40, oldPath, after, hunks } = file;
    const given = decoded.get(file) ?? { ...NO_LINES, isText: true, isBinaryToGit: false, hunks };
    const lines3 = given.hunks.flatMap((hunk) => hunk.lines);
    return {
      ...{ path: path40, oldPath, ...given },
      status: statusOf(file),
      id: after && after.mode !== MODES.submodule ? after.id : null,
      added: lines3.filter((line) => line.startsWith("+")).length,
      removed: lines3.filter((line) => line.startsWith("-")).length
    };
  });
}
async function decodedLines(folder, readText, files) {
  const found = new Map(files.map((file) => [file, NO_LINES]));
  const olds = /* @__PURE__ */ new Map();
  const news = /* @__PURE__ */ new Map();
  const contents = [];
  const blobOf = (text = null) => {
    const content = Buffer.from(text ?? "");
    contents.push(content);
    return { mode: MODES.file, id: blobId(content, folder.objectFormat) };
  };
  const decode = async (file, at) => {
    const { path: path40, before, after } = file;
    if (!after || !isRegular(after) || after.id === before?.id) return;
    const [now, old] = await Promise.all([
      readText(after.id),
      before && isRegular(before) ? readText(before.id) : null
    ]);
    if (now.form !== "text") {
      found.set(file, { ...NO_LINES, unreadable: whyUnreadable(path40, now) });
      return;
    }
    const isBinaryToGit = now.hasNulByte || old?.form === "text" && old.hasNulByte;
    found.set(file, { ...NO_LINES, isText: true, isBinaryToGit });
    olds.set(String(at), blobOf(old?.text));
    news.set(String(at), blobOf(now.text));
  };
  await Promise.all(files.map(decode));
  if (news.size === 0) return found;
  await writeBlobs(folder, contents);
  const trees = await Promise.all([olds, news].map((edits) => writeTree(folder, null, edits)));
  const output = await folder.git.bytes([...DIFF_TREE, "--text", ...trees, "--"]);
  const hunksAt = new Map(parseDiff(output).map(({ path: path40, hunks }) => [path40, hunks]));
  for (const [at, file] of files.entries()) {
    const hunks = hunksAt.get(String(at));
    if (hunks) found.set(file, withHunks(found.get(file) ?? NO_LINES, hunks));
  }
  return found;
}
function withHunks(lines3, hunks) {
  const length = hunks.flatMap((hunk) => hunk.lines).reduce((sum, one) => sum + one.length, 0);
  return length > MAX_DIFF_BYTES ? { ...lines3, isText: false, unreadable: "its diff is over 1 MB" } : { ...lines3, hunks };
}
function sidesOf({ before, after }) {
  return [before, after].filter((side) => side !== null);
}
function statusOf({ before, after, oldPath }) {
  if (!before) return "added";
  if (!after) return "deleted";
  return oldPath === null ? "modified" : "renamed";
}

// packages/workspace/src/git/content/find-strings.ts
var STRINGS_AT_ONCE = 250;
var SEARCHABLE = new RegExp("^\\P{C}{1,200}$", "u");
async function findStrings(git, commit, { texts, except }) {
  const wanted = [...new Set(texts)].filter((text) => SEARCHABLE.test(text));
  const paths = except.map((path40) => `:(exclude)${path40}`);
  const args = ["grep", "-EIhiwo", "-f", "-", commit, "--", ...paths];
  const found = [];
  for (let at = 0; at < wanted.length; at += STRINGS_AT_ONCE) {
    const some = wanted.slice(at, at + STRINGS_AT_ONCE);
    const output = decodeText(await git.matches(args, some.map(patternOf).join("|")));
    const matches2 = [...new Set(output.toLowerCase().split("\n"))].join("\n");
    found.push(...some.filter((text) => holds(matches2, text.toLowerCase())));
  }
  return found;
}
function patternOf(text) {
  return text.replace(
    /[$()*+.?[\\^{|]|[^ -~]/gu,
    (sign) => sign <= "~" ? `\\${sign}` : `(${[.../* @__PURE__ */ new Set([sign, sign.toLowerCase(), sign.toUpperCase()])].join("|")})`
  );
}
function holds(lines3, text) {
  for (let at = lines3.indexOf(text); at >= 0; at = lines3.indexOf(text, at + 1)) {
    if (!/\w/.test(lines3.charAt(at - 1) + lines3.charAt(at + text.length))) return true;
  }
  return false;
}

// packages/workspace/src/git/content/find-words.ts
var WORDS_AT_ONCE = 1e3;
async function findWords(git, commit, { words, except }) {
  const found = /* @__PURE__ */ new Set();
  const search = async (wanted2, flags = []) => {
    for (let at = 0; at < wanted2.length; at += WORDS_AT_ONCE) {
      const args = ["grep", "-EIhi", ...flags, "-f", "-", commit, "--", `:(exclude)${except}`];
      const output = await git.matches(args, wanted2.slice(at, at + WORDS_AT_ONCE).join("|"));
      for (const [line] of decodeText(output).matchAll(/.+/g)) found.add(line);
    }
  };
  const wanted = [...new Set(words)].filter((word) => /^[\p{L}\p{M}\p{N}_]+$/u.test(word));
  const ascii = wanted.filter((word) => /^\w+$/.test(word));
  await search(ascii, ["--word-regexp", "--only-matching"]);
  await search(wanted.filter((word) => /\W/.test(word)));
  return [...found];
}

// packages/workspace/src/git/content/lfs-files.ts
import { createHash as createHash3 } from "node:crypto";
import { createReadStream as createReadStream2 } from "node:fs";
import { lstat as lstat8 } from "node:fs/promises";
import path36 from "node:path";
import { pipeline } from "node:stream/promises";
var MAX_POINTER_BYTES = 1024;
var POINTER = /^version https:\/\/git-lfs\S+\s+(?:ext-.*\s+)*oid sha256:([0-9a-f]{64})\s+size (\d+)/;
async function findLfsFiles(git, tracked2, user) {
  const files = [...tracked2].filter(([, entry]) => isRegular(entry));
  const sizes = await blobSizes(
    git,
    files.map(([, { id }]) => id)
  );
  const small = [...sizes].flatMap(([id, size]) => size < MAX_POINTER_BYTES ? [id] : []);
  const blobs = await readBlobs(git, small);
  const found = [];
  for (const [raw, { id }] of files) {
    const [, oid, digits] = POINTER.exec(blobs.get(id)?.toString() ?? "") ?? [];
    const file = fromRawPath(raw);
    if (!oid || file === null) continue;
    const size = Number(digits);
    const stored = path36.join(user.commonDir, "lfs/objects", oid.slice(0, 2), oid.slice(2, 4), oid);
    const working = path36.join(user.root, file);
    let source = null;
    if (await hasSize(stored, size)) source = stored;
    else if (await hasSize(working, size) && await sha256(working) === oid) source = working;
    found.push({ path: file, size, source });
  }
  return found;
}
async function hasSize(file, size) {
  const stats = await lstat8(file).catch(() => null);
  return stats !== null && stats.isFile() && stats.size === size;
}
async function sha256(file) {
  const hash = createHash3("sha256");
  await pipeline(createReadStream2(file), hash);
  return hash.digest("hex");
}

// packages/workspace/src/git/content/text-reader.ts
var import_dataloader = __toESM(require_dataloader(), 1);

// packages/workspace/node_modules/lru-cache/dist/esm/node/index.min.js
import { channel as e, tracingChannel as t } from "node:diagnostics_channel";
var n2 = e(`lru-cache:metrics`);
var r = t(`lru-cache`);
var i2 = typeof performance == `object` && performance && typeof performance.now == `function` ? performance : Date;
var a2 = () => n2.hasSubscribers || r.hasSubscribers;
var o2 = Object.freeze({});
var s = /* @__PURE__ */ new Set();
var c3 = typeof process == `object` && process ? process : {};
var l = (e4, t2, n3, r2) => {
  typeof c3.emitWarning == `function` ? c3.emitWarning(e4, t2, n3, r2) : console.error(`[${n3}] ${t2}: ${e4}`);
};
var u2 = (e4) => !s.has(e4);
var d = (e4) => !!e4 && e4 === Math.floor(e4) && e4 > 0 && isFinite(e4);
var f = (e4) => d(e4) ? e4 <= 256 ? Uint8Array : e4 <= 2 ** 16 ? Uint16Array : e4 <= 2 ** 32 ? Uint32Array : e4 <= 2 ** 53 - 1 ? p : null : null;
var p = class extends Array {
  constructor(e4) {
    super(e4), this.fill(0);
  }
};
var m = class e2 {
  heap;
  length;
  static #e = false;
  static create(t2) {
    let n3 = f(t2);
    if (!n3) return [];
    e2.#e = true;
    let r2 = new e2(t2, n3);
    return e2.#e = false, r2;
  }
  constructor(t2, n3) {
    if (!e2.#e) throw TypeError(`instantiate Stack using Stack.create(n)`);
    this.heap = new n3(t2), this.length = 0;
  }
  push(e4) {
    this.heap[this.length++] = e4;
  }
  pop() {
    return this.heap[--this.length];
  }
};
var h2 = class e3 {
  #e;
  #t;
  #n;
  #r;
  #i;
  #a;
  #o;
  #s;
  get perf() {
    return this.#s;
  }
  ttl;
  ttlResolution;
  ttlAutopurge;
  updateAgeOnGet;
  updateAgeOnHas;
  allowStale;
  noDisposeOnSet;
  noUpdateTTL;
  maxEntrySize;
  sizeCalculation;
  noDeleteOnFetchRejection;
  noDeleteOnStaleGet;
  allowStaleOnFetchAbort;
  allowStaleOnFetchRejection;
  ignoreFetchAbort;
  staleFetchTimeout;
  backgroundFetchSize;
  #c;
  #l = 0;
  #u;
  #d;
  #f;
  #p;
  #m;
  #h;
  #g;
  #_;
  #v;
  #y;
  #b;
  #x;
  #S;
  #C;
  #w;
  #T;
  #E;
  #D;
  static unsafeExposeInternals(e4) {
    return { starts: e4.#x, ttls: e4.#S, autopurgeTimers: e4.#C, sizes: e4.#b, keyMap: e4.#d, keyList: e4.#f, valList: e4.#p, next: e4.#m, prev: e4.#h, get head() {
      return e4.#g;
    }, get tail() {
      return e4.#_;
    }, free: e4.#v, isBackgroundFetch: (t2) => e4.#G(t2), backgroundFetch: (t2, n3, r2, i3) => e4.#W(t2, n3, r2, i3), moveToTail: (t2) => e4.#Z(t2), indexes: (t2) => e4.#L(t2), rindexes: (t2) => e4.#R(t2), isStale: (t2) => e4.#M(t2) };
  }
  get max() {
    return this.#e;
  }
  get maxSize() {
    return this.#t;
  }
  get calculatedSize() {
    return this.#u;
  }
  get size() {
    return this.#c;
  }
  get fetchMethod() {
    return this.#a;
  }
  get memoMethod() {
    return this.#o;
  }
  get dispose() {
    return this.#n;
  }
  get onInsert() {
    return this.#r;
  }
  get disposeAfter() {
    return this.#i;
  }
  constructor(t2) {
    let { max: n3 = 0, ttl: r2 = 0, ttlResolution: a3 = 1, ttlAutopurge: o3, updateAgeOnGet: c4, updateAgeOnHas: p2, allowStale: h3, dispose: g, onInsert: _, disposeAfter: v, noDisposeOnSet: y, noUpdateTTL: b, maxSize: x = 0, maxEntrySize: S = 0, sizeCalculation: C, fetchMethod: w, memoMethod: T, noDeleteOnFetchRejection: E, noDeleteOnStaleGet: D, allowStaleOnFetchRejection: O, allowStaleOnFetchAbort: k, ignoreFetchAbort: A, staleFetchTimeout: j = 0, backgroundFetchSize: M = 1, perf: N } = t2;
    if (M !== 0 && !d(M)) throw TypeError(`backgroundFetchSize must be a nonnegative integer`);
    if (this.backgroundFetchSize = M, N !== void 0 && typeof N?.now != `function`) throw TypeError(`perf option must have a now() method if specified`);
    if (this.#s = N ?? i2, n3 !== 0 && !d(n3)) throw TypeError(`max option must be a nonnegative integer`);
    let P = n3 ? f(n3) : Array;
    if (!P) throw Error(`invalid max value: ` + n3);
    if (this.#e = n3, this.#t = x, this.maxEntrySize = S === 0 ? this.#t : S, this.sizeCalculation = C, this.sizeCalculation) {
      if (!this.#t && !this.maxEntrySize) throw TypeError(`cannot set sizeCalculation without setting maxSize or maxEntrySize`);
      if (typeof this.sizeCalculation != `function`) throw TypeError(`sizeCalculation set to non-function`);
    }
    if (T !== void 0 && typeof T != `function`) throw TypeError(`memoMethod must be a function if defined`);
    if (this.#o = T, w !== void 0 && typeof w != `function`) throw TypeError(`fetchMethod must be a function if specified`);
    this.#a = w, this.#T = !!w, this.#d = /* @__PURE__ */ new Map();
    let F = [];
    if (F.length = n3, F.fill(void 0), this.#f = F, this.#p = F.slice(), this.#m = new P(n3), this.#h = new P(n3), this.#g = 0, this.#_ = 0, this.#v = m.create(n3), this.#c = 0, this.#u = 0, typeof g == `function` && (this.#n = g), typeof _ == `function` && (this.#r = _), typeof v == `function` ? (this.#i = v, this.#y = []) : (this.#i = void 0, this.#y = void 0), this.#w = !!this.#n, this.#D = !!this.#r, this.#E = !!this.#i, this.noDisposeOnSet = !!y, this.noUpdateTTL = !!b, this.noDeleteOnFetchRejection = !!E, this.allowStaleOnFetchRejection = !!O, this.allowStaleOnFetchAbort = !!k, this.ignoreFetchAbort = !!A, this.staleFetchTimeout = j, j !== 0 && !d(j)) throw TypeError(`staleFetchTimeout must be a positive integer if specified`);
    if (this.maxEntrySize !== 0) {
      if (this.#t !== 0 && !d(this.#t)) throw TypeError(`maxSize must be a positive integer if specified`);
      if (!d(this.maxEntrySize)) throw TypeError(`maxEntrySize must be a positive integer if specified`);
      if (this.#t !== 0 && this.maxEntrySize > this.#t) throw TypeError(`maxEntrySize cannot be larger than maxSize`);
      this.#N();
    }
    if (this.allowStale = !!h3, this.noDeleteOnStaleGet = !!D, this.updateAgeOnGet = !!c4, this.updateAgeOnHas = !!p2, this.ttlResolution = d(a3) || a3 === 0 ? a3 : 1, this.ttlAutopurge = !!o3, this.ttl = r2, r2 !== 0) {
      if (!d(r2)) throw TypeError(`ttl must be a positive integer if specified`);
      this.#O();
    }
    if (this.#e === 0 && this.ttl === 0 && this.#t === 0) throw TypeError(`At least one of max, maxSize, or ttl is required`);
    if (!this.ttlAutopurge && !this.#e && !this.#t) {
      let t3 = `LRU_CACHE_UNBOUNDED`;
      u2(t3) && (s.add(t3), l(`TTL caching without ttlAutopurge, max, or maxSize can result in unbounded memory consumption.`, `UnboundedCacheWarning`, t3, e3));
    }
  }
  getRemainingTTL(e4) {
    return this.#d.has(e4) ? 1 / 0 : 0;
  }
  #O() {
    let e4 = new p(this.#e), t2 = new p(this.#e);
    this.#S = e4, this.#x = t2;
    let n3 = this.ttlAutopurge ? Array.from({ length: this.#e }) : void 0;
    this.#C = n3, this.#j = (n4, i4, a4 = this.#s.now()) => {
      t2[n4] = i4 === 0 ? 0 : a4, e4[n4] = i4, r2(n4, i4);
    }, this.#k = (n4) => {
      t2[n4] = e4[n4] === 0 ? 0 : this.#s.now(), r2(n4, e4[n4]);
    };
    let r2 = this.ttlAutopurge ? (e5, t3) => {
      if (n3?.[e5] && (clearTimeout(n3[e5]), n3[e5] = void 0), t3 && t3 !== 0 && n3) {
        let i4 = Math.min(t3 + 1, 2 ** 31 - 1), a4 = setTimeout(() => {
          this.#M(e5) ? (this.#Q(e5), n3[e5] = void 0) : r2(e5, o3(e5) || 1);
        }, i4);
        a4.unref && a4.unref(), n3[e5] = a4;
      }
    } : () => {
    };
    this.#A = (n4, r3) => {
      if (e4[r3]) {
        let o4 = e4[r3], s2 = t2[r3];
        n4.ttl = o4, n4.start = s2, n4.now = i3 || a3(), n4.remainingTTL = o4 - (n4.now - s2);
      }
    };
    let i3 = 0, a3 = () => {
      let e5 = this.#s.now();
      if (this.ttlResolution > 0) {
        i3 = e5;
        let t3 = setTimeout(() => i3 = 0, this.ttlResolution);
        t3.unref && t3.unref();
      }
      return e5;
    };
    this.getRemainingTTL = (e5) => {
      let t3 = this.#d.get(e5);
      return t3 === void 0 ? 0 : o3(t3);
    };
    let o3 = (n4) => {
      let r3 = e4[n4];
      if (!r3) return 1 / 0;
      let o4 = t2[n4];
      return r3 - ((i3 || a3()) - o4);
    };
    this.#M = (n4) => {
      let r3 = t2[n4], o4 = e4[n4];
      return !!o4 && (i3 || a3()) - r3 > o4;
    };
  }
  #k = () => {
  };
  #A = () => {
  };
  #j = () => {
  };
  #M = () => false;
  #N() {
    let e4 = new p(this.#e);
    this.#u = 0, this.#b = e4, this.#P = (t2) => {
      this.#u -= e4[t2], e4[t2] = 0;
    }, this.#I = (e5, t2, n3, r2) => {
      if (!d(n3)) {
        if (this.#G(t2)) return this.backgroundFetchSize;
        if (r2) {
          if (typeof r2 != `function`) throw TypeError(`sizeCalculation must be a function`);
          if (n3 = r2(t2, e5), !d(n3)) throw TypeError(`sizeCalculation return invalid (expect positive integer)`);
        } else throw TypeError(`invalid size value (must be positive integer). When maxSize or maxEntrySize is used, sizeCalculation or size must be set.`);
      }
      return n3;
    }, this.#F = (t2, n3, r2) => {
      if (e4[t2] = n3, this.#t) {
        let n4 = this.#t - e4[t2];
        for (; this.#u > n4; ) this.#V(true);
      }
      this.#u += e4[t2], r2 && (r2.entrySize = n3, r2.totalCalculatedSize = this.#u);
    };
  }
  #P = (e4) => {
  };
  #F = (e4, t2, n3) => {
  };
  #I = (e4, t2, n3, r2) => {
    if (n3 || r2) throw TypeError(`cannot set size without setting maxSize or maxEntrySize on cache`);
    return 0;
  };
  *#L({ allowStale: e4 = this.allowStale, once: t2 = true } = {}) {
    if (this.#c) {
      let n3 = this.#l, r2 = [], i3;
      for (let a3 = this.#_; this.#z(a3); ) {
        let o3 = false;
        if (t2 && (i3 === void 0 && n3 !== this.#l && (i3 = new Set(r2)), i3 === void 0 ? r2.push(a3) : i3.has(a3) ? o3 = true : i3.add(a3)), o3 || !e4 && this.#M(a3) || (yield a3), a3 === this.#g) break;
        a3 = this.#h[a3];
      }
    }
  }
  *#R({ allowStale: e4 = this.allowStale, once: t2 = true } = {}) {
    if (this.#c) {
      let n3 = this.#l, r2 = [], i3;
      for (let a3 = this.#g; this.#z(a3); ) {
        let o3 = false;
        t2 && (i3 === void 0 && n3 !== this.#l && (i3 = new Set(r2)), i3 === void 0 ? r2.push(a3) : i3.has(a3) ? o3 = true : i3.add(a3));
        let s2 = a3 === this.#_;
        if (o3 || !e4 && this.#M(a3) || (yield a3), a3 !== this.#_) a3 = this.#m[a3];
        else if (s2 || !t2) break;
        else a3 = this.#g;
      }
    }
  }
  #z(e4) {
    return e4 !== void 0 && this.#d.get(this.#f[e4]) === e4;
  }
  *entries() {
    for (let e4 of this.#L()) this.#p[e4] !== void 0 && this.#f[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield [this.#f[e4], this.#p[e4]]);
  }
  *rentries() {
    for (let e4 of this.#R()) this.#p[e4] !== void 0 && this.#f[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield [this.#f[e4], this.#p[e4]]);
  }
  *keys() {
    for (let e4 of this.#L()) {
      let t2 = this.#f[e4];
      t2 !== void 0 && !this.#G(this.#p[e4]) && (yield t2);
    }
  }
  *rkeys() {
    for (let e4 of this.#R()) {
      let t2 = this.#f[e4];
      t2 !== void 0 && !this.#G(this.#p[e4]) && (yield t2);
    }
  }
  *values() {
    for (let e4 of this.#L()) this.#p[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield this.#p[e4]);
  }
  *rvalues() {
    for (let e4 of this.#R()) this.#p[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield this.#p[e4]);
  }
  [Symbol.iterator]() {
    return this.entries();
  }
  [Symbol.toStringTag] = `LRUCache`;
  find(e4, t2 = {}) {
    for (let n3 of this.#L({ allowStale: t2.allowStale })) {
      let r2 = this.#p[n3], i3 = this.#G(r2) ? r2.__staleWhileFetching : r2;
      if (i3 !== void 0 && e4(i3, this.#f[n3], this)) return this.#Y(this.#f[n3], t2);
    }
  }
  forEach(e4, t2 = this) {
    if (!this.#c) return;
    let n3 = this.allowStale, r2 = this.#l, i3 = [], a3;
    for (let o3 = this.#_; this.#z(o3); ) {
      let s2 = false;
      if (a3 === void 0 && r2 !== this.#l && (a3 = new Set(i3)), a3 === void 0 ? i3.push(o3) : a3.has(o3) ? s2 = true : a3.add(o3), !s2 && (n3 || !this.#M(o3))) {
        let n4 = this.#p[o3], r3 = this.#G(n4) ? n4.__staleWhileFetching : n4;
        r3 !== void 0 && e4.call(t2, r3, this.#f[o3], this);
      }
      if (o3 === this.#g) break;
      o3 = this.#h[o3];
    }
  }
  rforEach(e4, t2 = this) {
    if (!this.#c) return;
    let n3 = this.allowStale, r2 = this.#l, i3 = [], a3;
    for (let o3 = this.#g; this.#z(o3); ) {
      let s2 = false;
      a3 === void 0 && r2 !== this.#l && (a3 = new Set(i3)), a3 === void 0 ? i3.push(o3) : a3.has(o3) ? s2 = true : a3.add(o3);
      let c4 = o3 === this.#_;
      if (!s2 && (n3 || !this.#M(o3))) {
        let n4 = this.#p[o3], r3 = this.#G(n4) ? n4.__staleWhileFetching : n4;
        r3 !== void 0 && e4.call(t2, r3, this.#f[o3], this);
      }
      if (o3 !== this.#_) o3 = this.#m[o3];
      else if (c4) break;
      else o3 = this.#g;
    }
  }
  purgeStale() {
    let e4 = false;
    for (let t2 of this.#R({ allowStale: true, once: false })) this.#M(t2) && (this.#Q(t2), e4 = true);
    return e4;
  }
  info(e4) {
    let t2 = this.#d.get(e4);
    if (t2 === void 0) return;
    let n3 = this.#p[t2], r2 = this.#G(n3) ? n3.__staleWhileFetching : n3;
    if (r2 === void 0) return;
    let i3 = { value: r2 };
    if (this.#S && this.#x) {
      let e5 = this.#S[t2];
      if (e5) {
        let n4 = this.#x[t2];
        i3.ttl = e5 - (this.#s.now() - n4), i3.start = Date.now();
      }
    }
    return this.#b && (i3.size = this.#b[t2]), i3;
  }
  dump() {
    let e4 = [];
    for (let t2 of this.#L({ allowStale: true })) {
      let n3 = this.#f[t2], r2 = this.#p[t2], i3 = this.#G(r2) ? r2.__staleWhileFetching : r2;
      if (i3 === void 0 || n3 === void 0) continue;
      let a3 = { value: i3 };
      if (this.#S && this.#x) {
        a3.ttl = this.#S[t2];
        let e5 = this.#s.now() - this.#x[t2];
        a3.start = Math.floor(Date.now() - e5);
      }
      this.#b && (a3.size = this.#b[t2]), e4.unshift([n3, a3]);
    }
    return e4;
  }
  load(e4) {
    this.clear();
    for (let [t2, n3] of e4) {
      let e5 = { ...n3 };
      if (e5.start !== void 0) {
        let t3 = Date.now() - e5.start;
        e5.start = this.#s.now() - t3;
      }
      this.#B(t2, n3.value, e5);
    }
  }
  set(e4, t2, r2 = o2) {
    let { status: i3 = n2.hasSubscribers ? {} : void 0 } = r2;
    i3 && (i3.op = `set`, i3.key = e4, t2 !== void 0 && (i3.value = t2), i3.cache = this);
    let a3 = this.#B(e4, t2, r2, void 0, i3);
    return i3 && n2.hasSubscribers && n2.publish(i3), a3;
  }
  #B(e4, t2, n3, r2, i3 = n3.status) {
    let { ttl: a3 = this.ttl, start: o3, noDisposeOnSet: s2 = this.noDisposeOnSet, sizeCalculation: c4 = this.sizeCalculation } = n3, l2 = this.#G(t2);
    if (t2 === void 0) return i3 && (i3.set = `deleted`), this.delete(e4), this;
    let { noUpdateTTL: u3 = this.noUpdateTTL } = n3;
    i3 && !l2 && (i3.value = t2);
    let d2 = this.#I(e4, t2, n3.size || 0, c4, i3);
    if (this.maxEntrySize && d2 > this.maxEntrySize) return this.#$(e4, `set`), i3 && (i3.set = `miss`, i3.maxEntrySizeExceeded = true), this;
    let f2 = this.#c === 0 ? void 0 : this.#d.get(e4);
    if (f2 === void 0) f2 = this.#c === 0 ? this.#_ : this.#v.length === 0 ? this.#c === this.#e ? this.#V(false) : this.#c : this.#v.pop(), this.#f[f2] = e4, this.#p[f2] = t2, this.#d.set(e4, f2), this.#m[this.#_] = f2, this.#h[f2] = this.#_, this.#_ = f2, this.#c++, this.#F(f2, d2, i3), i3 && (i3.set = `add`), u3 = false, this.#D && !l2 && this.#r?.(t2, e4, `add`);
    else {
      this.#Z(f2);
      let n4 = this.#p[f2];
      if (t2 !== n4) {
        if (this.#G(n4)) {
          if (n4 !== r2 && n4.__abortController.abort(/* @__PURE__ */ Error(`replaced`)), n4.__staleWhileFetching === void 0 && (u3 = false), !s2) {
            let { __staleWhileFetching: r3 } = n4;
            r3 !== void 0 && r3 !== t2 && (this.#w && this.#n?.(r3, e4, `set`), this.#E && this.#y?.push([r3, e4, `set`]));
          }
        } else s2 || (this.#w && this.#n?.(n4, e4, `set`), this.#E && this.#y?.push([n4, e4, `set`]));
        if (this.#P(f2), this.#F(f2, d2, i3), this.#p[f2] = t2, !l2) {
          let r3 = n4 && this.#G(n4) ? n4.__staleWhileFetching : n4, a4 = r3 === void 0 ? `add` : t2 === r3 ? `update` : `replace`;
          i3 && (i3.set = a4, r3 !== void 0 && (i3.oldValue = r3)), this.#D && this.onInsert?.(t2, e4, a4);
        }
      } else l2 || (this.#P(f2), this.#F(f2, d2, i3), i3 && (i3.set = `update`), this.#D && this.onInsert?.(t2, e4, `update`));
    }
    if (a3 !== 0 && !this.#S && this.#O(), this.#S && (u3 || this.#j(f2, a3, o3), i3 && this.#A(i3, f2)), this.#E && this.#y) {
      let e5 = this.#y, t3;
      for (; t3 = e5?.shift(); ) this.#i?.(...t3);
    }
    return this;
  }
  pop() {
    try {
      for (; this.#c; ) {
        let e4 = this.#p[this.#g];
        if (this.#V(true), this.#G(e4)) {
          if (e4.__staleWhileFetching !== void 0) return e4.__staleWhileFetching;
        } else if (e4 !== void 0) return e4;
      }
    } finally {
      if (this.#E && this.#y) {
        let e4 = this.#y, t2;
        for (; t2 = e4?.shift(); ) this.#i?.(...t2);
      }
    }
  }
  #V(e4) {
    let t2 = this.#g;
    this.#l++;
    let n3 = this.#f[t2], r2 = this.#p[t2], i3 = this.#G(r2);
    i3 && r2.__abortController.abort(/* @__PURE__ */ Error(`evicted`));
    let a3 = i3 ? r2.__staleWhileFetching : r2;
    return (this.#w || this.#E) && a3 !== void 0 && (this.#w && this.#n?.(a3, n3, `evict`), this.#E && this.#y?.push([a3, n3, `evict`])), this.#P(t2), this.#C?.[t2] && (clearTimeout(this.#C[t2]), this.#C[t2] = void 0), e4 && (this.#f[t2] = void 0, this.#p[t2] = void 0, this.#v.push(t2)), this.#c === 1 ? (this.#g = this.#_ = 0, this.#v.length = 0) : this.#g = this.#m[t2], this.#d.delete(n3), this.#c--, t2;
  }
  has(e4, t2 = {}) {
    let { status: r2 = n2.hasSubscribers ? {} : void 0 } = t2;
    r2 && (r2.op = `has`, r2.key = e4, r2.cache = this);
    let i3 = this.#H(e4, t2, r2);
    return n2.hasSubscribers && n2.publish(r2), i3;
  }
  #H(e4, t2 = {}, n3 = t2.status) {
    let { updateAgeOnHas: r2 = this.updateAgeOnHas } = t2, i3 = this.#d.get(e4);
    if (i3 !== void 0) {
      let e5 = this.#p[i3];
      if (this.#G(e5) && e5.__staleWhileFetching === void 0) return false;
      if (this.#M(i3)) n3 && (n3.has = `stale`, this.#A(n3, i3));
      else return r2 && this.#k(i3), n3 && (n3.has = `hit`, this.#A(n3, i3)), true;
    } else n3 && (n3.has = `miss`);
    return false;
  }
  peek(e4, t2 = {}) {
    let { status: r2 = a2() ? {} : void 0 } = t2;
    r2 && (r2.op = `peek`, r2.key = e4, r2.cache = this);
    let i3 = this.#U(e4, t2, r2);
    return n2.hasSubscribers && n2.publish(r2), i3;
  }
  #U(e4, t2, n3 = t2.status) {
    let { allowStale: r2 = this.allowStale } = t2, i3 = this.#d.get(e4);
    if (i3 === void 0 || !r2 && this.#M(i3)) {
      n3 && (n3.peek = i3 === void 0 ? `miss` : `stale`);
      return;
    }
    let a3 = this.#p[i3], o3 = this.#G(a3) ? a3.__staleWhileFetching : a3;
    return n3 && (o3 === void 0 ? n3.peek = `miss` : (n3.peek = `hit`, n3.value = o3)), o3;
  }
  #W(e4, t2, n3, r2) {
    let i3 = t2 === void 0 ? void 0 : this.#p[t2];
    if (this.#G(i3)) return i3;
    let a3 = new AbortController(), { signal: o3 } = n3, s2 = () => a3.abort(o3?.reason), c4, l2 = () => {
      o3?.removeEventListener(`abort`, s2), c4 && a3.signal.removeEventListener(`abort`, c4);
    };
    o3?.aborted ? a3.abort(o3.reason) : o3?.addEventListener(`abort`, s2);
    let u3 = { signal: a3.signal, options: n3, context: r2 }, d2 = false, f2, p2 = (r3, i4 = false) => {
      if (!f2) return queueMicrotask(() => p2(r3, i4)), r3;
      if (d2 && !i4) return n3.status && (n3.status.fetchTimedOut = true, n3.status.returnedStale = true), f2.__staleWhileFetching;
      l2();
      let { aborted: o4 } = a3.signal, s3 = n3.ignoreFetchAbort && r3 !== void 0, c5 = n3.ignoreFetchAbort || !!(n3.allowStaleOnFetchAbort && r3 !== void 0);
      if (n3.status && (o4 && !i4 ? (n3.status.fetchAborted = true, n3.status.fetchError = a3.signal.reason, s3 && (n3.status.fetchAbortIgnored = true)) : n3.status.fetchResolved = true), o4 && !s3 && !i4) return h3(a3.signal.reason, c5);
      let m3 = f2, g2 = this.#p[t2];
      return (g2 === f2 || g2 === void 0 && s3 && i4) && (r3 === void 0 ? m3.__staleWhileFetching === void 0 ? this.#$(e4, `fetch`) : this.#p[t2] = m3.__staleWhileFetching : (n3.status && (n3.status.fetchUpdated = true), this.#B(e4, r3, u3.options, m3))), r3;
    }, m2 = (e5) => (l2(), n3.status && (n3.status.fetchRejected = true, n3.status.fetchError = e5), h3(e5, false)), h3 = (r3, i4) => {
      let { aborted: o4 } = a3.signal, s3 = o4 && n3.allowStaleOnFetchAbort, c5 = s3 || n3.allowStaleOnFetchRejection, l3 = c5 || n3.noDeleteOnFetchRejection, u4 = f2;
      if (this.#p[t2] === f2 && (!l3 || u4.__staleWhileFetching === void 0 && !(i4 && s3) ? this.#$(e4, `fetch`) : s3 || (this.#p[t2] = u4.__staleWhileFetching)), c5) return n3.status && u4.__staleWhileFetching !== void 0 && (n3.status.returnedStale = true), u4.__staleWhileFetching;
      if (u4.__returned === u4) throw r3;
    }, g = () => {
      if (l2(), this.#p[t2] !== f2) return;
      let r3 = f2;
      (n3.noDeleteOnFetchRejection || n3.allowStaleOnFetchRejection) && r3.__staleWhileFetching !== void 0 ? this.#p[t2] = r3.__staleWhileFetching : this.#$(e4, `fetch`);
    }, _ = (t3, r3) => {
      let o4 = this.#a?.(e4, i3, u3), s3, { staleFetchTimeout: f3 } = n3;
      f3 && i3 !== void 0 && o4 instanceof Promise && (s3 = setTimeout(() => {
        d2 = true, t3(void 0), t3 = (e5) => p2(e5, true), r3 = g;
      }, f3)).unref && s3.unref(), c4 = () => {
        l2(), d2 || (!n3.ignoreFetchAbort || n3.allowStaleOnFetchAbort) && (clearTimeout(s3), t3(void 0), n3.allowStaleOnFetchAbort && (t3 = (e5) => p2(e5, true), r3 = g));
      };
      let m3 = c4;
      a3.signal.addEventListener(`abort`, m3), a3.signal.aborted && m3(), o4 && o4 instanceof Promise ? o4.then((e5) => {
        clearTimeout(s3), t3(e5 === void 0 ? void 0 : e5);
      }, (e5) => {
        clearTimeout(s3), r3(e5);
      }) : t3(o4 === void 0 ? void 0 : o4);
    };
    n3.status && (n3.status.fetchDispatched = true), f2 = new Promise(_).then(p2, m2);
    let v = Object.assign(f2, { __abortController: a3, __staleWhileFetching: i3, __returned: void 0 });
    return t2 === void 0 ? (this.#B(e4, v, { ...u3.options, status: void 0, ttl: 0 }), t2 = this.#d.get(e4)) : this.#p[t2] = v, v;
  }
  #G(e4) {
    if (!this.#T) return false;
    let t2 = e4;
    return !!t2 && t2 instanceof Promise && Object.hasOwn(t2, `__staleWhileFetching`) && t2.__abortController instanceof AbortController;
  }
  fetch(e4, t2 = {}) {
    let n3 = r.hasSubscribers, { status: i3 = a2() ? {} : void 0 } = t2;
    i3 && t2.context !== void 0 && (i3.context = t2.context);
    let o3 = this.#K(e4, t2, i3);
    return i3 && n3 && (i3.trace = true, r.tracePromise(() => o3, i3).catch(() => {
    })), o3;
  }
  async #K(e4, t2 = {}, n3 = t2.status) {
    let { allowStale: r2 = this.allowStale, updateAgeOnGet: i3 = this.updateAgeOnGet, noDeleteOnStaleGet: a3 = this.noDeleteOnStaleGet, ttl: o3 = this.ttl, noDisposeOnSet: s2 = this.noDisposeOnSet, size: c4 = 0, sizeCalculation: l2 = this.sizeCalculation, noUpdateTTL: u3 = this.noUpdateTTL, noDeleteOnFetchRejection: d2 = this.noDeleteOnFetchRejection, allowStaleOnFetchRejection: f2 = this.allowStaleOnFetchRejection, ignoreFetchAbort: p2 = this.ignoreFetchAbort, allowStaleOnFetchAbort: m2 = this.allowStaleOnFetchAbort, staleFetchTimeout: h3 = this.staleFetchTimeout, context: g, forceRefresh: _ = false, signal: v } = t2;
    if (n3 && (n3.op = `fetch`, n3.key = e4, _ && (n3.forceRefresh = true), n3.cache = this), !this.#T) return n3 && (n3.fetch = `get`), this.#Y(e4, { allowStale: r2, updateAgeOnGet: i3, noDeleteOnStaleGet: a3, status: n3 });
    let y = { allowStale: r2, updateAgeOnGet: i3, noDeleteOnStaleGet: a3, ttl: o3, noDisposeOnSet: s2, size: c4, sizeCalculation: l2, noUpdateTTL: u3, noDeleteOnFetchRejection: d2, allowStaleOnFetchRejection: f2, allowStaleOnFetchAbort: m2, ignoreFetchAbort: p2, staleFetchTimeout: h3, status: n3, signal: v }, b = this.#d.get(e4);
    if (b === void 0) {
      n3 && (n3.fetch = `miss`);
      let t3 = this.#W(e4, b, y, g);
      return t3.__returned = t3;
    }
    {
      let t3 = this.#p[b];
      if (this.#G(t3)) {
        let e5 = r2 && t3.__staleWhileFetching !== void 0;
        return n3 && (n3.fetch = `inflight`, e5 && (n3.returnedStale = true)), e5 ? t3.__staleWhileFetching : t3.__returned = t3;
      }
      let a4 = this.#M(b);
      if (!_ && !a4) return n3 && (n3.fetch = `hit`), this.#Z(b), i3 && this.#k(b), n3 && this.#A(n3, b), t3;
      let o4 = this.#W(e4, b, y, g), s3 = o4.__staleWhileFetching !== void 0 && r2;
      return n3 && (n3.fetch = a4 ? `stale` : `refresh`, s3 && a4 && (n3.returnedStale = true)), s3 ? o4.__staleWhileFetching : o4.__returned = o4;
    }
  }
  forceFetch(e4, t2 = {}) {
    let n3 = r.hasSubscribers, { status: i3 = a2() ? {} : void 0 } = t2;
    i3 && t2.context !== void 0 && (i3.context = t2.context);
    let o3 = this.#q(e4, t2, i3);
    return i3 && n3 && (i3.trace = true, r.tracePromise(() => o3, i3).catch(() => {
    })), o3;
  }
  async #q(e4, t2 = {}, n3 = t2.status) {
    let r2 = await this.#K(e4, t2, n3);
    if (r2 === void 0) throw Error(`fetch() returned undefined`);
    return r2;
  }
  memo(e4, t2 = {}) {
    let { status: r2 = n2.hasSubscribers ? {} : void 0 } = t2;
    r2 && (r2.op = `memo`, r2.key = e4, t2.context !== void 0 && (r2.context = t2.context), r2.cache = this);
    let i3 = this.#J(e4, t2, r2);
    return r2 && (r2.value = i3), n2.hasSubscribers && n2.publish(r2), i3;
  }
  #J(e4, t2 = {}, n3 = t2.status) {
    let r2 = this.#o;
    if (!r2) throw Error(`no memoMethod provided to constructor`);
    let { context: i3, status: a3 = n3, forceRefresh: o3, ...s2 } = t2;
    a3 && o3 && (a3.forceRefresh = true);
    let c4 = this.#Y(e4, s2), l2 = o3 || c4 === void 0;
    if (a3 && (a3.memo = l2 ? `miss` : `hit`, l2 || (a3.value = c4)), !l2) return c4;
    let u3 = r2(e4, c4, { options: s2, context: i3 });
    return a3 && (a3.value = u3), this.#B(e4, u3, s2), u3;
  }
  get(e4, t2 = o2) {
    let { status: r2 = n2.hasSubscribers ? {} : void 0 } = t2;
    r2 && (r2.op = `get`, r2.key = e4, r2.cache = this);
    let i3 = this.#Y(e4, t2, r2);
    return r2 && (i3 !== void 0 && (r2.value = i3), n2.hasSubscribers && n2.publish(r2)), i3;
  }
  #Y(e4, t2 = {}, n3 = t2.status) {
    let { allowStale: r2 = this.allowStale, updateAgeOnGet: i3 = this.updateAgeOnGet, noDeleteOnStaleGet: a3 = this.noDeleteOnStaleGet } = t2, o3 = this.#d.get(e4);
    if (o3 === void 0) {
      n3 && (n3.get = `miss`);
      return;
    }
    let s2 = this.#p[o3], c4 = this.#G(s2);
    return n3 && this.#A(n3, o3), this.#M(o3) ? c4 ? (n3 && (n3.get = `stale-fetching`), r2 && s2.__staleWhileFetching !== void 0 ? (n3 && (n3.returnedStale = true), s2.__staleWhileFetching) : void 0) : (a3 || this.#$(e4, `expire`), n3 && (n3.get = `stale`), r2 ? (n3 && (n3.returnedStale = true), s2) : void 0) : (n3 && (n3.get = c4 ? `fetching` : `hit`), this.#Z(o3), i3 && this.#k(o3), c4 ? s2.__staleWhileFetching : s2);
  }
  #X(e4, t2) {
    this.#h[t2] = e4, this.#m[e4] = t2;
  }
  #Z(e4) {
    e4 !== this.#_ && (this.#l++, e4 === this.#g ? this.#g = this.#m[e4] : this.#X(this.#h[e4], this.#m[e4]), this.#X(this.#_, e4), this.#_ = e4);
  }
  delete(e4) {
    return this.#$(e4, `delete`);
  }
  #Q(e4) {
    let t2 = this.#f[e4], n3 = this.#p[e4];
    if (!this.#G(n3)) {
      this.#$(t2, `expire`);
      return;
    }
    let r2 = n3.__staleWhileFetching;
    n3.__staleWhileFetching = void 0, this.#j(e4, 0), this.#w && this.#n?.(r2, t2, `expire`), this.#E && this.#i?.(r2, t2, `expire`);
  }
  #$(e4, t2) {
    n2.hasSubscribers && n2.publish({ op: `delete`, delete: t2, key: e4, cache: this });
    let r2 = false;
    if (this.#c !== 0) {
      let n3 = this.#d.get(e4);
      if (n3 !== void 0) {
        if (this.#C?.[n3] && (clearTimeout(this.#C[n3]), this.#C[n3] = void 0), r2 = true, this.#l++, this.#c === 1) this.#ee(t2);
        else {
          this.#P(n3);
          let r3 = this.#p[n3], i3 = this.#G(r3);
          i3 && r3.__abortController.abort(/* @__PURE__ */ Error(`deleted`));
          let a3 = i3 ? r3.__staleWhileFetching : r3;
          if (a3 !== void 0 && (this.#w || this.#E) && (this.#w && this.#n?.(a3, e4, t2), this.#E && this.#y?.push([a3, e4, t2])), this.#d.delete(e4), this.#f[n3] = void 0, this.#p[n3] = void 0, n3 === this.#_) this.#_ = this.#h[n3];
          else if (n3 === this.#g) this.#g = this.#m[n3];
          else {
            let e5 = this.#h[n3];
            this.#m[e5] = this.#m[n3];
            let t3 = this.#m[n3];
            this.#h[t3] = this.#h[n3];
          }
          this.#c--, this.#v.push(n3);
        }
      }
    }
    if (this.#E && this.#y?.length) {
      let e5 = this.#y, t3;
      for (; t3 = e5?.shift(); ) this.#i?.(...t3);
    }
    return r2;
  }
  clear() {
    return this.#ee(`delete`);
  }
  #ee(e4) {
    this.#l++;
    for (let t2 of this.#R({ allowStale: true })) {
      let n3 = this.#p[t2], r2 = this.#G(n3);
      r2 && n3.__abortController.abort(/* @__PURE__ */ Error(`deleted`));
      let i3 = r2 ? n3.__staleWhileFetching : n3;
      if (i3 !== void 0) {
        let n4 = this.#f[t2];
        this.#w && this.#n?.(i3, n4, e4), this.#E && this.#y?.push([i3, n4, e4]);
      }
    }
    if (this.#d.clear(), this.#p.fill(void 0), this.#f.fill(void 0), this.#S && this.#x) {
      this.#S.fill(0), this.#x.fill(0);
      for (let e5 of this.#C ?? []) e5 !== void 0 && clearTimeout(e5);
      this.#C?.fill(void 0);
    }
    if (this.#b && this.#b.fill(0), this.#g = 0, this.#_ = 0, this.#v.length = 0, this.#u = 0, this.#c = 0, this.#E && this.#y) {
      let e5 = this.#y, t2;
      for (; t2 = e5?.shift(); ) this.#i?.(...t2);
    }
  }
};

// packages/workspace/src/git/content/text-reader.ts
var MAX_BYTES_AT_ONCE = 64 * 1024 * 1024;
function createTextReader(git) {
  const cacheMap = new h2({ max: 100 });
  const loader = new import_dataloader.default((ids) => readContents(git, ids), { cacheMap });
  return (id) => loader.load(id);
}
async function readContents(git, ids) {
  const contents = /* @__PURE__ */ new Map();
  const readAll = async (some) => {
    for (const [id, blob] of await readBlobs(git, some)) contents.set(id, blobContent(blob));
  };
  const waiting = [];
  let waitingBytes = 0;
  for (const [id, size] of await blobSizes(git, ids)) {
    if (size > MAX_TEXT_BYTES) {
      const start = await git.firstBytes(["cat-file", "blob", id], 2 * SAMPLE_LENGTH);
      contents.set(id, blobContent(start, size));
      continue;
    }
    waiting.push(id);
    waitingBytes += size || 0;
    if (waitingBytes < MAX_BYTES_AT_ONCE) continue;
    await readAll(waiting.splice(0));
    waitingBytes = 0;
  }
  await readAll(waiting);
  return ids.map((id) => contents.get(id) ?? new Error(`The blob ${id} was not read.`));
}

// packages/workspace/src/git/objects/apply-diff.ts
import path37 from "node:path";
function applyDiff(folder, base, diff) {
  return folder.inTemporaryFolder(async (dir) => {
    const git = folder.git.with({ env: { GIT_INDEX_FILE: path37.join(dir, "index") } });
    await git.bytes(["read-tree", base]);
    const { exitCode } = await git.attempt(["apply", "--cached", "--whitespace=nowarn"], diff);
    return exitCode === 0 ? git.text(["write-tree"]) : null;
  });
}

// packages/workspace/src/git/objects/merge-patch.ts
import { writeFile as writeFile10 } from "node:fs/promises";
import path38 from "node:path";
async function mergePatch(folder, trees, { onto, base, patch, keepBoth }) {
  const [baseFiles, ourFiles] = await Promise.all([trees.listing(base), trees.listing(onto)]);
  const edits = /* @__PURE__ */ new Map();
  for (const [file, theirs] of await trees.store(patch)) {
    const [before, ours] = [baseFiles.get(file), ourFiles.get(file)];
    if (isSame(theirs, before) || isSame(theirs, ours)) continue;
    if (isSame(ours, before)) {
      edits.set(file, theirs);
      continue;
    }
    const merged = ours && before && theirs && await mergeFile(folder, [ours, before, theirs], keepBoth);
    if (!merged) return null;
    edits.set(file, merged);
  }
  const edited = await trees.edit(onto, edits);
  return "tree" in edited ? edited.tree : null;
}
function isSame(one, other) {
  return one?.id === other?.id && one?.mode === other?.mode;
}
async function mergeFile(folder, [ours, base, theirs], keepBoth) {
  if (![ours, base, theirs].every(isRegular)) return null;
  const ids = [ours.id, base.id, theirs.id];
  const blobs = await readBlobs(folder.git, ids);
  const union2 = keepBoth ? ["--union", "--diff3"] : [];
  const { exitCode, stdout } = await folder.inTemporaryFolder(async (dir) => {
    for (const [id, content] of blobs) await writeFile10(path38.join(dir, id), content);
    return folder.git.with({ cwd: dir }).attempt(["merge-file", "--stdout", ...union2, ...ids]);
  });
  if (exitCode !== 0) return null;
  return {
    mode: ours.mode === base.mode ? theirs.mode : ours.mode,
    id: await folder.git.text(["hash-object", "-w", "--stdin"], stdout)
  };
}

// packages/workspace/src/git/objects/merge-trees.ts
async function mergeTrees(folder, trees, sides) {
  const [ours, theirs] = await Promise.all([
    readSide(folder, sides.base, sides.ours),
    readSide(folder, sides.base, sides.theirs)
  ]);
  const edits = /* @__PURE__ */ new Map();
  const conflicts = /* @__PURE__ */ new Set();
  for (const { path: path40, after } of theirs.changes.values()) {
    if (!ours.changes.has(path40)) edits.set(path40, after);
  }
  for (const change of theirs.changes.values()) {
    if (!ours.changes.has(change.path)) continue;
    const merged = await mergeChange(folder, change, ours, theirs);
    if (!merged) conflicts.add(change.path);
    for (const [path40, entry] of merged ?? []) edits.set(path40, entry);
  }
  for (; ; ) {
    const edited = await trees.edit(sides.ours, edits);
    if ("tree" in edited) {
      const names = [...conflicts].sort().map((path40) => fromRawPath(path40) ?? showRawPath(path40));
      return { tree: edited.tree, conflicts: names };
    }
    conflicts.add(edited.clash);
    for (const path40 of edits.keys()) {
      if ([path40, ...foldersOf(path40)].includes(edited.clash)) edits.delete(path40);
    }
  }
}
async function mergeChange(folder, { path: path40, before }, ours, theirs) {
  const [our, their] = await Promise.all([follow(ours, path40), follow(theirs, path40)]);
  if (our.path === their.path && isSame(our.entry, their.entry)) return /* @__PURE__ */ new Map();
  if (!before || !our.entry || !their.entry) return null;
  const target = our.path === path40 ? their.path : our.path;
  const disagrees = (side, name) => name !== target && (name !== path40 || side.changes.has(target));
  if (disagrees(ours, our.path) || disagrees(theirs, their.path)) return null;
  const entry = await mergeEntries(folder, [our.entry, before, their.entry]);
  return entry && (/* @__PURE__ */ new Map([[path40, null]])).set(target, entry);
}
async function mergeEntries(folder, entries) {
  const [ours, base, theirs] = entries;
  if (isSame(ours, base)) return theirs;
  return isSame(theirs, base) ? ours : mergeFile(folder, entries, false);
}
async function follow(side, file) {
  const path40 = side.changes.get(file)?.after ? file : await side.renamed(file) ?? file;
  return { path: path40, entry: side.changes.get(path40)?.after };
}
async function readSide(folder, base, tip) {
  const changes = await changesBetween(folder, base, tip);
  let renames;
  return {
    changes: new Map(changes.map((change) => [change.path, change])),
    renamed: async (file) => (await (renames ??= findRenames(folder, base, tip))).get(file)
  };
}
async function findRenames({ git }, from, to) {
  const list2 = ["diff-tree", "-r", "-z", "-M", "--name-status", "--diff-filter=R", from, to, "--"];
  const records = splitRecords(await git.bytes(list2));
  const renames = /* @__PURE__ */ new Map();
  for (let index = 0; index < records.length; index += 3) {
    const [, before = "", after = ""] = records.slice(index, index + 3);
    renames.set(before, after);
  }
  return renames;
}

// packages/workspace/src/git/objects/trees.ts
var Trees = class {
  #folder;
  #listed;
  /** These share most of their memory with a listed tree, so more of them are kept. */
  #edited = new h2({ max: 200 });
  /** By the digest of their listing. */
  #written = new h2({ max: 2e3 });
  constructor(folder) {
    this.#folder = folder;
    this.#listed = new h2({
      max: 3,
      // Otherwise a listing that is evicted while git still runs would fail.
      ignoreFetchAbort: true,
      fetchMethod: async (treeish) => TreeListing.parse(treeish, await folder.git.bytes(["ls-tree", "-r", "-z", treeish]))
    });
  }
  async listing(treeish) {
    return this.#edited.get(treeish) ?? this.#listed.forceFetch(treeish);
  }
  async write(treeish, patch) {
    const edited = await this.edit(treeish, await this.store(patch));
    if ("clash" in edited) {
      const place = showRawPath(edited.clash);
      throw patchRefusal(`it needs a file and a folder in the place of ${place}`);
    }
    return edited.tree;
  }
  async edit(treeish, edits) {
    const listing = (await this.listing(treeish)).with(edits);
    const key = listing.digest();
    const known = this.#written.get(key);
    if (known !== void 0) return { tree: known };
    const folders = listing.folders();
    const clash = [...edits.keys()].filter((file) => listing.has(file)).flatMap((file) => [file, ...foldersOf(file)]).find((name) => folders.has(name) && listing.has(name));
    if (clash !== void 0) return { clash };
    const tree = await writeTree(this.#folder, treeish, edits);
    this.#edited.set(tree, listing);
    this.#written.set(key, tree);
    return { tree };
  }
  /** Deletes every object that is not borrowed. */
  async forget() {
    this.#edited.clear();
    this.#written.clear();
    await this.#folder.removeOwnObjects();
  }
  /** Stores the patch's files as blobs. */
  async store(patch) {
    const edits = /* @__PURE__ */ new Map();
    const newBlobs = /* @__PURE__ */ new Map();
    for (const change of patch) {
      const name = JSON.stringify(change.path);
      if (/^$|\0/.test(change.path)) throw patchRefusal(`git does not allow the path ${name}`);
      if (change.action === "delete") {
        edits.set(toRawPath(change.path), null);
        continue;
      }
      if (change.kind === "submodule") throw patchRefusal(`${name} is a nested repository`);
      const content = Buffer.from(change.base64, "base64");
      const id = blobId(content, this.#folder.objectFormat);
      if (!this.#folder.knownBlobs.has(id)) newBlobs.set(id, content);
      edits.set(toRawPath(change.path), { mode: MODES[change.kind], id });
    }
    await writeBlobs(this.#folder, [...newBlobs.values()]);
    for (const id of newBlobs.keys()) this.#folder.knownBlobs.add(id);
    return edits;
  }
};

// packages/workspace/src/repository-files.ts
var RepositoryFiles = class {
  #user;
  #folder;
  #transfers;
  #trees;
  #readText;
  constructor(user, folder, transfers) {
    this.#user = user;
    this.#folder = folder;
    this.#transfers = transfers;
    this.#trees = new Trees(folder);
    this.#readText = createTextReader(folder.git);
  }
  /** Tracked regular files, but for those whose names are not UTF-8. */
  async files(commit) {
    return (await this.#filesOf(commit)).listing.files();
  }
  /** The text files that `files` leaves out, with U+FFFD in their names. */
  async misnamedFiles(commit) {
    return (await this.#filesOf(commit)).misnamed();
  }
  /**
   * Null where the file is absent, a link, binary or over 10 MB. A byte order mark is honoured.
   * Reads that are started together share their git processes.
   */
  async readText(treeish, file) {
    return (await this.readSource(treeish, file)).text;
  }
  /** As `readText`, and tells a true binary from code that cannot be read. */
  async readSource(treeish, file) {
    return (await this.#filesOf(treeish)).source(file);
  }
  /** As `readText`, but null only where the file is absent. One that cannot be read is an error. */
  async readSettings(treeish, file) {
    return (await this.#filesOf(treeish)).settings(file);
  }
  /** Saves each UTF-16 file as UTF-8, so that any tool sees the text that `readText` gives. */
  async utf16AsUtf8(treeish) {
    return (await this.#filesOf(treeish)).utf16AsUtf8(this.#folder.git);
  }
  /** Excerpts that hold every use of these words in the text files outside the folder `except`. */
  async findWords(commit, words, except) {
    await this.#ensureFiles(commit);
    return findWords(this.#folder.git, commit, { words, except });
  }
  /** Those of `texts` that the text files outside the patterns `except` hold, in any letter case. */
  async findStrings(commit, texts, except) {
    await this.#ensureFiles(commit);
    return findStrings(this.#folder.git, commit, { texts, except });
  }
  /** Looks up the blob of a file or link. */
  async blobIds(commit) {
    const files = await this.#filesOf(commit);
    return (file) => files.blobId(file);
  }
  /** A tar of every file as it was committed, whatever the attributes say. */
  async archive(commit) {
    await this.#ensureFiles(commit);
    return archive(this.#folder, commit);
  }
  /** HEAD is at `commit`, and `patch` is staged. Submodules are empty and LFS files are pointers. */
  async checkout(commit, patch = []) {
    await this.#ensureFiles(commit);
    return createCheckout(this.#folder, commit, patch, async (changes) => {
      const tree = changes.length > 0 ? await this.write(commit, changes) : commit;
      return { tree, tracked: await this.#trees.listing(tree) };
    });
  }
  async submodules(commit) {
    return (await this.#filesOf(commit)).submodules();
  }
  /** The commit's LFS files. `source` is where the user's checkout has the content, if it does. */
  async lfsFiles(commit) {
    const files = await this.#filesOf(commit);
    if (!await files.usesLfs()) return [];
    return findLfsFiles(this.#folder.git, files.listing, this.#user.layout);
  }
  /**
   * The tree with these whole files. Throws on a path that git refuses, on a submodule, and where
   * a file would displace something that the patch does not delete.
   */
  async write(treeish, patch) {
    await this.#ensureFiles(treeish);
    return this.#trees.write(treeish, patch);
  }
  /**
   * The tree of `onto` with `patch`, which was made against `base`. Null on a conflict; with
   * `keepBoth`, lines that conflict are kept one after the other, which suits appended tests.
   */
  async merge(onto, base, patch, { keepBoth = false } = {}) {
    await this.#ensureFiles(onto, base);
    return mergePatch(this.#folder, this.#trees, { onto, base, patch, keepBoth });
  }
  /** Merges what `ours` and `theirs` each changed since `base`. A renamed file takes its changes along. */
  async mergeTrees(sides) {
    await this.#ensureFiles(sides.base, sides.ours, sides.theirs);
    return mergeTrees(this.#folder, this.#trees, sides);
  }
  /** The tree with a diff such as `diff` gives. Null where that is malformed, or does not fit. */
  async apply(treeish, diff) {
    await this.#ensureFiles(treeish);
    return applyDiff(this.#folder, treeish, diff);
  }
  async patch(from, to) {
    await this.#ensureFiles(from, to);
    return patchBetween(this.#folder, from, to);
  }
  /** For `git apply`. Where a changed text is not UTF-8, every file is given in binary form. */
  async diff(from, to) {
    await this.#ensureFiles(from, to);
    return unifiedDiff(this.#folder, from, to);
  }
  /** With renames, and three lines of context as on GitHub. Attributes have no say. */
  async fileDiffs(from, to) {
    await this.#ensureFiles(from, to);
    return fileDiffs(this.#folder, this.#readText, from, to);
  }
  /** Deletes all that was written or fetched, which checkouts could read. No call may overlap it. */
  forgetWrites() {
    return this.#trees.forget();
  }
  async #filesOf(treeish) {
    await this.#ensureFiles(treeish);
    return new CommittedFiles(treeish, await this.#trees.listing(treeish), this.#readText);
  }
  async #ensureFiles(...treeishes) {
    for (const treeish of treeishes) await this.#transfers.ensureFiles(objectId(treeish));
  }
};

// packages/workspace/src/repository.ts
var Repository = class _Repository extends RepositoryFiles {
  /** The top of the user's checkout, or the folder of a bare repository. */
  root;
  /** What a checkout's `.git` borrows from. One is a link: mount its target at the link's path. */
  objectFolders;
  #user;
  #folder;
  #caller;
  #transfers;
  constructor(user, folder, caller) {
    const transfers = new Transfers(folder, user, caller);
    super(user, folder, transfers);
    this.root = user.layout.root;
    this.objectFolders = [...folder.objectFolders];
    this.#user = user;
    this.#folder = folder;
    this.#caller = caller;
    this.#transfers = transfers;
  }
  /** `dir` is any folder of the repository. All that is made lies under `scratch`: remove it when done. */
  static async open(options) {
    const { dir, scratch, env, signal } = options;
    await mkdir6(scratch, { recursive: true });
    const home = await mkdtemp4(path39.join(await realpath4(scratch), "repository-"));
    try {
      const git = await trustingAnyOwner(isolatedGit(home, env, signal), home);
      await checkGitVersion(git);
      const user = await UserRepository.find(git, path39.resolve(dir)).catch((error) => {
        if (!options.orEmpty) throw error;
        return UserRepository.createEmpty(git, path39.join(home, "empty"));
      });
      const folder = await GitFolder.create(git, home, user.layout);
      return new _Repository(user, folder, { root: user.layout.root, env, signal });
    } catch (error) {
      await rm8(home, { recursive: true, force: true });
      throw error;
    }
  }
  /**
   * The repository as it was at `commit`, which is its HEAD: with no later object, no ref and no
   * remote. All that is made lies under `scratch`.
   */
  async asOf(commit, scratch) {
    await this.#transfers.ensureFiles(objectId(commit));
    await mkdir6(scratch, { recursive: true });
    const home = await mkdtemp4(path39.join(await realpath4(scratch), "repository-"));
    const git = isolatedGit(home, this.#caller.env, this.#caller.signal);
    const { objectFormat, isPartial } = this.#user.layout;
    const commonDir = path39.join(home, "past");
    await git.bytes([
      "init",
      "--bare",
      "--template=",
      `--object-format=${objectFormat}`,
      commonDir
    ]);
    await copyPast(this.#folder, commonDir, { commit, isPartial });
    const folder = await GitFolder.create(git, home, { commonDir, objectFormat });
    return new _Repository(this.#user.withHistoryOf(commonDir), folder, this.#caller);
  }
  /** The URL as it is configured, so it may hold a password. */
  originUrl() {
    return this.#user.originUrl();
  }
  head() {
    return this.#user.head();
  }
  /** The tip of the user's branch, else of `origin`'s as it was last fetched. */
  localBranch(name) {
    return this.#user.branch(name);
  }
  /** The tips of the user's branch and of `origin`'s as it was last fetched, as far as they exist. */
  localBranchTips(name) {
    return this.#user.branchTips(name);
  }
  /** Null where HEAD is detached. */
  currentBranch() {
    return this.#user.currentBranch();
  }
  /** The name that origin/HEAD points at, else main or master. No remote is asked. */
  localDefaultBranch() {
    return this.#user.defaultBranch();
  }
  /** The newest ancestor that `one` shares with any other. Null where the history here holds none. */
  mergeBase(one, ...others) {
    return this.#folder.git.find(["merge-base", ...[one, ...others].map(objectId)]);
  }
  /**
   * A tree of the user's files as they are now, staged or not. It lacks the ignored ones, and those
   * that `isPrivate` names and HEAD does not have.
   */
  async workingTree(isPrivate = () => false) {
    await this.#transfers.ensureFiles(await this.head());
    return workingTree(this.#user.git, this.#folder, this.#caller, isPrivate);
  }
  defaultBranch(remote) {
    return this.#transfers.defaultBranch(remote);
  }
  /** The tips of those `branches` that the remote has. Nothing is fetched. */
  branchTips(remote, branches) {
    return this.#transfers.branchTips(remote, branches);
  }
  /** The branch's tip, which is fetched if it is not here; in a shallow clone, without history. */
  fetchBranch(remote, branch) {
    return this.#transfers.fetchBranch(remote, branch);
  }
  async ensureCommit(commit, remote) {
    await this.#transfers.ensureCommit(objectId(commit), remote);
  }
  /** Its parents are the true ones, also where a shallow clone lacks them. */
  async readCommit(commit) {
    const [read] = await readCommits(this.#folder.git, [objectId(commit)]);
    assert(read);
    return read;
  }
  /** The commit that a person means by a short id, a tag or `HEAD~2`. Null unless it is one, and here. */
  findCommit(name) {
    return this.#user.findCommit(name);
  }
  /** At most `limit` commits that lead to `tip`, newest first. Nothing is fetched. */
  recentCommits(tip, limit) {
    return listHistory(this.#folder.git, objectId(tip), limit);
  }
  /** The commits that `to` has and `from` lacks, parents first. Missing history is fetched. */
  async log(from, to, remote) {
    const { git } = this.#folder;
    return this.#transfers.withHistory([objectId(from), objectId(to)], remote, async () => {
      const ids = await git.text(["rev-list", "--topo-order", "--reverse", to, `^${from}`, "--"]);
      return readCommits(git, ids.split("\n").filter(Boolean));
    });
  }
  /** As `mergeBase`, but missing history is fetched. So null means that the two are unrelated. */
  async forkPoint(one, other, remote) {
    const read = () => this.mergeBase(one, other);
    return this.#transfers.withHistory([objectId(one), objectId(other)], remote, read);
  }
  /** What led to `tip`. What it fetches changes nothing that this repository reads. */
  history(tip, remote) {
    const [folder, user, caller] = [this.#folder, this.#user, this.#caller];
    return History.open({ folder, user, caller, tip, remote });
  }
  /** Unsigned. The same arguments give the same commit. */
  commit(details) {
    return commitTree(this.#folder.git, details);
  }
  /** Never forced. It is tried again during an outage; `beforeRetry` may throw to cancel that. */
  async push(remote, commit, branch, beforeRetry) {
    await this.#transfers.push(remote, objectId(commit), branch, beforeRetry);
  }
  /** Puts the branch at `to`, forced if need be. Throws `HeadMoved` unless it is at `from`, or there already. */
  async moveBranch(remote, move, beforeRetry) {
    await this.#transfers.moveBranch(remote, move, beforeRetry);
  }
  /** The commit whose message `writeRecord` left at `ref`. Null where there is none. */
  async readRecord(remote, ref) {
    const commit = await this.#transfers.fetchRef(remote, ref);
    return commit === null ? null : this.readCommit(commit);
  }
  /**
   * Keeps a text on the remote, as the message of a commit with no files and no parent. `ref` is a
   * full name, outside the branches. False, with nothing changed, unless it is still at `from`.
   */
  async writeRecord(remote, { ref, from }, record) {
    const tree = await this.#folder.git.text(["mktree"], "");
    const to = await this.commit({ ...record, tree, parent: null });
    return this.#transfers.moveRef(remote, { ref, from, to });
  }
  /** The one write to the user's repository. It runs no hook, and fails if the branch is elsewhere. */
  async createLocalBranch(branch, commit) {
    await this.#transfers.createLocalBranch(branch, objectId(commit));
  }
};

export {
  require_dist,
  FrameMapper,
  pLimit,
  execa,
  HeadMoved,
  removeFolder,
  contains,
  copyShared,
  bubblewrap,
  installBubblewrap,
  PINNED_MODELS,
  MODEL_PROVIDERS,
  providerNamed,
  defaultProvider,
  promptOf,
  Budget,
  noSandbox,
  RunningTotal,
  startModelProxy,
  BOXLITE_SDK,
  MicroVm,
  Repository,
  require_picomatch2 as require_picomatch
};
