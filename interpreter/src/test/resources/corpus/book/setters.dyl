;; (setter f) takes the value last, and f-setter takes it first.
(define store (vector 0 0))
(define-method cell (i) (element store i))
(define-method (setter cell) (i value) (set! (element store i) value) 'ignored)
(print (set! (cell 0) 'a))                                  ; => a
((setter cell) 1 'b)
(print store)                                               ; => #(a b)
(cell-setter 'c 0)
((setter element) store 1 'd)
(print store)                                               ; => #(c d)

;; A subclass filters a slot through next-method.
(define-class <gauge> (<object>) level)
(define-class <metric-gauge> (<gauge>) (level allocation: virtual))
(define-method level ((g <metric-gauge>)) (list (next-method) 'stored))
(define-method (setter level) ((g <metric-gauge>) value) (next-method g (* value 10)))
(define g (make <metric-gauge>))
(set! (level g) 2)
(print (level g))                                           ; => (20 stored)

;; Assigning to (setter f) gives back the function as it was written.
(print (list (id? (set! (setter cell) list) list) (cell-setter 'value 'place)))  ; => (#t (place value))
