;; Nothing runs until the first value is wanted.
(define g (generator (princ "started ") (yield 1) (princ "ended ")))
(princ "made ")
(print (next g))                                            ; => made started 1
(print (list (next g default: 'over) (next g default: 'still)))  ; => ended (over still)

;; Handlers and clean-ups inside a generator pause with it.
(define guarded
  (generator
    (handler-case (unwind-protect (begin (yield 'in) (error "inside")) (princ "cleaned "))
      ((<error>) (yield 'caught)))))
(print (next guarded))                                      ; => in
(print (handler-case (error "outside") ((<error>) 'not-the-generator)))  ; => not-the-generator
(print (next guarded))                                      ; => cleaned caught

;; An error that leaves a generator finishes it.
(define broken (generator (error "bang") (yield 1)))
(print (list (handler-case (next broken) ((<error>) 'bang)) (next broken default: 'finished)))  ; => (bang finished)

;; Generators nest without using the Java stack.
(define-method down (n) (generator (if (= n 0) (yield 'bottom) (for-each ((x (down (- n 1)))) () (yield x)))))
(print (next (down 20000)))                                 ; => bottom
(next g)
; error: generator has finished
