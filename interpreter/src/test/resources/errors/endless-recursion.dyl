(define (count n) (+ 1 (count (- n 1))))
(count 3)
