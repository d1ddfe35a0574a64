# CLANG64 is the toolchain of GIMP's own Windows installer, so the result loads in that GIMP.
name: Windows
on: [push, pull_request]
permissions:
  contents: read

jobs:
  build:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: CLANG64
          update: true
          pacboy: cc:p meson:p pkgconf:p gettext-tools:p gimp:p opencl-headers:p
      - name: Build
        run: meson setup build && meson compile -C build
      - name: Test the kernels
        run: meson test -C build --print-errorlogs instruction-sets
      - name: Load the operations
        run: |
          meson install -C build
          gegl --exists lacquer:style
      - name: Collect the files
        run: tools/packaging/bundle build lacquer
      - uses: actions/upload-artifact@v4
        with:
          name: lacquer-windows
          path: lacquer/files
