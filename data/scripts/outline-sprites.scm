; Gives every PNG file in a folder a hard outline of one pixel, in a color such as "#1a1c2c".
;
;   gimp-console-3 -i -d -f --batch-interpreter=plug-in-script-fu-eval --quit \
;     -b '(load "outline-sprites.scm")' -b '(lacquer-outline-sprites "in" "out" "#1a1c2c")'

(define (lacquer-outline-sprites input-folder output-folder color)
  (plug-in-lacquer-batch
   #:run-mode RUN-NONINTERACTIVE
   #:input (string-append input-folder "/*.png")
   #:output output-folder
   #:style (string-append "{ \"lacquer\": 1, \"effects\": [ { \"effect\": \"outline\", \"size\": 1, "
                          "\"antialias\": false, \"color\": \"" color "\" } ] }")))
