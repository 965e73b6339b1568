(define (wrap list) (list list))
(wrap '(1))
