/* This goes through GIMP's XML form of the metadata, because GIMP 3.0 and 3.2 link different gexiv2s. */
#include "batch/orientation.h"

#include <string.h>

/* Exif's numbers. Each is a turn clockwise, and then a mirroring from left to right. */
static const struct
{
  int degrees;
  gboolean mirrored;
} orientations[] = {
  [2] = { 0, TRUE }, { 180 }, { 180, TRUE }, { 90, TRUE }, { 90 }, { 270, TRUE }, { 270 }
};

/* Returns the orientation that `xml` has, or 0, and makes it 1. Exif wins over XMP. */
static int
take_orientation (char *xml)
{
  static const char *const tags[] = { "\"Xmp.tiff.Orientation\">", "\"Exif.Image.Orientation\">" };
  int orientation = 0;

  for (gsize i = 0; xml && i < G_N_ELEMENTS (tags); i++)
    {
      char *tag = strstr (xml, tags[i]), *digit = tag ? tag + strlen (tags[i]) : NULL;

      if (digit && *digit >= '1' && *digit <= '8')
        {
          orientation = *digit - '0';
          *digit = '1';
        }
    }
  return orientation;
}

gboolean
lq_is_upright (GimpMetadata *metadata)
{
  g_autofree char *xml = metadata ? gimp_metadata_serialize (metadata) : NULL;

  return take_orientation (xml) <= 1;
}

void
lq_turn_upright (GimpImage *image)
{
  g_autoptr (GimpMetadata) metadata = gimp_image_get_metadata (image);
  g_autofree char *xml = metadata ? gimp_metadata_serialize (metadata) : NULL;
  int orientation = take_orientation (xml), degrees = orientations[orientation].degrees;

  if (orientation <= 1)
    return;

  g_autoptr (GimpMetadata) upright = gimp_metadata_deserialize (xml);

  if (degrees > 0)
    gimp_image_rotate (image, degrees == 90    ? GIMP_ROTATE_DEGREES90
                              : degrees == 180 ? GIMP_ROTATE_DEGREES180
                                               : GIMP_ROTATE_DEGREES270);
  if (orientations[orientation].mirrored)
    gimp_image_flip (image, GIMP_ORIENTATION_HORIZONTAL);
  gimp_image_set_metadata (image, upright);
}
