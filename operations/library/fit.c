#include "library/fit.h"

#include <math.h>

#define MIN_FACTOR 0.05
#define MAX_FACTOR 6
/* Shapes within this ratio of what a style was made for take it as it is. */
#define NEAR_ENOUGH 1.3
#define STEPS_PER_DOUBLING 3
/* How many times the shapes' thickness an effect may measure before it swamps them. */
#define SWAMPING_RATIO 1.5

double
lq_fit_factor (double made_for, double thickness)
{
  double doublings = made_for > 0 && thickness > 0 ? log2 (thickness / made_for) : 0;
  double factor = exp2 (round (doublings * STEPS_PER_DOUBLING) / STEPS_PER_DOUBLING);

  return fabs (doublings) < log2 (NEAR_ENOUGH) ? 1
                                               : round (100 * CLAMP (factor, MIN_FACTOR, MAX_FACTOR)) / 100;
}

static double
largest_size (const LqStyle *style)
{
  double largest = 0;

  for (guint i = 0; i < style->effects->len; i++)
    {
      const LqSettings *effect = style->effects->pdata[i];

      for (const LqParam *param = effect->schema->params;
           param < effect->schema->params + effect->schema->n_params; param++)
        if (effect->enabled && effect->schema->tier > LQ_TIER_REPAINT && param->unit == LQ_UNIT_PIXELS
            && !param->advanced)
          largest = MAX (largest, lq_param_number (param, effect));
    }
  return largest;
}

double
lq_style_fit_factor (const LqStyle *style, double thickness)
{
  double made_for = style->options->thickness;

  return made_for > 0 ? lq_fit_factor (made_for, thickness)
                      : MIN (1, lq_fit_factor (largest_size (style) / SWAMPING_RATIO, thickness));
}
