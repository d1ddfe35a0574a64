/* The graph, as gimp_drawable_filter_new, gimp_drawable_get_source_node and gimp_layer_get_node make it:
 *
 *   layer:   input ─┬────────────────────────────────▶ mode ─▶ output
 *                   └─▶ source ─▶ gegl:translate ─▶ aux ┘
 *   source:  pixels ─▶ stack of filters ─▶ output;   its input is free but for pass-through groups
 *   pixels:  gimp:buffer-source-validate; in a group that lies in a graph, beside another round its layers
 *   filter:  input ─▶ gegl:translate ─▶ gegl:crop ─▶ OPERATION ─▶ ... ─▶ gegl:cache ─▶
 *            gimp:compose-crop ─▶ output
 *
 * The source's input has the layers below, in the image's coordinates. */
#include "gegl/gimp-graph.h"

#include <math.h>

#include "gegl/buffers.h"
#include "gegl/gimp-objects.h"
#include "style/messages.h"

#define PIXEL_SOURCE "gimp:buffer-source-validate"
#define REPEAT_AFTER (10 * G_TIME_SPAN_SECOND)

/* GIMP's split view is a crop too, but one side of that is endless. */
#define LARGEST_LAYER (1 << 24)

typedef struct
{
  GeglNode *filter, *source;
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

static GeglNode *
input_of (GeglNode *graph)
{
  return find_child (graph, is_named, "proxynop-input");
}

/* The node that gives a graph's output. */
static GeglNode *
last_of (GeglNode *graph)
{
  return producer_of (find_child (graph, is_named, "proxynop-output"), "input");
}

static gboolean
find_surroundings (GeglOperation *operation, Surroundings *found)
{
  found->filter = parent_of (operation->node);
  found->source = parent_of (parent_of (found->filter));
  if (!found->source || !find_child (found->filter, runs, "gimp:mask-components"))
    return FALSE;
  found->crop_before = producer_of (operation->node, "input");
  found->shift = producer_of (found->crop_before, "input");
  return input_of (found->source) && runs (found->shift, "gegl:translate")
         && (runs (found->crop_before, "gegl:crop") || runs (found->crop_before, "gegl:nop"));
}

void
lq_gimp_watch (gpointer object, const char *signal, GCallback callback, GeglOperation *operation)
{
  guint id = object ? g_signal_lookup (signal, G_OBJECT_TYPE (object)) : 0;

  if (id
      && !g_signal_handler_find (object, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_FUNC | G_SIGNAL_MATCH_DATA, id, 0,
                                 NULL, (gpointer) callback, operation))
    g_signal_connect_object (object, signal, callback, operation, G_CONNECT_SWAPPED);
}

GeglNode *
lq_gimp_source (GeglOperation *operation)
{
  Surroundings around;

  return find_surroundings (operation, &around) ? around.source : NULL;
}

/* Outwards from a layer's source lie its node, the stack of layers, and the graph that draws the group. */
static GeglNode *
graph_around (GeglNode *source)
{
  return parent_of (parent_of (parent_of (source)));
}

GeglNode *
lq_gimp_source_around (GeglNode *source)
{
  GeglNode *pixels = parent_of (graph_around (source));

  return find_child (pixels, runs, PIXEL_SOURCE) ? parent_of (pixels) : NULL;
}

static gboolean
holds (GeglNode *graph, const char *operation)
{
  return find_child (graph, runs, operation) != NULL;
}

GObject *
lq_gimp_pixel_source (GeglNode *source)
{
  GeglNode *node = find_child (
      holds (source, PIXEL_SOURCE) ? source : find_child (source, holds, PIXEL_SOURCE), runs, PIXEL_SOURCE);

  return node ? G_OBJECT (gegl_node_get_gegl_operation (node)) : NULL;
}

gboolean
lq_gimp_is_on_group (GeglOperation *operation)
{
  GeglNode *source = lq_gimp_source (operation);

  return source && !holds (source, PIXEL_SOURCE);
}

gboolean
lq_gimp_is_stacked (GeglNode *source)
{
  return parent_of (parent_of (source)) != NULL;
}

gboolean
lq_gimp_is_isolated (GeglNode *source)
{
  return !producer_of (graph_around (source), "input");
}

static gboolean
starts_with (GeglNode *node, const char *prefix)
{
  return gegl_node_get_operation (node) && g_str_has_prefix (gegl_node_get_operation (node), prefix);
}

gboolean
lq_gimp_is_covered (GeglNode *source, GeglOperation *operation)
{
  GeglNode *stack = last_of (source);

  for (GeglNode *filter = last_of (stack); filter && parent_of (filter) == stack;
       filter = producer_of (filter, "input"))
    {
      GeglNode *ours = find_child (filter, starts_with, "lacquer:");

      if (ours)
        return !operation || ours != operation->node;
    }
  return FALSE;
}

/* GIMP previews such a filter in the layer's own format, and takes its cache away while it merges it. */
gboolean
lq_gimp_is_for_merging (GeglOperation *operation)
{
  GeglNode *filter = parent_of (operation->node);

  return holds (filter, "gegl:convert-format") || !holds (filter, "gegl:cache");
}

const char *
lq_gimp_pad (int depth)
{
  static const char *const names[LQ_MAX_GROUNDS] = { LQ_BELOW_PAD, "ground-1", "ground-2", "ground-3",
                                                     "ground-4",   "ground-5", "ground-6", "ground-7" };

  return names[depth];
}

void
lq_gimp_add_pad (GeglOperation *operation, int depth)
{
  GParamSpec *pad = g_param_spec_object (lq_gimp_pad (depth), _ ("Layers below (found automatically)"), NULL,
                                         GEGL_TYPE_BUFFER, G_PARAM_READWRITE | GEGL_PARAM_PAD_INPUT);

  gegl_operation_create_pad (operation, pad);
  g_param_spec_sink (pad);
}

gboolean
lq_gimp_is_linked (GeglOperation *operation, int depth, GeglNode *source)
{
  GeglNode *producer = producer_of (operation->node, lq_gimp_pad (depth));

  return producer && producer == input_of (source);
}

/* Only that follows the operation's progress. */
gboolean
lq_gimp_is_in_tool (GeglOperation *operation)
{
  return g_signal_has_handler_pending (operation->node, g_signal_lookup ("progress", GEGL_TYPE_NODE), 0,
                                       TRUE);
}

void
lq_gimp_link (GeglOperation *operation, int depth)
{
  GeglNode *source = lq_gimp_source (operation);

  for (int i = 0; i < depth && input_of (source); i++, source = lq_gimp_source_around (source))
    {
      if (!gegl_node_has_pad (operation->node, lq_gimp_pad (i)))
        lq_gimp_add_pad (operation, i);
      G_GNUC_BEGIN_IGNORE_DEPRECATIONS; /* the GEGL of Debian 12 has no gegl_node_connect */
      if (!lq_gimp_is_linked (operation, i, source))
        gegl_node_connect_to (input_of (source), "output", operation->node, lq_gimp_pad (i));
      G_GNUC_END_IGNORE_DEPRECATIONS;
    }
}

void
lq_gimp_unlink (GeglOperation *operation, int depth)
{
  for (; depth < LQ_MAX_GROUNDS; depth++)
    if (producer_of (operation->node, lq_gimp_pad (depth)))
      gegl_node_disconnect (operation->node, lq_gimp_pad (depth));
}

/* A filter that was added within a selection is meant to be cropped. */
static gboolean
has_selection (GeglNode *filter)
{
  GeglNode *mode = producer_of (find_child (filter, runs, "gimp:mask-components"), "aux");

  return producer_of (mode, "aux2") != NULL;
}

static void
undo_crops (const Surroundings *around)
{
  GeglNode *crop_after = find_child (around->filter, runs, "gimp:compose-crop");
  gboolean is_whole = !has_selection (around->filter);
  int width = 0, height = 0;

  gegl_node_set_passthrough (around->crop_before, is_whole);
  if (!crop_after || !gegl_node_find_property (crop_after, "width")
      || !gegl_node_find_property (crop_after, "height"))
    return;
  gegl_node_get (crop_after, "width", &width, "height", &height, NULL);
  gegl_node_set_passthrough (crop_after, is_whole && MAX (width, height) < LARGEST_LAYER);
}

/* GIMP's cache holds floats, which take four times the memory of an 8-bit result. */
static void
take_over_cache (GeglOperation *operation, GeglNode *filter)
{
  GeglNode *theirs = find_child (filter, runs, "gegl:cache");
  gboolean is_ours = !lq_gimp_is_for_merging (operation);

  if (is_ours != lq_buffers_are_cached (operation))
    g_object_set (operation->node, "cache-policy",
                  is_ours ? GEGL_CACHE_POLICY_ALWAYS : GEGL_CACHE_POLICY_AUTO, NULL);
  if (!theirs || gegl_node_get_passthrough (theirs) == is_ours)
    return;
  gegl_node_set_passthrough (theirs, is_ours);
  /* A merge copies from this buffer, which would no longer be kept up to date. */
  gegl_node_set (theirs, "cache", NULL, NULL);
}

void
lq_gimp_adjust_filter (GeglOperation *operation)
{
  Surroundings around;

  if (!find_surroundings (operation, &around))
    return;
  lq_gimp_watch (around.filter, "invalidated", G_CALLBACK (lq_gimp_adjust_filter), operation);
  undo_crops (&around);
  take_over_cache (operation, around.filter);
}

/* Any layer mode but Normal acts on the whole result, which leaves the effects' own modes nothing to act on.
 */
LqBackdrop
lq_gimp_find_ground (GeglOperation *operation, int depth, GeglNode *source)
{
  GeglNode *mode = last_of (parent_of (source));

  if (!lq_gimp_is_linked (operation, depth, source) || !runs (mode, "gimp:normal"))
    return LQ_BACKDROP_UNSEEN;

  GObject *settings = G_OBJECT (gegl_node_get_gegl_operation (mode));
  const char *space = lq_gimp_nick (settings, "composite-space"),
             *region = lq_gimp_nick (settings, "composite-mode");

  if (!g_str_equal (region, "union") && !g_str_equal (region, "clip-to-backdrop"))
    return LQ_BACKDROP_UNSEEN;
  if (g_str_equal (space, "rgb-linear")
      || (g_str_equal (space, "rgb-non-linear") && lq_gimp_has_linear_profile (lq_gimp_layer_of (source))))
    return LQ_BACKDROP_LIVE_IN_LIGHT;
  return g_str_equal (space, "rgb-perceptual") || g_str_equal (space, "rgb-non-linear") ? LQ_BACKDROP_LIVE
                                                                                        : LQ_BACKDROP_UNSEEN;
}

int
lq_gimp_count_connected (GeglNode *source)
{
  int count = 0;

  for (GeglNode *graph = parent_of (parent_of (source)); graph; graph = parent_of (graph))
    count += producer_of (graph, "input") != NULL;
  return count;
}

gboolean
lq_gimp_find_corner (GeglOperation *operation, GCallback moved, int *x, int *y)
{
  Surroundings around;
  double layer_x = 0, layer_y = 0, shift_x = 0, shift_y = 0;

  if (!find_surroundings (operation, &around))
    return FALSE;

  GeglNode *mode = last_of (parent_of (around.source));
  GeglNode *offset = producer_of (mode, "aux"), *ground = producer_of (mode, "input");

  if (!runs (offset, "gegl:translate") || producer_of (offset, "input") != around.source || !ground
      || ground != producer_of (input_of (around.source), "input"))
    return FALSE;
  lq_gimp_watch (offset, "notify", moved, operation);
  lq_gimp_watch (mode, "notify", moved, operation);
  gegl_node_get (offset, "x", &layer_x, "y", &layer_y, NULL);
  gegl_node_get (around.shift, "x", &shift_x, "y", &shift_y, NULL);
  *x = (int) lround (layer_x - shift_x);
  *y = (int) lround (layer_y - shift_y);
  return TRUE;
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
