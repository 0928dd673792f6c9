import { rm } from 'node:fs/promises';
import { build } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };

/** Large libraries of which little is used: bundled, they shrink to that part and load faster. */
const TREE_SHAKEN = ['zod', 'drizzle-orm'];

await rm('dist', { recursive: true, force: true });
await Promise.all([
  build({
    entryPoints: {
      main: 'src/main.ts',
      'import-worker': 'src/app/homebrew/worker.ts',
      'odds-worker': 'src/app/odds/worker.ts',
    },
    outdir: 'dist',
    // Every bundle lies directly in dist/, because src/home.ts finds the package from there.
    chunkNames: '[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    sourcemap: true,
    external: Object.keys(manifest.dependencies).filter((name: string): boolean => !TREE_SHAKEN.includes(name)),
  }),
  build({
    entryPoints: ['index.html', 'icon.svg', 'page.ts', 'page.css'].map(
      (name: string): string => `src/table/page/${name}`,
    ),
    outdir: 'dist/page',
    loader: { '.html': 'copy', '.svg': 'copy', '.woff2': 'file', '.woff': 'empty' },
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
  }),
]);
