#include "gegl/node.h"

#include <math.h>

#include "gegl/choice.h"
#include "gegl/gimp-grounds.h"
#include "style/operations.h"
#include "style/profile.h"

/* An endless input, such as gegl:color, has a nominal box for what is relative to one. GIMP's layers end
 * here. */
#define LARGEST_SIDE (1 << 19)
#define NOMINAL_SIDE 1024

#define LARGEST_HALO (512 * 512) /* pixels that are repainted round a dab while the brush is down */

struct LqNode
{
  GeglOperation *operation;
  const LqSchema *schema;
  LqRenderer *renderer;
  LqGimpFilter *filter;

  GMutex lock;    /* guards the rest */
  GValue *values; /* one for each of the schema's parameters */
  LqStyleChoice choice;
  gboolean is_choice_stale;
  const Babl *style_space;            /* see lq_style_space */
  gboolean is_filter, needs_backdrop; /* the second is found only for one of GIMP's filters */
  LqScene scene;                      /* the last that was measured, */
  LqRect bounds;                      /* and its result's */
};

LqNode *
lq_node_new (GeglOperation *operation, const LqSchema *schema)
{
  LqNode *node = g_new0 (LqNode, 1);

  *node = (LqNode) { operation, schema, lq_renderer_new (), .values = g_new0 (GValue, schema->n_params) };
  node->filter = lq_gimp_filter_new (operation, node->renderer);
  g_mutex_init (&node->lock);
  return node;
}

void
lq_node_free (LqNode *node)
{
  for (int i = 0; i < node->schema->n_params; i++)
    g_value_unset (&node->values[i]);
  g_free (node->values);
  g_mutex_clear (&node->lock);
  lq_gimp_filter_free (node->filter);
  lq_renderer_free (node->renderer);
  lq_style_choice_clear (&node->choice);
  g_free (node);
}

LqGimpFilter *
lq_node_filter (LqNode *node)
{
  return node->filter;
}

void
lq_node_set_value (LqNode *node, int index, const GValue *value)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&node->lock);

  g_value_unset (&node->values[index]);
  g_value_copy (value, g_value_init (&node->values[index], G_VALUE_TYPE (value)));
  node->is_choice_stale = TRUE;
}

void
lq_node_get_value (LqNode *node, int index, GValue *value)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&node->lock);

  g_value_copy (&node->values[index], value);
}

static const char *
pad_of (const LqNode *node, LqSource source)
{
  if (node->schema == &lq_composite_operation_schema)
    return source == LQ_SOURCE_LAYER ? "aux" : "input";
  return source == LQ_SOURCE_LAYER ? "input" : LQ_BELOW_PAD;
}

static LqSource
source_of (const LqNode *node, const char *pad)
{
  return g_str_equal (pad, pad_of (node, LQ_SOURCE_LAYER)) ? LQ_SOURCE_LAYER : LQ_SOURCE_BACKDROP;
}

/* Fills in what follows from the node's inputs. Returns FALSE if there is no layer. */
static gboolean
measure_inputs (const LqNode *node, LqScene *scene)
{
  const char *pad = pad_of (node, LQ_SOURCE_LAYER);
  const GeglRectangle *box = gegl_operation_source_get_bounding_box (node->operation, pad);
  const GeglRectangle *input_box = gegl_operation_source_get_bounding_box (node->operation, "input");

  if (!box || !input_box || gegl_rectangle_is_empty (box))
    return FALSE;

  gboolean is_endless = MAX (box->width, box->height) > LARGEST_SIDE;

  *scene = (LqScene) { is_endless ? 0 : box->x, is_endless ? 0 : box->y };
  scene->extents[LQ_SOURCE_LAYER] = lq_rect_from_gegl (scene, box);
  scene->box = is_endless ? (LqRect) { 0, 0, NOMINAL_SIDE, NOMINAL_SIDE } : scene->extents[LQ_SOURCE_LAYER];
  if (node->schema == &lq_composite_operation_schema)
    {
      scene->backdrop = LQ_BACKDROP_GIVEN;
      scene->extents[LQ_SOURCE_BACKDROP] = lq_rect_from_gegl (scene, input_box);
    }
  scene->document = MAX (input_box->width, input_box->height) > LARGEST_SIDE
                        ? scene->box
                        : lq_rect_from_gegl (scene, input_box);
  return TRUE;
}

static void
choose_formats (const LqNode *node, LqScene *scene)
{
  const Babl *format = gegl_operation_get_source_format (node->operation, pad_of (node, LQ_SOURCE_LAYER));

  lq_choose_formats (scene, format ? format : babl_format ("RGBA float"),
                     scene->backdrop == LQ_BACKDROP_GIVEN
                         ? gegl_operation_get_source_format (node->operation, "input")
                         : NULL,
                     node->style_space);

  /* A node's data and a coat are not the layer's pixels, so its precision does not limit them. */
  gboolean is_layer = lq_draws_style (node->schema) ? node->schema != &lq_coat_operation_schema
                                                    : node->schema->tier != LQ_TIER_NODE;

  scene->writes = is_layer ? scene->reads : LQ_FLOATS;
}

static void
apply_properties (LqScene *scene, const LqStyleProperties *properties)
{
  int width = (int) lround (properties->document_width), height = (int) lround (properties->document_height);
  LqRect *document = &scene->document;

  scene->pattern_x = properties->pattern_x;
  scene->pattern_y = properties->pattern_y;
  *document =
      lq_rect_move (*document, (int) lround (properties->document_x), (int) lround (properties->document_y));
  document->right = width ? document->left + width : document->right;
  document->bottom = height ? document->top + height : document->bottom;
  if (properties->settings.schema == &lq_coat_operation_schema)
    scene->coat = properties->coat + 1;
}

static void
apply_place (LqScene *scene, const LqGimpPlace *place)
{
  if (place->backdrop != LQ_BACKDROP_UNSEEN)
    {
      /* Endless, so that it needs no new plan as the layer moves over it. */
      scene->extents[LQ_SOURCE_BACKDROP] = LQ_EVERYWHERE;
      scene->backdrop = place->backdrop;
    }
  if (place->is_known && place->canvas_width > 0)
    scene->document = lq_rect_move ((LqRect) { 0, 0, place->canvas_width, place->canvas_height },
                                    -place->x - scene->x, -place->y - scene->y);
  if (place->relights)
    scene->writes = LQ_FLOATS, scene->restores_curve = FALSE;
}

/* The caller holds the lock. */
static void
update_style (LqNode *node)
{
  if (!node->is_choice_stale)
    return;

  LqStyle *style = lq_style_choice_update (&node->choice, node->schema, node->values);

  node->needs_backdrop = style && node->is_filter && lq_style_needs_backdrop (style);
  node->style_space = style ? lq_style_space (style) : NULL;
  node->is_choice_stale = FALSE;
  lq_renderer_set_style (node->renderer, style);
}

LqDrawing *
lq_node_plan (LqNode *node)
{
  g_autoptr (GError) error = NULL;
  LqGimpPlace place = lq_gimp_filter_place (node->filter);
  LqScene scene;

  if (lq_gimp_filter_is_messenger (node->filter) || !measure_inputs (node, &scene))
    return NULL;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&node->lock);

  update_style (node);
  choose_formats (node, &scene);
  if (node->schema == &lq_coat_operation_schema
      && gegl_node_get_producer (node->operation->node, LQ_BELOW_PAD, NULL))
    place.backdrop = LQ_BACKDROP_LIVE;
  if (lq_draws_style (node->schema) && node->choice.properties)
    apply_properties (&scene, (gconstpointer) node->choice.properties);
  apply_place (&scene, &place);
  node->scene = scene;

  LqDrawing *drawing = lq_renderer_plan (node->renderer, &scene, &error);

  node->bounds = drawing ? drawing->bounds : (LqRect) { 0 };
  if (error)
    {
      g_free (node->choice.problem);
      node->choice.problem = g_strdup (error->message);
    }
  return drawing;
}

/* `scene`, with its corner in the coordinates of a source's pad. */
static LqScene
scene_on_pad (LqScene scene, const LqGimpPlace *place, LqSource source)
{
  if (source == LQ_SOURCE_BACKDROP)
    scene.x += place->x, scene.y += place->y;
  return scene;
}

/* The index of the place's ground on that pad, or -1. */
static int
find_ground (const LqGimpPlace *place, const char *pad)
{
  for (int i = 0; i < place->n_grounds; i++)
    if (g_str_equal (pad, lq_gimp_pad (place->grounds[i].depth)))
      return i;
  return -1;
}

static gboolean
feeds_renderer (const LqNode *node, const LqGimpPlace *place, const char *pad)
{
  int ground = find_ground (place, pad);

  return g_str_equal (pad, pad_of (node, source_of (node, pad))) || (ground >= 0 && ground < place->n_open);
}

static gboolean
feeds_relighting (const LqGimpPlace *place, const char *pad)
{
  return place->relights && find_ground (place, pad) >= 0;
}

GeglRectangle
lq_node_needs (LqNode *node, const char *pad, const GeglRectangle *rect)
{
  g_autoptr (LqDrawing) drawing = lq_node_plan (node);
  gboolean passes_through = g_str_equal (pad, "input");

  if (!drawing || lq_rect_is_empty (lq_rect_from_gegl (&drawing->scene, rect)))
    return passes_through ? *rect : (GeglRectangle) { 0 };

  LqGimpPlace place = lq_gimp_filter_place (node->filter);
  LqScene scene = scene_on_pad (drawing->scene, &place, source_of (node, pad));
  LqRect wanted = lq_rect_from_gegl (&drawing->scene, rect), needs = { 0 };

  if (feeds_renderer (node, &place, pad))
    needs = lq_drawing_needs (drawing, source_of (node, pad), wanted);
  return lq_rect_to_gegl (
      &scene, passes_through || feeds_relighting (&place, pad) ? lq_rect_union (wanted, needs) : needs);
}

GeglRectangle
lq_node_invalidate (LqNode *node, const char *pad, const GeglRectangle *changed)
{
  LqGimpPlace place = lq_gimp_filter_place (node->filter);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&node->lock);
  LqSource source = source_of (node, pad);
  LqScene scene = scene_on_pad (node->scene, &place, source);

  if (gegl_rectangle_is_empty (changed))
    return *changed;

  LqRect rect = lq_rect_from_gegl (&scene, changed), redrawn = { 0 };

  if (feeds_renderer (node, &place, pad))
    redrawn = lq_renderer_invalidate (node->renderer, source, rect);
  if (feeds_relighting (&place, pad))
    redrawn = lq_rect_union (redrawn, lq_rect_intersect (rect, node->bounds));

  GeglRectangle area = lq_rect_to_gegl (&node->scene, redrawn);
  /* Drawing a large layer again for each dab would hold up the brush. GIMP does that when the stroke ends. */
  gboolean can_wait = source == LQ_SOURCE_LAYER && (gint64) area.width * area.height > LARGEST_HALO;
  gboolean spreads = !lq_rect_contains (rect, redrawn) && !can_wait;

  if (spreads || find_ground (&place, pad) > 0)
    lq_gimp_filter_repaint (node->filter, &area, spreads);
  return area;
}

void
lq_node_follow_graph (LqNode *node)
{
  /* GEGL does not tell an operation of changes while its node is passed through. */
  for (LqSource source = LQ_SOURCE_LAYER;
       source < LQ_N_SOURCES && gegl_node_get_passthrough (node->operation->node); source++)
    lq_renderer_invalidate (node->renderer, source, LQ_EVERYWHERE);
  if (!lq_gimp_source (node->operation))
    return;

  g_mutex_lock (&node->lock);
  node->is_choice_stale |= !node->is_filter;
  node->is_filter = TRUE;
  update_style (node);
  gboolean needs_backdrop = node->needs_backdrop;
  g_mutex_unlock (&node->lock);

  lq_gimp_filter_follow (node->filter, needs_backdrop,
                         lq_draws_style (node->schema) || node->schema->tier != LQ_TIER_NODE);
}

static void
report (const LqNode *node, const char *problem)
{
  g_autofree char *text = problem ? g_strdup_printf ("lacquer:%s: %s", node->schema->name, problem) : NULL;

  if (text && node->is_filter)
    lq_gimp_tell_user (text);
  else if (text)
    g_warning ("%s", text);
}

gboolean
lq_node_draw (LqNode *node, GeglOperationContext *context, const GeglRectangle *rect)
{
  g_autoptr (LqDrawing) drawing = lq_node_plan (node);
  g_autoptr (GError) error = NULL;

  /* Problems wait for this, since a half-set node often has one: `preset` comes before its `file`. */
  g_mutex_lock (&node->lock);
  g_autofree char *problem = g_steal_pointer (&node->choice.problem);
  g_mutex_unlock (&node->lock);
  report (node, problem);
  lq_gimp_filter_note_drawn (node->filter, rect, drawing && drawing->uses_document);

  /* Only an endless input can be asked for so far out that our coordinates would overflow. */
  if (!drawing
      || !lq_rect_contains (lq_rect_grow (LQ_EVERYWHERE, -LQ_FAR / 2, -LQ_FAR / 2),
                            lq_rect_from_gegl (&drawing->scene, rect)))
    return FALSE;

  LqGimpPlace place = lq_gimp_filter_place (node->filter);
  LqBuffers buffers = { &drawing->scene, lq_result_format (drawing), .backdrop_x = place.x,
                        .backdrop_y = place.y };

  for (LqSource source = LQ_SOURCE_LAYER; source < LQ_N_SOURCES; source++)
    buffers.sources[source] =
        GEGL_BUFFER (gegl_operation_context_get_object (context, pad_of (node, source)));
  buffers.restores_curve =
      drawing->scene.restores_curve && !drawing->format && buffers.sources[LQ_SOURCE_LAYER];
  lq_buffers_add_output (&buffers, node->operation, context, rect);
  if (lq_renderer_draw (node->renderer, &drawing->scene, lq_rect_from_gegl (&drawing->scene, rect),
                        lq_grounds_access (&(LqGrounds) { &buffers, &place }, context), &error))
    return TRUE;
  report (node, error ? error->message : NULL);
  return FALSE;
}
