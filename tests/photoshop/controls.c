/* Every control of Photoshop's ten effects, and of the style itself, changes the picture. The controls come
 * from their declarations, so a new one is tested with no change here. */
#include <math.h>
#include <string.h>

#include "photoshop/mapping.h"
#include "samples.h"
#include "style/controls.h"
#include "style/json.h"
#include "style/number.h"
#include "support/draw.h"

#define SIDE 64
#define VISIBLE_LEVELS 0.4 /* dither moves a value by half a level at most */

/* A faint speck, and a block with a step in its color and a round hole that lies off the middle and reaches
 * the left border. A tab at the right border meets it when the layer is wrapped. */
static Picture *
make_layer (void)
{
  Picture *layer = picture_new (SIDE, SIDE);

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      {
        double hole = hypot (x - 18.3, y - 27.6) - 6;
        float alpha = (x < 44 || x > 60) && y >= 14 && y < 50 ? (float) CLAMP (hole, 0, 1)
                      : x > 48 && x < 60 && y == 6            ? 0.2f
                                                              : 0;

        memcpy (layer->pixels[y * SIDE + x], (float[]) { 0.7f, 0.1f + 0.02f * (float) (x % 32), 0.2f, alpha },
                sizeof layer->pixels[0]);
      }
  return layer;
}

static Picture *
draw (const LqStyle *style)
{
  g_autoptr (Picture) layer = make_layer (), backdrop = picture_new (SIDE, SIDE);
  g_autofree char *json = lq_style_to_json (style);
  GeglNode *styler = NULL;

  for (int i = 0; i < SIDE * SIDE; i++)
    memcpy (backdrop->pixels[i], (float[]) { 0.3f, 0.5f, 0.6f, 1 }, sizeof backdrop->pixels[0]);

  g_autoptr (GeglNode) graph = picture_graph (layer, backdrop, &styler);

  gegl_node_set (styler, "style", json, "pattern-x", 5.0, NULL);
  return picture_from_node (styler, SIDE, SIDE);
}

static void
set_if_present (LqSettings *settings, const char *name, const char *text)
{
  const LqParam *param = lq_schema_find (settings->schema, name);
  double number = 0;

  if (param && param->type <= LQ_PARAM_FLAG && lq_number_parse (text, &number))
    g_assert_true (lq_param_set_number (param, settings, number, NULL));
  else if (param)
    g_assert_true (lq_param_set_text (param, settings, text, NULL));
}

/* Makes `param->when` hold. */
static void
switch_on (LqSettings *settings, const LqParam *param)
{
  g_auto (GStrv) terms = lq_split_words (param->when ? param->when : "", "&");

  for (char **term = terms; *term; term++)
    {
      g_auto (GStrv) words = lq_split_words (*term, " !{,}");

      if (!words[1])
        set_if_present (settings, words[0], strchr (*term, '!') ? "0" : "1");
      else if (!strchr (*term, '!'))
        set_if_present (settings, words[0], words[1]);
    }
  g_assert_true (lq_settings_uses (settings, param));
}

/* Some controls act only on what another one makes. */
static void
set_the_stage (LqStyle *style, LqSettings *effect, const LqParam *param)
{
  static const char *const needs[][3] = {
    { "contour-antialias", "contour", "sawtooth" },
    { "gloss-antialias", "gloss-contour", "sawtooth" },
    { "seed", "noise", "0.5" },
    { "shininess", "specular", "1" },
    { "overprint", "opacity", "0.5" },
    { "overprint", "position", "inside" },
    { "blend-mode", "opacity", "0.7" },
    { "offset-x", "angle", "30" },
    { "tolerance", "corners", "miter" },
    { "blend-mode", "color", "#e04080" },
    { "shadow-mode", "shadow-color", "#e04080" },
    { "highlight-mode", "highlight-color", "#e04080" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (needs); i++)
    if (strcmp (param->name, needs[i][0]) == 0)
      set_if_present (effect, needs[i][1], needs[i][2]);
  set_if_present (&style->options->settings, "fill-opacity", "0.6");
  set_if_present (&style->options->settings, "light-angle", "-20");
}

static void
set_other_value (LqSettings *settings, const LqParam *param)
{
  static const char *const texts[] = { [LQ_PARAM_COLOR] = "#20c0a0",
                                       [LQ_PARAM_CURVE] = "cove",
                                       [LQ_PARAM_GRADIENT] = "#0f0, #00f",
                                       [LQ_PARAM_PATTERN] = "dots" };
  double now = lq_param_number (param, settings), low = 0, high = 0;

  lq_param_slider_range (param, &low, &high);

  double step = param->unit == LQ_UNIT_PIXELS || param->type == LQ_PARAM_SEED ? 3
                : param->type == LQ_PARAM_INTEGER                             ? round (0.1 * (high - low))
                                                                              : 0.3 * (high - low);

  if (param->type >= LQ_PARAM_COLOR)
    set_if_present (settings, param->name, texts[param->type]);
  else if (param->type == LQ_PARAM_FLAG)
    g_assert_true (lq_param_set_number (param, settings, now == 0, NULL));
  else
    g_assert_true (lq_param_set_number (param, settings, now + step <= high ? now + step : now - step, NULL));
}

/* Every choice must differ from each other one. Blend modes have their own test, so three of them do here. */
static void
check_control (LqStyle *style, LqSettings *settings, const LqParam *param)
{
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func (g_free);
  int count = !param->choices                           ? 2
              : param->choices == lq_blend_mode_choices ? 3
                                                        : lq_choice_count (param->choices);

  for (int value = 0; value < count; value++)
    {
      if (param->choices)
        lq_param_set_number (param, settings, value, NULL);
      else if (value > 0)
        set_other_value (settings, param);
      g_ptr_array_add (pictures, draw (style));
      for (int earlier = 0; earlier < value; earlier++)
        if (picture_difference (pictures->pdata[earlier], pictures->pdata[value]) < VISIBLE_LEVELS)
          {
            g_test_message ("%s: values %d and %d draw the same", param->name, earlier, value);
            g_test_fail ();
          }
    }
}

static void
test_effect (gconstpointer data)
{
  const LqSchema *schema = data;

  for (int i = 0; i < 2 * schema->n_params; i++)
    {
      const LqParam *param = &schema->params[i / 2];
      g_autoptr (LqStyle) style = lq_style_new ();
      LqSettings *effect = lq_style_append (style, schema);

      set_if_present (&style->options->settings, "edges", i % 2 ? "photoshop" : "exact");
      if (schema->tier == LQ_TIER_BEVEL /* for Stroke Emboss */ || g_str_equal (param->name, "outlined"))
        set_if_present (lq_style_append (style, &lq_outline_schema), "color", "#888");
      switch_on (effect, param);
      set_the_stage (style, effect, param);
      g_test_message ("%s, %s edges", param->name, i % 2 ? "photoshop" : "exact");
      check_control (style, effect, param);
    }
}

static void
test_style_options (void)
{
  for (int i = 0; i < lq_style_schema.n_params; i++)
    {
      const LqParam *param = &lq_style_schema.params[i];
      g_autoptr (LqStyle) style = lq_style_new ();

      set_if_present (&style->options->settings, "fill-opacity", "0.6");
      set_if_present (lq_style_append (style, &lq_bevel_schema), "global-light", "1");
      set_if_present (lq_style_append (style, &lq_color_overlay_schema), "opacity", "0.5");
      lq_style_append (style, &lq_outline_schema);
      switch_on (&style->options->settings, param);
      /* Blend If has a test of its own. */
      if (!lq_param_is_text (param) && !param->hidden && !lq_blend_if_owns (param))
        check_control (style, &style->options->settings, param);
    }
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  for (const LqMapping *mapping = lq_mappings; mapping->schema; mapping++)
    {
      g_autofree char *path = g_strconcat ("/controls/", mapping->schema->name, NULL);

      g_test_add_data_func (path, mapping->schema, test_effect);
    }
  g_test_add_func ("/controls/style", test_style_options);
  return g_test_run ();
}
