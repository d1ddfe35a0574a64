/* GIMP's own dialog for our filters: what it shows, and that the plug-in takes over what was set there. */
#include "layers/filter.h"
#include "sitting.h"

#define SHADOW_AND_OUTLINE                                                                                   \
  "{ \"light-angle\": 180, \"effects\": [ { \"effect\": \"outline\", \"color\": \"#fff\" }, { \"effect\": "  \
  "\"drop-shadow\", "                                                                                        \
  "\"color\": \"#f00\", \"opacity\": 1, \"size\": 0, \"distance\": 10, \"global-light\": true } ] }"

static const char *
key_of (const char *property, const char *key)
{
  return gegl_operation_get_property_key (LQ_OPERATION, property, key);
}

/* The one text on show is the line about the editor. */
static void
test_page (void)
{
  guint count = 0;
  g_autofree GParamSpec **properties = gegl_operation_list_properties (LQ_OPERATION, &count);

  for (guint i = 0; i < count; i++)
    if (G_IS_PARAM_SPEC_STRING (properties[i]) && !key_of (properties[i]->name, "error"))
      g_assert_cmpstr (key_of (properties[i]->name, "visible"), ==, "0");
  assert_mentions (g_param_spec_get_nick (gegl_operation_find_property (LQ_OPERATION, "editor")),
                   "Layer > Layer Style");
  for (const LqSchema *const *kind = lq_effect_schemas; *kind; kind++)
    if ((*kind)->tier != LQ_TIER_NODE)
      {
        g_assert_cmpstr (g_param_spec_get_nick (gegl_operation_find_property (LQ_OPERATION, (*kind)->name)),
                         ==, (*kind)->label);
        g_assert_null (key_of ((*kind)->name, "visible"));
      }
}

static void
assert_adjusted (GimpImage *image)
{
  g_assert_cmphex (shown_at (image, 120, 90 - 42), ==, GROUND);
  g_assert_cmphex (shown_at (image, 120, 90 + 58), ==, RED);
  g_assert_cmphex (shown_at (image, 120, 90), !=, ORANGE);
}

static void
test_switches_and_light (void)
{
  GimpImage *image = start_sitting ();
  GimpLayer *disc = add_disc (image, NULL, 120, 90, 40);

  run_on ("style", disc, "style", SHADOW_AND_OUTLINE, NULL);
  g_object_set (gimp_drawable_filter_get_config (lq_layer_style_filter (disc)), "outline", "off",
                "color-overlay", "on", "set-light", TRUE, "light-angle", 90.0, "scale", 2.0, NULL);
  lq_filter_commit (lq_layer_style_filter (disc));
  assert_adjusted (image);
  image = save_and_reopen (image);
  disc = top_layer (image);
  assert_adjusted (image);

  /* A command folds them into the style, so that they hide nothing that is set later. */
  run_on ("scale", disc, "scale", 1.0, NULL);
  assert_adjusted (image);
  g_assert_cmpfloat (number_of (disc, "drop-shadow", "distance"), ==, 20);
  run_on ("style", disc, "style", SHADOW_AND_OUTLINE, NULL);
  g_assert_cmphex (shown_at (image, 120, 90 - 42), ==, 0xffffffff);
  g_assert_cmphex (shown_at (image, 120 + 48, 90), ==, RED);
}

static void
test_stock (void)
{
  static const char *const cases[][4] = { { "lacquer:gradient-overlay", "gradient", "fade",
                                            "#fff, #fff / 1, 0" },
                                          { "lacquer:inner-glow", "contour", "ring", "ring" },
                                          { "lacquer:pattern-overlay", "pattern", "weave", "weave" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *choice = g_strconcat (cases[i][1], "-stock", NULL);
      GimpImage *images[] = { start_sitting (), start_sitting (), start_sitting () };
      const char *names[] = { choice, cases[i][1], NULL };

      for (int k = 0; k < 3; k++)
        {
          GimpDrawable *disc = GIMP_DRAWABLE (add_disc (images[k], NULL, 120, 90, 40));
          GimpDrawableFilter *filter = gimp_drawable_filter_new (disc, cases[i][0], "");

          if (names[k])
            g_object_set (gimp_drawable_filter_get_config (filter), names[k], cases[i][2 + k], NULL);
          gimp_drawable_append_filter (disc, filter);
        }

      g_autoptr (GeglBuffer) chosen = look_at (save_and_reopen (images[0]));

      g_assert_cmpint (levels_from (images[1], chosen), ==, 0);
      g_assert_cmpint (levels_from (images[2], chosen), >, 10);
    }
}

void
add_own_way_tests (void)
{
  g_test_add_func ("/own-ways/page", test_page);
  g_test_add_func ("/own-ways/switches-and-light", test_switches_and_light);
  g_test_add_func ("/own-ways/stock", test_stock);
}
