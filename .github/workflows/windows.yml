# Cross-builds the packages and tests them under wine, then runs the installer on real Windows with MSYS2's GEGL,
# whose libraries are those of GIMP's own installer.
name: Windows
on: [push, pull_request]
permissions:
  contents: read

jobs:
  cross:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container: debian:13
    steps:
      - name: Install git
        run: apt-get update && apt-get -y install --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - name: Build, pack and test
        run: git config --global --add safe.directory "$PWD" && XDG_CACHE_HOME=/var/cache tools/windows/test
      - uses: actions/upload-artifact@v4
        with:
          name: lacquer-windows
          path: build-release/packages

  native:
    needs: cross
    runs-on: windows-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: lacquer-windows
      - uses: msys2/setup-msys2@v2
        with:
          msystem: CLANG64
          pacboy: gegl:p
      - name: Install
        shell: pwsh
        run: |
          New-Item -ItemType Directory "$env:APPDATA\GIMP\3.0"
          exit (Start-Process -Wait -PassThru (Get-Item lacquer-*-setup.exe).FullName /S).ExitCode
      - name: Load the operations
        shell: msys2 {0}
        run: gegl --exists lacquer:style
