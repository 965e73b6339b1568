(define (distance x y) (abs (- x y)))
(distance 1)
