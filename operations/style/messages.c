#include "style/messages.h"

void
lq_messages_init (void)
{
  /* A per-user installation can be unpacked from an archive, so its folder is not known at build time. */
  g_autofree char *own = g_build_filename (g_get_user_data_dir (), "lacquer", "locale", NULL);

  bindtextdomain (GETTEXT_PACKAGE, g_file_test (own, G_FILE_TEST_IS_DIR) ? own : LQ_LOCALE_FOLDER);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
}
