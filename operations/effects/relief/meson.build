render_sources += files('plan-surface.c', 'plan-trace.c')
kernel_sources += files('kernels-shade.c', 'kernels-surface.c', 'kernels-trace.c')
