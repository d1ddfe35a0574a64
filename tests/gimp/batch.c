/* plug-in-lacquer-batch. */
#include <glib/gstdio.h>
#include <string.h>

#include "driver.h"
#include "library/file.h"

static char *
try_batch (const char *input, const char *output, const char *style)
{
  return try_on_layers ("batch", NULL, "input", input, "output", output, "style", style, NULL);
}

/* A disc of radius 15 with an outline of 5, in the middle of the picture. */
static void
check_outlined_sprite (GeglBuffer *picture)
{
  int middle = gegl_buffer_get_width (picture) / 2;

  g_assert_cmpint (middle, >=, 20);
  g_assert_cmphex (pixel_at (picture, middle - 19, middle), ==, RED);
  g_assert_cmphex (pixel_at (picture, middle + 18, middle), ==, RED);
  g_assert_cmphex (pixel_at (picture, middle, middle - 19), ==, RED);
  g_assert_cmphex (pixel_at (picture, middle, middle), ==, 0xe08020ff);
  g_assert_cmphex (pixel_at (picture, middle - 18, middle - 18), ==, 0);
}

static void
test_two_hundred_sprites (void)
{
  g_autofree char *whole = NULL, *message = NULL;
  gsize size = 0;

  write_sprites ("my sprites", 200, 32);
  g_file_get_contents ("my sprites/héros n° 57.png", &whole, &size, NULL);
  lq_file_write ("my sprites/héros n° 57.png", whole, size / 2, NULL);
  g_file_set_contents ("my sprites/notes.txt", "Not a picture", -1, NULL);
  g_file_set_contents ("my sprites/atlas.JSON", "{}", -1, NULL);
#ifdef G_OS_WIN32
  g_file_set_contents ("my sprites/Thumbs.db", "Explorer's", -1, NULL);
  g_free (run_program ("attrib +h 'my sprites/Thumbs.db'"));
#endif
  message = try_batch ("my sprites", "out/à part", RED_OUTLINE (5));
  assert_mentions (message, "1 file of 200");
  assert_mentions (message, "héros n° 57.png");
  g_assert_cmpuint (count_files ("out/à part"), ==, 199 + 1); /* and the list of results */
  for (int i = 0; i < 200; i++)
    {
      g_autofree char *path = g_strdup_printf ("out/à part/héros n° %d.png", i);
      g_autoptr (GeglBuffer) picture = i == 57 ? NULL : load_picture (path);

      if (picture)
        check_outlined_sprite (picture);
    }
}

static void
test_equals_gegl (void)
{
  write_sprites ("one", 1, 80);
  g_assert_null (try_on_layers ("batch", NULL, "input", "one/*.png", "output", "gold", "preset", "Gold",
                                "scale", 0.5, NULL));
  g_free (run_program ("gegl 'one/héros n° 0.png' -o gegl.png -- lacquer:style preset=Gold scale=0.5"));

  g_autoptr (GeglBuffer) ours = load_picture ("gold/héros n° 0.png"), expected = load_picture ("gegl.png");

  g_assert_cmpint (gegl_buffer_get_width (ours), >, 80);
  g_assert_true (gegl_rectangle_equal (gegl_buffer_get_extent (ours), gegl_buffer_get_extent (expected)));
  g_assert_cmpint (levels_between (ours, expected), <=, 2);
}

static void
test_formats (void)
{
  static const char *const names[] = { "deep.png", "deep.tif", "deep.xcf", "flat.tga", "flat.tif" };

  g_mkdir ("formats", 0777);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      GimpImage *image = gimp_image_new_with_precision (32, 32, GIMP_RGB,
                                                        names[i][0] == 'd' ? GIMP_PRECISION_U16_NON_LINEAR
                                                                           : GIMP_PRECISION_U8_NON_LINEAR);
      g_autofree char *path = g_build_filename ("formats", names[i], NULL);

      add_disc (image, NULL, 16, 16, 15);
      save_image (image, path);
    }
  g_file_set_contents ("formats/broken.jpg", "\xff\xd8\xff garbage", -1, NULL);
  assert_mentions (try_batch ("formats", "converted", RED_OUTLINE (5)),
                   "1 file of 6 could not be styled:\nbroken.jpg");
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_build_filename ("converted", names[i], NULL);
      GimpImage *image = load_image (path);
      g_autoptr (GeglBuffer) picture = look_at (image);

      check_outlined_sprite (picture);
      g_assert_cmpint (gimp_image_get_precision (image) >= GIMP_PRECISION_U16_LINEAR, ==, names[i][0] == 'd');
    }
}

static void
test_only_results_are_replaced (void)
{
  write_sprites ("twice", 3, 32);
  g_mkdir ("mine", 0777);
  g_file_set_contents ("mine/héros n° 0.png", "A week of work", -1, NULL);
  assert_mentions (try_batch ("twice", "mine", RED_OUTLINE (2)),
                   "1 file of 3 could not be styled:\nhéros n° 0.png");
  lq_file_write ("mine/héros n° 1.png", "A result, retouched", strlen ("A result, retouched"), NULL);
  assert_mentions (try_batch ("twice", "mine", RED_OUTLINE (5)), "2 files of 3");
  g_assert_cmpstr (read_text ("mine/héros n° 0.png"), ==, "A week of work");
  g_assert_cmpstr (read_text ("mine/héros n° 1.png"), ==, "A result, retouched");
  check_outlined_sprite (load_picture ("mine/héros n° 2.png"));
  g_assert_null (try_on_layers ("batch", NULL, "input", "twice", "output", "mine", "style", RED_OUTLINE (5),
                                "overwrite", TRUE, NULL));
  check_outlined_sprite (load_picture ("mine/héros n° 0.png"));
}

/* A limit on the size of files fails a write as a full disk does. */
static void
test_full_disk (void)
{
#ifdef G_OS_WIN32
  g_test_skip ("Windows has no such limit");
  return;
#endif
  g_free (run_program ("magick -seed 1 -size 900x900 xc: +noise Random noise.tga"));
  g_assert_null (try_batch ("noise.tga", "small disk", RED_OUTLINE (2)));

  g_autofree char *before = run_program ("cksum 'small disk/noise.tga'");

  g_file_set_contents (
      "job.scm", "(plug-in-lacquer-batch #:input \"noise.tga\" #:output \"small disk\" #:preset \"Sticker\")",
      -1, NULL);
  assert_mentions (
      run_program ("bash -c \"trap '' XFSZ; ulimit -f 2000; ! gimp-console-3 -i -d -f --quit "
                   "--batch-interpreter=plug-in-script-fu-eval -b '(load \\\"job.scm\\\")' 2>&1\""),
      "noise.tga: ");
  g_assert_cmpstr (run_program ("cksum 'small disk/noise.tga'"), ==, before);
}

static void
test_inputs_are_safe (void)
{
  g_autoptr (GFile) link = g_file_new_for_path ("alias");

  write_sprites ("safe", 2, 32);
  g_file_make_symbolic_link (link, "safe", NULL, NULL);
  assert_mentions (try_batch ("safe/*.png", "safe/../safe", RED_OUTLINE (5)), "is an input");
#ifdef G_OS_WIN32
  assert_mentions (try_batch ("safe", ".\\SAFE", RED_OUTLINE (5)), "is an input");
#else
  assert_mentions (try_batch ("safe", "alias", RED_OUTLINE (5)), "is an input");
#endif
  assert_mentions (try_batch ("safe/*.gif", "never", RED_OUTLINE (5)), "no files");
  assert_mentions (try_batch ("safe", "safe/héros n° 0.png/below", RED_OUTLINE (5)), "cannot write");
  assert_mentions (try_batch ("safe", "", RED_OUTLINE (5)), "output folder");
  g_assert_nonnull (try_batch ("safe", "never", "{"));
  g_assert_false (g_file_test ("never", G_FILE_TEST_EXISTS));

  g_autoptr (GeglBuffer) input = load_picture ("safe/héros n° 0.png");

  g_assert_cmpint (gegl_buffer_get_width (input), ==, 32);
}

void
add_batch_tests (void)
{
  g_test_add_func ("/batch/two-hundred-sprites", test_two_hundred_sprites);
  g_test_add_func ("/batch/equals-gegl", test_equals_gegl);
  g_test_add_func ("/batch/formats", test_formats);
  g_test_add_func ("/batch/only-results-are-replaced", test_only_results_are_replaced);
  g_test_add_func ("/batch/full-disk", test_full_disk);
  g_test_add_func ("/batch/inputs-are-safe", test_inputs_are_safe);
  add_batch_format_tests ();
}
