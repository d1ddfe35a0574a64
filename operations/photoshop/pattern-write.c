#include <string.h>

#include "photoshop/pattern-record.h"

/* Photoshop writes this many slots for channels, then one for a user mask and one for alpha. */
#define N_CHANNEL_SLOTS 24
#define DEPTH 8

static void
write_rectangle (GString *file, const LqPattern *pattern)
{
  lq_write_integer (file, 0, 8); /* top and left */
  lq_write_u32 (file, pattern->height);
  lq_write_u32 (file, pattern->width);
}

static void
write_plane (GString *file, const LqPattern *pattern, int channel)
{
  gsize start = lq_write_block_start (file);

  lq_write_u32 (file, DEPTH);
  write_rectangle (file, pattern);
  lq_write_integer (file, DEPTH, 2);
  lq_write_integer (file, 0, 1); /* not compressed */
  for (gsize i = 0; i < (gsize) pattern->width * pattern->height; i++)
    g_string_append_c (file, (char) pattern->pixels[4 * i + channel]);
  lq_write_block_end (file, start);
}

static gboolean
has_alpha (const LqPattern *pattern)
{
  for (gsize i = 0; i < (gsize) pattern->width * pattern->height; i++)
    if (pattern->pixels[4 * i + 3] < 255)
      return TRUE;
  return FALSE;
}

static void
write_planes (GString *file, const LqPattern *pattern)
{
  gsize start = lq_write_block_start (file);

  write_rectangle (file, pattern);
  lq_write_u32 (file, N_CHANNEL_SLOTS);
  for (int slot = 0; slot < N_CHANNEL_SLOTS + 2; slot++)
    {
      gboolean filled = slot < 3 || (slot == N_CHANNEL_SLOTS + 1 && has_alpha (pattern));

      lq_write_u32 (file, filled);
      if (filled)
        write_plane (file, pattern, MIN (slot, 3));
    }
  lq_write_block_end (file, start);
}

void
lq_pattern_record_write (GString *file, const LqPattern *pattern, const char *name, const char *id)
{
  gsize start = lq_write_block_start (file);

  lq_write_u32 (file, LQ_PATTERN_RECORD_VERSION);
  lq_write_u32 (file, LQ_IMAGE_RGB);
  lq_write_integer (file, pattern->height, 2);
  lq_write_integer (file, pattern->width, 2);
  lq_write_string (file, name);
  lq_write_integer (file, strlen (id), 1);
  g_string_append (file, id);
  lq_write_u32 (file, LQ_PATTERN_PLANES_VERSION);
  write_planes (file, pattern);
  lq_write_block_end (file, start);
  lq_write_padding (file, start);
}
