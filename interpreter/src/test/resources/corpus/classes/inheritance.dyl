;; A diamond visits the shared superclass once, and last.
(define-class <part> (<object>) (mass init-value: 1 init-keyword: mass:))
(define-class <wheel> (<part>) (spokes <integer>))
(define-class <magnet> (<part>) (mass init-value: 5))
(define-class <dynamo> (<wheel> <magnet>))
(define-method initialize ((p <part>) #key) (next-method) (princ "part "))
(define-method initialize ((p <wheel>) #key) (next-method) (princ "wheel "))
(define-method initialize ((p <magnet>) #key) (next-method) (princ "magnet "))
(define d (make <dynamo> spokes: 8))
(print (list (mass d) (spokes d) (size (slot-descriptors <dynamo>))))  ; => part magnet wheel (5 8 2)

;; The order of the superclasses settles which of two methods comes first.
(define-method spin ((w <wheel>)) 'rolls)
(define-method spin ((m <magnet>)) 'hums)
(define-class <motor> (<magnet> <wheel>))
(print (list (spin d) (spin (make <motor>))))               ; => part wheel magnet (rolls hums)

;; Opposite orders cannot be combined.
(define-class <both> (<dynamo> <motor>))
; error: disagree about the order
