project(
  'lacquer',
  'c',
  version: '2.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.2',
  default_options: ['c_std=c11', 'buildtype=debugoptimized', 'warning_level=2'],
)

fs = import('fs')
gnome = import('gnome')
cc = meson.get_compiler('c')

add_project_arguments(
  '-DGETTEXT_PACKAGE="lacquer"',
  '-DG_LOG_DOMAIN="Lacquer"',
  '-DLQ_MANUAL_FOLDER="@0@"'.format(get_option('prefix') / get_option('datadir') / 'lacquer/manual'),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', # that of Debian 12 and of GIMP 3.0's AppImage
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DLQ_LOCALE_FOLDER="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-fvisibility=hidden',
  '-Wshadow',
  '-Wmissing-prototypes',
  '-Wno-unused-parameter', # callbacks have fixed signatures
  '-Wno-missing-field-initializers',
  language: 'c',
)

if host_machine.system() == 'windows' and cc.get_id() == 'gcc'
  add_project_link_arguments('-static', language: 'c') # GIMP is built with Clang, and has no GCC runtime
endif

libm = cc.find_library('m', required: false)
gio = dependency('gio-2.0', version: '>= 2.74')
babl = dependency('babl-0.1')
gegl = dependency('gegl-0.4', version: '>= 0.4.56')
json_glib = dependency('json-glib-1.0', version: '>= 1.6')

subdir('data')
subdir('operations')
if get_option('plug_in')
  subdir('gimp-plugin')
endif
subdir('po')
if get_option('tests')
  subdir('tests')
endif
