gimp = dependency('gimp-3.0')
gimp_ui = dependency('gimpui-3.0', include_type: 'system') # its headers draw warnings

plug_in_sources = files(
  'batch/batch.c',
  'batch/convert.c',
  'batch/exr.c',
  'batch/formats.c',
  'batch/image.c',
  'batch/ledger.c',
  'batch/marker.c',
  'batch/orientation.c',
  'batch/png-file.c',
  'batch/tiff.c',
  'commands.c',
  'dialog/batch-dialog.c',
  'dialog/binding.c',
  'dialog/cancelled.c',
  'dialog/canvas.c',
  'dialog/controls.c',
  'dialog/curve-editor.c',
  'dialog/dial.c',
  'dialog/editor-changes.c',
  'dialog/editor.c',
  'dialog/effect-list.c',
  'dialog/gallery.c',
  'dialog/gradient-editor.c',
  'dialog/handles.c',
  'dialog/image-dialogs.c',
  'dialog/kept-effects.c',
  'dialog/layer-controls.c',
  'dialog/layer-sample.c',
  'dialog/listing.c',
  'dialog/memory.c',
  'dialog/page.c',
  'dialog/picker.c',
  'dialog/questions.c',
  'dialog/resources.c',
  'dialog/samples.c',
  'dialog/search.c',
  'dialog/shelf.c',
  'dialog/style-dialog.c',
  'dialog/swatch.c',
  'dialog/tiles.c',
  'dialog/transfer.c',
  'dialog/widgets.c',
  'dialog/window.c',
  'export/baked.c',
  'export/export.c',
  'export/openraster.c',
  'export/stand-ins.c',
  'image/animate.c',
  'image/commands.c',
  'image/drafts.c',
  'image/light.c',
  'image/scale.c',
  'image/thickness.c',
  'layers/ancestors.c',
  'layers/coats.c',
  'layers/edit.c',
  'layers/filter.c',
  'layers/host.c',
  'layers/lightness.c',
  'layers/modes.c',
  'layers/pixels.c',
  'layers/rasterize.c',
  'layers/scratch.c',
  'layers/split.c',
  'layers/styles.c',
  'layers/tree.c',
  'psd/export.c',
  'psd/files.c',
  'psd/masks.c',
  'psd/open.c',
  'psd/procedures.c',
  'psd/restore.c',
  'psd/unstyle.c',
)
plug_in_needs = [library, gegl, gimp, gimp_ui, dependency('libpng'), dependency('libtiff-4')]
plug_in_code = declare_dependency(
  link_with: static_library('plug-in', plug_in_sources, dependencies: plug_in_needs),
  include_directories: '.',
  dependencies: plug_in_needs,
)

# GIMP wants each plug-in in a folder of its own name.
gimp_folder = get_option('gimp_folder')
if gimp_folder == ''
  gimp_folder = get_option('libdir') / 'gimp/3.0/plug-ins'
endif
plug_in = executable('lacquer', 'main.c', dependencies: plug_in_code, win_subsystem: 'windows', install: true,
                     install_dir: gimp_folder / 'lacquer')

# Without the converter, the Help button has no manual to open.
if find_program('cmark-gfm', required: false, native: true).found()
  meson.add_install_script(find_program('../tools/packaging/manual'), get_option('datadir') / 'lacquer/manual')
endif
