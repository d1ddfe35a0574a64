/* What is read from Photoshop documents, and written into them, without GIMP. */
#include <string.h>

#include "documents.h"
#include "library/file.h"
#include "samples.h"
#include "style/blend-if.h"

enum
{
  GROUND,
  GREEN = 2,
  LEVELS,
  FOLDER,
  SHAPE,
  TYPE,
};

static const SampleDocument variants[] = {
  { 8, 8, sample_layers },
  { 8, 8, sample_layers, .depth = 16, .is_large = TRUE },
};

static LqPsd *
read_sample (const SampleDocument *document, GString *notes)
{
  g_autoptr (GBytes) file = sample_psd (document);
  g_autoptr (GError) error = NULL;
  LqPsd *psd = lq_psd_new (file, &error);

  g_assert_no_error (error);
  lq_psd_read_styles (psd, notes, &error);
  g_assert_no_error (error);
  return psd;
}

static void
test_styles (gconstpointer document)
{
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autoptr (LqPsd) psd = read_sample (document, notes);
  const LqStyle *green = lq_psd_layer (psd, GREEN)->style;
  LqBlendIf red;

  g_assert_null (lq_psd_layer (psd, GROUND)->style);
  g_assert_cmpstr (lq_psd_layer (psd, GREEN)->name, ==, "Grün");
  g_assert_cmpuint (green->effects->len, ==, 4);
  g_assert_cmpfloat (EFFECT_OF (LqOutlineSettings, green, 2)->size, ==, 6);
  g_assert_false (EFFECT_OF (LqSettings, green, 3)->enabled);
  g_assert_cmpfloat (green->options->fill_opacity, ==, 0.4);
  g_assert_cmpfloat (green->options->light_angle, ==, 45);
  g_assert_cmpint (green->options->blend_mode, ==, LQ_BLEND_MULTIPLY);
  g_assert_true (lq_blend_if_get (green->options, 1, &red));
  g_assert_cmpint (red.levels[6], ==, 99);
  g_assert_cmpfloat (lq_psd_layer (psd, GREEN)->pattern_x, ==, 7);
  g_assert_true (lq_psd_layer (psd, FOLDER)->hides_effects);
  g_assert_true (EFFECT_OF (LqSettings, lq_psd_layer (psd, FOLDER)->style, 0)->enabled);
  g_assert_true (lq_psd_layer (psd, TYPE)->style->options->type);
  g_assert_cmpstr (notes->str, ==, "“Levels”: left out or approximated: adjustment layer; knockout");
}

static void
add_up_row (int y, const guint8 *row, gpointer data)
{
  *(int *) data += 1 + row[0] + row[1];
}

static void
test_masks (gconstpointer document)
{
  g_autoptr (LqPsd) psd = read_sample (document, NULL);
  static const int masked[] = { GREEN, LEVELS };

  for (gsize i = 0; i < G_N_ELEMENTS (masked); i++)
    {
      int sum = 0;

      g_assert_true (lq_psd_read_mask (psd, &lq_psd_layer (psd, masked[i])->mask, add_up_row, &sum));
      g_assert_cmpint (sum, ==, 2); /* two black rows */
    }
  g_assert_true (lq_psd_layer (psd, SHAPE)->repeats_shape);
  g_assert_cmpint (lq_psd_layer (psd, SHAPE)->mask.box.width, ==, 1);
  g_assert_cmpint (lq_psd_layer (psd, SHAPE)->mask.outside, ==, 255);
}

static void
test_type (void)
{
  static const struct
  {
    const char *program, *smoothing;
    double gamma; /* 0 for none */
  } cases[] = { { "Adobe Photoshop CS6", "AnSm", 1.45 },
                { "Adobe Photoshop CC 2017", "antiAliasPlatformLCD", 1.1 },
                { "Adobe Photoshop CS5", "AnSm" },
                { "Adobe Photoshop 2024", "Anno" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const SampleLayer layers[] = { { "Type", .smoothing = cases[i].smoothing }, { 0 } };
      g_autoptr (LqPsd) psd =
          read_sample (&(SampleDocument) { 1, 1, layers, .program = cases[i].program }, NULL);
      const LqStyle *style = lq_psd_layer (psd, 0)->style;

      g_assert_cmpfloat (style ? style->options->type_gamma : 0, ==, cases[i].gamma);
    }
}

static LqCornerKind
corners_of_shape (GBytes *file)
{
  g_autoptr (GPtrArray) styles = lq_styles_from_bytes (file, "Shape", NULL, NULL);

  return EFFECT_OF (LqOutlineSettings, (LqStyle *) styles->pdata[0], 0)->corners;
}

/* A mitre survives in our own resource, until another program changes the effects. */
static void
test_own_style (void)
{
  g_autoptr (GBytes) file = sample_psd (&variants[0]);
  g_autoptr (LqPsd) psd = lq_psd_new (file, NULL);
  guint8 *data = g_memdup2 (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  g_autoptr (GBytes) edited = g_bytes_new_take (data, g_bytes_get_size (file));
  LqReader effects = { 0 };

  g_assert_true (lq_psd_open_block (psd, lq_psd_layer (psd, SHAPE), "lfx2", &effects));
  while (memcmp (data + effects.at, "OutF", 4) != 0)
    effects.at++;
  memcpy (data + effects.at, (const char[]) { 'I', 'n', 's' }, 3);
  g_assert_cmpint (corners_of_shape (file), ==, LQ_CORNERS_MITER);
  g_assert_cmpint (corners_of_shape (edited), ==, LQ_CORNERS_ROUND);
}

static void
test_lights_differ (void)
{
  const SampleLayer layers[] = {
    { "Low",
      .style = "{ 'light-angle': 10, 'effects': [{ 'effect': 'drop-shadow', 'global-light': true }] }" },
    { "High",
      .style = "{ 'light-angle': 70, 'effects': [{ 'effect': 'drop-shadow', 'global-light': true }] }" },
    { 0 },
  };
  g_autoptr (LqPsd) psd = read_sample (&(SampleDocument) { 1, 1, layers }, NULL);

  for (int i = 0; i < 2; i++)
    {
      LqStyle *style = lq_psd_layer (psd, i)->style;

      lq_style_apply_global_light (style);
      g_assert_cmpfloat (EFFECT_OF (LqDropShadowSettings, style, 0)->angle, ==, i == 0 ? 10 : 70);
      g_assert_cmpint (EFFECT_OF (LqDropShadowSettings, style, 0)->global_light, ==, i == 1);
    }
}

static void
test_as_library (void)
{
  g_autoptr (GBytes) file = sample_psd (&variants[0]), plain = sample_plain_psd (&variants[0]);
  g_autoptr (GPtrArray) styles = lq_styles_from_bytes (file, NULL, NULL, NULL);
  g_autoptr (GError) error = NULL;
  const LqStyle *folder = styles->pdata[1], *green = styles->pdata[2];

  g_assert_cmpuint (styles->len, ==, 3);
  g_assert_false (EFFECT_OF (LqSettings, folder, 0)->enabled);
  g_assert_cmpstr (green->options->name, ==, "Grün");
  g_assert_cmpfloat (EFFECT_OF (LqPatternOverlaySettings, green, 1)->phase_x, ==, 1 + 7 - 2);
  g_assert_null (lq_styles_from_bytes (plain, NULL, NULL, &error));
  g_assert_error (error, LQ_ERROR, LQ_ERROR_NOT_FOUND);
}

static void
test_cuts (void)
{
  g_autoptr (GBytes) file = sample_psd (&variants[0]);
  g_autoptr (LqPsd) whole = lq_psd_new (file, NULL);

  for (gsize size = 4; size < whole->composite.at; size += 7)
    {
      g_autoptr (GBytes) cut = g_bytes_new (g_bytes_get_data (file, NULL), size);
      g_autoptr (GError) error = NULL;

      g_assert_null (lq_psd_new (cut, &error));
      g_assert_nonnull (strstr (error->message, "cut short"));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  babl_init ();
  g_test_add_data_func ("/psd/styles", &variants[0], test_styles);
  g_test_add_data_func ("/psd/styles-of-psb", &variants[1], test_styles);
  g_test_add_data_func ("/psd/masks", &variants[0], test_masks);
  g_test_add_data_func ("/psd/masks-of-psb", &variants[1], test_masks);
  g_test_add_func ("/psd/type", test_type);
  g_test_add_func ("/psd/own-style", test_own_style);
  g_test_add_func ("/psd/lights-differ", test_lights_differ);
  g_test_add_func ("/psd/as-library", test_as_library);
  g_test_add_func ("/psd/cuts", test_cuts);
  return g_test_run ();
}
