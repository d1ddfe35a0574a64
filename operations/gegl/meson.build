gegl_folder = get_option('gegl_folder') != '' ? get_option('gegl_folder') : get_option('libdir') / 'gegl-0.4'
module = shared_module(
  'lacquer',
  'buffers.c',
  'choice.c',
  'gimp-filter.c',
  'gimp-graph.c',
  'gimp-grounds.c',
  'gimp-notes.c',
  'gimp-objects.c',
  'gimp-place.c',
  'module.c',
  'node.c',
  'operation.c',
  'properties.c', 'stock.c',
  name_prefix: '',
  name_suffix: host_machine.system() == 'darwin' ? 'dylib' : [], # the only one that GEGL loads there
  dependencies: [render, library, gegl],
  install: true,
  install_dir: gegl_folder,
)
