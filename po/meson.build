import('i18n').gettext(
  'lacquer',
  preset: 'glib',
  args: ['--add-comments=Translators:', '--add-location=file', '--copyright-holder=The Lacquer authors'],
)
