/* Running out of memory, and giving it back. */
#include <malloc.h>
#include <string.h>
#include <sys/resource.h>

#include "style/style.h"

#include "support/draw.h"
#include "support/log.h"

static int until_failure; /* atomic; 0 never fails */

/* Takes the place of GLib's for the module, which asks this way for everything that grows with the picture.
 */
__attribute__ ((visibility ("default"))) gpointer
g_try_malloc (gsize n_bytes)
{
  return g_atomic_int_add (&until_failure, -1) == 1 ? NULL : malloc (n_bytes);
}

/* Memory is used again, so this must come first. Each try gets one allocation further than the last. */
static void
test_failed_allocations (void)
{
  const char *chain = "lacquer:style preset=Gold";
  g_autoptr (Picture) layer = picture_new_artwork (800, 400);
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *styler = chain_append (picture_source (graph, layer, NULL), chain);
  g_autoptr (Picture) result = NULL;
  int n_failures = 0;

  gegl_node_get_bounding_box (styler);
  for (;; n_failures++)
    {
      const Heard *heard = listen_to_log ();

      g_atomic_int_set (&until_failure, 2);
      g_free (result);
      result = picture_from_node (styler, 800, 400);
      if (g_atomic_int_exchange (&until_failure, 0) > 0)
        break;
      g_assert_cmpint (heard->n_warnings, ==, 1);
      g_assert_nonnull (strstr (heard->warning, "memory"));
      g_assert_cmpfloat (picture_difference (result, layer), ==, 0);
    }

  g_autoptr (Picture) expected = picture_filter (layer, "%s", chain);

  g_assert_cmpint (n_failures, >, 3);
  g_assert_cmpfloat (picture_difference (result, expected), ==, 0);
}

static void
render_many (const Picture *layer, int count)
{
  const char *const styles[] = {
    "{'effects':[{'effect':'bevel','gloss-contour':'ring'},{'effect':'drop-shadow'}]}",
    "{'effects':[{'effect':'relief'},{'effect':'pattern-overlay'}]}",
    "{'effects':[{'effect':'outline','corners':'miter','fill':'gradient'}]}",
    "{'effects':[{'effect':'unknown'}]}"
  };

  for (int i = 0; i < count; i++)
    g_free (picture_draw (layer, NULL, styles[i % G_N_ELEMENTS (styles)]));
}

static void
test_nothing_leaks (void)
{
  g_autoptr (Picture) layer = picture_new_artwork (140, 120);

  gint64 least_growth = G_MAXINT64;

  /* Pools fill up in some rounds, but a leak shows in every one. */
  listen_to_log ();
  for (int round = 0; round < 4 && least_growth >= 1000; round++)
    {
      gint64 before = (gint64) mallinfo2 ().uordblks;

      render_many (layer, 1000);
      least_growth = MIN (least_growth, (gint64) mallinfo2 ().uordblks - before);
    }
  g_assert_cmpint (least_growth, <, 1000);
}

static GeglNode *
hundred_of (GeglNode *graph, const char *effect, int side)
{
  g_autoptr (GString) json = g_string_new ("{ \"effects\": [");
  g_autofree char *chain = g_strdup_printf ("gegl:crop width=%d height=%d lacquer:style", side, side);
  GeglNode *node = chain_append (gegl_node_new_child (graph, "operation", "gegl:checkerboard", NULL), chain);

  for (int i = 0; i < 100; i++)
    g_string_append_printf (json, "{ \"effect\": \"%s\" }%s", effect, i < 99 ? "," : "] }");
  gegl_node_set (node, "style", json->str, NULL);
  return node;
}

static void
test_longest_styles (void)
{
  g_autoptr (GeglNode) graph = gegl_node_new ();
  const Heard *heard = NULL;
  struct rusage usage;

  listen_to_log ();

  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    if ((*schema)->tier != LQ_TIER_NODE)
      g_free (picture_from_node (hundred_of (graph, (*schema)->name, 128), 128, 128));
  getrusage (RUSAGE_SELF, &usage);
  g_assert_cmpint (usage.ru_maxrss >> 10, <, 1536);

  /* Each of these reads the one before from all around, so one block would hold a hundred large pictures. */
  heard = listen_to_log ();
  g_free (picture_from_node (hundred_of (graph, "relief", 6000), 16, 16));
  g_assert_cmpint (heard->n_warnings, ==, 1);
  g_assert_nonnull (strstr (heard->warning, "MB of memory"));
  g_assert_cmpint (heard->n_cpu_renders, ==, 0);
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_object_set (gegl_config (), "threads", 1, NULL);
  g_test_add_func ("/memory/failed-allocations", test_failed_allocations);
  g_test_add_func ("/memory/nothing-leaks", test_nothing_leaks);
  g_test_add_func ("/memory/longest-styles", test_longest_styles);
  return g_test_run ();
}
