#include "render/fields.h"

#include <math.h>

#include "kernels/blur.h"
#include "kernels/remap.h"
#include "kernels/resample.h"
#include "render/rules.h"

LqField *
lq_sum (LqPlan *plan, const LqMask *terms, int n_terms, float low, float high)
{
  LqSumParams params = { n_terms, .low = low, .high = high };
  lq_sum_inputs inputs = { 0 };

  for (int i = 0; i < n_terms; i++)
    {
      inputs.terms[i] =
          (LqInput) { terms[i].field, .shift_x = terms[i].shift_x, .shift_y = terms[i].shift_y };
      params.channels[i] = terms[i].channel;
      params.gains[i] = terms[i].gain;
      params.bias += terms[i].bias;
    }
  return lq_field (plan->graph, LQ_RUN_ON (sum, params, inputs), .level = terms[0].field->recipe.level);
}

LqField *
lq_mask_field (LqPlan *plan, LqMask mask)
{
  if (mask.field->recipe.channels == 1 && mask.gain == 1 && mask.bias == 0 && mask.shift_x == 0
      && mask.shift_y == 0)
    return mask.field;
  return lq_sum (plan, &mask, 1, 0, 1);
}

LqField *
lq_sample (LqPlan *plan, LqField *field, double x, double y)
{
  LqShiftParams params = { (float) (x - floor (x)), (float) (y - floor (y)) };

  if (x == 0 && y == 0)
    return field;
  return lq_field (plan->graph, LQ_RUN (shift, params,
                                        .values = { field, LQ_AROUND (1), .shift_x = (int) floor (x),
                                                    .shift_y = (int) floor (y) }));
}

LqMask
lq_mask_move (LqPlan *plan, LqMask mask, double x, double y)
{
  double steps = plan->style->options->pixel_art ? 1 : plan->rules->shift_steps;

  x = round (x * steps) / steps;
  y = round (y * steps) / steps;
  if (x != floor (x) || y != floor (y))
    mask = lq_mask (lq_sample (plan, lq_mask_field (plan, mask), floor (x) - x, floor (y) - y));
  mask.shift_x -= (int) floor (x);
  mask.shift_y -= (int) floor (y);
  return mask;
}

LqField *
lq_larger (LqPlan *plan, LqField *a, LqField *b)
{
  return lq_field (plan->graph, LQ_RUN (larger, lq_no_params, .first = { a }, .second = { b }),
                   .level = a->recipe.level);
}

LqField *
lq_brightness (LqPlan *plan, LqField *picture)
{
  const LqMask terms[] = { { picture, 0, lq_luma (1, 0, 0) },
                           { picture, 1, lq_luma (0, 1, 0) },
                           { picture, 2, lq_luma (0, 0, 1) } };

  return lq_sum (plan, terms, G_N_ELEMENTS (terms), 0, 1);
}

LqField *
lq_blur (LqPlan *plan, LqField *field, double radius, float range)
{
  int steps = (int) lround (radius * LQ_BLUR_STEPS), channels = field->recipe.channels,
      level = field->recipe.level;
  LqBlurParams params = { channels, steps / LQ_BLUR_STEPS, steps % LQ_BLUR_STEPS, range };
  gint64 whole = params.radius,
         total_weight = LQ_BLUR_STEPS * whole * whole + params.fraction * (2 * whole + 1);

  if (steps <= LQ_BLUR_STEPS)
    return field;
  params.shift = MAX ((int) g_bit_storage (total_weight) - 8, 0);
  params.divisor = (float) ((total_weight * LQ_BLUR_UNIT) >> params.shift) / range;

  LqField *columns =
      lq_field (plan->graph, LQ_RUN (blur_columns, params, .values = { field, .reach_y = params.radius + 1 }),
                .channels = channels, .level = level);

  if (radius > LQ_FAR_REACH)
    lq_keep (columns);
  return lq_field (plan->graph,
                   LQ_RUN (blur_rows, params, .values = { columns, .reach_x = params.radius + 1 }),
                   .channels = channels, .level = level);
}

LqField *
lq_soften (LqPlan *plan, LqField *field, double size)
{
  /* Photoshop blurs a size of 1 as it does 2. Fractions below 1 lead up to that. */
  return lq_blur (plan, field, size < 1 ? 1 + size : MAX (size, 2), 1);
}

LqField *
lq_extend (LqPlan *plan, LqField *field, LqRect rect)
{
  LqRect limit = lq_rect_at_level (rect, 0, field->recipe.level);
  LqExtendParams params = { field->recipe.channels, limit.left, limit.top, limit.right, limit.bottom };

  return lq_field (plan->graph, LQ_RUN (extend, params, .values = { field, .limit = limit }),
                   .channels = params.channels, .level = field->recipe.level);
}

/* Along one axis. A long side needs only a copy before and after, and those do not read the whole box. */
static LqField *
repeat (LqPlan *plan, LqField *field, int width, int height, double reach)
{
  const LqMask copies[] = { { field, 0, 1, 0, -width, -height },
                            lq_mask (field),
                            { field, 0, 1, 0, width, height } };
  LqRepeatParams params = { width, height };
  LqInput all = { field, width ? LQ_FAR : 0, height ? LQ_FAR : 0,
                  .limit = width ? (LqRect) { 0, -LQ_FAR, width, LQ_FAR }
                                 : (LqRect) { -LQ_FAR, 0, LQ_FAR, height } };

  if (width + height >= reach)
    return lq_sum (plan, copies, G_N_ELEMENTS (copies), -G_MAXFLOAT, G_MAXFLOAT);
  return lq_field (plan->graph, LQ_RUN (repeat, params, .values = all));
}

LqField *
lq_tile (LqPlan *plan, LqField *field, double reach)
{
  LqRect box = plan->scene.box;

  if (plan->wraps)
    return field;
  return repeat (plan, repeat (plan, field, lq_rect_width (box), 0, reach), 0, lq_rect_height (box), reach);
}

LqLight
lq_light (const LqPlan *plan, double angle, double altitude, const LqLampControls *lamp)
{
  double turn = lq_radians (angle), rise = lq_radians (altitude);
  float width = (float) lq_rect_width (plan->scene.box), height = (float) lq_rect_height (plan->scene.box);

  if (lamp->point_light)
    return (LqLight) { TRUE,
                       { (float) lamp->light_x * width - 0.5f, (float) lamp->light_y * height - 0.5f,
                         (float) lamp->light_height * MAX (width, height) } };
  return (LqLight) {
    FALSE, { (float) (cos (turn) * cos (rise)), (float) (-sin (turn) * cos (rise)), (float) sin (rise) }
  };
}
