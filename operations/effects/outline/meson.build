render_sources += files('band.c')
