#include "render/drawing.h"

#include "compute/footprint.h"
#include "kernels/composite.h"
#include "render/cells.h"
#include "render/stack.h"

static GArray *
list_coats (const LqPlan *plan)
{
  static const LqCoatPlace places[] = { [LQ_OUTSIDE] = LQ_COAT_OUTSIDE,
                                        [LQ_INSIDE] = LQ_COAT_INSIDE,
                                        [LQ_OUTSIDE | LQ_INSIDE] = LQ_COAT_UNDER,
                                        [LQ_IN_LAYER] = LQ_COAT_IN_LAYER };
  GArray *coats = g_array_new (FALSE, FALSE, sizeof (LqCoat));

  for (guint i = 0; i < plan->paints->len; i++)
    {
      const LqPaint *paint = &g_array_index (plan->paints, LqPaint, i);
      LqCoat coat = {
        paint->label,    paint->is_layer ? LQ_COAT_LAYER : places[paint->targets],
        paint->mode,     paint->opacity,
        paint->replaces, paint->is_layer && plan->scene.coat && lq_style_needs_backdrop (plan->style)
      };

      g_array_append_val (coats, coat);
    }
  return coats;
}

/* The same stack from the layer's 8-bit pixels to the result's, or NULL if `picture` is not one that can be.
 */
static LqField *
stack_in_words (LqPlan *plan, const LqField *picture)
{
  LqRecipe recipe = picture->recipe;
  LqField *pixels = lq_plan_pixels (plan, LQ_SOURCE_LAYER);

  if (plan->scene.writes != LQ_BYTES || recipe.kernel != &lq_composite_kernel)
    return NULL;

  const LqRecipe *layer = &recipe.inputs[0].field->recipe;

  if (layer->kernel != &lq_unpack_kernel || layer->inputs[0].field != pixels)
    return NULL;

  LqCompositeParams params = *(const LqCompositeParams *) recipe.params;
  g_autofree LqInput *inputs = g_memdup2 (recipe.inputs, recipe.n_inputs * sizeof *inputs);

  params.in_words = TRUE;
  inputs[0].field = pixels;
  recipe.params = &params, recipe.inputs = inputs, recipe.channels = 1;
  g_bytes_ref (recipe.table);
  return lq_graph_add (plan->graph, &recipe);
}

static LqField *
result_of (LqPlan *plan)
{
  guint coat = MIN ((guint) plan->scene.coat, plan->paints->len);

  if (plan->data)
    return plan->data;

  LqField *picture = coat > 0 ? lq_stack_one_paint (plan, g_array_index (plan->paints, LqPaint, coat - 1))
                              : lq_stack_paints (plan);
  LqPackParams params = { plan->scene.writes, plan->scene.reads };
  LqField *packed = stack_in_words (plan, picture);

  if (packed)
    return packed;
  return lq_field (
      plan->graph,
      LQ_RUN (pack, params, .picture = { picture }, .layer = { lq_plan_pixels (plan, LQ_SOURCE_LAYER) }),
      .interleaved = params.encoding == LQ_BYTES ? 1 : 4);
}

/* A block in the middle of the layer stands for any. */
static void
check_memory (LqPlan *plan)
{
  LqRect box = plan->scene.box;
  LqRect block =
      lq_rect_move ((LqRect) { 0, 0, 256, 256 }, (box.left + box.right) / 2, (box.top + box.bottom) / 2);

  lq_plan_check_memory (plan, lq_graph_kept_bytes (plan->graph, block));
}

LqDrawing *
lq_drawing_new (const LqStyle *style, const LqScene *scene, const LqSurvey *survey, const LqHost *host,
                GError **error)
{
  LqRect cell = scene->is_cell ? (LqRect) { 0 } : lq_first_cell (style, scene);
  gboolean is_sheet = !lq_rect_is_empty (cell);
  LqScene seen = is_sheet ? lq_cell_scene (scene, cell) : *scene;
  /* Until the survey, the drawing asks for all that it may turn out to need. */
  LqSurvey assumed = { seen.box, .is_empty = !lq_scene_is_endless (scene), .fills_box = TRUE };
  g_auto (LqPlan) plan = lq_plan_start (style, &seen, survey && !is_sheet ? *survey : assumed);

  plan.host = host;
  lq_plan_add_effects (&plan);
  if (!plan.error)
    {
      lq_graph_finish (plan.graph, result_of (&plan));
      check_memory (&plan);
    }
  if (plan.error)

    {
      g_propagate_error (error, plan.error);
      lq_graph_free (plan.graph);
      return NULL;
    }

  LqDrawing drawing = { plan.graph,         *scene,      scene->box,
                        list_coats (&plan), plan.format, .uses_backdrop = plan.uses_backdrop,
                        .cell = cell };

  drawing.scene.writes = plan.scene.writes;
  if (is_sheet)
    drawing.cells_differ = plan.uses_survey;
  else
    {
      drawing.bounds = lq_rect_union (plan.bounds, plan.extent);
      drawing.uses_survey = plan.uses_survey;
      drawing.uses_document = plan.uses_document;
      drawing.reads_pixels = plan.reads_pixels;
      drawing.awaits_survey =
          plan.uses_survey && (!survey || (plan.reads_pixels && !host)) && !lq_scene_is_endless (scene);
    }
  drawing.style = is_sheet || drawing.awaits_survey ? lq_style_copy (style) : NULL;
  return g_atomic_rc_box_dup (sizeof drawing, &drawing);
}

static void
clear_drawing (gpointer data)
{
  LqDrawing *drawing = data;

  lq_graph_free (drawing->graph);
  g_array_unref (drawing->coats);
  g_clear_pointer (&drawing->style, lq_style_free);
}

void
lq_drawing_unref (LqDrawing *drawing)
{
  g_atomic_rc_box_release_full (drawing, clear_drawing);
}

/* That does not depend on the layer, nor on what a pattern holds, so a small plan tells. */
gboolean
lq_style_needs_backdrop (const LqStyle *style)
{
  LqRect box = { 0, 0, 1, 1 };
  LqScene scene = { .extents[LQ_SOURCE_LAYER] = box,
                    .box = box,
                    .document = box,
                    .space = babl_space ("sRGB"),
                    .backdrop = LQ_BACKDROP_LIVE };
  g_autoptr (LqStyle) light = lq_style_copy (style);

  for (guint i = 0; i < light->effects->len; i++)
    {
      LqSettings *effect = light->effects->pdata[i];

      for (const LqParam *param = effect->schema->params;
           param < effect->schema->params + effect->schema->n_params; param++)
        if (param->type == LQ_PARAM_PATTERN)
          lq_param_set_text (param, effect, param->fallback_text, NULL);
    }

  g_autoptr (LqDrawing) drawing = lq_drawing_new (light, &scene, NULL, NULL, NULL);

  return drawing && drawing->uses_backdrop;
}

LqRect
lq_drawing_needs (const LqDrawing *drawing, LqSource source, LqRect rect)
{
  LqRect extent = drawing->scene.extents[source];

  if (source == LQ_SOURCE_LAYER && drawing->awaits_survey)
    return extent;
  if (!lq_rect_is_empty (drawing->cell))
    return lq_rect_intersect (lq_cells_need (drawing, source, rect), extent);
  return lq_rect_intersect (lq_graph_needs (drawing->graph, source, rect), extent);
}
