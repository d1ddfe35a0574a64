/* A file comes out of the batch as it went in, plus the style. ImageMagick writes the inputs and reads the
 * results, so GIMP is not its own witness. */
#include <string.h>

#include "driver.h"

#define PROFILES "/usr/share/color/icc/ghostscript/"
#define OUTLINE 3

#define magick(...) g_free (run_program ("magick " __VA_ARGS__))

/* Styles the files that match `pattern` into the folder "out". */
static char *
try_outlining (const char *pattern)
{
  return try_on_layers ("batch", NULL, "input", pattern, "output", "out", "style", RED_OUTLINE (3), NULL);
}

/* Fills in ImageMagick's `escapes` for each picture in `input`, which may end with options. */
static char *
describe (const char *input, const char *escapes)
{
  return run_program ("magick -quiet %s -format '%s' info:", input, escapes);
}

/* What a color-managed viewer shows. */
static GeglBuffer *
view (const char *input)
{
  magick ("-quiet %s -intent Relative -profile " PROFILES "srgb.icc -strip PNG32:view.png", input);
  return load_picture ("view.png");
}

static void
assert_color (GeglBuffer *picture, int x, int y, guint32 expected, int levels)
{
  guint32 pixel = pixel_at (picture, x, y);

  for (int shift = 0; shift < 32; shift += 8)
    if (ABS ((int) (pixel >> shift & 255) - (int) (expected >> shift & 255)) > levels)
      g_assert_cmphex (pixel, ==, expected);
}

/* How far the canvas of an input of `side` pixels grew on each side. */
static int
margin (GeglBuffer *picture, int side)
{
  return (gegl_buffer_get_width (picture) - side) / 2;
}

/* The picture looks the same, and the outline is the same red as on any other file. */
static void
test_profiles (void)
{
  static const char *const names[] = { "wide.png",      "wide.jpg",      "wide.tif",     "wide.webp",
                                       "wide-deep.png", "wide-inks.jpg", "wide-inks.tif" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    magick ("-size 48x48 xc:#5aa064 -define png:color-type=2 -profile " PROFILES "srgb.icc -profile " PROFILES
            "%s.icc -quality 100 -depth %s%s",
            strstr (names[i], "inks") ? "default_cmyk" : "a98",
            strstr (names[i], "deep") ? "16 PNG48:" : "8 ", names[i]);
  g_assert_null (try_on_layers (
      "batch", NULL, "input", "wide*", "output", "out", "style",
      STYLE ("{ \"effect\": \"outline\", \"color\": \"#f00\", \"position\": \"inside\" }"), NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_strconcat ("out/", names[i], NULL);
      g_autoptr (GeglBuffer) before = view (names[i]), after = view (path);

      g_test_message ("%s", path);
      g_assert_cmpstr (describe (path, "%[colorspace] %z %[profile:icc]"), ==,
                       describe (names[i], "%[colorspace] %z %[profile:icc]"));
      assert_color (after, 24, 24, pixel_at (before, 24, 24), 3);
      if (!strstr (path, "inks") && !strstr (path, "jpg"))
        assert_color (after, 1, 24, RED, 6);
    }
}

/* #404040, with `chunk` after the header: its length, name, data and checksum. */
static void
write_gray_png (const char *path, const char *chunk)
{
  g_autoptr (GString) png = g_string_new (NULL);
  g_autofree char *plain = NULL;
  gsize size = 0;

  magick ("-size 32x32 xc:#404040 -strip PNG24:%s", path);
  g_file_get_contents (path, &plain, &size, NULL);
  g_string_insert_len (g_string_append_len (png, plain, (gssize) size), 33, chunk, chunk[3] + 12);
  g_file_set_contents (path, png->str, (gssize) png->len, NULL);
}

static void
test_padding (void)
{
  static const char *const names[] = { "padded.png", "padded.tga", "padded.tif" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    magick ("-size 32x32 xc:#3080c0 ( xc:black -fill white -draw 'rectangle 12,12 19,19' ) -alpha off "
            "-compose CopyOpacity -composite -depth 8 -type TrueColorAlpha -define png:color-type=6 %s",
            names[i]);
  g_assert_cmpstr (try_outlining ("padded*"), ==, NULL);
  g_assert_cmpstr (describe ("out/padded.png out/padded.tga out/padded.tif -alpha off", "%[hex:p{6,6}];"), ==,
                   "3080C0;3080C0;3080C0;");

  GimpLayer *layer = top_layer (load_image ("padded.png"));
  guint8 pixel[4];

  run_on ("style", layer, "style", RED_OUTLINE (3), NULL);
  run_on ("rasterize", layer, NULL);
  gegl_buffer_get (own_pixels (layer), GEGL_RECTANGLE (3, 3, 1, 1), 1, babl_format ("R'G'B'A u8"), pixel, 4,
                   GEGL_ABYSS_NONE);
  g_assert_cmpmem (pixel, 4, "\x30\x80\xc0", 4);
}

static void
test_png_chunks (void)
{
  static const char *const escapes = "%[Author] %[Licence] %x %U %[channels]";

  magick ("-size 32x32 xc:#40404080  -set Author Zoé -set Licence CC0 -units PixelsPerCentimeter "
          "-density 50 "
          "-define png:exclude-chunk=sRGB,cHRM PNG32:chunks.png");
  magick ("-size 32x32 xc:gray50 -profile " PROFILES
          "default_gray.icc -define png:color-type=0 chunks-gray.png");
  write_gray_png ("chunks-linear.png", "\0\0\0\4gAMA\0\1\x86\xa0\x31\xe8\x96\x5f"); /* a gamma of 1 */
  g_assert_cmpstr (try_outlining ("chunks*"), ==, NULL);
  g_assert_cmphex (shown_at (load_image ("out/chunks-linear.png"), 20, 20), ==, 0x898989ff);
  g_assert_cmpstr (describe ("out/chunks.png", escapes), ==, describe ("chunks.png", escapes));
  assert_color (load_picture ("out/chunks.png"), 20, 20, 0x40404080, 0);
  assert_color (view ("out/chunks-gray.png"), 20, 20, pixel_at (view ("chunks-gray.png"), 20, 20), 1);
}

/* Each file is stored turned so that it shows blue on top. An inner shadow lit from above darkens the top. */
static void
test_orientation (void)
{
  static const char *const turns[] = { "",           "-flop",       "-rotate 180", "-flip",
                                       "-transpose", "-rotate 270", "-transverse", "-rotate 90" };
  static const char *const names[] = { "turned-6.jpg", "turned-8.jpg", "turned-2.jpg", "turned-4.webp",
                                       "turned-5.jpg", "turned-7.png", "turned-3.tif", "turned-6.tif" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      int orientation = names[i][7] - '0';

      magick ("-size 64x96 xc:white -fill blue -draw 'rectangle 0,0 31,47' %s +repage -depth 8 -type "
              "TrueColor -units PixelsPerInch -density 300 -quality 100 %s",
              turns[orientation - 1], names[i]);
      g_free (run_program ("exiv2 -M 'set Exif.Image.Orientation %d' -M 'set Exif.Image.Artist Ada' -M 'set "
                           "Xmp.dc.source Harbor' %s",
                           orientation, names[i]));
    }
  g_assert_null (try_on_layers (
      "batch", NULL, "input", "turned*", "output", "out", "style",
      STYLE (
          "{ \"effect\": \"inner-shadow\", \"angle\": 90, \"distance\": 16, \"size\": 0, \"opacity\": 1 }"),
      NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_strconcat ("out/", names[i], NULL);
      g_autoptr (GeglBuffer) picture = view (path);

      g_test_message ("%s", path);
      assert_color (picture, 48, 8, 0x000000ff, 8);
      assert_color (picture, 8, 32, 0x0000ffff, 8);
      assert_color (picture, 48, 88, 0xffffffff, 8);
      g_assert_cmpstr (
          run_program ("exiv2 -Pv -K Exif.Image.Artist -K Exif.Image.Orientation -K Xmp.dc.source %s", path),
          ==, "1\nAda\nHarbor\n");
    }
  g_assert_cmpstr (describe ("out/turned-6.jpg", "%x %U"), ==, "300 PixelsPerInch");
}

static void
test_jpeg_quality (void)
{
  magick ("-size 48x48 gradient:red-blue -quality 98 -sampling-factor 1x1 -set comment Fine quality-1.jpg");
  magick ("-size 48x48 gradient:red-blue -quality 60 -sampling-factor 2x2 quality-2.JPG");
  g_assert_cmpstr (try_outlining ("quality*"), ==, NULL);
  g_assert_cmpstr (describe ("out/quality-1.jpg out/quality-2.JPG", "%Q %[jpeg:sampling-factor] %c;"), ==,
                   "98 1x1,1x1,1x1 Fine;60 2x2,1x1,1x1 ;");
}

/* A blue bar stays while a green square moves along below it. */
static void
write_animation (const char *options, const char *path)
{
  magick ("-size 64x32 -dispose background -delay 5 xc:none -delay 7 xc:none -delay 9 xc:none -fill blue "
          "-draw 'rectangle 4,4 59,9' "
          "-fill lime ( -clone 0 -draw 'rectangle 8,20 13,25' ) "
          "( -clone 1 -draw 'rectangle 28,20 33,25 rectangle 30,6 31,7' ) ( -clone 2 -draw 'rectangle 48,20 "
          "53,25' ) -delete 0-2 %s %s",
          options, path);
}

static void
test_frames (void)
{
  static const char *const names[] = { "walk-1.gif", "walk-2.gif", "walk.webp" };

  write_animation ("-layers Optimize", names[0]);
  write_animation ("-set dispose previous -trim", names[1]);
  write_animation ("-define webp:lossless=true", names[2]);
  g_assert_cmpstr (try_outlining ("walk*"), ==, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    for (int frame = 0; frame < 3; frame++)
      {
        g_autofree char *before =
            g_strdup_printf ("%s -coalesce ( -clone %d ) -delete 0--2", names[i], frame);
        g_autofree char *after = g_strconcat ("out/", before, NULL);

        g_test_message ("%s", after);
        g_assert_cmpstr (describe (after, "%T"), ==, describe (before, "%T"));
        magick ("%s PNG32:frame.png", before);
        g_free (run_program ("gegl frame.png -o styled.png -- lacquer:outline size=%d color=#f00", OUTLINE));
        if (g_str_has_suffix (names[i], "gif"))
          magick ("styled.png -channel A -threshold 50%% styled.png");
        g_assert_cmpint (levels_between (load_picture ("styled.png"), view (after)), <=, 1);
      }
}

static void
test_loop_counts (void)
{
  static const char *const names[] = { "loop-0.gif",  "loop-1.gif",  "loop-3.gif",  "loop-1000.gif",
                                       "loop-0.webp", "loop-1.webp", "loop-3.webp", "loop-1000.webp" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *option = g_strdup_printf ("-loop %d", (int) g_ascii_strtoll (names[i] + 5, NULL, 10));

      write_animation (option, names[i]);
    }
  g_assert_cmpstr (try_outlining ("loop*"), ==, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const char *command = "sh -c \"magick identify -verbose '%s%s' | grep -m1 Iterations || echo none\"";

      g_assert_cmpstr (run_program (command, "out/", names[i]), ==, run_program (command, "", names[i]));
    }
}

/* ImageMagick has no EXR here, so GEGL writes and reads these. */
static void
write_exr (GeglBuffer *picture, const char *path)
{
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *save = gegl_node_new_child (graph, "operation", "gegl:exr-save", "path", path, NULL);

  gegl_node_link (gegl_node_new_child (graph, "operation", "gegl:buffer-source", "buffer", picture, NULL),
                  save);
  gegl_node_process (save);
}

static void
test_exr_that_would_lose (void)
{
#ifdef G_OS_WIN32
  g_test_skip ("the GIMP that is built for wine has no OpenEXR");
  return;
#endif
  const GeglRectangle box = { 0, 0, 8, 8 };
  g_autoptr (GeglBuffer) wide =
      gegl_buffer_new (&box, babl_format_with_space ("RGBA half", babl_space ("Rec2020"))),
                         plain = gegl_buffer_new (&box, babl_format ("RGBA half"));
  g_autofree char *bytes = NULL;
  gsize size = 0;

  write_exr (wide, "wide.exr");
  g_assert_nonnull (strstr (try_outlining ("wide.exr"), "color space"));

  /* Red, the last of the sorted channels, becomes depth. */
  write_exr (plain, "depth.exr");
  g_assert_true (g_file_get_contents ("depth.exr", &bytes, &size, NULL));

  char *red = bytes + 8 + sizeof "channels\0chlist" + 4 + (gsize) 3 * 18;

  g_assert_cmpstr (red, ==, "R");
  *red = 'Z';
  g_assert_true (g_file_set_contents ("depth.exr", bytes, (gssize) size, NULL));
  g_assert_nonnull (strstr (try_outlining ("depth.exr"), "channels"));
}

static void
test_exr (void)
{
#ifdef G_OS_WIN32
  g_test_skip ("the GIMP that is built for wine has no OpenEXR");
  return;
#endif
  static const char *const formats[] = { "RGBA half", "RGBA float", "YA half" };

  magick ("-size 32x32 xc:none -fill '#c8643280' -draw 'rectangle 8,8 23,23' PNG32:light.png");
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (GeglBuffer) plain = load_picture ("light.png"),
                             deep =
                                 gegl_buffer_new (gegl_buffer_get_extent (plain), babl_format (formats[i]));

      gegl_buffer_copy (plain, NULL, GEGL_ABYSS_NONE, deep, NULL);
      write_exr (deep, "light.exr");
      g_assert_cmpstr (try_outlining ("light.exr"), ==, NULL);
      g_free (run_program ("gegl out/light.exr -o styled.png"));

      g_autoptr (GeglBuffer) styled = load_picture ("styled.png");
      int grown = margin (styled, 32);

      assert_color (styled, grown + 16, grown + 16, pixel_at (deep, 16, 16), 1);
      assert_color (styled, grown + 6, grown + 16, RED, 1);
    }
}

static void
test_pages_and_sizes (void)
{
  magick ("-size 40x30 xc:blue -size 30x50 xc:lime -size 20x20 xc:yellow -type TrueColor -depth 8 -compress "
          "LZW many.tif");
  save_image (load_image ("many.tif"), "many-by-gimp.tif");
  magick ("-size 256x256 xc:none -fill blue -draw 'circle 128,128 128,64' -define "
          "icon:auto-resize=256,48,32,16 many.ico");
  g_assert_cmpstr (try_outlining ("many*"), ==, NULL);

  int grown = 2 * margin (view ("out/many.tif[0]"), 40);
  g_autofree char *pages = g_strdup_printf ("%d LZW 0000FFFF;%d LZW 00FF00FF;%d LZW FFFF00FF;", 30 + grown,
                                            50 + grown, 20 + grown);

  g_assert_cmpint (grown, >=, 2L * OUTLINE);
  g_assert_cmpstr (describe ("out/many.tif", "%h %C %[hex:p{10,10}];"), ==, pages);
  g_assert_cmpstr (describe ("out/many-by-gimp.tif", "%[hex:p{10,10}];"), ==, "0000FFFF;00FF00FF;FFFF00FF;");
  g_assert_cmpstr (describe ("out/many.ico", "%wx%h %[hex:p{w/4-2,h/2}];"), ==,
                   "256x256 FF0000FF;48x48 FF0000FF;32x32 FF0000FF;16x16 FF0000FF;");
}

static void
test_documents (void)
{
  GimpImage *image = gimp_image_new (300, 300, GIMP_RGB);
  GimpLayer *hidden = add_disc (image, NULL, 50, 50, 20), *disc = add_disc (image, NULL, 150, 150, 50);

  gimp_item_set_name (GIMP_ITEM (hidden), "Sketch");
  gimp_item_set_visible (GIMP_ITEM (hidden), FALSE);
  save_image (image, "document.psd");
  run_on ("style", disc, "style", STYLE ("{ \"effect\": \"outline\", \"color\": \"#00f\", \"size\": 10 }"),
          NULL);
  add_disc (image, NULL, 280, 150, 20);
  save_image (image, "document.xcf");
  g_assert_cmpstr (try_outlining ("document*"), ==, NULL);

  image = load_image ("out/document.psd");
  g_assert_cmpint (gimp_image_get_width (image), ==, 300);
  g_assert_cmphex (shown_at (image, 150, 98), ==, RED);
  g_assert_cmphex (shown_at (image, 50, 50), ==, 0);
  g_assert_nonnull (gimp_image_get_layer_by_name (image, "Sketch"));

  image = load_image ("out/document.xcf");
  g_assert_cmpint (gimp_image_get_height (image), ==, 300);
  g_assert_cmphex (shown_at (image, 150, 92), ==, 0x0000ffff);
  g_assert_cmphex (shown_at (image, 150, 88), ==, RED);
  g_assert_cmphex (shown_at (image, 301, 150), ==, RED);
  g_assert_nonnull (gimp_image_get_layer_by_name (image, "Sketch"));
}

static void
test_losses_fail (void)
{
  g_autofree char *message = NULL;

  write_gray_png ("lossy.png",
                  "\0\0\0\10acTL\0\0\0\1\0\0\0\0\xb4\x2d\xe9\xa0"); /* an animation of one frame */
  magick ("-size 8x8 -depth 8 ( gradient: -colorspace Gray ) ( gradient:red-blue ) lossy.tif");
  g_file_set_contents ("lossy.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'/>", -1,
                       NULL);
  message = try_outlining ("lossy*");
  assert_mentions (message, "lossy.png: GIMP cannot write an animated PNG");
  assert_mentions (message, "lossy.tif: GIMP cannot read all of its pages");
  assert_mentions (message, "lossy.svg: GIMP would turn");
}

void
add_batch_format_tests (void)
{
  g_test_add_func ("/batch/profiles", test_profiles);
  g_test_add_func ("/batch/padding", test_padding);
  g_test_add_func ("/batch/png-chunks", test_png_chunks);
  g_test_add_func ("/batch/orientation", test_orientation);
  g_test_add_func ("/batch/jpeg-quality", test_jpeg_quality);
  g_test_add_func ("/batch/frames", test_frames);
  g_test_add_func ("/batch/loop-counts", test_loop_counts);
  g_test_add_func ("/batch/exr", test_exr);
  g_test_add_func ("/batch/exr-that-would-lose", test_exr_that_would_lose);
  g_test_add_func ("/batch/pages-and-sizes", test_pages_and_sizes);
  g_test_add_func ("/batch/documents", test_documents);
  g_test_add_func ("/batch/losses-fail", test_losses_fail);
}
