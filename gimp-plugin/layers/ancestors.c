#include "layers/ancestors.h"

#include "layers/pixels.h"
#include "layers/tree.h"
#include "style/messages.h"

/* A layer as it was, or one that was added. */
typedef struct
{
  GimpLayer *layer;
  gboolean is_new;
  gboolean lock_alpha;
} Change;

static void
remember (GArray *changes, GimpLayer *layer, gboolean is_new)
{
  Change change = { layer, is_new, gimp_layer_get_lock_alpha (layer) };

  g_array_append_val (changes, change);
}

/* A group's alpha lock holds for all that is in it. Locking each child instead protects the same pixels. */
static void
hand_alpha_lock_down (GimpLayer *group, GArray *changes)
{
  g_autofree GimpLayer **children = lq_layer_children (NULL, group);

  remember (changes, group, FALSE);
  gimp_layer_set_lock_alpha (group, FALSE);
  for (GimpLayer **child = children; *child; child++)
    {
      remember (changes, *child, FALSE);
      gimp_layer_set_lock_alpha (*child, TRUE);
    }
}

GimpLayer *
lq_group_make_room (GimpLayer *group)
{
  GimpImage *image = lq_layer_image (group);
  GeglRectangle box = lq_drawable_box (GIMP_DRAWABLE (group)), canvas = lq_canvas_box (group);

  if (gegl_rectangle_contains (&box, &canvas))
    return NULL;

  GimpLayer *room =
      gimp_layer_new (image, _ ("Room for effects"), canvas.width, canvas.height,
                      gimp_drawable_type_with_alpha (GIMP_DRAWABLE (group)), 100, GIMP_LAYER_MODE_NORMAL);

  gimp_item_set_visible (GIMP_ITEM (room), FALSE);
  gimp_image_insert_layer (image, room, group, G_MAXINT);
  return room;
}

static gboolean
is_content_locked (GimpItem *item)
{
  return item && (gimp_item_get_lock_content (item) || is_content_locked (gimp_item_get_parent (item)));
}

/* The mask's border is repeated outwards. */
static void
extend_mask (GimpLayer *group, GArray *changes)
{
  GimpDrawable *mask = GIMP_DRAWABLE (gimp_layer_get_mask (group));
  GeglRectangle old = lq_drawable_box (mask);
  GimpLayer *room = is_content_locked (GIMP_ITEM (group)) ? NULL : lq_group_make_room (group);

  if (!room)
    return;
  remember (changes, room, TRUE);
  gegl_init (NULL, NULL);

  g_autoptr (GeglBuffer) values = lq_drawable_read (mask), shadow = gimp_drawable_get_shadow_buffer (mask);
  GeglRectangle new = lq_drawable_box (mask);

  gegl_buffer_set_extent (values, &old);
  gegl_buffer_copy (values, &new, GEGL_ABYSS_CLAMP, shadow, gegl_buffer_get_extent (shadow));
  gegl_buffer_flush (shadow);
  gimp_drawable_merge_shadow (mask, TRUE);
  gimp_drawable_update (mask, 0, 0, -1, -1);
}

static void
ready_group (GimpLayer *group, GArray *changes)
{
  if (!group)
    return;
  ready_group (lq_layer_parent (group), changes);
  if (gimp_layer_get_lock_alpha (group))
    hand_alpha_lock_down (group, changes);
  if (gimp_layer_get_mask (group))
    extend_mask (group, changes);
}

GArray *
lq_ancestors_ready (GimpLayer *layer)
{
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (Change));

  ready_group (lq_layer_parent (layer), changes);
  return changes;
}

void
lq_ancestors_restore (const GArray *changes)
{
  for (guint i = changes->len; i-- > 0;)
    {
      const Change *change = &g_array_index (changes, Change, i);

      if (!lq_layer_is_attached (change->layer))
        continue;
      if (change->is_new)
        gimp_image_remove_layer (lq_layer_image (change->layer), change->layer);
      else
        gimp_layer_set_lock_alpha (change->layer, change->lock_alpha);
    }
}
