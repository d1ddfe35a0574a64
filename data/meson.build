# The shipped styles are compiled in, so that `preset=NAME` works wherever Lacquer is installed.
shipped_styles = gnome.compile_resources('shipped-styles', 'styles.gresource.xml', c_name: 'lq_shipped',
                                         extra_args: '--manual-register')
