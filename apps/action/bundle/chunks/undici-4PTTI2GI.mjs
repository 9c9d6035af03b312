import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  require_undici
} from "./chunk-IZVIPZRQ.mjs";
import "./chunk-DJN5XJEQ.mjs";

// named-exports:node_modules/undici/index.js
var all = require_undici();
var undici_default = all;
var _Dispatcher = all.Dispatcher;
var _Client = all.Client;
var _Pool = all.Pool;
var _BalancedPool = all.BalancedPool;
var _RoundRobinPool = all.RoundRobinPool;
var _Agent = all.Agent;
var _ProxyAgent = all.ProxyAgent;
var _Socks5ProxyAgent = all.Socks5ProxyAgent;
var _EnvHttpProxyAgent = all.EnvHttpProxyAgent;
var _RetryAgent = all.RetryAgent;
var _H2CClient = all.H2CClient;
var _RetryHandler = all.RetryHandler;
var _DecoratorHandler = all.DecoratorHandler;
var _RedirectHandler = all.RedirectHandler;
var _interceptors = all.interceptors;
var _cacheStores = all.cacheStores;
var _buildConnector = all.buildConnector;
var _errors = all.errors;
var _util = all.util;
var _setGlobalDispatcher = all.setGlobalDispatcher;
var _getGlobalDispatcher = all.getGlobalDispatcher;
var _fetch = all.fetch;
var _Headers = all.Headers;
var _Response = all.Response;
var _Request = all.Request;
var _FormData = all.FormData;
var _setGlobalOrigin = all.setGlobalOrigin;
var _getGlobalOrigin = all.getGlobalOrigin;
var _caches = all.caches;
var _deleteCookie = all.deleteCookie;
var _getCookies = all.getCookies;
var _getSetCookies = all.getSetCookies;
var _setCookie = all.setCookie;
var _parseCookie = all.parseCookie;
var _parseMIMEType = all.parseMIMEType;
var _serializeAMimeType = all.serializeAMimeType;
var _WebSocket = all.WebSocket;
var _CloseEvent = all.CloseEvent;
var _ErrorEvent = all.ErrorEvent;
var _MessageEvent = all.MessageEvent;
var _ping = all.ping;
var _WebSocketStream = all.WebSocketStream;
var _WebSocketError = all.WebSocketError;
var _request = all.request;
var _stream = all.stream;
var _pipeline = all.pipeline;
var _connect = all.connect;
var _upgrade = all.upgrade;
var _MockClient = all.MockClient;
var _MockCallHistory = all.MockCallHistory;
var _MockCallHistoryLog = all.MockCallHistoryLog;
var _MockPool = all.MockPool;
var _MockAgent = all.MockAgent;
var _SnapshotAgent = all.SnapshotAgent;
var _mockErrors = all.mockErrors;
var _EventSource = all.EventSource;
var _install = all.install;
export {
  _Agent as Agent,
  _BalancedPool as BalancedPool,
  _Client as Client,
  _CloseEvent as CloseEvent,
  _DecoratorHandler as DecoratorHandler,
  _Dispatcher as Dispatcher,
  _EnvHttpProxyAgent as EnvHttpProxyAgent,
  _ErrorEvent as ErrorEvent,
  _EventSource as EventSource,
  _FormData as FormData,
  _H2CClient as H2CClient,
  _Headers as Headers,
  _MessageEvent as MessageEvent,
  _MockAgent as MockAgent,
  _MockCallHistory as MockCallHistory,
  _MockCallHistoryLog as MockCallHistoryLog,
  _MockClient as MockClient,
  _MockPool as MockPool,
  _Pool as Pool,
  _ProxyAgent as ProxyAgent,
  _RedirectHandler as RedirectHandler,
  _Request as Request,
  _Response as Response,
  _RetryAgent as RetryAgent,
  _RetryHandler as RetryHandler,
  _RoundRobinPool as RoundRobinPool,
  _SnapshotAgent as SnapshotAgent,
  _Socks5ProxyAgent as Socks5ProxyAgent,
  _WebSocket as WebSocket,
  _WebSocketError as WebSocketError,
  _WebSocketStream as WebSocketStream,
  _buildConnector as buildConnector,
  _cacheStores as cacheStores,
  _caches as caches,
  _connect as connect,
  undici_default as default,
  _deleteCookie as deleteCookie,
  _errors as errors,
  _fetch as fetch,
  _getCookies as getCookies,
  _getGlobalDispatcher as getGlobalDispatcher,
  _getGlobalOrigin as getGlobalOrigin,
  _getSetCookies as getSetCookies,
  _install as install,
  _interceptors as interceptors,
  _mockErrors as mockErrors,
  _parseCookie as parseCookie,
  _parseMIMEType as parseMIMEType,
  _ping as ping,
  _pipeline as pipeline,
  _request as request,
  _serializeAMimeType as serializeAMimeType,
  _setCookie as setCookie,
  _setGlobalDispatcher as setGlobalDispatcher,
  _setGlobalOrigin as setGlobalOrigin,
  _stream as stream,
  _upgrade as upgrade,
  _util as util
};
