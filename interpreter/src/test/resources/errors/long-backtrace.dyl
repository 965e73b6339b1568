(define (down n) (if (= n 0) (head n) (+ 1 (across n))))
(define (across n) (+ 1 (down (- n 1))))
(down 100)
