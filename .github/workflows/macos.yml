# Homebrew has GEGL but no libgimp, so this builds the operations without the plug-in.
name: macOS
on: [push, pull_request]
permissions:
  contents: read

jobs:
  build:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - name: Install the libraries
        run: brew install meson pkgconf gettext gegl json-glib opencl-headers
      - name: Build
        run: |
          CFLAGS="-isystem $(brew --prefix opencl-headers)/include"
          export CFLAGS
          meson setup build --prefix="$(brew --prefix)" -Dplug_in=false -Dtests=false
          meson compile -C build
      - name: Load the operations
        run: |
          mkdir -p ~/.local/share/gegl-0.4/plug-ins
          cp build/operations/gegl/lacquer.dylib ~/.local/share/gegl-0.4/plug-ins
          XDG_DATA_HOME=~/.local/share gegl --exists lacquer:style
      - uses: actions/upload-artifact@v4
        with:
          name: lacquer-macos
          path: build/operations/gegl/lacquer.dylib
