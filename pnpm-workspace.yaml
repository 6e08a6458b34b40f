packages:
  - apps/*
  - packages/*

# Only its WebAssembly is used.
ignoredBuiltDependencies:
  - node-liblzma
