(define-method items (r) (as <list> r))
(print (items (range from: 2 up-to: 8 by: 3)))              ; => (2 5)
(print (items (range from: 2 through: 8 by: 3)))            ; => (2 5 8)
(print (items (range from: 3 to: 1 by: -1)))                ; => (3 2 1)
(print (items (range from: 3 above: 1 by: -1)))             ; => (3 2)
(print (items (range below: 10 size: 2)))                   ; => (0 1)
(print (items (range by: 1/2 through: 1)))                  ; => (0 1/2 1)
(print (items (range from: 5 up-to: 0)))                    ; => ()
(print (items (make <range> from: 1 size: 2)))              ; => (1 2)

;; An endless range answers without being walked.
(define evens (range by: 2))
(print (list (size evens) (element evens 1000000) (member? 7 evens) (member? 8 evens)))  ; => (#f 2000000 #f #t)
(print (list (= evens (range from: 0 by: 2)) (= evens (range)) (= evens '(0 2))))  ; => (#t #f #f)
(print (items (copy-sequence evens start: 2 end: 4)))       ; => (4 6)
(print (items (copy-sequence (intersection evens (range from: 1 by: 3)) end: 3)))  ; => (4 10 16)
(print (size (intersection evens (range from: 1 by: 2))))   ; => 0
(print (items (intersection (range from: 9 by: -3) (range from: 0 by: 2))))  ; => (6 0)
(print (instance? (reverse (range size: 3)) <range>))       ; => #t
(print (items (reverse (range size: 3))))                   ; => (2 1 0)
(print (last (range size: 1000000000000)))                  ; => 999999999999
(reverse evens)
; error: reverse.*no end
