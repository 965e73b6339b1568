(define (*score* <integer>) 0)
(set! *score* "high")
