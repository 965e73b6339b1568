;; A handler outside picks a restart that was offered inside.
(define-class <use-instead> (<restart>) replacement)
(define-method parse (text)
  (handler-case (error "cannot parse ~s" text)
    ((<use-instead> condition: r description: "Use another value") (replacement r))))
(print (handler-bind (<error> (method (c decline) (signal (make <use-instead> replacement: 0 condition: c))))
         (list (parse "x"))))                               ; => (0)

;; cerror offers a <simple-restart>, and then returns #f.
(print (handler-bind (<error> (method (c decline) (signal (make <simple-restart>))))
         (list (cerror "Carry on" "~a is odd" 3) 'went-on)))  ; => (#f went-on)

;; do-handlers shows what is on offer, the newest first.
(define-method offers ()
  (bind ((found '()))
    (do-handlers (method (type test function description)
                   (when description (set! found (pair description found)))))
    (reverse found)))
(print (bind-exit (leave)
         (handler-bind (<error> (method (c decline) (leave (offers))) description: "List them")
           (cerror "Carry on" "oops"))))                    ; => ("Carry on" "List them")
(print (handler-case (abort) ((<abort>) 'aborted)))         ; => aborted
(print (list (return-allowed? (make <simple-error> format-string: "x")) (restart-query (make <abort>))))  ; => (#f #f)
(signal (make <use-instead> replacement: 1))
; error: <use-instead>
