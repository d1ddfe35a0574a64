/* Cut, corrupt and greedy files are refused with their cause, or else give a valid style. */
#include <babl/babl.h>
#include <string.h>

#include "library/file.h"
#include "photoshop/import.h"
#include "samples.h"
#include "style/json.h"

static void
assert_refused (GBytes *file, const char *name, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (lq_styles_from_bytes (file, name, NULL, &error));
  if (!strstr (error->message, cause))
    g_test_fail_printf ("“%s” does not say “%s”", error->message, cause);
}

static GBytes *
small_library (void)
{
  return sample_pattern_asl (&(SamplePattern) { LQ_IMAGE_RGB, 8, TRUE, 16, 2, 3, FALSE, { 1, 2, 3 } }, 2);
}

static void
test_every_cut (void)
{
  g_autoptr (GBytes) asl = small_library (), grd = sample_grd (), old_grd = sample_old_grd ();
  g_autoptr (GBytes) pat = sample_pat (&(SamplePattern) { LQ_IMAGE_INDEXED, 8, TRUE, 16, 2, 1 }, 1);
  GBytes *files[] = { asl, grd, old_grd, pat };

  for (gsize f = 0; f < G_N_ELEMENTS (files); f++)
    for (gsize size = 6; size < g_bytes_get_size (files[f]); size++)
      {
        g_autoptr (GBytes) cut = g_bytes_new (g_bytes_get_data (files[f], NULL), size);

        assert_refused (cut, "", "cut short");
      }
}

static void
corrupt_each_byte (GBytes *file, gsize step)
{
  gsize size = g_bytes_get_size (file), n_refused = 0;

  for (gsize at = 0; at < size; at += step)
    {
      guint8 *data = g_memdup2 (g_bytes_get_data (file, NULL), size);
      g_autoptr (GBytes) changed = g_bytes_new_take (data, size);
      g_autoptr (GError) error = NULL;

      data[at] ^= 0xff;

      g_autoptr (GPtrArray) styles = lq_styles_from_bytes (changed, NULL, NULL, &error);
      g_autofree char *json = styles ? lq_style_to_json (styles->pdata[0]) : NULL;
      g_autoptr (LqStyle) valid = json ? lq_style_from_json (json, -1, NULL) : NULL;

      g_assert_true (valid ? !error : error && !styles);
      n_refused += !valid;
    }
  g_assert_cmpuint (n_refused, >, size / step / 10);
}

static void
test_corruption (void)
{
  g_autoptr (LqStyle) style = sample_style ();
  g_autoptr (GBytes) patterned = small_library (), full = sample_export (style, NULL), grd = sample_grd ();

  corrupt_each_byte (patterned, 1);
  corrupt_each_byte (full, 7);
  corrupt_each_byte (grd, 5);
}

static void
test_descriptor_limits (void)
{
  LqItem *effect = NULL, *inner = NULL;
  g_autoptr (LqItem) deep = sample_settings ("SoFi", &inner), wide = sample_settings ("SoFi", &effect);
  g_autoptr (LqItem) crowded = NULL, plain = NULL;

  for (int i = 0; i < LQ_DESCRIPTOR_MAX_DEPTH; i++)
    inner = lq_item_add (inner, "list", LQ_ITEM_LIST, "");
  for (int i = 0; i < LQ_DESCRIPTOR_MAX_ITEMS; i++)
    lq_item_add_number (effect, "flag", LQ_ITEM_FLAG, TRUE);
  plain = sample_settings ("SoFi", &effect);
  crowded = sample_settings ("SoFi", &effect);
  inner = lq_item_add (crowded->first, "solidFillMulti", LQ_ITEM_LIST, "");
  for (int i = 0; i <= LQ_STYLE_MAX_EFFECTS; i++)
    lq_item_add_object (inner, "", "SoFi");

  g_autoptr (GBytes) deep_file = sample_asl (NULL, deep, 1), wide_file = sample_asl (NULL, wide, 1);
  g_autoptr (GBytes) crowded_file = sample_asl (NULL, crowded, 1);
  g_autoptr (GBytes) long_file = sample_asl (NULL, plain, LQ_IMPORT_MAX_PRESETS + 1);

  assert_refused (deep_file, "", "nested more than 32");
  assert_refused (wide_file, "", "more than 500000 values");
  assert_refused (crowded_file, "", "at most 100 effects");
  assert_refused (long_file, "", "more than 20000 styles");
}

static void
test_shared_pattern (void)
{
  g_autoptr (GBytes) file =
      sample_pattern_asl (&(SamplePattern) { LQ_IMAGE_GRAY, 8, TRUE, 2048, 2048, 1 }, 5000);
  g_autoptr (GPtrArray) styles = lq_styles_from_bytes (file, NULL, NULL, NULL);
  const LqStyle *first = styles->pdata[0], *last = styles->pdata[4999];

  g_assert_cmpint (lq_pattern_count_pixels (EFFECT_OF (LqPatternOverlaySettings, first, 0)->pattern), ==,
                   1 << 22);
  g_assert_true (EFFECT_OF (LqPatternOverlaySettings, first, 0)->pattern
                 == EFFECT_OF (LqPatternOverlaySettings, last, 0)->pattern);
}

static void
test_oversized_pattern (void)
{
  g_autoptr (GBytes) file =
      sample_pattern_asl (&(SamplePattern) { LQ_IMAGE_BITMAP, 1, TRUE, 30000, 30000, 1 }, 1);
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autoptr (GPtrArray) styles = lq_styles_from_bytes (file, "", notes, NULL);

  g_assert_false (EFFECT_OF (LqSettings, (LqStyle *) styles->pdata[0], 0)->enabled);
  g_assert_nonnull (strstr (notes->str, "Pattern (Sample)"));
}

/* Half a megabyte of runs that unpack to 576 MB. */
static void
test_pattern_bomb (void)
{
  g_autoptr (GString) records = g_string_new (NULL);
  LqItem *effect = NULL;
  g_autoptr (LqItem) settings = sample_settings ("SoFi", &effect);
  LqItem *strokes = lq_item_add (settings->first, "frameFXMulti", LQ_ITEM_LIST, "");

  for (char id[] = "1"; *id <= '9'; (*id)++)
    {
      effect = lq_item_add_object (strokes, "", "FrFX");
      lq_item_add_enum (effect, "PntT", "FrFl", "Ptrn");
      sample_refer_to_pattern (effect, id);
      sample_write_pattern (records, &(SamplePattern) { LQ_IMAGE_BITMAP, 1, TRUE, 4096, 4096, 1 }, id);
    }

  g_autoptr (GBytes) file = sample_asl (records, settings, 1);

  assert_refused (file, "", "at most 64 megapixels");
}

/* Each noise gradient is a few bytes in the file but hundreds of stops in memory. */
static void
test_noise_bomb (void)
{
  LqItem *effect = NULL;
  g_autoptr (LqItem) settings = sample_settings ("GrFl", &effect);
  g_autoptr (GBytes) file = NULL;
  g_autoptr (GPtrArray) one = NULL;

  sample_add_noise_gradient (effect, "RGBC");
  file = sample_asl (NULL, settings, LQ_IMPORT_MAX_PRESETS);
  assert_refused (file, NULL, "more than 512 MB");
  one = lq_styles_from_bytes (file, "Style 19999", NULL, NULL);
  g_assert_nonnull (one);
}

static void
test_negative_zero (void)
{
  g_autoptr (LqStyle) style = lq_style_new ();
  g_autofree char *json = NULL;

  LqSatinSettings *satin = (LqSatinSettings *) lq_style_append (style, &lq_satin_schema);

  lq_param_set_number (LQ_PARAM_OF (satin, distance), &satin->settings, -0.0, NULL);
  json = lq_style_to_json (style);
  g_assert_nonnull (strstr (json, "\"distance\": 0"));
}

static void
test_endless_name (void)
{
  g_autoptr (LqStyle) style = lq_style_new ();
  g_autofree char *name = g_strnfill ((gsize) 2 * LQ_MAX_STRING_UNITS, 'a');

  lq_style_set_name (style, name);

  g_autoptr (GBytes) file = sample_export (style, NULL);
  g_autoptr (GPtrArray) styles = lq_styles_from_bytes (file, "", NULL, NULL);

  g_assert_nonnull (styles);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  babl_init ();
  g_test_add_func ("/damage/every-cut", test_every_cut);
  g_test_add_func ("/damage/corruption", test_corruption);
  g_test_add_func ("/damage/descriptor-limits", test_descriptor_limits);
  g_test_add_func ("/damage/shared-pattern", test_shared_pattern);
  g_test_add_func ("/damage/oversized-pattern", test_oversized_pattern);
  g_test_add_func ("/damage/pattern-bomb", test_pattern_bomb);
  g_test_add_func ("/damage/noise-bomb", test_noise_bomb);
  g_test_add_func ("/damage/negative-zero", test_negative_zero);
  g_test_add_func ("/damage/endless-name", test_endless_name);
  return g_test_run ();
}
