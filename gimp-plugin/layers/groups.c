#include "layers/groups.h"

#include "layers/pixels.h"

GimpLayer *
lq_layer_wrap_in_group (GimpLayer *layer)
{
  GimpItem *item = GIMP_ITEM (layer);
  GimpImage *image = gimp_item_get_image (item);
  g_autofree char *name = gimp_item_get_name (item);
  g_autofree char *group_name = g_strdup_printf (_ ("%s (style)"), name);
  GimpLayer *group = GIMP_LAYER (gimp_group_layer_new (image, group_name));

  gimp_image_insert_layer (image, group, GIMP_LAYER (gimp_item_get_parent (item)),
                           gimp_image_get_item_position (image, item));
  gimp_layer_set_opacity (group, gimp_layer_get_opacity (layer));
  gimp_layer_set_mode (group, gimp_layer_get_mode (layer));
  gimp_layer_set_opacity (layer, 100);
  gimp_layer_set_mode (layer, GIMP_LAYER_MODE_NORMAL);
  gimp_image_reorder_item (image, item, GIMP_ITEM (group), 0);
  return group;
}

gboolean
lq_group_can_be_cropped (GimpLayer *layer)
{
  GeglRectangle box = lq_drawable_box (GIMP_DRAWABLE (layer)), canvas = lq_canvas_box (layer);

  return gimp_item_is_group (GIMP_ITEM (layer)) && !gegl_rectangle_contains (&box, &canvas);
}

void
lq_group_steady (GimpLayer *group)
{
  GimpImage *image = gimp_item_get_image (GIMP_ITEM (group));
  GeglRectangle canvas = lq_canvas_box (group);
  GimpLayer *room =
      gimp_layer_new (image, _ ("Room for effects"), canvas.width, canvas.height,
                      gimp_drawable_type_with_alpha (GIMP_DRAWABLE (group)), 100, GIMP_LAYER_MODE_NORMAL);

  gimp_item_set_visible (GIMP_ITEM (room), FALSE);
  gimp_image_insert_layer (image, room, group, G_MAXINT);
}
