/* What comes out of .asl and .grd files, and what goes into them. Expected colors are worked out by hand. */
#include <babl/babl.h>
#include <string.h>

#include "library/file.h"
#include "samples.h"
#include "style/gradient.h"

static LqStyle *
import_one (GBytes *file, const char *name, GString *notes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) styles = lq_styles_from_bytes (file, name, notes, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (styles->len, ==, 1);
  return g_ptr_array_steal_index (styles, 0);
}

static LqStyle *
import_settings (const LqItem *settings, GString *notes)
{
  g_autoptr (GBytes) file = sample_asl (NULL, settings, 1);

  return import_one (file, "", notes);
}

static void
assert_mentions (const GString *notes, const char *const *phrases)
{
  for (; *phrases; phrases++)
    if (!strstr (notes->str, *phrases))
      g_test_fail_printf ("“%s” is missing from: %s", *phrases, notes->str);
}

static void
test_colors (void)
{
  static const struct
  {
    const char *model, *keys[4];
    double values[4];
    int expected[3];
  } colors[] = {
    { "RGBC", { "Rd  ", "Grn ", "Bl  " }, { 10, 20, 250 }, { 10, 20, 250 } },
    { "RGBC", { "redFloat", "greenFloat", "blueFloat" }, { 1, 0.2, 0 }, { 255, 51, 0 } },
    { "HSBC", { "H   ", "Strt", "Brgh" }, { 210, 50, 80 }, { 102, 153, 204 } },
    { "HSBC", { "H   ", "Strt", "Brgh" }, { 348, 100, 100 }, { 255, 0, 51 } },
    { "LbCl", { "Lmnc", "A   ", "B   " }, { 50, 0, 0 }, { 119, 119, 119 } },
    { "LbCl", { "Lmnc", "A   ", "B   " }, { 54.29, 80.81, 69.89 }, { 255, 0, 0 } },
    { "CMYC", { "Cyn ", "Mgnt", "Ylw ", "Blck" }, { 0, 50, 100, 20 }, { 204, 102, 0 } },
    { "Grsc", { "Gry " }, { 20 }, { 204, 204, 204 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (colors); i++)
    {
      LqItem *effect = NULL;
      g_autoptr (LqItem) settings = sample_settings ("SoFi", &effect);
      LqItem *object = lq_item_add_object (effect, "Clr ", colors[i].model);

      for (int k = 0; k < 4 && colors[i].keys[k]; k++)
        lq_item_add_number (object, colors[i].keys[k], LQ_ITEM_DOUBLE, colors[i].values[k]);

      g_autoptr (LqStyle) style = import_settings (settings, NULL);
      LqColor color = EFFECT_OF (LqColorOverlaySettings, style, 0)->color;

      g_assert_cmpfloat_with_epsilon (255 * color.r, colors[i].expected[0], 0.6);
      g_assert_cmpfloat_with_epsilon (255 * color.g, colors[i].expected[1], 0.6);
      g_assert_cmpfloat_with_epsilon (255 * color.b, colors[i].expected[2], 0.6);
    }
}

static guint32
pixel_at (const LqPattern *pattern, gsize index)
{
  guint32 bytes = 0;

  memcpy (&bytes, pattern->pixels + 4 * index, sizeof bytes);
  return GUINT32_FROM_BE (bytes);
}

static void
test_patterns (void)
{
  /* The 32-bit values are the floats 1, 1/2 and 1/4, which are linear light. */
  static const struct
  {
    SamplePattern stored;
    guint32 left, right;
  } tiles[] = {
    { { LQ_IMAGE_BITMAP, 1, .n_planes = 1, FALSE, { 0xff }, { 0 } }, 0x000000ff, 0xffffffff },
    { { LQ_IMAGE_GRAY, 8, .n_planes = 2, TRUE, { 0x40, 0x80 }, { 0xc0, 0xff } }, 0x40404080, 0xc0c0c0ff },
    { { LQ_IMAGE_GRAY, 16, .n_planes = 1, FALSE, { 32768 }, { 8192 } }, 0xffffffff, 0x404040ff },
    { { LQ_IMAGE_GRAY, 32, .n_planes = 2, TRUE, { 0x3f000000, 0x3e800000 }, { 0, 0x3f800000 } },
      0xbcbcbc40,
      0x000000ff },
    { { LQ_IMAGE_INDEXED, 8, .n_planes = 1, FALSE, { 1 }, { 255 } }, 0x01fe07ff, 0xff0007ff },
    { { LQ_IMAGE_RGB, 8, .n_planes = 4, TRUE, { 1, 2, 3, 4 }, { 5, 6, 7, 8 } }, 0x01020304, 0x05060708 },
    { { LQ_IMAGE_RGB, 16, .n_planes = 3, FALSE, { 32768, 0, 8192 }, { 0 } }, 0xff0040ff, 0x000000ff },
    { { LQ_IMAGE_CMYK, 8, .n_planes = 5, TRUE, { 255, 0, 255, 255, 9 }, { 255, 255, 85, 153, 255 } },
      0xff00ff09,
      0x999933ff },
    { { LQ_IMAGE_MULTICHANNEL, 8, .n_planes = 2, FALSE, { 0x10, 1 }, { 0x20, 2 } }, 0x101010ff, 0x202020ff },
    { { LQ_IMAGE_DUOTONE, 8, .n_planes = 1, FALSE, { 0x10 }, { 0x20 } }, 0x101010ff, 0x202020ff },
    { { LQ_IMAGE_LAB, 8, .n_planes = 3, FALSE, { 255, 128, 128 }, { 128, 128, 128 } },
      0xffffffff,
      0x777777ff },
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (tiles); i++)
    {
      SamplePattern stored = tiles[i / 2].stored;

      stored.packed = i % 2 == 1;
      stored.width = 16;
      stored.height = 3;

      g_autoptr (GBytes) file = sample_pattern_asl (&stored, 1);
      g_autoptr (LqStyle) style = import_one (file, "", NULL);
      g_autoptr (GBytes) exported = sample_export (style, NULL);
      g_autoptr (LqStyle) again = import_one (exported, "", NULL);
      g_autoptr (LqPattern) pattern =
          lq_pattern_parse (EFFECT_OF (LqPatternOverlaySettings, again, 0)->pattern, NULL);

      g_assert_cmpint (pattern->width, ==, 16);
      g_assert_cmpint (pattern->height, ==, 3);
      for (gsize p = 0; p < 48; p++)
        g_assert_cmphex (pixel_at (pattern, p), ==, p % 16 < 8 ? tiles[i / 2].left : tiles[i / 2].right);
    }
}

static void
test_names (void)
{
  LqItem *effect = NULL;
  g_autoptr (LqItem) settings = sample_settings ("SoFi", &effect);
  g_autoptr (GBytes) file = sample_asl (NULL, settings, 3);
  g_autoptr (GPtrArray) all = lq_styles_from_bytes (file, NULL, NULL, NULL);
  g_autoptr (LqStyle) first = import_one (file, "", NULL), named = import_one (file, "STYLE 2", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (all->len, ==, 3);
  g_assert_cmpstr (first->options->name, ==, "Style 0");
  g_assert_cmpstr (named->options->name, ==, "Style 2");
  g_assert_true (named->options->edges == LQ_EDGES_PHOTOSHOP);
  g_assert_null (lq_styles_from_bytes (file, "Style 3", NULL, &error));
  g_assert_error (error, LQ_ERROR, LQ_ERROR_NOT_FOUND);
}

/* Lengths are stored as drawn, whatever the master scale: a third of Photoshop's renders show it. */
static void
test_style_options (void)
{
  LqItem *effect = NULL;
  g_autoptr (LqItem) settings = sample_settings ("DrSh", &effect);
  g_autoptr (GString) notes = g_string_new (NULL);

  lq_item_add_unit (settings->first, "Scl ", "#Prc", 200);
  lq_item_add_unit (effect, "blur", "#Pxl", 7);
  lq_item_add_unit (effect, "lagl", "#Ang", 45);
  lq_item_add_number (effect, "uglg", LQ_ITEM_FLAG, TRUE);
  lq_item_add_unit (lq_item_add_object (settings, "blendOptions", "blendOptions"), "fillOpacity", "#Prc", 35);

  g_autoptr (LqStyle) style = import_settings (settings, notes);

  g_assert_cmpfloat (EFFECT_OF (LqDropShadowSettings, style, 0)->size, ==, 7);
  g_assert_cmpfloat (style->options->light_angle, ==, 45);
  g_assert_cmpfloat (style->options->fill_opacity, ==, 0.35);
  g_assert_cmpstr (notes->str, ==, "");
}

static void
test_import_notes (void)
{
  LqItem *effect = NULL;
  g_autoptr (LqItem) settings = sample_settings ("patternFill", &effect);
  LqItem *options = lq_item_add_object (settings, "blendOptions", "blendOptions");
  LqItem *off = lq_item_add_object (settings->first, "ChFX", "ChFX");
  g_autoptr (GString) notes = g_string_new (NULL);

  sample_refer_to_pattern (effect, "absent");
  lq_item_add_enum (effect, "Md  ", "BlnM", "futureMode");
  lq_item_add_unit (effect, "Opct", "#Prc", 250);
  lq_item_add_number (effect, "futureKey", LQ_ITEM_FLAG, TRUE);
  sample_add_noise_gradient (lq_item_add_object (settings->first, "GrFl", "GrFl"), "HSBl");
  lq_item_add_object (lq_item_add_object (settings->first, "SoFi", "SoFi"), "Clr ", "BkCl");
  lq_item_add_number (off, "enab", LQ_ITEM_FLAG, FALSE);
  lq_item_add_number (off, "futureKey", LQ_ITEM_FLAG, TRUE);
  lq_item_add_enum (options, "knockout", "knockoutType", "deep");
  lq_item_add_number (options, "blendClipped", LQ_ITEM_FLAG, TRUE);
  lq_item_add_unit (options, "Opct", "#Prc", 50);

  g_autoptr (LqStyle) style = import_settings (settings, notes);

  assert_mentions (notes,
                   (const char *[]) { "Style 0", "Pattern Overlay > Pattern (Sample)", "futureMode",
                                      "Pattern Overlay > Opacity", "futureKey", "noise gradient",
                                      "Color Overlay > Color", "knockout", "Options > Opacity", NULL });
  g_assert_null (strpbrk (notes->str, "\n"));
  g_assert_null (strstr (notes->str, "Satin"));
  g_assert_null (strstr (notes->str, "blendClipped"));
  g_assert_cmpuint (style->effects->len, ==, 4);
  g_assert_false (EFFECT_OF (LqSettings, style, 0)->enabled);
  g_assert_false (EFFECT_OF (LqSettings, style, 3)->enabled);
}

static void
test_export_notes (void)
{
  g_autoptr (LqStyle) style = sample_style ();
  g_autoptr (GString) notes = g_string_new (NULL);
  LqBevelSettings *bevel = NULL;

  g_bytes_unref (sample_export (style, notes));
  g_assert_cmpstr (notes->str, ==, "");

  bevel = (LqBevelSettings *) lq_style_append (style, &lq_bevel_schema);
  bevel->technique = LQ_TECHNIQUE_ROUND;
  bevel->size = 300;
  bevel->shadow_color.a = 0.5f;
  ((LqOutlineSettings *) lq_style_append (style, &lq_outline_schema))->corners = LQ_CORNERS_MITER;
  style->options->edges = LQ_EDGES_EXACT;
  g_bytes_unref (sample_export (style, notes));
  assert_mentions (notes, (const char *[]) { "Grün", "Emboss (too many", "Emboss > Technique",
                                             "Emboss > Size", "Shadow color", "Outline > Corners", NULL });
  g_assert_null (strstr (notes->str, "Edges"));
}

static void
test_blending_options (void)
{
  g_autoptr (LqStyle) style = sample_style ();
  g_autoptr (GBytes) file = sample_export (style, NULL);
  g_autoptr (LqStyle) again = import_one (file, "", NULL);

  g_assert_cmpint (again->options->blend_mode, ==, LQ_BLEND_SCREEN);
  g_assert_true (again->options->blend_if_green && !again->options->blend_if_gray);
  g_assert_cmpint (again->options->green_show_from, ==, 40);
  g_assert_cmpint (again->options->green_under_hide_above, ==, 200);
}

static void
test_no_silent_loss (void)
{
  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    {
      if ((*schema)->tier == LQ_TIER_NODE)
        continue;

      g_autoptr (LqStyle) style = lq_style_new ();
      g_autoptr (GString) notes = g_string_new (NULL);

      lq_style_append (style, *schema)->enabled = FALSE;

      g_autoptr (GBytes) file = sample_export (style, notes);
      g_autoptr (LqStyle) again = import_one (file, "", NULL);

      g_assert_true ((*schema)->in_photoshop ? again->effects->len == 1
                                             : strstr (notes->str, (*schema)->label) != NULL);
    }
}

static void
test_grd (void)
{
  g_autoptr (GBytes) file = sample_grd ();
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autoptr (LqStyle) fire = import_one (file, "", notes), noise = import_one (file, "static", notes);
  g_autoptr (LqGradient) stops =
      lq_gradient_parse (EFFECT_OF (LqGradientOverlaySettings, noise, 0)->gradient, NULL);
  float most_red = 0, most_green = 0;

  g_assert_cmpstr (EFFECT_OF (LqGradientOverlaySettings, fire, 0)->gradient, ==,
                   "#000000 0, ~0.4, #ff0000 0.25, #ffffff 1");
  g_assert_cmpfloat (EFFECT_OF (LqGradientOverlaySettings, fire, 0)->smoothness, ==, 0.25);
  assert_mentions (notes, (const char *[]) { "Fire", "not in the file", "\n", "noise gradient", NULL });
  for (guint i = 0; i < stops->colors->len; i++)
    {
      most_red = MAX (most_red, g_array_index (stops->colors, LqStop, i).color.r);
      most_green = MAX (most_green, g_array_index (stops->colors, LqStop, i).color.g);
    }
  g_assert_cmpfloat (most_red, <=, 0.4001);
  g_assert_cmpfloat (most_green, >, 0.5);
  g_assert_cmpuint (stops->opacities->len, >, 0);
}

static void
test_old_grd (void)
{
  g_autoptr (GBytes) file = sample_old_grd ();
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autoptr (LqStyle) first = import_one (file, "Custom", notes),
                      second = import_one (file, "custom 2", NULL);
  g_autoptr (LqGradient) faint =
      lq_gradient_parse (EFFECT_OF (LqGradientOverlaySettings, second, 0)->gradient, NULL);

  g_assert_cmpstr (EFFECT_OF (LqGradientOverlaySettings, first, 0)->gradient, ==,
                   "#ff8000 0, ~0.25, #cccccc 0.5, #ffffff 1");
  g_assert_cmpfloat_with_epsilon (g_array_index (faint->opacities, LqStop, 0).color.a, 0.2, 1e-6);
  assert_mentions (notes, (const char *[]) { "not in the file", NULL });
}

static void
test_pat (void)
{
  static const SamplePattern tiles[] = { { LQ_IMAGE_INDEXED, 8, TRUE, 16, 3, 1, FALSE, { 1 } },
                                         { LQ_IMAGE_RGB, 8, FALSE, 16, 1, 4, TRUE, { 1, 2, 3, 4 } } };
  g_autoptr (GBytes) file = sample_pat (tiles, 2);

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (LqStyle) style = import_one (file, i == 0 ? "Sample" : "Sample 2", NULL);
      g_autoptr (LqPattern) pattern =
          lq_pattern_parse (EFFECT_OF (LqPatternOverlaySettings, style, 0)->pattern, NULL);

      g_assert_cmphex (pixel_at (pattern, 0), ==, i == 0 ? 0x01fe07ff : 0x01020304);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  babl_init ();
  g_test_add_func ("/import/colors", test_colors);
  g_test_add_func ("/import/patterns", test_patterns);
  g_test_add_func ("/import/names", test_names);
  g_test_add_func ("/import/style-options", test_style_options);
  g_test_add_func ("/import/notes", test_import_notes);
  g_test_add_func ("/import/grd", test_grd);
  g_test_add_func ("/import/old-grd", test_old_grd);
  g_test_add_func ("/import/pat", test_pat);
  g_test_add_func ("/export/blending-options", test_blending_options);
  g_test_add_func ("/export/notes", test_export_notes);
  g_test_add_func ("/export/no-silent-loss", test_no_silent_loss);
  return g_test_run ();
}
