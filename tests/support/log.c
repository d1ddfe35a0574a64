#include "support/log.h"

#include <string.h>

static Heard heard;

static void
hear (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  const char *tiles = strstr (message, "computing ");

  if (level & G_LOG_LEVEL_WARNING)
    {
      heard.n_warnings++;
      g_strlcpy (heard.warning, message, sizeof heard.warning);
      return;
    }
  heard.n_device_renders += strstr (message, "with OpenCL") != NULL;
  heard.n_builds += g_str_has_prefix (message, "building");
  heard.n_cpu_renders += tiles != NULL;
  heard.n_tiles += tiles ? (int) g_ascii_strtoll (tiles + strlen ("computing "), NULL, 10) : 0;
}

static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  return g_strcmp0 (domain, G_LOG_DOMAIN) != 0 || !(level & G_LOG_LEVEL_WARNING);
}

const Heard *
listen_to_log (void)
{
  static guint handler;

  if (!handler)
    handler = g_log_set_handler (G_LOG_DOMAIN, G_LOG_LEVEL_WARNING | G_LOG_LEVEL_DEBUG | G_LOG_FLAG_FATAL,
                                 hear, NULL);
  g_test_log_set_fatal_handler (is_fatal, NULL);
  heard = (Heard) { 0 };
  return &heard;
}
