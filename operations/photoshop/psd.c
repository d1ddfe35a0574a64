#include "photoshop/psd.h"

#include <string.h>

#define SIGNATURE "8BPS"
#define MAX_COORDINATE (1 << 24)

/* The ids of channels. A layer with a vector mask as well has its painted mask in the second. */
#define MASK_CHANNEL (-2)
#define PAINTED_MASK_CHANNEL (-3)

/* Of a mask's flags. */
#define MASK_IS_OFF 0x02
#define MASK_IS_RENDERED 0x08

gboolean
lq_is_psd (GBytes *file)
{
  return lq_bytes_match (file, 0, SIGNATURE);
}

static gboolean
is_among (const guint8 *key, const char *keys)
{
  for (; *keys; keys += 4)
    if (memcmp (key, keys, 4) == 0)
      return TRUE;
  return FALSE;
}

/* Writers disagree on padding, so a block starts at the next signature within four bytes. Whatever is not a
 * whole block ends the list, as it does for GIMP. */
gboolean
lq_psd_open_block (const LqPsd *psd, const LqPsdLayer *layer, const char *keys, LqReader *reader)
{
  static const char long_keys[] = "LMskLr16Lr32LayrMt16Mt32MtrnAlphFMsklnk2lnkEFEidFXidPxSDpths";
  LqReader list = lq_reader_start (psd->file);
  gboolean found = FALSE;

  lq_reader_open (&list, layer ? layer->blocks : psd->blocks);
  for (int padding = 0; !found && !list.error && padding < 4 && list.end - list.at >= 12; padding++)
    if (is_among (list.data + list.at, "8BIM8B64"))
      {
        const guint8 *head = lq_read_bytes (&list, 8);
        gboolean is_long = is_among (head, "8B64") || is_among (head + 4, long_keys);
        LqPart data = lq_read_counted (&list, is_long ? psd->length_size : 4);

        found = !list.error && is_among (head + 4, keys);
        if (found)
          lq_reader_open (reader, data);
        padding = -1;
      }
    else
      list.at++;
  g_clear_error (&list.error);
  return found;
}

gboolean
lq_psd_has_block (const LqPsd *psd, const LqPsdLayer *layer, const char *keys)
{
  return lq_psd_open_block (psd, layer, keys, &(LqReader) { 0 });
}

const LqPsdResource *
lq_psd_resource (const LqPsd *psd, guint id)
{
  for (guint i = 0; i < psd->resources->len; i++)
    if (g_array_index (psd->resources, LqPsdResource, i).id == id)
      return &g_array_index (psd->resources, LqPsdResource, i);
  return NULL;
}

static void
read_resources (LqReader *reader, LqPsd *psd)
{
  gsize outer_end = lq_reader_enter (reader), start = reader->at;

  while (reader->end - reader->at >= 12 && !reader->error)
    {
      LqPsdResource resource = { .whole.at = reader->at };

      lq_read_bytes (reader, 4); /* a signature */
      resource.id = (guint) lq_read_integer (reader, 2);
      lq_read_counted (reader, 1); /* a name */
      lq_reader_align (reader, start, 2);
      resource.data = lq_read_counted (reader, 4);
      lq_reader_align (reader, start, 2);
      resource.whole.end = reader->at;
      if (psd->resources->len > G_MAXUINT16)
        lq_reader_corrupt (reader);
      g_array_append_val (psd->resources, resource);
    }
  lq_reader_leave (reader, outer_end);
}

/* Photoshop gives some empty boxes a size of -1. */
static LqPsdBox
read_box (LqReader *reader)
{
  int sides[4]; /* top, left, bottom, right */

  for (int i = 0; i < 4; i++)
    {
      gint32 side = (gint32) lq_read_u32 (reader);

      sides[i] = CLAMP (side, -MAX_COORDINATE, MAX_COORDINATE);
    }
  return (LqPsdBox) { sides[1], sides[0], MAX (sides[3] - sides[1], 0), MAX (sides[2] - sides[0], 0) };
}

static void
read_record (LqReader *reader, const LqPsd *psd, LqPsdLayer *layer)
{
  layer->head.at = reader->at;
  layer->box = read_box (reader);
  lq_read_bytes (reader, lq_read_integer (reader, 2) * (2 + psd->length_size));

  const guint8 *blending = lq_read_bytes (reader, 12);

  if (!blending || !is_among (blending, "8BIM8B64"))
    {
      lq_reader_corrupt (reader);
      return;
    }
  memcpy (layer->mode, blending + 4, 4);
  layer->opacity = blending[8];
  layer->is_clipped = blending[9] == 1;
  layer->flags = blending[10];
  layer->head.end = reader->at;

  gsize outer_end = lq_reader_enter (reader);

  layer->mask_info = lq_read_counted (reader, 4);
  layer->ranges = lq_read_counted (reader, 4);
  layer->short_name.at = reader->at;
  layer->name = lq_read_short_string (reader);
  lq_reader_align (reader, layer->short_name.at, 4);
  layer->short_name.end = reader->at;
  layer->blocks = (LqPart) { reader->at, reader->end };
  lq_reader_leave (reader, outer_end);
}

static void
read_identity (LqReader *reader, const LqPsd *psd, LqPsdLayer *layer)
{
  if (lq_psd_open_block (psd, layer, "luni", reader))
    {
      LqReader name = *reader;
      g_autofree char *text = lq_read_string (&name);

      /* Photoshop can cut a long name in the middle of a character. The short one then serves. */
      if (!name.error)
        {
          g_free (layer->name);
          layer->name = g_steal_pointer (&text);
        }
      g_clear_error (&name.error);
    }
  if (lq_psd_open_block (psd, layer, "lyid", reader))
    layer->id = lq_read_u32 (reader);
  if (lq_psd_open_block (psd, layer, "lsctlsdk", reader))
    {
      guint32 type = lq_read_u32 (reader);

      layer->kind = type == 0 ? LQ_PSD_LAYER : type == 3 ? LQ_PSD_GROUP_BOTTOM : LQ_PSD_GROUP;
      /* Only here can a group's mode be "pass". */
      if (reader->end - reader->at >= 8)
        memcpy (layer->mode, reader->data + reader->at + 4, 4);
    }
}

static void
read_mask (LqReader *reader, const LqPsd *psd, LqPsdLayer *layer, LqPart first, LqPart painted)
{
  lq_reader_open (reader, layer->mask_info);

  LqPsdMask mask = { TRUE, .box = read_box (reader), .channel = first };

  mask.outside = (guint8) lq_read_integer (reader, 1);

  guint64 flags = lq_read_integer (reader, 1);

  layer->repeats_shape = (flags & MASK_IS_RENDERED) && lq_psd_has_block (psd, layer, LQ_PSD_FILLS)
                         && lq_psd_has_block (psd, layer, "vmskvsms");
  if (layer->repeats_shape)
    {
      if (painted.end == 0)
        return;
      flags = lq_read_integer (reader, 1);
      mask.outside = (guint8) lq_read_integer (reader, 1);
      mask.box = read_box (reader);
      mask.channel = painted;
    }
  mask.is_off = (flags & MASK_IS_OFF) != 0;
  layer->mask = mask;
}

/* `reader` is at the layer's channels, and moves past them. */
static void
read_details (LqReader *reader, const LqPsd *psd, LqPsdLayer *layer)
{
  LqReader record = lq_reader_start (psd->file);
  LqPart first_mask = { 0 }, painted_mask = { 0 };

  lq_reader_open (&record, layer->head);
  read_box (&record);
  layer->channels.at = reader->at;
  for (guint64 count = lq_read_integer (&record, 2); count > 0; count--)
    {
      int id = (gint16) lq_read_integer (&record, 2);
      LqPart channel = lq_read_part (reader, lq_read_integer (&record, psd->length_size));

      if (id == MASK_CHANNEL || id == PAINTED_MASK_CHANNEL)
        *(id == MASK_CHANNEL ? &first_mask : &painted_mask) = channel;
    }
  layer->channels.end = reader->at;
  read_identity (&record, psd, layer);
  if (first_mask.end > 0 && layer->mask_info.end > layer->mask_info.at)
    read_mask (&record, psd, layer, first_mask, painted_mask);
  if (record.error)
    lq_reader_fail (reader, LQ_ERROR_INVALID, "%s", record.error->message);
  g_clear_error (&record.error);
}

static void
read_layers (LqReader *reader, LqPsd *psd)
{
  int count = reader->at < reader->end ? (gint16) lq_read_integer (reader, 2) : 0;

  psd->has_alpha = count < 0;
  for (guint i = 0; i < (guint) ABS (count) && !reader->error; i++)
    {
      g_array_set_size (psd->layers, i + 1);
      read_record (reader, psd, lq_psd_layer (psd, i));
    }
  for (guint i = 0; i < psd->layers->len && !reader->error; i++)
    read_details (reader, psd, lq_psd_layer (psd, i));
}

static void
read_layer_section (LqReader *reader, LqPsd *psd, LqPart section)
{
  lq_reader_open (reader, section);
  if (section.at == section.end)
    return;

  LqPart layers = lq_read_counted (reader, psd->length_size);

  lq_reader_align (reader, layers.at, 2);
  if (reader->end - reader->at >= 4)
    {
      gsize length = lq_read_u32 (reader); /* of the settings for showing masks */

      psd->blocks = (LqPart) { reader->at + MIN (length, reader->end - reader->at), reader->end };
    }
  /* Photoshop keeps layers of 16 and 32 bits in a block instead. */
  if (!lq_psd_open_block (psd, NULL, "Lr16Lr32", reader))
    lq_reader_open (reader, layers);
  read_layers (reader, psd);
}

static void
clear_layer (gpointer data)
{
  LqPsdLayer *layer = data;

  g_free (layer->name);
  g_clear_pointer (&layer->style, lq_style_free);
}

LqPsd *
lq_psd_new (GBytes *file, GError **error)
{
  g_autoptr (LqPsd) psd = g_new0 (LqPsd, 1);
  LqReader reader = lq_reader_start (file);

  psd->file = g_bytes_ref (file);
  psd->resources = g_array_new (FALSE, FALSE, sizeof (LqPsdResource));
  psd->layers = g_array_new (FALSE, TRUE, sizeof (LqPsdLayer));
  g_array_set_clear_func (psd->layers, clear_layer);

  lq_read_bytes (&reader, strlen (SIGNATURE));

  guint64 version = lq_read_integer (&reader, 2);

  if (!lq_is_psd (file) || (version != 1 && version != 2))
    lq_reader_corrupt (&reader);
  psd->length_size = version == 2 ? 8 : 4;
  lq_read_bytes (&reader, 16); /* padding, the number of channels and the size */
  psd->depth = (int) lq_read_integer (&reader, 2);
  psd->mode = (LqImageMode) lq_read_integer (&reader, 2);
  psd->header.end = lq_read_counted (&reader, 4).end; /* a palette */
  read_resources (&reader, psd);

  LqPart section = lq_read_counted (&reader, psd->length_size);

  psd->composite = (LqPart) { reader.at, reader.end };
  read_layer_section (&reader, psd, section);
  if (!reader.error)
    return g_steal_pointer (&psd);
  g_propagate_error (error, reader.error);
  return NULL;
}

void
lq_psd_free (LqPsd *psd)
{
  g_array_unref (psd->layers);
  g_array_unref (psd->resources);
  g_bytes_unref (psd->file);
  g_free (psd);
}
