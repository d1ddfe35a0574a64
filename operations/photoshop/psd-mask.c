/* GIMP's loader crops a mask to its layer, and skips a shape's painted one. This reads them whole. */
#include <gio/gio.h>
#include <string.h>

#include "photoshop/psd.h"

typedef enum
{
  RAW,
  PACKED,
  ZIPPED,
  ZIPPED_DIFFERENCES,
} Compression;

typedef struct
{
  LqReader data;
  LqReader row_lengths; /* if packed */
  int length_size;
  GInputStream *unzipped;
} Channel;

static gboolean
read_row (Channel *channel, guint64 compression, guint8 *row, gsize size)
{
  gsize length = size;

  if (channel->unzipped)
    return g_input_stream_read_all (channel->unzipped, row, size, &length, NULL, NULL) && length == size;
  if (compression == PACKED)
    length = lq_read_integer (&channel->row_lengths, channel->length_size);

  const guint8 *stored = lq_read_bytes (&channel->data, length);

  if (stored && compression == RAW)
    memcpy (row, stored, size);
  return stored
         && (compression == RAW || (compression == PACKED && lq_unpack_row (stored, length, row, size)));
}

static void
add_up (guint8 *row, gsize size, gsize sample_size)
{
  guint sum = 0;

  for (guint8 *sample = row; sample < row + size; sample += sample_size)
    {
      sum += sample_size == 1 ? sample[0] : (guint) sample[0] << 8 | sample[1];
      sample[0] = (guint8) (sum >> 8);
      sample[sample_size - 1] = (guint8) sum;
    }
}

static GInputStream *
unzip (const LqReader *reader)
{
  g_autoptr (GInputStream) zipped = g_memory_input_stream_new_from_data (
      reader->data + reader->at, (gssize) (reader->end - reader->at), NULL);
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);

  return g_converter_input_stream_new (zipped, G_CONVERTER (zlib));
}

gboolean
lq_psd_read_mask (const LqPsd *psd, const LqPsdMask *mask, LqPsdRowFunc *take_row, gpointer data)
{
  Channel channel = { lq_reader_start (psd->file), lq_reader_start (psd->file), psd->length_size / 2 };
  gboolean is_sound = psd->depth == 8 || psd->depth == 16;
  gsize sample_size = is_sound ? psd->depth / 8 : 0, size = sample_size * mask->box.width;
  g_autofree guint8 *row = g_malloc (size);

  lq_reader_open (&channel.data, mask->channel);

  guint64 compression = lq_read_integer (&channel.data, 2);

  if (compression == PACKED)
    lq_reader_open (&channel.row_lengths,
                    lq_read_part (&channel.data, (guint64) channel.length_size * mask->box.height));
  else if (compression == ZIPPED || compression == ZIPPED_DIFFERENCES)
    channel.unzipped = unzip (&channel.data);
  for (int y = 0;
       y < mask->box.height && size > 0 && (is_sound = read_row (&channel, compression, row, size)); y++)
    {
      if (compression == ZIPPED_DIFFERENCES)
        add_up (row, size, sample_size);
      take_row (y, row, data);
    }
  g_clear_object (&channel.unzipped);
  g_clear_error (&channel.data.error);
  g_clear_error (&channel.row_lengths.error);
  return is_sound;
}
