(define (mean items) (/ (reduce + 0 items) (size items)))
(mean '())
