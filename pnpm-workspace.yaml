packages:
  - packages/*

# Nothing here needs an install script: binaries arrive as optional packages.
allowBuilds:
  esbuild: false
  protobufjs: false
