library = declare_dependency(
  link_with: static_library('library', 'entry.c', 'file.c', 'fit.c', 'library.c', shipped_styles, dependencies: photoshop,
                            include_directories: '../../data'),
  dependencies: photoshop,
)
