#include "render/fills.h"

#include <math.h>

#include "kernels/fill.h"
#include "kernels/remap.h"
#include "render/rules.h"
#include "style/curve.h"
#include "style/gradient.h"
#include "style/pattern.h"

#define MAX_RECENT_GRADIENTS 16

/* From sRGB to the plan's space, in place. `format` is babl's name, with sRGB's transfer curve. */
static void
convert (const LqPlan *plan, const char *format, gpointer pixels, long count)
{
  if (plan->scene.space != babl_space ("sRGB") && !plan->scene.is_style_space)
    babl_process (babl_fish (babl_format (format), babl_format_with_space (format, plan->scene.space)),
                  pixels, pixels, count);
}

LqColor
lq_plan_color (const LqPlan *plan, LqColor color)
{
  convert (plan, "R~G~B~A float", &color, 1);
  return color;
}

GBytes *
lq_curve_table (const char *text)
{
  LqCurve curve;

  if (!lq_curve_parse (text, &curve, NULL) || lq_curve_is_identity (&curve))
    return NULL;

  float *values = g_new (float, LQ_TABLE_SIZE);

  lq_curve_sample (&curve, LQ_TABLE_SIZE, values);
  return g_bytes_new_take (values, LQ_TABLE_SIZE * sizeof *values);
}

gboolean
lq_has_curve (const char *text)
{
  g_autoptr (GBytes) table = lq_curve_table (text);

  return table != NULL;
}

/* Sets the alpha of LQ_TABLE_SIZE `colors`. */
static void
mix_opacities_as_greys (const LqGradient *gradient, const LqRampControls *ramp, LqColor *colors)
{
  const GArray *stops = gradient->opacities->len > 0 ? gradient->opacities : gradient->colors;
  g_autoptr (LqGradient) greys = lq_gradient_new ();
  LqColor mixed[LQ_TABLE_SIZE];

  for (guint i = 0; i < stops->len; i++)
    {
      LqStop stop = g_array_index (stops, LqStop, i);

      stop.color.r = stop.color.g = stop.color.b = stop.color.a;
      g_array_append_val (greys->colors, stop);
    }
  lq_gradient_sample (greys, ramp->interpolation, ramp->smoothness, LQ_TABLE_SIZE, mixed);
  for (int i = 0; i < LQ_TABLE_SIZE; i++)
    colors[i].a = mixed[i].g;
}

static GBytes *
sample_gradient (const LqPlan *plan, const LqRampControls *ramp)
{
  g_autoptr (LqGradient) gradient = lq_gradient_parse (ramp->gradient, NULL);
  LqColor colors[LQ_TABLE_SIZE];
  float (*table)[LQ_TABLE_SIZE] = g_malloc (4 * sizeof *table);

  lq_gradient_sample (gradient, ramp->interpolation, ramp->smoothness, LQ_TABLE_SIZE, colors);
  if (plan->rules->mixes_opacity_as_grey && ramp->interpolation != LQ_INTERPOLATION_CLASSIC)
    mix_opacities_as_greys (gradient, ramp, colors);
  convert (plan, "R~G~B~A float", colors, LQ_TABLE_SIZE);
  for (int i = 0; i < LQ_TABLE_SIZE; i++)
    {
      LqColor color = colors[ramp->reverse ? LQ_TABLE_SIZE - 1 - i : i];

      table[0][i] = color.r, table[1][i] = color.g, table[2][i] = color.b;
      table[3][i] = color.a;
    }
  return g_bytes_new_take (table, 4 * sizeof *table);
}

/* Sampling takes longer than drawing a sprite, and each cell of a sheet may ask. */
GBytes *
lq_gradient_table (const LqPlan *plan, const LqRampControls *ramp)
{
  static GMutex lock;
  static GHashTable *recent;
  g_autofree char *key = g_strdup_printf (
      "%p %p %d %d %d %a %s", (const void *) plan->rules, (const void *) plan->scene.space,
      plan->scene.is_style_space, ramp->interpolation, ramp->reverse, ramp->smoothness, ramp->gradient);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  if (!recent)
    recent = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);

  GBytes *table = g_hash_table_lookup (recent, key);

  if (!table)
    {
      if (g_hash_table_size (recent) == MAX_RECENT_GRADIENTS)
        g_hash_table_remove_all (recent);
      table = sample_gradient (plan, ramp);
      g_hash_table_insert (recent, g_steal_pointer (&key), table);
    }
  return g_bytes_ref (table);
}

LqField *
lq_contour_sample (LqPlan *plan, LqField *field, int sample)
{
  int column = sample % 3 + plan->rules->first_contour_sample,
      row = sample / 3 + plan->rules->first_contour_sample;

  return lq_sample (plan, field, column / 3.0, row / 3.0);
}

static LqMask
look_up (LqPlan *plan, LqField *position, GBytes *table)
{
  return lq_mask (lq_field (plan->graph, LQ_RUN (curve, lq_no_params, .position = { position }),
                            .table = g_bytes_ref (table), .level = position->recipe.level));
}

LqMask
lq_antialias (LqPlan *plan, LqMask mask, GBytes *table)
{
  /* Samples are taken before they are clamped. */
  LqField *input = lq_sum (plan, &mask, 1, -G_MAXFLOAT, G_MAXFLOAT);
  LqMask samples[LQ_CONTOUR_SAMPLES];

  for (int i = 0; i < LQ_CONTOUR_SAMPLES; i++)
    {
      LqMask sample = lq_mask (lq_contour_sample (plan, input, i));

      sample = table ? look_up (plan, sample.field, table) : lq_mask (lq_sum (plan, &sample, 1, 0, 1));
      samples[i] = lq_mask_map (sample, 1.0 / LQ_CONTOUR_SAMPLES, 0);
    }
  return lq_mask (lq_sum (plan, samples, LQ_CONTOUR_SAMPLES, 0, 1));
}

LqMask
lq_contour (LqPlan *plan, LqMask mask, const char *curve, gboolean antialias)
{
  g_autoptr (GBytes) table = lq_curve_table (curve);

  if (!table)
    return mask;
  return antialias ? lq_antialias (plan, mask, table) : look_up (plan, lq_mask_field (plan, mask), table);
}

LqMask
lq_noisy (LqPlan *plan, LqMask mask, double amount, int seed)
{
  LqGrainParams params = { (float) amount, .onset = plan->rules->noise_onset, .seed = seed };

  if (amount <= 0)
    return mask;
  return lq_mask (lq_field (plan->graph, LQ_RUN (grain, params, .values = { lq_mask_field (plan, mask) })));
}

LqField *
lq_gradient_at (LqPlan *plan, const LqRampControls *ramp, gboolean dithers, LqMask position, LqMask cap)
{
  LqGradientParams params = { position.gain, position.bias, dithers ? 2.0f / 255 : 0,
                              cap.field ? 1.0f : 0.0f };
  lq_gradient_colors_inputs inputs = { .position = { position.field, .shift_x = position.shift_x,
                                                     .shift_y = position.shift_y },
                                       .cap = { cap.field ? lq_mask_field (plan, cap) : NULL } };

  return lq_field (plan->graph, LQ_RUN_ON (gradient_colors, params, inputs),
                   .table = lq_gradient_table (plan, ramp), .is_positional = dithers);
}

LqField *
lq_gradient_fill (LqPlan *plan, const LqGradientControls *gradient, int margin)
{
  LqRect box = lq_rect_grow (gradient->align ? lq_plan_survey (plan)->painted : lq_plan_document (plan),
                             margin, margin);
  int shape = gradient->shape;
  double angle = lq_radians (gradient->angle), scale = gradient->scale;
  double width = lq_rect_width (box), height = lq_rect_height (box);
  double half = MIN (width / MAX (fabs (cos (angle)), 1e-9), height / MAX (fabs (sin (angle)), 1e-9)) / 2;
  double center_x = box.left + width * (0.5 + gradient->offset_x), end_x = half * cos (angle);
  double center_y = box.top + height * (0.5 + gradient->offset_y), end_y = -half * sin (angle);

  plan->rules->place_axis (&center_x, &end_x, scale, shape == LQ_GRADIENT_LINEAR);
  plan->rules->place_axis (&center_y, &end_y, scale, shape == LQ_GRADIENT_LINEAR);

  double squared = MAX (end_x * end_x + end_y * end_y, 1e-6);
  LqGradientShapeParams params = { shape, (float) center_x, (float) center_y, (float) (end_x / squared),
                                   (float) (end_y / squared) };

  return lq_gradient_at (plan, LQ_RAMP_OF (gradient), gradient->dither,
                         lq_mask (lq_field (plan->graph, LQ_RUN (gradient_shape, params))), (LqMask) { 0 });
}

/* Averages blocks of 2 by 2 texels, in place. */
static void
halve_pattern (LqPattern *pattern)
{
  int width = (pattern->width + 1) / 2, height = (pattern->height + 1) / 2;
  guint8 *out = pattern->pixels;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++, out += 4)
      {
        int sum[4] = { 0 };

        for (int corner = 0; corner < 4; corner++)
          {
            gsize column = MIN (2 * x + corner % 2, pattern->width - 1),
                  row = MIN (2 * y + corner / 2, pattern->height - 1);
            const guint8 *in = pattern->pixels + 4 * (row * pattern->width + column);

            for (int c = 0; c < 4; c++)
              sum[c] += c < 3 ? in[c] * in[3] : in[3];
          }
        for (int c = 0; c < 4; c++)
          out[c] = (guint8) (c < 3 ? (sum[c] + sum[3] / 2) / MAX (sum[3], 1) : (sum[3] + 2) / 4);
      }
  pattern->width = width;
  pattern->height = height;
}

LqField *
lq_pattern_fill (LqPlan *plan, const LqPatternControls *controls)
{
  LqPattern *pattern = lq_pattern_parse (controls->pattern, plan->error ? NULL : &plan->error);
  double scale = controls->pattern_scale, angle = lq_radians (controls->pattern_angle);
  double x = controls->phase_x + (controls->link ? plan->scene.pattern_x : lq_plan_document (plan).left);
  double y = controls->phase_y + (controls->link ? plan->scene.pattern_y : lq_plan_document (plan).top);

  if (!pattern)
    return plan->picture;
  while (scale <= 0.5 && !plan->style->options->pixel_art)
    {
      halve_pattern (pattern);
      scale *= 2;
    }

  gsize count = (gsize) pattern->width * pattern->height;
  LqPatternParams params = { pattern->width,
                             pattern->height,
                             (float) round (x),
                             (float) round (y),
                             (float) (cos (angle) / scale),
                             (float) (sin (angle) / scale),
                             plan->style->options->pixel_art };

  convert (plan, "R~G~B~A u8", pattern->pixels, (long) count);
  return lq_field (plan->graph, LQ_RUN (pattern, params),
                   .table = g_bytes_new_with_free_func (pattern->pixels, 4 * count, g_free, pattern));
}
