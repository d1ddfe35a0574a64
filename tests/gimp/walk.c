/* A seeded random walk through what an artist does to a styled image. After each step the canvas must equal
 * that of an image which is built afresh from the same layers. The suite "walk" takes 500 steps and
 * "walk-long" 2,000; LACQUER_WALK_SEED takes another walk. */
#include "commands.h"

#include "driver.h"
#include "image/commands.h"
#include "layers/pixels.h"
#include "layers/styles.h"
#include "layers/tree.h"

#define WIDTH 96
#define HEIGHT 72
#define MAX_LAYERS 9

static GRand *dice;
static GimpImage *image;

static int
roll (int first, int last)
{
  return g_rand_int_range (dice, first, last + 1);
}

static int
count_layers (void)
{
  g_autofree GimpLayer **layers = lq_image_layers (image);

  return (int) gimp_core_object_array_get_length ((GObject **) layers);
}

static GimpLayer *
any_layer (void)
{
  g_autofree GimpLayer **layers = lq_image_layers (image);

  return layers[roll (0, count_layers () - 1)];
}

/* Starting the plug-in for each command would take most of the time. A command may refuse. */
static void
run_command (LqCommand *command, const char *procedure, GimpLayer *layer, const char *argument, ...)
{
  g_autoptr (GimpProcedureConfig) config =
      gimp_procedure_create_config (gimp_pdb_lookup_procedure (gimp_get_pdb (), procedure));
  g_autoptr (GError) error = NULL;
  va_list values;

  va_start (values, argument);
  g_object_set_valist (G_OBJECT (config), argument, values);
  va_end (values);
  gimp_image_clean_all (image);
  if (!command (&(LqCall) { .config = config, .image = image, .layers = (GimpLayer *[]) { layer, NULL } },
                &error))
    g_assert_true (error && !gimp_image_is_dirty (image));
}

static void
add (GimpLayer *layer)
{
  add_disc (image, GIMP_IS_GROUP_LAYER (layer) ? layer : NULL, roll (10, WIDTH - 10), roll (10, HEIGHT - 10),
            roll (5, 18));
}

static void
style (GimpLayer *layer)
{
  static const char *const styles[] = {
    RED_OUTLINE (4),
    STYLE ("{ \"effect\": \"drop-shadow\", \"size\": 4, \"distance\": 6 }, { \"effect\": \"bevel\", "
           "\"size\": 4 }"),
    STYLE ("{ \"effect\": \"drop-shadow\", \"size\": 3, \"distance\": 5, \"color\": \"#b0104a\", "
           "\"blend-mode\": \"multiply\", \"opacity\": 1 }"),
    STYLE ("{ \"effect\": \"outer-glow\", \"size\": 5, \"color\": \"#40c0ff\", \"blend-mode\": \"screen\" },"
           "{ \"effect\": \"gradient-overlay\" }"),
  };

  run_command (lq_command_style, "plug-in-lacquer-style", layer, "style",
               styles[roll (0, G_N_ELEMENTS (styles) - 1)], NULL);
}

static void
move (GimpLayer *layer)
{
  GeglRectangle box = lq_drawable_box (GIMP_DRAWABLE (layer));

  gimp_layer_set_offsets (layer, roll (0, WIDTH) - box.width / 2, roll (0, HEIGHT) - box.height / 2);
}

static void
erase (GimpLayer *layer)
{
  if (GIMP_IS_GROUP_LAYER (layer))
    return;
  gimp_image_select_ellipse (image, GIMP_CHANNEL_OP_REPLACE, roll (0, WIDTH), roll (0, HEIGHT), 14, 10);
  gimp_drawable_edit_clear (GIMP_DRAWABLE (layer));
  gimp_selection_none (image);
}

static void
mask (GimpLayer *layer)
{
  if (gimp_layer_get_mask (layer))
    gimp_layer_remove_mask (layer, GIMP_MASK_DISCARD);
  else
    add_mask (layer, roll (WIDTH / 3, WIDTH));
}

static void
group (GimpLayer *layer)
{
  GimpLayer *group = GIMP_LAYER (gimp_group_layer_new (image, "Group"));

  gimp_layer_set_mode (group, roll (0, 1) ? GIMP_LAYER_MODE_NORMAL : GIMP_LAYER_MODE_PASS_THROUGH);
  lq_layer_insert_above (group, layer);
  gimp_image_reorder_item (image, GIMP_ITEM (layer), GIMP_ITEM (group), 0);
}

static void
scale_layer (GimpLayer *layer)
{
  gimp_layer_scale (layer, roll (12, 60), roll (12, 60), TRUE);
}

static void
scale_image (GimpLayer *layer)
{
  gimp_image_scale (image, roll (WIDTH - 10, WIDTH + 10), roll (HEIGHT - 10, HEIGHT + 10));
}

static void
reorder (GimpLayer *layer)
{
  GimpLayer *parent = lq_layer_parent (any_layer ());

  for (GimpLayer *outer = parent; outer; outer = lq_layer_parent (outer))
    if (outer == layer)
      return;
  gimp_image_reorder_item (image, GIMP_ITEM (layer), GIMP_ITEM (parent), roll (0, 3));
}

static void
fade (GimpLayer *layer)
{
  gimp_layer_set_opacity (layer, roll (0, 1) ? 100 : 60);
  lq_layer_set_visible (layer, roll (0, 3) > 0);
}

static void
copy_and_paste (GimpLayer *layer)
{
  run_command (lq_command_copy, "plug-in-lacquer-copy", any_layer (), NULL);
  run_command (lq_command_paste, "plug-in-lacquer-paste", layer, NULL);
}

static void
clear (GimpLayer *layer)
{
  run_command (lq_command_clear, "plug-in-lacquer-clear", layer, NULL);
}

static void
scale_effects (GimpLayer *layer)
{
  run_command (lq_command_scale, "plug-in-lacquer-scale", layer, "scale", roll (5, 15) / 10.0, NULL);
}

static void
refresh (GimpLayer *layer)
{
  run_command (lq_command_refresh, "plug-in-lacquer-refresh", layer, NULL);
}

static void
fit_canvas (GimpLayer *layer)
{
  run_command (lq_command_fit_canvas, "plug-in-lacquer-fit-canvas", layer, NULL);
  gimp_image_resize (image, WIDTH, HEIGHT, 0, 0);
}

static void
rasterize (GimpLayer *layer)
{
  run_command (lq_command_rasterize, "plug-in-lacquer-rasterize", layer, NULL);
}

static void
create_layers (GimpLayer *layer)
{
  run_command (lq_command_create_layers, "plug-in-lacquer-create-layers", layer, NULL);
}

static void
reopen (GimpLayer *layer)
{
  GimpImage *old = image;

  image = save_and_reopen (old);
  gimp_image_delete (old);
}

typedef struct
{
  const char *name;
  void (*take) (GimpLayer *layer);
  gboolean keeps_picture;
} Step;

/* clang-format off */
#define STEP(name, ...) { #name, name, __VA_ARGS__ }
static const Step steps[] = {
  STEP (add, ), STEP (add, ), STEP (style, ), STEP (style, ), STEP (style, ), STEP (move, ), STEP (move, ),
  STEP (erase, ), STEP (mask, ), STEP (group, ), STEP (scale_layer, ), STEP (scale_image, ), STEP (reorder, ),
  STEP (fade, ), STEP (copy_and_paste, ), STEP (clear, ), STEP (scale_effects, ), STEP (refresh, ),
  STEP (fit_canvas, ), STEP (rasterize, TRUE), STEP (create_layers, ), STEP (reopen, TRUE),
};
/* clang-format on */

/* Each filter is appended once its layer is complete, so GIMP has had no cause to crop it. */
static void
rebuild (GimpLayer *group, GimpImage *fresh, GimpLayer *fresh_group)
{
  g_autofree GimpLayer **children = lq_layer_children (image, group);

  for (gsize i = gimp_core_object_array_get_length ((GObject **) children); i-- > 0;)
    {
      GimpLayer *layer = children[i];
      gboolean is_group = GIMP_IS_GROUP_LAYER (layer);
      GimpLayer *copy = is_group ? GIMP_LAYER (gimp_group_layer_new (fresh, "Group"))
                                 : gimp_layer_new_from_drawable (GIMP_DRAWABLE (layer), fresh);
      g_autoptr (GPtrArray) filters = lq_layer_filters (layer, TRUE);

      gimp_image_insert_layer (fresh, copy, fresh_group, 0);
      lq_layer_delete_filters (copy, TRUE);
      if (is_group)
        {
          rebuild (layer, fresh, copy);
          lq_layer_set_blending (copy, lq_layer_get_blending (layer));
          lq_layer_set_visible (copy, gimp_item_get_visible (GIMP_ITEM (layer)));
        }
      if (is_group && gimp_layer_get_mask (layer))
        {
          g_autoptr (GeglBuffer) values = lq_drawable_read (GIMP_DRAWABLE (gimp_layer_get_mask (layer)));

          lq_drawable_write (lq_layer_add_black_mask (copy), values);
        }
      for (guint filter = filters->len; filter-- > 0;)
        gimp_drawable_append_filter (GIMP_DRAWABLE (copy),
                                     lq_filter_new (copy, filters->pdata[filter], NULL));
    }
}

static int
levels_from_fresh (GeglBuffer *shown)
{
  GimpImage *fresh = gimp_image_new (gimp_image_get_width (image), gimp_image_get_height (image), GIMP_RGB);

  gimp_image_undo_disable (fresh);
  rebuild (NULL, fresh, NULL);

  int levels = levels_from (fresh, shown);

  gimp_image_delete (fresh);
  return levels;
}

/* GIMP cannot reopen an empty group that has a mask. */
static void
keep_it_small (void)
{
  while (count_layers () > MAX_LAYERS)
    gimp_image_remove_layer (image, any_layer ());

  g_autofree GimpLayer **layers = lq_image_layers (image);

  for (GimpLayer **layer = layers; *layer; layer++)
    {
      g_autofree GimpLayer **children = lq_layer_children (image, *layer);

      if (GIMP_IS_GROUP_LAYER (*layer) && !*children)
        gimp_image_remove_layer (image, *layer);
    }
  if (count_layers () == 0)
    gimp_layer_add_alpha (add_filled_layer (image, "#2882aa"));
}

static void
test_walk (gconstpointer count)
{
  const char *seed = g_getenv ("LACQUER_WALK_SEED");

  dice = g_rand_new_with_seed (seed ? g_ascii_strtoull (seed, NULL, 10) : 1);
  image = gimp_image_new (WIDTH, HEIGHT, GIMP_RGB);
  for (int i = 0; i < GPOINTER_TO_INT (count) && !g_test_failed (); i++)
    {
      keep_it_small ();

      const Step *step = &steps[roll (0, G_N_ELEMENTS (steps) - 1)];
      GimpLayer *layer = any_layer ();
      g_autoptr (GeglBuffer) before = step->keeps_picture ? look_at (image) : NULL;
      g_autofree char *name = gimp_item_get_name (GIMP_ITEM (layer));

      step->take (layer);

      g_autoptr (GeglBuffer) shown = look_at (image);

      g_assert_cmpint (levels_from_fresh (shown), <=, 2);
      if (before)
        g_assert_cmpint (levels_between (shown, before), <=, 3);
      if (g_test_failed ())
        g_test_message ("Step %d, %s on %s, left:\n%s", i, step->name, name, describe_layers (image));
    }
}

void
add_walk (void)
{
  g_test_add_data_func ("/walk/short", GINT_TO_POINTER (500), test_walk);
  g_test_add_data_func ("/walk-long/2000", GINT_TO_POINTER (2000), test_walk);
}
