/* The one GEGL module, which holds every operation. */
#include <gegl-plugin.h>

#include "gegl/operation.h"
#include "gegl/stock.h"
#include "render/renderer.h"
#include "style/operations.h"
#include "style/style.h"

G_MODULE_EXPORT const char *g_module_check_init (GModule *module);
G_MODULE_EXPORT const GeglModuleInfo *gegl_module_query (GTypeModule *module);
G_MODULE_EXPORT gboolean gegl_module_register (GTypeModule *module);

/* GEGL unloads a module after it has registered. Ours has static types and threads, so it must stay. */
G_MODULE_EXPORT const char *
g_module_check_init (GModule *module)
{
  g_module_make_resident (module);
  return NULL;
}

G_MODULE_EXPORT const GeglModuleInfo *
gegl_module_query (GTypeModule *module)
{
  static const GeglModuleInfo info = { GEGL_MODULE_ABI_VERSION };

  return &info;
}

static void
on_gegl_exit (gpointer data, GObject *config)
{
  lq_renderers_stop ();
}

static void
follow_config (GObject *config)
{
  guint64 memory = 0;
  int n_threads = 1;

  g_object_get (config, "threads", &n_threads, "tile-cache-size", &memory, NULL);
  lq_renderers_set_limits (n_threads, (gint64) MIN (memory, G_MAXINT64));
}

G_MODULE_EXPORT gboolean
gegl_module_register (GTypeModule *module)
{
  lq_messages_init ();
  g_object_weak_ref (G_OBJECT (gegl_config ()), on_gegl_exit, NULL);
  g_signal_connect (gegl_config (), "notify", G_CALLBACK (follow_config), NULL);
  follow_config (G_OBJECT (gegl_config ()));
  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    lq_operation_register (lq_schema_with_stock (*schema));
  lq_operation_register (&lq_style_operation_schema);
  lq_operation_register (&lq_composite_operation_schema);
  lq_operation_register (&lq_coat_operation_schema);
  return TRUE;
}
