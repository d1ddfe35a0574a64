#include "gegl/node.h"

#include <math.h>
#include <string.h>

#include "gegl/choice.h"
#include "gegl/gimp-canvas.h"
#include "style/operations.h"
#include "style/profile.h"

/* An endless input, such as gegl:color, has a nominal box for what is relative to one. GIMP's layers end
 * here. */
#define LARGEST_SIDE (1 << 19)
#define NOMINAL_SIDE 1024

struct LqNode
{
  GeglOperation *operation;
  const LqSchema *schema;
  LqRenderer *renderer;

  GMutex lock;    /* guards the rest */
  GValue *values; /* one for each of the schema's parameters */
  LqStyleChoice choice;
  gboolean is_choice_stale;
  const Babl *style_space;            /* see lq_style_space */
  gboolean is_filter, needs_backdrop; /* the second is found only for one of GIMP's filters */
  gboolean may_unlink;                /* a property has just changed */
  gboolean follows_place;             /* what was drawn last does */
  int is_changing_graph;              /* atomic */
  const GeglRectangle *pretended_box; /* atomic */
  LqGimpPlace place, painted_place;   /* the second is where GIMP last painted the result */
  LqScene scene;                      /* the last that was measured */
};

LqNode *
lq_node_new (GeglOperation *operation, const LqSchema *schema)
{
  LqNode *node = g_new0 (LqNode, 1);

  *node = (LqNode) { operation, schema, lq_renderer_new (), .values = g_new0 (GValue, schema->n_params) };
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
  lq_renderer_free (node->renderer);
  lq_style_choice_clear (&node->choice);
  g_free (node);
}

void
lq_node_set_value (LqNode *node, int index, const GValue *value)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&node->lock);

  g_value_unset (&node->values[index]);
  g_value_copy (value, g_value_init (&node->values[index], G_VALUE_TYPE (value)));
  node->is_choice_stale = node->may_unlink = TRUE;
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
apply_properties (LqScene *scene, const LqStyleProperties *properties, LqGimpPlace place)
{
  int width = (int) lround (properties->document_width), height = (int) lround (properties->document_height);
  LqRect *document = &scene->document;

  scene->pattern_x = properties->pattern_x;
  scene->pattern_y = properties->pattern_y;
  *document =
      lq_rect_move (*document, (int) lround (properties->document_x), (int) lround (properties->document_y));
  /* GIMP's graph tells where the canvas starts, but not how large it is. */
  if (place.is_known && width && height)
    *document = (LqRect) { -place.x - scene->x, -place.y - scene->y };
  document->right = width ? document->left + width : document->right;
  document->bottom = height ? document->top + height : document->bottom;
  if (properties->settings.schema == &lq_coat_operation_schema)
    scene->coat = properties->coat + 1;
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
  LqScene scene;

  if (!measure_inputs (node, &scene))
    return NULL;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&node->lock);

  update_style (node);
  choose_formats (node, &scene);

  gboolean is_coat_on_backdrop = node->schema == &lq_coat_operation_schema
                                 && gegl_node_get_producer (node->operation->node, LQ_BELOW_PAD, NULL);

  if (node->place.backdrop != LQ_BACKDROP_UNSEEN || is_coat_on_backdrop)
    {
      /* Endless, so that it needs no new plan as the layer moves over it. */
      scene.extents[LQ_SOURCE_BACKDROP] = LQ_EVERYWHERE;
      scene.backdrop = is_coat_on_backdrop ? LQ_BACKDROP_LIVE : node->place.backdrop;
    }
  if (lq_draws_style (node->schema) && node->choice.properties)
    apply_properties (&scene, (gconstpointer) node->choice.properties, node->place);
  node->scene = scene;

  LqDrawing *drawing = lq_renderer_plan (node->renderer, &scene, &error);

  if (error)
    {
      g_free (node->choice.problem);
      node->choice.problem = g_strdup (error->message);
    }
  return drawing;
}

/* The node's last scene, with its corner in the coordinates of a source's pad. The caller holds the lock. */
static LqScene
scene_on_pad (const LqNode *node, LqSource source)
{
  LqScene scene = node->scene;

  if (source == LQ_SOURCE_BACKDROP)
    scene.x += node->place.x, scene.y += node->place.y;
  return scene;
}

GeglRectangle
lq_node_needs (LqNode *node, const char *pad, const GeglRectangle *rect)
{
  g_autoptr (LqDrawing) drawing = lq_node_plan (node);
  gboolean passes_through = g_str_equal (pad, "input");

  if (!drawing || lq_rect_is_empty (lq_rect_from_gegl (&drawing->scene, rect)))
    return passes_through ? *rect : (GeglRectangle) { 0 };

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&node->lock);
  LqScene scene = scene_on_pad (node, source_of (node, pad));
  LqRect wanted = lq_rect_from_gegl (&drawing->scene, rect),
         needs = lq_drawing_needs (drawing, source_of (node, pad), wanted);

  return lq_rect_to_gegl (&scene, passes_through ? lq_rect_union (wanted, needs) : needs);
}

GeglRectangle
lq_node_invalidate (LqNode *node, const char *pad, const GeglRectangle *changed)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&node->lock);
  LqScene scene = scene_on_pad (node, source_of (node, pad));

  if (gegl_rectangle_is_empty (changed))
    return *changed;

  LqRect rect = lq_rect_from_gegl (&scene, changed);
  LqRect redrawn = lq_renderer_invalidate (node->renderer, source_of (node, pad), rect);

  if (node->is_filter && source_of (node, pad) == LQ_SOURCE_BACKDROP && !lq_rect_is_empty (redrawn)
      && !lq_rect_contains (rect, redrawn))
    {
      GeglRectangle area = lq_rect_to_gegl (&scene, redrawn);

      lq_gimp_repaint_too (&area);
    }
  return lq_rect_to_gegl (&node->scene, redrawn);
}

void
lq_node_follow_graph (LqNode *node)
{
  /* GEGL does not tell an operation of changes while its node is passed through. */
  for (LqSource source = LQ_SOURCE_LAYER;
       source < LQ_N_SOURCES && gegl_node_get_passthrough (node->operation->node); source++)
    lq_renderer_invalidate (node->renderer, source, LQ_EVERYWHERE);
  if (!lq_gimp_is_filter (node->operation) || g_atomic_int_exchange (&node->is_changing_graph, TRUE))
    return;

  g_mutex_lock (&node->lock);
  node->is_choice_stale |= !node->is_filter;
  node->is_filter = TRUE;
  update_style (node);

  gboolean needs_backdrop = node->needs_backdrop, may_unlink = node->may_unlink;

  node->may_unlink = FALSE;
  g_mutex_unlock (&node->lock);

  if (needs_backdrop)
    lq_gimp_link (node->operation);
  else if (may_unlink)
    lq_gimp_unlink (node->operation);
  lq_gimp_undo_crops (node->operation);
  g_atomic_int_set (&node->is_changing_graph, FALSE);
}

void
lq_node_move (LqNode *node, LqGimpPlace place)
{
  g_mutex_lock (&node->lock);

  gboolean has_moved = memcmp (&place, &node->place, sizeof place) != 0,
           redraws = has_moved && node->follows_place;

  if (!node->place.is_known)
    node->painted_place = place;
  node->place = place;
  node->follows_place &= !has_moved;
  g_mutex_unlock (&node->lock);

  if (has_moved)
    lq_renderer_invalidate (node->renderer, LQ_SOURCE_BACKDROP, LQ_EVERYWHERE);
  if (redraws)
    {
      /* The graph may be being prepared, and must then stay as it is. */
      gboolean was_changing = g_atomic_int_exchange (&node->is_changing_graph, TRUE);

      gegl_operation_invalidate (node->operation, NULL, FALSE);
      g_atomic_int_set (&node->is_changing_graph, was_changing);
    }
}

/* The only way to have GIMP repaint is to change the bounding box. It takes in the old place, then shrinks to
 * a pixel, and then is itself again. */
void
lq_node_repaint_trail (LqNode *node)
{
  g_mutex_lock (&node->lock);

  int back_x = node->painted_place.x - node->place.x, back_y = node->painted_place.y - node->place.y;
  gboolean has_moved = node->place.is_known && (back_x || back_y);

  node->painted_place = node->place;
  g_mutex_unlock (&node->lock);
  if (!has_moved || !lq_gimp_is_on_group (node->operation))
    return;

  GeglRectangle box = gegl_node_get_bounding_box (node->operation->node), old = box;

  old.x += back_x, old.y += back_y;
  gegl_rectangle_bounding_box (&box, &box, &old);

  const GeglRectangle *boxes[] = { &box, GEGL_RECTANGLE (box.x, box.y, 1, 1), NULL };

  for (gsize i = 0; i < G_N_ELEMENTS (boxes); i++)
    {
      g_atomic_pointer_set (&node->pretended_box, boxes[i]);
      lq_gimp_announce_box (node->operation);
    }
}

const GeglRectangle *
lq_node_pretended_box (LqNode *node)
{
  return g_atomic_pointer_get (&node->pretended_box);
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
  LqGimpPlace place = node->place;
  node->follows_place |= node->needs_backdrop || (drawing && drawing->uses_document);
  g_mutex_unlock (&node->lock);
  report (node, problem);

  /* Only an endless input can be asked for so far out that our coordinates would overflow. */
  if (!drawing
      || !lq_rect_contains (lq_rect_grow (LQ_EVERYWHERE, -LQ_FAR / 2, -LQ_FAR / 2),
                            lq_rect_from_gegl (&drawing->scene, rect)))
    return FALSE;

  LqBuffers buffers = { &drawing->scene, lq_result_format (drawing), .backdrop_x = place.x,
                        .backdrop_y = place.y };

  for (LqSource source = LQ_SOURCE_LAYER; source < LQ_N_SOURCES; source++)
    buffers.sources[source] =
        GEGL_BUFFER (gegl_operation_context_get_object (context, pad_of (node, source)));
  buffers.restores_curve =
      drawing->scene.restores_curve && !drawing->format && buffers.sources[LQ_SOURCE_LAYER];
  lq_buffers_add_output (&buffers, node->operation, context, rect);
  if (lq_renderer_draw (node->renderer, &drawing->scene, lq_rect_from_gegl (&drawing->scene, rect),
                        lq_buffers_access (&buffers), &error))
    return TRUE;
  report (node, error ? error->message : NULL);
  return FALSE;
}
