# esbuild works without its install script. pnpm fails unless it is told so.
allowBuilds:
  esbuild: false
