render_sources += files('droplets.c', 'pane.c', 'runners.c', 'table.c')
