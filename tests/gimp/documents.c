/* Whole documents that Photoshop saved, from the shared folder, against the composite in each.
 * docs/photoshop.md has the measure. LACQUER_DIFFERENCES names a folder for the pictures and our exports. */
#include <math.h>
#include <string.h>

#include "driver.h"
#include "layers/pixels.h"
#include "layers/styles.h"
#include "layers/tree.h"
#include "psd/files.h"
#include "style/json.h"

#define MATCHING_MEAN 2
#define FAR_LEVELS 8
#define MATCHING_PERCENT 1
#define LEAST_MATCHING 40

/* How much worse than on record a document may be. */
#define MEAN_SLACK 0.1
#define PERCENT_SLACK 0.1

#define CHANNELS_AT 12

typedef struct
{
  double mean, percent_far;
} Error;

/* The document's own numbers over white, three to a pixel. A CMYK document's are in sRGB. */
typedef struct
{
  int width, height;
  gboolean is_opaque;
  guint8 rgb[];
} Flat;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Flat, g_free)

static Flat *
new_flat (GimpImage *image)
{
  int width = gimp_image_get_width (image), height = gimp_image_get_height (image);
  Flat *flat = g_malloc (sizeof *flat + (gsize) 3 * width * height);

  *flat = (Flat) { width, height, TRUE };
  return flat;
}

static Flat *
flatten (GimpImage *image)
{
  Flat *flat = new_flat (image);
  GimpLayer *shown = gimp_layer_new_from_visible (image, image, "Shown");
  g_autoptr (GeglBuffer) buffer = gimp_drawable_get_buffer (GIMP_DRAWABLE (shown));
  g_autofree float (*pixels)[4] = g_malloc (sizeof *pixels * flat->width * flat->height);

  gegl_buffer_get (buffer, NULL, 1, babl_format_with_space ("R'G'B'A float", gegl_buffer_get_format (buffer)),
                   pixels, GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
  for (int i = 0; i < 3 * flat->width * flat->height; i++)
    flat->rgb[i] = (guint8) lroundf (255 * (1 + (CLAMP (pixels[i / 3][i % 3], 0, 1) - 1) * pixels[i / 3][3]));
  g_clear_object (&buffer);
  gimp_item_delete (GIMP_ITEM (shown));
  return flat;
}

/* The planes of a composite of 8 bits, raw or packed. */
static guint8 *
read_planes (const LqPsd *psd, const Flat *flat, gsize count)
{
  LqReader reader = lq_reader_start (psd->file);
  gsize width = flat->width, n_stored = (reader.at = CHANNELS_AT, lq_read_integer (&reader, 2));
  guint8 *planes = g_malloc0 (count * width * flat->height);

  lq_reader_open (&reader, psd->composite);

  gboolean is_packed = lq_read_integer (&reader, 2) == 1;
  LqReader lengths = reader;

  lq_read_bytes (&reader, is_packed ? n_stored * flat->height * psd->length_size / 2 : 0);
  for (gsize row = 0; row < count * flat->height; row++)
    {
      gsize length = is_packed ? lq_read_integer (&lengths, psd->length_size / 2) : width;
      const guint8 *stored = lq_read_bytes (&reader, length);

      if (is_packed)
        g_assert_true (lq_unpack_row (stored, length, planes + row * width, width));
      else
        memcpy (planes + row * width, stored, width);
    }
  return planes;
}

static Flat *
read_composite (const char *path, GimpImage *image)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (LqPsd) psd = lq_psd_map (file, NULL);
  Flat *flat = new_flat (image);
  gsize area = (gsize) flat->width * flat->height, n_colors = psd->mode == LQ_IMAGE_CMYK  ? 4
                                                              : psd->mode == LQ_IMAGE_RGB ? 3
                                                                                          : 1;
  g_autofree guint8 *planes = read_planes (psd, flat, n_colors + psd->has_alpha), *inks = g_malloc (4 * area);

  for (gsize i = 0; i < area; i++)
    {
      for (gsize c = 0; c < MAX (n_colors, 3); c++)
        *(n_colors == 4 ? &inks[4 * i + c] : &flat->rgb[3 * i + c]) = planes[c % n_colors * area + i];
      flat->is_opaque &= !psd->has_alpha || planes[n_colors * area + i] == 255;
    }
  if (n_colors == 4)
    babl_process (babl_fish (babl_format_with_space ("cmyk u8", lq_psd_space (psd)), "R'G'B' u8"), inks,
                  flat->rgb, (long) area);
  return flat;
}

static Error
measure (const Flat *ours, const Flat *truth)
{
  static const guint8 white[3] = { 255, 255, 255 };
  double count = 0, sum = 0, far = 0;

  for (gsize i = 0; i < (gsize) 3 * ours->width * ours->height; i += 3)
    {
      int most = 0;

      if (!truth->is_opaque && memcmp (ours->rgb + i, white, 3) == 0
          && memcmp (truth->rgb + i, white, 3) == 0)
        continue;
      for (int c = 0; c < 3; c++)
        most = MAX (most, ABS (ours->rgb[i + c] - truth->rgb[i + c]));
      count++;
      sum += most;
      far += most > FAR_LEVELS;
    }
  return (Error) { sum / MAX (count, 1), 100 * far / MAX (count, 1) };
}

static gboolean
matches (Error error)
{
  return error.mean <= MATCHING_MEAN && error.percent_far <= MATCHING_PERCENT;
}

static void
keep_picture (const Flat *flat, const char *name, const char *kind)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_data (
      flat->rgb, GDK_COLORSPACE_RGB, FALSE, 8, flat->width, flat->height, 3 * flat->width, NULL, NULL);
  g_autofree char *path = g_strdup_printf ("%s/%s.%s.png", g_getenv ("LACQUER_DIFFERENCES"), name, kind);

  gdk_pixbuf_save (pixbuf, path, "png", NULL, NULL);
}

/* The effects of every style, from the bottom up. */
static char *
list_effects (GimpImage *image)
{
  g_autofree GimpLayer **layers = lq_image_layers (image);
  GString *list = g_string_new (NULL);

  for (GimpLayer **layer = layers; *layer; layer++)
    if (lq_layer_style_filter (*layer))
      {
        g_autoptr (LqStyle) style = lq_filter_get_style (lq_layer_style_filter (*layer), NULL);
        g_autofree char *json = NULL;

        lq_style_set_name (style, "");
        lq_style_apply_global_light (style);
        style->options->light_angle = style->options->light_altitude = 0;
        json = lq_style_to_json (style);
        g_string_append (list, json);
      }
  return g_string_free (list, FALSE);
}

static void
expect_round_trip (GimpImage *image, const Flat *shown, const char *name)
{
  const char *folder = g_getenv ("LACQUER_DIFFERENCES");
  g_autofree char *path = g_strdup_printf ("%s/%s.psd", folder ? folder : ".", name);

  save_image (image, path);

  GimpImage *again = load_image (path);
  g_autoptr (Flat) shown_again = flatten (again);
  g_autofree char *before = list_effects (image), *after = list_effects (again);
  Error error = measure (shown_again, shown);

  if (error.mean > 0.1 || error.percent_far > 0)
    g_test_fail_printf ("%s reopens with a mean error of %.2f, and %.2f%% far off", name, error.mean,
                        error.percent_far);
  g_assert_cmpstr (before, ==, after);
  if (gimp_image_get_precision (image) == GIMP_PRECISION_U8_NON_LINEAR)
    {
      g_autoptr (Flat) composite = read_composite (path, again);

      g_assert_cmpfloat (measure (shown, composite).percent_far, ==, 0);
    }
  gimp_image_delete (again);
}

static void
expect_no_worse (const char *record, const char *name, Error error)
{
  g_autofree char *start = g_strdup_printf ("\n%s\t", name);
  char *line = strstr (record, start);
  double mean = line ? g_ascii_strtod (line + strlen (start), &line) : -1,
         percent = line ? g_ascii_strtod (line, NULL) : -1;

  g_print ("%s\t%.2f\t%.2f\t%s\n", name, error.mean, error.percent_far, matches (error) ? "yes" : "no");
  if (error.mean > mean + MEAN_SLACK || error.percent_far > percent + PERCENT_SLACK)
    g_test_fail_printf ("%s is worse than the %.2f and %.2f%% on record", name, mean, percent);
}

static gboolean
check_document (const char *name, const char *record)
{
  g_autofree char *small = g_strdup_printf ("documents/%s.psd", name),
                  *large = g_strdup_printf ("documents/%s.psb", name);
  const char *path = g_file_test (small, G_FILE_TEST_EXISTS) ? small : large;
  GimpImage *image = load_image (path);
  g_autoptr (Flat) ours = flatten (image), truth = read_composite (path, image);
  Error error = measure (ours, truth);

  if (g_getenv ("LACQUER_DIFFERENCES"))
    {
      keep_picture (ours, name, "ours");
      keep_picture (truth, name, "photoshop");
    }
  expect_no_worse (record, name, error);
  expect_round_trip (image, ours, name);
  gimp_image_delete (image);
  return matches (error);
}

static void
test_documents (void)
{
  const char *shared = g_getenv ("LACQUER_SHARED"), *only = g_getenv ("LACQUER_ONLY");
  g_autofree char *archive = g_strconcat (shared ? shared : "", "/photoshop/documents.tar.xz", NULL);
  g_autofree char *record_path =
      g_strconcat (g_getenv ("LACQUER_PROJECT"), "/tests/gimp/documents.tsv", NULL);
  g_autofree char *quoted = g_shell_quote (archive);
  int n_matching = 0;

  if (!g_file_test (archive, G_FILE_TEST_EXISTS))
    {
      g_test_skip ("the shared folder has no documents");
      return;
    }
  g_free (run_program ("tar --no-same-owner -xJf %s", quoted));

  g_autofree char *index = read_text ("documents/INDEX.tsv"), *record = read_text (record_path);
  g_auto (GStrv) lines = g_strsplit (index, "\n", -1);

  for (char **line = lines + 1; *line && **line; line++)
    {
      g_auto (GStrv) columns = g_strsplit (*line, "\t", 3);

      if (!only || g_regex_match_simple (only, columns[0], 0, 0))
        n_matching += check_document (columns[0], record) && strcmp (columns[1], "artwork") == 0;
    }
  g_test_message ("%d artwork documents match", n_matching);
  g_assert_true (only || n_matching >= LEAST_MATCHING);
}

void
add_document_tests (void)
{
  g_test_add_func ("/documents/match", test_documents);
}
