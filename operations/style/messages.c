#include "style/messages.h"

void
lq_messages_init (void)
{
  /* A per-user installation can be unpacked from an archive, so its folder is not known at build time. */
  g_autofree char *own = g_build_filename (g_get_user_data_dir (), "lacquer", "locale", NULL);
  const char *folder = g_file_test (own, G_FILE_TEST_IS_DIR) ? own : LQ_LOCALE_FOLDER;

#ifdef G_OS_WIN32
  /* bindtextdomain would take the path for one in the system's code page. */
  g_autofree gunichar2 *wide = g_utf8_to_utf16 (folder, -1, NULL, NULL, NULL);

  wbindtextdomain (GETTEXT_PACKAGE, wide);
#else
  bindtextdomain (GETTEXT_PACKAGE, folder);
#endif
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
}
