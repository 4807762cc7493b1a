// The build puts these beside our own code in the worker's script.
declare const loadPyodide: typeof import("pyodide").loadPyodide;
declare const PYODIDE_LOCK: import("pyodide").Lockfile;
declare const _createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];

// And this in the service worker's.
declare const RELEASE: string;
