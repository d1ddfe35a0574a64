kernel_sources += files('kernels-scan.c')
