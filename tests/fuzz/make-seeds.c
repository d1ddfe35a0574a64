/* make-seeds FOLDER: writes the starting inputs of each harness into FOLDER/HARNESS/. */
#include <babl/babl.h>
#include <string.h>

#include "documents.h"
#include "samples.h"
#include "style/json.h"

static void
save (const char *root, const char *harness, GBytes *seed)
{
  g_autoptr (GBytes) owned = seed;
  g_autofree char *folder = g_build_filename (root, harness, NULL);
  g_autofree char *name = g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, owned);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_mkdir_with_parents (folder, 0777);
  g_assert_true (g_file_set_contents_full (path, g_bytes_get_data (owned, NULL),
                                           (gssize) g_bytes_get_size (owned), G_FILE_SET_CONTENTS_NONE, 0666,
                                           NULL));
}

static void
save_text (const char *root, const char *harness, char *text)
{
  save (root, harness, g_bytes_new_take (text, strlen (text)));
}

static void
save_libraries (const char *root)
{
  static const SamplePattern patterns[] = {
    { LQ_IMAGE_BITMAP, 1, TRUE, 16, 2, 1 },  { LQ_IMAGE_GRAY, 32, FALSE, 16, 1, 2, TRUE },
    { LQ_IMAGE_INDEXED, 8, TRUE, 16, 2, 1 }, { LQ_IMAGE_RGB, 16, TRUE, 16, 2, 4, TRUE },
    { LQ_IMAGE_CMYK, 8, FALSE, 16, 1, 4 },   { LQ_IMAGE_LAB, 8, TRUE, 16, 2, 3 },
  };
  LqItem *effect = NULL;
  g_autoptr (LqItem) settings = sample_settings ("GrFl", &effect);

  for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++)
    {
      save (root, "asl", sample_pattern_asl (&patterns[i], 2));
      save (root, "pat", sample_pat (&patterns[i / 2 * 2], 1 + (int) i % 2));
    }
  sample_add_noise_gradient (effect, "LbCl");
  lq_item_add (effect, "data", LQ_ITEM_OTHER, "");
  save (root, "asl", sample_asl (NULL, settings, 1));
  save (root, "grd", sample_grd ());
  save (root, "grd", sample_old_grd ());
  save (root, "psd", sample_psd (&(SampleDocument) { 1, 1, sample_layers }));
  save (root, "psd", sample_psd (&(SampleDocument) { 1, 1, sample_layers + 3, 16, TRUE, TRUE }));
  save (root, "psd", sample_plain_psd (&(SampleDocument) { 1, 1, sample_layers }));
}

static void
save_styles (const char *root)
{
  g_autoptr (LqStyle) full = sample_style ();

  save (root, "asl", sample_export (full, NULL));
  save_text (root, "json", lq_style_to_json (full));
  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    {
      g_autoptr (LqStyle) style = lq_style_new ();
      LqSettings *effect = lq_style_append (style, *schema);

      /* Values off their defaults put every key into the JSON. */
      for (const LqParam *param = (*schema)->params; param < (*schema)->params + (*schema)->n_params; param++)
        if (param->type <= LQ_PARAM_CHOICE)
          lq_param_set_number (param, effect, param->fallback == 1 ? param->min : 1, NULL);
      save_text (root, "json", lq_style_to_json (style));
    }
}

int
main (int argc, char **argv)
{
  static const char *const texts[] = { "#000, #f00 40%, ~0.3, white@1 / 1, 0 80%",
                                       "red 0 0.5; #0000ffff00008000", "0,0 0.5,1c 1,0", "ring", "dots" };
  g_autoptr (LqPattern) pattern = lq_pattern_new (3, 2, NULL);

  g_return_val_if_fail (argc == 2, 2);
  babl_init ();
  save_libraries (argv[1]);
  save_styles (argv[1]);
  save_text (argv[1], "text", lq_pattern_to_text (pattern));
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    save_text (argv[1], "text", g_strdup (texts[i]));
  return 0;
}
