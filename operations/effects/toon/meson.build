render_sources += files('plan-photo.c')
kernel_sources += files('kernels-photo.c')
