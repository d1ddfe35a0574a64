#include <babl/babl.h>
#include <math.h>
#include <string.h>

#include "photoshop/pattern-record.h"

#define MAX_SLOTS 64 /* Photoshop allows 56 channels */
#define MAX_PLANES 5 /* four inks and alpha */
#define PALETTE_SIZE 256
#define RECTANGLE_BYTES 16

/* One channel, read a row at a time. */
typedef struct
{
  LqReader data;
  LqReader row_lengths; /* if packed */
  int depth;
  gboolean packed;
} Plane;

/* A palette ends with its count of colors and a transparent index, which Photoshop does not apply. */
static const guint8 *
read_palette (LqReader *reader, const LqPatternRecord *record)
{
  return record->mode == LQ_IMAGE_INDEXED ? lq_read_bytes (reader, 3 * PALETTE_SIZE + 4) : NULL;
}

char *
lq_pattern_record_scan (LqReader *reader, gboolean is_counted, LqPatternRecord *record, char **name)
{
  gsize outer_end = is_counted ? lq_reader_enter (reader) : reader->end, start = reader->at;

  if (lq_read_u32 (reader) != LQ_PATTERN_RECORD_VERSION)
    lq_reader_corrupt (reader);
  record->mode = lq_read_u32 (reader);
  record->height = (int) lq_read_integer (reader, 2);
  record->width = (int) lq_read_integer (reader, 2);
  *name = lq_read_string (reader);

  char *id = lq_read_short_string (reader);

  record->pixels.at = reader->at;
  if (is_counted)
    lq_reader_leave (reader, outer_end);
  else
    {
      read_palette (reader, record);
      lq_read_u32 (reader); /* the version of the planes */
      lq_read_counted (reader, 4);
    }
  record->pixels.end = reader->at;
  lq_reader_align (reader, start, is_counted ? 4 : 1);
  return id;
}

/* 0 for a mode that we do not know. */
static int
count_color_planes (guint32 mode)
{
  static const int counts[] = {
    [LQ_IMAGE_BITMAP] = 1, [LQ_IMAGE_GRAY] = 1,         [LQ_IMAGE_INDEXED] = 1, [LQ_IMAGE_RGB] = 3,
    [LQ_IMAGE_CMYK] = 4,   [LQ_IMAGE_MULTICHANNEL] = 1, [LQ_IMAGE_DUOTONE] = 1, [LQ_IMAGE_LAB] = 3
  };

  return mode < G_N_ELEMENTS (counts) ? counts[mode] : 0;
}

/* FALSE for a compression that we do not know. */
static gboolean
open_plane (LqReader *reader, const LqPatternRecord *record, Plane *plane)
{
  guint32 depth = lq_read_u32 (reader), top = lq_read_u32 (reader), left = lq_read_u32 (reader);
  guint32 height = lq_read_u32 (reader) - top, width = lq_read_u32 (reader) - left;

  if (width != (guint32) record->width || height != (guint32) record->height
      || (depth != 1 && depth != 8 && depth != 16 && depth != 32))
    lq_reader_corrupt (reader);
  lq_read_bytes (reader, 2); /* the depth again */

  guint64 compression = lq_read_integer (reader, 1);

  *plane = (Plane) { .row_lengths = *reader, .depth = (int) depth, .packed = compression == 1 };
  lq_read_bytes (reader, plane->packed ? 2 * (guint64) height : 0);
  plane->data = *reader;
  return compression <= 1;
}

/* The color planes, then alpha if there is any. Returns their number, or 0 if they cannot be read. */
static int
open_planes (LqReader *reader, const LqPatternRecord *record, int n_colors, Plane *planes)
{
  gboolean known = TRUE;
  int count = 0;

  if (lq_read_u32 (reader) != LQ_PATTERN_PLANES_VERSION)
    lq_reader_corrupt (reader);
  lq_read_bytes (reader, 4 + RECTANGLE_BYTES);

  guint32 n_channels = lq_read_u32 (reader);

  if (n_channels > MAX_SLOTS)
    lq_reader_corrupt (reader);
  /* Two slots for masks follow the channels'. Some writers stop after the last that they fill. */
  for (guint32 slot = 0; slot < n_channels + 2 && !reader->error && reader->end - reader->at >= 4; slot++)
    if (lq_read_u32 (reader) != 0)
      {
        gsize outer_end = lq_reader_enter (reader);
        gboolean is_extra_ink = record->mode == LQ_IMAGE_MULTICHANNEL && count > 0 && slot < n_channels;

        if (reader->at < reader->end && !is_extra_ink)
          {
            count = MIN (count, n_colors);
            known &= open_plane (reader, record, &planes[count++]);
          }
        lq_reader_leave (reader, outer_end);
      }
  if (count < n_colors)
    lq_reader_corrupt (reader);
  return known && !reader->error ? count : 0;
}

static guint8
to_byte (double value)
{
  return (guint8) (value > 0 ? MIN (value, 1) * 255 + 0.5 : 0);
}

static guint8
sample_at (const guint8 *row, gsize x, int depth, gboolean is_color)
{
  guint32 bits = 0;
  float linear = 0;

  if (depth == 8)
    return row[x];
  if (depth == 1)
    return row[x / 8] & (0x80 >> x % 8) ? 0 : 255;
  if (depth == 16)
    return to_byte ((row[2 * x] << 8 | row[2 * x + 1]) / 32768.0);
  memcpy (&bits, row + 4 * x, sizeof bits);
  bits = GUINT32_FROM_BE (bits);
  memcpy (&linear, &bits, sizeof linear);
  return to_byte (!is_color             ? linear
                  : linear <= 0.0031308 ? 12.92 * linear
                                        : 1.055 * pow (linear, 1 / 2.4) - 0.055);
}

/* Reads the plane's next row into every MAX_PLANES'th byte of `samples`. */
static gboolean
read_row (Plane *plane, int width, gboolean is_color, guint8 *samples)
{
  guint8 unpacked[4 * LQ_PATTERN_MAX_SIDE] = { 0 };
  gsize size = ((gsize) width * plane->depth + 7) / 8;
  gsize stored_size = plane->packed ? lq_read_integer (&plane->row_lengths, 2) : size;
  const guint8 *stored = lq_read_bytes (&plane->data, stored_size);

  g_clear_error (&plane->data.error);
  if (!stored || (plane->packed && !lq_unpack_row (stored, stored_size, unpacked, size)))
    return FALSE;
  for (gsize x = 0; x < (gsize) width; x++)
    samples[MAX_PLANES * x] = sample_at (plane->packed ? unpacked : stored, x, plane->depth, is_color);
  return TRUE;
}

/* `samples` has MAX_PLANES bytes to a pixel, the last being alpha. */
static void
convert_row (guint32 mode, const guint8 *palette, const guint8 *samples, int width, guint8 *pixels)
{
  for (gsize x = 0; x < (gsize) width; x++)
    {
      const guint8 *in = samples + MAX_PLANES * x;

      for (int c = 0; c < 3; c++)
        pixels[4 * x + c] = palette                          ? palette[3 * in[0] + c]
                            : mode == LQ_IMAGE_CMYK          ? (in[c] * in[3] + 127) / 255 /* 0 is full ink */
                            : count_color_planes (mode) == 1 ? in[0]
                                                             : in[c];
      pixels[4 * x + 3] = in[MAX_PLANES - 1];
    }
  if (mode == LQ_IMAGE_LAB)
    {
      g_autofree float *lab = g_new (float, 4 * (gsize) width);

      for (gsize i = 0; i < 4 * (gsize) width; i++)
        lab[i] = (float) (i % 4 == 0 ? pixels[i] / 2.55 : i % 4 == 3 ? pixels[i] / 255.0 : pixels[i] - 128);
      babl_process (babl_fish ("CIE Lab alpha float", "R'G'B'A u8"), lab, pixels, width);
    }
}

static LqPattern *
decode (LqReader *reader, const LqPatternRecord *record)
{
  const guint8 *palette = read_palette (reader, record);
  guint8 samples[MAX_PLANES * LQ_PATTERN_MAX_SIDE];
  Plane planes[MAX_PLANES];
  int n_colors = count_color_planes (record->mode);
  int n_planes = n_colors > 0 ? open_planes (reader, record, n_colors, planes) : 0;
  g_autoptr (LqPattern) pattern = n_planes > 0 ? lq_pattern_new (record->width, record->height, NULL) : NULL;

  memset (samples, 255, sizeof samples);
  for (gsize y = 0; pattern && y < (gsize) pattern->height; y++)
    {
      for (int p = 0; p < n_planes; p++)
        if (!read_row (&planes[p], pattern->width, p < n_colors,
                       samples + (p < n_colors ? p : MAX_PLANES - 1)))
          {
            reader->at = planes[p].data.at;
            lq_reader_corrupt (reader);
            return NULL;
          }
      convert_row (record->mode, palette, samples, pattern->width, pattern->pixels + 4 * y * pattern->width);
    }
  return g_steal_pointer (&pattern);
}

LqPattern *
lq_pattern_record_decode (LqReader *reader, const LqPatternRecord *record)
{
  LqReader inner = *reader;
  LqPattern *pattern = NULL;

  lq_reader_open (&inner, record->pixels);
  pattern = decode (&inner, record);
  reader->error = inner.error;
  return pattern;
}
