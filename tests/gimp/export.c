/* File > Export gives what the canvas shows, and Fit Canvas to Effects makes the canvas show it all. */
#include <glib/gstdio.h>

#include "driver.h"

#define BLUE_OUTLINE STYLE ("{ \"effect\": \"outline\", \"color\": \"#00f\", \"size\": 5 }")

/* One layer that fills the canvas, so that the canvas cuts its outline. */
static GimpImage *
new_sprite (void)
{
  GimpImage *image = gimp_image_new (64, 64, GIMP_RGB);

  run_on ("style", add_disc (image, NULL, 32, 32, 31), "style", RED_OUTLINE (6), NULL);
  return image;
}

/* Over a ground: a styled group, a masked layer, a single effect, and a soft shadow in a group. */
static GimpImage *
new_document (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);

  add_filled_layer (image, "#5a9678");

  GimpLayer *group = add_group (image), *masked = add_disc (image, NULL, 170, 50, 30);

  run_on ("style", add_disc (image, group, 50, 60, 30), "style", RED_OUTLINE (6), NULL);
  add_disc (image, group, 90, 60, 20);
  run_on ("style", group, "style", BLUE_OUTLINE, NULL);
  add_mask (masked, 170);
  run_on ("style", masked, "style", RED_OUTLINE (6), NULL);
  add_filter (add_disc (image, NULL, 150, 130, 25), "lacquer:outline");
  run_on ("style", add_disc (image, add_group (image), 60, 135, 25), "preset", "Soft Shadow", NULL);
  return image;
}

/* Without a dialog, GIMP opens a TIFF's thumbnail as a further layer, on top. */
static GimpImage *
load_without_thumbnail (const char *path)
{
  GimpImage *image = load_image (path);

  if (g_str_has_suffix (path, ".tif"))
    {
      gimp_image_remove_layer (image, top_layer (image));
      gimp_image_resize_to_layers (image);
    }
  return image;
}

/* Exports the image, which must not change, and opens the file. */
static GimpImage *
export_and_open (GimpImage *image, const char *extension)
{
  g_autofree char *path = g_strconcat ("picture.", extension, NULL), *before = describe_layers (image);

  gimp_image_clean_all (image);
  save_image (image, path);
  g_assert_cmpstr (describe_layers (image), ==, before);
  g_assert_false (gimp_image_is_dirty (image));

  GimpImage *exported = load_without_thumbnail (path);

  g_assert_cmpint (gimp_image_get_width (exported), ==, gimp_image_get_width (image));
  g_assert_cmpint (gimp_image_get_height (exported), ==, gimp_image_get_height (image));
  return exported;
}

static void
test_lossless (gconstpointer extension)
{
  GimpImage *images[] = { new_sprite (), new_document () };

  for (gsize i = 0; i < G_N_ELEMENTS (images); i++)
    {
      g_autoptr (GeglBuffer) shown = look_at (images[i]);
      GimpImage *exported = export_and_open (images[i], extension);

      g_assert_cmpint (levels_from (exported, shown), <=, 2);
    }
}

static void
export_by_name (const char *format, GimpImage *image, const char *path)
{
  g_autofree char *name = g_strdup_printf ("file-%s-export", format);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  call_gimp (name, "run-mode", GIMP_RUN_NONINTERACTIVE, "image", image, "file", file, NULL);
}

/* As a script does that calls one of GIMP's exporters itself. */
static void
test_named_exporters (void)
{
  static const char *const formats[][2] = {
    { "png", "named.png" }, { "tiff", "named.tif" }, { "psd", "named.psd" }, { "openraster", "named.ora" }
  };
  GimpImage *images[] = { new_sprite (), new_document () };

  for (gsize i = 0; i < G_N_ELEMENTS (images); i++)
    for (gsize k = 0; k < G_N_ELEMENTS (formats); k++)
      {
        g_autoptr (GeglBuffer) shown = look_at (images[i]);
        g_autofree char *before = describe_layers (images[i]);
        int count = count_images ();

        export_by_name (formats[k][0], images[i], formats[k][1]);
        g_assert_cmpint (count_images (), ==, count);
        g_assert_cmpstr (describe_layers (images[i]), ==, before);

        GimpImage *exported = load_without_thumbnail (formats[k][1]);

        g_assert_cmpint (gimp_image_get_width (exported), ==, gimp_image_get_width (images[i]));
        g_assert_cmpint (levels_from (exported, shown), <=, 2);
      }
}

static void
test_named_exporter_gets_its_arguments (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("deep.png");

  call_gimp ("file-png-export", "run-mode", GIMP_RUN_NONINTERACTIVE, "image", new_sprite (), "file", file,
             "format", "rgba16", NULL);

  GimpImage *exported = load_image ("deep.png");

  g_assert_cmpint (gimp_image_get_precision (exported), ==, GIMP_PRECISION_U16_NON_LINEAR);
  g_assert_cmpint (gimp_image_get_width (exported), ==, 64);
}

/* These lose colors or alpha, or keep no layers apart. The sprite's corner is in its outline. */
static void
test_other_formats (void)
{
  static const char *const extensions[] = { "jpg", "gif", "webp", "bmp", "ico", "dds", "exr", "ppm", "pdf" };
  GimpImage *sprite = new_sprite ();

  for (gsize i = 0; i < G_N_ELEMENTS (extensions); i++)
    {
      guint32 corner = shown_at (export_and_open (sprite, extensions[i]), 7, 7);

      g_assert_cmpstr ((corner & 0xf0f0f0ff) == 0xf00000ff ? extensions[i] : NULL, ==, extensions[i]);
    }
}

static GBytes *
read_bytes (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

/* GIMP's own fault with this layer, which a filter makes larger than the canvas, is part of the file. */
static void
test_without_style (void)
{
  static const char *const formats[][2] = { { "plain.tga", "tga" }, { "plain.qoi", "qoi" } };
  GimpImage *image = gimp_image_new (64, 64, GIMP_RGB);

  add_filter (add_disc (image, NULL, 32, 32, 31), "gegl:dropshadow");
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      export_by_name (formats[i][1], image, formats[i][0]);

      g_autoptr (GBytes) direct = read_bytes (formats[i][0]);

      g_remove (formats[i][0]);
      save_image (image, formats[i][0]);

      g_autoptr (GBytes) by_extension = read_bytes (formats[i][0]);

      g_assert_true (direct && by_extension && g_bytes_equal (direct, by_extension));
      g_assert_cmpint (gimp_image_get_width (load_image (formats[i][0])), >, 64);
    }
}

static void
test_failure (void)
{
  GimpImage *sprite = new_sprite ();
  g_autoptr (GFile) file = g_file_new_for_path ("no such folder/sprite.png");
  int count = count_images ();

  g_assert_false (gimp_file_save (GIMP_RUN_NONINTERACTIVE, sprite, file, NULL));
  assert_mentions (gimp_pdb_get_last_error (gimp_get_pdb ()), "no such folder");
  g_assert_cmpint (count_images (), ==, count);
}

/* GIMP drops or cuts the mask when it copies such a group. */
static void
test_group_masked_later (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  GimpLayer *group = add_group (image);

  run_on ("style", add_disc (image, group, 120, 90, 40), "style", RED_OUTLINE (6), NULL);
  add_mask (group, 120);

  g_autoptr (GeglBuffer) shown = look_at (image);

  g_assert_cmphex (pixel_at (shown, 140, 90), ==, 0);
  g_assert_cmpint (levels_from (export_and_open (image, "png"), shown), <=, 1);
}

/* A note of the layers' spaces is all that the loader in front of GIMP's follows. */
static void
test_plain_openraster (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);

  add_filled_layer (image, "white");
  gimp_layer_set_composite_space (add_disc (image, NULL, 120, 90, 40), GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL);
  save_image (image, "plain.ora");
  g_assert_cmpstr (describe_layers (load_image ("plain.ora")), ==,
                   describe_layers (load_with ("file-openraster-load", "plain.ora")));
}

/* The disc is 62 pixels wide on a canvas of 64, and its outline adds 6 on each side. */
static void
test_fit_canvas (void)
{
  GimpImage *image = new_sprite ();
  GimpLayer *hidden = add_disc (image, NULL, 200, 32, 10);

  run_on ("style", hidden, "style", RED_OUTLINE (6), NULL);
  gimp_item_set_visible (GIMP_ITEM (hidden), FALSE);
  run_on ("fit-canvas", hidden, NULL);
  g_assert_cmpint (gimp_image_get_width (image), ==, 74);
  g_assert_cmpint (gimp_image_get_height (image), ==, 74);

  g_autoptr (GeglBuffer) shown = look_at (image);

  g_assert_cmphex (pixel_at (shown, 1, 37), ==, RED);
  g_assert_cmphex (pixel_at (shown, 37, 72), ==, RED);
  assert_kept (image, shown, 1);
  gimp_image_clean_all (image);
  run_on ("fit-canvas", hidden, NULL);
  g_assert_false (gimp_image_is_dirty (image));
}

void
add_export_tests (void)
{
  static const char *const lossless[] = { "png", "tif", "ora", "tga" };

  for (gsize i = 0; i < G_N_ELEMENTS (lossless); i++)
    {
      g_autofree char *path = g_strconcat ("/export/", lossless[i], NULL);

      g_test_add_data_func (path, lossless[i], test_lossless);
    }
  g_test_add_func ("/export/named-exporters", test_named_exporters);
  g_test_add_func ("/export/named-exporter-gets-its-arguments", test_named_exporter_gets_its_arguments);
  g_test_add_func ("/export/other-formats", test_other_formats);
  g_test_add_func ("/export/without-style", test_without_style);
  g_test_add_func ("/export/plain-openraster", test_plain_openraster);
  g_test_add_func ("/export/group-masked-later", test_group_masked_later);
  g_test_add_func ("/export/failure", test_failure);
  g_test_add_func ("/export/fit-canvas", test_fit_canvas);
}
