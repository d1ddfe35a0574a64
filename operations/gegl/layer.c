#include "gegl/layer.h"

#include <math.h>

#include "compute/device.h"
#include "gegl/choice.h"
#include "render/survey.h"
#include "style/operations.h"

/* An endless input, such as gegl:color, has a nominal box for what is relative to one. GIMP's layers end
 * here. */
#define LARGEST_SIDE (1 << 19)
#define NOMINAL_SIDE 1024

#define MAX_CHANGES 16

struct LqLayer
{
  const LqSchema *schema;
  const GValue *values;

  /* Held while rendering. Reading a buffer can report a change, so reports only take the other lock. */
  GMutex render_lock;
  LqCache *cache;
  LqFrame cached_frame;

  GMutex lock; /* guards the rest */
  LqStyleChoice choice;
  gboolean is_choice_stale;
  LqDrawing *drawing;
  LqSurvey survey;
  gboolean is_survey_known;
  gboolean is_survey_stale;    /* the drawing was made with another */
  LqRect changes[MAX_CHANGES]; /* since the last render */
  int n_changes;
};

static void
clear_drawing (gpointer drawing)
{
  lq_plan_free (((LqDrawing *) drawing)->plan);
}

void
lq_drawing_unref (LqDrawing *drawing)
{
  g_atomic_rc_box_release_full (drawing, clear_drawing);
}

LqLayer *
lq_layer_new (const LqSchema *schema, const GValue *values)
{
  LqLayer *layer = g_new0 (LqLayer, 1);

  *layer = (LqLayer) { schema, values, .cache = lq_cache_new (), .is_choice_stale = TRUE };
  g_mutex_init (&layer->render_lock);
  g_mutex_init (&layer->lock);
  return layer;
}

void
lq_layer_free (LqLayer *layer)
{
  g_mutex_clear (&layer->render_lock);
  g_mutex_clear (&layer->lock);
  lq_cache_free (layer->cache);
  lq_style_choice_clear (&layer->choice);
  g_clear_pointer (&layer->drawing, lq_drawing_unref);
  g_free (layer);
}

void
lq_layer_set_value (LqLayer *layer, GValue *value, const GValue *from)
{
  G_MUTEX_AUTO_LOCK (&layer->lock, locker);

  g_value_copy (from, value);
  layer->is_choice_stale = TRUE;
}

const char *
lq_source_pad (const LqSchema *schema, LqSource source)
{
  return schema == &lq_composite_operation_schema && source == LQ_SOURCE_LAYER ? "aux" : "input";
}

static gboolean
frames_match (const LqFrame *a, const LqFrame *b)
{
  return a->x == b->x && a->y == b->y && a->input_format == b->input_format
         && lq_rect_equal (a->extents[LQ_SOURCE_LAYER], b->extents[LQ_SOURCE_LAYER]);
}

/* Fills in what follows from the node's inputs. Returns FALSE if there is no layer. */
static gboolean
measure_inputs (const LqSchema *schema, GeglOperation *operation, LqFrame *frame, LqSetting *setting)
{
  const char *pad = lq_source_pad (schema, LQ_SOURCE_LAYER);
  const GeglRectangle *box = gegl_operation_source_get_bounding_box (operation, pad);
  const GeglRectangle *input_box = gegl_operation_source_get_bounding_box (operation, "input");
  const Babl *format = gegl_operation_get_source_format (operation, pad);

  if (!box || !input_box || gegl_rectangle_is_empty (box))
    return FALSE;

  gboolean is_endless = MAX (box->width, box->height) > LARGEST_SIDE;

  *frame = (LqFrame) { is_endless ? 0 : box->x, is_endless ? 0 : box->y };
  frame->extents[LQ_SOURCE_LAYER] = lq_frame_from_gegl (frame, box);
  *setting = (LqSetting) { is_endless ? (LqRect) { 0, 0, NOMINAL_SIDE, NOMINAL_SIDE }
                                      : frame->extents[LQ_SOURCE_LAYER] };
  setting->has_backdrop = schema == &lq_composite_operation_schema;
  if (setting->has_backdrop)
    frame->extents[LQ_SOURCE_BACKDROP] = lq_frame_from_gegl (frame, input_box);
  setting->document = MAX (input_box->width, input_box->height) > LARGEST_SIDE
                          ? setting->box
                          : lq_frame_from_gegl (frame, input_box);
  lq_choose_formats (setting, format ? format : babl_format ("RGBA float"),
                     setting->has_backdrop ? gegl_operation_get_source_format (operation, "input") : NULL);
  setting->writes = lq_draws_style (schema) || schema->tier != LQ_TIER_NODE ? setting->reads : LQ_FLOATS;
  frame->input_format = lq_picture_format (setting, setting->reads);
  return TRUE;
}

static void
apply_origins (LqSetting *setting, const LqStyleProperties *properties)
{
  int width = (int) lround (properties->document_width), height = (int) lround (properties->document_height);
  LqRect *document = &setting->document;

  setting->pattern_x = properties->pattern_x;
  setting->pattern_y = properties->pattern_y;
  *document =
      lq_rect_move (*document, (int) lround (properties->document_x), (int) lround (properties->document_y));
  document->right = width ? document->left + width : document->right;
  document->bottom = height ? document->top + height : document->bottom;
}

static void
make_drawing (LqLayer *layer, LqFrame frame, LqSetting setting)
{
  g_autoptr (GError) error = NULL;

  if (lq_draws_style (layer->schema))
    apply_origins (&setting, (gconstpointer) layer->choice.properties);
  setting.survey = layer->is_survey_known ? layer->survey : lq_survey_guess (setting.box);

  LqPlan *plan = lq_plan_new (layer->choice.style, &setting, &error);

  if (!plan)
    {
      g_clear_pointer (&layer->choice.style, lq_style_free);
      g_set_str (&layer->choice.problem, error->message);
      return;
    }
  frame.output_format =
      plan->format ? babl_format (plan->format) : lq_picture_format (&setting, setting.writes);
  layer->drawing = g_atomic_rc_box_new (LqDrawing);
  *layer->drawing = (LqDrawing) { plan, frame,
                                  plan->uses_survey && !layer->is_survey_known
                                      && lq_rect_equal (setting.box, frame.extents[LQ_SOURCE_LAYER]) };
}

static gboolean
is_current (const LqLayer *layer, const LqFrame *frame)
{
  const LqDrawing *drawing = layer->drawing;

  return drawing && frames_match (&drawing->frame, frame)
         && lq_rect_equal (drawing->frame.extents[LQ_SOURCE_BACKDROP], frame->extents[LQ_SOURCE_BACKDROP]);
}

LqDrawing *
lq_layer_prepare (LqLayer *layer, GeglOperation *operation)
{
  LqFrame frame;
  LqSetting setting;

  if (!measure_inputs (layer->schema, operation, &frame, &setting))
    return NULL;

  G_MUTEX_AUTO_LOCK (&layer->lock, locker);
  gboolean has_moved = !is_current (layer, &frame);

  layer->is_survey_known &= !has_moved;
  if (has_moved || layer->is_choice_stale || (layer->drawing->plan->uses_survey && layer->is_survey_stale))
    {
      if (layer->is_choice_stale)
        lq_style_choice_update (&layer->choice, layer->schema, layer->values);
      layer->is_choice_stale = layer->is_survey_stale = FALSE;
      g_clear_pointer (&layer->drawing, lq_drawing_unref);
      if (layer->choice.style)
        make_drawing (layer, frame, setting);
    }
  return layer->drawing ? g_atomic_rc_box_acquire (layer->drawing) : NULL;
}

static void
note_change (LqLayer *layer, LqRect rect)
{
  if (layer->n_changes == MAX_CHANGES)
    rect = lq_rect_union (rect, layer->changes[--layer->n_changes]);
  layer->changes[layer->n_changes++] = rect;
  if (layer->is_survey_known && !lq_survey_survives (&layer->survey, rect))
    {
      layer->is_survey_known = FALSE;
      layer->is_survey_stale = TRUE;
    }
}

void
lq_layer_forget (LqLayer *layer)
{
  G_MUTEX_AUTO_LOCK (&layer->lock, locker);

  note_change (layer, LQ_EVERYWHERE);
}

/* A change may be that the layer grows, and then its effects move out with it. */
static LqRect
bounds_after (const LqDrawing *drawing, LqRect change)
{
  LqRect grown = lq_rect_union (drawing->frame.extents[LQ_SOURCE_LAYER], change);
  LqRect bounds = drawing->plan->bounds, box = drawing->plan->setting.box;

  return (LqRect) { grown.left + bounds.left - box.left, grown.top + bounds.top - box.top,
                    grown.right + bounds.right - box.right, grown.bottom + bounds.bottom - box.bottom };
}

GeglRectangle
lq_layer_invalidate (LqLayer *layer, const GeglRectangle *changed)
{
  G_MUTEX_AUTO_LOCK (&layer->lock, locker);
  const LqDrawing *drawing = layer->drawing;

  /* The drawing may be for another place than the cache is. */
  note_change (layer, drawing && frames_match (&drawing->frame, &layer->cached_frame)
                          ? lq_frame_from_gegl (&drawing->frame, changed)
                          : LQ_EVERYWHERE);
  if (!drawing)
    return *changed;

  const LqPlan *plan = drawing->plan;
  LqRect rect = lq_frame_from_gegl (&drawing->frame, changed), box = plan->setting.box;
  g_autofree LqRect *spread = lq_graph_spread (plan->graph, LQ_SOURCE_LAYER, rect);
  LqRect limit =
      plan->setting.has_backdrop ? drawing->frame.extents[LQ_SOURCE_BACKDROP] : bounds_after (drawing, rect);
  gboolean alters_all = (plan->uses_survey && !layer->is_survey_known) || !lq_rect_contains (box, rect);

  return lq_frame_to_gegl (
      &drawing->frame,
      alters_all ? limit
                 : lq_rect_intersect (limit, lq_rect_union (rect, spread[plan->graph->result->index])));
}

static void
drop_stale_fields (LqLayer *layer, const LqDrawing *drawing)
{
  G_MUTEX_AUTO_LOCK (&layer->lock, locker);

  if (!frames_match (&layer->cached_frame, &drawing->frame))
    lq_cache_clear (layer->cache);
  layer->cached_frame = drawing->frame;
  for (; layer->n_changes > 0; layer->n_changes--)
    lq_cache_invalidate (layer->cache, drawing->plan->graph, LQ_SOURCE_LAYER,
                         layer->changes[layer->n_changes - 1]);
}

static void
take_survey (LqLayer *layer, const LqHost *host, const LqSetting *setting)
{
  LqSurvey survey = lq_survey_layer (host, setting);
  G_MUTEX_AUTO_LOCK (&layer->lock, locker);

  layer->survey = survey;
  layer->is_survey_known = layer->is_survey_stale = TRUE;
}

/* Problems wait for a render, since a half-set node often has one: `preset` comes before its `file`. */
static void
report_problem (LqLayer *layer)
{
  g_mutex_lock (&layer->lock);

  g_autofree char *problem = g_steal_pointer (&layer->choice.problem);

  g_mutex_unlock (&layer->lock);
  if (problem)
    g_warning ("lacquer:%s: %s", layer->schema->name, problem);
}

gboolean
lq_layer_render (LqLayer *layer, GeglOperation *operation, GeglOperationContext *context,
                 const GeglRectangle *rect)
{
  G_MUTEX_AUTO_LOCK (&layer->render_lock, locker);
  g_autoptr (LqDrawing) drawing = lq_layer_prepare (layer, operation);

  report_problem (layer);
  /* Only an endless input can be asked for so far out that our coordinates would overflow. */
  if (!drawing
      || !lq_rect_contains (lq_rect_grow (LQ_EVERYWHERE, -LQ_FAR / 2, -LQ_FAR / 2),
                            lq_frame_from_gegl (&drawing->frame, rect)))
    return FALSE;

  LqFrame frame = drawing->frame;
  LqBuffers buffers = { &frame };

  for (LqSource source = LQ_SOURCE_LAYER; source < LQ_N_SOURCES; source++)
    buffers.sources[source] =
        GEGL_BUFFER (gegl_operation_context_get_object (context, lq_source_pad (layer->schema, source)));

  LqHost host = lq_buffers_host (&buffers);

  if (drawing->awaits_survey && buffers.sources[LQ_SOURCE_LAYER])
    {
      take_survey (layer, &host, &drawing->plan->setting);
      lq_drawing_unref (drawing);
      drawing = lq_layer_prepare (layer, operation);
      if (!drawing)
        return FALSE;
    }
  drop_stale_fields (layer, drawing);
  lq_buffers_add_output (&buffers, operation, context, rect);
  if (lq_device_render (drawing->plan->graph, lq_frame_from_gegl (&frame, rect), &host, layer->cache))
    return TRUE;
  g_warning ("lacquer:%s: %s", layer->schema->name, _ ("there is not enough memory to draw the effects"));
  return FALSE;
}
