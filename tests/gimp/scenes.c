#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

#include "../support/by-name.h"
#include "driver.h"
#include "layers/filter.h"
#include "layers/pixels.h"
#include "layers/styles.h"
#include "layers/tree.h"

GimpImage *
new_image (GimpPrecision precision)
{
  return gimp_image_new_with_precision (SCENE_WIDTH, SCENE_HEIGHT, GIMP_RGB, precision);
}

GimpLayer *
add_filled_layer (GimpImage *image, const char *color)
{
  GimpLayer *layer =
      gimp_layer_new (image, "Ground", gimp_image_get_width (image), gimp_image_get_height (image),
                      GIMP_RGB_IMAGE, 100, GIMP_LAYER_MODE_NORMAL);
  GeglColor *paint = gegl_color_new (color);

  gimp_image_insert_layer (image, layer, NULL, 0);
  gimp_context_set_background (paint);
  gimp_drawable_fill (GIMP_DRAWABLE (layer), GIMP_FILL_BACKGROUND);
  g_object_unref (paint);
  return layer;
}

GimpLayer *
add_ground (GimpImage *image, Ground kind)
{
  GimpLayer *layer = gimp_layer_new (image, "Ground", SCENE_WIDTH, SCENE_HEIGHT, GIMP_RGBA_IMAGE, 100,
                                     GIMP_LAYER_MODE_NORMAL);
  g_autoptr (GeglBuffer) pixels =
      gegl_buffer_new (GEGL_RECTANGLE (0, 0, SCENE_WIDTH, SCENE_HEIGHT), babl_format ("R'G'B'A u8"));
  g_autofree guint32 *colors = g_new (guint32, SCENE_WIDTH * SCENE_HEIGHT);

  for (guint i = 0; i < SCENE_WIDTH * SCENE_HEIGHT; i++)
    {
      guint x = i % SCENE_WIDTH, y = i / SCENE_WIDTH,
            alpha = kind == OPAQUE_GROUND  ? 255
                    : kind == EMPTY_GROUND ? 0
                                           : 40 + y;

      colors[i] = GUINT32_TO_BE ((5 * x & 255) << 24 | (7 * y & 255) << 16 | (x + y) / 2 << 8 | alpha);
    }
  gegl_buffer_set (pixels, NULL, 0, NULL, colors, GEGL_AUTO_ROWSTRIDE);
  gimp_image_insert_layer (image, layer, NULL, 0);
  lq_drawable_write (GIMP_DRAWABLE (layer), pixels);
  return layer;
}

GimpLayer *
add_disc (GimpImage *image, GimpLayer *parent, int center_x, int center_y, int radius)
{
  int side = 2 * radius + 2;
  GimpLayer *layer =
      gimp_layer_new (image, "Disc <b>\"&", side, side, GIMP_RGBA_IMAGE, 100, GIMP_LAYER_MODE_NORMAL);
  g_autofree guint32 *pixels = g_new (guint32, (gsize) side * side);

  gimp_layer_set_offsets (layer, center_x - radius - 1, center_y - radius - 1);
  gimp_image_insert_layer (image, layer, parent, 0);
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      {
        double coverage = radius + 0.5 - hypot (x - radius - 0.5, y - radius - 0.5);

        pixels[y * side + x] = GUINT32_TO_BE (0xe0802000 | (guint32) lround (255 * CLAMP (coverage, 0, 1)));
      }

  g_autoptr (GeglBuffer) buffer = gimp_drawable_get_buffer (GIMP_DRAWABLE (layer));

  gegl_buffer_set (buffer, GEGL_RECTANGLE (0, 0, side, side), 0, babl_format ("R'G'B'A u8"), pixels,
                   GEGL_AUTO_ROWSTRIDE);
  gegl_buffer_flush (buffer);
  gimp_drawable_update (GIMP_DRAWABLE (layer), 0, 0, side, side);
  return layer;
}

GimpLayer *
add_text (GimpImage *image, const char *text, double size, int x, int y)
{
  GimpLayer *layer = GIMP_LAYER (gimp_text_layer_new (image, text, gimp_font_get_by_name ("DejaVu Sans Bold"),
                                                      size, gimp_unit_pixel ()));

  gimp_image_insert_layer (image, layer, NULL, 0);
  gimp_layer_set_offsets (layer, x, y);
  return layer;
}

GimpLayer *
add_group (GimpImage *image)
{
  GimpLayer *group = GIMP_LAYER (gimp_group_layer_new (image, "Group"));

  gimp_image_insert_layer (image, group, NULL, 0);
  return group;
}

void
add_mask (GimpLayer *layer, int edge)
{
  GimpImage *image = lq_layer_image (layer);

  gimp_image_select_rectangle (image, GIMP_CHANNEL_OP_REPLACE, 0, 0, edge, gimp_image_get_height (image));
  gimp_layer_add_mask (layer, gimp_layer_create_mask (layer, GIMP_ADD_MASK_SELECTION));
  gimp_layer_set_edit_mask (layer, FALSE);
  gimp_selection_none (image);
}

GimpDrawableFilter *
add_filter (GimpLayer *layer, const char *operation)
{
  GimpDrawableFilter *filter = gimp_drawable_filter_new (GIMP_DRAWABLE (layer), operation, operation);

  gimp_drawable_append_filter (GIMP_DRAWABLE (layer), filter);
  return filter;
}

GimpDrawableFilter *
append_style (GimpLayer *layer, const char *json)
{
  GimpDrawableFilter *filter = lq_filter_new (layer, NULL, NULL);

  lq_filter_set_json (filter, json);
  lq_filter_set_canvas (filter, layer);
  gimp_drawable_append_filter (GIMP_DRAWABLE (layer), filter);
  return filter;
}

gpointer
call_gimp (const char *name, ...)
{
  GimpProcedure *procedure = gimp_pdb_lookup_procedure (gimp_get_pdb (), name);
  va_list arguments;

  va_start (arguments, name);

  const char *first = va_arg (arguments, const char *);
  GimpValueArray *result = gimp_procedure_run_valist (procedure, first, arguments);
  const GValue *made = gimp_value_array_index (result, gimp_value_array_length (result) - 1);
  gpointer object = G_VALUE_HOLDS_OBJECT (made) ? g_value_get_object (made) : NULL;

  va_end (arguments);
  g_assert_cmpint (GIMP_VALUES_GET_ENUM (result, 0), ==, GIMP_PDB_SUCCESS);
  gimp_value_array_unref (result);
  return object;
}

char *
describe_layers (GimpImage *image)
{
  g_autofree GimpLayer **layers = lq_image_layers (image);
  GString *text = g_string_new (NULL);

  for (GimpLayer **layer = layers; *layer; layer++)
    {
      GimpItem *item = GIMP_ITEM (*layer);
      g_autofree char *name = gimp_item_get_name (item);
      g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (GIMP_DRAWABLE (item));
      LqBlending blending = lq_layer_get_blending (*layer);

      g_string_append_printf (text, "%s at %d: %g%% mode %d %d %d %d, shown %d, mask %d, locks %d%d;", name,
                              gimp_image_get_item_position (image, item), blending.opacity, blending.mode,
                              blending.blend_space, blending.composite_space, blending.composite_mode,
                              gimp_item_get_visible (item), gimp_layer_get_mask (*layer) != NULL,
                              gimp_layer_get_lock_alpha (*layer), gimp_item_get_lock_position (item));
      for (GimpDrawableFilter **filter = filters; *filter; filter++)
        {
          g_autofree char *operation = gimp_drawable_filter_get_operation_name (*filter);

          g_string_append_printf (text, " %s%s", operation,
                                  gimp_drawable_filter_get_visible (*filter) ? "" : " (hidden)");
        }
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

void
assert_kept (GimpImage *image, GeglBuffer *expected, int levels)
{
  GimpImage *reopened = save_and_reopen (image);

  g_assert_cmpint (levels_from (image, expected), <=, levels);
  g_assert_cmpint (levels_from (reopened, expected), <=, levels);
  gimp_image_delete (reopened);
  save_image (image, "exported.png");

  g_autoptr (GeglBuffer) exported = load_picture ("exported.png");

  g_assert_true (gegl_rectangle_equal (gegl_buffer_get_extent (exported), gegl_buffer_get_extent (expected)));
  g_assert_cmpint (levels_between (exported, expected), <=, levels);
}

char *
try_on_layers (const char *name, GimpLayer **layers, ...)
{
  g_autofree char *full_name = g_strconcat ("plug-in-lacquer-", name, NULL);
  GimpProcedure *procedure = gimp_pdb_lookup_procedure (gimp_get_pdb (), full_name);
  g_autoptr (GimpProcedureConfig) config = gimp_procedure_create_config (procedure);
  GimpValueArray *result = NULL;
  gboolean succeeded = FALSE;
  va_list arguments;

  g_object_set (config, "run-mode", GIMP_RUN_NONINTERACTIVE, NULL);
  if (layers)
    g_object_set (config, "image", gimp_item_get_image (GIMP_ITEM (layers[0])), "drawables", layers, NULL);
  va_start (arguments, layers);

  const char *first = va_arg (arguments, const char *);

  g_object_set_valist (G_OBJECT (config), first, arguments);
  va_end (arguments);
  result = gimp_procedure_run_config (procedure, config);
  succeeded = GIMP_VALUES_GET_ENUM (result, 0) == GIMP_PDB_SUCCESS;
  gimp_value_array_unref (result);
  return succeeded ? NULL : g_strdup (gimp_pdb_get_last_error (gimp_get_pdb ()));
}

int
count_filters (GimpLayer *layer)
{
  g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (GIMP_DRAWABLE (layer));

  return (int) gimp_core_object_array_get_length ((GObject **) filters);
}

int
count_images (void)
{
  g_autofree GimpImage **images = gimp_get_images ();

  return (int) gimp_core_object_array_get_length ((GObject **) images);
}

GimpLayer *
top_layer (GimpImage *image)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);

  return layers[0];
}

/* libgimp reads a filter's settings only once, which suits the tests: an edit always makes a new filter. */
char *
style_text (GimpLayer *layer)
{
  g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (GIMP_DRAWABLE (layer));
  char *json = NULL;

  if (filters[0])
    g_object_get (gimp_drawable_filter_get_config (filters[0]), "style", &json, NULL);
  return json;
}

void
assert_mentions (const char *text, const char *part)
{
  g_assert_cmpstr (text && strstr (text, part) ? part : text, ==, part);
}

void
write_sprites (const char *folder, int count, int side)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  g_autoptr (GeglBuffer) sprite = own_pixels (add_disc (image, NULL, 0, 0, side / 2 - 1));

  g_mkdir (folder, 0777);
  for (int i = 0; i < count; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/héros n° %d.png", folder, i);

      save_picture (sprite, path);
    }
  gimp_image_delete (image);
}

GimpImage *
load_image (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return gimp_file_load (GIMP_RUN_NONINTERACTIVE, file);
}

GimpImage *
load_with (const char *procedure, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return call_gimp (procedure, "run-mode", GIMP_RUN_NONINTERACTIVE, "file", file, NULL);
}

void
save_image (GimpImage *image, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_assert_true (gimp_file_save (GIMP_RUN_NONINTERACTIVE, image, file, NULL));
}

GimpImage *
save_and_reopen (GimpImage *image)
{
  save_image (image, "saved.xcf");
  return load_image ("saved.xcf");
}

char *
read_text (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, &error))
    g_error ("%s", error->message);
  return text;
}

double
number_of (GimpLayer *layer, const char *kind, const char *name)
{
  g_autoptr (LqStyle) style = lq_layer_get_style (layer, NULL);

  lq_style_apply_global_light (style);
  for (guint i = 0; i < style->effects->len; i++)
    if (g_str_equal (((LqSettings *) style->effects->pdata[i])->schema->name, kind))
      return lq_number (style->effects->pdata[i], name);
  return ABSENT;
}

void
write_saved_styles (const char *folder, int count)
{
  for (int i = 0; i < count; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/Own-%d-1.json", folder, i);
      g_autofree char *json = g_strdup_printf (
          "{ \"lacquer\": 1, \"name\": \"Own %d\", \"effects\": [ { \"effect\": \"outline\", "
          "\"size\": %d.%03d }, { \"effect\": \"gradient-overlay\" }, { \"effect\": \"bevel\" } ] }",
          i, i / 1000, i % 1000);

      g_file_set_contents_full (path, json, -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL);
    }
}
