/* A GIMP file from the first release, with every effect and some styles, one to a layer, must go on opening
 * with the pixels that it was saved with.
 */
#include "driver.h"

static char *
stored_path (const char *extension)
{
  return g_strconcat (g_getenv ("LACQUER_PROJECT"), "/tests/gimp/stored/every-effect", extension, NULL);
}

static void
test_every_effect (void)
{
  g_autofree char *xcf = stored_path (".xcf"), *png = stored_path (".png");
  GimpImage *image = load_image (xcf);
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);
  g_autoptr (GeglBuffer) expected = load_picture (png);

  g_assert_cmpint (gimp_core_object_array_get_length ((GObject **) layers), ==, 24);
  for (GimpLayer **layer = layers; *layer; layer++)
    g_assert_cmpint (count_filters (*layer), ==, 1);
  g_assert_cmpint (levels_from (image, expected), <=, 1);
}

void
add_stored_tests (void)
{
  g_test_add_func ("/stored/every-effect", test_every_effect);
}
