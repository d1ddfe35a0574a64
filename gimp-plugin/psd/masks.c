#include "psd/masks.h"

#include "layers/ancestors.h"
#include "layers/host.h"
#include "layers/pixels.h"
#include "layers/tree.h"

typedef struct
{
  GeglBuffer *buffer;
  GeglRectangle box; /* of the stored mask, in the buffer */
  int depth;
  guint16 *samples; /* one row */
} Target;

static void
write_row (int y, const guint8 *row, gpointer data)
{
  const Target *target = data;

  for (gsize x = 0; x < (gsize) target->box.width; x++)
    target->samples[x] = (guint16) (target->depth == 8 ? 257 * row[x] : row[2 * x] << 8 | row[2 * x + 1]);
  gegl_buffer_set (target->buffer, GEGL_RECTANGLE (target->box.x, target->box.y + y, target->box.width, 1), 0,
                   babl_format ("Y u16"), target->samples, GEGL_AUTO_ROWSTRIDE);
}

static void
remove_mask (GimpLayer *layer)
{
  if (gimp_layer_get_mask (layer))
    gimp_layer_remove_mask (layer, GIMP_MASK_DISCARD);
}

/* Gives `layer` the mask from the file. FALSE, and nothing changes, if that cannot be read. */
static gboolean
read_mask (const LqPsd *psd, const LqPsdMask *stored, GimpLayer *layer)
{
  GimpLayerMask *mask =
      gimp_layer_create_mask (layer, stored->outside ? GIMP_ADD_MASK_WHITE : GIMP_ADD_MASK_BLACK);
  GeglRectangle box = lq_drawable_box (GIMP_DRAWABLE (layer));
  g_autofree guint16 *samples = g_new (guint16, stored->box.width);

  gegl_init (NULL, NULL);

  Target target = { gimp_drawable_get_buffer (GIMP_DRAWABLE (mask)),
                    { stored->box.x - box.x, stored->box.y - box.y, stored->box.width, stored->box.height },
                    psd->depth,
                    samples };
  gboolean is_read = lq_psd_read_mask (psd, stored, write_row, &target);

  g_object_unref (target.buffer);
  if (!is_read)
    {
      gimp_item_delete (GIMP_ITEM (mask));
      return FALSE;
    }
  remove_mask (layer);
  gimp_layer_add_mask (layer, mask);
  gimp_layer_set_apply_mask (layer, !stored->is_off);
  return TRUE;
}

/* With "Layer Mask Hides Effects", the effects follow the whole shape and the mask cuts them. */
static void
move_mask_outside (const LqPsd *psd, const LqPsdLayer *record, GimpLayer *layer)
{
  GimpImage *image = lq_layer_image (layer);
  GimpLayer *host = lq_layer_host (layer);
  g_autofree char *name = g_strdup_printf (_ ("%s (mask)"), record->name);
  GimpLayer *group = GIMP_LAYER (gimp_group_layer_new (image, name));
  LqBlending blending = lq_layer_get_blending (host);

  blending.mode = GIMP_LAYER_MODE_PASS_THROUGH;
  blending.opacity = 100;
  lq_layer_set_blending (group, blending);
  lq_layer_insert_above (group, host);
  gimp_image_reorder_item (image, GIMP_ITEM (host), GIMP_ITEM (group), 0);
  lq_group_make_room (group);
  if (read_mask (psd, &record->mask, group))
    remove_mask (layer);
}

void
lq_psd_restore_mask (const LqPsd *psd, const LqPsdLayer *record, GimpLayer *layer, gboolean has_effects,
                     gboolean holds_effects)
{
  /* A mask that hides nothing would still cut effects off, and so cost the layer a group. */
  if (record->repeats_shape
      || (record->mask.exists && lq_psd_mask_is_blank (&record->mask) && (record->style || holds_effects)))
    remove_mask (layer);
  if (lq_psd_mask_is_blank (&record->mask))
    return;
  /* A clipped layer in a group would lose its base. */
  if (has_effects && record->mask_cuts_effects && !record->mask.is_off && !record->is_clipped)
    move_mask_outside (psd, record, layer);
  /* GIMP's loader also leaves out a mask that lies wholly beside its layer. */
  else if (holds_effects || !gimp_layer_get_mask (layer))
    {
      if (holds_effects)
        lq_group_make_room (layer);
      read_mask (psd, &record->mask, layer);
    }
}
