// What no test of a feature can tell.

/** Safari, and every browser on an iPhone or iPad. */
export const isWebKit = navigator.vendor.startsWith("Apple");
