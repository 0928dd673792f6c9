/** The package's folder. This file and the bundles in dist/ are both one level below it. */
export const HOME: URL = new URL('..', import.meta.url);
