#!/usr/bin/env bash
# What the recipes of tools/windows/libraries and tools/windows/gimp are made of.
#
#   source recipes.sh FOLDER [BASE]    builds into FOLDER, on top of the libraries in BASE
set -euo pipefail

mkdir -p "$1"/{bin,include,lib/pkgconfig,logs,work}
root=$(cd "$1" && pwd)
base=${2:-$root}
here=$(cd "$(dirname "$0")" && pwd)
target=x86_64-w64-mingw32ucrt
jobs=${LACQUER_JOBS:-$(nproc)}

[[ -f $root/cross.ini ]] || cat >"$root/cross.ini" <<END
[host_machine]
system = 'windows'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
[binaries]
c = '$target-gcc'
cpp = '$target-g++'
ar = '$target-ar'
strip = '$target-strip'
windres = '$target-windres'
pkg-config = 'pkg-config'
glib-compile-resources = '/usr/bin/glib-compile-resources'
glib-mkenums = '/usr/bin/glib-mkenums'
[properties]
needs_exe_wrapper = true
pkg_config_libdir = ['$root/lib/pkgconfig', '$base/lib/pkgconfig']
[built-in options]
c_args = ['-isystem', '$root/include', '-isystem', '$base/include']
c_link_args = ['-L$root/lib', '-L$base/lib']
cpp_args = ['-isystem', '$root/include', '-isystem', '$base/include']
cpp_link_args = ['-L$root/lib', '-L$base/lib']
END

# unpack PACKAGE: enters a fresh copy of its source.
unpack() {
  local description
  description=$("$here/source" "$base" "$1")
  rm -rf "${root:?}/work/$1"
  dpkg-source -q --no-check -x "$description" "$root/work/$1"
  cd "$root/work/$1"
}

# describe NAME VERSION LIBS [CFLAGS [REQUIRES]]
describe() {
  printf 'Name: %s\nDescription: for Windows\nVersion: %s\nLibs: -L%s/lib %s\nCflags: %s\nRequires: %s\n' \
    "$1" "$2" "$root" "$3" "${4:-}" "${5:-}" >"$root/lib/pkgconfig/$1.pc"
}

# compile DLL NAME ARGUMENT...: a library that is a plain list of C files, to be linked with -lNAME.
compile() {
  "$target-gcc" -w -shared -I"$root/include" -o "$root/bin/$1" "-Wl,--out-implib,$root/lib/lib$2.dll.a" "${@:3}"
}

with_autotools() {
  ./configure --host=x86_64-w64-mingw32 CC="$target-gcc" CXX=no CFLAGS=-O0 --prefix="$root" --disable-static --disable-dependency-tracking \
    AR="$target-ar" RANLIB="$target-ranlib" DLLTOOL="$target-dlltool" OBJDUMP="$target-objdump" NM="$target-nm" RC="$target-windres" \
    WINDRES="$target-windres" "$@"
  make -j"$jobs" install
}

meson_setup() {
  meson setup _build --cross-file "$root/cross.ini" --prefix "$root" --buildtype plain --wrap-mode nodownload -Dauto_features=disabled "$@"
}

with_meson() {
  meson_setup "$@"
  ninja -j"$jobs" -C _build install
}

# import_library DLL: makes DLL.dll.a from the list of exports on standard input, and prints how to link it.
import_library() {
  cat >"$root/lib/$1.def"
  "$target-dlltool" -d "$root/lib/$1.def" -D "$1.dll" -l "$root/lib/$1.dll.a"
  printf '%s ' "$root/lib/$1.dll.a"
}

functions_of() {
  nm -D --defined-only "$1" | awk 'BEGIN { print "EXPORTS" } $2 == "T" { print $3 }'
}

# build_all NAME...: runs each function build_NAME that has not yet succeeded.
build_all() {
  local name
  for name; do
    [[ ! -f $root/logs/$name.done ]] || continue
    echo "Building $name for Windows..." >&2
    "build_$name" &>"$root/logs/$name" &
    wait $! || { tail -n 20 "$root/logs/$name" >&2 && exit 1; }
    touch "$root/logs/$name.done"
  done
}
