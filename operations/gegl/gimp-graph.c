/* The graph, as gimp_drawable_filter_new, gimp_drawable_get_source_node and gimp_layer_get_node make it:
 *
 *   layer:   input ─┬────────────────────────────────▶ mode ─▶ output
 *                   └─▶ source ─▶ gegl:translate ─▶ aux ┘
 *   source:  pixels ─▶ stack of filters ─▶ output;   its input is free but for pass-through groups
 *   filter:  input ─▶ gegl:translate ─▶ gegl:crop ─▶ OPERATION ─▶ ... ─▶ gimp:compose-crop ─▶ output
 *
 * The source's input has the layers below, in the image's coordinates. */
#include "gegl/gimp-graph.h"

#include <math.h>

#include "style/messages.h"

#define REPEAT_AFTER (10 * G_TIME_SPAN_SECOND)

/* GIMP's split view is a crop too, but one side of that is endless. */
#define LARGEST_LAYER (1 << 24)

typedef struct
{
  GeglNode *filter, *source;
  GeglNode *below; /* the source's input */
  GeglNode *shift, *crop_before;
} Surroundings;

static gboolean
runs (GeglNode *node, const char *operation)
{
  return node && g_strcmp0 (gegl_node_get_operation (node), operation) == 0;
}

static GeglNode *
parent_of (GeglNode *node)
{
  return node ? gegl_node_get_parent (node) : NULL;
}

static GeglNode *
producer_of (GeglNode *node, const char *pad)
{
  return node && gegl_node_has_pad (node, pad) ? gegl_node_get_producer (node, pad, NULL) : NULL;
}

static gboolean
is_named (GeglNode *node, const char *wanted)
{
  g_autofree char *name = NULL;

  if (runs (node, "gegl:nop"))
    g_object_get (node, "name", &name, NULL);
  return g_strcmp0 (name, wanted) == 0;
}

/* Unlike gegl_node_get_input_proxy, this makes no node, and is safe on a graph that is being taken apart. */
static GeglNode *
find_child (GeglNode *graph, gboolean (*matches) (GeglNode *, const char *), const char *wanted)
{
  g_autoptr (GSList) children = graph ? gegl_node_get_children (graph) : NULL;

  for (GSList *child = children; child; child = child->next)
    if (matches (child->data, wanted))
      return child->data;
  return NULL;
}

static gboolean
find_surroundings (GeglOperation *operation, Surroundings *found)
{
  found->filter = parent_of (operation->node);
  found->source = parent_of (parent_of (found->filter));
  if (!found->source || !find_child (found->filter, runs, "gimp:mask-components"))
    return FALSE;
  found->below = find_child (found->source, is_named, "proxynop-input");
  found->crop_before = producer_of (operation->node, "input");
  found->shift = producer_of (found->crop_before, "input");
  return found->below && runs (found->shift, "gegl:translate")
         && (runs (found->crop_before, "gegl:crop") || runs (found->crop_before, "gegl:nop"));
}

static void
watch (GeglNode *node, const char *signal, GCallback callback, GeglOperation *operation)
{
  if (!g_signal_handler_find (node, G_SIGNAL_MATCH_FUNC | G_SIGNAL_MATCH_DATA, 0, 0, NULL,
                              (gpointer) callback, operation))
    g_signal_connect_object (node, signal, callback, operation, G_CONNECT_SWAPPED);
}

gboolean
lq_gimp_is_filter (GeglOperation *operation)
{
  return find_surroundings (operation, &(Surroundings) { 0 });
}

void
lq_gimp_add_pad (GeglOperation *operation)
{
  GParamSpec *pad = g_param_spec_object (LQ_BELOW_PAD, _ ("Layers below (found automatically)"), NULL,
                                         GEGL_TYPE_BUFFER, G_PARAM_READWRITE | GEGL_PARAM_PAD_INPUT);

  gegl_operation_create_pad (operation, pad);
  g_param_spec_sink (pad);
}

/* GIMP's own dialog shows a chooser for each pad that it finds, and connects an empty source to it. So the
 * pad is made only when it is needed, and taken back at once. */
void
lq_gimp_link (GeglOperation *operation)
{
  Surroundings around;

  if (!find_surroundings (operation, &around))
    return;
  if (!gegl_node_has_pad (operation->node, LQ_BELOW_PAD))
    lq_gimp_add_pad (operation);
  if (producer_of (operation->node, LQ_BELOW_PAD) != around.below)
    {
      G_GNUC_BEGIN_IGNORE_DEPRECATIONS; /* the GEGL of Debian 12 has no gegl_node_connect */
      gegl_node_connect_to (around.below, "output", operation->node, LQ_BELOW_PAD);
      G_GNUC_END_IGNORE_DEPRECATIONS;
    }
}

void
lq_gimp_unlink (GeglOperation *operation)
{
  if (producer_of (operation->node, LQ_BELOW_PAD))
    gegl_node_disconnect (operation->node, LQ_BELOW_PAD);
}

/* A filter that was added within a selection is meant to be cropped. */
static gboolean
has_selection (GeglNode *filter)
{
  GeglNode *mode = producer_of (find_child (filter, runs, "gimp:mask-components"), "aux");

  return producer_of (mode, "aux2") != NULL;
}

void
lq_gimp_undo_crops (GeglOperation *operation)
{
  Surroundings around;
  int width = 0, height = 0;

  if (!find_surroundings (operation, &around))
    return;

  GeglNode *crop_after = find_child (around.filter, runs, "gimp:compose-crop");
  gboolean is_whole = !has_selection (around.filter);

  watch (around.filter, "invalidated", G_CALLBACK (lq_gimp_undo_crops), operation);
  gegl_node_set_passthrough (around.crop_before, is_whole);
  if (!crop_after || !gegl_node_find_property (crop_after, "width")
      || !gegl_node_find_property (crop_after, "height"))
    return;
  gegl_node_get (crop_after, "width", &width, "height", &height, NULL);
  gegl_node_set_passthrough (crop_after, is_whole && MAX (width, height) < LARGEST_LAYER);
}

/* The nick of an enum property of a layer mode, or "". */
static const char *
nick_of (GeglNode *mode, const char *property)
{
  GParamSpec *spec = gegl_node_find_property (mode, property);
  int value = 0;

  if (!G_IS_PARAM_SPEC_ENUM (spec))
    return "";
  gegl_node_get (mode, property, &value, NULL);

  const GEnumValue *known = g_enum_get_value (G_PARAM_SPEC_ENUM (spec)->enum_class, value);

  return known ? known->value_nick : "";
}

/* Any layer mode but Normal acts on the whole result, which leaves the effects' own modes nothing to act on.
 */
static LqBackdrop
backdrop_under (GeglNode *mode)
{
  const char *space = nick_of (mode, "composite-space"), *region = nick_of (mode, "composite-mode");

  if (!runs (mode, "gimp:normal")
      || !(g_str_equal (region, "union") || g_str_equal (region, "clip-to-backdrop")))
    return LQ_BACKDROP_UNSEEN;
  if (g_str_equal (space, "rgb-linear"))
    return LQ_BACKDROP_LIVE_IN_LIGHT;
  return g_str_equal (space, "rgb-perceptual") || g_str_equal (space, "rgb-non-linear") ? LQ_BACKDROP_LIVE
                                                                                        : LQ_BACKDROP_UNSEEN;
}

static int
count_connected (GeglNode *graph)
{
  return graph ? (producer_of (graph, "input") != NULL) + count_connected (parent_of (graph)) : 0;
}

LqGimpPlace
lq_gimp_find_place (GeglOperation *operation, GCallback moved)
{
  Surroundings around;
  double x = 0, y = 0, shift_x = 0, shift_y = 0;

  if (!find_surroundings (operation, &around))
    return (LqGimpPlace) { 0 };

  GeglNode *layer = parent_of (around.source);
  GeglNode *mode = producer_of (find_child (layer, is_named, "proxynop-output"), "input");
  GeglNode *offset = producer_of (mode, "aux"), *ground = producer_of (mode, "input");

  if (!runs (offset, "gegl:translate") || producer_of (offset, "input") != around.source || !ground
      || ground != producer_of (around.below, "input"))
    return (LqGimpPlace) { 0 };
  watch (offset, "notify", moved, operation);
  watch (mode, "notify", moved, operation);
  gegl_node_get (offset, "x", &x, "y", &y, NULL);
  gegl_node_get (around.shift, "x", &shift_x, "y", &shift_y, NULL);
  return (LqGimpPlace) { .n_connected = count_connected (parent_of (layer)),
                         .is_known = TRUE,
                         (int) lround (x - shift_x),
                         (int) lround (y - shift_y),
                         producer_of (operation->node, LQ_BELOW_PAD) == around.below ? backdrop_under (mode)
                                                                                     : LQ_BACKDROP_UNSEEN };
}

gboolean
lq_gimp_is_on_group (GeglOperation *operation)
{
  Surroundings around;

  return find_surroundings (operation, &around)
         && !find_child (around.source, runs, "gimp:buffer-source-validate");
}

/* GIMP takes any notice from the operation's node as a change of the filter. */
void
lq_gimp_announce_box (GeglOperation *operation)
{
  gegl_operation_invalidate (operation, NULL, FALSE);
  g_object_notify (G_OBJECT (operation->node), "name");
}

/* GIMP shows the messages of a few log domains only, and offers a bug report for their warnings. */
void
lq_gimp_tell_user (const char *text)
{
  static GMutex lock;
  static char *last_text;
  static gint64 last_time;

  g_mutex_lock (&lock);

  gboolean is_news = g_strcmp0 (last_text, text) != 0 || g_get_monotonic_time () - last_time > REPEAT_AFTER;

  g_free (last_text);
  last_text = g_strdup (text);
  last_time = g_get_monotonic_time ();
  g_mutex_unlock (&lock);
  if (is_news)
    g_log ("GEGL", G_LOG_LEVEL_MESSAGE, "%s", text);
}
