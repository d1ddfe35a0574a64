#include "random.h"

#include <math.h>

#include "style/curve.h"
#include "style/pattern.h"
#include "support/by-name.h"

/* No test of these pictures needs the true coverage, which takes longer than most effects. */
#define EDGE_SAMPLES 2

static gboolean
one_in (GRand *random, int count)
{
  return g_rand_int_range (random, 0, count) == 0;
}

static void
paint_something (GRand *random, Picture *picture)
{
  static const char *const colors[] = { "#d04030", "#ffffff", "#000000", "#2f7fd080", "#40a06014" };
  double x = g_rand_double_range (random, 0, picture->width),
         y = g_rand_double_range (random, 0, picture->height);
  double size = g_rand_double_range (random, 0.2, 30);
  const double disc[] = { x, y, size }, box[] = { floor (x) - 0.5, floor (y) - 0.5, x + size, y + size },
               bar[] = { x, y, size * 12, g_rand_double_range (random, 0.2, 4) };
  const double *const numbers[] = { disc, box, bar };
  Shape *const shapes[] = { shape_disc, shape_box, shape_bar };
  int kind = g_rand_int_range (random, 0, G_N_ELEMENTS (shapes));

  picture_paint_sampled (picture, shapes[kind], numbers[kind], random_item (random, colors), EDGE_SAMPLES);
}

Picture *
random_picture (GRand *random, int width, int height)
{
  static const float wild[] = { NAN, INFINITY, -INFINITY, -3, 1e30f, 1e-40f, 7 };
  Picture *picture =
      one_in (random, 5) ? picture_new_filled (width, height, "#6080a0") : picture_new (width, height);
  gboolean is_noise = one_in (random, 8);

  for (int count = g_rand_int_range (random, 0, 4); count > 0; count--)
    paint_something (random, picture);
  for (int i = 0; is_noise && i < 4 * width * height; i++)
    picture->pixels[i / 4][i % 4] = (float) g_rand_double (random);
  if (one_in (random, 10))
    picture->pixels[g_rand_int_range (random, 0, width * height)][g_rand_int_range (random, 0, 4)] =
        random_item (random, wild);
  return picture;
}

static double
random_number (GRand *random, const LqParam *param)
{
  double low = param->min, high = param->choices ? lq_choice_count (param->choices) - 1 : param->max;
  /* The longest lengths take a hundred times as long to draw, so they come up less often. */
  gboolean is_length = param->unit == LQ_UNIT_PIXELS;

  /* Larger cells would hold the whole of a test's layer, and the smallest take long. */
  if (high == LQ_MAX_CELL_SIDE)
    return g_rand_int_range (random, 12, 90);
  if (one_in (random, 8))
    return low;
  if (one_in (random, is_length ? 100 : 8))
    return high;
  if (param->type != LQ_PARAM_NUMBER)
    return round (g_rand_double_range (random, low, high));
  if (!one_in (random, is_length ? 100 : 4))
    lq_param_slider_range (param, &low, &high);
  return low + (high - low) * pow (g_rand_double (random), is_length ? 3 : 1);
}

static const char *
random_text (GRand *random, const LqParam *param)
{
  static const char *const colors[] = { "#000", "#fff", "#ff000080", "#1234", "#0000" };
  static const char *const gradients[] = { "#f00", "#000, #fff", "#f00 0 0.5, #00f 0.5 1",
                                           "#f000, ~0.1, #0f0, #00f / 1, 0" };
  const LqChoice *stock = param->type == LQ_PARAM_CURVE ? lq_stock_curves : lq_stock_patterns;

  return param->type == LQ_PARAM_COLOR ? random_item (random, colors)
         : param->type == LQ_PARAM_GRADIENT
             ? random_item (random, gradients)
             : stock[g_rand_int_range (random, 0, lq_choice_count (stock))].nick;
}

void
randomize_param (GRand *random, LqSettings *settings, const LqParam *param)
{
  if (param->hidden || !one_in (random, 3))
    return;
  if (param->type >= LQ_PARAM_COLOR)
    g_assert_true (lq_param_set_text (param, settings, random_text (random, param), NULL));
  else
    g_assert_true (lq_param_set_number (param, settings, random_number (random, param), NULL));
}

void
randomize_settings (GRand *random, LqSettings *settings)
{
  for (int i = 0; i < settings->schema->n_params; i++)
    randomize_param (random, settings, &settings->schema->params[i]);
}

LqStyle *
random_style (GRand *random)
{
  LqStyle *style = lq_style_new ();
  int n_schemas = (int) g_strv_length ((char **) lq_effect_schemas);

  randomize_settings (random, &style->options->settings);
  for (int count = g_rand_int_range (random, 1, 5); count > 0; count--)
    {
      const LqSchema *schema = lq_effect_schemas[g_rand_int_range (random, 0, n_schemas)];

      if (schema->tier != LQ_TIER_NODE)
        randomize_settings (random, lq_style_add (style, schema->name));
    }
  return style;
}

void
set_properties (GeglNode *node, const LqSettings *properties)
{
  for (int i = 0; i < properties->schema->n_params; i++)
    {
      const LqParam *param = &properties->schema->params[i];

      if (param->type == LQ_PARAM_COLOR)
        {
          GeglColor *color = gegl_color_new ("black");
          LqColor value = lq_param_color (param, properties);

          gegl_color_set_pixel (color, babl_format (PICTURE_FORMAT), &value);
          gegl_node_set (node, param->name, color, NULL);
          g_object_unref (color);
        }
      else if (lq_param_is_text (param))
        gegl_node_set (node, param->name, lq_param_text (param, properties), NULL);
      else if (param->type == LQ_PARAM_NUMBER)
        gegl_node_set (node, param->name, lq_param_number (param, properties), NULL);
      else
        gegl_node_set (node, param->name, lq_int (properties, param->name), NULL);
    }
}
