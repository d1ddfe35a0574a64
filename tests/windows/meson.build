test('windows-files', executable('files', 'files.c', dependencies: support), suite: 'windows', kwargs: with_module)
executable('relay', 'relay.c', dependencies: gio)
