; Sets a line of text in a style of the library, and writes it with its effects to a picture and to a GIMP file
; in which both stay editable.
;
;   gimp-console-3 -i -d --batch-interpreter=plug-in-script-fu-eval --quit \
;     -b '(load "title.scm")' -b '(lacquer-title "Game Over" "Gold" "title.png" "title.xcf")'

(define (lacquer-title text preset picture-path xcf-path)
  (script-fu-use-v3)
  (let* ((image (gimp-image-new 1 1 RGB))
         (layer (gimp-text-layer-new image text (gimp-font-get-by-name "Sans-serif Bold") 160 UNIT-PIXEL))
         (margin 50))
    (gimp-image-insert-layer image layer 0 0)
    (gimp-image-resize image
                       (+ (gimp-drawable-get-width layer) margin margin)
                       (+ (gimp-drawable-get-height layer) margin margin)
                       margin margin)
    (plug-in-lacquer-style #:run-mode RUN-NONINTERACTIVE #:image image #:drawables (vector layer) #:preset preset)
    (gimp-file-save RUN-NONINTERACTIVE image xcf-path -1)

    ; GIMP 3.0.4 misplaces a live filter's outer effects when it exports a single layer.
    (plug-in-lacquer-rasterize #:run-mode RUN-NONINTERACTIVE #:image image #:drawables (vector layer))
    (gimp-layer-resize-to-image-size layer)
    (gimp-file-save RUN-NONINTERACTIVE image picture-path -1)
    (gimp-image-delete image)))
