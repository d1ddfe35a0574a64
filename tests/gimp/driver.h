/* A plug-in that tests Lacquer from inside a real GIMP. Script-Fu starts a suite with (lacquer-driver #:tests
 * "NAME"). */
#pragma once

#include <libgimp/gimp.h>

#include "files.h"

/* Each adds its tests to GLib's test framework. */
void add_procedure_tests (void);
void add_state_tests (void);
void add_command_tests (void);
void add_export_tests (void);
void add_history_tests (void);
void add_walk (void);
void add_split_tests (void);
void add_backdrop_tests (void);
void add_backdrop_window_tests (void);
void add_lightness_tests (void);
void add_batch_tests (void);
void add_batch_format_tests (void);
void add_script_tests (void);
void add_german_tests (void);
void add_dialog_tests (void);
void add_editing_tests (void);
void add_preview_tests (void);
void add_gallery_tests (void);
void add_own_way_tests (void);
void add_whole_image_tests (void);
void add_image_dialog_tests (void);
void add_stored_tests (void);
void add_document_tests (void);
void add_psd_tests (void);

/* These print figures or write pictures instead. */
void add_benchmarks (void);
void add_poster_benchmarks (void);
void add_psd_figures (void);
void add_screenshots (void);

/* scenes.c: things to put styles on. */

#define SCENE_WIDTH 240
#define SCENE_HEIGHT 180
#define RED 0xff0000ff
#define ORANGE 0xe08020ff

GimpImage *new_image (GimpPrecision precision);
GimpLayer *add_filled_layer (GimpImage *image, const char *color);

typedef enum
{
  OPAQUE_GROUND,
  TRANSLUCENT_GROUND,
  EMPTY_GROUND
} Ground;

/* Every pixel has another color, so that reading the wrong one shows. */
GimpLayer *add_ground (GimpImage *image, Ground kind);

/* An anti-aliased orange disc, on a layer that just holds it. `parent` may be NULL. */
GimpLayer *add_disc (GimpImage *image, GimpLayer *parent, int center_x, int center_y, int radius);
GimpLayer *add_text (GimpImage *image, const char *text, double size, int x, int y);
GimpLayer *add_group (GimpImage *image);

/* Hides the part of the layer that lies right of `edge`, in the image's coordinates. */
void add_mask (GimpLayer *layer, int edge);
GimpDrawableFilter *add_filter (GimpLayer *layer, const char *operation);

/* A further style filter on top, with nothing done to make the layer ready. */
GimpDrawableFilter *append_style (GimpLayer *layer, const char *json);

/* Runs a procedure that GIMP 3.0's library may lack, with the named arguments that follow until NULL. Returns
 * the object that it made, if any. */
gpointer call_gimp (const char *name, ...);

/* The names, the tree, the blending and the filters of all layers, as text to compare. */
char *describe_layers (GimpImage *image);

/* The image shows `expected`, and so do its XCF file and its export as PNG. */
void assert_kept (GimpImage *image, GeglBuffer *expected, int levels);

GimpImage *load_image (const char *path);
GimpImage *load_with (const char *procedure, const char *path);
void save_image (GimpImage *image, const char *path);
GimpImage *save_and_reopen (GimpImage *image);
char *read_text (const char *path);

/* Writes discs of `side` pixels as "FOLDER/héros n° 0.png" and so on. */
void write_sprites (const char *folder, int count, int side);

/* Runs the procedure plug-in-lacquer-NAME on `layer`, or `layers`, with the named arguments that follow until
 * NULL. Returns NULL, or the message that it failed with. */
char *try_on_layers (const char *name, GimpLayer **layers, ...);
#define try_on(name, layer, ...) try_on_layers (name, (GimpLayer *[]) { layer, NULL }, __VA_ARGS__)
#define run_on(...) g_assert_cmpstr (try_on (__VA_ARGS__), ==, NULL)
void assert_mentions (const char *text, const char *part);

#define STYLE(effects) "{ \"lacquer\": 1, \"effects\": [" effects "] }"
#define RED_OUTLINE(size) STYLE ("{ \"effect\": \"outline\", \"color\": \"#f00\", \"size\": " #size " }")

int count_filters (GimpLayer *layer);
int count_images (void);
GimpLayer *top_layer (GimpImage *image);

/* The JSON in the layer's top filter. */
char *style_text (GimpLayer *layer);

/* A parameter of the first effect of that kind in the layer's style. */
#define ABSENT (-1e9)
double number_of (GimpLayer *layer, const char *kind, const char *name);

/* Writes styles named "Own 0" and so on, as the first release saved them. */
void write_saved_styles (const char *folder, int count);

/* pictures.c: pixels, as "R'G'B'A u8" in the image's coordinates. */

GeglBuffer *look_at (GimpImage *image);
GeglBuffer *own_pixels (GimpLayer *layer);
GeglBuffer *load_picture (const char *path);
void save_picture (GeglBuffer *picture, const char *path);

/* What the `gegl` command makes of the layer's own pixels with lacquer:style and `property`, "NAME=VALUE". */
GeglBuffer *render_with_gegl (GimpLayer *layer, const char *property);

/* What lacquer:composite makes of the two. */
GeglBuffer *composite_of (GeglBuffer *below, GeglBuffer *above, const char *json);

/* As 0xRRGGBBAA; a transparent pixel is 0. */
guint32 pixel_at (GeglBuffer *picture, int x, int y);
guint32 shown_at (GimpImage *image, int x, int y);

/* The largest difference of any premultiplied channel within the extent of `a`, in 8-bit levels. Pictures
 * that differ are saved in the folder LACQUER_DIFFERENCES, if that is set. */
int levels_between (GeglBuffer *a, GeglBuffer *b);

/* The same between the image as it is shown and `expected`. */
int levels_from (GimpImage *image, GeglBuffer *expected);

/* Runs a program, which must succeed, and returns what it printed. */
char *run_program (const char *format, ...) G_GNUC_PRINTF (1, 2);
