#include "export/baked.h"

#include "layers/edit.h"
#include "layers/pixels.h"
#include "layers/rasterize.h"
#include "layers/scratch.h"
#include "layers/styles.h"
#include "layers/tree.h"

/* Adds the outermost layers within `group` that have effects. Merging one takes in all that it holds. */
static void
collect (GimpImage *image, GimpLayer *group, GPtrArray *found)
{
  g_autofree GimpLayer **children = lq_layer_children (image, group);

  for (GimpLayer **child = children; *child; child++)
    if (lq_layer_top_effect (*child))
      g_ptr_array_add (found, *child);
    else
      collect (image, *child, found);
}

gboolean
lq_image_has_effects (GimpImage *image)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  collect (image, NULL, found);
  return found->len > 0;
}

GimpImage *
lq_image_bake (GimpImage *image, void (*prepare) (GimpImage *copy), GPtrArray *baked)
{
  GimpImage *copy = lq_scratch_copy (image);

  if (gimp_image_get_floating_sel (copy))
    gimp_floating_sel_anchor (gimp_image_get_floating_sel (copy));
  gimp_selection_none (copy);
  if (prepare)
    prepare (copy);
  collect (copy, NULL, baked);
  for (guint i = 0; i < baked->len; i++)
    baked->pdata[i] = lq_layer_merge_filters (baked->pdata[i]);
  return copy;
}

static gboolean
is_shown (GimpItem *item)
{
  return !item || (gimp_item_get_visible (item) && is_shown (gimp_item_get_parent (item)));
}

/* The canvas, and all that the layers with effects paint. */
static GeglRectangle
painted_box (GimpImage *image)
{
  g_autoptr (GPtrArray) baked = g_ptr_array_new ();
  GimpImage *copy = lq_image_bake (image, NULL, baked);
  GeglRectangle canvas = lq_canvas_box (baked->pdata[0]), all = canvas;
  gboolean is_painted = FALSE;
  int left = 0, top = 0, right = 0, bottom = 0;

  for (guint i = 0; i < baked->len; i++)
    {
      GeglRectangle box = lq_drawable_box (baked->pdata[i]);

      gegl_rectangle_bounding_box (&all, &all, &box);
    }
  /* A selection ends with the canvas. */
  gimp_image_resize (copy, all.width, all.height, -all.x, -all.y);
  gimp_context_push ();
  gimp_context_set_feather (FALSE);
  for (guint i = 0; i < baked->len; i++)
    if (is_shown (baked->pdata[i]))
      gimp_image_select_item (copy, GIMP_CHANNEL_OP_ADD, baked->pdata[i]);
  gimp_context_pop ();
  gimp_selection_bounds (copy, &is_painted, &left, &top, &right, &bottom);
  lq_scratch_delete (copy);
  if (is_painted)
    gegl_rectangle_bounding_box (&canvas, &canvas,
                                 GEGL_RECTANGLE (all.x + left, all.y + top, right - left, bottom - top));
  return canvas;
}

void
lq_image_fit_canvas (GimpImage *image)
{
  if (!lq_image_has_effects (image))
    return;

  GeglRectangle box = painted_box (image);

  if (box.width == gimp_image_get_width (image) && box.height == gimp_image_get_height (image))
    return;

  LqEdit edit = lq_edit_begin (image, TRUE);

  gimp_image_resize (image, box.width, box.height, -box.x, -box.y);
  lq_image_tell_canvas (image);
  lq_edit_end (&edit);
  gimp_displays_flush ();
}
