/* Styling the pixels of an image that the batch has loaded. */
#pragma once

#include "batch/formats.h"
#include "style/style.h"

/* Turns the image upright and styles each picture in it. The canvas grows to hold the outer effects. */
gboolean lq_batch_style_image (GimpImage *image, LqLayout layout, const LqStyle *style, GError **error);
